"""What a buyer pays now, from what a page declares and what it shows."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from tantalus.domain.offers import Availability, Evidence
from tantalus.domain.text import one_line
from tantalus.read.shown.amounts import Amount, Role, payable
from tantalus.read.shown.signs import Sign
from tantalus.read.sources import app_state
from tantalus.read.survey import Survey
from tantalus.read.weigh.currency import shown_currency
from tantalus.read.weigh.variant import Chosen, Pick
from tantalus.text.currencies import cash_decimals, currency_of, is_shared
from tantalus.text.wordings import PRICE
from tantalus.words import Phrase

BUY_BOX = "buy-box"
_BELIEVED_ALONE = -6.5  # the score from which a shown amount is a price when nothing is declared
_BEATS_MARKUP = -1.5  # and from which it beats a declared price that the page does not show
_RIVALS_MARKUP = -3  # and from which it leaves that price in doubt
_TOKEN_AMOUNT = re.compile(r"(9{4,}|1{5,}|2147483647)(\.(99|11|00?))?|21474836\.47")


@dataclass(frozen=True, slots=True)
class WeighedPrice:
    amount: Decimal | None = None
    currency: str = ""
    shown: Amount | None = None
    pick: Pick | None = None  # the source that agrees
    evidence: tuple[Evidence, ...] = ()
    note: str = ""
    is_sure: bool = False


def ranked_amounts(survey: Survey) -> list[tuple[float, Amount]]:
    """The shown amounts that could be the price, the likeliest first."""
    layout, scored = survey.layout, []
    control = next((sign for sign in survey.signs if sign.is_control), None)
    candidates = payable(survey.amounts)
    # A price by weight or without tax in the buy box outranks a stray amount far below it.
    candidates += [
        each for each in survey.amounts if each.role in (Role.UNIT, Role.NET) and each.value and each not in candidates
    ]
    former = [each for each in survey.amounts if each.role is Role.OLD]
    for order, amount in enumerate(candidates):
        score = amount.emphasis - layout.distance(amount.node, amount.start) - 0.15 * min(order, 6)
        score -= 4 * (amount.role is not candidates[0].role) + 1.5 * (not amount.sign)
        score += any(_is_reduced_from(each, amount) for each in former)
        score -= 4 * ("from" in amount.said and any(_settles(each, amount, control) for each in candidates))
        rivals = (each for each in candidates if each.role is amount.role and abs(each.start - amount.start) < 200)
        score -= 0.9 * min(3, amount.strange - min(each.strange for each in rivals))
        if control:
            gap = control.place - amount.end
            score += max(0.0, 2 - (gap if gap >= 0 else -3 * gap) / 250)
        scored.append((score, amount))
    return sorted(scored, key=lambda pair: -pair[0])


def _settles(amount: Amount, lowest: Amount, control: Sign | None) -> bool:
    """Whether it is the chosen variant's price, between a range of prices and the button, or on the button."""
    if control and control.sells and control.node.holds(amount.node):
        return amount is not lowest
    is_placed = control and lowest.start < amount.start < min(control.place, lowest.start + 400)
    return bool(is_placed) and "from" not in amount.said and amount.emphasis >= lowest.emphasis - 0.5


def _is_reduced_from(former: Amount, amount: Amount) -> bool:
    return former.value / 10 < amount.value < former.value and abs(former.start - amount.start) < 120


