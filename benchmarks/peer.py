"""Tantalus beside changedetection.io, on the same pages in one run. Linux only.

The peer is installed from PyPI into an environment of its own. Then this program runs itself again in a network
namespace that has nothing but loopback, so that neither product can reach another machine.
"""

import argparse
import os
import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from corpus import add_index_argument, saved_pages
from peer_products import Peer, Product, Tantalus
from peer_shop import Shop, serving

from tantalus.demo.pages import product_page

PEER = "changedetection.io==0.60.10"
REST_S = 30
CPU_WATCHES = 160
CPU_ROUNDS = 5
LATENCY_CALLS = 100
LISTED_WATCHES = 20
LIST_CALLS = 15
Kind = TypeVar("Kind", bound=Product)
Figures = dict[str, float]

GOALS = {
    "CPU per changed page, ms": 0.17,
    "CPU per unchanged page, ms": 0.25,
    "CPU per page with new tokens, ms": 0.17,
    "Memory at rest, MiB": 0.60,
    "Peak memory, MiB": 0.42,
    "Disk per target, KiB": 0.10,
}
CHANGED, UNCHANGED, TOKENS, AT_REST, PEAK, DISK = GOALS
LIST_GOAL = 3


@contextmanager
def watching(kind: type[Kind], pages: Sequence[int], count: int) -> Iterator[Kind]:
    print(f"{kind.__name__}: {count} watches on {len(pages)} pages", file=sys.stderr)
    with TemporaryDirectory() as folder, kind(Path(folder), list(islice(cycle(pages), count))) as product:
        product.cpu_per_check_ms()
        yield product


def footprint(product: Product) -> Figures:
    time.sleep(REST_S)
    figures = {PEAK: product.peak_mib, AT_REST: product.memory_mib()}
    product.stop()
    return figures | {DISK: product.disk_kib() / len(product.pages)}


def cpu(ours: Product, peer: Product, shop: Shop) -> tuple[Figures, Figures]:
    """The two take turns, since a shared machine's speed drifts. The round with the median ratio counts."""
    changes = {UNCHANGED: lambda: None, CHANGED: shop.change_every_page, TOKENS: shop.change_every_token}
    own, others = {}, {}
    for name, change in changes.items():
        rounds = []
        for _ in range(CPU_ROUNDS):
            change()
            rounds.append((ours.cpu_per_check_ms(), peer.cpu_per_check_ms()))
        print(f"{name}: ratios of {', '.join(f'{a / b:.2f}' for a, b in rounds)}", file=sys.stderr)
        own[name], others[name] = sorted(rounds, key=lambda each: each[0] / each[1])[CPU_ROUNDS // 2]
    return own, others


def list_ms(ours: Tantalus) -> tuple[float, float]:
    """The time that `tantalus list` takes, and that of a bare `import grpc`, run in turn."""

    def timed(*command: object) -> float:
        started = time.perf_counter()
        subprocess.run(
            command, env=ours.variables, cwd=ours.folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=True
        )
        return 1000 * (time.perf_counter() - started)

    rounds = [(timed(ours.command, "list"), timed(sys.executable, "-c", "import grpc")) for _ in range(LIST_CALLS)]
    listing, importing = map(statistics.median, zip(*rounds, strict=True))
    return listing, importing


def latency_ms(ours: Tantalus, shop: Shop) -> tuple[float, float]:
    """Of the app's first page of watchers: at rest, and while every page is being read anew."""

    def timed() -> float:
        time.sleep(0.05)
        started = time.perf_counter()
        ours.call("AppService/BrowseWatchers")
        return 1000 * (time.perf_counter() - started)

    idle, busy = [timed() for _ in range(LATENCY_CALLS)], []
    shop.change_every_page()
    is_done = ours.begin_sweep()
    while not is_done():
        busy.append(timed())
    return statistics.median(idle), statistics.median(busy)


def cpu_at_scale(page: int, count: int, checked: int) -> float:
    with watching(Tantalus, [page], count) as tantalus:
        return statistics.median(
            tantalus.cpu_ms_during(partial(tantalus.begin_sweep, checked)) / checked for _ in range(3)
        )


def row(name: str, ours: float, theirs: float, goal: float) -> str:
    verdict = "met" if round(ours / theirs, 2) <= goal else "**missed**"
    return f"| {name} | {ours:.1f} | {theirs:.1f} | {ours / theirs:.2f} | {goal:.2f}, {verdict} |"


def compare(pages: Sequence[bytes], count: int) -> None:
    with serving([*pages, product_page().encode()]) as shop:
        with watching(Peer, range(len(pages)), count) as peer:
            readable, theirs = peer.readable_pages(), footprint(peer)
        with watching(Tantalus, range(len(pages)), count) as tantalus:
            ours = footprint(tantalus)
            tantalus.start()
            idle, busy = latency_ms(tantalus, shop)
        timed = min(count, CPU_WATCHES)
        with watching(Peer, readable, timed) as peer, watching(Tantalus, readable, timed) as tantalus:
            own, others = cpu(tantalus, peer, shop)
            ours, theirs = ours | own, theirs | others
            priced = f"{tantalus.priced()} of those {len(tantalus.pages)} watches"
        with watching(Tantalus, readable, LISTED_WATCHES) as tantalus:
            listing, importing = list_ms(tantalus)
        # On the small page that is served last, where the store's share of a check is largest.
        few, many = (cpu_at_scale(len(pages), each, count) for each in (count, 10 * count))
    print("| | Tantalus | changedetection.io | Ratio | Goal |\n|---|--:|--:|--:|---|")
    for name, goal in GOALS.items():
        print(row(name, ours[name], theirs[name], goal))
    print(row("`tantalus list`, against a bare `import grpc`, ms", listing, importing, LIST_GOAL))
    print(f"\nThe peer reads {len(readable)} of {len(pages)} pages. Tantalus has a price for {priced}.")
    print(f"API latency: {idle:.1f} ms idle and {busy:.1f} ms during a sweep, {busy / idle:.1f} times as much.")
    print(f"CPU per check: {few:.1f} ms, and {many:.1f} ms with ten times the targets, {many / few:.2f} times as much.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_index_argument(parser)
    parser.add_argument("--targets", type=int, default=1000)
    parser.add_argument("--peer", type=Path, default=Path(".venv-peer"), help="the peer's environment")
    arguments = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or a product would compile itself at each start
    pages = [page.body for page in saved_pages(arguments.index) if page.group in ("zyte", "shops")]
    Peer.command = arguments.peer.absolute() / "bin/changedetection.io"
    if not Peer.command.exists():
        subprocess.run([sys.executable, "-m", "venv", arguments.peer], check=True)
        subprocess.run([sys.executable, "-m", "uv", "pip", "install", "--python", arguments.peer, PEER], check=True)
    if [name for _, name in socket.if_nameindex()] != ["lo"]:
        isolated = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
        sys.exit(subprocess.run([*isolated, sys.executable, *sys.argv], check=False).returncode)
    compare(pages, arguments.targets)


if __name__ == "__main__":
    main()
