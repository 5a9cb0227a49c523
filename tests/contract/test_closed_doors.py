"""Nothing outside the PUBLIC table answers without a token, or beyond the token's scope, at any of the four doors."""

import asyncio
import json
import re

import grpc
import pytest
from aiohttp import web

from tantalus.api.dispatch import PUBLIC
from tantalus.contract.descriptors import rpcs
from tests.bridge.assistant import http_bridge, variables_for
from tests.contract.test_reflection import reflected_methods

SCOPES = ["read", "write", "admin"]
NO_TOKEN, BEYOND_SCOPE, ADMITTED = "no token", "beyond scope", "admitted"
VERDICTS = dict.fromkeys(["unauthenticated", "unauthorized"], NO_TOKEN)
VERDICTS |= dict.fromkeys(["permission_denied", "forbidden"], BEYOND_SCOPE)
# One for each scope, to show that a door does not simply refuse everyone.
HARMLESS = {"ListWatchers", "MarkEventsSeen", "SetSecret"}


def headers_with(token):
    return {"authorization": f"Bearer {token}"} if token else {}


async def grpc_door(world, path, token):
    async with grpc.aio.insecure_channel(world.grpc_address) as channel:
        try:
            await channel.unary_stream(path)(b"", metadata=tuple(headers_with(token).items())).read()
        except grpc.RpcError as error:
            return error.code().name.lower()


async def connect_door(world, rpc, token):
    kind, body = ("connect+json", b"\0\0\0\0\2{}") if rpc.streams else ("json", b"{}")
    headers = headers_with(token) | {"Content-Type": f"application/{kind}"}
    async with world.http.post(world.url + rpc.path, data=body, headers=headers) as reply:
        if reply.status != 200:
            return (await reply.json())["code"]
        if rpc.streams:
            head = await reply.content.readexactly(5)
            return json.loads(await reply.content.readexactly(int.from_bytes(head[1:]))).get("error", {}).get("code")


async def agent_door(world, rpc, token):
    url = f"{world.url}/api/agent/call"
    async with world.http.post(url, json={"name": rpc.tool.name}, headers=headers_with(token)) as reply:
        return None if reply.status == 200 else (await reply.json())["code"]


async def mcp_door(world, url, rpc, token):
    call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": rpc.tool.name}}
    async with world.http.post(url, json=call, headers=headers_with(token) | {"Accept": "application/json"}) as reply:
        if reply.status != 200:
            return (await reply.json())["code"]
        result = (await reply.json())["result"]
        return json.loads(result["content"][0]["text"])["code"] if result.get("isError") else None


@pytest.fixture
async def strangers(world):
    revoked = await world.rpc("SystemService/CreateToken", name="Former", scope="SCOPE_ADMIN")
    await world.rpc("SystemService/RevokeToken", id=revoked["token"]["id"])
    return {"nobody": "", "a guesser": "0" * 64, "a revoked token": revoked["secret"]}


async def test_every_rpc_needs_a_token_of_its_scope_at_every_door(world, strangers):
    tokens = strangers | {scope: await world.new_token(scope) for scope in SCOPES}
    expected, found = {}, {}
    async with http_bridge(variables_for(world.environment.data_dir)) as bridge:
        doors = {"gRPC": lambda rpc, token: grpc_door(world, rpc.path, token)}
        doors["Connect"] = lambda rpc, token: connect_door(world, rpc, token)
        tool_doors = {"agent": lambda rpc, token: agent_door(world, rpc, token)}
        tool_doors["MCP"] = lambda rpc, token: mcp_door(world, bridge, rpc, token)
        for rpc in rpcs():
            verdicts = dict.fromkeys(strangers, NO_TOKEN)
            verdicts |= dict.fromkeys(SCOPES[: SCOPES.index(rpc.scope)], BEYOND_SCOPE)
            verdicts |= {rpc.scope: ADMITTED} if rpc.name in HARMLESS else {}
            for door, knock in (doors | tool_doors if rpc.tool else doors).items():
                for caller, verdict in verdicts.items():
                    expected[door, rpc.name, caller] = verdict
                    found[door, rpc.name, caller] = VERDICTS.get(await knock(rpc, tokens[caller]), ADMITTED)
    assert found == expected
    assert list(found.values()).count(ADMITTED) == 4 * len(HARMLESS)


async def test_grpc_serves_nothing_else_but_what_is_public(world):
    with grpc.insecure_channel(world.grpc_address) as channel:
        served = await asyncio.to_thread(reflected_methods, channel)
    others = served.keys() - {rpc.path for rpc in rpcs()}
    assert "/grpc.health.v1.Health/Check" in others
    assert {path for path in others if await grpc_door(world, path, "") != "unimplemented"} <= PUBLIC


@pytest.fixture
async def closed_routes(world, monkeypatch):
    """From the router of the running daemon, as method and path."""
    apps, setup = [], web.AppRunner.setup
    monkeypatch.setattr(web.AppRunner, "setup", lambda runner: apps.append(runner.app) or setup(runner))
    await world.restart()
    routes = [(route.method, route.resource.canonical) for app in apps for route in app.router.routes()]
    assert ("POST", "/api/agent/call") in routes
    return [(method, path) for method, path in routes if f"{method.replace('HEAD', 'GET')} {path}" not in PUBLIC]


async def status_of(world, method, path, token):
    url = world.url + re.sub(r"\{.*?\}", "x", path)
    async with world.http.request(method.replace("*", "POST"), url, json={}, headers=headers_with(token)) as reply:
        return reply.status


async def test_every_route_outside_the_public_table_needs_a_token(world, closed_routes, strangers):
    statuses = {
        (*route, caller): await status_of(world, *route, token)
        for route in closed_routes
        for caller, token in strangers.items()
    }
    assert statuses == dict.fromkeys(statuses, 401)


async def test_no_other_route_lets_a_read_token_write(world, closed_routes):
    doors = {rpc.path for rpc in rpcs()} | {"/api/agent/call"}
    writes = [(method, path) for method, path in closed_routes if method not in ("GET", "HEAD") and path not in doors]
    token = await world.new_token("read")
    assert [route for route in writes if await status_of(world, *route, token) != 403] == []
