"""What kind of page this is, and its reading by the rules that hold for every shop."""

import re

from tantalus.domain.offers import Availability, Offer, PageKind, Reading
from tantalus.read.listing import MAX_TILES, declared_tiles, find_tiles, listing_reading, tile_offers
from tantalus.read.product import read_product
from tantalus.read.shown.heading import likeness
from tantalus.read.sources import app_state
from tantalus.read.substitutes import replaces_the_product, stand_in_note
from tantalus.read.survey import Survey
from tantalus.read.weigh.price import ranked_amounts
from tantalus.read.wishlists import read_wishlist
from tantalus.text import addresses
from tantalus.text.wordings import PAGE
from tantalus.words import Phrase

_SEARCH_KEYS = frozenset({"q", "s", "k", "query", "search", "text", "keyword", "keywords", "search_query"})
_LISTING_PATH = re.compile(
    r"/(?:search|buscar|busqueda|suche|recherche|szukaj|zoeken|ricerca|collections|categor\w+|c)(?:/[^/]*)?$"
)
_FILTER_LABEL = re.compile("filter|filtro|facet|refine|range")
_SURELY_THE_PRICE = -1.0


def read_general(survey: Survey) -> Reading:
    document = survey.document
    if wishlist := read_wishlist(document):
        return wishlist
    if replaces_the_product(survey):
        return Reading(PageKind.OTHER, document.title, notes=(Phrase("reading.substitute"),))
    if _is_headed_as_a_list(survey) and len(offers := _listed(survey)) > 2:
        return listing_reading(document.title, offers)
    if _declares_its_product(survey):
        return read_product(survey)
    if note := stand_in_note(survey):
        return Reading(PageKind.OTHER, document.title, notes=(note,))
    has_buy_box = _has_buy_box(survey)
    if not has_buy_box and (offers := _listed(survey)):
        return listing_reading(document.title, offers)
    reading = read_product(survey)
    if has_buy_box or _is_an_offer(survey, reading.offers[0]):
        return reading
    return Reading(PageKind.OTHER, document.title, notes=(Phrase("reading.no_product"),))


def _is_headed_as_a_list(survey: Survey) -> bool:
    """Then a product that is declared, or advertised with a button of its own, is only one among the results."""
    document = survey.document
    is_worded = any("results" in PAGE.meanings(text) for text in (survey.name, document.title))
    asked = [value for key, value in addresses.parameters(document.url).items() if key in _SEARCH_KEYS]
    is_asked_for = _LISTING_PATH.search(addresses.path(document.url)) or any(
        likeness(value, survey.name) == 1 for value in asked
    )
    return not _names_itself(survey) and bool(is_worded or is_asked_for or _declares_only_others(survey))


def _declares_only_others(survey: Survey) -> bool:
    """Products that are not named as the heading is, and that the page links to."""
    products = [claim.product for claim in survey.claims]
    if not products or any(not each.url or likeness(each.title, survey.name) == 1 for each in products):
        return False
    linked = {survey.layout.target_of(link) for link in survey.layout.view.by_tag["a"][:MAX_TILES]}
    return all(each.url in linked for each in products)


def _names_itself(survey: Survey) -> bool:
    """Whether a declared product is the page's by its address or, having none, by its name."""
    document = survey.document
    return any(
        addresses.same_page(url, document.canonical or document.url)
        if (url := claim.product.url)
        else likeness(claim.product.title, survey.name) > 0.9
        for claim in survey.claims
        if claim.offers and not claim.is_range
    )


def _declares_its_product(survey: Survey) -> bool:
    for claim in survey.claims:
        pages = {addresses.path(offer.url) for offer in claim.offers}
        # Categories are marked up as one product with an offer for each item, or with only a range of prices.
        if (len(pages) > 3 or claim.is_range) and not _has_buy_box(survey) and len(find_tiles(survey.layout)) > 5:
            return False
        if any(offer.price or offer.availability is not Availability.UNKNOWN for offer in claim.offers):
            title = claim.product.title
            is_named = max(likeness(title, survey.name), likeness(title, survey.document.title)) >= 0.5
            if not _is_a_tile(survey, title) and (is_named or not stand_in_note(survey)):
                return True
    return False


