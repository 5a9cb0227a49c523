"""The installed `tantalus` command, run as a person runs it."""

import asyncio
import json
import os
import signal
import sys
from dataclasses import dataclass
from pathlib import Path

import aiohttp
import pytest

from tests.support.world import Caller, Inbox, eventually

COMMAND = str(Path(sys.executable).with_name("tantalus"))
SHARED = Path(__file__).parents[3] / "shared"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the saved pages are kept outside the project")


@dataclass(frozen=True)
class Ran:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


async def run(*arguments, folder, variables=None, stdin="", command=COMMAND):
    """Runs in `folder`, whose data/ is the data folder."""
    process = await _spawn(command, arguments, folder, variables, stdin=-1, stdout=-1, stderr=-1)
    out, err = await process.communicate(stdin.encode())
    return Ran(process.returncode, out.decode(), err.decode())


def _spawn(command, arguments, folder, variables, **streams):
    environment = os.environ | {"TANTALUS_DATA_DIR": str(folder / "data")} | (variables or {})
    return asyncio.create_subprocess_exec(command, *map(str, arguments), env=environment, cwd=folder, **streams)


class Served(Caller):
    """`tantalus serve` in its own process, on real time."""

    def __init__(self, folder, stand_in, *, command=COMMAND, **variables):
        self.folder, self.command, self.inbox = folder, command, Inbox(stand_in)
        self.log = folder / "daemon.log"
        self.variables = {
            "TANTALUS_PORT": "0",
            "TANTALUS_GRPC_PORT": "0",
            "TANTALUS_BROWSER": "0",
            "TANTALUS_CONNECT_TO": f"*={stand_in.url}",
            "TANTALUS_HOST_GAP_S": "0",
            "TANTALUS_NOTIFY_URLS": self.inbox.url,
        } | variables

    async def __aenter__(self):
        await self.start()
        self.http = aiohttp.ClientSession(connector=aiohttp.TCPConnector(force_close=True))
        return self

    async def __aexit__(self, *_):
        await self.http.close()
        await self.stop(signal.SIGKILL)

    async def start(self):
        data = self.folder / "data"
        left = data / "grpc-address"
        left.unlink(missing_ok=True)
        with self.log.open("ab") as log:
            self.process = await _spawn(self.command, ["serve"], self.folder, self.variables, stdout=log, stderr=log)
        await eventually(lambda: left.exists() or self.process.returncode is not None, 90)
        assert self.process.returncode is None, self.log.read_text()
        self.url, self.token = (data / "url").read_text(), (data / "mcp-token").read_text()

    async def stop(self, how=signal.SIGTERM):
        if self.process.returncode is None:
            self.process.send_signal(how)
        return await self.process.wait()

    async def run(self, *arguments, stdin=""):
        return await run(*arguments, folder=self.folder, variables=self.variables, stdin=stdin, command=self.command)