def weigh_price(survey: Survey, picks: Sequence[Pick], ranked: Sequence[tuple[float, Amount]]) -> WeighedPrice:
    priced = [pick for pick in picks if pick.offer.price]
    best_score, best = ranked[0] if ranked else (-100.0, None)
    if addressed := next((pick for pick in priced if pick.chosen is Chosen.BY_ADDRESS), None):
        if not any(_same(addressed.offer.price, each.value) for each in survey.amounts) and not addressed.claim.is_net:
            return _declared(survey, addressed, None)
        priced = [addressed]
    for score, amount in ranked:
        agreeing = next((pick for pick in priced if _same(pick.offer.price, amount.value)), None)
        if agreeing and (amount is best or not _is_outdone(agreeing, amount, best_score - score, best_score)):
            found = _declared(survey, agreeing, amount)
            is_behind = best_score >= _RIVALS_MARKUP and best_score - score > 2.5
            return replace(found, is_sure=False) if is_behind else found
    if not priced:
        if best and any(_is_called_the_same(survey, best, each) for _, each in ranked[1:3]):
            return WeighedPrice(note=Phrase("reading.two_prices"))
        is_believed = best and best_score >= _BELIEVED_ALONE
        if best and is_believed and _is_free_before(survey, best):
            return WeighedPrice(note=Phrase("reading.free"))
        return _shown(survey, best, picks) if best and is_believed else WeighedPrice()
    first, declared = priced[0], priced[0].offer.price or Decimal(0)
    seen = [each for each in survey.amounts if _same(declared, each.value)]
    for score, amount in ranked[:4]:
        if amount.role is Role.PRICE and score >= _needed_to_replace(survey, first, seen, amount):
            note = Phrase("reading.stale_data", method=first.claim.method, amount=f"{declared:f}")
            return _shown(survey, amount, picks, note)
    if {each.role for each in seen} == {Role.INSTALMENT} and any("instalment" in each.said for each in seen):
        return WeighedPrice(note=Phrase("reading.instalment"))
    if not seen and any(_disagree(first, other) for other in priced):
        return WeighedPrice(note=Phrase("reading.data_disagrees"))
    is_rivalled = (
        best and best.role is not Role.UNIT and best.emphasis > 0 and best_score >= _RIVALS_MARKUP and not seen
    )
    is_special = seen and {each.role for each in seen} <= {Role.OLD, Role.NET, Role.MEMBER, Role.INSTALMENT}
    found = _declared(survey, first, None)
    return replace(found, is_sure=False) if is_rivalled or is_special or first.claim.is_range else found


def _is_free_before(survey: Survey, amount: Amount) -> bool:
    """Whether "Free" stands where the price would, and is no answer to "Delivery"."""
    layout = survey.layout
    lines = [line for _, line in layout.view.lines(layout.place, min(amount.start, layout.place + 200))][:-1]
    return any(
        PRICE.is_wholly(line, "free") and "shipping" not in PRICE.meanings(f"{before} {after}")
        for before, line, after in zip(lines, lines[1:], [*lines[2:], ""], strict=False)
    )


def _is_called_the_same(survey: Survey, one: Amount, other: Amount) -> bool:
    """On neighbouring lines, with nothing but the amount to tell them apart."""
    first, second = sorted((one, other), key=lambda each: each.start)
    text = survey.layout.view.text
    label = text[first.end : second.start]
    are_alike = "price" in one.said and (one.said, one.emphasis) == (other.said, other.emphasis)
    return are_alike and one.value != other.value and len(label) > 3 and text.endswith(label, 0, first.start)


def _disagree(one: Pick, other: Pick) -> bool:
    """Two sources of equal standing, each with one offer of the same thing."""
    are_equals = all(len(each.claim.offers) == 1 and each.claim.method == "json-ld" for each in (one, other))
    terms = {
        (each.offer.currency, each.offer.condition, each.offer.seller, each.claim.is_range) for each in (one, other)
    }
    return are_equals and len(terms) == 1 and one.offer.price != other.offer.price


def _is_outdone(pick: Pick, amount: Amount, behind: float, best_score: float) -> bool:
    """A declared price that does appear on the page may still not be the one in the buy box."""
    if amount.role is not Role.PRICE or pick.claim.is_net:
        return best_score >= _BELIEVED_ALONE
    is_vague = pick.claim.is_range or "from" in amount.said or pick.claim.method == "opengraph"
    return best_score >= _BEATS_MARKUP and behind > (1 if is_vague else 3.5)


