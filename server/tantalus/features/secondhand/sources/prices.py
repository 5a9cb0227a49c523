"""Asking prices, as marketplaces word them."""

import re
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation

from tantalus.domain.money import MAX_PRICE, currency_code
from tantalus.domain.text import fold, one_line

# Cents in an element of their own arrive after a space: "1 200 ,50".
_NUMBER = re.compile(r"(?P<whole>\d+(?:[ '’.,]\d{3}(?!\d))*)(?P<cents>(?:[.,]\d\d?| ?[.,] ?\d\d)(?!\d))?")
_CODES = "PLN|EUR|USD|GBP|CZK|HUF|RON|SEK|NOK|DKK|CHF"
# No boundary after zł, because OLX glues "do negocjacji" to it.
MARK = re.compile(rf"(?:CA|MX|NZ|HK|A|R)?\$|[€£]|(?<![a-z])(?:z[łl]|(?:kč|ft|lei|{_CODES})(?![a-z]))", re.IGNORECASE)
FREE = re.compile(r"\b(za darmo|darmowe|gratis|gratuit|regalo|free)\b")
_EXCHANGE = re.compile(r"\b(zamienie|zamiana)\b")
_NEGOTIABLE = re.compile(r"(?<!nie )(?<!no )(do negocjacji|\bnegociable|\bnegotiable)")


@dataclass(frozen=True, slots=True)
class Asking:
    amount: Decimal | None = None
    currency: str = ""
    flags: tuple[str, ...] = ()


def asking_in(text: str) -> Asking:
    """The first number is the price: one that is struck out or includes a fee comes after it."""
    line = one_line(text, 200)
    folded = fold(line)
    flags = ("negotiable",) if _NEGOTIABLE.search(folded) else ()
    number = _NUMBER.search(line)
    if number is None:
        worded = (flag for flag, words in (("free", FREE), ("exchange", _EXCHANGE)) if words.search(folded))
        return Asking(flags=(*worded, *flags))
    whole, cents = (re.sub(r"\D", "", part or "0") for part in number.groups())
    mark = MARK.search(line)
    stated = asking_of(f"{whole}.{cents}" if number["cents"] else whole, mark[0] if mark else "")
    return Asking(stated.amount, stated.currency, stated.flags + flags)


def asking_of(amount: object, currency: object) -> Asking:
    """From embedded data, where a point is always the decimal point."""
    try:
        number = Decimal(str(amount))
    except InvalidOperation:
        return Asking()
    if not number.is_finite() or not 0 <= number < MAX_PRICE or number.adjusted() < -6:
        return Asking()
    return Asking(number, currency_code(str(currency or ""))) if number else Asking(flags=("free",))
