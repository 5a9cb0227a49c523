"""Starts Tantalus and changedetection.io, drives each, and measures its tree of processes."""

import json
import os
import sqlite3
import subprocess
import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, Self
from urllib.request import Request, urlopen

import psutil
from peer_shop import PORT

PATIENCE_S = 1200


class Product(ABC):
    """Watches are numbered; `pages` gives the number of the page that each one follows."""

    process: psutil.Popen

    def __init__(self, folder: Path, pages: Sequence[int]) -> None:
        self.folder, self.pages = folder, pages
        self.peak_mib = 0.0

    def __enter__(self) -> Self:
        self.start()
        self.add_watches()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    @abstractmethod
    def start(self) -> None: ...

    @abstractmethod
    def add_watches(self) -> None: ...

    @abstractmethod
    def begin_sweep(self) -> Callable[[], bool]:
        """Has every watch checked once more. Returns a test for the end of that."""

    def stop(self) -> None:
        if self.process.poll() is None:
            self.process.terminate()
            self.process.wait(60)

    def cpu_per_check_ms(self) -> float:
        return self.cpu_ms_during(self.begin_sweep) / len(self.pages)

    def cpu_ms_during(self, begin: Callable[[], Callable[[], bool]]) -> float:
        before = self._cpu_s()
        self.wait_for(begin())
        return 1000 * (self._cpu_s() - before)

    def wait_for(self, is_done: Callable[[], bool]) -> None:
        deadline = time.monotonic() + PATIENCE_S
        while not is_done():
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise SystemExit(f"{type(self).__name__} has stopped or is stuck.")
            self.peak_mib = max(self.peak_mib, self.memory_mib())
            time.sleep(0.25)

    def memory_mib(self) -> float:
        return self._summed(lambda process: process.memory_full_info().pss) / 2**20

    def _cpu_s(self) -> float:
        return self._summed(lambda process: sum(process.cpu_times()[:4]))  # with the children that have ended

    def _summed(self, measure: Callable[[psutil.Process], float]) -> float:
        total = 0.0
        for process in (self.process, *self.process.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                total += measure(process)
        return total

    def disk_kib(self) -> float:
        return sum(path.stat().st_size for path in self.folder.rglob("*") if path.is_file()) / 1024


def _ask(url: str, headers: dict[str, str], body: object = None) -> Any:
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(url, data, headers | {"Content-Type": "application/json"}), timeout=600) as reply:
        return json.load(reply)


