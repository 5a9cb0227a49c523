import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from tantalus.alerts.channel import Channels
from tantalus.alerts.recorder import Recorder
from tantalus.api.convert import build, given, paged
from tantalus.api.errors import require_confirmation
from tantalus.api.views import RECENT_EVENTS, event_view, sweep_view, target_view, watcher_views
from tantalus.core import watchers as changes
from tantalus.core.adding import Adder
from tantalus.core.attempts import patiently
from tantalus.core.checker import Checker
from tantalus.core.people import act_as
from tantalus.core.runner import Runner
from tantalus.core.settings import SettingsKeeper
from tantalus.core.transfer import Transfer, read_file
from tantalus.core.wishlist_pages import with_items
from tantalus.domain.access import Token
from tantalus.domain.clock import Clock
from tantalus.domain.config import Mode
from tantalus.domain.export_file import read_export
from tantalus.domain.watching import Watcher
from tantalus.rules.remarks import idle_limit
from tantalus.store import events, lists, people, targets, watchers
from tantalus.store.database import Store, Tx
from tantalus.v1 import watchers_pb2 as pb
from tantalus.words import Phrase

DETAIL_TARGETS = 300


@dataclass(frozen=True, slots=True, kw_only=True)
class WatcherService:
    clock: Clock
    store: Store
    settings: SettingsKeeper
    checker: Checker
    channels: Channels
    recorder: Recorder
    runner: Runner
    adder: Adder
    transfer: Transfer

    async def watch_url(self, request: pb.WatchUrlRequest, caller: Token) -> pb.WatchUrlResponse:
        await act_as(self.store, caller, request.person, request.present_for)
        settings = given(request, without=["person", "present_for", "lists", "url", "variant", "drops_to_digest"])
        below = settings.pop("below", None)
        added = await self.adder.watch_url(
            request.url, below, request.variant, settings, drops_to_digest=request.drops_to_digest
        )
        if request.lists:
            await self.store.write(
                lambda tx: lists.put_new(tx, with_items(tx, [added.watch.watcher.id]), request.lists)
            )
        [watcher] = await self.store.read(watcher_views, [added.watch.watcher])
        target = target_view(added.watch, self.clock())
        return build(
            pb.WatchUrlResponse,
            watcher=watcher,
            target=target,
            check=added.check,
            existing=added.existing,
            resumed=added.resumed,
        )

    async def list_watchers(self, request: pb.ListWatchersRequest, caller: Token) -> pb.ListWatchersResponse:
        limit = request.limit or 100
        found = await self.store.read(
            watchers.page, lists.holds(request.on_list, watchers.table.c.id), after=request.page_token, limit=limit + 1
        )
        page, token = paged(found, limit, lambda watcher: watcher.id)
        return pb.ListWatchersResponse(watchers=await self.store.read(watcher_views, page), next_page_token=token)

    async def get_watcher(self, request: pb.GetWatcherRequest, caller: Token) -> pb.GetWatcherResponse:
        return pb.GetWatcherResponse(detail=await self.store.read(self._detail, request.watcher_id))

    async def create_watcher(self, request: pb.CreateWatcherRequest, caller: Token) -> pb.CreateWatcherResponse:
        await act_as(self.store, caller, request.person, request.present_for)
        settings = given(request, without=["person", "present_for", "lists", "targets"])
        settings["mode"] = Mode(settings["mode"])
        watcher = await self.store.write(self._vetted, changes.create, settings, request.targets, self.clock())
        if request.lists:
            await self.store.write(lists.put_new, [watcher.id], request.lists)
        return pb.CreateWatcherResponse(detail=await self.store.read(self._detail, watcher.id))

    async def update_watcher(self, request: pb.UpdateWatcherRequest, caller: Token) -> pb.UpdateWatcherResponse:
        settings = given(request, without=["watcher_id"])
        await self.store.write(self._vetted, changes.update, self.recorder, request.watcher_id, settings, self.clock())
        return pb.UpdateWatcherResponse(detail=await self.store.read(self._detail, request.watcher_id))

    async def patch_watcher(self, request: pb.PatchWatcherRequest, caller: Token) -> pb.PatchWatcherResponse:
        settings = given(request, without=["watcher_id", "clear"])
        await self.store.write(
            self._vetted, changes.patch, self.recorder, request.watcher_id, settings, request.clear, self.clock()
        )
        return pb.PatchWatcherResponse(detail=await self.store.read(self._detail, request.watcher_id))

    async def delete_watcher(self, request: pb.DeleteWatcherRequest, caller: Token) -> pb.DeleteWatcherResponse:
        watcher = await self.store.read(watchers.get, request.id)
        require_confirmation(request.confirm, Phrase("error.watcher_loss", id=watcher.id))
        await self.store.write(changes.delete, watcher.id)
        return pb.DeleteWatcherResponse(deleted=watcher.id)

    async def run_watcher(self, request: pb.RunWatcherRequest, caller: Token) -> pb.RunWatcherResponse:
        watcher = await self.store.read(watchers.get, request.watcher_id)
        if watcher.has_no_pages:
            outcome = await patiently(self.runner.start(watcher.mode, watcher))
            return pb.RunWatcherResponse(watcher=watcher.name, result=sweep_view(outcome), queued=not outcome)
        watches = await self.store.read(targets.of_watcher, watcher.id)
        checks = await self.checker.check_now([watch.target for watch in watches if not watch.target.paused])
        return build(
            pb.RunWatcherResponse, watcher=watcher.name, checked=checks, queued=any(each.queued for each in checks)
        )

    async def export_config(self, request: pb.ExportConfigRequest, caller: Token) -> pb.ExportConfigResponse:
        return pb.ExportConfigResponse(document=await self.transfer.export(caller))

    async def import_config(self, request: pb.ImportConfigRequest, caller: Token) -> pb.ImportConfigResponse:
        report = await self.transfer.import_(await read_file(read_export, request.data), caller)
        return await asyncio.to_thread(build, pb.ImportConfigResponse, report)

    def _vetted(self, tx: Tx, change: Callable[..., Watcher], *arguments: object) -> Watcher:
        watcher = change(tx, *arguments)
        if watcher.enabled:  # one that cannot run must still be possible to pause
            self.runner.vet(watcher)
        return watcher

    def _detail(self, tx: Tx, watcher_id: str) -> pb.WatcherDetail:
        watcher, now, language = watchers.get(tx, watcher_id), self.clock(), self.settings().language
        watches = targets.of_watcher(tx, watcher_id, limit=DETAIL_TARGETS)
        return build(
            pb.WatcherDetail,
            watcher=watcher_views(tx, [watcher])[0],
            targets=[target_view(watch, now) for watch in watches],
            recent_events=[
                event_view(each, language) for each in events.page(tx, watcher_id=watcher_id, limit=RECENT_EVENTS)
            ],
            warnings=changes.config_warnings(watcher.config, watcher.mode)
            + self.channels.warnings_for(watcher.config, people.audience(tx, watcher_id))
            + list(filter(None, [idle_limit(watches)])),
        )
