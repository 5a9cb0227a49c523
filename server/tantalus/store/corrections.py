"""Where each shop's price and stock really are, as its watchers' owner has said."""

from sqlalchemy import Column, Table, Text

from tantalus.domain.offers import Correction
from tantalus.store.database import Tx
from tantalus.store.schema import metadata, record_of, required, values_of

table = Table(
    "corrections",
    metadata,
    Column("site", Text, primary_key=True),
    required("price", Text),
    required("availability", Text),
)


def of_site(tx: Tx, site: str) -> Correction:
    row = tx.execute(table.select().where(table.c.site == site)).first()
    return record_of(Correction, row) if row else Correction()


def save(tx: Tx, site: str, correction: Correction) -> None:
    tx.execute(table.insert().prefix_with("OR REPLACE"), values_of(correction) | {"site": site})
