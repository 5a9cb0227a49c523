"""Gives a message's events to other channels, when its own cannot take them. Each returns the new messages' ids."""

from collections.abc import Iterable

from tantalus.alerts.channel import Channel, Channels
from tantalus.domain.config import WatcherConfig
from tantalus.domain.events import Event, Message
from tantalus.store import messages, people, watchers
from tantalus.store.database import Tx


def from_stand_in(tx: Tx, channels: Channels, message: Message, now: float) -> list[str]:
    """Moves each event to the channels that were stood in for. One that none of them carries stays, to be tried."""
    fresh: dict[str, str] = {}
    for event in messages.outlines_of(tx, message.id):
        if fallbacks := channels.fallbacks(tx, event, config_of(tx, event), without=message.channel):
            _queue(tx, event, fallbacks, message.group_key, fresh, now)
            messages.detach(tx, message.id, event.id)
    return list(fresh.values())


def if_stranded(tx: Tx, channels: Channels, message: Message, now: float, *, keep: bool) -> list[str]:
    """For a channel that refuses or has gone: only the events that no other channel carries."""
    fresh: dict[str, str] = {}
    for event in messages.outlines_of(tx, message.id):
        if all(each.channel == message.channel for each in messages.carrying(tx, event.id)):
            others = channels.for_event(tx, event, config_of(tx, event), without=message.channel)
            _queue(tx, event, others, message.group_key, fresh, now)
            if others and not keep:
                messages.detach(tx, message.id, event.id)
    return list(fresh.values())


def if_secret(tx: Tx, channels: Channels, message: Message, now: float) -> list[str]:
    """For events that became a secret from the channel's readers after they were queued."""
    channel, fresh = channels.all().get(message.channel), dict[str, str]()
    if channel is None or message.sent_ts is not None:
        return []
    audiences = people.audiences(tx, (each or "" for each in messages.watchers_in(tx, message.id)))
    secret = {watcher_id for watcher_id, audience in audiences.items() if not audience.may_know(channel.person_id)}
    for event in messages.outlines_of(tx, message.id) if secret else ():
        if (event.watcher_id or "") in secret:
            _queue(tx, event, channels.for_event(tx, event, config_of(tx, event)), message.group_key, fresh, now)
            messages.detach(tx, message.id, event.id)
    return list(fresh.values())


def to_chosen(tx: Tx, channel: Channel, message: Message, now: float) -> list[str]:
    """Whatever the channel's least severity. A secret from its readers stays where it is."""
    fresh: dict[str, str] = {}
    for event in messages.outlines_of(tx, message.id):
        if people.audience(tx, event.watcher_id).may_know(channel.person_id):
            _queue(tx, event, [channel], message.group_key, fresh, now)
            messages.detach(tx, message.id, event.id)
    return list(fresh.values())


def config_of(tx: Tx, event: Event) -> WatcherConfig:
    return watchers.get(tx, event.watcher_id).config if event.watcher_id else WatcherConfig()


def _queue(tx: Tx, event: Event, on: Iterable[Channel], group_key: str, fresh: dict[str, str], now: float) -> None:
    carrying = {each.channel for each in messages.carrying(tx, event.id)}
    for name in (channel.name for channel in on if channel.name not in carrying):
        if name not in fresh:
            message = Message(channel=name, group_key=group_key, created_ts=now, not_before_ts=now)
            fresh[name] = messages.save(tx, message).id
        messages.attach(tx, fresh[name], event.id)
