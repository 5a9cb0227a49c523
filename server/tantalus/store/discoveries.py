"""When each watcher last searched for more shops."""

from sqlalchemy import Float, Table, Text, case, func, select

from tantalus.domain.clock import HOUR
from tantalus.domain.watching import Mode, Watcher
from tantalus.store import watchers
from tantalus.store.database import Tx
from tantalus.store.schema import metadata, owner, record_of, required

table = Table(
    "discoveries",
    metadata,
    owner("watcher_id", watchers.table.c.id, primary_key=True),
    required("last_run_ts", Float),
    required("problem", Text),
)


def note_run(tx: Tx, watcher_id: str, now: float, problem: str) -> None:
    values = {"watcher_id": watcher_id, "last_run_ts": now, "problem": problem}
    tx.execute(table.insert().prefix_with("OR REPLACE"), values)


def problem_of(tx: Tx, watcher_id: str) -> str:
    return tx.scalar(select(table.c.problem).where(table.c.watcher_id == watcher_id)) or ""


def next_due(tx: Tx, now: float, *, retry_after_s: float) -> Watcher | None:
    """Only a watcher with queries of its own searches unasked."""
    watcher = watchers.table.c
    wait_s = case((table.c.problem != "", retry_after_s), else_=watcher.discovery_interval_h * HOUR)
    query = select(watchers.table).outerjoin(table)
    query = query.where(
        watcher.enabled,
        watcher.mode == Mode.AVAILABILITY,
        watcher.discovery_interval_h > 0,
        func.json_array_length(watcher.config, "$.discovery.queries") > 0,
        func.json_extract(watcher.config, "$.discovery.enabled").is_not(False),
        func.coalesce(table.c.last_run_ts + wait_s, now) <= now,
    )
    row = tx.execute(query.order_by(table.c.last_run_ts).limit(1)).first()
    return record_of(Watcher, row) if row else None
