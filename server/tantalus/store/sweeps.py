"""When each watcher that sweeps, rather than follows targets, last ran and is next due."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from sqlalchemy import Boolean, Column, Float, Integer, Table, Text, func, select

from tantalus.domain.watching import Mode, Watcher
from tantalus.store import watchers
from tantalus.store.database import Tx
from tantalus.store.schema import metadata, owner, record_of, required, values_of

table = Table(
    "sweeps",
    metadata,
    owner("watcher_id", watchers.table.c.id, primary_key=True),
    Column("next_run_ts", Float, index=True),
    Column("last_run_ts", Float),
    required("last_error", Text),
    required("fail_count", Integer),
    Column("failing_since", Float),
    required("degraded", Boolean),
)


@dataclass(frozen=True, slots=True)
class SweepState:
    watcher_id: str
    next_run_ts: float | None = None
    last_run_ts: float | None = None
    last_error: str = ""
    fail_count: int = 0
    failing_since: float | None = None
    degraded: bool = False


def of_watchers(tx: Tx, watcher_ids: Iterable[str]) -> dict[str, SweepState]:
    rows = tx.execute(table.select().where(table.c.watcher_id.in_(set(watcher_ids))))
    return {row.watcher_id: record_of(SweepState, row) for row in rows}


def get(tx: Tx, watcher_id: str) -> SweepState:
    return of_watchers(tx, [watcher_id]).get(watcher_id, SweepState(watcher_id))


def save(tx: Tx, state: SweepState) -> None:
    tx.execute(table.insert().prefix_with("OR REPLACE"), values_of(state))


def make_due(tx: Tx, watcher_id: str, now: float) -> None:
    save(tx, replace(get(tx, watcher_id), next_run_ts=now))


def due(tx: Tx, modes: Collection[Mode], now: float) -> list[Watcher]:
    """Longest overdue first."""
    running = watchers.table.c.enabled & watchers.table.c.mode.in_(modes)
    query = select(watchers.table).join(table).where(running, table.c.next_run_ts <= now)
    return [record_of(Watcher, row) for row in tx.execute(query.order_by(table.c.next_run_ts))]


def count_failing(tx: Tx) -> int:
    failing = select(func.count()).select_from(table.join(watchers.table))
    return tx.execute(failing.where(watchers.table.c.enabled, table.c.fail_count > 0)).scalar_one()
