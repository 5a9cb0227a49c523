"""Finding stores, typing a config, and the lists, replays and pruning."""

import pytest

from tantalus.domain.clock import DAY, HOUR
from tantalus.features.catalogue.demo.depot import Depot, Product, filler
from tests.catalogue.scene import next_run, status, titles, watch


async def names(world, tool, **arguments):
    listed = await world.call(tool, **arguments)
    return [each["title"].removeprefix("Milwaukee ") for each in listed.get("deals", listed.get("items"))]


async def test_stores_are_found_by_a_zip_code_however_it_is_typed(world):
    Depot(world.web)
    for typed in ("30301", " 30301-1234 ", 2134):
        found = await world.call("store_search", zip_code=typed, radius_miles=5)
        assert [each["name"] for each in found["stores"]] == ["Midtown", "Riverside"]
    assert (await world.call("store_search", zip_code="30301", radius_miles=1))["stores"] == []
    assert "does not know the ZIP code 99999" in (await world.refusal("store_search", zip_code="99999")).text
    assert "must be a US ZIP code" in (await world.refusal("store_search", zip_code="Atlanta")).text


async def test_a_config_may_be_typed_loosely(world):
    Depot(world.web, [*filler(1), *filler(1, 1, brand="DEWALT")])
    config = {"source": " HomeDepot ", "stores": [2619, "#0121, 2619"], "brands": "milwaukee; DeWalt, DEWALT"}
    created = await world.call("watcher_create", name="Tools", mode="catalogue", config=config)
    await world.advance()
    assert created["interval_min"] == 480
    assert [(each["name"], each["items"]) for each in (await status(world))["stores"]] == [
        ("Midtown", 2),
        ("Cumberland", 2),
    ]
    exported = await world.call("config_export")
    await world.call("watcher_delete", id="w1", confirm=True)
    await world.call("config_import", data=exported)
    await world.advance()
    assert len(await names(world, "catalogue_items")) == 2


@pytest.mark.parametrize(
    ("config", "field"),
    [
        ({}, "config.source"),
        ({"source": "lowes"}, "config.source"),
        ({"source": "homedepot", "stores": ["1"]}, "config.brands"),
        ({"source": "homedepot", "brands": ["Ryobi"]}, "config.stores"),
        ({"source": "homedepot", "brands": ["Ryobi"], "stores": ["30301"]}, "config.stores"),
        ({"source": "shopify"}, "config.url"),
        ({"source": "shopify", "url": "mugs"}, "config.url"),
        ({"source": "shopify", "url": "mugs.example", "catalogue": {"drop_pct": 250}}, "config.catalogue.drop_pct"),
    ],
)
async def test_a_config_that_cannot_run_is_refused_by_field(world, config, field):
    refusal = await world.refusal("watcher_create", name="Tools", mode="catalogue", config=config)
    assert refusal.body["issues"][0]["loc"] == field
    assert (await world.call("watcher_list"))["watchers"] == []


async def test_deals_are_ranked_filtered_paged_and_retired(world):
    products = [
        Product("1", "Drill", 100.0, clearance={"8425": 70.0}),
        Product("2", "Saw 100%", 50.0, original=100.0, quantity={"2619": 0}),
        Product("3", "Combo Kit", 100.0, original=400.0),
        Product("4", "Light", 100.0, clearance={"2619": 5.0}, quantity={"2619": 0}),
        Product("5", "Señal", 100.0, clearance={"2619": 20.0, "8425": 60.0}),
    ]
    Depot(world.web, products)
    await watch(world, ["2619", "8425"])
    assert await names(world, "catalogue_deals") == ["Señal", "Saw 100%", "Drill"]
    assert await names(world, "catalogue_deals", store_id="8425") == ["Saw 100%", "Señal", "Drill"]
    assert await names(world, "catalogue_deals", clearance_only=True, min_discount_pct=31) == ["Señal"]
    first = await world.call("catalogue_deals", limit=2, store_id="8425")
    assert [(each["shelves"][0]["best_price"], each["shelves"][0]["unproven"]) for each in first["deals"]] == [
        (50, True),
        (60, False),
    ]
    assert await names(world, "catalogue_deals", store_id="8425", page_token=first["next_page_token"]) == ["Drill"]
    assert await names(world, "catalogue_items", query="SENAL milw") == ["Señal"]
    assert await names(world, "catalogue_items", query="%") == ["Saw 100%"]
    assert await names(world, "catalogue_items", store_id="2619", in_stock_only=True) == ["Combo Kit", "Drill", "Señal"]
    world.now += 2 * DAY + 1
    assert await names(world, "catalogue_deals") == []
    [shelf, _] = (await world.call("catalogue_item_get", item_id="i5"))["item"]["shelves"]
    assert (shelf["stale"], shelf["lead"], shelf["discount_pct"]) == (True, False, None)


