"""What did not ring, in one message a day or a week: what fell, what is worth buying, and what cannot be seen."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from tantalus import words
from tantalus.core import bargains, products
from tantalus.core.products import Product
from tantalus.domain.bargains import Bargain
from tantalus.domain.events import Event, EventStatus, EventType
from tantalus.domain.text import one_line
from tantalus.domain.watching import Watcher
from tantalus.rules.decide import FOR_DIGEST
from tantalus.rules.products import sells
from tantalus.store import events, health, targets
from tantalus.store.database import Tx
from tantalus.words import Phrase

MAX_LINES = 8  # of each part
_NAME_LENGTH = 60


@dataclass(frozen=True, slots=True)
class Digest:
    """A line for each product, the most telling first."""

    fell: Sequence[Phrase]
    worth_buying: Sequence[Phrase]
    unseen: Sequence[Phrase]

    @property
    def is_empty(self) -> bool:
        return not (self.fell or self.worth_buying or self.unseen)

    @property
    def summary(self) -> Phrase:
        counts = (
            Phrase("digest.fell_count", count=len(self.fell)) if self.fell else "",
            Phrase("digest.worth_count", count=len(self.worth_buying)) if self.worth_buying else "",
            Phrase("digest.unseen_count", count=len(self.unseen)) if self.unseen else "",
        )
        return words.joined(counts, ", ")

    def lines(self) -> Iterator[Phrase]:
        parts = (
            (Phrase("digest.fell"), self.fell),
            (Phrase("digest.worth_buying"), self.worth_buying),
            (Phrase("digest.unseen"), self.unseen),
        )
        for heading, lines in (part for part in parts if part[1]):
            is_cut = len(lines) > MAX_LINES
            yield Phrase("digest.first_of", heading=heading, shown=MAX_LINES, all=len(lines)) if is_cut else heading
            yield from (words.joined(["•", line], " ") for line in lines[:MAX_LINES])


def digest_of(
    tx: Tx, running: Sequence[Watcher], sources: Sequence[bargains.BargainSource], since: float, now: float
) -> Digest:
    names = {watcher.id: one_line(watcher.name, _NAME_LENGTH) for watcher in running}
    found = [each for each in bargains.found_by(tx, sources, running, now) if each.watcher_id]
    worth_buying = [_worth_line(each) for each in bargains.ranked(products.of_watchers(tx, running, now), found)]
    return Digest(list(_falls(tx, names, since, now)), worth_buying, list(_unseen(tx, names)))


def _worth_line(worth: Product | Bargain) -> Phrase:
    if isinstance(worth, Bargain):
        return words.joined([one_line(worth.title, _NAME_LENGTH), worth.why], ": ")
    name, verdict = one_line(worth.watcher.name, _NAME_LENGTH), worth.verdict
    why = Phrase("digest.within_limit") if verdict.within_limit else verdict.sentence
    line = Phrase("digest.deal", name=name, sum=verdict.sum, shop=verdict.shop, why=why)
    return Phrase("guess.entry", summary=line) if worth.is_guess else line


def _falls(tx: Tx, names: Mapping[str, str], since: float, now: float) -> Iterator[Phrase]:
    """From before each page's first drop to its price now. A drop that has been taken back is left out."""
    firsts: dict[str, Event] = {}
    for drop in events.page(tx, types=[EventType.PRICE_DROP], since=since, limit=None):
        is_true = drop.status is EventStatus.CONFIRMED or drop.data.reason.code == FOR_DIGEST.code
        if is_true and drop.target_id and drop.watcher_id in names:
            firsts[drop.target_id] = drop
    falls = []
    for target_id, drop in firsts.items():
        watch = targets.get(tx, target_id)
        price, before = watch.target.last_price, drop.old_price
        if price and before and price < before and watch.target.last_currency == drop.currency and sells(watch, now):
            line = Phrase(
                "digest.fall",
                name=one_line(drop.data.name or drop.title, _NAME_LENGTH),
                price=words.price(price, drop.currency),
                shop=watch.target.shop,
                before=words.price(before, drop.currency),
            )
            falls.append((price / before, Phrase("guess.entry", summary=line) if watch.target.guessed else line))
    return (line for _, line in sorted(falls))


def _unseen(tx: Tx, names: Mapping[str, str]) -> Iterator[Phrase]:
    for subject, state in health.failing_of(tx, names):
        yield Phrase("digest.blind", name=names[subject.watcher_id or ""], problem=state.problem)
