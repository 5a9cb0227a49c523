"""Which parts of a page are about its own product, and how near they are to its heading."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property

from tantalus.read import addresses
from tantalus.read.document import Document
from tantalus.read.prices import Written, written_prices
from tantalus.read.shown.view import Element, Node, View
from tantalus.read.wordings import PAGE, STOCK

MAX_PRICES = 3000
_OTHER_PRODUCTS = re.compile(
    r"related|recommend|recomend|relacionad|up-?sell|cross-?_?sell|similar|also-?(?:like|bought|viewed)|recently|sponsor"
    r"|suggest|accessories|complementary|bought-?together|other-?(?:sellers|offers|products)|alternativ|product-?(?:card|tile|miniature)"
)
_CAROUSEL = re.compile(r"carousel|slider|swiper|slick")
_TALK = re.compile(r"(?<!p)review|faq|question|comment|testimonial|opinion")
_NO_PRODUCT = re.compile(
    r"(?i)add[-_]?to[-_]?cart|/(?:cart|basket|checkout|wishlist)\b|\.(?:jpe?g|png|webp|gif|pdf)(?:$|\?)"
)
_CART = re.compile(r"(?<![a-z])(?<!to-)(?<!to_)(?:cart|basket|cesta|carrito|warenkorb|panier|carrello|koszyk)")
_STORE_LABEL = re.compile(
    r"(?<![a-z])stores?(?![a-z])|tienda|pick-?up|filial|magasin|branch|negozi|lojas?\b|winkels?\b|salon"
)
_TILE_SIZE = 700


class Layout:
    def __init__(self, document: Document, heading: Element | None) -> None:
        self.document = document
        self.view = View(document.root, heading)
        self.heading: Node | None = None if heading is None else self.view.nodes.get(heading)
        self.place = self.heading.start if self.heading else 0
        self._spine = set(self.heading.lineage(3000)) if self.heading else {self.view.top}
        self.main_start = min((node.start for node in self._spine if node.tag == "main"), default=-1)
        self._foreign: dict[Node, bool] = {}
        self._targets: dict[Node, str] = {}

    @cached_property
    def prices(self) -> list[Written]:
        return [price for _, price in zip(range(MAX_PRICES), written_prices(self.view.text), strict=False)]

    @cached_property
    def _price_places(self) -> list[int]:
        return [price.start for price in self.prices]

    def prices_in(self, node: Node) -> list[Written]:
        return self.prices_between(node.start, node.end)

    def prices_between(self, start: int, end: int) -> list[Written]:
        return self.prices[bisect_left(self._price_places, start) : bisect_left(self._price_places, end)]

    def branch(self, node: Node, limit: int = 40) -> list[Node]:
        """A node and its ancestors, short of the first that also holds the heading."""
        found = []
        for each in node.lineage(limit):
            if each in self._spine or each.tag == "body":
                break
            found.append(each)
        return found

    def distance(self, node: Node, place: int) -> float:
        """From 0 beside the heading to about 10 at the far end of the page."""
        gap = place - self.heading.end if self.heading and place >= self.place else 3 * abs(self.place - place)
        by_text = min(6.0, max(0.0, gap / 120) ** 0.5 if self.heading else (gap / 1000) ** 0.5)
        shared = next((each for each in node.lineage() if each in self._spine), self.view.top)
        return by_text + min(4.0, (shared.size / 1200) ** 0.5)

    def is_foreign(self, node: Node, place: int) -> bool:
        """Whether it belongs to another product, another seller or customers' talk."""
        if self.is_in_foreign_section(place):
            return True
        for each in self.branch(node):
            if each not in self._foreign:
                self._foreign[each] = self._is_labelled_foreign(each) or self._is_tile(each)
            if self._foreign[each]:
                return True
        return False

    def is_in_foreign_section(self, place: int) -> bool:
        return any(start <= place < end for start, end in self._foreign_sections)

    def _is_labelled_foreign(self, node: Node) -> bool:
        if node.end <= self.place and (node.tag == "header" or self._is_the_cart(node)):
            return True
        if not node.label or (node.size < 40 and not self.links_in(node)):
            return False
        if _OTHER_PRODUCTS.search(node.label) or _TALK.search(node.label):
            return True
        return bool(_CAROUSEL.search(node.label) and self.links_in(node))

    def _is_the_cart(self, node: Node) -> bool:
        return node.size < 200 and bool(_CART.search(f"{node.label} {node.element.get('href', '')}"))

    @cached_property
    def _foreign_sections(self) -> list[tuple[int, int]]:
        """What follows a heading such as "You may also like"."""
        headings = sorted(
            (node for level in "23456" for node in self.view.by_tag[f"h{level}"][:150] if 0 < node.size < 90),
            key=lambda node: node.start,
        )
        sections = []
        for index, heading in enumerate(headings):
            if heading is self.heading or not PAGE.meanings(self.view.text_of(heading)) & {"others", "talk"}:
                continue
            section = next((node for node in heading.lineage() if node.end > heading.end + 20), self.view.top)
            following = (
                node.start for node in headings[index + 1 :] if node.tag <= heading.tag and not self.links_in(node)
            )
            end = min(section.end, next(following, section.end))
            if not heading.start <= self.place < end and (section not in self._spine or self._follows_a_price(heading)):
                sections.append((heading.start, end))
        return [*sections, *self._captioned_sections(), *self._other_boxes(headings), *self._other_rows()]

    def _other_boxes(self, headings: list[Node]) -> Iterator[tuple[int, int]]:
        """A box with a heading and prices of its own, before the product's or after it is said to be sold out."""
        lines = self.view.lines(self.place, self.place + 300) if self.heading else ()
        gone_at = next((place for place, line in lines if len(line) < 40 and STOCK.is_wholly(line, "sold_out")), None)
        own = self.prices_between(self.place, self.place + 150)
        for heading in (each for each in headings if self.heading and abs(each.start - self.place) < 1000):
            branch = self.branch(heading, 4)
            if heading.end <= self.place:
                end = next((node.end for node in branch if self.prices_in(node)), 0) if own else 0
            elif gone_at is not None and gone_at < heading.start and heading.parent:
                end = min(heading.parent.end, heading.end + _TILE_SIZE)
            else:
                continue
            earlier = {price.amount for price in own if not heading.start <= price.start < end}
            amounts = {price.amount for price in self.prices_between(heading.start, end)}
            is_a_pitch = self.view.text_of(heading).count(" ") > 2 and self.view.tagged("button", heading.start, end)
            if amounts and (earlier or is_a_pitch) and amounts.isdisjoint(earlier):
                yield heading.start, end

    def _other_rows(self) -> Iterator[tuple[int, int]]:
        """In a table of variants, all but the row that the address names."""
        for value in list(addresses.parameters(self.document.url).values())[:8]:
            at = self.view.text.find(f"\n{value}\n", self.place) if len(value) > 2 or value.isalpha() else -1
            row = next((node for node in self.view.node_at(at + 1).lineage(4) if node.tag == "tr"), None)
            if at >= 0 and row and row.parent and 0 < len(self.prices_in(row)) < len(self.prices_in(row.parent)):
                yield from ((row.parent.start, row.start), (row.end, row.parent.end))

    def _captioned_sections(self) -> Iterator[tuple[int, int]]:
        """The same under a caption that is no heading. Only the box that it opens is taken."""
        for place, line in self.view.lines(self.place, self.place + 1500):
            if 10 < len(line) < 50 and PAGE.may_hold(line) and PAGE.opens_with(line, "others"):
                branch = self.branch(self.view.node_at(place), 4)
                box = next((node for node in branch if node.end > place + len(line) + 10), None)
                if box and box.start >= place - 2 and not any(node.tag in ("a", "button", "li") for node in branch):
                    yield place, box.end

    def _follows_a_price(self, heading: Node) -> bool:
        """A section with no element of its own has no clear end, so it must not swallow the buy box."""
        if "others" in PAGE.meanings(self.view.text_of(heading)):
            return True
        return bisect_left(self._price_places, self.place) < bisect_left(self._price_places, heading.start)

    def lists_stores(self, node: Node) -> bool:
        if _STORE_LABEL.search(node.label):
            return True
        if node.tag not in ("ul", "ol", "table", "dl"):
            return False
        caption = self.view.text[max(0, node.start - 60) : node.start].rpartition("\n")[2]
        return "store" in STOCK.meanings(caption)

    def target_of(self, link: Node) -> str:
        """Where a link leads; empty if that is this page, the cart or nowhere."""
        if link not in self._targets:
            reference = link.element.get("href", "").strip()
            url = "" if reference.startswith("#") else self.document.absolute(reference)
            if url and (self._is_here(url) or _NO_PRODUCT.search(url)):
                url = ""
            self._targets[link] = url
        return self._targets[link]

    def _is_here(self, url: str) -> bool:
        for own in (self.document.url, self.document.canonical):
            if own and addresses.same_page(url, own):
                theirs, ours = addresses.parameters(url), addresses.parameters(own)
                # With a script's name for a path, the query says which page it is.
                return not re.search(r"(^|\.php|\.aspx?|\.jsp)$", addresses.path(url)) or theirs == ours
        return False

    def links_in(self, node: Node) -> list[Node]:
        return [link for link in self.view.within(node, "a") if self.target_of(link)]

    def opens_with_a_link(self, node: Node) -> bool:
        return any(link.start <= node.start + 1 and link.size > 8 for link in self.links_in(node))

    def _is_tile(self, node: Node) -> bool:
        if node.size > _TILE_SIZE or "buybox" in node.label or not self.prices_in(node):
            return False
        if not (links := self.links_in(node)):
            return False
        if node.tag == "a":
            return node.size > self.prices_in(node)[0].end - self.prices_in(node)[0].start + 12
        titled = [link for link in links if link.size > 8]
        pictured = {self.target_of(link) for link in links if self.view.within(link, "img", 1)}
        first_price = self.prices_in(node)[0].start
        for link in titled:
            in_heading = any(each.tag in ("h2", "h3", "h4", "h5") for each in (*link.lineage(2), *self._children(link)))
            # A buy box may hold a pictured link too, to its brand or its gallery, but it has more text than a tile.
            is_pictured = self.target_of(link) in pictured and node.size < _TILE_SIZE / 2
            is_product = is_pictured or (node.size < _TILE_SIZE / 4 and self._leads_next_door(link))
            if link.start < first_price and (in_heading or is_product):
                return True
        return self._has_twin(node, {self.target_of(link) for link in links})

    def _leads_next_door(self, link: Node) -> bool:
        """To another page in this page's folder, which is then a product too."""
        folder = addresses.path(self.document.url).rpartition("/")[0]
        return bool(folder) and addresses.path(self.target_of(link)).rpartition("/")[0] == folder

    def _children(self, node: Node) -> list[Node]:
        return [self.view.nodes[child] for child in node.element[:5] if child in self.view.nodes]

    def _has_twin(self, node: Node, targets: set[str]) -> bool:
        for element in (node.element.getnext(), node.element.getprevious()):
            twin = None if element is None else self.view.nodes.get(element)
            if twin and twin not in self._spine and kind_of(twin) == kind_of(node) and self.prices_in(twin):
                links = self.links_in(twin)
                named_first = bool(links) and links[0].start <= self.prices_in(twin)[0].start
                if named_first and self.target_of(links[0]) not in targets:
                    return True
        return False


def kind_of(node: Node) -> tuple[str, str]:
    """What the tiles of one grid have in common."""
    names = node.element.get("class", "").split()
    return node.tag, re.sub(r"\d+", "", min(names[:3], key=lambda name: bool(re.search(r"\d{3}", name)), default=""))
