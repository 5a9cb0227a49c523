"""Writes what a walk reads. Each function is one transaction.

A walk moves on with the last items of its page. After a crash that page is read again, which tells nothing twice.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from tantalus.features.catalogue import memory, rules
from tantalus.features.catalogue.plan import Plan
from tantalus.features.catalogue.rules import ReadingContext
from tantalus.features.catalogue.sources.source import SPENT, Step
from tantalus.features.catalogue.tables import catalogue_items, shelves, walks
from tantalus.features.catalogue.values import Listed, ShelfChange, Walk, WalkStatus
from tantalus.rules import absence
from tantalus.store import watchers
from tantalus.store.database import Tx
from tantalus.words import NOTHING, literal

# More products than this that leave a list, or turn up in it late, at one time say more of the list than of them.
MANY_PRODUCTS = 10


@dataclass(slots=True)
class Recorded:
    changed: int = 0
    with_news: list[str] = field(default_factory=list)  # SKUs
    lacks_currency: bool = False


def open_walks(tx: Tx, watcher_id: str, plan: Plan, routes: Sequence[tuple[str, str]], now: float) -> list[Walk]:
    """The walk to go on with for each route, those that have waited longest first."""
    latest = walks.latest(tx, watchers.get(tx, watcher_id).id)
    for route in latest.keys() - set(plan.routes()):
        walks.forget(tx, watcher_id, *route)
    shelves.retire_others(tx, watcher_id, plan.store_ids, plan.sections)
    opened = []
    for store_id, section in routes:
        last = latest.get((store_id, section))
        is_known = last is not None and last.product_lines == plan.filter_key
        if last is None or not is_known or last.ended_ts is not None:
            fresh = Walk(
                watcher_id=watcher_id,
                store_id=store_id,
                section=section,
                product_lines=plan.filter_key,
                is_first=not is_known,
                started_ts=now,
                read_ts=last.read_ts if last else None,
                usual=last.usual if last and is_known else {},
            )
            last = walks.save(tx, fresh)
        opened.append(last)
    # A time in the future is from before the clock was set back, and would keep its walk last in every run.
    return sorted(opened, key=lambda walk: walk.read_ts if walk.read_ts and walk.read_ts <= now else 0)


def record_page(tx: Tx, walk: Walk, step: Step, on: ReadingContext) -> tuple[Walk, Recorded]:
    """With what is left of its items."""
    recorded, plan, now = record_listed(tx, walk.watcher_id, step.listed, on), on.plan, on.now
    walk = replace(
        walk,
        cursor=step.cursor or "",
        pages=walk.pages + (step.failure is None),
        total=walk.total if step.total is None else step.total,
        gap=walk.gap or step.gap,
        problem=literal(step.failure.message) if step.failure and step.failure is not SPENT else NOTHING,
        read_ts=walk.read_ts if step.failure else now,
        ended_ts=now if step.cursor is None else None,
    )
    if walk.status is WalkStatus.COMPLETE:
        walk = _record_absence(tx, plan, walk, now, may_be_cut=step.may_be_cut)
    return walks.save(tx, walk), recorded


def record_listed(tx: Tx, watcher_id: str, listed: Sequence[Listed], on: ReadingContext) -> Recorded:
    watchers.get(tx, watcher_id)  # it may have been deleted during the run
    known = catalogue_items.known_products(tx, watcher_id, {each.item.product for each in listed})
    items = catalogue_items.save_all(tx, watcher_id, [each.item for each in listed])
    earlier = shelves.at_branch(tx, on.store_id, [item.id for item in items.values()])
    recorded, after, changes = Recorded(), [], []
    for each in listed:
        item = items[each.item.sku]
        before = earlier.get(item.id)
        context = replace(on, is_first_walk=True) if item.product in on.overlooked else on
        shelf = rules.observed(before, item, each.reading, item.product not in known, context)
        recorded.lacks_currency |= memory.CURRENCY in shelf.memory.lacking
        after.append(shelf)
        if before is None or before.reading != shelf.reading:
            changes.append(ShelfChange(item.id, on.store_id, on.now, shelf.reading))
        if any(not signal.is_held for signal in shelf.news or ()):
            recorded.with_news.append(item.sku)
    shelves.save_all(tx, after, changes)
    recorded.changed = len(changes)
    return recorded


def overlooked(tx: Tx, watcher_id: str, page: Sequence[Listed]) -> set[str]:
    """Products that were there all along, on a page that the first walk was not given."""
    watched_since = watchers.get(tx, watcher_id).created_ts
    old = {each.item.product for each in page if each.published_ts and each.published_ts < watched_since}
    old -= catalogue_items.known_products(tx, watcher_id, old)
    return old if len(old) > MANY_PRODUCTS else set()


def _record_absence(tx: Tx, plan: Plan, walk: Walk, now: float, *, may_be_cut: bool) -> Walk:
    """A list that is much shorter than usual proves nothing, and its walk says so."""
    listed, unlisted = shelves.count_products(tx, walk)
    usual = walk.usual or ({} if walk.is_first else {absence.ENTRIES: absence.Count(listed + unlisted)})
    weighed = absence.weigh(usual, listed, now, may_be_empty=True)
    if weighed.is_short:
        return replace(walk, usual=weighed.usual, gap=weighed.problem)
    is_sure = unlisted <= MANY_PRODUCTS and not may_be_cut
    missed = [
        (each, rules.missed(each, plan, now, is_first_walk=walk.is_first, is_sure=is_sure))
        for each in shelves.missed_by(tx, walk)
    ]
    gone = [after for before, after in missed if after.reading != before.reading]
    changes = [ShelfChange(each.item_id, each.store_id, now, each.reading) for each in gone]
    shelves.save_all(tx, [after for _, after in missed], changes)
    return replace(walk, usual=weighed.usual)
