"""What each kind of bad answer from Home Depot leads to, and the browser tier."""

import pytest
from aiohttp import web

from tantalus.domain.clock import HOUR, MINUTE
from tantalus.features.catalogue.demo.depot import API, Depot, Product, filler, products_of
from tantalus.features.catalogue.sources.breaker import Breaker
from tantalus.features.catalogue.sources.homedepot_reading import SHOP
from tests.catalogue.scene import next_run, status, titles, walks, watch
from tests.ladder.shops import is_browser

GENERIC = {"data": {"Generic Errors API": None}, "error": [{"message": "Try later"}]}
UNKNOWN_FIELD = {"errors": [{"message": 'Cannot query field "clearance" on type "Pricing".'}]}
# The answer, the requests that it draws, the cooldown, whether the owner is told at once, and words of the problem.
ANSWERS = {
    "206": (lambda: web.Response(status=206, text="null"), 1, HOUR, True, "HTTP 206"),
    "206 with a time": (lambda: web.Response(status=206, headers={"Retry-After": "7200"}), 1, 2 * HOUR, True, "206"),
    "403": (lambda: web.Response(status=403), 1, HOUR, True, "HTTP 403"),
    "a page": (lambda: web.Response(text="\n<html>Denied"), 1, HOUR, True, "a web page"),
    "429": (lambda: web.Response(status=429, headers={"Retry-After": "600"}), 1, 600, False, "asked us to wait"),
    "500": (lambda: web.Response(status=500), 5, 0, False, "HTTP 500"),
    "503": (lambda: web.Response(status=503), 5, 0, False, "HTTP 503"),
    "400": (lambda: web.json_response(UNKNOWN_FIELD, status=400), 1, 0, True, "changed its API"),
    "an unknown field": (lambda: web.json_response(UNKNOWN_FIELD), 1, 0, True, "changed its API"),
    "a singular error": (lambda: web.json_response(GENERIC), 1, 0, False, "Try later"),
    "a null model": (lambda: web.json_response({"data": {"searchModel": None}}), 1, 0, False, "no data"),
    "no body": (lambda: web.Response(), 1, 0, False, "no data"),
    "half a body": (lambda: web.Response(text='{"data": {"sea'), 1, 0, False, "no data"),
    "too much": (lambda: web.Response(body=b" " * 11 * 2**20), 1, 0, False, "larger than 10 MB"),
}


@pytest.mark.parametrize("name", ANSWERS)
async def test_a_bad_answer_is_never_an_empty_page(world, name):
    answer, requests, cooldown_s, is_told, words = ANSWERS[name]
    depot = Depot(world.web, filler(2))
    depot.fault = lambda *_: answer()
    await watch(world)
    catalogue = await status(world)
    assert len(depot.asked) == requests
    assert (catalogue["cooldown_until_ts"] or world.now) - world.now == cooldown_s
    assert words in catalogue["watcher"]["last_error"]
    assert await titles(world, 0) == ["Cannot be watched: Tools"] * is_told
    assert await walks(world) == ["not_tried"]


async def test_a_server_error_that_passes_costs_only_requests(world):
    depot = Depot(world.web, filler(2))
    depot.fault = lambda *_: len(depot.asked) < 3 and web.Response(status=502)
    await watch(world)
    assert (await walks(world), await titles(world, 0)) == (["complete"], ["First look: Tools"])


async def test_ten_failures_open_the_breaker_until_they_have_aged(world):
    depot = Depot(world.web, filler(2))
    depot.fault = lambda *_: web.Response(status=500)
    await watch(world, ["2619", "8425", "121"])
    assert (await titles(world, 0), len(depot.asked)) == ([], 10)
    assert "left alone for a while, after 10 failures" in (await status(world))["watcher"]["last_error"]
    depot.fault = None
    for wait_s, is_ok in ((4 * MINUTE, False), (MINUTE, True)):
        world.now += wait_s
        assert (await world.call("watcher_run", watcher_id="w1"))["result"]["ok"] is is_ok
    assert await titles(world, 0) == ["First look: Tools"]


def test_failures_that_are_spread_out_leave_the_breaker_closed():
    breaker = Breaker()
    assert not any(breaker.note_failure(number * 34) for number in range(30))


@pytest.mark.parametrize(("count", "unpriced", "drifts"), [(24, 12, False), (24, 13, True), (2, 2, False)])
async def test_drift_takes_more_than_half_of_a_page(world, count, unpriced, drifts):
    Depot(world.web, [*filler(unpriced, price=None), *filler(count - unpriced, unpriced)])
    await watch(world)
    assert ("lack prices" in (await status(world))["watcher"]["last_error"]) is drifts


async def test_a_renamed_field_shows_on_the_shortest_page(world):
    depot = Depot(world.web, filler(1))
    depot.fault = lambda _, answer: products_of(answer)[0]["pricing"].pop("value")
    await watch(world)
    assert await titles(world, 0) == ["Cannot be watched: Tools"]


async def test_requests_name_tantalus_and_carry_the_apis_headers(world):
    Depot(world.web, filler(1))
    await watch(world)
    headers = world.web.visits_to(API)[-1].headers
    assert headers["User-Agent"].startswith("Tantalus/")
    assert (headers["Referer"], headers["x-experience-name"]) == ("https://www.homedepot.com/", "general-merchandise")


async def test_a_refusal_steps_up_to_requests_from_the_shops_own_page(browsing):
    world = browsing
    depot = Depot(world.web, [Product("1", "Drill"), *filler(30)])

    async def only_for_its_page(request):
        is_welcome = "visit" in request.cookies and not depot.fault
        reply = await depot.answer(request) if is_welcome else web.Response(status=206)
        reply.headers.update({"Access-Control-Allow-Origin": SHOP, "Access-Control-Allow-Credentials": "true"})
        return reply

    world.web.serve(f"{SHOP}/", "<title>Shop</title><script>document.cookie = 'visit=1; domain=homedepot.com'</script>")
    world.web.serve(API, only_for_its_page)
    await watch(world)
    assert await titles(world, 0) == ["First look: Tools"]
    assert world.web.visits_to(API)[-1].headers["x-hd-dc"] == "origin"
    assert len(world.web.visits_to(f"{SHOP}/")) == 1
    depot.fault = True
    [(title, text)] = await next_run(world)
    assert (title, "with a window may be let in" in text) == ("Cannot be watched: Tools", True)
    assert (await status(world))["cooldown_until_ts"] == world.now + HOUR
    assert [is_browser(visit) for visit in world.web.visits_to(API)].count(False) == 1


async def test_the_browser_tier_without_a_browser_says_so(world):
    await world.call("settings_set", values={"homedepot.tier": "browser"})
    await watch(world)
    [(_, text)] = await next_run(world, 0)
    assert "the browser is switched off" in text


async def test_a_clock_that_is_set_back_silences_nothing(world):
    drill = Product("1", "Drill")
    Depot(world.web, [drill])
    await watch(world)
    for _ in range(4):
        for drill.price in (199.0, 140.0):
            await world.call("watcher_run", watcher_id="w1")
            sent = await titles(world, MINUTE)
        assert sent == ["$140.00 · Milwaukee Drill · Price drop"]
        world.now -= 1000 * HOUR
    breaker = Breaker()
    assert not any(breaker.note_failure(now) for now in [*[10_000] * 9, 0])
