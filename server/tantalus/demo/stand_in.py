"""A loopback server that stands in for outside hosts and services, in the demo and in the tests."""

import inspect
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple, Self

from aiohttp import web
from yarl import URL

NOON = datetime(2027, 3, 1, 12, tzinfo=UTC).timestamp()  # the date of whatever is given no other

Handler = Callable[[web.Request], web.StreamResponse | Awaitable[web.StreamResponse]]


@dataclass(frozen=True)
class Visit:
    method: str
    host: str
    path: str
    headers: Mapping[str, str]
    body: bytes


class _Answer(NamedTuple):
    content: str | bytes | Handler
    status: int
    headers: Mapping[str, str]


class StandIn:
    def __init__(self, *, keeps_visits: bool = True) -> None:
        self.visits: list[Visit] = []
        self._keeps_visits = keeps_visits
        self._answers: dict[tuple[str, str], _Answer] = {}
        self._prefixes: dict[tuple[str, str], Handler] = {}

    async def __aenter__(self) -> Self:
        app = web.Application()
        app.router.add_route("*", "/{path:.*}", self._answer)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1, handler_cancellation=True)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = int(self._runner.addresses[0][1])
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._runner.cleanup()

    def serve(
        self, url: str, answer: str | bytes | Handler = "", status: int = 200, headers: Mapping[str, str] | None = None
    ) -> None:
        """`answer` is a body, or a handler of the request. An address without a query answers for any query."""
        self._answers[_key(url)] = _Answer(
            answer, status, {"Content-Type": "text/html; charset=utf-8", **(headers or {})}
        )

    def serve_under(self, prefix: str, handler: Handler) -> None:
        """For every other address that starts so. The longest prefix wins."""
        self._prefixes[_key(prefix)] = handler

    def visits_to(self, url: str) -> list[Visit]:
        host, path = _key(url)
        return [visit for visit in self.visits if visit.host == host and path in (visit.path, URL(visit.path).raw_path)]

    async def _answer(self, request: web.Request) -> web.StreamResponse:
        host = request.url.host or ""
        if self._keeps_visits:
            self.visits.append(Visit(request.method, host, request.raw_path, request.headers, await request.read()))
        found = self._answers.get((host, request.raw_path)) or self._answers.get((host, request.rel_url.raw_path))
        prefixes = [key for key in self._prefixes if key[0] == host and request.raw_path.startswith(key[1])]
        content, status, headers = found or (self._prefixes[max(prefixes)] if prefixes else "Not here", 404, {})
        if not callable(content):
            return web.Response(body=content, status=status, headers=headers)
        response = content(request)
        return await response if inspect.isawaitable(response) else response


def _key(url: str) -> tuple[str, str]:
    return URL(url).host or "", URL(url).raw_path_qs
