"""Runs the daemon's few recurring jobs. What is due lives in the store; a job only looks for it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from apscheduler.schedulers.asyncio import AsyncIOScheduler

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Job:
    name: str
    every_s: float
    run: Callable[[], Awaitable[None]]
    watches: bool = True  # it looks at the outside world, so TANTALUS_SCHEDULER=0 and scheduler.paused stop it


class Scheduler:
    def __init__(self, *, enabled: bool, is_paused: Callable[[], bool]) -> None:
        self.enabled = enabled
        self._is_paused = is_paused
        self._running: dict[str, asyncio.Task[None]] = {}
        # With APScheduler's default grace, a stall of a few seconds drops runs.
        self._timer = AsyncIOScheduler(timezone=UTC, job_defaults={"misfire_grace_time": None, "coalesce": True})

    @property
    def running(self) -> bool:
        return self.enabled and bool(self._timer.running) and not self._is_paused()

    def add(self, jobs: Sequence[Job]) -> None:
        """From any thread. Each first runs at once, or when the scheduler starts."""
        for job in jobs:
            if self.enabled or not job.watches:
                self._timer.add_job(
                    self._begin, "interval", [job], seconds=job.every_s, next_run_time=datetime.now(UTC)
                )

    def start(self) -> None:
        self._timer.start()

    async def stop(self) -> None:
        if self._timer.running:
            self._timer.remove_all_jobs()
            await asyncio.sleep(0)  # lets a run that was just handed out begin, so that it can be ended
            self._timer.shutdown(wait=False)
        for task in self._running.values():
            task.cancel()
        await asyncio.gather(*self._running.values(), return_exceptions=True)

    async def run(self, job: Job) -> None:
        if not (job.watches and self._is_paused()):
            await job.run()

    async def _begin(self, job: Job) -> None:
        """A job that is still at work is left to it."""
        if job.name not in self._running or self._running[job.name].done():
            self._running[job.name] = asyncio.create_task(self._run_logged(job))

    async def _run_logged(self, job: Job) -> None:
        try:
            await self.run(job)
        except Exception:
            logger.exception("The job %s failed; it runs again at its next turn", job.name)
