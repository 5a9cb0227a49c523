"""Wires web search and discovery."""

from contextlib import AsyncExitStack

from tantalus.api.discovery import DiscoveryService
from tantalus.api.dispatch import Addition
from tantalus.core.parts import Parts
from tantalus.core.scheduler import Job
from tantalus.daemon.feature import Feature
from tantalus.domain.clock import MINUTE
from tantalus.features.discovery.discoverer import Discoverer
from tantalus.v1.system_pb2 import GetOverviewResponse, GetStatusResponse
from tantalus.v1.watchers_pb2 import GetWatcherResponse


async def attach(parts: Parts, stack: AsyncExitStack) -> Feature:
    discoverer = Discoverer(parts.store, parts.web_search, parts.recorder, parts.clock)
    service = DiscoveryService(parts, discoverer)
    return Feature(
        [service],
        jobs=[Job("discovery", MINUTE, discoverer.run_due)],
        additions=[
            Addition(GetOverviewResponse, service.add_to_overview),
            Addition(GetStatusResponse, service.add_to_status),
            Addition(GetWatcherResponse, service.add_to_watcher),
        ],
    )
