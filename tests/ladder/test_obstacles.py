"""What stands before a page, for a daemon without a browser."""

import pytest

from tantalus.fetch.values import Request
from tests.ladder.shops import CHALLENGE, SHELL
from tests.support.pages import product_page
from tests.support.world import KETTLE

MAINTENANCE = "<title>Down for maintenance</title><h1>We are down for maintenance</h1><p>We will be back soon.</p>"
QUEUE = "<title>Queue-it</title><h1>You are now in line</h1><p>Waiting room</p><!-- static.queue-it.net -->"


@pytest.mark.parametrize("status", [200, 202, 401, 403, 405, 503])
async def test_a_challenge_needs_a_human_shows_the_old_reading_and_is_retried_after_three_hours(world, status):
    target_id = await world.watch()
    await world.show(CHALLENGE, status=status)
    target = await world.target(target_id)
    assert (target["status"], target["last_price"], target["stale"]) == ("needs_human", 40, True)
    assert target["next_check_ts"] - target["last_check_ts"] == 3 * 3600
    await world.show(product_page(), after=3 * 3600)
    assert (await world.target(target_id))["status"] == "active"


@pytest.mark.parametrize("status", [200, 403, 503])
@pytest.mark.parametrize(("page", "word"), [(MAINTENANCE, "maintenance"), (QUEUE, "queue")])
async def test_maintenance_and_queues_need_no_human(world, page, word, status):
    target_id = await world.watch()
    await world.show(page, status=status)
    target = await world.target(target_id)
    assert (target["status"], await world.raised("logged")) == ("error", [])
    assert word in target["last_error"]


async def test_a_shell_says_that_the_browser_is_off(world):
    assert "TANTALUS_BROWSER=0" in (await world.target(await world.watch(SHELL)))["last_error"]


async def test_the_http_tier_never_steps_up(browsing):
    target = await browsing.target(await browsing.watch(SHELL, fetch_tier="http"))
    assert "fetch tier is http" in target["last_error"]
    assert "fetch tier is http" in (await browsing.call("inspect_url", url=KETTLE, tier="http"))["fetch"]["error"]
    assert (await browsing.call("tantalus_status"))["browser"] == {"state": "idle", "problem": ""}


async def test_a_shell_says_what_to_install(browsing, monkeypatch, tmp_path):
    for name in ("PATH", "PLAYWRIGHT_BROWSERS_PATH"):
        monkeypatch.setenv(name, str(tmp_path))
    assert "install Chromium" in (await browsing.target(await browsing.watch(SHELL)))["last_error"]
    status = (await browsing.call("tantalus_status"))["browser"]
    assert (status["state"], "install Chromium" in status["problem"]) == ("missing", True)


async def test_a_refusal_of_another_kind_of_source_cools_the_host_down_at_once(browsing):
    browsing.web.serve(KETTLE, "", 403)
    parts = browsing.daemon.parts
    assert (await parts.fetcher.fetch(Request(KETTLE))).blocked
    assert (parts.pacer.cooldown("shop.example").blocked, parts.browser.state) == (True, "idle")


async def test_a_request_to_wait_is_not_lifted_by_resolving(browsing):
    target_id = await browsing.watch()
    browsing.web.serve(KETTLE, "", 429)
    await browsing.call("target_check", target_id=target_id)
    assert "asked us to wait" in (await browsing.refusal("target_resolve", target_id=target_id)).text


async def test_resolving_without_a_display_points_to_the_app(browsing):
    refusal = await browsing.refusal("target_resolve", url=KETTLE)
    assert (refusal.code, "app" in refusal.body["hint"]) == ("not_configured", True)
