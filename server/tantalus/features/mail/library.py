"""The game library that Gamer's Hoard keeps in a file: what the household wants, and what it has."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from tantalus import worker
from tantalus.domain.text import fold, one_line
from tantalus.words import Phrase, joined

MAX_LIBRARY_BYTES = 20 * 2**20
_WANTED_TAGS = frozenset(("wishlist", "deseado", "deseados", "wanted", "quiero", "lista de deseos"))
_PLAYED_STATES = frozenset(("playing", "paused", "completed", "dropped"))


class Game(NamedTuple):
    title: str
    app_id: int | None = None


@dataclass(frozen=True, slots=True)
class Library:
    path: str = ""
    wanted: tuple[Game, ...] = ()
    owned: tuple[Game, ...] = ()
    problem: str = ""


class LibraryFile:
    """Reads the file again when it has changed. It blocks, so call it on a thread."""

    def __init__(self, variables: Mapping[str, str]) -> None:
        self._variables = variables
        self._latest: tuple[object, Library] = (None, Library())

    def read(self, configured: str) -> Library:
        """The first file that exists. One that was named and is missing is a problem, even if another is found."""
        named = [Path(each) for each in (configured, self._variables.get("GAMERHOARD_DATA_FILE")) if each]
        home = self._variables.get("HOME") or self._variables.get("USERPROFILE")
        missing = ""
        for path in [*named, *([Path(home, ".gamerhoard", "library.json")] if home else [])]:
            try:
                library = self._read(path.expanduser())
            except (FileNotFoundError, NotADirectoryError, RuntimeError):
                missing = missing or (Phrase("mail.library.missing", path=str(path)) if path in named else "")
            except OSError as error:
                return Library(
                    str(path), problem=Phrase("mail.library.unreadable", path=str(path), said=error.strerror or "")
                )
            else:
                return Library(library.path, library.wanted, library.owned, library.problem or missing)
        return Library(problem=missing)

    def _read(self, path: Path) -> Library:
        about = path.stat()
        if not path.is_file() or about.st_size > MAX_LIBRARY_BYTES:
            return Library(
                str(path), problem=Phrase("mail.library.too_large", path=str(path), mb=MAX_LIBRARY_BYTES // 2**20)
            )
        version = (path, about.st_mtime_ns, about.st_size)
        if self._latest[0] != version:
            self._latest = (version, _read_in_worker(path))
        return self._latest[1]


def _read_in_worker(path: Path) -> Library:
    try:
        return worker.run_blocking(_parsed, path.read_bytes(), str(path))
    except worker.LimitError as error:
        return Library(str(path), problem=joined([str(path), error.reason], ": "))


def _parsed(content: bytes, path: str) -> Library:
    try:
        document = json.loads(content)
    except json.JSONDecodeError as error:
        return Library(
            path,
            problem=Phrase("mail.library.not_json", path=path, line=error.lineno, column=error.colno, said=error.msg),
        )
    except (ValueError, RecursionError):
        return Library(path, problem=Phrase("mail.library.not_utf_8", path=path))
    entries = _by_name(document).get("games") if isinstance(document, dict) else document
    if not isinstance(entries, list):
        return Library(path, problem=Phrase("mail.library.no_games", path=path))
    wanted, owned, untitled = list[Game](), list[Game](), list[int]()
    for number, entry in enumerate(entries, 1):
        fields = _by_name(entry) if isinstance(entry, dict) else {}
        if not (title := _text(fields.get("title"))):
            untitled.append(number)
            continue
        app_id = re.fullmatch(r"([0-9]{1,10})(?:\.0)?", _text(fields.get("steamappid")))
        if (is_wanted := _is_wanted(fields)) is not None:
            (wanted if is_wanted else owned).append(Game(title, int(app_id[1]) if app_id else None))
    problem = Phrase("mail.library.untitled", path=path, count=len(untitled), first=untitled[0]) if untitled else ""
    return Library(path, tuple(wanted), tuple(owned), problem)


def _is_wanted(fields: Mapping[str, Any]) -> bool | None:
    """False for a game that is owned, and None for one that is only listed."""
    state, platforms = fold(_text(fields.get("state"))), _names(fields.get("ownedplatforms"))
    if not platforms and _WANTED_TAGS & _names(fields.get("tags")):
        return True
    if platforms or state in _PLAYED_STATES or re.search("[1-9]", _text(fields.get("playtimeminutes"))):
        return False
    return True if state == "backlog" else None


def _by_name(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {re.sub(r"[\s_-]", "", name.lower()): value for name, value in fields.items()}


def _text(value: object) -> str:
    return one_line(str(value), 200) if isinstance(value, str | int | float) and not isinstance(value, bool) else ""


def _names(value: object) -> set[str]:
    listed = value if isinstance(value, list) else _text(value).split(",")
    return {fold(_text(each)) for each in listed} - {""}
