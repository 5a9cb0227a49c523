"""What the household should know about a page that can be read: what keeps it from alerting, and what to check."""

from collections.abc import Iterator, Sequence

from tantalus import words
from tantalus.domain.clock import DAY
from tantalus.domain.config import SellerPolicy
from tantalus.domain.costs import no_rate
from tantalus.domain.events import EventType
from tantalus.domain.offers import Availability
from tantalus.domain.watching import Watch
from tantalus.rules.guesses import please_check
from tantalus.rules.policy import limits_for
from tantalus.rules.variants import is_same_variant
from tantalus.words import NOTHING, Phrase

FLAPS_FOR_S = 2 * DAY
NEW_FOR_S = DAY


def blind_spot(watch: Watch) -> Phrase:
    """Why the price that the household waits for could come unnoticed, if it could."""
    target = watch.target
    limits = limits_for(watch, target.last_currency)
    if limits.is_delivered and limits.as_set in limits.lapsed:
        return _without_rate(watch)
    if lapsed := limits.lapsed:
        limit = words.price(lapsed[0].amount, lapsed[0].currency)
        return Phrase("blind.currency", currency=target.last_currency, limit=limit)
    if _lacks_price(watch):
        return Phrase("blind.no_price")
    return Phrase("blind.no_size") if _lacks_size(watch) else NOTHING


def flaps(watch: Watch, now: float) -> bool:
    since = watch.target.memory.flapped_ts
    return since is not None and 0 <= now - since < FLAPS_FOR_S


def remarks_on(watch: Watch, now: float) -> Iterator[Phrase]:
    target, policies = watch.target, watch.watcher.config.policies
    limits = limits_for(watch, target.last_currency)
    for limit in limits.lapsed:
        if limits.is_delivered and limit is limits.as_set:
            yield Phrase("remark.no_rate", problem=_without_rate(watch))
            continue
        shown, plain = words.price(limit.amount, limit.currency), f"{limit.amount:.2f} {limit.currency}"
        yield Phrase("remark.currency", currency=target.last_currency, limit=shown, plain=plain)
    if _lacks_size(watch):
        yield Phrase("remark.no_size", unit=str(policies.unit))
    if target.last_warning:
        yield words.literal(target.last_warning)
    elif _lacks_price(watch):
        yield Phrase("remark.no_price")
    carried, followed = target.memory.carried_variant, target.memory.variant_name
    if carried and followed and not is_same_variant(carried, followed):
        yield Phrase("remark.other_variant", wanted=carried, followed=followed)
    if target.guessed:
        yield please_check(target.guessed)
    yield from _on_the_seller(watch, now)
    if flaps(watch, now):
        yield Phrase("remark.flaps")


def idle_limit(watches: Sequence[Watch]) -> Phrase:
    """For one watcher's pages. A page's own limit comes before its watcher's."""
    if not (watches and all(each.target.price_threshold for each in watches)):
        return NOTHING
    has_limit = watches[0].watcher.config.policies.has_limit
    return Phrase("remark.idle_limit", count=len(watches)) if has_limit else NOTHING


def _without_rate(watch: Watch) -> Phrase:
    rates = watch.target.costs.rates
    why = no_rate(rates.day if rates and not rates.per_euro else None)
    return Phrase("blind.no_rate", currency=watch.target.last_currency, why=why)


def _on_the_seller(watch: Watch, now: float) -> Iterator[Phrase]:
    target = watch.target
    seller = target.last_seller or Phrase("remark.unnamed_seller")
    if target.last_state is Availability.MARKETPLACE_ONLY:
        is_too_dear = watch.seller_policy is SellerPolicy.ANY_BELOW
        yield Phrase("remark.seller_over_ceiling" if is_too_dear else "remark.seller_held_back", seller=seller)
    is_as_admitted = target.memory.admitted_by_itself and target.seller_policy is SellerPolicy.RETAIL_PLUS_MARKETPLACE
    if is_as_admitted and now - target.created_ts < NEW_FOR_S:
        yield Phrase("remark.seller_admitted")


def _lacks_price(watch: Watch) -> bool:
    """A shelf in a branch often has no price, and neither has what is sold out."""
    target, policies = watch.target, watch.watcher.config.policies
    if target.last_price is not None or target.last_state not in (Availability.IN_STOCK, Availability.PREORDER):
        return False
    limits = limits_for(watch, target.last_currency)
    had_price = bool(target.last_currency) and policies.alerts_on(EventType.PRICE_DROP)
    return bool(limits.threshold or limits.ceiling or policies.unit_threshold or had_price)


def _lacks_size(watch: Watch) -> bool:
    target, policies = watch.target, watch.watcher.config.policies
    return bool(policies.unit_threshold and policies.unit not in target.last_size and target.last_price)
