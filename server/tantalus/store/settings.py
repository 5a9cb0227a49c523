"""Settings and secrets, by name."""

from collections.abc import Mapping

from sqlalchemy import Column, Table, Text

from tantalus.store.database import Tx
from tantalus.store.schema import metadata, required

_settings = Table("settings", metadata, Column("name", Text, primary_key=True), required("value", Text))
_secrets = Table("secrets", metadata, Column("name", Text, primary_key=True), required("value", Text))


def load(tx: Tx) -> tuple[dict[str, str], dict[str, str]]:
    """The settings and the secrets."""
    settings, secrets = ({row.name: row.value for row in tx.execute(table.select())} for table in (_settings, _secrets))
    return settings, secrets


def save(tx: Tx, settings: Mapping[str, str | None], secrets: Mapping[str, str | None]) -> None:
    """None removes a name."""
    for table, values in ((_settings, settings), (_secrets, secrets)):
        for name, value in values.items():
            tx.execute(table.delete().where(table.c.name == name))
            if value is not None:
                tx.execute(table.insert(), {"name": name, "value": value})
