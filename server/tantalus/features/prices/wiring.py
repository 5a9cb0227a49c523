"""Wires the delivered price, its verdict and the digest."""

from contextlib import AsyncExitStack

from tantalus.api.feature import Feature
from tantalus.core.parts import Parts
from tantalus.core.scheduler import Job
from tantalus.domain.clock import MINUTE
from tantalus.features.prices.digests import Digests
from tantalus.features.prices.exchange import Exchange
from tantalus.features.prices.service import PriceService


async def attach(parts: Parts, stack: AsyncExitStack) -> Feature:
    exchange = Exchange(parts.store, parts.fetcher, parts.clock)
    digests = Digests(parts.channels, parts.recorder, parts.bargain_sources, parts.settings, parts.clock)
    return Feature(
        [PriceService(parts.store, exchange, digests, parts.clock)],
        jobs=[
            Job("exchange rates", MINUTE, exchange.renew),
            Job("digests", 5 * MINUTE, lambda: parts.store.write(digests.send_due)),
        ],
    )