def _is_a_tile(survey: Survey, title: str) -> bool:
    """Whether a declared product's name is a link to another page rather than this page's heading."""
    if not title or likeness(title, survey.name) >= 0.8:
        return False
    layout = survey.layout
    links = (link for link in layout.view.by_tag["a"] if abs(link.size - len(title)) < 4)
    is_linked = any(layout.view.text_of(link) == title and layout.target_of(link) for link in links)
    return is_linked and not _has_buy_box(survey)


def _asks_for_a_list(url: str) -> bool:
    return bool(_LISTING_PATH.search(addresses.path(url))) or not _SEARCH_KEYS.isdisjoint(addresses.parameters(url))


def _has_buy_box(survey: Survey) -> bool:
    """A price or a plain word on stock that is tied to the heading and belongs to no tile."""
    near, ranked = [sign for sign in survey.signs if sign.distance < 6], ranked_amounts(survey)
    if ranked and any(sign.sells for sign in near):
        return True
    if _asks_for_a_list(survey.document.url):
        return False
    tiles = [tile.node for tile in find_tiles(survey.layout) if tile.node.start > survey.layout.place]

    def is_own(place: int) -> bool:
        is_among_tiles = len(tiles) > 1 and tiles[0].start <= place < tiles[-1].end
        around = survey.layout.branch(survey.layout.view.node_at(place), 8)
        return not is_among_tiles and not any(_FILTER_LABEL.search(node.label) for node in around)

    if any(
        sign.said.is_plain and not sign.state.buyable and sign.distance < 3.5 and is_own(sign.place) for sign in near
    ):
        return True
    # A price outside the tiles must do less to be the page's own if they are few, or far and it has a button.
    is_apart = ranked and tiles and ranked[0][1].strange < 2 and tiles[0].start - ranked[0][1].start > 400
    is_sold = any(sign.sells and is_own(sign.place) for sign in survey.signs)
    needed = _SURELY_THE_PRICE - (3 if 1 < len(tiles) < 8 else 2 if is_apart and is_sold else 0)
    return bool(ranked) and ranked[0][0] >= needed and is_own(ranked[0][1].start)


def _listed(survey: Survey) -> list[Offer]:
    document, tiles = survey.document, find_tiles(survey.layout)
    are_suggestions = tiles and survey.heading is not None and survey.layout.is_in_foreign_section(tiles[0].node.start)
    if _is_typed_as_product(survey) or are_suggestions:
        return []
    shown, is_asked_for = tile_offers(survey, tiles), _asks_for_a_list(document.url)
    in_data = max(declared_tiles(survey), app_state.tiles(document), key=len) if len(shown) < 8 else []
    if len(in_data) > 2 * len(shown) + 1:
        return in_data if is_asked_for or not survey.state_claims else []
    return shown if len(shown) >= (1 if is_asked_for else 2) else []


def _is_typed_as_product(survey: Survey) -> bool:
    return "product" in survey.document.meta.get("og:type", "").replace("product.group", "")


def _is_an_offer(survey: Survey, offer: Offer) -> bool:
    """An amount in an article or a notice is not an offer."""
    if survey.claims or survey.state_claims or _is_typed_as_product(survey):
        return bool(offer.price or offer.evidence)
    is_dressed = any(amount.emphasis > 0 and amount.value == offer.price for amount in survey.amounts)
    controls = (sign for sign in survey.signs if sign.is_control and sign.said.meaning != "notify")
    has_control = any(offer.price or not survey.layout.target_of(sign.node) for sign in controls)
    near = (each for each in survey.amounts if 0 < each.start - survey.layout.place < 400 and each.node.size < 30)
    stands_alone = survey.heading is not None and (
        len(survey.amounts) < 3 or any(each.value == offer.price for each in near)
    )
    return is_dressed or has_control or bool(offer.price and (survey.signs or stands_alone))
