"""Wires the stock radar and its releases."""

from contextlib import AsyncExitStack
from functools import partial

from tantalus.api.dispatch import Addition
from tantalus.api.feature import Feature
from tantalus.core.parts import Parts
from tantalus.core.runner import SharedRoutine
from tantalus.features.radar.board import agenda_entries
from tantalus.features.radar.config import RadarKeys
from tantalus.features.radar.cycle import run_cycle
from tantalus.features.radar.latest import latest_of
from tantalus.features.radar.reading import PageReader
from tantalus.features.radar.service import RadarService
from tantalus.features.radar.tables import radar_offers
from tantalus.v1.system_pb2 import GetOverviewResponse, GetStatusResponse
from tantalus.v1.watchers_pb2 import GetWatcherResponse
from tantalus.words import Phrase


def attach(parts: Parts, stack: AsyncExitStack) -> Feature:
    reader = PageReader(parts.fetcher, parts.clock)
    cycle = partial(run_cycle, parts.store, reader, parts.loader, parts.recorder, parts.clock)
    parts.runner.add(SharedRoutine(RadarKeys.feature, cycle, Phrase("radar.source")))
    parts.agenda.add_source(lambda tx, first, last: agenda_entries(tx, first, last, parts.clock()))
    service = RadarService(parts.store, parts.runner, parts.recorder, parts.clock)
    parts.outbox.latest_sources.append(latest_of)
    parts.probes.append(reader.probes)
    parts.picture_owners.append(radar_offers.has_picture)
    return Feature(
        [service],
        additions=[
            Addition(GetOverviewResponse, service.add_to_overview),
            Addition(GetStatusResponse, service.add_to_status),
            Addition(GetWatcherResponse, service.add_to_watcher),
        ],
    )
