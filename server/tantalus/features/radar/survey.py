"""What the pages mean for one watcher: its releases, its offers, and the pages that it needs next. No I/O."""

import hashlib
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from tantalus.domain.sections import Section
from tantalus.domain.watching import Watcher
from tantalus.features.radar import calendar, fairness, tracking, visits
from tantalus.features.radar.aggregators import Visit
from tantalus.features.radar.calendar import Merged
from tantalus.features.radar.config import radar_of
from tantalus.features.radar.interest import Interest, SetNames
from tantalus.features.radar.restocks import cooldown_s
from tantalus.features.radar.values import RadarOffer, RadarState, Release, SourceKind, SourcePage, market_day


@dataclass(frozen=True, slots=True)
class Remembered:
    watcher: Watcher
    state: RadarState
    offers: Sequence[RadarOffer]
    releases: Sequence[Release]

    @property
    def known_pages(self) -> Collection[str]:
        """With other terms, whatever already stands on a page is no news."""
        return set(self.state.pages) if self.state.interest == digest(self.watcher.config.product) else ()


@dataclass(frozen=True, slots=True)
class Survey:
    watcher: Watcher
    known_pages: Collection[str]
    taken_pages: Sequence[str]  # those that this survey has had a reading of
    offers: Sequence[RadarOffer]
    releases: Sequence[Merged]
    followed_pages: Sequence[Visit]  # those that releases and offers lead to
    cycle_s: float

    @property
    def visits(self) -> list[Visit]:
        return [*visits.start_pages(radar_of(self.watcher.config)), *self.followed_pages]


def digest(section: Section) -> str:
    return hashlib.sha256(section.model_dump_json().encode()).hexdigest()[:16]


def survey(remembered: Remembered, pages: Mapping[str, SourcePage], followed: Sequence[Visit], now: float) -> Survey:
    watcher, today = remembered.watcher, market_day(now)
    config, interest = watcher.config, Interest(watcher.config.product, SetNames(pages.values()))
    own = [pages[visit.url] for visit in (*visits.start_pages(radar_of(config)), *followed) if visit.url in pages]
    calendars = [page for page in own if page.kind is SourceKind.CALENDAR]
    merged = [
        replace(each, release=calendar.with_products(each.release, pages, interest))
        for each in calendar.merge(remembered.releases, calendars, interest, watcher.id, today)
    ]
    releases = [each.release for each in merged]
    given = tracking.Circumstances(
        watcher_id=watcher.id,
        interest=interest,
        chains=radar_of(config).chain_slugs,
        known_pages=remembered.known_pages,
        unreleased=calendar.unreleased_products(releases, today),
        cooldown_s=cooldown_s(config),
        now=now,
    )
    offers = fairness.judged(tracking.track(remembered.offers, own, given), config, now)
    leads = visits.leads(radar_of(config), releases, offers, now)
    taken = [page.url for page in own if page.read_ts is not None]
    return Survey(watcher, remembered.known_pages, taken, offers, merged, leads, visits.cycle_s(releases, today))
