"""The one runner. It finds what is due, attempts it, and records the run, its health and when it is next due.

Targets are found through `Lanes`, since they queue by shop. All other work is a feature's `Routine`, found through the
schedule. Both are attempted by `attempt`, and report to the one health table.
"""

import asyncio
import logging
import random
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from tantalus.alerts.recorder import Recorder
from tantalus.core import health
from tantalus.core.attempts import Background, attempt
from tantalus.core.lanes import Lanes
from tantalus.domain.clock import MINUTE, Clock
from tantalus.domain.errors import NotFoundError
from tantalus.domain.failures import Failure, FailureKind, first_retry
from tantalus.domain.health import WHOLE, Health, Label, Subject, subject_key
from tantalus.domain.people import DAEMON, viewer
from tantalus.domain.watching import Run, Watcher
from tantalus.fetch.values import Priority
from tantalus.rules.cadence import routine_delay
from tantalus.rules.health import after_run
from tantalus.store import people, runs, schedule, watchers
from tantalus.store.database import Store, Tx
from tantalus.store.schedule import Slot
from tantalus.words import Phrase, literal

logger = logging.getLogger(__name__)

RETRY_S = 15 * MINUTE  # after a run that ended without saying when the next is due, or that could not be recorded


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a run went. It has recorded its own findings and events. A feature may add fields for its own callers."""

    summary: str
    counts: Mapping[str, int] = field(default_factory=dict)
    failures: Mapping[str, Failure] = field(default_factory=dict)  # by the part that could not see, such as a source
    next_in_s: float | None = None  # in place of the watcher's interval
    # Of a shared run, how it went for each watcher. The rest is then seen by all, and must leave presents out.
    by_watcher: "Mapping[str, Outcome]" = field(default_factory=dict)

    @property
    def retry_ts(self) -> float | None:
        """Until when running again would ask none of the parts that failed."""
        return first_retry(self.failures.values())

    @property
    def problem(self) -> Phrase:
        return after_run(Health(), self.failures, 0).problem


Work = Callable[[], Awaitable[Outcome]]


@dataclass(frozen=True, slots=True)
class Routine:
    """A feature's work for one watcher. Its `FeatureConfig` says for which watchers, and how often."""

    kind: str  # the feature's name
    run: Callable[[Watcher, Priority], Awaitable[Outcome]]
    source: Phrase | None = None  # what its health messages say cannot be read; by default, the watcher
    at_once: int = 16
    # Raises InvalidError for what the config's types cannot know, such as a pack that does not exist.
    vet: Callable[[Watcher], object] | None = None


@dataclass(frozen=True, slots=True)
class SharedRoutine:
    """Work of which one run serves all of the feature's slots: all its watchers, or the household itself."""

    kind: str
    run: Callable[[Priority], Awaitable[Outcome]]
    source: Phrase
    title: Callable[[], str] = str  # of health messages, where there is no watcher to name


