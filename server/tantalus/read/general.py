"""What kind of page this is, and its reading by the rules that hold for every shop."""

import re
from dataclasses import replace

from tantalus.domain.offers import Availability, Offer, PageKind, Reading
from tantalus.read import addresses
from tantalus.read.listing import declared_tiles, find_tiles, listing_reading, tile_offers
from tantalus.read.obstacles import is_missing
from tantalus.read.product import read_product
from tantalus.read.shown.heading import likeness
from tantalus.read.sources import app_state
from tantalus.read.survey import Survey
from tantalus.read.weigh.price import ranked_amounts

_HOME = re.compile(r"(/[a-z]{2}([-_][a-z]{2})?)?(/index\.\w+|/home)?")
_SEARCH_KEYS = frozenset({"q", "s", "k", "query", "search", "text", "keyword", "keywords", "search_query"})
_LISTING_PATH = re.compile(
    r"/(?:search|buscar|busqueda|suche|recherche|szukaj|zoeken|ricerca|collections|categor\w+|c)(?:/[^/]*)?$"
)
_SURELY_THE_PRICE = -1.0


def read_general(survey: Survey) -> Reading:
    document = survey.document
    nothing = Reading(PageKind.OTHER, document.title, notes=("The page shows no product.",))
    if _declares_its_product(survey):
        return read_product(survey)
    if _is_home_instead(survey):
        return replace(nothing, notes=("The shop answered with its home page.",))
    if is_missing(document):
        return replace(nothing, notes=("The shop says that it found nothing at this address.",))
    has_buy_box = _has_buy_box(survey)
    if not has_buy_box and (offers := _listed(survey)):
        return listing_reading(document.title, offers)
    reading = read_product(survey)
    return reading if has_buy_box or _is_an_offer(survey, reading.offers[0]) else nothing


def _declares_its_product(survey: Survey) -> bool:
    for claim in survey.claims:
        pages = {addresses.path(offer.url) for offer in claim.offers}
        # Categories are marked up as one product with an offer for each item, or with only a range of prices.
        if (len(pages) > 3 or claim.is_range) and not _has_buy_box(survey) and len(find_tiles(survey.layout)) > 5:
            return False
        if any(offer.price or offer.availability is not Availability.UNKNOWN for offer in claim.offers):
            title = claim.product.title
            is_named = not title or max(likeness(title, survey.name), likeness(title, survey.document.title)) >= 0.5
            if (is_named and not _is_a_tile(survey, title)) or not (
                _is_home_instead(survey) or is_missing(survey.document) or _is_a_tile(survey, title)
            ):
                return True
    return False


def _is_a_tile(survey: Survey, title: str) -> bool:
    """Whether a declared product's name is a link to another page rather than this page's heading."""
    if not title or likeness(title, survey.name) >= 0.8:
        return False
    layout = survey.layout
    links = (link for link in layout.view.by_tag["a"] if abs(link.size - len(title)) < 4)
    return any(layout.view.text_of(link) == title and layout.target_of(link) for link in links) and not _has_buy_box(
        survey
    )


def _is_home_instead(survey: Survey) -> bool:
    document = survey.document
    if (
        not document.canonical
        or _HOME.fullmatch(addresses.path(document.url))
        or addresses.parameters(document.canonical)
    ):
        return False
    # Some shops give every page their home page's canonical address, but then the heading fits the one asked for.
    return (
        bool(_HOME.fullmatch(addresses.path(document.canonical)))
        and likeness(survey.name, addresses.path(document.url)) < 0.4
    )


def _has_buy_box(survey: Survey) -> bool:
    """A price or a plain word on stock that is tied to the heading and belongs to no tile."""
    near = [sign for sign in survey.signs if sign.distance < 6]
    ranked = ranked_amounts(survey)
    if any(sign.sells for sign in near) and ranked:
        return True
    url = survey.document.url
    if _LISTING_PATH.search(addresses.path(url)) or not _SEARCH_KEYS.isdisjoint(addresses.parameters(url)):
        return False
    first_tile = next(
        (price.start for price in survey.layout.prices if price.start > survey.layout.place),
        len(survey.layout.view.text),
    )
    says_stock = any(
        not sign.state.buyable
        and sign.said.is_plain
        and sign.distance < 3.5
        and sign.place < first_tile
        and not _is_filter(survey, sign.place)
        for sign in near
    )
    if says_stock or not ranked or _is_filter(survey, ranked[0][1].start):
        return says_stock
    # The fewer tiles a page has, the less a price outside them must do to be the page's own.
    tiles = find_tiles(survey.layout)
    if tiles and tiles[0].node.start <= ranked[0][1].start < tiles[-1].node.end and len(tiles) > 2:
        return False
    return ranked[0][0] >= (_SURELY_THE_PRICE if len(tiles) > 7 else _SURELY_THE_PRICE - 3)


def _is_filter(survey: Survey, place: int) -> bool:
    layout = survey.layout
    return any(
        re.search("filter|filtro|facet|refine|range", node.label)
        for node in layout.branch(layout.view.node_at(place), 8)
    )


def _listed(survey: Survey) -> list[Offer]:
    tiles = find_tiles(survey.layout)
    says_product = "product" in survey.document.meta.get("og:type", "").replace("product.group", "")
    if says_product or (
        tiles and survey.layout.is_in_foreign_section(tiles[0].node.start) and survey.heading is not None
    ):
        return []
    shown = tile_offers(survey, tiles)
    url = survey.document.url
    is_search = _LISTING_PATH.search(addresses.path(url)) or not _SEARCH_KEYS.isdisjoint(addresses.parameters(url))
    if (
        len(shown) < 8
        and len(in_data := max(declared_tiles(survey), app_state.tiles(survey.document), key=len)) > 2 * len(shown) + 1
    ):
        return in_data if is_search or not survey.state_claims else []
    return shown if len(shown) >= (1 if is_search else 2) else []


def _is_an_offer(survey: Survey, offer: Offer) -> bool:
    """An amount in an article or a notice is not an offer."""
    says_product = bool(survey.claims or survey.state_claims) or "product" in survey.document.meta.get("og:type", "")
    if says_product:
        return bool(offer.price or offer.evidence)
    is_dressed = any(amount.emphasis > 0 and amount.value == offer.price for amount in survey.amounts)
    has_control = any(sign.is_control and sign.said.meaning != "notify" for sign in survey.signs)
    return (
        is_dressed
        or has_control
        or bool(offer.price and (survey.signs or (survey.heading is not None and len(survey.amounts) < 3)))
    )
