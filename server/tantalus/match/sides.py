"""One product's title beside another's: the parts that it shares, and those that are its own."""

import re
from itertools import pairwise

from tantalus.match.finding import is_one_slip
from tantalus.match.identity import CODE, FIGURE, MARK, MEASURE, NUMBER, SIBLING, WEARER, Part, Product
from tantalus.match.vocabulary import LONG_CODE

NAME_WITHIN = 7  # parts; the make, the line and the model come before the details
_NEAR = 0.03  # shops round a measure


class Side:
    def __init__(self, product: Product, than: Product) -> None:
        self.product = product
        self.own: list[Part] = []
        self.shared: list[Part] = []
        # Its name's own parts, by the shared part beside them: the 7 of "iPhone 7", the GSR of "GSR 18V-55".
        self.turns: dict[str, tuple[Part, Part]] = {}
        self.leads: dict[str, Part] = {}
        before, was_shared = None, False
        for part in product.parts:
            is_shared = (part.key in than.keys) or _is_in(part, product, than)
            (self.shared if is_shared else self.own).append(part)
            if (
                is_shared != was_shared
                and before
                and part.rank < NAME_WITHIN
                and before.word.clause == part.word.clause
            ):
                if is_shared:
                    self.leads[part.key] = before
                else:
                    self.turns[before.key] = before, part
            before, was_shared = part, is_shared
        self.codes = [part.key for part in self.shared if part.kind == CODE]  # those that it shares
        self._own_kinds = {part.kind for part in self.own}

    def own_of(self, kind: str) -> list[Part]:
        return [part for part in self.own if part.kind == kind] if kind in self._own_kinds else []

    def forks(self, other: "Side") -> list[tuple[Part, Part, Part]]:
        """Where both names go on differently: the shared part, then this one's next and the other's."""
        return [(before, part, other.turns[key][1]) for key, (before, part) in self.turns.items() if key in other.turns]

    def is_worded_as(self, other: "Side") -> bool:
        """What they share stands in one order, as in two titles of one shop."""
        return len(self.shared) > 2 and [part.key for part in self.shared] == [part.key for part in other.shared]

    def share_of_words(self) -> float:
        shared, own = (sum([part.weight for part in parts if part.key.isalpha()]) for parts in (self.shared, self.own))
        return shared / (shared + own or 1)


def sides_of(wanted: Product, offered: Product) -> tuple[Side, Side]:
    return Side(wanted, offered), Side(offered, wanted)


def share_a_long_code(one: Side, other: Side) -> bool:
    return any(len(code) >= LONG_CODE for code in one.codes + other.codes)


def share_their_longest_code(one: Side, other: Side) -> bool:
    """A shorter one may be a whole series'."""
    shared, every = one.codes + other.codes, one.product.kinds[CODE] + other.product.kinds[CODE]
    return bool(shared) and max(map(len, shared)) == max(map(len, every))


def other_measures(one: Product, other: Product) -> list[str]:
    """The units that both give, and with different amounts."""
    units = one.measures.keys() & other.measures.keys()
    return [unit for unit in units if not _are_alike(unit, one.measures[unit], other.measures[unit])]


def _are_alike(unit: str, ours: set[float], theirs: set[float]) -> bool:
    if unit == "gb":  # two phones may share their RAM
        return ours <= theirs or theirs <= ours
    return any(abs(a - b) <= _NEAR * a or (unit == "inch" and int(a) == int(b) > 9) for a in ours for b in theirs)


def _is_in(part: Part, product: Product, other: Product) -> bool:
    key, kind = part.key, part.kind
    if kind == MEASURE:
        unit, amount = part.word.measure
        return key in other.figures or amount in other.measures.get(unit, ())
    if kind == FIGURE:
        return key in other.figures
    if kind == NUMBER:
        return key in other.numbers or (key not in other.figures and len(key) > 3 and key in other.letters)
    if kind == CODE:
        return key in other.letters and (len(key) > 5 or not _runs_on(key, other))
    if kind == MARK:
        return other.spells(key) and not any(mark.startswith(key) for mark in other.kinds[MARK])
    stem = part.word.stem
    if kind == WEARER:  # "mens" is in "womens"
        return other.spells(stem)
    if stem in other.letters and (other.has(stem) or _is_joined_in(part, product, other)):
        return True
    return kind != SIBLING and len(stem) > 3 and stem[:2] in other.by_opening and _is_respelled_in(part, other)


def _runs_on(code: str, other: Product) -> bool:
    """As "NG10" does in "NG108", but not in "NG10-2EU"."""
    return bool(re.search(rf"{re.escape(code)}\d", other.letters)) and not other.spells(code)


def _is_joined_in(part: Part, product: Product, other: Product) -> bool:
    """As "data" and "traveler" in "DataTraveler"."""
    word, words = part.word, product.title.all
    return any(a.text + b.text in other.letters for a, b in pairwise(words[max(word.place - 1, 0) : word.place + 2]))


def _is_respelled_in(part: Part, other: Product) -> bool:
    """Cut short ("raspb"), or with one slip."""
    ours = part.word.stem
    return any(
        ours.startswith(each.stem)
        or each.stem.startswith(ours)
        or (len(each.stem) > 4 and is_one_slip(ours, each.stem))
        for each in other.by_opening.get(ours[:2], ())
        if not (part.word.tags and each.tags)
    )
