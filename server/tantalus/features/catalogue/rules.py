"""Decides what a new reading of a shelf means. No I/O, and the time is an argument."""

from collections.abc import Container, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal

from tantalus.domain.events import EventType, Severity
from tantalus.features.catalogue.memory import COMPARABLE_FOR_S, made_comparable, remember
from tantalus.features.catalogue.plan import Plan
from tantalus.features.catalogue.values import GONE_AFTER_MISSES, Item, Shelf, ShelfMemory, ShelfReading, Signal

MIN_DEAL_PCT = 10


@dataclass(frozen=True, slots=True, kw_only=True)
class ReadingContext:
    plan: Plan
    store_id: str
    section: str
    walk_id: str  # empty for an item that was looked up by itself
    is_first_walk: bool
    now: float
    overlooked: Container[str] = ()  # products that are read as in a first walk


def percent_off(price: Decimal | None, before: Decimal | None) -> Decimal:
    return (before - price) * 100 / before if price and before and before > price else Decimal(0)


def observed(
    before: Shelf | None, item: Item, reading: ShelfReading, is_new_product: bool, on: ReadingContext
) -> Shelf:
    """The shelf after this reading, with its news."""
    if before:
        before, reading = made_comparable(before, reading, on.now)
    shelf = _carried_forward(before, item, reading, on)
    if on.is_first_walk and (before is None or before.misses >= GONE_AFTER_MISSES):
        return shelf
    signals = [*_clearance(before, shelf)]
    if before is None:
        signals += _first_sighting(item, reading, is_new_product, on.plan)
    else:
        signals += _stock(before.memory, reading, on.plan)
        signals += _price(before.memory, shelf, on.plan) if on.now - before.seen_ts <= COMPARABLE_FOR_S else ()
        signals = [replace(each, since_ts=before.seen_ts) for each in signals]
    return _with_news(shelf, signals, on.plan)


def missed(shelf: Shelf, plan: Plan, now: float, *, is_first_walk: bool, is_sure: bool) -> Shelf:
    """The shelf after a complete walk that did not list it. A first walk may have a new filter, and proves nothing.

    Unless the absence `is_sure`, the item leaves the lists and nothing is forgotten, so that its return is no news.
    """
    shelf = replace(shelf, misses=GONE_AFTER_MISSES if is_first_walk else shelf.misses + 1, discount_pct=None)
    if shelf.misses < GONE_AFTER_MISSES or is_first_walk:
        return shelf
    if not is_sure:
        return replace(shelf, reading=ShelfReading(currency=shelf.reading.currency, listed=False))
    gone = ShelfReading(currency=shelf.reading.currency, in_stock=False, listed=False)
    signals = [replace(each, since_ts=shelf.seen_ts) for each in _stock(shelf.memory, gone, plan)]
    memory = replace(shelf.memory, in_stock=False, clearance_price=None)
    return _with_news(replace(shelf, reading=gone, memory=memory), signals, plan)


def still_holds(signal: Signal, shelf: Shelf, now: float) -> bool | None:
    """For news that has waited, through a crash or as a repeat. None while the shelf's reading does not say."""
    reading, price = shelf.reading, shelf.reading.price_for(signal.type)
    match signal.type:
        case EventType.NEW_SKU:
            holds: bool | None = True
        case EventType.SOLD_OUT:
            holds = None if reading.in_stock is None else not reading.in_stock
        case EventType.RESTOCK:
            holds = None if shelf.misses else reading.in_stock
        case _ if price and signal.price and reading.is_obtainable and not shelf.misses:
            holds = price <= signal.price
        case _:
            holds = None
    has_waited_too_long = now - (signal.since_ts or shelf.first_seen_ts) > COMPARABLE_FOR_S
    return False if holds is None and has_waited_too_long else holds


def at_present_price(signal: Signal, reading: ShelfReading) -> Signal:
    return signal if signal.type is EventType.SOLD_OUT else replace(signal, price=reading.price_for(signal.type))


