"""Discounts as sale mails write them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_PERCENT = re.compile(r"(?<![\d.,])(\d{1,3}) ?%")
_MINUS = re.compile(r"(?<!\d)[-−–]\Z")
_UP_TO = re.compile(r"(?:\b(?:hasta(?: el| un)?|up to) [-−–]?|\d ?%?[-–])\Z", re.IGNORECASE)
_RANGE = re.compile(r"\d ?%?[-–]\Z")
_WORDS_BEFORE = re.compile(r"\b(?:(?:descuentos?|rebajas?) del?|ahorra(?: un| el)?|save)(?: un)? \Z", re.IGNORECASE)
_WORDS_AFTER = re.compile(r" ?(?:off|discount|(?:de )?(?:dto|dcto|descuento))\b", re.IGNORECASE)
_LOOK_BACK = 24


class Discount(NamedTuple):
    percent: int
    up_to: bool
    is_badge: bool  # written as -30%
    start: int
    end: int


def discounts_in(text: str) -> Iterator[Discount]:
    for found in _PERCENT.finditer(text):
        lead = (text, max(0, found.start() - _LOOK_BACK), found.start())
        minus, up_to, before = _MINUS.search(*lead), _UP_TO.search(*lead), _WORDS_BEFORE.search(*lead)
        after = _WORDS_AFTER.match(text, found.end())
        is_off = minus or before or after or (up_to and not _RANGE.search(*lead))
        if is_off and 1 <= int(found[1]) <= 100:
            start = min(each.start() for each in (found, minus, up_to, before) if each)
            yield Discount(int(found[1]), bool(up_to), bool(minus), start, (after or found).end())


def best_discount(found: list[Discount]) -> tuple[int | None, bool]:
    """The highest, and whether it is only an "up to"."""
    percents = {each.percent for each in found}
    return max(percents, default=None), len(percents) > 1 or any(each.up_to for each in found)
