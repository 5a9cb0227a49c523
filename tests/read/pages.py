"""Small pages for the reader's tests, and short ways to say what was read from them."""

import json
from html import escape

from tantalus.domain.offers import PageKind
from tantalus.read.page import read_page

URL = "https://shop.example/p/kettle"


def read(body, url=URL, **options):
    return read_page((body if isinstance(body, str) else json.dumps(body)).encode(), url, **options)


def offer_in(body, url=URL, **options):
    reading = read(body, url, **options)
    assert reading.page_kind is PageKind.PRODUCT, reading
    return reading.offers[0]


def gist(offer):
    """Such as "19.90 EUR in_stock"."""
    price = f"{offer.price:.2f} {offer.currency}".strip() if offer.price else "no price"
    return f"{price} {offer.availability.lower()}"


def page(box="", head="", name="Kettle"):
    return f"<!doctype html><html><head><title>{name}</title>{head}</head><body><main><h1>{name}</h1>{box}</main>"


def json_ld(value):
    return f'<script type="application/ld+json">{value if isinstance(value, str) else json.dumps(value)}</script>'


def product(price="19.90", availability="InStock", offer=(), **fields):
    terms = {"@type": "Offer", "price": price, "priceCurrency": "EUR", "availability": availability, **dict(offer)}
    return {"@type": "Product", "name": "Kettle", "offers": terms, **fields}


def in_attribute(value):
    return escape(json.dumps(value))
