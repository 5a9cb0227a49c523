"""What a catalogue costs for each item at 10,000 items and 4 stores, as a ratio to its cost at 1,000.

The daemon runs in this process and walks a loopback stand-in in another, whose CPU time is therefore not counted.
Before each later run, one item in a hundred goes on clearance and one in ten changes its quantity.
"""

import asyncio
import multiprocessing
import socket
import statistics
import sys
import tempfile
import time
from collections.abc import Awaitable
from functools import cache
from pathlib import Path

import aiohttp
from aiohttp import web

from tantalus.contract.codec import from_json
from tantalus.daemon import open_daemon
from tantalus.domain.clock import DAY
from tantalus.environment import Environment
from tantalus.v1 import stores_pb2, watchers_pb2

sys.path.insert(0, str(Path(__file__).parents[1]))
from tantalus.features.catalogue.demo.depot import PATH, STORES, Depot, Product

SIZES = (1000, 10_000)
LATER_RUNS = 3
LISTS = {
    "First page of deals": stores_pb2.ListDealsRequest(),
    "First page of products": stores_pb2.ListCatalogueItemsRequest(),
    "Search, no match": stores_pb2.ListCatalogueItemsRequest(query="zeppelin"),
    "Store summary": stores_pb2.ListCataloguesRequest(),
}


def serve(listener: socket.socket, size: int) -> None:
    products = [Product(str(10**8 + n), f"M18 Tool {n}", category=f"c{n // 500}") for n in range(size)]
    depot = Depot(None, products)
    depot.matching = cache(depot.matching)

    async def change(request: web.Request) -> web.Response:
        run = int(request.query["run"])
        for product in products[run::100]:
            product.clearance = dict.fromkeys(STORES, 99.0)
        for product in products[run::10]:
            product.quantity = dict.fromkeys(STORES, 5)
        return web.Response()

    app = web.Application()
    app.add_routes([web.post(PATH, depot.answer), web.post("/change", change)])
    web.run_app(app, sock=listener, print=None, access_log=None)


async def cpu_ms(work: Awaitable[object]) -> float:
    started = time.process_time()
    await work
    return 1000 * (time.process_time() - started)


async def measure(size: int, shop: str, folder: Path) -> dict[str, float]:
    now, prices = 1_800_000_000.0, size * len(STORES)
    environment = Environment(data_dir=folder, offline=True, browser=False, connect_to={"*": shop}, host_gap_s=0)
    config = {"source": "homedepot", "stores": list(STORES), "brands": "Milwaukee", "catalogue": {"max_requests": 5000}}
    async with open_daemon(environment, {}, lambda: now) as daemon, aiohttp.ClientSession() as http:
        wanted = {"name": "Tools", "mode": "catalogue", "config": config}
        await daemon.call_as_owner(from_json(watchers_pb2.CreateWatcherRequest, wanted))
        first, later = await cpu_ms(daemon.run_due()), []
        for run in range(LATER_RUNS):
            await http.post(f"{shop}/change?run={run}")
            now += DAY
            later.append(await cpu_ms(daemon.run_due()))
        [catalogue] = (await daemon.call_as_owner(stores_pb2.ListCataloguesRequest())).catalogues
        if {(store.items, store.clearance) for store in catalogue.stores} != {(size, LATER_RUNS * size // 100)}:
            raise SystemExit(f"The walks missed something: {catalogue}")
        costs = {"First walk, CPU ms per price": first / prices}
        costs["Later walk, CPU ms per price"] = statistics.median(later) / prices
        for name, request in LISTS.items():
            costs[f"{name}, CPU ms"] = statistics.median(
                [await cpu_ms(daemon.call_as_owner(request)) for _ in range(9)]
            )
    return costs | {"Store, bytes per price": (folder / "tantalus.db").stat().st_size / prices}


def measure_against_a_stand_in(size: int) -> dict[str, float]:
    with socket.create_server(("127.0.0.1", 0)) as listener, tempfile.TemporaryDirectory() as folder:
        shop = multiprocessing.get_context("spawn").Process(target=serve, args=(listener, size))
        shop.start()
        try:
            return asyncio.run(measure(size, f"http://127.0.0.1:{listener.getsockname()[1]}", Path(folder)))
        finally:
            shop.terminate()


def main() -> None:
    measure_against_a_stand_in(100)  # so that the first size does not pay for imports and caches
    small, large = map(measure_against_a_stand_in, SIZES)
    print("| Cost | 1,000 items | 10,000 items | Ratio |\n|---|--:|--:|--:|")
    for name in small:
        print(f"| {name} | {small[name]:.2f} | {large[name]:.2f} | {large[name] / small[name]:.2f} |")


if __name__ == "__main__":
    main()
