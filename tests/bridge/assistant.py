"""The official MCP client, connected to the bridge in each of the ways that an assistant can be."""

import asyncio
import json
import os
import re
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import httpx2
import mcp
from mcp.client.streamable_http import streamable_http_client

from tantalus.contract.location import Location
from tantalus_bridge.daemon import Daemon
from tantalus_bridge.own_token import OwnToken
from tantalus_bridge.relay import Relay
from tantalus_bridge.selection import Scope, select
from tantalus_bridge.server import build_server

COMMAND = str(Path(sys.executable).with_name("tantalus-mcp"))


class Assistant:
    def __init__(self, client):
        self.client = client

    async def tools(self):
        return {tool.name: tool for tool in (await self.client.list_tools()).tools}

    async def call(self, tool, /, **arguments):
        result = await self.client.call_tool(tool, arguments)
        assert not result.is_error, result.content[0].text
        assert json.loads(result.content[0].text) == result.structured_content
        return result.structured_content

    async def refusal(self, tool, /, **arguments):
        result = await self.client.call_tool(tool, arguments)
        assert result.is_error, f"{tool} was not refused"
        return json.loads(result.content[0].text)


def variables_for(data_dir, **others):
    """With port 0, a bridge that finds no daemon of the test's own tries no other."""
    ours = {"DATA_DIR": data_dir, "PORT": 0, "GRPC_PORT": 0, "BROWSER": 0, "BRIDGE_AUTOSTART": 0} | others
    return os.environ | {f"TANTALUS_{name}": str(value) for name, value in ours.items() if value is not None}


@asynccontextmanager
async def in_process(data_dir, scope=Scope.WRITE, *, restart_wait_s=60, toolset="all", **settings):
    """The whole bridge but for its command line and transport, which take a second to start."""
    location = Location.of(**{"data_dir": data_dir, "grpc_port": 0, "bridge_autostart": False} | settings)
    relay = Relay(Daemon(location, restart_wait_s), select([toolset], read_only=False))
    token = OwnToken(location, location.token_path, scope)
    async with mcp.Client(build_server(relay, lambda _: token)) as client:
        yield Assistant(client)


@asynccontextmanager
async def over_stdio(variables, *arguments, folder=None, **options):
    process = mcp.StdioServerParameters(command=COMMAND, args=list(arguments), env=variables, cwd=folder)
    async with mcp.Client(process, **options) as client:
        yield Assistant(client)


@asynccontextmanager
async def http_bridge(variables, *arguments):
    """Yields its address."""
    process = await asyncio.create_subprocess_exec(
        COMMAND, "--http", "--port", "0", *arguments, env=variables, stderr=asyncio.subprocess.PIPE
    )
    try:
        while not (found := re.search(r"MCP is at (\S+)", (await process.stderr.readline()).decode())):
            assert not process.stderr.at_eof()
        yield found[1]
    finally:
        process.kill()
        await process.wait()


@asynccontextmanager
async def over_http(url, token, **options):
    headers = {"Authorization": f"Bearer {token}"}
    async with (
        httpx2.AsyncClient(headers=headers, trust_env=False, timeout=90) as http,
        mcp.Client(streamable_http_client(url, http_client=http), **options) as client,
    ):
        yield Assistant(client)
