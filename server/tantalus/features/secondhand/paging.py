"""Reads one search from its newest listing down to those that it has read before, and says which are news.

A listing that we have not seen is not therefore new: an answer can be short or empty, and old listings move up as
others sell. So a listing with a date is news if it was posted while we were watching. One without is news if it stands
above those that we know. Any other is a latecomer. A few latecomers in a list that has been steady are news too, since
that is how an old listing looks when its price falls under the limit that the source was given.
"""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from tantalus.domain.clock import DAY, MINUTE
from tantalus.domain.failures import Failure
from tantalus.features.secondhand.bookmarks import Bookmark
from tantalus.features.secondhand.listing import Listing
from tantalus.features.secondhand.sources.values import Results
from tantalus.features.secondhand.values import posted_by, posted_ts
from tantalus.rules import absence

MAX_PAGES = 5
KEPT_IDS = 300
SHOWN_LATE_S = 15 * MINUTE  # a listing takes a while to appear in searches
LOOKS_BACK_S = 3 * DAY  # for what the readings before the last one missed
# One known listing proves little: a seller can push an old one back to the top.
_KNOWN_TO_MEET = 3
_FEW_NEWCOMERS = 5
_NEVER_ALL_SOLD_AT_ONCE = 20

FetchPage = Callable[[str | None], Awaitable[Results | Failure]]


@dataclass(frozen=True)
class Paging:
    before: Bookmark | None  # None the first time
    at_least: int  # listings to read even when all are known, because that is where price drops show
    now: float
    has_ceiling: bool = False
    pages: tuple[Results, ...] = ()
    failure: Failure | None = None

    @cached_property
    def ids(self) -> list[str]:
        """In order, without the paid cards."""
        return list(dict.fromkeys(each for page in self.pages for each in page.ids))

    @cached_property
    def listings(self) -> list[Listing]:
        return list({listing.external_id: listing for page in self.pages for listing in page.listings}.values())

    @property
    def has_reached_the_end(self) -> bool:
        last = self.pages[-1]
        return last.next_page is None and not last.cut_short

    @property
    def has_caught_up(self) -> bool:
        """Nothing that is new since the last reading can lie on a further page."""
        if self.before is None or self.has_reached_the_end:
            return True
        has_met_known = bool(self._known) and len(self._met) >= min(_KNOWN_TO_MEET, len(self._known))
        since = self.before.read_ts - SHOWN_LATE_S
        older = [each for each in self.listings if "promoted" not in each.flags and posted_by(each) < since]
        return has_met_known or (self.pages[0].sort_applied and len(older) >= _KNOWN_TO_MEET)

    @property
    def may_have_missed_some(self) -> bool:
        return not self.has_caught_up and not self._met and bool(self.news)

    @cached_property
    def weighed(self) -> absence.Weighed:
        """A list that ends where it did not use to is short, whatever its length."""
        entries = min(len(self.listings), self.at_least) if self.has_reached_the_end else self.at_least
        usual = self.before.usual if self.before else {}
        return absence.weigh(usual, entries, self.now, may_be_empty=self._could_all_be_sold)

    @property
    def has_gone_blank(self) -> bool:
        """No listing where there were always many."""
        return not self.listings and not self._could_all_be_sold

    @cached_property
    def news(self) -> set[str]:
        fresh = {each.external_id for each in self._unknown if self._is_fresh(each)}
        is_a_trickle = len(self._latecomers) <= absence.ORDINARY_LOSS
        return fresh | {each.external_id for each in self._latecomers if is_a_trickle and self._has_come_in(each)}

    def bookmark(self, watcher_id: str, search: str) -> Bookmark:
        before = self.before or Bookmark(watcher_id=watcher_id, search=search, watched_since=self.now, read_ts=self.now)
        if self.failure and self.before:  # the next sweep must still reach back to the old one
            return before
        ids = tuple(dict.fromkeys([*self.ids, *before.known_ids]))[:KEPT_IDS]
        after = replace(before, known_ids=ids, steady_ids=0, usual=self.weighed.usual)
        if self.weighed.is_short or self.pages[0].unrecognised:
            return after
        is_steady = bool(before.usual) and not any(self._is_amid_known(each) for each in self._latecomers)
        steady_ids = len(self.ids) if is_steady else 0
        return replace(after, read_ts=self.now, has_read_all=self.has_reached_the_end, steady_ids=steady_ids)

    @cached_property
    def _known(self) -> frozenset[str]:
        return frozenset(self.before.known_ids if self.before else ())

    @cached_property
    def _met(self) -> Sequence[int]:
        """Where the known listings stand."""
        return [place for place, each in enumerate(self.ids) if each in self._known]

    @property
    def _could_all_be_sold(self) -> bool:
        if self.before is None or (count := self.before.usual.get(absence.ENTRIES)) is None:
            return True
        return self.before.has_read_all and count.usual < _NEVER_ALL_SOLD_AT_ONCE

    @cached_property
    def _unknown(self) -> list[Listing]:
        return [each for each in self.listings if each.external_id not in self._known] if self.before else []

    @cached_property
    def _latecomers(self) -> list[Listing]:
        return [each for each in self._unknown if "promoted" not in each.flags and not self._is_fresh(each)]

    @cached_property
    def _since(self) -> float:
        assert self.before is not None
        return min(self.now, max(self.before.watched_since, self.before.read_ts - LOOKS_BACK_S)) - SHOWN_LATE_S

    def _is_fresh(self, listing: Listing) -> bool:
        if posted_by(listing) <= self._since:
            return False
        return posted_ts(listing) is not None or listing.external_id in self._on_top

    @cached_property
    def _on_top(self) -> frozenset[str]:
        """The listings that, by their place alone, are newer than those that we know."""
        assert self.before is not None
        every, was_edited = frozenset(each.external_id for each in self.listings), not self.before.usual
        to_meet = 1 if was_edited else _KNOWN_TO_MEET
        if self.pages[0].sort_applied and len(self._met) >= to_meet:
            return every.difference(self.ids[self._met[to_meet - 1] :])
        is_few = self.before.has_read_all and len(self._unknown) <= _FEW_NEWCOMERS
        if is_few or (len(self._known) >= _KNOWN_TO_MEET and not was_edited):
            return every
        return frozenset(self.ids[: self._met[-1]] if self._met and self.pages[0].sort_applied else ())

    def _is_amid_known(self, listing: Listing) -> bool:
        """Not at the end of the list, where old listings move up."""
        return bool(self._met) and listing.external_id in self.ids[: self._met[-1]]

    def _has_come_in(self, latecomer: Listing) -> bool:
        assert self.before is not None
        if not self.before.steady_ids or self.now - self.before.watched_since < absence.BELIEVED_AFTER_S:
            return False
        if posted_by(latecomer) <= self._since and not self.has_ceiling:
            return False
        below = self.ids[self.ids.index(latecomer.external_id) :]
        stands_above_known = not set(self.before.known_ids[: self.before.steady_ids]).isdisjoint(below)
        return stands_above_known or (self.before.has_read_all and self.has_reached_the_end)


async def read(fetch: FetchPage, reading: Paging) -> Paging:
    token = None
    while len(reading.pages) < MAX_PAGES:
        page = await fetch(token)
        if isinstance(page, Failure):
            return replace(reading, failure=page)
        reading, token = replace(reading, pages=(*reading.pages, page)), page.next_page
        if token is None or (reading.has_caught_up and len(reading.ids) >= reading.at_least):
            break
    return reading
