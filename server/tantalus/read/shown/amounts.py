"""The amounts that a page shows, and what each of them is."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum, auto

from tantalus.read.prices import Written, bare_amount, parse_price
from tantalus.read.shown.layout import Layout
from tantalus.read.shown.view import Node, View
from tantalus.read.wordings import PRICE, tokens


class Role(StrEnum):
    PRICE = auto()
    OLD = auto()
    INSTALMENT = auto()
    UNIT = auto()
    SHIPPING = auto()
    PROMOTION = auto()
    EXTRA = auto()
    MEMBER = auto()
    NET = auto()


@dataclass(frozen=True, slots=True)
class Amount:
    value: Decimal
    sign: str
    node: Node
    start: int
    end: int
    role: Role
    emphasis: float  # how much it is dressed as the price
    unit: str = ""
    is_regular: bool = False  # "regular price", which is the price unless a lower one stands beside it


_PRICE_LABEL = re.compile(r"price|precio|preis|prix|prezzo|preco|prijs|cena|pris|amount|cost")
_CURRENT_LABEL = re.compile(r"(?<![a-z])(?:now|new|our|main)|sale(?!s)|current|final|special|actual|reduced|discounted")
# Templates put these names on the only price of a product that is not reduced, too.
_REGULAR_LABEL = re.compile(r"regular|normal|orig|retail|standard|pvp|(?:list|base)[-_]*price|price[-_]*list")
_ROLE_LABELS = (
    (
        Role.OLD,
        re.compile(
            r"(?<![a-z])(?:old|was|rrp|msrp|uvp|before|prev|antes)(?![a-z])"
            r"|(?:old|was|previous)[-_]*price|price[-_]*(?:old|was)|strike|crossed|line-?through|tachado|barre"
            r"|compare[-_]*(?:at|price)|[-_]compare(?: |$)"
        ),
    ),
    (Role.INSTALMENT, re.compile(r"install?ment|monthly|financ|cuota|klarna|afterpay|affirm|per-?month")),
    (
        Role.PROMOTION,
        re.compile(r"saving|you-?save|price[-_]*save|save[-_]*(?:price|amount)|coupon|discount[-_]*amount"),
    ),
    (
        Role.NET,
        re.compile(r"(?:ex|excl|excluding|without)[-_]*(?:vat|tax)|(?:vat|tax)[-_]*excl|price[-_]*net|net[-_]*price"),
    ),
    (Role.SHIPPING, re.compile(r"(?:shipping|delivery)[-_]*(?:cost|price|fee)")),
)
_UNITS = (
    r"kg|kilo(?:gramm?o?)?|g|gr|l|lt|litr[eo]|liter|ml|cl|m|m2|m3|qm|metr[eo]|meter|oz|fl oz|ounce|lb|sq ?ft"
    r"|lavado|wash|dosis|count"
)
_PIECES = r"ud|uds|unidad|unit|unite|piece|pc|item|stuck|stk|szt|stuk|pz|each|ea|capsula|capsule|roll|rollo"
_PER_UNIT = re.compile(
    rf"(?:/|per|por|par|pro|je|al|au|el|le|za) (?:1 )?((?:\d+ )?(?:{_UNITS}|(?P<piece>{_PIECES}))(?: 2| 3)?)(?: |$)"
)
_UNIT_FIRST = re.compile(
    rf"(?:^| )(?:(?:per|por|par|pro|je|al|au|el|za|/|1) |(?=100 ))((?:\d+ )?(?:{_UNITS}))(?: sale a)?$"
)
_SENTENCE_END = re.compile(r"(?<=[^\W\d]{5})[.!?][ \x1f]|[·|•;]|\n")
_DECIDING = ("old", "net", "instalment", "member", "extra", "promotion", "shipping")
_PERCENTAGE = re.compile(r"(?<![\d.,])([1-9]\d?)[ \x1f]*%(?![ \x1f]*(?i:vat|iva|mwst|tva|btw|ust|tax|dph))")
_MAX_AMOUNTS = 80


def own_amounts(layout: Layout) -> list[Amount]:
    """Those that are not another product's, in the page's order."""
    view, prices = layout.view, layout.prices
    nearest = sorted(range(len(prices)), key=lambda index: abs(prices[index].start - layout.place - 500))[:_MAX_AMOUNTS]
    own = [
        index
        for index in sorted(nearest)
        if not layout.is_foreign(view.node_at(prices[index].start), prices[index].start)
    ]
    amounts = classify(layout, prices, own)
    if not any(amount.role is Role.PRICE and amount.emphasis > 0 for amount in amounts):
        bare = [
            price for price in _unsigned_prices(layout) if not layout.is_foreign(view.node_at(price.start), price.start)
        ]
        amounts = sorted(amounts + classify(layout, bare, range(len(bare))), key=lambda amount: amount.start)
    return amounts


def _unsigned_prices(layout: Layout) -> Iterator[Written]:
    """Numbers in elements that are named as prices, whose currency sign is drawn by a style or an icon."""
    view, taken = layout.view, 0
    for node in view.nodes.values():
        near = layout.place - 500 < node.start < layout.place + 4000 and node.start >= taken
        if near and 0 < node.size < 16 and _PRICE_LABEL.search(node.label):
            signed = any(price.start < node.end and node.start < price.end for price in layout.prices)
            text = view.text[node.start : node.end]
            if not signed and (value := bare_amount(text)):
                taken = node.end
                yield Written(value, "", node.end - len(text.lstrip()), node.end)


def classify(layout: Layout, prices: Sequence[Written], wanted: Sequence[int]) -> list[Amount]:
    amounts = []
    for index in wanted:
        earliest = prices[index - 1].end if index else 0
        latest = prices[index + 1].start if index + 1 < len(prices) else len(layout.view.text)
        amounts.append(_amount(layout, prices[index], earliest, latest))
    return [
        _beside(layout.view, amount, amounts[max(0, index - 2) : index + 3]) for index, amount in enumerate(amounts)
    ]


def _beside(view: View, amount: Amount, neighbours: Sequence[Amount]) -> Amount:
    """A former price is mostly struck through by a style sheet that is not here, so its neighbours must tell."""
    for other in neighbours if amount.role is Role.PRICE else ():
        if (
            other.role is Role.PRICE
            and amount.value / 10 < other.value < amount.value
            and abs(other.start - amount.start) < 80
        ):
            first, second = sorted((amount, other), key=lambda each: each.start)
            badges = _PERCENTAGE.findall(view.text, max(0, first.start - 12), second.end + 20)
            if amount.is_regular or any(abs(100 - 100 * other.value / amount.value - int(each)) < 1 for each in badges):
                return replace(amount, role=Role.OLD)
            if not view.text[first.end : second.start].strip() and amount.sign == other.sign:
                amount = replace(amount, emphasis=amount.emphasis - 1.5)
    return amount


def _amount(layout: Layout, price: Written, earliest: int, latest: int) -> Amount:
    view = layout.view
    node, value = view.node_around(price.start, price.end), price.amount
    if (
        price.has_raised_cents
        and node.size > price.end - price.start + 30
        and "\n" in view.text[price.start : price.end]
    ):
        # The two digits are some other element's: a quantity, a size or a count of reviews.
        line = next((line for line in view.text[price.start : price.end].split("\n") if price.sign in line), "")
        value = money.amount if (money := parse_price(line)) else value
    digits = next((at for at in range(price.start, price.end) if view.text[at].isdigit()), price.start)
    wrappers = [each for each in layout.branch(view.node_at(digits), 6) if each.size < 120]
    own = [each for each in wrappers if each.start >= earliest and each.end <= latest]
    before, after = _context(view, price, own, earliest, latest)
    said = _meanings(before, after)
    unit = _unit(before, after)
    role = _role_by_dress(view, own, wrappers) or _role_by_words(said, view.text[max(0, price.start - 2) : price.start])
    if role is Role.PRICE and _is_ticked_extra(layout, node):
        role = Role.EXTRA
    if unit and role in (Role.PRICE, Role.MEMBER, Role.SHIPPING, Role.PROMOTION):
        role = Role.UNIT
    labels = " ".join(_label(each) for each in own)
    is_regular = "regular" in said or bool(_REGULAR_LABEL.search(labels))
    emphasis = _emphasis(view, own, wrappers, labels) + 0.7 * ("current" in said) + 1.0 * ("gross" in said)
    emphasis -= min(3.0, max(0, len(before) + len(after) - 5) * 0.4)
    return Amount(value, price.sign, node, price.start, price.end, role, emphasis, unit, is_regular)


def _is_ticked_extra(layout: Layout, node: Node) -> bool:
    """A price beside a tick box is that of something to add."""
    boxes = [box for box in layout.branch(node, 4) if box.size < 120 and len(layout.prices_in(box)) == 1]
    return bool(boxes) and any(
        each.element.get("type") == "checkbox" for each in layout.view.within(boxes[-1], "input")
    )


def _label(node: Node) -> str:
    get = node.element.get
    return f"{node.label} {node.tag} {get('itemprop', '')} {get('data-testid') or get('data-test') or ''}".lower()


def _context(view: View, price: Written, own: list[Node], earliest: int, latest: int) -> tuple[list[str], list[str]]:
    """The words that are about this amount rather than about its neighbours."""
    text = view.text
    start, end = max(earliest, price.start - 90), min(latest, price.end + 60)
    befores, afters = _SENTENCE_END.split(text[start : price.start]), _SENTENCE_END.split(text[price.end : end])
    before, after = befores[-1], afters[0]
    box = own[-1] if own else None
    if len(befores) == 1 and start == earliest > 0:  # another amount is on this line
        before = text[box.start : price.start] if box and box.start < price.start - 2 else _split_between(before)[1]
    if len(afters) == 1 and end == latest < len(text):
        after = text[price.end : box.end] if box and box.end > price.end else _split_between(after)[0]
    if not before.strip() and len(befores) > 1 and len(befores[-2]) < 40:
        label_start = price.start - len(before) - len(befores[-2]) - 1
        is_label = befores[-2].endswith(":") or view.node_at(label_start).tag in ("dt", "th")
        if (is_label or (box and box.start <= label_start)) and label_start > earliest:
            before = befores[-2]
    if not after.strip() and len(afters) > 1 and box and box.end > price.end and box.end - price.end < 30:
        after = text[price.end : box.end]
    return tokens(before), tokens(after)


def _split_between(text: str) -> tuple[str, str]:
    """Words between two amounts: a tax note, rate or unit is the first one's, and the rest introduces the second."""
    for mark in (",", "(", " or ", " o ", " ou ", " oder "):
        if mark in text:
            first, _, second = text.partition(mark)
            return first, second
    words = tokens(text)
    phrases = PRICE.find(words)
    lead = phrases[0] if phrases and phrases[0].start <= 1 else None
    if lead and not text.rstrip().endswith(":") and lead.meanings & {"net", "gross", "instalment", "per"}:
        cut = lead.end + ("per" in lead.meanings)
        return " ".join(words[:cut]), " ".join(words[cut:])
    return "", text


