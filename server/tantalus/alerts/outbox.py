"""Delivers the outbox: each channel on its own, a message at a time, until the channel accepts it."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace

from tantalus.alerts import latest, passing_on, standing, wording
from tantalus.alerts.channel import Channel, Channels
from tantalus.alerts.delivery import GIVE_UP_AFTER_S, Delivery, Refusal, after_acceptance, after_failure
from tantalus.alerts.notice import Notice
from tantalus.alerts.quiet import quiet_until
from tantalus.domain.clock import HOUR, MINUTE, Clock
from tantalus.domain.errors import ChannelNotConfiguredError, InvalidError, Issue
from tantalus.domain.events import Event, EventStatus, Message, MessageStatus, Severity
from tantalus.domain.people import as_the_daemon
from tantalus.domain.settings import CurrentSettings
from tantalus.store import events, messages, people
from tantalus.store.database import Store, Tx
from tantalus.words import Phrase, duration

logger = logging.getLogger(__name__)

SEND_TIMEOUT_S = 120
_MARKED_AT_ONCE = 2000  # events of a large message, so that other writes go between

# Gives lines for a message's events in a language, from what is at hand: it must not wait for anything.
Remark = Callable[[Tx, Sequence[Event], str], Sequence[str]]


@dataclass(frozen=True, slots=True)
class SendResult:
    channel: str
    ok: bool
    error: str = ""
    skipped: str = ""
    via: str = ""
    held: str = ""


@dataclass(frozen=True, slots=True)
class _Claimed:
    message: Message
    outlines: Sequence[Event]


class Outbox:
    def __init__(self, store: Store, channels: Channels, settings: CurrentSettings, clock: Clock) -> None:
        self._store = store
        self._channels = channels
        self._settings = settings
        self._clock = clock
        self._drains: dict[str, asyncio.Task[None]] = {}
        self._sending: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._stopping = False
        self.remarks: list[Remark] = []
        self.latest_sources: list[latest.LatestSource] = [latest.of_target, latest.of_health]
        self.own_address = ""  # of the gateway, for links while `app.url` is not set
        self.on_sending_again: list[Callable[[Event], Awaitable[None]]] = []

    async def resume(self) -> None:
        """After a start: whatever was in flight, failing or held is looked at again at once."""
        await self._store.write(messages.release_in_flight, self._clock())
        await self.reconsider()

    async def reconsider(self) -> None:
        """After settings change, since that may be the cure for what failed, was refused or was held."""
        now = self._clock()
        await self._store.write(messages.retry_refused, now, since=now - GIVE_UP_AFTER_S)
        await self._store.write(messages.retry_now, now)

    async def dispatch(self) -> None:
        """Starts delivering on each channel that has a message due."""
        for name in await self._store.read(messages.due_channels, self._clock()):
            if not self._stopping and (name not in self._drains or self._drains[name].done()):
                self._drains[name] = asyncio.create_task(self._drain(name), context=as_the_daemon())

    async def flush(self) -> None:
        """Tries every message that is due, and waits for the answers."""
        await asyncio.gather(*self._drains.values())
        for _ in range(2):  # the second time for what was passed on to other channels
            await self.dispatch()
            await asyncio.gather(*self._drains.values())

    async def stop(self, grace_s: float) -> None:
        """Lets the messages in flight finish, so that a clean stop repeats none."""
        self._stopping = True
        if self._drains:
            await asyncio.wait(self._drains.values(), timeout=grace_s)
        for drain in self._drains.values():
            drain.cancel()

    async def test(self, name: str) -> SendResult:
        channel = self._channels.all().get(name)
        if channel is None:
            raise InvalidError.of(Issue("channel", Phrase("channel.unknown", names=", ".join(self._channels.all()))))
        if channel.send is None:
            hint = Phrase("channel.how_to_set_up", lack=channel.detail, cure=channel.cure)
            raise ChannelNotConfiguredError(Phrase("channel.not_set_up", name=name), hint=hint)
        settings = await self._store.read(self._channels.settings_for, name)
        delivery = await _attempt(channel, wording.sample_notice(settings.language))
        await self._store.write(standing.note, channel, delivery)
        if delivery.ok:
            await self._store.write(messages.end_rest, name)
            await self.reconsider()
        return self._result(name, delivery)

    async def resend(self, message_id: str) -> SendResult:
        """Tries a message now, whatever its backoff or the hour."""
        return (await self._send_now(message_id))[-1]

    async def _send_now(self, message_id: str) -> list[SendResult]:
        """Its own result, then those of the channels that it was passed on to."""
        name = (await self._store.read(messages.get, message_id)).channel
        async with self._sending[name]:
            claimed = await self._store.write(self._claim_one, message_id)
            if claimed is None:
                return [SendResult(name, True, skipped=Phrase("outbox.nothing_left"))]
            delivery, passed_on = await self._deliver(claimed)
        return [self._result(name, delivery), *await asyncio.gather(*map(self.resend, passed_on))]

    def _result(self, name: str, delivery: Delivery) -> SendResult:
        channel = self._channels.all().get(name)
        return SendResult(name, delivery.ok, delivery.error, via=channel.via if channel else "", held=delivery.held)

    async def send_event(self, event_id: str) -> list[SendResult]:
        """Sends an event on each of its watcher's channels that has not delivered it."""
        queued = await self._store.write(self._queue_again, event_id)
        for listener in self.on_sending_again:
            await listener(await self._store.read(events.get, event_id))
        return [result for results in await asyncio.gather(*map(self._send_now, queued)) for result in results]

    def _queue_again(self, tx: Tx, event_id: str) -> list[str]:
        event, now = events.get(tx, event_id), self._clock()
        if event.status in (EventStatus.PENDING, EventStatus.DISMISSED):
            raise InvalidError.of(Issue("event_id", Phrase(f"outbox.event_{event.status}")))
        if not self._channels.enabled():
            raise ChannelNotConfiguredError(Phrase("channel.none_on"), hint=Phrase("channel.set_one_up"))
        carrying = {message.channel: message for message in messages.carrying(tx, event_id)}
        for channel in self._channels.for_watcher(
            passing_on.config_of(tx, event), people.audience(tx, event.watcher_id)
        ):
            if channel.name not in carrying:
                fresh = Message(channel=channel.name, group_key=event.id, created_ts=now, not_before_ts=now + MINUTE)
                carrying[channel.name] = messages.save(tx, fresh)
                messages.attach(tx, carrying[channel.name].id, event.id)
        return [message.id for message in carrying.values() if message.status is not MessageStatus.SENT]

    async def _drain(self, name: str) -> None:
        try:
            while not self._stopping:
                async with self._sending[name]:
                    claimed = await self._store.write(self._claim_next, name)
                    if claimed is None:
                        return
                    await self._deliver(claimed)
        except Exception:
            logger.exception("Delivery on %s stopped; it starts again in a moment", name)

    def _claim_next(self, tx: Tx, name: str) -> _Claimed | None:
        now = self._clock()
        while message := messages.next_due(tx, name, now):
            if message.sent_ts is None and (not self._is_on(name) or messages.resting_until(tx, name, now)):
                self._pass_on_unsendable(tx, message, now)
            passing_on.if_secret(tx, self._channels, message, now)
            outlines = messages.outlines_of(tx, message.id, messages.MOST_LOADED)
            if not outlines:
                messages.delete(tx, message.id)
            elif message.sent_ts is not None:
                messages.save(tx, replace(message, status=MessageStatus.SENT))
            elif hold := self._hold(tx, name, outlines, now):
                messages.save(tx, replace(message, status=MessageStatus.HELD, detail=hold[0], not_before_ts=hold[1]))
            else:
                return _claim(tx, message, outlines)
        return None

    def _claim_one(self, tx: Tx, message_id: str) -> _Claimed | None:
        message = messages.get(tx, message_id)
        passing_on.if_secret(tx, self._channels, message, self._clock())
        outlines = messages.outlines_of(tx, message_id, messages.MOST_LOADED)
        return _claim(tx, message, outlines) if outlines and message.status is not MessageStatus.SENT else None

    def _is_on(self, name: str) -> bool:
        return name in (channel.name for channel in self._channels.enabled())

    def _pass_on_unsendable(self, tx: Tx, message: Message, now: float) -> None:
        channel = self._channels.all().get(message.channel)
        if channel and channel.stands_in:
            passing_on.from_stand_in(tx, self._channels, message, now)
        elif self._channels.is_gone(message.channel):
            passing_on.if_stranded(tx, self._channels, message, now, keep=False)

    def _hold(self, tx: Tx, name: str, outlines: Sequence[Event], now: float) -> tuple[Phrase, float] | None:
        """Why a due message is kept back, and until when."""
        if not self._is_on(name):
            return Phrase("outbox.channel_off"), now + HOUR
        if until := messages.resting_until(tx, name, now):
            return Phrase("channel.resting"), until
        until = quiet_until(self._channels.settings_for(tx, name), now)
        if until and all(event.severity is not Severity.HIGH for event in outlines):
            return Phrase("outbox.quiet_hours"), until
        return None

    async def _deliver(self, claimed: _Claimed) -> tuple[Delivery, list[str]]:
        """With the ids of the messages that it was passed on in."""
        message = claimed.message
        channel, notice = self._channels.all().get(message.channel), await self._word(claimed)
        delivery = await _attempt(channel, notice)
        while delivery.refusal is Refusal.MESSAGE and (shorter := notice.halved()):
            notice, delivery = shorter, await _attempt(channel, shorter)
        if not delivery.ok:
            logger.warning("Message %s was not delivered on %s: %s", message.id, message.channel, delivery.error)
        while True:
            try:
                is_large = delivery.ok and len(claimed.outlines) == messages.MOST_LOADED
                while is_large and await self._store.write(messages.mark_events_notified, message.id, _MARKED_AT_ONCE):
                    pass
                return delivery, await self._store.write(self._mark, message, channel, delivery)
            except Exception:  # left unmarked, it would stay in flight until the next start
                logger.exception("Message %s could not be marked; trying again", message.id)
                await asyncio.sleep(5)

    async def _word(self, claimed: _Claimed) -> Notice:
        """Outside the claim, which a fault here would undo, so that the message would come first for ever."""
        settings = self._settings()
        app_url = settings["app.url"] or self.own_address
        try:
            settings = await self._store.read(self._channels.settings_for, claimed.message.channel)
            in_all = await self._store.read(messages.count_items, claimed.message.id, claimed.outlines)
            return await self._store.read(self._compose, claimed.message.id, settings.language, app_url, in_all)
        except Exception:
            logger.exception("Message %s could not be worded; its title and link are sent", claimed.message.id)
            return wording.bare(claimed.outlines, settings.language, app_url)

    def _compose(self, tx: Tx, message_id: str, language: str, app_url: str, in_all: int) -> Notice:
        carried = messages.events_of(tx, message_id)
        remarks = [line for remark in self.remarks for line in remark(tx, carried, language)]
        extras = wording.Extras(latest.changes(tx, carried, self.latest_sources), remarks, app_url, in_all)
        return wording.compose(carried, language, self._clock(), extras)

    def _mark(self, tx: Tx, message: Message, channel: Channel | None, delivery: Delivery) -> list[str]:
        now = self._clock()
        if channel and channel.send:
            standing.note(tx, channel, delivery)
        if delivery.ok:
            messages.save(tx, after_acceptance(message, delivery, now))
            messages.mark_events_notified(tx, message.id)
            messages.end_rest(tx, message.channel)
            if message.attempts:  # the channel is back, so the others need not sit out their backoff
                messages.retry_now(tx, now, channel=message.channel)
            return []
        messages.save(tx, after_failure(message, delivery, now))
        if rest_s := delivery.rest_s(now):
            messages.rest(tx, message.channel, now + rest_s)
        if not delivery.pass_on:
            return passing_on.if_stranded(tx, self._channels, message, now, keep=True) if delivery.refusal else []
        passed_on = passing_on.from_stand_in(tx, self._channels, message, now)
        if not messages.outlines_of(tx, message.id, 1):
            messages.delete(tx, message.id)
        return passed_on


def _claim(tx: Tx, message: Message, outlines: Sequence[Event]) -> _Claimed:
    """In flight, no event joins it: one that did would be marked as sent without having been."""
    return _Claimed(messages.save(tx, replace(message, in_flight=True)), outlines)


async def _attempt(channel: Channel | None, notice: Notice) -> Delivery:
    if channel is None or channel.send is None:
        return Delivery(False, Phrase("channel.gone"))
    try:
        async with asyncio.timeout(SEND_TIMEOUT_S):
            return await channel.send(notice)
    except TimeoutError:
        return Delivery(False, Phrase("channel.no_answer", duration=duration(SEND_TIMEOUT_S)))
    except Exception as error:  # its text is not kept, because it can hold the channel's URL
        return Delivery(False, Phrase("channel.crashed", error=type(error).__name__))
