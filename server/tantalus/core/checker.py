"""Checks a target: fetch, read, decide, record."""

import asyncio
import logging
from collections.abc import Sequence
from weakref import WeakValueDictionary

from tantalus.alerts.recorder import Recorder
from tantalus.core.looking import Look, Looker
from tantalus.core.recording import Check, record_check
from tantalus.domain.clock import Clock
from tantalus.domain.watching import Target
from tantalus.fetch.values import Failure, Priority
from tantalus.store import readings, targets
from tantalus.store.database import Store, Tx
from tantalus.store.readings import KeptReading

logger = logging.getLogger(__name__)

PATIENCE_S = 240  # how long a caller is kept waiting before being told that the work goes on


class Checker:
    def __init__(self, store: Store, looker: Looker, recorder: Recorder, clock: Clock) -> None:
        self._store = store
        self._looker = looker
        self._recorder = recorder
        self._clock = clock
        self._pages: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._requested: set[asyncio.Task[Check]] = set()
        self.current: set[str] = set()

    async def check_now(self, wanted: Sequence[Target]) -> list[Check]:
        """For a person. The checks finish even if the caller leaves."""
        tasks = [asyncio.create_task(self._check_for_person(target)) for target in wanted]
        for task in tasks:
            self._requested.add(task)
            task.add_done_callback(self._requested.discard)
        if tasks:
            await asyncio.wait(tasks, timeout=PATIENCE_S)
        return [
            task.result() if task.done() else Check(target_id=target.id, queued=True)
            for target, task in zip(wanted, tasks, strict=True)
        ]

    async def _check_for_person(self, target: Target) -> Check:
        async with self._pages.setdefault(target.url, asyncio.Lock()):
            return await self._check(target, Priority.PERSON)

    async def check_if_due(self, target: Target) -> None:
        async with self._pages.setdefault(target.url, asyncio.Lock()):
            # Someone else may have checked the page while this waited.
            watch = await self._store.read(targets.find, target.id)
            due = watch.target.next_check_ts if watch and watch.target.url == target.url else None
            if watch and due is not None and due <= self._clock():
                await self._check(watch.target, Priority.CONFIRMATION if watch.target.confirming else Priority.ROUTINE)

    async def stop(self) -> None:
        for task in self._requested:
            task.cancel()
        await asyncio.gather(*self._requested, return_exceptions=True)

    async def _check(self, target: Target, priority: Priority) -> Check:
        """Every running target at the same address is served by the one fetch."""
        started = self._clock()
        sharing = await self._store.read(_sharing_a_fetch, target)
        self.current.add(target.id)
        try:
            looks = await self._looker.look(sharing, priority)
            outcomes = [(each, look) for (each, _), look in zip(sharing, looks, strict=True)]
            return (await self._store.write(self._record, outcomes, started))[0]
        finally:
            self.current.discard(target.id)

    def _record(self, tx: Tx, outcomes: Sequence[tuple[Target, Look | Failure]], started: float) -> list[Check]:
        now = self._clock()
        return [record_check(tx, self._recorder, target, outcome, started, now) for target, outcome in outcomes]


def _sharing_a_fetch(tx: Tx, target: Target) -> list[tuple[Target, KeptReading | None]]:
    others = [
        other
        for other in (watch.target for watch in targets.at_url(tx, target.url))
        if other.id != target.id and other.next_check_ts is not None and other.fetch_tier is target.fetch_tier
    ]
    return [(each, readings.find(tx, each.id)) for each in (target, *others)]
