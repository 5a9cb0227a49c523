"""Whether an alert that has waited is still true, given what later checks saw.

One that is over is still sent, as a note that says so: dropping it would hide that the chance came at all.
"""

from dataclasses import dataclass
from decimal import Decimal

from tantalus import words
from tantalus.domain.events import Event, EventType
from tantalus.words import NOTHING, Phrase

_PRICE_NEWS = frozenset(
    {
        EventType.PRICE_THRESHOLD_CROSSED,
        EventType.PRICE_DROP,
        EventType.LISTING_PRICE_DROP,
        EventType.IN_STORE_CLEARANCE,
        EventType.PRICING_ERROR,
        EventType.DEEP_DISCOUNT,
        EventType.SPECIAL_BUY,
    }
)
_TRUE_WHILE_UNBUYABLE = frozenset({EventType.SOLD_OUT, EventType.RESTOCK_DATE_CONFIRMED})


@dataclass(frozen=True, slots=True)
class Latest:
    """The last that is known of what an event is about. None is unknown, and overtakes nothing."""

    at: float
    buyable: bool | None = None
    price: Decimal | None = None
    currency: str = ""
    ended: Phrase = NOTHING  # a sentence for any other way in which the news is over


@dataclass(frozen=True, slots=True)
class Change:
    sentence: Phrase
    is_over: bool = True


def change_since(event: Event, latest: Latest) -> Change | None:
    if latest.at <= event.told_at:
        return None
    if latest.ended:
        return Change(latest.ended)
    if event.type in _TRUE_WHILE_UNBUYABLE:
        return Change(Phrase("overtaken.buyable")) if latest.buyable else None
    if latest.buyable is False:
        return Change(Phrase("overtaken.sold_out"))
    if event.price is None or latest.price is None or latest.currency != event.currency or latest.price == event.price:
        return None
    sentence = Phrase("overtaken.price", price=words.price(latest.price, latest.currency))
    return Change(sentence, is_over=latest.price > event.price and not _holds_at(event, latest.price))


def _holds_at(event: Event, higher_price: Decimal) -> bool:
    if event.type is EventType.PRICE_THRESHOLD_CROSSED:
        return event.data.limit is not None and higher_price <= event.data.limit
    return event.type not in _PRICE_NEWS or (event.old_price is not None and higher_price < event.old_price)
