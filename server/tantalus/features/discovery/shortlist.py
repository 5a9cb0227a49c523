"""The proposed pages, judged as they are read, so that a lesson bears on them at once and undoing it does too."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from tantalus.features.discovery.judging import Judge
from tantalus.features.discovery.tables import candidates
from tantalus.features.discovery.values import CandidateStatus, ProposedPage
from tantalus.match import Kind, Verdict
from tantalus.store import targets, watchers
from tantalus.store.database import Tx


class Judged(NamedTuple):
    page: ProposedPage
    verdict: Verdict

    @property
    def status(self) -> CandidateStatus:
        is_set_aside = self.page.status is CandidateStatus.PROPOSED and self.verdict.kind not in (Kind.IT, Kind.UNSURE)
        return CandidateStatus.SET_ASIDE if is_set_aside else self.page.status


def judge_for(tx: Tx, watcher_id: str) -> Judge:
    return Judge(watchers.get(tx, watcher_id), [each.target for each in targets.of_watcher(tx, watcher_id)])


def judged(tx: Tx, page: ProposedPage) -> Judged:
    return Judged(page, judge_for(tx, page.watcher_id).verdict_on(page))


def listed(
    tx: Tx, watcher_id: str, status: CandidateStatus, *, on_list: str = "", offset: int = 0, limit: int
) -> list[Judged]:
    """Best first."""
    stored = CandidateStatus.PROPOSED if status is CandidateStatus.SET_ASIDE else status
    pages = _all_judged(tx, candidates.page(tx, watcher_id=watcher_id, on_list=on_list, status=stored))
    return list(islice((each for each in pages if each.status is status), offset, offset + limit))


def _all_judged(tx: Tx, pages: list[ProposedPage]) -> Iterator[Judged]:
    judges: dict[str, Judge] = {}
    for page in pages:
        if page.watcher_id not in judges:
            judges[page.watcher_id] = judge_for(tx, page.watcher_id)
        yield Judged(page, judges[page.watcher_id].verdict_on(page))
