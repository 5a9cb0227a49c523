"""Downtime, and clocks that jump."""

import asyncio

import pytest
from aiohttp import web

from tantalus.core.lanes import WORKING_CHECKS
from tantalus.domain.clock import DAY, HOUR
from tests.support.pages import IN, OUT, product_page
from tests.support.world import KETTLE

YEAR = 365 * DAY


async def test_after_a_days_downtime_each_page_is_read_once_a_few_at_a_time_and_only_news_is_sent(world, monkeypatch):
    monkeypatch.setattr("tantalus.core.lanes.SLOW_AFTER_S", 60)  # on a busy machine, any shop can seem slow
    urls = [f"https://shop{number % 20}.example/p/{number}" for number in range(60)]
    prices, under_way, crowds = dict.fromkeys(urls, "100"), [], []

    async def page(request):
        under_way.append(request.host)
        crowds.append(list(under_way))
        await asyncio.sleep(0.01)
        under_way.remove(request.host)
        return web.Response(
            text=product_page(prices[f"https://{request.host}{request.path}"]), content_type="text/html"
        )

    for url in urls:
        world.web.serve(url, page)
    watchers = [{"name": url, "mode": "availability", "targets": [url]} for url in urls]
    await world.call("config_import", data={"watchers": watchers})
    await world.advance()

    await world.stop()
    world.now += DAY
    prices[urls[7]], crowds[:] = "80", []
    await world.restart()
    await world.advance()
    await world.advance(60)
    assert len(crowds) == len(urls)
    assert all(len(crowd) == len(set(crowd)) <= WORKING_CHECKS for crowd in crowds)
    assert [message["message"].splitlines()[-1] for message in world.inbox.messages] == [urls[7]]


@pytest.mark.parametrize("while_stopped", [False, True])
async def test_a_clock_that_ran_a_year_ahead_and_came_back_silences_nothing(world, while_stopped):
    target_id = await world.watch(product_page("100", OUT))
    await world.show(product_page("100", IN), after=YEAR)
    await world.show(product_page("100", OUT))
    assert await world.raised() == ["RESTOCK"]

    world.now -= YEAR
    if while_stopped:
        await world.restart()
    world.web.serve(KETTLE, product_page("100", IN))
    for _ in range(3):
        await world.advance(60)
    assert (await world.raised(), len(world.inbox.messages)) == (["RESTOCK", "RESTOCK"], 2)
    assert len((await world.call("target_get", target_id=target_id))["observations"]) == 4


async def test_a_pending_confirmation_a_retry_and_a_cooldown_survive_a_clock_that_goes_back(world):
    await world.watch(product_page("100", OUT))
    refusing = await world.watch(url="https://busy.example/p/a")
    world.web.serve("https://busy.example/p/a", "", 429, headers={"Retry-After": "3600"})
    world.web.serve(KETTLE, product_page("100", IN))
    await world.advance(HOUR)
    assert await world.raised("pending") == ["RESTOCK"]

    world.now -= 30 * DAY
    world.web.serve("https://busy.example/p/a", product_page())
    await world.advance()
    await world.advance(60)
    assert (len(world.inbox.messages), (await world.target(refusing))["status"]) == (1, "error")
    await world.advance(3 * HOUR)
    assert (await world.target(refusing))["status"] == "active"
