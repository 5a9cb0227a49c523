from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass

from tantalus.api.convert import build
from tantalus.core.resolving import Resolver
from tantalus.domain.access import Token
from tantalus.domain.errors import InvalidError, Issue
from tantalus.domain.links import shared_link
from tantalus.fetch.browser.live import Action, Input, LivePages
from tantalus.store import targets
from tantalus.store.database import Store
from tantalus.v1 import browser_pb2 as pb
from tantalus.words import Phrase

DEFAULT_WIDTH, DEFAULT_HEIGHT = 390, 700


@dataclass(frozen=True, slots=True)
class BrowserService:
    store: Store
    live_pages: LivePages
    resolver: Resolver

    async def resolve_target(self, request: pb.ResolveTargetRequest, caller: Token) -> pb.ResolveTargetResponse:
        if bool(request.target_id) == bool(request.url):
            raise InvalidError.of(Issue("target_id", Phrase("invalid.page_or_link")))
        target = (await self.store.read(targets.get, request.target_id)).target if request.target_id else None
        url = target.url if target else shared_link(request.url)
        return build(pb.ResolveTargetResponse, opened=url, check=await self.resolver.in_window(url, target))

    async def open_live_page(self, request: pb.OpenLivePageRequest, caller: Token) -> pb.OpenLivePageResponse:
        target = (await self.store.read(targets.get, request.target_id)).target
        page = await self.resolver.open_live(target, request.width or DEFAULT_WIDTH, request.height or DEFAULT_HEIGHT)
        return build(pb.OpenLivePageResponse, page)

    async def stream_live_page(
        self, request: pb.StreamLivePageRequest, caller: Token
    ) -> AsyncGenerator[pb.StreamLivePageResponse, None]:
        async with aclosing(self.live_pages.get(request.page_id).frames()) as frames:
            async for frame in frames:
                yield pb.StreamLivePageResponse(jpeg=frame.jpeg, url=frame.url)

    async def send_live_input(self, request: pb.SendLiveInputRequest, caller: Token) -> pb.SendLiveInputResponse:
        await self.live_pages.get(request.page_id).send([_input(each) for each in request.inputs])
        return pb.SendLiveInputResponse()

    async def close_live_page(self, request: pb.CloseLivePageRequest, caller: Token) -> pb.CloseLivePageResponse:
        return build(pb.CloseLivePageResponse, check=await self.resolver.close_live(request.page_id))


def _input(given: pb.LiveInput) -> Input:
    action = Action(given.WhichOneof("action") or "")
    if action in (Action.TEXT, Action.KEY):
        return Input(action, text=given.text or given.key)
    point = given.scroll.at if action is Action.SCROLL else getattr(given, action.value)
    return Input(action, point.x, point.y, given.scroll.dx, given.scroll.dy)
