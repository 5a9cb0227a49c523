"""A store that is full, locked or damaged says so, and nothing is lost once it is mended."""

import sqlite3
from contextlib import closing, contextmanager

import psutil
import pytest

from tests.support.pages import product_page
from tests.support.process import Served
from tests.support.world import KETTLE, World, eventually


async def warnings(daemon):
    return " ".join((await daemon.call("tantalus_status"))["warnings"])


async def prices(daemon, target_id):
    return [point["price"] for point in (await daemon.call("target_get", target_id=target_id))["price_history"]]


@contextmanager
def no_room(daemon):
    """The kernel refuses the daemon any write beyond a file's first byte, as a full disk would."""
    process = psutil.Process(daemon.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (1, usual[1]))
    yield
    process.rlimit(psutil.RLIMIT_FSIZE, usual)


@pytest.mark.skipif(not psutil.LINUX, reason="needs prlimit")
async def test_a_full_disk_is_named_and_the_drop_alerts_once_there_is_room(tmp_path, web):
    web.serve(KETTLE, product_page("100"))
    async with Served(tmp_path, web) as daemon:
        target_id = (await daemon.call("watch_url", url=KETTLE))["target"]["id"]
        web.serve(KETTLE, product_page("80"))
        with no_room(daemon):
            assert "the disk has room" in (await daemon.refusal("target_check", target_id=target_id)).body["hint"]
            assert "The store cannot be used" in await warnings(daemon)
            assert "could not be copied" in (await daemon.refusal("backup_create")).text
            assert await prices(daemon, target_id) == [100]
        await daemon.call("target_check", target_id=target_id)
        await eventually(lambda: daemon.inbox.messages)
        assert (await prices(daemon, target_id), await warnings(daemon)) == ([100, 80], "")
        assert list((tmp_path / "data/backups").iterdir()) == []


async def test_a_store_that_another_program_locks_loses_no_drop(tmp_path, web, monkeypatch):
    monkeypatch.setattr("tantalus.store.database.BUSY_TIMEOUT_S", 0.05)
    async with World(tmp_path / "data", web) as world:
        target_id = await world.watch(product_page("100"))
        web.serve(KETTLE, product_page("80"))
        with closing(sqlite3.connect(world.environment.store_path)) as other:
            other.execute("BEGIN IMMEDIATE")
            assert (await world.refusal("target_check", target_id=target_id)).code == "unavailable"
            assert "database is locked" in await warnings(world)
        await world.advance(2400)
        assert (len(world.inbox.messages), await prices(world, target_id), await warnings(world)) == (1, [100, 80], "")


async def test_damage_that_shows_only_while_running_is_named_and_spoils_no_backup(world):
    target_id = await world.watch()
    await world.advance()
    await world.advance(86_400)
    await world.stop()
    with closing(sqlite3.connect(world.environment.store_path)) as store:
        [(page,)] = store.execute("SELECT rootpage FROM sqlite_master WHERE name = 'observations'")
    with world.environment.store_path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    await world.restart()
    assert "tantalus restore" in (await world.refusal("target_get", target_id=target_id)).body["hint"]
    assert "malformed" in await warnings(world)
    await world.refusal("backup_create")
    assert [path.name for path in world.environment.backups_path.iterdir()] == ["nightly-2027-03-02.db"]
