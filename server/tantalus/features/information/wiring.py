"""Wires information watchers."""

from contextlib import AsyncExitStack

from tantalus.api.dispatch import Addition
from tantalus.api.feature import Feature
from tantalus.core.parts import Parts
from tantalus.core.runner import Routine
from tantalus.features.information.config import InformationKeys
from tantalus.features.information.run import NewsRuns, vet
from tantalus.features.information.service import NewsService
from tantalus.features.information.sources import Sources
from tantalus.v1.system_pb2 import GetOverviewResponse
from tantalus.v1.watchers_pb2 import GetWatcherResponse


def attach(parts: Parts, stack: AsyncExitStack) -> Feature:
    runs = NewsRuns(parts.store, Sources(parts.fetcher, parts.web_search), parts.recorder, parts.clock)
    parts.runner.add(Routine(InformationKeys.feature, runs.run, vet=vet))
    service = NewsService(parts.store)
    return Feature(
        [service],
        additions=[
            Addition(GetOverviewResponse, service.add_to_overview),
            Addition(GetWatcherResponse, service.add_to_watcher),
        ],
    )
