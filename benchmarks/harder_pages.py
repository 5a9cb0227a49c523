"""Harder forms of a saved product page. None of them uses the reader, and each says what is then expected."""

import re
import zlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from decimal import Decimal

from corpus import Saved
from lxml import etree
from w3lib.encoding import html_to_unicode

Element = etree._Element

_MARKUP = ("itemprop", "itemtype", "itemscope", "property", "typeof", "data-product", "data-product_variations")
_PRICE_NAME = re.compile(r"(?i)[\w-]*(?:price|precio|preis|prix|prezzo|amount)[\w-]*")
_BUY = re.compile(
    r"(?i)add to (?:shopping )?(?:cart|bag|basket|trolley)|buy (?:it )?now|(?:añadir|agregar) al? (?:la )?c\w+"
    r"|in den (?:warenkorb|einkaufswagen)|ajouter au panier|aggiungi al carrello|acquista ora|jetzt kaufen"
    r"|comprar (?:ya|ahora)|do koszyka|in winkelwagen"
)
_IN_STOCK = re.compile(r"(?i)\b(?:in stock|en stock|auf lager|op voorraad)\b")


def _tree(page: Saved) -> Element:
    return etree.fromstring(html_to_unicode("", page.body)[1].encode(), etree.HTMLParser(encoding="utf-8"))


def _rebuilt(page: Saved, root: Element, **expected: list[str]) -> Saved:
    body = etree.tostring(root, method="html", encoding="unicode").encode("utf-8-sig")
    return replace(page, body=body, expected=page.expected | expected)


def _texts(root: Element) -> Iterator[tuple[Element, str, str]]:
    for element in root.iter(etree.Element):
        if element.text and element.tag not in ("script", "style", "title"):
            yield element, "text", element.text
        if element.tail:
            yield element, "tail", element.tail


def _strip_markup(root: Element) -> Element:
    etree.strip_attributes(root, *_MARKUP, "data-price-type")
    for element in root.iter("script", "meta"):
        element.text = None
        element.attrib.pop("content", None)
    return root


def without_markup(page: Saved) -> Saved:
    return _rebuilt(page, _strip_markup(_tree(page)))


def without_markup_or_names(page: Saved) -> Saved:
    """As a shop whose build tool generates the classes and ids of its prices."""
    root = _strip_markup(_tree(page))

    def renamed(text: str) -> str:
        return _PRICE_NAME.sub(lambda name: f"x{zlib.crc32(name[0].encode()):x}", text)

    for element in root.iter(etree.Element):
        for name in {"class", "id", "data-testid", "data-test"} & set(element.keys()):
            element.set(name, renamed(element.get(name, "")[:300].encode("ascii", "ignore").decode()))
        if element.tag == "style" and element.text:
            element.text = re.sub(r"(?<=[.#])[\w-]{1,100}", lambda name: renamed(name[0]), element.text)
    return _rebuilt(page, root)


def repriced(page: Saved) -> Saved | None:
    """The cents change wherever the page writes its price in one piece, and the markup stays stale."""
    if len(page.expected["prices"]) != 1:
        return None
    whole, cents = f"{Decimal(page.expected['prices'][0]):.2f}".split(".")
    new_cents = f"{(int(cents) + 63) % 100:02}"
    written = re.compile(rf"(?<![\d.,])({whole[:-3]}[., \xa0]?{whole[-3:]}[.,]){cents}(?!\d)")
    root, changes = _tree(page), 0
    for element, part, text in _texts(root):
        if written.search(text):
            setattr(element, part, written.sub(rf"\g<1>{new_cents}", text))
            changes += 1
    # A copy in several pieces, or without its cents, would make the page contradict itself.
    shown = " ".join(" ".join(root.xpath("//body//text()[not(parent::script or parent::style)]")).split())
    stale = rf"(?<![\d.,]){whole[:-3]}\W?{whole[-3:]}" + (r"(?![.,]?\d)" if cents == "00" else rf"\W{{0,3}}{cents}")
    is_consistent = changes and not re.search(stale, shown)
    return _rebuilt(page, root, prices=[f"{whole}.{new_cents}"]) if is_consistent else None


def sold_out(page: Saved) -> Saved | None:
    """Every buy button and every "in stock" now says "Sold out", and the markup stays stale."""
    root, changes = _tree(page), 0
    for element, part, text in _texts(root):
        if _BUY.search(text) or _IN_STOCK.search(text):
            setattr(element, part, "Sold out")
            changes += bool(_BUY.search(text))
    for element in root.iter("input", "button", "a", "img"):
        for name in ("value", "title", "aria-label", "alt"):
            if _BUY.search(element.get(name, "")):
                element.set(name, "Sold out")
                changes += 1
    is_changed = changes and page.expected["availability"] == ["in_stock"]
    return _rebuilt(page, root, availability=["out_of_stock"]) if is_changed else None


FORMS: dict[str, Callable[[Saved], Saved | None]] = {
    "without markup": without_markup,
    "and without price names": without_markup_or_names,
    "repriced": repriced,
    "sold out": sold_out,
}
