"""Prices as shops write them."""

from price_parser import Price

from tantalus.domain.money import MAX_PRICE, Money, currency_code


def parse_price(text: str, url: str = "") -> Money | None:
    found = Price.fromstring(text[:200])
    if not found.amount or found.amount >= MAX_PRICE:
        return None
    return Money(found.amount, currency_code(found.currency or ""))
