"""What a sweep asks for, how far it reads, and what it does when a source fails."""

import re

import pytest
from aiohttp import web as http

from tantalus.domain.clock import DAY, HOUR
from tantalus.features.secondhand.demo.markets import Ad, Wallapop
from tests.secondhand.bikes import LONG_AGO, bike, last_error, listed, old_bikes, post, watch
from tests.support.markets import Olx
from tests.support.world import World


async def test_a_watcher_keeps_its_interval_and_stops_while_paused(world, market):
    watcher_id = await watch(world)
    await world.advance(20 * 60)
    assert len((await world.call("runs_list"))["runs"]) == 1
    await world.advance(20 * 60)
    await world.call("watcher_update", watcher_id=watcher_id, enabled=False)
    await world.advance(DAY)
    assert [run["kind"] for run in (await world.call("runs_list"))["runs"]] == ["secondhand"] * 2


async def test_a_run_by_hand_asks_the_source_again_and_counts(world, market):
    watcher_id = await watch(world)
    market.ads.insert(0, bike(2))
    result = (await world.call("watcher_run", watcher_id=watcher_id))["result"]
    assert (result["ok"], result["counts"]) == (True, {"listings": 2, "new": 1, "price_drops": 0})


async def test_the_place_and_a_ceiling_of_zero_are_sent_to_the_source(world, market):
    await watch(world, settings={"origin_location": "Getafe", "radius_km": 10, "price_ceiling": 0})
    asked = market.searches[0]
    assert [float(asked[key]) for key in ("latitude", "distance_in_km", "max_sale_price")] == [40.306, 10, 0]
    await post(world, market, bike(2, price=0), bike(3, price=1))
    assert [message["message"].splitlines()[0] for message in world.inbox.messages] == ["Free at Wallapop"]


async def test_a_sweep_pages_on_until_it_meets_known_listings(world, market):
    market.ads, market.page_size = old_bikes(20), 3
    watcher_id = await watch(world, limit_per_query=3)
    market.searches.clear()
    bumped = market.ads.pop(0)
    await post(world, market, bumped, *map(bike, range(7)))
    assert (len(await world.events()), len(market.searches), await last_error(world, watcher_id)) == (7, 4, "")
    assert world.inbox.titles == ["New listing: 7 products"]
    ids = re.findall(r"[?&]id=(f\d+)", world.inbox.messages[0]["message"].splitlines()[-1].partition("/#/finds")[2])
    assert {each["title"] for each in await listed(world, ids=ids)} == {
        event["title"] for event in await world.events()
    }


async def test_a_sweep_says_when_it_could_not_reach_known_listings(world, market):
    market.page_size = 2
    watcher_id = await watch(world, limit_per_query=2)
    await post(world, market, *map(bike, range(12)))
    assert len(await world.events()) == 10
    assert "more new listings than could be read" in await last_error(world, watcher_id)


async def test_old_listings_that_move_up_as_others_are_sold_are_not_news(world, market):
    market.ads, market.page_size = old_bikes(20), 5
    await watch(world, limit_per_query=5)
    del market.ads[:2]
    await world.advance(HOUR)
    assert (len(await listed(world)), await world.raised()) == (7, [])


async def test_a_page_that_fails_halfway_is_made_up_for_by_the_next_sweep(world, market):
    market.ads, market.page_size = old_bikes(3), 3
    await watch(world, limit_per_query=3)
    whole = market.results
    market.results = lambda ads, number, last: whole(ads, number, last) if number == 1 else http.Response(status=500)
    await post(world, market, *map(bike, range(5)))
    assert len(await world.events()) == 3
    market.results = whole
    await world.advance(HOUR)
    assert sorted(event["title"] for event in await world.events()) == [f"Bici modelo {n}" for n in range(5)]


async def test_a_first_sweep_that_failed_is_still_owed_its_quiet(world, market):
    market.fault = "500"
    await watch(world)
    market.fault = None
    await world.advance(HOUR)
    assert (len(await listed(world)), await world.raised()) == (1, [])


async def test_a_new_query_starts_quietly_without_swallowing_the_news_of_the_others(world, market):
    watcher_id = await watch(world)
    market.ads.insert(0, bike(2))
    await world.call(
        "watcher_update",
        watcher_id=watcher_id,
        config={"queries": ["modelo", "bici"], "settings": {"origin_location": "Madrid"}},
    )
    await world.advance(60)
    assert world.inbox.titles == ["€100.00 · Bici modelo 2 · New listing"]


async def test_a_changed_layout_is_told_at_once_and_so_is_its_end(world, web):
    olx = Olx(web, [Ad(1, "Rower")])
    await watch(world, sources=["olx"], queries=["rower"], settings={})
    olx.fault = "layout"
    await world.advance(HOUR)
    await world.advance(HOUR)
    assert await world.raised() == ["HEALTH_DEGRADED"]
    assert "its layout may have changed" in world.inbox.messages[0]["message"]
    olx.fault = None
    await post(world, olx, Ad(2, "Rower górski", seller="9"))
    assert await world.raised() == ["HEALTH_DEGRADED", "NEW_LISTING", "HEALTH_RECOVERED"]


