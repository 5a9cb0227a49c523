"""The last steps of a check: decide what a look means, and record that in one transaction."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from tantalus.alerts.recorder import Recorder
from tantalus.core import health, pricing, searches, slow_shops
from tantalus.core.appraising import appraised
from tantalus.core.page_loader import LoadedPage
from tantalus.core.wishlist_pages import Wishlist
from tantalus.domain.clock import MINUTE
from tantalus.domain.events import Event, EventStatus
from tantalus.domain.failures import Failure, FailureKind
from tantalus.domain.health import WHOLE, Subject
from tantalus.domain.labels import SEARCH_PAGE_LEVEL, with_variant
from tantalus.domain.offers import Availability, Factor, Observation, Offer, PageKind
from tantalus.domain.text import fold, one_line
from tantalus.domain.units import Unit
from tantalus.domain.watching import MAX_NAME_LENGTH, Run, Start, Target, Watch, placeholder_name
from tantalus.read.sizes import size_choices, size_of
from tantalus.rules import cadence, guesses, setbacks, versions
from tantalus.rules.confidence import Band, band, weight
from tantalus.rules.decide import decide
from tantalus.rules.policy import matching_offers
from tantalus.rules.remarks import blind_spot
from tantalus.rules.reused import identity_of
from tantalus.rules.sellers import admitting_first_seller
from tantalus.rules.sighting import Sighting, sight
from tantalus.rules.subject import (
    OTHER_PRODUCT,
    correction_warning,
    own_offer,
    shows_another_product,
    under_correction,
    was_redirected,
)
from tantalus.rules.tiles import is_wishlist, tiles_for
from tantalus.rules.variants import ANY, NoChoice
from tantalus.store import confirmations, events, hosts, observations, readings, runs, targets, watchers
from tantalus.store.database import Tx
from tantalus.words import Phrase

NO_STATE = Phrase("unread.no_state")
_LIST_METHOD = "list"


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
    retry_ts: float | None = None
    ambiguous: bool = False  # the variant's name fits several


def record_check(
    tx: Tx, recorder: Recorder, looked_at: Target, outcome: LoadedPage | Failure, started: float, now: float
) -> Check:
    # Read again: the owner may have changed or deleted it while its page was being fetched.
    watch = targets.find(tx, looked_at.id)
    if watch is None or (watch.target.url, watch.target.adapter) != (looked_at.url, looked_at.adapter):
        return Check(target_id=looked_at.id, error=Phrase("unread.changed_meanwhile"))
    check = Recording(tx, recorder, watch, watch.target, now).record(outcome)
    kind = "confirmation" if watch.target.confirming else "check"
    run = Run(kind=kind, started_ts=started, finished_ts=now, ok=check.ok, summary=_summary(check))
    runs.add(tx, replace(run, watcher_id=watch.watcher.id, target_id=looked_at.id))
    return check


@dataclass(frozen=True, slots=True)
class Recording:
    tx: Tx
    recorder: Recorder
    watch: Watch
    stored: Target
    now: float
    witness: str = ""  # who saw the page, if not the daemon

    def record(self, outcome: LoadedPage | Failure) -> Check:
        if isinstance(outcome, Failure):
            return self._failed(outcome)
        target, reading = self.watch.target, outcome.reading
        if outcome.to_keep:
            readings.keep(self.tx, outcome.to_keep)
        tiles = tiles_for(target, reading, outcome.page.url)
        check = self._product(outcome) if tiles is None else self._list(outcome, tiles)
        return replace(check, page_kind=reading.page_kind, notes=reading.notes)

    def _product(self, look: LoadedPage) -> Check:
        target, reading, page = self.watch.target, look.reading, look.page
        if target.memory.is_list:
            moved = Phrase("unread.no_list_redirected", url=page.url[:200])
            problem = moved if was_redirected(target.url, page.url) else Phrase("unread.no_list")
            return self._failed(Failure(FailureKind.ERROR, problem, page.status))
        last = next(iter(observations.latest(self.tx, target.id, 1)), None)
        # Without a reading since the address was set, there is no product yet to be led away from.
        known = target.memory.product or (last.offer if last and target.last_reading_ts else None)
        target = replace(target, memory=under_correction(target.memory, look.correction))
        choice = own_offer(self._with(target), reading, page.url, known)
        if isinstance(choice, NoChoice):
            return self._not_found(choice, page.status)
        target = replace(target, memory=choice.memory, last_warning=correction_warning(reading, choice.offer))
        if not target.size:
            target = _sized(target, choice.offer)
        target = admitting_first_seller(self._with(target), choice.offer)
        target = pricing.for_offer(self.tx, self._with(target), choice.offer, self.now, is_typed=bool(self.witness))
        seen = sight(self._with(target), self._vouched(choice.offer, target))
        if not self.witness and versions.is_stale_copy(target.memory.versions, seen):
            return self._passed_over(seen)
        if begins_history := target.memory.history_from is None:
            observations.void(self.tx, target.id)
            target = replace(target, memory=replace(target.memory, history_from=self.now), min_price=None)
        if seen.state is not Availability.UNKNOWN:
            memory = guesses.with_place(target.memory, choice.offer)
            target = replace(target, memory=replace(memory, product=identity_of(choice.offer, known)))
        check = replace(self, watch=self._with(target))._sighted(seen)
        if begins_history or last is None or _essentials(last.offer) != _essentials(seen.offer):
            row = Observation(target.id, self.now, seen.offer, page.tier, page.status, seen.confidence, seen.factors)
            observations.add(self.tx, replace(row, witness=self.witness))
        return replace(check, matched_offers=len(matching_offers(reading.offers, target.sku, target.ean)))

    def _vouched(self, offer: Offer, target: Target) -> Offer:
        if offer.sure:
            return offer
        return guesses.vouched(offer, target.memory, confirmations.of_site(self.tx, target.site))

    def _not_found(self, choice: NoChoice, status: int) -> Check:
        """Another product, seen twice in a row, is told at once. The page keeps its pace, for ours may come back."""
        is_other = choice.problem.code == OTHER_PRODUCT
        is_lasting = is_other and shows_another_product(self.watch.target)
        failure = Failure(FailureKind.CHANGED if is_lasting else FailureKind.ERROR, choice.problem, status)
        return replace(self._failed(failure, backoff=not is_other, is_lasting=is_lasting), ambiguous=choice.ambiguous)

    def _passed_over(self, stale: Sighting) -> Check:
        """The last reading stands, with its own time."""
        before = self.watch.target
        memory = replace(before.memory, versions=versions.after_look(before.memory.versions, stale, self.now))
        target = replace(before, memory=replace(memory, flapped_ts=self.now))
        self._save_at_usual_pace(target)
        return Check(target_id=target.id, error=Phrase("check.old_copy"))

    def _list(self, look: LoadedPage, tiles: Sequence[Offer]) -> Check:
        before, now = self.watch.target, self.now
        if as_wishlist := is_wishlist(self.watch, look.page.url):
            compared = Wishlist(self.tx, self.recorder, self.watch, now).follow(look.reading, look.page.url)
        else:
            compared = searches.compare(self.tx, self.watch, tiles, now)
        target = replace(
            _readable(before),
            source_level=SEARCH_PAGE_LEVEL,
            memory=replace(before.memory, start=Start.DONE, is_list=True, is_wishlist=as_wishlist),
            last_title=look.reading.title or before.last_title,
            last_warning=compared.warning,
            last_reading_ts=now,
            last_check_ts=now,
            last_error="",
            blocked=False,
        )
        self._name_watcher(target)
        target = self._save(target, now + cadence.routine_delay(self.watch.interval_s, 0, random.random()))
        raised = self._announce(target, compared.events)
        return Check(
            target_id=target.id, ok=True, method=_LIST_METHOD, matched_offers=compared.matched, events=_ids(raised)
        )

    def _failed(self, failure: Failure, *, backoff: bool = True, is_lasting: bool = False) -> Check:
        before = self.watch.target
        if failure.kind is FailureKind.RATE_LIMITED:
            return self._asked_to_wait(failure)
        failed = self._with(setbacks.without_state(before, failure, self.now))
        target = self._save(
            failed.target, setbacks.due_after(failed, failure, self.now, random.random(), backoff=backoff)
        )
        newly_blocked = failure.blocked and not before.blocked
        raised = health.report_blocked(self.tx, self.recorder, self._with(target), self.now) if newly_blocked else []
        raised += self._note_health(target, is_lasting=is_lasting)
        return Check(
            target_id=target.id,
            blocked=failure.blocked,
            error=failure.message,
            events=_ids(raised),
            retry_ts=failure.retry_at,
        )

    def _asked_to_wait(self, failure: Failure) -> Check:
        failed, raised = self._with(setbacks.without_state(self.watch.target, failure, self.now)), []
        is_resting = hosts.rests_until(self.tx, failed.target.site) >= self.now + (0 if failure.is_held else MINUTE)
        due = setbacks.due_after_wait(failed, failure, self.now, random.random(), is_site_resting=is_resting)
        target = self._save(failed.target, due)
        if target.next_check_ts is not None and not (failure.is_held and is_resting):
            raised = slow_shops.note_refusal(self.tx, self.recorder, self._with(target), failure, self.now)
        return Check(target_id=target.id, error=failure.message, events=_ids(raised), retry_ts=failure.retry_at)

    def _sighted(self, seen: Sighting) -> Check:
        target, raised = self._showing(seen), []
        self._name_watcher(target)
        if seen.state is Availability.UNKNOWN:
            target = setbacks.without_state(target, Failure(FailureKind.ERROR, NO_STATE), self.now)
            raised = self._note_health(self._save_at_usual_pace(target))
        else:
            raised = self._decided(target, seen)
        return Check(
            target_id=target.id,
            ok=True,
            state=seen.state,
            price=seen.offer.price,
            currency=seen.offer.currency,
            confidence=seen.confidence,
            band=band(weight(seen.factors), self.watch.watcher.config.policies.required_confidence),
            factors=seen.factors,
            method=seen.offer.method,
            events=_ids(raised),
        )

    def _decided(self, target: Target, seen: Sighting) -> list[Event]:
        config, now = self.watch.watcher.config, self.now
        known = events.pending_or_recent(self.tx, target.id, now - config.policies.cooldown_s, now)
        pending = [event for event in known if event.status is EventStatus.PENDING]
        decision = decide(self.watch, seen, pending=pending, recent=known, now=now)
        readable = replace(_readable(target), memory=decision.memory, confirming=decision.confirm_at is not None)
        routine = now + cadence.routine_delay(self.watch.interval_s, 0, random.random())
        readable = self._save(readable, min(filter(None, (routine, decision.confirm_at, decision.recheck_at))))
        return self._announce(readable, self._appraised(readable, decision.events))

    def _announce(self, readable: Target, raised: Sequence[Event]) -> list[Event]:
        config, now = self.watch.watcher.config, self.now
        group_key = f"{readable.url}@{now}"  # watchers that share a page share its fetch, and so its message
        saved = self.recorder.record(self.tx, raised, config, group_key=group_key, not_before=now, now=now)
        return saved + self._note_health(readable)

    def _note_health(self, target: Target, *, is_lasting: bool = False) -> list[Event]:
        """A refusal is shown at once, and is given the same six hours as any failure before it rings."""
        if target.next_check_ts is None:  # paused, and checked by a person
            return []
        watch, kind = self._with(target), FailureKind.CHANGED if is_lasting else FailureKind.ERROR
        problem = target.last_error or blind_spot(watch)
        failures = {WHOLE: Failure(kind, problem)} if problem else {}
        raised = health.note(self.tx, self.recorder, Subject.of(watch), failures, self.now)
        return raised + slow_shops.note_answer(self.tx, self.recorder, watch, self.now)

    def _name_watcher(self, target: Target) -> None:
        if target.last_title and self.watch.watcher.name == placeholder_name(target.url):
            name = with_variant(target.last_title, "" if fold(target.variant) == ANY else target.last_variant)
            watchers.save(self.tx, replace(self.watch.watcher, name=one_line(name, MAX_NAME_LENGTH)))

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
            last_variant=offer.variant,
            last_seller=offer.seller if offer.seller_is_retailer is False else "",
            guessed=offer.guessed,
            last_reading_ts=self.now,
            last_witness=self.witness,
            last_check_ts=self.now,
            last_error="",
            blocked=False,
            min_price=min(filter(None, (lowest, seen.buyable_price)), default=None),
            limit_currency=target.limit_currency or (offer.currency if offer.price else ""),
        )

    def _save_at_usual_pace(self, target: Target) -> Target:
        return self._save(target, self.now + setbacks.delay_after(self._with(target), random.random(), backoff=False))

    def _appraised(self, target: Target, raised: Sequence[Event]) -> list[Event]:
        return appraised(self.tx, self._with(target), raised)

    def _save(self, target: Target, due: float) -> Target:
        target = replace(target, next_check_ts=None if target.next_check_ts is None else due)
        targets.save_changes(self.tx, self.stored, target)
        return target

    def _with(self, target: Target) -> Watch:
        return Watch(self.watch.watcher, target)


def _summary(check: Check) -> str:
    if check.error:
        return check.error
    if check.method == _LIST_METHOD:
        return Phrase("check.listed", count=check.matched_offers)
    # Flat, because one is stored for each check.
    price = "".join(f" {part}" for part in (check.price, check.currency) if part)
    return Phrase(f"check.{check.state.lower()}", price=price)


def _sized(target: Target, offer: Offer) -> Target:
    size = size_of(offer)
    choices = () if Unit.KG in size or Unit.LITRE in size else size_choices(offer)
    return replace(target, last_size=size, memory=replace(target.memory, size_choices=choices))


def _readable(target: Target) -> Target:
    return replace(target, fail_count=0)


def _essentials(offer: Offer) -> tuple[object, ...]:
    """What must differ for history to gain a row."""
    dates = offer.preorder_date, offer.restock_date
    what = offer.sku, offer.variant, offer.seller, offer.guessed, offer.guessed and offer.price_place
    prices = offer.price, offer.list_price, offer.currency, offer.shipping
    return offer.availability, prices, what, dates, offer.store_availability


def _ids(raised: Sequence[Event]) -> tuple[str, ...]:
    return tuple(event.id for event in raised)
