"""What a page's controls and words say about stock."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tantalus.domain.offers import Availability
from tantalus.read.shown.layout import Layout
from tantalus.read.shown.view import Node, View
from tantalus.read.wordings import STOCK, tokens

# In order of precedence within one label.
_STATES = {
    "region": Availability.UNAVAILABLE_REGION,
    "backorder": Availability.PREORDER,
    "restock": Availability.OUT_OF_STOCK,
    "sold_out": Availability.OUT_OF_STOCK,
    "sold_out_alone": Availability.OUT_OF_STOCK,
    "coming_soon": Availability.COMING_SOON,
    "preorder": Availability.PREORDER,
    "notify": Availability.OUT_OF_STOCK,
    "buy": Availability.IN_STOCK,
    "buy_alone": Availability.IN_STOCK,
    "resellers": Availability.MARKETPLACE_ONLY,
    "in_stock": Availability.IN_STOCK,
    "in_stock_alone": Availability.IN_STOCK,
}
_BUY_LABEL = re.compile(
    r"add[-_]?(?:to)?[-_]?(?:cart|basket|bag)|(?:btn|button)[-_]*(?:buy|cart)|buy[-_]*(?:btn|button|now)"
)
_BUTTON_LABEL = re.compile(r"btn|button|boton|cta")
_DISABLED_LABEL = re.compile(r"(?<![:\w])(?:[\w-]*[-_])?(?:disabled|inactive|sold-?out|unavailable)(?![:\w-])")
_OPTION_LABEL = re.compile(
    r"swatch|(?:size|colou?r|variant|option|talla)s?[-_]*(?:list|item|select|pick|option|value|btn|button)|sizes|tallas"
)
_CLAUSE = re.compile(r"(?:[^.!·|•;?]|\.(?=\S))+\??")
_MAX_DISTANCE = 8.5
_REACH = 6000


@dataclass(frozen=True, slots=True)
class Said:
    """What one label or clause means."""

    meaning: str
    is_plain: bool  # it says that and nothing else
    about_stores: bool

    @property
    def state(self) -> Availability:
        return _STATES[self.meaning]


@dataclass(frozen=True, slots=True)
class Sign:
    said: Said
    text: str
    node: Node
    place: int
    distance: float
    is_control: bool = False
    is_disabled: bool = False

    @property
    def sells(self) -> bool:
        return self.is_control and self.said.meaning in ("buy", "buy_alone", "preorder", "backorder")

    @property
    def state(self) -> Availability:
        return Availability.OUT_OF_STOCK if self.sells and self.is_disabled else self.said.state


def understand(text: str) -> Said | None:
    words = tokens(text)
    phrases = STOCK.find(words) if len(words) <= 16 else []
    meanings = {meaning for phrase in phrases for meaning in phrase.meanings}
    if meanings.isdisjoint(_STATES):
        return None
    explained = sum(phrase.end - phrase.start for phrase in phrases if phrase.meanings - {"aside", "release"})
    is_plain = explained == len(words)
    is_alone = not meanings & {"in_stock", "buy"}  # "5 available, 1 sold"
    for meaning in _STATES:
        if meaning not in meanings or (meaning.endswith("_alone") and not (is_plain and is_alone)):
            continue
        at = next(phrase.start for phrase in phrases if meaning in phrase.meanings)
        doubted = "?" in words or any("aside" in phrase.meanings and phrase.start < at for phrase in phrases)
        if meaning == "notify" or not (doubted or ("notify" in meanings and "aside" in meanings and at > 2)):
            return Said(meaning, is_plain, "store" in meanings)
    return None


def state_of(text: str) -> Availability:
    """The state that a short text stands for, where it is known to be about stock."""
    said = next(filter(None, map(understand, _CLAUSE.findall(text[:400]))), None)
    return said.state if said else Availability.UNKNOWN


def own_signs(layout: Layout) -> list[Sign]:
    """The controls and statements that are about the page's own product, nearest to its heading first."""
    view = layout.view
    found = signs_between(layout, layout.place - 400, layout.place + _REACH)
    far = (
        node
        for tag in ("button", "input")
        for node in view.by_tag[tag][:400]
        if not -400 <= node.start - layout.place <= _REACH
    )
    found += filter(None, (_control(layout, node) for node in far))
    own = [
        sign
        for sign in found
        if (sign.is_control or sign.distance < _reach_of(sign)) and not layout.is_foreign(sign.node, sign.place)
    ]
    return sorted(own, key=lambda sign: sign.distance)


def _reach_of(sign: Sign) -> float:
    """Far from the heading, a sentence that mentions stock is mostly small print."""
    return _MAX_DISTANCE if sign.said.is_plain or not sign.state.buyable else _MAX_DISTANCE - 3


