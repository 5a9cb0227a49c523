"""Whole copies of the store: making, checking and putting back."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from tantalus.domain.errors import InvalidError, UnavailableError
from tantalus.store import revocations
from tantalus.store.migrate import known_revisions
from tantalus.words import Phrase

_SIDE_FILES = ("-wal", "-shm")


def _read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True))


def copy(store: Path, destination: Path) -> None:
    """One consistent moment of it, while others write. The destination is whole or is not there."""
    unfinished = destination.with_name(f"{destination.name}.unfinished")
    try:
        destination.parent.mkdir(mode=0o700, exist_ok=True)
        unfinished.unlink(missing_ok=True)
        unfinished.touch(0o600)
        with _read_only(store) as source:
            source.execute("VACUUM INTO ?", [str(unfinished)])
        unfinished.replace(destination)
    except (sqlite3.Error, OSError) as error:
        with suppress(OSError):
            unfinished.unlink()
        raise UnavailableError(
            Phrase("store.not_copied", cause=str(error)), hint=Phrase("store.ask_the_doctor")
        ) from error


def require_sound(path: Path) -> None:
    """Reads all of it, and raises unless this release can use it."""
    try:
        with _read_only(path) as connection:
            [(revision,)] = connection.execute("SELECT version_num FROM alembic_version")
            [verdict] = connection.execute("PRAGMA integrity_check(1)").fetchone()
    except (sqlite3.Error, ValueError) as error:
        raise InvalidError(f"{path} is no store of Tantalus, or is damaged: {error}") from None
    if verdict != "ok":
        raise InvalidError(f"{path} is damaged: {verdict}")
    if revision not in known_revisions():
        raise InvalidError(f"{path} was written by a newer release of Tantalus", hint="Upgrade Tantalus.")


def put_back(backup: Path, store: Path, aside: Path) -> None:
    """The store that was there, sound or not, is moved to `aside`. No daemon may be running."""
    require_sound(backup)
    with suppress(sqlite3.Error), _read_only(backup) as former, _read_only(store) as latest:  # it may be lost or ruined
        revocations.note(store.parent, revocations.since_backup(former, latest))
    incoming = store.with_name(f"{store.name}.incoming")
    copy(backup, incoming)
    aside.parent.mkdir(mode=0o700, exist_ok=True)
    for suffix in ("", *_SIDE_FILES):
        if (file := Path(f"{store}{suffix}")).exists():
            file.replace(f"{aside}{suffix}")
    incoming.replace(store)
