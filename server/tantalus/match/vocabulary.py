"""The matcher's words, from the match sections of the language files."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any

from tantalus.domain.text import fold
from tantalus.text.wordings import sections_named

ANY_LANGUAGE = "others"
LINGUA_FRANCA = "en"  # its words turn up in titles of every language
LONG_CODE = 7  # characters; such a code names one product, whatever letters a shop adds
ADD_ONS = frozenset({"accessory", "part"})
NOUNS = frozenset({"goods", "food", "accessory", "part", "keepsake", "console", "game"})

# The gap before a token, and the token: a number, letters, or a sign that carries meaning.
TOKEN = re.compile(r"([\s\-–—]*)(\d+(?:[.,]\d+)*|w/o\b|w/|[^\W\d_]+|[,;:|()\[\]!+&/%\"”.*€$£•·])")
YEAR = re.compile(r"199\d|20[0-3]\d")
APOSTROPHES = re.compile(r"['’´`™®ºª]|(?<=[A-Z])!(?=[A-Z][a-z])")  # and the mark in "FRITZ!Box"
_THOUSANDS = re.compile(r"[.,]000(?!\d)")
_IDLE_ZEROS = re.compile(r"\.00?$|(?<=\.\d)0$")  # 2.0, 2.80
_SHAPES = ("endings", "suffixes", "noun_starts", "noun_ends", "adjective_ends", "word_ends", "foreign", "first_halves")
_SETTINGS = ("head", "compounds", "letters", "as_written", *_SHAPES)
# Titles mix languages, but short words and plain nouns are too often false friends: "pan", "red", "escape".
_SHORTEST_LOAN = 5
_TELLING = frozenset({"for", "with", "without"})
_LAST_HALVES = NOUNS | {"service", "pet", "portion"}  # of a compound
_HINT = 0.3  # the vote of a word that only looks like a language's
_LIKELY = 0.6  # the vote of the language that a title is expected in
_ALWAYS_LENT = frozenset({"colour", "wanted", "accessory", "broken", "game", "console", "like"})


@dataclass(frozen=True, slots=True)
class Meaning:
    tags: frozenset[str] = frozenset()
    idea: str = ""
    unit: str = ""
    kinds: frozenset[str] = frozenset()  # of a product line: an iPhone is a phone

    def __or__(self, other: "Meaning") -> "Meaning":
        return _joined(self, other)


@cache
def _joined(one: Meaning, other: Meaning) -> Meaning:
    """Shared, since ten thousand words have a few hundred meanings between them."""
    return Meaning(one.tags | other.tags, one.idea or other.idea, one.unit or other.unit, one.kinds | other.kinds)


NO_MEANING = Meaning()
Entries = dict[tuple[str, ...], Meaning]
# What a key stands for in each section. The words of one idea stand for each other, in any language.
_SECTIONS: dict[str, Callable[[str], Meaning]] = {
    "match": lambda tag: Meaning(frozenset({tag})),
    "match_goods": lambda idea: Meaning(frozenset({"goods"}), idea),
    "match_foods": lambda idea: Meaning(frozenset({"food"}), idea),
    "match_alike": lambda idea: Meaning(frozenset({"alike"}), idea),
    "match_colours": lambda idea: Meaning(frozenset({"colour"}), idea),
    "match_wearers": lambda idea: Meaning(frozenset({"wearer"}), idea),
    "match_lines": lambda idea: Meaning(kinds=frozenset({idea})),
    "match_generations": lambda number: Meaning(frozenset({"ordinal"}), number),
    "match_units": lambda unit: Meaning(unit=unit),
}


@dataclass(eq=False)
class Language:
    name: str
    is_head_first: bool  # "funda de móvil", against "phone case"
    has_compounds: bool
    letters: frozenset[str]  # those that give it away
    endings: tuple[str, ...]
    suffixes: tuple[str, ...]  # endings that make one word of another
    noun_starts: tuple[str, ...]
    noun_ends: tuple[str, ...]
    adjective_ends: tuple[str, ...]
    word_ends: tuple[str, ...]
    foreign: tuple[str, ...]  # letters that its own words do not have
    first_halves: tuple[str, ...]  # of compounds whose noun is too short to be told by itself: "Klapprad"
    own: Entries
    entries: Entries = field(default_factory=dict)  # its own and those that it borrows
    hints: set[str] = field(default_factory=set)  # its everyday words, and the longer stems of its phrases
    longest: dict[str, int] = field(default_factory=dict)  # by first stem, for phrases of several words

    def looks_like_a_noun(self, word: str) -> bool:
        """By its shape alone, for the words that the files lack: "portavasos", "alfombrilla"."""
        return len(word) > 5 and (word.startswith(self.noun_starts) or word.removesuffix("s").endswith(self.noun_ends))

    def is_foreign(self, word: str) -> bool:
        """By letters or an ending that its own words never have, as many makes are."""
        return not word.endswith(self.word_ends) or any(letters in word for letters in self.foreign)

    def __reduce__(self) -> tuple[Any, ...]:
        """By name, so that a wish crosses to the worker without the word files."""
        return _language_named, (self.name,)


def _language_named(name: str) -> Language:
    return languages()[name]


def plain(text: str) -> str:
    return fold(APOSTROPHES.sub("", text))


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """The same for a singular and its plural. Only ever compared, never shown."""
    if word[0].isdigit():
        return _IDLE_ZEROS.sub("", _THOUSANDS.sub("000", word).replace(",", "."))
    if word in _as_written():  # Miele is no "miel", Vans no van, and "Buche" no "Buch"
        return word
    if len(word) > 4 and word.endswith("ies"):
        return word[:-3] + "y"
    if len(word) > 4 and word.endswith(("xes", "sses", "shes", "ches")):
        return word[:-2]
    if len(word) > 3 and word[-1] == "s" and word[-2] != "s":
        word = word[:-1]
    if len(word) > 4 and word.endswith("ie"):
        return word[:-2] + "y"
    return word[:-1] if len(word) > 4 and word[-1] == "e" else word


@cache
def _as_written() -> frozenset[str]:
    keys = sections_named("match")[ANY_LANGUAGE]
    return frozenset(map(plain, keys["maker"] + keys["as_written"]))


@cache
def word_groups(section: str, language: str) -> dict[str, frozenset[str]]:
    """The stems under each key of a section whose entries are single words."""
    keys = sections_named(section).get(language, {})
    return {key: frozenset(stem(plain(word)) for word in words) for key, words in keys.items()}


def _entries_by_language() -> dict[str, Entries]:
    entries: dict[str, Entries] = defaultdict(dict)
    for section, meaning_of in _SECTIONS.items():
        for language, keys in sections_named(section).items():
            for key in sorted(keys.keys() - _SETTINGS):
                for phrase in keys[key]:
                    tokens = tuple(token for _, token in TOKEN.findall(plain(phrase)))
                    is_a_verb = key == "for" and len(tokens) == 1  # kept as written: "supports" is not "support"
                    stems = tokens if is_a_verb else tuple(map(stem, tokens))
                    entries[language][stems] = entries[language].get(stems, NO_MEANING) | meaning_of(key)
    return {language: _clipped(own) | own for language, own in entries.items()}


def _clipped(own: Entries) -> Entries:
    """Sellers leave the little word out of a thing's name: a "freidora aire" is a "freidora de aire"."""
    return {
        stems[::2]: meaning
        for stems, meaning in own.items()
        if len(stems) == 3 and meaning.tags & {"goods", *ADD_ONS} and is_a_link(stems[1], own)
    }


