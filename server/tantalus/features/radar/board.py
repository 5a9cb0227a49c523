"""What the radar shows: its state, releases, offers and chains. Without a watcher, each thing is shown once."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from functools import cached_property
from typing import TypeVar

from tantalus.core.agenda import Entry
from tantalus.domain.health import WHOLE, Health, subject_key
from tantalus.domain.watching import Watcher
from tantalus.features.radar import visits
from tantalus.features.radar.aggregators import Visit, aggregators
from tantalus.features.radar.config import RadarKeys, radar_of
from tantalus.features.radar.interest import has_terms
from tantalus.features.radar.rows import CHAINS, page_key
from tantalus.features.radar.tables import radar, radar_offers, releases
from tantalus.features.radar.tracking import PAGE_HOLDS_S
from tantalus.features.radar.values import RadarOffer, Release, SourceKind, SourcePage, market_day
from tantalus.features.radar.where import Where, where_to_buy
from tantalus.features.radar.wording import agenda_detail
from tantalus.store import health, schedule, watchers
from tantalus.store.database import Tx
from tantalus.words import Phrase, joined

Item = TypeVar("Item")
NO_TERMS = Phrase("radar.no_terms")


@dataclass(frozen=True, slots=True)
class Chain:
    store: str
    slug: str
    buyable: int
    soldout: int
    read_ts: float | None
    stale: bool
    problem: str


@dataclass(frozen=True, slots=True)
class Source:
    name: str
    read_ts: float | None
    problem: str


class Board:
    def __init__(self, tx: Tx, watcher_id: str, now: float, *, on_list: str = "", only_mine: bool = False) -> None:
        self._tx = tx
        self.now = now
        self.today = market_day(now)
        shown = (
            [watchers.get(tx, watcher_id)]
            if watcher_id
            else radar.running_watchers(tx, on_list=on_list, only_mine=only_mine)
        )
        self.watchers = {watcher.id: watcher for watcher in shown}

    @cached_property
    def _offers_of(self) -> dict[str, list[RadarOffer]]:
        return {watcher_id: radar_offers.of_watcher(self._tx, watcher_id) for watcher_id in self.watchers}

    @cached_property
    def _pages(self) -> list[SourcePage]:
        """Only those that these watchers need, since another page's trouble could name a present."""
        needed = {visit.url for watcher in self.watchers.values() for visit in self._visits(watcher)}
        return [page for page in radar.pages_without_reports(self._tx) if page.url in needed]

    def _visits(self, watcher: Watcher) -> list[Visit]:
        config, own_releases = radar_of(watcher.config), releases.of_watcher(self._tx, watcher.id)
        return [*visits.start_pages(config), *visits.leads(config, own_releases, self._offers_of[watcher.id], self.now)]

    @cached_property
    def offers(self) -> list[RadarOffer]:
        """What can be bought comes first: at the chains, then at fair shops, each from the cheapest."""

        def place(offer: RadarOffer) -> tuple[object, ...]:
            standing = not self.is_buyable(offer), not self.is_chain(offer), bool(offer.objection)
            return *standing, offer.row.price or Decimal("Infinity"), offer.row.title

        every = sorted((offer for each in self._offers_of.values() for offer in each), key=place)
        return _once_each(every, _identity)

    def is_buyable(self, offer: RadarOffer) -> bool:
        return offer.state.buyable and not offer.is_stale(self.now)

    def is_chain(self, offer: RadarOffer) -> bool:
        return offer.row.store_slug in radar_of(self.watchers[offer.watcher_id].config).chain_slugs

    def releases(self, first: date, last: date) -> list[Release]:
        """By date. One that is known only by its month is included if any day of that month is."""

        def is_within(release: Release) -> bool:
            length = len(release.entry.date)
            return first.isoformat()[:length] <= release.entry.date <= last.isoformat()[:length]

        every = (release for watcher_id in self.watchers for release in releases.of_watcher(self._tx, watcher_id))
        shown = [each for each in every if is_within(each) and (each.is_listed or self._is_out(each))]
        shown.sort(key=lambda each: (each.entry.date[:7], each.day is None, each.entry.date, each.entry.title))
        return _once_each(shown, lambda each: (each.entry.date, each.entry.title))

    def releases_around(self, past_days: int, upcoming_days: int) -> list[Release]:
        return self.releases(self.today - timedelta(past_days), self.today + timedelta(upcoming_days))

    def _is_out(self, release: Release) -> bool:
        """A calendar may drop what has come out. One that it dropped before its day was withdrawn."""
        return release.day is not None and release.day <= min(self.today, market_day(release.read_ts))

    def where(self, release: Release) -> Where:
        config = self.watchers[release.watcher_id].config
        return where_to_buy(release, self._offers_of[release.watcher_id], config, self.now)

    def chains(self) -> list[Chain]:
        slugs = (slug for each in self.watchers.values() for slug in radar_of(each.config).chain_slugs)
        return [self._chain(slug) for slug in dict.fromkeys(slugs)]

    def _chain(self, slug: str) -> Chain:
        offers = [offer for offer in self.offers if offer.row.store_slug == slug]
        fresh = [offer for offer in offers if not offer.is_stale(self.now)]
        page = next((each for each in self._pages if (each.kind, each.subject) == (SourceKind.SHOP, slug)), None)
        read_ts = page.read_ts if page else None
        name = CHAINS[slug][0] if slug in CHAINS else next((offer.row.store for offer in offers), _spelled(slug))
        buyable = sum(offer.state.buyable for offer in fresh)
        is_stale = read_ts is None or self.now - read_ts > PAGE_HOLDS_S
        return Chain(name, slug, buyable, len(fresh) - buyable, read_ts, is_stale, _problem(page) if page else "")

    def sources(self) -> Iterator[Source]:
        wanted = {source.name for each in self.watchers.values() for source in visits.sources_of(radar_of(each.config))}
        for name in (name for name in aggregators() if name in wanted):
            pages = [page for page in self._pages if page.source == name]
            read_ts = max((page.read_ts for page in pages if page.read_ts), default=None)
            yield Source(name, read_ts, next((page.problem for page in pages if page.problem), ""))

    def runs(self) -> tuple[float | None, float | None]:
        """When the last cycle ended, and when the next is due."""
        slots = [slot for slot in schedule.running(self._tx, RadarKeys.feature) if slot.watcher_id in self.watchers]
        last = max((slot.last_run_ts for slot in slots if slot.last_run_ts), default=None)
        return last, min((slot.next_run_ts for slot in slots), default=None)

    def warnings(self) -> list[str]:
        problems: list[str] = [
            joined([source.name, source.problem], ": ") for source in self.sources() if source.problem
        ]
        problems += [_problem(page) for page in self._pages if page.is_missing and self._is_a_chains(page)]
        problems += [problem for watcher in self.watchers.values() for problem in faults_in(watcher)]
        return [Phrase("radar.warning", problem=problem) for problem in dict.fromkeys(problems)]

    def outages(self) -> list[str]:
        """Only what has lasted long enough for the household to be told."""
        parts = (part for state in self._health() for part in state.told if part in state.faults)
        names = sorted({part.partition(" ")[0] for part in parts if part})
        return [Phrase("radar.outage", source=name) for name in names]

    def cycle_problems(self) -> list[str]:
        """Of the last cycle as a whole."""
        problems = (state.faults[WHOLE].problem for state in self._health() if WHOLE in state.faults)
        return [Phrase("radar.run_failed", problem=problem) for problem in dict.fromkeys(problems)]

    def _health(self) -> list[Health]:
        return [health.get(self._tx, subject_key(RadarKeys.feature, watcher_id)) for watcher_id in self.watchers]

    def _is_a_chains(self, page: SourcePage) -> bool:
        slugs = {slug for each in self.watchers.values() for slug in radar_of(each.config).chain_slugs}
        return page.kind is SourceKind.SHOP and page.subject in slugs


