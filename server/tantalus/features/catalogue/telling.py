"""Turns the news that a run left on its shelves into events and messages.

A repeat that damping holds stays on its shelf, owed, and is told by a later run if it is still true. News that another
watcher of the shop has told is not sent again on the same channels.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from tantalus.alerts.channel import Channels
from tantalus.alerts.recorder import Recorder
from tantalus.domain.clock import MINUTE
from tantalus.domain.config import Mode, WatcherConfig
from tantalus.domain.events import Event, EventStatus, EventType
from tantalus.domain.money import Money
from tantalus.domain.urls import site_of
from tantalus.features.catalogue import rules
from tantalus.features.catalogue.plan import Plan
from tantalus.features.catalogue.steps import in_steps
from tantalus.features.catalogue.tables import branches, catalogue_lists, shelves, walks
from tantalus.features.catalogue.tables.catalogue_lists import Wanted
from tantalus.features.catalogue.values import Item, Shelf, Signal
from tantalus.features.catalogue.wording import Piece, Wording, dedupe_key
from tantalus.rules import damping
from tantalus.store import events, messages, people, watchers
from tantalus.store.database import Store, Tx
from tantalus.words import Phrase

DEALS_IN_A_SUMMARY = 5
_READ_AT_ONCE = 1000
_KEPT_BACK_S = 15 * MINUTE


@dataclass(slots=True)
class _Product:
    shelves: list[Shelf] = field(default_factory=list)
    to_tell: list[Piece] = field(default_factory=list)
    newly_held: list[Piece] = field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class Telling:
    """One run's news, told in steps so that a sale across a whole shop keeps no other write waiting.

    The best products come first, and get a message each. The rest share one for each kind of news, which is kept back
    until the last step. After a crash it goes out with what it has, and the next run tells what is left.
    """

    store: Store
    recorder: Recorder
    channels: Channels
    watcher_id: str
    plan: Plan
    stuck: Collection[str]  # walks that do not hold back the first walks' summary
    now: float

    _own_messages: Counter[frozenset[str]] = field(default_factory=Counter)
    _shared_keys: dict[tuple[frozenset[str], EventType], str] = field(default_factory=dict)

    async def tell(self) -> int:
        """Returns the number of products that were told of."""
        steps, told = list(in_steps(await self._items_by_product())) or [[]], 0
        for number, item_ids in enumerate(steps):
            told += await self.store.write(self._step, item_ids, is_first=not number, is_last=item_ids is steps[-1])
        return told

    async def _items_by_product(self) -> list[list[str]]:
        """Those that have news, the best product's first."""
        items, ranks, after = defaultdict(list), dict[str, tuple[object, ...]](), ""
        while page := await self.store.read(shelves.news_after, self.watcher_id, after, _READ_AT_ONCE):
            for product, item_id, news in page:
                items[product].append(item_id)
                own = min(_rank(signal) for signal in news)
                ranks[product] = min(own, ranks.get(product, own))
            after = page[-1].item_id
        return [items[product] for product in sorted(items, key=ranks.__getitem__)]

    def _step(self, tx: Tx, item_ids: Collection[str], *, is_first: bool, is_last: bool) -> int:
        watcher = watchers.get(tx, self.watcher_id)
        wording = Wording(watcher, self.plan.shop, branches.of_source(tx, self.plan.source), self.now)
        teller, record = _Teller(tx, wording), partial(self._record, tx, watcher.config)
        # By the channels that have had them.
        stories: defaultdict[frozenset[str], list[list[Event]]] = defaultdict(list)
        for product in teller.settle_news(item_ids):
            if product.newly_held:
                record(_logged(wording.events(product.newly_held, product.shelves), damping.REPEATED))
            if product.to_tell:
                story = wording.events(product.to_tell, product.shelves)
                reached = teller.reached_by_others(product.to_tell)
                if reached is not None and self._channels_for(tx, story[0], watcher.config) <= reached:
                    record(_logged(story, Phrase("catalogue.told_by_another")))
                else:
                    stories[reached or frozenset()].append(story)
        if is_first:
            record(list(_summary(tx, wording, self.stuck)))
        for reached, alike in stories.items():
            room = max(0, self.plan.limits.max_messages - self._own_messages[reached])
            self._own_messages[reached] += len(alike)
            for place, message in enumerate(into_messages(alike, room)):
                is_shared = place >= min(room, len(alike))
                key = self._shared_keys.setdefault((reached, message[0].type), self._new_key(tx)) if is_shared else ""
                record(message, reached, key)
        if is_last:
            messages.release(tx, self._shared_keys.values(), self.now)
        return sum(map(len, stories.values()))

    def _record(
        self,
        tx: Tx,
        config: WatcherConfig,
        raised: Sequence[Event],
        reached: Collection[str] = (),
        shared_key: str = "",
    ) -> None:
        key, due = (shared_key, self.now + _KEPT_BACK_S) if shared_key else (self._new_key(tx), self.now)
        self.recorder.record(tx, raised, config, group_key=key, not_before=due, now=self.now, except_channels=reached)

    def _new_key(self, tx: Tx) -> str:
        return f"catalogue {self.watcher_id}@{self.now} {events.latest_revision(tx)}"

    def _channels_for(self, tx: Tx, event: Event, config: WatcherConfig) -> set[str]:
        return {each.name for each in self.channels.for_event(tx, event, config)}


