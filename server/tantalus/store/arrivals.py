"""What a write in steps has added so far. It is all admitted at once, or all turned away, after a crash too.

Until then its watchers are hidden from everyone else, the scheduler included, just as a present is from its person.
"""

import time
from collections.abc import Mapping

from sqlalchemy import Column, Connection, Integer, Table, Text

from tantalus.store.schema import metadata

table = Table("arrivals", metadata, Column("source", Text, primary_key=True), Column("id", Integer, primary_key=True))
WATCHER_IDS = "SELECT id FROM main.arrivals WHERE source = 'watchers'"
_SOURCES = ("watchers", "people")  # their ids only ever grow
_DELETED_AT_ONCE = 20


def newest_ids(tx: Connection) -> dict[str, int]:
    return {name: tx.exec_driver_sql(f"SELECT max(id) FROM main.{name}").scalar() or 0 for name in _SOURCES}


def note_after(tx: Connection, ids: Mapping[str, int]) -> None:
    for name, newest in ids.items():
        tx.exec_driver_sql(f"INSERT INTO arrivals SELECT '{name}', id FROM main.{name} WHERE id > ?", (newest,))


def admit(tx: Connection) -> None:
    tx.execute(table.delete())


def are_waiting(tx: Connection) -> bool:
    return tx.execute(table.select().limit(1)).first() is not None


def turn_away(tx: Connection, seconds: float) -> None:
    """As many as there is time for. All that hangs from them goes with them."""
    deadline = time.monotonic() + seconds
    for name in _SOURCES:
        some = f"SELECT id FROM arrivals WHERE source = '{name}' ORDER BY id LIMIT {_DELETED_AT_ONCE}"
        while tx.exec_driver_sql(some).first():
            tx.exec_driver_sql(f"DELETE FROM {name} WHERE id IN ({some})")
            tx.exec_driver_sql(f"DELETE FROM arrivals WHERE source = '{name}' AND id IN ({some})")
            if time.monotonic() > deadline:
                return
