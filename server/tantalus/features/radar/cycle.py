"""One cycle of the radar, for all its watchers: read, work out, check at the shops, record."""

import asyncio
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from tantalus.alerts.recorder import Recorder
from tantalus.core.page_loader import PageLoader
from tantalus.core.runner import Outcome
from tantalus.domain.clock import Clock
from tantalus.domain.failures import Failure, FailureKind
from tantalus.domain.watching import Target
from tantalus.features.radar import following, own_pages, reading, release_alerts, visits
from tantalus.features.radar.aggregators import Visit
from tantalus.features.radar.config import radar_of
from tantalus.features.radar.own_pages import Looks
from tantalus.features.radar.reading import PageReader
from tantalus.features.radar.restocks import Restocks
from tantalus.features.radar.survey import Remembered, Survey, digest, survey
from tantalus.features.radar.tables import radar, radar_offers, releases
from tantalus.features.radar.values import RadarState, SourcePage
from tantalus.fetch.values import Priority
from tantalus.store import people
from tantalus.store.database import Store, Tx
from tantalus.words import Phrase, joined

Result = TypeVar("Result")


@dataclass(frozen=True, slots=True)
class Share:
    """One watcher's part of a cycle."""

    pages: Sequence[SourcePage]  # all that it needs
    read: Sequence[SourcePage]  # those that this cycle asked for


@dataclass(frozen=True, slots=True)
class Cycled(Outcome):
    watchers: int = 0
    fetched: int = 0
    errors: Sequence[str] = ()
    shares: Mapping[str, Share] = field(default_factory=dict)


def cycled(shares: Sequence[Share]) -> Cycled:
    """How the cycle went for these watchers, as if there were no others."""
    if not shares:
        return Cycled(Phrase("radar.none_on"))
    read = {page.url: page for share in shares for page in share.read}.values()
    errors = list(dict.fromkeys(page.problem for page in read if page.problem))
    fetched = sum(not page.problem and not page.is_missing for page in read)
    return Cycled(
        joined([Phrase("radar.run", count=fetched, watchers=len(shares)), *errors]),
        failures=_failures(page for share in shares for page in share.pages),
        watchers=len(shares),
        fetched=fetched,
        errors=errors,
    )


async def run_cycle(
    store: Store, reader: PageReader, loader: PageLoader, recorder: Recorder, clock: Clock, priority: Priority
) -> Cycled:
    return await _Cycle(store, reader, loader, recorder, clock, priority, clock()).run()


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
    loader: PageLoader
    recorder: Recorder
    clock: Clock
    priority: Priority
    started: float

    async def run(self) -> Cycled:
        remembered, pages = await self.store.read(_remembered), await self.store.read(radar.all_pages)
        if not remembered:
            return cycled([])
        first = [visit for each in remembered for visit in visits.start_pages(radar_of(each.watcher.config))]
        read = await self._read(first, pages)
        leads = await self._survey(remembered, pages, {})
        read += await self._read([visit for each in leads for visit in each.followed_pages], pages)
        surveys = await self._survey(remembered, pages, {each.watcher.id: each.followed_pages for each in leads})

        wanted = await self._for_each(surveys, self._take)
        looks = await own_pages.look_at(
            self.loader, (target for each in wanted for target in each), Priority.CONFIRMATION
        )
        await self._for_each(surveys, lambda tx, each: self._conclude(tx, each, looks))

        await self.store.write(radar.keep_pages, {visit.url for each in (*leads, *surveys) for visit in each.visits})
        await self._follow(surveys)
        shares = {each.watcher.id: _share(lead, each, pages, read) for lead, each in zip(leads, surveys, strict=True)}
        audiences = await self.store.read(people.audiences, shares)
        return replace(
            cycled([share for watcher_id, share in shares.items() if not audiences[watcher_id].is_present]),
            next_in_s=self.started + min(each.cycle_s for each in surveys) - self.clock(),
            by_watcher={watcher_id: cycled([share]) for watcher_id, share in shares.items()},
            shares=shares,
        )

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

    def _conclude(self, tx: Tx, surveyed: Survey, looks: Looks) -> None:
        watcher, now = surveyed.watcher, self.clock()
        if looks:
            self._settle(tx, surveyed, looks)
        release_alerts.record(tx, self.recorder, watcher, surveyed.releases, surveyed.known_pages, now)
        state = RadarState(
            watcher_id=watcher.id, interest=digest(watcher.config.product), pages=tuple(surveyed.taken_pages)
        )
        radar.save_state(tx, state)

    async def _follow(self, surveys: Sequence[Survey]) -> None:
        found = await self._for_each(surveys, lambda tx, each: following.candidates(tx, each.watcher, self.clock()))
        if wanted := [watch.target for each in found for _, watch in each]:
            looks = await own_pages.look_at(self.loader, wanted, Priority.ROUTINE)
            await self._for_each(
                surveys, lambda tx, each: following.follow_the_readable(tx, each.watcher, looks, self.clock())
            )


def _share(lead: Survey, final: Survey, pages: Mapping[str, SourcePage], read: Sequence[SourcePage]) -> Share:
    asked = {visit.url for visit in lead.visits}
    needed = [pages[visit.url] for visit in final.visits if visit.url in pages]
    return Share(needed, [page for page in read if page.url in asked])


def _failures(pages: Iterable[SourcePage]) -> dict[str, Failure]:
    """By aggregator and kind of page."""
    failures: dict[str, Failure] = {}
    for page in sorted((page for page in pages if page.problem), key=lambda page: not page.is_lasting):
        kind = FailureKind.CHANGED if page.is_lasting else FailureKind.ERROR
        failures.setdefault(f"{page.source} {page.kind}", Failure(kind, page.problem))
    return failures
