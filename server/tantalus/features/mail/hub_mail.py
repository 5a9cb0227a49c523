"""The family hub's mail gateway, which hands each app the mail of the senders that it asks for."""

from collections.abc import Sequence
from typing import Any

from tantalus.clients.hub import PROBE_KEPT_S, PROBE_TIMEOUT_S, Hub, Json, reference
from tantalus.domain.clock import HOUR, Clock
from tantalus.domain.failures import FailedError, Failure, FailureKind
from tantalus.words import Phrase

PAGE_SIZE = 100
INTEREST_KEPT_S = 6 * HOUR
_TIMEOUT_S = 10
_PAGE_TIMEOUT_S = 20


class MailGateway:
    def __init__(self, hub: Hub, clock: Clock) -> None:
        self._hub = hub
        self._clock = clock
        self._interest: tuple[Sequence[str], float] | None = None
        self._usable = (False, 0.0)

    async def is_usable(self) -> bool:
        """As it was up to half a minute ago, so that asking is cheap."""
        if self._hub.is_up and not 0 <= self._clock() - self._usable[1] < PROBE_KEPT_S:
            self._usable = (not await self.problem(), self._clock())
        return self._hub.is_up and self._usable[0]

    async def problem(self) -> str:
        """Why it cannot be relied on now; empty if it can."""
        status = await self._hub.call("/api/mail/status", timeout_s=PROBE_TIMEOUT_S)
        if isinstance(status, Failure):
            return status.message
        if not status.get("ready"):
            return Phrase("mail.hub.not_ready")
        age_s, interval_min = _number(status.get("fresh_s")), _number(status.get("interval_min"))
        is_stale = interval_min and age_s > interval_min * 180 + 900
        return Phrase("mail.hub.stale") if is_stale else ""

    async def register(self, domains: Sequence[str], *, again: bool = False) -> None:
        """Tells the hub whose mail we want, if that changed or it was told long ago."""
        told, told_ts = self._interest or (None, 0)
        if again or told != domains or self._clock() - told_ts >= INTEREST_KEPT_S:
            await self._call("/api/mail/interests", {"spec": {"from_domains": list(domains)}}, _TIMEOUT_S)
            self._interest = (domains, self._clock())

    async def page(self, since_id: int) -> list[Json]:
        """The next messages, in order of their ids."""
        query = f"since_id={since_id}&limit={PAGE_SIZE}&kind=mail&interest=1&full=1&fields=images,headers"
        messages = (await self._call(f"/api/mail/messages?{query}", None, _PAGE_TIMEOUT_S)).get("messages")
        if not isinstance(messages, list):
            raise FailedError(FailureKind.CHANGED, Phrase("mail.hub.unreadable"))
        numbered = (each for each in messages if isinstance(each, dict) and isinstance(each.get("id"), int))
        return sorted((each for each in numbered if each["id"] > since_id), key=lambda each: each["id"])

    async def claim(self, message_id: int, deal_id: int) -> None:
        """Takes a mail out of the hub's tray of unowned mail. A failure only leaves it there."""
        claim = {"ids": [message_id], "kind": "deal", "ref": reference("deal", deal_id)}
        await self._hub.call("/api/mail/claim", claim, timeout_s=_TIMEOUT_S)

    async def _call(self, path: str, body: Json | None, timeout_s: float) -> Json:
        reply = await self._hub.call(path, body, timeout_s=timeout_s)
        if isinstance(reply, Failure):
            raise FailedError(FailureKind.ERROR, reply.message)
        return reply


def _number(value: Any) -> float:
    return value if isinstance(value, int | float) else 0
