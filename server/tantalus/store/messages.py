"""The outbox."""

from collections.abc import Collection, Sized
from dataclasses import replace

from sqlalchemy import Boolean, Column, ColumnElement, Float, Index, Integer, Table, Text, func, select

from tantalus.domain.errors import NotFoundError
from tantalus.domain.events import Event, EventStatus, Message, MessageStatus
from tantalus.store import events
from tantalus.store.database import Tx
from tantalus.store.schema import (
    HIDDEN_IF,
    PhraseText,
    choice,
    due_time,
    key,
    metadata,
    owner,
    record_of,
    required,
    values_of,
)
from tantalus.words import Phrase

MOST_LOADED = 200  # events of one message; a sale across a shop can put 25,000 in one

table = Table(
    "messages",
    metadata,
    key("m"),
    required("channel", Text),
    required("group_key", Text, index=True),
    required("status", choice(MessageStatus)),
    required("in_flight", Boolean),
    required("attempts", Integer),
    required("refused", Boolean),
    required("detail", PhraseText),
    required("created_ts", Float),
    due_time("not_before_ts", nullable=False),
    Column("sent_ts", Float),
    Index(None, "status", "not_before_ts"),
    info={
        HIDDEN_IF: """EXISTS (SELECT 1 FROM main.message_events AS part, main.events AS told
            WHERE part.message_id = {row}.id AND told.id = part.event_id AND told.watcher_id IN temp.hidden)"""
    },
    sqlite_autoincrement=True,
)
contents = Table(
    "message_events",
    metadata,
    owner("message_id", table.c.id, primary_key=True),
    owner("event_id", events.table.c.id, primary_key=True, index=True),
)
rests = Table(
    "resting_channels", metadata, Column("channel", Text, primary_key=True), due_time("until_ts", nullable=False)
)
_attach = contents.insert().prefix_with("OR IGNORE")
_open = table.c.status.in_((MessageStatus.WAITING, MessageStatus.HELD)) & ~table.c.in_flight
_undelivered = table.c.status.in_([status for status in MessageStatus if status is not MessageStatus.SENT])
_unaccepted = table.c.sent_ts.is_(None)  # a held message that has this time is held by the far end, not by us


def save(tx: Tx, message: Message) -> Message:
    if not message.id:
        return replace(message, id=tx.execute(table.insert().returning(table.c.id), values_of(message)).scalar_one())
    tx.execute(table.update().where(table.c.id == message.id), values_of(message))
    return message


def attach(tx: Tx, message_id: str, event_id: str) -> None:
    tx.execute(_attach, {"message_id": message_id, "event_id": event_id})


def detach(tx: Tx, message_id: str, event_id: str) -> None:
    tx.execute(contents.delete().where(contents.c.message_id == message_id, contents.c.event_id == event_id))


def _newest(tx: Tx, *conditions: ColumnElement[bool], limit: int | None = None) -> list[Message]:
    query = table.select().where(*conditions).order_by(table.c.id.desc()).limit(limit)
    return [record_of(Message, row) for row in tx.execute(query)]


def get(tx: Tx, message_id: str) -> Message:
    for message in _newest(tx, table.c.id == message_id):
        return message
    raise NotFoundError(Phrase("missing.message", id=repr(message_id)), hint=Phrase("missing.list_messages"))


def joinable(tx: Tx, channel: str, group_key: str) -> Message | None:
    alike = (table.c.group_key == group_key) & (table.c.channel == channel)
    return next(iter(_newest(tx, alike, _open, _unaccepted, limit=1)), None)


def carrying(tx: Tx, event_id: str) -> list[Message]:
    return _newest(tx, table.c.id.in_(select(contents.c.message_id).where(contents.c.event_id == event_id)))


def page(tx: Tx, *, undelivered_only: bool = False, before: str = "", limit: int) -> list[Message]:
    filters = ((undelivered_only, _undelivered), (before, table.c.id < before))
    return _newest(tx, *(condition for wanted, condition in filters if wanted), limit=limit)


def _carried_by(message_id: str) -> ColumnElement[bool]:
    return events.table.c.id.in_(select(contents.c.event_id).where(contents.c.message_id == message_id))


def _live_in(message_id: str) -> ColumnElement[bool]:
    return _carried_by(message_id) & (events.table.c.status != EventStatus.DISMISSED)


def events_of(tx: Tx, message_id: str) -> list[Event]:
    """Oldest first, without those dismissed since. Of a very large message, only the first."""
    query = events.table.select().where(_live_in(message_id)).order_by(events.table.c.id).limit(MOST_LOADED)
    return [record_of(Event, row) for row in tx.execute(query)]


def count_items(tx: Tx, message_id: str, loaded: Sized) -> int:
    """How many things it is about; 0 if the events that were loaded are all that it has."""
    if len(loaded) < MOST_LOADED:
        return 0
    items = select(events.table.c.url, events.table.c.title).where(_live_in(message_id)).distinct()
    return tx.execute(select(func.count()).select_from(items.subquery())).scalar_one()


def watchers_in(tx: Tx, message_id: str) -> list[str | None]:
    return list(tx.scalars(select(events.table.c.watcher_id).where(_live_in(message_id)).distinct()))


def outlines_of(tx: Tx, message_id: str, limit: int | None = None) -> list[Event]:
    """As `events_of`, but without their data, which is the one part that can fail to be read."""
    columns = (column for column in events.table.c if column.name != "data")
    query = select(*columns).where(_live_in(message_id)).order_by(events.table.c.id).limit(limit)
    return [Event(**row) for row in tx.execute(query).mappings()]


