"""A Shopify shop in which everything has one price, and a phone that accepts any alert, in a process of their own."""

import socket
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing import get_context
from typing import Any

from aiohttp import web

from tantalus.features.catalogue.demo.shopify import home_page, product


@dataclass(frozen=True)
class Shop:
    url: str
    price: Any  # its `value` is shared with the shop's process

    @property
    def phone(self) -> str:
        return f"{self.url.replace('http', 'json')}/phone"


@contextmanager
def shopify_shop(sizes_by_product: Sequence[Sequence[str]]) -> Iterator[Shop]:
    forking = get_context("fork")
    price = forking.Value("i", 20)

    async def products(request: web.Request) -> web.Response:
        size, page = int(request.query["limit"]), int(request.query["page"])
        listed = [
            product(number + 1, f"Shirt {number}", *((each, f"{price.value}.00", True) for each in sizes))
            for number, sizes in enumerate(sizes_by_product[(page - 1) * size : page * size], (page - 1) * size)
        ]
        return web.json_response({"products": listed})

    async def home(request: web.Request) -> web.Response:
        return web.Response(text=home_page(), content_type="text/html")

    app = web.Application()
    app.add_routes([web.get("/products.json", products), web.get("/", home), web.post("/phone", home)])
    with socket.create_server(("127.0.0.1", 0)) as listener:
        process = forking.Process(target=lambda: web.run_app(app, sock=listener, access_log=None, print=None))
        process.start()
        try:
            yield Shop(f"http://127.0.0.1:{listener.getsockname()[1]}", price)
        finally:
            process.kill()
