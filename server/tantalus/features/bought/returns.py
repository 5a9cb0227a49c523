"""Looks at a bought thing's pages until its return period ends, and tells only of a clear drop.

The watcher itself is off, so no ordinary alert of any feature can come from it, and these looks change none of its
readings. A drop is clear when the delivered price is 5% under what was paid, or under the last drop told, and a second
look agrees.
"""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from tantalus import words
from tantalus.alerts.recorder import Recorder
from tantalus.core import health, pricing
from tantalus.core.appraising import given_name
from tantalus.core.page_loader import LoadedPage, PageLoader
from tantalus.core.recording import NO_STATE
from tantalus.core.runner import Outcome, Runner
from tantalus.domain.clock import HOUR, MINUTE, Clock
from tantalus.domain.costs import Delivered
from tantalus.domain.events import Event, EventData, EventStatus, EventType, Severity
from tantalus.domain.failures import Failure, FailureKind
from tantalus.domain.health import Label, Subject, subject_key
from tantalus.domain.labels import SEARCH_PAGE_LEVEL
from tantalus.domain.offers import Availability
from tantalus.domain.settings import CurrentSettings
from tantalus.domain.watching import Watch, Watcher
from tantalus.fetch.values import Priority
from tantalus.rules import guesses, products
from tantalus.rules.confidence import SECOND_CHECK, total, weight
from tantalus.rules.decide import PRICE_TOLERANCE, dedupe_key
from tantalus.rules.sighting import Sighting, sight
from tantalus.rules.subject import own_offer
from tantalus.rules.variants import NoChoice
from tantalus.store import confirmations, purchases, targets, watchers
from tantalus.store import health as stored_health
from tantalus.store.database import Store, Tx
from tantalus.store.purchases import Purchase
from tantalus.words import Phrase, literal

KIND = "returns"
INTERVAL_S = 3 * HOUR
SECOND_LOOK_S = MINUTE
CLEAR_DROP_PCT = 5


def pages_of(tx: Tx, watcher_id: str) -> list[Watch]:
    watches = targets.of_watcher(tx, watcher_id)
    return [each for each in watches if not each.target.paused and each.target.source_level != SEARCH_PAGE_LEVEL]


def stop(tx: Tx, watcher_id: str) -> None:
    health.pause(tx, stored_health.of_runs(tx, KIND, watcher_id))


class Drop(NamedTuple):
    total: Decimal
    delivered: Delivered
    watch: Watch
    seen: Sighting


def _clear_drop(tx: Tx, purchase: Purchase, watch: Watch, seen: Sighting, now: float) -> Drop | None:
    policies, price = watch.watcher.config.policies, seen.buyable_price
    reference = min(filter(None, (purchase.paid, purchase.dropped_to)), default=None)
    if not (price and reference) or weight((*seen.factors, SECOND_CHECK)) < policies.required_confidence:
        return None
    # Postage that the page no longer names is taken to hold, or its absence would look like a drop.
    costs = pricing.for_offer(tx, watch, seen.offer, now, is_typed=True).costs
    delivered = products.costs_in(costs, seen.state).delivered(price, seen.offer.currency, purchase.currency)
    least_pct, total = Decimal(str(max(CLEAR_DROP_PCT, policies.min_drop_pct))), delivered.total
    return Drop(total, delivered, watch, seen) if total and (reference - total) * 100 >= reference * least_pct else None


