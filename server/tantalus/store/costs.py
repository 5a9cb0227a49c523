"""The household's currency, the exchange rates, and the postage that people have set for shops."""

from pydantic import TypeAdapter
from sqlalchemy import Column, Table, Text, func, select

from tantalus.domain.costs import Postage, Rates
from tantalus.domain.watching import Watch
from tantalus.store import marks, targets
from tantalus.store.database import Tx
from tantalus.store.schema import Json, metadata, required, select_where

table = Table("postage", metadata, Column("site", Text, primary_key=True), required("terms", Json(Postage)))
_CURRENCY, _RATES = "prices.currency", "prices.rates"
_rates = TypeAdapter(Rates)
_of_site = select_where(table, "site").with_only_columns(table.c.terms)
_target = targets.table.c
_converts = func.json_extract(_target.costs, "$.rates").is_not(None)


def currency(tx: Tx) -> str:
    """Empty while each product is reckoned in its own."""
    return marks.get(tx, _CURRENCY) or ""


def set_currency(tx: Tx, code: str) -> None:
    marks.put(tx, _CURRENCY, code)


def rates(tx: Tx) -> Rates:
    return _rates.validate_json(marks.get(tx, _RATES) or "{}")


def set_rates(tx: Tx, fetched: Rates) -> None:
    marks.put(tx, _RATES, _rates.dump_json(fetched).decode())


def postage_at(tx: Tx, site: str) -> Postage | None:
    terms: Postage | None = tx.scalar(_of_site, {"site": site})
    return terms


def all_postage(tx: Tx) -> dict[str, Postage]:
    """Of the shops at which the caller sees a page: the name of another could give a present away."""
    query = table.select().where(table.c.site.in_(select(_target.site))).order_by(table.c.site)
    return {row.site: row.terms for row in tx.execute(query)}


def set_postage(tx: Tx, site: str, terms: Postage | None) -> None:
    tx.execute(table.delete().where(table.c.site == site))
    if terms:
        tx.execute(table.insert(), {"site": site, "terms": terms})


def currencies_meet(tx: Tx) -> bool:
    return tx.scalar(select(_target.id).where(_converts, _target.next_check_ts.is_not(None)).limit(1)) is not None


def converting(tx: Tx) -> list[Watch]:
    return targets.where(tx, _converts)


def at_site(tx: Tx, site: str) -> list[Watch]:
    return targets.where(tx, _target.site == site)


def priced(tx: Tx, site: str = "") -> list[Watch]:
    """The pages that have shown a price, at one shop or at all."""
    return targets.where(tx, _target.last_price.is_not(None), *[_target.site == site] * bool(site))
