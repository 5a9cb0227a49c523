"""Markup and embedded state, on pages that show nothing themselves."""

import json

import pytest

from tantalus.domain.offers import PageKind, StockBasis
from tests.read.pages import gist, json_ld, offer_in, page, product, read

CLEAN = json.dumps(product())
FAULTS = {
    "trailing commas": CLEAN.replace("}", ",}"),
    "missing commas": CLEAN.replace(",", "\n"),
    "single quotes": CLEAN.replace('"', "'"),
    "bare keys": CLEAN.replace('"price"', "price").replace('"name"', "name"),
    "a raw line break": CLEAN.replace('"name"', '"description": "one\ntwo", "name"'),
    "an unescaped quote": CLEAN.replace('"name"', '"description": "a "fast" one", "name"'),
    "a bad escape": CLEAN.replace('"name"', '"description": "it\\\'s \\x", "name"'),
    "a missing value": CLEAN.replace('"name"', '"sku": , "name"'),
    "comments": f"/* product */ {CLEAN} // end",
    "a wrapper": f"//<![CDATA[\n{CLEAN};\n//]]>",
    "entities": CLEAN.replace('"', "&quot;"),
    "no end": CLEAN[:-2],
    "one end too many": CLEAN + "}",
    "a decimal comma": CLEAN.replace('"19.90"', "19,90"),
    "prefixes": CLEAN.replace('"offers"', '"schema:offers"').replace('"Product"', '"http://schema.org/Product"'),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_malformed_json_ld_reads_like_clean(fault):
    assert gist(offer_in(page(head=json_ld(FAULTS[fault])))) == "19.90 EUR in_stock"


@pytest.mark.parametrize(
    ("state", "terms"),
    [
        ("in_stock", "InStock OnlineOnly LimitedAvailability http://schema.org/instock"),
        ("local_pickup", "InStoreOnly"),
        ("preorder", "PreOrder PreSale BackOrder MadeToOrder"),
        ("out_of_stock", "https://schema.org/OutOfStock SoldOut Reserved Discontinued"),
        ("unknown", "Maybe"),
    ],
)
def test_every_schema_availability(state, terms):
    assert {offer_in(page(json_ld(product("5", term)))).availability.lower() for term in terms.split()} == {state}


@pytest.mark.parametrize(
    "other",
    [
        {"priceType": "https://schema.org/ListPrice", "price": 30},
        {"validForMemberTier": {"name": "Gold"}, "price": 15},
        {"billingDuration": 12, "price": 2},
        {"eligibleQuantity": {"minValue": 10}, "price": 17},
        {"referenceQuantity": {"value": 1, "unitCode": "KGM"}, "price": 39.8},
        {"valueAddedTaxIncluded": False, "price": 16.45},
    ],
)
def test_of_several_price_specifications_the_one_that_anyone_pays(other):
    declared = product(None, offer={"priceSpecification": [other, {"price": "19.90"}]})
    assert gist(offer_in(page(json_ld(declared)))) == "19.90 EUR in_stock"


def test_the_product_is_found_among_others():
    others = [product("3", name="Descaler", url="/p/descaler"), product(isRelatedTo=product("4", name="Filter"))]
    assert gist(offer_in(page(json_ld({"@graph": others})))) == "19.90 EUR in_stock"


MICRODATA = """<div itemscope itemtype=https://schema.org/Product><meta itemprop=name content=Kettle>
    <div itemprop=brand itemscope itemtype=https://schema.org/Brand><meta itemprop=name content=Acme></div>{}
    <div itemprop=offers itemscope itemtype=https://schema.org/Offer><meta itemprop=price content=19.90>
    <meta itemprop=priceCurrency content=EUR><link itemprop=availability href=https://schema.org/OutOfStock></div>"""
RDFA = """<div vocab=https://schema.org/ typeof=Product><span property=name content=Kettle></span>
    <div property=offers typeof=Offer><span property=price content=19.90></span>
    <span property=priceCurrency content=EUR></span><link property=availability href=https://schema.org/OutOfStock>"""
TAGS = """<meta property=og:price:amount content=1.299,00><meta property=og:price:currency content=EUR>
    <meta property=product:availability content="in stock">"""


@pytest.mark.parametrize(
    ("markup", "method"),
    [(MICRODATA.format(""), "microdata"), (MICRODATA.format("</div>"), "microdata"), (RDFA, "rdfa")],
)
def test_properties_on_elements(markup, method):
    offer = offer_in(page(markup))
    assert (gist(offer), offer.method, offer.title) == ("19.90 EUR out_of_stock", method, "Kettle")


def test_open_graph_stock_is_only_a_hint():
    offer = offer_in(page(head=TAGS))
    assert (gist(offer), offer.stock_basis) == ("1299.00 EUR in_stock", StockBasis.HINT)
    assert gist(offer_in(page(json_ld(product("1299", "OutOfStock")), TAGS))) == "1299.00 EUR out_of_stock"


STATE = json.dumps(
    {
        "suggested": [{"name": "Descaler", "price": 3, "inStock": True}],
        "page": {"item": {"name": "Kettle", "price": {"centAmount": 1990, "currencyCode": "EUR"}, "soldOut": True}},
    }
)


@pytest.mark.parametrize(
    "script",
    [
        f"<script id=__NEXT_DATA__ type=application/json>{STATE}</script>",
        f"<script>window.__STATE__ = {STATE};</script>",
        f"<script>window.state = JSON.parse({json.dumps(STATE)})</script>",
    ],
)
def test_app_state_counts_only_under_the_pages_own_name(script):
    offer = offer_in(page(script))
    assert (gist(offer), offer.method) == ("19.90 EUR out_of_stock", "app-state")
    assert read(page(script, name="Toaster")).page_kind is PageKind.OTHER
