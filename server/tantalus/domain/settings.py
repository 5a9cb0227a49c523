"""The shared settings and secrets with their defaults, and a snapshot of all values. Features define their own."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import time
from zoneinfo import ZoneInfo, available_timezones

from yarl import URL

from tantalus.domain.hits import Engine
from tantalus.words import Phrase, languages

Normalise = Callable[[str], str]  # returns the value to store, or raises ValueError with the cure

_SWITCH_WORDS = dict.fromkeys(("1", "true", "yes", "on"), "1") | dict.fromkeys(("0", "false", "no", "off"), "0")
_OPENCLAW_CHANNELS = "slack last whatsapp telegram discord signal imessage msteams mattermost".split()
_HOURS = re.compile(r"(\d{1,2})(?:[:.h](\d\d))?\s*(?:-|–|to|a)\s*(\d{1,2})(?:[:.h](\d\d))?")


def switch(value: str) -> str:
    if value.lower() not in _SWITCH_WORDS:
        raise ValueError(Phrase("invalid.switch"))
    return _SWITCH_WORDS[value.lower()]


def one_of(*choices: str) -> Normalise:
    def normalise(value: str) -> str:
        if value.lower() not in choices:
            raise ValueError(Phrase("invalid.choice", choices=", ".join(choices)))
        return value.lower()

    return normalise


def whole_number(lowest: int, highest: int) -> Normalise:
    def normalise(value: str) -> str:
        if not re.fullmatch(r"[0-9]{1,9}", value) or not lowest <= int(value) <= highest:
            raise ValueError(Phrase("invalid.whole_number", lowest=lowest, highest=highest))
        return str(int(value))

    return normalise


def _address(value: str) -> URL:
    try:
        return URL(value)
    except ValueError:
        raise ValueError(Phrase("invalid.endpoint")) from None


def endpoint(value: str) -> str:
    url = _address(value)
    if url.scheme not in ("http", "https") or not url.host or url.user or url.password or url.query:
        raise ValueError(Phrase("invalid.endpoint"))
    return str(url).rstrip("/")


def origin(value: str) -> str:
    if _address(value).path.strip("/"):
        raise ValueError(Phrase("invalid.origin"))
    return endpoint(value)


def single_line(value: str) -> str:
    if not value.isprintable():
        raise ValueError(Phrase("invalid.one_line"))
    return value


def _matching(pattern: str, cure: str) -> Normalise:
    def normalise(value: str) -> str:
        if not re.fullmatch(pattern, value):
            raise ValueError(cure)
        return value

    return normalise


def _hours(value: str) -> str:
    found = _HOURS.fullmatch(value)
    parts = [int(part or 0) for part in found.groups()] if found else []
    if not parts or max(parts[::2]) > 24 or max(parts[1::2]) > 59:
        raise ValueError(Phrase("invalid.hours"))
    return f"{parts[0] % 24:02}:{parts[1]:02}-{parts[2] % 24:02}:{parts[3]:02}"


def _engines(value: str) -> str:
    return ",".join(map(one_of(*Engine, "none"), re.split(r"[,;\s]+", value.strip(",; "))))


def _region(value: str) -> str:
    if not re.fullmatch(r"[a-zA-Z]{2}[-_][a-zA-Z]{2}", value):
        raise ValueError(Phrase("invalid.region"))
    return f"{value[:2].lower()}-{value[3:].upper()}"


def _zone(value: str) -> str:
    for name in available_timezones():
        if name.lower() == value.lower():
            return name
    raise ValueError(Phrase("invalid.zone"))


@dataclass(frozen=True, slots=True)
class Definition:
    """An empty value always means the default."""

    default: str = ""
    normalise: Normalise = single_line
    admin_only: bool = False
    clears: tuple[str, ...] = ()  # secrets that must not be sent on to a changed endpoint
    same_endpoint: tuple[str, ...] = ()  # a change between two of these values clears nothing
    # It names an account, a person or an endpoint, and is no credential: administrators read it, and nobody else.
    # Otherwise everyone reads a setting, and nobody a secret.
    is_private: bool = False

    def cleared_by(self, before: str, after: str) -> tuple[str, ...]:
        return () if before == after or {before, after} <= set(self.same_endpoint) else self.clears


host_name = _matching(r"[\w.-]+", Phrase("invalid.host"))

SETTINGS: Mapping[str, Definition] = {
    "notify.language": Definition("es", one_of(*languages())),
    "notify.quiet_hours": Definition("", _hours),
    "notify.timezone": Definition("", _zone),
    "notify.ntfy.server": Definition(
        "https://ntfy.sh", origin, admin_only=True, clears=("NTFY_TOKEN",), is_private=True
    ),
    # Toasts have nothing to configure, so their switch is what turns them on.
    "notify.toast.enabled": Definition("0", switch, admin_only=True),
    "notify.openclaw.url": Definition(
        "http://127.0.0.1:18789/hooks/agent", endpoint, admin_only=True, clears=("OPENCLAW_TOKEN",), is_private=True
    ),
    "notify.openclaw.channel": Definition("slack", one_of(*_OPENCLAW_CHANNELS), admin_only=True),
    "notify.openclaw.to": Definition(admin_only=True, is_private=True),
    "app.url": Definition("", endpoint, admin_only=True),
    "browser.window": Definition("1", switch, admin_only=True),
    "llm.enabled": Definition("1", switch, admin_only=True),
    "llm.url": Definition("", endpoint, admin_only=True, clears=("LLM_KEY",), is_private=True),
    "llm.model": Definition(admin_only=True),
    "llm.vision": Definition("0", switch, admin_only=True),
    "search.engines": Definition(",".join(Engine), _engines, admin_only=True),
    "search.region": Definition("es-ES", _region),
    "scheduler.paused": Definition("0", switch),
}
# Every channel has these, as notify.<channel>.<name>.
CHANNEL_SETTINGS: Mapping[str, Definition] = {
    "enabled": Definition("1", switch, admin_only=True),
    "min_severity": Definition("low", one_of("low", "medium", "high"), admin_only=True),
}
SECRETS: Mapping[str, Definition] = {
    "NTFY_TOPIC": Definition(normalise=_matching(r"[\w-]{1,64}", Phrase("invalid.topic"))),
    "NTFY_TOKEN": Definition(),
    "OPENCLAW_TOKEN": Definition(),
    "LLM_KEY": Definition(),
    "BRAVE_KEY": Definition(),
    "SEARXNG_URL": Definition(normalise=endpoint, is_private=True),
    "TELEGRAM_TOKEN": Definition(normalise=_matching(r"\d+:[\w-]+", Phrase("invalid.bot_token"))),
    "TELEGRAM_CHAT_ID": Definition(is_private=True),
    "SMTP_HOST": Definition("smtp.gmail.com", host_name, clears=("SMTP_PASSWORD",), is_private=True),
    # Only a host's own mail server can listen on the standard ports. Any other may be someone else's program.
    "SMTP_PORT": Definition(
        "465", whole_number(1, 65535), clears=("SMTP_PASSWORD",), same_endpoint=("25", "465", "587"), is_private=True
    ),
    "SMTP_USER": Definition(is_private=True),
    "SMTP_PASSWORD": Definition(),
    "SMTP_FROM": Definition(is_private=True),
    "SMTP_TO": Definition(is_private=True),
    "SLACK_WEBHOOK_URL": Definition(normalise=_matching(r"https://hooks\.slack\.com/\S+", Phrase("invalid.webhook"))),
}


@dataclass(frozen=True, slots=True)
class Settings:
    values: Mapping[str, str] = field(default_factory=dict)
    secrets: Mapping[str, str] = field(default_factory=dict, repr=False)
    machine_zone: str = "UTC"
    definitions: Mapping[str, Definition] = field(default_factory=lambda: SETTINGS, repr=False)
    secret_definitions: Mapping[str, Definition] = field(default_factory=lambda: SECRETS, repr=False)

    def definition_of(self, name: str) -> Definition | None:
        per_channel = re.fullmatch(r"notify\.[\w-]+\.(\w+)", name)
        return self.definitions.get(name) or (CHANNEL_SETTINGS.get(per_channel[1]) if per_channel else None)

    def names(self, channels: Iterable[str]) -> list[str]:
        per_channel = (f"notify.{channel}.{name}" for channel in channels for name in CHANNEL_SETTINGS)
        return sorted({*self.definitions, *per_channel})

    def __getitem__(self, name: str) -> str:
        definition = self.definition_of(name)
        if definition is None:
            raise KeyError(name)
        return self.values.get(name, definition.default)

    def is_on(self, name: str) -> bool:
        return self[name] == "1"

    def secret(self, name: str) -> str:
        return self.secrets.get(name) or self.secret_definitions[name].default

    @property
    def language(self) -> str:
        return self["notify.language"]

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self["notify.timezone"] or self.machine_zone)

    @property
    def quiet_hours(self) -> tuple[time, time] | None:
        start, _, end = self["notify.quiet_hours"].partition("-")
        return (time.fromisoformat(start), time.fromisoformat(end)) if end else None


CurrentSettings = Callable[[], Settings]
