"""What a channel is to the outbox, and which channels an event goes to."""

from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from tantalus.alerts.delivery import Delivery
from tantalus.alerts.notice import Notice
from tantalus.domain.config import WatcherConfig
from tantalus.domain.events import Event, Severity
from tantalus.domain.people import EVERYONE, Audience
from tantalus.domain.settings import CurrentSettings, Settings
from tantalus.domain.watching import Watcher
from tantalus.store import people
from tantalus.store.database import Store, Tx
from tantalus.words import NOTHING, Phrase

WATCHERS_NAMED = 3

_SET_A_SECRET = Phrase("channel.set_a_secret")

Send = Callable[[Notice], Awaitable[Delivery]]


@dataclass(frozen=True, slots=True)
class Channel:
    name: str
    detail: Phrase  # what it is or what it lacks; never holds a secret
    send: Send | None  # None until it is configured
    for_all_watchers: bool = False  # a watcher's own list of channels cannot leave it out
    removable: bool = False
    via: str = ""  # the go-between that it hands messages to, as results name it
    cure: Phrase = _SET_A_SECRET  # for what it lacks
    stands_in: bool = False  # what it carries, no other channel does
    has_no_stand_in: bool = False  # it carries data, which a stand-in's words do not replace
    also_named: Sequence[str] = ()  # names in a watcher's list of channels that include this one
    suspended: bool = False  # off, whatever its own switch says
    for_programs: bool = False  # it tells no person, so the outbox does not use it
    warning: Phrase = NOTHING  # for the status, while it is on
    person_id: str | None = None  # who alone reads it
    goes_with_device: bool = False  # and is that device's person's
    address: str = field(default="", repr=False)  # with its credentials; once it changes, how it answered is forgotten

    @property
    def can_be_given(self) -> bool:
        """The whole house reads the hub and the environment's channels."""
        return not (self.for_all_watchers or self.stands_in or self.for_programs or self.goes_with_device)

    @property
    def gives_way(self) -> bool:
        """A stand-in speaks to the whole house, and so takes the place of no person's own channel."""
        return not (self.stands_in or self.person_id or self.has_no_stand_in)

    def is_enabled(self, settings: Settings) -> bool:
        return self.send is not None and not self.suspended and settings.is_on(f"notify.{self.name}.enabled")

    def min_severity(self, settings: Settings) -> Severity:
        return Severity(settings[f"notify.{self.name}.min_severity"])

    def serves(self, config: WatcherConfig) -> bool:
        names = {self.name, *self.also_named}
        return self.for_all_watchers or not config.channels or not names.isdisjoint(config.channels)

    def carries(self, event: Event, config: WatcherConfig, settings: Settings) -> bool:
        return self.serves(config) and self.takes(event, settings)

    def takes(self, event: Event, settings: Settings) -> bool:
        return event.severity.rank >= self.min_severity(settings).rank


ChannelSource = Callable[[Settings], Iterable[Channel]]


