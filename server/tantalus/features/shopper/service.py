from collections.abc import AsyncIterator
from dataclasses import dataclass
from decimal import Decimal

from tantalus.alerts.recorder import Recorder
from tantalus.api.convert import build, member
from tantalus.api.views import target_view
from tantalus.core.checker import Checker
from tantalus.core.people import act_as
from tantalus.domain.access import Token
from tantalus.domain.clock import Clock
from tantalus.domain.errors import InvalidError, Issue
from tantalus.domain.settings import CurrentSettings
from tantalus.features.shopper import watching
from tantalus.features.shopper.appraisal import Appraisal, appraise
from tantalus.features.shopper.outcome import Standing
from tantalus.features.shopper.planning import plan
from tantalus.features.shopper.ranking import TOP
from tantalus.features.shopper.shopper import Shopper, product_in
from tantalus.features.shopper.values import Metric, Source
from tantalus.features.shopper.views import TaskViews
from tantalus.store import lists, targets
from tantalus.store.database import Store
from tantalus.v1 import shopper_pb2 as pb
from tantalus.words import Phrase


@dataclass(frozen=True, slots=True)
class ShopperService:
    shopper: Shopper
    store: Store
    recorder: Recorder
    checker: Checker
    settings: CurrentSettings
    clock: Clock

    async def start_shopping(self, request: pb.StartShoppingRequest, caller: Token) -> pb.StartShoppingResponse:
        planned = plan(
            request.query,
            self.settings(),
            self.clock(),
            sweep=request.sweep,
            pages=request.pages or 1,
            shops=request.shops,
            source=member(Source, pb.ShoppingSource, request.source) if request.source else None,
            metric=member(Metric, pb.Metric, request.metric) if request.metric else None,
            language=request.language,
        )
        outcome = await self.shopper.start(planned, wait=not request.background)
        return pb.StartShoppingResponse(task=(await self._views(outcome)).task())

    async def answer_shopping(self, request: pb.AnswerShoppingRequest, caller: Token) -> pb.AnswerShoppingResponse:
        outcome = await self.shopper.answer(request.task_id, request.question_id, request.answer)
        return pb.AnswerShoppingResponse(task=(await self._views(outcome)).task())

    async def rank_shopping(self, request: pb.RankShoppingRequest, caller: Token) -> pb.RankShoppingResponse:
        outcome = await self.shopper.rank(request.task_id, wait=not request.background)
        return pb.RankShoppingResponse(task=(await self._views(outcome)).task())

    async def inspect_shopping(self, request: pb.InspectShoppingRequest, caller: Token) -> pb.InspectShoppingResponse:
        outcome = await self.shopper.outcome(request.task_id)
        views, ranking = await self._views(outcome, request.language, request.product_id), outcome.ranking
        shown, skipped = [each.appraisal for each in (*ranking.verified, *ranking.unverified)], ranking.skipped
        if request.product_id:
            shown = [_appraisal(outcome, request.product_id)]
            skipped = [pair for pair in skipped if pair[0] == shown[0]]
        return pb.InspectShoppingResponse(task=views.task(skipped), products=map(views.row, shown))

    async def follow_shopping(
        self, request: pb.FollowShoppingRequest, caller: Token
    ) -> AsyncIterator[pb.FollowShoppingResponse]:
        async for outcome in self.shopper.follow(request.task_id):
            yield pb.FollowShoppingResponse(task=(await self._views(outcome, request.language)).task())

    async def set_shopping_spec(self, request: pb.SetShoppingSpecRequest, caller: Token) -> pb.SetShoppingSpecResponse:
        outcome = await self.shopper.set_spec(
            request.task_id,
            request.product_id,
            size=request.size,
            percent=Decimal(f"{request.concentration:g}") or None,
            ingredient=request.ingredient,
            origin=request.source,
        )
        views = await self._views(outcome, product_id=request.product_id)
        return pb.SetShoppingSpecResponse(task=views.task(), product=views.row(_appraisal(outcome, request.product_id)))

    async def teach_shopping(self, request: pb.TeachShoppingRequest, caller: Token) -> pb.TeachShoppingResponse:
        is_it = request.is_it if request.HasField("is_it") else None
        outcome = await self.shopper.teach(request.task_id, request.product_id, is_it)
        return pb.TeachShoppingResponse(task=(await self._views(outcome)).task())

    async def watch_shopping(self, request: pb.WatchShoppingRequest, caller: Token) -> pb.WatchShoppingResponse:
        await act_as(self.store, caller, "", request.present_for)
        outcome = await self.shopper.outcome(request.task_id)
        if not (request.product_id or outcome.is_decided):
            raise InvalidError.of(Issue("product_id", Phrase("shopper.error.no_winner")))
        appraisal = _appraisal(outcome, request.product_id or outcome.ranking.verified[0].id)
        handover = watching.handover(appraisal, request.below, outcome.ranking.field.currency)
        watch, before = await self.store.write(watching.watch, self.recorder, handover, self.clock())
        await self.store.write(lists.put_new, [watch.watcher.id], request.lists)
        await self.checker.check_now([watch.target])
        target = target_view(await self.store.read(targets.get, watch.target.id), self.clock())
        is_kept = handover.keeps(before)
        below = before.per_unit if before and is_kept else handover.limit
        return build(pb.WatchShoppingResponse, target=target, below=below, existing=bool(before), limit_kept=is_kept)

    async def list_shopping(self, request: pb.ListShoppingRequest, caller: Token) -> pb.ListShoppingResponse:
        return pb.ListShoppingResponse(
            tasks=[
                build(pb.ShoppingHeading, task_id=task_id, query=query, created_ts=created_ts)
                for task_id, query, created_ts in await self.shopper.headings()
            ]
        )

    async def close_shopping(self, request: pb.CloseShoppingRequest, caller: Token) -> pb.CloseShoppingResponse:
        await self.shopper.close(request.task_id)
        return pb.CloseShoppingResponse(closed=request.task_id)

    async def _views(self, outcome: Standing, language: str = "", product_id: str = "") -> TaskViews:
        """They know which of the top, and whether the product that was asked for, is watched."""
        shown = [each.appraisal for each in outcome.ranking.verified[:TOP]]
        shown += [_appraisal(outcome, product_id)] if product_id else []
        watched = await self.store.read(lambda tx: {each.product.id: watching.watched(tx, each) for each in shown})
        return TaskViews(outcome, watched, language)


def _appraisal(outcome: Standing, product_id: str) -> Appraisal:
    return appraise(product_in(outcome.task, product_id), outcome.task.query, outcome.ranking.field.metric)
