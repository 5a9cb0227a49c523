"""The heading that names a page's own product."""

from collections.abc import Iterable, Sequence
from itertools import islice

from lxml import etree

from tantalus.domain.text import words
from tantalus.read.document import Document, text_in
from tantalus.read.shown.styles import hides_itself
from tantalus.read.shown.view import Element

_NAMED_AS_TITLE = etree.XPath(
    "//*[@itemprop='name' or contains(@class, 'title') or contains(@class, 'name') or contains(@class, 'Title')"
    " or contains(@class, 'Name') or contains(@id, 'itle')]"
)


def likeness(one: str, other: str) -> float:
    """From 0 to 1. Mostly how much of the shorter name is in the longer, since titles add the brand and the shop."""
    first, second = set(words(one)), set(words(other))
    if not first or not second:
        return 0
    shared = len(first & second)
    return 0.7 * shared / min(len(first), len(second)) + 0.3 * shared / max(len(first), len(second))


def main_heading(document: Document, declared_names: Sequence[str]) -> Element | None:
    names = [name for name in (document.title, document.meta.get("og:title", "")[:300], *declared_names[:3]) if name]
    root = document.root
    score, heading = _best(document.tagged("h1"), names)
    if score < 0.6:
        other_score, other = _best(root.iter("h2", "h3"), names)
        if other_score < 0.7 and heading is None:
            other_score, other = _best(_NAMED_AS_TITLE(root), names)
        # Another product's tile may repeat a declared name, but never the page's own title.
        is_titled = other is not None and max(likeness(text_in(other), name) for name in names[:2] or [""]) >= 0.6
        if other_score >= 0.7 and is_titled:
            return other
    return heading


def _best(elements: Iterable[Element], names: Sequence[str]) -> tuple[float, Element | None]:
    best: tuple[float, Element | None] = (-10, None)
    for element in islice(elements, 60):
        if len(element) > 12 or not (text := text_in(element)):
            continue
        score = max((likeness(text, name) for name in names), default=0)
        around = [element, *islice(element.iterancestors(), 30)]
        score -= 0.3 * any(
            hides_itself(each) or each.tag in ("nav", "footer", "noscript", "template") for each in around
        )
        score -= 0.3 * (
            "logo" in element.get("class", "") or any(link.get("href") == "/" for link in element.iter("a"))
        )
        if score > best[0] + 0.02:
            best = score, element
    return best
