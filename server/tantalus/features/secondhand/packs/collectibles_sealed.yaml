based_on: generic
name_es: Coleccionables precintados
name_en: Sealed collectibles
description: Sealed trading-card products, without empty boxes, fakes, opened items, accessories or wanted ads.
alert_min_score: 12

default_queries:
  - pokemon etb
  - elite trainer box pokemon
  - caja de entrenador élite pokemon
  - booster bundle pokemon
  - pokemon etb precintado

settings:
  radius_km: 50
  scalper_multiplier: 1.3
  sealed_bonus: true
  include_any: [etb, elite trainer box, caja de entrenador, booster bundle, display, booster box, caja de sobres]

signals:
  wanted:
    points: -50
    words: [busco, compro, se busca, se compra, wanted]
    # Without its accent, "se compró" reads as "se compro".
    not_after: [se, lo, la]
    label_es: Quiere comprar, no vender
    label_en: Wants to buy, not to sell
  empty_box:
    points: -40
    words: [vacío, vacía, solo caja, solo la caja, solo el estuche, sin sobres, sin cartas, sin contenido, empty box]
    not_after: [al]
    label_es: Caja vacía
    label_en: Empty box
  proxy_or_fake:
    points: -40
    words: [proxy, proxies, réplica, fake, falso, falsa, imitación, custom, no original, no es original]
    label_es: No es original
    label_en: Not genuine
  opened:
    points: -30
    words: [abierto, abierta, opened, desprecintado, desprecintada, sin precinto, no está precintado, no está precintada]
    not_after: [estoy]
    label_es: Abierto
    label_en: Opened
  accessory:
    points: -25
    words: [acrílico, acrílica, protector, protectora, funda, expositor, carcasa, tapete, playmat]
    not_after: [con, en, incluye, incluyo, regalo, y, más, with, +]
    label_es: Es un accesorio
    label_en: An accessory
  single_cards:
    points: -15
    words: [carta suelta, single]
    label_es: Cartas sueltas
    label_en: Single cards
  trade:
    points: -8
    words: [cambio, intercambio, permuto, trade]
    label_es: Busca un cambio
    label_en: Wants a trade
