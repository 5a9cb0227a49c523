"""Where two products' titles plainly disagree, however alike they are otherwise: the model, the goods, the size."""

import re
from collections.abc import Callable, Iterator

from tantalus.match.identity import CODE, COLOUR, MARK, MEASURE, NAME, NUMBER, PLAIN, SIBLING, VARIETY, WEARER, Product
from tantalus.match.sides import NAME_WITHIN, Side, other_measures, share_a_long_code
from tantalus.match.titles import Title, Word
from tantalus.match.verdicts import Kind, Objection

_LATE = 16  # words
_SHORT_CODE = 4  # characters: "265S"
_CHIPS_ENDING = re.compile(r"[a-z]{1,2}|x?3d")
_FEW = 2  # parts
_SWAPPED = frozenset({NAME, PLAIN, MARK, COLOUR, SIBLING, VARIETY})
_MARKS = frozenset({MARK, NUMBER, SIBLING})
# The units of which one product is sold in several amounts.
_CAPACITIES = frozenset({"gb", "ml", "quart", "gallon"})  # even under one code
_AMOUNTS = _CAPACITIES | {"g", "oz", "lb", "inch", "foot", "m", "percent"}


def contradictions(ours: Side, theirs: Side, has_its_code: bool) -> Iterator[Objection]:
    """With a code in common, what only one title says is taken for a detail."""
    wanted, offered = ours.product, theirs.product
    if mark := _other_mark(theirs, ours) or _other_letters(theirs, ours) or _other_chip(offered, wanted):
        yield Objection(Kind.OTHER, "match.other_model", offered.title.written(mark))
    if amount := _other_amount(theirs, wanted, _CAPACITIES if has_its_code else _AMOUNTS):
        yield Objection(Kind.OTHER, "match.other_size", offered.title.written(amount))
    for kind in (COLOUR, WEARER):
        if ours.own_of(kind) and (own := theirs.own_of(kind)):
            yield Objection(Kind.UNSURE, "match.other_variant", offered.title.spelled(own[0].word))
    if share_a_long_code(ours, theirs):
        yield from _one_sided(Kind.OTHER, "match.other_model", ours, theirs, _own_ending)
        return
    yield from _one_sided(Kind.OTHER, "match.other_model", ours, theirs, _own_sibling)
    yield from _one_sided(Kind.UNSURE, "match.other_size", ours, theirs, _own_count)
    if code := _one_more_letter(offered, wanted) or _one_more_letter(wanted, offered):
        yield Objection(Kind.UNSURE, "match.other_model", code.upper())
    if (word := _swapped_word(theirs, ours)) and (not has_its_code or _fork_after_a_code(theirs, ours)):
        yield Objection(Kind.UNSURE, "match.other_variant", _quoted(word, offered.title))
    if has_its_code:
        return
    if number := _other_tally(offered, wanted):
        yield Objection(Kind.UNSURE, "match.other_variant", offered.title.written(number))
    if noun := _other_goods(offered, wanted):
        yield Objection(Kind.OTHER, "match.other_thing", offered.title.spelled(noun))
    yield from _one_sided(Kind.UNSURE, "match.other_variant", ours, theirs, _own_variety)


def _one_sided(
    kind: Kind, code: str, ours: Side, theirs: Side, only_in: Callable[[Side], Word | None]
) -> list[Objection]:
    if word := only_in(theirs):
        return [Objection(kind, code, _quoted(word, theirs.product.title))]
    if word := only_in(ours):
        return [Objection(kind, "match.lacks", _quoted(word, ours.product.title), is_lack=True)]
    return []


def _quoted(word: Word, title: Title) -> str:
    return title.written(word) if word.is_number else title.spelled(word)


def _other_amount(side: Side, than: Product, among: frozenset[str]) -> Word | None:
    """Another capacity, weight or length, or another number in the pack."""
    product = side.product
    units = among.intersection(other_measures(product, than))
    counts = product.counts if than.counts and product.counts.isdisjoint(than.counts) else set()
    for part in side.own + side.shared if units or counts else ():
        if part.key in counts or (part.kind == MEASURE and part.word.measure[0] in units):
            return part.word
    return None


def _other_tally(product: Product, than: Product) -> Word | None:
    """The 6 of "6-port" for "4-port", and of "Cat6" for "Cat5"."""
    for what, numbers in product.tallies.items():
        if {each.stem for each in numbers}.isdisjoint([each.stem for each in than.tallies.get(what, numbers)]):
            return numbers[0]
    return None


def _swapped_word(side: Side, than: Side) -> Word | None:
    """Where the titles are the same but for a word in one place: "Gel Nimbus 26" and "Gel Cumulus 26"."""
    if max(len(side.own), len(than.own)) > _FEW or not side.is_worded_as(than):
        return None
    ours, theirs = (
        {part.rank - at: part.word for at, part in enumerate(each.own) if part.kind in _SWAPPED}
        for each in (side, than)
    )
    return next((word for place, word in ours.items() if place in theirs), None)


