"""What differs in a page at every fetch and says nothing of its product: tokens, request ids and the time of day.

Skipping a real change would lose an alert, and reading a page needlessly costs 30 ms. So a value is noise only if its
name is on a short list and it has the form that goes with the name. The daemon calls this itself, since the point is to
spare the worker: each pattern is bounded, and so is the number of matches.
"""

import hashlib
import re
from collections.abc import Iterator
from itertools import islice

_MOST_MATCHES = 2000  # of each pattern; what follows them counts as content
_LONGEST_NAME = 60

_TOKEN_NAME = re.compile(
    rb"""[\w-]*(?:[cx]srf[\w-]*|nonce)
    | [\w-]*(?:authenticity|verification|validation|session|access|auth|api|security)[_-]?token
    | (?:data-|x-|_)?(?:token|form_key|(?:request|req|trace|session|correlation)[_-]?id)""",
    re.IGNORECASE | re.VERBOSE,
)
# Long, and with both letters and digits, as no amount, count or state is.
_TOKEN = re.compile(rb"(?=\D*\d)(?=[^a-zA-Z]*[a-zA-Z])[\w+/=:.-]{10,}")
_TIME_NAME = re.compile(
    rb"(?:data-)?(?:timestamp|(?:server|current|request|render|queue|application)[_-]?time(?:stamp)?)", re.IGNORECASE
)
_TIME = re.compile(rb"[\d.]+|\d{4}-\d\d-\d\dT[\d:.+Z-]+")

# From the end of a name to its value, in a script's data, an attribute, or a hidden field or meta tag.
_ITS_VALUE = rb"""(?P<gap>\\?["']?(?:\s(?:value|content)=|\s?[:=]\s?))
    (?:\\?["'](?P<quoted>[\w+/=:.-]{1,1000}+)\\?["']|(?P<bare>[\d.]{1,20}+)[,;}])"""
# A search for the way that names end is many times faster than one for the names.
_NAMED_VALUES = [
    re.compile(ending + _ITS_VALUE, re.VERBOSE)
    for ending in (b"ken", b"nce", b"srf", b"stamp", b"Time", b"Id", b"_(?:key|id|time)", b"qid")
]
_NAME_BACKWARDS = re.compile(rb"[\w-]*")
# With no sign of markup or code, because inside a script the same marks can enclose data.
_REMARK = re.compile(rb"""!--(?<=<!--)([^<>{}\[\]()"'=\d]{0,300}+\d[^<>{}\[\]()"'=]{0,300}+)>(?<=-->)""")


def steady_digest(body: bytes) -> str:
    """The same for two pages that differ only in noise."""
    digest, view, place = hashlib.sha256(), memoryview(body), 0
    for start, end in sorted(noise_in(body)):
        if start >= place:
            digest.update(b"%d:" % (start - place))
            digest.update(view[place:start])
            place = end
    digest.update(b"%d:" % (len(body) - place))
    digest.update(view[place:])
    return digest.hexdigest()[:32]


def noise_in(body: bytes) -> Iterator[tuple[int, int]]:
    """Where each piece starts and ends."""
    for remark in islice(_REMARK.finditer(body), _MOST_MATCHES):
        yield remark.start(1), remark.end(1) - len(b"--")
    for pattern in _NAMED_VALUES:
        for found in islice(pattern.finditer(body), _MOST_MATCHES):
            form = "quoted" if found["quoted"] else "bare"
            if _is_noise(_name_before(body, found.start("gap")), found[form]):
                yield found.span(form)


def _is_noise(name: bytes, value: bytes) -> bool:
    return bool(
        _TOKEN.fullmatch(value)
        if _TOKEN_NAME.fullmatch(name)
        else _TIME_NAME.fullmatch(name) and _TIME.fullmatch(value)
    )


def _name_before(body: bytes, end: int) -> bytes:
    name = _NAME_BACKWARDS.match(body[max(0, end - _LONGEST_NAME) : end][::-1])
    return name[0][::-1] if name else b""
