"""Serves the saved product pages to both products, as /p/NUMBER. It sends no ETag, so each check gets a body."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from multiprocessing import get_context
from typing import Any

from aiohttp import web

PORT = 8800


class Shop:
    def __init__(self, revision: Any) -> None:
        self._revision = revision

    def change_every_page(self) -> None:
        """In a comment only, so that a page must be read again and nothing alerts."""
        self._revision.value += 1


@contextmanager
def serving(pages: Sequence[bytes]) -> Iterator[Shop]:
    forking = get_context("fork")
    revision, ready = forking.Value("i", 0), forking.Event()

    async def page(request: web.Request) -> web.Response:
        body = pages[int(request.match_info["number"])] + b"<!-- %d -->" % revision.value
        return web.Response(body=body, content_type="text/html")

    def run() -> None:
        app = web.Application()
        app.router.add_get("/p/{number}", page)
        # Every 127.x address, since each watch has a host of its own. The namespace has no other.
        web.run_app(app, host="0.0.0.0", port=PORT, access_log=None, print=lambda _: ready.set())

    process = forking.Process(target=run)
    process.start()
    try:
        ready.wait(30)
        yield Shop(revision)
    finally:
        process.kill()
