"""Wires catalogue watchers."""

from contextlib import AsyncExitStack

from tantalus.api.feature import Feature
from tantalus.core.parts import Parts
from tantalus.core.probes import Probe, ProbeKind
from tantalus.core.runner import Routine
from tantalus.core.scheduler import Job
from tantalus.domain.clock import HOUR
from tantalus.features.catalogue import pruning
from tantalus.features.catalogue.bargains import bargains_of
from tantalus.features.catalogue.config import CatalogueKeys
from tantalus.features.catalogue.latest import latest_of
from tantalus.features.catalogue.plan import plan_of
from tantalus.features.catalogue.replay import Replayer
from tantalus.features.catalogue.service import StoreService
from tantalus.features.catalogue.sources.homedepot_api import Connection
from tantalus.features.catalogue.tables import catalogue_items
from tantalus.features.catalogue.walker import Walker


def attach(parts: Parts, stack: AsyncExitStack) -> Feature:
    home_depot = Connection(parts.ladder, parts.pacer, parts.settings, parts.clock)
    walker = Walker(parts.store, parts.ladder, home_depot, parts.runner, parts.recorder, parts.channels, parts.clock)
    replayer = Replayer(parts.store, parts.channels, parts.outbox, parts.settings, parts.clock)
    parts.runner.add(Routine(CatalogueKeys.feature, walker.run, vet=lambda watcher: plan_of(watcher.config)))
    parts.outbox.latest_sources.append(latest_of)
    prune = Job(
        "catalogue pruning", 12 * HOUR, lambda: parts.store.write(pruning.prune_all, parts.clock()), watches=False
    )
    parts.bargain_sources.append(bargains_of)
    parts.probes.append(lambda: [Probe("Home Depot", ProbeKind.CATALOGUE, walker.probe_home_depot)])
    parts.picture_owners.append(catalogue_items.has_picture)
    return Feature(
        [StoreService(parts.store, walker, replayer, parts.pacer, parts.settings, parts.clock)], jobs=[prune]
    )