async def test_a_snapshot_reads_the_deals_first_and_alerts(world):
    drill = Product("1", "Drill", clearance={"2619": 50.0})
    depot = Depot(world.web, [*filler(5), drill])
    await watch(world)
    await next_run(world, 0)
    depot.asked.clear()
    drill.clearance["2619"] = 25.0
    await world.call("catalogue_snapshot", watcher_id="w1", limit=2)
    assert [each["keyword"] for each in depot.asked] == ["1", "200000"]
    assert await titles(world, 0) == ["$25.00 · Milwaukee Drill · Clearance lead"]
    assert "is not among" in (await world.refusal("catalogue_snapshot", watcher_id="w1", store_ids=["5"])).text


async def test_alerts_can_be_shown_sent_and_replayed(world):
    drill = Product("1", "Drill")
    Depot(world.web, [drill])
    await watch(world)
    await next_run(world, 0)
    drill.price, world.inbox.is_up = 19.0, False
    await next_run(world)
    [shown] = (await world.call("catalogue_notify", dry_run=True))["messages"]
    assert (shown["title"], shown["channels"], shown["results"]) == (
        "$19.00 · Milwaukee Drill · Possible pricing error",
        ["env-json"],
        [],
    )
    world.inbox.is_up = True
    await world.call("catalogue_notify")
    assert await next_run(world, HOUR) == [(shown["title"], shown["body"])]
    assert (await world.call("catalogue_notify"))["messages"] == []
    await world.call("catalogue_notify", replay=True, hours=24)
    replayed = await next_run(world, 0)
    assert [title for title, _ in replayed] == ["First look: Tools", shown["title"]]
    assert replayed[1][1].startswith("Seen 60 minutes ago")
    assert len((await world.call("events_list", hours=2, types=["PRICE_DROP", "CATALOGUE_SUMMARY"]))["events"]) == 1


async def test_pruning_keeps_the_row_that_was_in_force_and_a_dry_run_keeps_all(world):
    drill, saw = Product("1", "Drill"), Product("2", "Saw")
    depot = Depot(world.web, [drill, saw])
    await watch(world)
    depot.products.remove(saw)
    for drill.price in (190.0, 180.0, 170.0):
        await next_run(world, 10 * DAY)

    async def prices():
        return [each["price"] for each in (await world.call("catalogue_item_get", item_id="i1"))["history"]]

    assert (await world.refusal("catalogue_prune", days=15)).code == "confirm_required"
    assert await world.call("catalogue_prune", days=15, dry_run=True) == {"history": 3, "shelves": 1}
    assert await prices() == [199, 190, 180, 170]
    assert await world.call("catalogue_prune", days=15, confirm=True) == {"history": 3, "shelves": 1}
    assert await prices() == [190, 180, 170]
    assert (await world.refusal("catalogue_item_get", item_id="i2")).code == "not_found"
    for _ in range(2):
        await next_run(world, 46 * DAY)
    assert await prices() == [170]
