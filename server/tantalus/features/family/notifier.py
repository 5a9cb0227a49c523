"""Sends alerts as the hub's notifications, in place of the household's own channels."""

import hashlib
import secrets
from collections.abc import Iterator
from dataclasses import dataclass

from tantalus.alerts.channel import Channel
from tantalus.alerts.delivery import ANSWER_WITHIN_S, Delivery
from tantalus.alerts.notice import Notice
from tantalus.clients.hub import APP_ID, HUB_CURE, Hub, Json
from tantalus.domain.clock import HOUR, Clock
from tantalus.domain.events import Severity
from tantalus.domain.failures import Failure
from tantalus.domain.settings import CurrentSettings, Settings
from tantalus.domain.text import one_line
from tantalus.store import marks
from tantalus.store.database import Store, Tx
from tantalus.words import NOTHING, Phrase, literal

CHANNEL = "hub-notify"
TIMEOUT_S = ANSWER_WITHIN_S  # the hub delivers on each of its channels before it answers
WAITED_FOR_S = HOUR  # for a hub that is down, where it is to be the only way
MAX_BODY_LENGTH = 2000
MAX_URL_LENGTH = 500  # the hub cuts a longer one, and it would lead nowhere
_HAS_ANSWERED = "hub.has_answered"
_ROUND = "hub.notify.round"
# Only "urgent" passes the hub's quiet hours.
_PRIORITIES = {Severity.LOW: "low", Severity.MEDIUM: "normal", Severity.HIGH: "urgent"}
_DROPPED = ("disabled", "rate")  # the hub never delivers what it holds for these reasons
_KEPT = ("quiet", "digest", "duplicate")


@dataclass(frozen=True, slots=True)
class Route:
    setting: str
    effective: str
    hub_available: bool


class Notifier:
    def __init__(self, hub: Hub, store: Store, settings: CurrentSettings, clock: Clock) -> None:
        self._clock = clock
        self._hub = hub
        self._store = store
        self._settings = settings
        self._has_answered = False
        self.problem = NOTHING  # why the hub did not take the last message, if it did not

    async def load(self) -> None:
        self._has_answered = bool(await self._store.read(marks.get, _HAS_ANSWERED))
        await self.look_for_hub()

    async def look_for_hub(self, *, fresh: bool = False) -> None:
        """A hub that has answered once is remembered, so that alerts wait for it where there is no other channel."""
        if await self._hub.probe(fresh=fresh) and not self._has_answered:
            await self._store.write(marks.put, _HAS_ANSWERED, "1")
            self._has_answered = True

    @property
    def is_known(self) -> bool:
        return self._has_answered and bool(self._hub.url)

    def route(self) -> Route:
        settings = self._settings()
        via, is_on = settings["notify.via"], self._channel(settings).is_enabled(settings)
        return Route(via, "hub" if is_on and (via == "hub" or self._hub.is_up) else "own", self._hub.is_up)

    def channels(self, settings: Settings) -> Iterator[Channel]:
        yield self._channel(settings)

    def _channel(self, settings: Settings) -> Channel:
        via = settings["notify.via"]
        is_set_up = self.is_known or via == "hub"
        return Channel(
            CHANNEL,
            Phrase("hub.notifications", via=via) if is_set_up else Phrase("hub.needed"),
            self._send if is_set_up else None,
            via="hub",
            cure=HUB_CURE,
            stands_in=True,
            also_named=("toast", "ntfy", "telegram", "email"),
            suspended=via == "own",
            warning=Phrase("hub.only_way_is_absent") if via == "hub" and not self._hub.is_up else NOTHING,
        )

    async def _send(self, notice: Notice) -> Delivery:
        body = _notification(notice, await self._store.read(_round))
        reply = await self._hub.call("/api/notify", body, timeout_s=TIMEOUT_S)
        if not isinstance(reply, Failure) and not reply.get("delivered"):
            await self._store.write(_begin_round)
        is_only_way = self._settings()["notify.via"] == "hub"
        if isinstance(reply, Failure):
            delivery = self._unreached(reply, notice, is_only_way=is_only_way)
        else:
            delivery = _delivery(reply, may_pass_on=not is_only_way)
        self.problem = delivery.error
        return delivery

    def _unreached(self, failure: Failure, notice: Notice, *, is_only_way: bool) -> Delivery:
        """Even as the only way, a hub is not waited for if it has never answered, or for long."""
        now = self._clock()
        waited_s = now - min((event.told_at for event in notice.events), default=now)
        is_waited_for = is_only_way and (self._has_answered or self._hub.is_up) and waited_s < WAITED_FOR_S
        retry_after = str(round(failure.retry_at - now)) if failure.retry_at else ""
        return Delivery(False, literal(failure.message), pass_on=not is_waited_for, retry_after=retry_after)


def _delivery(reply: Json, *, may_pass_on: bool) -> Delivery:
    # Each try that the hub answers adds to its inbox and its hourly count, so those tries are an hour apart.
    held = one_line(str(reply.get("held") or ""), 40)
    if not held and reply.get("delivered"):
        return Delivery(True)
    if not held:
        return Delivery(False, Phrase("hub.told_nobody"), pass_on=may_pass_on, retry_s=HOUR)
    why = Phrase(f"hub.holds.{held if held in (*_DROPPED, *_KEPT) else 'unexplained'}")
    reason = Phrase("hub.hold", word=held, why=why)
    detail = Phrase("hub.held", reason=reason)
    if held in _DROPPED:
        return Delivery(False, detail, held=reason, pass_on=may_pass_on, retry_s=HOUR)
    return Delivery(True, held=reason, detail=detail)


def _notification(notice: Notice, round_: int) -> Json:
    url = notice.url if len(notice.url) <= MAX_URL_LENGTH else ""
    notice = notice.fitted(lambda version: len(version.body.removesuffix(url)) <= MAX_BODY_LENGTH)
    return {
        "title": notice.title,
        "body": notice.body.removesuffix(url).rstrip(),
        "priority": _PRIORITIES[notice.severity],
        "group": notice.events[0].type.lower() if notice.events else "test",
        "dedupe_key": _dedupe_key(notice, round_),
    } | ({"url": url} if url else {})


def _dedupe_key(notice: Notice, round_: int) -> str:
    """The hub drops a key that it has seen within six hours, so ours names these very events, not their kind of news.

    A try that got no answer is repeated under the same key, and cannot tell anyone twice. Once the hub has answered
    without telling anyone, a new round begins: under the old key, the next try would pass for a duplicate.
    """
    events = sorted(f"{event.id}@{event.detected_at}" for event in notice.events) or [secrets.token_hex()]
    return f"{APP_ID}:{round_}:{hashlib.sha256(' '.join(events).encode()).hexdigest()[:20]}"


def _round(tx: Tx) -> int:
    return int(marks.get(tx, _ROUND) or 0)


def _begin_round(tx: Tx) -> None:
    marks.put(tx, _ROUND, str(_round(tx) + 1))