def _meanings(before: list[str], after: list[str]) -> set[str]:
    said: set[str] = set()
    for phrase in PRICE.find(before):
        words_between = len(before) - phrase.end
        if (
            phrase.meanings == {"current"}
            and words_between == 0
            and before[phrase.start] not in ("price", "precio", "prix", "preis")
        ):
            said -= {"old", "shipping", "promotion", "instalment"}  # "free delivery, now 5 €"
        is_short_word = phrase.end - phrase.start == 1 and phrase.meanings & {"old", "current"}
        if words_between <= (2 if is_short_word else 9):
            said |= phrase.meanings
    if "free_shipping" in said:
        said.add("promotion")
    for phrase in PRICE.find(after):
        opening = after[: phrase.start]
        # "5 € + shipping" and "5 € with a year's warranty" say nothing against the 5 €.
        is_addition = any(
            word in ("+", "plus", "zzgl", "mas", "incl", "inkl", "with", "con", "excl", "%") for word in opening
        )
        if phrase.meanings & {"net", "gross"} or (phrase.start <= 2 and not is_addition):
            says_more = phrase.end < len(after) and after[phrase.end].isdecimal()  # "save 20%", "was 30"
            said |= phrase.meanings - ({"old", "promotion", "shipping", "regular"} if says_more else set())
            if (
                phrase.start == 0
                and after[0] in ("save", "ahorra", "ahorras", "spare", "shipping", "delivery", "envio")
                and len(after) > 2
            ):
                said -= phrase.meanings
        if phrase.meanings & {"gross", "free_shipping"}:
            break
    return said - {"net"} if "gross" in said else said


