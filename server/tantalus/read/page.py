"""Reads a shop's page."""

from dataclasses import replace

from tantalus.domain.offers import Availability, Evidence, Offer, PageKind, Reading, StockBasis
from tantalus.domain.text import one_line
from tantalus.read.controls import Control, first_control
from tantalus.read.document import parse
from tantalus.read.markup import declared_offers

# Stored readings are reused only under the same version: raise it when a page could read differently.
READER_VERSION = 1


def read_page(body: bytes, url: str, content_type: str = "") -> Reading:
    root = parse(body, content_type)
    if root is None:
        return Reading(PageKind.OTHER, notes=("The page is empty.",))
    title = one_line(root.findtext(".//title") or "")
    declared, control = list(declared_offers(root)), first_control(root)
    if not declared and not control:
        return Reading(PageKind.OTHER, title, notes=("The page shows no product.",))
    main = next((offer for offer in declared if offer.price), declared[0] if declared else Offer(method="buy-box"))
    others = [offer for offer in declared if offer is not main and offer.method == main.method]
    main = replace(main, title=main.title or title, url=url)
    offers = (_with_control(main, control) if control else main, *others)
    methods = tuple(dict.fromkeys(evidence.method for evidence in offers[0].evidence))
    return Reading(PageKind.PRODUCT, title, offers, methods)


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
