"""Wires second-hand search and watchers."""

from contextlib import AsyncExitStack

from tantalus.core.parts import Parts
from tantalus.daemon.feature import Feature


async def attach(parts: Parts, stack: AsyncExitStack) -> Feature:
    return Feature()
