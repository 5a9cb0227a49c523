"""The daemon's shared parts, as services and features receive them. Only daemon/ builds them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tantalus.alerts.channel import Channels
from tantalus.alerts.feed import EventFeed
from tantalus.alerts.outbox import Outbox
from tantalus.alerts.recorder import Recorder
from tantalus.clients.hub import Hub
from tantalus.clients.llm import LanguageModel
from tantalus.core.access import Access
from tantalus.core.agenda import Agenda
from tantalus.core.checker import Checker
from tantalus.core.ladder import Ladder
from tantalus.core.looking import Looker
from tantalus.core.settings import SettingsKeeper
from tantalus.core.sweeps import Sweeps
from tantalus.core.web_search.search import WebSearch
from tantalus.domain.clock import Clock
from tantalus.environment import Environment
from tantalus.fetch.browser.fetcher import BrowserFetcher
from tantalus.fetch.browser.live import LivePages
from tantalus.fetch.browser.pool import Browser
from tantalus.fetch.http import HttpFetcher
from tantalus.fetch.pacing import Pacer
from tantalus.fetch.transport import Transport
from tantalus.store.database import Store


@dataclass(frozen=True, slots=True, kw_only=True)
class Parts:
    environment: Environment
    variables: Mapping[str, str] = field(repr=False)  # those that Environment does not list
    clock: Clock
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
    looker: Looker
    checker: Checker
    channels: Channels
    recorder: Recorder
    outbox: Outbox
    feed: EventFeed
    sweeps: Sweeps
    web_search: WebSearch
