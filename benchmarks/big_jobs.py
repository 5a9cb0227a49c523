"""The longest that a write or a health request waits while the daemon does one big job.

Each job gets a daemon of its own, in another process. Two callers ask it without rest: one renames a watcher, and one
asks for its health. To add a job, write a function that takes a Bench, and list it in JOBS.
"""

import argparse
import base64
import json
import os
import shutil
import sqlite3
import struct
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property, partial
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event as Signal
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from sale_shop import shopify_shop

from tantalus.client import Client
from tantalus.domain.clock import DAY
from tantalus.domain.events import Event, EventData, EventStatus, EventType, Severity
from tantalus.domain.offers import Availability, Evidence, Factor, Observation, Offer, Tier
from tantalus.store import events, marks, observations, targets
from tantalus.store.database import Store, Tx
from tantalus.v1.events_pb2 import StreamEventsRequest
from tantalus.words import literal

GOAL_S = 0.5
ASKED_EVERY_S = 0.05
PATIENCE_S = 600
EVIDENCE = (Evidence("price", "json_ld", "A line of the page, as it is kept for evidence. " * 4),)
_direct = build_opener(ProxyHandler({}))


@dataclass(frozen=True)
class Waits:
    job_s: float
    write_s: float
    health_s: float


class Daemon:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.url = (folder / "url").read_text()
        self._token = {"Authorization": f"Bearer {(folder / 'mcp-token').read_text()}"}

    def open(self, method: str, body: bytes, kind: str = "application/json") -> Any:
        request = Request(f"{self.url}/tantalus.v1.{method}", body, self._token | {"Content-Type": kind})
        return _direct.open(request, timeout=PATIENCE_S)

    def call(self, method: str, **fields: object) -> Any:
        with self.open(method, json.dumps(fields).encode()) as reply:
            return json.load(reply)

    def sql(self, query: str) -> list[Any]:
        with closing(sqlite3.connect(self.folder / "tantalus.db", timeout=PATIENCE_S)) as store, store:
            return store.execute(query).fetchall()

    def waits_during(self, job: Callable[[], object]) -> Waits:
        bystander = self.call("WatcherService/CreateWatcher", name="Bystander", mode="WATCHER_MODE_AVAILABILITY")
        own, is_over = bystander["detail"]["watcher"]["id"], Signal()

        def write() -> None:
            self.call("WatcherService/UpdateWatcher", watcherId=own, name=f"Bystander {time.time()}")

        def health() -> None:
            _direct.open(f"{self.url}/api/health", timeout=PATIENCE_S).close()

        def longest(ask: Callable[[], None]) -> float:
            waits = [_timed(ask)]
            while not is_over.wait(ASKED_EVERY_S):
                waits.append(_timed(ask))
            return max(waits)

        with ThreadPoolExecutor() as callers:
            asking = [callers.submit(longest, ask) for ask in (write, health)]
            try:
                job_s = _timed(job)
            finally:
                is_over.set()
            return Waits(job_s, *(each.result() for each in asking))


class Bench:
    def __init__(self, root: Path, share: float) -> None:
        self._root, self._share = root, share

    def size(self, full: int) -> int:
        return max(1, round(full * self._share))

    def folder(self, name: str, *, like: Path | None = None) -> Path:
        if like:
            shutil.copytree(like, self._root / name)
        return self._root / name

    @contextmanager
    def daemon(self, folder: Path, **variables: str) -> Iterator[Daemon]:
        """It checks no page, unless it is given TANTALUS_SCHEDULER=1."""
        usual = {"DATA_DIR": str(folder), "OFFLINE": "1", "BROWSER": "0", "SCHEDULER": "0", "PORT": "0"}
        given = {f"TANTALUS_{name}": value for name, value in (usual | {"GRPC_PORT": "0"}).items()} | variables
        (ready := folder / "grpc-address").unlink(missing_ok=True)
        command = [Path(sys.executable).with_name("tantalus"), "serve"]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, env=os.environ | given, cwd=self._root, **quiet) as process:
            try:
                wait_for(lambda: ready.exists() or process.poll() is not None)
                yield Daemon(folder)
            finally:
                process.terminate()

    @cached_property
    def household(self) -> Path:
        """A data folder with 10,000 products."""
        with self.daemon(folder := self.folder("household")) as daemon:
            daemon.call("UpkeepService/MoveIn", file=_export_file(self.size(10_000)))
        return folder


