"""Search and category pages: one offer for each tile."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tantalus.domain.offers import Availability, Evidence, Offer, PageKind, Reading
from tantalus.domain.text import one_line
from tantalus.read.claims import Claim, above
from tantalus.read.shown.amounts import Amount, Role, classify, payable
from tantalus.read.shown.layout import Layout, kind_of
from tantalus.read.shown.sayings import understand
from tantalus.read.shown.signs import signs_between
from tantalus.read.shown.view import Node
from tantalus.read.survey import Survey
from tantalus.read.weigh.stock import WeighedStock, weigh_stock
from tantalus.read.weigh.variant import pick
from tantalus.text import addresses
from tantalus.text.currencies import currency_of
from tantalus.text.prices import written_prices
from tantalus.words import Phrase

MAX_TILES = 1000
METHOD = "tile"
_TILE_SIZE = 1500
_HEADINGS = ("h2", "h3", "h4", "h5", "h6")


@dataclass(frozen=True, slots=True)
class Tile:
    node: Node
    url: str


def listing_reading(title: str, offers: Sequence[Offer]) -> Reading:
    unique: dict[object, Offer] = {}
    for offer in offers:
        unique.setdefault(offer.url or id(offer), offer)
    kept = tuple(unique.values())[:MAX_TILES]
    notes = (Phrase("reading.cut", most=MAX_TILES),) * (len(unique) > MAX_TILES)
    return Reading(PageKind.LISTING, title, kept, tuple(dict.fromkeys(offer.method for offer in kept)), notes)


def summary(claim: Claim) -> Offer:
    """One offer for a product with variants: the first that can be bought."""
    offer = pick(claim, "").offer
    if not claim.variants:
        return replace(offer, url=claim.product.url or offer.url)
    return replace(
        offer,
        url=claim.product.url or offer.url,
        title=claim.product.title,
        sku=claim.product.sku,
        ean="",
        variant="",
        variant_id="",
    )


def declared_tiles(survey: Survey) -> list[Offer]:
    offers = [summary(claim) for claim in survey.declared if claim.offers]
    offers = max(offers, [offer for claim in survey.declared[:3] for offer in claim.offers], key=len)
    pages = {
        offer.url: offer for offer in offers if offer.url and not addresses.same_page(offer.url, survey.document.url)
    }
    return [replace(offer, title=offer.variant or offer.title, variant="", variant_id="") for offer in pages.values()]


def find_tiles(layout: Layout) -> list[Tile]:
    """The largest family of look-alike elements that each hold a price and a link to a page of their own."""
    found: dict[Node, str] = {}
    for price in layout.prices:
        for node in layout.branch(layout.view.node_at(price.start), 14):
            if node in found or node.size > _TILE_SIZE:
                break
            if node.size > price.end - price.start + 6 and (link := _main_link(layout, node)):
                if link.start <= price.start or node.size < _TILE_SIZE / 4:
                    found[node] = layout.target_of(link)
                break
    families: dict[tuple[str, str], dict[Node, Tile]] = {}
    for node, url in _widened(layout, found).items():
        families.setdefault(kind_of(node), {})[node] = Tile(node, url)
    family = max(families.values(), key=lambda tiles: len({tile.url for tile in tiles.values()}), default={})
    # Sold-out tiles often show no price.
    kinds = {kind_of(node) for node in family}
    for parent in {node.parent for node in family if node.parent}:
        for node in filter(None, map(layout.view.nodes.get, parent.element)):
            is_kin = (kind_of(node) in kinds and (node.label or layout.view.within(node, "img", 1))) or node in found
            if node not in family and is_kin and 0 < node.size < _TILE_SIZE and (link := _main_link(layout, node)):
                family[node] = Tile(node, layout.target_of(link))
    return sorted(family.values(), key=lambda tile: tile.node.start)


def _widened(layout: Layout, found: dict[Node, str]) -> dict[Node, str]:
    """Each grown to the largest element that holds no other product."""
    owners: dict[Node, set[str]] = {}
    for node, url in found.items():
        for each in node.lineage(10):
            owners.setdefault(each, set()).add(url)
    widened = {}
    for node, url in found.items():
        own = [each for each in layout.branch(node, 8) if len(owners[each]) == 1 and each.size < _TILE_SIZE]
        widened[own[-1] if own else node] = url
    return widened


def _main_link(layout: Layout, node: Node) -> Node | None:
    """The link that names the product: the one that the tile repeats, or else its longest."""
    links = layout.links_in(node)
    targets = [layout.target_of(link) for link in links]
    named = [
        link for link in links if link.size > 3 or layout.view.within(link, "img", 1) or link.element.get("aria-label")
    ]
    return max(named, key=lambda link: (targets.count(layout.target_of(link)), link.size), default=None)


def tile_offers(survey: Survey, tiles: Sequence[Tile]) -> list[Offer]:
    layout = survey.layout
    declared = {addresses.path(offer.url): offer for offer in declared_tiles(survey)}
    currency = next((offer.currency for offer in declared.values()), "")
    offers = []
    for tile in tiles[: MAX_TILES + 1]:
        offer, known = tile_offer(layout, tile, currency), declared.get(addresses.path(tile.url))
        if known and (len(declared) > 1 or known.url == tile.url):
            guessed = () if known.price == offer.price else offer.guessed
            offer = replace(offer, sku=known.sku or offer.sku, ean=known.ean, guessed=guessed)
            if offer.availability is Availability.UNKNOWN:
                offer = replace(
                    offer,
                    availability=known.availability,
                    stock_basis=known.stock_basis,
                    evidence=offer.evidence + known.evidence[-1:],
                )
        offers += [offer] * bool(offer.title and (offer.evidence or offer.image))
    return offers


def tile_offer(layout: Layout, tile: Tile, declared_currency: str = "") -> Offer:
    node, view = tile.node, layout.view
    prices = layout.prices_in(node)[:8]
    amounts = classify(layout, prices, range(len(prices)))
    amounts = [each for each in amounts if not _needs_a_card(layout, each, amounts)]
    amount = max(payable(amounts), key=lambda each: round(each.emphasis / 2), default=None)
    former = next((each.value for each in amounts if each.role is Role.OLD), None)
    signs = [
        replace(sign, distance=0)
        for sign in signs_between(layout, node.start + 1, node.end, node)
        if not sign.said.about_stores
    ]
    verdict = weigh_stock(signs, WeighedStock())
    image = next(iter(view.within(node, "img", 1)), None)
    evidence = (Evidence("price", METHOD, view.plain(amount.start, amount.end)),) if amount else ()
    get = node.element.get
    return Offer(
        verdict.state,
        amount.value if amount else None,
        currency_of(amount.sign, declared_currency, *layout.document.local_currencies) if amount else "",
        title=_title(layout, tile, image),
        url=tile.url.partition("#")[0],
        sku=one_line(get("data-sku") or get("data-product-sku") or "", 80),
        image=layout.document.absolute(image.element.get("data-src") or image.element.get("src", "")) if image else "",
        buy_button=verdict.buy_button,
        evidence=(*evidence, *verdict.evidence),
        method=METHOD,
        stock_basis=verdict.basis,
        contradicted=verdict.contradicted,
        list_price=above(former, amount.value if amount else None),
        guessed=("price",) * (len({each.value for each in payable(amounts)}) > 1),
        price_place=METHOD if amount else "",
    )


def _needs_a_card(layout: Layout, amount: Amount, amounts: Sequence[Amount]) -> bool:
    """Of two live prices, a lower one with an emblem beside it is for holders of the shop's card."""
    higher = (each for each in amounts if each.role is Role.PRICE and each.value > amount.value)
    if not any(higher) or not any(each.role is Role.OLD for each in amounts):
        return False
    row = [node for node in layout.branch(amount.node, 3) if len(layout.prices_in(node)) == 1]
    return bool(row) and next(row[-1].element.iter("i", "img", "svg"), None) is not None


def _may_be_a_name(text: str) -> bool:
    said = understand(text)
    return len(text.strip()) > 2 and not any(written_prices(text)) and not (said and said.is_plain)


def _title(layout: Layout, tile: Tile, image: Node | None) -> str:
    view = layout.view
    links = [link for link in layout.links_in(tile.node) if layout.target_of(link) == tile.url]
    headings = [heading for tag in _HEADINGS for heading in view.within(tile.node, tag, 2)]
    for nodes in (headings, links):
        lines = [line for node in nodes for line in view.text[node.start : node.end].split("\n")]
        pieces = [piece for line in lines for piece in (line.split("\x1f") if any(written_prices(line)) else [line])]
        if names := list(filter(_may_be_a_name, pieces)):
            return one_line(max(names, key=len).replace("\x1f", " "))
    labels = [link.element.get("aria-label") or link.element.get("title") for link in links]
    return one_line(next(filter(None, labels), "") or (image.element.get("alt", "") if image else ""))
