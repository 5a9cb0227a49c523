"""Runs a watcher's queries, proposes what they find, and turns an accepted page into a target."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from tantalus.alerts.recorder import Recorder
from tantalus.core import targets as target_changes
from tantalus.core.runner import Outcome
from tantalus.core.web_search.requests import Query
from tantalus.core.web_search.search import Results, WebSearch
from tantalus.domain.clock import HOUR, Clock
from tantalus.domain.events import Event, EventData, EventStatus, EventType, Severity
from tantalus.domain.failures import Failure, FailureKind
from tantalus.domain.health import WHOLE
from tantalus.domain.hits import page_identity
from tantalus.domain.labels import SEARCH_PAGE_LEVEL
from tantalus.domain.urls import site_of
from tantalus.domain.watching import Watch, Watcher
from tantalus.features.discovery.config import discovery_of
from tantalus.features.discovery.scoring import candidate_from, is_listing, terms_of
from tantalus.features.discovery.shortlist import Judged, judge_for
from tantalus.features.discovery.tables import candidates
from tantalus.features.discovery.values import CandidateStatus, ProposedPage
from tantalus.fetch.values import Priority
from tantalus.rules.decide import dedupe_key
from tantalus.store import targets, watchers
from tantalus.store.database import Store, Tx
from tantalus.words import Phrase, joined, literal

RETRY_AFTER_S = HOUR
AUTO_ACCEPT_SCORE = 70
_SHOWN = 3


@dataclass(frozen=True, slots=True)
class Discovered(Outcome):
    proposed: Sequence[Judged] = ()
    errors: Sequence[str] = field(default_factory=tuple)


class Discoverer:
    def __init__(self, store: Store, search: WebSearch, recorder: Recorder, clock: Clock) -> None:
        self._store = store
        self._search = search
        self._recorder = recorder
        self._clock = clock

    async def run(self, watcher: Watcher, priority: Priority) -> Discovered:
        config = discovery_of(watcher.config)
        queries = [
            Query(text, config.freshness_days, priority) for text in config.queries or [" ".join(terms_of(watcher))]
        ]
        results = [await self._search.search(query) for query in queries]
        return await self._store.write(self._record, watcher.id, results)

    def accept(self, tx: Tx, candidate_id: str, settings: Mapping[str, Any]) -> Watch:
        candidate = candidates.set_status(tx, candidate_id, CandidateStatus.ACCEPTED)
        # A page that the household chose is believed like any that it adds.
        settings = {"source_level": SEARCH_PAGE_LEVEL if is_listing(candidate) else 1, **settings}
        return target_changes.add_or_update(
            tx, self._recorder, candidate.watcher_id, candidate.url, settings, self._clock()
        )

    def _record(self, tx: Tx, watcher_id: str, results: Sequence[Results]) -> Discovered:
        watcher, now = watchers.get(tx, watcher_id), self._clock()
        errors = list(dict.fromkeys(problem for each in results for problem in each.problems))
        proposed = self._propose(tx, watcher, results)
        if sure := [each.page for each in proposed if each.verdict.is_it]:
            group_key = f"discovery {watcher_id}@{now}"
            self._recorder.record(
                tx, [_event(watcher, sure)], watcher.config, group_key=group_key, not_before=now, now=now
            )
        found = Discovered(
            joined([Phrase("discovery.summary", count=len(proposed)), *errors]), proposed=proposed, errors=errors
        )
        if all(each.answered for each in results):
            return found
        return replace(found, failures={WHOLE: Failure(FailureKind.ERROR, joined(errors))}, next_in_s=RETRY_AFTER_S)

    def _propose(self, tx: Tx, watcher: Watcher, results: Sequence[Results]) -> list[Judged]:
        """What is set aside is kept too, with room of its own, but is no proposal."""
        config, known = discovery_of(watcher.config), candidates.page(tx, watcher_id=watcher.id)
        followed = [watch.target.url for watch in targets.of_watcher(tx, watcher.id)]
        taken = {page_identity(url) for url in [*followed, *(candidate.url for candidate in known)]}
        shops, judge = {site_of(url) for url in followed}, judge_for(tx, watcher.id)
        hits = (hit for each in results for hit in each.hits[: config.limit_per_query])
        found = filter(None, (candidate_from(hit, watcher, shops, self._clock()) for hit in hits))
        waiting = Counter(Judged(page, judge.verdict_on(page)).status for page in known)
        proposed: list[Judged] = []
        for page in sorted(found, key=lambda each: -each.score):
            verdict = judge.verdict_on(page)
            status = Judged(page, verdict).status
            if waiting[status] >= config.max_candidates or page_identity(page.url) in taken:
                continue
            waiting[status] += 1
            taken.add(page_identity(page.url))
            saved = candidates.add(tx, page)
            is_sure = verdict.is_it and saved.source_level == 1 and saved.score >= AUTO_ACCEPT_SCORE
            if config.auto_accept and is_sure and len(followed) < watcher.config.product.max_targets:
                followed.append(self.accept(tx, saved.id, {}).target.url)
            if status is CandidateStatus.PROPOSED:
                proposed.append(Judged(candidates.get(tx, saved.id), verdict))
        return proposed


def _event(watcher: Watcher, proposed: Sequence[ProposedPage]) -> Event:
    named = [f"• {candidate.retailer}: {candidate.title}" for candidate in proposed[:_SHOWN]]
    accepted = sum(candidate.status is CandidateStatus.ACCEPTED for candidate in proposed)
    details = [literal(line) for line in named] + [Phrase("discovery.accepted", count=accepted)] * bool(accepted)
    return Event(
        watcher_id=watcher.id,
        type=EventType.CANDIDATE_FOUND,
        severity=Severity.LOW,
        status=EventStatus.CONFIRMED,
        confidence=min(proposed[0].score, 100),
        dedupe_key=dedupe_key(proposed[0].id, EventType.CANDIDATE_FOUND, None, None),
        url=proposed[0].url,
        title=watcher.name,
        data=EventData(
            shop=proposed[0].retailer,
            factors=proposed[0].factors,
            summary=Phrase("discovery.found", count=len(proposed)),
            details=tuple(details),
        ),
        detected_at=proposed[0].found_ts,
    )
