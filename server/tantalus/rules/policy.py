"""Which offer is a target's, whose offers count, and which limits apply."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from tantalus.domain.config import SellerPolicy
from tantalus.domain.costs import Costs
from tantalus.domain.money import Money
from tantalus.domain.offers import Availability, Offer
from tantalus.domain.text import words
from tantalus.domain.watching import Watch
from tantalus.rules.products import costs_in


@dataclass(frozen=True, slots=True)
class PriceLimits:
    """The two amounts are in the shop's currency."""

    threshold: Decimal | None = None
    ceiling: Decimal | None = None
    lapsed: tuple[Money, ...] = ()  # limits that do not apply, for want of a rate to the shop's currency
    as_set: Money | None = None  # the threshold, if it is on the delivered price or in another currency
    is_delivered: bool = False
    relative: str = ""  # "15%" or "low", if that is where it comes from
    costs: Costs = field(default_factory=Costs)
    currency: str = ""

    def admits(self, price: Decimal | None) -> bool:
        """Whether this sticker price meets the threshold."""
        if price is None or self.threshold is None:
            return False
        if not (self.is_delivered and self.as_set):
            return price <= self.threshold
        total = self.costs.delivered(price, self.currency, self.as_set.currency or self.currency).total
        return total is not None and total <= self.as_set.amount

    @property
    def drifts(self) -> bool:
        """Whether a price can enter and leave it without moving: with the exchange rate, or with the usual price."""
        return bool(self.relative or (self.as_set and self.as_set.currency not in ("", self.currency)))


def limits_for(watch: Watch, currency: str, state: Availability | None = None) -> PriceLimits:
    """The limits that a price in `currency` is held to. A target's own come before its watcher's.

    Of a watcher's several thresholds, the highest holds.
    """
    target, policies = watch.target, watch.watcher.config.policies
    costs = costs_in(target.costs, state or target.last_state)
    own, shared = target.limit_currency, policies.currency or costs.limit_currency or target.limit_currency
    multiplier = Decimal(str(policies.scalper_multiplier))
    fixed, relative = _first((policies.price_threshold, shared)), policies.is_relative and costs.relative_limit
    per_unit = _first((policies.unit_limit_for(target.last_size), shared))
    thresholds = [(fixed, policies.delivered), (relative or None, True), (per_unit, False)]
    if target.price_threshold:
        thresholds = [(Money(target.price_threshold, own), False)]
    ceiling = _first(
        (target.price_ceiling, own),
        (target.msrp and target.msrp * multiplier, own),
        (policies.price_ceiling, shared),
        (policies.msrp and policies.msrp * multiplier, shared),
    )

    def here(limit: Money | None) -> Decimal | None:
        return costs.convert(limit.amount, limit.currency, currency) if limit else None

    set_ones = [(limit, is_delivered) for limit, is_delivered in thresholds if limit]
    threshold, is_delivered = max(set_ones, key=lambda each: here(each[0]) or 0, default=(None, False))
    amounts = here(threshold), here(ceiling)
    is_converted = threshold is not None and threshold.currency not in ("", currency)
    return PriceLimits(
        *amounts,
        lapsed=tuple(
            limit for limit, amount in zip((threshold, ceiling), amounts, strict=True) if limit and not amount
        ),
        as_set=threshold if is_delivered or is_converted else None,
        is_delivered=is_delivered,
        relative=policies.relative_limit if threshold is relative else "",
        costs=costs,
        currency=currency,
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
