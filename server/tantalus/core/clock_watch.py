"""Notices that the clock was set back, which would otherwise silence every watcher until it caught up."""

import logging

from tantalus.domain.clock import MINUTE, Clock
from tantalus.fetch.pacing import Pacer
from tantalus.store import due_times
from tantalus.store.database import Store

logger = logging.getLogger(__name__)

TOLERANCE_S = 2 * MINUTE


class ClockWatch:
    def __init__(self, store: Store, pacer: Pacer, clock: Clock) -> None:
        self._store = store
        self._pacer = pacer
        self._clock = clock
        self._last_seen: float | None = None

    async def look(self) -> None:
        before = await self._store.read(due_times.latest_work_ts) if self._last_seen is None else self._last_seen
        now = self._clock()
        if before - now > TOLERANCE_S:
            logger.warning("The clock went back by %d minutes; all that waited is due now", (before - now) / MINUTE)
            await self._store.write(due_times.bring_forward, now)
            await self._pacer.shift_cooldowns(now - before)
        self._last_seen = now
