"""The items of the shops' wishlist pages that are followed, and the watcher of each."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Boolean, Column, ColumnElement, Float, Table, Text, func, select

from tantalus.domain.text import one_line
from tantalus.store import lists, targets, watchers
from tantalus.store.database import Tx
from tantalus.store.schema import metadata, owner, record_of, required, values_of

table = Table(
    "wishlist_items",
    metadata,
    owner("target_id", targets.table.c.id, primary_key=True),
    Column("key", Text, primary_key=True),
    # No foreign key: the row outlives the watcher, so that an item that was deleted here stays deleted.
    required("watcher_id", watchers.table.c.id.type),
    required("list_name", Text),
    required("is_ours", Boolean),
    Column("missing_since", Float),
    required("is_gone", Boolean),
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Item:
    target_id: str  # of the wishlist page
    key: str
    watcher_id: str
    list_name: str
    is_ours: bool  # the page made its watcher, and may move it to the bin and back
    missing_since: float | None = None
    is_gone: bool = False


def of_page(tx: Tx, target_id: str) -> dict[str, Item]:
    return {row.key: record_of(Item, row) for row in tx.execute(table.select().where(table.c.target_id == target_id))}


def watchers_from(tx: Tx, watcher_id: str) -> list[str]:
    """Those of the items on this watcher's pages."""
    return _watchers(tx, watcher_id, ~table.c.is_gone)


def made_by(tx: Tx, watcher_id: str) -> list[str]:
    """Those that this watcher's pages have made, in the bin too."""
    return _watchers(tx, watcher_id, table.c.is_ours)


def _watchers(tx: Tx, watcher_id: str, condition: ColumnElement[bool]) -> list[str]:
    query = select(table.c.watcher_id).join(targets.table).where(targets.table.c.watcher_id == watcher_id)
    return list(tx.scalars(query.where(condition)))


def list_names(tx: Tx, watcher_ids: Collection[str]) -> dict[str, str]:
    """For those of these watchers that follow a wishlist page, the list that its items go on."""
    watcher_id = targets.table.c.watcher_id
    query = select(watcher_id, func.min(table.c.list_name)).select_from(table.join(targets.table))
    return {row[0]: row[1] for row in tx.execute(query.where(watcher_id.in_(watcher_ids)).group_by(watcher_id))}


def rename_list(tx: Tx, name: str, new_name: str) -> None:
    """Or the next item to be added would bring the old name back."""
    known = tx.scalars(select(table.c.list_name).distinct())
    spellings = [each for each in known if lists.key_of(each) == lists.key_of(name)]
    tx.execute(table.update().where(table.c.list_name.in_(spellings)).values(list_name=one_line(new_name)))


def save(tx: Tx, item: Item) -> None:
    tx.execute(table.insert().prefix_with("OR REPLACE"), values_of(item))


def every(tx: Tx) -> list[Item]:
    return [record_of(Item, row) for row in tx.execute(table.select().order_by(table.c.target_id, table.c.key))]
