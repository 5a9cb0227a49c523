"""Changes to the household's currency and to a shop's postage. Each function is one transaction."""

import re
from decimal import Decimal

from tantalus.core import pricing
from tantalus.domain.costs import Postage
from tantalus.domain.errors import InvalidError, Issue
from tantalus.domain.links import shared_link
from tantalus.domain.money import Money, currency_code, parse_typed_price
from tantalus.domain.sections import several_currencies
from tantalus.domain.urls import site_of
from tantalus.store import costs, targets
from tantalus.store.database import Tx
from tantalus.words import Phrase, reason_of

_ZERO = re.compile(r"[^\d-]{0,4}0+([.,]0+)?\D{0,5}")


def set_currency(tx: Tx, typed: str) -> None:
    if typed.strip() and not currency_code(typed):
        raise InvalidError.of(Issue("currency", Phrase("invalid.currency")))
    costs.set_currency(tx, currency_code(typed))


def set_postage(tx: Tx, shop: str, amount: str, free_above: str, import_pct: float) -> str:
    """Returns the shop's site."""
    site = site_of(shared_link(shop, "shop"))
    if not costs.at_site(tx, site):
        raise InvalidError.of(Issue("shop", Phrase("delivered.shop_not_watched", site=site)))
    postage = Money(Decimal(0)) if _ZERO.fullmatch(amount.strip()) else typed_price(amount, "amount")
    free = typed_price(free_above, "free_above")
    currencies = {each.currency for each in (postage, free) if each} - {""}
    if len(currencies) > 1:
        raise InvalidError.of(Issue("free_above", several_currencies(currencies)))
    terms = Postage(
        postage.amount if postage else None, free.amount if free else None, import_pct, min(currencies, default="")
    )
    costs.set_postage(tx, site, None if terms == Postage() else terms)
    return site


def reprice(tx: Tx, site: str, now: float) -> None:
    """One shop's pages, or without a site all of them."""
    pricing.reprice(tx, costs.at_site(tx, site) if site else targets.where(tx), now)


def typed_price(text: str, field: str) -> Money | None:
    try:
        return parse_typed_price(text) if text.strip() else None
    except ValueError as error:
        raise InvalidError.of(Issue(field, reason_of(error))) from None
