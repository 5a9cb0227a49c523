"""A reading as one target sees it: its offer, under its policies."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from tantalus.domain.offers import Availability, Factor, Offer, StockBasis
from tantalus.domain.watching import Watch
from tantalus.rules.confidence import factors_for, stores_with_stock, total
from tantalus.rules.policy import PriceLimits, admitted_state, limits_for


@dataclass(frozen=True, slots=True)
class Sighting:
    offer: Offer  # with the seller policy applied to its availability
    limits: PriceLimits
    factors: tuple[Factor, ...]

    @property
    def state(self) -> Availability:
        return self.offer.availability

    @property
    def confidence(self) -> int:
        return total(self.factors)

    @property
    def buyable_price(self) -> Decimal | None:
        return self.offer.price if self.state.buyable else None


def sight(watch: Watch, offer: Offer) -> Sighting:
    offer = _at_own_stores(offer, watch.target.store_ids)
    # A page that drops its currency sign for a day has not changed its currency.
    currency = offer.currency or watch.target.memory.currency
    limits = limits_for(watch, currency, offer.availability)
    state = admitted_state(offer, watch.seller_policy, limits.ceiling)
    seen = replace(offer, availability=state, currency=currency)
    return Sighting(seen, limits, factors_for(offer, state, watch.target))


def _at_own_stores(offer: Offer, store_ids: Sequence[str]) -> Offer:
    """Once stores are named, their shelves count and those of other stores do not."""
    if stores_with_stock(offer, store_ids):
        if offer.seller_is_retailer is False:  # the shelf is the shop's, and the price on the page is a reseller's
            offer = replace(offer, price=None, seller="", seller_is_retailer=None)
        return replace(offer, availability=Availability.LOCAL_PICKUP, stock_basis=StockBasis.BUY_BOX)
    if store_ids and offer.store_availability and offer.availability is Availability.LOCAL_PICKUP:
        return replace(offer, availability=Availability.OUT_OF_STOCK)
    return offer
