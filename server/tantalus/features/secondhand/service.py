import asyncio
from dataclasses import dataclass
from typing import Any, Literal

from tantalus.api.convert import add_warnings, build, given, member, paged
from tantalus.api.language import callers_language
from tantalus.domain.access import Token
from tantalus.domain.clock import DAY, Clock
from tantalus.domain.config import Mode
from tantalus.domain.errors import InvalidError, Issue
from tantalus.domain.sections import validated
from tantalus.domain.settings import CurrentSettings
from tantalus.features.secondhand import keeping, searching
from tantalus.features.secondhand.config import SecondhandKeys
from tantalus.features.secondhand.planning import SPAIN, Plan, Planner, country_of_source
from tantalus.features.secondhand.scoring import Scorer
from tantalus.features.secondhand.sources.source_file import FileMistakeError
from tantalus.features.secondhand.tables import finds
from tantalus.features.secondhand.values import ON_OFFER_FOR_S, WANTED, FindStatus
from tantalus.features.secondhand.views import find_view, pack_view, scored_view
from tantalus.store import lists, watchers
from tantalus.store.database import Store
from tantalus.v1 import secondhand_pb2 as pb
from tantalus.v1.system_pb2 import GetOverviewResponse
from tantalus.v1.watchers_pb2 import WATCHER_MODE_SECONDHAND, CreateWatcherResponse
from tantalus.words import Phrase

TOP_LISTINGS = 10
SPANISH_ORIGIN = "Madrid"
_MOST_COMPARED = 5000
_ORDERS: dict[int, Literal["total", "rank"] | None] = {pb.FIND_ORDER_SCORE: "total", pb.FIND_ORDER_RECENT: None}
_SETTING_OF = {
    "origin_location": "origin_location",
    "radius_km": "radius_km",
    "max_price": "price_ceiling",
    "msrp": "msrp",
}


