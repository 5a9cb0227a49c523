from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from tantalus.alerts.channel import Channels
from tantalus.api.convert import build
from tantalus.api.views import event_view, target_view, watcher_views
from tantalus.core import verdicts
from tantalus.core.discarding import kept_watcher
from tantalus.domain.access import Scope, Token
from tantalus.domain.clock import DAY, Clock
from tantalus.domain.labels import with_variant
from tantalus.domain.settings import CurrentSettings
from tantalus.domain.watching import Watch, Watcher
from tantalus.features.app import history_csv, product
from tantalus.features.app.bulk import Bulk
from tantalus.features.app.tables import browsing, unread
from tantalus.features.app.tables.browsing import Order
from tantalus.store import discards, events, health, lists, people, targets, watchers
from tantalus.store.database import Store, Tx
from tantalus.v1 import app_pb2 as pb
from tantalus.v1 import verdicts_pb2

PAGE_LENGTH = 40
MAX_UNREAD = 50
MAX_BUYABLE = 12
MAX_NEEDING_HUMAN = 25
MAX_SHOPS = 300
MAX_SERIES = 20
MAX_POINTS = 2000
_ORDERS = {pb.WATCHER_ORDER_OLDEST: Order.OLDEST, pb.WATCHER_ORDER_NAME: Order.NAME}


