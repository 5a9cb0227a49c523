"""Wires the everyday tools."""

from contextlib import AsyncExitStack
from functools import partial

from tantalus.api.feature import Feature
from tantalus.core.parts import Parts
from tantalus.features.everyday.service import EverydayService


async def attach(parts: Parts, stack: AsyncExitStack) -> Feature:
    service = partial(EverydayService, parts.store, parts.outbox.latest_sources, parts.bargain_sources, parts.clock)
    return Feature(facades=[service])
