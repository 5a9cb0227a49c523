"""Wires second-hand search and watchers."""

from contextlib import AsyncExitStack
from functools import partial

from tantalus.api.dispatch import Addition
from tantalus.api.market import MarketService
from tantalus.api.secondhand import SecondhandService
from tantalus.core.parts import Parts
from tantalus.core.scheduler import Job
from tantalus.daemon.feature import Feature
from tantalus.domain.clock import HOUR
from tantalus.domain.watching import Mode
from tantalus.features.secondhand.hunt import Planner
from tantalus.features.secondhand.keeping import KEPT_S
from tantalus.features.secondhand.shelf import Shelf
from tantalus.features.secondhand.sources.marketplaces import Marketplaces
from tantalus.features.secondhand.sweeping import sweep
from tantalus.store import finds
from tantalus.v1.system_pb2 import GetOverviewResponse


async def attach(parts: Parts, stack: AsyncExitStack) -> Feature:
    markets = Marketplaces(parts)
    planner = Planner(Shelf(parts.environment.data_dir), markets)
    parts.sweeps.add(Mode.SECONDHAND, partial(sweep, parts, planner), lambda watcher: planner.plan(watcher.config))
    service = SecondhandService(parts, planner)
    return Feature(
        services=[MarketService(parts, markets), service],
        jobs=[Job("old finds", HOUR, lambda: parts.store.write(finds.forget, parts.clock() - KEPT_S), watches=False)],
        additions=[Addition(GetOverviewResponse, service.add_top_listings)],
    )
