"""The other texts that could be the price or the stock, and a reading held to the ones that a person chose."""

from collections.abc import Iterator
from dataclasses import replace

from tantalus.domain.offers import Availability, Candidate, Correction, Evidence, Offer, PageKind, Reading, StockBasis
from tantalus.domain.text import one_line
from tantalus.read import platforms
from tantalus.read.carrying import carried, shown_variant, with_evidence
from tantalus.read.claims import above
from tantalus.read.locators import CSS, found_by, is_degenerate, selector_for, selector_problem
from tantalus.read.product import product_reading
from tantalus.read.shown.amounts import classify, payable
from tantalus.read.shown.sayings import state_of
from tantalus.read.shown.signs import signs_between
from tantalus.read.shown.view import Element, Node
from tantalus.read.sources.schema import declared_state
from tantalus.read.survey import Survey
from tantalus.read.weigh.currency import shown_currency
from tantalus.read.weigh.price import BUY_BOX
from tantalus.read.weigh.stock import WeighedStock, weigh_stock
from tantalus.read.weigh.variant import pick
from tantalus.text.prices import bare_amount, data_amount
from tantalus.words import Phrase

METHOD = "correction"
SOURCES = (*platforms.NAMES, "json-ld", "microdata", "rdfa", "opengraph", "app-state")
_MAX_SHOWN = 12  # candidates for each subject


def locator_problem(locator: str) -> str:
    """Why a locator cannot be used; empty if it can."""
    if locator.startswith(CSS):
        return selector_problem(locator.removeprefix(CSS))
    return "" if locator in SOURCES else Phrase("locator.unknown")


def corrected(reading: Reading, survey: Survey, correction: Correction) -> Reading:
    is_product = reading.page_kind is PageKind.PRODUCT
    before = offer = (
        reading.offers[0] if is_product else Offer(title=survey.name, url=survey.document.url, method=METHOD)
    )
    unmatched = []
    if correction.price:
        found = _price_at(survey, correction.price, offer.currency)
        unmatched += ["price"] * (found.price is None)
        offer = replace(
            with_evidence(offer, found, "price"), price=found.price, currency=found.currency or offer.currency
        )
        offer = replace(offer, list_price=above(offer.list_price, offer.price), price_place=correction.price)
    if correction.availability:
        found = _stock_at(survey, correction.availability)
        unmatched += ["availability"] * (found.availability is Availability.UNKNOWN)
        offer = replace(
            with_evidence(offer, found, "availability"),
            availability=found.availability,
            stock_basis=found.stock_basis,
            buy_button=found.buy_button,
            contradicted=False,
            restock_date=None,
        )
    if not is_product and not offer.evidence:
        return replace(reading, unmatched=tuple(unmatched))
    shown = shown_variant(survey, before, reading.variants)
    holding = replace(correction, **dict.fromkeys(unmatched, ""))
    main = offer if shown is before or unmatched else carried(before, shown, offer, survey, holding)
    variants = [main if each == before else carried(each, shown, offer, survey, holding) for each in reading.variants]
    others = [
        variants[reading.variants.index(each)] if each in reading.variants else each for each in reading.offers[1:]
    ]
    notes = tuple(Phrase(f"reading.unmatched_{subject}") for subject in unmatched)
    return replace(product_reading(reading.title, main, others, variants, notes), unmatched=tuple(unmatched))


def _declared_by(survey: Survey, source: str) -> Offer:
    claims = survey.state_claims if source == "app-state" else survey.claims
    shown = [amount.value for amount in payable(survey.amounts)]
    offers = (
        pick(claim, survey.document.url, survey.options, shown).offer
        for claim in claims
        if claim.method == source and claim.offers
    )
    return next(offers, Offer())


def _located(survey: Survey, locator: str) -> tuple[Node | None, Element | None]:
    """The first match that is shown and is not another product's; or else a tag that is never shown, for its value."""
    layout = survey.layout
    matches = found_by(survey.document.root, locator.removeprefix(CSS))[:200]
    nodes = [
        node for element in matches if (node := layout.view.nodes.get(element)) and node.element.get("type") != "hidden"
    ]
    if nodes:
        return next((node for node in nodes if not layout.is_foreign(node, node.start)), None), None
    return None, next((element for element in matches if element.tag in ("meta", "link", "input")), None)


def _value(element: Element | None) -> str:
    return (
        "" if element is None else one_line(element.get("content") or element.get("value") or element.get("href") or "")
    )


