"""What is new in a source's answer: a page, a feed or a search's hits. No I/O."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from yarl import URL

from tantalus.domain.clock import DAY
from tantalus.domain.failures import Failure, FailureKind
from tantalus.domain.hits import Hit, page_identity
from tantalus.domain.urls import site_of
from tantalus.features.information import page_changes
from tantalus.features.information.config import InfoConfig, InfoSource, SourceKind
from tantalus.features.information.judging import Report
from tantalus.features.information.values import InfoItem, SourceState
from tantalus.read.document import Document
from tantalus.read.feeds import read_feed
from tantalus.read.obstacles import is_challenge
from tantalus.rules import absence
from tantalus.words import Phrase

OFFICIAL_LEVEL = 3
KEPT_GUIDS = 600
_KEPT_LINES = 40
_FEED = "feed"
_FEW = 3  # entries that an empty feed may gain at once, and still have been empty in truth


@dataclass(frozen=True, slots=True)
class Read:
    state: SourceState
    reports: Sequence[Report] = ()
    failure: Failure | None = None  # a search that lost only some engines still sees, and has none


@dataclass(frozen=True, slots=True)
class Visit:
    source: InfoSource
    state: SourceState
    config: InfoConfig
    now: float

    @property
    def terms(self) -> str:
        return repr((self.config.must_terms, self.config.exclude_terms, self.config.freshness_days))

    @property
    def is_vouched_for(self) -> bool:
        """With no official domains named, a page or feed that the owner chose could otherwise never alert."""
        is_chosen = self.source.kind is not SourceKind.SEARCH and self.source.source_level <= OFFICIAL_LEVEL
        return is_chosen and not self.config.official_domains

    def failed(self, failure: Failure) -> Read:
        return Read(replace(self.state, last_error=failure.message), failure=failure)


def of_answer(visit: Visit, body: bytes, url: str, content_type: str) -> Read:
    read = (_of_page if visit.source.kind is SourceKind.PAGE else _of_feed)(visit, body, url, content_type)
    if read.failure and is_challenge(Document(body, url, content_type)):
        return visit.failed(Failure(FailureKind.BLOCKED, Phrase("refusal.bot_check", site=site_of(url))))
    return read


def of_hits(visit: Visit, hits: Sequence[Hit], answered: Iterable[str]) -> Read:
    return _entries(visit, {page_identity(hit.url): hit for hit in hits}, answered)


def _of_feed(visit: Visit, body: bytes, url: str, content_type: str) -> Read:
    hits, memory = read_feed(body, url, content_type), visit.state.memory
    if hits is None:
        return visit.failed(Failure(FailureKind.CHANGED, Phrase("news.not_a_feed")))
    length = absence.weigh(memory.usual, len(hits), visit.now)
    if length.is_empty:
        return visit.failed(Failure(FailureKind.ERROR, length.problem))
    identities = _identities(hits, visit)
    entries = {identities[hit.guid or hit.url]: hit for hit in hits}
    memory = replace(memory, usual=length.usual, identities=dict(list(identities.items())[-KEPT_GUIDS:]))
    was_empty = visit.state.memory.identities == {} and len(hits) > _FEW
    return _entries(replace(visit, state=replace(visit.state, memory=memory)), entries, [_FEED], was_empty=was_empty)


def _identities(hits: Sequence[Hit], visit: Visit) -> dict[str, str]:
    """An entry keeps the identity that its guid first had, however it is reworded. Those of this answer come last.

    A new one is known by its link, so that a search which finds it too tells nothing twice. Where entries share a link,
    the guid tells them apart.
    """
    before, last_read_ts = visit.state.memory.identities, visit.state.last_read_ts
    identities = dict(before or {})
    taken = set(identities.values())
    for hit in hits:
        guid, page, anchor = hit.guid or hit.url, page_identity(hit.url), URL(hit.url).fragment
        if guid in identities:
            identity = identities.pop(guid)
        elif before is None and last_read_ts and (hit.published or 0) < last_read_ts:
            identity = page  # as it was stored before guids were kept
        else:
            identity = f"{page}#{anchor}" if anchor and "=" not in anchor else page  # "#ref=rss" names no place
            identity = f"{identity} {guid}" if hit.guid and identity in taken else identity
        identities[guid] = identity
        taken.add(identity)
    return identities


def _entries(visit: Visit, hits: Mapping[str, Hit], answered: Iterable[str], *, was_empty: bool = False) -> Read:
    memory, now = visit.state.memory, visit.now
    known_since, has_same_terms = memory.known_since, memory.terms == visit.terms
    if not has_same_terms:  # what was passed over under other terms must not come up as news
        known_since = dict.fromkeys(known_since, visit.state.last_read_ts or now)
    reports = [
        Report(
            InfoItem(
                watcher_id=visit.state.watcher_id,
                identity=identity,
                url=hit.url,
                site=hit.site,
                title=hit.title,
                snippet=hit.snippet,
                published_ts=min(hit.published or now, now),
                found_ts=now,
            ),
            is_vouched_for=visit.is_vouched_for,
            is_old=_is_old(hit, known_since, undated_may_be_new=has_same_terms and not was_empty),
        )
        for identity, hit in hits.items()
        if (hit.published or now) >= now - visit.config.freshness_days * DAY
    ]
    memory = replace(memory, known_since={**dict.fromkeys(answered, now), **known_since}, terms=visit.terms)
    return Read(replace(visit.state, memory=memory), reports)


def _is_old(hit: Hit, known_since: Mapping[str, float], *, undated_may_be_new: bool) -> bool:
    if not known_since:
        return True
    if hit.published is not None:
        has_only_a_day = hit.published % DAY == 0
        return hit.published + (DAY if has_only_a_day else 1) <= min(known_since.values())
    # Without a date, only an engine that has answered before can show that a hit is new.
    return not undated_may_be_new or not any(name in known_since for name in hit.engines or [_FEED])


def _of_page(visit: Visit, body: bytes, url: str, content_type: str) -> Read:
    document, memory = Document(body, url, content_type), visit.state.memory
    lines = page_changes.readable_lines(document, datetime.fromtimestamp(visit.now, UTC).date())
    if not page_changes.is_usable(lines):
        return visit.failed(Failure(FailureKind.CHANGED, Phrase("news.too_few_words", count=page_changes.MIN_WORDS)))
    change = page_changes.compare(memory.lines or lines, lines, memory.gone, visit.now)
    state = replace(visit.state, memory=replace(memory, lines=tuple(lines), gone=change.gone))
    item = InfoItem(
        watcher_id=state.watcher_id,
        identity="",
        url=visit.source.value,
        site=site_of(visit.source.value),
        title=visit.source.label or document.title or visit.source.name,
        added=change.added,
        removed=change.removed[:_KEPT_LINES],
        published_ts=visit.now,
        found_ts=visit.now,
    )
    context = "\n".join([document.title, *change.headings])
    return Read(state, [Report(item, context, visit.is_vouched_for)] if change.added else [])
