"""The matcher's answers."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum, auto
from typing import NamedTuple

from tantalus.match.rates import SUSPECT_FROM, UNBELIEVABLE_FROM, under_rate
from tantalus.words import NOTHING, Phrase


class Kind(StrEnum):
    """From the nearest to the wish to the furthest."""

    IT = auto()
    UNSURE = auto()
    BROKEN = auto()
    NOT_FOR_SALE = auto()
    ACCESSORY = auto()
    OTHER = auto()


@dataclass(frozen=True, slots=True)
class Verdict:
    kind: Kind
    reason: Phrase
    warning: Phrase = NOTHING  # of a price that is too good to be true

    @property
    def is_it(self) -> bool:
        return self.kind is Kind.IT

    @property
    def is_taught(self) -> bool:
        """The household said so of this very title."""
        return self.reason.code in ("match.taught", "match.taught_not")

    def at(self, price: Decimal | None, rate: Decimal | None, cheap_end: Decimal | None = None) -> "Verdict":
        """With what the price says. Far under the going rate it is a warning, and further still a doubt.

        Where there is no going rate, the price is held against the cheap end of those seen.
        """
        usual = rate or cheap_end
        under = under_rate(price, usual) if price and usual else 0
        if under < (SUSPECT_FROM if rate else UNBELIEVABLE_FROM) or self.kind not in (Kind.IT, Kind.UNSURE):
            return self
        warning = Phrase("match.too_cheap" if rate else "match.under_the_cheapest", percent=under)
        if under >= UNBELIEVABLE_FROM and self.is_it and not self.is_taught:
            return Verdict(Kind.UNSURE, warning, warning)
        return Verdict(self.kind, self.reason, warning)


class Objection(NamedTuple):
    """What one rule holds against a title."""

    kind: Kind
    code: str  # of its phrase
    word: str = ""
    is_lack: bool = False  # about what the title does not say, which is true of most titles in the world

    @property
    def is_mild(self) -> bool:
        """A doubt, or a mere remark on a title that is it."""
        return self.kind in (Kind.IT, Kind.UNSURE)

    def verdict(self) -> Verdict:
        return Verdict(self.kind, Phrase(self.code, word=self.word))


def best(verdicts: Iterable[Verdict]) -> Verdict:
    """Of one title under several wishes, any of which will do."""
    return min(verdicts, key=lambda verdict: list(Kind).index(verdict.kind))
