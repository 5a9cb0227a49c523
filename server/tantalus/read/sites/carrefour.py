"""Carrefour Spain, a marketplace whose buy box holds the price that counts."""

from dataclasses import replace

from tantalus.domain.offers import Evidence, PageKind, Reading
from tantalus.read.claims import above
from tantalus.read.document import first, text_in
from tantalus.read.general import read_general
from tantalus.read.product import product_reading
from tantalus.read.sites import Site
from tantalus.read.survey import Survey
from tantalus.read.weigh.seller import ShopNames
from tantalus.text.prices import parse_price


def _read(survey: Survey) -> Reading:
    reading = read_general(survey)
    if reading.page_kind is not PageKind.PRODUCT:
        return reading
    offer, words = reading.offers[0], text_in(first(survey.document.root, ".buybox__price--current, .buybox__price"))
    if (price := parse_price(words)) and price.amount != offer.price:
        evidence = (
            Evidence("price", "carrefour", words),
            *(each for each in offer.evidence if each.subject != "price"),
        )
        former = above(offer.list_price, price.amount)
        offer = replace(
            offer, price=price.amount, currency="EUR", list_price=former, evidence=evidence, method="carrefour"
        )
    if offer.seller:
        is_own = ShopNames(frozenset({"carrefour", "centroscomercialescarrefour"})).is_named(offer.seller)
        offer = replace(offer, seller_is_retailer=is_own)
    return product_reading(reading.title, offer, reading.offers[1:], reading.variants, reading.notes)


SITE = Site(r"carrefour\.es", _read)
