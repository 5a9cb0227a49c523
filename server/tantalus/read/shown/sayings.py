"""What a label or a sentence says about stock."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from tantalus.domain.offers import Availability
from tantalus.text.dates import names_a_day
from tantalus.text.wordings import STOCK, Found, tokens

# In order of precedence within one label.
_STATES = {
    "region": Availability.UNAVAILABLE_REGION,
    "backorder": Availability.PREORDER,
    "restock": Availability.OUT_OF_STOCK,
    "sold_out": Availability.OUT_OF_STOCK,
    "sold_out_alone": Availability.OUT_OF_STOCK,
    "coming_soon": Availability.COMING_SOON,
    "preorder": Availability.PREORDER,
    "preorder_alone": Availability.PREORDER,
    "due": Availability.COMING_SOON,
    "notify": Availability.OUT_OF_STOCK,
    "buy": Availability.IN_STOCK,
    "buy_alone": Availability.IN_STOCK,
    "resellers": Availability.MARKETPLACE_ONLY,
    "in_stock": Availability.IN_STOCK,
    "in_stock_alone": Availability.IN_STOCK,
}
_NO_EXPLANATION = frozenset({"aside", "release", "joiner"})
CLAUSE = re.compile(r"(?:[^.!·|•;?]|\.(?=\S)|(?<=\b\d)\.|(?<=\b\d\d)\.)+\??")
_SPACED_OUT = re.compile(r"^(?:[A-Z] ){5,}[A-Z]$")
_PAUSE = re.compile(r"[,(–—]| - |: ")


@dataclass(frozen=True, slots=True)
class Said:
    meaning: str
    is_plain: bool  # it says that and nothing else, or opens with that as a statement of its own
    about_stores: bool

    @property
    def state(self) -> Availability:
        return _STATES[self.meaning]


def _closed_up(letters: re.Match[str]) -> str:
    return letters[0].replace(" ", "")


@lru_cache(2048)
def understand(text: str) -> Said | None:
    words = tokens(_SPACED_OUT.sub(_closed_up, text))
    phrases = STOCK.find(words)
    if all(phrase.meanings.isdisjoint(_STATES) for phrase in phrases):
        return None
    whole = _said(words, phrases) if len(words) <= 16 else None
    if (whole and whole.is_plain) or "?" in words:
        return whole
    pauses = [len(tokens(text[: pause.start()])) for pause in _PAUSE.finditer(text)]
    for end in sorted(pauses + [phrase.start for phrase in phrases if "joiner" in phrase.meanings])[:4]:
        opening = _said(words[:end], [phrase for phrase in phrases if phrase.end <= end])
        is_statement = opening and opening.is_plain and not opening.meaning.endswith("_alone")
        if opening and is_statement and (whole is None or whole.state is opening.state):
            # "Sold out, try our stores" is about the web shop; "In stock, Leeds store" is not.
            return replace(opening, about_stores=whole.about_stores) if whole and whole.state.buyable else opening
    return whole


def _said(words: list[str], phrases: list[Found]) -> Said | None:
    meanings = {meaning for phrase in phrases for meaning in phrase.meanings}
    is_plain = len(words) == sum(phrase.end - phrase.start for phrase in phrases if phrase.meanings - _NO_EXPLANATION)
    is_alone = is_plain and not meanings & {"in_stock", "buy"}  # unlike "sold" in "5 available, 1 sold"
    for meaning in _STATES:
        if meaning not in meanings or (meaning.endswith("_alone") and not is_alone):
            continue
        _, at, end = next(phrase for phrase in phrases if meaning in phrase.meanings)
        if meaning == "due" and not names_a_day(words[end - 1 : end + 4]):
            continue
        doubted = "?" in words or any("aside" in phrase.meanings and phrase.start < at for phrase in phrases)
        if meaning == "notify" or not (doubted or ("notify" in meanings and "aside" in meanings and at > 2)):
            # "This title is a pre-order and ships in May" is no small print, however it goes on.
            is_declared = meaning == "preorder" and at < 8 and "this" in phrases[0].meanings and not phrases[0].start
            return Said(meaning, is_plain or is_declared, "store" in meanings)
    return None


def state_of(text: str) -> Availability:
    """The state that a short text stands for, where it is known to be about stock."""
    said = next(filter(None, map(understand, CLAUSE.findall(text[:400]))), None)
    return said.state if said else Availability.UNKNOWN
