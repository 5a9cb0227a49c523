from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from tantalus.alerts import latest
from tantalus.api.convert import build, given, paged
from tantalus.api.dispatch import Call
from tantalus.contract.codec import from_json
from tantalus.core import bargains, products
from tantalus.domain.access import Token
from tantalus.domain.clock import DAY, Clock
from tantalus.domain.config import LIMIT_KEYS, Mode
from tantalus.domain.errors import InvalidError, Issue
from tantalus.domain.events import EventStatus
from tantalus.domain.watching import Watcher
from tantalus.features.everyday import naming, views
from tantalus.store import events, lists, watchers
from tantalus.store.database import Store, Tx
from tantalus.v1 import everyday_pb2 as pb
from tantalus.v1 import secondhand_pb2, shopper_pb2, targets_pb2, watchers_pb2
from tantalus.v1.bought_pb2 import RecordPurchaseRequest
from tantalus.v1.prices_pb2 import GetVerdictRequest
from tantalus.words import DEFAULT_LANGUAGE, Phrase

ROWS = 10
MAX_LISTINGS = 80
Row = TypeVar("Row")


@dataclass(frozen=True, slots=True)
class EverydayService:
    store: Store
    latest_sources: Sequence[latest.LatestSource]
    bargain_sources: Sequence[bargains.BargainSource]
    clock: Clock
    call: Call

    async def list_worth_buying(self, request: pb.ListWorthBuyingRequest, caller: Token) -> pb.ListWorthBuyingResponse:
        def read(tx: Tx) -> pb.ListWorthBuyingResponse:
            enabled, now = (each for each in watchers.page(tx) if each.enabled), self.clock()
            running = lists.narrowed(tx, enabled, request.on_list)
            watched = products.of_watchers(tx, running, now)
            found = bargains.found_by(tx, self.bargain_sources, running, now)
            worth = bargains.ranked(watched, [each for each in found if each.watcher_id or not request.on_list])
            page, token = _page_of(worth, request)
            return pb.ListWorthBuyingResponse(
                products=map(views.worth_buying_row, page),
                total=len(worth),
                watched=len(watched),
                cannot_see=sum(not each.is_seen or each.verdict.lacks_rate for each in watched),
                next_page_token=token,
            )

        return await self.store.read_at_length(read)

    async def judge_price(self, request: pb.JudgePriceRequest, caller: Token) -> pb.JudgePriceResponse:
        def read(tx: Tx) -> list[pb.ProductRow]:
            return [self._row(tx, each.id) for each in naming.some(tx, request.product)[: naming.MAX_CHOICES]]

        rows = await self.store.read(read)
        if request.price and (with_a_page := [row for row in rows if row.url]):
            asked = (GetVerdictRequest(id=row.id, price=request.price) for row in with_a_page)
            rows = [views.offered_row(each.id, await self.call(each, caller)) for each in asked]
        return pb.JudgePriceResponse(products=rows)

    async def list_happenings(self, request: pb.ListHappeningsRequest, caller: Token) -> pb.ListHappeningsResponse:
        def read(tx: Tx) -> pb.ListHappeningsResponse:
            limit = request.limit or ROWS
            found = events.page(
                tx,
                watcher_id=naming.one(tx, request.product).id if request.product else "",
                on_list=request.on_list,
                statuses=[EventStatus.CONFIRMED],
                since=self.clock() - (request.days or 7) * DAY,
                before=request.page_token,
                one_per_alert=True,
                limit=limit + 1,
            )
            page, token = paged(found, limit, lambda event: event.id)
            changed = latest.changes(tx, page, self.latest_sources)
            alerts = [views.happening(each, changed.get(each.id)) for each in page]
            return pb.ListHappeningsResponse(alerts=alerts, next_page_token=token)

        return await self.store.read(read)

    async def list_watched(self, request: pb.ListWatchedRequest, caller: Token) -> pb.ListWatchedResponse:
        def read(tx: Tx) -> list[pb.ProductRow]:
            listed = naming.fitting(tx, request.query) if request.query.strip() else watchers.page(tx)
            return views.watcher_rows(tx, lists.narrowed(tx, listed, request.on_list), self.clock())

        rows = await self.store.read_at_length(read)
        page, token = _page_of(rows, request)
        return pb.ListWatchedResponse(products=page, total=len(rows), next_page_token=token)

    async def watch_product(self, request: pb.WatchProductRequest, caller: Token) -> pb.WatchProductResponse:
        if not request.product:
            asked = given(request) | {"drops_to_digest": True}
            added = await self.call(from_json(watchers_pb2.WatchUrlRequest, asked), caller)
        elif others := given(request, without=["url", "variant", "product"]):
            raise InvalidError.of(Issue(next(iter(others)), Phrase("everyday.only_a_shop")))
        else:
            asked = given(request) | {"watcher_id": (await self.store.read(naming.one, request.product)).id}
            added = await self.call(from_json(targets_pb2.AddTargetRequest, asked), caller)
        row = await self.store.read(self._row, added.target.watcher_id)
        resumed = not request.product and added.resumed
        return pb.WatchProductResponse(product=row, existing=added.existing, problem=added.check.error, resumed=resumed)

    async def change_watch(self, request: pb.ChangeWatchRequest, caller: Token) -> pb.ChangeWatchResponse:
        watcher = await self.store.read(naming.one, request.product)
        named = given(request, without=["product", "below", "paused"]) | {"watcher_id": watcher.id}
        if request.HasField("paused"):
            named["enabled"] = not request.paused
        if request.below:
            named |= _limit_change(watcher, request.below)
        patched = await self.call(from_json(watchers_pb2.PatchWatcherRequest, named), caller)
        for target in patched.detail.targets:
            if request.below and target.price_threshold:  # a page's own limit would come before the new one
                await self.call(targets_pb2.UpdateTargetRequest(target_id=target.id, clear=["price_threshold"]), caller)
        return pb.ChangeWatchResponse(product=await self.store.read(self._row, watcher.id))

    async def note_bought(self, request: pb.NoteBoughtRequest, caller: Token) -> pb.NoteBoughtResponse:
        watcher = await self.store.read(naming.one, request.product)
        done = await self.call(RecordPurchaseRequest(watcher_id=watcher.id, paid=request.paid or None), caller)
        return build(pb.NoteBoughtResponse, done.purchase)

    async def find_used(self, request: pb.FindUsedRequest, caller: Token) -> pb.FindUsedResponse:
        """Later pages repeat the search, which the marketplaces' cache answers."""
        search = secondhand_pb2.SearchSecondhandRequest(
            query=request.query,
            max_price=request.max_price or None,
            origin_location=request.near or None,
            limit=MAX_LISTINGS,
            language=DEFAULT_LANGUAGE,
        )
        found = await self.call(search, caller)
        page, token = _page_of([views.used_row(each) for each in found.results if each.listing.relevant], request)
        return pb.FindUsedResponse(
            listings=page, near=found.origin_location, problem=found.error, next_page_token=token
        )

    async def watch_used(self, request: pb.WatchUsedRequest, caller: Token) -> pb.WatchUsedResponse:
        settings = {"price_ceiling": request.max_price or None, "origin_location": request.near or None}
        asked = {
            "name": request.query,
            "mode": "secondhand",
            "config": {"queries": [request.query], "settings": settings},
            "present_for": list(request.present_for),
        }
        made = await self.call(from_json(watchers_pb2.CreateWatcherRequest, asked), caller)
        return pb.WatchUsedResponse(id=made.detail.watcher.id, warnings=made.detail.warnings)

    async def find_best_buy(self, request: pb.FindBestBuyRequest, caller: Token) -> pb.FindBestBuyResponse:
        task_id = request.task_id
        if not task_id:
            start = shopper_pb2.StartShoppingRequest(query=request.query, language=DEFAULT_LANGUAGE)
            task = (await self.call(start, caller)).task
            if task.state in (shopper_pb2.SHOPPING_STATE_BLOCKED, shopper_pb2.SHOPPING_STATE_FAILED):
                return views.best_buy(task)
            task_id = task.task_id
        for question_id, answer in request.answers.items():
            await self.call(
                shopper_pb2.AnswerShoppingRequest(task_id=task_id, question_id=question_id, answer=answer), caller
            )
        return views.best_buy((await self.call(shopper_pb2.RankShoppingRequest(task_id=task_id), caller)).task)

    def _row(self, tx: Tx, watcher_id: str) -> pb.ProductRow:
        return views.watcher_rows(tx, [watchers.get(tx, watcher_id)], self.clock())[0]


def _limit_change(watcher: Watcher, below: str) -> dict[str, Any]:
    """As arguments of PatchWatcher."""
    if watcher.mode == Mode.AVAILABILITY:
        section, key, old = "policies", "price_threshold", [*LIMIT_KEYS, "unit"]
    elif watcher.mode == Mode.SECONDHAND:
        section, key, old = "settings", "price_ceiling", ["price_ceiling", "only_free"]
    else:
        raise InvalidError.of(Issue("below", Phrase("everyday.has_no_limit")))
    config = {} if below.strip().lower() == "none" else {section: {key: below}}
    return {"config": config, "clear": [f"{section}.{each}" for each in old]}


def _page_of(ranked: Sequence[Row], request: Any) -> tuple[Sequence[Row], str]:
    start = int(request.page_token or 0)
    end = start + (request.limit or ROWS)
    return ranked[start:end], str(end) if end < len(ranked) else ""
