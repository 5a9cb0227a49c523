"""The line that gives an alert's price per unit."""

from functools import partial

from tantalus.alerts.phrases import Phrase
from tantalus.domain.events import Event, EventType, Line
from tantalus.domain.units import format_size, format_unit_price
from tantalus.domain.watching import Watch

_PLAIN = Phrase("{size}, a {price}.", "{size}, at {price}.")
_WITH_LIMIT = Phrase("{size}, a {price}; buscabas {limit}.", "{size}, at {price}; you wanted {limit}.")


def unit_price_lines(watch: Watch, event: Event) -> tuple[Line, ...]:
    measure, policies = watch.measure, watch.watcher.config.policies
    if measure is None or event.price is None or event.type is EventType.SOLD_OUT:
        return ()
    size = partial(format_size, *measure)
    price = partial(format_unit_price, event.price / measure.amount, event.currency, measure.unit)
    if policies.unit_threshold and event.data.limit == policies.unit_limit_for(watch.target.last_size) is not None:
        limit = partial(format_unit_price, policies.unit_threshold, event.currency, measure.unit)
        return (_WITH_LIMIT.line(size=size, price=price, limit=limit),)
    return (_PLAIN.line(size=size, price=price),)
