"""Builds the parts that all features share."""

import asyncio
from collections.abc import Mapping
from contextlib import AsyncExitStack
from pathlib import Path

from yarl import URL

from tantalus import worker
from tantalus.alerts.apprise_channels import AppriseChannels, problem_with, split_urls
from tantalus.alerts.channel import Channels
from tantalus.alerts.feed import EventFeed
from tantalus.alerts.openclaw import OpenClaw
from tantalus.alerts.outbox import Outbox
from tantalus.alerts.recorder import Recorder
from tantalus.clients.hub import Hub
from tantalus.clients.llm import LanguageModel
from tantalus.core.access import Access
from tantalus.core.agenda import Agenda
from tantalus.core.checker import Checker
from tantalus.core.ladder import Ladder
from tantalus.core.lanes import Lanes
from tantalus.core.page_loader import PageLoader
from tantalus.core.parts import Parts
from tantalus.core.runner import Runner
from tantalus.core.settings import SettingsKeeper
from tantalus.core.transfer import Transfer
from tantalus.core.web_search.search import WebSearch
from tantalus.daemon.exported import exported_parts
from tantalus.domain.clock import Clock
from tantalus.domain.errors import StartupError
from tantalus.environment import Environment
from tantalus.fetch.browser.fetcher import BrowserFetcher
from tantalus.fetch.browser.live import LivePages
from tantalus.fetch.browser.pool import Browser
from tantalus.fetch.egress import Egress
from tantalus.fetch.http import HttpFetcher
from tantalus.fetch.pacing import Pacer
from tantalus.fetch.robots import Robots
from tantalus.fetch.sites import KnownSites
from tantalus.fetch.transport import Transport
from tantalus.store import migrate, target_keys
from tantalus.store.database import Store

STOP_GRACE_S = 5
_MIGRATING = worker.Limits(seconds=3600, mib=4000)


async def build_parts(
    stack: AsyncExitStack, environment: Environment, variables: Mapping[str, str], clock: Clock
) -> Parts:
    store = await _open_store(environment.store_path)
    stack.callback(store.close)
    settings, access = SettingsKeeper(store, variables), Access(store, clock, environment.admin_token_path)
    egress = Egress(environment.offline, environment.connect_to, URL(environment.proxy) if environment.proxy else None)
    transport = Transport(egress, lambda: settings().language)
    stack.push_async_callback(transport.close)
    pacer = Pacer(store, clock, environment.host_gap_s)
    browser = Browser(environment.data_dir / "browser", egress, clock, enabled=environment.browser)
    stack.push_async_callback(browser.stop)
    sites = KnownSites(store, clock, lambda: not browser.problem())
    fetcher = HttpFetcher(transport, pacer, Robots(store, clock, pacer), sites, clock)
    browser_fetcher = BrowserFetcher(browser, fetcher, pacer, settings, clock)
    ladder, model = Ladder(fetcher, browser_fetcher, pacer, sites, clock), LanguageModel(transport, settings, store)
    loader = PageLoader(ladder, model, store)
    channels = Channels(settings, [AppriseChannels(await _notify_urls(environment)), OpenClaw(transport)])
    feed, outbox = EventFeed(store), Outbox(store, channels, settings, clock)
    stack.push_async_callback(outbox.stop, STOP_GRACE_S)
    recorder = Recorder(channels, feed)
    checker = Checker(store, loader, recorder, clock)
    await asyncio.gather(settings.start(), access.load(), pacer.load(), sites.load(), outbox.resume())
    await store.write(target_keys.fill_in)
    await channels.load_readers(store)
    hub = Hub(transport, environment, variables, clock)
    stack.push_async_callback(hub.flush)
    return Parts(
        environment=environment,
        variables=variables,
        clock=clock,
        started_ts=clock(),
        store=store,
        settings=settings,
        access=access,
        transport=transport,
        hub=hub,
        agenda=Agenda(settings, clock),
        pacer=pacer,
        fetcher=fetcher,
        browser=browser,
        browser_fetcher=browser_fetcher,
        live_pages=LivePages(browser, clock),
        ladder=ladder,
        model=model,
        loader=loader,
        checker=checker,
        channels=channels,
        recorder=recorder,
        outbox=outbox,
        feed=feed,
        runner=Runner(store, Lanes(store, checker, pacer, settings, clock), recorder, clock),
        web_search=WebSearch(fetcher, transport, settings, clock),
        transfer=Transfer(store, recorder, settings, channels, exported_parts, clock),
    )


async def _open_store(path: Path) -> Store:
    """The worker migrates it, or Alembic's 11 MiB would stay with the daemon until its next start."""
    is_new = not path.exists()
    if not migrate.is_current(path):
        await worker.run(migrate.migrate, path, limits=_MIGRATING)
        worker.stop_idle(0)
    return Store(path, is_new=is_new)


async def _notify_urls(environment: Environment) -> list[str]:
    urls = split_urls(environment.notify_urls)
    for number, url in enumerate(urls, 1):
        if problem := await asyncio.to_thread(problem_with, url):
            raise StartupError(f"entry {number} of TANTALUS_NOTIFY_URLS {problem}")
    return urls
