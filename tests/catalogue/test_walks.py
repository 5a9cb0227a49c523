"""Budgets, resuming, splitting and what a walk proves."""

import asyncio

from aiohttp import web

from tantalus.domain.clock import DAY
from tantalus.features.catalogue.demo.depot import API, Depot, Product, filler, products_of
from tests.catalogue.scene import NEXT_RUN, next_run, status, titles, walks, watch
from tests.support.world import eventually

STOCK_NEWS = {"policies": {"notify_sold_out": True}, "notify_restock": True}


async def first_store(world):
    return (await status(world))["stores"][0]


async def test_a_first_walk_spans_runs_within_the_budget_and_ends_with_one_summary(world):
    depot = Depot(world.web, filler(130, clearance={"2619": 50.0}))
    await watch(world, ["2619", "8425"], max_requests=5)
    assert len(world.web.visits_to(API)) == 5
    assert await walks(world) == ["truncated", "truncated"]
    assert (await status(world))["watcher"]["last_error"] == ""
    await world.restart()
    assert await titles(world) == []
    assert await titles(world) == ["First look: Tools"]
    assert depot.starts("2619") == depot.starts("8425") == [0, 24, 48, 72, 96, 120]
    assert await titles(world) == []


async def test_walks_that_the_budget_did_not_reach_go_first_next_time(world):
    Depot(world.web, [*filler(2), *filler(2, 2, brand="DEWALT")])
    await watch(world, ["2619", "8425", "121", "6986"], ["Milwaukee", "DeWalt"], max_requests=5)
    assert sorted(await walks(world)) == ["complete", *["not_tried"] * 7]
    assert [await titles(world), await titles(world)] == [[], ["First look: Tools"]]
    assert [store["items"] for store in (await status(world))["stores"]] == [4] * 4


async def test_a_brand_over_the_paging_limit_is_split_by_category_and_then_by_price(world):
    drills = [*filler(400, price=50.0), *filler(400, 400, price=150.0)]
    Depot(world.web, [*drills, *filler(30, 800, category="saws")])
    await watch(world)
    store = await first_store(world)
    assert (store["items"], store["walks"][0]["total"], store["walks"][0]["status"]) == (830, 830, "complete")


async def test_a_set_that_cannot_be_split_is_read_to_the_limit_and_said_to_be_truncated(world):
    Depot(world.web, filler(750))
    await watch(world)
    store = await first_store(world)
    assert (store["items"], store["walks"][0]["status"]) == (744, "truncated")
    assert "cannot be split" in store["walks"][0]["detail"]
    assert await titles(world, 0) == ["First look: Tools"]


async def test_a_shop_that_repeats_its_page_ends_the_walk_and_proves_no_absence(world):
    depot = Depot(world.web, filler(120))
    await watch(world, **STOCK_NEWS)
    await next_run(world, 0)

    def stuck(variables, answer):
        products_of(answer)[:] = [each.at("2619") for each in depot.products[:24]]

    depot.fault = stuck
    depot.asked.clear()
    assert [await titles(world) for _ in range(3)] == [[], [], []]
    assert depot.starts("2619") == [0, 24, 48] * 3
    assert await walks(world) == ["truncated"]
    assert (await first_store(world))["items"] == 120


async def test_an_item_is_gone_after_two_complete_walks_without_it_and_can_come_back(world):
    drill = Product("1", "Drill", clearance={"2619": 50.0})
    depot = Depot(world.web, [drill, *filler(3)])
    await watch(world, **STOCK_NEWS)
    await next_run(world, 0)
    depot.products.remove(drill)
    assert await titles(world) == []
    assert (await world.call("catalogue_deals"))["deals"] == []
    [(title, text)] = await next_run(world)
    assert title == "Sold out: Milwaukee Drill"
    assert "Midtown (2619): no longer listed" in text
    drill.clearance.clear()
    depot.products.append(drill)
    assert await titles(world) == ["$199.00 · Milwaukee Drill · Back in stock"]
    history = (await world.call("catalogue_item_get", item_id="i1"))["history"]
    assert [each.get("unlisted", False) for each in history] == [False, True, False]


