"""Wires the services that are no feature's, as each feature's wiring.py does for its own."""

from contextlib import AsyncExitStack

from tantalus.api.browser import BrowserService
from tantalus.api.dispatch import Addition
from tantalus.api.events import EventService
from tantalus.api.feature import Feature
from tantalus.api.system import SystemService
from tantalus.api.targets import TargetService
from tantalus.api.watchers import WatcherService
from tantalus.core.adding import Adder
from tantalus.core.correcting import Corrector
from tantalus.core.parts import Parts
from tantalus.core.resolving import Resolver
from tantalus.core.scheduler import Job
from tantalus.core.status import Status
from tantalus.v1.app_pb2 import GetUnreadResponse
from tantalus.v1.system_pb2 import GetStatusResponse

TIDY_EVERY_S = 5


async def attach_watching(parts: Parts, stack: AsyncExitStack) -> Feature:
    adder = Adder(parts.store, parts.checker, parts.recorder, parts.clock)
    watchers = WatcherService(
        clock=parts.clock,
        store=parts.store,
        settings=parts.settings,
        checker=parts.checker,
        channels=parts.channels,
        recorder=parts.recorder,
        runner=parts.runner,
        adder=adder,
        transfer=parts.transfer,
    )
    targets = TargetService(
        clock=parts.clock,
        store=parts.store,
        settings=parts.settings,
        loader=parts.loader,
        checker=parts.checker,
        recorder=parts.recorder,
        adder=adder,
        corrector=Corrector(parts.store, parts.loader, parts.checker, parts.clock),
    )
    events = EventService(
        clock=parts.clock,
        store=parts.store,
        settings=parts.settings,
        recorder=parts.recorder,
        outbox=parts.outbox,
        feed=parts.feed,
    )
    return Feature(services=[watchers, targets, events])


async def attach_browser(parts: Parts, stack: AsyncExitStack) -> Feature:
    resolver = Resolver(
        parts.store, parts.browser, parts.live_pages, parts.ladder, parts.pacer, parts.checker, parts.clock
    )
    jobs = [
        Job("live pages", TIDY_EVERY_S, resolver.close_idle, watches=False),
        Job("idle browser", TIDY_EVERY_S, parts.browser.stop_idle, watches=False),
    ]
    return Feature(services=[BrowserService(parts.store, parts.live_pages, resolver)], jobs=jobs)


def system(parts: Parts, status: Status) -> Feature:
    """Wired last, because the status reports on all the others."""
    service = SystemService(
        environment=parts.environment,
        clock=parts.clock,
        store=parts.store,
        settings=parts.settings,
        access=parts.access,
        transport=parts.transport,
        browser=parts.browser,
        model=parts.model,
        channels=parts.channels,
        outbox=parts.outbox,
        status=status,
    )

    async def add_engines(response: GetStatusResponse) -> None:
        response.search_engines.extend(parts.web_search.usable())

    additions = Addition(GetUnreadResponse, service.add_warnings), Addition(GetStatusResponse, add_engines)
    return Feature(services=[service], additions=additions)
