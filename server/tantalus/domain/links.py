"""Links as people share them, and what all links to one page have in common."""

import re
from urllib.parse import parse_qsl, unquote, urlsplit

from tantalus.domain.errors import InvalidError, Issue
from tantalus.domain.shops import shop_at
from tantalus.domain.urls import page_url, site_of
from tantalus.words import Phrase

# Only what can never choose a product: `ref` and `tag` sometimes do, and are left to the page to explain.
_TRACKING = re.compile(
    r"(?:utm_\w+|\w*clid|[gw]braid|gad_\w+|srsltid|mc_[ce]id|igsh(?:id)?|mibextid|ref_(?:src|url)?|_g[al]|mkt_tok"
    r"|aff(?:iliate)?(?:_?id)?|awc|cjevent|ir(?:clickid|gwc)|tduid|ran(?:mid|eaid|siteid)|linkcode|ascsubtag|spm"
    r"|_(?:pos|sid|ss|psq|fid|kx)|pr_(?:prod_strat|rec_id|rec_pid|ref_pid|seq))(?:=.*)?|tag=[\w.-]+-2\d",
    re.IGNORECASE,
)
_ANCHOR = re.compile(
    r":~:.*|(?!.*[=/])(?:.*(?:review|rating|comment|question|descri|detail|specif|opinion|valoracion|gallery).*"
    r"|top|main(?:-?content)?|content|faq|specs|tab[-_].*|avis|bewertungen)",
    re.IGNORECASE,
)
_LINK = re.compile(r"(?:https?://|(?<![\w./@-])www\.)[^\s<>\"“”„«»「」【】，。]+", re.IGNORECASE)
_BARE_LINK = re.compile(r"(?<!\S)(?:[a-z0-9-]{1,63}\.){1,5}[a-z]{2,20}/[^\s<>\"“”«»]+", re.IGNORECASE)
_ONE_ADDRESS = re.compile(r"[\s<\"']*(?:[a-zA-Z][\w+-]*:(?!https?://)\S|(?://)?[\w.-]+\.\w+(?::\d+)?/)")
_ENDS_IN_SEARCH = re.compile(
    r"(?:[?&](?:q|s|k|query|search\w*|keywords?|text|term)=[^&#]*|/(?:search|buscar)/[^/?#]*)$"
)
_GOES_ON = re.compile(r"\w[/?&]\w+=|\w/\w.*/|\w\.(?:html?|php|aspx?)\b")
_COLLECTION = re.compile(r"/collections/[^/]+(?=/products/)")
_SESSION = re.compile(r";jsessionid=[^/]*", re.IGNORECASE)
_CLOSERS = {")": "(", "]": "["}
_WISHLIST_PATH = re.compile(
    r"/(wish-?_?lists?|lista-(de-)?(deseos|desejos|desideri)|wunsch(liste|zettel)|liste-d-?envies|verlanglijst(je)?)(/|\.|$)"
)


def shared_link(text: str, field: str = "url") -> str:
    """The address to watch, from whatever an app's Share button gave or a person pasted."""
    page, mark, fragment = page_url(_link_in(text.strip(), field), field).partition("#")
    path, _, query = page.partition("?")
    kept = "&".join(pair for pair in query.split("&") if not _TRACKING.fullmatch(pair))
    return f"{path}{'?' * bool(kept)}{kept}{mark}{fragment}"


def _link_in(text: str, field: str) -> str:
    first, *rest = text.split(maxsplit=1) or [""]
    if _ONE_ADDRESS.match(first):
        # An address that was typed can hold spaces: in the words of a search, or before the rest of its path.
        goes_on = rest and "\n" not in text and "://" not in rest[0]
        if not rest or (goes_on and (_ENDS_IN_SEARCH.search(first) or _GOES_ON.search(rest[0]))):
            return text
    found = [_without_punctuation(each) for each in _LINK.findall(text) or _BARE_LINK.findall(text)]
    if len(links := list(dict.fromkeys(found))) > 1:
        raise InvalidError.of(Issue(field, Phrase("link.several", count=len(links))))
    return links[0] if links else text


def _without_punctuation(link: str) -> str:
    """That of the sentence around it. A bracket that the link opened is its own."""
    link = link.partition("](")[0].rstrip(".,;:!?'’*…")
    if (opener := _CLOSERS.get(link[-1])) and link.count(link[-1]) > link.count(opener):
        link = link[:-1].rstrip(".,;:!?")
    return link


def link_key(url: str) -> str:
    """The same for links that can be seen to lead to one page, without asking the shop. Variants keep theirs apart."""
    parts = urlsplit(url)
    if product := product_named(url):
        return product
    path = _COLLECTION.sub("", _SESSION.sub("", unquote(parts.path))).rstrip("/")
    query = "&".join(f"{name}={value}" for name, value in telling_parameters(url))
    fragment = "" if _ANCHOR.fullmatch(parts.fragment) else unquote(parts.fragment)
    port = f":{parts.port}" if parts.port not in (None, 80, 443) else ""
    return f"{site_of(url).removeprefix('m.')}{port}{path}{'?' * bool(query)}{query}{'#' * bool(fragment)}{fragment}"


def product_named(url: str) -> str:
    """The shop and the product's code, at a shop whose many forms of link are known. Otherwise empty."""
    shop = shop_at(site := site_of(url))
    code = re.search(shop.product, urlsplit(url).path, re.IGNORECASE) if shop.product else None
    if not (code and (host := re.fullmatch(shop.hosts, site))):
        return ""
    chosen = [f"{name}={value}" for name, value in telling_parameters(url) if name in shop.choices]
    return " ".join([host[host.lastindex or 0], code[1].upper(), *chosen])


def telling_parameters(url: str) -> list[tuple[str, str]]:
    pairs = parse_qsl(urlsplit(url).query, keep_blank_values=True, errors="backslashreplace")
    return sorted((name, value) for name, value in pairs if not _TRACKING.fullmatch(f"{name}={value}"))


def looks_like_a_wishlist(url: str) -> bool:
    try:
        return bool(_WISHLIST_PATH.search(urlsplit(url.lower()).path))
    except ValueError:  # a saved page may come with any address
        return False