class Runner:
    def __init__(self, store: Store, lanes: Lanes, recorder: Recorder, clock: Clock) -> None:
        self.lanes = lanes
        self._store = store
        self._recorder = recorder
        self._clock = clock
        self._routines: dict[str, Routine | SharedRoutine] = {}
        self._background = Background()
        self._running: dict[tuple[str, str | None], asyncio.Task[Outcome]] = {}
        self._unrecorded_at: dict[tuple[str, str | None], float] = {}
        self.wake: Callable[[str], None] = lambda _: None  # has a dormant feature add its routine

    def add(self, routine: Routine | SharedRoutine) -> None:
        self._routines[routine.kind] = routine

    def vet(self, watcher: Watcher) -> None:
        self.wake(watcher.mode)
        for keys in watcher.config.of_mode(watcher.mode):
            routine = self._routines.get(keys.feature)
            if isinstance(routine, Routine) and routine.vet:
                routine.vet(watcher)

    def is_running(self, kind: str) -> bool:
        return any(running == kind for running, _ in self._running)

    async def dispatch(self) -> None:
        """Starts all that is due."""
        await self.lanes.dispatch()
        now, busy = self._clock(), set(self._running)  # one that ends during the query would still look due
        for slot, watcher in await self._store.read(self._due, now):
            routine = self._routines[slot.kind]
            key = self._key(routine, watcher)
            is_resting = key in self._unrecorded_at and 0 <= now - self._unrecorded_at[key] < RETRY_S
            at_once = routine.at_once if isinstance(routine, Routine) else 1
            has_room = Counter(kind for kind, _ in self._running)[slot.kind] < at_once
            if key not in busy and not is_resting and has_room:
                self.start(slot.kind, watcher, priority=Priority.ROUTINE)

    async def finish(self) -> None:
        """Waits for the runs that are under way, and checks the targets that they made due."""
        await self._background.finish()
        await self.lanes.flush()

    async def stop(self) -> None:
        await self.lanes.stop()
        await self._background.stop()

    def start(
        self,
        kind: str,
        watcher: Watcher | None = None,
        *,
        priority: Priority = Priority.PERSON,
        work: Work | None = None,
    ) -> asyncio.Task[Outcome]:
        """Runs now, or joins the run that is under way. `work` takes the routine's place, after any such run."""
        self.wake(kind)
        routine = self._routines[kind]
        key = self._key(routine, watcher)
        before = self._running.get(key)
        if before and work is None:
            return before
        if isinstance(routine, SharedRoutine):
            watcher, work = None, work or partial(routine.run, priority)
        elif work is None:
            assert watcher is not None
            work = partial(routine.run, watcher, priority)
        self._running[key] = self._background.start(self._run(routine, watcher, work, before))
        return self._running[key]

    def start_part(self, kind: str, watcher: Watcher, work: Work) -> asyncio.Task[Outcome]:
        """For a part of the work. It is logged, says nothing of the watcher's health and leaves its schedule alone."""

        async def run() -> Outcome:
            started, outcome = self._clock(), await _outcome_of(work, subject_key(kind, watcher.id))
            await self._store.write(runs.add, _logged(kind, watcher, outcome, started, self._clock()))
            return outcome

        return self._background.start(run())

    def _due(self, tx: Tx, now: float) -> list[tuple[Slot, Watcher | None]]:
        slots = schedule.due(tx, now)
        for slot in slots:
            self.wake(slot.kind)
        slots = [slot for slot in slots if slot.kind in self._routines]
        owners = watchers.by_ids(tx, (slot.watcher_id for slot in slots if slot.watcher_id)) if slots else {}
        return [(slot, owners.get(slot.watcher_id or "")) for slot in slots]

    def _key(self, routine: Routine | SharedRoutine, watcher: Watcher | None) -> tuple[str, str | None]:
        return routine.kind, watcher.id if watcher and isinstance(routine, Routine) else None

    async def _run(
        self, routine: Routine | SharedRoutine, watcher: Watcher | None, work: Work, after: asyncio.Task[Outcome] | None
    ) -> Outcome:
        key = self._key(routine, watcher)
        viewer.set(DAEMON)  # a person can start a run, and a shared one still serves everybody's watchers
        try:
            if after:
                await asyncio.wait([after])
            started, served = self._clock(), await self._store.read(_served, routine.kind, watcher)
            outcome = await _outcome_of(work, subject_key(*key))
            await self._store.write(self._record, routine, watcher, served, outcome, started)
        except NotFoundError:
            return Outcome(Phrase("run.watcher_deleted"))
        except Exception:  # it is still due in the store, and must not run again at every tick
            logger.exception("The run of %s could not be recorded", subject_key(*key))
            self._unrecorded_at[key] = self._clock()
            return Outcome(
                Phrase("run.failed"), failures={WHOLE: Failure(FailureKind.ERROR, Phrase("run.not_recorded"))}
            )
        finally:
            if self._running[key] is asyncio.current_task():
                del self._running[key]
        return outcome

    def _record(
        self,
        tx: Tx,
        routine: Routine | SharedRoutine,
        ran_for: Watcher | None,
        served: Mapping[str | None, Watcher | None],
        outcome: Outcome,
        started: float,
    ) -> None:
        now = self._clock()
        presents = [each for each in outcome.by_watcher if people.audience(tx, each).is_present]
        for present in watchers.by_ids(tx, presents).values() if presents else ():
            runs.add(tx, _logged(routine.kind, present, outcome.by_watcher[present.id], started, now))
        if not presents or len(presents) < len(outcome.by_watcher):
            runs.add(tx, _logged(routine.kind, ran_for and watchers.get(tx, ran_for.id), outcome, started, now))
        for watcher_id, as_it_ran in served.items():
            if (slot := schedule.find(tx, routine.kind, watcher_id)) is None:
                continue
            watcher = watchers.get(tx, watcher_id) if watcher_id else None
            was_edited = watcher and as_it_ran and watcher.config != as_it_ran.config
            next_run_ts = now if was_edited else now + _delay(routine.kind, watcher, outcome)
            schedule.save(tx, replace(slot, last_run_ts=now, next_run_ts=next_run_ts))
            if watcher is None or watcher.enabled:
                failures = outcome.by_watcher.get(watcher_id or "", outcome).failures
                health.note(tx, self._recorder, _subject(routine, watcher), failures, now)


async def _outcome_of(work: Work, name: str) -> Outcome:
    outcome = await attempt(work(), name)
    return Outcome(Phrase("run.failed"), failures={WHOLE: outcome}) if isinstance(outcome, Failure) else outcome


def _served(tx: Tx, kind: str, watcher: Watcher | None) -> dict[str | None, Watcher | None]:
    """The watchers that a run is for, as they are when it begins."""
    if watcher:
        return {watcher.id: watcher}
    owners = [slot.watcher_id for slot in schedule.running(tx, kind)]
    return {each: watchers.get(tx, each) if each else None for each in owners}


def _logged(kind: str, watcher: Watcher | None, outcome: Outcome, started: float, now: float) -> Run:
    run = Run(kind=kind, started_ts=started, finished_ts=now, ok=not outcome.failures, summary=outcome.summary)
    return replace(run, watcher_id=watcher.id) if watcher else run


def _delay(kind: str, watcher: Watcher | None, outcome: Outcome) -> float:
    if outcome.next_in_s is not None:
        return outcome.next_in_s
    interval_s = watcher.intervals_s().get(kind) if watcher else None
    return routine_delay(interval_s or RETRY_S, 0, random.random())


def _subject(routine: Routine | SharedRoutine, watcher: Watcher | None) -> Subject:
    title = watcher.name if watcher else routine.title() if isinstance(routine, SharedRoutine) else ""
    watcher_id = watcher.id if watcher else None
    label = Label(title=title, source=routine.source or literal(title))
    return Subject(key=subject_key(routine.kind, watcher_id), kind=routine.kind, label=label, watcher_id=watcher_id)
