"""All that is worth buying now, in one order: watched products, and what each feature has found."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from tantalus.core.products import Product
from tantalus.domain.bargains import Bargain, Ground
from tantalus.domain.watching import Watcher
from tantalus.store.database import Tx

MOST_OF_A_WATCHER = 20

# From running watchers of every mode, and the time.
BargainSource = Callable[[Tx, Sequence[Watcher], float], Iterable[Bargain]]


def found_by(tx: Tx, sources: Iterable[BargainSource], running: Sequence[Watcher], now: float) -> list[Bargain]:
    """Each once, though several watchers have found it."""
    found = (each for source in sources for each in source(tx, running, now))
    return list({(each.url, each.title): each for each in found}.values())


def ranked(watched: Iterable[Product], found: Iterable[Bargain]) -> list[Product | Bargain]:
    """Each watcher's best comes before any watcher's second, or one shop's sale would bury all else."""
    taken: Counter[str | None] = Counter()
    worth: list[Product | Bargain] = [*(each for each in watched if each.verdict.worth_buying), *found]
    turns = []
    for each in sorted(worth, key=_rank):
        watcher_id = each.watcher.id if isinstance(each, Product) else each.watcher_id
        turns.append((taken[watcher_id], each))
        if watcher_id:
            taken[watcher_id] += 1
    return [each for _, each in sorted(turns, key=lambda turn: turn[0])]


def _rank(each: Product | Bargain) -> tuple[Ground, int, bool, int]:
    if isinstance(each, Bargain):
        return each.ground, each.grade.rank, True, -each.under_pct
    verdict = each.verdict
    return Ground.MEASURED, verdict.grade.rank, not verdict.within_limit, -verdict.under_usual_pct
