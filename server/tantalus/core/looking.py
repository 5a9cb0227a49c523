"""The first two steps of a check: fetch a page and read it."""

import asyncio
import hashlib
import logging
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

from tantalus.domain.offers import PageKind, Reading
from tantalus.domain.urls import site_of
from tantalus.domain.watching import Target
from tantalus.fetch.http import HttpFetcher
from tantalus.fetch.pacing import Pacer
from tantalus.fetch.values import Failure, FailureKind, Page, Priority, Request
from tantalus.read.document import visible_text
from tantalus.read.page import READER_VERSION, read_page
from tantalus.rules.policy import identifies
from tantalus.store.readings import KeptReading

logger = logging.getLogger(__name__)

TEXT_SAMPLE_LENGTH = 3000
_readers = ThreadPoolExecutor(2, "read")  # lxml lets go of the GIL, and more threads would only hold more trees


@dataclass(frozen=True, slots=True)
class Look:
    """A page that came back, and what it says."""

    page: Page
    reading: Reading
    to_keep: KeptReading | None = None  # set when it differs from what is kept for the target


@dataclass(frozen=True, slots=True)
class Inspection:
    outcome: Look | Failure
    text: str = ""


class Looker:
    def __init__(self, fetcher: HttpFetcher, pacer: Pacer) -> None:
        self._fetcher = fetcher
        self._pacer = pacer

    async def fetch(self, target: Target, priority: Priority, kept: KeptReading | None) -> Page | Failure:
        """Asks only whether the page changed, when a reading that would still hold is given."""
        validators = {}
        if kept and kept.recipe == _recipe(target):
            validators = {"If-None-Match": kept.etag, "If-Modified-Since": kept.last_modified}
        headers = {name: value for name, value in validators.items() if value}
        return await self._fetcher.fetch(Request(target.url, priority, headers))

    async def read(self, page: Page, target: Target, kept: KeptReading | None) -> Look | Failure:
        recipe = _recipe(target)
        kept = kept if kept and kept.recipe == recipe else None
        if page.not_modified:
            return (
                Look(page, kept.reading) if kept else Failure(FailureKind.ERROR, "the shop sent no page", page.status)
            )
        body_hash = hashlib.sha256(page.body).hexdigest()[:32]
        reading = kept.reading if kept and kept.body_hash == body_hash else await self._parse(page)
        if isinstance(reading, Failure):
            return reading
        validators = page.headers.get("etag", ""), page.headers.get("last-modified", "")
        fresh = KeptReading(target.id, recipe, body_hash, *validators, reading)
        return Look(page, reading, None if fresh == kept else fresh)

    async def inspect(self, url: str, *, sku: str = "", with_text: bool = False) -> Inspection:
        page = await self._fetcher.fetch(Request(url, Priority.PERSON))
        if isinstance(page, Failure):
            return Inspection(page)
        reading = await self._parse(page)
        if isinstance(reading, Failure):
            return Inspection(reading)
        offers = sorted(reading.offers, key=lambda offer: not identifies(offer, sku, ""))
        text = (
            await asyncio.to_thread(visible_text, page.body, page.content_type, TEXT_SAMPLE_LENGTH) if with_text else ""
        )
        return Inspection(Look(page, replace(reading, offers=tuple(offers))), text)

    async def _parse(self, page: Page) -> Reading | Failure:
        loop, site = asyncio.get_running_loop(), site_of(page.url)
        try:
            reading = await loop.run_in_executor(_readers, read_page, page.body, page.url, page.content_type)
        except Exception:  # a page that trips the reader must show as unreadable, not stop its target's checks
            logger.exception("The reader failed on %s", page.url)
            return Failure(FailureKind.ERROR, "the page could not be read; the daemon's log has the cause", page.status)
        if reading.page_kind is PageKind.BLOCKED:
            return await self._pacer.cool_down(
                site, f"{site} shows a challenge instead of the page", status=page.status
            )
        return reading


def _recipe(target: Target) -> str:
    """All that a reading depends on, besides the body."""
    return f"{READER_VERSION}|{target.adapter}"
