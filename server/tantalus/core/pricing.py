"""Keeps each target's `Costs` current. Each function is one step of a transaction."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime
from decimal import ROUND_DOWN, Decimal

from tantalus.core import verdicts
from tantalus.domain.costs import CENT, Rates
from tantalus.domain.money import Money
from tantalus.domain.offers import Offer
from tantalus.domain.sections import PRICE_KEYS
from tantalus.domain.verdicts import Verdict
from tantalus.domain.watching import Target, Watch
from tantalus.rules import products
from tantalus.rules.policy import limits_for
from tantalus.store import costs as stored
from tantalus.store import observations, targets
from tantalus.store.database import Tx

RATES_HOLD_DAYS = 7


def for_offer(tx: Tx, watch: Watch, offer: Offer, now: float, *, is_typed: bool = False) -> Target:
    """The target with the costs of a new reading. Postage that a page leaves out still holds at the same price."""
    target = watch.target
    currency = (offer.price and offer.currency) or target.last_currency
    holds = currency == target.last_currency and (is_typed or offer.price in (None, target.last_price))
    postage = target.costs.postage_read if offer.shipping is None and holds else offer.shipping
    as_read = replace(
        target,
        last_price=offer.price,
        last_currency=currency,
        last_state=offer.availability,
        last_reading_ts=now,
        last_check_ts=now,
        last_title=offer.title or target.last_title,
        costs=replace(target.costs, postage_read=postage),
    )
    costs = priced(tx, Watch(watch.watcher, as_read), now).costs
    return target if costs == target.costs else replace(target, costs=costs)


def priced(tx: Tx, watch: Watch, now: float) -> Target:
    """With the costs of its last reading, under today's rates, postage and limits."""
    target, policies = watch.target, watch.watcher.config.policies
    if not target.last_currency and target.last_price is None:
        return target
    own = target.costs.limit_currency or target.limit_currency or target.last_currency
    first = targets.first_currency(tx, target) or own
    currency = stored.currency(tx) or policies.currency or first
    postage = stored.postage_at(tx, target.site)
    of_own_limits = target.limit_currency if any(getattr(target, key) for key in PRICE_KEYS) else ""
    of_postage = postage.currency if postage else ""
    met = {target.last_currency, currency, policies.currency or first, of_own_limits, of_postage} - {""}
    rates = usable_rates(tx, now, met) if len(met) > 1 else None
    costs = replace(target.costs, currency=currency, limit_currency=first, rates=rates, postage_set=postage)
    target = replace(target, costs=costs)
    relative = _relative_limit(tx, Watch(watch.watcher, target), now) if policies.is_relative else None
    target = replace(target, costs=replace(costs, relative_limit=relative))
    limits, delivered = limits_for(Watch(watch.watcher, target), target.last_currency), products.last_delivered(target)
    is_within = limits.admits(target.last_price) if limits.as_set else None
    total = delivered.total if delivered else None
    return replace(target, costs=replace(target.costs, total=total, is_within_limit=is_within))


def reprice(tx: Tx, watches: Iterable[Watch], now: float) -> None:
    """A page that has come within its limit is checked at once, since only a reading alerts."""
    for watch in watches:
        before, target = watch.target, priced(tx, watch, now)
        if target.costs == before.costs:
            continue
        has_come_within = target.costs.is_within_limit and not before.costs.is_within_limit
        if has_come_within and target.next_check_ts is not None and not target.last_error:
            target = replace(target, next_check_ts=min(now, target.next_check_ts))
        targets.save_changes(tx, before, target)


def verdict_elsewhere(tx: Tx, watch: Watch, offered: Money, now: float) -> Verdict:
    """On a price at a shop that is not watched, where neither this page's postage nor its own limit holds."""
    target, currency = watch.target, products.currency_of([watch]) or offered.currency
    met = {offered.currency, currency, watch.watcher.config.policies.currency, target.costs.limit_currency} - {""}
    costs = replace(target.costs, rates=usable_rates(tx, now, met), postage_read=None, postage_set=None)
    elsewhere = Watch(watch.watcher, replace(target, costs=costs, price_threshold=None))
    offer = costs.delivered(offered.amount, offered.currency or currency, currency)
    shops = products.shops_of(watch, targets.of_watcher(tx, watch.watcher.id))
    verdict = verdicts.on_offer(elsewhere, offer, shops, observations.price_rows(tx, [watch.watcher.id]), currency, now)
    return replace(verdict, target_id="", shop="", url="")


def usable_rates(tx: Tx, now: float, currencies: Iterable[str]) -> Rates:
    rates = stored.rates(tx)
    if not is_current(rates, now):
        return Rates(rates.day)
    needed = {code: rates.per_euro[code] for code in sorted(currencies) if code in rates.per_euro}
    return Rates(rates.day, needed) if needed else Rates()


def is_current(rates: Rates, now: float) -> bool:
    return rates.day is not None and (datetime.fromtimestamp(now, UTC).date() - rates.day).days <= RATES_HOLD_DAYS


def _relative_limit(tx: Tx, watch: Watch, now: float) -> Money | None:
    """The readings of its present price are left out, or a new low would cease to be one by being seen."""
    target, policies = watch.target, watch.watcher.config.policies
    histories = dict(observations.price_rows(tx, [target.watcher_id]))
    shops, currency = products.shops_of(watch, targets.of_watcher(tx, target.watcher_id)), target.costs.currency
    limits: list[Decimal] = []
    if policies.below_usual_pct and (usual := verdicts.on_offer(watch, None, shops, histories, currency, now).usual):
        limits.append((usual * (100 - Decimal(str(policies.below_usual_pct))) / 100).quantize(CENT, ROUND_DOWN))
    if policies.new_low:
        rows = histories.get(target.id, [])
        while rows and rows[-1].price in (None, target.last_price):
            rows.pop()
        if lowest := verdicts.on_offer(watch, None, shops, histories, currency, now).lowest:
            limits.append(lowest - CENT)
    return Money(max(limits), currency) if limits else None
