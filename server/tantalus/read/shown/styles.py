"""Which elements are hidden, struck through or large, as far as the page itself says."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from lxml import etree

Element = etree._Element

_HIDES = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_SHOWS = re.compile(r"display\s*:\s*+(?!none)|visibility\s*:\s*visible")
_HIDING_NAMES = """hidden hide d-none is-hidden u-hidden u-hide ng-hide invisible js-hidden display-none tw-hidden
no-display uk-hidden oculto"""
_HIDING_CLASSES = frozenset(_HIDING_NAMES.split())
_SHOWN_WHEN_WIDE = re.compile(r"\b(?:sm|md|lg|xl)[:-](?:tw-)?(?:block|flex|inline|grid|table)")
_NAME = re.compile(r"[.#][\w-]+|\[[\w-]+=[\w-]+\]|:(?:first|last)-child")
_NEGATION = re.compile(r":not\(([.#][\w-]+)\)")
_PLAIN_SELECTOR = re.compile(rf"(?:[\w\s>-]++|{_NAME.pattern})++")
_DRAWN = re.compile(r"::?(?:before|after)")
_WORDED_CONTENT = re.compile(r"""content\s*+:\s*+["']([^\W\d][^"'\\]{3,30})["']""")
_FONT_SIZE = re.compile(r"font-size\s*:\s*(\d{1,3}(?:\.\d{1,4})?)(px|pt|r?em)")
_MAX_RULES = 2000
_MAX_LOOKUPS = 60
_MAX_ANCESTORS = 30


@dataclass(frozen=True, slots=True)
class _Selector:
    """Classes, ids, attributes and first or last children: enough for the rules that switch a badge on and off."""

    own: frozenset[str]
    around: frozenset[str]
    absent: frozenset[str]


def _classes_and_id(element: Element) -> set[str]:
    return {f".{name}" for name in element.get("class", "")[:2000].split()} | {f"#{element.get('id')}"}


def _names(element: Element) -> set[str]:
    names = _classes_and_id(element)
    names.update(f"[{key!s}={value!s}]" for key, value in element.items()[:20] if len(value) < 20)
    ends = ((":first-child", element.getprevious()), (":last-child", element.getnext()))
    return names | {name for name, neighbour in ends if neighbour is None}


def _selectors(text: str) -> Iterator[_Selector]:
    for selector in text.rpartition("*/")[2].split(",")[:50]:
        plain = _NEGATION.sub("", selector).replace('"', "").replace("'", "").strip()
        if _PLAIN_SELECTOR.fullmatch(plain):
            *around, last = plain.replace(">", " > ").split()
            if own := frozenset(_NAME.findall(last)):
                yield _Selector(own, frozenset(_NAME.findall(" ".join(around))), frozenset(_NEGATION.findall(selector)))


class Styles:
    def __init__(self, elements: Iterable[Element]) -> None:
        sheets = (sheet for sheet in elements if sheet.get("media", "all") in ("all", "screen", ""))
        self._css = "\n".join(
            sheet.text or "" for sheet in sheets if next(sheet.iterancestors("noscript"), None) is None
        )
        self._hiding = self._rules_with(re.compile(r"display\s*:\s*none")) | self._rules_with(
            re.compile(r"visibility\s*:\s*hidden")
        )
        self._hiding = {name: rules for name, rules in self._hiding.items() if name[0] != ":"}
        self._hiding_classes = _HIDING_CLASSES | {name[1:] for name in self._hiding if name[0] == "."}
        self.hiding_attributes = frozenset(name[1:].partition("=")[0] for name in self._hiding if name[0] == "[")
        self._striking = self._rules_with(re.compile("line-through"), deepest=2)
        self._rules_naming: dict[str, list[tuple[_Selector, str]]] = {}
        self._names_above: dict[tuple[Element, object], set[str]] = {}

    def _matches(self, rule: _Selector, element: Element, known_names: set[str] | None = None) -> bool:
        names = known_names or _names(element)
        if not rule.own <= names:
            return False
        if rule.around or rule.absent:
            names = set(names)
            names_of = _names if any(name[0] in "[:" for name in rule.around) else _classes_and_id
            for ancestor in islice(element.iterancestors(), _MAX_ANCESTORS):
                if (ancestor, names_of) not in self._names_above:
                    self._names_above[ancestor, names_of] = names_of(ancestor)
                names |= self._names_above[ancestor, names_of]
        return rule.around <= names and not rule.absent & names

    def _rules_with(self, declaration: re.Pattern[str], deepest: int = 1) -> dict[str, list[_Selector]]:
        """By one of the names that they apply to. Those at depth 2 are in @media, and hold on some screens only."""
        css, depth, counted = self._css, 0, 0
        rules: dict[str, list[_Selector]] = {}
        for found in islice(declaration.finditer(css), _MAX_RULES):
            at = found.start()
            depth += css.count("{", counted, at) - css.count("}", counted, at)
            counted = at
            if 1 <= depth <= deepest:
                for selector in _selectors(self._selector_before(css.rfind("{", max(0, at - 2000), at))):
                    kept = rules.setdefault(min(selector.own, key=lambda name: (".#[:".index(name[0]), name)), [])
                    kept += [selector] * (len(kept) < 8)
        return rules

    def _selector_before(self, brace: int) -> str:
        before = self._css[max(0, brace - 1000) : max(0, brace)]
        return before[max(before.rfind("}"), before.rfind("{"), before.rfind(";")) + 1 :]

    def _declarations(self, name: str) -> list[tuple[_Selector, str]]:
        if name not in self._rules_naming and len(self._rules_naming) < _MAX_LOOKUPS:
            css, at = self._css, -1
            rules = self._rules_naming[name] = []
            for _ in range(20):
                if (at := css.find(name, at + 1)) < 0 or (brace := css.find("{", at, at + 500)) < 0:
                    break
                body = css[brace : brace + 1000].partition("}")[0]
                if "display" in body or "visib" in body or "font-size" in body:
                    rules += [(each, body) for each in _selectors(self._selector_before(brace)) if name in each.own]
        return self._rules_naming.get(name, [])

    def may_hide(self, classes: str, identifier: str | None) -> bool:
        """A quick test that spares most elements the full one."""
        suspect = not self._hiding_classes.isdisjoint(classes.split())
        return suspect or (identifier is not None and f"#{identifier}" in self._hiding)

    def hides(self, element: Element) -> bool:
        classes = element.get("class", "")
        if hides_itself(element):
            return True
        if not _HIDING_CLASSES.isdisjoint(classes.split()):
            return not _SHOWN_WHEN_WIDE.search(classes)
        names = _names(element)
        hiding = [rule for name in names for rule in self._hiding.get(name, ()) if self._matches(rule, element, names)]
        if not hiding or _SHOWS.search(element.get("style", "")):
            return False
        rules = (rule for name in sorted(names) if name in self._hiding for rule in self._declarations(name))
        weight = max(len(rule.own) + len(rule.around) + len(rule.absent) for rule in hiding)
        return not any(
            _SHOWS.search(body) and len(rule.own) + len(rule.around) >= weight and self._matches(rule, element, names)
            for rule, body in rules
        )

    def strikes(self, element: Element) -> bool:
        if element.tag in ("del", "s", "strike") or "line-through" in element.get("style", ""):
            return True
        return bool(self._striking) and any(
            self._matches(rule, element) for name in _names(element) for rule in self._striking.get(name, ())
        )

    @cached_property
    def _contents(self) -> list[tuple[_Selector, str]]:
        css = self._css
        return [
            (selector, found[1])
            for found in islice(_WORDED_CONTENT.finditer(css), 20)
            for selector in _selectors(_DRAWN.sub("", self._selector_before(css.rfind("{", 0, found.start()))))
        ]

    def content(self, element: Element) -> str:
        """The words that a style draws in an element."""
        names = _names(element) if self._contents else set()
        return next((words for rule, words in self._contents if rule.own <= names and self._matches(rule, element)), "")

    def font_size(self, element: Element) -> float | None:
        """In pixels, where the element's own style or class sets it."""
        size = _FONT_SIZE.search(element.get("style", ""))
        if not size and len(self._css) < 50_000:
            rules = (rule for name in element.get("class", "").split() for rule in self._declarations(f".{name}"))
            size = next(
                filter(None, (_FONT_SIZE.search(body) for rule, body in rules if self._matches(rule, element))), None
            )
        return float(size[1]) * {"px": 1, "pt": 1.33}.get(size[2], 16) if size else None


def hides_itself(element: Element) -> bool:
    style = element.get("style")
    return element.get("hidden") is not None or bool(style and _HIDES.search(style))
