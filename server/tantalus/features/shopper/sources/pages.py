"""Shops' own pages, by the ladder. Amazon's come at a quicker pace, and one that it holds back is asked for again."""

import asyncio
import re
from dataclasses import replace

from yarl import URL

from tantalus import worker
from tantalus.core.ladder import Ladder
from tantalus.core.page_loader import LoadedPage, PageLoader, read_once
from tantalus.domain.clock import Clock
from tantalus.domain.failures import Failure, FailureKind
from tantalus.domain.offers import Obstacle, PageKind, Reading, Tier
from tantalus.domain.urls import is_within, site_of
from tantalus.features.shopper.sources import products
from tantalus.features.shopper.sources.particulars import read_particulars
from tantalus.features.shopper.values import Product
from tantalus.fetch.http import RATE_LIMIT_COOLDOWN_S
from tantalus.fetch.pacing import Pacer
from tantalus.fetch.values import Page, Priority, Request
from tantalus.rules.subject import was_redirected
from tantalus.text.searches import looks_like_a_search
from tantalus.words import Phrase

GAP_S = 2.0
RETRY_GAP_S = 10.0
LONGEST_WAIT_S = 30
_AMAZON = re.compile(r"(?:^|\.)amazon\.[a-z.]{2,7}$")


def search_url(amazon: str, phrasing: str, page: int = 1) -> str:
    return str(URL(f"https://www.{amazon}/s").with_query({"k": phrasing} | ({"page": str(page)} if page > 1 else {})))


class Pages:
    def __init__(self, loader: PageLoader, ladder: Ladder, pacer: Pacer, clock: Clock) -> None:
        self._loader = loader
        self._ladder = ladder
        self._pacer = pacer
        self._clock = clock

    async def search(self, url: str, amazon: str) -> list[Product] | Failure:
        look, site = await self._look(url), site_of(url)
        if isinstance(look, Failure):
            return look
        if look.reading.page_kind is PageKind.PRODUCT:
            tiles = [replace(look.reading.offers[0], url=look.page.url)]
        elif look.reading.page_kind is PageKind.LISTING:
            # A link to another site is an advertisement.
            tiles = [
                each for each in look.reading.offers if is_within(site_of(each.url), [site, site_of(look.page.url)])
            ]
        else:
            return Failure(FailureKind.CHANGED, Phrase("shopper.no_list", site=site))
        return list(filter(None, (products.from_tile(tile, amazon) for tile in tiles)))

    async def open(self, product: Product) -> Product | Failure:
        look, now = await self._look(product.url), self._clock()
        if isinstance(look, Failure):
            return products.gone(product, now) if look.status in (404, 410) else look
        page, reading = look.page, look.reading
        if reading.page_kind is not PageKind.PRODUCT:
            return (
                products.gone(product, now)
                if was_redirected(product.url, page.url)
                else replace(product, checked_ts=now)
            )
        offer = reading.offers[0]
        is_amazon = _AMAZON.search(site_of(product.url))
        if is_amazon and offer.sku and not product.url.endswith(offer.sku):
            return products.gone(product, now)  # Amazon shows a sibling in place of a variant that has run out
        if not is_amazon and not offer.seller:
            offer = replace(offer, seller=site_of(product.url))
        particulars = await worker.run(read_particulars, page.body, page.url, page.content_type)
        return products.opened(product, offer, particulars, now)

    async def _look(self, url: str) -> LoadedPage | Failure:
        if not _AMAZON.search(site := site_of(url)):
            return (await self._loader.inspect(url)).outcome
        first = await self._from_amazon(url, GAP_S)
        if isinstance(first, LoadedPage) or not _is_rate_limit(first):
            return first
        wait_s = first.retry_at - self._clock() if first.retry_at else 0
        if wait_s > LONGEST_WAIT_S:
            return first
        await asyncio.sleep(wait_s)
        second = await self._from_amazon(url, RETRY_GAP_S)
        if isinstance(second, Failure) and _is_rate_limit(second) and second.retry_at is None:
            reason = Phrase("refusal.limiting", site=site, status=second.status)
            return await self._pacer.cool_down(site, reason, seconds=RATE_LIMIT_COOLDOWN_S, blocked=False)
        return second

    async def _from_amazon(self, url: str, gap_s: float) -> LoadedPage | Failure:
        obstacles = []

        async def read(page: Page) -> Reading | Failure:
            reading = await read_once(page)
            obstacles.append(reading.obstacle if isinstance(reading, Reading) else None)
            return reading

        request = Request(url, Priority.PERSON, gap_s=gap_s)
        reply = await self._ladder.climb(request, Tier.AUTO, read, is_list=looks_like_a_search(url))
        if not isinstance(reply, Failure):
            return LoadedPage(reply.page, reply.reading)
        if obstacles[-1:] == [Obstacle.MAINTENANCE]:  # its "something went wrong" page is how it limits
            reason = Phrase("refusal.limiting", site=site_of(url), status=reply.status)
            return Failure(FailureKind.RATE_LIMITED, reason, reply.status)
        return reply


def _is_rate_limit(failure: Failure) -> bool:
    """A failure without a status was never sent."""
    return failure.status >= 500 or (failure.kind is FailureKind.RATE_LIMITED and bool(failure.status))