async def test_a_page_that_always_fails_is_passed_over_in_the_third_run(world):
    depot = Depot(world.web, filler(60))
    depot.fault = lambda variables, answer: variables["startIndex"] == 24 and answer.update(errors=[{"message": "No"}])
    await watch(world)
    for _ in range(3):
        await next_run(world)
    assert depot.starts("2619") == [0, 24, 24, 24, 48]
    assert await walks(world) == ["truncated"]


async def test_news_is_looked_up_at_the_stores_whose_walks_have_not_reached_it(world):
    drill = Product("1", "Drill")
    depot = Depot(world.web, [drill, *filler(120)])
    await watch(world, ["2619", "8425"])
    await next_run(world, 0)

    def sorted_otherwise(variables, answer):
        if variables["storeId"] == "8425" and variables["navParam"]:
            products_of(answer)[:] = [each.at("8425") for each in depot.products[::-1][variables["startIndex"] :][:24]]

    depot.fault, drill.clearance = sorted_otherwise, {"2619": 50.0, "8425": 40.0}
    result = (await world.call("catalogue_discover", watcher_id="w1", max_requests=5))["result"]
    assert (result["counts"]["requests"], depot.asked[-1]["keyword"]) == (5, "1")
    [(_, text)] = await next_run(world, 0)
    assert text.startswith("$40.00 at Riverside (8425)")
    assert "Midtown (2619): $50.00 on clearance" in text
    assert await titles(world) == []


async def test_a_refusal_between_two_stores_repeats_no_online_price_but_loses_no_clearance(world):
    drill, saw = Product("1", "Drill"), Product("2", "Saw")
    depot = Depot(world.web, [drill, saw])
    await watch(world, ["2619", "8425"])
    await next_run(world, 0)
    drill.price, saw.clearance = 140.0, {"2619": 50.0, "8425": 50.0}
    depot.fault = lambda variables, _: variables["storeId"] == "8425" and web.Response(status=206)
    sent = dict(await next_run(world))
    drop = sent["$140.00 · Milwaukee Drill · Price drop"]
    assert "Riverside (8425): $199.00, 3 on the shelf, read 9 hours ago" in drop
    depot.fault = None
    assert await titles(world) == ["$50.00 · Milwaukee Saw · Clearance lead", "Being watched again: Tools"]


async def test_news_read_before_a_stop_is_told_after_the_restart(world):
    drill, held = Product("1", "Drill"), asyncio.Event()
    depot = Depot(world.web, [drill, *filler(30)])
    await watch(world)
    await next_run(world, 0)

    async def hangs_on_the_second_page(request):
        if (await request.json())["variables"]["startIndex"]:
            held.set()
            await asyncio.Event().wait()
        return await depot.answer(request)

    drill.clearance["2619"] = 50.0
    world.web.serve(API, hangs_on_the_second_page)
    world.now += NEXT_RUN
    await world.daemon.parts.runner.dispatch()
    await eventually(held.is_set)
    await world.restart()
    world.web.serve(API, depot.answer)
    assert await titles(world, 0) == ["$50.00 · Milwaukee Drill · Clearance lead"]


async def test_pausing_stops_a_run_at_its_next_page(world):
    depot = Depot(world.web, filler(100))

    async def pauses(request):
        if depot.asked:
            await world.call("watcher_update", watcher_id="w1", enabled=False)
        return await depot.answer(request)

    world.web.serve(API, pauses)
    await watch(world)
    assert depot.starts("2619") == [0, 24]


