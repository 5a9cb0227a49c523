"""When each feature last worked for each watcher, or for the household, and when it is next due."""

from collections.abc import Iterable
from dataclasses import dataclass

from sqlalchemy import Column, ColumnElement, Float, Table, Text, func

from tantalus.domain.health import subject_key
from tantalus.store import watchers
from tantalus.store.database import Tx
from tantalus.store.schema import due_time, metadata, owner, record_of, required, select_where, values_of

table = Table(
    "schedule",
    metadata,
    Column("key", Text, primary_key=True),
    required("kind", Text),
    owner("watcher_id", watchers.table.c.id, nullable=True, index=True),
    due_time("next_run_ts", nullable=False, index=True),
    Column("last_run_ts", Float),
)


@dataclass(frozen=True, slots=True)
class Slot:
    kind: str
    watcher_id: str | None
    next_run_ts: float
    last_run_ts: float | None = None


def _slots(tx: Tx, *conditions: ColumnElement[bool]) -> list[Slot]:
    query = table.select().select_from(table.outerjoin(watchers.table)).where(*conditions)
    return [record_of(Slot, row) for row in tx.execute(query.order_by(table.c.next_run_ts))]


_is_running = func.coalesce(watchers.table.c.enabled, True)
_with_key = select_where(table, "key")
_replace = table.insert().prefix_with("OR REPLACE")


def find(tx: Tx, kind: str, watcher_id: str | None = None) -> Slot | None:
    row = tx.execute(_with_key, {"key": subject_key(kind, watcher_id)}).first()
    return None if row is None else record_of(Slot, row)


def of_watchers(tx: Tx, watcher_ids: Iterable[str]) -> list[Slot]:
    return _slots(tx, table.c.watcher_id.in_(set(watcher_ids)))


def running(tx: Tx, kind: str) -> list[Slot]:
    return _slots(tx, table.c.kind == kind, _is_running)


def due(tx: Tx, now: float) -> list[Slot]:
    """Longest overdue first."""
    return _slots(tx, table.c.next_run_ts <= now, _is_running)


def save(tx: Tx, slot: Slot) -> None:
    key = subject_key(slot.kind, slot.watcher_id)
    tx.execute(_replace, values_of(slot) | {"key": key})


def delete(tx: Tx, kind: str, watcher_id: str | None = None) -> None:
    tx.execute(table.delete().where(table.c.key == subject_key(kind, watcher_id)))
