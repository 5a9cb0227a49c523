"""The shops at which a person has said that the reader's guesses are right."""

from sqlalchemy import Column, Table, Text, select

from tantalus.domain.offers import Confirmation
from tantalus.store import targets
from tantalus.store.database import Tx
from tantalus.store.schema import Json, metadata, record_of, required, select_where, values_of

table = Table(
    "confirmations",
    metadata,
    Column("site", Text, primary_key=True),
    required("subjects", Json(tuple[str, ...])),
    required("places", Json(tuple[str, ...])),
)
_of_site = select_where(table, "site")


def of_site(tx: Tx, site: str) -> Confirmation:
    row = tx.execute(_of_site, {"site": site}).first()
    return record_of(Confirmation, row) if row else Confirmation()


def save(tx: Tx, site: str, confirmation: Confirmation) -> None:
    tx.execute(table.insert().prefix_with("OR REPLACE"), values_of(confirmation) | {"site": site})


def of_watched_sites(tx: Tx) -> dict[str, Confirmation]:
    """The name of a shop at which the caller sees no page could give a present away."""
    query = table.select().where(table.c.site.in_(select(targets.table.c.site))).order_by(table.c.site)
    return {row.site: record_of(Confirmation, row) for row in tx.execute(query)}
