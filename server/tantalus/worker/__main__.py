"""The worker process. It runs pickled jobs from the daemon, one at a time, until its input ends."""

import gc
import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tantalus.worker.limits import Limits

OBJECTS_OF_A_PAGE = 50_000


def main() -> None:
    jobs, answers = os.fdopen(0, "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a library that prints must not garble the answers
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the daemon, whose end closes our input
    gc.set_threshold(OBJECTS_OF_A_PAGE)
    while jobs.peek(1):
        answers.write(_answer(*pickle.load(jobs)))
        answers.flush()
        gc.collect(1)  # between jobs, when little of a page is left to look through


def _answer(job: Callable[[], object], limits: Limits) -> bytes:
    """The result, or the exception."""
    try:
        with _held_to(limits):
            return pickle.dumps((job(), None))
    except Exception as error:
        error.add_note("".join(traceback.format_tb(error.__traceback__, -20)))
        return pickle.dumps((None, error))


@contextmanager
def _held_to(limits: Limits) -> Iterator[None]:
    """The kernel enforces both, so they hold inside a regular expression or a C library too.

    Elsewhere than on Linux, only the daemon's own watch on the clock applies.
    """
    if sys.platform != "linux":
        yield
        return
    import resource

    before = resource.getrlimit(resource.RLIMIT_AS)
    held = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    cap = held + limits.mib * 2**20
    resource.setrlimit(resource.RLIMIT_AS, (cap if before[1] < 0 else min(cap, before[1]), before[1]))
    signal.setitimer(signal.ITIMER_PROF, limits.seconds)  # unhandled, its signal ends the process
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        resource.setrlimit(resource.RLIMIT_AS, before)


if __name__ == "__main__":
    main()
