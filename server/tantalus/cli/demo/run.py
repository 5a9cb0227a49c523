"""Runs the demo: a daemon, the make-believe shop, and a stand-in phone that prints what it receives."""

import asyncio
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from aiohttp import web
from rich.panel import Panel
from rich.text import Text

from tantalus.cli import output
from tantalus.cli.demo import shop
from tantalus.core import watchers
from tantalus.core.parts import Parts
from tantalus.daemon import open_daemon
from tantalus.environment import Environment
from tantalus.store import targets

CHECK_EVERY_S = 3
POLICIES = {"revalidate_seconds": 3, "cooldown_minutes": 0}


@asynccontextmanager
async def run_demo(owners: Environment) -> AsyncIterator[None]:
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="tantalus-demo-")))
        outside = await _start_outside_world(stack)
        # Only where to listen is the owner's: their store, channels and secrets are left alone.
        environment = Environment.model_construct(
            data_dir=folder,
            host=owners.host,
            allowed_hosts=owners.allowed_hosts,
            port=owners.port if "port" in owners.model_fields_set else 0,
            grpc_port=0,
            offline=True,
            browser=False,
            connect_to={"*": f"http://{outside}"},
            host_gap_s=0,
            notify_urls=f"json://{outside}/phone",
        )
        daemon = await stack.enter_async_context(open_daemon(environment, {}))
        await stack.enter_async_context(daemon.listening())
        await _watch_the_shop(daemon.parts)
        daemon.scheduler.start()
        stack.callback(asyncio.create_task(_check_briskly(daemon.parts)).cancel)
        output.say("Tantalus is watching three make-believe shops on this machine.", "bold")
        output.say("The kettle is sold out, and comes back in a few seconds. Ctrl+C stops the demo.")
        output.say(f"In another terminal, try: TANTALUS_DATA_DIR={folder} tantalus list")
        yield


async def _start_outside_world(stack: AsyncExitStack) -> str:
    first_visit: list[float] = []

    def elapsed_s() -> float:
        """Counted from the first visit, so that a slow start cannot miss the opening scene."""
        first_visit[:] = first_visit or [time.monotonic()]
        return time.monotonic() - first_visit[0]

    app = web.Application()
    app.add_routes([*shop.routes(elapsed_s), web.post("/phone", _show_alert)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    return f"127.0.0.1:{runner.addresses[0][1]}"


async def _show_alert(request: web.Request) -> web.Response:
    alert = await request.json()
    text = Text.assemble((alert["title"], "bold"), "\n", alert["message"])
    output.console().print(Panel(text, title=time.strftime("Alert at %H:%M:%S"), title_align="left", expand=False))
    return web.Response()


async def _watch_the_shop(parts: Parts) -> None:
    await parts.settings.save({"notify.language": "en"}, {})
    for product in shop.PRODUCTS:
        settings = {"name": product.name, "config": {"policies": POLICIES | {"price_threshold": product.limit}}}
        await parts.store.write(watchers.create, settings, [product.url], parts.clock())


async def _check_briskly(parts: Parts) -> None:
    """Real watchers wait five minutes or more between checks."""
    while True:
        await asyncio.sleep(CHECK_EVERY_S)
        watches = await parts.store.read(targets.page, limit=50)
        await parts.checker.check_now([watch.target for watch in watches if watch.target.next_check_ts])