class Channels:
    """The channels as the current settings make them."""

    def __init__(self, settings: CurrentSettings, sources: Sequence[ChannelSource]) -> None:
        self._settings = settings
        self._sources = list(sources)
        self._readers: Mapping[str, str] = {}
        self.has_people = False

    async def load_readers(self, store: Store) -> None:
        self._readers = await store.write(people.channel_readers)  # in turn with the changes to them
        self.has_people = bool(await store.read(people.everyone))

    def add_source(self, source: ChannelSource) -> None:
        self._sources.append(source)

    def all(self) -> dict[str, Channel]:
        settings = self._settings()
        found = {channel.name: channel for source in self._sources for channel in source(settings)}
        return found | {name: replace(found[name], person_id=by) for name, by in self._readers.items() if name in found}

    def settings_for(self, tx: Tx, name: str) -> Settings:
        """With the language and quiet hours of whoever reads the channel."""
        channel = self.all().get(name)
        reader = people.find(tx, channel.person_id if channel else None)
        return reader.applied_to(self._settings()) if reader else self._settings()

    def to_test(self, name: str, via: str) -> str:
        """A test that names a go-between is for its channel, and one that names nothing is for the programs'."""
        channels = self.all().values()
        carrier = next((each.name for each in channels if via and each.via == via), "")
        return carrier or name or next((each.name for each in channels if each.for_programs), "")

    def enabled(self) -> list[Channel]:
        """Those that tell people."""
        return [each for each in self.all().values() if each.is_enabled(self._settings()) and not each.for_programs]

    def is_gone(self, name: str) -> bool:
        """Removed, or without what it needs. One that is only switched off is not gone."""
        channel = self.all().get(name)
        return channel is None or channel.send is None or channel.suspended

    def for_watcher(self, config: WatcherConfig, audience: Audience) -> list[Channel]:
        return _stand_in_or_all(self._serving(config, audience))

    def for_event(self, tx: Tx, event: Event, config: WatcherConfig, *, without: str = "") -> list[Channel]:
        return _stand_in_or_all(self._taking(tx, event, config, without))

    def read_by(self, person_id: str | None, severity: Severity) -> list[Channel]:
        """A person's own channels or, for nobody, those that the house shares."""
        own = (each for each in self.enabled() if each.person_id == person_id)
        return _stand_in_or_all([each for each in own if severity.rank >= each.min_severity(self._settings()).rank])

    def fallbacks(self, tx: Tx, event: Event, config: WatcherConfig, *, without: str) -> list[Channel]:
        """Those that the stand-in `without` stands in for."""
        return [each for each in self._taking(tx, event, config, without) if each.gives_way]

    def _taking(self, tx: Tx, event: Event, config: WatcherConfig, without: str) -> list[Channel]:
        serving, settings = self._serving(config, people.audience(tx, event.watcher_id), without), self._settings()
        return [each for each in serving if each.takes(event, settings)]

    def _serving(self, config: WatcherConfig, audience: Audience = EVERYONE, without: str = "") -> list[Channel]:
        """The watcher's own channels or, if all of those are gone or barred, the others; and its followers'."""
        barred = {without, *(name for name, each in self.all().items() if not audience.may_know(each.person_id))}
        allowed = [each for each in self.enabled() if each.name not in barred]
        told = [each for each in allowed if audience.tells(each.person_id) or each.name in config.channels]
        own = [each for each in told if each.serves(config)]
        if not own and all(name in barred or self.is_gone(name) for name in config.channels):
            return told
        return own + [each for each in told if each.person_id in audience.follower_ids and each not in own]

    def reaches_anyone(self, config: WatcherConfig, audience: Audience) -> bool:
        return bool(self._serving(config, audience))

    def warnings_for(self, config: WatcherConfig, audience: Audience) -> list[str]:
        if problem := self._problem_with(config):
            return [Phrase(f"channel.own_{problem}")]
        if audience == EVERYONE or not self.enabled() or self.reaches_anyone(config, audience):
            return []
        return [Phrase("people.present_tells_nobody") if audience.is_present else Phrase("people.tells_nobody")]

    def warnings(self, watchers: Iterable[Watcher]) -> Iterator[Phrase]:
        """For the status."""
        yield from (channel.warning for channel in self.enabled() if channel.warning)
        problems: dict[Sequence[str], str] = {}
        names: dict[str, list[str]] = {}
        for watcher in watchers:
            own = watcher.config.channels
            if own not in problems:
                problems[own] = self._problem_with(watcher.config)
            if problems[own]:
                names.setdefault(problems[own], []).append(watcher.name)
        for problem, named in names.items():
            shown = ", ".join(named[:WATCHERS_NAMED]) + ("…" if len(named) > WATCHERS_NAMED else "")
            yield Phrase(f"channel.watchers_{problem}", count=len(named), names=shown)

    def _problem_with(self, config: WatcherConfig) -> str:
        """Empty, or "gone" while its alerts go to other channels, or "off" while they go nowhere."""
        enabled, settings = self.enabled(), self._settings()
        if not (enabled and config.channels):
            return ""
        working = (each for each in self.all().values() if each.is_enabled(settings))
        if any(not {each.name, *each.also_named}.isdisjoint(config.channels) for each in working):
            return ""
        if all(map(self.is_gone, config.channels)):
            return "gone"
        return "" if self._serving(config) else "off"


def _stand_in_or_all(channels: list[Channel]) -> list[Channel]:
    has_stand_in = any(channel.stands_in for channel in channels)
    return [channel for channel in channels if not (has_stand_in and channel.gives_way)]