def is_a_link(word: str, entries: Entries) -> bool:
    return not entries.get((word,), NO_MEANING).tags.isdisjoint({"of", "for"})


@cache
def languages() -> dict[str, Language]:
    """Built on first use. The lingua franca comes first, and so wins a tie."""
    settings, entries = sections_named("match"), _entries_by_language()
    common = entries.pop(ANY_LANGUAGE)

    def listed(language: str, setting: str) -> tuple[str, ...]:
        return tuple(map(plain, settings[language].get(setting, ())))

    found = {
        name: Language(
            name,
            is_head_first=settings[name]["head"] == ["first"],
            has_compounds="compounds" in settings[name],
            letters=frozenset(settings[name].get("letters", ())),
            endings=listed(name, "endings"),
            suffixes=listed(name, "suffixes"),
            noun_starts=listed(name, "noun_starts"),
            noun_ends=listed(name, "noun_ends"),
            adjective_ends=listed(name, "adjective_ends"),
            word_ends=listed(name, "word_ends"),
            foreign=listed(name, "foreign"),
            first_halves=listed(name, "first_halves"),
            own=entries[name],
        )
        for name in sorted(entries, key=lambda name: (name != LINGUA_FRANCA, name))
    }
    loans = {
        stems: meaning
        for language in found.values()
        for stems, meaning in language.own.items()
        if meaning.tags & _ALWAYS_LENT
        or (len("".join(stems)) >= _SHORTEST_LOAN and (meaning.idea or not meaning.tags & NOUNS))
    }
    for language in found.values():
        everyday = word_groups("match_everyday", language.name).get("plain", frozenset())
        # A word of its own is no loan: a halter dress is no "Halter", and a sprung mattress has no "Sprung".
        taken = {stems: meaning for stems, meaning in loans.items() if len(stems) > 1 or stems[0] not in everyday}
        language.entries = taken | found[LINGUA_FRANCA].own | language.own
        language.hints = {word for stems in language.own for word in stems if len(word) >= _SHORTEST_LOAN} | everyday
        for stems, meaning in common.items():
            language.entries[stems] = language.entries.get(stems, NO_MEANING) | meaning
        for stems in language.entries:
            if len(stems) > 1:
                language.longest[stems[0]] = max(len(stems), language.longest.get(stems[0], 0))
    return found


