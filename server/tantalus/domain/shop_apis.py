"""Shops that are watched through a search API of their own, rather than through a page.

Such an address is asked by plain HTTP, is governed by pacing rather than robots.txt, and answers with look-alikes.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import parse_qsl

from yarl import URL

from tantalus.domain.errors import InvalidError, Issue
from tantalus.domain.shops import SHOPS
from tantalus.words import Phrase

# A target's adapter is one of these, or the name that shops.toml gives a shop's API.
AUTO_ADAPTER = "auto"
HTML_ADAPTER = "html"  # the general reader, without the shop's own rules


@dataclass(frozen=True, slots=True)
class ShopApi:
    adapter: str
    shop: str
    endpoint: str
    fixed: Mapping[str, int]  # the parameters that every search has
    term_key: str
    example: str  # of a term

    @property
    def scheme(self) -> str:
        return f"{self.adapter}-api:"

    def term_in(self, url: str) -> str:
        return URL(url).query.get(self.term_key, "")


APIS = [ShopApi(**shop.api) for shop in SHOPS if shop.api]
ADAPTERS = (AUTO_ADAPTER, HTML_ADAPTER, *(api.adapter for api in APIS))


def known_adapter(name: str) -> str:
    if name not in ADAPTERS:
        raise ValueError(Phrase("invalid.choice", choices=", ".join(ADAPTERS)))
    return name


def api_at(url: str) -> ShopApi | None:
    return next((api for api in APIS if url.startswith(f"{api.endpoint}?")), None)


def expanded(typed: str, field: str) -> str:
    """The address that a short form, ADAPTER-api:search?term=…, stands for. Any other text is left alone."""
    api = next((api for api in APIS if typed.lower().startswith(api.scheme)), None)
    if api is None:
        return typed
    action, _, query = typed[len(api.scheme) :].partition("?")
    given = dict(parse_qsl(query))
    term, locale = given.get("term", "").strip(), given.get("locale", "es-es").lower()
    if action != "search" or not term or not re.fullmatch(r"[a-z]{2}-[a-z]{2}", locale):
        example = f"{api.scheme}search?term={api.example}&locale=es-es"
        raise InvalidError.of(Issue(field, Phrase("link.short_form", example=example)))
    return str(URL(api.endpoint).with_query({**api.fixed, "locale": locale, api.term_key: term}))
