from dataclasses import dataclass

from tantalus import __version__
from tantalus.alerts import standing, undelivered
from tantalus.alerts.channel import Channels
from tantalus.alerts.outbox import Outbox
from tantalus.api.convert import add_warnings, build, member, paged
from tantalus.api.errors import require_confirmation
from tantalus.api.views import event_view, message_views, target_view, watcher_views
from tantalus.clients import telegram
from tantalus.clients.llm import LanguageModel
from tantalus.core import products, seen
from tantalus.core.access import Access
from tantalus.core.custom_channels import set_channel
from tantalus.core.settings import SettingsKeeper
from tantalus.core.status import Status
from tantalus.domain.access import Scope, Token
from tantalus.domain.clock import Clock
from tantalus.domain.errors import InvalidArgumentsError, Issue
from tantalus.domain.events import EventStatus
from tantalus.environment import Environment
from tantalus.fetch.browser.pool import Browser
from tantalus.fetch.transport import Transport
from tantalus.store import events, health, messages, people, runs, watchers
from tantalus.store.database import Store, Tx
from tantalus.v1 import options_pb2
from tantalus.v1 import system_pb2 as pb
from tantalus.v1.app_pb2 import GetUnreadResponse
from tantalus.words import Phrase

SERVICE_NAME = "tantalus-hoard"  # what the family hub expects of the app in this place
OVERVIEW_LENGTH = 25
RECENT_MESSAGES = 10


