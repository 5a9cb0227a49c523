"""`tantalus demo` inside the test's process."""

import re
from contextlib import asynccontextmanager

import aiohttp

from tantalus.cli.demo import run_demo
from tantalus.environment import Environment
from tests.support.world import Caller


@asynccontextmanager
async def running_demo(capsys, monkeypatch):
    """Has the `url` and the pairing `code` that the demo prints."""
    monkeypatch.setattr("tantalus.features.app.pictures.PATIENCE_S", 60)
    demo = Caller()
    async with run_demo(Environment(browser=False)), aiohttp.ClientSession() as demo.http:
        demo.url, demo.code = re.search(r"(http\S+)/#/pair\?code=(\S+)", capsys.readouterr().out).groups()
        yield demo
