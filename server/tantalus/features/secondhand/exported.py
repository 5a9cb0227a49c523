"""The finds that someone has saved, dismissed or taught a watcher with. The next sweep scores them again."""

from datetime import datetime
from typing import Annotated

from pydantic import AfterValidator

from tantalus.core.transfer.parts import Amount, Arrival, Departure, Moment, Part, Records
from tantalus.domain.sections import Section
from tantalus.features.secondhand.listing import Listing
from tantalus.features.secondhand.tables import finds
from tantalus.features.secondhand.values import Find, FindStatus, Score
from tantalus.match import Lesson
from tantalus.words import Phrase

_AS_STORED = ("listing", "status", "lesson", "first_seen_ts", "last_seen_ts", "reference", "announced")


def _usable(listing: Listing) -> Listing:
    if not listing.url.startswith(("https://", "http://")):
        raise ValueError(Phrase("link.not_an_address", text=repr(listing.url[:80])))
    if listing.price is not None and not (0 <= listing.price < 10**10 and listing.price.adjusted() > -10):
        raise ValueError(Phrase("invalid.price"))
    if listing.posted_date:
        datetime.fromisoformat(listing.posted_date)
    return listing


class _Find(Section):
    watcher: int | None = None  # a saved find outlives its watcher
    listing: Annotated[Listing, AfterValidator(_usable)]
    status: FindStatus
    lesson: Lesson | None = None
    first_seen_ts: Moment
    last_seen_ts: Moment
    reference: Amount | None = None
    announced: bool = False


def _export(departure: Departure) -> list[_Find]:
    """That of a watcher in the bin goes with it, saved or not: without its watcher, a present's would come to light."""
    return [
        _Find.model_construct(watcher=departure.ref(each.watcher_id), **{key: getattr(each, key) for key in _AS_STORED})
        for each in finds.decided(departure.tx)
        if each.watcher_id in departure.watcher_ids or (each.watcher_id is None and each.status is FindStatus.SAVED)
    ]


def _take(arrival: Arrival, given: list[_Find]) -> None:
    tx = arrival.tx
    for each in given:
        watcher_id = arrival.watcher_ids.get(each.watcher)
        is_known = finds.known_as(tx, watcher_id, each.listing) if watcher_id else finds.at_url(tx, each.listing.url)
        if not is_known and (watcher_id or each.watcher is None):
            own = {key: getattr(each, key) for key in _AS_STORED}
            finds.save(tx, Find(watcher_id=watcher_id, score=Score(), is_sample=False, **own))


PARTS = (Part("finds", Records[_Find], _export, _take),)
