"""Hands jobs to the worker process, which starts on demand and stops when idle.

One process does all the ordinary work. A second starts only when a job has kept the first for a while, so that one
costly page holds up no other shop.
"""

import asyncio
import atexit
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from tantalus.words import Phrase
from tantalus.worker.limits import LimitError, Limits

Result = TypeVar("Result")

MAX_PROCESSES = 2
SECOND_PROCESS_AFTER_S = 2
IDLE_S = 20
# The process times itself by the processor. This is for one that is stuck, and for systems without that timer.
WALL_CLOCK_FACTOR = 6

_ORDINARY = Limits()


class _Process:
    def __init__(self) -> None:
        # It parses strangers' text, so it gets none of the household's secrets.
        variables = {name: value for name, value in os.environ.items() if not name.startswith(("TANTALUS_", "HOARD_"))}
        command = [sys.executable, "-P", "-m", "tantalus.worker"]
        self._child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=variables)
        self.used_at = time.monotonic()

    @property
    def is_alive(self) -> bool:
        return self._child.poll() is None

    def run(self, job: Callable[[], Result], limits: Limits) -> Result:
        result, error = self._exchange(pickle.dumps((job, limits)), limits)
        if isinstance(error, MemoryError):
            self.stop()  # what it took would stay with the process
            raise LimitError(Phrase("worker.too_large", mib=limits.mib))
        if isinstance(error, RecursionError):
            raise LimitError(Phrase("worker.too_deep"))
        if error is not None:
            raise error
        return result  # type: ignore[no-any-return]

    def _exchange(self, request: bytes, limits: Limits) -> tuple[Any, Exception | None]:
        assert self._child.stdin is not None
        assert self._child.stdout is not None
        started, allowed_s = time.monotonic(), limits.seconds * WALL_CLOCK_FACTOR
        watchdog = threading.Timer(allowed_s, self._child.kill)
        watchdog.start()
        try:
            self._child.stdin.write(request)
            self._child.stdin.flush()
            return pickle.load(self._child.stdout)  # type: ignore[no-any-return]
        except Exception as error:
            self.stop()
            timed_out = sys.platform == "linux" and self._child.returncode == -signal.SIGPROF
            if timed_out or time.monotonic() - started >= allowed_s:
                raise LimitError(Phrase("worker.too_slow", seconds=limits.seconds)) from None
            raise LimitError(Phrase("worker.crashed")) from error
        finally:
            watchdog.cancel()

    def stop(self) -> None:
        with suppress(OSError), self._child:  # leaving it closes the pipes and collects the exit status
            self._child.kill()


class _Pool:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(MAX_PROCESSES, "worker")
        self._changed = threading.Condition()
        self._idle: list[_Process] = []
        self._busy: set[_Process] = set()
        self.unfinished: set[Future[Any]] = set()

    def submit(self, job: Callable[[], Result], limits: Limits) -> Future[Result]:
        future = self._threads.submit(self._run, job, limits)
        self.unfinished.add(future)
        future.add_done_callback(self.unfinished.discard)
        return future

    def stop_idle(self, idle_s: float) -> None:
        with self._changed:
            for process in [each for each in self._idle if time.monotonic() - each.used_at >= idle_s]:
                self._idle.remove(process)
                process.stop()

    def _run(self, job: Callable[[], Result], limits: Limits) -> Result:
        process = self._take()
        try:
            return process.run(job, limits)
        finally:
            with self._changed:
                self._busy.remove(process)
                self._idle.append(process)
                process.used_at = time.monotonic()
                self._changed.notify()

    def _take(self) -> _Process:
        with self._changed:
            # Waits for the busy process even if another is idle, so that the spare one can stop again.
            while self._busy and (wait_s := self._patience_s()) > 0:
                self._changed.wait(wait_s)
            while self._idle and not self._idle[-1].is_alive:
                self._idle.pop().stop()
            process = self._idle.pop() if self._idle else _Process()
            process.used_at = time.monotonic()
            self._busy.add(process)
            return process

    def _patience_s(self) -> float:
        return max(each.used_at for each in self._busy) + SECOND_PROCESS_AFTER_S - time.monotonic()


_pool = _Pool()
atexit.register(_pool.stop_idle, 0)


async def run(function: Callable[..., Result], /, *arguments: object, limits: Limits = _ORDINARY) -> Result:
    """Calls a module-level function in the worker. Raises LimitError, or what the function raised.

    Arguments and result are pickled: pass bytes and plain values, never a parsed tree. The worker imports the
    function's module, so keep it in one that imports no store and no network.
    """
    return await asyncio.wrap_future(_pool.submit(partial(function, *arguments), limits))


def run_blocking(function: Callable[..., Result], /, *arguments: object, limits: Limits = _ORDINARY) -> Result:
    """As `run`, for a thread or a command."""
    return _pool.submit(partial(function, *arguments), limits).result()


def is_backed_up() -> bool:
    """Whether jobs arrive faster than they are done."""
    return len(_pool.unfinished) > 1


def stop_idle(idle_s: float = IDLE_S) -> None:
    _pool.stop_idle(idle_s)
