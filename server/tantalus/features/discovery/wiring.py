"""Wires web search and discovery."""

from contextlib import AsyncExitStack

from tantalus.api.dispatch import Addition
from tantalus.api.feature import Feature
from tantalus.core.parts import Parts
from tantalus.core.runner import Routine
from tantalus.features.discovery.config import DiscoveryKeys
from tantalus.features.discovery.discoverer import Discoverer
from tantalus.features.discovery.service import DiscoveryService
from tantalus.v1.system_pb2 import GetOverviewResponse
from tantalus.v1.watchers_pb2 import GetWatcherResponse
from tantalus.words import Phrase


def attach(parts: Parts, stack: AsyncExitStack) -> Feature:
    discoverer = Discoverer(parts.store, parts.web_search, parts.recorder, parts.clock)
    # One watcher at a time: the engines' patience is short.
    parts.runner.add(Routine(DiscoveryKeys.feature, discoverer.run, Phrase("discovery.source"), at_once=1))
    service = DiscoveryService(
        discoverer, parts.store, parts.web_search, parts.runner, parts.checker, parts.recorder, parts.clock
    )
    return Feature(
        [service],
        additions=[
            Addition(GetOverviewResponse, service.add_to_overview),
            Addition(GetWatcherResponse, service.add_to_watcher),
        ],
    )
