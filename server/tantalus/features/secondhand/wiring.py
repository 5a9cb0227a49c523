"""Wires second-hand search and watchers."""

from contextlib import AsyncExitStack

from tantalus.api.dispatch import Addition
from tantalus.api.feature import Feature
from tantalus.core.parts import Parts
from tantalus.core.runner import Routine
from tantalus.core.scheduler import Job
from tantalus.domain.clock import HOUR
from tantalus.features.secondhand.bargains import bargains_of
from tantalus.features.secondhand.config import SecondhandKeys
from tantalus.features.secondhand.keeping import KEPT_S, Keeper
from tantalus.features.secondhand.latest import latest_of
from tantalus.features.secondhand.market_service import MarketService
from tantalus.features.secondhand.pack_files import PackFiles
from tantalus.features.secondhand.planning import Planner
from tantalus.features.secondhand.service import SecondhandService
from tantalus.features.secondhand.sources.ebay_tokens import EbayTokens
from tantalus.features.secondhand.sources.marketplaces import Marketplaces
from tantalus.features.secondhand.sources.visits import Visitor
from tantalus.features.secondhand.sweeping import Sweeper
from tantalus.features.secondhand.tables import finds
from tantalus.v1.system_pb2 import GetOverviewResponse
from tantalus.v1.watchers_pb2 import CreateWatcherResponse


def marketplaces_of(parts: Parts) -> Marketplaces:
    tokens = EbayTokens(parts.fetcher, parts.settings, parts.clock)
    visitor = Visitor(parts.pacer, parts.fetcher, parts.browser, parts.browser_fetcher, tokens, parts.clock)
    return Marketplaces(parts.environment.data_dir, parts.settings, visitor)


def attach(parts: Parts, stack: AsyncExitStack) -> Feature:
    markets = marketplaces_of(parts)
    planner = Planner(PackFiles(parts.environment.data_dir), markets)
    keeper = Keeper(parts.recorder, parts.channels, parts.settings)
    parts.runner.add(
        Routine(
            SecondhandKeys.feature,
            Sweeper(parts.store, planner, keeper, parts.model, parts.clock).sweep,
            vet=lambda watcher: planner.plan(watcher.config.of(SecondhandKeys)),
        )
    )
    service = SecondhandService(parts.store, planner, parts.settings, parts.clock)
    parts.outbox.latest_sources.append(latest_of)
    parts.bargain_sources.append(bargains_of)
    parts.probes.append(markets.light_questions)
    parts.picture_owners.append(finds.has_picture)
    return Feature(
        services=[MarketService(markets, parts.browser, parts.clock, parts.started_ts), service],
        jobs=[Job("old finds", HOUR, lambda: parts.store.write(finds.forget, parts.clock() - KEPT_S), watches=False)],
        additions=[
            Addition(GetOverviewResponse, service.add_top_listings),
            Addition(CreateWatcherResponse, service.warn_of_sources),
        ],
    )
