"""The log of checks and sweeps."""

from sqlalchemy import Boolean, Column, Float, Integer, Table, Text, func, literal_column, select, text

from tantalus.domain.watching import Run
from tantalus.store import marks, targets, watchers
from tantalus.store.database import Tx
from tantalus.store.schema import PhraseText, metadata, owner, record_of, required, values_of

table = Table(
    "runs",
    metadata,
    Column("id", Integer, primary_key=True),
    required("kind", Text),
    owner("watcher_id", watchers.table.c.id, nullable=True, index=True),
    owner("target_id", targets.table.c.id, nullable=True, index=True),
    required("started_ts", Float),
    required("finished_ts", Float),
    required("ok", Boolean),
    required("summary", PhraseText),
    sqlite_autoincrement=True,
)
_is_of_a_present = literal_column(
    "EXISTS (SELECT 1 FROM presents WHERE presents.watcher_id = runs.watcher_id)", Boolean
)
_insert = table.insert().returning(_is_of_a_present)
_UNCOUNTED = "runs of presents"


def add(tx: Tx, run: Run) -> None:
    if tx.scalar(_insert, values_of(run)):
        marks.put(tx, _UNCOUNTED, str(_uncounted(tx) + 1))


def _uncounted(tx: Tx) -> int:
    return int(marks.get(tx, _UNCOUNTED) or 0)


def page(tx: Tx, *, watcher_id: str = "", before: int = 0, limit: int) -> list[Run]:
    filters = ((watcher_id, table.c.watcher_id == watcher_id), (before, table.c.id < before))
    query = table.select().where(*(condition for wanted, condition in filters if wanted))
    return [record_of(Run, row) for row in tx.execute(query.order_by(table.c.id.desc()).limit(limit))]


def total(tx: Tx) -> int:
    """How many there ever were, but for those of presents."""
    return (tx.scalar(text("SELECT seq FROM sqlite_sequence WHERE name = 'runs'")) or 0) - _uncounted(tx)


def keep_latest(tx: Tx, count: int) -> None:
    tx.execute(table.delete().where(table.c.id <= select(func.max(table.c.id) - count).scalar_subquery()))
