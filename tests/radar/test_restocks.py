import pytest

from tantalus.features.radar.demo.aggregators import IN_STOCK, PREORDER, SOLD_OUT, Stock
from tests.radar.scene import GAME_ETB, HOUR, MINUTE, SET, etb, game_page, tin, wave_two

RESTOCK = "Caja de Entrenador Élite 30.º Aniversario · Back in stock"


def headlines(messages):
    return [" / ".join(message.splitlines()[:2]) for message in messages]


async def test_the_first_cycle_is_quiet_and_so_is_what_more_words_or_chains_bring(scene, world):
    planet, deck = (
        etb("Toy Planet", state=IN_STOCK),
        Stock("GAME", "Mazo", "15,00 €", "https://g.example/d", "Volt", "Deck"),
    )
    scene.market.restock(etb("Carrefour"))
    scene.market.restock(deck)
    await scene.start(planet)
    assert await scene.states(buyable=True) == [("Carrefour", "IN_STOCK"), ("Toy Planet", "IN_STOCK")]
    await world.call("radar_setup", watcher_id=scene.watcher, terms=["pokemon"], chains=["Toy Planet", "GAME"])
    assert await scene.cycle(0) == await scene.cycle() == []
    assert ("GAME", "IN_STOCK") in await scene.states()


@pytest.mark.parametrize(
    ("stock", "reason"),
    [
        (etb("Cards", "89,98 €"), None),
        (etb("Cards", "90,00 €"), "too far above"),
        (etb("Cards", "10,00 €"), "may be a deposit"),
        (etb("Cards", "1,00 €"), "no price"),
        (etb("Cards", "60,00 CHF"), "not in euros"),
        (etb("Cards", lang="FR"), "not in one of your languages"),
        (etb("Cards", lang=""), "language is not known"),
        (etb("Cards", is_variant=True), "another variant"),
        (tin("Cards"), "No chain's price"),
        (etb("Alcampo", "200,00 €", lang="JA"), None),
    ],
)
async def test_a_chain_always_alerts_and_another_shop_only_when_it_is_fair(scene, stock, reason):
    await scene.start(etb("Carrefour"))
    scene.market.restock(stock)
    assert len(await scene.cycle()) == (reason is None)
    assert await scene.cycle() == []
    assert [reason in each for each in await scene.reasons()] == [True] * (reason is not None)


async def test_misfiled_products_neither_alert_nor_move_the_reference_price(scene):
    def box(shop, title, price):
        return Stock(shop, title, price, f"https://{shop.lower()}.example/{len(title)}", SET, "Collection Box")

    booster = box("GAME", "Sobre Pokémon Colección 30 Aniversario", "5,99 €")
    await scene.start(
        booster,
        box("Carrefour", "Colección póster 30 Aniversario", "24,99 €"),
        box("Alcampo", "Caja 30 Aniversario", "9,00 €"),
    )
    scene.market.restock(
        Stock("Alcampo", "Pila de botón, blister de 2", "2,50 €", "https://a.example/pila", SET, "Blister")
    )
    scene.market.restock(box("Cards", "Colección póster 30 Aniversario", "29,90 €"))
    [message] = await scene.cycle()
    assert "€29.90 at Cards\nEdition: ES.\nReference price: €24.99." in message
    assert [offer["fmt"] for offer in await scene.offers(store="game")] == ["Sobre / Pack"]


async def test_a_small_shop_seen_only_in_a_feed_is_judged_by_its_title(scene, world):
    await scene.start(etb("Carrefour"))
    scene.market.es_feed = [
        (world.now + 60, etb("Uno", title="[PREPEDIDO] 30th Celebration Elite Trainer Box (Inglés)")),
        (world.now + 60, etb("Dos", title="30th Celebration Elite Trainer Box JP")),
        (world.now - 3 * HOUR, etb("Tres", title="30th Celebration ETB - Castellano")),
    ]
    assert headlines(await scene.cycle()) == [
        "€59.99 · [PREPEDIDO] 30th Celebration Elite Trainer Box (Inglés) · Pre-order open / €59.99 at Uno"
    ]
    await scene.cycle(HOUR)
    assert await scene.offers(buyable=True) == []  # a feed tells of a moment


async def test_the_watchers_own_policies_bind_a_chain_too(scene):
    await scene.start(etb("GAME"), policies={"price_ceiling": 70, "require_confidence": 80})
    for stock in (etb("Alcampo", "71,00 €"), etb("Cards"), etb("Carrefour")):
        scene.market.restock(stock)
    assert headlines(await scene.cycle()) == [f"€59.99 · {RESTOCK} / €59.99 at Carrefour"]
    assert sorted(await scene.reasons()) == ["The evidence is too weak", "The price is over the ceiling"]


