"""The sources that exist: the built-in ones, as the owner's sources.yaml changes them and adds to them."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from babel.numbers import get_territory_currencies

from tantalus import worker
from tantalus.domain.errors import InvalidError, Issue
from tantalus.domain.urls import site_of
from tantalus.features.secondhand.sources.definition import Defaults, Source, SourceFile
from tantalus.features.secondhand.sources.source_file import MAX_FILE_BYTES, FileMistakeError, YamlFile
from tantalus.words import Phrase

FILE_NAME = "sources.yaml"
FACEBOOK = "facebook-marketplace"
VINTED = "vinted"
EBAY = "ebay"
_ALIASES = {"facebook": FACEBOOK, "vinted-pl": VINTED, "vinted-gb": "vinted-uk", "ebay-gb": "ebay-uk"}
# For the marketplaces that are the same in many countries: the built-in entry that the others follow, and each
# country's ending, where that is not its code.
_FAMILIES = {
    VINTED: (VINTED, "at be cz de dk ee es fi fr gr hr hu ie it lt lu lv nl pt ro se si sk uk=co.uk us=com"),
    EBAY: ("ebay-us", "at au=com.au be ca ch de es fr ie it nl pl uk=co.uk us=com"),
}
_LISTS_THAT_ADD = ("flags", "block_markers")

Entry = Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Registry:
    every: Mapping[str, Source]
    in_file: Collection[str]  # the keys that the owner's file names
    country: str = ""  # the household's

    @property
    def listed(self) -> Mapping[str, Source]:
        """Without the sites that Vinted and eBay have abroad, which would crowd every list."""
        return {
            key: source
            for key, source in self.every.items()
            if key not in _by_country() or key in self.in_file or source.country == self.country
        }

    def find(self, typed: str) -> Source | None:
        by_key = {key.casefold(): source for key, source in self.every.items()}
        key = typed.strip().casefold()
        if key == EBAY and key not in by_key:
            return next((each for each in self.of_country(self.country) if each.parser == EBAY), by_key["ebay-us"])
        return by_key.get(key) or by_key.get(_ALIASES.get(key, ""))

    def of_country(self, country: str) -> list[Source]:
        return [source for source in self.every.values() if source.country == country]

    def abroad(self, source: Source) -> list[str]:
        """The keys of the same marketplace that are not listed."""
        listed, is_a_family = self.listed, source.parser in _FAMILIES
        return [
            key
            for key, each in self.every.items()
            if is_a_family and each.parser == source.parser and key not in listed
        ]

    def owner_of(self, url: str) -> Source | None:
        owners = [source for source in {**self.listed, **self.every}.values() if source.owns(url)]
        return next((source for source in owners if source.enabled), owners[0] if owners else None)

    def with_enabled(self, key: str) -> "Registry":
        return replace(self, every={**self.every, key: self.every[key].model_copy(update={"enabled": True})})


def read_registry(path: Path) -> Registry:
    """Without the file, the built-in sources. It waits for the worker. Raises InvalidError or TooLargeError."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        return registry_from(b"")
    except OSError as error:
        raise InvalidError(Phrase("own_file.unreadable", file=str(path), said=error.strerror or "")) from None
    return worker.run_blocking(registry_from, content, path.name)


def registry_from(content: bytes, name: str = FILE_NAME) -> Registry:
    written = YamlFile(content, name)
    file = written.checked(SourceFile, written.values)
    shipped = _shipped()
    sources: dict[str, Source] = {}
    issues: list[Issue] = []
    for key in {**shipped, **file.sources}:
        try:
            sources[key] = _source(written, key, file.sources.get(key) or {}, file.defaults)
        except InvalidError as error:
            issues += error.issues
    if issues:
        raise FileMistakeError.of(*issues)
    return Registry(sources, frozenset(file.sources))


def _source(written: YamlFile, key: str, entry: Entry, defaults: Defaults) -> Source:
    at = ("sources", key)
    if not re.fullmatch(r"[^\s,]{1,60}", key):
        raise FileMistakeError.of(written.issue(at, Phrase("own_file.source_key")))
    shipped = _shipped_under(key, entry)
    # As in MCP Price Scanner, a whole definition is off until it says otherwise.
    own = {"enabled": False, **entry} if "base_url" in entry else entry
    shared = {name: getattr(defaults, name) for name in defaults.model_fields_set - set(_LISTS_THAT_ADD)}
    without_lists = {name: value for name, value in shipped.items() if name not in _LISTS_THAT_ADD}
    source = written.checked(Source, {**shared, **_merged(without_lists, own), "key": key}, at)
    shipped_lists = Defaults.model_validate({name: shipped.get(name) for name in _LISTS_THAT_ADD})
    layers = (_built_in().defaults, shipped_lists, defaults, source)
    added = {name: tuple(item for layer in layers for item in getattr(layer, name)) for name in _LISTS_THAT_ADD}
    return source.model_copy(update=added)


def _shipped_under(key: str, entry: Entry) -> Entry:
    """The built-in source that an entry changes. An entry that gives its key to another site inherits nothing."""
    shipped = _shipped().get(key, {})
    try:
        is_the_same_site = "base_url" not in entry or site_of(str(entry["base_url"])) == site_of(shipped["base_url"])
    except (KeyError, ValueError):
        return {}
    return shipped if is_the_same_site else {}


def _merged(under: Entry, over: Entry, depth: int = 2) -> Entry:
    """A field's rule, three levels down, is replaced whole."""
    inner = {
        name: _merged(under[name], value, depth - 1)
        for name, value in over.items()
        if depth and isinstance(value, Mapping) and isinstance(under.get(name), Mapping)
    }
    return {**under, **over, **inner}


@cache
def _built_in() -> SourceFile:
    written = YamlFile(files(__package__).joinpath("built_in.yaml").read_bytes(), "built_in.yaml")
    return written.checked(SourceFile, written.values)


@cache
def _shipped() -> Mapping[str, Entry]:
    entries = {key: entry for key, entry in _built_in().sources.items() if entry and key not in _by_country()}
    return entries | _by_country()


@cache
def _by_country() -> dict[str, Entry]:
    entries = {}
    for family, (model, countries) in _FAMILIES.items():
        for code, _, ending in (each.partition("=") for each in countries.split()):
            entry = _built_in().sources[model] or {}
            entries[f"{family}-{code}"] = _in_country(entry, code.upper(), f"https://www.{family}.{ending or code}/")
    return entries


def _in_country(entry: Entry, code: str, origin: str) -> Entry:
    country = "GB" if code == "UK" else code
    own = {
        "name": f"{entry['name'].split()[0]} {code}",
        "base_url": origin,
        "country": country,
        "default_currency": get_territory_currencies(country)[0],
        "search": {"url": entry["search"]["url"].replace(entry["base_url"], origin)},
    }
    return _merged(entry, own)