def into_messages(stories: Iterable[Sequence[Event]], max_own: int) -> list[list[Event]]:
    """A story is one product's events, the headline's first. The best get a message each; the rest, one by kind."""
    ranked = sorted(stories, key=lambda story: (*_rank(story[0]), story[0].title))
    by_kind: defaultdict[EventType, list[Event]] = defaultdict(list)
    for story in ranked[max_own:]:
        by_kind[story[0].type] += story
    return [*map(list, ranked[:max_own]), *by_kind.values()]


def _rank(news: Signal | Event) -> tuple[object, ...]:
    return -news.severity.rank, -rules.percent_off(news.price, news.old_price)


class _Teller:
    def __init__(self, tx: Tx, wording: Wording) -> None:
        self._tx = tx
        self._watcher = wording.watcher
        self._now = wording.now
        # What one person's watcher has told is still news for another's.
        others = [each for each in watchers.of_mode(tx, Mode.CATALOGUE) if each.id != self._watcher.id]
        audiences = people.audiences(tx, (each.id for each in (self._watcher, *others)))
        self._others = {each.id: each for each in others if audiences[each.id] == audiences[self._watcher.id]}

    def settle_news(self, item_ids: Collection[str]) -> Iterable[_Product]:
        """Leaves on the shelves only what is still owed."""
        products: defaultdict[str, _Product] = defaultdict(_Product)
        settled = []
        for item, own in shelves.with_items(self._tx, item_ids):
            products[item.product].shelves += own
            settled += [self._settle(item, shelf, products[item.product]) for shelf in own if shelf.news]
        shelves.save_all(self._tx, settled)
        return products.values()

    def _settle(self, item: Item, shelf: Shelf, product: _Product) -> Shelf:
        owed: list[Signal] = []
        tellings = shelf.memory.tellings
        for signal in shelf.news or ():
            holds = rules.still_holds(signal, shelf, self._now)
            if holds is None:
                owed.append(signal)
            if not holds:
                continue
            piece = Piece(item, shelf, rules.at_present_price(signal, shelf.reading))
            is_news = self._is_worth_telling(piece)
            if is_news and self._is_damped(piece):
                owed.append(replace(signal, is_held=True))
                if not signal.is_held:
                    product.newly_held.append(piece)
                continue
            tellings = damping.after_telling(tellings, signal.type, _money(piece), self._now)
            if is_news:
                product.to_tell.append(piece)
        return replace(shelf, memory=replace(shelf.memory, tellings=tellings), news=tuple(owed) or None)

    def _is_worth_telling(self, piece: Piece) -> bool:
        signal = piece.signal
        if not piece.shelf.store_id or signal.type in (EventType.RESTOCK, EventType.SOLD_OUT):
            return True
        earlier = events.with_key(self._tx, dedupe_key(piece.item, signal.type), since=0)
        if signal.type is EventType.IN_STORE_CLEARANCE:
            dismissed = (each.price for each in earlier if each.status is EventStatus.DISMISSED)
            return not any(price and signal.price and price <= signal.price for price in dismissed)
        # An online price is told once, though a run that was cut short reaches the other branches only later.
        told = (each for each in earlier if each.status is not EventStatus.LOGGED and each.price == signal.price)
        return not any((signal.since_ts or 0) <= each.detected_at <= self._now for each in told)

    def _is_damped(self, piece: Piece) -> bool:
        """What watchers with the same channels have told counts too. A hold ends only with a reading made after it."""
        config, kind = self._watcher.config, piece.signal.type
        if not config.policies.cooldown_s:
            return False
        twins = self._twins(piece)
        alike = [each for each in twins if self._others[each.watcher_id].config.channels == config.channels]
        if any(_has_told(each, piece) for each in alike):
            return False
        moments = (
            (self._now, piece.shelf.seen_ts) if piece.signal.is_held and piece.shelf.reading.listed else (self._now,)
        )
        memories = [each.memory for each in (piece.shelf, *alike)]
        return any(damping.held_until(each.tellings, kind, _money(piece), at) for each in memories for at in moments)

    def reached_by_others(self, pieces: Sequence[Piece]) -> frozenset[str] | None:
        """The channels on which other watchers have told all of this. None if some of it has not been told."""
        reached = []
        for piece in pieces:
            keys = [
                dedupe_key(replace(piece.item, watcher_id=twin.watcher_id), piece.signal.type)
                for twin in self._twins(piece)
                if _has_told(twin, piece)
            ]
            earlier = [
                each for key in keys for each in events.with_key(self._tx, key, (piece.signal.since_ts or 0) - 1)
            ]
            if not (told := [each for each in earlier if each.status is not EventStatus.LOGGED]):
                return None
            reached.append(
                frozenset(message.channel for each in told for message in messages.carrying(self._tx, each.id))
            )
        return frozenset.intersection(*reached)

    def _twins(self, piece: Piece) -> list[Shelf]:
        """The same shelf, as the shop's other watchers know it."""
        found = shelves.with_sku(self._tx, self._others, piece.item.sku, piece.shelf.store_id) if self._others else ()
        return [shelf for url, shelf in found if site_of(url) == site_of(piece.item.url)]


