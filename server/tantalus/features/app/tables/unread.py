"""How far each caller has read, as a place in the event stream: in all, and for single watchers."""

from collections.abc import Collection

from sqlalchemy import Column, ColumnElement, Float, Integer, Select, Table, Text, func, select
from sqlalchemy.dialects.sqlite import insert

from tantalus.domain.events import Event, EventStatus
from tantalus.store import events, watchers
from tantalus.store.database import Tx
from tantalus.store.schema import metadata, owner, record_of, required

# The token file is a caller without a row in `tokens`, so neither table refers to that.
visits = Table(
    "visits",
    metadata,
    Column("token_id", Text, primary_key=True),
    required("revision", Integer),
    Column("visit_ts", Float),
)
watcher_visits = Table(
    "watcher_visits",
    metadata,
    owner("watcher_id", watchers.table.c.id, primary_key=True),
    Column("token_id", Text, primary_key=True),
    required("revision", Integer),
)
_event = events.table.c


def _unread_by(token_id: str) -> ColumnElement[bool]:
    read_up_to = select(visits.c.revision).where(visits.c.token_id == token_id).scalar_subquery()
    read_with_watcher = select(watcher_visits).where(
        watcher_visits.c.watcher_id == _event.watcher_id,
        watcher_visits.c.token_id == token_id,
        watcher_visits.c.revision >= _event.revision,
    )
    discarded = select(watchers.discards).where(watchers.discards.c.watcher_id == _event.watcher_id)
    is_later = _event.revision > func.coalesce(read_up_to, 0)
    return (
        is_later
        & events.leads
        & (_event.status == EventStatus.CONFIRMED)
        & ~read_with_watcher.exists()
        & ~discarded.exists()
    )


def latest(tx: Tx, token_id: str, *conditions: ColumnElement[bool], limit: int) -> list[Event]:
    query = events.table.select().where(_unread_by(token_id), *conditions).order_by(_event.revision.desc()).limit(limit)
    return [record_of(Event, row) for row in tx.execute(query)]


def count(tx: Tx, token_id: str, *conditions: ColumnElement[bool]) -> int:
    query = select(func.count()).select_from(events.table).where(_unread_by(token_id), *conditions)
    return tx.execute(query).scalar_one()


def counts(tx: Tx, token_id: str, watcher_ids: Collection[str]) -> dict[str, int]:
    query = select(_event.watcher_id, func.count()).where(_event.watcher_id.in_(watcher_ids), _unread_by(token_id))
    return {row[0]: row[1] for row in tx.execute(query.group_by(_event.watcher_id))}


def watchers_with_unread(token_id: str) -> Select[str]:
    return select(_event.watcher_id).where(_unread_by(token_id))


def last_visit(tx: Tx, token_id: str) -> float | None:
    visit_ts: float | None = tx.scalar(select(visits.c.visit_ts).where(visits.c.token_id == token_id))
    return visit_ts


def start_at(tx: Tx, token_id: str, since: float) -> None:
    """For a new caller: what happened before then counts as read."""
    older = select(func.coalesce(func.max(_event.revision), 0)).where(_event.detected_at < since)
    tx.execute(visits.insert(), {"token_id": token_id, "revision": tx.scalar(older)})


def mark_all(tx: Tx, token_id: str, revision: int, now: float) -> None:
    _advance(tx, visits, revision, token_id=token_id, visit_ts=now)
    covered = (watcher_visits.c.token_id == token_id) & (watcher_visits.c.revision <= revision)
    tx.execute(watcher_visits.delete().where(covered))


def mark_watcher(tx: Tx, token_id: str, watcher_id: str, revision: int) -> None:
    _advance(tx, watcher_visits, revision, token_id=token_id, watcher_id=watcher_id)


def _advance(tx: Tx, table: Table, revision: int, **columns: object) -> None:
    """Never backwards: a tab that was left open holds an old cursor."""
    changes = columns | {"revision": func.max(table.c.revision, revision)}
    row = insert(table).values(revision=revision, **columns)
    tx.execute(row.on_conflict_do_update(index_elements=table.primary_key, set_=changes))


def mark_seen(tx: Tx, revision: int, watcher_id: str) -> None:
    """The household's own mark, which assistants and the hub go by."""
    chosen = [~_event.seen, _event.status == EventStatus.CONFIRMED, _event.revision <= revision]
    if watcher_id:
        chosen.append(_event.watcher_id == watcher_id)
    tx.execute(events.table.update().where(*chosen).values(seen=True))