def _carried_forward(before: Shelf | None, item: Item, reading: ShelfReading, on: ReadingContext) -> Shelf:
    memory = remember(before, reading, on.now)
    # A list price that came with this very reading may have been raised to make the markdown.
    trusts_list_price = not item.is_kit and (before is None or before.reading.list_price == reading.list_price)
    prices = (reading.price, reading.list_price if trusts_list_price else None, *(high for high, _ in memory.highs))
    usual = max(filter(None, prices), default=None)
    return Shelf(
        item_id=item.id,
        store_id=on.store_id,
        watcher_id=item.watcher_id,
        section=on.section,
        reading=reading,
        memory=memory,
        news=before.news if before else None,
        usual_price=usual,
        discount_pct=_discount(reading, usual),
        walk_id=on.walk_id or (before.walk_id if before else ""),
        first_seen_ts=before.first_seen_ts if before else on.now,
        seen_ts=on.now,
    )


def _discount(reading: ShelfReading, usual: Decimal | None) -> int | None:
    percent = round(percent_off(reading.best_price, usual))
    return percent if reading.lead or (reading.is_obtainable and percent >= MIN_DEAL_PCT) else None


def _clearance(before: Shelf | None, shelf: Shelf) -> Iterator[Signal]:
    lead, known = shelf.reading.lead, before.memory.clearance_price if before else None
    if lead and (known is None or lead < known):
        yield Signal(EventType.IN_STORE_CLEARANCE, Severity.HIGH, lead, shelf.usual_price)


def _stock(memory: ShelfMemory, reading: ShelfReading, plan: Plan) -> Iterator[Signal]:
    if memory.in_stock is False and reading.in_stock:
        is_one_of_many_shelves = plan.store_ids != ("",)
        yield Signal(EventType.RESTOCK, Severity.LOW if is_one_of_many_shelves else Severity.MEDIUM, reading.best_price)
    elif memory.in_stock and reading.in_stock is False:
        yield Signal(EventType.SOLD_OUT, Severity.LOW)


def _first_sighting(item: Item, reading: ShelfReading, is_new_product: bool, plan: Plan) -> Iterator[Signal]:
    limits, prices = plan.limits, (reading.price, reading.list_price)
    off = percent_off(*prices) if reading.is_obtainable and not item.is_kit else 0
    if is_new_product:
        yield Signal(EventType.NEW_SKU, Severity.MEDIUM, reading.best_price)
    if reading.special_buy and off >= limits.deep_discount_pct:
        yield Signal(EventType.DEEP_DISCOUNT, Severity.HIGH, *prices)
    elif reading.special_buy and off >= limits.new_special_buy_pct:
        yield Signal(EventType.SPECIAL_BUY, Severity.MEDIUM, *prices)
    elif not reading.promotion and off >= limits.error_pct:
        yield Signal(EventType.PRICING_ERROR, Severity.HIGH, *prices)


def _price(memory: ShelfMemory, shelf: Shelf, plan: Plan) -> Iterator[Signal]:
    reading, usual, limits = shelf.reading, shelf.usual_price, plan.limits
    if not (reading.price and memory.price and reading.is_obtainable):
        return
    step, off = percent_off(reading.price, memory.price), percent_off(reading.price, usual)
    is_special = reading.special_buy and not memory.on_promotion and off >= limits.special_buy_pct
    by_depth = Severity.HIGH if off >= limits.deep_discount_pct else Severity.MEDIUM
    if is_special:
        yield Signal(EventType.SPECIAL_BUY, by_depth, reading.price, usual)
    if not step:  # or a list price that has come to be trusted would pass for a fall
        return
    if not (is_special and EventType.SPECIAL_BUY in plan.alerts):
        if step > plan.drop_pct:
            severity = Severity.HIGH if step > limits.big_drop_pct else Severity.MEDIUM
            yield Signal(EventType.PRICE_DROP, severity, reading.price, memory.price)
        elif off >= limits.slide_pct:
            yield Signal(EventType.PRICE_DROP, by_depth, reading.price, usual)
    if off >= limits.deep_discount_pct > percent_off(memory.price, usual):
        yield Signal(EventType.DEEP_DISCOUNT, Severity.HIGH, reading.price, usual)
    if not reading.promotion and (off >= limits.error_pct or step >= limits.error_step_pct):
        yield Signal(EventType.PRICING_ERROR, Severity.HIGH, reading.price, usual)


def _with_news(shelf: Shelf, signals: list[Signal], plan: Plan) -> Shelf:
    """Keeps what the watcher wants."""
    news = {each.type: each for each in (*(shelf.news or ()), *signals) if each.type in plan.alerts}
    return replace(shelf, news=tuple(news.values()) or None)
