"""A feature that is not in use costs no import, and nobody can tell that it sleeps."""

import asyncio
import json
import sys

import pytest

from tantalus.contract.descriptors import rpcs
from tantalus.daemon.features import DORMANT
from tantalus.store.schema import metadata
from tests.support.pages import product_page
from tests.support.world import KETTLE

# A daemon watches a page, and is asked what the app's usual screens ask. Then it prints its modules.
ONLY_PAGES = """
import asyncio, json, sys
from pathlib import Path
from tantalus.contract.codec import from_json
from tantalus.daemon import open_daemon
from tantalus.environment import Environment
from tantalus.v1 import app_pb2, system_pb2, watchers_pb2

async def main(folder, shop, url):
    environment = Environment(data_dir=Path(folder), port=0, grpc_port=0, offline=True, browser=False)
    environment.connect_to, environment.host_gap_s = {"*": shop}, 0
    async with open_daemon(environment, {}) as daemon, daemon.listening():
        watcher = {"name": "Kettle", "mode": "availability", "targets": [url]}
        await daemon.call_as_owner(from_json(watchers_pb2.CreateWatcherRequest, watcher))
        await daemon.run_due()
        await daemon.call_as_owner(watchers_pb2.GetWatcherRequest(watcher_id="w1"))
        for kind in (app_pb2.GetUnreadRequest, system_pb2.GetStatusRequest, system_pb2.GetOverviewRequest):
            await daemon.call_as_owner(kind())
        assert "40" in str(await daemon.call_as_owner(app_pb2.BrowseWatchersRequest()))
    print(json.dumps(list(sys.modules)))

asyncio.run(main(*sys.argv[1:]))
"""
HEAVY = """alembic apprise cryptography cssselect feedparser icalendar imapclient lxml mcp paho PIL playwright
    prometheus_client protego protovalidate publicsuffixlist pywebpush requests segno w3lib yaml""".split()


async def modules_after(*arguments):
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", *arguments, stdout=asyncio.subprocess.PIPE)
    printed, _ = await process.communicate()
    assert process.returncode == 0
    return set(json.loads(printed))


@pytest.mark.slow
async def test_a_daemon_that_watches_only_pages_imports_no_other_feature_and_no_parser(tmp_path, web):
    web.serve(KETTLE, product_page())
    loaded = await modules_after(ONLY_PAGES, str(tmp_path / "data"), web.url, KETTLE)
    assert not loaded & {*HEAVY, *(f"tantalus.features.{each.name}.wiring" for each in DORMANT)}


@pytest.mark.slow
async def test_commands_import_nothing_of_the_daemon():
    listing = "import json, sys; from tantalus.cli.main import _OWN\n"
    listing += "for name in _OWN: __import__(f'tantalus.cli.{name}')\nprint(json.dumps(list(sys.modules)))"
    assert not await modules_after(listing) & {*HEAVY, "aiohttp", "pydantic", "sqlalchemy"}


@pytest.mark.slow
async def test_the_worker_reads_a_page_without_the_daemons_libraries():
    listing = "import json, sys, tantalus.read.page, tantalus.read.recipe; print(json.dumps(list(sys.modules)))"
    assert not await modules_after(listing) & {"aiohttp", "grpc", "pydantic", "sqlalchemy"}


async def test_the_shared_replies_are_the_same_once_every_feature_is_awake(world):
    await world.watch()

    async def replies():
        shared = [await world.rpc(f"SystemService/{name}") for name in ("GetStatus", "GetOverview")]
        return [*shared, await world.rpc("WatcherService/GetWatcher", watcher_id="w1")]

    before, features, tables = await replies(), len(world.daemon.features), set(metadata.tables)
    for rpc in rpcs():
        assert await world.daemon.dispatcher._handler_of(rpc)
    assert (len(world.daemon.features), set(metadata.tables)) == (features + len(DORMANT), tables)
    assert await replies() == before
