"""Each platform's page state and JSON replies."""

import json
from datetime import date
from decimal import Decimal

import pytest

from tantalus.domain.offers import PageKind
from tests.read.pages import gist, in_attribute, offer_in, page, read

SHOPIFY_URL = "https://shop.example/es/products/kettle"
SHOPIFY = {
    "id": 1,
    "title": "Kettle",
    "handle": "kettle",
    "variants": [
        {"id": 11, "title": "Small", "sku": "K-S", "available": False, "price": 1990, "compare_at_price": 1990},
        {"id": 12, "title": "Large", "sku": "K-L", "available": True, "price": 2490, "compare_at_price": 2990},
    ],
}


@pytest.mark.parametrize(
    ("query", "reads", "former"),
    [
        ("", "24.90 in_stock", Decimal("29.90")),
        ("?variant=11", "19.90 out_of_stock", None),
        ("?variant=12", "24.90 in_stock", Decimal("29.90")),
    ],
)
def test_shopify_gives_cents_and_the_address_names_the_variant(query, reads, former):
    offer = offer_in(SHOPIFY, f"{SHOPIFY_URL}.js{query}")
    assert (gist(offer), offer.list_price) == (reads, former)


def test_shopify_json_without_a_flag_says_nothing_of_stock():
    variant = {"id": 11, "title": "Default Title", "price": "19.90", "price_currency": "EUR"}
    offer = offer_in({"product": {**SHOPIFY, "variants": [variant]}}, f"{SHOPIFY_URL}.json")
    assert (gist(offer), offer.variant) == ("19.90 EUR unknown", "")


def test_shopifys_name_for_an_only_variant_is_no_variant():
    page = """<h1>Mild ale</h1><p class=price>£4.95</p><form action=/cart/add><select name=id>
        <option selected value=11>Default Title</option></select><button>Add to cart</button></form>"""
    assert [(each.title, each.variant) for each in read(page, SHOPIFY_URL).offers] == [("Mild ale", "")]


def test_a_shopify_catalogue_keeps_the_language_in_its_addresses():
    reading = read({"products": [SHOPIFY, {**SHOPIFY, "handle": "pot"}]}, "https://shop.example/es/products.json")
    assert [each.url for each in reading.offers] == [SHOPIFY_URL, "https://shop.example/es/products/pot"]


def test_a_shopify_theme_prints_both_badges_and_shows_another_variant():
    head = f"""<link rel=stylesheet href=/cdn/shop/a.css><script>Shopify.currency = {{"active":"CAD"}};</script>
        <script type=application/json>{json.dumps(SHOPIFY)}</script>"""
    box = """<div class=price>$24.90 <span class=badge>Sale</span><span class=badge>Sold out</span></div>
        <button name=add>Add to cart</button>"""
    assert gist(offer_in(page(box, head), SHOPIFY_URL)) == "24.90 CAD in_stock"
    reading = read(page(box, head), f"{SHOPIFY_URL}?variant=11")
    assert gist(reading.offers[0]) == "19.90 CAD out_of_stock"
    assert [(each.variant, each.sku) for each in reading.variants] == [("Small", "K-S"), ("Large", "K-L")]


@pytest.mark.parametrize(
    ("flags", "money", "reads"),
    [
        ({}, {}, "19.90 EUR in_stock"),
        ({}, {"currency_code": "JPY", "currency_minor_unit": 0}, "1990.00 JPY in_stock"),
        ({"is_on_backorder": True}, {}, "19.90 EUR preorder"),
        ({"is_purchasable": False}, {}, "19.90 EUR out_of_stock"),
        ({"is_in_stock": False}, {}, "19.90 EUR out_of_stock"),
        ({"is_in_stock": None}, {}, "19.90 EUR unknown"),
    ],
)
def test_the_woocommerce_store_api(flags, money, reads):
    prices = {"price": "1990", "currency_code": "EUR", "currency_minor_unit": 2, **money}
    body = [{"name": "Kettle", "is_purchasable": True, "is_in_stock": True, "prices": prices, **flags}]
    assert gist(offer_in(body, "https://shop.example/wp-json/wc/store/v1/products?slug=kettle")) == reads
    assert read(body, "https://shop.example/wp-json/wc/store/v1/products?search=k").page_kind is PageKind.LISTING


def woocommerce_form(variations):
    return page(
        f"""<p class=price>19,90 € – 24,90 €</p>
        <form class=variations_form data-product_variations="{in_attribute(variations)}">
        <select name=attribute_pa_size><option value="">Elige una opción<option value=s>Pequeña<option value=l>Grande
        </select><button class="single_add_to_cart_button disabled">Añadir al carrito</button></form>""",
        "<script src=/woo.js></script>",
    )


