"""A title as words, each with what it means and the part that it plays."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tantalus.domain.text import fold
from tantalus.match.vocabulary import (
    ADD_ONS,
    APOSTROPHES,
    NO_MEANING,
    NOUNS,
    TOKEN,
    Language,
    compound_cut,
    is_a_link,
    language_of,
    plain,
    stem,
)
from tantalus.text.wordings import NUMBER_WORDS

LONGEST_TITLE = 400  # characters; what comes later is not read
_BREAKS = frozenset(",;:|()[]!.*•·")
_ROMAN = {"ii": "2", "iii": "3", "iv": "4", "vi": "6", "vii": "7", "viii": "8"}
GIGABYTES = frozenset(str(2**power) for power in range(2, 10))
_SCALED = {"tb": ("gb", 1000), "kg": ("g", 1000), "l": ("ml", 1000), "cl": ("ml", 10), "cm": ("mm", 10)}
SILENT = frozenset({"link", "unit", "sign", "filler", "size", "times"})
_KEPT_IN_A_NAME = frozenset({"maker", "console_maker", "family", "edition", "sibling"})
_NONE = frozenset[str]()


# The part that a word plays, named as the key of the words that open it. In "funda para X con tapa", X is FOR and
# tapa is WITH. They are plain strings because an enum's members are slow to look up.
MAIN, FOR, WITH, WITHOUT, OF, LIKE, AND = "main", "for", "with", "without", "of", "like", "and"
_OPENERS = frozenset({FOR, WITH, WITHOUT, OF, LIKE, AND})


@dataclass(slots=True, eq=False)
class Word:
    text: str  # without case or accents
    stem: str
    gap: str  # what parts it from the word before: "" in "128GB", "-" in "MT-07"
    is_number: bool
    place: int = 0
    tags: frozenset[str] = _NONE
    idea: str = ""
    kinds: frozenset[str] = _NONE
    unit: str = ""  # of a number that is a measure
    phrase: str = ""  # the entry of the word files that it is part of
    goes_on: bool = False  # it is not that entry's first word
    role: str = MAIN
    clause: int = 0

    @property
    def is_noun(self) -> bool:
        return not self.tags.isdisjoint(NOUNS)

    @property
    def is_a_line(self) -> bool:
        """A product line or a console: iPhone, PS5."""
        return bool(self.kinds) or "platform" in self.tags

    @property
    def is_used_up(self) -> bool:
        """A food or another thing that is sold in packets."""
        return not self.tags.isdisjoint({"food", "consumable"})

    @property
    def is_plural(self) -> bool:
        return self.text.endswith("s") and self.stem != self.text

    @property
    def is_attached(self) -> bool:
        return self.gap in ("", "-")

    @property
    def value(self) -> str:
        """Of a number, without the zeros before it."""
        return self.stem.lstrip("0") or "0"

    @property
    def measure(self) -> tuple[str, float]:
        unit, factor = _SCALED.get(self.unit, (self.unit, 1))
        return unit, round(float(self.stem) * factor, 3)


class Title:
    def __init__(self, text: str, likely: Language | None = None) -> None:
        self.text = text[:LONGEST_TITLE]
        tokens = TOKEN.findall(plain(self.text))
        words = [Word(token, stem(token), gap, token[0].isdecimal()) for gap, token in tokens]
        self.language = language_of([word.stem for word in words], self.text, likely)
        if not self.language.has_compounds and likely and likely.has_compounds:
            self.language = likely if any(compound_cut(word.stem, likely) for word in words) else self.language
        self.all = _apart(words, self.language) if self.language.has_compounds else words
        _explain(self.all, self.language)
        _give_roles(self.all)
        self.words = [word for word in self.all if word.tags.isdisjoint(SILENT)]  # those that say what it is
        self.tags = _NONE.union(*[word.tags for word in self.all])

    def tagged(self, *tags: str) -> list[Word]:
        """The first word of each entry with one of these tags."""
        if self.tags.isdisjoint(tags):
            return []
        return [word for word in self.all if not word.goes_on and not word.tags.isdisjoint(tags)]

    def after(self, word: Word) -> Word | None:
        """The next word of the same clause."""
        following = self.all[word.place + 1] if word.place + 1 < len(self.all) else None
        return following if following and following.clause == word.clause else None

    def runs(self) -> Iterator[list[Word]]:
        """Words that are written as one: "DCS-5020L", "WAR201A.BA0723"."""
        run: list[Word] = []
        for word in self.all:
            if run and (word.gap not in ("", "-") or not _goes_on(run, word, self)):
                yield run
                run = []
            if word.text[0].isalnum():
                run.append(word)
        if run:
            yield run

    def is_counted(self, word: Word) -> bool:
        """As in "12-cup" and "3-Drawer", where a noun only describes."""
        return word.gap == "-" and self.all[word.place - 1].is_number

    def spelled(self, word: Word) -> str:
        """As the seller wrote it, accents and all, for a reason that quotes it."""
        return self._quoted((word.phrase or word.text).split())

    def written(self, word: Word) -> str:
        """With whatever is written against it: "128 GB", "6s", "Z900"."""
        first = last = word.place
        while first and self.all[first].is_attached and self.all[first - 1].text.isalnum():
            first -= 1
        for following in self.all[last + 1 :]:
            if not ("unit" in following.tags or (following.is_attached and following.text.isalnum())):
                break
            last += 1
        return self._quoted([each.text for each in self.all[first : last + 1]])

    def _quoted(self, folded: list[str]) -> str:
        text = APOSTROPHES.sub("", self.text)
        searched, letters = fold(text), " ".join(folded)
        start = searched.find(letters) if len(folded) == 1 else -1
        if start < 0 and (found := re.search(r"[\s-]*".join(map(re.escape, folded)), searched)):
            start, letters = found.start(), found[0]
        return text[start : start + len(letters)] if start >= 0 and len(searched) == len(text) else letters


def _apart(words: list[Word], language: Language) -> list[Word]:
    parted = []
    for word in words:
        if len(word.text) > 6 and not word.is_number and (cut := compound_cut(word.stem, language)):
            first, last = word.text[:cut], word.text[cut:]
            parted += [Word(first, stem(first), word.gap, False), Word(last, stem(last), "", False)]
        else:
            parted.append(word)
    return parted


def _explain(words: list[Word], language: Language) -> None:
    """The longest entry wins, so "sin usar" is not "sin"."""
    entries, longest, taken = language.entries, language.longest, 0
    for place, word in enumerate(words):
        word.place = place
        if place < taken:
            continue
        if word.stem in longest and (length := _explain_phrase(words[place : place + longest[word.stem]], language)):
            taken = place + length
            continue
        meaning = entries.get((word.stem,)) or entries.get((word.text,))
        if meaning:
            word.tags, word.idea, word.kinds = meaning.tags, meaning.idea, meaning.kinds
        if len(word.text) <= 4 or word.is_number or word.text in NUMBER_WORDS or (meaning and meaning.unit):
            following = words[place + 1] if place + 1 < len(words) else None
            _explain_by_neighbours(
                words[place - 1] if place else None, word, following, meaning.unit if meaning else ""
            )


def _explain_phrase(words: list[Word], language: Language) -> int:
    """How many of the first words are one entry, or 0."""
    stems = tuple([word.stem for word in words])
    for length in range(len(words), 1, -1):
        if meaning := language.entries.get(stems[:length]):
            phrase = " ".join([word.text for word in words[:length]])
            for word in words[:length]:
                word.tags, word.idea, word.kinds = meaning.tags, meaning.idea, meaning.kinds
                word.phrase, word.goes_on = phrase, word is not words[0]
                if "platform" in meaning.tags or meaning.kinds:  # a name, whose words keep some of their own meanings
                    own = language.entries.get((word.stem,), NO_MEANING)
                    word.tags |= own.tags & _KEPT_IN_A_NAME
                    word.idea = own.idea if own.idea and own.tags.isdisjoint(ADD_ONS) else word.idea
            if length == 3 and words[0].is_noun and is_a_link(stems[1], language.own):  # the "de" of "silla de coche"
                words[1].tags |= {"filler"}
            if "ordinal" in meaning.tags:  # "segunda generación" is "2 generación"
                words[0].stem, words[0].is_number, words[1].tags = meaning.idea, True, frozenset({"filler"})
            return length
    return 0


def _explain_by_neighbours(before: Word | None, word: Word, following: Word | None, unit: str) -> None:
    if word.is_number:
        word.unit = "size" if before and "size" in before.tags and word.stem.count(".") < 2 else ""
    elif unit and before and _is_measured(before, word, following, unit):
        before.unit, word.tags = unit, frozenset({"unit"})
    elif word.text == "x" and before and following and before.is_number and following.is_number:
        is_a_mark = not word.gap and following.gap and following.text in GIGABYTES - {"4", "8"}  # "Honor 7X 64 GB"
        word.tags = _NONE if is_a_mark else frozenset({"times"})
    elif "without" in word.tags and following and (following.is_number or following.text == "."):  # "No. 1"
        word.tags = frozenset({"filler"})
    elif word.text in _ROMAN and before:
        word.stem, word.is_number = _ROMAN[word.text], True
    elif word.text in NUMBER_WORDS and following and following.gap == "-":  # "six-tier"
        word.stem, word.is_number = str(NUMBER_WORDS[word.text]), True
    elif word.text == "+" and before and not word.gap and not (following and not following.gap):
        word.text, word.stem, word.tags = "plus", stem("plus"), frozenset({"sibling"})  # "S24+"
    elif not word.text[0].isalpha():
        word.tags = frozenset({"sign", "and"} if word.text in "+&" else {"sign"})
    elif len(word.text) <= 2 and word.tags and _is_in_a_name(before, word, following):
        word.tags &= {"sibling", "edition", "maker", "standard"}


def _is_measured(number: Word, after: Word, following: Word | None, unit: str) -> bool:
    """Not so in a code, such as "A2400W" or "16G4". Nor is an "AX3000 Pack" a pack of 3000."""
    if not number.text[0].isdecimal() or number.unit or number.stem.count(".") > 1:
        return False
    if unit == "count" and after.gap == " " and number.place and not number.gap and len(number.text) > 2:
        return False
    return not (following and following.is_number and not following.gap and after.text.isalpha())


def _is_in_a_name(before: Word | None, word: Word, following: Word | None) -> bool:
    """As the letters in "Z900", "16e" and "iPhone SE", which are elsewhere little words."""
    if "size" in word.tags or (len(word.text) == 2 and "filler" in word.tags and before and before.is_number):
        return "sibling" in word.tags
    if "sibling" in word.tags or (before and before.is_number and not word.gap):
        return before is not None
    if not (following and following.is_number):
        return False
    shortest = 3 if "and" in word.tags else 2  # "Clase E 220", but "consola y 10 juegos"
    return following.is_attached or (len(word.text) == 1 and len(following.text) >= shortest)


def _give_roles(words: list[Word]) -> None:
    role, clause = MAIN, 0
    for word in words:
        tags, gap = word.tags, word.gap
        if (len(gap) > 1 and not gap.isspace()) or (tags and word.text in _BREAKS and not _is_a_dot_in(words, word)):
            role, clause = MAIN, clause + 1
        if tags and not tags.isdisjoint(_OPENERS):
            opened, word.tags = min(tags & _OPENERS), tags | {"link"}
            is_a_portion = opened == OF and word.place and "portion" in words[word.place - 1].tags  # "lomos de salmón"
            if not is_a_portion and (role in (MAIN, AND, OF) or opened not in (OF, AND)):
                role = opened
        word.clause = clause
        if role != MAIN:
            word.role = role
            if role == FOR and ("wearer" in tags or ("animal" in tags and word.is_plural)):
                role = MAIN
            elif role in (WITHOUT, OF) and word.tags.isdisjoint(SILENT):
                role = AND  # these reach one word: "sin lactosa", "de avena"


def _is_a_dot_in(words: list[Word], word: Word) -> bool:
    """After an abbreviation, or in a code or an address, where it ends no clause."""
    following = words[word.place + 1 : word.place + 2]
    return word.text == "." and (len(words[word.place - 1].text) < 5 or any(not each.gap for each in following))


def _goes_on(run: list[Word], word: Word, title: Title) -> bool:
    if word.text == "/":  # before the letters of a colour: "DSC-W150/B"
        ending = title.after(word)
        return bool(ending and len(run) > 1 and not ending.gap and ending.text.isalpha() and len(ending.text) <= 2)
    if not word.text[0].isalnum():
        return word.text == "."
    if "sibling" in word.tags and run[-1].is_number:  # "S24+", "305XL"
        following = title.after(word)
        if len(word.text) > 2 or (len(run) < 3 and not (following and following.is_attached)):
            return False
    is_counted = len(run) == 1 and run[0].is_number and len(run[0].stem) < 3 and len(word.text) > 3  # "6-tier"
    return not (word.gap and (_is_a_word(word) or _is_a_word(run[-1]) or (is_counted and not word.is_number)))


def _is_a_word(word: Word) -> bool:
    return not word.is_number and len(word.text) > (2 if "standard" in word.tags else 4)
