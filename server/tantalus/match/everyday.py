"""Ordinary words, which tell a wish's describing words from its makes: "stick vacuum", "aveeno shampoo"."""

from functools import cache, lru_cache

from tantalus.match.vocabulary import languages, plain, stem
from tantalus.text.wordings import sections_named

_SHORTEST_PART = 3  # letters, of a word that is made of two


@cache
def _groups(section: str, language: str) -> dict[str, frozenset[str]]:
    keys = sections_named(section).get(language, {})
    return {key: frozenset(stem(plain(word)) for word in words) for key, words in keys.items()}


@lru_cache(maxsize=20_000)
def is_everyday(word: str, language: str) -> bool:
    """Whether it is listed, is made of two that are ("pinhole"), or ends as adjectives do ("ribbed")."""
    listed = _groups("match_everyday", language)
    if not listed or stem(word) in listed["essential"]:
        return False
    known = listed["plain"]
    cuts = range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)
    return (
        stem(word) in known
        or any(stem(word[:cut]) in known and stem(word[cut:]) in known for cut in cuts)
        or (len(word) >= 2 * _SHORTEST_PART and word.endswith(tuple(listed["endings"])))
    )


@lru_cache(maxsize=20_000)
def near_to(word: str) -> frozenset[str]:
    """A broad word and each of its narrow ones answer each other. Two narrow ones do not."""
    near: set[str] = set()
    for language in languages():
        for key, words in _groups("match_near", language).items():
            near |= words if stem(key) == word else {stem(key)} if word in words else set()
    return frozenset(near)


@lru_cache(maxsize=20_000)
def rivals_of(word: str, language: str) -> frozenset[str]:
    """The words that rule it out: a floor lamp is no desk lamp."""
    groups = [words for words in _groups("match_rivals", language).values() if word in words]
    return frozenset[str]().union(*groups) - {word}
