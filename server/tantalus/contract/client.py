"""The Python client: a typed method for each RPC."""

import logging
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from types import TracebackType
from typing import Any, Self

import grpc
from google.protobuf.message import Message
from grpc_health.v1 import health_pb2, health_pb2_grpc

from tantalus.contract.descriptors import ERROR_TRAILER, MAX_MESSAGE_BYTES, rpcs
from tantalus.environment import Environment
from tantalus.v1.calls import Calls
from tantalus.v1.errors_pb2 import ErrorDetail
from tantalus.v1.events_pb2 import StreamEventsRequest, StreamEventsResponse

logger = logging.getLogger("tantalus.client")

TIMEOUT_S = 300  # over the 240 s for which the daemon may wait on a check
_PROBE_TIMEOUT_S = 10
_FIRST_PAUSE_S, _LONGEST_PAUSE_S = 0.1, 5
_START_HINT = "Start it with `tantalus serve`, or set TANTALUS_DATA_DIR to the folder of the one that runs."
_CHANNEL_OPTIONS = [
    ("grpc.enable_http_proxy", 0),
    ("grpc.max_receive_message_length", 4 * MAX_MESSAGE_BYTES),
    # Or a new channel would inherit an old one's back-off, and fail although the daemon is back.
    ("grpc.use_local_subchannel_pool", 1),
]
_BROKEN = (grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.CANCELLED, grpc.StatusCode.UNKNOWN, grpc.StatusCode.INTERNAL)


class CallError(Exception):
    """A call failed. `detail.code` is stable."""

    def __init__(self, detail: ErrorDetail) -> None:
        super().__init__(detail.message)
        self.detail = detail


class NoAnswerError(CallError):
    """The daemon was not reached, went away or took too long. A write may have run all the same."""


def read_token(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig", errors="replace").strip()
    except OSError as error:
        message = f"no daemon's token can be read at {path}: {error.strerror}"
        raise CallError(ErrorDetail(code="unavailable", message=message, hint=_START_HINT)) from None


def local_grpc_address(environment: Environment) -> str:
    try:
        left = environment.grpc_address_path.read_text().strip()
    except OSError:
        left = ""
    return left or environment.local_address(environment.grpc_port)


class Client(Calls):
    """Threads may share one. It connects again after a break, and never repeats a call by itself."""

    def __init__(
        self, address: str, token: str, *, timeout_s: float = TIMEOUT_S, tls: bool = False, ca_file: Path | None = None
    ) -> None:
        """`address` is the gRPC listener, such as "127.0.0.1:5198". `ca_file` means TLS, with that authority."""
        if not (token.isascii() and token.isprintable()):
            raise CallError(ErrorDetail(code="unauthorized", message="the token holds characters that no token has"))
        self._locate: Callable[[], str] = lambda: address
        self._address = address
        self._channel: grpc.Channel | None = None
        self._is_closed = False
        authority = ca_file.read_bytes() if ca_file else None
        self._credentials = grpc.ssl_channel_credentials(authority) if tls or ca_file else None
        self._timeout_s = timeout_s
        self._metadata = (("authorization", f"Bearer {token}"),)
        self._rpcs = {rpc.request: rpc for rpc in rpcs()}

    @classmethod
    def local(cls, *, timeout_s: float = TIMEOUT_S) -> Self:
        """For the daemon on this machine, found through its data folder, on whichever port it comes back."""
        environment = Environment.load()
        token = read_token(environment.token_file or environment.admin_token_path)
        client = cls(local_grpc_address(environment), token, timeout_s=timeout_s)
        client._locate = lambda: local_grpc_address(environment)
        return client

    def is_serving(self) -> bool:
        """Whether a Tantalus daemon answers. The token is not sent."""
        request = health_pb2.HealthCheckRequest(service=rpcs()[0].service)
        try:
            stub: Any = health_pb2_grpc.HealthStub(self._connection())
            reply = stub.Check(request, timeout=min(self._timeout_s, _PROBE_TIMEOUT_S))
        except grpc.RpcError:
            self._channel = None
            return False
        return bool(reply.status == health_pb2.HealthCheckResponse.SERVING)

    def follow_events(self, cursor: str = "") -> Iterator[StreamEventsResponse]:
        """As `stream_events`, but it resumes after any break and misses nothing. It ends when the client is closed."""
        pause_s = _FIRST_PAUSE_S
        while not self._is_closed:
            try:
                # The deadline is what ends a connection that died without a word.
                for reply in self._stream(StreamEventsRequest(cursor=cursor), self._timeout_s):
                    cursor, pause_s = reply.cursor, _FIRST_PAUSE_S
                    yield reply
            except CallError as error:
                if not isinstance(error, NoAnswerError) and error.detail.code != "unavailable":
                    raise
                if pause_s == 2 * _FIRST_PAUSE_S:  # once for each break that one new try did not mend
                    logger.warning("No events arrive, and the client keeps trying: %s", error)
            time.sleep(pause_s)
            pause_s = min(2 * pause_s, _LONGEST_PAUSE_S)

    def close(self) -> None:
        self._is_closed = True
        if channel := self._channel:
            channel.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self.close()

    def _connection(self) -> grpc.Channel:
        """A channel that is let go closes itself once the calls of other threads have left it."""
        if self._is_closed:
            raise CallError(ErrorDetail(code="unavailable", message="the client is closed"))
        address, channel = self._locate(), self._channel
        if channel is None or address != self._address:
            if self._credentials:
                channel = grpc.secure_channel(address, self._credentials, _CHANNEL_OPTIONS)
            else:
                channel = grpc.insecure_channel(address, _CHANNEL_OPTIONS)
            self._address, self._channel = address, channel
        return channel

    def _call(self, request: Message) -> Any:
        rpc = self._rpcs[type(request)]
        method = self._connection().unary_unary(rpc.path, rpc.request.SerializeToString, rpc.response.FromString)
        try:
            return method(request, metadata=self._metadata, timeout=self._timeout_s)
        except grpc.RpcError as error:
            raise self._failure(error) from None

    def _stream(self, request: Message, timeout_s: float | None = None) -> Iterator[Any]:
        rpc = self._rpcs[type(request)]
        method = self._connection().unary_stream(rpc.path, rpc.request.SerializeToString, rpc.response.FromString)
        call = method(request, metadata=self._metadata, timeout=timeout_s)
        try:
            yield from call
        except grpc.RpcError as error:
            raise self._failure(error) from None
        finally:
            call.cancel()

    def _failure(self, error: Any) -> CallError:
        for key, value in error.trailing_metadata() or ():
            if key == ERROR_TRAILER:
                return CallError(ErrorDetail.FromString(value))
        if error.code() is grpc.StatusCode.DEADLINE_EXCEEDED:
            message = f"the daemon at {self._address} did not answer within {self._timeout_s:g} s"
            detail = ErrorDetail(code="deadline_exceeded", message=message)
        elif error.code() in _BROKEN:
            reason = f": {error.details()}" if self._credentials else ""  # it may be the certificate
            message = f"no daemon answers at {self._address}{reason}"
            detail = ErrorDetail(code="unavailable", message=message, hint=_START_HINT)
        else:
            return CallError(ErrorDetail(code=error.code().name.lower(), message=error.details()))
        self._channel = None
        return NoAnswerError(detail)
