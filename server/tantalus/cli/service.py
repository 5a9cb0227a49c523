"""Living under a service manager: the log, readiness and the watchdog."""

import asyncio
import logging
import os
import socket
from collections.abc import Awaitable, Callable, Iterable

from tantalus.domain.errors import UnavailableError

logger = logging.getLogger("tantalus")

_SYSLOG_PRIORITIES = {logging.CRITICAL: 2, logging.ERROR: 3, logging.WARNING: 4, logging.INFO: 6}
_MIN_SECRET_LENGTH = 6  # a shorter one, such as a port, would blot out innocent text


class LogFormat(logging.Formatter):
    """Blots out secrets, in tracebacks too. The journal stamps the time itself, and takes a priority on each line."""

    def __init__(self) -> None:
        self._is_journal = "JOURNAL_STREAM" in os.environ
        pattern = "%(message)s" if self._is_journal else "%(asctime)s %(levelname)s %(message)s"
        super().__init__(pattern, "%Y-%m-%d %H:%M:%S")
        self.secrets: Callable[[], Iterable[str]] = tuple

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        for secret in sorted(self.secrets(), key=len, reverse=True):
            if len(secret) >= _MIN_SECRET_LENGTH:
                text = text.replace(secret, "[secret]")
        if not self._is_journal:
            return text
        return "\n".join(f"<{_SYSLOG_PRIORITIES.get(record.levelno, 7)}>{line}" for line in text.splitlines())


def start_logging(level: int) -> LogFormat:
    handler, log_format = logging.StreamHandler(), LogFormat()
    handler.setFormatter(log_format)
    logging.basicConfig(handlers=[handler])
    logger.setLevel(level)
    # Apprise quotes URLs, and they are secrets. The outbox logs its failures without them.
    logging.getLogger("apprise").propagate = False
    return log_format


def tell_systemd(state: str) -> None:
    if address := os.environ.get("NOTIFY_SOCKET"):
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
            channel.sendto(state.encode(), "\0" + address[1:] if address.startswith("@") else address)


async def feed_the_watchdog(prove_alive: Callable[[], Awaitable[object]]) -> None:
    """Stops feeding it when the event loop or the store hangs."""
    while every_s := int(os.environ.get("WATCHDOG_USEC", "0")) / 1e6 / 4:
        try:
            await prove_alive()
        except UnavailableError as error:  # a restart cures no full disk, and would hide the status that names it
            logger.error("%s", error.message)
        tell_systemd("WATCHDOG=1")
        await asyncio.sleep(every_s)
