"""Runs the demo: a daemon, the make-believe internet, and a stand-in phone that prints what it receives."""

import asyncio
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path

from aiohttp import web
from rich.panel import Panel
from rich.text import Text

from tantalus import features
from tantalus.daemon import open_daemon
from tantalus.demo.scenes import SCENES
from tantalus.demo.stage import Stage
from tantalus.environment import Environment
from tantalus.features.app.commands import invite_first_device
from tantalus.terminal import output


@asynccontextmanager
async def run_demo(owners: Environment) -> AsyncIterator[Stage]:
    async with AsyncExitStack() as stack:
        folder, stage = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="tantalus-demo-"))), Stage()
        outside = await stack.enter_async_context(stage.web)
        outside.serve(f"{outside.url}/phone", partial(_show_alert, stage))
        # Only where to listen and the browser are the owner's: their store, channels and secrets are left alone.
        environment = Environment(
            data_dir=folder,
            host=owners.host,
            allowed_hosts=owners.allowed_hosts,
            port=owners.port if "port" in owners.given else 0,
            grpc_port=0,
            offline=True,
            browser=owners.browser,
            connect_to={"*": outside.url},
            host_gap_s=0,
            notify_urls=f"json://127.0.0.1:{outside.port}/phone",
        )
        stage.daemon = daemon = await stack.enter_async_context(open_daemon(environment, {}, stage.clock))
        await stack.enter_async_context(daemon.listening())
        await daemon.parts.settings.take_from_device("en", "")
        with output.working("Playing two months of history"):
            await stage.play_the_past([*(each.set_up for each in features.modules_named("demo.scene")), *SCENES])
        daemon.scheduler.start()
        stack.callback(asyncio.create_task(stage.play_the_present()).cancel)
        output.say("Tantalus is watching make-believe shops on this machine.", "bold")
        output.say("The kettle is sold out, and comes back in a few seconds. Ctrl+C stops the demo.")
        await invite_first_device(daemon.call_as_owner)
        for hint in (*stage.hints, f"In another terminal, try: TANTALUS_DATA_DIR={folder} tantalus list (or pair)"):
            output.say(hint)
        yield stage


async def _show_alert(stage: Stage, request: web.Request) -> web.Response:
    if stage.is_live:
        alert = await request.json()
        text = Text.assemble((alert["title"], "bold"), "\n", alert["message"])
        output.console().print(Panel(text, title=time.strftime("Alert at %H:%M:%S"), title_align="left", expand=False))
    return web.Response()
