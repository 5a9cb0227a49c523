"""Whose digest is due, and its way into the outbox. No person stands for the channels that the house shares."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import time

from tantalus.alerts.channel import Channels
from tantalus.alerts.recorder import Recorder
from tantalus.core.bargains import BargainSource
from tantalus.domain.clock import DAY, Clock
from tantalus.domain.events import Event, EventData, EventStatus, EventType, Severity
from tantalus.domain.people import Person
from tantalus.domain.settings import CurrentSettings
from tantalus.domain.watching import Watcher
from tantalus.features.prices.digest import Digest, digest_of
from tantalus.features.prices.timetable import Every, Timetable, Weekday
from tantalus.store import marks, people, targets, watchers
from tantalus.store.database import Tx

_OF_THE_HOUSE = "Tantalus"
_FIRST_COVERS_S = 14 * DAY  # two turns can be nearly that far apart, if the weekday is changed between them


@dataclass(frozen=True, slots=True)
class Digests:
    channels: Channels
    recorder: Recorder
    bargain_sources: Sequence[BargainSource]
    settings: CurrentSettings
    clock: Clock

    def timetable(self, tx: Tx, person_id: str | None) -> Timetable:
        """Unless they have chosen, it is weekly for those with a watcher that leaves drops to it."""
        if chosen := marks.get(tx, _mark("every", person_id)):
            return _timetable(tx, person_id, Every(chosen))
        calm = [each for each in _theirs(tx, person_id) if each.config.policies.drops_to_digest]
        is_needed = any(each.config.policies.has_limit for each in calm) or any(
            page.target.price_threshold for page in targets.of_watchers(tx, [each.id for each in calm])
        )
        return _timetable(tx, person_id, Every.WEEKLY if is_needed else Every.OFF)

    def choose(
        self, tx: Tx, person_id: str | None, every: Every | None, at: time | None, weekday: Weekday | None
    ) -> Timetable:
        """Only what is given changes. The next digest comes at the next such time, and not for one that has passed."""
        keep(tx, person_id, as_stored(every, at, weekday), self.clock())
        return self.timetable(tx, person_id)

    def so_far(self, tx: Tx, person_id: str | None) -> Digest:
        return digest_of(tx, _theirs(tx, person_id), self.bargain_sources, self._since(tx, person_id), self.clock())

    def send_due(self, tx: Tx) -> None:
        """Whose digest is on takes reading every watcher, so that is asked once a day, at their hour."""
        now, zone = self.clock(), self.settings().zone
        for person in (None, *people.everyone(tx)):
            person_id = person.id if person else None
            looked = marks.get(tx, _mark("looked", person_id))
            if looked and _timetable(tx, person_id, Every.DAILY).last_turn(now, zone) <= float(looked) <= now:
                continue
            marks.put(tx, _mark("looked", person_id), str(now))
            times = self.timetable(tx, person_id)
            if looked and times.every is not Every.OFF and float(looked) < times.last_turn(now, zone):
                self._send(tx, person, self._since(tx, person_id), now)
                marks.put(tx, _mark("sent", person_id), str(now))

    def _since(self, tx: Tx, person_id: str | None) -> float:
        sent, now = marks.get(tx, _mark("sent", person_id)), self.clock()
        return float(sent) if sent and float(sent) <= now else now - _FIRST_COVERS_S

    def _send(self, tx: Tx, person: Person | None, since: float, now: float) -> None:
        """Presents are left out, since anyone can read the event. So is a watcher on a channel that is not its own."""
        person_id, audiences = person.id if person else None, people.audiences(tx)
        theirs = {each.id: each for each in _theirs(tx, person_id) if not audiences[each.id].is_present}
        channels_by_content: dict[tuple[str, ...], list[str]] = {}
        for channel in self.channels.read_by(person_id, Severity.MEDIUM):
            served = tuple(each.id for each in theirs.values() if channel.serves(each.config))
            channels_by_content.setdefault(served, []).append(channel.name)
        for served, names in channels_by_content.items():
            digest = digest_of(tx, [theirs[each] for each in served], self.bargain_sources, since, now)
            if not digest.is_empty:
                self.recorder.record_for(tx, _event(digest, person, now), names, now)


def as_stored(every: Every | None, at: time | None, weekday: Weekday | None) -> dict[str, str]:
    given = {"every": every, "at": at and f"{at:%H:%M}", "weekday": weekday}
    return {what: value for what, value in given.items() if value}


def choices(tx: Tx, person_id: str | None) -> dict[str, str]:
    return {what: value for what in ("every", "at", "weekday") if (value := marks.get(tx, _mark(what, person_id)))}


def keep(tx: Tx, person_id: str | None, chosen: dict[str, str], now: float) -> None:
    for what, value in (chosen | {"looked": str(now)}).items():
        marks.put(tx, _mark(what, person_id), value)


def _timetable(tx: Tx, person_id: str | None, every: Every) -> Timetable:
    usual, at, weekday = Timetable(every), *(marks.get(tx, _mark(what, person_id)) for what in ("at", "weekday"))
    return Timetable(every, time.fromisoformat(at) if at else usual.at, Weekday(weekday or usual.weekday))


def _event(digest: Digest, person: Person | None, now: float) -> Event:
    """Logged and seen: it is no news to the rest of the house, or to programs."""
    return Event(
        type=EventType.DIGEST,
        severity=Severity.MEDIUM,
        status=EventStatus.LOGGED,
        title=person.name if person else _OF_THE_HOUSE,
        data=EventData(summary=digest.summary, details=tuple(digest.lines())),
        detected_at=now,
        seen=True,
    )


def _theirs(tx: Tx, person_id: str | None) -> list[Watcher]:
    audiences = people.audiences(tx)
    return [each for each in watchers.page(tx) if each.enabled and audiences[each.id].tells(person_id)]


def _mark(what: str, person_id: str | None) -> str:
    return f"digest.{what}.{person_id or 'house'}"
