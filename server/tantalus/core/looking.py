"""The first two steps of a check: fetch a page and read it."""

import asyncio
import logging
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial

from tantalus.clients.llm import LanguageModel
from tantalus.core.ladder import Ladder, Reply
from tantalus.core.model_reading import found_nothing, read_with_model
from tantalus.domain.offers import Correction, PageKind, Reading, Tier
from tantalus.domain.urls import is_nvidia_api, site_of
from tantalus.domain.watching import SEARCH_PAGE_LEVEL, Adapter, Target
from tantalus.fetch.values import Failure, FailureKind, Page, Priority, Request
from tantalus.read.document import visible_text
from tantalus.read.page import READER_VERSION, read_page
from tantalus.rules.policy import identifies
from tantalus.rules.tiles import looks_like_a_search, says_no_results
from tantalus.store import corrections
from tantalus.store.database import Store
from tantalus.store.readings import KeptReading

logger = logging.getLogger(__name__)

TEXT_SAMPLE_LENGTH = 3000
_readers = ThreadPoolExecutor(1, "read")  # more would only fight for the GIL, and hold more trees
_unread: set[Future[Reading]] = set()


def pages_are_queueing() -> bool:
    return len(_unread) > 1


@dataclass(frozen=True, slots=True)
class Errand:
    """One fetch, for targets at the same address, each with its last reading."""

    sharing: Sequence[tuple[Target, KeptReading | None]]
    correction: Correction

    @property
    def lead(self) -> Target:
        return self.sharing[0][0]


@dataclass(frozen=True, slots=True)
class Look:
    """A page that came back, and what it says."""

    page: Page
    reading: Reading
    to_keep: KeptReading | None = None  # set when it differs from what is kept for the target
    correction: Correction = field(default_factory=Correction)  # that it was read with


@dataclass(frozen=True, slots=True)
class Inspection:
    outcome: Look | Failure
    text: str = ""


@dataclass(frozen=True, slots=True)
class Recipe:
    """All that a reading depends on, besides the page."""

    correction: Correction = field(default_factory=Correction)
    adapter: Adapter = Adapter.AUTO
    with_candidates: bool = False

    def __str__(self) -> str:
        return f"{READER_VERSION}|{self.adapter}|{self.correction.price}|{self.correction.availability}"


class Looker:
    def __init__(self, ladder: Ladder, model: LanguageModel, store: Store) -> None:
        self._ladder = ladder
        self._model = model
        self._store = store

    async def look_afresh(self, target: Target, priority: Priority) -> Look | Failure:
        correction = await self._store.read(corrections.of_site, target.site)
        return (await self.look(Errand([(target, None)], correction), priority))[0]

    async def look(self, errand: Errand, priority: Priority) -> list[Look | Failure]:
        lead, sharing = errand.lead, errand.sharing
        readers = [_Reader(Recipe(errand.correction, target.adapter), kept) for target, kept in sharing]
        request = _request(lead.url, priority, self._validators(readers, priority))
        reply = await self._climb(request, lead.fetch_tier, readers[0], _is_list(lead))
        if isinstance(reply, Failure):
            return [reply] * len(sharing)
        return [
            await self._look(reply.page, reader, target.id)
            for reader, (target, _) in zip(readers, sharing, strict=True)
        ]

    async def inspect(self, url: str, *, tier: Tier = Tier.AUTO, sku: str = "", with_text: bool = False) -> Inspection:
        reader = _Reader(Recipe(await self._store.read(corrections.of_site, site_of(url))))
        reply = await self._climb(_request(url, Priority.PERSON, {}), tier, reader, looks_like_a_search(url))
        if isinstance(reply, Failure):
            return Inspection(reply)
        page, reading = reply.page, await self._helped(reply.page, reply.reading)
        offers = sorted(reading.offers, key=lambda offer: not identifies(offer, sku, ""))
        text = (
            await asyncio.to_thread(visible_text, page.body, page.content_type, TEXT_SAMPLE_LENGTH) if with_text else ""
        )
        return Inspection(Look(page, replace(reading, offers=tuple(offers))), text)

    async def try_recipe(self, target: Target, recipe: Recipe) -> Reply | Failure:
        """Reads a target's page for a person, and records nothing."""
        request = _request(target.url, Priority.PERSON, {})
        return await self._climb(request, target.fetch_tier, _Reader(recipe), _is_list(target))

    async def _climb(self, request: Request, tier: Tier, reader: "_Reader", is_list: bool) -> Reply | Failure:
        tier = Tier.HTTP if is_nvidia_api(request.url) else tier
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

    async def _look(self, page: Page, reader: "_Reader", target_id: str) -> Look | Failure:
        reading = await reader.read(page)
        if isinstance(reading, Failure):
            return reading
        fresh = None if page.not_modified else reader.to_keep(target_id, page, reading)
        return Look(page, await self._helped(page, reading), fresh, reader.recipe.correction)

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
            return self.kept.reading if self.kept else Failure(FailureKind.ERROR, "the shop sent no page", page.status)
        digest = page.digest
        if digest not in self._readings:
            try:
                parse = partial(_parse, page, self.recipe)
                _unread.add(parsing := _readers.submit(parse))
                parsing.add_done_callback(_unread.discard)
                self._readings[digest] = await asyncio.wrap_future(parsing)
            except Exception:  # a page that trips the reader must show as unreadable, not stop its target's checks
                logger.exception("The reader failed on %s", page.url)
                problem = "the page could not be read; the daemon's log has the cause"
                return Failure(FailureKind.ERROR, problem, page.status)
        return self._readings[digest]

    def to_keep(self, target_id: str, page: Page, reading: Reading) -> KeptReading | None:
        # A shell stays the same while what its scripts draw changes, so its validators say nothing.
        headers = page.headers if page.tier is Tier.HTTP and not reading.obstacle else {}
        validators = headers.get("etag", ""), headers.get("last-modified", "")
        fresh = KeptReading(target_id, str(self.recipe), page.digest, *validators, reading)
        return None if fresh == self.kept else fresh


def _parse(page: Page, recipe: Recipe) -> Reading:
    reading = read_page(
        page.body,
        page.url,
        page.content_type,
        status=page.status,
        headers=page.headers,
        correction=recipe.correction,
        site_adapters=recipe.adapter is not Adapter.HTML,
        with_candidates=recipe.with_candidates,
    )
    may_be_empty = reading.page_kind is PageKind.OTHER and not reading.obstacle and looks_like_a_search(page.url)
    if may_be_empty and says_no_results(visible_text(page.body, page.content_type, 20_000)):
        return Reading(PageKind.LISTING, reading.title, notes=("The search has no results.",))
    return reading


def _request(url: str, priority: Priority, headers: dict[str, str]) -> Request:
    return Request(url, priority, headers, obey_robots=not is_nvidia_api(url))


def _is_list(target: Target) -> bool:
    return target.source_level == SEARCH_PAGE_LEVEL or (not target.last_reading_ts and looks_like_a_search(target.url))
