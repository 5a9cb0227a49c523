"""Backups, on request and each night, and the retention that follows a night's backup."""

import asyncio
import logging
import os
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from tantalus.domain.clock import DAY, HOUR, Clock
from tantalus.domain.errors import UnavailableError
from tantalus.domain.settings import CurrentSettings
from tantalus.environment import Environment
from tantalus.features.upkeep.tables import retention
from tantalus.store import copies, marks
from tantalus.store.database import Store
from tantalus.words import Phrase

logger = logging.getLogger(__name__)

NIGHT_ENDS_S = 3 * HOUR
_LAST_NIGHT = "upkeep.night"


@dataclass(frozen=True, slots=True)
class Backup:
    path: Path
    size_kib: int
    created_ts: float

    @classmethod
    def at(cls, path: Path) -> "Backup":
        facts = path.stat()
        return cls(path, facts.st_size // 1024, facts.st_mtime)


def backups_in(folder: Path) -> list[Backup]:
    """Newest first."""
    return sorted(map(Backup.at, folder.glob("*.db")), key=lambda each: (each.created_ts, each.path), reverse=True)


class Backups:
    def __init__(self, store: Store, environment: Environment, settings: CurrentSettings, clock: Clock) -> None:
        self._store = store
        self._settings = settings
        self._clock = clock
        self._store_path = environment.store_path
        self._folder = environment.backups_path
        self._copying = asyncio.Lock()
        self.problem = ""

    async def listed(self) -> list[Backup]:
        return await asyncio.to_thread(backups_in, self._folder)

    async def create(self) -> Backup:
        return await self._copy(f"manual-{self._local(self._clock()):%Y-%m-%d-%H%M%S}.db")

    async def run_nightly(self) -> None:
        """Once after 03:00, or as soon as the daemon runs again. A new store waits for its first night."""
        store, now = self._store, self._clock()
        night = f"{self._local(now - NIGHT_ENDS_S):%Y-%m-%d}"
        last_night = await store.read(marks.get, _LAST_NIGHT)
        if night == last_night:
            return
        kept = int(self._settings()["backup.nights"])
        if last_night and kept:
            try:
                await self._copy(f"nightly-{night}.db")
            except UnavailableError as error:
                self.problem = Phrase("status.backup_failed", problem=error.message)
                logger.error("%s", self.problem)
                return
            await asyncio.to_thread(self._rotate, kept)
        self.problem = ""
        await self._forget_the_old(now)
        await store.write(marks.put, _LAST_NIGHT, night)

    def _rotate(self, kept: int) -> None:
        for old in [each for each in backups_in(self._folder) if each.path.name.startswith("nightly-")][kept:]:
            old.path.unlink()

    async def _forget_the_old(self, now: float) -> None:
        for rule in retention.RULES:
            days = int(self._settings()[rule.setting])
            reached = 0 if days else None
            while reached is not None:
                reached = await self._store.write(retention.apply, rule, now - days * DAY, reached)

    async def _copy(self, name: str) -> Backup:
        async with self._copying:
            began = self._clock()
            await asyncio.to_thread(copies.copy, self._store_path, self._folder / name)
            os.utime(self._folder / name, (began, began))  # the moment that it holds
            return Backup.at(self._folder / name)

    def _local(self, moment: float) -> datetime:
        return datetime.fromtimestamp(moment, self._settings().zone)