def faults_in(watcher: Watcher) -> Iterator[str]:
    if not has_terms(watcher.config.product):
        yield Phrase("radar.finds_nothing", name=watcher.name, reason=NO_TERMS)
    for name in radar_of(watcher.config).sources:
        if name not in aggregators():
            yield Phrase("radar.no_aggregator", name=name, known=", ".join(aggregators()))


def agenda_entries(tx: Tx, first: date, last: date, now: float) -> Iterator[Entry]:
    board = Board(tx, "", now)
    for release in board.releases(first, last):
        if day := release.day:
            yield Entry(
                id=release.id,
                title=release.entry.title,
                day=day,
                url=release.url,
                detail=agenda_detail(release, is_stale=release.is_listed and now - release.read_ts > PAGE_HOLDS_S),
                urgent=abs((day - board.today).days) <= 1,
            )


def _spelled(slug: str) -> str:
    return slug.replace("-", " ").title()


def _problem(page: SourcePage) -> str:
    return Phrase("radar.shop_not_followed", source=page.source, shop=page.subject) if page.is_missing else page.problem


def _identity(offer: RadarOffer) -> Hashable:
    row = offer.row
    return page_key(row.url) if row.url else (row.store_slug, row.title, row.lang)


def _once_each(items: Iterable[Item], key: Callable[[Item], Hashable]) -> list[Item]:
    firsts: dict[Hashable, Item] = {}
    for item in items:
        firsts.setdefault(key(item), item)
    return list(firsts.values())
