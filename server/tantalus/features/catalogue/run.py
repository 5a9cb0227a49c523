"""One run of a catalogue watcher: as many pages as its budget allows, a page of each walk in turn."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from tantalus.domain.clock import Clock
from tantalus.domain.failures import Failure, FailureKind
from tantalus.domain.watching import Watcher
from tantalus.features.catalogue import recording
from tantalus.features.catalogue.plan import Plan
from tantalus.features.catalogue.rules import ReadingContext
from tantalus.features.catalogue.sources.source import Budget, Chain, Source, Step, ends_the_run, is_bad_answer
from tantalus.features.catalogue.steps import in_steps
from tantalus.features.catalogue.tables import branches, shelves
from tantalus.features.catalogue.values import Listed, Walk
from tantalus.store import watchers
from tantalus.store.database import Store
from tantalus.words import Phrase

LOOK_UP_SHARE = 0.2  # of the budget, at most, is kept back from the walks


@dataclass(slots=True, kw_only=True)
class CatalogueRun:
    store: Store
    clock: Clock
    watcher: Watcher
    plan: Plan
    budget: Budget
    source: Source
    chain: Chain | None

    walks: dict[tuple[str, str], Walk] = field(default_factory=dict)
    failures: list[Failure] = field(default_factory=list)
    stuck: set[str] = field(default_factory=set)  # walks that cannot even begin
    read: set[tuple[str, str]] = field(default_factory=set)  # stores and SKUs
    changed: int = 0
    # Items with news, at the branches that this run has not read them at; each with its section.
    _owed: dict[tuple[str, str], str] = field(default_factory=dict)

    async def walk(self, routes: Sequence[tuple[str, str]]) -> None:
        opened = await self.store.write(recording.open_walks, self.watcher.id, self.plan, routes, self.clock())
        self.walks = {(walk.store_id, walk.section): walk for walk in opened}
        unknown = await self._name_branches(dict.fromkeys(store_id for store_id, _ in routes))
        queue = deque(walk for walk in opened if walk.store_id not in unknown)
        for walk in (walk for walk in opened if walk.store_id in unknown):
            await self._record(walk, Step(walk.cursor, failure=unknown[walk.store_id]))
        while queue and not await self._is_stopped() and self.budget.left > self._kept_back():
            walk = queue.popleft()
            step = await self.source.step(walk.store_id, walk.section, walk.cursor)
            walk = await self._record(walk, step)
            if step.cursor is not None and not step.failure:
                queue.append(walk)
        await self._look_up_owed()

    async def snapshot(self, store_ids: Sequence[str], limit: int) -> None:
        for item, shelf in await self.store.read(shelves.most_worth_reading, self.watcher.id, store_ids, limit):
            await self._look_up(shelf.store_id, item.sku, shelf.section)
        await self._look_up_owed()

    async def _is_stopped(self) -> bool:
        """By the shop, by the budget, or by an owner who pauses or changes the watcher during a long run."""
        if any(map(ends_the_run, self.failures)):
            return True
        current = await self.store.read(watchers.get, self.watcher.id)
        return (current.enabled, current.config) != (self.watcher.enabled, self.watcher.config)

    def _kept_back(self) -> int:
        return min(len(self._owed), int(self.budget.limit * LOOK_UP_SHARE))

    async def _name_branches(self, store_ids: Iterable[str]) -> dict[str, Failure]:
        """Returns the branches that the chain does not have. Any other failure only leaves one without its name."""
        named, unknown = await self.store.read(branches.of_source, self.plan.source), {}
        for store_id in store_ids:
            if self.chain is None or store_id in named or await self._is_stopped():
                continue
            found = await self.chain.branch(store_id)
            if not isinstance(found, Failure):
                await self.store.write(branches.save_all, self.plan.source, [found])
            elif found.kind is FailureKind.SETUP:
                unknown[store_id] = found
            elif ends_the_run(found) and found.kind is not FailureKind.CHANGED:
                self.failures.append(found)
        return unknown

    async def _record(self, walk: Walk, step: Step) -> Walk:
        listed = self._unread(walk.store_id, step.listed)
        on = ReadingContext(
            plan=self.plan,
            store_id=walk.store_id,
            section=walk.section,
            walk_id=walk.id,
            is_first_walk=walk.is_first,
            now=self.clock(),
            overlooked=await self.store.read(recording.overlooked, self.watcher.id, listed),
        )
        products = (list(variants) for _, variants in groupby(listed, lambda each: each.item.product))
        *parts, last = list(in_steps(products)) or [[]]
        for part in parts:
            self._note(await self.store.write(recording.record_listed, self.watcher.id, part, on), walk.section)
        walk, recorded = await self.store.write(recording.record_page, walk, replace(step, listed=last), on)
        self.walks[walk.store_id, walk.section] = walk
        self._note(recorded, walk.section)
        if step.failure:
            self.failures.append(step.failure)
            if not walk.pages and (step.failure.kind is FailureKind.SETUP or is_bad_answer(step.failure)):
                self.stuck.add(walk.id)
        return walk

    def _unread(self, store_id: str, listed: Iterable[Listed]) -> list[Listed]:
        """Items repeat across pages. Each is read once in a run, or it would be compared with its twin."""
        unread = []
        for each in listed:
            place = store_id, each.item.sku
            if place not in self.read and self.plan.keeps(each.item):
                self.read.add(place)
                self._owed.pop(place, None)
                unread.append(each)
        return unread

    def _note(self, recorded: recording.Recorded, section: str) -> None:
        self.changed += recorded.changed
        if recorded.lacks_currency:
            self.failures.append(Failure(FailureKind.ERROR, Phrase("catalogue.no_currency", shop=self.plan.shop)))
        places = ((store_id, sku) for sku in recorded.with_news for store_id in self.plan.store_ids)
        self._owed |= {place: section for place in places if place not in self.read}

    async def _look_up_owed(self) -> None:
        """So that one message can give every store's price, though the other walks stopped short of the item."""
        for (store_id, sku), section in list(self._owed.items()):
            walk = self.walks.get((store_id, section))
            if walk is None or walk.id not in self.stuck:
                await self._look_up(store_id, sku, section)

    async def _look_up(self, store_id: str, sku: str, section: str) -> None:
        if self.chain is None or await self._is_stopped():
            return
        found = await self.chain.look_up(store_id, sku)
        if isinstance(found, Failure):
            self.failures.append(found)
            return
        on = ReadingContext(
            plan=self.plan, store_id=store_id, section=section, walk_id="", is_first_walk=False, now=self.clock()
        )
        listed = self._unread(store_id, found)
        self._note(await self.store.write(recording.record_listed, self.watcher.id, listed, on), section)
