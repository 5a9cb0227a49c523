"""Turns a mail's links into plain addresses on the store's own site, without following any."""

import re
from collections.abc import Iterable
from urllib.parse import parse_qsl, quote, unquote, urlsplit

from tantalus.domain.urls import MAX_URL_LENGTH, is_within
from tantalus.features.mail.body import Piece
from tantalus.features.mail.domains import registrable
from tantalus.features.mail.shops import MailStore

_WRAPPER_KEYS = frozenset("url u redirect redirect_url redirecturl link target dest destination to r q".split())
# A link in a mail can name its reader or sign them in, under any name. So only what is known to choose a page is kept.
_CHOOSES_PAGE = re.compile(
    r"(?:(?:id_?)?(?:product|item|article|app|sku|category|cat|node|variant)(?:_?id)?|id|pid|p|asin|ean|isbn|controller"
    r"|route|page|tab|sort|order|filter|genres?|tags?|brand|platform|size|colou?r|lang|specials|discounted"
    r"|q|k|search|term)=[\w%+.,/-]{0,40}",
    re.IGNORECASE,
)
# An e-mail address, a UUID, or a long run of both letters and digits.
_PERSONAL = re.compile(
    r"@|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?<![a-z\d])(?=\d*[a-z])(?=[a-z]*\d)[a-z\d]{20}", re.IGNORECASE
)
_CAMPAIGN_TAG = re.compile(r"utm_\w+=[^&]*")
_HOUSEKEEPING = re.compile(
    r"unsubscribe|darse-de-baja|preferenc|opt-?out|view-in-browser|webversion|privacy|privacidad|terms|condiciones"
    r"|/help|/ayuda|/account|/login",
    re.IGNORECASE,
)
# A click counter on the store's own domain says who clicked, and not where it leads.
_COUNTER_HOST = re.compile(r"(?:clicks?|links?|ablink|track(?:ing)?|trk|url\d+)\.")
_PLAIN_HOST = re.compile(r"[a-z0-9.-]+")
_SALE = re.compile(r"oferta|offer|sale|deal|descuento|rebaja|promo|discount|outlet|saldo|special", re.IGNORECASE)
_STEAM_APP = re.compile(r"https?://store\.steampowered\.com/app/(?P<id>\d{1,10})(?:/(?P<slug>[^/?]*))?")
_SAFE_IN_URL = "%/:?=&+,;@!$'*~"


def home_page(store: MailStore) -> str:
    return "https://store.steampowered.com/" if store.id == "steam" else f"https://{registrable(store.domains[0])}/"


def clean_link(url: str, store: MailStore) -> str:
    """Empty unless it leads to a page of the store that is worth opening."""
    try:
        parts = urlsplit(_unwrapped(_unwrapped(url[: 4 * MAX_URL_LENGTH])))
    except ValueError:
        return ""
    host = parts.netloc.lower()
    is_own = _PLAIN_HOST.fullmatch(host) and is_within(host, [registrable(store.domains[0])])
    if parts.scheme not in ("http", "https") or not is_own or _COUNTER_HOST.match(host):
        return ""
    rest = quote(f"{parts.path or '/'}?{parts.query}", _SAFE_IN_URL, errors="replace")
    whole = f"{parts.scheme}://{host}{rest}"
    link = impersonal(whole)
    is_housekeeping = _HOUSEKEEPING.search(_CAMPAIGN_TAG.sub("", whole)) and not steam_app(link)
    return "" if is_housekeeping or len(link) > MAX_URL_LENGTH else link


def impersonal(url: str) -> str:
    """Without what may name or sign in the mail's reader. If that is in its path, only the front page is left."""
    parts = urlsplit(url)
    path = parts.path.partition(";")[0]
    if _PERSONAL.search(unquote(path)) and not steam_app(url):
        return parts._replace(path="/", query="").geturl()
    kept = (each for each in parts.query.split("&") if _CHOOSES_PAGE.fullmatch(each))
    return parts._replace(
        path=path, query="&".join(each for each in kept if not _PERSONAL.search(unquote(each)))
    ).geturl()


def _unwrapped(url: str) -> str:
    pairs = parse_qsl(urlsplit(url).query)
    return next((value for key, value in pairs if key.lower() in _WRAPPER_KEYS and value.startswith("http")), url)


def deep_links(links: Iterable[Piece], store: MailStore) -> list[Piece]:
    """Cleaned, and without those to the front page."""
    cleaned = (link._replace(value=clean_link(link.value, store)) for link in links)
    return [link for link in cleaned if urlsplit(link.value).path.strip("/")]


def campaign_link(links: Iterable[Piece], store: MailStore) -> str:
    deep = deep_links(links, store)
    about_sale = [link for link in deep if _SALE.search(f"{link.value.split('/', 3)[3]} {link.label}")]
    return next((link.value for link in about_sale or deep), home_page(store))


def steam_app(url: str) -> re.Match[str] | None:
    return _STEAM_APP.match(url)
