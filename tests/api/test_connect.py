"""The Connect door, held to the protocol's specification."""

import gzip
import json
import struct

STREAM, UNARY = "EventService/StreamEvents", "WatcherService/ListWatchers"
GZIP = {"Connect-Content-Encoding": "gzip"}


def framed(payload=b"{}", flags=0):
    return struct.pack(">BI", flags, len(payload)) + payload


async def outcome(world, rpc, body, headers=None, *, method="POST", streams=False):
    """The status, and the error's code if there is one."""
    kind = "application/connect+json" if streams else "application/json"
    headers = {"Authorization": f"Bearer {world.token}", "Content-Type": kind} | (headers or {})
    async with world.http.request(method, f"{world.url}/tantalus.v1.{rpc}", data=body, headers=headers) as reply:
        if reply.status in (405, 415):
            return reply.status, None
        assert reply.headers["Content-Type"] == kind
        if not streams:
            return reply.status, (await reply.json()).get("code")
        while True:
            flags, length = struct.unpack(">BI", await reply.content.readexactly(5))
            message = json.loads(await reply.content.readexactly(length))
            if flags == 2 or "Connect-Timeout-Ms" not in headers:
                return reply.status, message["error"]["code"] if flags else None


async def test_a_unary_call_gets_the_answers_that_the_protocol_gives(world):
    for rpc, body, headers, expected in (
        ("WatcherService/Fly", b"{}", {}, (501, "unimplemented")),
        ("NoService/ListWatchers", b"{}", {}, (501, "unimplemented")),
        (UNARY, gzip.compress(b"{}"), {"Content-Encoding": "gzip", "Connect-Protocol-Version": "1"}, (200, None)),
        (UNARY, b"", {"Content-Encoding": "gzip"}, (200, None)),
        (UNARY, b"{}", {"Content-Encoding": "snappy"}, (501, "unimplemented")),
        (UNARY, b"{}", {"Connect-Protocol-Version": "2"}, (400, "invalid_argument")),
        (UNARY, b"{}", {"Connect-Timeout-Ms": "soon"}, (400, "invalid_argument")),
        (UNARY, b"{}", {"Connect-Timeout-Ms": "0"}, (504, "deadline_exceeded")),
        (UNARY, b"{}", {"Authorization": ""}, (401, "unauthenticated")),
        (STREAM, b"{}", {}, (415, None)),
        (UNARY, b"not gzip at all", {"Content-Encoding": "gzip"}, (400, "invalid_argument")),
    ):
        assert await outcome(world, rpc, body, headers) == expected, (rpc, headers)
    assert await outcome(world, UNARY, None, method="GET") == (405, None)


async def test_a_stream_always_answers_200_and_ends_with_its_error(world):
    for body, headers, code in (
        (framed(), {"Authorization": ""}, "unauthenticated"),
        (framed(), {"Origin": "https://other.example"}, "permission_denied"),
        (framed(gzip.compress(b"{}"), 1), GZIP, None),
        (framed(), GZIP, None),
        (framed(gzip.compress(b'{"cursor": "x"}'), 1), GZIP, "invalid_argument"),
        (framed(gzip.compress(b"{}")[:-4], 1), GZIP, "invalid_argument"),
        (framed(gzip.compress(b" " * 17 * 2**20), 1), GZIP, "resource_exhausted"),
        (framed(gzip.compress(b"{}"), 1), {}, "internal"),
        (framed(flags=2), {}, "internal"),
        (framed(), {"Connect-Content-Encoding": "snappy"}, "unimplemented"),
        (framed() * 2, {}, "unimplemented"),
        (framed()[:-1], {}, "invalid_argument"),
        (b"{}", {}, "invalid_argument"),
        (framed(), {"Connect-Timeout-Ms": "50"}, "deadline_exceeded"),
    ):
        assert await outcome(world, STREAM, body, headers, streams=True) == (200, code), (body[:20], headers)
    assert await outcome(world, "EventService/Fly", framed(), streams=True) == (200, "unimplemented")
    assert await outcome(world, UNARY, framed(), streams=True) == (415, None)
