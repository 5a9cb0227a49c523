from collections.abc import Collection
from dataclasses import replace

from sqlalchemy import Boolean, Column, ColumnElement, Float, Index, Integer, Table, Text, bindparam, func, select

from tantalus.domain.errors import NotFoundError
from tantalus.domain.events import Event, EventData, EventStatus, EventType, Severity
from tantalus.domain.offers import Availability
from tantalus.store import lists, marks, people, targets, watchers
from tantalus.store.database import Tx
from tantalus.store.schema import (
    Amount,
    Id,
    Json,
    choice,
    key,
    metadata,
    owner,
    record_of,
    required,
    select_where,
    values_of,
)
from tantalus.words import Phrase

table = Table(
    "events",
    metadata,
    key("e"),
    owner("watcher_id", watchers.table.c.id, nullable=True, index=True),
    owner("target_id", targets.table.c.id, nullable=True, index=True),
    required("type", choice(EventType)),
    required("severity", choice(Severity)),
    required("status", choice(EventStatus)),
    Column("old_state", choice(Availability)),
    Column("new_state", choice(Availability)),
    Column("price", Amount),
    Column("old_price", Amount),
    required("currency", Text),
    required("confidence", Integer),
    required("dedupe_key", Text, index=True),
    required("url", Text),
    required("title", Text),
    required("data", Json(EventData)),
    required("detected_at", Float),
    Column("confirm_at", Float),
    required("seen", Boolean),
    required("notified", Boolean),
    Column("part_of", Id("e")),
    required("revision", Integer, index=True),
    Index(None, "seen", "status"),
    sqlite_autoincrement=True,
)
# Kept apart from the rows, so that deleting the newest event cannot make a stream's cursor point into the future.
_REVISION = "events.revision"
_insert = table.insert().returning(table.c.id)
_unseen = table.c.seen == False  # noqa: E712 - SQL, in the form that uses the index
leads = table.c.part_of.is_(None)  # it counts as an alert
_settled = func.coalesce(table.c.confirm_at, table.c.detected_at)
_is_recent = (_settled > bindparam("since")) & (_settled <= bindparam("now"))
_pending_or_recent = (
    select_where(table, "target_id")
    .where((table.c.status == EventStatus.PENDING) | (_is_recent & (table.c.status != EventStatus.DISMISSED)))
    .order_by(table.c.id)
)


def save(tx: Tx, event: Event) -> Event:
    """Adds or replaces the event, and moves it to the head of the event stream."""
    event = replace(event, revision=latest_revision(tx) + 1)
    marks.put(tx, _REVISION, str(event.revision))
    if not event.id:
        return replace(event, id=tx.execute(_insert, values_of(event)).scalar_one())
    tx.execute(table.update().where(table.c.id == event.id), values_of(event))
    return event


def latest_revision(tx: Tx) -> int:
    return int(marks.get(tx, _REVISION) or 0)


def _newest(tx: Tx, *conditions: ColumnElement[bool], limit: int | None = None) -> list[Event]:
    query = table.select().where(*conditions).order_by(table.c.id.desc()).limit(limit)
    return [record_of(Event, row) for row in tx.execute(query)]


def get(tx: Tx, event_id: str) -> Event:
    for event in _newest(tx, table.c.id == event_id):
        return event
    raise NotFoundError(Phrase("missing.event", id=repr(event_id)), hint=Phrase("missing.list_events"))


def page(
    tx: Tx,
    *,
    watcher_id: str = "",
    target_id: str = "",
    types: Collection[EventType] = (),
    statuses: Collection[EventStatus] = (),
    unseen_only: bool = False,
    only_mine: bool = False,
    one_per_alert: bool = False,
    on_list: str = "",
    since: float = 0,
    before: str = "",
    limit: int | None,
) -> list[Event]:
    filters = (
        (watcher_id, table.c.watcher_id == watcher_id),
        (target_id, table.c.target_id == target_id),
        (types, table.c.type.in_(types)),
        (statuses, table.c.status.in_(statuses)),
        (unseen_only, _unseen),
        (one_per_alert, leads),
        (since, table.c.detected_at >= since),
        (before, table.c.id < before),
        (on_list, lists.holds(on_list, table.c.watcher_id)),
        (not (watcher_id or target_id), watchers.keeps(table.c.watcher_id)),
    )
    mine = [people.concerns_caller(table.c.watcher_id)] if only_mine else []
    return _newest(tx, *(condition for wanted, condition in filters if wanted), *mine, limit=limit)


def of_one_alert(tx: Tx, event: Event) -> list[Event]:
    """The event itself, and the others that its check found."""
    is_of_it = (table.c.id == event.alert_id) | (table.c.part_of == event.alert_id)
    return _newest(tx, table.c.watcher_id == event.watcher_id, table.c.id >= event.alert_id, is_of_it)


def pending_or_recent(tx: Tx, target_id: str, since: float, now: float) -> list[Event]:
    """Oldest first. Those from a clock that was ahead are not recent, or their cooldown would outlast the error."""
    rows = tx.execute(_pending_or_recent, {"target_id": target_id, "since": since, "now": now})
    return [record_of(Event, row) for row in rows]


def raised_since(tx: Tx, dedupe_key: str, since: float) -> bool:
    return bool(_newest(tx, table.c.dedupe_key == dedupe_key, table.c.detected_at > since, limit=1))


def with_key(tx: Tx, dedupe_key: str, since: float) -> list[Event]:
    return _newest(tx, table.c.dedupe_key == dedupe_key, table.c.detected_at > since)


def changed_after(tx: Tx, revision: int, limit: int) -> list[Event]:
    query = table.select().where(table.c.revision > revision).order_by(table.c.revision).limit(limit)
    return [record_of(Event, row) for row in tx.execute(query)]


def count_news(tx: Tx) -> int:
    is_news = _unseen & leads & (table.c.status == EventStatus.CONFIRMED) & watchers.keeps(table.c.watcher_id)
    return tx.execute(select(func.count()).select_from(table).where(is_news)).scalar_one()


def mark_seen(tx: Tx, ids: Collection[str]) -> int:
    """With no ids, marks all but the pending: those are not news yet."""
    chosen = table.c.id.in_(ids) | table.c.part_of.in_(ids) if ids else table.c.status != EventStatus.PENDING
    return tx.execute(table.update().where(_unseen, chosen).values(seen=True)).rowcount
