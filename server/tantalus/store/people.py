"""The household's people: whose each watcher and channel is, and which watchers are presents for whom."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Any

from sqlalchemy import Boolean, Column, ColumnElement, Float, ForeignKey, Table, Text, select, true

from tantalus.domain.errors import NotFoundError
from tantalus.domain.people import EVERYONE, Audience, Person, viewer
from tantalus.domain.text import fold, one_line
from tantalus.store.database import Tx
from tantalus.store.schema import Id, key, metadata, owner, record_of, required, select_where, values_of
from tantalus.words import Phrase


def _of_a_watcher(**options: Any) -> Column[str]:
    """By name, because the watchers' module comes here for each new watcher's owner."""
    reference = ForeignKey("watchers.id", ondelete="CASCADE")
    return Column("watcher_id", Id("w"), reference, nullable=False, **options)


table = Table(
    "people",
    metadata,
    key("p"),
    required("name", Text),
    required("language", Text),
    required("quiet_hours", Text),
    required("created_ts", Float),
    sqlite_autoincrement=True,
)
# A row outlives its person, so that removing them shows the present to no shared screen.
presents = Table(
    "presents",
    metadata,
    _of_a_watcher(index=True),
    Column("person_id", table.c.id.type, ForeignKey(table.c.id, ondelete="SET NULL"), index=True),
)
followers = Table(
    "followers",
    metadata,
    _of_a_watcher(primary_key=True),
    owner("person_id", table.c.id, primary_key=True),
    required("is_owner", Boolean),
)
readers = Table("channel_readers", metadata, Column("channel", Text, primary_key=True), owner("person_id", table.c.id))
_with_id = select_where(table, "id")


def add(tx: Tx, person: Person) -> Person:
    """A present for someone who was removed is hidden from a newcomer too, who may be the same person."""
    person = replace(person, id=tx.execute(table.insert().returning(table.c.id), values_of(person)).scalar_one())
    for watcher_id in tx.scalars(select(presents.c.watcher_id).where(presents.c.person_id.is_(None)).distinct()).all():
        tx.execute(presents.insert(), {"watcher_id": watcher_id, "person_id": person.id})
    return person


def save(tx: Tx, person: Person) -> None:
    tx.execute(table.update().where(table.c.id == person.id), values_of(person))


def delete(tx: Tx, person_id: str) -> None:
    tx.execute(table.delete().where(table.c.id == person_id))


def everyone(tx: Tx) -> list[Person]:
    return [record_of(Person, row) for row in tx.execute(table.select().order_by(table.c.id))]


def find(tx: Tx, person_id: str | None) -> Person | None:
    row = tx.execute(_with_id, {"id": person_id}).first() if person_id else None
    return None if row is None else record_of(Person, row)


def answering_to(tx: Tx, name_or_id: str) -> Person | None:
    typed = fold(one_line(name_or_id))
    return find(tx, typed) or next((each for each in everyone(tx) if fold(each.name) == typed), None)


def named(tx: Tx, name_or_id: str) -> Person:
    if person := answering_to(tx, name_or_id):
        return person
    names = ", ".join(each.name for each in everyone(tx))
    hint = Phrase("people.choose_from", names=names) if names else Phrase("people.add_one")
    raise NotFoundError(Phrase("people.unknown", name=name_or_id), hint=hint)


def id_of(tx: Tx, name_or_id: str) -> str | None:
    """No name stands for the whole house."""
    return named(tx, name_or_id).id if name_or_id.strip() else None


def audiences(tx: Tx, watcher_ids: Iterable[str] | None = None) -> defaultdict[str, Audience]:
    """Of these watchers, or of all."""
    found: defaultdict[str, Audience] = defaultdict(Audience)
    ids = None if watcher_ids is None else set(watcher_ids)
    following, given = (
        each.select().where(true() if ids is None else each.c.watcher_id.in_(ids)).order_by(each.c.person_id)
        for each in (followers, presents)
    )
    for watcher_id, person_id, is_owner in tx.execute(following):
        known = found[watcher_id]
        found[watcher_id] = (
            replace(known, owner_id=person_id)
            if is_owner
            else replace(known, follower_ids=(*known.follower_ids, person_id))
        )
    for watcher_id, person_id in tx.execute(given):
        recipients = (*found[watcher_id].present_for, *filter(None, [person_id]))
        found[watcher_id] = replace(found[watcher_id], present_for=recipients, is_present=True)
    return found


def audience(tx: Tx, watcher_id: str | None) -> Audience:
    return audiences(tx, [watcher_id])[watcher_id] if watcher_id else EVERYONE


def owns_any(tx: Tx, person_id: str, *, only_presents: bool) -> bool:
    own = select(followers).where(followers.c.person_id == person_id, followers.c.is_owner)
    is_wanted = followers.c.watcher_id.in_(select(presents.c.watcher_id)) if only_presents else true()
    return tx.execute(own.where(is_wanted).limit(1)).first() is not None


def give_to_caller(tx: Tx, watcher_id: str) -> None:
    """For a watcher that the caller has just added."""
    caller = viewer.get()
    if caller.person_id:
        set_owner(tx, watcher_id, caller.person_id)
    if caller.giving_to:
        hide_from(tx, watcher_id, caller.giving_to)


def is_callers(tx: Tx, watcher_id: str) -> bool:
    """Whether adding the same thing again means this one: the caller's own or, unless for a present, the house's."""
    caller, known = viewer.get(), audience(tx, watcher_id)
    if known.owner_id is None:
        return not (caller.giving_to or known.is_present)
    # Making a present of a watcher that its recipient follows would take it from their list.
    return known.owner_id == caller.person_id and set(caller.giving_to).isdisjoint(known.follower_ids)


def is_no_present(watcher_id: ColumnElement[str], *, unless: str | None = None) -> ColumnElement[bool]:
    """For a count that the daemon makes, and others read."""
    return watcher_id.not_in(select(presents.c.watcher_id).where(presents.c.watcher_id.is_distinct_from(unless)))


def concerns_caller(watcher_id: ColumnElement[str]) -> ColumnElement[bool]:
    """Their own, those that they follow, and the house's. Everything concerns a shared device."""
    person_id = viewer.get().person_id
    if person_id is None:
        return true()
    rows = select(followers).where(followers.c.watcher_id == watcher_id).correlate_except(followers)
    return ~rows.where(followers.c.is_owner).exists() | rows.where(followers.c.person_id == person_id).exists()


