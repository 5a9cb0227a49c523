"""Reads a shop's page."""

import re
from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType

from tantalus.domain.offers import Correction, Obstacle, Offer, PageKind, Reading
from tantalus.read.bodies import read_json
from tantalus.read.corrections import candidates, corrected
from tantalus.read.document import Document
from tantalus.read.general import read_general
from tantalus.read.loose_json import decode
from tantalus.read.obstacles import obstacle_in_headers, obstacle_in_page, passes_by_script
from tantalus.read.sites import site_for
from tantalus.read.sizes import size_of
from tantalus.read.survey import Survey
from tantalus.words import Phrase, number

MAX_PAGE_BYTES = 12 * 2**20
MAX_TAGS = 300_000

_NO_CORRECTION = Correction()
_JSON_START = re.compile(r"\s*(?=[\[{])")


def read_page(
    body: bytes,
    url: str,
    content_type: str = "",
    *,
    status: int = 200,
    headers: Mapping[str, str] = MappingProxyType({}),
    correction: Correction = _NO_CORRECTION,
    site_adapters: bool = True,
    with_candidates: bool = False,
) -> Reading:
    """Any bytes give a reading. Header names are in lower case."""
    reading = _read(body, url, content_type, status, headers, correction, site_adapters, with_candidates)
    return replace(reading, offers=_sized(reading.offers), variants=_sized(reading.variants))


def _sized(offers: tuple[Offer, ...]) -> tuple[Offer, ...]:
    return tuple(replace(offer, sizes=size) if (size := size_of(offer)) else offer for offer in offers)


def _read(
    body: bytes,
    url: str,
    content_type: str,
    status: int,
    headers: Mapping[str, str],
    correction: Correction,
    site_adapters: bool,
    with_candidates: bool,
) -> Reading:
    if obstacle := obstacle_in_headers(headers):
        return _obstructed(obstacle, Document(body, url, content_type), headers)
    if refusal := _refusal(body):
        return Reading(PageKind.OTHER, notes=(refusal,))
    survey = Survey(document := Document(body, url, content_type))
    site = site_for(url) if site_adapters else None
    if (start := _JSON_START.match(document.source)) and (data := decode(document.source, start.end())) is not None:
        return (site and site.read_json and site.read_json(data, document)) or read_json(data, document, status)
    reading = (site and site.read_html and site.read_html(survey)) or read_general(survey)
    if _may_be_obstructed(reading, status) and (obstacle := obstacle_in_page(document, status)):
        if obstacle is not Obstacle.SCRIPT_SHELL:
            return _obstructed(obstacle, document, headers)
        reading = replace(reading, obstacle=obstacle, notes=(Phrase(f"reading.{obstacle}"),))
    if reading.page_kind is PageKind.LISTING:
        return reading
    reading = replace(reading, canonical=document.canonical)
    if correction != _NO_CORRECTION:
        reading = corrected(reading, survey, correction)
    if with_candidates:
        reading = replace(reading, candidates=candidates(survey, next(iter(reading.offers), None), correction))
    return reading


def _refusal(body: bytes) -> str:
    if len(body) > MAX_PAGE_BYTES:
        return Phrase("reading.too_large", megabytes=MAX_PAGE_BYTES // 2**20)
    if len(body) > len(b"<b>") * MAX_TAGS and body.count(b"<") > MAX_TAGS:
        return Phrase("reading.too_many_tags", most=number(MAX_TAGS))
    return "" if body and not body.isspace() else Phrase("reading.empty")


def _may_be_obstructed(reading: Reading, status: int) -> bool:
    if reading.page_kind is not PageKind.PRODUCT:
        return reading.page_kind is PageKind.OTHER
    main = reading.offers[0]
    # A notice is often served in the product's own template, tags and all.
    knows_stock = any(each.subject == "availability" and each.method != "opengraph" for each in main.evidence)
    if not knows_stock and reading.methods == ("opengraph",):
        return True
    return not knows_stock and (main.price is None or status >= 400)


def _obstructed(obstacle: Obstacle, document: Document, headers: Mapping[str, str]) -> Reading:
    reading = Reading(PageKind.BLOCKED, document.title, notes=(Phrase(f"reading.{obstacle}"),), obstacle=obstacle)
    return replace(reading, passes_by_script=obstacle is Obstacle.CHALLENGE and passes_by_script(document, headers))
