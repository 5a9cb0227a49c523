"""The first two steps of a check: fetch a page and read it."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from tantalus import worker
from tantalus.clients.llm import LanguageModel
from tantalus.core.ladder import Ladder, Reply
from tantalus.core.model_reading import found_nothing, read_with_model
from tantalus.domain.failures import Failure, FailureKind
from tantalus.domain.labels import SEARCH_PAGE_LEVEL
from tantalus.domain.offers import Correction, PageKind, Reading, Tier
from tantalus.domain.shop_apis import api_at
from tantalus.domain.urls import site_of
from tantalus.domain.watching import Target
from tantalus.fetch.values import Page, Priority, Request
from tantalus.read.jobs import visible_text
from tantalus.read.recipe import Recipe, Response, read_by
from tantalus.rules.policy import identifies
from tantalus.store import corrections
from tantalus.store.database import Store
from tantalus.store.readings import KeptReading
from tantalus.text.searches import looks_like_a_search
from tantalus.words import Phrase

logger = logging.getLogger(__name__)

TEXT_SAMPLE_LENGTH = 3000
MAX_FURTHER_PAGES = 19


@dataclass(frozen=True, slots=True)
class PageOrder:
    """One fetch, for targets at the same address, each with its last reading."""

    sharing: Sequence[tuple[Target, KeptReading | None]]
    correction: Correction

    @property
    def lead(self) -> Target:
        return self.sharing[0][0]


@dataclass(frozen=True, slots=True)
class LoadedPage:
    """A page that came back, and what it says."""

    page: Page
    reading: Reading
    to_keep: KeptReading | None = None  # set when it differs from what is kept for the target
    correction: Correction = field(default_factory=Correction)  # that it was read with


@dataclass(frozen=True, slots=True)
class Inspection:
    outcome: LoadedPage | Failure
    text: str = ""


class PageLoader:
    def __init__(self, ladder: Ladder, model: LanguageModel, store: Store) -> None:
        self._ladder = ladder
        self._model = model
        self._store = store

    async def load_afresh(self, target: Target, priority: Priority) -> LoadedPage | Failure:
        correction = await self._store.read(corrections.of_site, target.site)
        return (await self.load(PageOrder([(target, None)], correction), priority))[0]

    async def load(self, order: PageOrder, priority: Priority) -> list[LoadedPage | Failure]:
        lead, sharing = order.lead, order.sharing
        readers = [_Reader(Recipe(order.correction, target.adapter), kept) for target, kept in sharing]
        request = _request(lead.url, priority, self._validators(readers, priority))
        reply = await self._climb(request, lead.fetch_tier, readers[0], _is_list(lead))
        if isinstance(reply, Failure):
            return [reply] * len(sharing)
        pages = [
            await self._finish(reply.page, reader, target.id)
            for reader, (target, _) in zip(readers, sharing, strict=True)
        ]
        if not reply.reading.next_page:
            return pages
        whole = await self._with_further_pages(reply.reading, site_of(reply.page.url), lead, priority)
        return [each if isinstance(each, Failure) else replace(each, reading=whole) for each in pages]

    async def _with_further_pages(self, reading: Reading, site: str, target: Target, priority: Priority) -> Reading:
        """What is returned still names a next page if some could not be read."""
        asked = set[str]()
        for _ in range(MAX_FURTHER_PAGES):
            if not reading.next_page or site_of(reading.next_page) != site:
                break
            asked.add(reading.next_page)
            request = _request(reading.next_page, priority, {})
            reply = await self._climb(request, target.fetch_tier, _Reader(Recipe()), is_list=True)
            if isinstance(reply, Failure) or reply.reading.page_kind is not PageKind.LISTING:
                break
            known = {offer.url for offer in reading.offers}
            further = tuple(offer for offer in reply.reading.offers if offer.url not in known)
            next_page = "" if reply.reading.next_page in asked else reply.reading.next_page
            reading = replace(reading, offers=reading.offers + further, next_page=next_page)
        return reading

    async def inspect(self, url: str, *, tier: Tier = Tier.AUTO, sku: str = "", with_text: bool = False) -> Inspection:
        reader = _Reader(Recipe(await self._store.read(corrections.of_site, site_of(url))))
        reply = await self._climb(_request(url, Priority.PERSON, {}), tier, reader, looks_like_a_search(url))
        if isinstance(reply, Failure):
            return Inspection(reply)
        page, reading = reply.page, await self._helped(reply.page, reply.reading)
        offers = sorted(reading.offers, key=lambda offer: not identifies(offer, sku, ""))
        text = await worker.run(visible_text, page.body, page.content_type, TEXT_SAMPLE_LENGTH) if with_text else ""
        return Inspection(LoadedPage(page, replace(reading, offers=tuple(offers))), text)

    async def try_recipe(self, target: Target, recipe: Recipe) -> Reply | Failure:
        """Reads a target's page for a person, and records nothing."""
        request = _request(target.url, Priority.PERSON, {})
        return await self._climb(request, target.fetch_tier, _Reader(recipe), _is_list(target))

    async def capture(self, target: Target, correction: Correction) -> tuple[LoadedPage | None, Failure | None]:
        """For a bug report: the last page that came, even if it is a refusal, and why it is of no use."""
        reader, last = _Reader(Recipe(correction, target.adapter)), None

        async def read(page: Page) -> Reading | Failure:
            nonlocal last
            reading = await reader.read(page)
            last = LoadedPage(page, Reading(PageKind.OTHER) if isinstance(reading, Failure) else reading)
            return reading

        request, tier = (
            _request(target.url, Priority.PERSON, {}),
            Tier.HTTP if api_at(target.url) else target.fetch_tier,
        )
        reply = await self._ladder.climb(request, tier, read, is_list=_is_list(target))
        return (last, reply) if isinstance(reply, Failure) else (LoadedPage(reply.page, reply.reading), None)

    async def _climb(self, request: Request, tier: Tier, reader: "_Reader", is_list: bool) -> Reply | Failure:
        tier = Tier.HTTP if api_at(request.url) else tier
        return await self._ladder.climb(request, tier, reader.read, is_list=is_list)

    def _validators(self, readers: Sequence["_Reader"], priority: Priority) -> dict[str, str]:
        """Asks only whether the page changed, when every target has a reading that would still hold."""
        kept = readers[0].kept
        # Validators can be coarser than a flap, so only a routine check trusts them.
        if priority is not Priority.ROUTINE or kept is None:
            return {}
        if any(not each.kept or each.kept.body_hash != kept.body_hash for each in readers):
            return {}
        if any(each.kept and found_nothing(each.kept.reading) for each in readers) and self._model.enabled:
            return {}  # the model needs the page's text
        validators = {"If-None-Match": kept.etag, "If-Modified-Since": kept.last_modified}
        return {name: value for name, value in validators.items() if value}

    async def _finish(self, page: Page, reader: "_Reader", target_id: str) -> LoadedPage | Failure:
        reading = await reader.read(page)
        if isinstance(reading, Failure):
            return reading
        fresh = None if page.not_modified else reader.to_keep(target_id, page, reading)
        return LoadedPage(page, await self._helped(page, reading), fresh, reader.recipe.correction)

    async def _helped(self, page: Page, reading: Reading) -> Reading:
        if self._model.enabled and found_nothing(reading):
            return await read_with_model(self._model, page, reading)
        return reading


