"""One sweep of a second-hand watcher: each query at each source."""

import asyncio
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from tantalus.clients.llm import LanguageModel
from tantalus.core.runner import Outcome
from tantalus.domain.clock import DAY, Clock
from tantalus.domain.errors import InvalidError
from tantalus.domain.failures import Failure, FailureKind
from tantalus.domain.health import WHOLE
from tantalus.domain.watching import Watcher
from tantalus.features.secondhand import bookmarks, keeping, paging
from tantalus.features.secondhand.bookmarks import Bookmark, search_key
from tantalus.features.secondhand.config import SecondhandKeys
from tantalus.features.secondhand.keeping import Keeper
from tantalus.features.secondhand.listing import Listing
from tantalus.features.secondhand.noticing import SeenListing
from tantalus.features.secondhand.paging import Paging
from tantalus.features.secondhand.planning import Plan, Planner
from tantalus.features.secondhand.second_opinion import SecondOpinion
from tantalus.features.secondhand.sources.definition import Source
from tantalus.features.secondhand.sources.values import Query, Results, Sort
from tantalus.features.secondhand.tables import finds, searches
from tantalus.fetch.values import Priority
from tantalus.store import watchers
from tantalus.store.database import Store, Tx
from tantalus.words import Phrase

SURVEY_EVERY_S = DAY
_WELL_SAMPLED = 20  # prices


@dataclass(frozen=True, slots=True)
class Sweeper:
    store: Store
    planner: Planner
    keeper: Keeper
    model: LanguageModel
    clock: Clock

    async def sweep(self, watcher: Watcher, _: Priority) -> Outcome:
        try:
            plan = await asyncio.to_thread(self.planner.plan, watcher.config.of(SecondhandKeys))
        except InvalidError as error:
            return Outcome(
                Phrase("sweep.nothing_searched"), failures={WHOLE: Failure(FailureKind.SETUP, error.message)}
            )
        if await self.store.read(finds.has_unjudged, watcher.id):
            await keeping.rescore(self.store, watcher.id, plan.scorer, self.clock())
        plan = replace(plan, scorer=plan.scorer.taught(await self.store.read(finds.lessons, watcher.id)))
        return await _Sweep(self, watcher, plan, SecondOpinion(self.model, plan.scorer)).run()


