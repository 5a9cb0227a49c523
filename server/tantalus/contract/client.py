"""The Python client: a typed method for each RPC."""

from collections.abc import Iterator
from types import TracebackType
from typing import Any, Self

import grpc
from google.protobuf.message import Message

from tantalus.contract.descriptors import ERROR_TRAILER, MAX_MESSAGE_BYTES, rpcs
from tantalus.environment import Environment
from tantalus.v1.calls import Calls
from tantalus.v1.errors_pb2 import ErrorDetail

__all__ = ["CallError", "Client"]

_START_HINT = "Start it with `tantalus serve`, or set TANTALUS_DATA_DIR to the folder of the one that runs."
_CHANNEL_OPTIONS = [("grpc.enable_http_proxy", 0), ("grpc.max_receive_message_length", 4 * MAX_MESSAGE_BYTES)]


class CallError(Exception):
    """A call failed. `detail.code` is stable, and is "unavailable" when no daemon answers."""

    def __init__(self, detail: ErrorDetail) -> None:
        super().__init__(detail.message)
        self.detail = detail


class Client(Calls):
    def __init__(self, address: str, token: str) -> None:
        """`address` is the daemon's gRPC listener, such as "127.0.0.1:5198"."""
        self._address = address
        self._channel = grpc.insecure_channel(address, _CHANNEL_OPTIONS)
        self._metadata = (("authorization", f"Bearer {token}"),)
        self._rpcs = {rpc.request: rpc for rpc in rpcs()}

    @classmethod
    def local(cls) -> Self:
        """For the daemon on this machine, found through its data folder."""
        environment = Environment.load()
        token_path = environment.token_file or environment.admin_token_path
        try:
            token = token_path.read_text("utf-8-sig").strip()
        except OSError as error:
            message = f"no daemon's token can be read at {token_path}: {error.strerror}"
            raise CallError(ErrorDetail(code="unavailable", message=message, hint=_START_HINT)) from None
        left = environment.grpc_address_path
        return cls(left.read_text() if left.exists() else environment.local_address(environment.grpc_port), token)

    def close(self) -> None:
        self._channel.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self.close()

    def _call(self, request: Message) -> Any:
        rpc = self._rpcs[type(request)]
        method = self._channel.unary_unary(rpc.path, rpc.request.SerializeToString, rpc.response.FromString)
        try:
            return method(request, metadata=self._metadata)
        except grpc.RpcError as error:
            raise self._failure(error) from None

    def _stream(self, request: Message) -> Iterator[Any]:
        rpc = self._rpcs[type(request)]
        method = self._channel.unary_stream(rpc.path, rpc.request.SerializeToString, rpc.response.FromString)
        call = method(request, metadata=self._metadata)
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
        if error.code() is grpc.StatusCode.UNAVAILABLE:
            message = f"no daemon answers at {self._address}"
            return CallError(ErrorDetail(code="unavailable", message=message, hint=_START_HINT))
        return CallError(ErrorDetail(code=error.code().name.lower(), message=error.details()))