def wait_for(is_done: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_S
    while not is_done():
        if time.monotonic() > deadline:
            raise SystemExit("The daemon is stuck.")
        time.sleep(ASKED_EVERY_S)


def _timed(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def _export_file(products: int) -> str:
    watchers = [
        {
            "name": f"Product {number}",
            "mode": "availability",
            "lists": [f"List {number % 20}"],
            "config": {"policies": {"price_threshold": 20 + number % 500}},
            "targets": [{"url": f"https://shop{number % 100}.example/products/{number}"}],
        }
        for number in range(products)
    ]
    return base64.b64encode(json.dumps({"tantalus": 1, "watchers": watchers}).encode()).decode()


def _stocked(bench: Bench, name: str, fill: Callable[[Tx], None]) -> Path:
    folder = bench.folder(name, like=bench.household)
    with closing(Store(folder / "tantalus.db")) as store:
        store.glance(fill)
    return folder


def _add_alerts(tx: Tx, count: int, when: float) -> None:
    alert = {"type": EventType.PRICE_DROP, "severity": Severity.HIGH, "status": EventStatus.CONFIRMED, "seen": True}
    prices = {"price": Decimal(40), "old_price": Decimal(50), "currency": "EUR", "data": EventData(evidence=EVIDENCE)}
    for watch in targets.where(tx, limit=count):
        about = {"watcher_id": watch.watcher.id, "target_id": watch.target.id, "url": watch.target.url}
        events.save(tx, Event(**alert, **prices, **about, title=watch.watcher.name, detected_at=when))


def an_import(bench: Bench) -> Waits:
    body = json.dumps({"file": _export_file(bench.size(20_000))}).encode()
    with bench.daemon(bench.folder("import")) as daemon:
        waits = daemon.waits_during(lambda: daemon.open("UpkeepService/MoveIn", body).read())
        assert daemon.sql("SELECT count(*) FROM targets") == [(bench.size(20_000),)]
        return waits


def an_export(bench: Bench) -> Waits:
    with bench.daemon(bench.folder("export", like=bench.household)) as daemon:
        return daemon.waits_during(lambda: daemon.open("WatcherService/ExportConfig", b"{}").read())


def a_first_retention_pass(bench: Bench) -> Waits:
    """Over 32 readings and an alert for each product, all a year old. The night's backup comes first."""

    def fill(tx: Tx) -> None:
        long_ago, points = time.time() - 365 * DAY, (Factor("price", 30, literal("A price in the markup")),)
        offer = Offer(Availability.IN_STOCK, Decimal(40), "EUR", evidence=EVIDENCE)
        for watch in targets.where(tx):
            observations.add(tx, Observation(watch.target.id, long_ago, offer, Tier.HTTP, 200, 90, points))
        columns = ", ".join(each.name for each in observations.table.c if each.name != "id")
        for _ in range(5):
            tx.exec_driver_sql(f"INSERT INTO observations ({columns}) SELECT {columns} FROM observations")
        _add_alerts(tx, bench.size(10_000), long_ago)
        marks.put(tx, "upkeep.night", "2000-01-01")

    left = "SELECT 1 FROM marks WHERE name = 'upkeep.night' AND value = '2000-01-01'"
    with bench.daemon(_stocked(bench, "retention", fill)) as daemon:
        waits = daemon.waits_during(partial(wait_for, lambda: not daemon.sql(left)))
        assert daemon.sql("SELECT count(*) FROM observations WHERE factors != '[]'") == [(bench.size(10_000),)]
        return waits


def _over_connect(daemon: Daemon, count: int) -> None:
    request = b'{"cursor": "0"}'
    framed = struct.pack(">BI", 0, len(request)) + request
    with daemon.open("EventService/StreamEvents", framed, "application/connect+json") as stream:
        for _ in range(count):
            flags, length = struct.unpack(">BI", stream.read(5))
            assert (flags, len(stream.read(length))) == (0, length)


def _over_grpc(daemon: Daemon, count: int) -> None:
    with Client(*((daemon.folder / name).read_text() for name in ("grpc-address", "mcp-token"))) as client:
        assert len(list(islice(client.stream_events(StreamEventsRequest(cursor="0")), count))) == count


def streams_that_are_behind(bench: Bench) -> Waits:
    behind, streams = bench.size(1000), [_over_connect, _over_grpc] * 25
    folder = _stocked(bench, "streams", lambda tx: _add_alerts(tx, behind, time.time()))
    with bench.daemon(folder) as daemon, ThreadPoolExecutor(len(streams)) as readers:
        count = 1 + behind  # a heartbeat comes first
        return daemon.waits_during(lambda: list(readers.map(lambda read: read(daemon, count), streams)))


def a_sale(bench: Bench) -> Waits:
    """Every product, in one to three sizes, falls by a fifth. It lasts until the phone has been told of them all."""
    count, sizes = bench.size(25_000), ("S", "M", "L")
    with shopify_shop([sizes[: 1 + number % 3] for number in range(count)]) as shop:
        variables = {"CONNECT_TO": f"*={shop.url}", "HOST_GAP_S": "0", "SCHEDULER": "1", "NOTIFY_URLS": shop.phone}
        with bench.daemon(
            bench.folder("sale"), **{f"TANTALUS_{name}": each for name, each in variables.items()}
        ) as daemon:
            config = {"source": "shopify", "url": "https://shop.example"}
            watchers = {"watchers": [{"name": "Shop", "mode": "catalogue", "config": config}]}
            daemon.call("WatcherService/ImportConfig", data=json.dumps(watchers))

            def run(number: int) -> None:
                daemon.sql("UPDATE schedule SET next_run_ts = 0")
                wait_for(lambda: daemon.sql("SELECT count(*) FROM runs") == [(number,)])
                wait_for(lambda: not daemon.sql("SELECT 1 FROM messages WHERE sent_ts IS NULL"))

            run(1)
            shop.price.value = 16
            waits = daemon.waits_during(partial(run, 2))
            assert daemon.sql("SELECT count(*) FROM events WHERE type = 'PRICE_DROP' AND notified") == [(count,)]
            return waits


JOBS: dict[str, tuple[str, Callable[[Bench], Waits]]] = {
    "sale": ("A sale across a Shopify shop of 25,000 products", a_sale),
    "import": ("An import of 20,000 pages", an_import),
    "export": ("An export of 10,000", an_export),
    "retention": ("A first retention pass over 320,000 readings", a_first_retention_pass),
    "streams": ("50 streams that are 1,000 events behind, half of them gRPC", streams_that_are_behind),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jobs", nargs="*", help=f"of {', '.join(JOBS)}; all by default")
    parser.add_argument("--share", type=float, default=1, help="of each job's size, such as 0.1")
    arguments = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    print(f"| Job | Takes, s | Longest wait of a write, s | of a health request, s | Goal of {GOAL_S} s |")
    print("|---|--:|--:|--:|---|")
    with TemporaryDirectory() as root:
        bench = Bench(Path(root), arguments.share)
        for title, job in (JOBS[name] for name in arguments.jobs or JOBS):
            waits = job(bench)
            verdict = "met" if max(waits.write_s, waits.health_s) <= GOAL_S else "missed"
            print(
                f"| {title} | {waits.job_s:.1f} | {waits.write_s:.2f} | {waits.health_s:.2f} | {verdict} |", flush=True
            )


if __name__ == "__main__":
    main()