async def test_a_scalper_who_comes_down_alerts_then(scene):
    scalper = etb("Cards", "150,00 €", state=IN_STOCK)
    await scene.start(etb("Carrefour"), scalper)
    scalper.price = "120,00 €"
    assert await scene.cycle(48 * HOUR) == []
    scalper.price = "75,00 €"
    assert headlines(await scene.cycle(HOUR)) == [f"€75.00 · {RESTOCK} / €75.00 at Cards (was €120.00, −38%)"]


async def test_a_sold_out_row_is_the_same_offer_though_it_has_no_address_and_a_cut_title(scene):
    long = etb("Carrefour", title="Caja de Entrenador Élite 30.º Aniversario " + "con cartas y dados " * 5)
    english = etb("Carrefour", url=f"{long.url}?variant=2", title=long.title, lang="EN")
    await scene.start(long, english)
    scene.market.restock(long)
    assert len(await scene.cycle()) == 1
    long.state = SOLD_OUT
    await scene.cycle()
    found = [(each["lang"], each["state"], each["url"]) for each in await scene.offers()]
    assert sorted(found) == [("EN", "OUT_OF_STOCK", ""), ("ES", "OUT_OF_STOCK", long.url)]


async def test_only_a_complete_page_proves_that_an_offer_is_gone(scene):
    await scene.start(etb("Carrefour", state=IN_STOCK), max_products=0)
    scene.market.stock = [tin("Carrefour", state=IN_STOCK, title="Mini lata 30 aniversario, fundas")]
    scene.rewrite = lambda url, page: page.replace("1 en stock", "2 en stock")
    await scene.cycle()
    assert await scene.states() == [("Carrefour", "IN_STOCK")]
    scene.rewrite = lambda url, page: page
    await scene.cycle()
    assert await scene.states() == [("Carrefour", "OUT_OF_STOCK")]


async def test_pages_that_disagree_for_hours_alert_once(scene):
    stock = etb("Carrefour")
    await scene.start(stock)
    frozen = scene.market.page("stocktcg.net", "/tiendas/carrefour").partition('<p class="st-meta">')[0]
    scene.rewrite = lambda url, page: frozen if url.endswith("/carrefour") else page
    stock.state = IN_STOCK
    assert [len(await scene.cycle(40 * MINUTE)) for _ in range(5)] == [1, 0, 0, 0, 0]


async def test_a_flap_waits_for_the_cooldown_and_is_not_lost(scene):
    stock = etb("Carrefour")
    await scene.start(stock)
    told = []
    for state in (IN_STOCK, SOLD_OUT, IN_STOCK):
        stock.state = state
        told.append(len(await scene.cycle()))
    assert [*told, len(await scene.cycle(30 * MINUTE)), len(await scene.cycle())] == [1, 0, 0, 0, 1]


async def test_a_chains_pre_order_that_turns_into_stock_is_news_but_the_date_alone_is_not(scene, world):
    marked, unmarked = tin("Carrefour", state=PREORDER), tin("Alcampo", state=IN_STOCK)
    scene.market.launches.append(wave_two("2027-03-12"))
    await scene.start(marked, unmarked)
    assert {state for _, state in await scene.states()} == {"PREORDER"}
    await scene.until("2027-03-12 09:00")
    assert await world.raised() == ["RELEASE"]
    marked.state = IN_STOCK
    assert headlines(await scene.cycle()) == [
        "€12.99 · Mini Lata 30.º Aniversario · Back in stock / €12.99 at Carrefour"
    ]


async def test_one_cycle_and_one_message_serve_two_watchers(scene, web):
    stock = etb("Carrefour")
    await scene.start(stock)
    await scene.start(name="Only boxes", product={"terms": ["30th anniversary", "elite trainer box"]})
    web.visits.clear()
    scene.market.restock(stock)
    assert headlines(await scene.cycle()) == [f"€59.99 · {RESTOCK} / €59.99 at Carrefour"]
    assert len(await scene.world.events()) == 2
    paths = [(visit.host, visit.path) for visit in web.visits]
    assert len(paths) == len(set(paths))
    assert len(await scene.offers()) == 1


