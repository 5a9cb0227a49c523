"""A response read as a target asks for it. This is what the worker process runs for each page."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from tantalus.domain.offers import Correction, PageKind, Reading
from tantalus.domain.shop_apis import AUTO_ADAPTER, HTML_ADAPTER
from tantalus.read.jobs import visible_text
from tantalus.text.searches import looks_like_a_search, says_no_results
from tantalus.words import Phrase

# Stored readings are reused only under the same version: raise it when a page could read differently.
READER_VERSION = 9


class Response(NamedTuple):
    body: bytes
    url: str
    status: int
    headers: Mapping[str, str]  # names in lower case

    @property
    def content_type(self) -> str:
        return self.headers.get("content-type", "")


@dataclass(frozen=True, slots=True)
class Recipe:
    """All that a reading depends on, besides the page."""

    correction: Correction = field(default_factory=Correction)
    adapter: str = AUTO_ADAPTER
    with_candidates: bool = False

    def __str__(self) -> str:
        return f"{READER_VERSION}|{self.adapter}|{self.correction.price}|{self.correction.availability}"


def read_by(recipe: Recipe, page: Response) -> Reading:
    from tantalus.read.page import read_page  # here, for the reason that jobs.py gives

    reading = read_page(
        page.body,
        page.url,
        page.content_type,
        status=page.status,
        headers=page.headers,
        correction=recipe.correction,
        site_adapters=recipe.adapter != HTML_ADAPTER,
        with_candidates=recipe.with_candidates,
    )
    may_be_empty = reading.page_kind is PageKind.OTHER and not reading.obstacle and looks_like_a_search(page.url)
    if may_be_empty and says_no_results(visible_text(page.body, page.content_type, 20_000)):
        return Reading(PageKind.LISTING, reading.title, notes=(Phrase("reading.no_results"),))
    return reading
