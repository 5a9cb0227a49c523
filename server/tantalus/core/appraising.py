"""Gives a check's events what makes them worth reading: the product's name, its verdict and its lowest prices."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from tantalus.alerts.unit_prices import unit_price_lines
from tantalus.core import verdicts
from tantalus.domain.events import Event
from tantalus.domain.labels import with_variant
from tantalus.domain.watching import Watch, placeholder_name
from tantalus.rules import products
from tantalus.rules.verdict import MONTH_S
from tantalus.store import observations, targets
from tantalus.store.database import Tx


def appraised(tx: Tx, watch: Watch, raised: Sequence[Event]) -> list[Event]:
    """`watch` holds the reading that raised them. Each is set against what all the shops had asked before it."""
    if not raised:
        return []
    pages, histories = targets.of_watcher(tx, watch.watcher.id), observations.price_rows(tx, [watch.watcher.id])
    shops, name, found = products.shops_of(watch, pages), given_name(watch, pages), []
    for event in raised:
        verdict, then = None, event.detected_at
        if event.price and event.new_state and event.new_state.buyable:
            offer = products.costs_in(watch.target.costs, event.new_state).delivered(event.price, event.currency)
            verdict = verdicts.on_offer(watch, offer, shops, histories, offer.currency, then)
        data = replace(
            event.data,
            name=name or event.title,
            verdict=verdict,
            lowest_30d=_lowest(tx, shops, event, then - MONTH_S),
            lowest_ever=_lowest(tx, shops, event, 0),
            details=(*event.data.details, *unit_price_lines(watch, event)),
        )
        found.append(replace(event, data=data))
    return found


def given_name(watch: Watch, pages: Sequence[Watch]) -> str:
    """A watcher's name says which thing is meant only if it watches one."""
    target, name = watch.target, watch.watcher.name
    is_of_many = len(pages) > 1 and not products.is_one_product(pages)
    if target.label or name == placeholder_name(target.url) or is_of_many:
        return ""
    return with_variant(name, target.last_variant)


def _lowest(tx: Tx, shops: Sequence[Watch], event: Event, since: float) -> Decimal | None:
    read = (shop.target for shop in shops if (shop.target.last_reading_ts or 0) >= since)
    lows = (
        observations.lowest_price(tx, each.id, event.currency, since=since, before=event.detected_at) for each in read
    )
    return min(filter(None, lows), default=None)
