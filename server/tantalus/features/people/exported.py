"""The household's people in an export, with the channels that are theirs. Devices and tokens are secrets."""

from tantalus.core.transfer.parts import Arrival, Departure, Line, Part, Records
from tantalus.domain.export_file import PersonName
from tantalus.domain.sections import Section
from tantalus.features.people.household import add_person, update_person
from tantalus.store import people
from tantalus.words import Phrase

_CHOICES = ("language", "quiet_hours")


class _Person(Section):
    name: PersonName
    language: Line = ""
    quiet_hours: Line = ""
    channels: tuple[Line, ...] = ()


def _export(departure: Departure) -> list[_Person]:
    readers = people.channel_readers(departure.tx)
    return [
        _Person(
            name=person.name,
            language=person.language,
            quiet_hours=person.quiet_hours,
            channels=tuple(sorted(name for name, reader in readers.items() if reader == person.id)),
        )
        for person in people.everyone(departure.tx)
    ]


def _add(arrival: Arrival, given: list[_Person]) -> None:
    for each in given:
        person_id = arrival.person_id(each.name)
        if person_id is None and arrival.is_admin:
            person_id = add_person(arrival.tx, {"name": each.name}, arrival.now).id
            arrival.newcomers.add(person_id)
        if person_id:
            arrival.cast.add(person_id)
    arrival.strangers.update({each.id for each in people.everyone(arrival.tx)} - arrival.cast)


def _take_choices(arrival: Arrival, given: list[_Person]) -> None:
    tx, readers = arrival.tx, people.channel_readers(arrival.tx)
    for each in given:
        person = people.answering_to(tx, each.name)
        new = {key: value for key in _CHOICES if (value := getattr(each, key)) and value != getattr(person, key, "")}
        if (new or person is None) and arrival.acting_for(each.name) and person:
            what = Phrase("import.choices_of", name=person.name)
            update_person(
                tx, person.id, {k: v for k, v in new.items() if arrival.replaces(getattr(person, k), v, what)}
            )
        for channel in (name for name in each.channels if person and readers.get(name) != person.id):
            if person and arrival.is_admin and arrival.is_move:
                people.set_reader(tx, channel, person.id)
            else:  # a channel of that name may be the whole house's here
                arrival.warnings.append(Phrase("import.channel_not_given", channel=channel, name=each.name))


PARTS = (Part("people", Records[_Person], _export, _take_choices, prepare=_add),)
