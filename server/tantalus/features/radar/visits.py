"""Which pages of the aggregators a watcher needs, and how often."""

from collections.abc import Iterator, Sequence
from datetime import date

from tantalus.domain.clock import HOUR, MINUTE
from tantalus.domain.urls import site_of
from tantalus.features.radar.aggregators import Aggregator, Visit, aggregators
from tantalus.features.radar.config import CYCLE_S, RadarConfig
from tantalus.features.radar.values import RadarOffer, Release, SourceKind, market_day

RELEASE_CYCLE_S = 5 * MINUTE
PRODUCT_EVERY_S = 30 * MINUTE
RELEASE_WINDOW = range(-7, 15)  # in days ahead
FAR_RELEASE_EVERY_S = 3 * HOUR


def sources_of(config: RadarConfig) -> list[Aggregator]:
    return [each for name, each in aggregators().items() if config.reads(name)]


def start_pages(config: RadarConfig) -> list[Visit]:
    return [visit for source in sources_of(config) for visit in source.start_pages(config.chain_slugs)]


def cycle_s(releases: Sequence[Release], today: date) -> float:
    is_near = any(each.is_listed and each.days_from(today) in (0, 1) for each in releases)
    return RELEASE_CYCLE_S if is_near else CYCLE_S


def leads(config: RadarConfig, releases: Sequence[Release], offers: Sequence[RadarOffer], now: float) -> list[Visit]:
    """The pages that a watcher's releases and offers lead to."""
    today = market_day(now)
    is_release_near = cycle_s(releases, today) < CYCLE_S
    found = [*release_pages(releases, today), *product_pages(offers, config, is_release_near=is_release_near, now=now)]
    return [visit for visit in found if config.reads(site_of(visit.url))]


def release_pages(releases: Sequence[Release], today: date) -> Iterator[Visit]:
    for release in releases:
        days = release.days_from(today)
        if release.entry.page and release.is_listed and (days is None or days >= RELEASE_WINDOW.start):
            every_s = 0 if days in (-1, 0, 1) else HOUR if days in RELEASE_WINDOW else FAR_RELEASE_EVERY_S
            yield Visit(release.entry.page, SourceKind.RELEASE, every_s=every_s)


def product_pages(
    offers: Sequence[RadarOffer], config: RadarConfig, *, is_release_near: bool, now: float
) -> list[Visit]:
    """A product with fresh news comes first and is read at once: its page tells the edition's language."""
    every_s = CYCLE_S if is_release_near else PRODUCT_EVERY_S

    def has_news(offer: RadarOffer) -> bool:
        return bool(offer.news_ts and now - offer.news_ts < CYCLE_S and offer.row.product_page not in offer.claims)

    def urgency(offer: RadarOffer) -> tuple[bool, bool, bool]:
        return not has_news(offer), offer.is_stale(now), offer.row.store_slug not in config.chain_slugs

    visits: dict[str, Visit] = {}
    for offer in sorted(offers, key=urgency):
        if page := offer.row.product_page:
            visit = Visit(page, SourceKind.PRODUCT, offer.row.product_key, 0 if has_news(offer) else every_s)
            visits.setdefault(page, visit)
    return list(visits.values())[: config.max_products]
