name_es: General
name_en: General
description: Your own words, price limits, distance and shipping, for any kind of thing.
alert_min_score: 8

settings:
  radius_km: 30
  scalper_multiplier: 1.5

signals:
  include_any_match:
    points: 6
    measure: any_keyword
    label_es: Tiene lo que buscas
    label_en: Has your words
  include_all_match:
    points: 4
    measure: all_keywords
    label_es: Tiene todas las palabras obligatorias
    label_en: Has every required word
  title_match:
    points: 3
    measure: keyword_in_title
    label_es: Lo dice el título
    label_en: The title says so

  sealed:
    points: 8
    words: [precintado, precintada, sellado, sellada, sealed, sin abrir, nunca abierto, nunca abierta]
    needs_sealed_bonus: true
    label_es: Precintado
    label_en: Sealed
  new_item:
    points: 3
    words: [nuevo, nueva, a estrenar]
    not_after: [como, casi, semi]
    needs_sealed_bonus: true
    label_es: Nuevo
    label_en: Unused
  receipt:
    points: 2
    words: [factura, ticket de compra, comprado en, comprada en]
    needs_sealed_bonus: true
    label_es: Con comprobante de compra
    label_en: Proof of purchase

  below_msrp:
    points: 8
    measure: discount_up_to
    limit: 25
    unless: [suspiciously_cheap]
    label_es: No supera el precio oficial
    label_en: At or under the list price
  suspiciously_cheap:
    points: -12
    measure: under_percent_of_msrp
    limit: 40
    label_es: Sospechosamente barato
    label_en: Suspiciously cheap
  above_msrp:
    points: -6
    measure: over_msrp
    unless: [scalper]
    label_es: Supera el precio oficial
    label_en: Over the list price
  scalper:
    points: -40
    measure: over_scalper_price
    label_es: Precio de reventa
    label_en: Scalper's price
  over_ceiling:
    points: -25
    measure: over_ceiling
    label_es: Supera tu precio máximo
    label_en: Over your highest price
  auction:
    points: -6
    measure: auction
    label_es: Es una subasta y el precio puede subir
    label_en: An auction, so the price may rise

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
  no_shipping:
    points: -15
    measure: lacks_required_shipping
    label_es: No hace envíos
    label_en: Does not ship
  shipping_offered:
    points: -10
    measure: offers_forbidden_shipping
    label_es: Se ofrece con envío
    label_en: Offered with shipping

  reserved:
    points: -12
    measure: reserved
    label_es: Reservado
    label_en: Reserved
  recent:
    points: 3
    measure: posted_within_hours
    limit: 3
    label_es: Recién publicado al encontrarlo
    label_en: Just posted when found
  same_day:
    points: 1
    measure: posted_within_hours
    limit: 24
    unless: [recent]
    label_es: Tenía menos de un día al encontrarlo
    label_en: Under a day old when found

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
