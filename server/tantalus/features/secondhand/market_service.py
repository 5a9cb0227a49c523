import asyncio
import itertools
from collections.abc import Sequence

from tantalus import __version__
from tantalus.api.convert import build
from tantalus.domain.access import Token
from tantalus.domain.clock import Clock
from tantalus.domain.errors import InvalidError, Issue, NotConfiguredError, TantalusError
from tantalus.domain.failures import Failure, FailureKind
from tantalus.domain.money import Money, parse_typed_price
from tantalus.features.secondhand.market_views import (
    ERROR,
    OK,
    AskedSource,
    answer_view,
    health_view,
    listing_view,
    refusal_view,
    source_view,
    status_of,
)
from tantalus.features.secondhand.sources.addresses import listing_url
from tantalus.features.secondhand.sources.definition import Source
from tantalus.features.secondhand.sources.login import log_in
from tantalus.features.secondhand.sources.marketplaces import Marketplaces
from tantalus.features.secondhand.sources.registry import FACEBOOK
from tantalus.features.secondhand.sources.values import Query, Sort
from tantalus.features.secondhand.sources.visits import switched_off
from tantalus.fetch.browser.pool import Browser, BrowserState
from tantalus.v1 import market_pb2 as pb
from tantalus.words import Phrase, joined

DEFAULT_LIMIT = 20


