from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from sqlalchemy import Boolean, ColumnElement, Float, Integer, Table, Text, func, select

from tantalus.domain.config import Mode
from tantalus.domain.errors import NotFoundError
from tantalus.domain.text import fold
from tantalus.domain.watching import MAX_NAME_LENGTH, Watcher
from tantalus.store import people
from tantalus.store.database import Tx
from tantalus.store.schema import Config, choice, key, metadata, owner, record_of, required, select_where, values_of
from tantalus.words import Phrase

table = Table(
    "watchers",
    metadata,
    key("w"),
    required("name", Text, index=True),
    required("mode", choice(Mode)),
    required("enabled", Boolean),
    required("config", Config),
    required("interval_min", Integer),
    required("discovery_interval_h", Integer),
    required("notes", Text),
    required("created_ts", Float),
    required("sort_name", Text, server_default="", index=True),
    sqlite_autoincrement=True,
)
# Watchers whose deletion can still be undone. They are paused, and no list shows them.
discards = Table(
    "discards",
    metadata,
    owner("watcher_id", table.c.id, primary_key=True),
    required("was_enabled", Boolean),
    required("delete_ts", Float),
)
snoozes = Table("snoozes", metadata, owner("watcher_id", table.c.id, primary_key=True), required("until_ts", Float))
is_kept = table.c.id.not_in(select(discards.c.watcher_id))
_names_channels = func.json_array_length(table.c.config, "$.channels") > 0
_with_id = select_where(table, "id")
_with_name = select_where(table, "name").where(is_kept).order_by(table.c.id)
_insert = table.insert().returning(table.c.id)


def keeps(watcher_id: ColumnElement[str]) -> ColumnElement[bool]:
    """The condition that a row belongs to no watcher in the bin."""
    return ~select(discards).where(discards.c.watcher_id == watcher_id).correlate_except(discards).exists()


def add(tx: Tx, watcher: Watcher) -> Watcher:
    """It belongs to whoever is calling, by whatever door."""
    watcher = replace(watcher, id=tx.execute(_insert, _columns(watcher)).scalar_one())
    people.give_to_caller(tx, watcher.id)
    return watcher


def save(tx: Tx, watcher: Watcher) -> None:
    tx.execute(table.update().where(table.c.id == watcher.id), _columns(watcher))
    if watcher.enabled:  # as when its link is pasted again: it is wanted after all
        tx.execute(discards.delete().where(discards.c.watcher_id == watcher.id))
    if watcher.enabled or watcher.config.status:
        tx.execute(snoozes.delete().where(snoozes.c.watcher_id == watcher.id))


def _columns(watcher: Watcher) -> dict[str, Any]:
    return values_of(watcher) | {"sort_name": fold(watcher.name)[:MAX_NAME_LENGTH]}


def get(tx: Tx, watcher_id: str) -> Watcher:
    row = tx.execute(_with_id, {"id": watcher_id}).first()
    if row is None:
        raise NotFoundError(Phrase("missing.watcher", id=repr(watcher_id)), hint=Phrase("missing.list_watchers"))
    return record_of(Watcher, row)


def find(tx: Tx, watcher_id: str) -> Watcher | None:
    row = tx.execute(table.select().where(table.c.id == watcher_id, is_kept)).first()
    return None if row is None else record_of(Watcher, row)


def by_ids(tx: Tx, ids: Iterable[str]) -> dict[str, Watcher]:
    return {row.id: record_of(Watcher, row) for row in tx.execute(table.select().where(table.c.id.in_(set(ids))))}


def named(tx: Tx, name: str) -> list[Watcher]:
    return [record_of(Watcher, row) for row in tx.execute(_with_name, {"name": name})]


def page(tx: Tx, *conditions: ColumnElement[bool], after: str = "", limit: int | None = None) -> list[Watcher]:
    query = table.select().where(table.c.id > after, is_kept, *conditions).order_by(table.c.id).limit(limit)
    return [record_of(Watcher, row) for row in tx.execute(query)]


def of_mode(tx: Tx, mode: Mode) -> list[Watcher]:
    query = table.select().where(table.c.mode == mode, is_kept).order_by(table.c.id)
    return [record_of(Watcher, row) for row in tx.execute(query)]


def with_own_channels(tx: Tx) -> list[Watcher]:
    """The running ones that are limited to some channels."""
    query = table.select().where(table.c.enabled, _names_channels, is_kept)
    return [record_of(Watcher, row) for row in tx.execute(query.order_by(table.c.id))]


def naming_channel(tx: Tx, channel: str) -> list[Watcher]:
    query = table.select().where(_names_channels)
    return [each for row in tx.execute(query) if channel in (each := record_of(Watcher, row)).config.channels]


def count(tx: Tx) -> int:
    every, discarded = (tx.execute(select(func.count()).select_from(each)).scalar_one() for each in (table, discards))
    return every - discarded


def newest_id(tx: Tx) -> str:
    return tx.scalar(select(table.c.id).order_by(table.c.id.desc()).limit(1)) or ""


def any_running(tx: Tx) -> bool:
    return tx.scalar(select(table.c.id).where(table.c.enabled, is_kept).limit(1)) is not None


def delete(tx: Tx, watcher_id: str) -> None:
    tx.execute(table.delete().where(table.c.id == get(tx, watcher_id).id))