@dataclass(frozen=True, slots=True)
class Returns:
    store: Store
    loader: PageLoader
    runner: Runner
    recorder: Recorder
    settings: CurrentSettings
    clock: Clock

    async def look(self) -> None:
        if await self.store.read(purchases.due, self.clock()):
            due = await self.store.write(self._take_due)
            await asyncio.gather(*(self.runner.start_part(KIND, each, partial(self._look_at, each)) for each in due))

    def _take_due(self, tx: Tx) -> list[Watcher]:
        """Each is put off first, so that a look that breaks is not tried again at every turn."""
        now, due = self.clock(), []
        for purchase in purchases.due(tx, now):
            watcher = watchers.get(tx, purchase.watcher_id)
            is_open = purchase.ended(watcher) and now < purchase.return_by_ts
            purchases.save(tx, replace(purchase, next_check_ts=now + INTERVAL_S if is_open else None))
            if is_open and watchers.find(tx, watcher.id):
                due.append(watcher)
            else:
                stop(tx, watcher.id)
        return due

    async def _look_at(self, watcher: Watcher) -> Outcome:
        pages = await self.store.read(pages_of, watcher.id)
        looks = [(each, await self.loader.load_afresh(each.target, Priority.ROUTINE)) for each in pages]
        return await self.store.write(self._record, watcher.id, looks)

    def _record(self, tx: Tx, watcher_id: str, looks: Sequence[tuple[Watch, LoadedPage | Failure]]) -> Outcome:
        now, watcher = self.clock(), watchers.find(tx, watcher_id)
        purchase = watcher and purchases.current(tx, watcher)
        if not (watcher and purchase):  # undone while its pages were being fetched
            return Outcome(Phrase("bought.looked"))
        results = [(watch, _sighting(tx, watch, look)) for watch, look in looks]
        failures = {watch.target.shop: seen for watch, seen in results if isinstance(seen, Failure)}
        sighted = ((watch, seen) for watch, seen in results if isinstance(seen, Sighting))
        if drops := [drop for watch, seen in sighted if (drop := _clear_drop(tx, purchase, watch, seen, now))]:
            self._note_drop(tx, purchase, min(drops, key=lambda drop: drop.total), now)
        else:
            purchases.save(tx, replace(purchase, seen_at=None))
        label = Label(title=watcher.name, source=literal(", ".join(failures) or watcher.name))
        subject = Subject(key=subject_key(KIND, watcher.id), kind=KIND, label=label, watcher_id=watcher.id)
        health.note(tx, self.recorder, subject, failures, now)
        return Outcome(Phrase("bought.looked"), failures=failures)

    def _note_drop(self, tx: Tx, purchase: Purchase, drop: Drop, now: float) -> None:
        price, before = drop.total, purchase.seen_at
        if before and before / PRICE_TOLERANCE <= price <= before * PRICE_TOLERANCE:
            purchases.save(tx, replace(purchase, seen_at=None, dropped_to=price))
            event, config = self._event(tx, purchase, drop, now), drop.watch.watcher.config
            self.recorder.record(tx, [event], config, group_key=f"{purchase.id}@{now}", not_before=now, now=now)
        else:  # a price that never holds still gets no more than the usual looks
            due = now + (INTERVAL_S if before else SECOND_LOOK_S)
            purchases.save(tx, replace(purchase, seen_at=price, next_check_ts=due))

    def _event(self, tx: Tx, purchase: Purchase, drop: Drop, now: float) -> Event:
        _, delivered, watch, seen = drop
        offer, target, factors = seen.offer, watch.target, (*seen.factors, SECOND_CHECK)
        last_day = datetime.fromtimestamp(purchase.return_by_ts, self.settings().zone).date()
        paid = words.price(purchase.paid or Decimal(), purchase.currency)
        details = [] if delivered.is_sticker else [delivered.sum]
        details.append(Phrase("bought.reminder", paid=paid, date=words.day(last_day)))
        if offer.guessed:
            details.append(guesses.please_check(offer.guessed))
        return Event(
            watcher_id=watch.watcher.id,
            target_id=target.id,
            type=EventType.PRICE_DROP,
            severity=Severity.MEDIUM,
            status=EventStatus.CONFIRMED,
            price=offer.price,
            old_price=purchase.paid if delivered.is_sticker else None,
            currency=offer.currency,
            confidence=total(factors),
            dedupe_key=dedupe_key(purchase.id, EventType.PRICE_DROP, None, offer.price),
            url=target.url,
            title=watch.title,
            data=EventData(
                shop=target.shop,
                image=offer.image,
                name=given_name(watch, targets.of_watcher(tx, watch.watcher.id)) or watch.title,
                standing=Phrase("bought.cheaper_than_paid"),
                factors=factors,
                evidence=offer.evidence,
                guessed=offer.guessed,
                details=tuple(details),
                is_after_purchase=True,
            ),
            detected_at=now,
            confirm_at=now,
        )


def _sighting(tx: Tx, watch: Watch, look: LoadedPage | Failure) -> Sighting | Failure:
    if isinstance(look, Failure):
        return look
    memory = watch.target.memory
    choice = own_offer(watch, look.reading, look.page.url, memory.product)
    if isinstance(choice, NoChoice):
        return Failure(FailureKind.ERROR, choice.problem, look.page.status)
    seen = sight(watch, guesses.vouched(choice.offer, memory, confirmations.of_site(tx, watch.target.site)))
    return Failure(FailureKind.ERROR, NO_STATE) if seen.state is Availability.UNKNOWN else seen