def _needed_to_replace(survey: Survey, pick: Pick, seen: Sequence[Amount], amount: Amount) -> float:
    """The score from which a shown amount beats the declared price. It is low where the page explains the gap."""
    ratio = amount.value / (pick.offer.price or 1)
    roles = {each.role for each in seen}
    is_explained = (
        ratio in (1000, Decimal("0.01"))  # markup in cents, or with a point between the thousands
        or any(each.role is Role.OLD and _is_reduced_from(each, amount) for each in seen)
        or ((pick.claim.is_net or Role.NET in roles) and 1 < ratio < Decimal("1.3"))
        or (pick.claim.is_range and ratio > 1)
        or bool(roles - {Role.OLD, Role.NET, Role.PRICE})
    )
    if is_explained or (survey.document.is_self_contained and not seen):
        return _BELIEVED_ALONE
    if not amount.sign or (seen and all(amount.start - each.start > 600 for each in seen)):
        return math.inf
    # A script may be yet to fill in the price, and what is left on the page is then some other amount.
    is_converted = not is_shared(amount.sign) and currency_of(amount.sign) != pick.offer.currency
    return _BEATS_MARKUP if is_converted or Decimal("0.4") < ratio < 3 else _BEATS_MARKUP + 2


def _same(declared: Decimal | None, shown: Decimal) -> bool:
    return declared is not None and abs(declared - shown) < Decimal("0.0051")


def _declared(survey: Survey, pick: Pick, shown: Amount | None) -> WeighedPrice:
    evidence = tuple(each for each in pick.offer.evidence if each.subject == "price")
    currencies = (offer.currency for claim in survey.claims for offer in claim.offers[:1])
    declared = pick.offer.currency or next(filter(None, currencies), "")
    currency, price = shown_currency(survey, shown.sign if shown else "", declared), pick.offer.price
    if shown is None:
        is_sure = pick.claim.method != app_state.METHOD
        return WeighedPrice(price and _ungrouped(price, currency), currency, None, pick, evidence, is_sure=is_sure)
    # A word such as "francs" names many countries' money, so the local code in the markup says which.
    is_a_word = shown.sign.rstrip(".").isalpha() and shown.sign != currency
    if is_a_word and declared in survey.document.local_currencies and declared not in ("EUR", "USD", "GBP"):
        currency = declared
    amount = price if price == shown.value else shown.value
    is_sure = declared in ("", currency)
    return WeighedPrice(amount, currency, shown, pick, (*evidence, _evidence(survey, shown)), is_sure=is_sure)


def _ungrouped(price: Decimal, currency: str) -> Decimal:
    """Markup's 1.349 is a thousand and more where the currency has no such fraction."""
    is_grouped = price.as_tuple().exponent == -3 and 1 <= price < 1000
    return price.scaleb(3) if is_grouped and price != round(price, cash_decimals(currency)) else price


def _shown(survey: Survey, amount: Amount, picks: Sequence[Pick], note: str = "") -> WeighedPrice:
    declared = next((pick.offer.currency for pick in picks if pick.offer.currency), "")
    currency = shown_currency(survey, amount.sign, declared)
    return WeighedPrice(amount.value, currency, amount, None, (_evidence(survey, amount),), note)


def _evidence(survey: Survey, amount: Amount) -> Evidence:
    text = survey.layout.view.text[amount.start : amount.end]
    has_unmarked_cents = amount.value % 1 and not re.search("[.,']", text)
    return Evidence("price", BUY_BOX, one_line(re.sub("[\x1f\n]", " " if has_unmarked_cents else "", text)))


def is_placeholder(survey: Survey, priced: WeighedPrice, state: Availability) -> bool:
    """Shops whose system needs a number enter a cent or a row of nines, or say that the price is still to come."""
    if priced.amount is None:
        return False
    is_token = priced.amount <= Decimal("0.01") or bool(_TOKEN_AMOUNT.fullmatch(f"{priced.amount:f}"))
    if is_token and not state.buyable and cash_decimals(priced.currency):
        return state is not Availability.UNKNOWN or priced.shown is None
    if priced.shown and not is_token:
        return False
    lines = survey.layout.view.lines(survey.layout.place, survey.layout.place + 400)
    return any(len(line) < 60 and "no_price" in PRICE.meanings(line) for _, line in lines)
