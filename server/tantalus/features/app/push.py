"""Web Push. Each device is a channel of its own, so one that fails is retried without repeating on the others."""

import asyncio
import json
from collections.abc import Iterator
from functools import lru_cache, partial

from yarl import URL

from tantalus.alerts.channel import Channel
from tantalus.alerts.delivery import Delivery
from tantalus.alerts.notice import Notice, is_link
from tantalus.alerts.outbox import Outbox
from tantalus.alerts.wording import listed_at
from tantalus.clients.refusals import reason_in
from tantalus.domain.clock import DAY, HOUR, Clock
from tantalus.domain.errors import InvalidError, Issue
from tantalus.domain.events import EventType, Severity
from tantalus.domain.failures import Failure
from tantalus.domain.settings import CurrentSettings, Settings
from tantalus.domain.text import one_line
from tantalus.domain.urls import host_of, is_plainly_local, page_url
from tantalus.features.app import push_crypto
from tantalus.features.app.devices import Devices
from tantalus.features.app.values import Device, Subscription
from tantalus.fetch.transport import Transport
from tantalus.fetch.values import Request
from tantalus.store import marks
from tantalus.store.database import Store, Tx
from tantalus.words import Phrase, joined, literal

KEPT_FOR_S = 7 * DAY  # by the push service, while the device is off
SIGNATURE_LIFE_S = 12 * HOUR
SIGNED_EVERY_S = 6 * HOUR  # Apple asks that a token be used again, and not made for each push
MAX_PAYLOAD_BYTES = 3993  # what is left of the 4,096 that every push service takes, after encryption
MAX_REPLY_BYTES = 2**16
# Push services demand a contact, and Apple's refuses a local one.
NO_CONTACT = "mailto:tantalus@example.org"
_PRIVATE_KEY = "push.private_key"
_authorization = lru_cache(maxsize=16)(push_crypto.authorization)


class WebPush:
    def __init__(
        self,
        devices: Devices,
        store: Store,
        transport: Transport,
        outbox: Outbox,
        settings: CurrentSettings,
        clock: Clock,
    ) -> None:
        self._store = store
        self._transport = transport
        self._outbox = outbox
        self._settings = settings
        self._clock = clock
        self._devices = devices

    async def public_key(self) -> bytes:
        return await asyncio.to_thread(push_crypto.public_key, await self._private_key())

    async def subscribe(self, device_id: str, endpoint: str, p256dh: bytes, auth: bytes) -> None:
        if not endpoint.startswith("https://"):
            raise InvalidError.of(Issue("endpoint", Phrase("push.bad_endpoint")))
        subscription = Subscription(page_url(endpoint, "endpoint"), *map(push_crypto.encoded, (p256dh, auth)))
        try:
            await asyncio.to_thread(push_crypto.encrypt, subscription, b"{}")
        except ValueError:
            raise InvalidError.of(Issue("p256dh", Phrase("push.bad_key"))) from None
        await self._devices.subscribe(device_id, subscription)
        await self._outbox.reconsider()

    def channels(self, settings: Settings) -> Iterator[Channel]:
        for device in self._devices.all():
            if device.subscription:
                send = partial(self._send, device, device.subscription)
                detail = Phrase("push.channel", device=device.token.name)
                yield Channel(
                    device.channel,
                    detail,
                    send,
                    person_id=device.token.person_id,
                    goes_with_device=True,
                    address=device.subscription.endpoint,
                )

    async def _send(self, device: Device, subscription: Subscription, notice: Notice) -> Delivery:
        for contact in self._contacts():
            request = await asyncio.to_thread(self._request, subscription, notice, contact, await self._private_key())
            reply = await self._transport.exchange(request)
            if isinstance(reply, Failure) or reply.status != 403:
                break
        if isinstance(reply, Failure):
            return Delivery(False, literal(reply.message))
        if reply.status in (404, 410):
            await self._devices.drop_dead(device)
            return Delivery(False, Phrase("push.ended"))
        if reply.status >= 300:
            reason = reason_in(reply.body, secret=URL(request.url).name)
            error = joined([Phrase("push.refused", host=host_of(request.url), status=reply.status), reason])
            return Delivery.failed_with(reply.status, reply.headers.get("retry-after", ""), error)
        return Delivery(True)

    def _contacts(self) -> list[str]:
        """Apple also refuses names that only the household can look up, which is not plain from the name."""
        app_url = URL(self._settings()["app.url"])
        host = app_url.raw_host or ""
        is_contact = app_url.scheme == "https" and "." in host and not is_plainly_local(host)
        return [f"https://{host}", NO_CONTACT] if is_contact else [NO_CONTACT]

    def _request(self, subscription: Subscription, notice: Notice, contact: str, private_key: str) -> Request:
        authorization = _authorization(
            private_key,
            audience=str(URL(subscription.endpoint).origin()),
            contact=contact,
            expires_ts=self._clock() // SIGNED_EVERY_S * SIGNED_EVERY_S + SIGNATURE_LIFE_S,
        )
        headers = {
            "Authorization": authorization,
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(KEPT_FOR_S),
            "Urgency": "normal" if notice.severity is Severity.LOW else "high",  # only high wakes a dozing phone
        }
        body = push_crypto.encrypt(subscription, payload_of(notice))
        return Request(subscription.endpoint, headers=headers, body=body, max_bytes=MAX_REPLY_BYTES)

    async def _private_key(self) -> str:
        store = self._store
        kept = await store.read(marks.get, _PRIVATE_KEY)
        return kept or await store.write(_keep_first, await asyncio.to_thread(push_crypto.new_private_key))


