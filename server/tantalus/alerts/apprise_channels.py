"""The channels that Apprise carries: ntfy, Telegram, e-mail, Slack, desktop toasts and any Apprise URL."""

import asyncio
import html
import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import TYPE_CHECKING
from urllib.parse import quote, unquote, urlencode, urlsplit

from tantalus.alerts.channel import Channel, Delivery, Notice
from tantalus.domain.events import Severity
from tantalus.domain.settings import Settings
from tantalus.domain.text import one_line
from tantalus.fetch.guard import is_loopback

if TYPE_CHECKING:
    from apprise import NotifyBase

# A channel that the owner added is stored as the secret CHANNEL:<name>.
CUSTOM_PREFIX = "CHANNEL:"
_TOAST_URL = {"win32": "windows://", "darwin": "macosx://"}.get(sys.platform, "gnome://")
_NTFY_PRIORITIES = {Severity.LOW: "low", Severity.MEDIUM: "default", Severity.HIGH: "high"}
_MENTION = re.compile(r"(?<![\w/])@(?=[\w&!])")
_senders = ThreadPoolExecutor(16, "notify")  # Apprise blocks, and a dead channel must not hold up other threads' work


def split_urls(text: str) -> list[str]:
    """Splits only where a new URL begins, since a URL may hold commas of its own."""
    return [url for url in re.split(r"[\s,;]+(?=[a-zA-Z][\w+]*://)", text.strip(" \t\r\n,;")) if url]


def is_apprise_url(url: str) -> bool:
    return _service(url) is not None


@dataclass(frozen=True, slots=True)
class AppriseChannels:
    """A ChannelSource."""

    environment_urls: Sequence[str] = field(repr=False)

    def __call__(self, settings: Settings) -> Iterator[Channel]:
        yield Channel("toast", "A notification on this machine's desktop", _Sender(_TOAST_URL))
        yield _built_in("ntfy", settings, ("NTFY_TOPIC",), _ntfy_url(settings))
        yield _built_in("telegram", settings, ("TELEGRAM_TOKEN", "TELEGRAM_CHAT_ID"), _telegram_url(settings))
        sender = "SMTP_FROM" if settings.secret("SMTP_FROM") else "SMTP_USER"
        login = ("SMTP_PASSWORD",) if settings.secret("SMTP_USER") else ()
        yield _built_in("email", settings, ("SMTP_TO", sender, *login), _email_url(settings))
        yield _built_in("slack", settings, ("SLACK_WEBHOOK_URL",), settings.secret("SLACK_WEBHOOK_URL"))
        for name, url in settings.secrets.items():
            if name.startswith(CUSTOM_PREFIX):
                yield Channel(name.removeprefix(CUSTOM_PREFIX), f"{_scheme(url)}://…", _Sender(url), removable=True)
        # Named by kind and place, so that what waits for a mistyped URL goes out once the URL is mended.
        seen: Counter[str] = Counter()
        for url in self.environment_urls:
            scheme = _scheme(url)
            seen[scheme] += 1
            name = f"env-{scheme}" + (f"-{seen[scheme]}" if seen[scheme] > 1 else "")
            yield Channel(name, f"{scheme}://… from TANTALUS_NOTIFY_URLS", _Sender(url), for_all_watchers=True)


def _scheme(url: str) -> str:
    return found[1].lower() if (found := re.match(r"(\w+)://", url)) else "url"


def _built_in(name: str, settings: Settings, needs: Sequence[str], url: str) -> Channel:
    missing = [secret for secret in needs if not settings.secret(secret)]
    return Channel(name, f"Needs {' and '.join(missing)}", None) if missing else Channel(name, "Ready", _Sender(url))


def _ntfy_url(settings: Settings) -> str:
    server, token = urlsplit(settings["notify.ntfy.server"]), settings.secret("NTFY_TOKEN")
    options = {"mode": "private", "image": "no"} | ({"auth": "token", "token": token} if token else {})
    scheme = "ntfys" if server.scheme == "https" else "ntfy"
    return f"{scheme}://{server.netloc}/{quote(settings.secret('NTFY_TOPIC'))}?{urlencode(options)}"


def _telegram_url(settings: Settings) -> str:
    return f"tgram://{settings.secret('TELEGRAM_TOKEN')}/{quote(settings.secret('TELEGRAM_CHAT_ID'), safe='')}"


def _email_url(settings: Settings) -> str:
    host, port, user = settings.secret("SMTP_HOST"), settings.secret("SMTP_PORT"), settings.secret("SMTP_USER")
    mode = "ssl" if port == "465" else "insecure" if is_loopback(host) else "starttls"
    options = {"smtp": host, "mode": mode, "format": "text", "to": settings.secret("SMTP_TO")}
    options["from"] = settings.secret("SMTP_FROM") or user
    login = f"{quote(user, safe='')}:{quote(settings.secret('SMTP_PASSWORD'), safe='')}@" if user else ""
    scheme = "mailto" if mode == "insecure" else "mailtos"
    return f"{scheme}://{login}{host}:{port}?{urlencode(options, quote_via=quote)}"


def _service(url: str) -> "NotifyBase | None":
    # Imported here: Apprise takes a third of a second and 34 MB, and most commands never send.
    from apprise import Apprise, AppriseAsset

    asset = AppriseAsset(app_id="Tantalus", app_desc="Tantalus", app_url="", image_url_mask="", image_url_logo="")
    return Apprise.instantiate(url, asset=asset)


@dataclass(frozen=True, slots=True)
class _Sender:
    url: str = field(repr=False)

    async def __call__(self, notice: Notice) -> Delivery:
        return await asyncio.get_running_loop().run_in_executor(_senders, self._send, notice)

    def _send(self, notice: Notice) -> Delivery:
        from apprise import Apprise, NotifyFormat

        service = _service(self._url_for(notice))
        if service is None or not service.enabled:
            return Delivery(False, "this channel's URL is not valid, or its service is not available on this system")
        title, body = _unmentioned(notice.title), _unmentioned(notice.body)
        if self.url == "gnome://":  # desktops read a toast's body as markup
            body = html.escape(body, quote=False)
        result = Apprise(service).notify(body, title, body_format=NotifyFormat.TEXT)
        if result:
            return Delivery(True)
        said = " ".join(entry.message for entry in result.logs()) or "the service did not accept it"
        return Delivery(False, one_line(self._without_secrets(said), 200))

    def _url_for(self, notice: Notice) -> str:
        if not _scheme(self.url).startswith("ntfy"):
            return self.url
        options = {"priority": _NTFY_PRIORITIES[notice.severity], "click": notice.url}
        unset = {name: value for name, value in options.items() if value and f"{name}=" not in self.url}
        return f"{self.url}{'&' if '?' in self.url else '?'}{urlencode(unset, quote_via=quote)}"

    def _without_secrets(self, text: str) -> str:
        """Any part of an Apprise URL may be a credential."""
        parts = {unquote(part) for part in re.split(r"[/:@?&]+(?:\w+=)?", self.url.partition("://")[2])}
        for part in sorted((part for part in parts if len(part) > 3), key=len, reverse=True):
            text = text.replace(part, "…")
        return text


def _unmentioned(text: str) -> str:
    """A product called "@everyone" must not ring a whole chat."""
    return _MENTION.sub("@\u200b", text)
