"""The one wrapper that every door calls RPCs through: access, validation and errors."""

import asyncio
import logging
import time
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterable, Iterator
from contextlib import aclosing, contextmanager
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from google.protobuf.message import Message

from tantalus.api.validation import validate
from tantalus.clients.hub import Hub
from tantalus.contract.descriptors import Rpc, rpcs
from tantalus.core.access import Access
from tantalus.core.attempts import Background
from tantalus.domain.access import Scope, Token
from tantalus.domain.errors import TantalusError
from tantalus.words import Phrase

logger = logging.getLogger(__name__)
Response = TypeVar("Response", bound=Message)
# Calls the RPC that takes this kind of request, for a caller who has been identified.
Call = Callable[[Message, Token], Awaitable[Any]]

# All that answers without a token. Everything else, at every door, is closed.
PUBLIC = frozenset(
    {
        "/grpc.health.v1.Health/Check",
        "/grpc.health.v1.Health/Watch",
        "/grpc.reflection.v1alpha.ServerReflection/ServerReflectionInfo",
        "GET /api/health",
        "GET /api/agent/tools",
        # The app's and the extension's own files, which hold no data.
        "GET /",
        "GET /app/{path}",
        "GET /extension/{browser}.zip",
        # These carry their own secret: a one-time code, or a revocable link.
        "POST /api/pair",
        "GET /calendar/{key}.ics",
        "GET /feed/{key}.atom",
    }
)


def bearer(header: str) -> str:
    scheme, _, secret = header.partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else ""


@dataclass(frozen=True, slots=True)
class Addition(Generic[Response]):
    """Fills a feature's fields in the response of a shared RPC, such as the overview."""

    kind: type[Response]
    fill: Callable[[Response], Awaitable[None]]


class Dispatcher:
    def __init__(self, access: Access, hub: Hub, wake: Callable[[str], Awaitable[None]]) -> None:
        """`wake` has a service added that is not there yet."""
        self._access = access
        self._hub = hub
        self._wake = wake
        self._handlers: dict[str, Any] = {}
        self._additions: list[Addition[Any]] = []
        self._calls = Background()

    def add(
        self,
        services: Iterable[object],
        facades: Iterable[Callable[[Call], object]],
        additions: Iterable[Addition[Any]],
    ) -> None:
        """A service is named as in its proto file, and has a method `(request, caller)` for each RPC."""
        self._additions += additions
        for service in (*services, *(facade(self._call_for) for facade in facades)):
            own = (rpc for rpc in rpcs() if rpc.service == f"tantalus.v1.{type(service).__name__}")
            self._handlers |= {rpc.path: getattr(service, rpc.python_name) for rpc in own}

    async def admit(self, rpc: Rpc, secret: str) -> Token:
        caller = await self._access.identify(secret)
        caller.require(Scope(rpc.scope), rpc.tool.name if rpc.tool else rpc.name)
        return caller

    async def call(self, rpc: Rpc, request: Message, secret: str) -> Message:
        """Raises only TantalusError. The work is finished even if the caller hangs up half-way."""
        return await asyncio.shield(self._calls.start(self._call(rpc, request, secret)))

    async def call_as_tool(self, rpc: Rpc, request: Message, secret: str, caller: str = "") -> Message:
        """As `call`, and the family hub's bus hears of it: never of its arguments, which can be secrets."""
        token, started, error = await self._access.identify(secret), time.monotonic(), {}
        try:
            return await self.call(rpc, request, secret)
        except TantalusError as refusal:
            error = {"error": refusal.code}
            raise
        finally:
            outcome = {"ok": not error, "ms": round((time.monotonic() - started) * 1000), **error}
            name = rpc.tool.name if rpc.tool else rpc.name
            self._hub.announce("agent.call", {"tool": name, "caller": caller or token.name, **outcome})

    async def stream(self, rpc: Rpc, request: Message, secret: str) -> AsyncGenerator[Message, None]:
        with _only_our_errors(rpc):
            caller = await self.admit(rpc, secret)
            validate(request)
            handler = await self._handler_of(rpc)
            async with aclosing(handler(request, caller)) as responses:
                async for response in responses:
                    await self.admit(rpc, secret)  # it may have been revoked since
                    yield response

    async def stop(self) -> None:
        await self._calls.stop()

    async def _call(self, rpc: Rpc, request: Message, secret: str) -> Message:
        with _only_our_errors(rpc):
            return await self._handle(rpc, request, await self.admit(rpc, secret))

    async def _call_for(self, request: Message, caller: Token) -> Message:
        rpc = next(rpc for rpc in rpcs() if isinstance(request, rpc.request))
        caller.require(Scope(rpc.scope), rpc.name)
        return await self._handle(rpc, request, caller)

    async def _handle(self, rpc: Rpc, request: Message, caller: Token) -> Message:
        validate(request)
        handler = await self._handler_of(rpc)
        response: Message = await handler(request, caller)
        for addition in self._additions:
            if isinstance(response, addition.kind):
                await addition.fill(response)
        return response

    async def _handler_of(self, rpc: Rpc) -> Any:
        if rpc.path not in self._handlers:
            await self._wake(rpc.service.rpartition(".")[2])
        return self._handlers[rpc.path]


@contextmanager
def _only_our_errors(rpc: Rpc) -> Iterator[None]:
    try:
        yield
    except TantalusError:
        raise
    except Exception as error:
        logger.exception("%s failed", rpc.name)
        raise TantalusError(Phrase("error.internal", call=rpc.name), hint=Phrase("error.see_the_log")) from error
