"""Each target's last reading, kept so that an unchanged page is neither sent nor parsed again."""

from dataclasses import dataclass

from sqlalchemy import Table, Text

from tantalus.domain.offers import Reading
from tantalus.store import targets
from tantalus.store.database import Tx
from tantalus.store.schema import PackedJson, metadata, owner, record_of, required, select_where, values_of

table = Table(
    "readings",
    metadata,
    owner("target_id", targets.table.c.id, primary_key=True),
    required("recipe", Text),
    required("body_hash", Text),
    required("steady_hash", Text, server_default=""),
    required("etag", Text),
    required("last_modified", Text),
    required("reading", PackedJson(Reading)),
)
_of_target = select_where(table, "target_id")
_replace = table.insert().prefix_with("OR REPLACE")


@dataclass(frozen=True, slots=True)
class KeptReading:
    target_id: str
    recipe: str  # all but the body that the reading depends on
    body_hash: str
    etag: str
    last_modified: str
    reading: Reading
    steady_hash: str = ""  # of the page without its noise; empty where only the very same page will do


def find(tx: Tx, target_id: str) -> KeptReading | None:
    row = tx.execute(_of_target, {"target_id": target_id}).first()
    return record_of(KeptReading, row) if row else None


def keep(tx: Tx, kept: KeptReading) -> None:
    tx.execute(_replace, values_of(kept))


def forget(tx: Tx, target_id: str) -> None:
    tx.execute(table.delete().where(table.c.target_id == target_id))
