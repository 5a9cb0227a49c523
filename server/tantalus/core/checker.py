"""Checks a target: fetch, read, decide, record."""

import asyncio
import logging
from collections.abc import Sequence
from weakref import WeakValueDictionary

from tantalus.alerts.recorder import Recorder
from tantalus.core.looking import Errand, Look, Looker
from tantalus.core.recording import Check, record_check
from tantalus.domain.clock import Clock
from tantalus.domain.watching import Target
from tantalus.fetch.values import Failure, Priority
from tantalus.store import corrections, readings, targets
from tantalus.store.database import Store, Tx
from tantalus.store.targets import Due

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
            return await self._check(await self._store.read(_errand_for, target), Priority.PERSON)

    async def check_if_due(self, due: Due) -> None:
        async with self._pages.setdefault(due.url, asyncio.Lock()):
            # Someone else may have checked the page while this waited.
            if errand := self._store.glance(_errand_if_due, due, self._clock()):
                await self._check(errand, Priority.CONFIRMATION if errand.lead.confirming else Priority.ROUTINE)

    async def stop(self) -> None:
        for task in self._requested:
            task.cancel()
        await asyncio.gather(*self._requested, return_exceptions=True)

    async def _check(self, errand: Errand, priority: Priority) -> Check:
        started = self._clock()
        self.current.add(errand.lead.id)
        try:
            looks = await self._looker.look(errand, priority)
            outcomes = [(each, look) for (each, _), look in zip(errand.sharing, looks, strict=True)]
            return (await self._store.write(self._record, outcomes, started))[0]
        finally:
            self.current.discard(errand.lead.id)

    def _record(self, tx: Tx, outcomes: Sequence[tuple[Target, Look | Failure]], started: float) -> list[Check]:
        now = self._clock()
        return [record_check(tx, self._recorder, target, outcome, started, now) for target, outcome in outcomes]


def _errand_for(tx: Tx, target: Target) -> Errand:
    return _errand(tx, target, targets.sharing(tx, target.url))


def _errand_if_due(tx: Tx, due: Due, now: float) -> Errand | None:
    at_url = targets.sharing(tx, due.url)
    for target in at_url:
        if target.id == due.target_id and target.next_check_ts is not None and target.next_check_ts <= now:
            return _errand(tx, target, at_url)
    return None


def _errand(tx: Tx, lead: Target, at_url: Sequence[Target]) -> Errand:
    """Every running target at the same address is served by the one fetch."""
    others = [
        other
        for other in at_url
        if other.id != lead.id and other.next_check_ts is not None and other.fetch_tier is lead.fetch_tier
    ]
    return Errand([(each, readings.find(tx, each.id)) for each in (lead, *others)], corrections.of_site(tx, lead.site))
