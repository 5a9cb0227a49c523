"""Cuts a tool's result down to what an assistant can afford to read."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from tantalus.contract.codec import Json

MAX_RESULT_BYTES = 20_000
# Ids, addresses and notes are shorter than this, and half of one would mislead.
_LONG_TEXT = 2000
FOLLOW_THE_TOKEN = "These are the first rows. Pass next_page_token as page_token for the rest."
ASK_FOR_FEWER = "Filter the call, or give a smaller limit and follow next_page_token."
HAS_NO_PAGES = (
    "The first rows were kept. This tool has no pages: narrow the call, or page through a list tool such as "
    "what_to_buy, events_list, target_list or watcher_list."
)


class _Part(NamedTuple):
    path: str
    parent: Any
    key: str | int

    @property
    def value(self) -> Any:
        return self.parent[self.key]


def cut_to_fit(result: Json, hint: str = ASK_FOR_FEWER) -> Json:
    """Halves the largest list or long text until the result fits, and says so."""
    lengths: dict[str, int] = {}
    while _size(result) > MAX_RESULT_BYTES and (parts := list(_parts(result, ""))):
        largest = max(parts, key=lambda part: _size(part.value))
        lengths.setdefault(largest.path, len(largest.value))
        largest.parent[largest.key] = largest.value[: len(largest.value) // 2]
        result.pop("next_page_token", None)  # it would skip what was cut
        result["truncated"] = {
            "reason": f"the result was over {MAX_RESULT_BYTES} bytes",
            "original_lengths": lengths,
            "hint": hint,
        }
    return result


def rows_that_fit(result: Json) -> int | None:
    """Of a result whose own list was cut: how many rows are left."""
    cut = (result.get(path) for path in result.get("truncated", {}).get("original_lengths", ()))
    return min((len(rows) for rows in cut if isinstance(rows, list)), default=None)


def _size(value: Any) -> int:
    return len(json.dumps(value, ensure_ascii=False).encode(errors="replace"))


def _parts(parent: Any, at: str) -> Iterator[_Part]:
    for key, value in parent.items() if isinstance(parent, dict) else enumerate(parent):
        path = f"{at}[{key}]" if isinstance(key, int) else f"{at}.{key}".removeprefix(".")
        if (isinstance(value, list) and len(value) > 1) or (isinstance(value, str) and len(value) > _LONG_TEXT):
            yield _Part(path, parent, key)
        elif isinstance(value, dict | list):
            yield from _parts(value, path)
