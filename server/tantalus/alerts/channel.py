"""What a channel is to the outbox."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass

from tantalus.domain.config import WatcherConfig
from tantalus.domain.events import Event, Severity
from tantalus.domain.settings import CurrentSettings, Settings


@dataclass(frozen=True, slots=True)
class Notice:
    """A message in words. All of it is plain text, and the body ends with the link."""

    title: str
    body: str
    severity: Severity
    url: str = ""
    events: Sequence[Event] = ()  # the headline's first; none in a test


@dataclass(frozen=True, slots=True)
class Delivery:
    ok: bool
    error: str = ""  # never holds a secret


Send = Callable[[Notice], Awaitable[Delivery]]


@dataclass(frozen=True, slots=True)
class Channel:
    name: str
    detail: str  # what it is or what it lacks; never holds a secret
    send: Send | None  # None until it is configured
    for_all_watchers: bool = False  # a watcher's own list of channels cannot leave it out
    removable: bool = False

    def is_enabled(self, settings: Settings) -> bool:
        return self.send is not None and settings.is_on(f"notify.{self.name}.enabled")

    def min_severity(self, settings: Settings) -> Severity:
        return Severity(settings[f"notify.{self.name}.min_severity"])

    def serves(self, config: WatcherConfig) -> bool:
        return self.for_all_watchers or not config.channels or self.name in config.channels


ChannelSource = Callable[[Settings], Iterable[Channel]]


class Channels:
    """The channels as the current settings make them."""

    def __init__(self, settings: CurrentSettings, sources: Sequence[ChannelSource]) -> None:
        self._settings = settings
        self._sources = list(sources)

    def add_source(self, source: ChannelSource) -> None:
        self._sources.append(source)

    def all(self) -> dict[str, Channel]:
        settings = self._settings()
        return {channel.name: channel for source in self._sources for channel in source(settings)}

    def enabled(self) -> list[Channel]:
        return [channel for channel in self.all().values() if channel.is_enabled(self._settings())]

    def for_event(self, event: Event, config: WatcherConfig) -> list[Channel]:
        return [
            channel
            for channel in self.enabled()
            if channel.serves(config) and event.severity.rank >= channel.min_severity(self._settings()).rank
        ]

    def warnings_for(self, config: WatcherConfig) -> list[str]:
        enabled = self.enabled()
        if enabled and not any(channel.serves(config) for channel in enabled):
            return ["config.channels names no channel that is on, so nobody is told of this watcher's alerts"]
        return []
