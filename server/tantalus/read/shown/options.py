"""The sizes and colours that a page's form lets a visitor choose."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from tantalus.domain.offers import Availability
from tantalus.read.document import text_in
from tantalus.read.prices import written_prices
from tantalus.read.shown.layout import Layout
from tantalus.read.shown.stock import state_of
from tantalus.read.shown.view import Element, Node
from tantalus.read.wordings import DETAIL, STOCK

_SOLD_OUT_LABEL = re.compile(
    r"(?<![:\w])(?:[\w-]*[-_])?(?:disabled|sold-?_?out|unavailable|out-?of-?stock|agotad[oa])(?![:\w-])"
)
_SELECTED_LABEL = re.compile(r"(?<![a-z])(?:selected|active|checked|current)(?![a-z])")
_NOT_A_VARIANT = re.compile(
    r"qty|quantity|cantidad|menge|countr|currenc|lang|sort|rating|ship|deliver|store|warrant|plan|order"
)
_NOTE = re.compile(r"\s+[-–—|]\s+|\s*[(:]\s*")
_REACH = 4000


@dataclass(frozen=True, slots=True)
class Option:
    group: str  # the form field's name
    value: str
    name: str
    state: Availability  # unknown unless the option itself says
    price: Decimal | None
    is_selected: bool
    text: str


def own_options(layout: Layout) -> list[Option]:
    def near(tag: str) -> list[Node]:
        return [node for node in layout.view.by_tag[tag] if -300 <= node.start - layout.place <= _REACH][:150]

    options: list[Option] = []
    for node in near("select")[:12]:
        if _is_variant_field(layout, node):
            for element in list(node.element.iter("option"))[:300]:
                text = text_in(element, 120)
                if element.get("value", text) and "choose" not in STOCK.meanings(text):
                    options.append(_option(_field_name(node), element, text, element.get("selected") is not None))
    for node in near("input"):
        if node.element.get("type") == "radio" and _is_variant_field(layout, node):
            label = _label_of(node.element)
            text = text_in(label, 120) or node.element.get("value", "")[:120]
            options.append(
                _option(_field_name(node), node.element, text, node.element.get("checked") is not None, label)
            )
    return options or list(_buttons(layout, near("button")))


def asks_for_a_choice(layout: Layout) -> bool:
    lines = layout.view.lines(layout.place, layout.place + 600)
    return any(len(line) < 60 and "choose" in STOCK.meanings(line) for _, line in lines)


def _field_name(node: Node) -> str:
    return node.element.get("name") or node.element.get("id") or ""


def _names_a_variant(text: str) -> bool:
    return "variant" in DETAIL.meanings(text.replace("_", " ")) or bool(
        re.search("variant|variation|attribute|swatch|sizes|tallas", text)
    )


def _is_variant_field(layout: Layout, node: Node) -> bool:
    name = _field_name(node)
    if _NOT_A_VARIANT.search(name.lower()):
        return False
    lead = layout.view.plain(max(0, node.start - 25), node.start)
    named = name in ("id", "sku") or _names_a_variant(
        f"{name} {node.label} {node.element.get('aria-label', '')} {lead}"
    )
    return named and not layout.is_foreign(node, node.start)


def _label_of(radio: Element) -> Element | None:
    return next(
        (each for each in (radio.getparent(), radio.getnext()) if each is not None and each.tag == "label"), None
    )


def _buttons(layout: Layout, buttons: list[Node]) -> Iterator[Option]:
    for node in buttons:
        get = node.element.get
        group = f"{node.label} {node.parent.label if node.parent else ''}"
        if 0 < node.size < 40 and _names_a_variant(group) and not layout.is_foreign(node, node.start):
            text = layout.view.text_of(node)
            pressed = "true" in (
                get("aria-pressed"),
                get("aria-checked"),
                get("aria-selected"),
            ) or _SELECTED_LABEL.search(node.label)
            if not STOCK.meanings(text) & {"choose", "buy", "buy_alone", "notify"} and not re.search(
                "guide|chart|guia", group
            ):
                yield _option("", node.element, text, bool(pressed))


def _option(group: str, element: Element, text: str, is_selected: bool, label: Element | None = None) -> Option:
    name, *notes = _NOTE.split(text)
    state = next(
        (state for note in (*notes, text) if (state := state_of(note)) is not Availability.UNKNOWN),
        Availability.UNKNOWN,
    )
    classes = " ".join(each.get("class", "") for each in (element, label) if each is not None).lower()
    if (
        element.get("disabled") is not None
        or element.get("data-available") == "false"
        or _SOLD_OUT_LABEL.search(classes)
    ):
        state = Availability.OUT_OF_STOCK
    price = None if "+" in text else next((each.amount for each in written_prices(text) if each.amount), None)
    value = element.get("value") or element.get("data-value") or name
    return Option(group, value[:120], name.strip(), state, price, is_selected, text)
