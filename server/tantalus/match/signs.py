"""What speaks for two titles naming one product, and what against."""

import re
from collections.abc import Iterable, Set

from tantalus.match.finding import shared_start
from tantalus.match.identity import (
    CODE,
    COLOUR,
    MAKER,
    MARK,
    NAME,
    NUMBER,
    PLAIN,
    SIBLING,
    VARIETY,
    Part,
    Product,
)
from tantalus.match.sides import NAME_WITHIN, Side, other_measures, share_a_long_code, share_their_longest_code
from tantalus.match.vocabulary import ADD_ONS

OPENING = 5  # parts
_SHORT = 8  # parts; a title of no more says nothing idly
_MOST_CODES = 6
_DIGITS = re.compile(r"\d+")
_MODELS = frozenset({CODE, MARK, NUMBER, SIBLING})
_WORDS = frozenset({NAME, PLAIN, VARIETY})
_TELLING = (_WORDS | _MODELS) - {CODE}  # one title often adds a make or a code
_NAMING = (_WORDS | _MODELS) - {PLAIN}


def signs(one: Side, other: Side) -> dict[str, float]:
    """What speaks for and against, each from 0 to 1. A fuller title may add much, but a briefer one little."""
    a, b = one.product.letters, other.product.letters
    brief, full = (one, other) if (len(a), a) <= (len(b), b) else (other, one)
    return {
        "bias": 1,
        **_of_codes(brief, full),
        **_of_names(brief, full),
        **_of_wording(brief, full),
        **_of_figures(brief, full),
        **_of_details(brief.product, full.product),
    }


def _of_codes(brief: Side, full: Side) -> dict[str, float]:
    own = [[part.key for part in side.own_of(CODE)[:_MOST_CODES]] for side in (brief, full)]
    codes = brief.product.kinds[CODE], full.product.kinds[CODE]
    shared = {*brief.codes, *full.codes}
    sisters = [(a, b) for a in own[0] for b in own[1] if _are_sisters(a, b)]
    return {
        "same_longest_code": share_their_longest_code(brief, full),
        "same_long_code": share_a_long_code(brief, full),
        "same_first_code": not shared.isdisjoint(codes[0][:1] + codes[1][:1]),
        "only_other_codes": all(own) and not shared,
        "sister_codes": bool(sisters),
        "other_ending": any(_differ_in_last_letters(*pair) for pair in sisters),
    }


def _of_names(brief: Side, full: Side) -> dict[str, float]:
    forks = [{one.kind, other.kind} for _, one, other in brief.forks(full)]
    return {
        "same_mark": any(part.kind in (MARK, NUMBER) and 0 < part.rank < OPENING for part in brief.shared),
        "other_model": any(kinds <= _MODELS for kinds in forks),
        "other_word": any(kinds <= _WORDS for kinds in forks),
    }


def _of_wording(brief: Side, full: Side) -> dict[str, float]:
    openings = [[part for part in side.own if part.rank < OPENING] for side in (brief, full)]
    is_vague = len(full.product.parts) <= _SHORT and not any(
        part.kind == CODE or (part.rank and part.kind in _NAMING) for part in brief.shared
    )
    return {
        "other_first_words": all(each and not each[0].rank for each in openings),
        "other_openings": min(1, *[sum([part.weight for part in each]) for each in openings]),
        "lacks_a_quality": _weight(brief.own, {PLAIN}),
        "adds_to_a_vague_one": is_vague and _weight(full.own, _TELLING),
        "altered_copy": _altered_copy(brief, full),
        "few_words": 1 / (len(brief.product.parts) or 1),
        "other_language": brief.product.title.language is not full.product.title.language,
    }


def _of_figures(brief: Side, full: Side) -> dict[str, float]:
    one, other = brief.product, full.product
    return {
        "little_in_common": one.figures.isdisjoint(other.figures) * max(0, 1 - len(brief.shared) / NAME_WITHIN),
        "own_figures_in_both": 0 if _is_nested(one.figures, other.figures) else brief.share_of_words(),
        "own_numbers_in_both": bool(brief.own_of(NUMBER) and full.own_of(NUMBER)),
        "other_measure": bool(other_measures(one, other)),
    }


def _of_details(brief: Product, full: Product) -> dict[str, float]:
    colours = set(brief.kinds[COLOUR]), set(full.kinds[COLOUR])
    makers = set(brief.kinds[MAKER]), set(full.kinds[MAKER])
    return {
        "further_colour": all(colours) and colours[0] != colours[1],
        "other_maker": not _is_nested(*makers),
        "one_is_a_bundle": ("combined" in brief.title.tags) != ("combined" in full.title.tags),
        "both_add_ons": bool(ADD_ONS & brief.title.tags & full.title.tags) and "boxed" not in brief.title.tags,
    }


def _altered_copy(brief: Side, full: Side) -> float:
    """A shop words all its titles alike, so one more word in the midst of the same ones is what tells two apart."""
    if not brief.is_worded_as(full):
        return 0
    is_altered = any(
        (part.kind in _TELLING or part.kind == COLOUR) and side.shared[0].rank < part.rank < side.shared[-1].rank
        for side in (brief, full)
        for part in side.own
    )
    return is_altered * (len(full.shared) / len(full.product.parts)) ** 2


def _weight(parts: Iterable[Part], kinds: Set[str]) -> float:
    return min(1, sum([part.weight for part in parts if part.kind in kinds]))


def _are_sisters(one: str, other: str) -> bool:
    """As "scpt760" and "scpt960", or as "aw390bk" and "aw390wh"."""
    return shared_start(one, other) >= 3 or (
        len(one) == len(other) and _DIGITS.sub("#", one) == _DIGITS.sub("#", other)
    )


def _differ_in_last_letters(one: str, other: str) -> bool:
    """Those are a colour or a region."""
    same = shared_start(one, other)
    return same >= 5 and not _DIGITS.search(one[same:] + other[same:])


def _is_nested(one: Set[object], other: Set[object]) -> bool:
    return one <= other or other <= one
