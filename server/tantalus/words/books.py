"""The phrase files. A language is offered as soon as its file is here.

An entry is a text with {placeholders}, or a table of plural forms (one, few, many, other) that `count` chooses from.
"""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

DEFAULT_LANGUAGE = "en"  # of public replies, logs and commands
PUBLIC = "public."
FOLDER = Path(__file__).parent

Entry = str | Mapping[str, str]

_PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(file.stem for file in FOLDER.glob("*.toml") if "." not in file.stem))


@cache
def book(language: str) -> Mapping[str, Entry]:
    """Entries by their dotted code."""
    files = [FOLDER / f"{language}.toml", *sorted(FOLDER.glob(f"{language}.*.toml"))]
    return {code: entry for file in files for code, entry in _entries(tomllib.loads(file.read_text("utf-8")), "")}


def is_known(code: str) -> bool:
    return code in book(DEFAULT_LANGUAGE)


def _entries(table: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, Entry]]:
    for key, value in table.items():
        if isinstance(value, str) or ("other" in value and value.keys() <= _PLURAL_FORMS):
            yield prefix + key, value
        else:
            yield from _entries(value, f"{prefix}{key}.")
