"""The Connect protocol, which is how browsers call the RPCs."""

import asyncio
import base64
import json
import re
import struct
import zlib
from collections.abc import AsyncIterator, Collection
from contextlib import aclosing, asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any

from aiohttp import web
from google.protobuf import json_format
from google.protobuf.message import DecodeError, Message

from tantalus.api.dispatch import Dispatcher
from tantalus.api.errors import detail_of, status_of
from tantalus.contract.descriptors import MAX_MESSAGE_BYTES, Rpc, rpcs
from tantalus.domain.errors import (
    DeadlineError,
    InvalidArgumentsError,
    TantalusError,
    TooLargeError,
    UnsupportedError,
)
from tantalus.domain.nesting import require_few_values
from tantalus.gateway.requests import body_of, secret_of
from tantalus.words import Phrase

_FRAME_HEAD = struct.Struct(">BI")
_COMPRESSED, _END_OF_STREAM = 1, 2
_STREAM_TYPES = ("application/connect+json", "application/connect+proto")
_UNARY_TYPES = ("application/json", "application/proto")
_BODY_CODINGS = ("gzip", "br", "zstd", "deflate")  # aiohttp undoes these
_FRAME_CODINGS = ("gzip",)
_HTTP_STATUSES = {"unimplemented": 501, "resource_exhausted": 429}  # where Connect differs from the hub's routes
_LONG_REPLY_BYTES = 2**17


def routes(dispatcher: Dispatcher) -> list[web.RouteDef]:
    return [web.post(rpc.path, _Endpoint(dispatcher, rpc).handle) for rpc in rpcs()]


def is_call(request: web.Request) -> bool:
    return request.path.startswith("/tantalus.")


def unrouted_response(request: web.Request) -> web.Response:
    if any(rpc.path == request.path for rpc in rpcs()):
        return web.Response(status=405, headers={"Allow": "POST"})
    return error_response(UnsupportedError(Phrase("error.no_rpc", name=request.path[1:100])), request)


def error_response(error: TantalusError, request: web.Request) -> web.Response:
    """A stream's status is always 200, and its error is in its last frame."""
    if request.content_type in _STREAM_TYPES:
        return web.Response(body=_last_frame(error), content_type=request.content_type)
    status, body = status_of(error), json.dumps(_error_json(error)).encode()
    return web.Response(body=body, content_type="application/json", status=_HTTP_STATUSES.get(status.rpc, status.http))


def _error_json(error: TantalusError) -> dict[str, Any]:
    detail = detail_of(error)
    packed = {
        "type": detail.DESCRIPTOR.full_name,
        "value": base64.b64encode(detail.SerializeToString()).decode().rstrip("="),
    }
    return {"code": status_of(error).rpc, "message": detail.message, "details": [packed]}


