"""Tokens: creating, recognising and revoking them."""

import asyncio
import hashlib
import logging
import secrets
from dataclasses import replace
from pathlib import Path

from tantalus.domain.access import Scope, Token
from tantalus.domain.clock import HOUR, Clock
from tantalus.domain.errors import InvalidError, Issue, UnauthorizedError, UnavailableError
from tantalus.domain.people import DAEMON, Viewer, is_hubs_call, viewer
from tantalus.store import marks, revocations, tokens
from tantalus.store.database import Store, Tx
from tantalus.words import Phrase

logger = logging.getLogger(__name__)

FILE_TOKEN_ID = "mcp-token"
MIN_FILE_TOKEN_LENGTH = 32


def digest(secret: str) -> str:
    # Tokens are long and random, so a fast hash is enough.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class Access:
    def __init__(self, store: Store, clock: Clock, admin_token_path: Path) -> None:
        self._store = store
        self._clock = clock
        self._path = admin_token_path
        self._by_digest: dict[str, Token] = {}

    async def load(self) -> None:
        if limits := await asyncio.to_thread(revocations.noted, self._path.parent):  # the store may be an older copy
            await self._store.write(revocations.enforce, limits)
        owner = Token(id=FILE_TOKEN_ID, name="The token file", scope=Scope.ADMIN, created_ts=self._clock())
        self._by_digest = {digest(self._file_token()): owner} | await self._store.read(tokens.by_digest)

    def _file_token(self) -> str:
        kept = self._path.read_text("utf-8-sig", errors="replace").strip() if self._path.exists() else ""
        if len(kept) < MIN_FILE_TOKEN_LENGTH:
            kept = secrets.token_hex(32)
            self._path.touch(0o600)
            self._path.write_text(kept)
        self._path.chmod(0o600)
        return kept

    async def identify(self, secret: str) -> Token:
        """From here on, the calling task sees in the store only what this caller may."""
        key, now = digest(secret), self._clock()
        token = self._by_digest.get(key)
        if token is None:
            raise UnauthorizedError(
                Phrase("access.unknown_token") if secret else Phrase("access.no_token"),
                hint=Phrase("access.get_a_token"),
            )
        viewer.set(DAEMON if token.id == FILE_TOKEN_ID and not is_hubs_call.get() else Viewer(token.person_id))
        if token.last_used_ts is None or now - token.last_used_ts > HOUR:
            self._by_digest[key] = replace(token, last_used_ts=now)
            try:
                await self._store.write(tokens.mark_used, token.id, now)
            except UnavailableError:  # a full disk must not lock the owner out of seeing that it is full
                logger.warning("The use of token %s could not be noted", token.id)
        return token

    def all(self) -> list[Token]:
        return [token for token in self._by_digest.values() if token.id != FILE_TOKEN_ID]

    async def create(self, name: str, scope: Scope, person_id: str | None = None) -> tuple[Token, str]:
        secret = secrets.token_hex(32)
        token = await self._store.write(
            tokens.add, Token(name=name, scope=scope, created_ts=self._clock(), person_id=person_id), digest(secret)
        )
        self._by_digest[digest(secret)] = token
        return token, secret

    def is_administrator(self, token_id: str) -> bool:
        return any(token.id == token_id and token.scope is Scope.ADMIN for token in self._by_digest.values())

    async def set_scope(self, token_id: str, scope: Scope) -> Token:
        self._require_stored(token_id)
        token = await self._store.write(tokens.set_scope, token_id, scope)
        await self.refresh()
        return token

    async def revoke(self, token_id: str) -> None:
        self._require_stored(token_id)
        await self._store.write(tokens.delete, token_id)
        await self.refresh()

    def _require_stored(self, token_id: str) -> None:
        if token_id == FILE_TOKEN_ID:
            raise InvalidError.of(Issue("id", Phrase("access.file_token", path=str(self._path))))

    async def refresh(self) -> None:
        """After tokens were removed or changed."""
        kept = await self._store.write(tokens.by_digest)  # in turn with the writes, so that no new token is missed
        before = self._by_digest
        self._by_digest = {key: token for key, token in before.items() if token.id == FILE_TOKEN_ID} | kept
        scopes = {key: token.scope for key, token in self._by_digest.items()}
        await self._note({key: scopes.get(key) for key, token in before.items() if scopes.get(key) is not token.scope})

    async def set_link_key(self, mark: str, key: str) -> None:
        """Ends the secret link's former key. An empty one ends the link."""

        def swap(tx: Tx) -> str | None:
            former = marks.get(tx, mark)
            marks.put(tx, mark, key and digest(key))
            return former

        if former := await self._store.write(swap):
            await self._note({former: None})

    async def _note(self, limits: revocations.Limits) -> None:
        if limits:
            await asyncio.to_thread(revocations.note, self._path.parent, limits)
