"""Readers for the data that marketplaces embed in their pages, which outlasts their selectors."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from tantalus.features.secondhand.sources.cards import Card, Deck
from tantalus.features.secondhand.sources.definition import ParserName, Source
from tantalus.features.secondhand.sources.market_page import MarketPage
from tantalus.features.secondhand.sources.parsers import allegro, facebook, olx, vinted, wallapop
from tantalus.features.secondhand.sources.values import Query


@dataclass(frozen=True, slots=True)
class Parser:
    """A reader gives None for a page without its data, and the source's selectors take over."""

    results: Callable[[MarketPage], Deck | None] = lambda _: None
    listing: Callable[[MarketPage], Card | None] = lambda _: None
    parameters: Callable[[Query], Mapping[str, str]] = lambda _: {}
    headers: Mapping[str, str] = field(default_factory=dict)


_PARSERS: Mapping[ParserName | None, Parser] = {
    None: Parser(),
    "allegro": Parser(allegro.results),
    "facebook": Parser(facebook.results, facebook.listing),
    "olx": Parser(olx.results, olx.listing),
    "vinted": Parser(vinted.results),
    "wallapop": Parser(wallapop.results, wallapop.listing, wallapop.parameters, wallapop.HEADERS),
}


def parser_of(source: Source) -> Parser:
    return _PARSERS[source.parser]
