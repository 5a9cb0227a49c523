"""Asks the model about a page in which the rules found nothing, and believes only what it can quote."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tantalus import worker
from tantalus.clients.llm import LanguageModel
from tantalus.domain.failures import Failure
from tantalus.domain.offers import Availability, Evidence, Offer, PageKind, Reading, StockBasis
from tantalus.domain.text import one_line
from tantalus.fetch.values import Page
from tantalus.read.jobs import visible_text
from tantalus.rules.confidence import MODEL_METHOD
from tantalus.text.prices import parse_price
from tantalus.words import Phrase

MAX_TEXT_LENGTH = 6000
_MIN_TEXT_LENGTH = 20
_MAX_QUOTE_LENGTH = 200
_STATES = ("IN_STOCK", "PREORDER", "COMING_SOON", "OUT_OF_STOCK")
_INSTRUCTIONS = f"""You read the text of a shop's page. Report on its main product only, with these keys:
"is_product": true only if the page sells one main product.
"title": the product's name, copied exactly.
"price_quote": the price that a buyer pays now, with its currency, copied exactly; or null.
"availability": one of {", ".join(_STATES)}; or null if the page does not say.
"availability_quote": the few words that show this, copied exactly; or null."""


def found_nothing(reading: Reading) -> bool:
    if reading.obstacle or reading.unmatched or reading.page_kind not in (PageKind.PRODUCT, PageKind.OTHER):
        return False
    return not any(
        offer.price or offer.contradicted or offer.availability is not Availability.UNKNOWN
        for offer in (*reading.offers, *reading.variants)
    )


async def read_with_model(model: LanguageModel, page: Page, reading: Reading) -> Reading:
    text = one_line(await worker.run(visible_text, page.body, page.content_type, MAX_TEXT_LENGTH), 10**6)
    if len(text) < _MIN_TEXT_LENGTH:
        return reading
    answer = await model.ask_json(_INSTRUCTIONS, text)
    if isinstance(answer, Failure):
        return replace(reading, notes=(*reading.notes, Phrase("model_reading.no_help", reason=answer.message)))
    offer = _believed(answer, text, next(iter(reading.offers), Offer(title=reading.title, url=page.url)))
    if offer is None:
        return replace(reading, notes=(*reading.notes, Phrase("model_reading.no_quote")))
    return Reading(PageKind.PRODUCT, reading.title, (offer,), (MODEL_METHOD,), (Phrase("model_reading.read"),))


def _believed(answer: Mapping[str, Any], text: str, known: Offer) -> Offer | None:
    if answer.get("is_product") is not True:
        return None
    offer = replace(known, title=_quoted(answer.get("title"), text) or known.title, method=MODEL_METHOD, evidence=())
    # The amount is taken from the page's words, never from the model's.
    quote = _quoted(answer.get("price_quote"), text)
    if money := parse_price(quote, known.url):
        evidence = Evidence("price", MODEL_METHOD, quote)
        offer = replace(offer, price=money.amount, currency=money.currency, evidence=(evidence,))
    if (quote := _quoted(answer.get("availability_quote"), text)) and answer.get("availability") in _STATES:
        offer = replace(
            offer,
            availability=Availability(answer["availability"]),
            stock_basis=StockBasis.BUY_BOX,
            evidence=(*offer.evidence, Evidence("availability", MODEL_METHOD, quote)),
        )
    return replace(offer, guessed=tuple(each.subject for each in offer.evidence)) if offer.evidence else None


def _quoted(quote: object, text: str) -> str:
    """The quote, if the page has it as whole words and numbers: "9.99" is not in "49.99"."""
    words = one_line(quote, 10**6) if isinstance(quote, str) else ""
    if not 3 <= len(words) <= _MAX_QUOTE_LENGTH:
        return ""
    found = re.search(rf"(?<!\w)(?<!\d[.,']){re.escape(words)}(?!\w|[.,']\d)", text, re.IGNORECASE)
    return found[0] if found else ""
