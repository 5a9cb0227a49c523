"""Shopping tasks, each as one document."""

from collections.abc import Callable
from dataclasses import replace

from sqlalchemy import ColumnElement, Float, Integer, Table, Text, func, select, true

from tantalus.domain.errors import NotFoundError
from tantalus.domain.people import viewer
from tantalus.features.shopper.values import Task
from tantalus.store.database import Tx
from tantalus.store.schema import Json, key, metadata, required
from tantalus.words import Phrase

table = Table(
    "shopping_tasks",
    metadata,
    key("s"),
    required("created_ts", Float),
    required("query", Text),
    required("document", Json(Task)),
    sqlite_autoincrement=True,
)


def _is_shown() -> ColumnElement[bool]:
    caller, owner = viewer.get(), func.json_extract(table.c.document, "$.person_id")
    return true() if caller.sees_all else owner.is_(None) | (owner == caller.person_id)


def add(tx: Tx, task: Task) -> Task:
    task = replace(task, person_id=viewer.get().person_id)
    values = {"created_ts": task.created_ts, "query": task.query, "document": task}
    return replace(task, id=tx.execute(table.insert().returning(table.c.id), values).scalar_one())


def get(tx: Tx, task_id: str, since: float = 0) -> Task:
    row = tx.execute(table.select().where(table.c.id == task_id, table.c.created_ts > since, _is_shown())).first()
    if row is None:
        raise NotFoundError(Phrase("shopper.error.no_task", id=repr(task_id)), hint=Phrase("shopper.hint.no_task"))
    task: Task = replace(row.document, id=row.id)
    return task


def change(tx: Tx, task_id: str, changed: Callable[[Task], Task]) -> Task:
    task = changed(get(tx, task_id))
    tx.execute(table.update().where(table.c.id == task_id).values(document=task))
    return task


def headings(tx: Tx, since: float) -> list[tuple[str, str, float]]:
    """The id, query and start of each, newest first."""
    query = select(table.c.id, table.c.query, table.c.created_ts).where(table.c.created_ts > since, _is_shown())
    return [(row.id, row.query, row.created_ts) for row in tx.execute(query.order_by(table.c.id.desc()))]


def has_picture(tx: Tx, url: str) -> bool:
    holds_it = func.instr(table.c.document, f'"image":"{url}"', type_=Integer) > 0
    return tx.execute(select(table.c.id).where(holds_it, _is_shown()).limit(1)).first() is not None


def delete(tx: Tx, task_id: str) -> None:
    tx.execute(table.delete().where(table.c.id == task_id))


def delete_before(tx: Tx, moment: float) -> None:
    tx.execute(table.delete().where(table.c.created_ts <= moment))
