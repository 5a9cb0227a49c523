from dataclasses import dataclass, replace
from typing import Any

from tantalus.alerts.recorder import Recorder
from tantalus.api.convert import build, given, member, paged
from tantalus.api.errors import require_confirmation
from tantalus.api.views import RECENT_EVENTS, event_view, inspection_view, target_view
from tantalus.core import targets as changes
from tantalus.core.adding import Adder
from tantalus.core.checker import Checker
from tantalus.core.correcting import Corrector, as_confirmed, confirm
from tantalus.core.page_loader import LoadedPage, PageLoader
from tantalus.core.settings import SettingsKeeper
from tantalus.domain.access import Token
from tantalus.domain.clock import Clock
from tantalus.domain.config import SellerPolicy
from tantalus.domain.links import shared_link
from tantalus.domain.offers import Tier
from tantalus.domain.urls import site_of
from tantalus.domain.watching import TargetStatus
from tantalus.store import events, observations, targets
from tantalus.store.database import Store, Tx
from tantalus.v1 import readings_pb2
from tantalus.v1 import targets_pb2 as pb
from tantalus.words import Phrase

MAX_INSPECTED_OFFERS = 30
_ENUM_SETTINGS = {"seller_policy": SellerPolicy, "fetch_tier": Tier}


@dataclass(frozen=True, slots=True, kw_only=True)
class TargetService:
    clock: Clock
    store: Store
    settings: SettingsKeeper
    loader: PageLoader
    checker: Checker
    recorder: Recorder
    adder: Adder
    corrector: Corrector

    async def add_target(self, request: pb.AddTargetRequest, caller: Token) -> pb.AddTargetResponse:
        check_now = request.check_now or not request.HasField("check_now")
        added = await self.adder.add_target(
            request.watcher_id, request.url, _settings(request.settings), check_now=check_now
        )
        target = target_view(added.watch, self.clock())
        return build(pb.AddTargetResponse, target=target, check=added.check, existing=added.existing)

    async def list_targets(self, request: pb.ListTargetsRequest, caller: Token) -> pb.ListTargetsResponse:
        limit, now = request.limit or 100, self.clock()
        found = await self.store.read(
            targets.page,
            watcher_id=request.watcher_id,
            status=member(TargetStatus, pb.TargetStatus, request.status) if request.status else None,
            text=request.query,
            on_list=request.on_list,
            after=request.page_token,
            limit=limit + 1,
        )
        page, token = paged(found, limit, lambda watch: watch.target.id)
        return pb.ListTargetsResponse(targets=[target_view(watch, now) for watch in page], next_page_token=token)

    async def get_target(self, request: pb.GetTargetRequest, caller: Token) -> pb.GetTargetResponse:
        history = request.history if request.HasField("history") else 20
        return await self.store.read(self._detail, request.target_id, history)

    async def update_target(self, request: pb.UpdateTargetRequest, caller: Token) -> pb.UpdateTargetResponse:
        watch = await self.store.write(
            changes.update,
            self.recorder,
            request.target_id,
            _settings(request.settings),
            url=request.url or None,
            paused=request.status == pb.TARGET_STATUS_PAUSED if request.status else None,
            clear=request.clear,
            now=self.clock(),
        )
        return pb.UpdateTargetResponse(target=target_view(watch, self.clock()))

    async def delete_target(self, request: pb.DeleteTargetRequest, caller: Token) -> pb.DeleteTargetResponse:
        watch = await self.store.read(targets.get, request.id)
        require_confirmation(request.confirm, Phrase("error.target_loss", id=watch.target.id))
        await self.store.write(changes.delete, watch.target.id)
        return pb.DeleteTargetResponse(deleted=watch.target.id)

    async def check_target(self, request: pb.CheckTargetRequest, caller: Token) -> pb.CheckTargetResponse:
        watch = await self.store.read(targets.get, request.target_id)
        [check] = await self.checker.check_now([watch.target])
        return build(pb.CheckTargetResponse, check=check)

    async def inspect_url(self, request: pb.InspectUrlRequest, caller: Token) -> pb.InspectUrlResponse:
        url = shared_link(request.url)
        tier = member(Tier, readings_pb2.FetchTier, request.tier) if request.tier else Tier.AUTO
        inspection = await self.loader.inspect(url, tier=tier, sku=request.sku, with_text=request.show_text)
        if isinstance(page := inspection.outcome, LoadedPage):
            reading = await self.store.read(as_confirmed, site_of(url), page.reading)
            inspection = replace(inspection, outcome=replace(page, reading=reading))
        carried = request.watcher_id and await self.store.read(changes.carried_variant, request.watcher_id, url)
        return inspection_view(url, inspection, MAX_INSPECTED_OFFERS, carried)

    async def list_page_candidates(
        self, request: pb.ListPageCandidatesRequest, caller: Token
    ) -> pb.ListPageCandidatesResponse:
        watch = await self.store.read(targets.get, request.target_id)
        candidates, correction = await self.corrector.candidates(watch.target)
        return build(pb.ListPageCandidatesResponse, candidates=candidates, correction=correction)

    async def correct_target(self, request: pb.CorrectTargetRequest, caller: Token) -> pb.CorrectTargetResponse:
        watch = await self.store.read(targets.get, request.target_id)
        check, correction = await self.corrector.correct(watch.target, given(request, without=["target_id"]))
        target = target_view(await self.store.read(targets.get, request.target_id), self.clock())
        return build(pb.CorrectTargetResponse, target=target, check=check, correction=correction)

    async def confirm_target(self, request: pb.ConfirmTargetRequest, caller: Token) -> pb.ConfirmTargetResponse:
        now = self.clock()
        watch = await self.store.write(confirm, request.target_id, now, undo=request.undo)
        return pb.ConfirmTargetResponse(target=target_view(watch, now))

    def _detail(self, tx: Tx, target_id: str, history: int) -> pb.GetTargetResponse:
        watch, seen = targets.get(tx, target_id), observations.latest(tx, target_id, history)
        standing, language = observations.latest_standing(tx, target_id, history), self.settings().language
        return build(
            pb.GetTargetResponse,
            target=target_view(watch, self.clock()),
            observations=seen,
            price_history=[build(pb.PricePoint, each.offer, checked_at=each.checked_at) for each in reversed(standing)],
            events=[event_view(each, language) for each in events.page(tx, target_id=target_id, limit=RECENT_EVENTS)],
        )


def _settings(settings: pb.TargetSettings) -> dict[str, Any]:
    return {
        name: _ENUM_SETTINGS[name](value) if name in _ENUM_SETTINGS else value
        for name, value in given(settings).items()
    }
