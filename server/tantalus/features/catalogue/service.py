import re
from dataclasses import dataclass

from tantalus.api.convert import build, paged
from tantalus.api.errors import require_confirmation
from tantalus.api.views import sweep_view
from tantalus.domain.access import Token
from tantalus.domain.clock import HOUR, Clock
from tantalus.domain.config import Mode
from tantalus.domain.errors import InvalidError, Issue
from tantalus.domain.settings import CurrentSettings
from tantalus.domain.watching import Watcher
from tantalus.features.catalogue import pruning, views
from tantalus.features.catalogue.replay import Replayer
from tantalus.features.catalogue.tables import catalogue_items, catalogue_lists, shelves
from tantalus.features.catalogue.tables.catalogue_lists import Wanted
from tantalus.features.catalogue.walker import Walker
from tantalus.fetch.pacing import Pacer
from tantalus.store import lists, watchers
from tantalus.store.database import Store
from tantalus.v1 import stores_pb2 as pb
from tantalus.words import Phrase

PAGE_LENGTH = 20


@dataclass(frozen=True, slots=True)
class StoreService:
    store: Store
    walker: Walker
    replayer: Replayer
    pacer: Pacer
    settings: CurrentSettings
    clock: Clock

    async def search_stores(self, request: pb.SearchStoresRequest, caller: Token) -> pb.SearchStoresResponse:
        # A spreadsheet or a JSON number drops the zero that New England's codes begin with.
        zip_code = re.fullmatch(r"([0-9]{4,5})([ -]?[0-9]{4})?", request.zip_code.strip())
        if not zip_code:
            raise InvalidError.of(Issue("zip_code", Phrase("homedepot.bad_zip_code")))
        found = await self.walker.find_stores(zip_code[1].zfill(5), request.radius_miles or 25, request.limit or 15)
        return build(pb.SearchStoresResponse, stores=found)

    async def list_deals(self, request: pb.ListDealsRequest, caller: Token) -> pb.ListDealsResponse:
        store, now = self.store, self.clock()
        limit, offset = request.limit or PAGE_LENGTH, int(request.page_token or 0)
        wanted = await self._wanted(request, clearance_only=request.clearance_only)
        found = await store.read(
            catalogue_lists.deals, wanted, now, min_pct=request.min_discount_pct, offset=offset, limit=limit + 1
        )
        page, token = paged(found, limit, lambda _: offset + limit)
        return pb.ListDealsResponse(deals=await store.read(views.item_views, page, wanted, now), next_page_token=token)

    async def list_catalogue_items(
        self, request: pb.ListCatalogueItemsRequest, caller: Token
    ) -> pb.ListCatalogueItemsResponse:
        store, limit, offset = self.store, request.limit or PAGE_LENGTH, int(request.page_token or 0)
        wanted = await self._wanted(request, in_stock_only=request.in_stock_only)
        found = await store.read(catalogue_lists.items, wanted, offset=offset, limit=limit + 1)
        page, token = paged(found, limit, lambda _: offset + limit)
        items = await store.read(views.item_views, page, wanted, self.clock())
        return pb.ListCatalogueItemsResponse(items=items, next_page_token=token)

    async def get_catalogue_item(
        self, request: pb.GetCatalogueItemRequest, caller: Token
    ) -> pb.GetCatalogueItemResponse:
        store = self.store
        item = await store.read(catalogue_items.get, request.item_id)
        [view] = await store.read(views.item_views, [item], Wanted(), self.clock())
        history = await store.read(shelves.history_of, item.id, request.history if request.HasField("history") else 100)
        return pb.GetCatalogueItemResponse(item=view, history=map(views.change_view, history))

    async def list_catalogues(self, request: pb.ListCataloguesRequest, caller: Token) -> pb.ListCataloguesResponse:
        chosen = await self.store.read(lists.narrowed, await self._chosen(request.watcher_id), request.on_list)
        listed = [
            await self.store.read(views.catalogue_view, each, self.pacer, self.settings(), self.clock())
            for each in chosen
        ]
        return pb.ListCataloguesResponse(catalogues=listed)

    async def discover_catalogue(
        self, request: pb.DiscoverCatalogueRequest, caller: Token
    ) -> pb.DiscoverCatalogueResponse:
        [watcher] = await self._chosen(request.watcher_id)
        outcome = await self.walker.discover(watcher, request.brands, request.store_ids, request.max_requests)
        return pb.DiscoverCatalogueResponse(result=sweep_view(outcome), queued=not outcome)

    async def snapshot_catalogue(
        self, request: pb.SnapshotCatalogueRequest, caller: Token
    ) -> pb.SnapshotCatalogueResponse:
        [watcher] = await self._chosen(request.watcher_id)
        outcome = await self.walker.snapshot(watcher, request.store_ids, request.limit or 20)
        return pb.SnapshotCatalogueResponse(result=sweep_view(outcome), queued=not outcome)

    async def notify_catalogue(self, request: pb.NotifyCatalogueRequest, caller: Token) -> pb.NotifyCatalogueResponse:
        chosen, since = await self._chosen(request.watcher_id), self.clock() - (request.hours or 4) * HOUR
        messages = await self.replayer.notify(chosen, since, again=request.replay, dry_run=request.dry_run)
        return build(pb.NotifyCatalogueResponse, messages=messages)

    async def prune_catalogue(self, request: pb.PruneCatalogueRequest, caller: Token) -> pb.PruneCatalogueResponse:
        chosen = await self._chosen(request.watcher_id)
        require_confirmation(request.confirm or request.dry_run, Phrase("catalogue.old_history"))
        pruned = await self.store.write(pruning.prune, chosen, request.days, self.clock(), dry_run=request.dry_run)
        return build(pb.PruneCatalogueResponse, pruned)

    async def _chosen(self, watcher_id: str) -> list[Watcher]:
        if not watcher_id:
            return await self.store.read(watchers.of_mode, Mode.CATALOGUE)
        watcher = await self.store.read(watchers.get, watcher_id)
        if watcher.mode is not Mode.CATALOGUE:
            raise InvalidError.of(Issue("watcher_id", Phrase("catalogue.other_mode", id=watcher.id, name=watcher.name)))
        return [watcher]

    async def _wanted(self, request: pb.ListDealsRequest | pb.ListCatalogueItemsRequest, **only: bool) -> Wanted:
        if request.watcher_id:
            await self._chosen(request.watcher_id)
        return Wanted(request.watcher_id, request.store_id.lstrip(" #0"), request.query, request.on_list, **only)
