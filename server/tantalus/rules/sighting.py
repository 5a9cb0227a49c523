"""A reading as one target sees it: its offer, under its policies."""

from dataclasses import dataclass, replace
from decimal import Decimal

from tantalus.domain.offers import Availability, Factor, Offer
from tantalus.domain.watching import Watch
from tantalus.rules.confidence import factors_for, total
from tantalus.rules.policy import Limits, admitted_state, limits_for


@dataclass(frozen=True, slots=True)
class Sighting:
    offer: Offer  # with the seller policy applied to its availability
    limits: Limits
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
    # A page that drops its currency sign for a day has not changed its currency.
    currency = offer.currency or watch.target.memory.currency
    limits = limits_for(watch, currency)
    state = admitted_state(offer, watch.seller_policy, limits.ceiling)
    seen = replace(offer, availability=state, currency=currency)
    return Sighting(seen, limits, factors_for(offer, state, watch.target))