def _has_told(twin: Shelf, piece: Piece) -> bool:
    """Since this watcher last saw it otherwise, and at this price."""
    kind, told = piece.signal.type, twin.memory.tellings.get(piece.signal.type)
    is_same_price = kind is EventType.SOLD_OUT or twin.reading.price_for(kind) in (None, piece.signal.price)
    return told is not None and told.at >= (piece.signal.since_ts or 0) and is_same_price


def _money(piece: Piece) -> Money | None:
    return Money(piece.signal.price, piece.shelf.reading.currency) if piece.signal.price else None


def _logged(story: Sequence[Event], reason: Phrase) -> list[Event]:
    return [replace(each, status=EventStatus.LOGGED, data=replace(each.data, reason=reason)) for each in story]


def _summary(tx: Tx, wording: Wording, stuck: Collection[str]) -> Iterator[Event]:
    watcher_id, now = wording.watcher.id, wording.now
    first_walks = (walk for walk in walks.latest(tx, watcher_id).values() if walk.is_first)
    if all(walk.ended_ts or walk.id in stuck for walk in first_walks) and walks.mark_summarised(tx, watcher_id):
        items = catalogue_lists.deals(tx, Wanted(watcher_id), now, limit=DEALS_IN_A_SUMMARY)
        by_item = shelves.of_items(tx, (item.id for item in items))
        best = [(item, max(by_item[item.id], key=lambda shelf: merit(shelf, now))) for item in items]
        yield wording.first_walk(*catalogue_lists.count_products(tx, watcher_id, now), best)


def merit(shelf: Shelf, now: float) -> tuple[object, ...]:
    """Highest where an item is most worth buying."""
    reading, price = shelf.reading, shelf.reading.best_price
    discount = -1 if shelf.discount_pct is None else shelf.discount_pct
    return shelf.is_fresh(now), discount, bool(price), -(price or 0), bool(reading.in_stock), reading.quantity or 0
