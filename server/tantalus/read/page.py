"""Reads a shop's page."""

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType
from urllib.parse import urljoin

from cssselect import SelectorError
from lxml.cssselect import CSSSelector
from lxml.html import HtmlElement

from tantalus.domain.offers import (
    Availability,
    Candidate,
    Correction,
    Evidence,
    Obstacle,
    Offer,
    PageKind,
    Reading,
    StockBasis,
)
from tantalus.domain.text import one_line
from tantalus.read.controls import Control, first_control, state_of
from tantalus.read.document import parse, visible_text
from tantalus.read.markup import declared_offers
from tantalus.read.obstacles import obstacle_of
from tantalus.read.prices import parse_price

# Stored readings are reused only under the same version: raise it when a page could read differently.
READER_VERSION = 2
_NO_CORRECTION = Correction()


def read_page(
    body: bytes,
    url: str,
    content_type: str = "",
    *,
    status: int = 200,
    headers: Mapping[str, str] = MappingProxyType({}),
    correction: Correction = _NO_CORRECTION,
    site_adapters: bool = True,
    with_candidates: bool = False,
) -> Reading:
    root = parse(body, content_type)
    if root is None:
        return Reading(PageKind.OTHER, notes=("The page is empty.",))
    title = one_line(root.findtext(".//title") or "")
    declared, control = list(declared_offers(root)), first_control(root)
    if not declared and len(tiles := _tiles(root, url)) > 1:
        return Reading(PageKind.LISTING, title, tiles, ("tiles",))
    if not declared and not control:
        obstacle = obstacle_of(body.decode(errors="replace"), visible_text(body, content_type, 2000), status, headers)
        if obstacle not in (None, Obstacle.SCRIPT_SHELL):
            return Reading(PageKind.BLOCKED, title, obstacle=obstacle)
        if obstacle or correction == _NO_CORRECTION:
            return Reading(PageKind.OTHER, title, notes=("The page shows no product.",), obstacle=obstacle)
    variants = tuple(offer for offer in declared if offer.variant_id)
    named = [offer for offer in variants if f"variant={offer.variant_id}" in url]
    main = next((o for o in (*named, *declared) if o.price), declared[0] if declared else Offer(method="buy-box"))
    others = [offer for offer in declared if offer is not main and offer.method == main.method]
    main = replace(main, title=main.title or title, url=url)
    main, unmatched = _corrected(_with_control(main, control) if control and not named else main, root, correction)
    methods = tuple(dict.fromkeys(evidence.method for evidence in main.evidence))
    candidates = _candidates(root, main) if with_candidates else ()
    return Reading(PageKind.PRODUCT, title, (main, *others), methods, (), variants, candidates, None, unmatched)


def locator_problem(locator: str) -> str:
    """Why a locator cannot be used, or empty if it can."""
    if not locator.startswith("css:"):
        return "is neither a candidate's locator nor css:<selector>"
    try:
        CSSSelector(locator[4:])
    except SelectorError:
        return "is not a CSS selector"
    return ""


def _located(root: HtmlElement, locator: str) -> str:
    found = [] if locator_problem(locator) else root.cssselect(locator[4:])
    return one_line(found[0].text_content()) if found else ""


def _corrected(offer: Offer, root: HtmlElement, correction: Correction) -> tuple[Offer, tuple[str, ...]]:
    unmatched = []
    if correction.price:
        money = parse_price(_located(root, correction.price))
        offer = replace(
            offer, price=money.amount if money else None, currency=(money and money.currency) or offer.currency
        )
        unmatched += [] if money else ["price"]
    if correction.availability:
        state = state_of(_located(root, correction.availability))
        basis = StockBasis.BUY_BOX if state else StockBasis.NONE
        offer = replace(offer, availability=state or Availability.UNKNOWN, stock_basis=basis)
        unmatched += [] if state else ["availability"]
    return offer, tuple(unmatched)


def _candidates(root: HtmlElement, main: Offer) -> tuple[Candidate, ...]:
    found = []
    for element in root.xpath("//*[contains(@class, 'price')]")[:20]:
        text, locator = one_line(element.text_content()), "css:." + ".".join(element.get("class").split())
        if money := parse_price(text):
            chosen = money.amount == main.price
            found.append(Candidate("price", locator, text, "buy-box", money.amount, money.currency, chosen=chosen))
    return tuple(found)


def _tiles(root: HtmlElement, url: str) -> tuple[Offer, ...]:
    tiles = []
    for tile in root.xpath("(//li | //article | //div)[a[@href] or */a[@href]][*[contains(@class, 'price')]]"):
        link, money = tile.xpath(".//a[@href]")[0], parse_price(tile.xpath("string(*[contains(@class, 'price')])"))
        if money:
            state = state_of(tile.text_content()) or Availability.UNKNOWN
            address = urljoin(url, link.get("href"))
            tiles.append(Offer(state, money.amount, money.currency, one_line(link.text_content()), address))
    return tuple(tiles)


def _with_control(offer: Offer, control: Control) -> Offer:
    """What a visitor can press beats markup, except that pre-orders are often sold through the ordinary button."""
    keeps_state = offer.availability.buyable and control.state is Availability.IN_STOCK
    return replace(
        offer,
        availability=offer.availability if keeps_state else control.state,
        stock_basis=StockBasis.CONTROL,
        buy_button=control.state.buyable,
        evidence=(*offer.evidence, Evidence("availability", "buy-box", control.label)),
    )
