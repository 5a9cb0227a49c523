"""A month of watching leaves the daemon as large as it began."""

import asyncio
import gc
import random
import threading

import psutil
import pytest
from aiohttp import web as http

from tantalus.domain.clock import DAY, MINUTE
from tests.ladder.shops import HTML, serve_by_script
from tests.support.pages import IN, OUT, product_page
from tests.support.world import KETTLE, World

TARGETS, DAYS, WARMING_DAYS = 1000, 30, 7


def children_but_the_worker(process):
    """It stops after a minute of real time without work."""
    return [each for each in process.children(recursive=True) if "tantalus.worker" not in each.cmdline()]


@pytest.mark.slow
@pytest.mark.timeout(1800)
async def test_a_month_at_a_thousand_targets(tmp_path, web):
    chance, process = random.Random(0), psutil.Process()
    others = children_but_the_worker(process)
    urls = [f"https://shop{number % 50}.example/p/{number}" for number in range(TARGETS)]
    states, restocks, alerts, sizes = dict.fromkeys(urls, OUT), 0, 0, []

    def page(request):
        body = product_page(state=states[f"https://{request.host}{request.path}"]) + f"<i id={chance.random()}>"
        return http.Response(body=body, headers=HTML)

    for url in urls:
        web.serve(url, page)
    serve_by_script(web, KETTLE, product_page())
    async with World(tmp_path / "data", web, browser=True) as world:
        daily = {"mode": "availability", "interval_min": 20 * 60}
        watchers = [daily | {"name": url, "targets": [url]} for url in (*urls, KETTLE)]
        await world.call("config_import", data={"watchers": watchers})
        await world.advance()
        for _ in range(DAYS):
            for url in chance.sample(urls, 20):
                states[url] = OUT if states[url] == IN else IN
                restocks += states[url] == IN
            await world.advance(DAY - 5 * MINUTE)
            assert world.daemon.parts.browser.state == "running"
            await world.advance(2 * MINUTE)
            await world.advance(3 * MINUTE)
            alerts += sum("Back in stock" in str(message) for message in world.inbox.messages)
            world.inbox.messages.clear()
            web.visits.clear()
            gc.collect()
            assert children_but_the_worker(process) == others
            handles = process.num_fds() + threading.active_count() + len(asyncio.all_tasks())
            sizes.append((process.memory_info().rss, len(gc.get_objects()), handles))
    assert alerts == restocks
    early, late = (map(max, zip(*days, strict=True)) for days in (sizes[WARMING_DAYS : DAYS // 2], sizes[-7:]))
    memory, objects, handles = (after / before for before, after in zip(early, late, strict=True))
    assert (memory < 1.03, objects < 1.01, handles < 1.2) == (True, True, True), sizes
