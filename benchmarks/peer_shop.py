"""Serves the saved product pages to both products, as /p/NUMBER. It sends no ETag, so each check gets a body."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from hashlib import sha1
from multiprocessing import get_context
from typing import Any

from aiohttp import web

PORT = 8800
# As pages have them: a form's token, a request's id and time for scripts, and a cache's remark.
_NOISE = """<input type="hidden" name="authenticity_token" value="t{token}">
<script>window.page = {{"requestId": "r{token}", "serverTime": {time}}};</script><!-- Cached at {time} -->"""


class Shop:
    def __init__(self, text: Any, noise: Any) -> None:
        self._text, self._noise = text, noise

    def change_every_page(self) -> None:
        """In a line that visitors see, so that a page must be read again. Nothing alerts."""
        self._text.value += 1

    def change_every_token(self) -> None:
        self._noise.value += 1


@contextmanager
def serving(pages: Sequence[bytes]) -> Iterator[Shop]:
    forking = get_context("fork")
    text, noise, ready = forking.Value("i", 0), forking.Value("i", 0), forking.Event()

    async def page(request: web.Request) -> web.Response:
        tokens = _NOISE.format(token=sha1(b"%d" % noise.value).hexdigest(), time=1_800_000_000 + noise.value)
        ending = f"<p>Seen by {text.value} visitors</p>{tokens}".encode()
        return web.Response(body=pages[int(request.match_info["number"])] + ending, content_type="text/html")

    def run() -> None:
        app = web.Application()
        app.router.add_get("/p/{number}", page)
        # Every 127.x address, since each watch has a host of its own. The namespace has no other.
        web.run_app(app, host="0.0.0.0", port=PORT, access_log=None, print=lambda _: ready.set())

    process = forking.Process(target=run)
    process.start()
    try:
        ready.wait(30)
        yield Shop(text, noise)
    finally:
        process.kill()
