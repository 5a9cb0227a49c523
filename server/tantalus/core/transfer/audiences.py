"""A watcher's people in an export file, where they go by name."""

from collections.abc import Mapping
from typing import Any

from tantalus.core.transfer.parts import Arrival
from tantalus.domain.errors import InvalidError, Issue
from tantalus.domain.export_file import Exported, PeopleNamed
from tantalus.domain.people import Audience, viewer
from tantalus.store import people
from tantalus.store.database import Tx
from tantalus.words import Phrase


def exported(audience: Audience, names: Mapping[str, str]) -> dict[str, Any]:
    """Nothing for a watcher of the whole house."""
    entry = {"owner": names.get(audience.owner_id or ""), "followers": [names[each] for each in audience.follower_ids]}
    present = {"present_for": [names[each] for each in audience.present_for]} if audience.is_present else {}
    return {key: value for key, value in entry.items() if value} | present


def may_update(tx: Tx, watcher_id: str, entry: Exported) -> bool:
    """Whether a watcher of the entry's name is the entry's, and not another person's."""
    if owner := people.answering_to(tx, entry.people.owner):
        return people.audience(tx, watcher_id).owner_id == owner.id
    return viewer.get().sees_all or people.is_callers(tx, watcher_id)


def are_as_named(tx: Tx, watcher_id: str, named: PeopleNamed) -> bool:
    if named == PeopleNamed():
        return True
    names = {each.id: each.name for each in people.everyone(tx)}
    stored = exported(people.audience(tx, watcher_id), names)
    return (
        named.owner in ("", stored.get("owner"))
        and set(named.followers) <= set(stored.get("followers", ()))
        and (named.present_for is None or set(named.present_for) == set(stored.get("present_for", [None])))
    )


def apply(arrival: Arrival, watcher_id: str, entry: Exported) -> None:
    """An import hides presents and never shows one."""
    tx, named = arrival.tx, entry.people
    for name in dict.fromkeys(filter(None, (named.owner, *named.followers))):
        person_id = arrival.person_id(name)
        if person_id is None:
            arrival.warnings.append(Phrase("people.left_out", watcher=entry.settings["name"], name=name))
        elif people.audience(tx, watcher_id).may_know(person_id):
            (people.set_owner if name == named.owner else people.follow)(tx, watcher_id, person_id)
    if named.present_for is not None:
        audience = people.audience(tx, watcher_id)
        ids = [*audience.present_for, *(_recipient(tx, name, audience, entry) for name in named.present_for)]
        if not arrival.newcomers.isdisjoint(ids):  # who may be here already, under another name
            ids += sorted(arrival.strangers - {audience.owner_id})
        people.hide_from(tx, watcher_id, ids or [None])


def _recipient(tx: Tx, name: str, audience: Audience, entry: Exported) -> str:
    person, where = people.answering_to(tx, name), f"{entry.where}.present_for"
    if person is None:  # they may be here under another name, and would see it
        raise InvalidError.of(Issue(where, Phrase("people.unknown", name=name)), hint=Phrase("people.add_one"))
    if person.id == audience.owner_id:
        raise InvalidError.of(Issue(where, Phrase("people.own_present")))
    return person.id
