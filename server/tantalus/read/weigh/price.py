"""What a buyer pays now, from what a page declares and what it shows."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from tantalus.domain.money import currency_code
from tantalus.domain.offers import Evidence
from tantalus.domain.text import one_line
from tantalus.read.currencies import currency_of, is_shared
from tantalus.read.shown.amounts import Amount, Role, payable
from tantalus.read.survey import Survey
from tantalus.read.weigh.variant import Chosen, Pick
from tantalus.read.wordings import DETAIL

BUY_BOX = "buy-box"
_BELIEVED_ALONE = -6.5  # the score from which a shown amount is a price when nothing is declared
_BEATS_MARKUP = -1.5  # and from which it beats a declared price that the page does not show
_CODE = re.compile(r"\b[A-Z]{3}\b")


@dataclass(frozen=True, slots=True)
class Priced:
    amount: Decimal | None = None
    currency: str = ""
    shown: Amount | None = None
    pick: Pick | None = None  # the source that agrees
    evidence: tuple[Evidence, ...] = ()
    note: str = ""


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
        if control:
            gap = control.place - amount.end
            score += max(0.0, 2 - (gap if gap >= 0 else -3 * gap) / 250)
        scored.append((score, amount))
    return sorted(scored, key=lambda pair: -pair[0])


def _is_reduced_from(former: Amount, amount: Amount) -> bool:
    return former.value / 10 < amount.value < former.value and abs(former.start - amount.start) < 120


def weigh_price(survey: Survey, picks: Sequence[Pick], ranked: Sequence[tuple[float, Amount]]) -> Priced:
    priced = [pick for pick in picks if pick.offer.price]
    best_score, best = ranked[0] if ranked else (-100.0, None)
    if addressed := next((pick for pick in priced if pick.chosen is Chosen.BY_ADDRESS), None):
        if not any(_same(addressed.offer.price, each.value) for each in survey.amounts) and not addressed.claim.is_net:
            return _declared(survey, addressed, None)
        priced = [addressed]
    for score, amount in ranked:
        agreeing = next((pick for pick in priced if _same(pick.offer.price, amount.value)), None)
        if agreeing and (amount is best or not _is_outdone(agreeing, amount, best_score - score, best_score)):
            return _declared(survey, agreeing, amount)
    if not priced:
        return _shown(survey, best, picks) if best and best_score >= _BELIEVED_ALONE else Priced()
    first, declared = priced[0], priced[0].offer.price or Decimal(0)
    seen = [each for each in survey.amounts if _same(declared, each.value)]
    for score, amount in ranked[:4]:
        if amount.role is Role.PRICE and score >= _needed_to_replace(survey, first, seen, amount):
            note = f"The page's {first.claim.method} data gives {declared:f}, which is not the price that it shows."
            return _shown(survey, amount, picks, note)
    if {each.role for each in seen} == {Role.INSTALMENT}:
        return Priced(note="The page gives only an instalment or a deposit.")
    return _declared(survey, first, None)


def _is_outdone(pick: Pick, amount: Amount, behind: float, best_score: float) -> bool:
    """A declared price that does appear on the page may still not be the one in the buy box."""
    if amount.role is not Role.PRICE or pick.claim.is_net:
        return best_score >= _BELIEVED_ALONE
    is_vague = pick.claim.is_range or pick.claim.method == "opengraph"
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
    if not amount.sign:
        return math.inf
    # A script may be yet to fill in the price, and what is left on the page is then some other amount.
    is_converted = not is_shared(amount.sign) and currency_of(amount.sign) != pick.offer.currency
    return _BEATS_MARKUP if is_converted or Decimal("0.4") < ratio < 3 else _BEATS_MARKUP + 2


def _same(declared: Decimal | None, shown: Decimal) -> bool:
    return declared is not None and abs(declared - shown) < Decimal("0.0051")


def _declared(survey: Survey, pick: Pick, shown: Amount | None) -> Priced:
    evidence = tuple(each for each in pick.offer.evidence if each.subject == "price")
    declared = pick.offer.currency or next(
        (c.offers[0].currency for c in survey.claims if c.offers and c.offers[0].currency), ""
    )
    price = pick.offer.price
    if shown is None:
        sign = next((each.sign for each in survey.amounts if each.sign), "")
        return Priced(price, declared or shown_currency(survey, sign, ""), None, pick, evidence)
    amount = price if price == shown.value else shown.value
    return Priced(
        amount, shown_currency(survey, shown.sign, declared), shown, pick, (*evidence, evidence_of(survey, shown))
    )


def _shown(survey: Survey, amount: Amount, picks: Sequence[Pick], note: str = "") -> Priced:
    declared = next((pick.offer.currency for pick in picks if pick.offer.currency), "")
    return Priced(
        amount.value, shown_currency(survey, amount.sign, declared), amount, None, (evidence_of(survey, amount),), note
    )


def evidence_of(survey: Survey, amount: Amount) -> Evidence:
    text = survey.layout.view.text[amount.start : amount.end]
    return Evidence(
        "price",
        BUY_BOX,
        one_line(re.sub("[\x1f\n]", " " * (amount.value % 1 != 0 and not re.search("[.,']", text)), text)),
    )


def shown_currency(survey: Survey, sign: str, declared: str) -> str:
    if not sign:
        return declared or _stated_currency(survey)
    if not is_shared(sign):
        return currency_of(sign)
    return currency_of(sign, _stated_currency(survey), declared, *survey.document.local_currencies)


def _stated_currency(survey: Survey) -> str:
    """The currency that a switcher has selected, or that a note such as "Prices in CAD" names."""
    for field in list(survey.document.root.iter("select"))[:20]:
        if re.search("currenc|moneda|devise|hrung|valuta|waluta", " ".join(field.values()).lower()):
            for option in field.iterfind(".//option[@selected]"):
                if codes := list(
                    filter(None, map(currency_code, _CODE.findall(f"{option.get('value')} {option.text}")))
                ):
                    return codes[0]
    text = survey.layout.view.text + "".join(
        f"\n{' '.join(map(str, each.itertext()))[:3000]}" for each in list(survey.document.root.iter("footer"))[:2]
    )
    for _, code in zip(
        range(20),
        re.finditer(r"(?:USD|CAD|AUD|NZD|MXN|SGD|HKD|ARS|CLP|COP|SEK|NOK|DKK|EUR|GBP|CNY)\b", text),
        strict=False,
    ):
        if "currency_note" in DETAIL.meanings(text[max(0, code.start() - 50) : code.start()].rpartition("\n")[2]):
            return code[0]
    return ""