def signs_between(layout: Layout, start: int, end: int, scope: Node | None = None) -> list[Sign]:
    view = layout.view
    signs: list[Sign] = []
    controls: set[Node] = set()
    for tag in ("button", "input", "img"):
        nodes = (
            view.within(scope, tag)
            if scope
            else [node for node in view.by_tag[tag] if start <= node.start <= end][:200]
        )
        signs += filter(None, (_badge(layout, node) if tag == "img" else _control(layout, node) for node in nodes))
    for place, clause in _clauses(view, start, end):
        if not (said := understand(clause)):
            continue
        node = view.node_around(place, place + len(clause))
        branch = layout.branch(node, 5)
        if any(each.tag == "button" for each in branch) or node is layout.heading or _is_an_option(view, branch):
            continue
        pressed = next((each for each in branch if each.size < 70 and _looks_pressable(each, said)), None)
        if pressed and pressed not in controls:
            controls.add(pressed)
            signs += filter(None, [_control(layout, pressed)])
        elif not pressed and not said.meaning.startswith("buy") and (scope or not _is_link(layout, branch)):
            signs.append(Sign(said, " ".join(clause.split()), node, place, layout.distance(node, place)))
    return signs


def _clauses(view: View, start: int, end: int) -> Iterator[tuple[int, str]]:
    for place, line in view.lines(start, end - 1):
        if len(line) > 220 or len(line) < 3:
            continue
        # Neighbouring elements on a line may be separate labels, each plain on its own.
        pieces = [*_CLAUSE.finditer(line)]
        for clause in pieces:
            text = clause[0].strip()
            at = place + clause.end() - len(clause[0].lstrip())
            parts = text.split("\x1f")
            if len(parts) > 1 and (whole := understand(text)) and whole.is_plain:
                parts = [text]
            elif len(parts) > 1:
                whole_state = whole.state if whole else None
                plain = [part for part in parts if (said := understand(part)) and said.is_plain]
                if (
                    plain
                    and (whole is None or not whole.about_stores)
                    and _stands_alone(view, at, text, plain[0], whole_state)
                ):
                    yield at + text.index(plain[0]), plain[0].rstrip()
                    continue
            yield at, text


def _stands_alone(view: View, at: int, line: str, part: str, line_state: Availability | None) -> bool:
    """A badge or link stands alone; a word stressed within a sentence does not."""
    node = view.node_at(at + line.index(part))
    return bool(node.label or node.tag == "a") and line_state in (None, state_of(part))


def _is_link(layout: Layout, branch: list[Node]) -> bool:
    return any(node.tag == "a" and layout.target_of(node) for node in branch)


def _is_an_option(view: View, branch: list[Node]) -> bool:
    return any(
        node.size < 300 and (_OPTION_LABEL.search(node.label) or (node.tag == "label" and node.size < 60))
        for node in branch
    )


def _looks_pressable(node: Node, said: Said) -> bool:
    if node.tag == "a" and said.meaning in ("buy", "notify", "resellers"):
        return True
    is_button = node.element.get("role") == "button" or _BUTTON_LABEL.search(f"{node.label} {node.tag}")
    return bool(is_button or _BUY_LABEL.search(node.label)) and (
        node.tag == "a" or said.meaning not in ("in_stock", "in_stock_alone")
    )


def _control(layout: Layout, node: Node) -> Sign | None:
    get = node.element.get
    if node.tag == "input" and get("type", "").lower() not in ("submit", "button", "image"):
        return None
    text = (
        (get("value") if node.tag == "input" else layout.view.text_of(node, 90))
        or get("aria-label")
        or get("alt")
        or get("title")
        or ""
    )
    text = text[:90]
    said = understand(re.sub(r"[-–—|·(]? ?\W?\d[\d.,]* ?\W?\)?$", "", text))
    if said is None and _is_named_as_buy(node) and not STOCK.meanings(text) & {"choose", "store"}:
        said = Said("buy_alone", False, False)
    if said is None or said.about_stores or said.meaning.startswith("in_stock"):
        return None
    if not said.state.buyable and _is_an_option(layout.view, layout.branch(node, 4)):
        return None
    is_disabled = any(
        each.element.get("disabled") not in (None, "false")
        or each.element.get("aria-disabled") == "true"
        or _DISABLED_LABEL.search(each.label)
        for each in (node, *(each for each in layout.branch(node, 4) if each.tag == "fieldset"))
    )
    return Sign(
        said, text or node.label.strip(), node, node.start, layout.distance(node, node.start), True, is_disabled
    )


def _is_named_as_buy(node: Node) -> bool:
    """A control in a language that is not listed still says what it is in its markup."""
    names = f"{node.label} {node.element.get('name', '')} {node.element.get('data-action', '')}".lower()
    return bool(_BUY_LABEL.search(names)) and not re.search(r"wish|notif|alert|compare|qty|quantity|close|mini", names)


def _badge(layout: Layout, image: Node) -> Sign | None:
    text = image.element.get("alt", "")
    said = understand(text) if 3 < len(text) < 30 else None
    if not said or not said.is_plain or said.meaning.endswith("_alone"):
        return None
    return Sign(said, text, image, image.start, layout.distance(image, image.start), said.meaning == "buy")
