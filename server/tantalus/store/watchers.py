from collections.abc import Iterable
from dataclasses import replace

from sqlalchemy import Boolean, Float, Integer, Table, Text, func, select

from tantalus.domain.errors import NotFoundError
from tantalus.domain.watching import Mode, Watcher
from tantalus.store.database import Tx
from tantalus.store.schema import Config, choice, key, metadata, record_of, required, values_of

table = Table(
    "watchers",
    metadata,
    key("w"),
    required("name", Text, index=True),
    required("mode", choice(Mode)),
    required("enabled", Boolean),
    required("config", Config),
    required("interval_min", Integer),
    required("discovery_interval_h", Integer),
    required("notes", Text),
    required("created_ts", Float),
    sqlite_autoincrement=True,
)


def add(tx: Tx, watcher: Watcher) -> Watcher:
    return replace(watcher, id=tx.execute(table.insert().returning(table.c.id), values_of(watcher)).scalar_one())


def save(tx: Tx, watcher: Watcher) -> None:
    tx.execute(table.update().where(table.c.id == watcher.id), values_of(watcher))


def get(tx: Tx, watcher_id: str) -> Watcher:
    row = tx.execute(table.select().where(table.c.id == watcher_id)).first()
    if row is None:
        raise NotFoundError(f"there is no watcher {watcher_id!r}", hint="List the watchers to see their ids.")
    return record_of(Watcher, row)


def by_ids(tx: Tx, ids: Iterable[str]) -> dict[str, Watcher]:
    return {row.id: record_of(Watcher, row) for row in tx.execute(table.select().where(table.c.id.in_(set(ids))))}


def named(tx: Tx, name: str) -> list[Watcher]:
    return [record_of(Watcher, row) for row in tx.execute(table.select().where(table.c.name == name).order_by("id"))]


def page(tx: Tx, *, after: str = "", limit: int | None = None) -> list[Watcher]:
    query = table.select().where(table.c.id > after).order_by(table.c.id).limit(limit)
    return [record_of(Watcher, row) for row in tx.execute(query)]


def count(tx: Tx) -> int:
    return tx.execute(select(func.count()).select_from(table)).scalar_one()


def delete(tx: Tx, watcher_id: str) -> None:
    tx.execute(table.delete().where(table.c.id == get(tx, watcher_id).id))
