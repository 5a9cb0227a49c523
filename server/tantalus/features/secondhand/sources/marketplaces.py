"""Searches the marketplaces, and reads their listings."""

import asyncio
from collections.abc import Hashable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from tantalus import worker
from tantalus.core.probes import Probe, ProbeKind
from tantalus.domain.clock import MINUTE, Clock
from tantalus.domain.errors import InvalidError, TantalusError
from tantalus.domain.failures import Failure, FailureKind
from tantalus.domain.settings import CurrentSettings
from tantalus.domain.text import one_line
from tantalus.features.secondhand.listing import Listing
from tantalus.features.secondhand.settings import home_country
from tantalus.features.secondhand.sources import jobs
from tantalus.features.secondhand.sources.addresses import search_url
from tantalus.features.secondhand.sources.definition import SearchPage, Source
from tantalus.features.secondhand.sources.parsers import parser_of
from tantalus.features.secondhand.sources.probes import Probes
from tantalus.features.secondhand.sources.reading import page_asked_by
from tantalus.features.secondhand.sources.registry import EBAY, FACEBOOK, FILE_NAME, VINTED, Registry, read_registry
from tantalus.features.secondhand.sources.values import Details, Query, Results
from tantalus.features.secondhand.sources.visits import Visitor, switched_off
from tantalus.fetch.values import Priority
from tantalus.words import Phrase, joined

MAX_QUERY = 200
CACHE_S = 5 * MINUTE
MAX_CACHED = 100
_GONE = (404, 410)
Answer = TypeVar("Answer", Results, Details)