@dataclass(slots=True)
class _Sweep:
    sweeper: Sweeper
    watcher: Watcher
    plan: Plan
    second_opinion: SecondOpinion
    counts: Counter[str] = field(default_factory=lambda: Counter(new=0, price_drops=0))
    seen: set[tuple[str, str]] = field(default_factory=set)
    failures: dict[str, Failure] = field(default_factory=dict)  # by source

    async def run(self) -> Outcome:
        queries = [self.plan.query(text, Sort.NEWEST) for text in self.plan.scorer.queries]
        keys = [search_key(source.key, query) for source in self.plan.sources for query in queries]
        marks = await self.sweeper.store.write(self._carry_over, keys)
        async with asyncio.TaskGroup() as sources:
            for source in self.plan.sources:
                sources.create_task(self._sweep_source(source, queries, marks))
        read = len(self.seen)
        if read and not marks:
            summary = Phrase("sweep.first", count=read)
        else:
            summary = Phrase("sweep.done", count=read, new=self.counts["new"], cheaper=self.counts["price_drops"])
        return Outcome(summary, counts={"listings": read, **self.counts}, failures=self.failures)

    def _carry_over(self, tx: Tx, keys: list[str]) -> Mapping[str, Bookmark]:
        stored = searches.of_watcher(tx, self.watcher.id)
        marks = bookmarks.carried_over(stored, keys)
        if marks.keys() != {each.search for each in stored} and self._is_still_wanted(tx):
            searches.replace_all(tx, self.watcher.id, marks.values())
        return marks

    async def _sweep_source(self, source: Source, queries: list[Query], marks: Mapping[str, Bookmark]) -> None:
        for query in queries:
            if not await self.sweeper.store.read(self._is_still_wanted):
                return
            failure = await self._search(source, query, marks.get(search_key(source.key, query)))
            if failure:
                self._fail(source, failure.kind, Phrase("sweep.source_failed", name=source.name, why=failure.message))
                if failure.kind is not FailureKind.ERROR:  # the other queries would fare no better
                    return

    async def _search(self, source: Source, query: Query, before: Bookmark | None) -> Failure | None:
        at_least = self.watcher.config.of(SecondhandKeys).limit_per_query
        unread = Paging(before, at_least, self.sweeper.clock(), has_ceiling=query.max_price is not None)
        reading = await paging.read(partial(self._fetch, source, query), unread)
        if not reading.pages:
            return reading.failure
        self._note_problems(source, query, reading)
        bookmark, sample = reading.bookmark(self.watcher.id, search_key(source.key, query)), None
        if await self._wants_survey(query, reading, bookmark):
            bookmark = replace(bookmark, surveyed_ts=reading.now)
            sample = await self._fetch(source, replace(query, max_price=None), None)
        sightings = await self._sightings(reading, sample.listings if isinstance(sample, Results) else ())
        # The judge remembers, which spares the store's writer the work.
        await asyncio.to_thread(lambda: [self.plan.scorer.judge.of(each.listing) for each in sightings])
        self.counts.update(await self.sweeper.store.write(self._record, source, sightings, bookmark))
        self.seen.update((source.key, each.external_id) for each in reading.listings)
        return reading.failure

    async def _fetch(self, source: Source, query: Query, page: str | None) -> Results | Failure:
        # Routine even when a person asked for the sweep: a person's search may be answered from the cache.
        return await self.sweeper.planner.markets.search_unfiltered(source.key, query, page, Priority.ROUTINE)

    async def _wants_survey(self, query: Query, reading: Paging, bookmark: Bookmark) -> bool:
        """A search with a highest price shows only the cheap end of the market, which is not what things go for.

        So one page is read without that limit: once a day, and sooner if there is news and little to compare it with.
        """
        if not query.max_price or reading.failure or not self.plan.scorer.compares_prices:
            return False
        if not 0 <= reading.now - bookmark.surveyed_ts < SURVEY_EVERY_S:
            return True
        prices = partial(finds.prices_seen, since=0, limit=_WELL_SAMPLED, watcher_id=self.watcher.id)
        return bool(reading.news) and len(await self.sweeper.store.read(prices)) < _WELL_SAMPLED

    def _fail(self, source: Source, kind: FailureKind, problem: Phrase) -> None:
        if source.key not in self.failures or not self.failures[source.key].is_lasting:
            self.failures[source.key] = Failure(kind, problem)

    def _note_problems(self, source: Source, query: Query, reading: Paging) -> None:
        said = partial(Phrase, name=source.name, query=query.text)
        if reading.pages[0].unrecognised and reading.before and reading.before.known_ids:
            self._fail(source, FailureKind.CHANGED, said("sweep.layout_changed"))
        elif reading.pages[0].unrecognised:
            self._fail(source, FailureKind.ERROR, said("sweep.unrecognised"))
        elif reading.has_gone_blank:
            self._fail(source, FailureKind.ERROR, said("sweep.gone_blank"))
        elif reading.may_have_missed_some and not reading.failure:
            self._fail(source, FailureKind.ERROR, said("sweep.missed_some"))

    async def _sightings(self, reading: Paging, sample: tuple[Listing, ...]) -> list[SeenListing]:
        since, sampled = reading.before.read_ts if reading.before else None, {each.external_id for each in sample}
        sightings = {each.external_id: SeenListing(each) for each in sample}
        for listing in reading.listings:
            is_new = listing.external_id in reading.news
            sightings[listing.external_id] = SeenListing(
                listing,
                new_since=since if is_new else None,
                model_approves=await self._opinion_on(listing, is_new=is_new),
                is_sample=not reading.has_ceiling or listing.external_id in sampled,
            )
        return list(sightings.values())

    async def _opinion_on(self, listing: Listing, *, is_new: bool) -> bool | None:
        """Only of what could alert: the new, and what has changed its price."""
        if not self.sweeper.model.enabled:
            return None
        known = await self.sweeper.store.read(finds.known_as, self.watcher.id, listing)
        could_alert = known.listing.price != listing.price if known else is_new
        return await self.second_opinion.on(listing, self.sweeper.clock()) if could_alert else None

    def _record(self, tx: Tx, source: Source, sightings: list[SeenListing], bookmark: Bookmark) -> Counter[str]:
        if not self._is_still_wanted(tx):
            return Counter()
        searches.save(tx, bookmark)
        return self.sweeper.keeper.keep(
            tx, self.watcher, self.plan.scorer, source.name, sightings, self.sweeper.clock()
        )

    def _is_still_wanted(self, tx: Tx) -> bool:
        """Not if the watcher was deleted, paused or changed meanwhile. A changed one is swept again at once."""
        current = watchers.by_ids(tx, [self.watcher.id]).get(self.watcher.id)
        return current is not None and current.config == self.watcher.config and current.enabled >= self.watcher.enabled
