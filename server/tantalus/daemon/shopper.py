"""Wires the shopper."""

from contextlib import AsyncExitStack

from tantalus.api.shopper import ShopperService
from tantalus.core.parts import Parts
from tantalus.core.scheduler import Job
from tantalus.daemon.feature import Feature
from tantalus.features.shopper.shopper import TIDY_EVERY_S, Shopper


async def attach(parts: Parts, stack: AsyncExitStack) -> Feature:
    shopper = Shopper(parts)
    stack.push_async_callback(shopper.stop)
    tidy = Job("shopping tidying", TIDY_EVERY_S, shopper.tidy, watches=False)
    return Feature([ShopperService(parts, shopper)], jobs=[tidy])
