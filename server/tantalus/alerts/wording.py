"""Puts events into words that read well on a lock screen."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from tantalus import words
from tantalus.alerts.notice import Notice
from tantalus.domain.clock import MINUTE
from tantalus.domain.config import NEW_LOW
from tantalus.domain.events import Event, EventType, Severity
from tantalus.domain.money import Money
from tantalus.domain.offers import Availability
from tantalus.domain.text import fold, one_line
from tantalus.domain.verdicts import Grade
from tantalus.rules.overtaken import Change
from tantalus.words import Phrase

LATE_AFTER_S = 5 * MINUTE
MAX_ITEMS = 10
_MOST_LISTED = 30  # in one link
_TITLE_LENGTH = 90
_NAME_LENGTH = 60
_LINE_LENGTH = 500
# For the health events that format 0001 stored, which have no summary of their own.
_HEALTH_PHRASES = {
    EventType.HEALTH_DEGRADED: "alert.unreadable",
    EventType.HEALTH_RECOVERED: "alert.readable",
    EventType.NEEDS_HUMAN: "alert.blocked",
}


@dataclass(frozen=True, slots=True)
class Extras:
    """What the outbox knows besides the events."""

    changes: Mapping[str, Change] = field(default_factory=dict)  # by event, for those that were overtaken
    remarks: Sequence[str] = ()
    app_url: str = ""  # where the rest of a shortened message can be read
    items_in_all: int = 0  # where the events are only the first of the message's


_NO_EXTRAS = Extras()


def compose(events: Sequence[Event], language: str, now: float, extras: Extras = _NO_EXTRAS) -> Notice:
    """One notice for the events of one message."""
    over = {event_id for event_id, change in extras.changes.items() if change.is_over}
    ranked = sorted(events, key=lambda event: (event.id in over, *_rank(event)))
    lead, items = ranked[0], _by_item(ranked)
    age = now - min(event.told_at for event in events)
    is_late = age >= LATE_AFTER_S and lead.id not in extras.changes
    late = Phrase("alert.late", age=words.duration(age)).in_language(language) if is_late else ""
    has_changed = lead.id in extras.changes and len(items) == 1  # so its price must not come first
    heading = headline(lead, language) if has_changed else title(ranked, language, lead, extras.items_in_all)
    if lead.id in over:
        about = one_line(lead.title, _TITLE_LENGTH) if len(items) == 1 else heading
        heading = Phrase("overtaken.title", title=about).in_language(language)
    if len(items) == 1:
        current = [event for event in ranked if event.id not in over] or ranked
        bodies = _about_one(current, late, language, now, extras)
    else:
        bodies = _about_several(items, late, language, extras)
    body, *shorter = bodies
    severity = Severity.LOW if lead.id in over else lead.severity
    url = lead.url if len(items) == 1 else _list_in_app(extras.app_url, ranked)
    return Notice(heading, body, severity, url, ranked, shorter, language)


def bare(outlines: Sequence[Event], language: str, app_url: str) -> Notice:
    """Title and link alone, for a message that cannot be worded. It uses nothing of the events' data."""
    ranked = sorted(outlines, key=_rank)
    lead = ranked[0]
    links = list(dict.fromkeys(event.url for event in ranked if event.url))[:MAX_ITEMS]
    rest = _in_app(app_url, lead) or "…"
    body = "\n".join(links) or rest
    return Notice(headline(lead, language), body, lead.severity, lead.url if len(links) == 1 else "", ranked, [rest])


def title(events: Sequence[Event], language: str, lead: Event | None = None, count: int = 0) -> str:
    lead, count = lead or min(events, key=_rank), count or len(_by_item(events))
    if count == 1:
        return _price_first(lead, language) or headline(lead, language)
    code = "alert.several_stories" if lead.type is EventType.INFO_CHANGE else "alert.several"
    return Phrase(code, label=lead.type.label, count=count).in_language(language)


def _price_first(event: Event, language: str) -> str:
    """For any offer that can be bought: its price, its name, and the verdict or else what happened."""
    if event.price is None or event.data.guessed or not _is_on_offer(event):
        return ""
    verdict = event.data.verdict
    if verdict and verdict.price:
        about = "≈ " if verdict.currency != event.currency else ""
        price = about + words.price(verdict.price, verdict.currency).in_language(language)
    else:
        price = (_price(event.price, event) if event.price else Phrase("alert.free")).in_language(language)
    last = verdict.grade.label if verdict and _is_graded(event) else event.data.standing or event.type.label
    return f"{price} · {one_line(event.data.name or event.title, _NAME_LENGTH)} · {last.in_language(language)}"


