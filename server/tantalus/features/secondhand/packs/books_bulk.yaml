name_es: Lotes de libros
name_en: Books in bulk
description: Many printed books at once, free or nearly so, close enough to collect.
alert_min_score: 8

default_queries:
  - lote libros
  - libros gratis
  - biblioteca completa
  - regalo libros
  - vaciado piso libros
  - colección libros
  - caja libros
  - libros mudanza
  - libros recoger
  - libros 0 euros
  - regalo biblioteca

settings:
  origin_location: Madrid
  radius_km: 20
  price_ceiling: 15
  include_any: [libro, biblioteca, novela, enciclopedia, tomo, cómic, manga, saga, edición de bolsillo]

# Further down, a description often lists everything else that the seller has.
keywords_within: 200

counting:
  units: [libro, novela, cómic, manga, tomo]
  containers: [caja]
  per_container: [12, 20]
  guesses:
    un par de cajas: [24, 40]
    unas pocas cajas: [24, 80]
    varias cajas: [36, 100]
    biblioteca entera: [80, 150]
    biblioteca completa: [80, 150]
    toda la biblioteca: [80, 150]
    colección completa: [20, 80]
    muchísimos: [30, 80]
    muchos libros: [15, 40]

signals:
  subscription:
    rejects: true
    words: [suscripción]
    unless: &several [lot, collection, boxes, moving, complete_library]
    label_es: Es una suscripción
    label_en: A subscription
  course:
    rejects: true
    words: [curso online, curso con, curso de]
    unless: *several
    label_es: Es un curso
    label_en: A course
  download:
    rejects: true
    words: [descarga]
    unless: *several
    label_es: Es una descarga
    label_en: A download
  video_games:
    rejects: true
    words: [videojuego, playstation, ps3, ps4, ps5, xbox, nintendo, switch 2, consola]
    unless: [complete_library, many_books_mentioned]
    label_es: Son videojuegos
    label_en: Video games

  free_or_zero_price:
    points: 10
    measure: free
    label_es: Gratis
    label_en: Free
  getting_rid_of_it:
    points: 8
    words: [me lo quito, me los quito, me deshago, para recoger]
    label_es: Quiere quitárselos de encima
    label_en: Wants them gone
  giving_away:
    points: 6
    words: [regalo, se regala, se regalan, dono]
    not_after: [para, de, como, un, ideal, buen, perfecto]
    unless: [free_or_zero_price]
    label_es: Dice que los regala
    label_en: Says they are a gift
  complete_library:
    points: 7
    words: [biblioteca completa, biblioteca entera]
    label_es: Una biblioteca entera
    label_en: A whole library
  lot:
    points: 6
    words: [lote]
    label_es: Un lote
    label_en: A lot
  collection:
    points: 6
    words: [colección]
    label_es: Una colección
    label_en: A collection
  boxes:
    points: 5
    words: [caja]
    label_es: Por cajas
    label_en: By the box
  moving:
    points: 5
    words: [mudanza, me mudo, nos mudamos, mudarnos]
    label_es: Por mudanza
    label_en: Moving house
  clearance:
    points: 5
    words: [vaciado, vaciar, vaciando]
    label_es: Vacía una casa
    label_en: Clearing a home
  many_books_mentioned:
    points: 5
    words: [muchísimo, muchos libros]
    label_es: Habla de muchos libros
    label_en: Speaks of many books
  high_quantity_detected:
    points: 4
    measure: count_at_least
    limit: 20
    label_es: Muchos libros
    label_en: Many books
  cheap_per_book:
    points: 0
    measure: unit_price_at_most
    limit: 1
    label_es: Precio por libro
    label_en: Price per book

  in_active_municipality:
    points: 4
    measure: in_municipality
    label_es: En uno de tus municipios
    label_en: In one of your towns
  very_close_location:
    points: 3
    measure: within_km
    limit: 5
    unless: [too_far]
    label_es: Muy cerca
    label_en: Very close
  within_radius:
    points: 2
    measure: within_radius
    unless: [very_close_location, too_far]
    label_es: Dentro de tu radio
    label_en: Within your radius
  too_far:
    points: -20
    measure: too_far
    label_es: Demasiado lejos
    label_en: Too far away

  small_lot:
    points: -12
    measure: count_at_most
    limit: 5
    label_es: Pocos libros
    label_en: Only a few books
  not_bulk:
    points: -12
    measure: title_lacks
    words: [libros, novelas, cómics, mangas, tomos, enciclopedias]
    unless: &bulk [complete_library, lot, collection, boxes, moving, clearance, many_books_mentioned, high_quantity_detected]
    label_es: Parece un solo libro
    label_en: Looks like a single book
  individual_sale:
    points: -5
    measure: price_over
    limit: 0
    unless: *bulk
    label_es: Se vende suelto
    label_en: Sold singly
  high_price:
    points: -5
    measure: price_over
    limit: 20
    unless: [cheap_per_book]
    label_es: Caro
    label_en: Dear
  over_ceiling:
    points: -25
    measure: over_ceiling
    label_es: Supera tu precio máximo
    label_en: Over your highest price
  reserved:
    points: -20
    measure: reserved
    label_es: Reservado
    label_en: Reserved
  free_shipping:
    points: -10
    words: [envío gratis, envío gratuito]
    label_es: Lo gratis es el envío
    label_en: It is the shipping that is free
  shipping_only:
    points: -10
    words: [solo envío, solo por envío, solo hago envíos, solo con envío, no entrego en mano, no trato en mano]
    label_es: Solo por envío
    label_en: Shipping only
  digital_or_ebook:
    points: -10
    words: [ebook, e-book, pdf, versión digital, libro digital, libro electrónico, descarga digital]
    label_es: Es digital
    label_en: Digital
  free_download:
    points: -8
    words: [descarga gratis, descarga gratuita]
    label_es: Descarga gratuita
    label_en: A free download
  textbook:
    points: -7
    words: [libro de texto]
    label_es: Libros de texto
    label_en: Textbooks
  encyclopedia:
    points: -5
    words: [enciclopedia]
    label_es: Enciclopedia
    label_en: An encyclopedia

  llm_confirms:
    points: 4
    measure: model_agrees
    label_es: El modelo cree que encaja
    label_en: The model thinks it fits
  llm_rejects:
    points: -8
    measure: model_disagrees
    label_es: El modelo cree que no encaja
    label_en: The model thinks it does not fit