@pytest.mark.parametrize(
    ("size", "reads", "name"), [("s", "19.90 EUR out_of_stock", "Pequeña"), ("l", "24.90 EUR in_stock", "Grande")]
)
def test_a_woocommerce_address_picks_a_variation(size, reads, name):
    variations = [
        {"variation_id": 1, "attributes": {"attribute_pa_size": "s"}, "is_in_stock": False, "display_price": 19.9},
        {"variation_id": 2, "attributes": {"attribute_pa_size": "l"}, "is_in_stock": True, "display_price": 24.9},
    ]
    offer = offer_in(woocommerce_form(variations), f"https://shop.example/product/kettle/?attribute_pa_size={size}")
    assert (gist(offer), offer.variant) == (reads, name)


def test_a_woocommerce_form_without_variations_is_sold_out():
    assert gist(offer_in(woocommerce_form([]))) == "19.90 EUR out_of_stock"


@pytest.mark.parametrize(
    ("fields", "state", "restock"),
    [
        ({"availability": "available", "quantity": "4"}, "in_stock", None),
        ({"availability": "last_remaining_items", "quantity": 1}, "in_stock", None),
        ({"availability": "available", "quantity": 0}, "preorder", None),
        ({"availability": "available", "quantity": 4, "available_for_order": "0"}, "out_of_stock", None),
        ({"availability": "unavailable", "availability_date": "2027-03-01"}, "restock_scheduled", date(2027, 3, 1)),
        ({"availability": None}, "unknown", None),
    ],
)
def test_prestashop(fields, state, restock):
    data = {"id_product": 3, "id_product_attribute": 0, "price_amount": 19.9, "price": "19,90 €", **fields}
    offer = offer_in(page(f'<div id=product-details data-product="{in_attribute(data)}"></div>'))
    assert (gist(offer), offer.restock_date) == (f"19.90 EUR {state}", restock)


def magento_page(stock, config=None):
    script = f"<script type=text/x-magento-init>{json.dumps({'jsonConfig': config})}</script>" * bool(config)
    return page(
        f"""<div class=product-info-main><span data-price-type=oldPrice data-price-amount=30>€30.00</span>
        <span data-price-type=finalPrice data-price-amount=19.9>€19.90</span><div class="stock {stock}"></div>
        <div class=sku><div class=value>K-100</div></div></div>{script}"""
    )


@pytest.mark.parametrize(("stock", "state"), [("available", "in_stock"), ("unavailable", "out_of_stock")])
def test_magento(stock, state):
    offer = offer_in(magento_page(stock))
    assert (gist(offer), offer.list_price, offer.sku) == (f"19.90 EUR {state}", 30, "K-100")


def test_only_salable_magento_children_can_be_bought():
    options = [{"label": "Red", "products": ["7"]}, {"label": "Blue", "products": ["8"]}]
    config = {
        "attributes": {"93": {"options": options}},
        "optionPrices": {"7": {"finalPrice": {"amount": 19.9}}, "8": {"finalPrice": {"amount": 22}}},
        "canDisplayShowOutOfStockStatus": True,
        "salable": {"93": {"1": ["7"]}},
    }
    variants = {each.variant: gist(each) for each in read(magento_page("available", config)).variants}
    assert variants == {"Red": "19.90 EUR in_stock", "Blue": "22.00 EUR out_of_stock"}


def test_magento_graphql():
    prices = {"minimum_price": {"final_price": {"value": 19.9, "currency": "EUR"}}}
    item = {"sku": "K", "name": "Kettle", "stock_status": "OUT_OF_STOCK", "price_range": prices}
    assert gist(offer_in({"data": {"products": {"items": [item]}}})) == "19.90 EUR out_of_stock"


@pytest.mark.parametrize(
    ("name", "state"),
    [
        ("available", "in_stock"),
        ("preorder", "preorder"),
        ("restock", "preorder"),
        ("soldout", "out_of_stock"),
        ("not-available", "out_of_stock"),
    ],
)
def test_shopwares_class_beats_its_microdata(name, state):
    box = f"""<div class=product-detail-buy itemscope itemtype=https://schema.org/Offer>
        <p class=product-detail-price>19,90 €*</p><link itemprop=availability href=https://schema.org/LimitedAvailability>
        <meta itemprop=price content=19.90><p class="delivery-information delivery-{name}"></p></div>"""
    assert gist(offer_in(page(box))) == f"19.90 EUR {state}"


def test_a_shopware_back_order_with_a_live_button_is_not_on_the_shelf():
    box = """<div class=product-detail-buy><p class=product-detail-price>19,90 €*</p>
        <p class="delivery-information delivery-restock">Versandfertig in 14 Tagen</p>
        <button class=btn-buy>In den Warenkorb</button></div>"""
    assert gist(offer_in(page(box))) == "19.90 EUR preorder"


def test_json_of_no_known_shape_says_so():
    reading = read({"price": 5})
    assert (reading.page_kind, "no known shop platform" in reading.notes[0]) == (PageKind.OTHER, True)
