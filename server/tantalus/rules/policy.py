"""Which offer is a target's, whose offers count, and which limits apply."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from tantalus.domain.config import SellerPolicy
from tantalus.domain.money import Money
from tantalus.domain.offers import Availability, Offer
from tantalus.domain.text import words
from tantalus.domain.watching import Watch


@dataclass(frozen=True, slots=True)
class Limits:
    threshold: Decimal | None = None
    ceiling: Decimal | None = None
    lapsed: tuple[Money, ...] = ()  # limits that do not apply, because the shop's currency is another


def limits_for(watch: Watch, currency: str) -> Limits:
    """The limits that a price in `currency` is held to. A target's own come before its watcher's."""
    target, policies = watch.target, watch.watcher.config.policies
    own, shared = target.limit_currency, policies.currency or target.limit_currency
    multiplier = Decimal(str(policies.scalper_multiplier))
    watchers = max(filter(None, (policies.price_threshold, policies.unit_limit_for(target.last_size))), default=None)
    threshold = _first((target.price_threshold, own), (watchers, shared))
    ceiling = _first(
        (target.price_ceiling, own),
        (target.msrp and target.msrp * multiplier, own),
        (policies.price_ceiling, shared),
        (policies.msrp and policies.msrp * multiplier, shared),
    )
    lapsed = tuple(
        limit for limit in (threshold, ceiling) if limit and currency and limit.currency not in ("", currency)
    )
    return Limits(
        threshold.amount if threshold and threshold not in lapsed else None,
        ceiling.amount if ceiling and ceiling not in lapsed else None,
        lapsed,
    )


def _first(*choices: tuple[Decimal | None, str]) -> Money | None:
    return next((Money(amount, currency) for amount, currency in choices if amount), None)


def admitted_state(offer: Offer, policy: SellerPolicy, ceiling: Decimal | None) -> Availability:
    """The offer's state for this household: a third party's stock counts only as far as the policy admits it."""
    if not offer.availability.buyable or offer.seller_is_retailer is not False:
        return offer.availability
    too_dear = ceiling is not None and offer.price is not None and offer.price > ceiling
    if policy is SellerPolicy.RETAIL_ONLY or (policy is SellerPolicy.ANY_BELOW and too_dear):
        return Availability.MARKETPLACE_ONLY
    return offer.availability


def identifies(offer: Offer, sku: str, ean: str) -> bool | None:
    """Whether the offer has the expected identifiers, or None when there is nothing to compare."""
    compared = [
        _code(expected) == _code(found)
        for expected, found in ((sku, offer.sku), (ean, offer.ean))
        if expected and found
    ]
    return any(compared) if compared else None


def _code(identifier: str) -> str:
    # A GTIN is the same with or without its leading zeros.
    return "".join(words(identifier)).lstrip("0")


def matching_offers(offers: Sequence[Offer], sku: str, ean: str) -> Sequence[Offer]:
    """The offers with the expected identifiers, or else the page's main offer."""
    return [offer for offer in offers if identifies(offer, sku, ean)] or offers[:1]


def is_same_product(offer: Offer, known: Offer) -> bool:
    """Whether a page that we were redirected to still shows the product that we knew."""
    same_code = identifies(offer, known.sku, known.ean)
    if same_code is not None:
        return same_code
    now, before = set(words(offer.title)), set(words(known.title))
    return not before or (bool(now) and (now <= before or before <= now))
