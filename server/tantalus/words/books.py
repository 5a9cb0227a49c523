"""The phrase files. A language is offered as soon as its file is here.

An entry is a text with {placeholders}, or a table of plural forms (one, few, many, other) that `count` chooses from.
"""

import tomllib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

DEFAULT_LANGUAGE = "en"  # of public replies, logs and commands
PUBLIC = "public."
FOLDER = Path(__file__).parent

Entry = str | Mapping[str, str]

_PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(file.stem for file in FOLDER.glob("*.toml")))


def entry(language: str, code: str) -> Entry | None:
    return _table(language, code.partition(".")[0]).get(code)


def book(language: str) -> Mapping[str, Entry]:
    """All entries, by their dotted code."""
    return {code: each for name in _unparsed(language) for code, each in _table(language, name).items()}


def is_known(code: str) -> bool:
    return entry(DEFAULT_LANGUAGE, code) is not None


@lru_cache(maxsize=1024)
def _table(language: str, name: str) -> Mapping[str, Entry]:
    """A table is parsed when it is first needed. The whole file takes longer than a command, or a page."""
    parts = _unparsed(language).get(name, ())
    return {code: each for part in parts for code, each in _entries(tomllib.loads(part), "")}


@cache
def _unparsed(language: str) -> Mapping[str, list[str]]:
    """The file, cut before each [header], by the header's first name."""
    tables = defaultdict(list)
    for part in ("\n" + (FOLDER / f"{language}.toml").read_text("utf-8")).split("\n[")[1:]:
        tables[part.partition("]")[0].partition(".")[0]].append(f"[{part}")
    return tables


def _entries(table: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, Entry]]:
    for key, value in table.items():
        if isinstance(value, str) or ("other" in value and value.keys() <= _PLURAL_FORMS):
            yield prefix + key, value
        else:
            yield from _entries(value, f"{prefix}{key}.")
