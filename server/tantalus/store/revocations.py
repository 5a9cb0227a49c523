"""What has been taken from tokens and secret links, kept in a file beside the store.

An older copy of the store would give it back, and the store that knew better is often the one that was lost. Each line
is a secret's hash and the most that it may do.
"""

import os
import sqlite3
from collections.abc import Mapping
from pathlib import Path

from tantalus.domain.access import Scope
from tantalus.store import marks, tokens
from tantalus.store.database import Tx

FILE_NAME = "revocations"
LINK_MARKS = "%.key_digest"  # the marks that hold a secret link's hash
_NOTHING = "nothing"

Limits = Mapping[str, Scope | None]  # by hash; None is revoked


def note(folder: Path, limits: Limits) -> None:
    path = folder / FILE_NAME
    path.touch(0o600)
    with path.open("a", encoding="ascii") as file:
        # The line break comes first, so that a line which a power cut left unfinished spoils no other.
        file.writelines(f"\n{digest} {scope or _NOTHING}" for digest, scope in limits.items())
        file.flush()
        os.fsync(file.fileno())


def noted(folder: Path) -> Limits:
    path, meanings = folder / FILE_NAME, {_NOTHING: None} | {scope.value: scope for scope in Scope}
    lines = path.read_text("ascii", errors="replace").splitlines() if path.exists() else []
    return {digest: meanings[word] for digest, _, word in (line.partition(" ") for line in lines) if word in meanings}


def enforce(tx: Tx, limits: Limits) -> None:
    """It only ever takes away."""
    for digest, token in tokens.by_digest(tx).items():
        most = limits.get(digest, token.scope)
        if most is None:
            tokens.delete(tx, token.id)
        elif not most.covers(token.scope):
            tokens.set_scope(tx, token.id, most)
    for name, digest in marks.like(tx, LINK_MARKS).items():
        if digest in limits:
            marks.put(tx, name, "")


def since_backup(backup: sqlite3.Connection, store: sqlite3.Connection) -> Limits:
    """The tokens that the store has had and lost, for those that a release revoked which kept no such file.

    Ids are never used twice. One beyond the store's count was never in it, as when the store is a new installation's.
    """
    issued = dict(store.execute("SELECT name, seq FROM sqlite_sequence")).get("tokens", 0)
    kept = dict(store.execute("SELECT id, digest FROM tokens"))
    former = backup.execute("SELECT id, digest FROM tokens WHERE id <= ?", [issued])
    return {digest: None for token_id, digest in former if token_id not in kept}