def _keep_first(tx: Tx, private_key: str) -> str:
    """Every subscription is tied to the key, so it is never replaced."""
    private_key = marks.get(tx, _PRIVATE_KEY) or private_key
    marks.put(tx, _PRIVATE_KEY, private_key)
    return private_key


def payload_of(notice: Notice) -> bytes:
    """Without the links, which a notification cannot open, and without as many last lines as it takes to fit."""
    lines = [line for line in notice.body.splitlines() if not is_link(line)]
    lead = notice.events[0].id if notice.events else ""
    is_one_item = len({event.url for event in notice.events}) == 1
    path = f"/event/{lead}" if is_one_item else listed_at(notice.events)
    fields = {
        "title": one_line(notice.title, 200),
        "url": f"/#{path}" if path else "/",
        "tag": lead or "test",  # a message that is repeated after a crash replaces itself
        "severity": notice.severity,
        **({"actions": actions} if (actions := _actions(notice)) else {}),
    }
    if notice.image:
        fields["image"] = notice.image
    while len(payload := json.dumps(fields | {"body": "\n".join(lines)}).encode()) > MAX_PAYLOAD_BYTES:
        lines.pop()
    return payload


def _actions(notice: Notice) -> list[dict[str, object]]:
    """The notification's buttons, each with the call that it makes. Only an offer of one watcher has any."""
    if len({event.watcher_id for event in notice.events}) != 1:
        return []
    lead = notice.events[0]
    if not (lead.watcher_id and lead.price) or lead.data.is_after_purchase:
        return []
    calls: dict[str, tuple[str, dict[str, str]]] = {}
    if lead.target_id and lead.type not in (EventType.NEW_SKU, EventType.SOLD_OUT):
        verdict = lead.data.verdict
        paid, currency = (verdict.price, verdict.currency) if verdict and verdict.price else (lead.price, lead.currency)
        calls["bought"] = "RecordPurchase", {"paid": f"{paid:.2f} {currency}"}
    calls["snooze"] = "SnoozeWatcher", {}
    return [
        {
            "action": action,
            "title": Phrase(f"bought.push_{action}").in_language(notice.language),
            "done": Phrase(f"bought.push_{action}_done").in_language(notice.language),
            "method": f"BoughtService/{method}",
            "request": {"watcherId": lead.watcher_id, **request},
        }
        for action, (method, request) in calls.items()
    ]