def set_owner(tx: Tx, watcher_id: str, person_id: str | None) -> None:
    is_replaced = followers.c.is_owner | (followers.c.person_id == person_id)
    tx.execute(followers.delete().where(followers.c.watcher_id == watcher_id, is_replaced))
    if person_id:
        tx.execute(followers.insert(), {"watcher_id": watcher_id, "person_id": person_id, "is_owner": True})


def copy_audience(tx: Tx, from_id: str, to_id: str) -> None:
    for each in (followers, presents):
        tx.execute(each.delete().where(each.c.watcher_id == to_id))
        for row in tx.execute(each.select().where(each.c.watcher_id == from_id)).all():
            tx.execute(each.insert(), {**row._asdict(), "watcher_id": to_id})


def follow(tx: Tx, watcher_id: str, person_id: str) -> None:
    row = {"watcher_id": watcher_id, "person_id": person_id, "is_owner": False}
    tx.execute(followers.insert().prefix_with("OR IGNORE"), row)


def unfollow(tx: Tx, watcher_id: str, person_ids: Collection[str]) -> None:
    theirs = (followers.c.watcher_id == watcher_id) & followers.c.person_id.in_(person_ids)
    tx.execute(followers.delete().where(theirs, ~followers.c.is_owner))


def hide_from(tx: Tx, watcher_id: str, person_ids: Collection[str | None]) -> None:
    """None stands for someone who was removed."""
    tx.execute(presents.delete().where(presents.c.watcher_id == watcher_id))
    unfollow(tx, watcher_id, list(filter(None, person_ids)))
    for person_id in dict.fromkeys(person_ids):
        tx.execute(presents.insert(), {"watcher_id": watcher_id, "person_id": person_id})


def channel_readers(tx: Tx) -> dict[str, str]:
    return {row.channel: row.person_id for row in tx.execute(readers.select())}


def set_reader(tx: Tx, channel: str, person_id: str | None) -> None:
    tx.execute(readers.delete().where(readers.c.channel == channel))
    if person_id:
        tx.execute(readers.insert(), {"channel": channel, "person_id": person_id})
