"""The channel that posts events as JSON, signed as Standard Webhooks describes."""

import base64
import hashlib
import hmac
import json
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any
from uuid import uuid4

from yarl import URL

from tantalus.alerts import latest
from tantalus.alerts.channel import Channel
from tantalus.alerts.delivery import ANSWER_WITHIN_S, Delivery
from tantalus.alerts.notice import Notice
from tantalus.domain.clock import Clock
from tantalus.domain.failures import Failure
from tantalus.domain.settings import Settings
from tantalus.features.machines.settings import signing_key
from tantalus.fetch.transport import Transport
from tantalus.fetch.values import Request
from tantalus.store.database import Store
from tantalus.words import Phrase, literal

NAME = "signed_webhook"  # a name that the owner gives a channel has no underscore, so none can clash
_NEEDS = ("WEBHOOK_URL", "WEBHOOK_SECRET")

# From a notice, the ids of its events that are over, and a language.
Payload = Callable[[Notice, Container[str], str], dict[str, Any]]


def signature(secret: str, message_id: str, timestamp: int, body: bytes) -> str:
    signed = hmac.digest(signing_key(secret), f"{message_id}.{timestamp}.".encode() + body, "sha256")
    return f"v1,{base64.b64encode(signed).decode()}"


def _id_of(notice: Notice) -> str:
    """The same at each try, unless an event has joined meanwhile: a receiver that drops repeats must not drop that."""
    carried = sorted(f"{event.id}@{event.detected_at}" for event in notice.events) or [uuid4().hex]
    return f"msg_{hashlib.sha256(' '.join(carried).encode()).hexdigest()[:32]}"


@dataclass(frozen=True, slots=True)
class Webhook:
    """A ChannelSource."""

    transport: Transport
    store: Store
    latest_sources: Sequence[latest.LatestSource]
    payload: Payload
    clock: Clock

    def __call__(self, settings: Settings) -> Iterator[Channel]:
        if missing := [name for name in _NEEDS if not settings.secret(name)]:
            yield Channel(NAME, Phrase("channel.needs", secrets=" and ".join(missing)), None)
        else:
            send, address = partial(self._send, settings), " ".join(map(settings.secret, _NEEDS))
            yield Channel(NAME, Phrase("channel.ready"), send, has_no_stand_in=True, address=address)

    async def _send(self, settings: Settings, notice: Notice) -> Delivery:
        changes = await self.store.read(latest.changes, notice.events, self.latest_sources)
        over = {event_id for event_id, change in changes.items() if change.is_over}
        body = json.dumps(self.payload(notice, over, settings.language)).encode()
        message_id, timestamp = _id_of(notice), int(self.clock())
        headers = {
            "Content-Type": "application/json",
            "webhook-id": message_id,
            "webhook-timestamp": str(timestamp),
            "webhook-signature": signature(settings.secret("WEBHOOK_SECRET"), message_id, timestamp, body),
        }
        request = Request(str(URL(settings.secret("WEBHOOK_URL"))), headers=headers, body=body)
        reply = await self.transport.call_endpoint(request, ANSWER_WITHIN_S)
        if isinstance(reply, Failure):
            return Delivery(False, literal(reply.message))
        if 200 <= reply.status < 300:
            return Delivery(True)
        error = Phrase("webhook.answered", status=reply.status)
        return Delivery.failed_with(reply.status, reply.headers.get("retry-after", ""), error)
