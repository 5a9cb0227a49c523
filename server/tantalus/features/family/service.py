from dataclasses import dataclass
from datetime import date
from pathlib import Path

from tantalus.alerts.recorder import Recorder
from tantalus.api.convert import build
from tantalus.api.language import callers_language
from tantalus.clients.hub import Hub, reference
from tantalus.core.access import Access
from tantalus.core.agenda import Agenda
from tantalus.domain.access import Token
from tantalus.domain.clock import Clock
from tantalus.domain.errors import InvalidError, Issue
from tantalus.domain.settings import CurrentSettings
from tantalus.features.family import calendar, wishes
from tantalus.features.family.matching import ReportedPurchase
from tantalus.features.family.notifier import Notifier
from tantalus.store import people, targets
from tantalus.store.database import Store
from tantalus.v1 import family_pb2 as pb
from tantalus.v1 import system_pb2
from tantalus.words import Phrase

BEST_MATCHES = 10
NO_PAGE_NOTE = Phrase("family.no_page")


@dataclass(frozen=True, slots=True)
class FamilyService:
    store: Store
    access: Access
    hub: Hub
    notifier: Notifier
    agenda: Agenda
    recorder: Recorder
    settings: CurrentSettings
    url_path: Path  # holds the address that the gateway listens on
    clock: Clock

    async def get_family_status(self, request: pb.GetFamilyStatusRequest, caller: Token) -> pb.GetFamilyStatusResponse:
        await self.notifier.look_for_hub(fresh=True)
        return build(
            pb.GetFamilyStatusResponse,
            hub_url=self.hub.url,
            via=self.notifier.route(),
            problem=self.notifier.problem,
            has_calendar_link=await self.store.read(calendar.LINK.exists),
        )

    async def match_purchase(self, request: pb.MatchPurchaseRequest, caller: Token) -> pb.MatchPurchaseResponse:
        scored = await self.store.read(wishes.score_all, ReportedPurchase(request.title, request.merchant, request.url))
        least = request.min_score if request.HasField("min_score") else 0.3
        best = [each for each in scored if each.score and each.score >= least][:BEST_MATCHES]
        return build(pb.MatchPurchaseResponse, ok=True, matches=best, count=len(best), checked=len(scored))

    async def mark_bought(self, request: pb.MarkBoughtRequest, caller: Token) -> pb.MarkBoughtResponse:
        watcher, already = await self.store.write(
            wishes.mark_bought, self.recorder, request.watcher_id, request.purchase_ref, self.clock()
        )
        purchase_ref = watcher.config.bought.purchase_ref if watcher.config.bought else ""
        facts = {"watcher_id": watcher.id, "name": watcher.name, "purchase_ref": purchase_ref}
        if not already and await self._is_for_all_to_know(watcher.id):
            self.hub.announce("tantalus.watcher.bought", facts)
            self.hub.link(reference("watcher", watcher.id), watcher.name, "purchase", purchase_ref)
        return build(pb.MarkBoughtResponse, ok=True, status=wishes.BOUGHT, already=already, **facts)

    async def add_wish(self, request: pb.AddWishRequest, caller: Token) -> pb.AddWishResponse:
        wish = wishes.Wish(
            name=request.name.strip() or request.title.strip() or request.text,
            url=request.url,
            limit=request.budget if request.budget.strip("0., ") else request.max_price,
            source_ref=request.source_ref,
            budget_category=request.budget_category,
            notes=request.notes,
            interval_min=request.interval_min or 60,
        )
        watcher, existing = await self.store.write(wishes.add, wish, self.clock())
        if not existing:
            added = {"watcher_id": watcher.id, "name": watcher.name, "source_ref": wish.source_ref}
            self.hub.announce("tantalus.watcher.added", added)
            self.hub.link(reference("watcher", watcher.id), watcher.name, "source", wish.source_ref)
        watches = await self.store.read(targets.of_watcher, watcher.id, limit=1)
        return build(
            pb.AddWishResponse,
            ok=True,
            existing=existing,
            watcher_id=watcher.id,
            name=watcher.name,
            terms=watcher.config.product.terms,
            target_id=watches[0].target.id if watches else None,
            price_threshold=watcher.config.policies.price_threshold,
            note="" if watches or watcher.has_no_pages else NO_PAGE_NOTE,
        )

    async def list_agenda(self, request: pb.ListAgendaRequest, caller: Token) -> pb.ListAgendaResponse:
        agenda = self.agenda
        first, last = agenda.span(_day(request.first_day, "first_day"), _day(request.last_day, "last_day"))
        entries = await self.store.read(agenda.entries, first, last, callers_language(otherwise=""))
        return build(pb.ListAgendaResponse, entries=entries, first_day=first, last_day=last)

    async def create_calendar_link(
        self, request: pb.CreateCalendarLinkRequest, caller: Token
    ) -> pb.CreateCalendarLinkResponse:
        origin = self.settings()["app.url"] or self.url_path.read_text()
        key = await calendar.LINK.renew(self.access)
        return pb.CreateCalendarLinkResponse(url=f"{origin}/calendar/{key}.ics")

    async def revoke_calendar_link(
        self, request: pb.RevokeCalendarLinkRequest, caller: Token
    ) -> pb.RevokeCalendarLinkResponse:
        await calendar.LINK.revoke(self.access)
        return pb.RevokeCalendarLinkResponse()

    async def _is_for_all_to_know(self, watcher_id: str) -> bool:
        return not (await self.store.read(people.audience, watcher_id)).is_present

    async def add_to_status(self, response: system_pb2.GetStatusResponse) -> None:
        response.notify_via.CopyFrom(build(pb.NotifyVia, self.notifier.route()))

    async def add_to_notify_status(self, response: system_pb2.GetNotifyStatusResponse) -> None:
        response.via.CopyFrom(build(pb.NotifyVia, self.notifier.route()))


def _day(text: str, field: str) -> date | None:
    try:
        return date.fromisoformat(text) if text else None
    except ValueError:
        raise InvalidError.of(Issue(field, Phrase("family.bad_day"))) from None