class MarketService:
    def __init__(self, markets: Marketplaces, browser: Browser, clock: Clock, started_ts: float) -> None:
        self._browser = browser
        self._clock = clock
        self._markets = markets
        self._started = started_ts

    async def search_marketplace(
        self, request: pb.SearchMarketplaceRequest, caller: Token
    ) -> pb.SearchMarketplaceResponse:
        await self._markets.load()
        sort, ceiling = request.sort.strip().lower() or Sort.NEWEST, _ceiling(request.max_price)
        chosen, limit = self._chosen([request.site, *request.sites]), request.limit or DEFAULT_LIMIT

        async def ask(key: str, source: Source | None) -> AskedSource:
            if objection := _objection(source, sort, ceiling):
                return AskedSource(key, source, objection, limit)
            query = Query(request.query, Sort(sort), max_price=ceiling.amount if ceiling else None)
            answer = await self._markets.search(key, query)
            if source is None:
                return AskedSource(key, source, answer, limit)
            return AskedSource(
                key, source, answer, min(limit, source.max_results), self._markets.address_of(source, query)
            )

        searches = await asyncio.gather(*itertools.starmap(ask, chosen.items()))
        answers = [answer_view(each, self._clock()) for each in searches]
        turns = itertools.zip_longest(*(each.listings() for each in searches))
        return build(
            pb.SearchMarketplaceResponse,
            answer=answers[0] if len(answers) == 1 else _sum_of(answers),
            query=request.query,
            sort=sort,
            listings=[listing for turn in turns for listing in turn if listing is not None],
            sources=answers if len(answers) > 1 else None,
            known_sources=list(self._markets.sources()) if None in chosen.values() else None,
        )

    async def fetch_listing(self, request: pb.FetchListingRequest, caller: Token) -> pb.FetchListingResponse:
        def refused(failure: Failure, site: str = "") -> pb.FetchListingResponse:
            view = refusal_view(failure, self._clock())
            return build(pb.FetchListingResponse, url=request.url, status=status_of(failure), site=site, refusal=view)

        try:
            url = listing_url(request.url)
        except ValueError as error:
            refusal = build(pb.MarketRefusal, reason=str(error), message=Phrase("market.paste_link"))
            return build(pb.FetchListingResponse, url=request.url, status=ERROR, refusal=refusal)
        await self._markets.load()
        source = self._markets.registry().owner_of(url)
        if source is None:
            return refused(Failure(FailureKind.SETUP, Phrase("market.no_owner")))
        details = await self._markets.details(source, url)
        if isinstance(details, Failure):
            return refused(details, source.key)
        return build(
            pb.FetchListingResponse,
            url=request.url,
            status=OK,
            site=source.key,
            from_cache=details.from_cache,
            listing=listing_view(details.listing, details.fetched_ts),
        )

    async def list_sources(self, request: pb.ListSourcesRequest, caller: Token) -> pb.ListSourcesResponse:
        await self._markets.load()
        registry, defaults = self._markets.registry(), {each.key for each in self._markets.defaults()}
        sources = [
            source_view(each, registry, enabled=self._markets.is_on(each), is_default=each.key in defaults)
            for each in registry.listed.values()
        ]
        return pb.ListSourcesResponse(count=len(sources), sources=sources, country=self._markets.country())

    async def check_sources(self, request: pb.CheckSourcesRequest, caller: Token) -> pb.CheckSourcesResponse:
        await self._markets.load()
        probe, path = request.probe or not request.HasField("probe"), self._markets.path
        try:
            sources, mistake = list(self._markets.sources().values()), ""
        except TantalusError as error:
            sources, mistake = [], error.message
        answers = await asyncio.gather(*(self._markets.probes.of(each, probe=probe) for each in sources))
        now = self._clock()
        return build(
            pb.CheckSourcesResponse,
            status=ERROR if mistake else OK,
            version=__version__,
            uptime_seconds=int(now - self._started),
            config=path if path.exists() else "built-in",
            browser="running" if self._browser.state is BrowserState.RUNNING else "not started",
            probed=probe,
            sources=[health_view(*pair, now) for pair in zip(sources, answers, strict=True)],
            message=mistake,
        )

    async def log_in_to_source(self, request: pb.LogInToSourceRequest, caller: Token) -> pb.LogInToSourceResponse:
        await self._markets.load()
        source = self._markets.find(request.site or FACEBOOK)
        if source is None or not source.login_required:
            raise InvalidError.of(Issue("site", Phrase("market.needs_no_login", key=request.site[:60])))
        if not source.enabled:
            return build(pb.LogInToSourceResponse, message=joined([switched_off(source).message, source.notes], ". "))
        login = await log_in(self._browser, source, self._clock)
        self._markets.probes.forget(source)
        return build(pb.LogInToSourceResponse, login)

    def _chosen(self, typed: Sequence[str]) -> dict[str, Source | None]:
        keys = [key.strip() for each in typed for key in each.split(",") if key.strip()]
        if keys:
            found = ((key, self._markets.find(key)) for key in keys)
            return {source.key if source else key: source for key, source in found}
        if searchable := self._markets.defaults():
            return {each.key: each for each in searchable}
        raise NotConfiguredError(Phrase("market.none_on"), hint=Phrase("market.turn_one_on"))


def _ceiling(typed: str) -> Money | None:
    try:
        return parse_typed_price(typed) if typed else None
    except ValueError as error:
        raise InvalidError.of(Issue("max_price", str(error))) from None


def _objection(source: Source | None, sort: str, ceiling: Money | None) -> Failure | None:
    if sort not in tuple(Sort):
        return Failure(FailureKind.SETUP, Phrase("market.unknown_sort", known=", ".join(Sort)))
    if source and source.default_currency and ceiling and ceiling.currency not in ("", source.default_currency):
        said = Phrase("market.other_currency", name=source.name, own=source.default_currency, given=ceiling.currency)
        return Failure(FailureKind.SETUP, said)
    return None


def _sum_of(answers: Sequence[pb.SourceAnswer]) -> pb.SourceAnswer:
    statuses = {each.status for each in answers}
    shared = answers[0].status if len(statuses) == 1 else pb.MARKET_STATUS_ERROR
    return pb.SourceAnswer(
        site=",".join(each.site for each in answers),
        status=pb.MARKET_STATUS_OK if pb.MARKET_STATUS_OK in statuses else shared,
        count=sum(each.count for each in answers),
    )
