from dataclasses import dataclass

from tantalus.alerts.recorder import Recorder
from tantalus.api.convert import add_warnings, build, given, member
from tantalus.api.views import target_view
from tantalus.core.checker import Checker
from tantalus.core.runner import Runner
from tantalus.core.web_search.requests import Query
from tantalus.core.web_search.search import WebSearch
from tantalus.domain.access import Token
from tantalus.domain.clock import Clock
from tantalus.domain.errors import InvalidError, Issue
from tantalus.domain.health import subject_key
from tantalus.domain.text import one_line
from tantalus.domain.watching import Watcher
from tantalus.features.discovery import shortlist, teaching
from tantalus.features.discovery.config import DiscoveryKeys
from tantalus.features.discovery.discoverer import Discovered, Discoverer
from tantalus.features.discovery.judging import name_on
from tantalus.features.discovery.tables import candidates
from tantalus.features.discovery.values import CandidateStatus
from tantalus.fetch.values import Priority
from tantalus.store import health, targets, watchers
from tantalus.store.database import Store
from tantalus.v1 import discovery_pb2 as pb
from tantalus.v1 import system_pb2, watchers_pb2
from tantalus.words import Phrase

OVERVIEW_LENGTH = 10
DETAIL_LENGTH = 30


@dataclass(frozen=True, slots=True)
class DiscoveryService:
    discoverer: Discoverer
    store: Store
    web_search: WebSearch
    runner: Runner
    checker: Checker
    recorder: Recorder
    clock: Clock

    async def search_web(self, request: pb.SearchWebRequest, caller: Token) -> pb.SearchWebResponse:
        if not (text := one_line(request.query, 400)):
            raise InvalidError.of(Issue("query", Phrase("discovery.blank_query")))
        query = Query(text, request.freshness_days or None, Priority.PERSON)
        results = await self.web_search.search(query, news=request.news)
        hits = [build(pb.WebHit, hit, engine=",".join(hit.engines)) for hit in results.hits[: request.limit or 10]]
        return pb.SearchWebResponse(hits=hits, errors=results.problems)

    async def run_discovery(self, request: pb.RunDiscoveryRequest, caller: Token) -> pb.RunDiscoveryResponse:
        watcher = await self._watcher_of_shops(request.watcher_id)
        found = await self.runner.start(DiscoveryKeys.feature, watcher)
        if not isinstance(found, Discovered):
            found = Discovered(found.summary, errors=[found.problem or found.summary])
        return build(
            pb.RunDiscoveryResponse, found, candidates=len(found.proposed), proposed=map(_view, found.proposed)
        )

    async def list_candidates(self, request: pb.ListCandidatesRequest, caller: Token) -> pb.ListCandidatesResponse:
        status = member(CandidateStatus, pb.CandidateStatus, request.status or pb.CANDIDATE_STATUS_PROPOSED)
        limit, offset = request.limit or 30, int(request.page_token or 0)
        found = await self.store.read(
            shortlist.listed, request.watcher_id, status, on_list=request.on_list, offset=offset, limit=limit + 1
        )
        token = str(offset + limit) if len(found) > limit else ""
        return build(pb.ListCandidatesResponse, candidates=map(_view, found[:limit]), next_page_token=token)

    async def accept_candidate(self, request: pb.AcceptCandidateRequest, caller: Token) -> pb.AcceptCandidateResponse:
        check = None
        settings = given(request, without=["candidate_id", "check_now"])
        watch = await self.store.write(self.discoverer.accept, request.candidate_id, settings)
        if request.check_now or not request.HasField("check_now"):
            [check] = await self.checker.check_now([watch.target])
            watch = await self.store.read(targets.get, watch.target.id)
        return build(pb.AcceptCandidateResponse, target=target_view(watch, self.clock()), check=check)

    async def reject_candidate(self, request: pb.RejectCandidateRequest, caller: Token) -> pb.RejectCandidateResponse:
        if request.undo:
            page = await self.store.write(candidates.propose_again, request.candidate_id)
        else:
            page = await self.store.write(candidates.set_status, request.candidate_id, CandidateStatus.REJECTED)
        return pb.RejectCandidateResponse(candidate=_view(await self.store.read(shortlist.judged, page)))

    async def teach_product(self, request: pb.TeachProductRequest, caller: Token) -> pb.TeachProductResponse:
        if not request.title.strip():
            raise InvalidError.of(Issue("title", Phrase("discovery.blank_query")))
        watcher = await self._watcher_of_shops(request.watcher_id)
        is_it = request.is_it if request.HasField("is_it") else None
        taught = await self.store.write(teaching.teach, self.recorder, watcher.id, request.title, is_it, self.clock())
        return build(pb.TeachProductResponse, taught.config.product)

    async def add_to_overview(self, overview: system_pb2.GetOverviewResponse) -> None:
        overview.candidates.extend(await self._proposed("", OVERVIEW_LENGTH))

    async def add_to_watcher(self, response: watchers_pb2.GetWatcherResponse) -> None:
        detail = response.detail
        detail.candidates.extend(await self._proposed(detail.watcher.id, DETAIL_LENGTH))
        key = subject_key(DiscoveryKeys.feature, detail.watcher.id)
        if problem := (await self.store.read(health.get, key)).problem:
            add_warnings(detail, [Phrase("discovery.no_result", problem=problem)])

    async def _proposed(self, watcher_id: str, limit: int) -> list[pb.ProposedPage]:
        found = await self.store.read(shortlist.listed, watcher_id, CandidateStatus.PROPOSED, limit=limit)
        return [_view(each) for each in found]

    async def _watcher_of_shops(self, watcher_id: str) -> Watcher:
        watcher = await self.store.read(watchers.get, watcher_id)
        if watcher.has_no_pages:
            raise InvalidError(Phrase("discovery.no_shops", name=watcher.name, mode=watcher.mode.value))
        return watcher


def _view(judged: shortlist.Judged) -> pb.ProposedPage:
    page, verdict = judged
    return build(
        pb.ProposedPage,
        page,
        status=judged.status,
        name=name_on(page),
        verdict=verdict.kind,
        verdict_reason=verdict.reason,
    )
