"""The parts of an export that are no feature's: settings, confirmed guesses, and what search pages have added."""

from tantalus.core import targets as target_changes
from tantalus.core.transfer.parts import Address, Arrival, Departure, Line, Part, Records, Site
from tantalus.domain.errors import InvalidError, Issue
from tantalus.domain.offers import Confirmation
from tantalus.domain.sections import Section
from tantalus.domain.settings import Definition
from tantalus.store import confirmations, settings, targets, tiles
from tantalus.words import Phrase, reason_of

_OF_THIS_MACHINE = ("app.url",)


def _settings(departure: Departure) -> dict[str, str]:
    """Secrets are kept apart from these. The switches of a device's channel stay with the device."""
    current = departure.settings
    channels = (name for name, channel in departure.channels.items() if not channel.goes_with_device)
    return {
        name: current.values[name]
        for name in current.names(channels)
        if name in current.values and name not in _OF_THIS_MACHINE
        if (definition := current.definition_of(name)) and (departure.is_admin or not definition.admin_only)
    }


def _take_settings(arrival: Arrival, given: dict[str, str]) -> None:
    current, taken, endpoints = arrival.settings, {}, []
    for name, typed in given.items():
        definition = None if name in _OF_THIS_MACHINE else current.definition_of(name)
        if definition is None:
            arrival.warnings.append(Phrase("import.key_left_out", path=f"household.settings.{name}", key=name))
        elif (value := _normalised(name, typed, definition)) == current.values.get(name):
            continue
        elif not _may_set(arrival, definition):
            arrival.warnings.append(Phrase("import.setting_left_out", name=name))
        elif arrival.replaces(current.values.get(name), value, name):
            taken[name] = value
            endpoints += [name] * bool(definition.clears)
    settings.save(arrival.tx, taken, {})
    if endpoints:
        arrival.warnings.append(Phrase("import.without_passwords", names=", ".join(endpoints)))


def _may_set(arrival: Arrival, definition: Definition) -> bool:
    """Someone else's file must not redirect an installation that is in use, nor send its passwords elsewhere."""
    has_password = any(name in arrival.settings.secrets for name in definition.clears)
    return not definition.admin_only or (arrival.is_admin and arrival.is_move and not has_password)


def _normalised(name: str, typed: str, definition: Definition) -> str:
    try:
        return typed.strip() and definition.normalise(typed.strip())
    except ValueError as error:
        raise InvalidError.of(Issue(f"household.settings.{name}", reason_of(error))) from None


class _Confirmed(Section):
    shop: Site
    subjects: tuple[Line, ...] = ()
    places: tuple[Line, ...] = ()


def _confirmations(departure: Departure) -> list[_Confirmed]:
    stored = confirmations.of_watched_sites(departure.tx)
    return [_Confirmed(shop=site, subjects=each.subjects, places=each.places) for site, each in stored.items()]


def _take_confirmations(arrival: Arrival, given: list[_Confirmed]) -> None:
    for each in given:
        if confirmations.of_site(arrival.tx, each.shop) == Confirmation():
            confirmations.save(arrival.tx, each.shop, Confirmation(each.subjects, each.places))


class _Followed(Section):
    """The products that a search page has added once, so that one that was deleted since stays deleted."""

    watcher: int
    page: Address
    keys: list[str]


def _followed(departure: Departure) -> list[_Followed]:
    pages = ((targets.get(departure.tx, each).target, keys) for each, keys in tiles.followed(departure.tx).items())
    return [
        _Followed(watcher=ref, page=page.url, keys=keys)
        for page, keys in pages
        if (ref := departure.ref(page.watcher_id))
    ]


def _take_followed(arrival: Arrival, given: list[_Followed]) -> None:
    for each in given:
        if page := target_changes.followed(arrival.tx, arrival.watcher_ids.get(each.watcher, ""), each.page):
            tiles.keep(arrival.tx, page.id, ((key, True) for key in each.keys))


PARTS = (
    Part("settings", dict[str, str], _settings, _take_settings),
    Part("confirmed_guesses", Records[_Confirmed], _confirmations, _take_confirmations),
    Part("added_by_search_pages", Records[_Followed], _followed, _take_followed),
)
