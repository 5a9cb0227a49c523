"""Turns what a source gives into a task's products."""

import hashlib
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from decimal import Decimal

from tantalus.domain.errors import InvalidError
from tantalus.domain.hits import page_identity
from tantalus.domain.labels import with_variant
from tantalus.domain.money import parse_typed_price
from tantalus.domain.offers import Availability, Offer
from tantalus.domain.urls import page_url
from tantalus.features.shopper.sources.particulars import Particulars
from tantalus.features.shopper.values import Clue, Product, Rung
from tantalus.read.loose_json import text_of

MAX_PRODUCTS = 800
ASIN = re.compile(r"[A-Z0-9]{10}")
_AMAZON_LINK = re.compile(r"https://(?:www\.)?(amazon\.[a-z.]+)/dp/([A-Z0-9]{10})")


def amazon_link(amazon: str, asin: str) -> str:
    return f"https://www.{amazon}/dp/{asin}"


def price_from(value: object) -> Decimal | None:
    try:
        return parse_typed_price(value).amount if isinstance(value, Decimal | int | str) else None
    except (ValueError, ArithmeticError):
        return None


def prose_from(features: object) -> str:
    return "\n".join(text_of(each, 600) for each in features[:10]) if isinstance(features, list) else ""


def is_amazon(seller: str) -> bool | None:
    return bool(re.fullmatch(r"Amazon(?:\.[a-z.]{2,7}| EU\b.*)?", seller)) if seller else None


def web_address(text: str) -> str:
    try:
        return page_url(text) if text else ""
    except InvalidError:
        return ""


def from_tile(tile: Offer, amazon: str) -> Product | None:
    """A tile can show that a product is gone, but not that it can be bought."""
    if not (url := web_address(tile.url)) or not tile.title:
        return None
    link = _AMAZON_LINK.match(url)
    digest = "p" + hashlib.sha256(page_identity(url).encode()).hexdigest()[:9]
    return Product(
        id=link[2] if link and link[1] == amazon else digest,
        url=url,
        title=tile.title,
        image=web_address(tile.image),
        price=tile.price,
        currency=tile.currency,
        gtin=tile.ean,
        availability=Availability.UNKNOWN if tile.availability.buyable else tile.availability,
    )


def opened(product: Product, offer: Offer, particulars: Particulars, now: float) -> Product:
    """Only the page's own price counts: a tile's may be another seller's."""
    is_for_sale = offer.availability.buyable
    variant = (offer.variant,) * bool(offer.variant)
    clue = Clue(Rung.DETAIL_PAGE, variant + particulars.sizes, particulars.prose, gross_weight=particulars.gross_weight)
    return replace(
        product,
        title=with_variant(offer.title, offer.variant) if offer.title else product.title,
        image=product.image or web_address(offer.image),
        price=offer.price if is_for_sale else offer.price or product.price,
        currency=offer.currency or product.currency,
        shipping=offer.shipping,
        unit_price=offer.unit_price,
        unit=offer.unit,
        condition=offer.condition,
        gtin=offer.ean or particulars.gtin or product.gtin,
        brand=particulars.brand,
        seller=offer.seller,
        sold_by_shop=offer.seller_is_retailer,
        availability=offer.availability,
        checked_ts=now,
        clues=(clue,),
    )


def gone(product: Product, now: float) -> Product:
    return replace(product, availability=Availability.OUT_OF_STOCK, checked_ts=now)


def merged(known: Sequence[Product], found: Iterable[Product]) -> tuple[Product, ...]:
    """Each once, at its cheapest sighting, unless its own page has been read."""
    products = {each.id: each for each in known}
    for new in found:
        old = products.get(new.id)
        if old is None or (old.checked_ts is None and new.price and (old.price is None or new.price < old.price)):
            products[new.id] = replace(new, clues=old.clues) if old and old.clues else new
    return tuple(products.values())[:MAX_PRODUCTS]
