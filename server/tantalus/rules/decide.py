"""From a sighting to events: what alerts now, what waits for a second check, and what is only logged."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal

from tantalus.domain.events import Event, EventData, EventStatus, EventType, Severity
from tantalus.domain.labels import with_variant
from tantalus.domain.money import Money
from tantalus.domain.offers import Availability
from tantalus.domain.shop_apis import api_at
from tantalus.domain.watching import Memory, Start, Watch
from tantalus.rules import damping, versions
from tantalus.rules.confidence import SECOND_CHECK, Band, band, stores_with_stock, total, weight
from tantalus.rules.guesses import please_check
from tantalus.rules.sellers import under_policy
from tantalus.rules.sighting import Sighting
from tantalus.rules.transitions import OPENINGS, PRICE_NEWS, advanced, news_in, rebased
from tantalus.words import Phrase

PRICE_TOLERANCE = Decimal("1.01")
SEVERITIES = dict.fromkeys((*OPENINGS, EventType.PRICE_THRESHOLD_CROSSED), Severity.HIGH) | {
    EventType.PRICE_DROP: Severity.MEDIUM,
    EventType.RESTOCK_DATE_CONFIRMED: Severity.MEDIUM,
    EventType.SOLD_OUT: Severity.LOW,
}

NOT_WANTED = Phrase("withheld.not_wanted")
FOR_DIGEST = Phrase("withheld.for_digest")
OVER_CEILING = Phrase("withheld.over_ceiling")
NO_PRICE = Phrase("withheld.no_price")
COOLDOWN = Phrase("withheld.cooldown")
DOUBTFUL = Phrase("withheld.doubtful")
CONTRADICTED = Phrase("withheld.contradicted")


@dataclass(frozen=True, slots=True)
class Decision:
    memory: Memory
    events: tuple[Event, ...]  # new events have no id; the others are pending events whose status changed
    confirm_at: float | None = None  # when a pending event wants its second check
    recheck_at: float | None = None  # when news that is withheld or contradicted wants another look


def decide(watch: Watch, seen: Sighting, *, pending: Sequence[Event], recent: Sequence[Event], now: float) -> Decision:
    """`recent` are the target's undismissed events within the cooldown. The sighting's state must be known."""
    return _Deliberation(watch, seen, rebased(under_policy(watch, seen), seen, now), recent, now).conclude(pending)


def dedupe_key(target_id: str, kind: EventType, state: Availability | None, price: Decimal | None) -> str:
    parts = (target_id, kind, state or "", "" if price is None else str(round(price)), "")
    return hashlib.sha1("|".join(parts).encode(), usedforsecurity=False).hexdigest()[:20]


@dataclass
class _Deliberation:
    watch: Watch
    seen: Sighting
    memory: Memory
    recent: Sequence[Event]
    now: float

    changed: list[Event] = field(default_factory=list)
    waiting: list[Event] = field(default_factory=list)
    told: set[EventType] = field(default_factory=set)
    owed: set[EventType] = field(default_factory=set)
    withheld: list[str] = field(default_factory=list)
    rechecks: list[float] = field(default_factory=list)
    contradicts: bool = False
    overrules: bool = False

    def __post_init__(self) -> None:
        self.policies = self.watch.watcher.config.policies

    def conclude(self, pending: Sequence[Event]) -> Decision:
        news = news_in(self.memory, self.seen, self.policies)
        for event in pending:
            if kind := self._still_true(event, news):
                news.remove(kind)
                self._settle(event, kind)
            else:
                self.changed.append(_with_status(event, EventStatus.DISMISSED, CONTRADICTED))
                self.contradicts = True
        self._raise(self._damped([fit for kind in news if (fit := self._screen(self._draft(kind)))]))
        self.owed |= {event.type for event in self.waiting}
        memory = advanced(self.memory, self.seen, told=self.told, owed=self.owed)
        shown = versions.after_look(
            memory.versions,
            self.seen,
            self.now,
            is_believed=not self.waiting,
            contradicts=self.contradicts,
            overrules=self.overrules,
        )
        if self.contradicts and versions.wants_third_look(shown):
            self.rechecks.append(self.now + max(1, self.policies.revalidate_seconds))
        return Decision(
            replace(memory, withheld=tuple(self.withheld), versions=shown),
            tuple(self.changed),
            min((event.confirm_at or self.now for event in self.waiting), default=None),
            min(self.rechecks, default=None),
        )

    def _still_true(self, event: Event, news: Sequence[EventType]) -> EventType | None:
        """The news in this sighting that bears a pending event out, if any."""
        price = self.seen.buyable_price
        if self._price_objection(event.type):
            return None
        if event.type in PRICE_NEWS:
            agrees = price and event.price and event.price / 2 <= price <= event.price * PRICE_TOLERANCE
            return event.type if agrees and event.currency == self.seen.offer.currency and event.type in news else None
        if event.type is EventType.RESTOCK:
            return next((kind for kind in news if kind in OPENINGS), None)
        agrees = event.type is EventType.SOLD_OUT or event.new_state is self.seen.state
        return event.type if agrees and event.type in news else None

    def _settle(self, event: Event, kind: EventType) -> None:
        if self.now < (event.confirm_at or 0):
            # A look moments later can refute a flap. It cannot show that the news has held.
            self.waiting.append(event)
            return
        fresh = self._draft(kind)
        factors = (*max(event.data.factors, fresh.data.factors, key=weight), SECOND_CHECK)
        settled = replace(
            fresh,
            id=event.id,
            detected_at=event.detected_at,
            confidence=total(factors),
            data=replace(fresh.data, factors=factors),
        )
        if weight(factors) >= self.policies.required_confidence:
            self._confirm(settled)
        else:
            self._withhold(settled, DOUBTFUL)

    def _screen(self, event: Event) -> Event | None:
        """Logs or withholds the event and returns None, or returns it as fit to alert."""
        if reason := self._why_not_to_ring(event.type):
            self.told.add(event.type)
            if not self._repeats(event, EventStatus.LOGGED):
                self.changed.append(_with_status(event, EventStatus.LOGGED, reason))
        elif objection := self._price_objection(event.type):
            self._withhold(event, objection)
        elif repeats := self._repeats(event, EventStatus.CONFIRMED):
            if _is_worth_owing(event.type):
                self.rechecks.append(max(map(self._cooldown_end, repeats)))
                self._withhold(event, COOLDOWN)
        elif self._is_doubtful(event):
            self._withhold(event, DOUBTFUL)
        else:
            return event
        return None

    def _why_not_to_ring(self, kind: EventType) -> Phrase | None:
        if not self.policies.alerts_on(kind):
            return NOT_WANTED
        limits = self.seen.limits
        misses_the_limit = limits.threshold is not None and not limits.admits(self.seen.buyable_price)
        return (
            FOR_DIGEST if kind is EventType.PRICE_DROP and self.policies.drops_to_digest and misses_the_limit else None
        )

    def _damped(self, events: Sequence[Event]) -> Sequence[Event]:
        """Repeats are held, unless other news makes a message anyway."""
        tellings, margin = self.memory.tellings, self.policies.min_drop_pct
        holds = [
            damping.held_until(tellings, _news(each), _money(each), self.now, better_by_pct=margin) for each in events
        ]
        makes_a_message = self.waiting or any(each.status is EventStatus.CONFIRMED for each in self.changed)
        if makes_a_message or not all(holds) or not self.policies.cooldown_s:
            return events
        for event, until in zip(events, holds, strict=True):
            if self._mark(event, damping.REPEATED) not in self.memory.withheld:
                self.memory = replace(self.memory, flapped_ts=self.now)
            self._withhold(event, damping.REPEATED)
            if until and _is_worth_owing(event.type):
                self.rechecks.append(until)
        return []

    def _raise(self, events: Sequence[Event]) -> None:
        """The events of one check wait together, so that they make one message."""
        if not (self.waiting or any(map(self._needs_second_check, events))):
            for event in events:
                self._confirm(event)
            return
        wait_s = self.policies.revalidate_seconds
        if not self.waiting and versions.has_come_back(
            self.memory.versions, self.seen, first_seen_by=self.now - wait_s
        ):
            self.overrules = True
            for event in events:
                self._settle(event, event.type)
            return
        confirm_at = self.now + wait_s
        for event in events:
            self.waiting.append(replace(event, confirm_at=confirm_at))
            self.changed.append(self.waiting[-1])

    def _needs_second_check(self, event: Event) -> bool:
        if event.type in PRICE_NEWS and event.price and event.old_price and event.price < event.old_price / 2:
            return True
        unsure = weight(event.data.factors) < self.policies.required_confidence
        return bool(self.policies.revalidate_seconds) and (unsure or event.severity is Severity.HIGH)

    def _is_doubtful(self, event: Event) -> bool:
        allowed = band(weight(event.data.factors), self.policies.required_confidence)
        if allowed is Band.REVALIDATE:
            return not self.policies.revalidate_seconds or self._mark(event, DOUBTFUL) in self.memory.withheld
        return allowed is Band.LOG

    def _price_objection(self, kind: EventType) -> Phrase | None:
        ceiling, price = self.seen.limits.ceiling, self.seen.offer.price
        if ceiling is None and self.seen.limits.lapsed and f"{kind}|{OVER_CEILING.code}" in self.memory.withheld:
            return OVER_CEILING  # a look in another currency does not show that it has become cheaper
        if ceiling is None or not _is_worth_owing(kind):
            return None
        if price is None:
            return NO_PRICE
        return OVER_CEILING if price > ceiling else None

    def _repeats(self, event: Event, status: EventStatus) -> list[Event]:
        return [
            earlier
            for earlier in self.recent
            if earlier.status is status
            and self.now < self._cooldown_end(earlier)
            and (earlier.dedupe_key == event.dedupe_key or earlier.type is event.type is EventType.RESTOCK)
        ]

    def _cooldown_end(self, earlier: Event) -> float:
        return earlier.told_at + self.policies.cooldown_s

    def _confirm(self, event: Event) -> None:
        self.told.add(event.type)
        tellings = damping.after_telling(self.memory.tellings, _news(event), _money(event), self.now)
        self.memory = replace(self.memory, tellings=tellings)
        self.changed.append(replace(event, status=EventStatus.CONFIRMED, confirm_at=self.now))

    def _withhold(self, event: Event, reason: Phrase) -> None:
        """Logs the event once. Good news stays owed, and alerts when the reason has passed."""
        mark = self._mark(event, reason)
        if event.id or mark not in self.memory.withheld:
            self.changed.append(_with_status(event, EventStatus.LOGGED, reason))
        if _is_worth_owing(event.type):
            self.owed.add(event.type)
            self.withheld.append(mark)

    def _mark(self, event: Event, reason: Phrase) -> str:
        # Doubt is weighed again whenever the evidence changes.
        return f"{event.type}|{self.seen.confidence if reason is DOUBTFUL else reason.code}"

    def _draft(self, kind: EventType) -> Event:
        offer, target = self.seen.offer, self.watch.target
        stores = ", ".join(stores_with_stock(offer, target.store_ids))
        has_own_page = api_at(target.url) and offer.url.startswith(("http://", "https://"))
        return Event(
            watcher_id=target.watcher_id,
            target_id=target.id,
            type=kind,
            severity=SEVERITIES[kind],
            status=EventStatus.PENDING,
            old_state=self.memory.state,
            new_state=offer.availability,
            price=offer.price,
            old_price=self.memory.reference,
            currency=offer.currency,
            confidence=self.seen.confidence,
            dedupe_key=dedupe_key(target.id, kind, offer.availability, offer.price),
            url=offer.url if has_own_page else target.url,
            title=with_variant(target.label or offer.title or self.watch.watcher.name, offer.variant),
            data=EventData(
                shop=f"{target.shop} ({stores})" if stores else target.shop,
                image=offer.image,
                first_check=self.memory.start is not Start.DONE,
                limit=self.seen.limits.threshold,
                limit_as_set=self.seen.limits.as_set,
                relative_limit=self.seen.limits.relative,
                date=offer.restock_date or offer.preorder_date,
                factors=self.seen.factors,
                evidence=offer.evidence,
                guessed=offer.guessed,
                details=tuple(self._details()),
            ),
            detected_at=self.now,
        )

    def _details(self) -> Iterator[Phrase]:
        offer, reference = self.seen.offer, self.memory.reference
        if offer.guessed:
            yield please_check(offer.guessed)
        elif reference and reference == self.memory.guessed_reference and offer.price not in (None, reference):
            yield Phrase("guess.earlier_price")
        if offer.seller and offer.seller_is_retailer is False and self.seen.state.buyable:
            yield Phrase("remark.sold_by", seller=offer.seller)


def _news(event: Event) -> str:
    """What must be equal for news to be a repeat. A new limit or date is other news."""
    if event.type is EventType.PRICE_THRESHOLD_CROSSED:
        data = event.data
        as_set = data.limit_as_set.amount if data.limit_as_set else data.limit
        return f"{event.type} {data.relative_limit or as_set}"
    return f"{event.type} {event.data.date}" if event.type is EventType.RESTOCK_DATE_CONFIRMED else event.type


def _money(event: Event) -> Money | None:
    return Money(event.price, event.currency) if event.price else None


def _is_worth_owing(kind: EventType) -> bool:
    return kind in OPENINGS or kind in PRICE_NEWS


def _with_status(event: Event, status: EventStatus, reason: Phrase) -> Event:
    return replace(event, status=status, confirm_at=None, data=replace(event.data, reason=reason))