def _unit(before: list[str], after: list[str]) -> str:
    found = _PER_UNIT.match(" ".join(after)) or _UNIT_FIRST.search(" ".join(before))
    return re.sub(r" ([23])$", r"\1", found[1]) if found else ""


def _role_by_dress(view: View, own: list[Node], wrappers: list[Node]) -> Role | None:
    if any(view.styles.strikes(node.element) for node in wrappers):
        return Role.OLD
    labels = " ".join(_label(node) for node in own if node.size < 60)
    return next((role for role, pattern in _ROLE_LABELS if pattern.search(labels)), None)


def _role_by_words(said: set[str], lead: str) -> Role:
    role = next((Role(meaning) for meaning in _DECIDING if meaning in said), Role.PRICE)
    if role is Role.PRICE and lead.strip("\x1f\n") in ("-", "−", " -", "+", "+ ", " +"):
        return Role.EXTRA if "+" in lead else Role.PROMOTION
    return role


def _emphasis(view: View, own: list[Node], wrappers: list[Node], labels: str) -> float:
    named = any(_PRICE_LABEL.search(_label(node)) for node in wrappers)
    size = next(filter(None, (view.styles.font_size(node.element) for node in own)), 16)
    tags = {node.tag for node in own}
    return (
        2.0 * named
        + 1.0 * bool("ins" in tags or (named and _CURRENT_LABEL.search(labels)))
        + 0.5 * bool(tags & {"b", "strong", "h2", "h3", "big"})
        + max(-1.0, min(2.0, (size - 16) / 4))
        - 1.0 * ("small" in tags)
        - 1.5 * any(node.tag in ("label", "a") for node in wrappers)
    )


def payable(amounts: Sequence[Amount]) -> list[Amount]:
    """The amounts that could be the price. Goods sold by the metre or only net of tax show no other."""
    for role in (Role.PRICE, Role.UNIT, Role.NET):
        found = [amount for amount in amounts if amount.role is role and amount.value]
        if found:
            return found
    return []
