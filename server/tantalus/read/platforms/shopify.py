"""Shopify: /products/<handle>.js and .json, products.json, and the same product embedded by themes."""

import re
from dataclasses import replace
from decimal import Decimal
from itertools import islice
from typing import Any

from tantalus.domain.money import currency_code
from tantalus.domain.offers import Offer
from tantalus.read.claims import Claim, evidenced, flag_state, gtin
from tantalus.read.document import Document
from tantalus.read.loose_json import Json, at, decode, decode_after, objects, text_of
from tantalus.text import addresses
from tantalus.text.prices import data_amount

NO_VARIANT = "Default Title"  # the name of a product's only variant, in every language
_PRODUCT_START = re.compile(r'\{\s*"id"\s*:\s*\d+\s*,\s*"title"')


def body_claims(body: Any, document: Document) -> tuple[list[Claim], bool] | None:
    if not isinstance(body, dict):
        return None
    if isinstance(listed := body.get("products"), list) and all(_is_product(each) for each in listed[:1]):
        return [_claim(each, document, "") for each in objects(listed)], True
    product = body.get("product", body)
    return ([_claim(product, document, "")], False) if _is_product(product) else None


def page_claim(document: Document) -> Claim | None:
    if "/products/" not in (document.canonical or document.url) or not document.mentions("hopify"):
        return None
    handle = addresses.path(document.canonical or document.url).rpartition("/")[2]
    currency = currency_code(
        text_of(at(decode_after(document.script_with("Shopify.currency"), "Shopify.currency ="), "active"))
    )
    for script in document.scripts:
        text = script.text or ""
        if '"available"' not in text or handle not in text:
            continue
        starts = [found.start() for found in islice(_PRODUCT_START.finditer(text), 8)]
        for start in [len(text) - len(text.lstrip()), *starts]:
            value = decode(text, start)
            product = at(value, "product") or value
            if _is_product(product) and product["handle"] == handle:
                return _claim(product, document, currency)
    return None


def _is_product(value: Any) -> bool:
    return isinstance(value, dict) and "handle" in value and bool(objects(value.get("variants")))


def _amount(value: Any) -> Decimal | None:
    """Whole numbers are cents; strings are not."""
    amount = data_amount(value)
    return amount.scaleb(-2) if amount and isinstance(value, int) else amount


def _claim(node: Json, document: Document, currency: str) -> Claim:
    locale = re.match(r"(/[a-z]{2}(-[a-zA-Z]{2})?)?(?=/)", addresses.split(document.url).path)
    url = document.absolute(f"{locale[0] if locale else ''}/products/{text_of(node.get('handle'))}")
    image = node.get("featured_image") or at(node, "images", "src") or node.get("images")
    product = Offer(title=text_of(node.get("title")), url=url, image=document.absolute(text_of(image, 2000)))
    variants = objects(node.get("variants"))[:2048]
    offers = []
    for variant in variants:
        identifier, has_choice = text_of(variant.get("id")), len(variants) > 1
        offer = replace(
            product,
            availability=flag_state(variant.get("available")),
            price=_amount(variant.get("price")),
            list_price=_amount(variant.get("compare_at_price")),
            currency=currency or currency_code(text_of(variant.get("price_currency"))),
            sku=text_of(variant.get("sku"), 80),
            ean=gtin(text_of(variant.get("barcode"))),
            url=f"{url}?variant={identifier}" if has_choice and url else url,
            variant=text_of(variant.get("title")) if has_choice else "",
            variant_id=identifier if has_choice else "",
        )
        offers.append(evidenced(offer, "shopify", f"available: {offer.availability.buyable}".lower()))
    return Claim("shopify", product, tuple(offers))
