"""The days on which something that the household wants comes out. Features add their own sources."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from babel.dates import format_date

from tantalus.alerts.phrases import Phrase
from tantalus.domain.clock import Clock
from tantalus.domain.offers import Availability
from tantalus.domain.settings import CurrentSettings
from tantalus.domain.text import fold
from tantalus.store import observations, targets
from tantalus.store.database import Tx

MAX_ENTRIES = 500
MAX_SPAN = timedelta(days=400)
_AWAITED = {
    Availability.COMING_SOON: Phrase("Próximamente en {shop}", "Coming soon at {shop}"),
    Availability.RESTOCK_SCHEDULED: Phrase("Restock previsto en {shop}", "Restock expected at {shop}"),
    Availability.PREORDER: Phrase("En preventa en {shop}", "On pre-order at {shop}"),
}
_OLD_READING = Phrase("{detail} (leído por última vez el {day})", "{detail} (last read on {day})")


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    id: str  # unique over all sources, and the same when the day moves: "t12", "r7"
    title: str
    day: date
    url: str = ""
    detail: str = ""  # one line, in the household's language
    urgent: bool = False


# Gives the entries from the first day to the last, both included.
Source = Callable[[Tx, date, date], Iterable[Entry]]


class Agenda:
    def __init__(self, settings: CurrentSettings, clock: Clock) -> None:
        self._settings = settings
        self._clock = clock
        self._sources: list[Source] = []

    @property
    def today(self) -> date:
        return datetime.fromtimestamp(self._clock(), self._settings().zone).date()

    def span(self, first: date | None, last: date | None) -> tuple[date, date]:
        """From last week to 60 days ahead by default, in order, and no longer than the limit."""
        first, last = sorted((first or self.today - timedelta(days=7), last or self.today + timedelta(days=60)))
        return first, first + min(last - first, MAX_SPAN)

    def add_source(self, source: Source) -> None:
        self._sources.append(source)

    def entries(self, tx: Tx, first: date, last: date) -> list[Entry]:
        """By day and title. A source's entry takes the place of a target's with its title and day."""
        added = [entry for source in self._sources for entry in source(tx, first, last)]
        taken = {_place(entry) for entry in added}
        stated = [entry for entry in self._stated_by_shops(tx) if _place(entry) not in taken]
        return sorted((entry for entry in added + stated if first <= entry.day <= last), key=_place)[:MAX_ENTRIES]

    def _stated_by_shops(self, tx: Tx) -> Iterator[Entry]:
        settings = self._settings()
        for watch in targets.running_in(tx, _AWAITED):
            target = watch.target
            for last in observations.latest(tx, target.id, 1):
                detail = _AWAITED[target.last_state](settings.language, shop=target.shop)
                if target.last_reading_ts and watch.is_stale(self._clock()):
                    read_at = datetime.fromtimestamp(target.last_reading_ts, settings.zone)
                    read_on = format_date(read_at, "long", locale=settings.language)
                    detail = _OLD_READING(settings.language, detail=detail, day=read_on)
                if day := last.offer.restock_date or last.offer.preorder_date:
                    yield Entry(id=target.id, title=watch.title, day=day, url=target.url, detail=detail)


def _place(entry: Entry) -> tuple[date, str]:
    return entry.day, fold(entry.title)
