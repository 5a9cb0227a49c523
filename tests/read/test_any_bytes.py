"""Whatever a shop sends gives a reading or a refusal."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.slow_pages import SHAPES as SLOW_SHAPES
from benchmarks.slow_pages import slow_page
from tantalus.domain.money import MAX_PRICE
from tantalus.domain.offers import Availability, PageKind
from tantalus.read.page import MAX_PAGE_BYTES, MAX_TAGS, read_page
from tests.read.pages import URL, in_attribute, json_ld, page, read
from tests.read.test_traps import TRAPS

seeded = settings(max_examples=200, derandomize=True, deadline=None, database=None)
URLS = st.sampled_from(
    [
        *(URL, "", "http://[", "https://shop.example/products/k?variant=1", "https://shop.example/search?q=k"),
        *(f"https://{host}/dp/B000000001" for host in ("amazon.es", "game.es", "elcorteingles.es", "carrefour.es")),
        *(f"https://{host}/search" for host in ("mediamarkt.es", "xtralife.com", "api.nvidia.partners")),
    ]
)
PIECES = sorted({piece for trap in TRAPS.values() for piece in re.split("(?=<)", trap["html"])})
LEAVES = st.sampled_from(
    [None, True, False, 0, -1, 1990, 10**40, 1e308, 1e-9, float("nan"), "", "Kettle", "19,90", "²", "\ud800", "//["]
)
JUNK = st.recursive(LEAVES, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("name"), inner))
OFFER = {"@type": "Offer", "price": "5", "availability": "InStock", "url": "?v=1", "seller": {"name": "A"}}
SHAPES = [
    {"@type": "Product", "@id": "k", "name": "Kettle", "sku": "1", "image": "/k", "offers": [OFFER, OFFER]},
    {"@type": "ProductGroup", "hasVariant": [{"size": "M", "offers": {"priceSpecification": [{"price": 5}]}}]},
    {"handle": "k", "title": "Kettle", "variants": [{"id": 1, "price": 500, "available": True}, {"id": 2}]},
    {"name": "Kettle", "is_in_stock": True, "prices": {"price": "500", "currency_minor_unit": 2}},
    [{"variation_id": 1, "attributes": {"size": "m"}, "display_price": 5, "is_in_stock": True}],
    {"id_product": 1, "id_product_attribute": 2, "price": "5 €", "availability": "available", "attributes": {"1": {}}},
    {"attributes": {"1": {"options": [{"products": ["7"]}]}}, "optionPrices": {"7": {}}, "salable": {"1": {"2": []}}},
    {"data": {"products": {"items": [{"url_key": "k", "price_range": {"minimum_price": {}}}]}}},
    {"elements": [{"calculatedPrice": {"unitPrice": 5}, "available": True}]},
    {"searchedProducts": {"productDetails": [{"prdStatus": "buy_now", "retailers": [{"retailerName": "a"}]}]}},
    {"_datalayer": [{"products": [{"code_a": "A1", "status": "ADD", "price": {"f_price": 5}}]}]},
]


def spoiled(value):
    """The value with some of its parts replaced by junk."""
    if isinstance(value, dict):
        kept = st.fixed_dictionaries({key: spoiled(inner) for key, inner in value.items()})
    else:
        kept = st.tuples(*map(spoiled, value)).map(list) if isinstance(value, list) else st.just(value)
    return st.integers(0, 7).flatmap(lambda draw: JUNK if draw == 7 else kept)


def assert_sound(reading):
    assert reading.offers or reading.notes or reading.page_kind is PageKind.LISTING
    for offer in (*reading.offers, *reading.variants):
        assert offer.price is None or 0 < offer.price < MAX_PRICE
        assert offer.availability is Availability.UNKNOWN or offer.evidence
        assert re.fullmatch("([A-Z]{3})?", offer.currency)
        assert not re.search("[\x00-\x1f\ud800-\udfff]", offer.title + offer.sku + offer.seller + offer.variant)


@seeded
@given(st.binary(), URLS, st.sampled_from(["", "text/html; charset=utf-16", "a; charset=hex", "a; charset=idna"]))
def test_any_bytes(body, url, content_type):
    assert_sound(read_page(body, url, content_type))


@seeded
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), min_size=5, max_size=40), URLS)
def test_pieces_of_pages_in_any_order(pieces, url):
    assert_sound(read_page("".join(pieces).encode(errors="replace"), url, with_candidates=True))


@seeded
@given(st.sampled_from(SHAPES).flatmap(spoiled), URLS)
def test_known_shapes_with_junk_in_them(value, url):
    text, attribute = json.dumps(value), in_attribute(value)
    everywhere = f"""{json_ld(text)}<script type=application/json>{text}</script>
        <script>Shopify; __MOONSHINE_STATE__ = {text}; x = {{"jsonConfig": {text}}}</script>
        <form id=product-details class=product-info-main data-price-type data-product="{attribute}"
        data-product_variations="{attribute}"></form>"""
    assert_sound(read(text, url))
    assert_sound(read(page(everywhere), url))


@pytest.mark.parametrize(
    ("piece", "times", "cause"),
    [(b" ", 3, "empty"), (b"x", MAX_PAGE_BYTES + 1, "12 MB"), (b"<b>", MAX_TAGS + 1, "tags")],
)
def test_a_refusal_names_its_cause(piece, times, cause):
    reading = read_page(piece * times, URL)
    assert (reading.page_kind, cause in reading.notes[0]) == (PageKind.OTHER, True)


@pytest.mark.parametrize("name", SLOW_SHAPES)
def test_a_page_built_to_be_slow(name):
    """How their cost grows is in the benchmark."""
    assert_sound(read_page(slow_page(name, 30_000), URL, with_candidates=True))
