"""Sends one notice through one Apprise URL: as text, within the service's limit, and with its answer understood."""

import html
import json
import re
from dataclasses import replace
from functools import partial
from urllib.parse import parse_qs, quote, unquote

from apprise import Apprise, AppriseAsset, NotificationManager, NotifyBase, NotifyFormat, OverflowMode
from apprise.conversion import convert_between
from apprise.plugins.ntfy import NotifyNtfy

from tantalus.alerts import apprise_exchange
from tantalus.alerts.delivery import ANSWER_WITHIN_S, MAX_RETRY_S, Delivery, Refusal
from tantalus.alerts.notice import Notice, is_link
from tantalus.domain.events import Severity
from tantalus.domain.text import one_line
from tantalus.words import Phrase, duration, literal

CONNECT_WITHIN_S = 30  # for e-mail it is also how long the server may take to answer
TITLE_MARKUP = 16  # what a service may put around a title that it joins to the body
NTFY_MAX_BYTES = 4000  # a server takes a body of 4,096 for an attachment, and by default refuses it
_KEPT_IN_LINKS = "%/:?#[]@!$&'()*+,;="
_NTFY_PRIORITIES = {Severity.LOW: "low", Severity.MEDIUM: "default", Severity.HIGH: "high"}
# Apprise hands these plain text as it is, and they show it as Markdown.
_SHOW_MARKDOWN = frozenset({"Discord", "Guilded", "Fluxer", "Mattermost", "Zulip"})
_MARKDOWN = re.compile(r"[\\\[\]*_~`|<>]|^[#+-]")
_MENTION = re.compile(r"(?<![\w/])@(?=[\w&!])")


def service_at(url: str) -> NotifyBase | None:
    asset = AppriseAsset(app_id="Tantalus", app_desc="Tantalus", app_url="", image_url_mask="", image_url_logo="")
    return Apprise.instantiate(url, asset=asset)


def lack_for(scheme: str) -> Phrase | None:
    """Why a service that Apprise knows cannot be used on this machine."""
    services = NotificationManager()  # type: ignore[no-untyped-call]
    if scheme not in services or services[scheme].enabled:
        return None
    needed = services[scheme].requirements.get("packages_required")
    if not needed:
        return Phrase("invalid.channel_system", scheme=scheme)
    return Phrase(
        "invalid.channel_package", scheme=scheme, package=needed if isinstance(needed, str) else ", ".join(needed)
    )


def send(url: str, notice: Notice) -> Delivery:
    """It blocks."""
    given = parse_qs(url.partition("?")[2])
    service = service_at(url)
    if service is None or not service.enabled:
        return Delivery(False, Phrase("channel.unusable_url"), refusal=Refusal.SENDER)
    headers = {}
    if isinstance(service, NotifyNtfy) and "priority" not in given:
        service.priority = _NTFY_PRIORITIES[notice.severity]
    if isinstance(service, NotifyNtfy) and notice.url and "click" not in given:
        headers["X-Click"] = quote(notice.url, safe=_KEPT_IN_LINKS)
    if isinstance(service, NotifyNtfy) and notice.image and "attach" not in given:
        headers["X-Attach"] = quote(notice.image, safe=_KEPT_IN_LINKS)
    if "rto" not in given:
        service.socket_read_timeout = ANSWER_WITHIN_S
    if "cto" not in given:
        service.socket_connect_timeout = CONNECT_WITHIN_S
    if service.overflow_mode != OverflowMode.SPLIT:  # the owner may have asked for several messages instead
        notice = notice.fitted(partial(_fits, service))
    notice = _as_text(service, notice)
    with apprise_exchange.watching(headers) as exchange:
        result = Apprise(service).notify(notice.body, notice.title, body_format=NotifyFormat.TEXT)
    if result:
        return Delivery(True)
    if exchange.is_unanswered:  # it may have arrived, so the next try is not hurried
        waited = duration(service.socket_read_timeout)
        return Delivery(False, Phrase("channel.no_answer", duration=waited), retry_s=MAX_RETRY_S)
    said = literal(one_line(_without_secrets(" ".join(entry.message for entry in result.logs()), url), 200))
    if exchange.status < 400:
        return Delivery(False, Phrase("channel.not_reached", said=said) if said else Phrase("channel.not_accepted"))
    if exchange.status == 429:
        return Delivery.failed_with(429, exchange.retry_after, Phrase("channel.asks_to_wait"))
    error = Phrase("channel.answered", status=exchange.status, said=said)
    return Delivery.failed_with(exchange.status, exchange.retry_after, error)


def _fits(service: NotifyBase, plain: Notice) -> bool:
    notice, shown_as = _as_text(service, plain), service.resolve_format(NotifyFormat.TEXT)
    title, body = notice.title, notice.body
    if shown_as == NotifyFormat.MARKDOWN:  # a limit counts Markdown's escapes, and not HTML's
        title, body = (convert_between(NotifyFormat.TEXT, shown_as, each) for each in (title, body))  # type: ignore[no-untyped-call]
    if isinstance(service, NotifyNtfy):
        return len(body.encode()) <= NTFY_MAX_BYTES and len(json.dumps(title + body)) <= service.body_maxlen
    if service.title_maxlen <= 0 or service.overflow_amalgamate_title:
        body = f"{title}{' ' * TITLE_MARKUP}\n{body}"
    length = len(body.encode("utf-16-le")) // 2 + body.count("\n")  # Telegram counts so, and some send CRLF
    return length <= service.body_maxlen and not 0 < service.body_max_line_count <= body.count("\n")


def _as_text(service: NotifyBase, notice: Notice) -> Notice:
    """A shop's words must not become a link, a mention or any other markup."""
    escapes = service.service_name in _SHOW_MARKDOWN and service.resolve_format(NotifyFormat.TEXT) == NotifyFormat.TEXT

    def line(text: str) -> str:
        if is_link(text):
            return _MENTION.sub("%40", text).replace("](", "%5D(")
        text = _MARKDOWN.sub(r"\\\g<0>", text) if escapes else text
        return _MENTION.sub("@\u200b", text).replace("](", "]\u200b(")  # any webhook may lead to a chat

    body = "\n".join(map(line, notice.body.splitlines()))
    if service.protocol == "gnome":  # desktops read a toast's body as markup
        body = html.escape(body, quote=False)
    return replace(notice, title=line(notice.title), body=body)


def _without_secrets(text: str, url: str) -> str:
    """Any part of an Apprise URL may be a credential."""
    parts = {unquote(part) for part in re.split(r"[/:@?&]+(?:\w+=)?", url.partition("://")[2])}
    parts |= {each for part in parts for each in re.split(r"[\s,;]+", part)}  # each of several recipients
    for part in sorted((part for part in parts if len(part) > 3), key=len, reverse=True):
        text = text.replace(part, "…")
    return text
