"""Wires the stock radar and its releases."""

from contextlib import AsyncExitStack

from tantalus.api.dispatch import Addition
from tantalus.api.radar import RadarService
from tantalus.core.parts import Parts
from tantalus.core.scheduler import Job
from tantalus.daemon.feature import Feature
from tantalus.features.radar.board import agenda_entries
from tantalus.features.radar.cycle import Radar
from tantalus.features.radar.reading import PageReader
from tantalus.v1.system_pb2 import GetOverviewResponse, GetStatusResponse
from tantalus.v1.watchers_pb2 import GetWatcherResponse

TICK_S = 5


async def attach(parts: Parts, stack: AsyncExitStack) -> Feature:
    reader = PageReader(parts.fetcher, parts.pacer, parts.clock)
    radar = Radar(parts.store, reader, parts.looker, parts.recorder, parts.clock)
    stack.push_async_callback(radar.stop)
    parts.agenda.add_source(
        lambda tx, first, last: agenda_entries(tx, first, last, parts.settings().language, parts.clock())
    )
    service = RadarService(parts, radar)
    return Feature(
        [service],
        jobs=[Job("radar", TICK_S, radar.run_due)],
        additions=[
            Addition(GetOverviewResponse, service.add_to_overview),
            Addition(GetStatusResponse, service.add_to_status),
            Addition(GetWatcherResponse, service.add_to_watcher),
        ],
    )
