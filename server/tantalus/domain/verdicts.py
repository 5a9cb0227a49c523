"""Whether a price is a good one."""

from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum, auto

from tantalus import words
from tantalus.domain.clock import DAY
from tantalus.domain.costs import Delivered
from tantalus.words import Phrase


class Grade(StrEnum):
    """The most worth buying first."""

    GREAT = auto()
    GOOD = auto()
    USUAL = auto()
    TOO_EARLY = auto()
    HIGH = auto()
    NO_PRICE = auto()  # no current reading says that it can be bought, at a price that can be compared

    @property
    def label(self) -> Phrase:
        return Phrase(f"grade.{self}")

    @property
    def rank(self) -> int:
        return list(Grade).index(self)


@dataclass(frozen=True, slots=True, kw_only=True)
class Verdict:
    """On one offer, against its product's history at all shops. Every amount is a delivered price in `currency`.

    Stored as JSON with events, so a new field needs a default.
    """

    grade: Grade
    currency: str = ""
    price: Decimal | None = None
    usual: Decimal | None = None
    lowest: Decimal | None = None
    lowest_30d: Decimal | None = None
    looked_s: float = 0  # for how long it has been seen on sale
    suggested_limit: Decimal | None = None
    delivered: Delivered | None = None
    within_limit: bool = False
    target_id: str = ""
    shop: str = ""
    url: str = ""

    @property
    def looked_days(self) -> int:
        return int(self.looked_s // DAY)

    @property
    def under_usual_pct(self) -> int:
        """Negative above it."""
        if not (self.price and self.usual) or self.grade is Grade.TOO_EARLY:
            return 0
        return round((self.usual - self.price) * 100 / self.usual)

    @property
    def worth_buying(self) -> bool:
        return self.within_limit or self.grade in (Grade.GREAT, Grade.GOOD)

    @property
    def lacks_rate(self) -> bool:
        return self.delivered is not None and self.delivered.total is None

    @property
    def sum(self) -> Phrase:
        return self.delivered.sum if self.delivered else words.NOTHING

    @property
    def sentence(self) -> Phrase:
        if self.grade is Grade.NO_PRICE:
            return Phrase("price_verdict.no_price")
        if self.grade is Grade.TOO_EARLY or self.usual is None:
            return Phrase("price_verdict.too_early")
        usual, percent = words.price(self.usual, self.currency), abs(self.under_usual_pct)
        if self.grade is Grade.USUAL:
            return Phrase("price_verdict.usual", usual=usual)
        code = "price_verdict.over" if self.grade is Grade.HIGH else "price_verdict.under"
        return Phrase(code, grade=self.grade.label, percent=percent, usual=usual)
