"""Puts shelves' news into events: one for each kind of news about a product, whatever the number of branches."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal

from tantalus import words
from tantalus.domain.clock import HOUR
from tantalus.domain.events import Event, EventData, EventStatus, EventType, Severity
from tantalus.domain.text import one_line
from tantalus.domain.watching import Watcher
from tantalus.features.catalogue.rules import percent_off
from tantalus.features.catalogue.values import (
    FRESH_FOR_S,
    GONE_AFTER_MISSES,
    STOCK_NEWS,
    Branch,
    Item,
    Shelf,
    ShelfReading,
    Signal,
)
from tantalus.words import Phrase

MAX_LINES = 12
SAYS_ITS_AGE_AFTER_S = 2 * HOUR

_ON_SHELF = {True: Phrase("shelf.some"), False: Phrase("shelf.none"), None: Phrase("shelf.unknown")}
_IN_STOCK = {True: Phrase("shelf.in_stock"), False: Phrase("shelf.sold_out"), None: _ON_SHELF[None]}
_UNLISTED = Phrase("shelf.unlisted")
_YOUNG = Phrase("catalogue.unproven")
_CAUTIONS = {
    EventType.IN_STORE_CLEARANCE: Phrase("catalogue.only_a_lead"),
    EventType.PRICING_ERROR: Phrase("catalogue.may_be_cancelled"),
}


@dataclass(frozen=True, slots=True)
class Piece:
    """One signal, and where it is from."""

    item: Item
    shelf: Shelf
    signal: Signal


@dataclass(frozen=True, slots=True)
class Wording:
    watcher: Watcher
    shop: str
    branches: Mapping[str, Branch]
    now: float

    def events(self, pieces: Sequence[Piece], shelves: Sequence[Shelf]) -> list[Event]:
        """For one product, the headline's first. `shelves` are all that it has, with or without news."""
        ranked = sorted(pieces, key=_rank)
        leads = {piece.signal.type: piece for piece in reversed(ranked)}
        first, details = ranked[0], tuple(self._details(ranked, shelves))
        return [
            Event(
                watcher_id=self.watcher.id,
                type=piece.signal.type,
                severity=piece.signal.severity,
                status=EventStatus.CONFIRMED,
                price=piece.signal.price,
                old_price=piece.signal.old_price,
                currency=piece.shelf.reading.currency,
                dedupe_key=dedupe_key(piece.item, piece.signal.type),
                url=first.item.url,
                title=first.item.title,
                data=EventData(
                    shop=self.shop,
                    image=first.item.image,
                    summary=self._summary(piece),
                    details=details,
                    catalogue_item_id=piece.item.id,
                ),
                detected_at=self.now,
            )
            for piece in sorted(leads.values(), key=_rank)
        ]

    def first_walk(self, products: int, deals: int, best: Sequence[tuple[Item, Shelf]]) -> Event:
        lines = [
            Phrase("catalogue.best", title=one_line(item.title, 70), facts=self._deal(shelf)) for item, shelf in best
        ]
        if any(shelf.reading.lead for _, shelf in best):
            lines.append(_CAUTIONS[EventType.IN_STORE_CLEARANCE])
        if any(shelf.is_young and not shelf.reading.lead for _, shelf in best):
            lines.append(_YOUNG)
        summary = Phrase("catalogue.found", shop=self.shop, products=words.number(products), deals=words.number(deals))
        return Event(
            watcher_id=self.watcher.id,
            type=EventType.CATALOGUE_SUMMARY,
            severity=Severity.MEDIUM,
            status=EventStatus.CONFIRMED,
            title=self.watcher.name,
            data=EventData(shop=self.shop, summary=summary, details=(*lines, Phrase("catalogue.from_now_on"))),
            detected_at=self.now,
        )

    def deal_with_caution(self, shelf: Shelf) -> Phrase:
        unproven = _YOUNG if shelf.is_young else words.NOTHING
        caution = _CAUTIONS[EventType.IN_STORE_CLEARANCE] if shelf.reading.lead else unproven
        return words.joined([self._deal(shelf), caution], ". ")

    def _summary(self, piece: Piece) -> Phrase:
        signal = piece.signal
        is_of_a_branch = signal.type in (EventType.IN_STORE_CLEARANCE, EventType.RESTOCK, EventType.SOLD_OUT)
        where = self._branch(piece.shelf) if is_of_a_branch and piece.shelf.store_id else self.shop
        was = "shelf.usually" if signal.type is EventType.IN_STORE_CLEARANCE else "alert.was"
        return _offer(signal.price, signal.old_price, piece.shelf.reading.currency, where, was)

    def _deal(self, shelf: Shelf) -> Phrase:
        reading = shelf.reading
        where = self._branch(shelf) if reading.lead else self.shop
        return _offer(reading.best_price, shelf.usual_price, reading.currency, where, "shelf.usually")

    def _branch(self, shelf: Shelf) -> str:
        branch = self.branches.get(shelf.store_id)
        return branch.label if branch and branch.name else f"{self.shop} {shelf.store_id}"

    def _details(self, pieces: Sequence[Piece], shelves: Sequence[Shelf]) -> Iterator[Phrase]:
        with_news = {(piece.item.id, piece.shelf.store_id): piece for piece in pieces}
        lines = [self._variant(piece) for piece in with_news.values() if not piece.shelf.store_id]
        for shelf in sorted(shelves, key=lambda shelf: (shelf.item_id, shelf.store_id) not in with_news):
            if shelf.store_id and (shelf.misses < GONE_AFTER_MISSES or (shelf.item_id, shelf.store_id) in with_news):
                lines.append(_at(self._branch(shelf), self._branch_facts(shelf)))
        yield from filter(None, lines[:MAX_LINES])
        if len(lines) > MAX_LINES:
            yield Phrase("alert.and_more", count=len(lines) - MAX_LINES)
        kinds = {piece.signal.type for piece in pieces}
        yield from (phrase for kind, phrase in _CAUTIONS.items() if kind in kinds)
        lead = pieces[0]
        if (gap_s := self.now - (lead.signal.since_ts or self.now)) > FRESH_FOR_S:
            yield Phrase("catalogue.long_gap", age=words.duration(gap_s))
        if lead.shelf.is_young and lead.signal.type not in (*STOCK_NEWS, EventType.IN_STORE_CLEARANCE):
            yield _YOUNG

    def _variant(self, piece: Piece) -> Phrase | None:
        reading = piece.shelf.reading
        stock = _IN_STOCK[reading.in_stock] if reading.listed else _UNLISTED
        if piece.item.variant:
            price = words.price(reading.price, reading.currency) if reading.price else ""
            return _at(piece.item.variant, [price, stock])
        if not reading.listed:
            return Phrase("catalogue.now_unlisted")
        is_new_but_gone = piece.signal.type is EventType.NEW_SKU and reading.in_stock is False
        return Phrase("catalogue.now_sold_out") if is_new_but_gone else None

    def _branch_facts(self, shelf: Shelf) -> Iterator[Phrase]:
        reading = shelf.reading
        if not reading.listed:
            yield _UNLISTED
            return
        if reading.clearance_price:
            yield Phrase("shelf.on_clearance", price=words.price(reading.clearance_price, reading.currency))
        if reading.price:
            price = words.price(reading.price, reading.currency)
            yield Phrase("shelf.online", price=price) if reading.clearance_price else price
        yield _stock(reading)
        if self.now - shelf.seen_ts > SAYS_ITS_AGE_AFTER_S:
            yield Phrase("shelf.read_ago", age=words.duration(self.now - shelf.seen_ts))


def dedupe_key(item: Item, kind: EventType) -> str:
    return f"{item.watcher_id} {item.product} {kind}"


def _rank(piece: Piece) -> tuple[int, int, Decimal]:
    signal = piece.signal
    return -signal.severity.rank, list(EventType).index(signal.type), -percent_off(signal.price, signal.old_price)


def _offer(price: Decimal | None, before: Decimal | None, currency: str, where: str, was_code: str) -> Phrase:
    if price is None:
        return Phrase("alert.at_shop", shop=where)
    line = Phrase("alert.price_at_shop", price=words.price(price, currency), shop=where)
    percent = round(percent_off(price, before))
    if not (before and percent):
        return line
    return words.joined([line, " (", Phrase(was_code, price=words.price(before, currency), percent=percent), ")"], "")


def _stock(reading: ShelfReading) -> Phrase:
    if reading.in_stock and reading.quantity:
        return Phrase("shelf.counted", count=reading.quantity)
    return _ON_SHELF[reading.in_stock]


def _at(place: str, facts: Iterable[str]) -> Phrase:
    return words.joined([place, words.joined(facts, ", ")], ": ")
