"""Whether a text is about the product that a watcher wants."""

import math
from collections.abc import Container, Iterator, Sequence

from tantalus.domain.config import ProductConfig
from tantalus.domain.text import words

ALL_NEEDED_UP_TO = 3
SHARE_NEEDED = 0.6


def has_term(text: str, term: str) -> bool:
    """On whole words, without case or accents. A term of several words must appear as that phrase."""
    return next(places_of([(word,) for word in words(term)], words(text)), None) is not None


def places_of(phrase: Sequence[Container[str]], text: Sequence[str]) -> Iterator[int]:
    """Where a phrase begins among a text's words. Each of its words is given as the spellings that match it."""
    for start in range(len(text) - len(phrase) + 1) if phrase else ():
        if text[start] in phrase[0] and all(text[at] in spellings for at, spellings in enumerate(phrase, start)):
            yield start


def matches(product: ProductConfig, *texts: str) -> bool:
    """No excluded term, every required one, and all terms, or 60% of more than three. No terms match anything."""

    def found(term: str) -> bool:
        return any(has_term(text, term) for text in texts)

    terms, must = ([term for term in given if words(term)] for given in (product.terms, product.must))
    needed = len(terms) if len(terms) <= ALL_NEEDED_UP_TO else math.ceil(len(terms) * SHARE_NEEDED)
    return not any(map(found, product.exclude)) and all(map(found, must)) and sum(map(found, terms)) >= needed
