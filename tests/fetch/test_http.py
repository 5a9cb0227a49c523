import asyncio
import gzip
import zlib
from email.utils import formatdate

import brotli
import pytest
from aiohttp import web

from tantalus import worker
from tantalus.domain.clock import DAY, HOUR
from tantalus.fetch.values import MAX_BODY_BYTES, Request
from tantalus.read import recipe
from tests.support.pages import OUT, product_page
from tests.support.world import KETTLE

ROBOTS = "https://shop.example/robots.txt"


async def check(world, target_id):
    return await world.call("target_check", target_id=target_id)


async def test_requests_name_tantalus_and_keep_their_host(world):
    await world.watch(url=f"{KETTLE}?size=1%2C5#reviews")
    [visit] = world.web.visits_to(KETTLE)
    assert visit.headers["User-Agent"].startswith("Tantalus/")
    assert (visit.headers["Host"], visit.path) == ("shop.example", "/p/kettle?size=1%2C5")
    assert visit.headers["Accept-Language"].startswith("en")


@pytest.mark.parametrize(
    ("rules", "status", "fetched"),
    [
        ("User-agent: *\nDisallow: /p/", 200, False),
        ("User-agent: Tantalus\nDisallow: /*kettle$", 200, False),
        ("User-agent: *\nDisallow: /\n\nUser-agent: tantalus\nAllow: /", 200, True),
        ("User-agent: *\nDisallow: /", 403, True),
        ("", 500, False),
    ],
)
async def test_robots_txt_governs_the_page(world, rules, status, fetched):
    world.web.serve(ROBOTS, rules, status)
    target = await world.target(await world.watch())
    assert bool(world.web.visits_to(KETTLE)) is fetched
    assert ("robots.txt" in target["last_error"]) is not fetched


async def test_robots_txt_is_asked_for_once_a_day_across_restarts(world):
    await world.watch()
    await world.restart()
    await world.advance(HOUR)
    assert len(world.web.visits_to(ROBOTS)) == 1
    await world.advance(DAY)
    assert len(world.web.visits_to(ROBOTS)) == 2


async def test_a_redirect_is_held_to_the_robots_txt_of_where_it_leads(world):
    target_id = await world.watch()
    world.web.serve(KETTLE, status=302, headers={"Location": "https://closed.example/p"})
    world.web.serve("https://closed.example/robots.txt", "User-agent: *\nDisallow: /")
    assert "closed.example" in (await check(world, target_id))["error"]
    assert world.web.visits_to("https://closed.example/p") == []


async def test_an_unchanged_page_is_not_sent_again_and_the_rules_still_run(world):
    def shop(request):
        if request.headers.get("If-None-Match") == '"v1"':
            return web.Response(status=304)
        return web.Response(text=product_page(), content_type="text/html", headers={"ETag": '"v1"'})

    target_id = await world.watch(shop)
    await world.call("target_update", target_id=target_id, price_threshold=45)
    await world.advance(HOUR)
    await world.advance(60)
    assert [visit.headers.get("If-None-Match") for visit in world.web.visits_to(KETTLE)] == [None, '"v1"', None]
    assert await world.raised() == ["PRICE_THRESHOLD_CROSSED"]


async def test_an_unchanged_body_is_parsed_again_only_by_a_new_reader(world, monkeypatch):
    parsed, run = [], worker.run
    monkeypatch.setattr(
        worker,
        "run",
        lambda job, *given, **named: parsed.extend([1] * (job is recipe.read_by)) or run(job, *given, **named),
    )
    target_id = await world.watch()
    await world.restart()
    assert ((await check(world, target_id))["price"], len(parsed)) == (40, 1)
    monkeypatch.setattr(recipe, "READER_VERSION", -1)
    assert ((await check(world, target_id))["price"], len(parsed)) == (40, 2)


