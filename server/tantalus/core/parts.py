"""The daemon's shared parts, as services and features receive them. Only daemon/ builds them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from tantalus.alerts.channel import Channels
from tantalus.alerts.feed import EventFeed
from tantalus.alerts.outbox import Outbox
from tantalus.alerts.recorder import Recorder
from tantalus.clients.hub import Hub
from tantalus.clients.llm import LanguageModel
from tantalus.core.access import Access
from tantalus.core.agenda import Agenda
from tantalus.core.bargains import BargainSource
from tantalus.core.checker import Checker
from tantalus.core.ladder import Ladder
from tantalus.core.page_loader import PageLoader
from tantalus.core.probes import ProbeSource
from tantalus.core.runner import Runner
from tantalus.core.settings import SettingsKeeper
from tantalus.core.transfer import Transfer
from tantalus.core.web_search.search import WebSearch
from tantalus.domain.clock import Clock
from tantalus.environment import Environment
from tantalus.fetch.browser.fetcher import BrowserFetcher
from tantalus.fetch.browser.live import LivePages
from tantalus.fetch.browser.pool import Browser
from tantalus.fetch.http import HttpFetcher
from tantalus.fetch.pacing import Pacer
from tantalus.fetch.transport import Transport
from tantalus.store.database import Store, Tx


@dataclass(frozen=True, slots=True, kw_only=True)
class Parts:
    environment: Environment
    variables: Mapping[str, str] = field(repr=False)  # those that Environment does not list
    clock: Clock
    started_ts: float
    store: Store
    settings: SettingsKeeper
    access: Access
    transport: Transport
    hub: Hub
    agenda: Agenda
    pacer: Pacer
    fetcher: HttpFetcher
    browser: Browser
    browser_fetcher: BrowserFetcher
    live_pages: LivePages
    ladder: Ladder
    model: LanguageModel
    loader: PageLoader
    checker: Checker
    channels: Channels
    recorder: Recorder
    outbox: Outbox
    feed: EventFeed
    runner: Runner
    web_search: WebSearch
    transfer: Transfer
    # Each says whether a feature shows the picture at an address, which a read-only caller may then fetch.
    picture_owners: list[Callable[[Tx, str], bool]] = field(default_factory=list)
    bargain_sources: list[BargainSource] = field(default_factory=list)
    probes: list[ProbeSource] = field(default_factory=list)
