"""Marketplaces and their answers, in the shapes of MCP Price Scanner."""

import math
from dataclasses import dataclass

from tantalus.api.convert import build
from tantalus.domain.failures import Failure, FailureKind
from tantalus.domain.text import one_line
from tantalus.features.secondhand.listing import Listing
from tantalus.features.secondhand.sources.definition import Source
from tantalus.features.secondhand.sources.probes import LastAnswer
from tantalus.features.secondhand.sources.registry import Registry
from tantalus.features.secondhand.sources.values import Results
from tantalus.v1 import market_pb2 as pb
from tantalus.words import Phrase, literal

SNIPPET_LENGTH = 300
OK, ERROR = "ok", "error"
_DISABLED = "source is disabled in the config"
_NO_PROFILE = "no browser profile configured"
# The `reason` that programs read, by the code of the failure's phrase.
_REASONS = {
    "market.off": _DISABLED,
    "market.facebook_off": _DISABLED,
    "market.ebay_needs_keys": _DISABLED,
    "market.challenge": "challenge_page",
    "market.no_browser": _NO_PROFILE,
    "market.off_source": "redirected_off_source",
    "market.unrecognised": "layout_changed",
    "market.too_costly": "too_costly",
    "market.file_mistake": "the sources file has a mistake",
    "market.unknown": "unknown source",
    "market.query_length": "query must be 1-200 characters",
    "market.no_search": "search is not supported for this source",
    "market.no_listing": "no listing found on the page",
    "market.no_owner": "no configured source matches this URL",
    "market.unknown_sort": "unknown sort",
    "market.other_currency": "max_price is in another currency",
}


@dataclass(frozen=True, slots=True)
class AskedSource:
    key: str
    source: Source | None
    answer: Results | Failure
    limit: int
    url: str = ""

    def listings(self) -> list[pb.MarketListing]:
        if isinstance(self.answer, Failure):
            return []
        return [listing_view(each, self.answer.fetched_ts) for each in self.answer.listings[: self.limit]]


def status_of(failure: Failure) -> str:
    if failure.blocked or failure.retry_at:
        return "blocked"
    if failure.kind is FailureKind.LOGIN:
        return "login-required"
    return "disabled" if reason_of(failure) == _DISABLED else ERROR


def reason_of(failure: Failure) -> str:
    if failure.retry_at and not failure.status:
        return "cooling_down"
    if named := _REASONS.get(literal(failure.message).code):
        return named
    if failure.status >= 400:
        return f"http_{failure.status}"
    if failure.kind is FailureKind.LOGIN:
        return "login_wall" if failure.status else _NO_PROFILE
    return f"fetch_failed: {failure.message}"


def listing_view(listing: Listing, fetched_ts: float) -> pb.MarketListing:
    snippet = listing.description and one_line(listing.description, SNIPPET_LENGTH)
    return build(
        pb.MarketListing,
        listing,
        id=listing.external_id,
        site=listing.source,
        snippet=snippet,
        fetched_at=int(fetched_ts),
    )


def refusal_view(failure: Failure, now: float) -> pb.MarketRefusal:
    wait_s = _seconds_until(failure.retry_at, now)
    return build(pb.MarketRefusal, reason=reason_of(failure), message=failure.message, retry_after_seconds=wait_s)


def answer_view(searched: AskedSource, now: float) -> pb.SourceAnswer:
    key, source, answer = searched.key, searched.source, searched.answer
    if isinstance(answer, Failure):
        url = None if answer.kind is FailureKind.SETUP else searched.url
        refusal = refusal_view(answer, now)
        return build(pb.SourceAnswer, site=key, status=status_of(answer), count=0, refusal=refusal, search_url=url)
    return build(
        pb.SourceAnswer,
        site=key,
        status=OK,
        count=min(len(answer.listings), searched.limit),
        search_url=answer.url,
        sort_applied=answer.sort_applied,
        dates_reliable=bool(source and source.search and source.search.dates_reliable),
        from_cache=answer.from_cache,
        fetched_at=int(answer.fetched_ts),
        note=_note(answer),
        layout_changed=answer.unrecognised,
    )


def source_view(source: Source, registry: Registry, *, enabled: bool, is_default: bool) -> pb.MarketSource:
    search = source.search
    return build(
        pb.MarketSource,
        source,
        enabled=enabled,
        is_default=is_default,
        search=search is not None,
        sort_options=[sort for sort, fragment in search.sort.items() if fragment is not None] if search else [],
        dates_reliable=bool(search and search.dates_reliable),
        listing_dates_reliable=source.listing.dates_reliable,
        domains=source.own_domains,
        other_countries=registry.abroad(source),
    )


def health_view(source: Source, last: LastAnswer, now: float) -> pb.SourceHealth:
    failure, state = last.failure, _state_of(last)
    retry_at = failure.retry_at if failure else None
    return build(
        pb.SourceHealth,
        key=source.key,
        enabled=state != "disabled",
        state=state,
        reason=failure and reason_of(failure),
        message=failure and failure.message,
        last_checked=last.checked_ts and int(last.checked_ts),
        retry_after_seconds=_seconds_until(retry_at, now),
        blocked_until=retry_at and math.ceil(retry_at),
    )


def _state_of(last: LastAnswer) -> str:
    if last.failure is None or last.failure.kind is FailureKind.CHANGED:
        return "unknown" if last.checked_ts is None else "reachable"
    status = status_of(last.failure)
    return "unreachable" if status == ERROR else status


def _note(results: Results) -> Phrase | None:
    if results.unrecognised:
        return Phrase("market.nothing_read")
    return None if results.listings else Phrase("market.nothing_matched")


def _seconds_until(moment: float | None, now: float) -> int | None:
    return None if moment is None else max(0, math.ceil(moment - now))
