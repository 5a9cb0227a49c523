from tantalus.features.radar.demo.aggregators import IN_STOCK, PREORDER, Launch
from tests.radar.scene import GAME_TIN, HOUR, MINUTE, game_page, tin, wave_two

PAGE = "https://stocktcg.net/lanzamientos/30-aniversario-oleada-2"
NAME = "Mini Lata 30.º Aniversario"


async def test_a_release_week_sends_exactly_these_messages(scene, world, web):
    market = scene.market
    game, carrefour, fair = tin("GAME", url=GAME_TIN), tin("Carrefour", "13,49 €"), tin("Demo Cards", "14,95 €")
    await scene.start()
    assert scene.told() == []

    # Both calendars announce it, under names of their own.
    market.launches.append(wave_two("2027-03-12"))
    market.es_launches.append(Launch("", "30.º Aniversario — oleada 2", "2027-03-12", "Mini latas"))
    market.stock += [game, carrefour]
    assert await scene.until("2027-03-05 10:00") == [
        f"Release: 30 Aniversario Oleada 2\nOut on March 12, 2027\n"
        f"Sold out at GAME (€12.99) and Carrefour (€13.49).\n{PAGE}"
    ]

    # The feed calls a pre-order a restock. A scalper and a Japanese edition come with it.
    world.now += HOUR
    for stock in (fair, tin("Scalp House", "49,00 €"), tin("Tokyo Cards", "11,00 €", lang="JA")):
        market.restock(stock, PREORDER)
    assert await scene.cycle() == [
        f"€14.95 · {NAME} · Pre-order open\n€14.95 at Demo Cards\n"
        "Edition: ES.\nReference price: €13.49.\n"
        "Says stocktcg.net; not checked at the shop.\nhttps://democards.example/lata"
    ]
    assert sorted(await scene.reasons()) == [
        "The edition is not in one of your languages",
        "The price is too far above the reference price",
    ]

    where = (
        "Pre-order at Demo Cards (€14.95).\nSold out at GAME (€12.99) and Carrefour (€13.49).\n"
        f"Other shops, outside your price or language: 2.\n{PAGE}"
    )
    assert await scene.until("2027-03-08 23:50") == []
    assert await scene.until("2027-03-09 00:05") == [
        f"Release: 30 Aniversario Oleada 2\nOut in 3 days, on March 12, 2027\n{where}"
    ]

    # The day begins in Madrid while it is still the 11th in UTC, the household's zone.
    assert await scene.until("2027-03-11 23:57") == []
    await world.restart()
    assert await scene.cycle(5 * MINUTE) == [f"Release: 30 Aniversario Oleada 2\nOut today\n{where}"]

    # The aggregator is ahead of the chain's own page.
    web.serve(GAME_TIN, game_page(False, "12,99", NAME))
    assert await scene.until("2027-03-12 10:00") == []
    market.restock(game, IN_STOCK)
    assert await scene.cycle(5 * MINUTE) == []
    assert await scene.cycle(5 * MINUTE) == []
    assert await scene.states(store="GAME") == [("GAME", "OUT_OF_STOCK")]
    web.serve(GAME_TIN, game_page(True, "12,99", NAME))
    assert await scene.cycle(5 * MINUTE) == [
        f"€12.99 · {NAME} · Back in stock\n€12.99 at GAME\n"
        "Edition: ES.\n"
        f"Seen on stocktcg.net and confirmed at the shop.\n{GAME_TIN}"
    ]
    # The product is a target by now, and that sees the same restock.
    assert [await scene.cycle(step) for step in (MINUTE, 40 * MINUTE, MINUTE)] == [[], [], []]
    [target] = (await world.call("target_list"))["targets"]
    assert (target["url"], target["last_state"]) == (GAME_TIN, "IN_STOCK")

    # An outage is told once, sells nothing out, and hides no restock.
    scene.down.add("stocktcg.net")
    assert [await scene.cycle(2 * HOUR) for _ in range(3)] == [[], [], []]
    assert await scene.cycle(2 * HOUR) == [
        "Cannot be watched: Pokémon 30\nWe cannot read the radar: stocktcg.net answered with an error (HTTP 502)"
    ]
    assert [(each["state"], each["stale"]) for each in await scene.offers(store="Demo Cards")] == [("PREORDER", True)]
    carrefour.state = IN_STOCK
    assert await scene.cycle(2 * HOUR) == []
    scene.down.clear()
    assert await scene.cycle(5 * MINUTE) == [
        f"€13.49 · {NAME} · Back in stock\n€13.49 at Carrefour\n"
        "Edition: ES.\nSays stocktcg.net; not checked at the shop.\n"
        "https://carrefour.example/lata",
        "Being watched again: Pokémon 30\nthe radar can be read again.",
    ]
    assert await scene.until("2027-03-14 12:00") == []

    events = [(each["type"], each["severity"], each["confidence"]) for each in await world.events()]
    assert events[:5] == [
        ("RELEASE", "low", 90),
        ("PREORDER_OPEN", "medium", 75),
        ("RELEASE", "medium", 90),
        ("RELEASE", "high", 90),
        ("RESTOCK", "high", 95),
    ]
    assert events[6] == ("RESTOCK", "high", 85)
