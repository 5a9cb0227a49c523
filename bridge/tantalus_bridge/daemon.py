"""Reaching the daemon: waiting out its restart, and starting one when none runs."""

import logging
import os
import subprocess
import sys
import time
from collections.abc import Callable

from filelock import FileLock

from tantalus.contract.client import CallError
from tantalus.contract.location import Location
from tantalus_bridge.errors import failure

logger = logging.getLogger(__name__)

RESTART_WAIT_S = 10
START_WAIT_S = 90
_POLL_S = 0.2
if sys.platform == "win32":
    _DETACHED = subprocess.DETACHED_PROCESS | subprocess.CREATE_NEW_PROCESS_GROUP
else:
    _DETACHED = 0


class Daemon:
    def __init__(self, location: Location, restart_wait_s: float = RESTART_WAIT_S) -> None:
        self.location = location
        self._restart_wait_s = restart_wait_s
        self._was_up = False

    def ensure_up(self) -> None:
        """Raises CallError. A daemon that was just there gets time to come back, or ours would take its folder."""
        if not self._answers_within(self._restart_wait_s if self._was_up else 0):
            self._was_up = False
            if not self.location.may_start_daemon:
                raise failure(
                    "unavailable",
                    f"no daemon answers at {self.location.grpc_address}",
                    "Nothing was done. Ask the user to start it with `tantalus serve`, then call again.",
                )
            self._start_unless_up()
        self._was_up = True

    def _answers_within(self, seconds: float, has_given_up: Callable[[], bool] = lambda: False) -> bool:
        deadline = time.monotonic() + seconds
        while True:
            with self.location.connect() as client:
                if client.is_serving():
                    return True
            if time.monotonic() >= deadline or has_given_up():
                return False
            time.sleep(_POLL_S)

    def _start_unless_up(self) -> None:
        folder = self.location.data_dir
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with FileLock(folder / "autostart.lock"):  # several assistants may open at once
                if not self._answers_within(0):
                    self._start()
        except OSError as error:
            raise _not_started(f"{folder} cannot be used: {error.strerror}") from None

    def _start(self) -> None:
        folder = self.location.data_dir
        log_path, pid_path = folder / "autostart.log", folder / "autostart.pid"
        with log_path.open("ab") as log:
            earlier_bytes = log.tell()
            process = subprocess.Popen(
                [sys.executable, "-P", "-m", "tantalus", "serve"],
                env=os.environ | self.location.daemon_variables,
                cwd=folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
                creationflags=_DETACHED,
            )
        pid_path.write_text(str(process.pid))
        logger.info("Started a daemon as process %d, with its log in %s", process.pid, log_path)
        if self._answers_within(START_WAIT_S, lambda: process.poll() is not None):
            return
        if process.poll() is None:
            raise _not_started(f"it is still silent after {START_WAIT_S} s; see {log_path}")
        pid_path.unlink()
        # It may have lost the folder to a daemon that was still starting.
        if not self._answers_within(self._restart_wait_s):
            last_words = log_path.read_bytes()[earlier_bytes:].decode(errors="replace")
            raise _not_started(" ".join(last_words.split())[-500:])


def _not_started(reason: str) -> CallError:
    return failure("unavailable", f"the daemon did not start: {reason}", "Nothing was done. Tell the user why.")
