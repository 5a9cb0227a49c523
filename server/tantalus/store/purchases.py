"""What was paid for the things that were bought."""

from dataclasses import dataclass, replace
from decimal import Decimal

from sqlalchemy import Column, ColumnElement, Float, Integer, Table, Text, func

from tantalus.domain.clock import DAY
from tantalus.domain.watching import Watcher
from tantalus.store import lists, watchers
from tantalus.store.database import Tx
from tantalus.store.schema import Amount, due_time, key, metadata, owner, record_of, required, values_of

table = Table(
    "purchases",
    metadata,
    key("b"),
    owner("watcher_id", watchers.table.c.id, index=True),
    required("bought_ts", Float),
    *(Column(name, Amount) for name in ("paid", "usual", "seen_at", "dropped_to")),
    required("currency", Text),
    required("return_days", Integer),
    due_time("next_check_ts", index=True),
    sqlite_autoincrement=True,
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Purchase:
    id: str = ""  # given by the store
    watcher_id: str
    bought_ts: float
    paid: Decimal | None = None
    usual: Decimal | None = None
    currency: str = ""
    return_days: int = 0
    seen_at: Decimal | None = None  # a drop that waits for its second look
    dropped_to: Decimal | None = None  # the last drop that was told
    next_check_ts: float | None = None  # None once no drop would be told

    @property
    def return_by_ts(self) -> float:
        return self.bought_ts + self.return_days * DAY

    def ended(self, watcher: Watcher) -> bool:
        """Whether it is why the watcher is off. Times pass through the config to the millisecond."""
        bought = watcher.config.bought
        return not watcher.enabled and bought is not None and abs(bought.ts - self.bought_ts) < 0.01


def save(tx: Tx, purchase: Purchase) -> Purchase:
    if purchase.id:
        tx.execute(table.update().where(table.c.id == purchase.id), values_of(purchase))
        return purchase
    return replace(purchase, id=tx.execute(table.insert().returning(table.c.id), values_of(purchase)).scalar_one())


def delete(tx: Tx, purchase_id: str) -> None:
    tx.execute(table.delete().where(table.c.id == purchase_id))


def _where(tx: Tx, *conditions: ColumnElement[bool]) -> list[Purchase]:
    return [record_of(Purchase, row) for row in tx.execute(table.select().where(*conditions).order_by(table.c.id))]


def current(tx: Tx, watcher: Watcher) -> Purchase | None:
    return next((each for each in _where(tx, table.c.watcher_id == watcher.id)[::-1] if each.ended(watcher)), None)


def every(tx: Tx) -> list[Purchase]:
    return _where(tx)


def due(tx: Tx, now: float) -> list[Purchase]:
    return _where(tx, table.c.next_check_ts <= now)


def listed(tx: Tx, *, watcher_id: str = "", on_list: str = "") -> list[tuple[Purchase, Watcher]]:
    """Newest first. A watcher that a family app marked as bought has no row, and is listed without a price."""
    own = watchers.table.c
    is_bought = own.id.in_(table.select().with_only_columns(table.c.watcher_id)) | (
        ~own.enabled & (func.json_extract(own.config, "$.status") == "bought")
    )
    query = watchers.table.select().where(watchers.is_kept, is_bought, lists.holds(on_list, own.id))
    rows = tx.execute(query.where(own.id == watcher_id) if watcher_id else query)
    owners = {row.id: record_of(Watcher, row) for row in rows}
    found = [each for each in _where(tx) if each.watcher_id in owners]
    recorded = {each.watcher_id for each in found if each.ended(owners[each.watcher_id])}
    for watcher in owners.values():
        if watcher.config.status and not watcher.enabled and watcher.id not in recorded:
            when = watcher.config.bought.ts if watcher.config.bought else watcher.created_ts
            found.append(Purchase(watcher_id=watcher.id, bought_ts=when))
    return [(each, owners[each.watcher_id]) for each in sorted(found, key=lambda each: -each.bought_ts)]
