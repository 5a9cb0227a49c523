"""A memory card's markings, and the tier that they add up to."""

import re
from dataclasses import dataclass

from tantalus.domain.text import fold

TIERS = ("unrated", "basic", "good", "fast", "pro")
_MARKINGS = {
    "UHS-II": r"uhs[ -]?(?:ii|2)",
    **{mark: mark.lower() for mark in ("A2", "A1", "V90", "V60", "V30", "V10", "U3", "U1")},
    "C10": r"c10|(?:class|clase) ?10",
}
_GOOD_READ_MB_S = 150


@dataclass(frozen=True, slots=True)
class Card:
    classes: tuple[str, ...]
    tier: int  # an index of TIERS


def card_in(text: str) -> Card:
    line = fold(text)
    classes = tuple(mark for mark, pattern in _MARKINGS.items() if re.search(rf"\b(?:{pattern})\b", line))
    read_mb_s = max(map(int, re.findall(r"\b(\d{2,3}) ?mb/s", line)), default=0)
    marks = set(classes)
    sustains_30 = bool(marks & {"V30", "U3"})
    reached = (
        True,
        bool(marks),
        sustains_30 or read_mb_s >= _GOOD_READ_MB_S,
        sustains_30 and "A2" in marks,
        bool(marks & {"UHS-II", "V60", "V90"}),
    )
    return Card(classes, max(tier for tier, holds in enumerate(reached) if holds))
