"""Each item at each branch as it stands, and its history, to which rows are only added."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Column, ColumnElement, Float, Index, Integer, Table, Text, func, select, text, tuple_

from tantalus.features.catalogue.tables import catalogue_items
from tantalus.features.catalogue.values import (
    GONE_AFTER_MISSES,
    Item,
    Shelf,
    ShelfChange,
    ShelfMemory,
    ShelfReading,
    Signal,
    Walk,
)
from tantalus.store.database import Tx
from tantalus.store.schema import Amount, Id, Json, metadata, owner, record_of, required, values_of

_items = catalogue_items.table
table = Table(
    "shelves",
    metadata,
    owner("item_id", _items.c.id, primary_key=True),
    Column("store_id", Text, primary_key=True),
    required("watcher_id", Id("w")),
    required("section", Text),
    required("reading", Json(ShelfReading)),
    required("memory", Json(ShelfMemory)),
    Column("news", Json(tuple[Signal, ...])),
    Column("usual_price", Amount),
    Column("discount_pct", Integer),
    required("walk_id", Text),
    required("misses", Integer),
    required("first_seen_ts", Float),
    required("seen_ts", Float),
    Index(None, "watcher_id", "store_id", "section"),
    Index("ix_shelves_news", "watcher_id", sqlite_where=text("news IS NOT NULL")),
    Index("ix_shelves_deals", "watcher_id", "discount_pct", sqlite_where=text("discount_pct IS NOT NULL")),
)
history = Table(
    "shelf_history",
    metadata,
    Column("id", Integer, primary_key=True),
    owner("item_id", _items.c.id),
    required("store_id", Text),
    required("at", Float),
    required("reading", Json(ShelfReading)),
    Index(None, "item_id", "store_id"),
    sqlite_autoincrement=True,
)


@dataclass(frozen=True, slots=True)
class Pruned:
    history: int
    shelves: int


class News(NamedTuple):
    product: str
    item_id: str
    signals: tuple[Signal, ...]


def save_all(tx: Tx, shelves: Sequence[Shelf], changes: Sequence[ShelfChange] = ()) -> None:
    if shelves:
        tx.execute(table.insert().prefix_with("OR REPLACE"), [values_of(shelf) for shelf in shelves])
    if changes:
        tx.execute(history.insert(), [values_of(change) for change in changes])


def _where(tx: Tx, *conditions: ColumnElement[bool]) -> list[Shelf]:
    return [record_of(Shelf, row) for row in tx.execute(table.select().where(*conditions))]


def at_branch(tx: Tx, store_id: str, item_ids: Collection[str]) -> dict[str, Shelf]:
    return {each.item_id: each for each in _where(tx, table.c.item_id.in_(item_ids), table.c.store_id == store_id)}


def of_items(tx: Tx, item_ids: Iterable[str]) -> defaultdict[str, list[Shelf]]:
    found: defaultdict[str, list[Shelf]] = defaultdict(list)
    for shelf in sorted(_where(tx, table.c.item_id.in_(set(item_ids))), key=lambda shelf: shelf.store_id):
        found[shelf.item_id].append(shelf)
    return found


def of_product(tx: Tx, item_id: str) -> list[Shelf]:
    """Of the item and of the product's other variants."""
    own = _items.alias()
    same = (own.c.watcher_id == _items.c.watcher_id) & (own.c.product == _items.c.product)
    return _where(tx, table.c.item_id.in_(select(_items.c.id).join(own, same).where(own.c.id == item_id)))


def with_sku(tx: Tx, watcher_ids: Collection[str], sku: str, store_id: str) -> list[tuple[str, Shelf]]:
    """Each with its item's address."""
    query = select(table, _items.c.url).join(_items).where(_items.c.watcher_id.in_(list(watcher_ids)))
    rows = tx.execute(query.where(_items.c.sku == sku, table.c.store_id == store_id))
    return [(row.url, record_of(Shelf, row)) for row in rows]


def _on_route(walk: Walk) -> list[ColumnElement[bool]]:
    same = (table.c[name] == getattr(walk, name) for name in ("watcher_id", "store_id", "section"))
    return [*same, table.c.misses < GONE_AFTER_MISSES]


def _unread_by(walk: Walk) -> ColumnElement[bool]:
    return (table.c.walk_id != walk.id) & (table.c.seen_ts <= walk.started_ts)  # it may have been looked up since


