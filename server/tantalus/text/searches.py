"""How a shop's search is known: by its address, and by what it says when it has found nothing."""

import re
from urllib.parse import parse_qsl, urlsplit

from tantalus.domain.text import fold
from tantalus.text.wordings import as_written

_SEARCH_PATH = re.compile(r"/(catalog)?(search|buscar|busqueda|recherche|suche|cerca|ricerca|pesquisa|szukaj|zoeken)\b")
_SEARCH_PARAMETERS = frozenset({"q", "s", "k", "query", "search", "search_query", "searchterm", "keyword", "text"})
_NO_RESULTS = re.compile(rf"\b{as_written('search', 'nothing_found')}\b")


def looks_like_a_search(url: str) -> bool:
    parts = urlsplit(url.lower())
    return bool(_SEARCH_PATH.search(parts.path) or _SEARCH_PARAMETERS & dict(parse_qsl(parts.query)).keys())


def says_no_results(text: str) -> bool:
    return bool(_NO_RESULTS.search(fold(text)))
