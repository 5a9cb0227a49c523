from collections.abc import AsyncIterator
from dataclasses import dataclass

from tantalus.alerts.feed import EventFeed
from tantalus.alerts.outbox import Outbox
from tantalus.alerts.recorder import Recorder
from tantalus.api.convert import build, member, paged
from tantalus.api.views import event_view, message_views
from tantalus.core import seen
from tantalus.core.settings import SettingsKeeper
from tantalus.domain.access import Token
from tantalus.domain.clock import HOUR, Clock
from tantalus.domain.events import Event, EventStatus, EventType
from tantalus.store import events, messages
from tantalus.store.database import Store
from tantalus.v1 import events_pb2 as pb


@dataclass(frozen=True, slots=True, kw_only=True)
class EventService:
    clock: Clock
    store: Store
    settings: SettingsKeeper
    recorder: Recorder
    outbox: Outbox
    feed: EventFeed

    async def list_events(self, request: pb.ListEventsRequest, caller: Token) -> pb.ListEventsResponse:
        limit = request.limit or 30
        found = await self.store.read(
            events.page,
            watcher_id=request.watcher_id,
            target_id=request.target_id,
            types=[member(EventType, pb.EventType, each) for each in request.types],
            statuses=[member(EventStatus, pb.EventStatus, each) for each in request.statuses],
            unseen_only=request.unseen_only,
            only_mine=request.only_mine,
            one_per_alert=request.one_per_alert,
            on_list=request.on_list,
            since=self.clock() - request.hours * HOUR if request.hours else 0,
            before=request.page_token,
            limit=limit + 1,
        )
        page, token = paged(found, limit, lambda event: event.id)
        return pb.ListEventsResponse(events=map(self._view, page), next_page_token=token)

    async def get_event(self, request: pb.GetEventRequest, caller: Token) -> pb.GetEventResponse:
        event = await self.store.read(events.get, request.event_id)
        carrying = await self.store.read(messages.carrying, event.id)
        views = await self.store.read(message_views, carrying, self.settings().language)
        return pb.GetEventResponse(event=self._view(event), messages=views)

    async def stream_events(
        self, request: pb.StreamEventsRequest, caller: Token
    ) -> AsyncIterator[pb.StreamEventsResponse]:
        async for event, cursor in self.feed.follow(int(request.cursor) if request.cursor else None):
            yield pb.StreamEventsResponse(event=self._view(event) if event else None, cursor=str(cursor))

    async def mark_events_seen(self, request: pb.MarkEventsSeenRequest, caller: Token) -> pb.MarkEventsSeenResponse:
        marked = await self.store.write(seen.mark_seen, list(request.event_ids), self.clock())
        return build(
            pb.MarkEventsSeenResponse, marked_seen=marked, last_visit_ts=await self.store.read(seen.last_visit)
        )

    async def dismiss_event(self, request: pb.DismissEventRequest, caller: Token) -> pb.DismissEventResponse:
        event = await self.store.write(self.recorder.dismiss, request.event_id, f"Dismissed by {caller.name}")
        return pb.DismissEventResponse(event=self._view(event))

    async def notify_event(self, request: pb.NotifyEventRequest, caller: Token) -> pb.NotifyEventResponse:
        return build(pb.NotifyEventResponse, results=await self.outbox.send_event(request.event_id))

    async def list_messages(self, request: pb.ListMessagesRequest, caller: Token) -> pb.ListMessagesResponse:
        limit = request.limit or 30
        found = await self.store.read(
            messages.page, undelivered_only=request.undelivered_only, before=request.page_token, limit=limit + 1
        )
        page, token = paged(found, limit, lambda message: message.id)
        views = await self.store.read(message_views, page, self.settings().language)
        return pb.ListMessagesResponse(messages=views, next_page_token=token)

    async def resend_message(self, request: pb.ResendMessageRequest, caller: Token) -> pb.ResendMessageResponse:
        return build(pb.ResendMessageResponse, result=await self.outbox.resend(request.message_id))

    def _view(self, event: Event) -> pb.Event:
        return event_view(event, self.settings().language)