@pytest.mark.parametrize("steps", [(MINUTE, MINUTE, 8 * MINUTE), (9.5 * MINUTE, 0.5 * MINUTE, MINUTE), (10 * MINUTE,)])
@pytest.mark.parametrize("of_another_watcher", [False, True])
async def test_the_radar_and_a_target_make_one_message_whichever_is_first(scene, world, web, steps, of_another_watcher):
    stock = etb("GAME", url=GAME_ETB)
    url = GAME_ETB if of_another_watcher else "https://www.game.es/caja-elite-250001"
    for address in (GAME_ETB, url):
        web.serve(address, game_page(False))
    watcher = await scene.start(stock, policies={"price_threshold": 65}, track_chain_products=False)
    if of_another_watcher:
        target = await world.watch(game_page(False), url)
    else:
        target = (await world.call("target_add", watcher_id=watcher, url=url))["target"]["id"]
    for address in (GAME_ETB, url):
        web.serve(address, game_page(True))
    scene.market.restock(stock)
    told = []
    for index, step in enumerate((*steps, 40 * MINUTE, MINUTE)):
        told += await scene.cycle(step)
        if index == 0 and len(steps) > 1:
            await world.call("target_check", target_id=target)
    [headline] = headlines(told)
    assert ("Back in stock" in headline, "€59.99 at " in headline) == (True, True)


async def test_a_chain_whose_page_cannot_be_read_alerts_unchecked_and_becomes_no_target(scene, world, web):
    stock = etb("GAME", url=GAME_ETB)
    web.serve(GAME_ETB, "No", status=403)
    await scene.start(stock)
    scene.market.restock(stock)
    [message] = await scene.cycle()
    assert "not checked at the shop" in message
    assert (await world.call("target_list"))["targets"] == []


async def test_a_denial_stands_while_the_page_cannot_be_read_and_over_a_restart(scene, world, web):
    stock = etb("GAME", url=GAME_ETB)
    web.serve(GAME_ETB, game_page(False))
    await scene.start(stock, track_chain_products=False)
    scene.market.restock(stock)
    assert await scene.cycle() == []
    web.serve(GAME_ETB, "Oops", status=500)
    await world.restart()
    assert await scene.cycle() == await scene.cycle(30 * HOUR) == []
    web.serve(GAME_ETB, game_page(True, "54,99"))
    assert headlines(await scene.cycle(HOUR)) == [f"€54.99 · {RESTOCK} / €54.99 at GAME"]


async def test_a_readable_chains_product_becomes_a_target_once(scene, world, web):
    web.serve(GAME_ETB, game_page(True))
    await scene.start(etb("GAME", url=GAME_ETB, state=IN_STOCK))
    [target] = (await world.call("target_list"))["targets"]
    assert (target["url"], target["retailer"], target["last_state"]) == (GAME_ETB, "GAME", "IN_STOCK")
    web.serve(GAME_ETB, game_page(False))
    await scene.cycle(HOUR)
    assert await scene.states() == [("GAME", "OUT_OF_STOCK")]  # the shop's own word, before the aggregator has it
    await world.call("target_delete", id=target["id"], confirm=True)
    assert await scene.cycle(25 * HOUR) == []
    assert (await world.call("target_list"))["targets"] == []


async def test_a_restock_is_told_after_the_clock_is_set_back(scene, world):
    year = 365 * 24 * HOUR
    await scene.start(etb("Carrefour", state=SOLD_OUT))
    await scene.cycle(year)
    world.now -= year
    await scene.cycle()
    scene.market.restock(etb("Carrefour"))
    assert len(await scene.cycle()) == 1


async def test_an_offer_that_flaps_is_told_twice_and_then_when_the_hold_ends(scene):
    await scene.start(stock := etb("Alcampo"), max_products=0)
    sent = []
    for stock.state in (IN_STOCK, SOLD_OUT) * 4 + (IN_STOCK,):
        sent += await scene.cycle(HOUR)
    assert len(sent) == 2
    assert (await scene.offers())[0]["flaps"]
    assert [len(await scene.cycle(hours * HOUR)) for hours in (17, 1.5, 24)] == [0, 1, 0]


@pytest.mark.parametrize(("shown", "sold_out"), [(0, 0), (2, 0), (0, 70)])
async def test_a_short_answer_sells_nothing_out_so_what_comes_back_is_no_news(scene, shown, sold_out):
    whole = [etb("Alcampo", url=f"https://alcampo.example/{number}", state=IN_STOCK) for number in range(6)]
    others = [tin("Alcampo", title=f"Mini Lata {number}") for number in range(sold_out)]
    await scene.start(*whole, *others)
    scene.market.stock[:] = whole[:shown] + others
    assert [await scene.cycle(HOUR) for _ in range(3)] == [[]] * 3
    scene.market.stock[:] = whole + others
    assert await scene.cycle(HOUR) == []


async def test_a_held_restock_that_has_sold_out_says_so(scene, world):
    await scene.start(stock := etb("Alcampo"))
    world.inbox.is_up = False
    for stock.state in (IN_STOCK, SOLD_OUT):
        await scene.cycle(HOUR)
    world.inbox.is_up = True
    assert [each.split(":")[0] for each in await scene.cycle()] == ["No longer current"]
