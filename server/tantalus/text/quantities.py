"""How much a title sells: "2 x 5 kg", "pack de 6 x 33 cl", "3 unidades de 128 GB"."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import lru_cache, partial
from math import prod

from tantalus.domain.text import fold
from tantalus.domain.units import SPELLINGS, Measure, Size, Unit, spelled
from tantalus.text.holders import is_sold_by, is_storage
from tantalus.text.wordings import as_written, in_text, phrases_of

MAX_LENGTH = 500
_LARGEST = {Unit.KG: 1000, Unit.LITRE: 1000, Unit.GB: 200_000, Unit.WASH: 2000, Unit.PIECE: 20_000}
_LARGEST_PACK = 200
_LARGEST_DOSE = {Unit.KG: Decimal("0.5"), Unit.LITRE: Decimal("0.25"), Unit.PIECE: Decimal(4), Unit.WASH: Decimal(1)}

_CONTENTS, _CONTAINERS, _CONTAINER = (in_text("pack", key) for key in ("contents", "containers", "container"))
_NUMBER = r"(?:\d{1,3}(?:[.,]\d{3})+(?!\d)|\d{1,6}(?:[.,'’]\d{1,3})?|[13][/⁄][24]|(?<!\S)\.\d{1,3})"
_START = r"(?:(?<![\w/⁄])(?<!\d[.,'’])|(?<=\dx)|(?<=\bx)|(?<=[a-z]/))"
_COUNT_MARK = r"(?:(?<=[s)-] \d)|(?<=[s)-] \d\d))s$"  # "Cupcakes 12s", but not "iPhone 6s"
_word = partial(as_written, "quantity")
_OF, _TO = _word("of"), rf"(?:[-–]| {_word('to')} )"
_FIGURE = re.compile(
    rf"{_START}(?P<number>{_NUMBER})[ -]?"
    rf"(?:(?P<unit>{'|'.join(SPELLINGS)})|(?P<contents>{_CONTENTS}|{_COUNT_MARK})|(?P<doses>{_word('doses')}))"
    r"(?:\b|(?=x ?\d))(?!-[a-z]{4})"
)
_TIMES_BEFORE = re.compile(
    rf"{_START}(\d{{1,3}})(?: ?x\.? ?| ?(?:pack|{_CONTAINERS}|{_CONTENTS}|{_word('counted')})"
    rf"(?: [a-z]+)? (?:{_OF}|x\.?|{_word('with')}) ?| {_OF} )$"
)
_TIMES_AFTER = re.compile(r"\.?\)? ?\(?x ?(\d{1,3})(?![.,]?\d| ?(?:cm|mm|m|%)(?!\w))")
_NOT_AFTER_A_GRADE = "".join(f"(?<!{re.escape(fold(each))} )" for each in phrases_of("quantity", "not_a_count"))
_PACK = re.compile(
    rf"\b{_word('pack')}(?: {_word('of', 'with')})? ?x?(\d{{1,3}})"
    rf"(?![.,]?\d|[a-wyz]|-[a-z]| ?%| {_word('in_one', 'months')})"
    rf"|{_START}{_NOT_AFTER_A_GRADE}(\d{{1,3}})[ -]?(?:{_CONTAINERS}|{_word('pack_after')})\b"
    rf"(?! {_OF} \d+\b(?! ?[a-z]))"
    r"|^(\d{1,2}) ?x (?=[a-z])|(?<=[a-z] )x(\d{1,2})(?:$| (?=\d))"
)
_PACK_WORDS = {
    fold(words): count for key, count in (("two_pack", 2), ("three_pack", 3)) for words in phrases_of("quantity", key)
}
_NOT_A_SIZE_BEFORE = re.compile(
    rf"(?:\b{_word('limit')}(?: {_word('after_limit')})*:? ?"
    rf"|\b{_word('for')} (?:{_word('dosed_for')} {_OF} )?"
    rf"|(?<![\w.,])\d{{1,2}}(?:[.,]\d)?(?: ?kg)?{_TO}|[<>≤≥]|\(\+|\d ?(?:m?g|ml|kcal) ?/ ?)$"
)
_NOT_A_SIZE_AFTER = re.compile(
    rf"\.? ?(?:/ ?(?:s|h|min|m[23]?|l|100|{_word('per_what')})\b|(?:{_OF} )?(?:{_word('capacity')}|g?ddr\w*)\b"
    rf"|{_word('per')} (?:{_word('per_what')}|m[23])|{_TO}\d\d? ?kg)"
)
_NUTRIENT = re.compile(rf" ?(?:{_OF} )?{_word('nutrient')}\b")
_TOTAL_BEFORE = re.compile(rf"(?:\b{_word('total')}(?: {_OF})?:?|=) ?$")
_TOTAL_AFTER = re.compile(rf" (?:{_word('in')} )?{_word('total')}\b(?!:? ?(?:{_OF} )?\d)")
_EACH_AFTER = re.compile(rf"\.? ?{_word('each')}")
_BONUS_BEFORE = re.compile(rf"{_START}(?<!spf )(?<!fps )(?<!fp )({_NUMBER})(?:\+| \+ )$")
_CONTENTS_AFTER_WORDS = re.compile(rf"{_START}([1-9]\d{{1,2}})(?: [a-z]{{4,}}){{1,2}} {_CONTENTS}\b")
_WHOLE_BETWEEN = re.compile(rf"\b{_CONTAINER}\b|\|")
_PACK_BEFORE = re.compile(rf"\b{_word('pack_of')}(?: {_OF})? $")
_SERVINGS = {Decimal(each) / 1000 for each in (200, 250, 330, 355, 375, 440, 500, 750, 1000, 1500, 2000)}
_DOSED = re.compile(rf"\b{_word('dosed')}")
_IMPERIAL = re.compile(r"lb|pound|libra|fl|o[zun]|gal")
_LAUNDRY = re.compile(_word("laundry"))


@dataclass(frozen=True, slots=True)
class Quantities:
    """For each unit, the likeliest reading and then the others that the words allow."""

    readings: Mapping[Unit, tuple[Decimal, ...]]
    undecided: Mapping[Unit, tuple[Decimal, ...]]  # where no reading is the likeliest, so there is no size

    @property
    def size(self) -> Size:
        return {unit: amounts[0] for unit, amounts in self.readings.items()}


@dataclass(frozen=True, slots=True)
class _Figure:
    unit: Unit
    each: Decimal
    times: tuple[int, ...]  # the counts written against it
    start: int
    end: int
    word: str
    is_total: bool = False
    is_each: bool = False

    @property
    def amount(self) -> Decimal:
        return self.each * prod(self.times)


@lru_cache(maxsize=64)  # each variant of a product asks about the same title
def read_quantities(text: str, *, of: str = "", is_size: bool = False) -> Quantities:
    """`of` is the product's title, when the text is only a variant's name or a row of its details.

    `is_size` says that a person gave the text as the size, so that no figure in it is a capacity.
    """
    line, title = _plain(text), _plain(f"{of} {text}" if of else text)
    figures = _joined(line, list(_figures(line, title)))
    pack = _pack(line, figures)
    counts = [each for each in figures if each.unit is Unit.PIECE]
    readings: dict[Unit, tuple[Decimal, ...]] = {}
    undecided: dict[Unit, tuple[Decimal, ...]] = {}
    for unit in Unit:
        own = [each for each in figures if each.unit is unit]
        if unit is Unit.PIECE:
            amounts, is_decided = _pieces(line, own, figures, pack), True
        elif own and (is_size or is_sold_by(unit, title)):
            amounts, is_decided = _amounts(line, own, pack, counts)
        else:
            continue
        if amounts and 0 < amounts[0] <= _LARGEST[unit]:
            (readings if is_decided else undecided)[unit] = tuple(dict.fromkeys(amounts))
    if Unit.PIECE in readings and _LAUNDRY.search(title) and _DOSED.search(title):  # a capsule is a wash
        readings = {Unit.WASH: readings[Unit.PIECE]} | readings
    return Quantities(readings, undecided)


def without_quantities(text: str) -> str:
    """The folded text, less its sizes and packs."""
    return _PACK.sub(" ", _FIGURE.sub(" ", _plain(text)))


def _plain(text: str) -> str:
    line = " ".join(fold(text[:MAX_LENGTH].replace("´", "'")).split())
    return re.sub(r"(?<=[\d )])[×*](?=[\d ])|×", "x", line)


def _figures(line: str, title: str) -> Iterator[_Figure]:
    for found in _FIGURE.finditer(line):
        one, start, end = _one(found, title), found.start(), found.end()
        if one is None:
            continue
        each, times = _number(found["number"], one) * one.amount, list[int]()
        bonus = _BONUS_BEFORE.search(line, max(0, start - 20), start)  # "90+30 g"
        if bonus and (first := _number(bonus[1], one) * one.amount) >= each:
            each, start = first + each, bonus.start()
        while before := _TIMES_BEFORE.search(line, max(0, start - 40), start):
            start, times = before.start(), [*times, int(before[1])]
        lead = line[max(0, start - 50) : start]
        if _NOT_A_SIZE_BEFORE.search(lead) or _NOT_A_SIZE_AFTER.match(line, end):
            continue
        if one.unit is Unit.KG and each < Decimal("0.1") and _NUTRIENT.match(line, end):
            continue
        is_total = bool(_TOTAL_BEFORE.search(lead) or _TOTAL_AFTER.match(line, end))
        is_each = bool(_EACH_AFTER.match(line, end))
        if (after := _TIMES_AFTER.match(line, end)) and not _measures_at(line, after.start(1)):
            end, times = after.end(), [*times, int(after[1])]
        if each and all(times):
            yield _Figure(one.unit, each, tuple(times), start, end, found["unit"] or "", is_total, is_each)


def _measures_at(line: str, position: int) -> bool:
    """In "6 uds x 330 ml" the count is the first number."""
    found = _FIGURE.match(line, position)
    one = spelled(found["unit"]) if found and found["unit"] else None
    return one is not None and one.unit is not Unit.PIECE


def _one(found: re.Match[str], title: str) -> Measure | None:
    if found["doses"]:
        return Measure(Decimal(1), Unit.WASH) if _LAUNDRY.search(title) else None
    if found["contents"]:
        return Measure(Decimal(1), Unit.PIECE)
    if found["unit"] == "g" and is_storage(title):
        return Measure(Decimal(1), Unit.GB) if found["number"] in ("16", "32", "64", "128", "256", "512") else None
    is_network = re.fullmatch(r"(?:[345]|2[.,]4)g", found[0]) and not found.string[: found.start()].endswith(
        ("x", "x ")
    )
    return None if is_network or found["unit"] == "each" else spelled(found["unit"])


def _number(written: str, one: Measure) -> Decimal:
    """Three digits after a mark are thousands of grams or pieces, but decimals of kilos or litres."""
    if re.fullmatch(r"\d[/⁄]\d", written):
        return Decimal(written[0]) / Decimal(written[2])
    parts = re.split(r"[.,'’]", written)
    is_large = one.amount == 1000 or (one.unit in (Unit.KG, Unit.LITRE) and one.amount > Decimal("0.1"))
    is_grouped = len(parts[-1]) == 3 and parts[0] not in ("0", "") and (not is_large or parts[-1] == "000")
    return Decimal(("" if is_grouped or len(parts) > 2 else ".").join(parts))


def _joined(line: str, figures: Sequence[_Figure]) -> list[_Figure]:
    """ "1 kg + 250 g gratis" is one figure, and in "6 uds x 330 ml" the first belongs to the second."""
    joined: list[_Figure] = []
    for figure in figures:
        last = joined[-1] if joined else None
        if last and last.unit is figure.unit and line[last.end : figure.start].strip() == "+":
            joined[-1] = replace(last, each=last.amount + figure.amount, times=(), end=figure.end)
        elif last and last.unit is figure.unit and figure.start <= last.start:
            joined[-1] = figure
        else:
            joined.append(figure)
    return joined


def _pack(line: str, figures: Sequence[_Figure]) -> _Figure | None:
    """A count of packages that stands apart from any figure, and repeats none of their counts."""
    counted = {count for each in figures for count in (*each.times, prod(each.times))}
    counted |= {int(each.amount) for each in figures if each.unit is Unit.PIECE}
    for found in _PACK.finditer(line):
        group = found.lastindex or 0
        is_apart = not any(each.start <= found.start(group) < each.end for each in figures)
        if is_apart and int(found[group]) not in counted and 1 < int(found[group]) <= _LARGEST_PACK:
            return _Figure(Unit.PIECE, Decimal(found[group]), (), found.start(), found.end(), found[0])
    worded = ((words, count) for words, count in _PACK_WORDS.items() if words in line and count not in counted)
    return next((_Figure(Unit.PIECE, Decimal(count), (), 0, 0, words) for words, count in worded), None)


def _amounts(
    line: str, figures: Sequence[_Figure], packed: _Figure | None, counts: Sequence[_Figure]
) -> tuple[list[Decimal], bool]:
    """The readings, and whether the first is likelier than the rest."""
    figures = [each for each in figures if not _IMPERIAL.match(each.word)] or figures
    pack, count = int(packed.amount) if packed else 1, int(counts[0].amount) if counts else 1
    if total := next((each for each in figures if each.is_total), None):
        return [total.amount, total.amount * pack], True
    stated = sorted({each.amount for each in figures})
    for times in (pack, count):
        if times > 1 and (whole := next((each for each in stated if _is_among(each / times, stated)), None)):
            return [whole] if times == pack else [whole * pack, whole], True
    dose = min(stated[-1] / 4, _LARGEST_DOSE.get(figures[0].unit, 0))  # one tablet or serving, beside the whole
    wholes = [each for each in figures if each.amount > dose]
    # Of sizes that compete, as in "64 GB 128 GB 256 GB", the price on show is the smallest one's.
    figure = min([each for each in wholes if each.times] or wholes, key=lambda each: each.amount)
    if figure.times or len(wholes) < len(figures) or count == pack == 1:
        return [figure.amount * pack, figure.amount, *stated, figure.each], True
    if count > 1:
        is_each, least, times = _is_of_each(line, counts[0], figure), figure.amount * pack, count
    else:
        is_each, least, times = not packed or _is_of_each_package(line, packed, figure), figure.amount, pack
    both = [least * times, least] if is_each else [least, least * times]
    return [*both, figure.amount, *stated], is_each is not None


def _is_of_each(line: str, count: _Figure, figure: _Figure) -> bool | None:
    """Whether a figure is one piece's, as in "1 L, 6 unidades", or the whole's, as in "6 uds, caja 330 g".

    None if shops write it both ways.
    """
    if figure.is_each:
        return True
    if not count.word or figure.unit is Unit.WASH:
        return figure.unit is Unit.WASH and bool(count.word) and count.amount <= 6
    if count.amount > 24 or _WHOLE_BETWEEN.search(line, count.end, figure.start):
        return False
    is_light = figure.unit is not Unit.KG or figure.amount <= Decimal("0.15")
    if _PACK_BEFORE.search(line, 0, count.start):
        return True if is_light or count.amount <= 6 else None
    if figure.start < count.start:
        return True if figure.unit is not Unit.KG else None if is_light or count.amount <= 6 else False
    return figure.unit is Unit.GB or _unless_a_serving(figure)


def _is_of_each_package(line: str, pack: _Figure, figure: _Figure) -> bool | None:
    """ "Pack of 8" and "8 cans" multiply. Grocers write "8 pack" for what one package holds, before its whole size."""
    if figure.is_each or figure.unit not in (Unit.KG, Unit.LITRE):
        return True
    is_next = 0 <= figure.start - pack.end < 12
    between = _WHOLE_BETWEEN.search(line, pack.end, figure.start) if is_next else None
    if between and (figure.unit is Unit.KG or between[0] == "|"):  # "pack 6 botella 25 cl" counts bottles
        return False
    if not re.fullmatch(r"\d+ ?(?:pack|pk)|x\d+ ", pack.word):
        return True
    if pack.start < figure.start:
        return _unless_a_serving(figure) if is_next else None
    return None if figure.unit is Unit.KG and line[figure.end : pack.start] == " " else True


def _unless_a_serving(figure: _Figure) -> bool | None:
    """A size after a count is the whole's, but drinks come in packs of cans and bottles of a few usual sizes."""
    return None if figure.unit is Unit.LITRE and figure.amount in _SERVINGS else False


def _pieces(line: str, own: Sequence[_Figure], figures: Sequence[_Figure], pack: _Figure | None) -> list[Decimal]:
    if not own:
        count = (pack.amount if pack else Decimal(1)) * max((prod(each.times) for each in figures), default=1)
        worded = _CONTENTS_AFTER_WORDS.search(line)  # "48 dishwasher tablets"
        return [count] if count > 1 else [Decimal(worded[1])] if worded else []
    contents, loose = [each for each in own if not each.word], [each for each in own if each.word]
    if contents and loose and contents[0].amount <= 6:  # "razor, 2 blades, 5 units"
        own = loose
    elif contents and loose and loose[0].amount <= 6 and not loose[0].times:  # "80 toallitas, 3 unidades"
        own, pack = contents, replace(loose[0], each=loose[0].amount * (pack.amount if pack else 1))
    return [amount for amount in _amounts(line, own, pack, ())[0] if amount == int(amount)]


def _is_among(amount: Decimal, stated: Sequence[Decimal]) -> bool:
    return any(abs(amount - each) <= each / 50 for each in stated)
