"""Where each shop's price and stock really are, as its watchers' owner has said."""

from sqlalchemy import Column, Table, Text

from tantalus.domain.offers import Correction
from tantalus.store.database import Tx
from tantalus.store.schema import metadata, record_of, required, select_where, values_of

table = Table(
    "corrections",
    metadata,
    Column("site", Text, primary_key=True),
    required("price", Text),
    required("availability", Text),
)
_of_site = select_where(table, "site")


def of_site(tx: Tx, site: str) -> Correction:
    row = tx.execute(_of_site, {"site": site}).first()
    return record_of(Correction, row) if row else Correction()


def save(tx: Tx, site: str, correction: Correction) -> None:
    tx.execute(table.insert().prefix_with("OR REPLACE"), values_of(correction) | {"site": site})
