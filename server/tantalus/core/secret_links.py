"""Links that open one thing without a token, for programs that can only be given an address."""

import secrets
from dataclasses import dataclass

from tantalus.core.access import Access, digest
from tantalus.store import marks
from tantalus.store.database import Tx


@dataclass(frozen=True, slots=True)
class SecretLink:
    mark: str  # where its key's hash is kept; it must fit revocations.LINK_MARKS

    async def renew(self, access: Access) -> str:
        """A new key, which ends the one before it."""
        key = secrets.token_urlsafe(24)
        await access.set_link_key(self.mark, key)
        return key

    async def revoke(self, access: Access) -> None:
        await access.set_link_key(self.mark, "")

    def exists(self, tx: Tx) -> bool:
        return bool(marks.get(tx, self.mark))

    def opens_with(self, tx: Tx, key: str) -> bool:
        return marks.get(tx, self.mark) == digest(key)
