"""Whether a product can be bought, from its controls, its words and its data."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tantalus.domain.offers import Availability, Evidence, Offer, StockBasis
from tantalus.read.platforms import NAMES as PLATFORMS
from tantalus.read.shown.stock import Sign
from tantalus.read.weigh.price import BUY_BOX

_BUY_BOX_DEPTH = 2.5  # how much farther than the nearest control a sign may be
_NOT_RELEASED = (Availability.COMING_SOON, Availability.UNAVAILABLE_REGION)


@dataclass(frozen=True, slots=True)
class Verdict:
    state: Availability = Availability.UNKNOWN
    basis: StockBasis = StockBasis.NONE
    evidence: tuple[Evidence, ...] = ()
    contradicted: bool = False
    buy_button: bool = False


def declared_verdict(offers: Sequence[Offer]) -> Verdict:
    """A platform's own state beats markup, and markup beats hints. Equals that disagree settle nothing."""
    stating = [offer for offer in offers if offer.availability is not Availability.UNKNOWN]
    for peers in (
        [offer for offer in stating if offer.method in PLATFORMS],
        [offer for offer in stating if offer.stock_basis is not StockBasis.HINT],
        stating,
    ):
        if not peers:
            continue
        evidence = tuple(each for offer in peers[:3] for each in offer.evidence if each.subject == "availability")
        if len({offer.availability.buyable for offer in peers}) > 1:
            return Verdict(evidence=evidence, contradicted=True)
        # Shopify calls a pre-order available, so markup that says more is kept.
        ordered = peers[0].availability.buyable and any(each.availability is Availability.PREORDER for each in stating)
        return Verdict(Availability.PREORDER if ordered else peers[0].availability, peers[0].stock_basis, evidence)
    return Verdict()


def weigh_stock(
    signs: Sequence[Sign], declared: Verdict, *, is_final: bool = True, awaits_choice: bool = False
) -> Verdict:
    """`is_final` says that no script or style sheet can still change what the page shows."""
    nearest = next((sign.distance for sign in signs if sign.is_control), None)
    signs = [sign for sign in signs if nearest is None or sign.distance <= nearest + _BUY_BOX_DEPTH]
    selling = [sign for sign in signs if sign.sells and not sign.is_disabled]
    statements = [sign for sign in signs if not sign.is_control]
    for_sale = [sign for sign in statements if sign.state.buyable]
    against = [sign for sign in signs if not sign.state.buyable and not sign.sells]
    if selling:
        plain = [sign for sign in against if _denies_a_button(sign)]
        return _with_button(selling, for_sale, plain, declared, is_final)
    disabled = [sign for sign in signs if sign.sells]
    stated = [sign for sign in against if sign.said.meaning != "notify" or sign.is_control or not for_sale]
    if stated:
        return _without_button(stated, for_sale, declared, is_final, bool(disabled))
    if disabled and not awaits_choice:
        return _with_disabled_button(disabled[0], for_sale, declared, is_final)
    if not for_sale:
        return declared
    if _is_firm(declared) and not declared.state.buyable:
        return _contradiction(declared, for_sale[0]) if is_final else replace(declared, contradicted=True)
    return _from(_most_specific(for_sale), declared)


def _denies_a_button(sign: Sign) -> bool:
    """Offers to notify and lists of resellers stand beside working buttons too."""
    if sign.said.meaning in ("notify", "resellers"):
        return False
    return sign.said.is_plain or (
        sign.said.meaning in ("region", "coming_soon") and len(sign.text) < 80 and not sign.is_control
    )


def _is_firm(declared: Verdict) -> bool:
    return declared.basis is StockBasis.STRUCTURED


