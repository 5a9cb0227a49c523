"""One cycle of the radar, for all its watchers: read, work out, check at the shops, record."""

import asyncio
import logging
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from tantalus.alerts.recorder import Recorder
from tantalus.core.checker import PATIENCE_S
from tantalus.core.looking import Looker
from tantalus.domain.clock import Clock
from tantalus.domain.radar import SourcePage
from tantalus.domain.watching import Run, Target
from tantalus.features.radar import following, health, own_pages, reading, release_alerts, visits
from tantalus.features.radar.aggregators import Visit
from tantalus.features.radar.own_pages import Looks
from tantalus.features.radar.reading import PageReader
from tantalus.features.radar.restocks import Restocks
from tantalus.features.radar.survey import Remembered, Survey, digest, survey
from tantalus.fetch.values import Priority
from tantalus.store import radar, radar_offers, releases, runs
from tantalus.store.database import Store, Tx

logger = logging.getLogger(__name__)

Result = TypeVar("Result")
FAILED = "The radar's cycle failed; the daemon's log has the cause"


@dataclass(frozen=True, slots=True)
class Outcome:
    watchers: int = 0
    fetched: int = 0
    errors: Sequence[str] = ()


class Radar:
    def __init__(self, store: Store, reader: PageReader, looker: Looker, recorder: Recorder, clock: Clock) -> None:
        self._store = store
        self._cycle = partial(_Cycle, store, reader, looker, recorder, clock)
        self._clock = clock
        self._running: asyncio.Task[Outcome] | None = None
        self._failed_ts = -math.inf
        self.problem = ""  # of the last cycle as a whole

    @property
    def is_running(self) -> bool:
        return self._running is not None and not self._running.done()

    async def run_due(self) -> None:
        is_resting = 0 <= self._clock() - self._failed_ts < visits.CYCLE_S
        if not is_resting and await self._store.read(_is_due, self._clock()):
            await asyncio.shield(self._start(Priority.ROUTINE))

    async def run_now(self) -> Outcome | None:
        """For a person. None when it is taking long, and goes on in the background."""
        task = self._start(Priority.PERSON)
        await asyncio.wait([task], timeout=PATIENCE_S)
        return task.result() if task.done() else None

    async def stop(self) -> None:
        if self._running:
            self._running.cancel()
            await asyncio.gather(self._running, return_exceptions=True)

    def _start(self, priority: Priority) -> asyncio.Task[Outcome]:
        if self._running is None or self._running.done():
            self._running = asyncio.create_task(self._run(priority))
        return self._running

    async def _run(self, priority: Priority) -> Outcome:
        try:
            outcome = await self._cycle(priority, self._clock()).run()
        except Exception:  # it is still due in the store, and must not ask the aggregators again at every tick
            logger.exception("The radar's cycle failed")
            self._failed_ts, self.problem = self._clock(), FAILED
            return Outcome(errors=[FAILED])
        self.problem = ""
        return outcome


def _is_due(tx: Tx, now: float) -> bool:
    states = ((watcher, radar.state_of(tx, watcher.id)) for watcher in radar.running_watchers(tx))
    return any(now >= (state.next_run_ts or 0) or state.settings != digest(each.config) for each, state in states)


def _remembered(tx: Tx) -> list[Remembered]:
    return [
        Remembered(
            each, radar.state_of(tx, each.id), radar_offers.of_watcher(tx, each.id), releases.of_watcher(tx, each.id)
        )
        for each in radar.running_watchers(tx)
    ]


