"""What people ask of catalogues: the deals, the items, and the sums for each branch."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, Float, cast, func, select

from tantalus.domain.text import fold
from tantalus.features.catalogue.tables import catalogue_items, shelves
from tantalus.features.catalogue.values import FRESH_FOR_S, GONE_AFTER_MISSES, Item
from tantalus.store import lists, watchers
from tantalus.store.database import Tx
from tantalus.store.schema import record_of

_item, _shelf = catalogue_items.table.c, shelves.table.c
_is_listed = _shelf.misses < GONE_AFTER_MISSES
_is_in_stock = func.json_extract(_shelf.reading, "$.in_stock") == 1
_price, _clearance = (cast(func.json_extract(_shelf.reading, path), Float) for path in ("$.price", "$.clearance_price"))
_has_clearance = _clearance.is_not(None) & (_is_in_stock | (_price <= _clearance))  # as ShelfReading.lead

Condition = ColumnElement[bool]


@dataclass(frozen=True, slots=True)
class Wanted:
    watcher_id: str = ""
    store_id: str = ""
    query: str = ""
    on_list: str = ""
    clearance_only: bool = False
    in_stock_only: bool = False

    def of_item(self) -> list[Condition]:
        words = [_item.search_text.contains(word, autoescape=True) for word in fold(self.query).split()]
        return [self._owned(_item.watcher_id), lists.holds(self.on_list, _item.watcher_id), *words]

    def of_shelf(self) -> list[Condition]:
        filters = (
            (self.store_id, _shelf.store_id == self.store_id),
            (self.clearance_only, _has_clearance),
            (self.in_stock_only, _is_in_stock),
        )
        return [condition for wanted, condition in filters if wanted]

    def _owned(self, column: ColumnElement[str]) -> Condition:
        return column == self.watcher_id if self.watcher_id else column.not_in(select(watchers.discards.c.watcher_id))


@dataclass(frozen=True, slots=True)
class BranchSums:
    items: int = 0
    in_stock: int = 0
    deals: int = 0
    clearance: int = 0
    last_read_ts: float | None = None


def _is_deal(now: float) -> Condition:
    return _shelf.discount_pct.is_not(None) & (_shelf.seen_ts >= now - FRESH_FOR_S)


def deals(tx: Tx, wanted: Wanted, now: float, *, min_pct: int = 0, offset: int = 0, limit: int) -> list[Item]:
    """Best first, and each product once: beside max(), SQLite takes the other columns from the winning row."""
    best = func.max(_shelf.discount_pct)
    query = select(catalogue_items.table, best).join(shelves.table).group_by(_item.watcher_id, _item.product)
    query = query.where(_is_deal(now), _shelf.discount_pct >= min_pct, *wanted.of_item(), *wanted.of_shelf())
    if wanted.watcher_id:
        query = query.where(_shelf.watcher_id == wanted.watcher_id)  # for the index of deals
    rows = tx.execute(query.order_by(best.desc(), _item.id).offset(offset).limit(limit))
    return [record_of(Item, row) for row in rows]


def items(tx: Tx, wanted: Wanted, *, offset: int = 0, limit: int) -> list[Item]:
    """By name."""
    is_shelved = select(_shelf.item_id).where(_shelf.item_id == _item.id, _is_listed, *wanted.of_shelf()).exists()
    query = catalogue_items.table.select().where(is_shelved, *wanted.of_item()).order_by(_item.search_text, _item.id)
    return [record_of(Item, row) for row in tx.execute(query.offset(offset).limit(limit))]


def count_products(tx: Tx, watcher_id: str, now: float) -> tuple[int, int]:
    """All that are listed, and those with a deal."""
    products = func.count(_item.product.distinct())
    query = select(products, products.filter(_is_deal(now))).join_from(shelves.table, catalogue_items.table)
    listed, with_deal = tx.execute(query.where(_shelf.watcher_id == watcher_id, _is_listed)).one()
    return listed, with_deal


def sums_by_branch(tx: Tx, watcher_id: str, now: float) -> dict[str, BranchSums]:
    counted = (_is_in_stock, _is_deal(now), _is_deal(now) & _has_clearance)
    query = select(_shelf.store_id, func.count(), *map(func.count().filter, counted), func.max(_shelf.seen_ts))
    rows = tx.execute(query.where(_shelf.watcher_id == watcher_id, _is_listed).group_by(_shelf.store_id))
    return {store_id: BranchSums(*sums) for store_id, *sums in rows}
