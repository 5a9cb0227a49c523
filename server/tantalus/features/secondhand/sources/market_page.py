"""A marketplace's page, parsed once for all who read it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from lxml import etree
from lxml.cssselect import CSSSelector

from tantalus.domain.text import one_line
from tantalus.features.secondhand.sources.cards import json_after
from tantalus.fetch.values import Page
from tantalus.read.document import Document
from tantalus.read.shown.view import Element

MAX_TEXT = 4000


class MarketPage:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.root = Document(page.body, page.url, page.content_type).root
        self._scripts = [(script.get("type", ""), script.text or "") for script in self.root.iter("script")]
        etree.strip_elements(self.root, "style", "script", "noscript", "template", with_tail=False)
        self._matches: dict[str, dict[Element, list[Element]]] = {}

    @cached_property
    def text(self) -> str:
        return " ".join(" ".join(self.root.itertext()).split())

    @property
    def title(self) -> str:
        return self.root.findtext("head/title") or ""

    def scripts(self, holding: str) -> Iterator[str]:
        return (text for _, text in self._scripts if holding in text)

    def data(self, media_type: str, holding: str) -> Iterator[Any]:
        return (json_after(text) for kind, text in self._scripts if kind == media_type and holding in text)

    def select(self, selector: str, within: Element | None = None) -> Sequence[Element]:
        """As querySelectorAll does: the selector sees the whole page, and the matches are inside `within`."""
        scope = self.root if within is None else within
        if ":scope" in selector:
            return CSSSelector(selector, translator="html")(scope)
        if selector not in self._matches:
            by_ancestor: defaultdict[Element, list[Element]] = defaultdict(list)
            for element in CSSSelector(selector, translator="html")(self.root):
                for ancestor in element.iterancestors():
                    by_ancestor[ancestor].append(element)
            self._matches[selector] = by_ancestor
        return self._matches[selector].get(scope, ())

    def marks(self, selector: str, card: Element) -> bool:
        """Whether the card itself matches, or anything in it."""
        return bool(self.select(selector, card)) or card in self.select(selector, card.getparent())


def text_of(element: Element) -> str:
    return one_line(" ".join(element.itertext()), MAX_TEXT)
