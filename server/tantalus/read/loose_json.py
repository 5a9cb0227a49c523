"""JSON as shops publish it, and safe ways to look inside values of unknown shape."""

import html
import json
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from tantalus.domain.text import one_line

Json = dict[str, Any]

_DECODER = json.JSONDecoder(strict=False, parse_float=Decimal)
_OPENING = re.compile(r"[\[{]")
# A quote closes a string only where JSON could go on, which mends the likes of "a 24" screen".
_REPAIRABLE = re.compile(
    r'"(?P<double>(?:[^"\\]++|\\.|"(?!\s*+(?:[:}\]]|[,;]\s*+(?:["\'{\[}\]/]|\w+\s*:)|\Z|/[/*])|\s*\n))*+)(?:"|\Z)'
    r"|'(?P<single>(?:[^'\\]++|\\.)*+)(?:'|\Z)"
    r"|(?P<comment>/\*.*?(?:\*/|\Z)|//[^\n]*+)"
    r"|(?P<word>[A-Za-z_$@][\w$]*+)|(?P<number>-?\d[\d.eE+-]*+)|(?P<mark>[\[\]{}:,])",
    re.DOTALL,
)
_DECIMAL_COMMA = re.compile(r'(?<="):\s*+(\d[\d.]*+,\d\d?)(?=\s*+[,}])')
_UNCLOSED_LINE = re.compile(r'(":[ \t]*+"[^"\n]*),(?=\r?\n\s*+"[\w@]++"\s*+:)')
_MAX_REPAIRED_CHARACTERS = 300_000


def decode(text: str, start: int = 0) -> Any:
    """The JSON value that begins at `start`, whatever follows it; None if there is none."""
    try:
        return _DECODER.raw_decode(text, start)[0]
    except (ValueError, RecursionError, ArithmeticError):
        return None


def decode_after(text: str, marker: str) -> Any:
    """The first object or list after a marker in a script."""
    at = text.find(marker)
    opening = _OPENING.search(text, at + len(marker), at + len(marker) + 40) if at >= 0 else None
    return decode(text, opening.start()) if opening else None


def decode_leniently(text: str) -> list[Any]:
    """Every value in a block. Mends commas, comments, quotes, entities and a missing end."""
    text = text.strip()
    try:
        value = _DECODER.decode(text)
        return [decode(value.strip()) if isinstance(value, str) else value]  # some are encoded twice
    except (ValueError, RecursionError, ArithmeticError):
        if len(text) > _MAX_REPAIRED_CHARACTERS:
            return []
    text = re.sub(r"<!\[CDATA\[|\]\]>|<!--|-->", "", text if '"' in text else _with_plain_quotes(text))
    values = decode(_repaired(_DECIMAL_COMMA.sub(r':"\1"', _UNCLOSED_LINE.sub(r'\1",', text))))
    return values if isinstance(values, list) else []


def _with_plain_quotes(text: str) -> str:
    return re.sub("[“”„]", '"', html.unescape(text))


def _repaired(text: str) -> str:
    """A list of the text's values, with every comma put in afresh."""
    pieces, closers = ["["], ["]"]
    for token in _REPAIRABLE.finditer(text):
        piece = _piece(token)
        if piece in ("", ",") or (len(closers) == 1 and piece not in ("{", "[")):
            if piece == "," and pieces[-1] == ":":
                pieces.append("null")
            continue
        if piece in ("}", "]"):
            pieces += ["null"] * (pieces[-1] == ":") + [closers.pop()]
            continue
        pieces += [","] * (piece != ":" and pieces[-1] not in ("{", "[", ":")) + [piece]
        if piece in ("{", "["):
            closers.append("}" if piece == "{" else "]")
    return "".join(pieces + closers[::-1])


def _piece(token: re.Match[str]) -> str:
    kind = token.lastgroup or ""
    if kind in ("double", "single"):
        mended = re.sub(r'\\(["\\/bfnrt]|u[0-9a-fA-F]{4})|\\|"', _mended_escape, token[kind])
        return f'"{mended}"'
    if kind == "number" or (kind == "word" and token[0] not in ("true", "false", "null", "None")):
        return f'"{token[0]}"'
    return "" if kind == "comment" else token[0].replace("None", "null")


def _mended_escape(found: re.Match[str]) -> str:
    return {"\\": "", '"': '\\"'}.get(found[0], found[0])


def objects(value: Any) -> list[Json]:
    """The objects in a value that may be one, or a list of them."""
    return [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, dict)]


def at(value: Any, *keys: str) -> Any:
    """The value down a path of keys, looking into the first item of each list."""
    for key in keys:
        value = value[0] if isinstance(value, list) and value else value
        value = value.get(key) if isinstance(value, dict) else None
    return value


def text_of(value: Any, limit: int = 300) -> str:
    """A string or number, or the first of a list, on one line."""
    first = value[0] if isinstance(value, list) and value else value
    if isinstance(first, bool) or not isinstance(first, str | int | Decimal):
        return ""
    return one_line(html.unescape(str(first)[: limit * 10]), limit)


def every_object(value: Any, limit: int = 30_000) -> Iterator[Json]:
    """Shallow ones first, up to `limit` containers."""
    queue = [value] if isinstance(value, dict | list) else []
    for index, container in enumerate(queue):
        if index == limit:
            return
        if isinstance(container, dict):
            yield container
            container = container.values()  # type: ignore[assignment]
        queue += [item for item in container if isinstance(item, dict | list)]
