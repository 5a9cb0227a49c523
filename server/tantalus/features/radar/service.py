from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from tantalus.alerts.recorder import Recorder
from tantalus.api.convert import build, given
from tantalus.core.attempts import patiently
from tantalus.core.runner import Runner
from tantalus.domain.access import Token
from tantalus.domain.clock import Clock
from tantalus.domain.errors import InvalidError, Issue
from tantalus.features.radar import visits
from tantalus.features.radar.board import Board
from tantalus.features.radar.config import RadarKeys, radar_of, slug_of
from tantalus.features.radar.cycle import Cycled, cycled
from tantalus.features.radar.fairness import language_of
from tantalus.features.radar.setup import set_up
from tantalus.features.radar.tables import radar as radar_store
from tantalus.features.radar.values import RadarOffer, Release
from tantalus.store.database import Store
from tantalus.v1 import radar_config_pb2, system_pb2, watchers_pb2
from tantalus.v1 import radar_pb2 as pb
from tantalus.words import Phrase

Shown = TypeVar("Shown")
PAST_DAYS, UPCOMING_DAYS = 7, 60
OVERVIEW_PAST_DAYS, OVERVIEW_RELEASES = 2, 6


@dataclass(frozen=True, slots=True)
class RadarService:
    store: Store
    runner: Runner
    recorder: Recorder
    clock: Clock

    async def get_radar_status(self, request: pb.GetRadarStatusRequest, caller: Token) -> pb.GetRadarStatusResponse:
        return await self._show(
            request.watcher_id,
            lambda board: build(
                pb.GetRadarStatusResponse,
                radar=self._status(board),
                chains=board.chains(),
                watchers=board.watchers.values(),
            ),
            on_list=request.on_list,
            only_mine=request.only_mine,
        )

    async def run_radar(self, request: pb.RunRadarRequest, caller: Token) -> pb.RunRadarResponse:
        running = {watcher.id for watcher in await self.store.read(radar_store.running_watchers)}
        if not await self._show(request.watcher_id, lambda board: board.watchers.keys() <= running):
            problem = Issue("watcher_id", Phrase("radar.is_off"))
            raise InvalidError.of(problem, hint=Phrase("radar.turn_on"))
        outcome = await patiently(self.runner.start(RadarKeys.feature))
        if isinstance(outcome, Cycled):
            outcome = cycled([share for watcher_id, share in outcome.shares.items() if watcher_id in running])
        elif outcome:
            outcome = Cycled(outcome.summary, errors=[outcome.problem])
        status = await self._show(request.watcher_id, self._status)
        return build(pb.RunRadarResponse, result=outcome, radar=status, queued=outcome is None)

    async def list_releases(self, request: pb.ListReleasesRequest, caller: Token) -> pb.ListReleasesResponse:
        past = request.past_days if request.HasField("past_days") else PAST_DAYS
        upcoming = request.upcoming_days if request.HasField("upcoming_days") else UPCOMING_DAYS
        found = await self._show(
            request.watcher_id,
            lambda board: [_release(board, each) for each in board.releases_around(past, upcoming)],
            on_list=request.on_list,
            only_mine=request.only_mine,
        )
        return pb.ListReleasesResponse(count=len(found), releases=found)

    async def list_radar_offers(self, request: pb.ListRadarOffersRequest, caller: Token) -> pb.ListRadarOffersResponse:
        start = int(request.page_token or 0)
        end = start + (request.limit or 60)

        def page(board: Board) -> pb.ListRadarOffersResponse:
            found = [offer for offer in board.offers if _is_asked_for(board, offer, request)]
            offers = [_offer(board, offer) for offer in found[start:end]]
            token = str(end) if end < len(found) else ""
            return pb.ListRadarOffersResponse(count=len(found), offers=offers, next_page_token=token)

        return await self._show(request.watcher_id, page, on_list=request.on_list)

    async def set_up_radar(self, request: pb.SetUpRadarRequest, caller: Token) -> pb.SetUpRadarResponse:
        changes = given(request, without=["watcher_id"])
        watcher = await self.store.write(set_up, self.recorder, request.watcher_id, changes, self.clock())
        config = radar_of(watcher.config)
        in_effect = build(
            radar_config_pb2.RadarConfig,
            config,
            sources=[source.name for source in visits.sources_of(config)],
            chains=config.chain_slugs,
            languages=config.allowed_languages,
            price_multiplier=config.price_multiplier or watcher.config.policies.scalper_multiplier,
        )
        return pb.SetUpRadarResponse(watcher=watcher.name, radar=in_effect)

    async def add_to_overview(self, overview: system_pb2.GetOverviewResponse) -> None:
        def fill(board: Board) -> None:
            near = board.releases_around(OVERVIEW_PAST_DAYS, UPCOMING_DAYS)[:OVERVIEW_RELEASES]
            overview.releases.extend(_release(board, release) for release in near)
            overview.chains_with_stock.extend(build(pb.RadarChain, each) for each in board.chains() if each.buyable)
            overview.MergeFrom(build(system_pb2.GetOverviewResponse, warnings=self._outages(board)))

        await self._show("", fill)

    async def add_to_status(self, status: system_pb2.GetStatusResponse) -> None:
        def fill(board: Board) -> None:
            status.radar.CopyFrom(self._status(board))
            status.MergeFrom(build(system_pb2.GetStatusResponse, warnings=self._outages(board)))

        await self._show("", fill)

    async def add_to_watcher(self, response: watchers_pb2.GetWatcherResponse) -> None:
        watcher = response.detail.watcher
        if watcher.enabled and watcher.config.radar.enabled:
            response.detail.MergeFrom(
                build(type(response.detail), warnings=await self._show(watcher.id, Board.warnings))
            )

    async def _show(
        self, watcher_id: str, view: Callable[[Board], Shown], *, on_list: str = "", only_mine: bool = False
    ) -> Shown:
        return await self.store.read(
            lambda tx: view(Board(tx, watcher_id, self.clock(), on_list=on_list, only_mine=only_mine))
        )

    def _outages(self, board: Board) -> list[str]:
        return [*board.cycle_problems(), *board.outages()]

    def _status(self, board: Board) -> pb.RadarStatus:
        last_run_ts, next_run_ts = board.runs()
        return build(
            pb.RadarStatus,
            watchers=len(board.watchers),
            last_run_ts=last_run_ts,
            next_run_ts=next_run_ts,
            offers=len(board.offers),
            buyable=sum(map(board.is_buyable, board.offers)),
            sources=board.sources(),
            running=bool(board.watchers) and self.runner.is_running(RadarKeys.feature),
            warnings=[*board.cycle_problems(), *board.warnings()],
        )