@dataclass(frozen=True, slots=True, kw_only=True)
class SystemService:
    environment: Environment
    clock: Clock
    store: Store
    settings: SettingsKeeper
    access: Access
    transport: Transport
    browser: Browser
    model: LanguageModel
    channels: Channels
    outbox: Outbox
    status: Status

    async def get_overview(self, request: pb.GetOverviewRequest, caller: Token) -> pb.GetOverviewResponse:
        overview = await self.store.read_at_length(self._overview)
        overview.scheduler.CopyFrom(build(pb.Scheduler, await self.status.scheduler()))
        add_warnings(overview, await self.status.warnings())
        return overview

    async def add_warnings(self, unread: GetUnreadResponse) -> None:
        add_warnings(unread, await self.status.warnings())

    async def get_status(self, request: pb.GetStatusRequest, caller: Token) -> pb.GetStatusResponse:
        return build(
            pb.GetStatusResponse,
            service=SERVICE_NAME,
            version=__version__,
            data_dir=self.environment.data_dir,
            uptime_s=self.status.uptime_s,
            counts=await self.status.counts(),
            scheduler=await self.status.scheduler(),
            channels=await self._channels(),
            offline=self.environment.offline,
            warnings=await self.status.warnings(),
            browser=build(pb.BrowserStatus, state=self.browser.state, problem=self.browser.problem()),
            llm=self.model.state,
        )

    async def get_scheduler_status(
        self, request: pb.GetSchedulerStatusRequest, caller: Token
    ) -> pb.GetSchedulerStatusResponse:
        return build(
            pb.GetSchedulerStatusResponse, scheduler=await self.status.scheduler(), hosts=await self.status.hosts()
        )

    async def list_runs(self, request: pb.ListRunsRequest, caller: Token) -> pb.ListRunsResponse:
        limit, before = request.limit or 30, int(request.page_token or 0)
        found = await self.store.read(runs.page, watcher_id=request.watcher_id, before=before, limit=limit + 1)
        page, token = paged(found, limit, lambda run: run.id)
        return build(pb.ListRunsResponse, runs=page, next_page_token=token)

    async def get_notify_status(self, request: pb.GetNotifyStatusRequest, caller: Token) -> pb.GetNotifyStatusResponse:
        settings = self.settings
        recent = await self.store.read(messages.page, limit=RECENT_MESSAGES)
        return build(
            pb.GetNotifyStatusResponse,
            channels=await self._channels(),
            secrets={name: settings.secret_state(name, caller) for name in settings().secret_definitions},
            settings=self._settings(caller),
            recent=await self.store.read(message_views, recent, settings().language),
            undelivered=await self.store.read(messages.undelivered_by_channel),
        )

    async def test_channel(self, request: pb.TestChannelRequest, caller: Token) -> pb.TestChannelResponse:
        name = self.channels.to_test(request.channel, request.via)
        return build(pb.TestChannelResponse, result=await self.outbox.test(name))

    async def set_channel(self, request: pb.SetChannelRequest, caller: Token) -> pb.SetChannelResponse:
        person = request.person if request.HasField("person") else None
        await set_channel(
            self.store,
            self.settings,
            self.channels,
            request.name,
            request.url.strip(),
            person,
            only_new=request.only_new,
        )
        await self.outbox.reconsider()
        return pb.SetChannelResponse(channels=await self._channels())

    async def move_messages(self, request: pb.MoveMessagesRequest, caller: Token) -> pb.MoveMessagesResponse:
        move = await self.store.write(
            undelivered.move,
            self.channels,
            request.channel,
            request.to,
            self.clock(),
            with_watchers=request.with_watchers,
        )
        return build(pb.MoveMessagesResponse, move)

    async def discard_messages(self, request: pb.DiscardMessagesRequest, caller: Token) -> pb.DiscardMessagesResponse:
        require_confirmation(request.confirm, Phrase("channel.waiting_messages", name=request.channel))
        discarded = await self.store.write(undelivered.discard, self.channels, request.channel)
        return pb.DiscardMessagesResponse(discarded=discarded)

    async def find_telegram_chat(
        self, request: pb.FindTelegramChatRequest, caller: Token
    ) -> pb.FindTelegramChatResponse:
        search = await telegram.find_chat(self.transport, self.settings())
        return build(pb.FindTelegramChatResponse, search, ok=not search.error)

    async def set_settings(self, request: pb.SetSettingsRequest, caller: Token) -> pb.SetSettingsResponse:
        if not (request.values or request.secrets):
            raise InvalidArgumentsError.of(Issue("values", Phrase("invalid.no_setting")))
        secrets = {_secret_name(name): value for name, value in request.secrets.items()}
        cleared = await self.settings.change(
            request.values, secrets, self._setting_names(), caller, keep_secrets=request.keep_secrets
        )
        await self.outbox.reconsider()
        return pb.SetSettingsResponse(settings=self._settings(caller), cleared_secrets=cleared)

    async def set_secret(self, request: pb.SetSecretRequest, caller: Token) -> pb.SetSecretResponse:
        name, settings = _secret_name(request.name), self.settings
        cleared = await settings.change({}, {name: request.value}, (), caller)
        await self.outbox.reconsider()
        return build(
            pb.SetSecretResponse, secrets={each: settings.secret_state(each, caller) for each in (name, *cleared)}
        )

    async def create_token(self, request: pb.CreateTokenRequest, caller: Token) -> pb.CreateTokenResponse:
        scope, person_id = member(Scope, options_pb2.Scope, request.scope), caller.person_id
        if request.HasField("person"):
            person_id = await self.store.read(people.id_of, request.person)
        token, secret = await self.access.create(request.name, scope, person_id)
        return build(pb.CreateTokenResponse, token=token, secret=secret)

    async def list_tokens(self, request: pb.ListTokensRequest, caller: Token) -> pb.ListTokensResponse:
        return build(pb.ListTokensResponse, tokens=self.access.all())

    async def set_token_scope(self, request: pb.SetTokenScopeRequest, caller: Token) -> pb.SetTokenScopeResponse:
        scope = member(Scope, options_pb2.Scope, request.scope)
        return build(pb.SetTokenScopeResponse, token=await self.access.set_scope(request.id, scope))

    async def revoke_token(self, request: pb.RevokeTokenRequest, caller: Token) -> pb.RevokeTokenResponse:
        await self.access.revoke(request.id)
        return pb.RevokeTokenResponse()

    def _overview(self, tx: Tx) -> pb.GetOverviewResponse:
        now, language = self.clock(), self.settings().language
        unseen = events.page(
            tx, statuses=[EventStatus.CONFIRMED], unseen_only=True, one_per_alert=True, limit=OVERVIEW_LENGTH
        )
        buyable = products.buyable_pages(tx, now)[:OVERVIEW_LENGTH]
        return build(
            pb.GetOverviewResponse,
            last_visit_ts=seen.last_visit(tx),
            news_count=events.count_news(tx),
            news=[event_view(event, language) for event in unseen],
            buyable_now=[target_view(watch, now) for watch in buyable],
            needs_human=[target_view(watch, now) for watch in health.targets_needing_human(tx, limit=OVERVIEW_LENGTH)],
            watchers=watcher_views(tx, watchers.page(tx, limit=OVERVIEW_LENGTH)),
        )

    def _setting_names(self) -> list[str]:
        return self.settings().names(self.channels.all())

    def _settings(self, caller: Token) -> dict[str, str]:
        return {name: self.settings.shown(name, caller) for name in self._setting_names()}

    async def _channels(self) -> dict[str, pb.Channel]:
        settings, has_people, channels = self.settings(), self.channels.has_people, self.channels.all()
        standings = await self.store.read(standing.of_channels, channels.values())
        return {
            name: build(
                pb.Channel,
                channel,
                configured=channel.send is not None,
                can_be_given=has_people and channel.can_be_given,
                enabled=channel.is_enabled(settings),
                min_severity=channel.min_severity(settings),
                works=standings[name].works,
                error=standings[name].error,
            )
            for name, channel in channels.items()
        }


def _secret_name(typed: str) -> str:
    return typed.upper().removeprefix("TANTALUS_")
