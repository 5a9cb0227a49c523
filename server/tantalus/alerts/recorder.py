"""Writes events and their outbox rows, inside the transaction that writes what was seen."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import replace
from functools import cache, partial

from tantalus.alerts.channel import Channels
from tantalus.alerts.feed import EventFeed
from tantalus.domain.clock import MINUTE
from tantalus.domain.config import WatcherConfig
from tantalus.domain.events import Event, EventStatus, Message, MessageStatus, Severity
from tantalus.store import events, messages
from tantalus.store.database import Tx
from tantalus.words import literal

MAX_GATHER_S = 82 * MINUTE  # how long later events can keep putting off the message that they join


class Recorder:
    def __init__(self, channels: Channels, feed: EventFeed) -> None:
        self._channels = channels
        self._feed = feed

    def record(
        self,
        tx: Tx,
        raised: Iterable[Event],
        config: WatcherConfig,
        *,
        group_key: str,
        not_before: float,
        now: float,
        except_channels: Container[str] = (),
    ) -> list[Event]:
        """Saves the events. Each confirmed one joins, on each of its channels, the unsent message with this key."""
        saved = list(_saved_as_alerts(tx, raised))
        message_for = cache(partial(_message_for, tx, group_key=group_key, not_before=not_before, now=now))
        for event in saved:
            if event.status is EventStatus.CONFIRMED:
                for channel in self._channels.for_event(tx, event, config):
                    if channel.name not in except_channels:
                        messages.attach(tx, message_for(event.severity, channel.name).id, event.id)
        if saved:
            self._feed.announce_on_commit(tx)
        return saved

    def record_for(self, tx: Tx, event: Event, channels: Iterable[str], now: float) -> None:
        """For what is meant for these channels alone, whatever its status."""
        event = events.save(tx, event)
        for name in channels:
            messages.attach(tx, _message_for(tx, event.severity, name, event.id, now, now).id, event.id)
        self._feed.announce_on_commit(tx)

    def dismiss(self, tx: Tx, event_id: str, reason: str) -> Event:
        """With the rest of its alert."""
        for event in events.of_one_alert(tx, events.get(tx, event_id)):
            if event.status is not EventStatus.DISMISSED:
                data = replace(event.data, reason=literal(reason))
                events.save(tx, replace(event, status=EventStatus.DISMISSED, seen=True, data=data))
        messages.delete_empty(tx)
        self._feed.announce_on_commit(tx)
        return events.get(tx, event_id)


def _saved_as_alerts(tx: Tx, raised: Iterable[Event]) -> Iterator[Event]:
    """What one run confirms of one offer is one alert, led by the first of its events."""
    leads: dict[tuple[str | None, ...], str] = {}
    for event in raised:
        if event.status is EventStatus.CONFIRMED and event.url:
            offer = event.watcher_id, event.target_id, event.url, event.title
            saved = events.save(tx, replace(event, part_of=leads.get(offer)))
            leads.setdefault(offer, saved.id)
            yield saved
        else:
            yield events.save(tx, event)


def _message_for(tx: Tx, severity: Severity, channel: str, group_key: str, not_before: float, now: float) -> Message:
    message = messages.joinable(tx, channel, group_key)
    if message is None:
        return messages.save(
            tx, Message(channel=channel, group_key=group_key, created_ts=now, not_before_ts=not_before)
        )
    keeps_its_time = message.status is MessageStatus.HELD or message.attempts
    if keeps_its_time and severity is not Severity.HIGH:
        return message
    latest = max(message.not_before_ts, message.created_ts + MAX_GATHER_S)
    return messages.save(tx, replace(message, not_before_ts=min(not_before, latest)))
