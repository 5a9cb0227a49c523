"""Runs catalogue watchers, on their schedule and for a person."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import aclosing, asynccontextmanager
from functools import partial

from tantalus.alerts.channel import Channels
from tantalus.alerts.recorder import Recorder
from tantalus.core.attempts import patiently
from tantalus.core.ladder import Ladder
from tantalus.core.runner import Outcome, Runner
from tantalus.domain.clock import Clock
from tantalus.domain.errors import InvalidError, Issue, UnavailableError
from tantalus.domain.failures import Failure, FailureKind
from tantalus.domain.health import WHOLE
from tantalus.domain.text import fold
from tantalus.domain.watching import Watcher
from tantalus.features.catalogue.config import CatalogueKeys, CatalogueSource
from tantalus.features.catalogue.plan import Plan, plan_of
from tantalus.features.catalogue.run import CatalogueRun
from tantalus.features.catalogue.sources.homedepot import HomeDepot
from tantalus.features.catalogue.sources.homedepot_api import MAX_ATTEMPTS, Connection, HomeDepotApi
from tantalus.features.catalogue.sources.shopify import Shopify
from tantalus.features.catalogue.sources.source import SPENT, Budget, Chain, Source
from tantalus.features.catalogue.tables import branches
from tantalus.features.catalogue.telling import Telling
from tantalus.features.catalogue.values import Branch, WalkStatus
from tantalus.fetch.values import Priority
from tantalus.store.database import Store
from tantalus.words import Phrase, joined

Work = Callable[[CatalogueRun], Awaitable[None]]
_ANY_ZIP_CODE = "30301"


class Walker:
    def __init__(
        self,
        store: Store,
        ladder: Ladder,
        home_depot: Connection,
        runner: Runner,
        recorder: Recorder,
        channels: Channels,
        clock: Clock,
    ) -> None:
        self._store = store
        self._ladder = ladder
        self._connection = home_depot
        self._runner = runner
        self._recorder = recorder
        self._channels = channels
        self._clock = clock
        self._running: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def run(self, watcher: Watcher, priority: Priority) -> Outcome:
        plan = plan_of(watcher.config)
        return await self._run(watcher, plan, priority, 0, lambda run: run.walk(list(plan.routes())))

    async def discover(
        self, watcher: Watcher, brands: Sequence[str], store_ids: Sequence[str], max_requests: int
    ) -> Outcome | None:
        """Goes on with some of the walks. None when it is taking long, and goes on in the background."""
        plan = plan_of(watcher.config)
        sections, stores = _among("brands", brands, plan.sections), _among("store_ids", store_ids, plan.store_ids)
        routes = [route for route in plan.routes() if route[0] in stores and route[1] in sections]
        return await self._run_part(watcher, plan, max_requests, lambda run: run.walk(routes))

    async def snapshot(self, watcher: Watcher, store_ids: Sequence[str], limit: int) -> Outcome | None:
        """Reads known items again, one by one. None as for `discover`."""
        plan = plan_of(watcher.config)
        if plan.source is CatalogueSource.SHOPIFY:
            raise InvalidError.of(Issue("watcher_id", Phrase("shopify.read_whole")))
        stores = _among("store_ids", store_ids, plan.store_ids)
        return await self._run_part(watcher, plan, 0, lambda run: run.snapshot(stores, limit))

    async def find_stores(self, zip_code: str, radius_miles: float, limit: int) -> list[Branch]:
        async with self._home_depot(Budget(MAX_ATTEMPTS), Priority.PERSON) as chain:
            found = await chain.branches_near(zip_code, radius_miles, limit)
        if not isinstance(found, Failure):
            await self._store.write(branches.save_all, CatalogueSource.HOMEDEPOT, found)
            return found
        if found.kind is FailureKind.SETUP:
            raise InvalidError.of(Issue("zip_code", found.message))
        raise UnavailableError(found.message, hint=Phrase("homedepot.number_on_its_page"))

    async def probe_home_depot(self) -> list[Branch] | Failure:
        async with self._home_depot(Budget(1), Priority.PERSON) as chain:
            return await chain.branches_near(_ANY_ZIP_CODE, 10, 1)

    async def _run_part(self, watcher: Watcher, plan: Plan, max_requests: int, work: Work) -> Outcome | None:
        run = partial(self._run, watcher, plan, Priority.PERSON, max_requests, work)
        return await patiently(self._runner.start_part(CatalogueKeys.feature, watcher, run))

    async def _run(self, watcher: Watcher, plan: Plan, priority: Priority, max_requests: int, work: Work) -> Outcome:
        store, clock = self._store, self._clock
        budget = Budget(max_requests or plan.limits.max_requests)
        async with self._running[watcher.id]:
            async with self._source(plan, budget, priority) as (source, chain):
                run = CatalogueRun(
                    store=store,
                    clock=clock,
                    watcher=watcher,
                    plan=plan,
                    budget=budget,
                    source=source,
                    chain=chain,
                )
                await work(run)
            telling = Telling(
                store=store,
                recorder=self._recorder,
                channels=self._channels,
                watcher_id=watcher.id,
                plan=plan,
                stuck=run.stuck,
                now=clock(),
            )
            told = await telling.tell()
        return _outcome(run, told)

    @asynccontextmanager
    async def _source(
        self, plan: Plan, budget: Budget, priority: Priority
    ) -> AsyncIterator[tuple[Source, Chain | None]]:
        if plan.source is CatalogueSource.SHOPIFY:
            yield Shopify(self._ladder, budget, priority), None
            return
        async with self._home_depot(budget, priority) as chain:
            yield chain, chain

    @asynccontextmanager
    async def _home_depot(self, budget: Budget, priority: Priority) -> AsyncIterator[HomeDepot]:
        async with aclosing(HomeDepotApi(self._connection, budget, priority)) as api:
            yield HomeDepot(api, self._store)


def _among(field: str, typed: Sequence[str], watched: Sequence[str]) -> Sequence[str]:
    wanted = [fold(each).strip(" #").lstrip("0") for each in typed]
    if unknown := [each for each in wanted if each not in watched]:
        raise InvalidError.of(
            Issue(field, Phrase("catalogue.not_among", typed=unknown[0][:40], watched=", ".join(watched)))
        )
    return wanted or watched


def _outcome(run: CatalogueRun, told: int) -> Outcome:
    statuses = Counter(walk.status for walk in run.walks.values())
    counts = {"requests": run.budget.spent, "read": len(run.read), "changed": run.changed, "alerts": told}
    summary = Phrase("catalogue.run", **counts)
    if statuses:
        lists = (Phrase(f"catalogue.lists.{each}", count=statuses[each]) for each in WalkStatus if statuses[each])
        summary = Phrase("catalogue.run_with_lists", run=summary, lists=joined(lists, ", "))
    counts |= {str(each): statuses[each] for each in WalkStatus}
    failures = [failure for failure in reversed(run.failures) if failure is not SPENT]
    if not failures:
        return Outcome(summary, counts)
    worst = max(failures, key=lambda failure: failure.is_lasting)
    problem = joined(list(dict.fromkeys(failure.message for failure in failures))[:3])
    return Outcome(summary, counts, {WHOLE: Failure(worst.kind, problem)})
