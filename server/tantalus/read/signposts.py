"""What a site says about where to go, before any page is read: its robots.txt, and a page that only points on."""

import re
from functools import lru_cache

from protego import Protego

from tantalus.read.document import Document
from tantalus.read.obstacles import is_challenge, refresh_in
from tantalus.read.shown.view import View
from tantalus.text.prices import written_prices

AT_ONCE_S = 1
MAX_REFRESH_S = 15  # a later one ends a session, or reloads the page
_NOTICE_LENGTH = 1500
_REFRESH = re.compile(r"""\s*(\d{1,6})(?:\.\d*)?\s*[;,\s]\s*(?:url\s*=\s*)?(?:'([^']*)|"([^"]*)|(.*))""", re.I | re.S)

robots_rules = lru_cache(maxsize=64)(Protego.parse)


def refresh_target(body: bytes, url: str, content_type: str, header: str) -> str:
    """Where a page that has moved sends its visitor, as it writes it. A challenge's refresh is left to a browser."""
    document = Document(body, url, content_type)
    found = _REFRESH.match(header or refresh_in(document))
    if not found or int(found[1]) > MAX_REFRESH_S or is_challenge(document):
        return ""
    text = View(document.root, whole=True).plain(0, _NOTICE_LENGTH + 1)
    is_a_notice = len(text) <= _NOTICE_LENGTH and not any(written_prices(text))
    return (found[2] or found[3] or found[4] or "").strip() if is_a_notice or int(found[1]) <= AT_ONCE_S else ""