async def read_once(page: Page) -> Reading | Failure:
    return await _Reader(Recipe()).read(page)


class _Reader:
    """Reads pages by one recipe, and the same page only once."""

    def __init__(self, recipe: Recipe, kept: KeptReading | None = None) -> None:
        self.recipe = recipe
        self.kept = kept if kept and kept.recipe == str(recipe) else None
        self._readings = {self.kept.body_hash: self.kept.reading} if self.kept else {}

    async def read(self, page: Page) -> Reading | Failure:
        if page.not_modified:
            return self.kept.reading if self.kept else Failure(FailureKind.ERROR, Phrase("fetch.no_page"), page.status)
        digest = page.digest
        if digest not in self._readings and self.kept and self._differs_only_in_noise(page):
            return self.kept.reading
        if digest not in self._readings:
            response = Response(page.body, page.url, page.status, dict(page.headers))
            try:
                self._readings[digest] = await worker.run(read_by, self.recipe, response)
            except worker.LimitError as error:
                return Failure(FailureKind.ERROR, Phrase("page.unreadable", reason=error.reason), page.status)
            except Exception:  # a page that trips the reader must show as unreadable, not stop its target's checks
                logger.exception("The reader failed on %s", page.url)
                return Failure(FailureKind.ERROR, Phrase("page.unreadable", reason=Phrase("run.crashed")), page.status)
        return self._readings[digest]

    def to_keep(self, target_id: str, page: Page, reading: Reading) -> KeptReading | None:
        # A shell stays the same while what its scripts draw changes, so its validators say nothing.
        headers = page.headers if page.tier is Tier.HTTP and not reading.obstacle else {}
        validators = headers.get("etag", ""), headers.get("last-modified", "")
        if self.kept and reading is self.kept.reading:  # it was not read again
            fresh = replace(self.kept, etag=validators[0], last_modified=validators[1])
        else:
            # An obstacle is known by its code, which the digest may pass over.
            steady_hash = page.steady_digest if reading.offers and not reading.obstacle else ""
            fresh = KeptReading(target_id, str(self.recipe), page.digest, *validators, reading, steady_hash)
        return None if fresh == self.kept else fresh

    def _differs_only_in_noise(self, page: Page) -> bool:
        return bool(self.kept and self.kept.steady_hash and self.kept.steady_hash == page.steady_digest)


def _request(url: str, priority: Priority, headers: dict[str, str]) -> Request:
    return Request(url, priority, headers, obey_robots=not api_at(url))


def _is_list(target: Target) -> bool:
    return target.source_level == SEARCH_PAGE_LEVEL or (not target.last_reading_ts and looks_like_a_search(target.url))