@dataclass(frozen=True, slots=True)
class _Cycle:
    """News that is owed is saved before any shop is asked about it, so a crash at any step only delays it."""

    store: Store
    reader: PageReader
    looker: Looker
    recorder: Recorder
    clock: Clock
    priority: Priority
    started: float

    async def run(self) -> Outcome:
        remembered, pages = await self.store.read(_remembered), await self.store.read(radar.all_pages)
        if not remembered:
            return Outcome()
        first = [visit for each in remembered for visit in visits.start_pages(each.watcher.config.radar)]
        read = await self._read(first, pages)
        leads = await self._survey(remembered, pages, {})
        read += await self._read([visit for each in leads for visit in each.followed_pages], pages)
        surveys = await self._survey(remembered, pages, {each.watcher.id: each.followed_pages for each in leads})

        wanted = await self._for_each(surveys, self._take)
        looks = await own_pages.look_at(
            self.looker, (target for each in wanted for target in each), Priority.CONFIRMATION
        )
        await self._for_each(surveys, lambda tx, each: self._conclude(tx, each, looks, pages))

        errors = list(dict.fromkeys(page.problem for page in read if page.problem))
        outcome = Outcome(len(surveys), sum(not page.problem and not page.is_missing for page in read), errors)
        await self.store.write(self._note, outcome, {visit.url for each in (*leads, *surveys) for visit in each.visits})
        await self._follow(surveys)
        return outcome

    async def _read(self, wanted: Sequence[Visit], pages: dict[str, SourcePage]) -> list[SourcePage]:
        read = await self.reader.read(reading.due(wanted, pages, self.clock()), pages, self.priority)
        await self.store.write(radar.save_pages, read)
        pages |= {page.url: page for page in read}
        return read

    async def _survey(
        self, remembered: Sequence[Remembered], pages: Mapping[str, SourcePage], followed: Mapping[str, Sequence[Visit]]
    ) -> list[Survey]:
        return [
            await asyncio.to_thread(survey, each, pages, followed.get(each.watcher.id, ()), self.clock())
            for each in remembered
        ]

    async def _for_each(self, surveys: Sequence[Survey], step: Callable[[Tx, Survey], Result]) -> list[Result]:
        """In one transaction, so that watchers share their messages. One that was changed meanwhile is still due."""

        def run(tx: Tx) -> list[Result]:
            configs = {watcher.id: watcher.config for watcher in radar.running_watchers(tx)}
            return [step(tx, each) for each in surveys if configs.get(each.watcher.id) == each.watcher.config]

        return await self.store.write(run)

    def _settle(self, tx: Tx, surveyed: Survey, looks: Looks) -> list[Target]:
        return Restocks(tx, self.recorder, surveyed.watcher, f"radar@{self.started}", self.clock()).settle(looks)

    def _take(self, tx: Tx, surveyed: Survey) -> list[Target]:
        radar_offers.replace_all(tx, surveyed.watcher.id, surveyed.offers)
        return self._settle(tx, surveyed, {})

    def _conclude(self, tx: Tx, surveyed: Survey, looks: Looks, pages: Mapping[str, SourcePage]) -> None:
        watcher, now = surveyed.watcher, self.clock()
        if looks:
            self._settle(tx, surveyed, looks)
        release_alerts.record(tx, self.recorder, watcher, surveyed.releases, surveyed.known_pages, now)
        own = [pages[visit.url] for visit in surveyed.visits if visit.url in pages]
        state = replace(
            health.report(tx, self.recorder, watcher, radar.state_of(tx, watcher.id), own, now),
            settings=digest(watcher.config),
            interest=digest(watcher.config.product),
            pages=tuple(surveyed.taken_pages),
            last_run_ts=now,
            next_run_ts=self.started + surveyed.cycle_s,
        )
        radar.save_state(tx, state)

    def _note(self, tx: Tx, outcome: Outcome, wanted_pages: set[str]) -> None:
        radar.keep_pages(tx, wanted_pages)
        summary = "; ".join([f"{outcome.fetched} pages read for {outcome.watchers} watchers", *outcome.errors])
        run = Run(
            kind="radar", started_ts=self.started, finished_ts=self.clock(), ok=not outcome.errors, summary=summary
        )
        runs.add(tx, run)

    async def _follow(self, surveys: Sequence[Survey]) -> None:
        found = await self._for_each(surveys, lambda tx, each: following.candidates(tx, each.watcher, self.clock()))
        if wanted := [watch.target for each in found for _, watch in each]:
            looks = await own_pages.look_at(self.looker, wanted, Priority.ROUTINE)
            await self._for_each(
                surveys, lambda tx, each: following.follow_the_readable(tx, each.watcher, looks, self.clock())
            )
