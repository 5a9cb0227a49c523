"""Who sells an offer, and whether that is the shop itself."""

import re
from dataclasses import dataclass

from tantalus.domain.text import one_line, words
from tantalus.read.document import Document
from tantalus.read.shown.layout import Layout
from tantalus.read.shown.view import BLANK, Node, View
from tantalus.text import addresses
from tantalus.text.wordings import DETAIL, LANGUAGES, tokens

_COMPANY_WORDS = frozenset(
    word for language in LANGUAGES.values() for word in words(language.get("detail", {}).get("company", ""))
)
_NOT_A_NAME = frozenset({"www", "shop", "store", "tienda", "com", "co", "org", "net", "m"})
_MAY_NAME_A_SELLER = re.compile(r"(?i)sold|vend|verk|sprzeda")
_NAME_END = re.compile(r"\.(?: |$)|[,|·(\n]| (?:and|y|et|und|e) (?=[a-z])")


@dataclass(frozen=True, slots=True)
class ShopNames:
    names: frozenset[str]  # folded, without spaces

    @classmethod
    def of(cls, document: Document) -> "ShopNames":
        labels = [label for label in addresses.host(document.url).split(".")[:-1] if label not in _NOT_A_NAME]
        suffix = re.split(r" [-–—|:] ", document.title)[1:][-1:]
        names = [*labels, document.meta.get("og:site_name", "")[:100], *suffix]
        return cls(frozenset(filter(None, (spelling for name in names for spelling in _spellings(name)))))

    def is_named(self, seller: str) -> bool:
        """The shop's name plus company words is the shop; "Game Over Store" is not GAME."""
        return not self.names.isdisjoint(_spellings(seller))


def _spellings(name: str) -> list[str]:
    parts = words(name)[:12]
    parts = parts[1:] if parts[:1] in (["www"], ["the"]) else parts
    spellings = ["".join(parts)]
    while len(parts) > 1 and (parts[-1] in _COMPANY_WORDS or len(parts[-1]) <= 2):
        parts.pop()
        spellings.append("".join(parts))
    return spellings


def stated_seller(layout: Layout) -> tuple[str, str]:
    """The name after "Sold by" in the buy box, and the words around it."""
    view = layout.view
    for place, line in view.lines(layout.place, layout.place + 3000):
        if len(line) > 200 or not _MAY_NAME_A_SELLER.search(line):
            continue
        spans = list(re.finditer(r"[^\W\d_]+|\d+", line))
        said = [next(iter(tokens(span[0])), "") for span in spans]
        for phrase in DETAIL.find(said):
            end = place + spans[phrase.end - 1].end()
            is_label = phrase.end - phrase.start > 1 or view.text[end : end + 2].strip().startswith(":")
            if "seller" in phrase.meanings and is_label and not layout.is_foreign(view.node_at(end - 1), end - 1):
                rest = view.text[end : end + 100].lstrip(" :\n\x1f").partition("\x1f")[0]
                name = one_line(_NAME_END.split(rest)[0], 80)
                if not _is_beside_its_label(view, end, name) or DETAIL.is_wholly(name, "not_a_name"):
                    name = _logo_after(view, end)
                # "Sold by the metre" names nobody.
                if name and not re.match(r"(the|el|la|le|unidad|unit|pack|metro|lot|\d+)\b", name):
                    return name, one_line(view.plain(place + spans[phrase.start].start(), end) + " " + name, 120)
    return "", ""


def _logos(view: View, label_end: int) -> list[Node]:
    """Pictures between a label and the next text."""
    found = (node for tag in ("img", BLANK) for node in view.tagged(tag, label_end, label_end + 1))
    return [node for node in found if node.tag == "img" or any("logo" in each.label for each in node.lineage(2))]


def _logo_after(view: View, label_end: int) -> str:
    names = (node.element.get(key, "") for node in _logos(view, label_end) for key in ("alt", "aria-label", "title"))
    return one_line(re.sub(r"(?i)\W*\blogo\w*\b(?: de\b| of\b)?\W*", "", next(filter(None, names), "")[:100]), 80)


def _is_beside_its_label(view: View, label_end: int, name: str) -> bool:
    """Where the seller is only a logo, the next line is something else, such as a row of links."""
    start = view.text.find(name[:3], label_end)
    if "\n" not in view.text[label_end:start] or view.node_at(start).tag in ("dd", "td"):
        return True
    line = view.text[start : start + 200].partition("\n")[0]
    is_a_row = bool(re.search(r"[|·•].*[|·•]", line))
    has_links = len(view.within(view.node_around(label_end - 1, start + 1), "a")) > 1
    return not (is_a_row or has_links or _logos(view, label_end))
