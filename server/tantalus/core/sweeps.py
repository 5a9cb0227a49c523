"""Schedules the watchers that sweep a source, rather than follow targets, and says when one cannot see."""

import asyncio
import logging
import random
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field, replace

from tantalus.alerts.recorder import Recorder
from tantalus.core.checker import PATIENCE_S
from tantalus.core.health import DEGRADED_AFTER_CHECKS, DEGRADED_AFTER_S, RECOVERY_GATHER_S
from tantalus.domain.clock import MINUTE, Clock
from tantalus.domain.errors import NotFoundError, TantalusError
from tantalus.domain.events import Event, EventData, EventStatus, EventType, Severity
from tantalus.domain.watching import Mode, Run, Watcher
from tantalus.fetch.values import Priority
from tantalus.rules.cadence import routine_delay
from tantalus.rules.decide import dedupe_key
from tantalus.store import runs, sweeps, watchers
from tantalus.store.database import Store, Tx
from tantalus.store.sweeps import SweepState

logger = logging.getLogger(__name__)

MIN_INTERVAL_S = 10 * MINUTE
MAX_AT_ONCE = 16


@dataclass(frozen=True, slots=True)
class Swept:
    """How a sweep went. It has recorded its own findings and events."""

    summary: str
    counts: Mapping[str, int] = field(default_factory=dict)
    problem: str = ""  # what it could not see, in whole or in part
    is_lasting: bool = False  # waiting will not mend it, as with a changed layout, so the owner is told at once


Sweep = Callable[[Watcher, Priority], Awaitable[Swept]]
# Raises InvalidError for what the config's types cannot know, such as a pack that does not exist.
Vet = Callable[[Watcher], object]


class Sweeps:
    def __init__(self, store: Store, recorder: Recorder, clock: Clock) -> None:
        self._store = store
        self._recorder = recorder
        self._clock = clock
        self._by_mode: dict[Mode, Sweep] = {}
        self._vets: dict[Mode, Vet] = {}
        self._unrecorded_at: dict[str, float] = {}
        self._running: dict[str, asyncio.Task[Swept]] = {}

    def add(self, mode: Mode, sweep: Sweep, vet: Vet) -> None:
        self._by_mode[mode], self._vets[mode] = sweep, vet

    def vet(self, watcher: Watcher) -> None:
        if watcher.sweeps:
            self._vets[watcher.mode](watcher)

    async def dispatch(self) -> None:
        now, busy = self._clock(), set(self._running)  # one that ends during the query would still look due
        for watcher in await self._store.read(sweeps.due, list(self._by_mode), now):
            is_resting = 0 <= now - self._unrecorded_at.get(watcher.id, 0) < MIN_INTERVAL_S
            if watcher.id not in busy and not is_resting and len(self._running) < MAX_AT_ONCE:
                self._start(watcher, Priority.ROUTINE)

    async def finish(self) -> None:
        """Waits for the sweeps that are under way."""
        await asyncio.gather(*self._running.values())

    async def run_now(self, watcher: Watcher) -> Swept | None:
        """For a person. None when it is taking long, and goes on in the background."""
        task = self._start(watcher, Priority.PERSON)
        await asyncio.wait([task], timeout=PATIENCE_S)
        return task.result() if task.done() else None

    async def stop(self) -> None:
        running = list(self._running.values())
        for task in running:
            task.cancel()
        await asyncio.gather(*running, return_exceptions=True)

    def _start(self, watcher: Watcher, priority: Priority) -> asyncio.Task[Swept]:
        if watcher.id not in self._running:
            self._running[watcher.id] = asyncio.create_task(self._run(watcher, priority))
        return self._running[watcher.id]

    async def _run(self, watcher: Watcher, priority: Priority) -> Swept:
        started = self._clock()
        try:
            swept = await self._attempt(watcher, priority)
            await self._store.write(self._record, watcher, swept, started)
        except NotFoundError:
            return Swept("The watcher was deleted during the sweep")
        except Exception:  # it is still due in the store, and must not be swept again at every tick
            logger.exception("The sweep of %s could not be recorded", watcher.id)
            self._unrecorded_at[watcher.id] = self._clock()
            return Swept("The sweep could not be recorded", problem="the store could not be written")
        finally:
            del self._running[watcher.id]
        return swept

    async def _attempt(self, watcher: Watcher, priority: Priority) -> Swept:
        try:
            return await self._by_mode[watcher.mode](watcher, priority)
        except TantalusError as error:
            return Swept("The sweep failed", problem=error.message)
        except Exception:  # it must show as a watcher that cannot see, and be tried again at its next turn
            logger.exception("The sweep of %s failed", watcher.id)
            return Swept("The sweep failed", problem="the sweep failed; the daemon's log has the cause")

    def _record(self, tx: Tx, swept_as: Watcher, swept: Swept, started: float) -> None:
        watcher, before, now = watchers.get(tx, swept_as.id), sweeps.get(tx, swept_as.id), self._clock()
        delay = routine_delay(max(watcher.interval_min * MINUTE, MIN_INTERVAL_S), 0, random.random())
        state = _after(before, swept, now)
        sweeps.save(tx, replace(state, next_run_ts=now + delay if watcher.config == swept_as.config else now))
        run = Run(kind=watcher.mode, started_ts=started, finished_ts=now, ok=not swept.problem, summary=swept.summary)
        runs.add(tx, replace(run, watcher_id=watcher.id))
        if state.degraded != before.degraded:
            self._report(tx, watcher, state, now)

    def _report(self, tx: Tx, watcher: Watcher, state: SweepState, now: float) -> None:
        kind = EventType.HEALTH_DEGRADED if state.degraded else EventType.HEALTH_RECOVERED
        event = Event(
            watcher_id=watcher.id,
            type=kind,
            severity=Severity.MEDIUM,
            status=EventStatus.CONFIRMED,
            dedupe_key=dedupe_key(watcher.id, kind, None, None),
            title=watcher.name,
            data=EventData(shop=watcher.name, reason=state.last_error),
            detected_at=now,
        )
        # Others that are failing too may share the cause, and get a while to share the message.
        others = sweeps.count_failing(tx) - state.degraded
        group_key = "degraded" if state.degraded else "recovered"
        not_before = now + RECOVERY_GATHER_S if others > 0 else now
        self._recorder.record(tx, [event], watcher.config, group_key=group_key, not_before=not_before, now=now)


def _after(before: SweepState, swept: Swept, now: float) -> SweepState:
    if not swept.problem:
        return SweepState(before.watcher_id, last_run_ts=now)
    since, failures = before.failing_since or now, before.fail_count + 1
    overdue = failures >= DEGRADED_AFTER_CHECKS and now - since >= DEGRADED_AFTER_S
    degraded = before.degraded or swept.is_lasting or overdue
    return SweepState(before.watcher_id, None, now, swept.problem, failures, since, degraded)
