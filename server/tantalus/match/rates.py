"""What a thing usually costs, and how far a price is under that."""

from collections.abc import Iterable
from decimal import Decimal
from statistics import median, quantiles

FEWEST_PRICES = 5
WIDEST_SPREAD = 2  # of the upper quartile over the lower
SUSPECT_FROM = 55  # percent under the rate
UNBELIEVABLE_FROM = 80


def going_rate(prices: Iterable[Decimal]) -> Decimal | None:
    """The median of prices in one currency. None if they are few, or too far apart to be of one thing."""
    real = [price for price in prices if price > 0]
    if len(real) < FEWEST_PRICES:
        return None
    low, _, high = quantiles(real, method="inclusive")
    return median(real) if high <= low * WIDEST_SPREAD else None


def cheap_end(prices: Iterable[Decimal]) -> Decimal | None:
    """What the cheaper ones cost: the lower quartile. Prices that are too far apart for a going rate still have one."""
    real = [price for price in prices if price > 0]
    return quantiles(real, method="inclusive")[0] if len(real) >= FEWEST_PRICES else None


def under_rate(price: Decimal, rate: Decimal) -> int:
    """In whole percent, and negative for a price above the rate."""
    return round(100 * (rate - price) / rate)
