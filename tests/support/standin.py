"""A loopback server that stands in for outside hosts and services."""

import inspect
from dataclasses import dataclass

from aiohttp import web
from multidict import CIMultiDictProxy
from yarl import URL


@dataclass(frozen=True)
class Visit:
    method: str
    host: str
    path: str
    headers: CIMultiDictProxy
    body: bytes


class StandIn:
    def __init__(self):
        self.visits = []
        self._answers = {}
        self._prefixes = {}

    async def __aenter__(self):
        app = web.Application()
        app.router.add_route("*", "/{path:.*}", self._answer)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1, handler_cancellation=True)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def serve(self, url, answer="", status=200, headers=None):
        """`answer` is a body, or a handler of the request. An address without a query answers for any query."""
        self._answers[_key(url)] = (answer, status, {"Content-Type": "text/html; charset=utf-8", **(headers or {})})

    def serve_under(self, prefix, handler):
        """For every other address that starts so. The longest prefix wins."""
        self._prefixes[_key(prefix)] = handler

    def visits_to(self, url):
        host, path = _key(url)
        return [visit for visit in self.visits if visit.host == host and path in (visit.path, URL(visit.path).raw_path)]

    async def _answer(self, request):
        host = request.url.host
        self.visits.append(Visit(request.method, host, request.raw_path, request.headers, await request.read()))
        found = self._answers.get((host, request.raw_path)) or self._answers.get((host, request.rel_url.raw_path))
        prefixes = [key for key in self._prefixes if key[0] == host and request.raw_path.startswith(key[1])]
        answer, status, headers = found or (self._prefixes[max(prefixes)] if prefixes else "Not here", 404, {})
        if not callable(answer):
            return web.Response(body=answer, status=status, headers=headers)
        response = answer(request)
        return await response if inspect.isawaitable(response) else response


def _key(url):
    return URL(url).host, URL(url).raw_path_qs
