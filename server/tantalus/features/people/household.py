"""Adds, changes and removes people, and gives them devices, tokens and channels."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from tantalus.alerts.channel import Channels
from tantalus.alerts.outbox import Outbox
from tantalus.core.access import Access
from tantalus.core.custom_channels import set_channel
from tantalus.core.settings import SettingsKeeper
from tantalus.domain.clock import Clock
from tantalus.domain.errors import InvalidError, Issue, NotFoundError
from tantalus.domain.people import NO_QUIET_HOURS, Person, seeing_all
from tantalus.domain.settings import SETTINGS
from tantalus.domain.text import fold, one_line
from tantalus.store import people, tokens
from tantalus.store.database import Store, Tx
from tantalus.words import Phrase, reason_of

Result = TypeVar("Result")

MAX_PEOPLE = 50


@dataclass(frozen=True, slots=True)
class Household:
    store: Store
    access: Access
    settings: SettingsKeeper
    channels: Channels
    outbox: Outbox
    clock: Clock

    async def add(self, typed: Mapping[str, str]) -> Person:
        return await self._change(lambda tx: add_person(tx, typed, self.clock()))

    async def update(self, person_id: str, typed: Mapping[str, str]) -> Person:
        return await self._change(lambda tx: update_person(tx, person_id, typed))

    async def remove(self, person_id: str) -> None:
        """Their channels go first, or these would be the house's for a moment. A built-in one is switched off."""
        for name, channel in self.channels.all().items():
            if channel.person_id == person_id and channel.removable:
                await set_channel(self.store, self.settings, self.channels, name, "")
            elif channel.person_id == person_id and channel.can_be_given:
                await self.settings.save({f"notify.{name}.enabled": "0"}, {})
        await self._change(lambda tx: people.delete(tx, person_id))

    async def assign(self, person: str, token_ids: Sequence[str], channels: Sequence[str]) -> str | None:
        known = self.channels.all()
        for name in channels:
            if name not in known:
                raise NotFoundError(Phrase("error.no_channel", name=repr(name)))
            if not known[name].can_be_given:
                raise InvalidError.of(Issue("channels", Phrase("people.cannot_give", name=name)))

        def assign(tx: Tx) -> str | None:
            person_id = people.id_of(tx, person)
            for token_id in token_ids:
                tokens.assign(tx, token_id, person_id)
            for name in channels:
                people.set_reader(tx, name, person_id)
            return person_id

        return await self._change(assign)

    async def _change(self, change: Callable[[Tx], Result]) -> Result:
        """As the daemon, since it bears on presents and messages that the caller may not see."""
        with seeing_all():
            result = await self.store.write(change)
            await self.access.refresh()
            await self.channels.load_readers(self.store)
            await self.outbox.reconsider()
            return result


def add_person(tx: Tx, typed: Mapping[str, str], now: float) -> Person:
    if len(people.everyone(tx)) >= MAX_PEOPLE:
        raise InvalidError(Phrase("people.too_many", most=MAX_PEOPLE))
    return people.add(tx, _changed(tx, Person(name="", created_ts=now), typed))


def update_person(tx: Tx, person_id: str, typed: Mapping[str, str]) -> Person:
    person = _changed(tx, people.named(tx, person_id), typed)
    people.save(tx, person)
    return person


def _changed(tx: Tx, person: Person, typed: Mapping[str, str]) -> Person:
    name = one_line(typed.get("name", person.name))
    if not name:
        raise InvalidError.of(Issue("name", Phrase("invalid.blank")))
    namesake = people.answering_to(tx, name)
    if re.fullmatch(r"p\d+", fold(name)) or (namesake and namesake.id != person.id):
        raise InvalidError.of(Issue("name", Phrase("people.name_taken", name=name)))
    language, quiet_hours = (_setting(key, typed.get(key, getattr(person, key))) for key in ("language", "quiet_hours"))
    return replace(person, name=name, language=language, quiet_hours=quiet_hours)


def _setting(key: str, typed: str) -> str:
    value = typed.strip().lower()
    if not value or (key, value) == ("quiet_hours", NO_QUIET_HOURS):
        return value
    try:
        return SETTINGS[f"notify.{key}"].normalise(value)
    except ValueError as error:
        raise InvalidError.of(Issue(key, reason_of(error))) from None
