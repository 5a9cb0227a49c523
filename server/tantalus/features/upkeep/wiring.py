"""Wires moving in, backups and retention."""

from contextlib import AsyncExitStack

from tantalus.api.feature import Feature
from tantalus.core.parts import Parts
from tantalus.core.scheduler import Job
from tantalus.domain.clock import MINUTE
from tantalus.features.upkeep.backups import Backups
from tantalus.features.upkeep.moving.moving_in import Mover
from tantalus.features.upkeep.service import UpkeepService
from tantalus.features.upkeep.settings import SETTINGS


async def attach(parts: Parts, stack: AsyncExitStack) -> Feature:
    parts.settings.define(SETTINGS)
    backups = Backups(parts.store, parts.environment, parts.settings, parts.clock)
    mover = Mover(parts.store, parts.transfer, parts.settings, parts.clock)
    return Feature(
        [UpkeepService(mover, backups)],
        jobs=[Job("nightly upkeep", 10 * MINUTE, backups.run_nightly, watches=False)],
        problems=[lambda: backups.problem],
    )