class _Cache(Generic[Answer]):
    """An assistant often asks for the same page twice in one conversation."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._answers: dict[Hashable, Answer] = {}

    def get(self, key: Hashable) -> Answer | None:
        answer = self._answers.get(key)
        return replace(answer, from_cache=True) if answer and 0 <= self._clock() - answer.fetched_ts < CACHE_S else None

    def put(self, key: Hashable, answer: Answer) -> None:
        self._answers.pop(key, None)
        self._answers[key] = answer
        if len(self._answers) > MAX_CACHED:
            del self._answers[next(iter(self._answers))]

    def clear(self) -> None:
        self._answers.clear()


class Marketplaces:
    def __init__(self, data_dir: Path, settings: CurrentSettings, visitor: Visitor) -> None:
        self.path = data_dir / FILE_NAME
        self.probes = Probes(visitor)
        self._settings = settings
        self._visitor = visitor
        self._searches: _Cache[Results] = _Cache(visitor.clock)
        self._details: _Cache[Details] = _Cache(visitor.clock)
        self._loaded: tuple[Hashable, Registry | TantalusError] | None = None
        self._moved: set[str] = set()  # the sources whose first search address is gone

    def country(self) -> str:
        return home_country(self._settings())

    async def load(self) -> None:
        """Reads the file if it was edited, so that the event loop need not wait for that in `registry`."""
        if self._loaded is None or self._loaded[0] != self._version():
            await asyncio.to_thread(self._current)

    def registry(self) -> Registry:
        """Follows the file as it is edited. With a mistake in it this raises: the owner may have turned a site off."""
        if isinstance(current := self._current(), Registry):
            return current
        said = Phrase("market.file_mistake", mistake=current.message)
        raise type(current)(said, hint=current.hint, issues=current.issues)

    def _version(self) -> Hashable:
        file = self.path.stat() if self.path.exists() else None
        return self._facebook_is_on(), self.country(), file and (file.st_ctime_ns, file.st_mtime_ns, file.st_size)

    def _facebook_is_on(self) -> bool:
        return self._settings().is_on("market.facebook.enabled")

    def _current(self) -> Registry | TantalusError:
        version = self._version()
        if self._loaded is None or self._loaded[0] != version:
            self._loaded = version, self._read()
            self._searches.clear()
            self._details.clear()
            self._moved.clear()
        return self._loaded[1]

    def _read(self) -> Registry | TantalusError:
        try:
            registry = replace(read_registry(self.path), country=self.country())
        except worker.LimitError as error:
            return InvalidError(joined([FILE_NAME, error.reason], ": "))
        except TantalusError as error:
            return error
        return registry.with_enabled(FACEBOOK) if self._facebook_is_on() else registry

    def sources(self) -> Mapping[str, Source]:
        return self.registry().listed

    def find(self, typed: str) -> Source | None:
        return self.registry().find(typed)

    def is_on(self, source: Source) -> bool:
        return not self.why_off(source)

    def why_off(self, source: Source) -> Failure | None:
        if not source.enabled:
            return switched_off(source)
        return self._visitor.ebay_tokens.missing_keys() if source.parser == EBAY else None

    def defaults(self, country: str = "") -> list[Source]:
        """What is asked when no source is named: the country's, then those of no country and the owner's own."""
        registry = self.registry()
        chosen = {source.key: source for source in registry.of_country(country or registry.country)}
        if not registry.every[VINTED].enabled:  # who turned Vinted off did not mean only the Polish site
            chosen = {key: source for key, source in chosen.items() if source.parser != VINTED}
        chosen |= {key: each for key, each in registry.every.items() if not each.country or key in registry.in_file}
        return [source for source in chosen.values() if source.search and self.is_on(source)]

    def light_questions(self) -> list[Probe]:
        """For the household's own marketplaces, and not every country's."""

        async def ask(source: Source) -> Failure | None:
            return (await self.probes.of(source, probe=True)).failure

        return [Probe(source.name, ProbeKind.MARKETPLACE, partial(ask, source)) for source in self.defaults()]

    def address_of(self, source: Source, query: Query, page: str | None = None) -> str:
        """Empty if the source has no search."""
        if (search := source.search) is None:
            return ""
        template = search.fallback_url if search.fallback_url and source.key in self._moved else search.url
        query = replace(query, text=one_line(query.text, MAX_QUERY))
        more = parser_of(source).parameters(source, query)
        return search_url(template, search, query, page and page_asked_by(page), more)

    async def search(
        self, key: str, query: Query, page: str | None = None, priority: Priority = Priority.PERSON
    ) -> Results | Failure:
        """One page, within the price limits. `page` is the previous page's `next_page`."""
        answer = await self.search_unfiltered(key, query, page, priority)
        if isinstance(answer, Failure) or (source := self.find(key)) is None:
            return answer
        return replace(
            answer, listings=tuple(each for each in answer.listings if _is_within_limits(each, query, source))
        )

    async def search_unfiltered(
        self, key: str, query: Query, page: str | None, priority: Priority
    ) -> Results | Failure:
        """All that the source gives, even beyond the limits. Only a person's search can come from the cache."""
        query = replace(query, text=one_line(query.text, MAX_QUERY + 1))
        await self.load()
        try:
            source = self.find(key)
        except TantalusError as error:
            return Failure(FailureKind.SETUP, error.message)
        if source is None:
            return Failure(FailureKind.SETUP, Phrase("market.unknown", key=key[:60], known=", ".join(self.sources())))
        if not 0 < len(query.text) <= MAX_QUERY:
            return Failure(FailureKind.SETUP, Phrase("market.query_length", most=MAX_QUERY))
        if source.search is None:
            return Failure(FailureKind.SETUP, Phrase("market.no_search", name=source.name))
        url = self.address_of(source, query, page)
        cache_key = (source.key, url.casefold())
        answer = self._visitor.objection(source, url) or (priority is Priority.PERSON and self._searches.get(cache_key))
        if not answer:
            answer = await self._ask(source, source.search, query, page, priority)
            self.probes.note(source, answer)
            if isinstance(answer, Results) and not answer.unrecognised:
                self._searches.put(cache_key, answer)
        if isinstance(answer, Failure):
            return answer
        return replace(answer, sort_applied=source.search.sort.get(query.sort) is not None)

    async def details(self, source: Source, url: str) -> Details | Failure:
        nothing = Failure(FailureKind.ERROR, Phrase("market.no_listing", name=source.name))
        if not (url := parser_of(source).listing_address(url)):
            return nothing
        if known := self._visitor.objection(source, url) or self._details.get(url):
            return known
        answer = await self._visitor.visit(source, url, Priority.PERSON, jobs.listing_on, source.listing.wait_for)
        if isinstance(answer, Details):
            self._details.put(url, answer)
        return answer or nothing

    async def _ask(
        self, source: Source, search: SearchPage, query: Query, page: str | None, priority: Priority
    ) -> Results | Failure:
        read, url = partial(jobs.results_on, search, query.text, page), self.address_of(source, query, page)
        answer: Results | Failure = await self._visitor.visit(
            source, url, priority, read, search.wait_for or search.item
        )
        if not isinstance(answer, Failure):
            return replace(answer, url=url)
        if page and answer.status == 404:  # past the end
            return Results(listings=(), url=url, fetched_ts=self._visitor.clock(), cards=0)
        if answer.status in _GONE and search.fallback_url and source.key not in self._moved:
            self._moved.add(source.key)
            answer = await self._ask(source, search, query, page, priority)
        if isinstance(answer, Failure):  # the first address may only have been away for a moment
            self._moved.discard(source.key)
        return answer


def _is_within_limits(listing: Listing, query: Query, source: Source) -> bool:
    """An unknown price is kept, and so is one in another currency, which cannot be compared."""
    if "free" in listing.flags:
        return not query.min_price
    if listing.price is None or source.default_currency not in (None, listing.currency):
        return True
    return listing.price >= (query.min_price or 0) and (query.max_price is None or listing.price <= query.max_price)
