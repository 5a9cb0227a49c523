"""Wallapop's search API, and the data in an item's page."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tantalus.features.secondhand.sources.cards import (
    Card,
    Deck,
    count_at,
    dig,
    flags_of,
    json_after,
    place_of,
    text_at,
)
from tantalus.features.secondhand.sources.dates import iso_of
from tantalus.features.secondhand.sources.market_page import MarketPage
from tantalus.features.secondhand.sources.prices import asking_of
from tantalus.features.secondhand.sources.values import Query

# Without these its CDN answers 403.
HEADERS = {
    "Accept": "application/json, text/plain, */*",
    "Origin": "https://es.wallapop.com",
    "Referer": "https://es.wallapop.com/",
    "X-DeviceOS": "0",
}


def parameters(query: Query) -> Mapping[str, str]:
    if query.place is None:
        return {}
    around = {"latitude": f"{query.place.latitude:.4f}", "longitude": f"{query.place.longitude:.4f}"}
    return around | ({"distance_in_km": str(math.ceil(query.radius_km))} if query.radius_km else {})


def results(document: MarketPage) -> Deck | None:
    answer = json_after(document.page.body.decode("utf-8-sig", "replace"))
    items = dig(answer, "data", "section", "payload", "items")
    if not isinstance(items, list):
        return None
    return Deck([_card(item) for item in items], next_token=text_at(answer, "meta", "next_page"))


def listing(document: MarketPage) -> Card | None:
    item = dig(next(document.data("application/json", '"pageProps"'), None), "props", "pageProps", "item")
    if not text_at(item, "title", "original"):
        return None
    return replace(
        _card(item),
        title=text_at(item, "title", "original"),
        snippet=text_at(item, "description", "original"),
        asking=asking_of(dig(item, "price", "cash", "amount"), dig(item, "price", "cash", "currency")),
        flags=flags_of(reserved=dig(item, "flags", "reserved"), sold=dig(item, "flags", "sold")),
    )


def _card(item: Any) -> Card:
    slug, created_ms = text_at(item, "web_slug"), count_at(item, "created_at")
    allowed = [dig(item, "shipping", "item_is_shippable"), dig(item, "shipping", "user_allows_shipping")]
    return Card(
        id=text_at(item, "id"),
        url=slug and f"/item/{slug}",
        title=text_at(item, "title"),
        snippet=text_at(item, "description"),
        asking=asking_of(dig(item, "price", "amount"), dig(item, "price", "currency")),
        location=text_at(item, "location", "city"),
        place=place_of(dig(item, "location", "latitude"), dig(item, "location", "longitude")),
        image=text_at(item, "images", 0, "urls", "medium"),
        seller_id=text_at(item, "user_id"),
        shipping=False if False in allowed else all(allowed) or None,
        date=iso_of(created_ms and created_ms // 1000),
        flags=flags_of(
            reserved=dig(item, "reserved", "flag"), promoted=text_at(item, "bump", "type") not in ("", "none")
        ),
    )
