"""Price and stock history. Rows are only ever added, and marked void when they were of something else."""

from collections.abc import Collection, Iterable
from decimal import Decimal
from typing import Any

from sqlalchemy import Boolean, Column, Float, Integer, Table, Text, bindparam, cast, func, select

from tantalus.domain.offers import BUYABLE, Availability, Factor, Observation, Offer, PriceRow, Tier
from tantalus.store import targets
from tantalus.store.database import Tx
from tantalus.store.schema import (
    Amount,
    Json,
    PhraseText,
    choice,
    metadata,
    owner,
    record_of,
    required,
    select_where,
    values_of,
)

table = Table(
    "observations",
    metadata,
    Column("id", Integer, primary_key=True),
    owner("target_id", targets.table.c.id, index=True),
    required("checked_at", Float),
    required("availability", choice(Availability)),
    Column("price", Amount),
    required("currency", Text),
    required("offer", Json(Offer)),
    required("tier", choice(Tier)),
    required("http_status", Integer),
    required("confidence", Integer),
    required("factors", Json(tuple[Factor, ...])),
    required("witness", PhraseText, server_default=""),
    Column("gtin", Text, index=True),
    required("is_void", Boolean, server_default="0"),
)
stands = ~table.c.is_void
_shipping = func.json_extract(table.c.offer, "$.shipping", type_=Amount)
price_row = (table.c.checked_at, table.c.availability, table.c.price, table.c.currency, _shipping)
_latest = select_where(table, "target_id").order_by(table.c.id.desc()).limit(bindparam("limit"))


def add(tx: Tx, observation: Observation) -> None:
    tx.execute(table.insert(), _columns(observation))


def add_all(tx: Tx, oldest_first: Iterable[Observation]) -> None:
    if rows := list(map(_columns, oldest_first)):
        tx.execute(table.insert(), rows)


def _columns(observation: Observation) -> dict[str, Any]:
    offer = observation.offer
    searchable = {"availability": offer.availability, "price": offer.price, "currency": offer.currency}
    gtin = offer.ean.lstrip("0") or None  # one product's UPC, EAN and GTIN-14 differ only in leading zeros
    return values_of(observation) | searchable | {"gtin": gtin}


def void(tx: Tx, target_id: str) -> None:
    """For when the prices so far were misread, or another size's. They stay as evidence, and count for nothing."""
    tx.execute(table.update().where(table.c.target_id == target_id, stands).values(is_void=True))


def latest_standing(tx: Tx, target_id: str, limit: int) -> list[Observation]:
    rows = tx.execute(_latest.where(stands), {"target_id": target_id, "limit": limit})
    return [record_of(Observation, row) for row in rows]


def latest(tx: Tx, target_id: str, limit: int) -> list[Observation]:
    return [record_of(Observation, row) for row in tx.execute(_latest, {"target_id": target_id, "limit": limit})]


def lowest_price(tx: Tx, target_id: str, currency: str, *, since: float, before: float) -> Decimal | None:
    """The lowest buyable price in force in the period, which includes the one that it began with."""
    own = (table.c.target_id == target_id) & stands
    opening = select(func.coalesce(func.max(table.c.id), 0)).where(own, table.c.checked_at <= since).scalar_subquery()
    priced = table.c.availability.in_(BUYABLE) & (table.c.currency == currency) & table.c.price.is_not(None)
    query = select(table.c.price).where(own, priced, table.c.id >= opening, table.c.checked_at < before)
    lowest: Decimal | None = tx.scalar(query.order_by(cast(table.c.price, Float)).limit(1))
    return lowest


def price_rows(tx: Tx, watcher_ids: Collection[str]) -> dict[str, list[PriceRow]]:
    """The history of these watchers' targets, by target and oldest first."""
    row, query = table.c, select(table.c.target_id, *price_row)
    own = select(targets.table.c.id).where(targets.table.c.watcher_id.in_(watcher_ids))
    found: dict[str, list[PriceRow]] = {}
    for target_id, *values in tx.execute(query.where(row.target_id.in_(own), stands).order_by(row.target_id, row.id)):
        found.setdefault(target_id, []).append(PriceRow._make(values))
    return found
