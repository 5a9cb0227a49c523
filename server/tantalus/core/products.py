"""Each watched product as a whole: its verdict, and whether any of its shops can be seen."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from tantalus.core import verdicts
from tantalus.domain.offers import Availability
from tantalus.domain.verdicts import Verdict
from tantalus.domain.watching import Watch, Watcher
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
        verdict = self.verdict
        return not verdict.worth_buying, verdict.grade.rank, not verdict.within_limit, -verdict.under_usual_pct


def of_watchers(tx: Tx, listed: Sequence[Watcher], now: float) -> list[Product]:
    """Those of them that have a product page, the best to buy first."""
    judged = verdicts.of_watchers(tx, [each.id for each in listed], now)
    fresh: defaultdict[str, list[Availability]] = defaultdict(list)
    guessed = set()
    for watch in targets.of_watchers(tx, judged.keys()):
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
    pages = [each for each in targets.buyable(tx) if not each.is_stale(now)]
    ranked = of_watchers(tx, list({each.watcher.id: each.watcher for each in pages}.values()), now)
    places = {product.verdict.target_id: place for place, product in enumerate(ranked)}
    return sorted(pages, key=lambda page: places.get(page.target.id, len(places)))


def _is_seen(watch: Watch, now: float) -> bool:
    target = watch.target
    return not (target.last_state is Availability.UNKNOWN or target.paused or watch.is_stale(now))
