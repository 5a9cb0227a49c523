"""Whether a product can be bought, from its controls, its words and its data."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tantalus.domain.offers import Availability, Evidence, Offer, StockBasis
from tantalus.read.platforms import NAMES as PLATFORMS
from tantalus.read.shown.signs import Sign
from tantalus.read.weigh.price import BUY_BOX
from tantalus.text.wordings import STOCK
from tantalus.words import Phrase

_BUY_BOX_DEPTH = 2.5  # how much farther than the nearest control a sign may be


@dataclass(frozen=True, slots=True)
class WeighedStock:
    state: Availability = Availability.UNKNOWN
    basis: StockBasis = StockBasis.NONE
    evidence: tuple[Evidence, ...] = ()
    contradicted: bool = False
    buy_button: bool = False
    is_guess: bool = False
    note: str = ""

    @property
    def is_backed(self) -> bool:
        """The page both shows it and declares it."""
        methods = {each.method for each in self.evidence}
        return not self.contradicted and BUY_BOX in methods and len(methods) > 1

    def is_opposed_to(self, state: Availability) -> bool:
        return self.says_no if state.buyable else self.says_yes

    @property
    def says_yes(self) -> bool:
        return self.basis is StockBasis.STRUCTURED and self.state.buyable

    @property
    def says_no(self) -> bool:
        return self.basis is StockBasis.STRUCTURED and not self.state.buyable


def declared_verdict(offers: Sequence[Offer]) -> WeighedStock:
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
            return WeighedStock(evidence=evidence, contradicted=True)
        # Shopify calls a pre-order available, so markup that says more is kept.
        ordered = peers[0].availability.buyable and any(each.availability is Availability.PREORDER for each in stating)
        state, basis = Availability.PREORDER if ordered else peers[0].availability, peers[0].stock_basis
        return WeighedStock(state, basis, evidence, is_guess=basis is StockBasis.HINT)
    return WeighedStock()


def weigh_stock(
    signs: Sequence[Sign], declared: WeighedStock, *, is_final: bool = True, awaits_choice: bool = False
) -> WeighedStock:
    """`is_final` says that no script or style sheet can still change what the page shows."""
    if declared.says_yes or not (declared.says_no or all(sign.is_faint for sign in signs)):
        signs = [sign for sign in signs if sign.state.buyable or not sign.is_faint]
    if awaits_choice:  # "Unavailable" on the button is then about a combination that nobody chose
        signs = [sign for sign in signs if not (sign.is_control and sign.said.meaning == "sold_out_alone")]
    nearest = next((sign.distance for sign in signs if sign.is_control), None)
    signs = [sign for sign in signs if nearest is None or sign.distance <= nearest + _BUY_BOX_DEPTH]
    if any(sign.is_control and sign.said.meaning == "sold_out" for sign in signs):
        # A control that is only named like a buy button is no match for one that says "Sold out".
        signs = [sign for sign in signs if sign.said.meaning != "buy_alone" or sign.said.is_plain]
    if len({sign.said.meaning for sign in signs if sign.is_control or sign.said.meaning == "sold_out"}) > 1:
        signs = [sign for sign in signs if sign.said.meaning != "preorder_alone"]  # it may be about a store, or a wine
    verdict = _weighed(signs, declared, is_final, awaits_choice)
    return replace(verdict, is_guess=_is_a_guess(verdict, signs, declared))


def _is_a_guess(verdict: WeighedStock, signs: Sequence[Sign], declared: WeighedStock) -> bool:
    """It is sure when data and words agree, or when one of them speaks plainly and nothing speaks against it."""
    state = verdict.state
    if state is Availability.UNKNOWN:
        return False
    if verdict.basis is StockBasis.HINT or verdict.contradicted or declared.is_opposed_to(state):
        return True
    is_ordered = declared.state is Availability.PREORDER or any(
        sign.state is Availability.PREORDER and sign.said.is_plain for sign in signs
    )
    if state.buyable and is_ordered != (state is Availability.PREORDER):
        return True
    # A button that is disabled says little, and an offer to notify stands beside working buttons too.
    telling = [sign for sign in signs if not (sign.sells and sign.is_disabled)]
    telling = [sign for sign in telling if not verdict.buy_button or sign.state.buyable or _denies_a_button(sign)]
    own = [sign for sign in telling if sign.state.buyable == state.buyable]
    against = [sign for sign in telling if sign not in own and state is not Availability.PREORDER]
    if verdict.is_backed and declared.basis is StockBasis.STRUCTURED:
        return bool(own) and any(sign.distance < own[0].distance - _BUY_BOX_DEPTH for sign in against)
    is_plain = any((sign.said.is_plain or sign.sells) and not sign.is_faint for sign in own)
    return bool(against) or not (is_plain or declared.basis is StockBasis.STRUCTURED)


def _weighed(signs: Sequence[Sign], declared: WeighedStock, is_final: bool, awaits_choice: bool) -> WeighedStock:
    controls = [sign for sign in signs if sign.sells]
    for_sale = [sign for sign in signs if sign.state.buyable and not sign.is_control]
    against = [sign for sign in signs if not sign.state.buyable and not sign.sells]
    if selling := [sign for sign in controls if not sign.is_disabled]:
        return _with_button(selling, for_sale, against, declared, is_final)
    if stated := [sign for sign in against if sign.said.meaning != "notify" or sign.is_control or not for_sale]:
        return _without_button(stated, for_sale, declared, is_final, bool(controls))
    if controls and not awaits_choice:
        return _with_disabled_button(controls[0], for_sale, declared, is_final)
    if not for_sale:
        return declared
    if declared.says_no:
        return _contradiction(declared, for_sale[0]) if is_final else replace(declared, contradicted=True)
    return _from(_most_specific(for_sale), declared)


def _denies_a_button(sign: Sign) -> bool:
    """Offers to notify, lists of resellers and release dates stand beside working buttons too."""
    if sign.said.meaning in ("notify", "resellers", "due"):
        return False
    is_notice = sign.said.meaning in ("region", "coming_soon") and len(sign.text) < 80 and not sign.is_control
    return sign.said.is_plain or is_notice


def _with_button(
    selling: list[Sign], for_sale: list[Sign], against: list[Sign], declared: WeighedStock, is_final: bool
) -> WeighedStock:
    control = next((sign for sign in selling if sign.state is Availability.PREORDER), selling[0])
    denials = list(filter(_denies_a_button, against))
    in_stock = declared.state is Availability.IN_STOCK or any(sign.state is Availability.IN_STOCK for sign in for_sale)
    ordered = [
        sign
        for sign in (control, *for_sale)
        if sign.state is Availability.PREORDER and (sign.said.is_plain or (len(sign.text) < 80 and not in_stock))
    ]
    if ordered or control.state is Availability.PREORDER:
        # Not being out yet is what a pre-order means, so only a "sold out" button speaks against it.
        closed = [sign for sign in denials if sign.is_control and sign.state is Availability.OUT_OF_STOCK]
        if closed and not declared.says_yes:
            return _contradiction(declared, closed[0], control)
        return replace(_from(control, declared, *ordered[-1:]), state=Availability.PREORDER, buy_button=True)
    if denials and declared.says_no:
        return _from(denials[0], declared)
    # Themes print every badge and leave it to their styles to hide the wrong ones.
    firm = [sign for sign in denials if not (sign.is_control and "notify" in STOCK.meanings(sign.text))]
    if denials and (is_final or (firm and not (declared.says_yes or for_sale))):
        return _contradiction(declared, denials[0], control)
    if declared.says_no and not for_sale and not is_final:
        return _contradiction(declared, control)
    state = Availability.IN_STOCK
    if not any(sign.state is state for sign in for_sale):
        is_due = any(sign.said.meaning == "due" for sign in against)
        state = Availability.PREORDER if is_due else declared.state if declared.state.buyable else state
    return replace(_from(control, declared, *for_sale[:1]), state=state, buy_button=True)


def _without_button(
    against: list[Sign], for_sale: list[Sign], declared: WeighedStock, is_final: bool, has_disabled: bool
) -> WeighedStock:
    sign = _most_specific(against)
    firm = [each for each in against if each.said.meaning != "notify"]
    takes_its_place = not for_sale and any(each.is_control and each.distance < 2 * _BUY_BOX_DEPTH for each in against)
    if has_disabled or takes_its_place or any(each.is_control for each in firm):
        return _from(sign, declared)
    in_stock = [each for each in for_sale if each.said.is_plain and each.state is Availability.IN_STOCK]
    is_plain = any(each.said.is_plain for each in firm)
    if for_sale and not is_plain and (in_stock or declared.state.buyable):
        return _from(_most_specific(for_sale), declared)
    if in_stock:
        is_settled = (declared.says_yes or declared.says_no) and not is_final
        return declared if is_settled else _contradiction(declared, sign, in_stock[0])
    if declared.says_yes and not is_final and not is_plain:
        # The button may be yet to be drawn by a script. Words far from the heading are about something else.
        return _contradiction(declared, sign) if sign.distance < _BUY_BOX_DEPTH * 1.5 else declared
    return _from(sign, declared)


def _with_disabled_button(control: Sign, for_sale: list[Sign], declared: WeighedStock, is_final: bool) -> WeighedStock:
    """Scripts often enable the button once they have loaded."""
    if declared.says_yes and not is_final:
        return _from(for_sale[0], declared) if for_sale else _contradiction(declared, control)
    if not is_final and not for_sale and (declared.state is Availability.UNKNOWN or declared.state.buyable):
        return WeighedStock(evidence=(_evidence(control),))
    if any(sign.state is Availability.IN_STOCK and sign.said.is_plain for sign in for_sale):
        return _contradiction(declared, control, for_sale[0])
    verdict = _from(control, declared)
    return replace(verdict, state=Availability.COMING_SOON) if declared.state is Availability.COMING_SOON else verdict


def _most_specific(signs: Sequence[Sign]) -> Sign:
    """Of "coming soon", "sold out", a release date and "notify me", each says more than the next."""

    def vagueness(sign: Sign) -> tuple[bool, ...]:
        meaning, is_clear = sign.said.meaning, sign.said.is_plain or sign.is_control or len(sign.text) < 80
        is_special = meaning in ("region", "coming_soon", "preorder", "backorder") and is_clear
        return (
            not is_special,
            meaning in ("notify", "resellers"),
            meaning == "due",
            not sign.is_control,
            not sign.said.is_plain,
        )

    return min(signs, key=vagueness)


def _evidence(sign: Sign) -> Evidence:
    is_dead = sign.sells and sign.is_disabled
    return Evidence("availability", BUY_BOX, Phrase("reading.disabled", text=sign.text) if is_dead else sign.text)


def _from(sign: Sign, declared: WeighedStock, *also: Sign) -> WeighedStock:
    agrees = declared.state is not Availability.UNKNOWN and declared.state.buyable == sign.state.buyable
    basis = StockBasis.CONTROL if sign.is_control else StockBasis.BUY_BOX
    if sign.state.buyable and not sign.is_control and not sign.said.is_plain and not agrees:
        basis = StockBasis.HINT
    state = declared.state if agrees and declared.state is Availability.PREORDER and not sign.is_control else sign.state
    return WeighedStock(
        state, basis, (*(declared.evidence if agrees else ()), *dict.fromkeys(map(_evidence, (sign, *also))))
    )


def _contradiction(declared: WeighedStock, *signs: Sign) -> WeighedStock:
    return WeighedStock(evidence=(*declared.evidence, *map(_evidence, signs)), contradicted=True)
