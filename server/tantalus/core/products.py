"""Each watched product as a whole: its verdict, and whether any of its shops can be seen."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from tantalus.core import verdicts
from tantalus.domain.offers import Availability
from tantalus.domain.verdicts import Verdict
from tantalus.domain.watching import TargetStatus, Watch, Watcher
from tantalus.store import targets
from tantalus.store.database import Tx


@dataclass(frozen=True, slots=True)
class Product:
    watcher: Watcher
    verdict: Verdict
    is_seen: bool  # a shop of its has a fresh reading
    in_stock: bool
    is_guess: bool  # the offer that was judged

    @property
    def rank(self) -> tuple[object, ...]:
        """The best to buy comes first."""
        return _rank(self.verdict)


def of_watchers(tx: Tx, listed: Sequence[Watcher], now: float) -> list[Product]:
    """Those of them that have a product page, the best to buy first."""
    pages = targets.of_watchers(tx, [each.id for each in listed])
    judged = verdicts.of_pages(tx, pages, now)
    fresh: defaultdict[str, list[Availability]] = defaultdict(list)
    guessed = set()
    for watch in pages:
        if watch.target.guessed:
            guessed.add(watch.target.id)
        if _is_seen(watch, now):
            fresh[watch.watcher.id].append(watch.target.last_state)
    found = (
        Product(
            each,
            judged[each.id],
            is_seen=bool(fresh[each.id]),
            in_stock=any(state.buyable for state in fresh[each.id]),
            is_guess=judged[each.id].target_id in guessed,
        )
        for each in listed
        if each.id in judged
    )
    return sorted(found, key=lambda product: product.rank)


def buyable_pages(tx: Tx, now: float) -> list[Watch]:
    """Each product's cheapest, the best to buy first, and then their other shops."""
    pages = targets.with_a_buyable_one(tx)
    ranked = sorted(verdicts.of_pages(tx, pages, now).values(), key=_rank)
    places = {verdict.target_id: place for place, verdict in enumerate(ranked)}
    buyable = (
        page
        for page in pages
        if page.target.last_state.buyable and page.target.status is TargetStatus.ACTIVE and not page.is_stale(now)
    )
    return sorted(buyable, key=lambda page: places.get(page.target.id, len(places)))


def _rank(verdict: Verdict) -> tuple[object, ...]:
    return not verdict.worth_buying, verdict.grade.rank, not verdict.within_limit, -verdict.under_usual_pct


def _is_seen(watch: Watch, now: float) -> bool:
    target = watch.target
    return not (target.last_state is Availability.UNKNOWN or target.paused or watch.is_stale(now))
