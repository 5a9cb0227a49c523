"""RSS and Atom feeds, as hits."""

from calendar import timegm
from io import BytesIO
from typing import Any
from urllib.parse import urljoin

from w3lib.html import remove_tags_with_content, replace_entities, replace_tags

from tantalus.domain.errors import InvalidError
from tantalus.domain.hits import Hit
from tantalus.domain.text import one_line
from tantalus.domain.urls import page_url

MAX_ENTRIES = 200
SNIPPET_LENGTH = 500


def read_feed(body: bytes, url: str, content_type: str = "") -> list[Hit] | None:
    """None for what is not a feed."""
    import feedparser  # most households follow no feed

    # Given bytes, feedparser would try them as a file's name.
    feed = feedparser.parse(
        BytesIO(body), response_headers={"content-type": content_type}, sanitize_html=False, resolve_relative_uris=False
    )
    if not feed.get("version"):
        return None
    hits = [hit for entry in feed.entries if (hit := _hit(entry, url))]
    if feed.entries and not hits:
        return None
    if len(hits) > MAX_ENTRIES:  # some feeds list the oldest first
        hits.sort(key=lambda hit: -(hit.published or 0))
    return hits[:MAX_ENTRIES]


def public_link(reference: str, base: str = "") -> str:
    """Empty unless it leads to a page on the public web."""
    try:
        address = urljoin(base, reference.strip()) if reference.strip() else ""
        return page_url(address) if "://" in address else ""
    except (InvalidError, ValueError):
        return ""


def plain(markup: str, limit: int = SNIPPET_LENGTH) -> str:
    text = replace_tags(remove_tags_with_content(markup[: limit * 20], ("script", "style")), " ")
    return one_line(replace_entities(text), limit)


def _hit(entry: Any, base: str) -> Hit | None:
    moment = entry.get("published_parsed") or dict(entry).get("updated_parsed")
    snippet = _text(entry.get("summary_detail") or next(iter(entry.get("content", ())), {}), SNIPPET_LENGTH)
    title = _text(entry.get("title_detail", {}), 300) or one_line(snippet, 120)
    if not title or not (url := public_link(entry.get("link", ""), base)):
        return None
    source = entry.get("source", {})
    return Hit(
        url=url,
        title=title.removesuffix(f" - {source.get('title', '')}"),
        snippet=snippet,
        published=timegm(moment) if moment and moment.tm_year < 3000 else None,
        publisher_url=public_link(source.get("href", "")),
    )


def _text(detail: Any, limit: int) -> str:
    value = detail.get("value", "")
    return one_line(value, limit) if detail.get("type") == "text/plain" else plain(value, limit)
