"""The tools keep the arguments, statuses, cache and cooldowns of MCP Price Scanner."""

import pytest

from tantalus.features.secondhand.demo.markets import CHALLENGE, Ad, Wallapop, html, page
from tests.support.markets import Allegro, AllegroLokalnie, Loombard, Olx, Vinted

ADS = [Ad(number, f"Rower {number}", 100 * number, "słowo " * 100) for number in (1, 2, 3)]


def search(world, **arguments):
    return world.call("search_marketplace", **{"site": "olx", "query": "rower"} | arguments)


async def states(world, **arguments):
    return {each["key"]: each for each in (await world.call("health", **arguments))["sources"]}


async def test_a_search_is_cut_to_its_limit_and_cached_for_five_minutes(world):
    market = Olx(world.web, ADS)
    found = await search(world, limit=2)
    assert (found["status"], found["count"], found["from_cache"], found["sort_applied"]) == ("ok", 2, False, True)
    assert (len(found["listings"][0]["snippet"]), found["listings"][0]["snippet"][-1]) == (300, "…")
    world.now += 299
    again = await search(world, query=" ROWER ")
    assert (again["count"], again["from_cache"], again["fetched_at"]) == (3, True, found["fetched_at"])
    assert not (await search(world, sort="price_asc"))["from_cache"]
    world.now += 1
    assert (not (await search(world))["from_cache"], len(market.searches)) == (True, 3)


async def test_a_block_outlasts_a_restart_and_holds_for_listings_and_probes(world):
    market = Olx(world.web, ADS)
    market.fault = "403"
    blocked = await search(world)
    wanted = {"status": "blocked", "reason": "http_403", "retry_after_seconds": 3600, "listings": [], "count": 0}
    assert blocked.items() >= wanted.items()
    assert (await states(world, probe=False))["olx"]["reason"] == "http_403"
    world.now += 600
    await world.restart()
    for held in (
        await search(world),
        await world.call("fetch_listing", url=market.url_of(ADS[0]).replace("www.", "m.")),
        (await states(world))["olx"],
    ):
        assert (held["reason"], held["retry_after_seconds"]) == ("cooling_down", 3000)
    assert sum(visit.host.endswith("olx.pl") for visit in world.web.visits) == 1


async def test_a_longer_wait_that_the_site_asks_for_is_kept(world):
    world.web.serve("https://www.olx.pl/oferty/q-rower/", "", 429, {"Retry-After": "7200"})
    assert (await search(world))["retry_after_seconds"] == 7200


async def test_one_blocked_source_does_not_fail_the_others(world):
    Olx(world.web, ADS)
    Wallapop(world.web, ADS[:1])
    Allegro(world.web).fault = "challenge"
    found = await search(world, site="olx, allegro", sites=["wallapop", "OLX", "bazaar"], max_price=200)
    assert (found["status"], found["count"]) == ("ok", 3)
    assert [(each["site"], each["price"]) for each in found["listings"]] == [
        ("olx", 100),
        ("wallapop", 100),
        ("olx", 200),
    ]
    assert [each["status"] for each in found["sources"]] == ["ok", "blocked", "ok", "error"]
    in_euros = await search(world, site="olx,wallapop", max_price="200 €")
    assert [each.get("reason") for each in in_euros["sources"]] == ["max_price is in another currency", None]


async def test_a_request_that_makes_no_sense_is_a_status_and_is_not_sent(world):
    for arguments, status, reason in [
        ({"site": "bazaar"}, "error", "unknown source"),
        ({"query": " \u200b"}, "error", "query must be 1-200 characters"),
        ({"query": "x" * 201}, "error", "query must be 1-200 characters"),
        ({"sort": "cheapest"}, "error", "unknown sort"),
        ({"site": "facebook"}, "disabled", "source is disabled in the config"),
    ]:
        answer = await search(world, **arguments)
        assert (answer["status"], answer["reason"], answer["listings"]) == (status, reason, [])
        assert ("known_sources" in answer, "search_url" in answer) == (reason == "unknown source", False)
    for url in [
        "https://shop.example/p/1",
        "https://www.olx.pl.shop.example/d/1",
        "https://notolx.pl/d/1",
        "https://www.olx.pl@shop.example/",
        "https://me@www.olx.pl/",
        "https://www.olx.pl:8443/d/1",
        "https://www.olx.pl:port/d/1",
        "https://www.olx.pl\\.shop.example/",
        "https://www.olx.pl/d/\r\nX: 1",
        "ftp://www.olx.pl/d/1",
        f"https://www.olx.pl/{'x' * 2048}",
    ]:
        assert (await world.call("fetch_listing", url=url))["status"] == "error", url
    assert world.web.visits == []


async def test_a_listing_page_that_is_not_one_says_what_it_is(world):
    Allegro(world.web)
    world.web.serve("https://allegro.pl/away", "", 302, {"Location": "https://shop.example/p"})
    world.web.serve("https://shop.example/p", page("<h1>Elsewhere</h1>"))
    world.web.serve("https://allegro.pl/wall", CHALLENGE)
    reasons = [
        (await world.call("fetch_listing", url=f"http://allegro.pl/{path}#top"))["reason"]
        for path in ("", "gone", "away", "wall")
    ]
    assert reasons == ["no listing found on the page", "http_404", "redirected_off_source", "challenge_page"]


@pytest.mark.parametrize("query", ["captcha", "access denied", "px-captcha"])
async def test_searching_for_the_words_of_a_challenge_is_no_challenge(world, query):
    world.web.serve_under("https://www.olx.pl/", lambda _: html(page(f"<p>{query}</p>", f"{query} - OLX")))
    found = await search(world, query=query)
    assert (found["status"], found["layout_changed"], "layout" in found["note"]) == ("ok", True, True)


async def test_health_probes_each_source_once_in_ten_minutes_and_fetches_no_listings(world):
    await world.call("settings_set", values={"market.country": "PL"})
    markets = [kind(world.web) for kind in (Wallapop, Olx, Allegro, AllegroLokalnie, Vinted, Loombard)]
    for market, fault in zip(markets, (None, "challenge", "403", "500", "401", None), strict=True):
        market.fault = fault
    unasked = await states(world, probe=False)
    assert ({each["state"] for each in unasked.values()}, world.web.visits) == ({"unknown", "disabled"}, [])
    wanted = ["reachable", "blocked", "blocked", "unreachable", "login-required", "reachable", "disabled", "disabled"]
    for wait, visits in ((0, 6), (599, 6), (1, 10)):
        world.now += wait
        assert ([each["state"] for each in (await states(world)).values()], len(world.web.visits)) == (wanted, visits)
    assert not any(market.searches for market in markets)
    world.now += 3000
    assert (await states(world, probe=False))["olx"]["state"] == "unknown"


async def test_a_search_that_names_no_source_asks_those_of_the_households_country(world):
    async def asked(**settings):
        await world.call("settings_set", values=settings)
        return (await search(world, site=""))["site"].split(",")

    assert await asked(**{"notify.timezone": "UTC"}) == ["wallapop", "vinted-es"]
    assert await asked(**{"notify.timezone": "Europe/Warsaw"}) == [
        "olx",
        "allegro",
        "allegro-lokalnie",
        "vinted",
        "loombard",
    ]
    assert await asked(**{"search.region": "de-DE"}) == ["vinted-de"]
    (world.environment.data_dir / "sources.yaml").write_text("sources:\n  olx:\n")
    assert await asked(**{"market.country": "uk"}) == ["vinted-uk", "olx"]
    assert "two letters" in (await world.refusal("settings_set", values={"market.country": "Spain"})).text
