"""What the noise report and a second scan cost as a mailbox grows from 5,000 mails to 20,000.

The daemon runs in this process, and reads a real IMAP server (pymap) through a relay that counts its traffic. One mail
in 200 is a store's, and the rest come from 300 domains. Memory is the peak that Python allocates, the relay's included.
Run it from the project's root: python -m benchmarks.mail
"""

import asyncio
import tempfile
import time
import tracemalloc
from collections.abc import Iterator
from email.utils import formatdate
from pathlib import Path
from typing import Any

from tantalus.daemon import Daemon, open_daemon
from tantalus.environment import Environment
from tantalus.v1.mail_pb2 import GetNoiseReportRequest, ScanMailRequest
from tests.mail.mails import wishlist
from tests.support.imap import PASSWORD, Owner, Relay, pymap

SIZES = (5_000, 20_000)
STORE_EVERY = 200
DOMAINS = 300
NEW_MAILS = 200
NOW = time.time()


def mails(first: int, count: int) -> Iterator[bytes]:
    for number in range(first, first + count):
        domain = f"sender{number % DOMAINS}.example"
        if number % STORE_EVERY == 0:
            yield wishlist((f"Game {number}", number, 40, "19,99€", "11,99€"), ends="", at=NOW)
        else:
            head = f"From: news@{domain}\r\nDate: {formatdate(NOW)}\r\nMessage-ID: <{number}@{domain}>\r\n"
            yield f"{head}List-Unsubscribe: <https://{domain}/leave/{number}>\r\n\r\nHello\r\n".encode()


def fill(owner: Owner, first: int, count: int) -> None:
    for start in range(first, first + count, NEW_MAILS):
        owner.receive(*mails(start, NEW_MAILS), at=NOW)


async def report_peak(daemon: Daemon, size: int) -> int:
    tracemalloc.start()
    report: Any = await daemon.call_as_owner(GetNoiseReportRequest(refresh=True))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert report.total == size, report.error or report.total
    print(f"Noise report over {size:,} mails: {peak / 2**20:.2f} MB at the peak")
    return peak


async def scan_traffic(daemon: Daemon, relay: Relay, label: str) -> int:
    relay.commands.clear()
    relay.bytes_received = 0
    scanned: Any = await daemon.call_as_owner(ScanMailRequest())
    assert scanned.result.ok, scanned.result.errors
    headers = sum(command.split()[2].count(",") + 1 for command in relay.commands if "HEADER.FIELDS" in command)
    print(f"{label}: {headers} headers, {len(relay.bodies_fetched)} bodies, {relay.bytes_received:,} bytes")
    return relay.bytes_received


async def measure(daemon: Daemon, owner: Owner, relay: Relay) -> None:
    await daemon.parts.settings.save(relay.settings | {"mail.source": "imap"}, {"IMAP_PASSWORD": PASSWORD})
    fill(owner, 0, NEW_MAILS)
    await daemon.call_as_owner(GetNoiseReportRequest())  # loads the libraries, which a report does only once
    peaks, filled = [], NEW_MAILS
    for size in SIZES:
        fill(owner, filled, size - filled)
        filled = size
        peaks.append(await report_peak(daemon, size))
    print(f"{SIZES[1] / SIZES[0]:g} times the mail takes {peaks[1] / peaks[0]:.2f} times the memory")
    first = await scan_traffic(daemon, relay, "First scan")
    idle = await scan_traffic(daemon, relay, "Second scan, with no new mail")
    print(f"The second scan takes {idle / first:.4f} of the first one's traffic")
    fill(owner, filled, NEW_MAILS)
    await scan_traffic(daemon, relay, f"Third scan, after {NEW_MAILS} new mails of which one is a store's")


async def main() -> None:
    with pymap() as port, tempfile.TemporaryDirectory() as folder:
        environment = Environment(data_dir=Path(folder), offline=True, browser=False)
        async with Relay(port) as relay, open_daemon(environment, {}) as daemon:
            await measure(daemon, Owner(port), relay)


if __name__ == "__main__":
    asyncio.run(main())
