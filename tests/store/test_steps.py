"""A write in steps is all or nothing, and keeps no other write waiting."""

import asyncio
from contextlib import closing

import pytest

from tantalus.core import watchers as changes
from tantalus.domain.errors import InvalidError
from tantalus.domain.people import Person
from tantalus.store import copies, people, targets, watchers
from tantalus.store.database import Store


def everything(tx):
    return (
        [each.name for each in (*watchers.page(tx), *people.everyone(tx))],
        targets.count(tx),
        targets.count_due(tx, 1),
    )


@pytest.mark.parametrize("ending", ["succeeds", "fails", "is rehearsed"])
async def test_nobody_sees_a_part_of_it_and_a_crash_keeps_none(world, tmp_path, monkeypatch, ending):
    monkeypatch.setattr("tantalus.store.database.STEP_S", 0)
    store, added, may_end = world.daemon.parts.store, asyncio.Event(), []
    loop = asyncio.get_running_loop()

    def job(tx):
        for name in "ABC":
            changes.create(tx, {"name": name}, [f"https://shop.example/{name}"], 0)
            yield
        people.add(tx, Person(name="Ana", created_ts=0))
        loop.call_soon_threadsafe(added.set)
        while not may_end:
            yield
        if ending == "fails":
            raise InvalidError("The last entry is wrong")
        return watchers.count(tx)

    running = asyncio.create_task(store.write_in_steps(job, rehearse=ending == "is rehearsed"))
    await added.wait()
    await store.write(changes.create, {"name": "Meanwhile"}, [], 0)
    assert await store.read(everything) == await store.write(everything) == (["Meanwhile", "Ana"], 0, 0)
    copies.copy(world.environment.store_path, tmp_path / "crashed.db")
    may_end.append(True)
    [result] = await asyncio.gather(running, return_exceptions=True)

    assert isinstance(result, InvalidError) if ending == "fails" else result == 4
    nothing = (["Meanwhile"], 0, 0)
    assert await store.read(everything) == (
        (["A", "B", "C", "Meanwhile", "Ana"], 3, 3) if ending == "succeeds" else nothing
    )
    with closing(Store(tmp_path / "crashed.db")) as restarted:
        assert await restarted.read(everything) == nothing
        assert restarted.glance(lambda tx: tx.exec_driver_sql("SELECT count(*) FROM main.targets").scalar()) == 0