def _price_at(survey: Survey, locator: str, currency: str) -> Offer:
    if not locator.startswith(CSS):
        return _declared_by(survey, locator)
    layout, (node, unseen) = survey.layout, _located(survey, locator)
    if node is None:
        price = data_amount(_value(unseen))
        return Offer(price=price, evidence=(Evidence("price", METHOD, _value(unseen)),) * bool(price))
    prices = [each for each in layout.prices if each.start < node.end and node.start < each.end][:8]
    amounts = [each for each in classify(layout, prices, range(len(prices))) if each.value]
    amount = next(iter(payable(amounts) or amounts), None)
    price = amount.value if amount else bare_amount(layout.view.text[node.start : node.end])
    evidence = (Evidence("price", METHOD, layout.view.text_of(node, 80)),) * bool(price)
    return Offer(
        price=price, currency=shown_currency(survey, amount.sign if amount else "", currency), evidence=evidence
    )


def _stock_at(survey: Survey, locator: str) -> Offer:
    if not locator.startswith(CSS):
        declared = _declared_by(survey, locator)
        is_known = declared.availability is not Availability.UNKNOWN
        return replace(declared, stock_basis=StockBasis.STRUCTURED) if is_known else declared
    layout, (node, unseen) = survey.layout, _located(survey, locator)
    if node is None:
        text, state = _value(unseen), declared_state(_value(unseen))
        verdict = WeighedStock(state, StockBasis.STRUCTURED)
    else:
        text = layout.view.text_of(node, 120) or _value(node.element)
        signs = [sign for sign in signs_between(layout, node.start + 1, node.end, node) if node.holds(sign.node)]
        verdict = (
            weigh_stock([replace(sign, distance=0) for sign in signs], WeighedStock())
            if signs
            else WeighedStock(state_of(text))
        )
    if verdict.state is Availability.UNKNOWN:
        return Offer()
    # A person vouched for this text, so it is more than a hint.
    basis = StockBasis.BUY_BOX if verdict.basis in (StockBasis.HINT, StockBasis.NONE) else verdict.basis
    return Offer(
        verdict.state,
        stock_basis=basis,
        buy_button=verdict.buy_button,
        evidence=(Evidence("availability", METHOD, text),),
    )


def candidates(survey: Survey, main: Offer | None, correction: Correction) -> tuple[Candidate, ...]:
    found = list({(each.subject, each.locator): each for each in (*_declared(survey), *_shown(survey, main))}.values())
    marked = []
    for subject, locator in (("price", correction.price), ("availability", correction.availability)):
        own = [each for each in found if each.subject == subject]
        fitting = [
            each
            for each in own
            if main and (each.price == main.price if subject == "price" else each.availability is main.availability)
        ]
        used = {each.method for each in main.evidence if each.subject == subject} if main else set()
        chosen = (
            next((each for each in own if each.locator == locator), None)
            if locator
            else next((each for each in fitting if each.method in used), None)
        )
        marked += [replace(each, chosen=each is chosen) for each in own]
    return tuple(marked)


def _declared(survey: Survey) -> Iterator[Candidate]:
    for source in SOURCES:
        offer = _declared_by(survey, source)
        for evidence in offer.evidence:
            if evidence.subject == "price":
                yield Candidate("price", source, evidence.snippet, source, offer.price, offer.currency)
            else:
                yield Candidate("availability", source, evidence.snippet, source, availability=offer.availability)


def _shown(survey: Survey, main: Offer | None) -> Iterator[Candidate]:
    """Each is read back through its locator, so that choosing it gives what it says."""
    if is_degenerate(survey.document.root):
        return
    layout = survey.layout
    amounts = sorted(survey.amounts, key=lambda each: layout.distance(each.node, each.start))
    for subject, nodes in (
        ("price", [each.node for each in amounts]),
        ("availability", [each.node for each in survey.signs]),
    ):
        for node in list(dict.fromkeys(nodes))[:_MAX_SHOWN]:
            selector = selector_for(
                node.element, lambda selector: (_located(survey, selector)[0] or layout.view.top).element
            )
            locator, text = CSS + selector, layout.view.text_of(node, 80) or _value(node.element)
            if (
                selector
                and subject == "price"
                and (offer := _price_at(survey, locator, main.currency if main else "")).price
            ):
                yield Candidate(subject, locator, text, BUY_BOX, offer.price, offer.currency)
            elif selector and subject != "price" and (offer := _stock_at(survey, locator)).evidence:
                yield Candidate(subject, locator, text, BUY_BOX, availability=offer.availability)