def language_of(stems: list[str], text: str, likely: Language | None = None) -> Language:
    """By its words and letters. A noun that opens it counts for more: "Caja iPhone Black Edition" is Spanish."""
    votes = dict.fromkeys(languages().values(), 0.0)
    if likely:
        votes[likely] = _LIKELY
    for word in stems:
        for language, vote in _votes(word):
            votes[language] += vote
    if not text.isascii():
        for language in votes:
            votes[language] += not language.letters.isdisjoint(text.lower())
    if stems:
        for language, vote in _opening_votes(stems[0]):
            votes[language] += vote
    return max(votes, key=votes.__getitem__)


@lru_cache(maxsize=20_000)
def _opening_votes(word: str) -> tuple[tuple[Language, float], ...]:
    voters = _voters(word)
    known = [(each, each.own[word,].tags) for each in voters if (word,) in each.own]
    if len(known) != 1 or not known[0][1] & NOUNS:
        return ()
    language, tags = known[0]
    if len(voters) > 1:  # another has it as an everyday word, so it only breaks a tie: "Escape Akrapovic"
        return ((language, 0.1),) if language.is_head_first else ()
    return ((language, 2.5 if tags & ADD_ONS and language.name != LINGUA_FRANCA else 0.5),)


@lru_cache(maxsize=20_000)
def _votes(word: str) -> tuple[tuple[Language, float], ...]:
    """Nouns and traits are borrowed freely, but "para" and "with" are not."""
    if not (voters := _voters(word)):
        return tuple(
            (each, _HINT) for each in languages().values() if word in each.hints or each.looks_like_a_noun(word)
        )
    return tuple(
        (each, (2 if each.own.get((word,), NO_MEANING).tags & _TELLING else 1) / len(voters)) for each in voters
    )


@lru_cache(maxsize=20_000)
def _voters(word: str) -> tuple[Language, ...]:
    """The languages that have a word. A single letter is as often part of a model's name."""
    known = tuple(each for each in languages().values() if len(word) > 1 and (word,) in each.own)
    everyday = tuple(
        each
        for each in languages().values()
        if each not in known and word in word_groups("match_everyday", each.name).get("plain", ())
    )
    if known or everyday:
        return known and known + everyday
    return tuple(each for each in languages().values() if each.has_compounds and compound_cut(word, each))


def compound_cut(word: str, language: Language) -> int:
    """Where to part a compound that the word files lack, or 0."""
    return 0 if (word,) in language.entries else last_noun_at(word, language)


@lru_cache(maxsize=20_000)
def last_noun_at(word: str, language: Language) -> int:
    """Where the last noun of "Handyhülle" begins, or 0."""
    for cut in range(3, min(len(word) - 2, 30)):
        if language.own.get((stem(word[cut:]),), NO_MEANING).tags.isdisjoint(_LAST_HALVES):
            continue
        if len(word) - cut > 3 and len(word) > 7:
            return cut
        first = word[:cut]  # a short word ends in a noun by chance: "Konrad", but "Damenrad"
        if first in language.first_halves or "wearer" in language.own.get((stem(first),), NO_MEANING).tags:
            return cut
    return 0