class Tantalus(Product):
    command = Path(sys.executable).with_name("tantalus")

    @property
    def variables(self) -> dict[str, str]:
        return os.environ | {
            "TANTALUS_DATA_DIR": str(self.folder),
            "TANTALUS_OFFLINE": "1",
            "TANTALUS_BROWSER": "0",
            "TANTALUS_CONNECT_TO": f"*=http://127.0.0.1:{PORT}",
            "TANTALUS_HOST_GAP_S": "0",
        }

    def start(self) -> None:
        how = {"env": self.variables, "cwd": self.folder, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        subprocess.run([self.command, "run-once"], check=True, **how)  # makes an empty store first, as for the peer
        (ready := self.folder / "grpc-address").unlink(missing_ok=True)
        self.process = psutil.Popen([self.command, "serve"], **how)
        self.wait_for(ready.exists)

    def call(self, method: str, **fields: object) -> Any:
        token = {"Authorization": f"Bearer {(self.folder / 'mcp-token').read_text()}"}
        return _ask(f"{(self.folder / 'url').read_text()}/tantalus.v1.{method}", token, fields)

    def add_watches(self) -> None:
        self._set_paused("1")
        urls = (f"http://shop{number}.example/p/{page}" for number, page in enumerate(self.pages))
        # A page that reads as a list must not add watches that the peer does not have.
        usual = {"mode": "availability", "config": {"product": {"auto_track_new_skus": False}}}
        # Each has its own interval, or a second watch of the same page would be paused as needless.
        watchers = [
            usual | {"name": url, "targets": [url], "interval_min": 10_080 - n % 5000} for n, url in enumerate(urls)
        ]
        self.call("WatcherService/ImportConfig", data=json.dumps({"watchers": watchers}))

    def begin_sweep(self, count: int = 0) -> Callable[[], bool]:
        """Of all, or of the first few. As if their intervals had passed, so these are the scheduler's own checks."""
        began, count = time.time(), count or len(self.pages)
        self._sql("UPDATE targets SET next_check_ts = ? WHERE next_check_ts IS NOT NULL AND id <= ?", began, count)
        assert self._sql("SELECT count(next_check_ts) FROM targets") == [(len(self.pages),)], "a watch was paused"
        self._set_paused("0")
        return lambda: (
            self._sql("SELECT count(*) FROM targets WHERE last_check_ts > ? AND id <= ?", began, count) == [(count,)]
        )

    def priced(self) -> int:
        return int(self._sql("SELECT count(last_price) FROM targets")[0][0])

    def _set_paused(self, value: str) -> None:
        self.call("SystemService/SetSettings", values={"scheduler.paused": value})

    def _sql(self, statement: str, *values: float) -> list[Any]:
        with closing(sqlite3.connect(self.folder / "tantalus.db", timeout=60)) as store, store:
            return store.execute(statement, values).fetchall()


class Peer(Product):
    command: Path
    _API = "http://127.0.0.1:5000/api/v1"

    def start(self) -> None:
        variables = {"DISABLE_VERSION_CHECK": "true", "ALLOW_IANA_RESTRICTED_ADDRESSES": "true"}
        variables |= {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
        variables |= {"LOGGER_LEVEL": "WARNING"}
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        # Makes an empty store. With -u it adds none of its example watches, and it exits before adding this one.
        seeding = [self.command, "-C", "-d", self.folder, "-u", "http://127.0.0.1/x"]
        subprocess.run(seeding, env=variables | {"TESTING_SHUTDOWN_AFTER_DATASTORE_LOAD": "1"}, check=False, **quiet)
        settings = json.loads((self.folder / "changedetection.json").read_bytes())["settings"]
        self._key = {"x-api-key": settings["application"]["api_access_token"]}
        serving = [self.command, "-d", self.folder, "-h", "127.0.0.1", "-p", "5000", "-P", "true"]
        self.process = psutil.Popen(serving, env=variables, **quiet)
        self.wait_for(lambda: any(each.laddr.port == 5000 for each in self.process.net_connections()))

    def add_watches(self) -> None:
        options = {"processor": "restock_diff", "fetch_backend": "html_requests"}
        urls = (f"http://127.{1 + n // 250}.{n % 250}.2:{PORT}/p/{page}" for n, page in enumerate(self.pages))
        self._ids = [_ask(f"{self._API}/watch", self._key, options | {"url": url})["uuid"] for url in urls]

    def begin_sweep(self) -> Callable[[], bool]:
        waiting = [(watch_id, self._stored(watch_id).get("check_count", 0)) for watch_id in self._ids]
        _ask(f"{self._API}/watch?recheck_all=1", self._key)

        def is_done() -> bool:
            while waiting and self._stored(waiting[-1][0]).get("check_count", 0) > waiting[-1][1]:
                waiting.pop()
            return not waiting

        return is_done

    def readable_pages(self) -> list[int]:
        """Those in which it found both price and stock."""
        found = [self._stored(watch_id).get("restock") or {} for watch_id in self._ids]
        pairs = zip(self.pages, found, strict=True)
        return sorted({page for page, it in pairs if it.get("price") and it.get("in_stock") is not None})

    def _stored(self, watch_id: str) -> dict[str, Any]:
        return dict(json.loads((self.folder / watch_id / "watch.json").read_bytes()))
