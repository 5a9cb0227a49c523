"""When paused watchers resume by themselves."""

from collections.abc import Collection

from sqlalchemy import select

from tantalus.store import watchers
from tantalus.store.database import Tx
from tantalus.store.watchers import snoozes as table


def put(tx: Tx, watcher_id: str, until_ts: float) -> None:
    tx.execute(table.insert().prefix_with("OR REPLACE"), {"watcher_id": watcher_id, "until_ts": until_ts})


def of_watchers(tx: Tx, watcher_ids: Collection[str]) -> dict[str, float]:
    rows = tx.execute(table.select().where(table.c.watcher_id.in_(watcher_ids)))
    return {row.watcher_id: row.until_ts for row in rows}


def every(tx: Tx) -> dict[str, float]:
    return {row.watcher_id: row.until_ts for row in tx.execute(table.select().order_by(table.c.watcher_id))}


def over(tx: Tx, now: float) -> list[str]:
    """One in the bin sleeps on until it is restored."""
    query = select(table.c.watcher_id).where(table.c.until_ts <= now, watchers.keeps(table.c.watcher_id))
    return list(tx.scalars(query))