@dataclass(frozen=True, slots=True)
class AppService:
    store: Store
    bulk: Bulk
    channels: Channels
    settings: CurrentSettings
    clock: Clock

    async def get_unread(self, request: pb.GetUnreadRequest, caller: Token) -> pb.GetUnreadResponse:
        response = await self.store.read(self._unread, request, caller)
        response.has_channel = bool(self.channels.enabled())
        return response

    async def mark_read(self, request: pb.MarkReadRequest, caller: Token) -> pb.MarkReadResponse:
        await self.store.write(self._mark_read, request, caller)
        return pb.MarkReadResponse()

    async def browse_watchers(self, request: pb.BrowseWatchersRequest, caller: Token) -> pb.BrowseWatchersResponse:
        return await self.store.read(self._browse, request, caller)

    async def set_watchers_enabled(
        self, request: pb.SetWatchersEnabledRequest, caller: Token
    ) -> pb.SetWatchersEnabledResponse:
        changed = await self.store.write(self.bulk.set_enabled, request.watcher_ids, request.enabled)
        return pb.SetWatchersEnabledResponse(changed_ids=changed)

    async def discard_watchers(self, request: pb.DiscardWatchersRequest, caller: Token) -> pb.DiscardWatchersResponse:
        await self.store.write(self.bulk.discard, request.watcher_ids)
        return pb.DiscardWatchersResponse()

    async def list_discarded(self, request: pb.ListDiscardedRequest, caller: Token) -> pb.ListDiscardedResponse:
        skip, limit = int(request.page_token or 0), request.limit or PAGE_LENGTH
        found = await self.store.read(discards.page, skip=skip, limit=limit + 1)
        return pb.ListDiscardedResponse(
            watchers=[build(pb.DiscardedWatcher, watcher, delete_ts=delete_ts) for watcher, delete_ts in found[:limit]],
            next_page_token=str(skip + limit) if len(found) > limit else "",
        )

    async def restore_watchers(self, request: pb.RestoreWatchersRequest, caller: Token) -> pb.RestoreWatchersResponse:
        await self.store.write(self.bulk.restore, request.watcher_ids)
        return pb.RestoreWatchersResponse()

    async def join_watchers(self, request: pb.JoinWatchersRequest, caller: Token) -> pb.JoinWatchersResponse:
        await self.store.write(self.bulk.join, request.watcher_id, request.other_id)
        return pb.JoinWatchersResponse()

    async def get_product(self, request: pb.GetProductRequest, caller: Token) -> pb.GetProductResponse:
        return await self.store.read(self._product, request.watcher_id, caller)

    async def get_price_history(self, request: pb.GetPriceHistoryRequest, caller: Token) -> pb.GetPriceHistoryResponse:
        return await self.store.read(self._history, request)

    async def export_price_history(
        self, request: pb.ExportPriceHistoryRequest, caller: Token
    ) -> pb.ExportPriceHistoryResponse:
        store, zone = self.store, self.settings().zone
        watcher = await store.read(kept_watcher, request.watcher_id)
        return pb.ExportPriceHistoryResponse(csv=await store.read(history_csv.export, watcher.id, zone))

    def _unread(self, tx: Tx, request: pb.GetUnreadRequest, caller: Token) -> pb.GetUnreadResponse:
        now, language = self.clock(), self.settings().language
        wanted = (browsing.only_deals(now), browsing.is_buyable(now))
        whose, alerted, stuck = (
            [lists.holds(request.on_list, watcher_id), *[people.concerns_caller(watcher_id)] * request.only_mine]
            for watcher_id in (watchers.table.c.id, events.table.c.watcher_id, targets.table.c.watcher_id)
        )
        buyable = {each.id: each for kind in wanted for each in browsing.page(tx, kind, *whose, limit=MAX_BUYABLE)[0]}
        return build(
            pb.GetUnreadResponse,
            last_visit_ts=unread.last_visit(tx, caller.id),
            count=unread.count(tx, caller.id, *alerted),
            alerts=[event_view(event, language) for event in unread.latest(tx, caller.id, *alerted, limit=MAX_UNREAD)],
            cursor=events.latest_revision(tx),
            buyable=self._summaries(tx, list(buyable.values())[:MAX_BUYABLE], caller),
            needs_human=[
                target_view(watch, now) for watch in health.targets_needing_human(tx, *stuck, limit=MAX_NEEDING_HUMAN)
            ],
            is_watching=watchers.any_running(tx),
        )

    def _mark_read(self, tx: Tx, request: pb.MarkReadRequest, caller: Token) -> None:
        latest = events.latest_revision(tx)
        revision = min(int(request.cursor or latest), latest)
        if request.watcher_id:
            unread.mark_watcher(tx, caller.id, watchers.get(tx, request.watcher_id).id, revision)
        else:
            unread.mark_all(tx, caller.id, revision, self.clock())
        if caller.scope.covers(Scope.WRITE):
            unread.mark_seen(tx, revision, request.watcher_id)

    def _browse(self, tx: Tx, request: pb.BrowseWatchersRequest, caller: Token) -> pb.BrowseWatchersResponse:
        conditions = [*browsing.matching(request.query), lists.holds(request.on_list, watchers.table.c.id)]
        if request.only_mine:
            conditions.append(browsing.is_mine())
        match request.filter:
            case pb.WATCHER_FILTER_UNREAD:
                conditions.append(browsing.has_unread(caller.id))
            case pb.WATCHER_FILTER_DEALS:
                conditions.append(browsing.only_deals(self.clock()))
            case pb.WATCHER_FILTER_PROBLEMS:
                conditions.append(browsing.has_problem())
        order, limit = _ORDERS.get(request.order, Order.NEWEST), request.limit or PAGE_LENGTH
        listed, token = browsing.page(tx, *conditions, order=order, after=request.page_token, limit=limit)
        return pb.BrowseWatchersResponse(
            watchers=self._summaries(tx, listed, caller), next_page_token=token, total=watchers.count(tx)
        )

    def _summaries(self, tx: Tx, listed: Sequence[Watcher], caller: Token) -> list[pb.WatcherSummary]:
        now, language, ids = self.clock(), self.settings().language, [watcher.id for watcher in listed]
        best = {target.watcher_id: target for target in browsing.ranked_targets(tx, ids, now, each=1)}
        alerts, counts = browsing.latest_alerts(tx, ids), unread.counts(tx, caller.id, ids)
        deals, problems = (browsing.those_of(tx, ids, each) for each in (browsing.is_deal(now), browsing.has_problem()))
        summaries, judged = [], verdicts.of_watchers(tx, ids, now)
        for watcher, view in zip(listed, watcher_views(tx, listed), strict=True):
            target, alert = best.get(watcher.id), alerts.get(watcher.id)
            summary = pb.WatcherSummary(
                watcher=view,
                best=target_view(Watch(watcher, target), now) if target else None,
                image=(target and target.last_image) or (alert.data.image if alert else ""),
                unread=counts.get(watcher.id, 0),
                deal=watcher.id in deals,
                problem=watcher.id in problems,
                latest_alert=event_view(alert, language) if alert else None,
                verdict=build(verdicts_pb2.PriceVerdict, judged[watcher.id]) if watcher.id in judged else None,
            )
            summaries.append(summary)
        return summaries

    def _product(self, tx: Tx, watcher_id: str, caller: Token) -> pb.GetProductResponse:
        watcher, now = kept_watcher(tx, watcher_id), self.clock()
        shops = browsing.ranked_targets(tx, [watcher.id], now, each=MAX_SHOPS)
        currency = next((shop.last_currency for shop in shops if shop.last_currency), "")
        return build(
            pb.GetProductResponse,
            summary=self._summaries(tx, [watcher], caller)[0],
            shops=[
                build(pb.Shop, product.discount_at(tx, shop, now), target=target_view(Watch(watcher, shop), now))
                for shop in shops
            ],
            currency=currency,
            lowest_30d=product.lowest_since(tx, shops, currency, now - product.MONTH_S),
            lowest_ever=product.lowest_since(tx, shops, currency, 0),
            twins=watcher_views(tx, product.joinable_twins(tx, watcher)),
        )

    def _history(self, tx: Tx, request: pb.GetPriceHistoryRequest) -> pb.GetPriceHistoryResponse:
        watcher, now = kept_watcher(tx, request.watcher_id), self.clock()
        since = now - request.days * DAY if request.days else 0
        shops = browsing.ranked_targets(tx, [watcher.id], now, each=MAX_SERIES)
        at_shop = Counter(each.shop for each in shops)
        series = (
            build(
                pb.PriceSeries,
                target_id=shop.id,
                shop=with_variant(shop.shop, shop.last_variant) if at_shop[shop.shop] > 1 else shop.shop,
                points=product.charted(tx, shop, since=since, limit=MAX_POINTS, delivered=request.delivered),
                until_ts=shop.last_reading_ts,
            )
            for shop in shops
        )
        return pb.GetPriceHistoryResponse(series=series)
