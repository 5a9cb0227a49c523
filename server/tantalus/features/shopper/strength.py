"""The share of protein or active ingredient that a text states. A slogan is not a number."""

import re
from collections.abc import Iterator
from decimal import Decimal

from tantalus.domain.text import fold

Stated = tuple[Decimal, str]  # a percentage, and the words that give it

_N = r"(?<![\d.,])(\d{1,3}(?:[.,]\d{1,2})?)"
_GRAMS = rf"{_N} ?g(?:r|ramos|rams)?\b"
_PROTEIN = r"prote[i]n\w*"
_PER = r"(?:por(?: cada)?|per|cada|/|en|in)"
_SERVING = r"(?:dosis|toma|racion|porcion|servicio|serving|scoop|cacito)"
_PURER_THAN_ANY_POWDER = 97
_PROTEIN_PERCENT = re.compile(
    rf"{_N} ?% (?:de |of )?(?:contenido (?:de|en) |pureza|{_PROTEIN})"
    rf"|(?:{_PROTEIN}|whey|isolate|aislado|wp[ci])(?: content)?:? (?:al |del |of )?{_N} ?%"
    r"(?! (?:de|of|mas|more|menos|less|extra|gratis|free|off|descuento|dto)\b)"
)
_PROTEIN_IN_GRAMS = re.compile(
    rf"(?:{_GRAMS} (?:de |of )?{_PROTEIN}|{_PROTEIN}:? {_GRAMS}) ?{_PER} ?(?:{_SERVING} (?:de |of )?\(?)?{_GRAMS}"
)
_PROTEIN_UNDER_A_HEADING = re.compile(
    rf"(?:por|per) 100 ?g\b(?:(?!{_SERVING}).){{0,200}}?{_PROTEIN}:? {_GRAMS}", re.DOTALL
)
_PERCENT = re.compile(rf"{_N} ?%")
_BOAST_BEFORE = re.compile(r"(?:hasta(?: un| el)?|up to|ahorr\w+(?: un)?|save|descuento|[-+]) ?$")
_BOAST_AFTER = re.compile(
    r" ?(?:de |of )?(?:natural|ecolog|eco\b|organic|bio|vegan|recicl|recycl|soluble|efica|efectiv|effective|segur|safe"
    r"|garan|guarant|satisf|calidad|quality|descuento|dto|off\b|gratis|free|extra|mas\b|more|menos|less|made|fabricad"
    r"|origina|compatible|espanol|libre|sin\b)"
)
_CHEMISTRY = re.compile(r"concentra|riqueza|pur[eoai]|activ|acid|sulf|cloro|chlor|clorh|composici")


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