def mark_events_notified(tx: Tx, message_id: str, limit: int | None = None) -> bool:
    """Returns whether any were not marked before."""
    ids = select(events.table.c.id).where(_carried_by(message_id), ~events.table.c.notified).limit(limit)
    return tx.execute(events.table.update().where(events.table.c.id.in_(ids)).values(notified=True)).rowcount > 0


def due_channels(tx: Tx, now: float) -> list[str]:
    return list(tx.scalars(select(table.c.channel).where(_open, table.c.not_before_ts <= now).distinct()))


def next_due(tx: Tx, channel: str, now: float) -> Message | None:
    """Those with the fewest failures first, so that one which always fails keeps no other waiting."""
    due = table.select().where(_open, table.c.channel == channel, table.c.not_before_ts <= now)
    row = tx.execute(due.order_by(table.c.attempts, table.c.id).limit(1)).first()
    return record_of(Message, row) if row else None


def release(tx: Tx, group_keys: Collection[str], now: float) -> None:
    """Makes due the messages that were kept back for more events to join them."""
    kept_back = table.c.group_key.in_(list(group_keys)) & (table.c.status == MessageStatus.WAITING)
    tx.execute(table.update().where(kept_back, table.c.attempts == 0).values(not_before_ts=now))


def retry_now(tx: Tx, now: float, *, channel: str | None = None) -> None:
    """Makes due the messages that wait after a failure; with no channel named, the held ones too."""
    failed = (table.c.status == MessageStatus.WAITING) & (table.c.attempts > 0)
    chosen = failed & (table.c.channel == channel) if channel else failed | (table.c.status == MessageStatus.HELD)
    tx.execute(table.update().where(chosen, _unaccepted, table.c.not_before_ts > now).values(not_before_ts=now))


def retry_refused(tx: Tx, now: float, *, since: float) -> None:
    """Gives those that were given up on for a refusal another try."""
    chosen = (table.c.status == MessageStatus.GIVEN_UP) & table.c.refused & (table.c.created_ts >= since)
    tx.execute(table.update().where(chosen).values(status=MessageStatus.WAITING, not_before_ts=now))


def rest(tx: Tx, channel: str, until: float) -> None:
    tx.execute(rests.insert().prefix_with("OR REPLACE"), {"channel": channel, "until_ts": until})


def end_rest(tx: Tx, channel: str) -> None:
    tx.execute(rests.delete().where(rests.c.channel == channel))


def resting_until(tx: Tx, channel: str, now: float) -> float | None:
    until: float | None = tx.scalar(select(rests.c.until_ts).where(rests.c.channel == channel, rests.c.until_ts > now))
    return until


def release_in_flight(tx: Tx, now: float) -> None:
    tx.execute(table.update().where(_undelivered, table.c.in_flight).values(in_flight=False, not_before_ts=now))


def count_undelivered(tx: Tx) -> int:
    return tx.execute(select(func.count()).select_from(table).where(_undelivered, _unaccepted)).scalar_one()


def count_failing(tx: Tx) -> int:
    """Those that wait for a channel to come back."""
    failing = select(func.count()).where(_undelivered, _unaccepted, table.c.attempts > 0, ~table.c.refused)
    return tx.execute(failing).scalar_one()


def last_refused(tx: Tx, since: float) -> list[Message]:
    """The newest of each channel."""
    newest = select(func.max(table.c.id)).where(_undelivered, table.c.refused, table.c.created_ts >= since)
    return _newest(tx, table.c.id.in_(newest.group_by(table.c.channel)))


def last_failed(tx: Tx) -> list[Message]:
    """The newest of each channel that is undelivered after a try."""
    failed = _undelivered, _unaccepted, table.c.attempts > 0, table.c.status != MessageStatus.HELD
    return _newest(tx, table.c.id.in_(select(func.max(table.c.id)).where(*failed).group_by(table.c.channel)))


def undelivered_by_channel(tx: Tx) -> dict[str, int]:
    counted = select(table.c.channel, func.count()).where(_undelivered, _unaccepted).group_by(table.c.channel)
    return {row.channel: row[1] for row in tx.execute(counted)}


def undelivered_on(tx: Tx, channel: str) -> list[Message]:
    """Oldest first."""
    return _newest(tx, _undelivered, _unaccepted, table.c.channel == channel)[::-1]


def delete_undelivered(tx: Tx, channel: str) -> int:
    return tx.execute(table.delete().where(_undelivered, _unaccepted, table.c.channel == channel)).rowcount


def delete(tx: Tx, message_id: str) -> None:
    tx.execute(table.delete().where(table.c.id == message_id))


def delete_only_about(tx: Tx, watcher_id: str) -> None:
    about, carried = events.table.c.watcher_id, select(contents.c.message_id).join(events.table)
    others = carried.where(contents.c.message_id == table.c.id, about.is_distinct_from(watcher_id))
    tx.execute(table.delete().where(table.c.id.in_(carried.where(about == watcher_id)), ~others.exists()))


def delete_empty(tx: Tx) -> None:
    """Removes undelivered messages whose events were all dismissed or deleted."""
    live = select(contents.c.event_id).join(events.table).where(contents.c.message_id == table.c.id)
    tx.execute(table.delete().where(_undelivered, ~live.where(events.table.c.status != EventStatus.DISMISSED).exists()))
