"""Products in JSON-LD, however malformed."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from tantalus.read.claims import Claim
from tantalus.read.document import Document
from tantalus.read.loose_json import Json, decode_leniently, every_object
from tantalus.read.sources.schema import MAX_OFFERS, claim_of, products_in

_REFERRING_KEYS = ("offers", "seller", "image", "hasvariant", "pricespecification", "itemoffered")


def claims(document: Document) -> Iterator[Claim]:
    blocks = [script.text or "" for script in document.scripts if "ld+json" in script.get("type", "").lower()]
    values = [
        _normalised(value)
        for block in blocks[:200]
        if "ffer" in block or "roduct" in block
        for value in decode_leniently(block)
    ]
    if any('"@id"' in block for block in blocks):
        _resolve_references(values)
    for node in islice((node for value in values for node in products_in(value)), MAX_OFFERS):
        yield claim_of(node, "json-ld", document)


def _normalised(value: Any, depth: int = 0) -> Any:
    if depth > 14:
        return None
    if isinstance(value, list):
        return [_normalised(item, depth + 1) for item in value[:MAX_OFFERS]]
    if not isinstance(value, dict):
        return value
    if "@value" in value:
        return value["@value"]
    named = ((key.rpartition(":")[2].rpartition("/")[2].strip().lower(), inner) for key, inner in value.items())
    return {
        "@type" if key == "type" else key: _normalised(inner, depth + 1) if isinstance(inner, dict | list) else inner
        for key, inner in named
        if key not in ("review", "reviews")
    }


def _resolve_references(values: list[Any]) -> None:
    nodes = list(every_object(values))
    known = {node["@id"]: node for node in nodes if isinstance(node.get("@id"), str) and len(node) > 2}

    def resolved(value: Any) -> Any:
        is_reference = isinstance(value, dict) and len(value) <= 2 and isinstance(value.get("@id"), str)
        target: Json = known.get(value["@id"], value) if is_reference else value
        return target

    for node in nodes if any("@type" in node for node in nodes) else ():
        for key in _REFERRING_KEYS:
            if key in node:
                node[key] = (
                    [resolved(item) for item in node[key]] if isinstance(node[key], list) else resolved(node[key])
                )
