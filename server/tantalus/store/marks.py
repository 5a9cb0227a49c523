"""Single values that must outlive a restart, such as watermarks and the last visit."""

from sqlalchemy import Column, Table, Text, bindparam, select

from tantalus.store.database import Tx
from tantalus.store.schema import metadata, required

table = Table("marks", metadata, Column("name", Text, primary_key=True), required("value", Text))
_get = select(table.c.value).where(table.c.name == bindparam("name"))
_put = table.insert().prefix_with("OR REPLACE")


def get(tx: Tx, name: str) -> str | None:
    value: str | None = tx.scalar(_get, {"name": name})
    return value


def like(tx: Tx, pattern: str) -> dict[str, str]:
    return {row.name: row.value for row in tx.execute(table.select().where(table.c.name.like(pattern)))}


def put(tx: Tx, name: str, value: str) -> None:
    tx.execute(_put, {"name": name, "value": value})
