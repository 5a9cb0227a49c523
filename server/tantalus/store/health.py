"""The health of everything that watches. A subject has a row only while there is something to remember."""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import Boolean, Column, ColumnElement, Float, Table, Text, func, select

from tantalus.domain.health import Health, Label, Subject
from tantalus.domain.watching import Watch
from tantalus.store import targets, watchers
from tantalus.store.database import Tx
from tantalus.store.schema import Json, due_time, metadata, owner, record_of, required, select_where, values_of

table = Table(
    "health",
    metadata,
    Column("key", Text, primary_key=True),
    required("kind", Text),
    required("label", Json(Label)),
    owner("watcher_id", watchers.table.c.id, nullable=True, index=True),
    owner("target_id", targets.table.c.id, nullable=True, index=True),
    required("state", Json(Health)),
    # These follow from the state, and are columns so that they can be searched.
    Column("failing_since", Float, index=True),
    required("is_told", Boolean),
    due_time("review_ts", index=True),
)

Row = tuple[Subject, Health]

_is_failing = table.c.failing_since >= 0  # a range, unlike IS NOT NULL, is sure to use the index
_with_key = select_where(table, "key").with_only_columns(table.c.state)

failing_watchers = select(table.c.watcher_id).where(_is_failing)


def get(tx: Tx, key: str) -> Health:
    state: Health | None = tx.scalar(_with_key, {"key": key})
    return state or Health()


def save(tx: Tx, subject: Subject, health: Health, review_ts: float | None) -> None:
    if health == Health():
        tx.execute(table.delete().where(table.c.key == subject.key))
        return
    searched = {"failing_since": health.failing_since, "is_told": bool(health.told), "review_ts": review_ts}
    tx.execute(table.insert().prefix_with("OR REPLACE"), values_of(subject) | searched | {"state": health})


def _rows(tx: Tx, *conditions: ColumnElement[bool], limit: int | None = None) -> list[Row]:
    query = table.select().where(*conditions).limit(limit)
    return [(record_of(Subject, row), row.state) for row in tx.execute(query)]


def due_for_review(tx: Tx, now: float, *, limit: int | None) -> list[Row]:
    return _rows(tx, table.c.review_ts <= now, limit=limit)


def of_target(tx: Tx, target_id: str) -> list[Row]:
    return _rows(tx, table.c.target_id == target_id)


def of_runs(tx: Tx, kind: str, watcher_id: str | None) -> list[Row]:
    return _rows(tx, table.c.kind == kind, table.c.watcher_id == watcher_id)


def failing_runs(tx: Tx, watcher_ids: Iterable[str]) -> list[Row]:
    """Of these watchers, without their targets."""
    return _rows(tx, table.c.watcher_id.in_(set(watcher_ids)), table.c.target_id.is_(None), _is_failing)


def failing_of(tx: Tx, watcher_ids: Iterable[str]) -> list[Row]:
    """The pages and runs of these watchers whose failure has lasted long enough to be told."""
    return _rows(tx, _is_failing, table.c.is_told, table.c.watcher_id.in_(set(watcher_ids)))


def failing(tx: Tx, kind: str, *, limit: int | None = None) -> list[Row]:
    return _rows(tx, _is_failing, table.c.kind == kind, limit=limit)


def _count(tx: Tx, *conditions: ColumnElement[bool]) -> int:
    return tx.execute(select(func.count()).select_from(table).where(_is_failing, *conditions)).scalar_one()


def count_failing_targets(tx: Tx) -> int:
    return _count(tx, table.c.target_id.is_not(None))


def count_failing(tx: Tx, kind: str, *, told: bool) -> int:
    return _count(tx, table.c.kind == kind, table.c.is_told == told)


def latest_untold_start(tx: Tx, *, before: float) -> float | None:
    """When the last subject that is failing, and not yet reported, began to."""
    query = select(table.c.failing_since).where(_is_failing, ~table.c.is_told, table.c.failing_since <= before)
    start: float | None = tx.scalar(query.order_by(table.c.failing_since.desc()).limit(1))
    return start


def _failing_targets(*conditions: ColumnElement[bool]) -> Any:
    return targets.table.c.id.in_(select(table.c.target_id).where(_is_failing, *conditions))


def targets_needing_human(tx: Tx, *conditions: ColumnElement[bool], limit: int) -> list[Watch]:
    is_stuck = targets.table.c.blocked | _failing_targets(table.c.is_told)
    return targets.where(tx, _failing_targets(), is_stuck, *conditions, limit=limit)


def hasten_blind_targets(tx: Tx, *, checked_before: float, now: float) -> int:
    """Makes due the targets that were told blind and not checked lately. Returns how many such targets are due."""
    target = targets.table.c
    blind = _failing_targets(table.c.is_told) & ~target.blocked
    waiting = blind & (target.last_check_ts < checked_before) & (target.next_check_ts > now)
    tx.execute(targets.table.update().where(waiting).values(next_check_ts=now))
    return tx.execute(select(func.count()).where(blind, target.next_check_ts <= now)).scalar_one()
