"""Wires information watchers."""

from contextlib import AsyncExitStack

from tantalus.api.dispatch import Addition
from tantalus.api.news import NewsService
from tantalus.core.parts import Parts
from tantalus.daemon.feature import Feature
from tantalus.domain.watching import Mode
from tantalus.features.news.sources import Sources
from tantalus.features.news.sweeper import NewsSweeper, vet
from tantalus.v1.system_pb2 import GetOverviewResponse
from tantalus.v1.watchers_pb2 import GetWatcherResponse


async def attach(parts: Parts, stack: AsyncExitStack) -> Feature:
    sources = Sources(parts.fetcher, parts.pacer, parts.web_search, parts.clock)
    parts.sweeps.add(Mode.INFORMATION, NewsSweeper(parts.store, sources, parts.recorder, parts.clock).sweep, vet)
    service = NewsService(parts)
    return Feature(
        [service],
        additions=[
            Addition(GetOverviewResponse, service.add_to_overview),
            Addition(GetWatcherResponse, service.add_to_watcher),
        ],
    )
