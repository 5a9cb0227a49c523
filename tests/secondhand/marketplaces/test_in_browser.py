"""The sources that need Chromium: cards that scripts draw, and Facebook through the user's own login."""

import json
import shutil
import subprocess

import pytest

from tantalus.features.secondhand.demo.markets import Ad, html, page
from tantalus.features.secondhand.market_views import reason_of, status_of
from tantalus.features.secondhand.sources.values import Query
from tantalus.features.secondhand.wiring import marketplaces_of
from tantalus.fetch.browser import fetcher
from tantalus.fetch.browser.pool import SHOPS
from tests.support.markets import Facebook, Loombard
from tests.support.world import World

pytestmark = pytest.mark.slow

ADS = [Ad(1, "TV", 1250, city="San Sebastián de los Reyes"), Ad(2, "Libros", 0, reserved=True)]


@pytest.fixture
async def browsing(tmp_path, web, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(fetcher, "READY_WITHIN_S", 0)
    async with World(tmp_path / "data", web, browser=True) as running:
        yield running


async def test_cards_drawn_late_are_waited_for_and_a_refusal_is_not_tried_again(browsing, web, monkeypatch):
    monkeypatch.setattr(fetcher, "READY_WITHIN_S", 60)
    market = Loombard(web, ADS[:1])
    drawn = json.dumps(market.results(market.ads, 1, 1).text)
    late = f"<script>setTimeout(() => document.body.innerHTML = {drawn}, 1200)</script>"
    web.serve("https://www.loombard.pl/categories?searchQuery=tv&sort=c", lambda _: html(page(late)))
    found = await browsing.call("search_marketplace", site="loombard", query="tv")
    assert [(each["title"], each["price"]) for each in found["listings"]] == [("TV", 1250)]
    market.fault = "403"
    assert (await browsing.call("search_marketplace", site="loombard", query="radio"))["reason"] == "http_403"
    assert len(market.searches) == 1


async def test_facebook_is_off_until_it_is_turned_on_and_then_wants_a_browser(world):
    login = await world.call("secondhand_facebook_login")
    assert (login["opened"], login["ready"], "terms forbid" in login["message"]) == (False, False, True)
    await world.call("settings_set", values={"market.facebook.enabled": "1"})
    found = await world.call("search_marketplace", site="facebook", query="tv")
    assert (found["status"], found["reason"]) == ("login-required", "no browser profile configured")
    assert "TANTALUS_BROWSER=0" in (await world.call("secondhand_facebook_login"))["message"]
    assert world.web.visits == []


@pytest.mark.skipif(not shutil.which("Xvfb"), reason="needs Xvfb")
async def test_facebook_is_read_through_a_login_that_is_kept_apart(browsing, web, monkeypatch):
    market = Facebook(web, [*ADS, Ad(3, "Vendido", sold=True)])
    await browsing.call("settings_set", values={"market.facebook.enabled": "1"})
    markets = marketplaces_of(browsing.daemon.parts)
    assert (status_of(await markets.search("facebook", Query("tv"))), market.searches) == ("login-required", [])

    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        try:
            monkeypatch.setenv("DISPLAY", f":{screen.stdout.readline().decode().strip()}")
            login = await browsing.call("secondhand_facebook_login")
            await browsing.advance(5)  # closes the window's Chromium
        finally:
            screen.terminate()
    assert (login["opened"], login["ready"]) == (True, True)
    assert await browsing.daemon.parts.browser.cookie_names(SHOPS) == set()

    found = await markets.search("facebook", Query("tv"))
    wanted = [("TV", 1250, "EUR", ADS[0].city), ("Libros", None, None, "Getafe")]
    assert [(each.title, each.price, each.currency, each.location) for each in found.listings] == wanted
    assert (found.listings[1].flags, found.cut_short, found.next_page) == (("reserved", "free"), True, None)
    own = await browsing.call("fetch_listing", url=f"{market.url_of(ADS[0])}?ref=x")
    assert (own["listing"]["title"], own["listing"]["url"]) == ("TV", market.url_of(ADS[0]))

    market.embeds, market.ads = False, ADS
    drawn = await markets.search("facebook", Query("drawn"))
    assert [(each.title, each.price, each.currency, each.location) for each in drawn.listings] == wanted
    market.ads = []
    assert not (await markets.search("facebook", Query("nothing"))).unrecognised
    market.fault = "layout"
    assert (await markets.search("facebook", Query("new"))).unrecognised
    market.fault = "checkpoint"
    assert reason_of(await markets.search("facebook", Query("wall"))) == "login_wall"
    market.fault = "challenge"
    assert reason_of(await markets.search("facebook", Query("challenge"))) == "challenge_page"