@dataclass(frozen=True, slots=True)
class _Endpoint:
    dispatcher: Dispatcher
    rpc: Rpc

    async def handle(self, request: web.Request) -> web.StreamResponse:
        types = _STREAM_TYPES if self.rpc.streams else _UNARY_TYPES
        if request.content_type not in types:  # a form on another site can send none of them
            return web.Response(status=415, headers={"Accept-Post": ", ".join(types)})
        _header(request, "Connect-Protocol-Version", "1")
        timeout_ms = _header(request, "Connect-Timeout-Ms", "[0-9]{1,10}")
        seconds, is_json = int(timeout_ms) / 1000 if timeout_ms else None, request.content_type.endswith("json")
        _coding(request, "Content-Encoding", _BODY_CODINGS)
        body = await body_of(request)
        if self.rpc.streams:
            return await self._stream(request, self._decode(_unframed(request, body), is_json), is_json, seconds)
        async with _within(seconds):
            reply = await self.dispatcher.call(self.rpc, self._decode(body, is_json), secret_of(request))
        is_long = is_json and reply.ByteSize() > _LONG_REPLY_BYTES
        encoded = await asyncio.to_thread(_encode, reply, is_json) if is_long else _encode(reply, is_json)
        response = web.Response(body=encoded, content_type=request.content_type)
        response.enable_compression()
        return response

    async def _stream(
        self, request: web.Request, message: Message, is_json: bool, seconds: float | None
    ) -> web.StreamResponse:
        response = web.StreamResponse(headers={"Content-Type": request.content_type, "X-Accel-Buffering": "no"})
        await response.prepare(request)
        failure = None
        with suppress(ConnectionError):
            try:
                replies = self.dispatcher.stream(self.rpc, message, secret_of(request))
                async with _within(seconds), aclosing(replies):
                    async for reply in replies:
                        await response.write(_frame(0, _encode(reply, is_json)))
            except TantalusError as error:
                failure = error
            await response.write_eof(_last_frame(failure))
        return response

    def _decode(self, body: bytes, is_json: bool) -> Message:
        try:
            if is_json:
                require_few_values(body)
                return json_format.Parse(body or b"{}", self.rpc.request(), ignore_unknown_fields=True)
            return self.rpc.request.FromString(body)
        except (json_format.ParseError, DecodeError, UnicodeError):
            # The parser's own text can quote a value, and values can be secrets.
            raise InvalidArgumentsError(Phrase("error.bad_request", call=self.rpc.name)) from None


@asynccontextmanager
async def _within(seconds: float | None) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(seconds):
            yield
    except TimeoutError:
        raise DeadlineError(Phrase("error.deadline")) from None


def _header(request: web.Request, name: str, pattern: str) -> str:
    value = request.headers.get(name, "")
    if value and not re.fullmatch(pattern, value):
        raise InvalidArgumentsError(Phrase("error.bad_header", name=name, value=repr(value[:40])))
    return value


def _coding(request: web.Request, header: str, known: Collection[str]) -> str:
    """Empty for none."""
    coding = request.headers.get(header, "").lower()
    if coding not in ("", "identity", *known):
        raise UnsupportedError(Phrase("error.encoding", known=", ".join(known), given=repr(coding[:40])))
    return "" if coding == "identity" else coding


def _unframed(request: web.Request, body: bytes) -> bytes:
    """The one message of a stream's request. As in a unary call, no body stands for an empty message."""
    coding = _coding(request, "Connect-Content-Encoding", _FRAME_CODINGS)
    if not body:
        return b""
    flags, length = _FRAME_HEAD.unpack_from(body) if len(body) >= _FRAME_HEAD.size else (0, 1)
    payload, problem = body[_FRAME_HEAD.size :], Phrase("error.bad_frame")
    if len(payload) != length:
        raise InvalidArgumentsError(problem) if len(payload) < length else UnsupportedError(problem)
    if flags & _END_OF_STREAM or (flags & _COMPRESSED and not coding):
        raise TantalusError(problem)  # Connect calls a breach of its protocol `internal`
    return _gunzipped(payload) if flags & _COMPRESSED and payload else payload


def _gunzipped(payload: bytes) -> bytes:
    inflater = zlib.decompressobj(16 + zlib.MAX_WBITS)
    with suppress(zlib.error):
        message = inflater.decompress(payload, MAX_MESSAGE_BYTES + 1)
        if len(message) > MAX_MESSAGE_BYTES:
            raise TooLargeError(Phrase("error.request_too_large", mb=MAX_MESSAGE_BYTES // 2**20))
        if inflater.eof:
            return message
    raise InvalidArgumentsError(Phrase("error.not_decompressed"))


def _encode(message: Message, is_json: bool) -> bytes:
    return json_format.MessageToJson(message, indent=None).encode() if is_json else message.SerializeToString()


def _last_frame(error: TantalusError | None) -> bytes:
    return _frame(_END_OF_STREAM, json.dumps({"error": _error_json(error)} if error else {}).encode())


def _frame(flags: int, payload: bytes) -> bytes:
    return _FRAME_HEAD.pack(flags, len(payload)) + payload
