"""Wires moving in, backups and retention."""

from contextlib import AsyncExitStack

from tantalus.api.upkeep import UpkeepService
from tantalus.core.parts import Parts
from tantalus.core.scheduler import Job
from tantalus.daemon.feature import Feature
from tantalus.domain.clock import MINUTE
from tantalus.features.upkeep.backups import Backups


async def attach(parts: Parts, stack: AsyncExitStack) -> Feature:
    backups = Backups(parts)
    return Feature(
        [UpkeepService(parts, backups)],
        jobs=[Job("nightly upkeep", 10 * MINUTE, backups.run_nightly, watches=False)],
        problems=[lambda: backups.problem],
    )
