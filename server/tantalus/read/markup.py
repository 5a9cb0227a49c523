"""Offers that a page declares in JSON-LD, microdata and OpenGraph."""

import html
import json
import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Any

from lxml.html import HtmlElement
from price_parser import Price

from tantalus.domain.money import MAX_PRICE, currency_code
from tantalus.domain.offers import Availability, Evidence, Offer, StockBasis
from tantalus.domain.text import one_line

_STATES = {
    **dict.fromkeys(("instock", "onlineonly", "limitedavailability"), Availability.IN_STOCK),
    **dict.fromkeys(("preorder", "presale", "backorder"), Availability.PREORDER),
    **dict.fromkeys(("outofstock", "soldout", "discontinued", "oos"), Availability.OUT_OF_STOCK),
    "instoreonly": Availability.LOCAL_PICKUP,
}
_PROPERTIES = ("name", "sku", "gtin13", "image", "price", "priceCurrency", "availability")


def declared_offers(root: HtmlElement) -> Iterator[Offer]:
    """The most trustworthy source first."""
    for script in root.iterfind(".//script[@type='application/ld+json']"):
        try:
            document = json.loads(script.text or "", strict=False, parse_float=Decimal)
        except (ValueError, RecursionError):
            continue
        for product in _products(document):
            for offer in _listed(product.get("offers")):
                yield _offer("json-ld", {**offer, **product, "url": offer.get("url")}, StockBasis.STRUCTURED)
    for scope in root.xpath("(//*[contains(@itemtype, 'schema.org/Product')])[1]"):
        found = {name: scope.find(f".//*[@itemprop='{name}']") for name in _PROPERTIES}
        values = {name: _item_value(element) for name, element in found.items() if element is not None}
        yield _offer("microdata", values, StockBasis.STRUCTURED)
    tags = {re.sub("^(og|product):", "", meta.get("property", "")): meta.get("content") for meta in root.iter("meta")}
    if "price:amount" in tags:
        named = {"name": tags.get("title"), "price": tags["price:amount"], "priceCurrency": tags.get("price:currency")}
        yield _offer("opengraph", tags | named, StockBasis.HINT)


def _listed(value: Any) -> list[dict[str, Any]]:
    return [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, dict)]


def _products(document: Any) -> Iterator[dict[str, Any]]:
    for node in _listed(document):
        for candidate in (node, *_listed(node.get("@graph")), *_listed(node.get("hasVariant"))):
            if "Product" in str(candidate.get("@type")):
                yield candidate


def _item_value(element: HtmlElement) -> str:
    return element.get("content") or element.get("href") or element.get("src") or element.text_content()


def _text(value: Any) -> str:
    first = value[0] if isinstance(value, list) and value else value
    return one_line(html.unescape(str(first))) if isinstance(first, str | int | Decimal) else ""


def _amount(text: str) -> Decimal | None:
    amount = Decimal(text) if re.fullmatch(r"\d+\.\d+", text) else Price.fromstring(text).amount
    return amount if amount and amount < MAX_PRICE else None


def _offer(method: str, values: Mapping[str, Any], basis: StockBasis) -> Offer:
    price, stock = _text(values.get("price")), _text(values.get("availability"))
    state = _STATES.get(re.sub(r"[\s_]", "", stock.rpartition("/")[2].lower()), Availability.UNKNOWN)
    variant_id = _text(values.get("url")).partition("variant=")[2]
    return Offer(
        availability=state,
        stock_basis=StockBasis.NONE if state is Availability.UNKNOWN else basis,
        price=_amount(price),
        currency=currency_code(_text(values.get("priceCurrency"))),
        title=_text(values.get("name")),
        url=_text(values.get("url")),
        sku=_text(values.get("sku")),
        ean=_text(values.get("gtin13") or values.get("gtin")),
        image=_text(values.get("image")),
        method=method,
        variant=_text(values.get("name")) if variant_id else "",
        variant_id=variant_id,
        evidence=tuple(
            Evidence(subject, method, text) for subject, text in (("price", price), ("availability", stock)) if text
        ),
    )