def missed_by(tx: Tx, walk: Walk) -> list[Shelf]:
    return _where(tx, *_on_route(walk), _unread_by(walk))


def count_products(tx: Tx, walk: Walk) -> tuple[int, int]:
    """Those that the walk listed, and those of which it missed anything."""
    products, unread = func.count(_items.c.product.distinct()), _unread_by(walk)
    query = select(products.filter(~unread), products.filter(unread)).join_from(table, _items)
    listed, missed = tx.execute(query.where(*_on_route(walk))).one()
    return listed, missed


def retire_others(tx: Tx, watcher_id: str, store_ids: Collection[str], sections: Collection[str]) -> None:
    """Takes out of the lists what is no longer watched. Its history stays."""
    unwatched = table.c.store_id.not_in(store_ids) | table.c.section.not_in(sections)
    retire = table.update().where(table.c.watcher_id == watcher_id, unwatched, table.c.misses < GONE_AFTER_MISSES)
    tx.execute(retire.values(misses=GONE_AFTER_MISSES, discount_pct=None, news=None))


def news_after(tx: Tx, watcher_id: str, item_id: str, limit: int) -> list[News]:
    """Of the next items that have any, one for each shelf."""
    has_news = (table.c.watcher_id == watcher_id) & table.c.news.is_not(None)
    ids = select(table.c.item_id).where(has_news, table.c.item_id > item_id).distinct().order_by(table.c.item_id)
    query = select(_items.c.product, table.c.item_id, table.c.news).join(_items).order_by(table.c.item_id)
    rows = tx.execute(query.where(table.c.item_id.in_(ids.limit(limit)), table.c.news.is_not(None)))
    return [News(*row) for row in rows]


def with_items(tx: Tx, item_ids: Collection[str]) -> list[tuple[Item, list[Shelf]]]:
    """Each of the items with all its shelves, in the order in which they were first listed."""
    by_item = of_items(tx, item_ids)
    rows = tx.execute(_items.select().where(_items.c.id.in_(set(item_ids))).order_by(_items.c.id))
    return [(record_of(Item, row), by_item[row.id]) for row in rows]


def most_worth_reading(tx: Tx, watcher_id: str, store_ids: Collection[str], limit: int) -> list[tuple[Item, Shelf]]:
    """Deals, best first, and then what has gone unread the longest."""
    wanted = (table.c.watcher_id == watcher_id) & table.c.store_id.in_(store_ids) & (table.c.misses < GONE_AFTER_MISSES)
    order = table.c.discount_pct.desc().nulls_last(), table.c.seen_ts, table.c.item_id
    found = [record_of(Shelf, row) for row in tx.execute(table.select().where(wanted).order_by(*order).limit(limit))]
    items = catalogue_items.by_ids(tx, (shelf.item_id for shelf in found))
    return [(items[shelf.item_id], shelf) for shelf in found]


def history_of(tx: Tx, item_id: str, limit: int) -> list[ShelfChange]:
    """The latest rows, oldest first."""
    rows = tx.execute(history.select().where(history.c.item_id == item_id).order_by(history.c.id.desc()).limit(limit))
    return [record_of(ShelfChange, row) for row in rows][::-1]


def prune(tx: Tx, watcher_id: str, before: float, *, dry_run: bool) -> Pruned:
    """Drops history that had been replaced by then, and shelves unseen since, with theirs."""
    owned = select(_items.c.id).where(_items.c.watcher_id == watcher_id)
    unseen = (table.c.watcher_id == watcher_id) & (table.c.seen_ts < before)
    later = history.alias()
    same_shelf = (later.c.item_id == history.c.item_id) & (later.c.store_id == history.c.store_id)
    replaced = select(later.c.id).where(same_shelf, later.c.id > history.c.id, later.c.at < before).exists()
    of_unseen = tuple_(history.c.item_id, history.c.store_id).in_(
        select(table.c.item_id, table.c.store_id).where(unseen)
    )
    old = history.c.item_id.in_(owned) & (replaced | of_unseen)
    pruned = Pruned(*(tx.execute(select(func.count()).where(each)).scalar_one() for each in (old, unseen)))
    if not dry_run:
        tx.execute(history.delete().where(old))
        tx.execute(table.delete().where(unseen))
        is_shelved = select(table.c.item_id).where(table.c.item_id == _items.c.id).exists()
        tx.execute(_items.delete().where(_items.c.watcher_id == watcher_id, ~is_shelved))
    return pruned
