"""What comes on top of a shop's sticker price, and the sum that a household would pay."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal

from tantalus import words
from tantalus.domain.money import Money
from tantalus.words import Phrase

EURO = "EUR"
CENT = Decimal("0.01")


@dataclass(frozen=True, slots=True)
class Rates:
    """The European Central Bank's reference rates of one day."""

    day: date | None = None
    per_euro: Mapping[str, Decimal] = field(default_factory=dict)

    def convert(self, amount: Decimal, currency: str, to: str) -> Decimal | None:
        """None without a rate. An amount without a currency is taken to be in the other."""
        if currency == to or not (currency and to and amount):
            return amount
        rate, other = (Decimal(1) if each == EURO else self.per_euro.get(each) for each in (currency, to))
        return (amount * other / rate).quantize(CENT) if rate and other else None


@dataclass(frozen=True, slots=True)
class Postage:
    """What a person has said that a shop charges. It comes before what its pages say."""

    amount: Decimal | None = None  # None leaves it to the page
    free_above: Decimal | None = None
    import_pct: float = 0  # of price and postage together
    currency: str = ""  # of both amounts; empty for the page's


@dataclass(frozen=True, slots=True)
class Delivered:
    """A price with all that is known to come on top."""

    price: Decimal
    price_currency: str
    total: Decimal | None  # None without a rate
    currency: str
    postage: Decimal | None = (
        None  # in the price's currency; None is unknown, and then the total is the least it can be
    )
    import_pct: float = 0
    rate_day: date | None = None  # of the rates that were needed, be they too old

    @property
    def is_converted(self) -> bool:
        return self.currency != self.price_currency

    @property
    def is_sticker(self) -> bool:
        return self.total == self.price and not self.is_converted

    @property
    def sum(self) -> Phrase:
        """Such as "£385.00 + £25.00 postage ≈ €479.00"."""
        said = words.price(self.price, self.price_currency)
        if self.postage:
            said = Phrase("delivered.postage", sum=said, postage=words.price(self.postage, self.price_currency))
        if self.import_pct:
            said = Phrase("delivered.import", sum=said, percent=words.number(self.import_pct))
        if self.total is not None and not self.is_sticker:
            total = words.price(self.total, self.currency)
            said = Phrase("delivered.about" if self.is_converted else "delivered.equals", sum=said, total=total)
        if not self.postage and (self.total is not None or self.postage is not None):
            said = Phrase("delivered.postage_unknown" if self.postage is None else "delivered.postage_free", sum=said)
        return said if self.total is not None else Phrase("delivered.no_total", sum=said, why=no_rate(self.rate_day))


def no_rate(day: date | None) -> Phrase:
    return Phrase("delivered.rate_old", day=words.day(day)) if day else Phrase("delivered.rate_missing")


@dataclass(frozen=True, slots=True)
class Costs:
    """All that one target's prices are reckoned with, so that rules and lists need nothing but the target.

    `core.pricing` renews it at each reading, and when a limit, a shop's postage or the rates change. It is stored as
    JSON, so a new field needs a default.
    """

    currency: str = ""  # that its product's shops are compared in
    limit_currency: str = ""  # of a watcher's limit that names none: that of its first shop
    rates: Rates | None = None  # None while no two currencies meet. Too old, they keep only their day
    postage_read: Decimal | None = None
    postage_set: Postage | None = None
    relative_limit: Money | None = None  # what "15% under the usual price" or "a new low" comes to
    total: Decimal | None = None  # of the last reading, for lists to sort by
    is_within_limit: bool | None = None  # None unless the limit is on the delivered price or in another currency

    def convert(self, amount: Decimal, currency: str, to: str) -> Decimal | None:
        return (self.rates or _NO_RATES).convert(amount, currency, to)

    def delivered(self, price: Decimal, currency: str, to: str = "") -> Delivered:
        to, terms = (to or self.currency or currency) if currency else "", self.postage_set or _AS_READ
        postage = self._postage(terms, price, currency)
        total = price + (postage or 0)
        if terms.import_pct:
            total = (total * (100 + Decimal(str(terms.import_pct))) / 100).quantize(CENT)
        converted = self.convert(total, currency, to)
        is_dated = self.rates and to != currency and (converted is not None or not self.rates.per_euro)
        day = self.rates.day if self.rates and is_dated else None
        return Delivered(price, currency, converted, to, postage, terms.import_pct, day)

    def _postage(self, terms: Postage, price: Decimal, currency: str) -> Decimal | None:
        free_above = terms.free_above and self.convert(terms.free_above, terms.currency, currency)
        if free_above and price >= free_above:
            return Decimal(0)
        return self.postage_read if terms.amount is None else self.convert(terms.amount, terms.currency, currency)


_NO_RATES = Rates()
_AS_READ = Postage()
