"""The gRPC door, with health and reflection."""

from collections.abc import AsyncIterator
from contextlib import aclosing
from typing import Any

import grpc
from google.protobuf.message import Message
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from tantalus.api.dispatch import Dispatcher, bearer
from tantalus.api.errors import detail_of, status_of
from tantalus.contract.descriptors import ERROR_TRAILER, MAX_MESSAGE_BYTES, Rpc, rpcs
from tantalus.domain.errors import TantalusError

Context = grpc.aio.ServicerContext[Any, Any]


async def build_server(dispatcher: Dispatcher) -> grpc.aio.Server:
    # With port reuse, which is the default, a second daemon would share the port without a word.
    server = grpc.aio.server(options=[("grpc.so_reuseport", 0), ("grpc.max_receive_message_length", MAX_MESSAGE_BYTES)])
    services = sorted({rpc.service for rpc in rpcs()})
    for service in services:
        handlers = {rpc.name: _handler(dispatcher, rpc) for rpc in rpcs() if rpc.service == service}
        server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler(service, handlers)])
    well_being = health.aio.HealthServicer()
    for service in services:
        await well_being.set(service, health_pb2.HealthCheckResponse.SERVING)
    health_pb2_grpc.add_HealthServicer_to_server(well_being, server)
    reflection.enable_server_reflection([*services, health.SERVICE_NAME, reflection.SERVICE_NAME], server)
    return server


def _handler(dispatcher: Dispatcher, rpc: Rpc) -> "grpc.RpcMethodHandler[Any, Any]":
    async def unary(request: Message, context: Context) -> Message | None:
        try:
            call = dispatcher.call_as_tool if rpc.tool else dispatcher.call
            return await call(rpc, request, _secret(context))
        except TantalusError as error:
            await _abort(context, error)
            return None

    async def stream(request: Message, context: Context) -> AsyncIterator[Message]:
        try:
            async with aclosing(dispatcher.stream(rpc, request, _secret(context))) as responses:
                async for response in responses:
                    yield response
        except TantalusError as error:
            await _abort(context, error)

    if rpc.streams:
        return grpc.unary_stream_rpc_method_handler(stream, rpc.request.FromString, rpc.response.SerializeToString)
    return grpc.unary_unary_rpc_method_handler(unary, rpc.request.FromString, rpc.response.SerializeToString)


def _secret(context: Context) -> str:
    metadata: Any = context.invocation_metadata() or ()
    return bearer(next((value for key, value in metadata if key == "authorization"), ""))


async def _abort(context: Context, error: TantalusError) -> None:
    detail = detail_of(error)
    trailers = ((ERROR_TRAILER, detail.SerializeToString()),)
    await context.abort(grpc.StatusCode[status_of(error).rpc.upper()], detail.message, trailers)