def _is_on_offer(event: Event) -> bool:
    """A list's tile or a mail seldom says anything of stock."""
    state = event.new_state or Availability.UNKNOWN
    return event.type is not EventType.SOLD_OUT and (state.buyable or state is Availability.UNKNOWN)


def _is_graded(event: Event) -> bool:
    verdict = event.data.verdict
    return verdict is not None and verdict.grade not in (Grade.TOO_EARLY, Grade.NO_PRICE) and not event.data.guessed


def _rank(event: Event) -> tuple[int, int]:
    return -event.severity.rank, list(EventType).index(event.type)


def _by_item(events: Iterable[Event]) -> list[list[Event]]:
    by_item: dict[tuple[str, str, str], list[Event]] = {}
    for event in events:
        by_item.setdefault((event.url, event.data.shop, event.title), []).append(event)  # variants share an address
    return list(by_item.values())


def _about_one(events: Sequence[Event], late: str, language: str, now: float, extras: Extras) -> Iterator[str]:
    """The whole body, and then ever shorter ones."""
    lead, change = events[0], extras.changes.get(events[0].id)
    if change is None:
        lines = [late, *_one_item(events, language), *extras.remarks]
    else:
        age = words.duration(now - lead.told_at)
        then = Phrase("overtaken.then", label=lead.type.label, age=age, summary=summary(lead, language))
        lines = [change.sentence.in_language(language), then.in_language(language)]
        if not change.is_over:
            lines += [*details(events, language), *extras.remarks]
    lines, in_app = [line for line in lines if line], _in_app(extras.app_url, lead)
    answer = _body(Phrase("guess.answer").in_language(language), in_app) if lead.data.guessed and in_app else ""
    yield _body(*lines, answer, lead.url)
    rest = Phrase("alert.rest_in_app").in_language(language)
    for count in range(len(lines) - 1, 0, -1):
        yield _body(*lines[:count], rest, in_app, lead.url)
    yield lead.url or in_app or "…"
    if in_app and len(in_app) < len(lead.url):
        yield in_app


def _about_several(items: Sequence[Sequence[Event]], late: str, language: str, extras: Extras) -> Iterator[str]:
    """As `_about_one`."""
    entries = []
    for lead, *_ in items[:MAX_ITEMS]:
        said = summary(lead, language)
        if lead.data.guessed:
            said = Phrase("guess.entry", summary=said).in_language(language)
        if change := extras.changes.get(lead.id):
            said = Phrase("overtaken.entry", change=change.sentence, summary=said).in_language(language)
        entries.append(_body(f"• {one_line(lead.title, _NAME_LENGTH)}: {said}", lead.url))
    own_list = _list_in_app(extras.app_url, [event for item in items for event in item])
    in_app = own_list or _in_app(extras.app_url)
    for count in range(len(entries), 0, -1):
        more = Phrase("alert.and_more", count=(extras.items_in_all or len(items)) - count).in_language(language)
        yield _body(late, *entries[:count], *extras.remarks, _body(more, in_app) if count < len(items) else own_list)
    yield _body(entries[0].partition("\n")[0], Phrase("alert.rest_in_app").in_language(language), in_app)
    yield in_app or "…"


def listed_at(events: Sequence[Event]) -> str:
    """The app's path that shows just what these events are about. Empty unless they share a screen that can."""
    places = [event.data.listed_at.partition("?") for event in events]
    if len({path for path, _, _ in places}) != 1 or not (path := places[0][0]):
        return ""
    queries = dict.fromkeys(query for _, _, query in places)
    return f"{path}?{'&'.join(queries)}" if len(queries) <= _MOST_LISTED else path


def _list_in_app(app_url: str, events: Sequence[Event]) -> str:
    path = listed_at(events)
    return f"{app_url}/#{path}" if app_url and path else ""


def _in_app(app_url: str, event: Event | None = None) -> str:
    if not app_url:
        return ""
    return f"{app_url}/#/event/{event.id}" if event else f"{app_url}/#/history"


def _body(*lines: str) -> str:
    return "\n".join(filter(None, lines))


def sample_notice(language: str) -> Notice:
    title, body = Phrase("alert.test_title"), Phrase("alert.test_body")
    return Notice(title.in_language(language), body.in_language(language), Severity.MEDIUM)