def _with_button(
    selling: list[Sign], for_sale: list[Sign], against: list[Sign], declared: Verdict, is_final: bool
) -> Verdict:
    control = next((sign for sign in selling if sign.state is Availability.PREORDER), selling[0])
    ordered = [sign for sign in for_sale if sign.state is Availability.PREORDER and sign.said.is_plain]
    says_no, says_yes = _is_firm(declared) and not declared.state.buyable, _is_firm(declared) and declared.state.buyable
    if control.state is Availability.PREORDER or ordered:
        # Not being out yet is what a pre-order means.
        against = [
            sign for sign in against if sign.is_control and sign.state is Availability.OUT_OF_STOCK and not says_yes
        ]
        says_no = says_no and bool(against)
    if against and says_no:
        return _from(against[0], declared)
    if against and (is_final or not (says_yes or for_sale)):
        # A plain "sold out" over a button that the template always prints is believed, unless more speaks for a sale.
        return (
            _contradiction(declared, against[0], control) if for_sale or not is_final else _from(against[0], declared)
        )
    if says_no and not for_sale and not is_final:
        return _contradiction(declared, control)
    verdict = replace(_from(control, declared, *for_sale[:1]), buy_button=True)
    is_ordered = ordered or (
        declared.state is Availability.PREORDER and not any(each.state is Availability.IN_STOCK for each in for_sale)
    )
    if is_ordered:
        return replace(verdict, state=Availability.PREORDER)
    return (
        replace(verdict, state=declared.state)
        if declared.state is Availability.LOCAL_PICKUP and not for_sale
        else verdict
    )


def _without_button(
    against: list[Sign], for_sale: list[Sign], declared: Verdict, is_final: bool, has_disabled: bool
) -> Verdict:
    sign = _most_specific(against)
    is_settled = has_disabled or any(each.is_control and each.said.meaning != "notify" for each in against)
    plain_for_sale = [each for each in for_sale if each.said.is_plain and each.state is Availability.IN_STOCK]
    is_strong = any(each.said.is_plain and each.said.meaning != "notify" for each in against)
    if for_sale and not is_settled and not is_strong and (plain_for_sale or declared.state.buyable):
        return _from(_most_specific(for_sale), declared)
    if plain_for_sale and not is_settled:
        return declared if _is_firm(declared) and not is_final else _contradiction(declared, sign, plain_for_sale[0])
    if _is_firm(declared) and declared.state.buyable and not (is_final or is_settled or is_strong):
        return declared
    return _from(sign, declared)


def _with_disabled_button(control: Sign, for_sale: list[Sign], declared: Verdict, is_final: bool) -> Verdict:
    """Scripts often enable the button once they have loaded."""
    says_yes = _is_firm(declared) and declared.state.buyable
    if says_yes and not is_final:
        return _from(for_sale[0], declared) if for_sale else _contradiction(declared, control)
    if any(sign.state is Availability.IN_STOCK and sign.said.is_plain for sign in for_sale):
        return _contradiction(declared, control, for_sale[0])
    verdict = _from(control, declared)
    return replace(verdict, state=Availability.COMING_SOON) if declared.state is Availability.COMING_SOON else verdict


def _most_specific(signs: Sequence[Sign]) -> Sign:
    """ "Coming soon" says more than "sold out", and that more than "notify me"."""
    return min(
        signs,
        key=lambda sign: (
            sign.state not in (*_NOT_RELEASED, Availability.PREORDER)
            or not (sign.said.is_plain or sign.is_control or len(sign.text) < 80),
            sign.said.meaning in ("notify", "resellers"),
            not sign.is_control,
            not sign.said.is_plain,
        ),
    )


def _evidence(sign: Sign) -> Evidence:
    return Evidence("availability", BUY_BOX, sign.text + " (disabled)" * (sign.sells and sign.is_disabled))


def _from(sign: Sign, declared: Verdict, *also: Sign) -> Verdict:
    agrees = declared.state is not Availability.UNKNOWN and declared.state.buyable == sign.state.buyable
    basis = StockBasis.CONTROL if sign.is_control else StockBasis.BUY_BOX
    if sign.state.buyable and not sign.is_control and not sign.said.is_plain and not agrees:
        basis = StockBasis.HINT
    state = declared.state if agrees and declared.state is Availability.PREORDER and not sign.is_control else sign.state
    return Verdict(state, basis, (*(declared.evidence if agrees else ()), *map(_evidence, (sign, *also))))


def _contradiction(declared: Verdict, *signs: Sign) -> Verdict:
    return Verdict(evidence=(*declared.evidence, *map(_evidence, signs)), contradicted=True)
