"""The messages that several services return."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from decimal import Decimal

from tantalus.alerts import wording
from tantalus.api.convert import build
from tantalus.api.language import callers_language
from tantalus.core.page_loader import Inspection
from tantalus.core.runner import Outcome
from tantalus.domain.events import Event, Message
from tantalus.domain.failures import Failure
from tantalus.domain.links import looks_like_a_wishlist
from tantalus.domain.offers import PageKind
from tantalus.domain.people import Audience
from tantalus.domain.units import Measure, per_unit
from tantalus.domain.urls import host_of
from tantalus.domain.watching import Watch, Watcher
from tantalus.rules.policy import limits_for
from tantalus.rules.products import last_delivered
from tantalus.rules.remarks import remarks_on
from tantalus.rules.variants import same_variant
from tantalus.rules.verdict import suggested_limit
from tantalus.store import health, lists, messages, people, schedule, snoozes, targets, wishlist_items
from tantalus.store.database import Tx
from tantalus.v1 import events_pb2, targets_pb2, watchers_pb2

RECENT_EVENTS = 20
MAX_INSPECTED_VARIANTS = 100


def target_view(watch: Watch, now: float) -> targets_pb2.Target:
    target = watch.target
    limits, delivered = limits_for(watch, target.last_currency), last_delivered(target)
    return build(
        targets_pb2.Target,
        target,
        unit_price=_unit_price(target.last_price, watch.measure),
        host=host_of(target.url),
        seller_policy=watch.seller_policy,
        stale=watch.is_stale(now),
        limit=limits.threshold,
        delivered=None if delivered and delivered.is_sticker and delivered.postage is None else delivered,
        size_choices=() if target.size else target.memory.size_choices,
        warnings=list(remarks_on(watch, now)),
    )


def _unit_price(price: Decimal | None, measure: Measure | None) -> targets_pb2.UnitPrice | None:
    if price is None or measure is None:
        return None
    amount, unit = measure
    return build(targets_pb2.UnitPrice, price=per_unit(price, amount), unit=unit, size=float(amount))


def watcher_views(tx: Tx, listed: Sequence[Watcher]) -> list[watchers_pb2.Watcher]:
    ids, running = [watcher.id for watcher in listed], {each.id for each in listed if each.enabled or each.has_no_pages}
    tallies = targets.tallies(tx, ids)
    for slot in schedule.of_watchers(tx, running):  # soonest first; a watcher with targets goes by those
        tallies.setdefault(slot.watcher_id or "", targets.Tally(0, slot.last_run_ts, slot.next_run_ts))
    for subject, state in health.failing_runs(tx, ids):
        if (tally := tallies.get(subject.watcher_id or "")) and not tally.last_error:
            tallies[subject.watcher_id or ""] = replace(tally, last_error=state.problem)
    audiences = people.audiences(tx, ids)
    names, snoozed = lists.of_watchers(tx, ids), snoozes.of_watchers(tx, ids)
    wishlists = wishlist_items.list_names(tx, ids)
    return [
        _watcher_view(
            each,
            tallies.get(each.id, targets.Tally()),
            audiences[each.id],
            names[each.id],
            snoozed.get(each.id),
            wishlists.get(each.id, ""),
        )
        for each in listed
    ]


def _watcher_view(
    watcher: Watcher,
    tally: targets.Tally,
    audience: Audience,
    on_lists: Sequence[str],
    snoozed_until_ts: float | None,
    wishlist: str,
) -> watchers_pb2.Watcher:
    return build(
        watchers_pb2.Watcher,
        watcher,
        status="active" if watcher.enabled else watcher.config.status or "paused",
        budget_category=watcher.config.budget_category,
        targets=tally.targets,
        last_run_ts=tally.last_run_ts,
        next_run_ts=tally.next_run_ts,
        last_error=tally.last_error,
        lists=on_lists,
        wishlist=wishlist if tally.targets == 1 else "",  # with more shops, it is a product too
        snoozed_until_ts=snoozed_until_ts,
        **asdict(audience),
    )


def sweep_view(outcome: Outcome | None) -> watchers_pb2.Sweep | None:
    return build(watchers_pb2.Sweep, outcome, ok=not outcome.failures) if outcome else None


def event_view(event: Event, language: str) -> events_pb2.Event:
    """`language` is the household's, which the app's own comes before."""
    language = callers_language(language)
    data = build(events_pb2.EventData, event.data, details=wording.details([event], language))
    return build(events_pb2.Event, event, summary=wording.summary(event, language), data=data)


def message_views(tx: Tx, listed: Sequence[Message], language: str) -> list[events_pb2.OutboxMessage]:
    views = []
    for message in listed:
        carried = messages.events_of(tx, message.id)
        count = messages.count_items(tx, message.id, carried)
        title = wording.title(carried, callers_language(language), count=count) if carried else ""
        views.append(build(events_pb2.OutboxMessage, message, title=title, event_ids=[event.id for event in carried]))
    return views


def inspection_view(
    url: str, inspection: Inspection, max_offers: int | None, carried_variant: str = ""
) -> targets_pb2.InspectUrlResponse:
    outcome = inspection.outcome
    if isinstance(outcome, Failure):
        report = build(
            targets_pb2.FetchReport,
            url=url,
            status=outcome.status,
            blocked=outcome.blocked,
            error=outcome.message,
            retry_ts=outcome.retry_at,
        )
        kind = PageKind.BLOCKED if outcome.blocked else PageKind.OTHER
        return build(targets_pb2.InspectUrlResponse, fetch=report, page_kind=kind)
    page, reading = outcome.page, outcome.reading
    same = same_variant(carried_variant, reading.offers[0], reading.variants) if reading.offers else None
    return build(
        targets_pb2.InspectUrlResponse,
        reading,
        fetch=build(targets_pb2.FetchReport, ok=True, url=page.url, status=page.status, tier=page.tier),
        offers=reading.offers[:max_offers],
        variants=reading.variants[: max_offers and MAX_INSPECTED_VARIANTS],
        carried_variant=same.variant if same else carried_variant,
        offer_count=len(reading.offers),
        suggested_limit=suggested_limit(reading.offers[0].price, None, None) if reading.offers else None,
        text=inspection.text,
        is_wishlist=reading.page_kind is PageKind.LISTING and looks_like_a_wishlist(page.url),
    )
