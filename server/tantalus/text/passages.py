"""Terms in a private seller's prose. Unlike a shop's title, it has clauses, plurals and denials: "no es réplica"."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from tantalus.domain.text import fold, words
from tantalus.text.terms import places_of
from tantalus.text.wordings import phrases_of

_TOKENS = re.compile(r"\d{1,3}(?:\.\d{3})+\b|\d+[.,]\d+|[^\W_]+|[.,;:!?¡¿()\n€$£|•]|\+")
_BREAK = ""
_PLUS = "+"
# `between` may stand between a denial and the word that it denies, as in "no se aceptan cambios".
_DENIALS, _BETWEEN, _AFTERWARDS = (
    frozenset(map(fold, phrases_of("denial", key))) for key in ("before", "between", "afterwards")
)


@lru_cache(maxsize=4096)
def _forms(phrase: str) -> tuple[frozenset[str], ...]:
    """For each word of the phrase, the spellings that match it."""
    return tuple(plural_forms(token) for token in _tokens(phrase) if token not in (_BREAK, _PLUS))


def plural_forms(word: str) -> frozenset[str]:
    # Short words stay as they are: "de" is not "des", nor "4" "4s".
    return frozenset((word, word + "s", word + "es") if len(word) > 2 and word[-1].isalpha() else (word,))


def _tokens(text: str) -> list[str]:
    return [token if token[0].isalnum() or token == _PLUS else _BREAK for token in _TOKENS.findall(fold(text))]


class Passage:
    def __init__(self, text: str) -> None:
        self.tokens = _tokens(text)  # an empty one ends a clause
        self._present = frozenset(self.tokens)

    def first_of(self, phrases: Sequence[str], not_after: Iterable[str] = ()) -> str | None:
        """The first of the phrases that the text affirms within one clause."""
        return self._affirmed(phrases, not_after, skips_punctuation=False)

    def first_name_of(self, names: Sequence[str]) -> str | None:
        """The same for a person's keywords, which sellers punctuate as they like: "Zelda: Ocarina", "Dr. Slump"."""
        return self._affirmed(names, (), skips_punctuation=True)

    def _affirmed(self, phrases: Sequence[str], not_after: Iterable[str], *, skips_punctuation: bool) -> str | None:
        spans = [(phrase, span) for phrase in phrases for span in self._spans(phrase, skips_punctuation)]
        if not spans:
            return None
        # One denial covers a run of them: "no cambio o permuto", "con funda protectora".
        covered = {index for _, span in spans for index in span}
        cancelling = _DENIALS | {word for each in not_after for word in words(each) or [each]}
        return next((phrase for phrase, span in spans if not self._is_denied(span, covered, cancelling)), None)

    def _has_words_of(self, query: str) -> bool:
        """In any order."""
        wanted = _forms(query)
        return bool(wanted) and all(forms & self._present for forms in wanted)

    def _spans(self, phrase: str, skips_punctuation: bool) -> Iterator[range]:
        if not self._has_words_of(phrase):
            return
        wanted = _forms(phrase)
        skips_punctuation = skips_punctuation or len(wanted) != len(_tokens(phrase))
        places = [at for at, token in enumerate(self.tokens) if not skips_punctuation or token not in (_BREAK, _PLUS)]
        for start in places_of(wanted, [self.tokens[at] for at in places]):
            yield range(places[start], places[start + len(wanted) - 1] + 1)

    def _is_denied(self, span: range, covered: set[int], cancelling: frozenset[str]) -> bool:
        for index in range(span.start - 1, -1, -1):
            token = self.tokens[index]
            if token in cancelling and index not in covered:
                return True
            if token not in _BETWEEN and index not in covered:
                break
        return self._is_denied_afterwards(span.stop)

    def _is_denied_afterwards(self, end: int) -> bool:
        """As in "cambios no" or "cambios no acepto"."""
        if _AFTERWARDS.isdisjoint(self.tokens[end : end + 1]):
            return False
        return next((token for token in self.tokens[end + 1 :] if token not in _BETWEEN), _BREAK) == _BREAK
