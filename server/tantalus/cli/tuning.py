"""Sets the interpreter up for a process that runs for months and reads large pages beside a live API."""

import asyncio
import ctypes
import gc
import platform
import sys

# SQLite lets go of the GIL at every row. At the usual 5 ms, a list would wait that long per row while a page is read.
SWITCH_INTERVAL_S = 0.001
TRIM_EVERY_S = 10
_M_ARENA_MAX = -8

_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def before_threads_start() -> None:
    sys.setswitchinterval(SWITCH_INTERVAL_S)
    if _glibc:  # or each thread would keep the room of the largest page that it has handled
        _glibc.mallopt(_M_ARENA_MAX, 1)


def after_start() -> None:
    """What is there now stays for good, so no collection need pause the daemon to look through it."""
    gc.collect()
    gc.freeze()


async def give_memory_back() -> None:
    """A daemon at rest makes too little garbage to set off a collection, and glibc keeps what has been freed."""
    while True:
        await asyncio.sleep(TRIM_EVERY_S)
        gc.collect()
        if _glibc:
            _glibc.malloc_trim(0)
