"""The JSON answers of services that the owner configures."""

import json
from typing import Any

from tantalus.worker.pool import run

# This much takes a fraction of a millisecond, whatever it holds. Sent to the worker, the answers to probes that come
# every few seconds would never let it stop.
SHORT = 8 * 2**10


async def parse_json(text: str | bytes) -> Any:
    """None for what is no JSON. Raises LimitError."""
    return _parsed(text) if len(text) <= SHORT else await run(_parsed, text)


def _parsed(text: str | bytes) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None
