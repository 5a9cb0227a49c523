"""The share of protein or active ingredient that a text states. A slogan is not a number."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import partial

from tantalus.domain.text import fold
from tantalus.text.wordings import as_written

Stated = tuple[Decimal, str]  # a percentage, and the words that give it

_N = r"(?<![\d.,])(\d{1,3}(?:[.,]\d{1,2})?)"
_GRAMS = rf"{_N} ?g(?:r|ramos|rams)?\b"
_PROTEIN = as_written("strength", "protein")
_word = partial(as_written, "strength")
_OF, _PER, _SERVING = rf"(?:{_word('of')} )?", _word("per"), _word("serving")
_PURER_THAN_ANY_POWDER = 97
_PROTEIN_PERCENT = re.compile(
    rf"{_N} ?% {_OF}(?:{_word('purity')}|{_PROTEIN})"
    rf"|(?:{_PROTEIN}|{_word('protein_powder')})(?: {_word('content')})?:? (?:{_word('at', 'of')} )?{_N} ?%"
    rf"(?! {_word('more_or_less')}\b)"
)
_PROTEIN_IN_GRAMS = re.compile(
    rf"(?:{_GRAMS} {_OF}{_PROTEIN}|{_PROTEIN}:? {_GRAMS}) ?(?:{_PER}|/) ?(?:{_SERVING} {_OF}\(?)?{_GRAMS}"
)
_PROTEIN_UNDER_A_HEADING = re.compile(
    rf"{_word('heading')} 100 ?g\b(?:(?!{_SERVING}).){{0,200}}?{_PROTEIN}:? {_GRAMS}", re.DOTALL
)
_PERCENT = re.compile(rf"{_N} ?%")
_BOAST_BEFORE = re.compile(rf"(?:{_word('boast_before')}|[-+]) ?$")
_BOAST_AFTER = re.compile(rf" ?{_OF}{_word('boast')}\b")
_CHEMISTRY = re.compile(_word("chemistry"))


def protein_in(text: str) -> Stated | None:
    """Grams per serving count only beside the serving's weight."""
    return next((each for each in _protein_figures(fold(text)) if 5 <= each[0] < _PURER_THAN_ANY_POWDER), None)


def _protein_figures(line: str) -> Iterator[Stated]:
    for pattern in (_PROTEIN_IN_GRAMS, _PROTEIN_UNDER_A_HEADING, _PROTEIN_PERCENT):
        for found in pattern.finditer(line):
            first, *rest = (_decimal(group) for group in found.groups() if group)
            if all(rest) and not _BOAST_BEFORE.search(line[max(0, found.start() - 20) : found.start()]):
                yield round(first * 100 / rest[0], 1) if rest else first, found[0][-80:]


def active_in(text: str, *, is_title: bool) -> Stated | None:
    """In a title any plain percentage is the strength. In prose, and for 100%, chemistry must be the subject."""
    line = fold(text)
    for found in _PERCENT.finditer(line):
        percent, start, end = _decimal(found[1]), found.start(), found.end()
        before = line[max(0, start - 30) : start].rpartition("\n")[2]
        around = before + line[start : end + 20].partition("\n")[0]
        is_boast = _BOAST_BEFORE.search(before) or _BOAST_AFTER.match(line, end)
        if 0 < percent <= 100 and not is_boast and ((is_title and percent < 100) or _CHEMISTRY.search(around)):
            return percent, around.strip()
    return None


def _decimal(written: str) -> Decimal:
    return Decimal(written.replace(",", "."))
