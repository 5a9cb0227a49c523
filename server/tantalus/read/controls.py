"""What a page's buy controls say about stock."""

import re
from dataclasses import dataclass

from lxml.html import HtmlElement

from tantalus.domain.offers import Availability
from tantalus.domain.text import fold, one_line
from tantalus.read.document import is_hidden

_WORDINGS = (
    (Availability.OUT_OF_STOCK, re.compile(r"\b(agotad[oa]s?|sin stock|no disponible|out of stock|sold out)\b")),
    (Availability.PREORDER, re.compile(r"\b(reservar|preventa|pre-?order)\b")),
    (
        Availability.IN_STOCK,
        re.compile(r"\b(anadir a(l| la) \w+|comprar|in stock|en stock|add to (cart|basket|bag)|buy now)\b"),
    ),
    (Availability.COMING_SOON, re.compile(r"\b(proximamente|coming soon)\b")),
)


@dataclass(frozen=True, slots=True)
class Control:
    state: Availability
    label: str


def state_of(label: str) -> Availability | None:
    return next((state for state, wording in _WORDINGS if wording.search(fold(label))), None)


def first_control(root: HtmlElement) -> Control | None:
    """The first visible control with a stock wording; those after it belong to other products."""
    for element in root.xpath("//button | //input[@type='submit']"):
        label = one_line(element.get("value", "") if element.tag == "input" else element.text_content(), 70)
        state = state_of(label)
        around = [element, *element.iterancestors()]
        if state and not any(is_hidden(part) or part.tag in ("nav", "footer") for part in around):
            disabled = state.buyable and element.get("disabled") is not None
            return Control(Availability.OUT_OF_STOCK if disabled else state, label)
    return None
