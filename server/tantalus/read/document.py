"""Turning a response into a tree, and a tree into the text that a visitor sees."""

import re

from lxml import etree, html
from lxml.html import HtmlElement
from w3lib.encoding import html_to_unicode

from tantalus.domain.text import one_line

_HIDDEN_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden")
_NEVER_SHOWN = frozenset({"script", "style", "template", "noscript", "head", "svg"})


def parse(body: bytes, content_type: str) -> HtmlElement | None:
    _, text = html_to_unicode(content_type, body)
    # Without huge_tree, deeply nested text is silently lost.
    parser = html.HTMLParser(encoding="utf-8", huge_tree=True)
    try:
        return html.document_fromstring(text.encode(errors="replace"), parser)
    except etree.ParserError:
        return None


def is_hidden(element: HtmlElement) -> bool:
    return (
        element.tag in _NEVER_SHOWN
        or element.get("hidden") is not None
        or bool(_HIDDEN_STYLE.search(element.get("style", "")))
    )


def visible_text(body: bytes, content_type: str, limit: int) -> str:
    root = parse(body, content_type)
    if root is None:
        return ""
    for element in [element for element in root.iterdescendants("*") if is_hidden(element)]:
        element.drop_tree()
    return one_line(" ".join(root.itertext()), limit)
