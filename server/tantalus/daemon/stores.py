"""Wires catalogue watchers."""

from contextlib import AsyncExitStack

from tantalus.alerts.openclaw import OpenClaw
from tantalus.api.stores import StoreService
from tantalus.core.parts import Parts
from tantalus.core.scheduler import Job
from tantalus.daemon.feature import Feature
from tantalus.domain.clock import HOUR
from tantalus.domain.watching import Mode
from tantalus.features.stores import pruning
from tantalus.features.stores.catalogues import Catalogues
from tantalus.features.stores.plan import plan_of


async def attach(parts: Parts, stack: AsyncExitStack) -> Feature:
    catalogues = Catalogues(parts)
    stack.push_async_callback(catalogues.stop)
    parts.sweeps.add(Mode.CATALOGUE, catalogues.sweep, lambda watcher: plan_of(watcher.config))
    parts.channels.add_source(OpenClaw(parts.transport, parts.clock))
    prune = Job(
        "catalogue pruning", 12 * HOUR, lambda: parts.store.write(pruning.prune_all, parts.clock()), watches=False
    )
    return Feature([StoreService(parts, catalogues)], jobs=[prune])
