"""The tiles that each search or category page has shown."""

from collections.abc import Iterable

from sqlalchemy import Boolean, Column, Table, Text, select

from tantalus.store import targets
from tantalus.store.database import Tx
from tantalus.store.schema import metadata, owner, required

table = Table(
    "tiles",
    metadata,
    owner("target_id", targets.table.c.id, primary_key=True),
    Column("key", Text, primary_key=True),
    required("followed", Boolean),  # it became a target once; if the owner deleted that, it stays deleted
)


def known(tx: Tx, watcher_id: str, site: str) -> dict[str, bool]:
    """By key, whether the tile was followed, over all of the watcher's lists at the shop."""
    query = select(table.c.key, table.c.followed).join(targets.table).order_by(table.c.followed)
    rows = tx.execute(query.where(targets.table.c.watcher_id == watcher_id, targets.table.c.site == site))
    return {row.key: row.followed for row in rows}


def keep(tx: Tx, target_id: str, keys: Iterable[tuple[str, bool]]) -> None:
    if rows := [{"target_id": target_id, "key": key, "followed": followed} for key, followed in keys]:
        tx.execute(table.insert().prefix_with("OR REPLACE"), rows)


def followed(tx: Tx) -> dict[str, list[str]]:
    """The keys of the tiles that have become targets, by the page that showed them."""
    keys: dict[str, list[str]] = {}
    for row in tx.execute(table.select().where(table.c.followed).order_by(table.c.target_id, table.c.key)):
        keys.setdefault(row.target_id, []).append(row.key)
    return keys
