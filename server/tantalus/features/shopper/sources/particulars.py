"""What a product's page says besides its offer: brand, barcode, size and description."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tantalus.domain.text import fold, one_line
from tantalus.read.document import Document, first, select, text_in
from tantalus.text.wordings import as_written

_MAX_ROWS = 300
_MAX_PROSE = 4000
_AMAZON_TABLES = "#productOverview_feature_div tr, #prodDetails tr, #nic-nutrition-facts tr"
_AMAZON_PROSE = "#feature-bullets li, #productDescription, #important-information"
_SHOP_PROSE = '[itemprop="description"], [class*="product"][class*="description"], #description, #tab-description'
_BRAND, _BARCODE, _WEIGHT, _STRENGTH, *_SIZES = (
    re.compile(as_written("specification", key))
    for key in ("brand", "barcode", "weight", "strength", "net_size", "count", "size", "capacity")
)


@dataclass(frozen=True, slots=True)
class Particulars:
    brand: str = ""
    gtin: str = ""
    sizes: tuple[str, ...] = ()  # the most trusted first
    gross_weight: str = ""  # often with the package, and often plain wrong
    prose: str = ""


def read_particulars(body: bytes, url: str, content_type: str = "") -> Particulars:
    document = Document(body, url, content_type)
    is_amazon = first(document.root, "#productTitle") is not None
    rows = [(fold(label), value) for label, value in _rows(document, is_amazon) if label and value][:_MAX_ROWS]

    def under(labels: re.Pattern[str]) -> list[str]:
        return [value for label, value in rows if labels.fullmatch(label)]

    blocks = select(document.root, _AMAZON_PROSE if is_amazon else _SHOP_PROSE)[:20]
    prose = [f"{label}: {value}" for label, value in rows if _STRENGTH.search(label)]
    prose += [text_in(block, 1500) for block in blocks]
    return Particulars(
        brand=next(iter(under(_BRAND)), ""),
        gtin=next((code for value in under(_BARCODE) for code in re.findall(r"\b\d{8,14}\b", value)), ""),
        sizes=tuple(dict.fromkeys(value for labels in _SIZES for value in under(labels)))[:8],
        gross_weight=next(iter(under(_WEIGHT)), ""),
        prose="\n".join(dict.fromkeys(prose))[:_MAX_PROSE],
    )


def _rows(document: Document, is_amazon: bool) -> Iterator[tuple[str, str]]:
    # Amazon's other tables compare it with other products.
    for row in select(document.root, _AMAZON_TABLES if is_amazon else "tr")[:_MAX_ROWS]:
        if len(row) == 2:
            yield _cleaned(text_in(row[0])), _cleaned(text_in(row[1]))
    for item in select(document.root, "#detailBullets_feature_div li")[:_MAX_ROWS]:
        label, _, value = text_in(item).partition(":")
        yield _cleaned(label), _cleaned(value)
    for term in select(document.root, "dt")[: 0 if is_amazon else _MAX_ROWS]:
        yield _cleaned(text_in(term)), _cleaned(text_in(term.getnext()))


def _cleaned(text: str) -> str:
    return one_line(re.sub("[\u200e\u200f]", "", text), 200).strip(": ")
