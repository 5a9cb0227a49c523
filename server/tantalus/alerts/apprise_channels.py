"""The channels that Apprise carries: ntfy, Telegram, e-mail, Slack, desktop toasts and any Apprise URL."""

import asyncio
import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from urllib.parse import quote, urlencode, urlsplit

from tantalus.alerts.channel import Channel
from tantalus.alerts.delivery import Delivery
from tantalus.alerts.notice import Notice
from tantalus.domain.settings import Settings
from tantalus.fetch.guard import is_loopback
from tantalus.words import Phrase, literal

# A channel that the owner added is stored as the secret CHANNEL:<name>.
CUSTOM_PREFIX = "CHANNEL:"
_TOAST_URL = {"win32": "windows://", "darwin": "macosx://"}.get(sys.platform, "gnome://")
_senders = ThreadPoolExecutor(16, "notify")  # Apprise blocks, and a dead channel must not hold up other threads' work


def split_urls(text: str) -> list[str]:
    """Splits only where a new URL begins, since a URL may hold commas of its own."""
    return [url for url in re.split(r"[\s,;]+(?=[a-zA-Z][\w+]*://)", text.strip(" \t\r\n,;")) if url]


def problem_with(url: str) -> Phrase | None:
    """Why Apprise cannot send to it."""
    # Imported here: Apprise takes a third of a second and 34 MB, and most commands never send.
    from tantalus.alerts import apprise_sender

    if apprise_sender.service_at(url) is not None:
        return None
    return apprise_sender.lack_for(_scheme(url)) or Phrase("invalid.channel_url")


@dataclass(frozen=True, slots=True)
class AppriseChannels:
    """A ChannelSource."""

    environment_urls: Sequence[str] = field(repr=False)

    def __call__(self, settings: Settings) -> Iterator[Channel]:
        yield Channel("toast", Phrase("channel.toast"), _Sender(_TOAST_URL))
        yield _built_in("ntfy", settings, ("NTFY_TOPIC",), _ntfy_url(settings))
        yield _built_in("telegram", settings, ("TELEGRAM_TOKEN", "TELEGRAM_CHAT_ID"), _telegram_url(settings))
        sender = "SMTP_FROM" if settings.secret("SMTP_FROM") else "SMTP_USER"
        login = ("SMTP_PASSWORD",) if settings.secret("SMTP_USER") else ()
        yield _built_in("email", settings, ("SMTP_TO", sender, *login), _email_url(settings))
        yield _built_in("slack", settings, ("SLACK_WEBHOOK_URL",), settings.secret("SLACK_WEBHOOK_URL"))
        for secret, url in settings.secrets.items():
            if secret.startswith(CUSTOM_PREFIX):
                name = secret.removeprefix(CUSTOM_PREFIX)
                yield Channel(name, literal(f"{_scheme(url)}://…"), _Sender(url), removable=True, address=url)
        # Named by kind and place, so that what waits for a mistyped URL goes out once the URL is mended.
        seen: Counter[str] = Counter()
        for url in self.environment_urls:
            scheme = _scheme(url)
            seen[scheme] += 1
            name = f"env-{scheme}" + (f"-{seen[scheme]}" if seen[scheme] > 1 else "")
            detail = Phrase("channel.from_environment", scheme=scheme)
            yield Channel(name, detail, _Sender(url), for_all_watchers=True, address=url)


def _built_in(name: str, settings: Settings, needs: Sequence[str], url: str) -> Channel:
    if missing := [secret for secret in needs if not settings.secret(secret)]:
        return Channel(name, Phrase("channel.needs", secrets=" and ".join(missing)), None)
    return Channel(name, Phrase("channel.ready"), _Sender(url), address=url)


@dataclass(frozen=True, slots=True)
class _Sender:
    url: str = field(repr=False)

    async def __call__(self, notice: Notice) -> Delivery:
        return await asyncio.get_running_loop().run_in_executor(_senders, self._send, notice)

    def _send(self, notice: Notice) -> Delivery:
        from tantalus.alerts import apprise_sender

        return apprise_sender.send(self.url, notice)


def _scheme(url: str) -> str:
    return found[1].lower() if (found := re.match(r"(\w+)://", url)) else "url"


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
