"""Asks the engines, and reports each one that fails."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from tantalus import worker
from tantalus.core.web_search.merging import merge, on_topic
from tantalus.core.web_search.requests import Query, request_for
from tantalus.domain.clock import DAY, Clock
from tantalus.domain.failures import Failure, FailureKind
from tantalus.domain.hits import Engine, Hit
from tantalus.domain.settings import CurrentSettings
from tantalus.domain.urls import site_of
from tantalus.fetch.http import HttpFetcher
from tantalus.fetch.transport import TIMEOUT_S, Transport
from tantalus.fetch.values import Page, Request
from tantalus.read.jobs import read_answer
from tantalus.words import Phrase

_NEEDED_SECRETS = {Engine.SEARXNG: "SEARXNG_URL", Engine.BRAVE: "BRAVE_KEY"}
_BRAVE_KEY_REFUSALS = (401, 403, 422)
_LASTING = (FailureKind.SETUP, FailureKind.CHANGED)  # an engine's bot check passes


@dataclass(frozen=True, slots=True)
class Results:
    hits: Sequence[Hit]
    answered: Sequence[Engine]
    failures: Mapping[Engine, Failure]

    @property
    def is_lasting(self) -> bool:
        """Waiting will bring no engine back."""
        return all(failure.kind in _LASTING for failure in self.failures.values())

    @property
    def problems(self) -> list[Phrase]:
        if not (self.answered or self.failures):
            return [Phrase("web_search.none_on")]
        return [
            Phrase("web_search.problem", engine=engine.value, problem=failure.message)
            for engine, failure in self.failures.items()
        ]


class WebSearch:
    def __init__(self, fetcher: HttpFetcher, transport: Transport, settings: CurrentSettings, clock: Clock) -> None:
        self._fetcher = fetcher
        self._transport = transport
        self._settings = settings
        self._clock = clock

    def usable(self) -> list[Engine]:
        """Those that are switched on and have their key or address."""
        return [engine for engine in Engine if not self._unusable(engine)]

    async def search(self, query: Query, *, news: bool = False, engines: Sequence[Engine] = ()) -> Results:
        """On the named engines, or else on all that are usable for the web or for news."""
        asked = list(dict.fromkeys(engines)) or [engine for engine in self.usable() if engine.is_for_news == news]
        answers = dict(zip(asked, await asyncio.gather(*(self._ask(engine, query) for engine in asked)), strict=True))
        found = {engine: answer for engine, answer in answers.items() if not isinstance(answer, Failure)}
        failures = {engine: answer for engine, answer in answers.items() if isinstance(answer, Failure)}
        return Results(merge(found), list(found), failures)

    def _unusable(self, engine: Engine) -> str:
        settings = self._settings()
        if engine not in settings["search.engines"].split(","):
            return Phrase("web_search.switched_off")
        secret = _NEEDED_SECRETS.get(engine)
        return Phrase("web_search.needs_secret", secret=secret) if secret and not settings.secret(secret) else ""

    async def _ask(self, engine: Engine, query: Query) -> list[Hit] | Failure:
        if problem := self._unusable(engine):
            return Failure(FailureKind.SETUP, problem)
        request = request_for(engine, query, self._settings())
        page = await (self._from_searxng(request) if engine is Engine.SEARXNG else self._from_web(engine, request))
        if isinstance(page, Failure):
            return page
        try:
            answer = await worker.run(read_answer, engine, page.body, page.url, page.content_type, query.text)
        except worker.LimitError as error:
            return Failure(FailureKind.ERROR, Phrase("web_search.unreadable", reason=error.reason))
        if isinstance(answer, Failure):
            if answer.blocked and engine is not Engine.SEARXNG:
                reason = Phrase("refusal.bot_check", site=site_of(request.url))
                await self._fetcher.refused(replace(page, url=request.url), reason)
            return answer
        hits = on_topic(answer, query.text) if engine is Engine.BING else answer
        if answer and not hits:
            return Failure(FailureKind.ERROR, Phrase("web_search.off_topic"))
        oldest = self._clock() - query.freshness_days * DAY if query.freshness_days else float("-inf")
        return [hit for hit in hits if hit.published is None or hit.published >= oldest]

    async def _from_web(self, engine: Engine, request: Request) -> Page | Failure:
        if engine is not Engine.BRAVE:
            return await self._fetcher.fetch(request)
        # A mistyped key must not cool the host down, or the right one could not be tried.
        page = await self._fetcher.fetch(replace(request, returns_refusals=True))
        if page.status in _BRAVE_KEY_REFUSALS:
            return Failure(FailureKind.ERROR, Phrase("web_search.key_refused", status=page.status))
        return await self._fetcher.judged(page) if isinstance(page, Page) else page

    async def _from_searxng(self, request: Request) -> Page | Failure:
        page = await self._transport.call_endpoint(request, TIMEOUT_S)
        if isinstance(page, Failure) or page.status == 200:
            return page
        problem = (
            Phrase("web_search.json_off") if page.status == 403 else Phrase("web_search.status", status=page.status)
        )
        return Failure(FailureKind.ERROR, problem)
