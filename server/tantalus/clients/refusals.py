"""A server's own reason for refusing a request."""

import json

from tantalus.domain.text import one_line
from tantalus.words import NOTHING, Phrase

MAX_LENGTH = 300
_MAX_BYTES = 2**16
_KEYS = ("error", "message", "detail", "msg", "reason")
_TELLING_PART = 6  # so many characters in a row give a secret away


def reason_in(body: bytes, *, secret: str) -> Phrase:
    """From JSON or plain text, and empty for a web page. Some servers repeat the secret, whole or in part."""
    text = body[:_MAX_BYTES].decode(errors="replace").strip()
    try:
        said = _sentence_in(json.loads(text))
    except (ValueError, RecursionError):
        said = "" if text.startswith(("<", "{", "[")) else text
    parts = {secret[start : start + _TELLING_PART] for start in range(max(1, len(secret) - _TELLING_PART + 1))} - {""}
    words = ("…" if any(part in word for part in parts) else word for word in said.split()[:MAX_LENGTH])
    said = one_line(" ".join(words).encode(errors="replace").decode(), MAX_LENGTH)
    return Phrase("error.server_said", said=said) if said else NOTHING


def _sentence_in(found: object) -> str:
    if isinstance(found, dict):
        found = [found.get(key) for key in _KEYS]
    if isinstance(found, list):
        return next(filter(None, map(_sentence_in, found)), "")
    return found if isinstance(found, str) else ""
