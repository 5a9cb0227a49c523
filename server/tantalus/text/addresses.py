"""Addresses as pages write them, which may be relative or broken."""

import re
from functools import lru_cache
from urllib.parse import SplitResult, parse_qsl, unquote, urljoin, urlsplit

from tantalus.domain.text import one_line
from tantalus.domain.urls import MAX_URL_LENGTH

_TRAIT = re.compile(r"/(?:\d+-)?([^\W\d]+)-(\w+)(?=/|$)")  # as in #/2-size-m/8-colour-red


def split(url: str) -> SplitResult:
    try:
        return urlsplit(url)
    except ValueError:
        return urlsplit("")


def host(url: str) -> str:
    return (split(url).hostname or "").rstrip(".").removeprefix("www.")


@lru_cache(maxsize=64)  # each link of a page is compared with the page's own addresses
def path(url: str) -> str:
    return unquote(split(url).path).rstrip("/").lower()


def parameters(url: str) -> dict[str, str]:
    """From the query and from the fragment, where some shops keep the chosen variant."""
    parts = split(url)
    traits = _TRAIT.findall(unquote(parts.fragment)) if parts.fragment.startswith("/") else []
    return dict(traits) | dict(parse_qsl(parts.query)) | dict(parse_qsl(parts.fragment))


def absolute(reference: str, base: str) -> str:
    """Empty unless it leads to a web page."""
    if not reference.strip() or len(reference) > MAX_URL_LENGTH:
        return ""
    try:
        url = urljoin(base, one_line(reference, MAX_URL_LENGTH))
    except ValueError:
        return ""
    return url if url.lower().startswith(("http://", "https://")) or (not base and url.startswith("/")) else ""


def same_page(one: str, other: str) -> bool:
    """Shops reach one product under several folders, so the last segment decides."""
    return path(one).rpartition("/")[2] == path(other).rpartition("/")[2]
