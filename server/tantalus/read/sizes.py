"""An offer's size: what its words say, checked against the shop's own unit price."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from tantalus.domain.offers import Offer
from tantalus.domain.units import Size, Unit, basis_of
from tantalus.text.quantities import Quantities, read_quantities

_HALF_A_CENT = Decimal("0.005")
_TOLERANCE = Decimal("0.03")


class Implied(NamedTuple):
    """The size that a shop's unit price implies. That price is rounded, so it is a range."""

    unit: Unit
    amount: Decimal
    low: Decimal
    high: Decimal


def implied_size(price: Decimal | None, unit_price: Decimal | None, per: str) -> Implied | None:
    basis = basis_of(per)
    if not price or not unit_price or unit_price <= _HALF_A_CENT or basis is None:
        return None
    if basis.unit is Unit.PIECE and unit_price == price:  # shops count any box as one piece
        return None
    whole = price * basis.amount
    amount = round(whole / unit_price, 0 if basis.unit in (Unit.PIECE, Unit.WASH) else 3)
    low, high = whole / (unit_price + _HALF_A_CENT), whole / (unit_price - _HALF_A_CENT)
    return Implied(basis.unit, amount, low * (1 - _TOLERANCE), high * (1 + _TOLERANCE)) if amount else None


def agreeing(readings: Sequence[Decimal], implied: Implied) -> Decimal | None:
    return next((amount for amount in readings if implied.low <= amount <= implied.high), None)


def _quantities(offer: Offer) -> tuple[Quantities, Quantities]:
    """Of its title, and of its variant's name."""
    titled = read_quantities(offer.title)
    return titled, read_quantities(offer.variant, of=offer.title) if offer.variant else titled


def size_choices(offer: Offer) -> tuple[str, ...]:
    """The weights or volumes that ambiguous words may mean, in a form that a person could have typed."""
    titled, varied = _quantities(offer)
    undecided = {**titled.undecided, **varied.undecided}
    thousandths = {Unit.KG: "g", Unit.LITRE: "ml"}
    return tuple(
        f"{amount * 1000:.0f} {name}"
        for unit, name in thousandths.items()
        for amount in sorted(undecided.get(unit, ()))
    )


def size_of(offer: Offer) -> Size:
    """Where the words and the shop disagree the smaller size stands, so that no bargain is made up."""
    titled, varied = _quantities(offer)
    readings, undecided = {**titled.readings, **varied.readings}, {**titled.undecided, **varied.undecided}
    size = {unit: amounts[0] for unit, amounts in readings.items()}
    if implied := implied_size(offer.price, offer.unit_price, offer.unit):
        own = readings.get(implied.unit, ())
        size[implied.unit] = agreeing(own or undecided.get(implied.unit, ()), implied) or min(
            [implied.amount, *own[:1]]
        )
    return size