@pytest.mark.parametrize(("count", "raised"), [(2, []), (25, ["HEALTH_DEGRADED"])])
async def test_a_few_listings_can_all_be_sold_and_many_cannot(world, market, count, raised):
    market.ads = old_bikes(count)
    await watch(world)
    market.ads = []
    await world.advance(HOUR)
    assert await world.raised() == []
    for _ in range(2):
        await world.advance(4 * HOUR)
    assert await world.raised() == raised


async def test_a_blocked_source_is_told_and_does_not_stop_the_others(world, market, web):
    olx = Olx(web)
    watcher_id = await watch(world, sources=["olx", "wallapop"], settings={})
    olx.fault = "403"
    await post(world, market, bike(2))
    assert await world.raised() == ["NEW_LISTING", "HEALTH_DEGRADED"]
    [blind] = (await world.call("listings_list"))["blind_watchers"]
    assert (blind["watcher_id"], "OLX" in blind["problem"]) == (watcher_id, True)


@pytest.mark.parametrize(
    ("config", "cause"),
    [
        ({"pack": "nothing"}, "config.pack: there is no pack 'nothing'"),
        ({"queries": [" "]}, "config.queries: say what to search for"),
        ({"queries": list("abcdefghijklm")}, "config.queries"),
        ({"sources": ["bazaar"]}, "config.sources: 'bazaar' is no source"),
        ({"settings": {"origin_location": "Madriz"}}, "config.settings.origin_location: no town"),
        ({"settings": {"latitude": 40}}, "both latitude and longitude"),
        ({"settings": {"weights": {"shiny": 1}}}, "config.settings.weights.shiny"),
        ({"settings": {"min_price": 9, "price_ceiling": 5}}, "nothing could match"),
        ({"sources": ["olx", "wallapop"], "settings": {"msrp": 5}}, "mix EUR and PLN"),
    ],
)
async def test_a_watcher_that_could_not_work_is_refused_with_the_cause(world, config, cause):
    refusal = await world.refusal(
        "watcher_create", name="Bikes", mode="secondhand", config={"queries": ["bici"]} | config
    )
    assert cause in refusal.text
    assert (await world.call("watcher_list"))["watchers"] == []


async def test_a_pack_that_breaks_is_told_at_once(world, market):
    path = world.environment.data_dir / "packs" / "mine.yaml"
    path.parent.mkdir()
    path.write_text("based_on: generic")
    await watch(world, pack="mine")
    path.write_text("based_on: [")
    await world.advance(HOUR)
    assert "the pack mine.yaml, line 1, column 12: is not valid YAML" in world.inbox.messages[0]["message"]
    assert "mine.yaml, line 1" in (await world.call("packs_list"))["warnings"][0]


async def test_a_watcher_survives_export_and_import_and_starts_quietly(world, web, tmp_path):
    Wallapop(web, [Ad(1, "Lote 40 libros", price=0)])
    settings = {"origin_location": "Getafe", "price_ceiling": "12,50 €", "weights": {"lot": 7}, "rules": [{"a": 1}]}
    entry = {
        "name": "Books",
        "mode": "secondhand",
        "config": {"pack": "books_bulk", "queries": ["lote"], "settings": settings},
    }
    report = await world.call("config_import", data={"watchers": [entry]})
    assert "config.settings.rules is not a known key" in report["warnings"][0]
    exported = await world.call("config_export")
    assert exported["watchers"][0]["config"]["settings"] == settings | {"price_ceiling": 12.5, "currency": "EUR"}
    async with World(tmp_path / "other", web) as other:
        await other.call("config_import", data=exported)
        await other.advance()
        assert await other.call("config_export") == exported
        assert ([each["score"] for each in await listed(other)], await other.raised()) == ([10 + 7 + 4 + 3], [])


async def test_an_edit_of_the_distance_or_the_price_loses_nothing_that_was_posted_meanwhile(world, market):
    watcher_id = await watch(world, settings={"origin_location": "Madrid", "price_ceiling": 200})
    world.now += 1200
    market.ads = [bike(2, price=230, posted=world.now), bike(3, price=230, posted=LONG_AGO), *market.ads]
    market.fault = "500"
    settings = {"origin_location": "Madrid", "radius_km": 50, "price_ceiling": 250}
    await world.call("watcher_update", watcher_id=watcher_id, config={"queries": ["bici"], "settings": settings})
    await world.advance(60)
    market.fault = None
    await world.advance(HOUR)
    assert world.inbox.titles == ["€230.00 · Bikes · New listing"]


async def test_a_watcher_that_names_no_source_searches_where_it_starts_or_else_at_home(world, market, web):
    olx = Olx(web)
    await world.call("settings_set", values={"market.country": "PL"})
    await watch(world, settings={})
    assert (len(olx.searches), market.searches) == (1, [])
    await watch(world, "In Madrid")
    assert (len(olx.searches), bool(market.searches)) == (1, True)
