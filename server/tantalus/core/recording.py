"""The last steps of a check: decide what a look means, and record that in one transaction."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from urllib.parse import urlsplit

from tantalus.alerts.recorder import Recorder
from tantalus.core import health
from tantalus.core.looking import Look
from tantalus.domain.clock import DAY
from tantalus.domain.events import Event, EventStatus
from tantalus.domain.offers import Availability, Factor, Observation, Offer, PageKind
from tantalus.domain.text import one_line
from tantalus.domain.watching import MAX_NAME_LENGTH, Run, Start, Target, Watch, placeholder_name
from tantalus.fetch.values import Failure, FailureKind
from tantalus.rules import cadence
from tantalus.rules.confidence import Band, band
from tantalus.rules.decide import decide
from tantalus.rules.policy import is_same_product, matching_offers
from tantalus.rules.sighting import Sighting, sight
from tantalus.store import events, observations, readings, runs, targets, watchers
from tantalus.store.database import Tx

NO_STATE = "the page does not say whether it can be bought"


@dataclass(frozen=True, slots=True, kw_only=True)
class Check:
    target_id: str
    ok: bool = False
    state: Availability = Availability.UNKNOWN
    price: Decimal | None = None
    currency: str = ""
    confidence: int = 0
    band: Band = Band.LOG
    factors: tuple[Factor, ...] = ()
    method: str = ""
    page_kind: PageKind | None = None
    matched_offers: int = 0
    events: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    blocked: bool = False
    error: str = ""
    queued: bool = False


def record_check(
    tx: Tx, recorder: Recorder, looked_at: Target, outcome: Look | Failure, started: float, now: float
) -> Check:
    # Read again: the owner may have changed or deleted it while its page was being fetched.
    watch = targets.find(tx, looked_at.id)
    if watch is None or watch.target.url != looked_at.url:
        return Check(target_id=looked_at.id, error="the target was changed or deleted during the check")
    check = _Recording(tx, recorder, watch, now).record(outcome)
    summary = check.error or " ".join(str(part) for part in (check.state, check.price, check.currency) if part)
    kind = "confirmation" if watch.target.confirming else "check"
    run = Run(kind=kind, started_ts=started, finished_ts=now, ok=check.ok, summary=summary)
    runs.add(tx, replace(run, watcher_id=watch.watcher.id, target_id=looked_at.id))
    return check


@dataclass(frozen=True, slots=True)
class _Recording:
    tx: Tx
    recorder: Recorder
    watch: Watch
    now: float

    def record(self, outcome: Look | Failure) -> Check:
        if isinstance(outcome, Failure):
            return self._failed(outcome)
        target, reading = self.watch.target, outcome.reading
        if outcome.to_keep:
            readings.keep(self.tx, outcome.to_keep)
        offers = matching_offers(reading.offers, target.sku, target.ean)
        last = next(iter(observations.latest(self.tx, target.id, 1)), None)
        if problem := _not_the_product(outcome, target, offers, last):
            check = self._failed(Failure(FailureKind.ERROR, problem, outcome.page.status))
        else:
            seen = sight(self.watch, offers[0])
            check = replace(self._sighted(seen), matched_offers=len(offers))
            if last is None or _essentials(last.offer) != _essentials(seen.offer):
                page = outcome.page
                row = Observation(
                    target.id, self.now, seen.offer, page.tier, page.status, seen.confidence, seen.factors
                )
                observations.add(self.tx, row)
        return replace(check, page_kind=reading.page_kind, notes=reading.notes)

    def _failed(self, failure: Failure) -> Check:
        before = self.watch.target
        target = replace(self._without_state(before, failure.message), blocked=failure.blocked)
        due = self.now + self._delay_after(target, backoff=True)
        target = self._save(target, max(due, failure.retry_at or 0))
        newly_blocked = failure.blocked and not before.blocked
        raised = health.report_blocked(self.tx, self.recorder, self._with(target), self.now) if newly_blocked else []
        return Check(target_id=target.id, blocked=failure.blocked, error=failure.message, events=_ids(raised))

    def _sighted(self, seen: Sighting) -> Check:
        target, raised = self._showing(seen), []
        if target.last_title and self.watch.watcher.name == placeholder_name(target.url):
            watchers.save(self.tx, replace(self.watch.watcher, name=one_line(target.last_title, MAX_NAME_LENGTH)))
        if seen.state is Availability.UNKNOWN:
            target = self._without_state(target, NO_STATE)
            self._save(target, self.now + self._delay_after(target, backoff=False))
        else:
            raised = self._decided(target, seen)
        return Check(
            target_id=target.id,
            ok=True,
            state=seen.state,
            price=seen.offer.price,
            currency=seen.offer.currency,
            confidence=seen.confidence,
            band=band(seen.confidence, self.watch.watcher.config.policies.required_confidence),
            factors=seen.factors,
            method=seen.offer.method,
            events=_ids(raised),
        )

    def _decided(self, target: Target, seen: Sighting) -> list[Event]:
        config, now = self.watch.watcher.config, self.now
        known = events.pending_or_recent(self.tx, target.id, now - config.policies.cooldown_s)
        pending = [event for event in known if event.status is EventStatus.PENDING]
        decision = decide(self.watch, seen, pending=pending, recent=known, now=now)
        readable = replace(
            target,
            memory=decision.memory,
            confirming=decision.confirm_at is not None,
            fail_count=0,
            unreadable_since=None,
            degraded=False,
        )
        routine = now + cadence.routine_delay(self.watch.interval_s, 0, random.random())
        readable = self._save(readable, min(filter(None, (routine, decision.confirm_at, decision.recheck_at))))
        raised = [self._with_history(event) for event in decision.events]
        saved = self.recorder.record(self.tx, raised, config, group_key=f"{target.id}@{now}", not_before=now, now=now)
        if target.degraded:
            saved += health.report_recovered(self.tx, self.recorder, self._with(readable), now)
        return saved

    def _showing(self, seen: Sighting) -> Target:
        target, offer = self.watch.target, seen.offer
        lowest = target.min_price
        if offer.price is not None and offer.currency != target.last_currency:
            lowest = observations.lowest_price(self.tx, target.id, offer.currency, since=0, before=self.now)
        return replace(
            target,
            last_state=seen.state,
            last_price=offer.price,
            last_currency=target.last_currency if offer.price is None else offer.currency,
            last_confidence=seen.confidence,
            last_title=offer.title or target.last_title,
            last_image=offer.image or target.last_image,
            last_reading_ts=self.now,
            last_check_ts=self.now,
            last_error="",
            blocked=False,
            min_price=min(filter(None, (lowest, seen.buyable_price)), default=None),
            limit_currency=target.limit_currency or (offer.currency if offer.price else ""),
        )

    def _without_state(self, target: Target, problem: str) -> Target:
        missed = target.memory.start is Start.QUIET and not target.confirming
        return replace(
            target,
            memory=replace(target.memory, start=Start.MISSED) if missed else target.memory,
            last_check_ts=self.now,
            last_error=problem,
            fail_count=target.fail_count + 1,
            unreadable_since=target.unreadable_since or self.now,
        )

    def _delay_after(self, failed: Target, *, backoff: bool) -> float:
        interval_s, policies = self.watch.interval_s, self.watch.watcher.config.policies
        if failed.confirming:  # a block still holds it, through the site's cooldown
            return cadence.confirmation_delay(policies.revalidate_seconds, failed.fail_count, interval_s)
        if failed.blocked:
            return cadence.blocked_delay(interval_s)
        return cadence.routine_delay(interval_s, failed.fail_count if backoff else 0, random.random())

    def _with_history(self, event: Event) -> Event:
        month, ever = (
            observations.lowest_price(
                self.tx, self.watch.target.id, event.currency, since=since, before=event.detected_at
            )
            for since in (event.detected_at - 30 * DAY, 0)
        )
        return replace(event, data=replace(event.data, lowest_30d=month, lowest_ever=ever))

    def _save(self, target: Target, due: float) -> Target:
        target = replace(target, next_check_ts=None if target.next_check_ts is None else due)
        targets.save(self.tx, target)
        return target

    def _with(self, target: Target) -> Watch:
        return Watch(self.watch.watcher, target)


def _not_the_product(look: Look, target: Target, offers: Sequence[Offer], last: Observation | None) -> str:
    asked, landed = (urlsplit(url).path.rstrip("/") for url in (target.url, look.page.url))
    is_product = look.reading.page_kind is PageKind.PRODUCT and bool(offers)
    if asked != landed:
        # Without a reading since the address was set, there is no product yet to be led away from.
        known = last.offer if last and target.last_reading_ts else None
        if not is_product or not landed or (known and not is_same_product(offers[0], known)):
            return f"the shop redirects away from the product, to {look.page.url[:200]}"
    return "" if is_product else "the page shows no product"


def _essentials(offer: Offer) -> tuple[object, ...]:
    """What must differ for history to gain a row."""
    dates = offer.preorder_date, offer.restock_date
    return offer.availability, offer.price, offer.currency, offer.sku, offer.seller, dates, offer.store_availability


def _ids(raised: Sequence[Event]) -> tuple[str, ...]:
    return tuple(event.id for event in raised)
