"""Which of a product's offers the address and the page are about."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import Enum, auto

from tantalus.domain.offers import Availability, Offer, StockBasis
from tantalus.domain.text import words
from tantalus.read.claims import Claim, evidenced
from tantalus.read.shown.options import Option
from tantalus.read.weigh.seller import ShopNames
from tantalus.text import addresses

_NOT_A_CHOICE = frozenset({"q", "qty", "quantity", "page", "ref", "lang", "pos", "_pos", "th", "psc"})


class Chosen(Enum):
    BY_NOBODY = auto()
    BY_PAGE = auto()  # so what the page shows is about it
    BY_ADDRESS = auto()  # and the page as served may still show another


@dataclass(frozen=True, slots=True)
class Pick:
    claim: Claim
    offer: Offer
    chosen: Chosen = Chosen.BY_NOBODY


def pick(
    claim: Claim,
    url: str,
    options: Sequence[Option] = (),
    shown: Collection[Decimal] = (),
    shop: ShopNames | None = None,
) -> Pick:
    """`shown` holds the prices that the page displays, the likeliest first."""
    if not claim.offers:
        return Pick(claim, claim.product)
    named, ticked = named_by_address(claim.variants, url), _ticked(claim, options)
    if named and not (len(named) == 1 and ticked == named):
        return Pick(claim, _likeliest(named, shown, shop), Chosen.BY_ADDRESS)
    if ticked:
        return Pick(claim, _likeliest(ticked, shown, shop), Chosen.BY_PAGE)
    return Pick(claim, _unless_denied(_likeliest(claim.offers, shown, shop), claim))


def _unless_denied(offer: Offer, claim: Claim) -> Offer:
    """Two offers that differ in nothing but stock leave it unknown. More are sizes that have no names."""
    if len(claim.offers) != 2 or len({each.availability.buyable for each in claim.offers}) == 1:
        return offer
    one, other = (evidenced(replace(each, availability=Availability.UNKNOWN), each.method) for each in claim.offers)
    are_stated = all(each.availability is not Availability.UNKNOWN for each in claim.offers)
    return one if are_stated and one == other else offer


def _likeliest(offers: Sequence[Offer], shown: Collection[Decimal], shop: ShopNames | None) -> Offer:
    if len(offers) == 1:
        return offers[0]
    ranks = {price: rank for rank, price in reversed(list(enumerate(shown)))}

    def order(offer: Offer) -> tuple[bool, int, bool, bool, bool]:
        is_third_party = bool(shop and offer.seller and not shop.is_named(offer.seller))
        rank = ranks.get(offer.price, len(shown)) if offer.price else len(shown)
        return offer.condition not in ("", "new"), rank, is_third_party, not offer.price, not offer.availability.buyable

    return min(offers, key=order)


def _choices_in(url: str) -> dict[str, str]:
    return {key: value for key, value in addresses.parameters(url).items() if value and key not in _NOT_A_CHOICE}


def named_by_address(variants: Sequence[Offer], url: str) -> list[Offer]:
    """Several if the address fixes only the colour, say."""
    asked = _choices_in(url)
    values = {*asked.values(), addresses.split(url).fragment, addresses.path(url).rpartition("/")[2]} - {""}
    wanted = [words(value) for value in asked.values()]
    scores = []
    for variant in variants:
        own = addresses.parameters(variant.url) if asked else {}
        traits = [words(part) for part in variant.variant.split("/")] if asked else []
        scores.append(
            10 * (variant.variant_id in values or variant.sku in values)
            + 3 * sum(own.get(key) == value for key, value in asked.items())
            + 2 * sum(value in traits for value in wanted if value)
            + (bool(variant.url) and addresses.path(variant.url) == addresses.path(url))
        )
    best = max(scores, default=0)
    return [variant for variant, score in zip(variants, scores, strict=True) if score == best > min(scores)]


def _ticked(claim: Claim, options: Sequence[Option]) -> list[Offer]:
    selected = [option for option in options if option.is_selected]
    values = {claim.selected_id, *(option.value for option in selected)} - {""}
    if by_id := [each for each in claim.variants if (each.variant_id or each.variant) in values or each.sku in values]:
        return by_id if len(by_id) < len(claim.variants) else []
    names = [words(option.name) for option in selected]
    matching = [
        each for each in claim.variants if names and all(name in map(words, each.variant.split("/")) for name in names)
    ]
    return matching if len(matching) < len(claim.variants) else []


def chosen_options(options: Sequence[Option], url: str) -> tuple[list[Option], Chosen]:
    asked = _choices_in(url)
    named = [
        option
        for option in options
        for key, value in asked.items()
        if words(value) in (words(option.value), words(option.name))
        and (key == option.group or not value.isdecimal() or len(value) > 1)
    ]
    groups = {option.group for option in named}
    chosen = named + [option for option in options if option.is_selected and option.group not in groups]
    if any(not option.is_selected for option in named):
        return chosen, Chosen.BY_ADDRESS
    return chosen, Chosen.BY_PAGE if chosen else Chosen.BY_NOBODY


def option_variants(options: Sequence[Option], main: Offer, chosen: Sequence[Option]) -> tuple[Offer, ...]:
    """Variants for a page that declares none: the choices of the one field that tells most about stock."""
    groups: dict[str, list[Option]] = {}
    for option in options:
        groups.setdefault(option.group, []).append(option)
    group = max(
        groups.values(),
        key=lambda each: (sum(o.state is not Availability.UNKNOWN for o in each), len(each)),
        default=[],
    )
    # Where some options are marked as sold out, the unmarked ones are for sale; otherwise the page does not say.
    marks_sold_out = any(option.state is Availability.OUT_OF_STOCK for option in group)
    unmarked = main.availability if marks_sold_out and main.availability.buyable else Availability.UNKNOWN
    variants = []
    for option in group if len(group) > 1 else ():
        state = unmarked if option.state is Availability.UNKNOWN else option.state
        offer = replace(main, variant=option.name, variant_id=option.value)
        if option not in chosen:
            offer = replace(
                offer,
                availability=state,
                price=option.price or main.price,
                sku="",
                ean="",
                buy_button=False,
                contradicted=False,
            )
            offer = evidenced(offer, "buy-box", option.text, StockBasis.BUY_BOX)
        variants.append(offer)
    return tuple(variants)
