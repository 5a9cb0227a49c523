"""Streamable HTTP. The bridge holds no token here: each caller's own goes through to the daemon."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from anyio import to_thread
from mcp.server.transport_security import TransportSecuritySettings
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from tantalus.contract.client import CallError
from tantalus.contract.location import LOOPBACK_HOSTS
from tantalus.v1.system_pb2 import ListRunsRequest
from tantalus_bridge.daemon import Daemon
from tantalus_bridge.errors import envelope, failure
from tantalus_bridge.relay import Relay
from tantalus_bridge.server import build_server

_TOKEN_HINT = "Send `Authorization: Bearer <token>`. The owner creates one with `tantalus token create`."


def build_app(relay: Relay, host: str) -> ASGIApp:
    server = build_server(relay, lambda context: _bearer(context.request))
    hosts = [bracketed(each) for each in (*LOOPBACK_HOSTS, host)]
    security = _allowing([*hosts, *relay.daemon.location.allowed_hosts])
    app = server.streamable_http_app(stateless_http=True, json_response=True, transport_security=security)
    return _Gate(app, relay.daemon)


def bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def _allowing(names: Iterable[str]) -> TransportSecuritySettings:
    hosts = [pattern for name in names for pattern in (name, f"{name}:*")]
    origins = [f"{scheme}://{host}" for scheme in ("http", "https") for host in hosts]
    return TransportSecuritySettings(allowed_hosts=hosts, allowed_origins=origins)


def _bearer(request: Any) -> str:
    scheme, _, secret = request.headers.get("authorization", "").partition(" ")
    return str(secret.strip()) if scheme.lower() == "bearer" else ""


@dataclass(frozen=True, slots=True)
class _Gate:
    """The SDK's own check can only say 401, which would send a client off to sign in when the daemon is down."""

    app: ASGIApp
    daemon: Daemon

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = self.app
        if scope["type"] != "lifespan":
            try:
                await to_thread.run_sync(self._verify, _bearer(HTTPConnection(scope)))
            except CallError as error:
                is_stranger = error.detail.code == "unauthorized"
                headers = {"WWW-Authenticate": "Bearer"} if is_stranger else {}
                answer = JSONResponse(envelope(error), 401 if is_stranger else 503, headers)
        await answer(scope, receive, send)

    def _verify(self, secret: str) -> None:
        if not secret:
            raise failure("unauthorized", "this call needs a token", _TOKEN_HINT)
        self.daemon.ensure_up()
        with self.daemon.location.connect(secret) as client:
            client.list_runs(ListRunsRequest(limit=1))  # cheap, and open to every scope
