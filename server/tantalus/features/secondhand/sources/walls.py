"""Pages that stand between us and a marketplace: challenges and logins."""

import re

from yarl import URL

from tantalus.features.secondhand.sources.definition import Source
from tantalus.features.secondhand.sources.market_page import MarketPage

MARKED_WITHIN_BYTES = 200_000
_CHALLENGE_TITLE = re.compile(r"captcha|are you a robot|czy jesteś robotem|access denied")


def is_challenge(document: MarketPage, source: Source, searched: str = "") -> bool:
    """A page repeats what was searched for, and a search for "captcha" is no challenge."""

    def unquoted(text: str) -> str:
        return text.lower().replace(searched.lower(), "") if _is_a_sign(searched.lower(), source) else text.lower()

    start = unquoted(document.page.body[:MARKED_WITHIN_BYTES].decode(errors="replace"))
    is_marked = any(marker.lower() in start for marker in source.block_markers)
    return is_marked or bool(_CHALLENGE_TITLE.search(unquoted(document.title)))


def is_login(url: str, source: Source) -> bool:
    path = URL(url, encoded=True).raw_path_qs.lower()
    return any(re.search(pattern, path) for pattern in source.login_url_patterns)


def _is_a_sign(text: str, source: Source) -> bool:
    return bool(_CHALLENGE_TITLE.search(text)) or any(marker.lower() in text for marker in source.block_markers)
