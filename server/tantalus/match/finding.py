"""Where a title has the words of a wish, however it spells them."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from tantalus.match.everyday import is_among, is_everyday
from tantalus.match.terms import Found, Term
from tantalus.match.titles import Title, Word
from tantalus.match.vocabulary import LINGUA_FRANCA, YEAR, Language, last_noun_at, stem

_NEVER_A_MODEL = frozenset({"gb", "tb", "mb", "percent", "month", "year", "count", "money", "km", "mah"})
_SHORTEST_MISSPELT = 6
_SHORTEST_HALF = 4
_LONGEST_RUN = 3
_MOST_PLACES = 8  # of one word in a title; the rules compare each with each


def find(terms: Sequence[Term], title: Title) -> Found:
    found: Found = {}
    for term in terms:
        wanted = term.word
        if wanted.is_number:
            places = _numbers(term, terms, title) or _years_around(wanted, title)
        elif idea := wanted.idea:
            places = [word for word in title.all if word.idea == idea or word.stem == wanted.stem]
            places = places or [word for word in title.all if idea in word.kinds]
        else:
            places = [word for word in title.all if word.stem == wanted.stem]
            places = [word for word in places if not (term.is_model and "filler" in word.tags)]  # "se vende"
        if places:
            found[term] = places[:_MOST_PLACES]
    if len(found) < len(terms):
        _find_respelled(terms, title, found)
    return found


def _numbers(term: Term, terms: Sequence[Term], title: Title) -> list[Word]:
    wanted = term.word
    if wanted.unit == "size" and (sizes := [word for word in title.all if word.unit == "size"]):
        # Or it is in their list, "Talla 3/4". The 4 of "Talla 2 (4-8 kg)" is no size.
        listed = [word for word in title.all if word.is_number and any(word.clause == each.clause for each in sizes)]
        return [word for word in listed if word.stem == wanted.stem and word.unit in ("", "size")]
    if wanted.unit:
        return [
            word
            for word in title.all
            if word.is_number
            and (word.measure == wanted.measure if word.unit else word.stem == wanted.stem)
            and (wanted.gap == "-" or not _ends_a_range(word, title))
        ]
    is_first = next(each for each in terms if each.word.is_number) is term
    value = wanted.value
    return [
        word
        for word in title.all
        if word.is_number
        and word.value == value
        and not (is_first and word.unit in _NEVER_A_MODEL and len(value) < 3 and term.is_model)
    ]


def _years_around(year: Word, title: Title) -> list[Word]:
    """A part for "2016-2021" fits a car of 2018."""
    if not YEAR.fullmatch(year.text):
        return []
    ranges = [
        (a, b) for a, b in pairwise(title.all) if "-" in b.gap and YEAR.fullmatch(a.text) and YEAR.fullmatch(b.text)
    ]
    return [word for first, last in ranges if first.text < year.text < last.text for word in (first, last)]


def _ends_a_range(number: Word, title: Title) -> bool:
    """As the 35 of an 18-35 mm zoom."""
    before = title.all[number.place - 1]
    return number.gap == "-" and number.unit == "mm" and before.is_number and bool(before.gap)


def _find_respelled(terms: Sequence[Term], title: Title, found: Found) -> None:
    """Joined or apart ("GoPro", "go pro"), inflected, at the end of a compound, or with one slip."""
    starts: dict[int, int] = {}
    joined = ""
    for word in title.all:
        if word.text != "." or len(title.all[word.place - 1].text) > 1:  # "L.O.L." is "lol"
            starts[len(joined)] = word.place
            joined += word.text
    starts[len(joined)] = len(title.all)
    for term in terms:
        if term.code and term not in found and (places := _code_in(term.code, joined, starts, title)):
            found[term] = places
    for first in range(len(terms)):
        for last in range(first, min(first + _LONGEST_RUN, len(terms))):
            run = terms[first : last + 1]
            if all(term in found for term in run) or (run[0].word.is_number and len(run[0].word.text) < 3):
                continue
            letters = "".join([term.word.text for term in run[:-1]]) + run[-1].word.stem
            if len(letters) > 2 and (places := _run_in(letters, joined, starts, title)):
                found.update({term: places for term in run if term not in found})
    for term in terms:
        if term not in found and not (term.word.is_number or term.code):
            places = [word for word in title.words if is_among(word, term.near) or _is_a_form_of(term, word, title)]
            if places := places or _torn_compound(term, title):
                found[term] = places


def _torn_compound(term: Term, title: Title) -> list[Word]:
    """A "Kapp-Gehrungssäge" has both halves of "kappsäge"."""
    text = term.word.text
    if not title.language.has_compounds or len(text) < 2 * _SHORTEST_HALF:
        return []
    for first in title.words:
        cut = shared_start(text, first.text)
        if _SHORTEST_HALF <= cut <= len(text) - _SHORTEST_HALF and cut >= len(first.text) - 1:
            following = title.all[first.place + 1 : first.place + 4]
            if last := next((word for word in following if word.text.endswith(text[cut:])), None):
                return [last]
    return []


def _code_in(code: str, joined: str, starts: dict[int, int], title: Title) -> list[Word]:
    """Shops add letters for a colour or a region: "QE65Q7FN" is sold as "QE65Q7FNATXXU"."""
    at = joined.find(code)
    if at not in starts:
        return []
    end = min(each for each in starts if each >= at + len(code))
    return [] if joined[at + len(code) : end].isdigit() else title.all[starts[at] : starts[end]]


def _run_in(letters: str, joined: str, starts: dict[int, int], title: Title) -> list[Word]:
    at = joined.find(letters)
    while at >= 0:
        if at in starts:
            end = at + len(letters)
            for ending in ("", "s", "e", "es"):
                if end + len(ending) in starts and joined.startswith(ending, end):
                    words = title.all[starts[at] : starts[end + len(ending)]]
                    if ending != "e" or "maker" not in words[-1].tags:  # Miele is no "miel"
                        return words
        at = joined.find(letters, at + 1)
    return []


def _is_a_form_of(term: Term, word: Word, title: Title) -> bool:
    wanted = term.word
    if len(wanted.stem) <= 3 or ("no_kind" in word.tags and word.stem.endswith(wanted.stem)):  # gloves are no "schuhe"
        return False
    shortest = 5 if title.language.has_compounds else 8  # a short German title may pass for English
    if len(wanted.stem) >= shortest and word.stem.endswith(wanted.stem) and not title.language.is_head_first:
        return True
    if title.language.has_compounds and word.is_noun and (cut := last_noun_at(word.text, title.language)):
        half = stem(word.text[cut:])  # of a compound that the word files have whole: the Leuchte of "Stehleuchte"
        if half == wanted.stem or title.language.own[half,].idea == wanted.idea != "":
            return True
    if title.language.has_compounds and not term.is_head and wanted.text in word.text:
        return True  # the Holz of "Buchenholz"
    if wanted.stem in word.stem and not word.tags and _is_half_of(term, word, title.language):
        return True
    # Two nouns that we know are two things, unless one is a declined form of the other: "Felge", "Felgen".
    is_declined = title.language.name != LINGUA_FRANCA and title.language.endings and wanted.tags == word.tags
    if word.stem[0] != wanted.stem[0] or (wanted.is_noun and word.is_noun and not is_declined):
        return False
    short, long = sorted((wanted.text, word.text), key=len)
    is_a_participle = (
        wanted.is_noun and term.is_head and word.text.endswith("ed") and word.text != wanted.text
    )  # "covered parking"
    if (
        len(short) > 3
        and not is_a_participle
        and any(long in (short + end, short[:-1] + end) for end in title.language.endings)
    ):
        return True
    if not term.is_head and _have_one_root(short, long, title.language):
        return True
    # A word that we know is no slip, unless it is long. "Mando" is not "mango".
    is_odd = term.is_name and not term.is_describing and title.language.name == LINGUA_FRANCA
    is_long_enough = len(short) >= _SHORTEST_MISSPELT or (is_odd and (len(long) > 4 or word.is_noun))
    if is_long_enough and not wanted.tags and _is_misspelt(wanted.text, word.text):
        return True
    if (
        is_odd
        and not wanted.tags
        and shared_start(wanted.text, word.text) >= max(_SHORTEST_MISSPELT, len(wanted.text) - 3)
    ):
        return True  # it was cut short, or goes wrong at its end
    return max(len(wanted.stem), len(word.stem)) >= _SHORTEST_MISSPELT and is_one_slip(wanted.stem, word.stem)


def _is_half_of(term: Term, word: Word, language: Language) -> bool:
    """As in "birdfeeder". A noun has to be the second half: a lampshade is no lamp."""
    before, _, after = word.stem.partition(term.word.stem)
    if before:
        return not after and is_everyday(before, language.name)
    return not term.is_head and is_everyday(word.text.removeprefix(term.word.text), language.name)


def _have_one_root(one: str, other: str, language: Language) -> bool:
    """As "scratching" and "scratcher"."""
    root = shared_start(one, other)
    return root > 3 and all(
        not word[root:] or word[root:].removesuffix("s") in language.suffixes for word in (one, other)
    )


def _is_misspelt(typed: str, word: str) -> bool:
    """By one slip, or by two letters that have changed places: "pergalo"."""
    return is_one_slip(typed, word) or (
        sorted(typed) == sorted(word) and sum(a != b for a, b in zip(typed, word, strict=True)) == 2
    )


@lru_cache(maxsize=20_000)
def is_one_slip(one: str, other: str) -> bool:
    """A letter added, dropped, changed or swapped with the next."""
    if abs(len(one) - len(other)) > 1:
        return False
    same = shared_start(one, other)
    a, b = one[same:], other[same:]
    return a[1:] in (b, b[1:]) or a == b[1:] or (a[:2] == b[1::-1] and a[2:] == b[2:])


def shared_start(one: str, other: str) -> int:
    return next((at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))