def headline(event: Event, language: str) -> str:
    label = Phrase("guess.label", label=event.type.label) if event.data.guessed else event.type.label
    return f"{label.in_language(language)}: {one_line(event.title, _TITLE_LENGTH)}"


def summary(event: Event, language: str) -> str:
    """One line: the price, the shop and the old price."""
    if event.data.summary:
        return one_line(event.data.summary.in_language(language), _LINE_LENGTH)
    return _plain_summary(event).in_language(language)


def details(events: Iterable[Event], language: str) -> list[str]:
    """The lines that features gave these events, each once."""
    lines = (one_line(line.in_language(language), _LINE_LENGTH) for event in events for line in event.data.details)
    return list(dict.fromkeys(lines))


def _plain_summary(event: Event) -> Phrase:
    shop = one_line(event.data.shop, 80)
    if code := _HEALTH_PHRASES.get(event.type):
        return Phrase(code, shop=shop, reason=event.data.reason)
    if event.price is None or event.type is EventType.SOLD_OUT:
        return Phrase("alert.at_shop", shop=shop)
    line = Phrase("alert.price_at_shop", price=_price(event.price, event), shop=shop)
    if not event.old_price or event.old_price == event.price:
        return line
    percent = round((event.old_price - event.price) * 100 / event.old_price)
    before = Phrase(
        "alert.was" if percent > 0 else "alert.was_cheaper", price=_price(event.old_price, event), percent=percent
    )
    return words.joined([line, " (", before, ")"], "")


def _price(amount: Decimal, event: Event) -> Phrase:
    return words.price(amount, event.currency)


def _one_item(events: Sequence[Event], language: str) -> Iterator[str]:
    lead = events[0]
    verdict = lead.data.verdict if _is_graded(lead) else None
    yield (f"{lead.type.label.in_language(language)}: " if verdict else "") + summary(lead, language)
    yield _own_title(lead, language)
    yield _sum(events).in_language(language)
    if verdict:
        yield verdict.sentence.in_language(language)
    yield from details(events, language)
    if lead.data.date:
        yield Phrase("alert.expected", date=words.day(lead.data.date)).in_language(language)
    if crossed := next((event for event in events if event.type is EventType.PRICE_THRESHOLD_CROSSED), None):
        yield _limit_met(crossed).in_language(language)
    if lead.new_state and lead.new_state.buyable:
        yield _against_history(lead).in_language(language)


def _own_title(event: Event, language: str) -> str:
    """Of what a search has found, if the heading does not give it whole. A watched page's is known to its reader."""
    heading, own = _price_first(event, language), one_line(event.title, _LINE_LENGTH)
    is_watched_page = event.target_id and event.data.name
    return "" if is_watched_page or not heading or fold(own) in fold(heading) else own


def _sum(events: Sequence[Event]) -> Phrase:
    """Left out where it would only repeat the price, unless a limit rests on it."""
    verdict = events[0].data.verdict
    if verdict is None or verdict.delivered is None:
        return words.NOTHING
    says_more = not verdict.delivered.is_sticker or verdict.delivered.postage is not None
    return verdict.sum if says_more or any(event.data.limit_as_set for event in events) else words.NOTHING


def _limit_met(event: Event) -> Phrase:
    limit = event.data.limit_as_set or (event.data.limit and Money(event.data.limit, event.currency))
    if not limit:
        return words.NOTHING
    if event.data.relative_limit == NEW_LOW:
        return Phrase("alert.limit_new_low")
    price = words.price(limit.amount, limit.currency or event.currency)
    if event.data.relative_limit:
        return Phrase("alert.limit_under_usual", percent=event.data.relative_limit, price=price)
    return Phrase("alert.within_limit", price=price)


def _against_history(event: Event) -> Phrase:
    price, month, ever, currency = event.price, event.data.lowest_30d, event.data.lowest_ever, event.currency
    if verdict := event.data.verdict:
        price, month, ever, currency = verdict.price, verdict.lowest_30d, verdict.lowest, verdict.currency
    if price is None or ever is None or "price" in event.data.guessed:
        return words.NOTHING
    if price <= ever:
        return Phrase("alert.lowest_ever" if price < ever else "alert.equals_lowest_ever")
    if month is None or price <= month:
        return Phrase("alert.lowest_in_30_days", ever=words.price(ever, currency))
    return Phrase("alert.lower_before", month=words.price(month, currency), ever=words.price(ever, currency))
