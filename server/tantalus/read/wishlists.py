"""The wishlists of WooCommerce shops, as the plugins YITH and TI draw them."""

from dataclasses import replace

from tantalus.domain.links import looks_like_a_wishlist
from tantalus.domain.offers import Offer, Reading
from tantalus.read.claims import evidenced
from tantalus.read.document import Document, attribute, first, select, text_in
from tantalus.read.listing import listing_reading
from tantalus.read.shown.view import Element
from tantalus.text import addresses
from tantalus.text.prices import parse_price

METHOD = "wishlist"
_LIST = ".wishlist_table, .tinv-wishlist"
_ROW = '[id^="yith-wcwl-row-"], .wishlist_item'
_NAME = ".wishlist-title h2, .tinv-header h2"
_NEXT = ".wishlist-pagination a.next, .tinv-wishlist a.tinv-next"


def read_wishlist(document: Document) -> Reading | None:
    """Only at a wishlist's address, since some themes keep the visitor's own list in a drawer of every page."""
    if not looks_like_a_wishlist(document.url) or (table := first(document.root, _LIST)) is None:
        return None
    rows = select(table, _ROW)
    offers = [offer for row in rows if (offer := _item(document, row))]
    if not offers and (rows or first(table, ".wishlist-empty, .cart-empty") is None):
        return None  # a theme's own layout, which is no empty list
    more = attribute(first(document.root, _NEXT), "href")
    reading = listing_reading(text_in(first(document.root, _NAME)) or document.title, offers)
    return replace(reading, next_page=document.absolute(more) if more else "")


def _item(document: Document, row: Element) -> Offer | None:
    link = first(row, ".product-name a[href]")
    url = document.absolute(attribute(link, "href"))
    if link is None or not url or addresses.same_page(url, document.url):
        return None
    cell, picture = first(row, ".product-price"), first(row, "img")
    on_sale = first(cell, "ins")
    price = parse_price(text_in(cell if on_sale is None else on_sale), document.url)
    offer = Offer(
        price=price.amount if price else None,
        currency=price.currency if price else "",
        title=text_in(link),
        url=url,
        image=document.absolute(attribute(picture, "data-src") or attribute(picture, "src")),
    )
    return evidenced(offer, METHOD)
