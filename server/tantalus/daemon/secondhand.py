"""Wires second-hand search and watchers."""

from contextlib import AsyncExitStack

from tantalus.api.market import MarketService
from tantalus.core.parts import Parts
from tantalus.daemon.feature import Feature
from tantalus.features.secondhand.sources.marketplaces import Marketplaces


async def attach(parts: Parts, stack: AsyncExitStack) -> Feature:
    markets = Marketplaces(parts)
    return Feature(services=[MarketService(parts, markets)])