def _fork_after_a_code(side: Side, than: Side) -> bool:
    """There a name is part of the model's, "G502 Lightspeed", but "Wireless" only describes."""
    return any(code.kind == CODE and not (a.word.tags or b.word.tags) for code, a, b in side.forks(than))


def _own_count(side: Side) -> Word | None:
    """The 12 of "12 x 33 cl" beside "33 cl"."""
    counts = side.product.counts - {"1"}
    return next((part.word for part in side.own if part.key in counts), None) if counts else None


def _own_variety(side: Side) -> Word | None:
    """The "Cherry" or the "Decaf" that only one title has, or the name of a set of cards."""
    parts = side.own_of(VARIETY)
    if "boxed" in side.product.title.tags and side.shared:
        inside = [part for part in side.own if side.shared[0].rank < part.rank < side.shared[-1].rank]
        parts = parts + [part for part in inside if part.kind in (NAME, NUMBER, PLAIN) and not part.word.tags]
    return next((part.word for part in parts), None)


def _other_mark(side: Side, than: Side) -> Word | None:
    """Another short model after one name: "iPhone X" for "iPhone 8". After a code, only one of the same sort counts."""
    for name, mark, other in side.forks(than):
        kinds = {MARK if each.kind == CODE and len(each.key) == _SHORT_CODE else each.kind for each in (mark, other)}
        if kinds <= _MARKS and (name.kind == NAME or name.kind in _MARKS or (name.kind == CODE and len(kinds) == 1)):
            return mark.word
    return None


def _other_letters(side: Side, than: Side) -> Word | None:
    """Like ones before one number: "GSB 18V-55" for "GSR 18V-55"."""
    for key, letters in side.leads.items():
        if key in than.leads and key[0].isdigit() and letters.key.isalpha():
            others = than.leads[key].key
            if len(letters.key) == len(others) < _SHORT_CODE and letters.key[0] == others[0]:
                return letters.word
    return None


def _other_chip(product: Product, than: Product) -> Word | None:
    """The letters after most codes are a colour or a region, but a "Ryzen 5 5600X" is no "5600"."""
    if "chip" not in product.title.tags or "chip" not in than.title.tags:
        return None
    ours, theirs = (
        {part.key: part.word for part in each.parts[:NAME_WITHIN] if part.kind in (CODE, NUMBER) and len(part.key) > 3}
        for each in (product, than)
    )
    for key, word in ours.items():
        for other in theirs if key not in theirs else ():
            short, long = sorted((key, other), key=len)
            if long.startswith(short) and _CHIPS_ENDING.fullmatch(long[len(short) :]):
                return word
    return None


def _one_more_letter(product: Product, than: Product) -> str:
    """After a short code it makes another model, "GS305P", unless it stands for the title's colour."""
    for part in product.parts[:NAME_WITHIN] if than.kinds[CODE] else ():
        base, letter = part.key[:-1], part.key[-1]
        if base in than.kinds[CODE] and letter.isalpha() and base not in product.keys and part.key not in than.keys:
            colours = [each.key[0] + each.word.text[0] for each in product.parts if each.kind == COLOUR]
            return "" if letter in "".join(colours) else part.key
    return ""


def _own_sibling(side: Side) -> Word | None:
    """The "Pro" or the "II" that only one title has, right after a model or a line that both have."""
    for before, part in side.turns.values():
        is_a_sibling = part.kind == SIBLING or (part.kind == NUMBER and part.word.text.isalpha())
        if (
            is_a_sibling
            and (before.kind in _MARKS or before.kind == CODE or before.word.kinds)
            and part.word.gap != "-"
        ):
            return part.word
    return _own_ending(side)


def _own_ending(side: Side) -> Word | None:
    """A sibling's mark that is written onto the code: "PG-545XL"."""
    return next((part.word for _, part in side.turns.values() if part.kind == SIBLING and not part.word.gap), None)


def _other_goods(product: Product, than: Product) -> Word | None:
    """Its noun, if each title has one that the other lacks. Across languages only nouns that we can translate count."""
    own, others = product.goods, than.goods
    if (
        not (own and others)
        or any(than.has(w.idea or w.stem) or than.has(w.stem) for w in own)
        or any(product.has(w.idea or w.stem) or product.has(w.stem) for w in others)
        or _is_a_detail(own[0], product.title)
        or _is_a_detail(others[0], than.title)
    ):
        return None
    return own[0] if product.title.language is than.title.language or (own[0].idea and others[0].idea) else None


def _is_a_detail(noun: Word, title: Title) -> bool:
    """It stands far in, or among the figures that follow a name: "3.5 GHz 8 MB socket AM3", "4 GB RAM"."""
    units = [word.unit for word in title.all[: noun.place] if word.unit]
    return noun.place > _LATE or len(units) > 1 or (bool(units) and any(word.kinds for word in title.all[: noun.place]))
