"""Watchers as the family's apps see them: wished for, then bought. Each function is one step of a transaction."""

from collections import defaultdict
from dataclasses import dataclass

from tantalus.alerts.recorder import Recorder
from tantalus.core import watchers as changes
from tantalus.domain.errors import InvalidError, Issue
from tantalus.domain.links import shared_link
from tantalus.domain.sections import Priced, validated
from tantalus.domain.text import fold, one_line
from tantalus.domain.watching import Target, Watcher
from tantalus.features.family.matching import Match, ReportedPurchase, match, significant_words
from tantalus.store import people, targets, watchers
from tantalus.store.database import Tx
from tantalus.words import Phrase

MAX_TERMS = 8
BOUGHT = "bought"


@dataclass(frozen=True, slots=True, kw_only=True)
class Wish:
    name: str
    url: str
    limit: str
    source_ref: str
    budget_category: str
    notes: str
    interval_min: int


def add(tx: Tx, wish: Wish, now: float) -> tuple[Watcher, bool]:
    """The wish's watcher, and whether it was there already."""
    name = one_line(wish.name, 200)
    if not name:
        raise InvalidError.of(Issue("name", Phrase("family.needs_name")))
    urls, policies = [shared_link(wish.url)] if wish.url.strip() else [], _policies(wish.limit)
    for watcher in watchers.page(tx):
        same = watcher.config.source_ref == wish.source_ref if wish.source_ref else fold(watcher.name) == fold(name)
        if same and watcher.config.status != BOUGHT and people.is_callers(tx, watcher.id):
            return watcher, True
    terms = significant_words(name)[:MAX_TERMS]
    config = {
        "product": {"terms": terms},
        "policies": policies or None,
        "discovery": None if urls else {"queries": [" ".join(terms) or name]},
        "source_ref": wish.source_ref or None,
        "budget_category": wish.budget_category or None,
    }
    settings = {"name": name, "config": config, "notes": wish.notes, "interval_min": wish.interval_min}
    return changes.create(tx, settings, urls, now), False


def _policies(limit: str) -> dict[str, object]:
    if not limit.strip("0., "):  # the family's apps send 0 for no budget
        return {}
    try:
        return validated(Priced, {"price_threshold": limit}).document()
    except InvalidError as error:
        raise InvalidError.of(Issue("budget", error.issues[0].msg)) from None


def score_all(tx: Tx, purchase: ReportedPurchase) -> list[Match]:
    """A match for each enabled watcher, best first."""
    followed: defaultdict[str, list[Target]] = defaultdict(list)
    for watch in targets.page(tx, limit=targets.count(tx)):
        followed[watch.watcher.id].append(watch.target)
    scored = (match(purchase, watcher, followed[watcher.id]) for watcher in watchers.page(tx) if watcher.enabled)
    return sorted(scored, key=lambda each: -each.score)


def mark_bought(tx: Tx, recorder: Recorder, watcher_id: str, purchase_ref: str, now: float) -> tuple[Watcher, bool]:
    """The watcher, and whether it was bought already; the first purchase then stands."""
    watcher = watchers.get(tx, f"w{watcher_id}" if watcher_id.isdigit() else watcher_id)
    if watcher.config.status == BOUGHT:
        return watcher, True
    config = watcher.config.document() | {"status": BOUGHT, "bought": {"purchase_ref": purchase_ref, "ts": now}}
    return changes.update(tx, recorder, watcher.id, {"config": config, "enabled": False}, now), False
