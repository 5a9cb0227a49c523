"""Keeps the tasks, runs their work in the background, and tells whoever follows them."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import partial

from tantalus.domain.clock import HOUR, MINUTE, Clock
from tantalus.domain.errors import InvalidError, Issue, NotFoundError, UnavailableError
from tantalus.domain.failures import first_retry
from tantalus.domain.text import one_line
from tantalus.domain.units import Unit
from tantalus.domain.urls import site_of
from tantalus.features.shopper.outcome import Standing, outcome_of
from tantalus.features.shopper.questions import answered
from tantalus.features.shopper.sifting import metric_for, sift
from tantalus.features.shopper.tables import shopping_tasks
from tantalus.features.shopper.values import Clue, Metric, Product, Rung, Stage, Task
from tantalus.features.shopper.work import Progress, Sources, Work
from tantalus.store.database import Store
from tantalus.text.quantities import read_quantities
from tantalus.words import Phrase

logger = logging.getLogger(__name__)

TIDY_EVERY_S = 10 * MINUTE
LIFETIME_S = 24 * HOUR - TIDY_EVERY_S  # prices age, and the Creators API lets its data be kept for a day at most
PATIENCE_S = 240  # under the clients' deadline
MAX_RUNNING = 4


@dataclass(slots=True)
class _Run:
    progress: Progress
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    job: asyncio.Task[None] = field(init=False)

    def report(self, progress: Progress) -> None:
        self.progress = progress
        self.changed.set()
        self.changed = asyncio.Event()


class Shopper:
    def __init__(self, store: Store, sources: Sources, clock: Clock) -> None:
        self._store = store
        self._sources = sources
        self._clock = clock
        self._runs: dict[str, _Run] = {}

    async def start(self, planned: Task, *, wait: bool) -> Standing:
        self._require_room()
        task = await self._store.write(shopping_tasks.add, planned)
        self._launch(task, Work.sweep)
        return await self._after(task.id, wait)

    async def rank(self, task_id: str, *, wait: bool) -> Standing:
        task = await self.task(task_id)
        if task.stage is Stage.SEARCHING and (sweep := self._runs.get(task_id)):
            await asyncio.wait([sweep.job], timeout=PATIENCE_S)
        if task_id not in self._runs:
            self._require_room()
            self._launch(task, self._ranking)
        return await self._after(task_id, wait)

    async def answer(self, task_id: str, question_id: str, typed: str) -> Standing:
        def changed(task: Task) -> Task:
            task = answered(task, sift(task), question_id, typed)
            return replace(task, stage=Stage.SEARCHED) if task.stage is Stage.RANKED else task

        return await self._change(task_id, changed)

    async def set_spec(
        self, task_id: str, product_id: str, *, size: str, percent: Decimal | None, ingredient: str, origin: str
    ) -> Standing:
        sizes = (one_line(size),) if size.strip() else ()
        clue = Clue(Rung.OWNER, sizes, origin=one_line(origin), percent=percent, ingredient=one_line(ingredient))
        return await self._change(task_id, partial(_corrected, product_id, clue))

    async def teach(self, task_id: str, product_id: str, is_it: bool | None) -> Standing:
        """None takes the lesson back."""

        def changed(task: Task) -> Task:
            own = product_in(task, product_id).id
            others = {each: taught for each, taught in task.lessons.items() if each != own}
            return replace(task, lessons=others if is_it is None else others | {own: is_it})

        return await self._change(task_id, changed)

    async def outcome(self, task_id: str) -> Standing:
        run = self._runs.get(task_id)  # before the read, or work that ends meanwhile would look interrupted
        task = await self.task(task_id)
        run = run or self._runs.get(task_id)
        outcome = await asyncio.to_thread(outcome_of, task, run.progress if run else None)
        return outcome if run else replace(outcome, retry_ts=self._held_until(task))

    async def follow(self, task_id: str) -> AsyncIterator[Standing]:
        """At each step, until no work is under way."""
        while run := self._runs.get(task_id):
            changed = run.changed
            yield await self.outcome(task_id)
            await changed.wait()
        yield await self.outcome(task_id)

    async def task(self, task_id: str) -> Task:
        return await self._store.read(shopping_tasks.get, task_id, self._oldest)

    async def headings(self) -> list[tuple[str, str, float]]:
        return await self._store.read(shopping_tasks.headings, self._oldest)

    async def close(self, task_id: str) -> None:
        await self.task(task_id)
        if run := self._runs.get(task_id):
            run.job.cancel()
            await asyncio.wait([run.job])
        await self._store.write(shopping_tasks.delete, task_id)

    async def tidy(self) -> None:
        await self._store.write(shopping_tasks.delete_before, self._oldest)

    async def stop(self) -> None:
        jobs = [run.job for run in self._runs.values()]
        for job in jobs:
            job.cancel()
        await asyncio.gather(*jobs, return_exceptions=True)

    @property
    def _oldest(self) -> float:
        return self._clock() - LIFETIME_S

    def _held_until(self, task: Task) -> float | None:
        troubles = list(filter(None, (*(search.trouble for search in task.searches), *task.troubles)))
        sites = {task.amazon, *(site_of(each.url) for each in task.products)}
        sites |= {site_of(each.url) for each in task.searches if each.url}
        # A person may have answered the shop's challenge since.
        is_lifted = any(each.blocked for each in troubles) and not any(map(self._sources.pacer.cooldown, sites))
        until = first_retry(troubles)
        return until if until and until > self._clock() and not is_lifted else None

    def _require_room(self) -> None:
        if len(self._runs) >= MAX_RUNNING:
            raise UnavailableError(Phrase("shopper.error.busy", count=MAX_RUNNING), hint=Phrase("shopper.hint.busy"))

    async def _ranking(self, work: Work) -> None:
        await self._store.write(shopping_tasks.change, work.task_id, partial(replace, stage=Stage.RANKING))
        await work.rank()

    def _launch(self, task: Task, step: Callable[[Work], Awaitable[None]]) -> None:
        run = self._runs[task.id] = _Run(Progress(Phrase("shopper.searching", what=task.query), 0, 1))

        async def work() -> None:
            try:
                with suppress(NotFoundError):  # it expired meanwhile
                    await step(Work(self._store, self._sources, task.id, run.report))
            except Exception:
                logger.exception("The shopping task %s failed", task.id)

        def finish(_: object) -> None:
            del self._runs[task.id]
            run.report(run.progress)

        run.job = asyncio.create_task(work())
        run.job.add_done_callback(finish)

    async def _after(self, task_id: str, wait: bool) -> Standing:
        if wait and (run := self._runs.get(task_id)):
            await asyncio.wait([run.job], timeout=PATIENCE_S)
        return await self.outcome(task_id)

    async def _change(self, task_id: str, changed: Callable[[Task], Task]) -> Standing:
        await self.task(task_id)
        await self._store.write(shopping_tasks.change, task_id, changed)
        return await self.outcome(task_id)


def product_in(task: Task, product_id: str) -> Product:
    wanted = product_id.strip().lower()
    if product := next((each for each in task.products if each.id.lower() == wanted), None):
        return product
    raise NotFoundError(Phrase("shopper.error.no_product", id=repr(product_id)), hint=Phrase("shopper.hint.no_product"))


def _corrected(product_id: str, clue: Clue, task: Task) -> Task:
    product, metric = product_in(task, product_id), metric_for(task)
    units = {metric.unit, *[Unit.LITRE] * (metric is Metric.PER_KG_ACTIVE)}
    if not (clue.sizes or clue.percent):
        raise InvalidError.of(Issue("size", Phrase("shopper.error.no_spec")))
    if clue.sizes and units.isdisjoint(read_quantities(clue.sizes[0], is_size=True).size):
        raise InvalidError.of(
            Issue("size", Phrase("shopper.error.wrong_unit", units=" or ".join(sorted(units)), unit=metric.unit.value))
        )
    if clue.percent and not metric.needs_strength:
        raise InvalidError.of(Issue("concentration", Phrase("shopper.error.no_strength", metric=metric.label)))
    # The latest correction comes first, and an earlier one keeps only what this one leaves unsaid.
    earlier = [
        replace(each, sizes=() if clue.sizes else each.sizes, percent=None if clue.percent else each.percent)
        if each.rung is Rung.OWNER
        else each
        for each in product.clues
    ]
    kept = (each for each in earlier if each.rung is not Rung.OWNER or each.sizes or each.percent)
    return task.with_product(replace(product, clues=(clue, *kept)))
