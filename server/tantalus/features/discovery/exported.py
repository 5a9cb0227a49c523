"""The proposed pages that were accepted or rejected, so that none is proposed again after an import."""

from typing import Literal

from pydantic import Field

from tantalus.core.transfer.parts import Address, Arrival, Departure, Line, Moment, Part, Records
from tantalus.domain.sections import Section
from tantalus.features.discovery.tables import candidates
from tantalus.features.discovery.values import CandidateStatus, ProposedPage

_AS_STORED = ("url", "title", "retailer", "source_level", "found_ts")


class _Decided(Section):
    watcher: int
    url: Address
    status: Literal["accepted", "rejected"]
    title: Line = ""
    retailer: Line = ""
    source_level: int = Field(1, ge=0, le=9)
    found_ts: Moment


def _export(departure: Departure) -> list[_Decided]:
    return [
        _Decided(
            watcher=ref,
            status="accepted" if each.status is CandidateStatus.ACCEPTED else "rejected",
            **{name: getattr(each, name) for name in _AS_STORED},
        )
        for each in candidates.decided(departure.tx)
        if (ref := departure.ref(each.watcher_id))
    ]


def _take(arrival: Arrival, given: list[_Decided]) -> None:
    known = {(each.watcher_id, each.url) for each in candidates.page(arrival.tx)}
    for each in given:
        if (watcher_id := arrival.watcher_ids.get(each.watcher)) and (watcher_id, each.url) not in known:
            own = {name: getattr(each, name) for name in _AS_STORED}
            unscored = ProposedPage(
                watcher_id=watcher_id, status=CandidateStatus(each.status), snippet="", factors=(), score=0, **own
            )
            candidates.add(arrival.tx, unscored)


PARTS = (Part("proposed_pages", Records[_Decided], _export, _take),)
