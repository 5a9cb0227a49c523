"""Whether the store holds anything of a feature."""

from collections.abc import Iterable
from types import ModuleType

from sqlalchemy import Table

from tantalus.store.database import Tx


def tables_in(module: ModuleType) -> list[str]:
    return [each.name for each in vars(module).values() if isinstance(each, Table)]


def holds_any(tx: Tx, kind: str, tables: Iterable[str]) -> bool:
    """A row in one of its tables, or a place in the schedule, which a paused watcher keeps."""
    tests = [*(f"SELECT 1 FROM {name}" for name in tables), "SELECT 1 FROM schedule WHERE kind = ?"]
    return bool(tx.exec_driver_sql("SELECT " + " OR ".join(f"EXISTS ({each})" for each in tests), (kind,)).scalar())