def _is_asked_for(board: Board, offer: RadarOffer, request: pb.ListRadarOffersRequest) -> bool:
    return (
        (not request.store or slug_of(request.store) in (offer.row.store_slug, slug_of(offer.row.store)))
        and (not request.HasField("buyable") or board.is_buyable(offer) == request.buyable)
        and (not request.chains_only or board.is_chain(offer))
        and request.product_key in ("", offer.row.product_key)
    )


def _offer(board: Board, offer: RadarOffer) -> pb.RadarOffer:
    return build(
        pb.RadarOffer,
        offer.row,
        id=offer.id,
        watcher_id=offer.watcher_id,
        chain=board.is_chain(offer),
        state=offer.state,
        lang=language_of(offer.row),
        source=offer.source,
        last_change_ts=offer.last_change_ts,
        stale=offer.is_stale(board.now),
        denied=offer.denied,
        flaps=offer.flaps(board.now),
        objection=offer.objection or None,
        reference_price=offer.reference,
    )


def _release(board: Board, release: Release) -> pb.Release:
    return build(
        pb.Release,
        release.entry,
        id=release.id,
        watcher_id=release.watcher_id,
        days=release.days_from(board.today),
        tentative=release.entry.is_tentative,
        previous_date=release.previous_date,
        url=release.url,
        source=release.source,
        image=release.image,
        where=board.where(release),
        alerted=release.alerted,
    )
