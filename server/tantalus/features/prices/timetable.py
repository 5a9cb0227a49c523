"""When a digest comes. No I/O."""

import re
from dataclasses import dataclass
from datetime import datetime, time, timedelta, tzinfo
from enum import StrEnum, auto

from tantalus.domain.errors import InvalidError, Issue
from tantalus.words import Phrase

_TYPED_TIME = re.compile(r"([0-9]{1,2})(?:[:.h]([0-5][0-9]))?\s*(?:h|([ap])\.?\s*m\.?)?", re.IGNORECASE)


class Every(StrEnum):
    OFF = auto()
    DAILY = auto()
    WEEKLY = auto()


class Weekday(StrEnum):
    MONDAY = auto()
    TUESDAY = auto()
    WEDNESDAY = auto()
    THURSDAY = auto()
    FRIDAY = auto()
    SATURDAY = auto()
    SUNDAY = auto()


@dataclass(frozen=True, slots=True)
class Timetable:
    every: Every
    at: time = time(9)
    weekday: Weekday = Weekday.SATURDAY

    def last_turn(self, now: float, zone: tzinfo) -> float:
        day = datetime.fromtimestamp(now, zone).date()
        if datetime.combine(day, self.at, zone).timestamp() > now:  # not by the wall clock, which can repeat an hour
            day -= timedelta(days=1)
        if self.every is Every.WEEKLY:
            day -= timedelta(days=(day.weekday() - list(Weekday).index(self.weekday)) % 7)
        return datetime.combine(day, self.at, zone).timestamp()


def typed_time(text: str) -> time:
    """Such as "18:30", "7" or "6:30 pm"."""
    if found := _TYPED_TIME.fullmatch(text.strip()):
        hour, minute, half = int(found[1]), int(found[2] or 0), (found[3] or "").lower()
        if half and 1 <= hour <= 12:
            return time(hour % 12 + (12 if half == "p" else 0), minute)
        if not half and hour < 24:
            return time(hour, minute)
    raise InvalidError.of(Issue("at", Phrase("digest.bad_time")))
