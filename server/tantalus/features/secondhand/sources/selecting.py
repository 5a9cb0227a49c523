"""Reads cards with the selectors of sources.yaml, and a listing's page with its JSON-LD too."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tantalus.domain.money import currency_code
from tantalus.domain.text import one_line
from tantalus.features.secondhand.sources.asking import Asking, asking_in, asking_of
from tantalus.features.secondhand.sources.cards import Card, dig, list_at, text_at
from tantalus.features.secondhand.sources.definition import FieldRule, Rules, SearchPage, Source
from tantalus.features.secondhand.sources.market_page import MAX_TEXT, MarketPage, text_of
from tantalus.read.shown.view import Element


def cards_on(document: MarketPage, source: Source, search: SearchPage) -> list[Card]:
    return [
        replace(
            _filled(Card(), _fields(document, element, search.fields), source),
            flags=tuple(flag.name for flag in source.flags if flag.selector and document.marks(flag.selector, element)),
            is_padding=bool(search.skip and document.marks(search.skip, element)),
        )
        for element in (document.select(search.item) if search.item else ())
    ]


def own_card(document: MarketPage, source: Source) -> Card:
    product = _product(document) if source.listing.use_json_ld else Card()
    # The address's own id is the one that a search gives for this listing.
    if source.id_pattern and re.search(source.id_pattern, document.page.url):
        product = replace(product, id="")
    return _filled(product, _fields(document, document.root, source.listing.fields), source)


def _filled(card: Card, fields: Mapping[str, Any], source: Source) -> Card:
    shown = asking_in(fields.get("price", ""), source.base_url)
    asking = card.asking if shown == Asking() else shown
    currency = currency_code(fields.get("currency", "")) or asking.currency
    return replace(card, **fields, asking=replace(asking, currency=currency))


def _fields(document: MarketPage, card: Element, rules: Rules) -> dict[str, str]:
    fields: dict[str, str] = {}
    for name, rule in rules.items():
        if rule and (value := _value(document, card, rule)):
            is_doubted = name == "date" and rule.unreliable_if and re.search(rule.unreliable_if, value, re.IGNORECASE)
            fields[name] = "" if is_doubted else value
    return fields


def _value(document: MarketPage, card: Element, rule: FieldRule) -> str:
    if rule.value is not None:
        return rule.value
    elements = document.select(rule.selector, card) if rule.selector else [card]
    texts = (one_line(each.get(rule.attr, ""), MAX_TEXT) if rule.attr else text_of(each) for each in elements)
    return next(filter(None, (_narrowed(text, rule) for text in texts)), "")


def _narrowed(text: str, rule: FieldRule) -> str:
    if not text.lower().startswith(rule.label.lower()):
        return ""
    text = text[len(rule.label) :].strip()
    return first_group(rule.regex, text).strip() if rule.regex else text


def first_group(pattern: str, text: str) -> str:
    found = re.search(pattern, text)
    return (found[1 if found.re.groups else 0] or "") if found else ""


def _product(document: MarketPage) -> Card:
    blocks = document.data("application/ld+json", "Product")
    things = (thing for block in blocks for thing in list_at(block) or list_at(block, "@graph") or [block])
    product = next((thing for thing in things if "Product" in (dig(thing, "@type"), *list_at(thing, "@type"))), None)
    offer = _first(dig(product, "offers"))
    priced = offer if dig(offer, "price") is not None else _first(dig(offer, "priceSpecification"))
    price, image = dig(priced, "price"), _first(dig(product, "image"))
    currency = text_at(priced, "priceCurrency") or text_at(offer, "priceCurrency")
    asking = asking_of(price, currency)
    if asking == Asking() and isinstance(price, str):  # "1 299,00", against the standard
        asking = asking_in(f"{price} {currency}")

    def either(*path: str) -> str:
        return text_at(offer, *path) or text_at(product, *path)

    return Card(
        id=text_at(product, "sku") or text_at(product, "productID"),
        title=text_at(product, "name"),
        snippet=text_at(product, "description"),
        asking=asking,
        location=either("areaServed", "name"),
        condition=either("itemCondition").rpartition("/")[2],
        date=either("datePosted") or either("datePublished"),
        image=text_at(image) or text_at(image, "url"),
    )


def _first(value: Any) -> Any:
    return dig(value, 0) if isinstance(value, list) else value
