"""Puts events into words that read well on a lock screen."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import timedelta
from decimal import Decimal

from babel.dates import format_date, format_timedelta

from tantalus.alerts import phrases
from tantalus.alerts.channel import Notice
from tantalus.domain.clock import MINUTE
from tantalus.domain.events import Event, EventType, Severity
from tantalus.domain.money import format_price
from tantalus.domain.text import one_line

LATE_AFTER_S = 5 * MINUTE
MAX_ITEMS = 10
_TITLE_LENGTH = 90
_LINE_LENGTH = 300
_HEALTH_PHRASES = {
    EventType.HEALTH_DEGRADED: phrases.UNREADABLE,
    EventType.HEALTH_RECOVERED: phrases.READABLE,
    EventType.NEEDS_HUMAN: phrases.BLOCKED,
}


def compose(events: Sequence[Event], language: str, now: float) -> Notice:
    """One notice for the events of one message."""
    ranked = sorted(events, key=lambda event: (-event.severity.rank, list(EventType).index(event.type)))
    by_item: dict[tuple[str, str, str], list[Event]] = {}
    for event in ranked:
        by_item.setdefault((event.url, event.data.shop, event.title), []).append(event)  # variants share an address
    lead, items = ranked[0], list(by_item.values())
    if len(items) == 1:
        title, lines = headline(lead, language), list(_one_item(ranked, language))
    else:
        several = phrases.SEVERAL_STORIES if lead.type is EventType.INFO_CHANGE else phrases.SEVERAL
        title = several(language, label=phrases.LABELS[lead.type](language), count=len(items))
        lines = list(_overview(items, language))
    age = now - min(event.confirm_at or event.detected_at for event in events)
    if age >= LATE_AFTER_S:
        lines.insert(
            0, phrases.LATE(language, age=format_timedelta(timedelta(seconds=age), threshold=1.5, locale=language))
        )
    url = lead.url if len(items) == 1 else ""
    return Notice(title, "\n".join(filter(None, [*lines, url])), lead.severity, url, ranked)


def sample_notice(language: str) -> Notice:
    return Notice(phrases.TEST_TITLE(language), phrases.TEST_BODY(language), Severity.MEDIUM)


def headline(event: Event, language: str) -> str:
    return f"{phrases.LABELS[event.type](language)}: {one_line(event.title, _TITLE_LENGTH)}"


def summary(event: Event, language: str) -> str:
    """One line: the price, the shop and the old price."""
    if event.data.summary:
        return one_line(event.data.summary(language), _LINE_LENGTH)
    shop = one_line(event.data.shop, 80)
    if phrase := _HEALTH_PHRASES.get(event.type):
        return phrase(language, shop=shop, reason=event.data.reason)
    if event.price is None or event.type is EventType.SOLD_OUT:
        return phrases.AT_SHOP(language, shop=shop)
    line = phrases.PRICE_AT_SHOP(language, price=_price(event.price, event, language), shop=shop)
    if not event.old_price or event.old_price == event.price:
        return line
    percent = round((event.old_price - event.price) * 100 / event.old_price)
    phrase = phrases.WAS if percent > 0 else phrases.WAS_CHEAPER
    return f"{line} ({phrase(language, price=_price(event.old_price, event, language), percent=percent)})"


def details(events: Iterable[Event], language: str) -> list[str]:
    """The lines that features gave these events, each once."""
    lines = (one_line(line(language), _LINE_LENGTH) for event in events for line in event.data.details)
    return list(dict.fromkeys(lines))


def _price(amount: Decimal, event: Event, language: str) -> str:
    return format_price(amount, event.currency, language)


def _one_item(events: Sequence[Event], language: str) -> Iterator[str]:
    lead = events[0]
    yield summary(lead, language)
    yield from details(events, language)
    if lead.data.date:
        yield phrases.EXPECTED(language, date=format_date(lead.data.date, "long", locale=language))
    crossed = (event.data.limit for event in events if event.type is EventType.PRICE_THRESHOLD_CROSSED)
    if limit := min(filter(None, crossed), default=None):
        yield phrases.WITHIN_LIMIT(language, price=_price(limit, lead, language))
    if lead.new_state and lead.new_state.buyable:
        yield _against_history(lead, language)


def _against_history(event: Event, language: str) -> str:
    price, month, ever = event.price, event.data.lowest_30d, event.data.lowest_ever
    if price is None or ever is None:
        return ""
    if price <= ever:
        return (phrases.LOWEST_EVER if price < ever else phrases.EQUALS_LOWEST_EVER)(language)
    if month is None or price <= month:
        return phrases.LOWEST_IN_30_DAYS(language, ever=_price(ever, event, language))
    return phrases.LOWER_BEFORE(language, month=_price(month, event, language), ever=_price(ever, event, language))


def _overview(items: Sequence[Sequence[Event]], language: str) -> Iterator[str]:
    for lead, *_ in items[:MAX_ITEMS]:
        yield f"• {one_line(lead.title, 60)}: {summary(lead, language)}"
        yield lead.url
    if len(items) > MAX_ITEMS:
        yield phrases.AND_MORE(language, count=len(items) - MAX_ITEMS)