@dataclass(frozen=True, slots=True)
class SecondhandService:
    store: Store
    planner: Planner
    settings: CurrentSettings
    clock: Clock

    async def search_secondhand(
        self, request: pb.SearchSecondhandRequest, caller: Token
    ) -> pb.SearchSecondhandResponse:
        plan, now = await asyncio.to_thread(self._plan_for, request), self.clock()
        seen = await self.store.read(finds.prices_seen, now - keeping.KEPT_S, _MOST_COMPARED)
        searched, language = (
            await searching.search(self.planner.markets, plan, seen, now),
            self._language(request.language),
        )
        return build(
            pb.SearchSecondhandResponse,
            results=[
                pb.SecondhandResult(listing=scored_view(listing, score, language), location=listing.location)
                for listing, score in searched.scored[: request.limit or 20]
            ],
            error=searched.problem,
            pack=plan.scorer.pack.id,
            origin_location=plan.scorer.preferences.origin_location,
            fetched_ts=searched.fetched_ts,
        )

    async def list_packs(self, request: pb.ListPacksRequest, caller: Token) -> pb.ListPacksResponse:
        packs, problems = await asyncio.to_thread(self.planner.pack_files.all)
        views = [pack_view(pack, self._language(request.language)) for pack in packs]
        return build(pb.ListPacksResponse, packs=views, warnings=problems)

    async def list_finds(self, request: pb.ListFindsRequest, caller: Token) -> pb.ListFindsResponse:
        limit, by = request.limit or 30, _ORDERS.get(request.order, "rank")
        value, _, last_id = request.page_token.partition(":")
        is_a_selection = request.set_aside_only or request.taught_only or request.ids
        if request.watcher_id:
            await self.store.read(watchers.get, request.watcher_id)
        found = await self.store.read(
            finds.page,
            watcher_id=request.watcher_id,
            on_list=request.on_list,
            only_mine=request.only_mine,
            url=request.url,
            ids=list(request.ids),
            relevant_only=request.relevant_only if request.HasField("relevant_only") else not is_a_selection,
            set_aside_only=request.set_aside_only,
            taught_only=request.taught_only,
            statuses=[member(FindStatus, pb.FindStatus, each) for each in request.statuses]
            or (() if request.taught_only or request.ids else WANTED),
            seen_since=request.seen_within_days and self.clock() - request.seen_within_days * DAY,
            by=by,
            after=(int(value), last_id) if last_id else None,
            limit=limit + 1,
        )
        page, token = paged(found, limit, lambda find: f"{getattr(find.score, by or 'total')}:{find.id}")
        blind = (
            [] if request.page_token or request.url or request.ids else await self.store.read(finds.failing_watchers)
        )
        listed = await self.store.read(lists.members, request.on_list)
        return pb.ListFindsResponse(
            listings=[find_view(find, self._language(request.language)) for find in page],
            next_page_token=token,
            blind_watchers=[
                build(pb.BlindWatcher, watcher_id=watcher_id, name=name, problem=problem)
                for watcher_id, name, problem in blind
                if request.watcher_id in ("", watcher_id) and (not request.on_list or watcher_id in listed)
            ],
        )

    async def set_find_status(self, request: pb.SetFindStatusRequest, caller: Token) -> pb.SetFindStatusResponse:
        status = member(FindStatus, pb.FindStatus, request.status)
        find = await self.store.write(keeping.set_status, request.listing_id, status)
        return pb.SetFindStatusResponse(listing=find_view(find, self._language()))

    async def teach_watcher(self, request: pb.TeachWatcherRequest, caller: Token) -> pb.TeachWatcherResponse:
        find = await self.store.read(finds.get, request.listing_id)
        if find.watcher_id is None:
            raise InvalidError.of(Issue("listing_id", Phrase("finds.has_no_watcher")))
        scorer = await self._scorer_of(find.watcher_id)
        is_it = None if request.lesson == pb.FIND_LESSON_UNDO else request.lesson == pb.FIND_LESSON_IT
        before = await self.store.read(finds.relevant_ids, find.watcher_id)
        await self.store.write(keeping.teach, find.id, is_it)
        await keeping.rescore(self.store, find.watcher_id, scorer, self.clock())
        moved = before ^ await self.store.read(finds.relevant_ids, find.watcher_id)
        view = find_view(await self.store.read(finds.get, find.id), self._language(request.language))
        return pb.TeachWatcherResponse(listing=view, others_moved=len(moved - {find.id}))

    async def rescore_watcher(self, request: pb.RescoreWatcherRequest, caller: Token) -> pb.RescoreWatcherResponse:
        scorer = await self._scorer_of(request.watcher_id)
        listings, changed = await keeping.rescore(self.store, request.watcher_id, scorer, self.clock())
        return pb.RescoreWatcherResponse(listings=listings, changed=changed)

    async def add_top_listings(self, overview: GetOverviewResponse) -> None:
        since = self.clock() - ON_OFFER_FOR_S
        best = await self.store.read(
            finds.page, relevant_only=True, statuses=WANTED, seen_since=since, by="rank", limit=TOP_LISTINGS
        )
        overview.top_listings.extend(find_view(find, self._language()) for find in best)

    async def warn_of_sources(self, created: CreateWatcherResponse) -> None:
        """A source that is off would otherwise show only when the first search has failed."""
        watcher, markets = created.detail.watcher, self.planner.markets
        if watcher.mode == WATCHER_MODE_SECONDHAND and watcher.enabled:
            sources = await asyncio.to_thread(self.planner.sources, watcher.config.sources, "config.sources")
            add_warnings(created.detail, [off.message for off in map(markets.why_off, sources) if off])

    async def _scorer_of(self, watcher_id: str) -> Scorer:
        watcher = await self.store.read(watchers.get, watcher_id)
        if watcher.mode is not Mode.SECONDHAND:
            raise InvalidError.of(Issue("watcher_id", Phrase("finds.not_secondhand")))
        return (await asyncio.to_thread(self.planner.plan, watcher.config.of(SecondhandKeys))).scorer

    def _plan_for(self, request: pb.SearchSecondhandRequest) -> Plan:
        settings = {_SETTING_OF[name]: value for name, value in given(request).items() if name in _SETTING_OF}
        config: dict[str, Any] = {"queries": [request.query], "sources": request.source, "pack": request.pack or None}
        sources = self.planner.sources(validated(SecondhandKeys, config).sources, "source")
        if all(country_of_source(source) == SPAIN for source in sources or self.planner.markets.defaults()[:1]):
            settings.setdefault("origin_location", SPANISH_ORIGIN)
        try:
            return self.planner.plan(validated(SecondhandKeys, config | {"settings": settings}), where="")
        except InvalidError as error:
            if isinstance(error, FileMistakeError) or not error.issues:
                raise
            raise InvalidError.of(*(Issue(_argument_at(loc), msg) for loc, msg in error.issues)) from None

    def _language(self, asked: str = "") -> str:
        return asked or callers_language(otherwise=self.settings().language)


def _argument_at(place_in_config: str) -> str:
    name = place_in_config.removeprefix("settings.")
    return {"price_ceiling": "max_price", "queries": "query"}.get(name, name)