async def test_a_page_that_differs_only_in_a_token_is_not_read_again(world, monkeypatch):
    def page(token, price="40.00"):
        return product_page(price=price) + f'<meta name="csrf-token" content="{token}">'

    target_id = await world.watch(page("a1b2c3d4e5f6"))
    with monkeypatch.context() as patched:
        patched.delattr(worker, "run")
        world.web.serve(KETTLE, page("f6e5d4c3b2a1"))
        assert (await check(world, target_id))["price"] == 40
    world.web.serve(KETTLE, page("0a0b0c0d0e0f", "39.00"))
    assert (await check(world, target_id))["price"] == 39


async def test_targets_at_one_address_share_a_fetch(world):
    for _ in range(3):
        await world.watch(product_page(state=OUT))
    before = len(world.web.visits_to(KETTLE))
    await world.show(product_page())
    assert len(world.web.visits_to(KETTLE)) - before == 2
    assert await world.raised() == ["RESTOCK"] * 3


@pytest.mark.parametrize(("status", "as_date"), [(429, False), (503, False), (429, True)])
async def test_retry_after_holds_the_whole_site_across_a_restart(world, status, as_date):
    target_id, neighbour = await world.watch(), await world.watch(url="https://www.shop.example/p/mug")
    world.web.serve(KETTLE, "Slow down", status, {"Retry-After": formatdate(world.now + 600) if as_date else "600"})
    await check(world, target_id)
    await world.restart()
    world.now += 599
    assert "asked us to wait" in (await check(world, neighbour))["error"]
    assert (await world.call("scheduler_status"))["hosts"][0]["cooldown_until_ts"] == world.now + 1

    world.now += 1
    assert (await check(world, neighbour))["ok"]


async def test_errors_back_off_but_never_hold_a_persons_check(world):
    target_id = await world.watch()
    world.web.serve(KETTLE, "Down", 500)
    for _ in range(3):
        await check(world, target_id)
    assert (await world.target(target_id))["next_check_ts"] - world.now == pytest.approx(4 * HOUR, rel=0.1)
    assert len(world.web.visits_to(KETTLE)) == 4


async def test_a_compression_bomb_is_refused(world):
    target_id = await world.watch()
    world.web.serve(KETTLE, gzip.compress(b" " * (MAX_BODY_BYTES + 1)), headers={"Content-Encoding": "gzip"})
    assert (await check(world, target_id))["error"] == "the page is larger than 12 MB"


async def test_a_shop_that_drips_is_cut_off(world, monkeypatch):
    async def drip(request):
        response = web.StreamResponse()
        await response.prepare(request)
        for _ in range(600):
            await response.write(b" ")
            await asyncio.sleep(0.05)
        return response

    target_id = await world.watch()
    world.web.serve(KETTLE, drip)
    monkeypatch.setattr(world.daemon.parts.transport, "_timeout_s", 0.3)
    assert "did not finish answering" in (await check(world, target_id))["error"]


@pytest.mark.parametrize(
    ("location", "error"),
    [(KETTLE, "redirects more than"), ("file:///kettle", "not public"), ("http://[broken", "not public")],
)
async def test_a_bad_redirect_is_an_error(world, location, error):
    target_id = await world.watch()
    world.web.serve(KETTLE, status=302, headers={"Location": location})
    assert error in (await check(world, target_id))["error"]


async def test_a_redirect_into_the_home_network_is_not_followed(world):
    target_id = await world.watch()
    world.web.serve(KETTLE, status=302, headers={"Location": f"{world.web.url}/inside"})
    assert "not public" in (await check(world, target_id))["error"]
    assert world.web.visits_to(f"{world.web.url}/inside") == []


async def test_a_cookie_lasts_for_one_fetch(world):
    def shop(request):
        if "seen" in request.cookies:
            return web.Response(text=product_page(), content_type="text/html")
        return web.Response(status=302, headers={"Location": KETTLE, "Set-Cookie": "seen=1; Path=/"})

    target_id = await world.watch(shop)
    assert (await check(world, target_id))["ok"]
    assert ["Cookie" in visit.headers for visit in world.web.visits_to(KETTLE)] == [False, True, False, True]


async def fetched(world, url=KETTLE):
    return await world.daemon.parts.fetcher.fetch(Request(url))


