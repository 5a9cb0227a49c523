"""Named lists. A list is nothing but its entries, so one that holds only hidden presents is hidden with them."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from sqlalchemy import Column, ColumnElement, Table, Text, func, select, true

from tantalus.domain.errors import InvalidError, Issue
from tantalus.domain.labels import MAX_LIST_NAME_LENGTH
from tantalus.domain.text import fold, one_line
from tantalus.domain.watching import Watcher
from tantalus.store import watchers
from tantalus.store.database import Tx
from tantalus.store.schema import metadata, owner, required, select_where
from tantalus.words import Phrase

table = Table(
    "list_entries",
    metadata,
    owner("watcher_id", watchers.table.c.id, primary_key=True),
    Column("key", Text, primary_key=True, index=True),
    required("name", Text),
)
_spelling = select_where(table, "key").with_only_columns(table.c.name).limit(1)
_add = table.insert().prefix_with("OR IGNORE")


class Named(NamedTuple):
    name: str
    watchers: int


def key_of(name: str) -> str:
    return fold(one_line(name, MAX_LIST_NAME_LENGTH))


def holds(name: str, watcher_id: ColumnElement[str]) -> ColumnElement[bool]:
    """The condition that a row's watcher is on this list. No name stands for all rows."""
    return watcher_id.in_(select(table.c.watcher_id).where(table.c.key == key_of(name))) if name else true()


def narrowed(tx: Tx, listed: Iterable[Watcher], name: str) -> list[Watcher]:
    if not name:
        return list(listed)
    ids = set(members(tx, name))
    return [each for each in listed if each.id in ids]


def members(tx: Tx, name: str) -> list[str]:
    return list(tx.scalars(select(table.c.watcher_id).where(table.c.key == key_of(name))))


def every(tx: Tx) -> list[Named]:
    query = select(func.min(table.c.name), func.count()).where(watchers.keeps(table.c.watcher_id))
    return [Named(*row) for row in tx.execute(query.group_by(table.c.key).order_by(table.c.key))]


def of_watchers(tx: Tx, watcher_ids: Collection[str] | None = None) -> dict[str, list[str]]:
    chosen = true() if watcher_ids is None else table.c.watcher_id.in_(watcher_ids)
    names = defaultdict(list)
    for row in tx.execute(table.select().where(chosen).order_by(table.c.key)):
        names[row.watcher_id].append(row.name)
    return names


def put(tx: Tx, watcher_ids: Collection[str], names: Iterable[str]) -> None:
    """A list that exists keeps its spelling."""
    for name in names:
        if not (key := key_of(name)):
            raise InvalidError.of(Issue("lists", Phrase("invalid.blank")))
        known = tx.scalar(_spelling, {"key": key})
        entry = {"key": key, "name": known or one_line(name, MAX_LIST_NAME_LENGTH)}
        if watcher_ids:
            tx.execute(_add, [entry | {"watcher_id": each} for each in watcher_ids])


def put_new(tx: Tx, watcher_ids: Collection[str], names: Iterable[str]) -> None:
    """For what has just been added, which a blank name must not undo."""
    put(tx, watcher_ids, filter(key_of, names))


def take_off(tx: Tx, watcher_ids: Collection[str], names: Iterable[str]) -> None:
    tx.execute(table.delete().where(table.c.watcher_id.in_(watcher_ids), table.c.key.in_(set(map(key_of, names)))))


def rename(tx: Tx, name: str, new_name: str) -> None:
    watcher_ids = members(tx, name)
    if not watcher_ids:
        raise InvalidError.of(Issue("name", Phrase("lists.unknown", name=one_line(name))))
    tx.execute(table.delete().where(table.c.key == key_of(name)))
    put(tx, watcher_ids, [new_name])
