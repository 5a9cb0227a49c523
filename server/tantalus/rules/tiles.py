"""Search and category pages: whether a target is one, which tiles are wanted, and how a tile is known again."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from urllib.parse import parse_qsl, unquote, urlsplit

from tantalus.domain.events import Event, EventData, EventStatus, EventType, Severity
from tantalus.domain.labels import SEARCH_PAGE_LEVEL
from tantalus.domain.links import looks_like_a_wishlist
from tantalus.domain.offers import Availability, Factor, Offer, PageKind, Reading
from tantalus.domain.shop_apis import api_at
from tantalus.domain.text import fold
from tantalus.domain.watching import Target, Watch
from tantalus.match import Verdict, wish_for
from tantalus.rules.decide import NOT_WANTED, OVER_CEILING, dedupe_key
from tantalus.rules.sighting import sight
from tantalus.rules.subject import was_redirected
from tantalus.text import terms
from tantalus.text.searches import looks_like_a_search
from tantalus.words import NOTHING, Phrase

MAX_NEW_PER_CHECK = 10
NEW_TILE = Factor("new_tile", 60, Phrase("confidence.new_tile"))
RESELLER = Phrase("withheld.reseller")

_ID_PARAMETER = re.compile(r"(id_?)?(products?|item|article)(_?id)?|id|p|pid|sku|ean|code")


def is_wishlist(watch: Watch, landed_at: str) -> bool:
    """Of a list. One that is searched for a product's words, or that was read as a search before, stays a search."""
    target = watch.target
    if target.memory.is_list:
        return target.memory.is_wishlist
    return looks_like_a_wishlist(landed_at) and not watch.watcher.config.product.terms


def tiles_for(target: Target, reading: Reading, landed_at: str) -> Sequence[Offer] | None:
    """The page's tiles if the target is a list, or None. A target that was read as a product stays one."""
    if api_at(target.url):
        return None
    is_list, is_search = target.source_level == SEARCH_PAGE_LEVEL, looks_like_a_search(target.url)
    is_unread = target.last_reading_ts is None and not (target.sku or target.ean or target.variant)
    redirected = was_redirected(target.url, landed_at)
    if reading.page_kind is PageKind.LISTING and (is_list or is_unread):
        # A wishlist is shared by short and old links. One that was made private leads to a sign-in page.
        if looks_like_a_wishlist(landed_at):
            return reading.offers
        if target.memory.is_wishlist:
            return None
        # Shops send visitors of a page that is gone to their home page or to a category.
        is_gone = redirected and not (urlsplit(landed_at).path.strip("/") and (is_search or is_list))
        return None if is_gone else reading.offers
    if reading.page_kind is PageKind.PRODUCT and is_list and is_search and redirected:
        return [replace(offer, url=landed_at) for offer in reading.offers[:1]]  # a search with one result
    return None


def verdicts_on(watch: Watch, tiles: Sequence[Offer]) -> list[Verdict | None]:
    """None for a tile that lacks the watcher's words. One that has them may still be an accessory or another model."""
    product = watch.watcher.config.product
    wish = wish_for(" ".join(product.terms), product, overlooks={"match.lacks"})
    verdicts: list[Verdict | None] = []
    for tile in tiles:
        path = unquote(urlsplit(tile.url).path)  # not the query: shops repeat the search's words there, on every tile
        verdict = wish.judge(tile.title, path)
        is_named = terms.matches(product, tile.title, path) or (verdict.is_it and wish.is_named_in(tile.title))
        verdicts.append(verdict if is_named or verdict.is_taught else None)
    return verdicts


def keys_of(tiles: Sequence[Offer]) -> list[tuple[str, ...]]:
    """For each tile, what it is known again by. Any one key is enough: links gain and lose tracking parameters."""
    places = [_place(tile.url) for tile in tiles]
    titles_at = Counter(place for place, _ in {(place, tile.title) for place, tile in zip(places, tiles, strict=True)})
    keys: list[tuple[str, ...]] = []
    for place, tile in zip(places, tiles, strict=True):
        is_its_own = place and titles_at[place] == 1
        where = f"url:{place}" if is_its_own else f"title:{place}|{fold(tile.title)}"
        keys.append((where, f"sku:{tile.sku}") if tile.sku else (where,))
    return keys


def address_key(url: str) -> str:
    return f"url:{_place(url)}"


def _place(url: str) -> str:
    parts = urlsplit(url)
    ids = sorted(f"{name}={value}" for name, value in parse_qsl(parts.query) if _ID_PARAMETER.fullmatch(name.lower()))
    return "&".join([parts.netloc.removeprefix("www.") + parts.path.rstrip("/"), *ids])


def new_sku(watch: Watch, tile: Offer, key: str, verdict: Verdict, now: float) -> Event:
    target, seen = watch.target, sight(watch, tile)
    objections = (
        (not verdict.is_it, verdict.reason),
        (not watch.watcher.config.policies.alerts_on(EventType.NEW_SKU), NOT_WANTED),
        (seen.limits.ceiling and tile.price and tile.price > seen.limits.ceiling, OVER_CEILING),
        (seen.state is Availability.MARKETPLACE_ONLY, RESELLER),
    )
    reason = next((reason for applies, reason in objections if applies), NOTHING)
    return Event(
        watcher_id=target.watcher_id,
        target_id=target.id,
        type=EventType.NEW_SKU,
        severity=Severity.MEDIUM,
        status=EventStatus.LOGGED if reason else EventStatus.CONFIRMED,
        new_state=seen.state,
        price=tile.price,
        currency=tile.currency,
        confidence=NEW_TILE.points,
        dedupe_key=dedupe_key(f"{target.id}|{key}", EventType.NEW_SKU, None, None),
        url=tile.url if tile.url.startswith(("http://", "https://")) else target.url,
        title=tile.title,
        data=EventData(shop=target.shop, image=tile.image, reason=reason, factors=(NEW_TILE,), evidence=tile.evidence),
        detected_at=now,
        confirm_at=None if reason else now,
    )