async def test_what_the_shop_sent_goes_back_as_it_was(world):
    cookies = ["s=abc/def+g==", 'j={"a":[1,2]}', 'q="x y"', "cart[0]=1"]

    def shop(request):
        setting = [("Set-Cookie", f"{each}; Path=/; Partitioned") for each in cookies]
        return web.Response(status=302, headers=[("Location", "/a-%26-b%2c,ñ?x=1%2C5&y=%2f|"), *setting])

    world.web.serve(KETTLE, shop)
    world.web.serve_under("https://shop.example/a-", lambda _: web.Response(text="Here"))
    page = await fetched(world, f"{KETTLE}#/3-size-l")
    visit = world.web.visits[-1]
    assert (visit.path, page.url.partition("#")[2]) == ("/a-%26-b%2c,%C3%B1?x=1%2C5&y=%2f|", "/3-size-l")
    assert sorted(visit.headers["Cookie"].split("; ")) == sorted(cookies)


async def test_a_cookie_stays_with_its_host(world):
    world.web.serve(KETTLE, "", 302, {"Location": "//cdn.shop.example/p#own", "Set-Cookie": "s=1; Path=/"})
    world.web.serve("https://cdn.shop.example/p", "Here")
    assert (await fetched(world, f"{KETTLE}#size")).url == "https://cdn.shop.example/p#own"
    assert "Cookie" not in world.web.visits[-1].headers


async def test_odd_replies_are_read(world):
    many = {f"X-{number}": "1" for number in range(140)}
    for encoding, body in [
        ("gzip", gzip.compress(b"Here") + b"<!-- cached -->"),
        ("gzip", gzip.compress(b"He") + gzip.compress(b"re") + b"\n"),
        ("deflate", zlib.compress(b"Here") + b"\0\0"),
        ("br", brotli.compress(b"Here")),
        ("none", b"Here"),
    ]:
        world.web.serve(KETTLE, body, headers={"Content-Encoding": encoding, **many})
        assert (await fetched(world)).body == b"Here"
    world.web.serve(KETTLE, b"Here", headers={"Content-Encoding": "gzip"})
    assert "cannot be read" in (await fetched(world)).message


async def test_a_meta_refresh_is_followed_only_from_a_page_that_has_moved(world):
    def refresh(content):
        return f'<META HTTP-EQUIV="Refresh" content="{content}">'

    world.web.serve("https://shop.example/new", "Here", headers={"Last-Modified": formatdate(0)})
    for page, is_followed in [
        (refresh("0; url=/new"), True),
        (refresh("5;URL='../new'") + "This page has moved.", True),
        (refresh("1800; url=/new"), False),
        (refresh("5; url=/new") + product_page(), False),
        (refresh("0; url=/p/kettle"), False),
        (refresh("0; url=shopapp://p/kettle"), False),
        (refresh("5; url=/new?bm-verify=A"), False),
        (f"<noscript>{refresh('0; url=/new')}</noscript>", False),
    ]:
        world.web.serve(KETTLE, page)
        reply = await fetched(world)
        assert (reply.body == b"Here", "last-modified" in reply.headers) == (is_followed, False), page


async def test_robots_txt_keeps_cookies_across_its_redirects(world):
    def robots(request):
        if "seen" in request.cookies:
            return web.Response(text="User-agent: *\nDisallow: /")
        return web.Response(status=302, headers={"Location": ROBOTS, "Set-Cookie": "seen=1"})

    world.web.serve(ROBOTS, robots)
    assert "closes this page" in (await fetched(world)).message


@pytest.mark.parametrize(("url", "body", "checks"), [(ROBOTS, "local_rate_limited", 1), (KETTLE, "Slow down", 2)])
async def test_a_429_to_our_first_requests_says_that_waiting_will_not_help(world, url, body, checks):
    world.web.serve(url, body, 429, {"Retry-After": "60"})
    target_id = (await world.call("watch_url", url=KETTLE))["target"]["id"]
    for _ in range(checks - 1):
        assert "asked us to wait" in (await world.target(target_id))["last_error"]
        await world.advance(2 * HOUR)
    target = await world.target(target_id)
    assert target["status"] == "needs_human"
    assert all(words in target["last_error"] for words in ("waiting will not help", "extension", "TANTALUS_PROXY"))
