"""The finds that are worth buying now."""

from collections.abc import Iterator, Sequence

from tantalus import words
from tantalus.core.bargains import MOST_OF_A_WATCHER
from tantalus.domain.bargains import Bargain, Ground
from tantalus.domain.clock import DAY
from tantalus.domain.config import Mode
from tantalus.domain.urls import site_of
from tantalus.domain.verdicts import Grade
from tantalus.domain.watching import Watcher
from tantalus.features.secondhand.announcing import HIGH_FROM_PERCENT, summary_of
from tantalus.features.secondhand.tables import finds
from tantalus.features.secondhand.values import ON_OFFER_FOR_S, WANTED, Find, asking_price
from tantalus.store.database import Tx
from tantalus.words import Phrase

WORTH_FROM_PERCENT = 10


def bargains_of(tx: Tx, running: Sequence[Watcher], now: float) -> Iterator[Bargain]:
    for watcher in (each for each in running if each.mode is Mode.SECONDHAND):
        since = now - ON_OFFER_FOR_S
        for find in finds.page(
            tx, watcher_id=watcher.id, statuses=WANTED, seen_since=since, by="rank", limit=MOST_OF_A_WATCHER
        ):
            if find.score.relevant and _under_pct(find) >= WORTH_FROM_PERCENT:
                yield _bargain(find, now)


def _under_pct(find: Find) -> int:
    price = asking_price(find.listing)
    return 0 if price is None or find.score.warning else find.score.bargain if price else 100


def _bargain(find: Find, now: float) -> Bargain:
    listing, comparison, age_s = find.listing, find.score.comparison, now - find.last_seen_ts
    said = summary_of(find, site_of(listing.url), None) or words.NOTHING
    age = Phrase("finds.last_seen", age=words.duration(age_s)) if age_s > DAY else words.NOTHING
    return Bargain(
        kind="secondhand",
        ground=Ground.MEASURED,
        watcher_id=find.watcher_id,
        title=listing.title,
        price=asking_price(listing),
        currency=listing.currency or "",
        usual=comparison.median if comparison else None,
        under_pct=_under_pct(find),
        grade=Grade.GREAT if _under_pct(find) >= HIGH_FROM_PERCENT else Grade.GOOD,
        why=words.joined([said, age], ", "),
        url=listing.url,
    )
