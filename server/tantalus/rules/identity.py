"""Whether two targets watch the same thing, by where their links land and by what their pages say they are.

Each target has keys, and two that share one are twins. Two watches of one thing are a nuisance, but one watch for two
things loses alerts, so a page's word counts only when all else that tells variants apart agrees too.
"""

import re
from urllib.parse import unquote, urlsplit

from tantalus.domain.links import link_key, product_named, telling_parameters
from tantalus.domain.offers import PageKind, Reading
from tantalus.domain.text import fold, words
from tantalus.domain.urls import site_of
from tantalus.domain.watching import Memory, Target
from tantalus.rules.variants import ANY, SIZE_PARAMETER

BY_PAGE = "page:"  # begins a key that rests on the page's word, rather than on an address

# Parameters that may choose what is sold, even if the page as we read it shows no difference.
_VARIANT = re.compile(rf"{SIZE_PARAMETER.pattern}|colou?r|couleur|farbe|kleur|kolor")
_CHOICE = re.compile(
    rf"{_VARIANT.pattern}|sku|attr|option|dwvar|pack|model|style|flavou?r|capacit|storage|length|width|product|item"
    r"|article|store|seller|offer|condition|currency|country|^(?:v|var|vid|id|pid|p|c|s|cor|ean)$"
)
_PLAIN_WORDS = re.compile(r"[a-zA-Z_-]{4,}")
_LOCALE = re.compile(r"(?:/[a-z]{2}(?:[-_][a-zA-Z]{2})?(?=/))*")


def keys_from(memory: Memory, reading: Reading, landed_at: str) -> set[str]:
    """`memory` is the target's, as this reading has left it."""
    if memory.is_list or reading.page_kind is not PageKind.PRODUCT or not reading.offers:
        is_the_list = memory.is_list and reading.page_kind is PageKind.LISTING
        return {link_key(landed_at)} if is_the_list else set()  # a search with one result is not that product
    page, _, fragment = landed_at.partition("#")
    if not reading.variants and _PLAIN_WORDS.fullmatch(fragment) and not _CHOICE.search(fold(fragment)):
        landed_at = page  # a place on the page
    main, followed = reading.offers[0], (memory.variant_id, memory.variant_name)
    offer = next(
        (each for each in reading.variants if any(followed) and (each.variant_id, each.variant) == followed), main
    )
    picture = urlsplit(offer.image).path.rpartition("/")[2]
    named = {fold(each) for each in (memory.variant_id, offer.sku, memory.variant_name, *words(memory.variant_name))}
    chosen = [f"{name}={value}" for name, value in _choices(landed_at) if fold(value) not in named]
    what = "|".join([fold(offer.title or main.title), *followed, offer.sku, offer.ean, picture, *chosen])
    # One host can hold a shop for each country, each with its own stock.
    locale = _LOCALE.match(urlsplit(landed_at).path)
    shop = f"{site_of(landed_at)}{locale[0] if locale else ''} {main.seller}"
    names = []
    if urlsplit(reading.canonical).path.strip("/") or urlsplit(reading.canonical).query:
        names.append(link_key(reading.canonical))
    # Colours on pages of their own can share a SKU, so with nothing else to tell them by, their addresses decide.
    if offer.ean or (offer.sku and (picture or not reading.canonical)):
        names.append(shop)
    return {link_key(landed_at), *(f"{BY_PAGE}{name}|{what}" for name in names)}


def lost_its_variant(link: str, landed_at: str) -> bool:
    """A shop may send the link of a variant that has run out to a sibling, and only until it is back."""
    if site_of(link) != site_of(landed_at):
        return False
    if product := product_named(link):
        return product != product_named(landed_at)
    lost = set(telling_parameters(link)) - set(telling_parameters(landed_at))
    return any(_VARIANT.search(fold(name)) for name, _ in lost)


def _choices(url: str) -> list[tuple[str, str]]:
    fragment = link_key(url).partition("#")[2]
    in_query = [(name, value) for name, value in telling_parameters(url) if _CHOICE.search(fold(name))]
    return in_query + [("#", unquote(fragment))] * bool(fragment)


def follow_alike(one: Target, other: Target) -> bool:
    """Whether they take the same offer from one page."""
    if (one.sku, one.ean) != (other.sku, other.ean):
        return False
    if one.last_reading_ts is None or other.last_reading_ts is None or ANY in (fold(one.variant), fold(other.variant)):
        return fold(one.variant) == fold(other.variant)
    return (one.memory.variant_id, one.memory.variant_name) == (other.memory.variant_id, other.memory.variant_name)


def read_alike(one: Target, other: Target) -> bool:
    return (one.last_state, one.last_price) == (other.last_state, other.last_price) and (
        one.last_price is None or one.last_currency == other.last_currency
    )