async def test_a_new_store_or_product_line_is_a_first_walk_and_a_dropped_one_leaves_the_lists(world):
    on_clearance = {"clearance": {"2619": 50.0, "8425": 50.0}}
    Depot(world.web, [*filler(20, **on_clearance), Product("1", "M12 Light", **on_clearance)])
    await watch(world, product_lines=["M12"], **STOCK_NEWS)
    await next_run(world, 0)
    config = (await status(world))["watcher"]["config"]
    for change, deals in [({"product_lines": ["m18"]}, 20), ({"stores": ["8425"]}, 20), ({"product_lines": []}, 21)]:
        config |= change
        await world.call("watcher_update", watcher_id="w1", config=config)
        assert await titles(world, 0) == ["First look: Tools"]
        assert await titles(world) == await titles(world) == []
        listed = await world.call("catalogue_deals", limit=25)
        assert len(listed["deals"]) == deals
        assert [shelf["store_id"] for shelf in listed["deals"][0]["shelves"]] == config["stores"]


async def test_a_sale_on_everything_is_a_few_messages(world):
    depot = Depot(world.web, filler(40))
    await watch(world, max_messages=2)
    await next_run(world, 0)
    for product in depot.products:
        product.price = 140.0
    depot.products[7].price, depot.products[9].clearance = 120.0, {"2619": 30.0}
    assert await titles(world) == [
        "$30.00 · Milwaukee M18 Bit 9 · Clearance lead",
        "$120.00 · Milwaukee M18 Bit 7 · Price drop",
        "Price drop: 38 products",
    ]


async def test_a_dismissed_clearance_returns_only_at_a_lower_price(world):
    drill = Product("1", "Drill")
    Depot(world.web, [drill])
    await watch(world, ["2619", "8425"])
    drill.clearance["2619"] = 50.0
    await next_run(world)
    await world.call("event_dismiss", event_id=(await world.events())[-1]["id"])
    drill.clearance["8425"] = 50.0
    assert await titles(world) == []
    drill.clearance["8425"] = 49.0
    assert await titles(world) == ["$49.00 · Milwaukee Drill · Clearance lead"]


async def test_an_alert_says_when_its_evidence_is_thin(world):
    drill, saw = Product("1", "Drill"), Product("2", "Saw")
    Depot(world.web, [drill, saw])
    await watch(world)
    await next_run(world, 0)
    drill.price = 19.0
    [(title, text)] = await next_run(world)
    assert title == "$19.00 · Milwaukee Drill · Possible pricing error"
    assert "the shop may cancel" in text
    assert "the saving is unproven" in text
    saw.price = 140.0
    [(_, text)] = await next_run(world, 4 * DAY)
    assert "The reading before was 4 days ago" in text
    assert "unproven" not in text


async def test_a_mistaken_store_or_brand_is_named_and_holds_up_nothing_else(world):
    depot = Depot(world.web, [*filler(2, brand="Makita"), *filler(2, 2)])
    await watch(world, ["2619", "9"], ["makita", "Milwauke"])
    sent = dict(await next_run(world, 0))
    assert sent["First look: Tools"].startswith("Products at Home Depot: 2.")
    assert "no store 9" in sent["Cannot be watched: Tools"]
    assert "no brand milwauke; did you mean milwaukee?" in sent["Cannot be watched: Tools"]
    depot.other_brands = 20
    await next_run(world)
    assert "looks cut short" in (await status(world))["watcher"]["last_error"]


async def test_an_empty_brand_is_a_failure_and_not_a_sell_out(world):
    depot = Depot(world.web, filler(2))
    await watch(world, **STOCK_NEWS)
    await next_run(world, 0)
    depot.products.clear()
    assert [await titles(world) for _ in range(3)] == [[], [], ["Cannot be watched: Tools"]]


async def test_a_shop_that_refuses_every_other_run_is_not_reported_each_time(world):
    depot = Depot(world.web, filler(2))
    await watch(world)
    await next_run(world, 0)
    sent = []
    for refuses in (True, False) * 4:
        depot.fault = (lambda *_: web.Response(status=206)) if refuses else None
        sent += await titles(world)
    assert sent == ["Cannot be watched: Tools", "Being watched again: Tools", "Cannot be watched: Tools"]
