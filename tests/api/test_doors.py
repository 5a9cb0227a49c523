"""gRPC, Connect and the hub's routes."""

import asyncio
import json
import struct
from contextlib import aclosing

import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc

from tantalus.v1.events_pb2 import EventStatus, StreamEventsRequest, StreamEventsResponse
from tantalus.v1.watchers_pb2 import ListWatchersResponse
from tests.support.pages import OUT, product_page
from tests.support.world import ToolError, World

STREAM = "/tantalus.v1.EventService/StreamEvents"


def follow(channel, token, cursor=""):
    method = channel.unary_stream(STREAM, StreamEventsRequest.SerializeToString, StreamEventsResponse.FromString)
    return method(StreamEventsRequest(cursor=cursor), metadata=[("authorization", f"Bearer {token}")])


async def next_frame(reply):
    flags, length = struct.unpack(">BI", await reply.content.readexactly(5))
    return flags, json.loads(await reply.content.readexactly(length))


async def test_grpc_health_needs_no_token(world):
    async with grpc.aio.insecure_channel(world.grpc_address) as channel:
        reply = await health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest())
    assert reply.status == health_pb2.HealthCheckResponse.SERVING


async def test_the_event_stream_is_live_and_resumes_after_a_restart(world):
    await world.watch(product_page(state=OUT))
    world.web.serve("https://shop.example/p/kettle", product_page())
    async with grpc.aio.insecure_channel(world.grpc_address) as channel:
        stream = follow(channel, world.token)
        assert not (await stream.read()).HasField("event")
        await world.advance(3600)
        pending = await stream.read()
    await world.restart()
    await world.advance(60)
    async with grpc.aio.insecure_channel(world.grpc_address) as channel:
        stream = follow(channel, world.token, pending.cursor)
        await stream.read()
        confirmed = await stream.read()
    assert confirmed.event.id == pending.event.id
    assert [EventStatus.Name(each.event.status) for each in (pending, confirmed)] == [
        "EVENT_STATUS_PENDING",
        "EVENT_STATUS_CONFIRMED",
    ]


async def test_a_stream_that_is_not_read_holds_up_no_other(world):
    await world.watch(price_threshold=50)
    feed = world.daemon.parts.feed
    async with aclosing(feed.follow(0)) as stuck, aclosing(feed.follow(0)) as other, asyncio.timeout(30):
        assert [await anext(stuck), await anext(stuck)] == [await anext(other), await anext(other)]


async def test_a_connect_stream_ends_when_its_token_is_revoked(world):
    created = await world.rpc("SystemService/CreateToken", name="Tablet", scope="SCOPE_READ")
    headers = {"Authorization": f"Bearer {created['secret']}", "Content-Type": "application/connect+json"}
    async with world.http.post(world.url + STREAM, data=struct.pack(">BI", 0, 2) + b"{}", headers=headers) as reply:
        assert await next_frame(reply) == (0, {"cursor": "0"})
        await world.rpc("SystemService/RevokeToken", id=created["token"]["id"])
        await world.watch(price_threshold=50)
        flags, ending = await next_frame(reply)
    assert (flags, ending["error"]["code"]) == (2, "unauthenticated")


async def test_connect_speaks_binary_and_refuses_forms(world):
    await world.watch()
    url, auth = f"{world.url}/tantalus.v1.WatcherService/ListWatchers", {"Authorization": f"Bearer {world.token}"}
    async with world.http.post(url, headers=auth | {"Content-Type": "application/proto"}) as reply:
        assert ListWatchersResponse.FromString(await reply.read()).watchers[0].name == "Kettle"
    async with world.http.post(url, data="{}", headers=auth) as reply:
        assert reply.status == 415


async def test_connect_errors_have_its_codes(world):
    with pytest.raises(ToolError) as refusal:
        await world.rpc("WatcherService/GetWatcher", watcherId="w9")
    assert (refusal.value.status, refusal.value.code) == (404, "not_found")


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        (b"{", 400, "invalid_arguments"),
        (b"[" * 100_000, 400, "invalid_arguments"),
        (b'{"name": "watcher_get", "arguments": {"watcher_id": "\\ud800"}}', 400, "invalid_arguments"),
        (b'{"name": "make_tea"}', 404, "unknown_tool"),
        (b" " * (17 * 2**20), 413, "too_large"),
    ],
    ids=["cut off", "nested", "broken text", "unknown tool", "huge"],
)
@pytest.mark.filterwarnings("ignore:Sending a large body")
async def test_a_bad_tool_call_gets_the_error_envelope(world, body, status, code):
    headers = {"Authorization": f"Bearer {world.token}"}
    async with world.http.post(f"{world.url}/api/agent/call", data=body, headers=headers) as reply:
        assert (reply.status, (await reply.json())["code"]) == (status, code)


async def test_host_and_origin_are_checked(tmp_path, web):
    expected = [
        ({}, 200),
        ({"Host": "home.example"}, 200),
        ({"Host": "box.tail.example:8443"}, 200),
        ({"Host": "box.tail.example:9000"}, 403),
        ({"Host": "home.example.evil.example"}, 403),
        ({"Origin": "https://evil.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "no-cors"}, 403),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate"}, 200),
    ]
    async with World(tmp_path / "data", web, allowed_hosts="home.example, *.tail.example:8443") as world:
        for headers, status in expected:
            async with world.http.get(f"{world.url}/api/health", headers=headers) as reply:
                assert reply.status == status, headers
