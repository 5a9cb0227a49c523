"""A real daemon inside the test's process, on a clock that the test moves."""

import asyncio
from contextlib import AsyncExitStack
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp
from aiohttp import web

from tantalus.daemon import open_daemon
from tantalus.demo.stand_in import NOON
from tantalus.environment import Environment
from tantalus.store.migrate import migrate
from tests.support.pages import product_page

KETTLE = "https://shop.example/p/kettle"


@cache
def _empty_store():
    """Migrating takes longer than most tests."""
    with TemporaryDirectory() as folder:
        migrate(Path(folder, "store.db"))
        return Path(folder, "store.db").read_bytes()


class ToolError(Exception):
    def __init__(self, status, body):
        super().__init__(f"{status} {body}")
        self.status, self.body, self.code, self.text = status, body, body.get("code"), body.get("error")


class Inbox:
    """The far end of an Apprise json:// channel."""

    def __init__(self, stand_in, name="phone"):
        self.messages = []
        self.is_up = True
        self.delay_s = 0
        self.url = f"json://127.0.0.1:{stand_in.port}/{name}"
        stand_in.serve(f"{stand_in.url}/{name}", self._receive)

    @property
    def titles(self):
        return [message["title"] for message in self.messages]

    async def _receive(self, request):
        if not self.is_up:
            return web.Response(status=503)
        self.messages.append(await request.json())
        await asyncio.sleep(self.delay_s)
        return web.Response()


async def eventually(condition, seconds=30):
    """Waits for something that happens on real time. The limit only keeps a broken test from hanging."""
    async with asyncio.timeout(seconds):
        while not (result := await value if asyncio.iscoroutine(value := condition()) else value):
            await asyncio.sleep(0.05)
    return result


class Caller:
    """Calls tools as the family hub does. Needs `url`, `token` and `http`."""

    async def call(self, tool, /, *, token=None, **arguments):
        headers = {"Authorization": f"Bearer {token or self.token}"}
        body = {"name": tool, "arguments": arguments}
        async with self.http.post(f"{self.url}/api/agent/call", json=body, headers=headers) as reply:
            if reply.status != 200:
                raise ToolError(reply.status, await reply.json())
            return await reply.json()

    async def refusal(self, tool, /, **arguments):
        try:
            result = await self.call(tool, **arguments)
        except ToolError as error:
            return error
        raise AssertionError(f"{tool} was not refused: {result}")

    async def rpc(self, method, /, *, token=None, **fields):
        """A Connect call, such as "SystemService/CreateToken"."""
        headers = {"Authorization": f"Bearer {token or self.token}"}
        async with self.http.post(f"{self.url}/tantalus.v1.{method}", json=fields, headers=headers) as reply:
            if reply.status != 200:
                raise ToolError(reply.status, await reply.json())
            return await reply.json()

    async def new_token(self, scope):
        return (await self.rpc("SystemService/CreateToken", name=scope, scope=f"SCOPE_{scope.upper()}"))["secret"]


class World(Caller):
    """The scheduler is not started: `advance` does what is due, so that a story is exact."""

    def __init__(self, data_dir, stand_in, *, variables=None, **environment):
        self.now = NOON
        self.web = stand_in
        self.inbox = Inbox(stand_in)
        self.variables = variables or {}
        defaults = {
            "data_dir": data_dir,
            "port": 0,
            "grpc_port": 0,
            "offline": True,
            "browser": False,
            "connect_to": {"*": stand_in.url},
            "host_gap_s": 0,
            "notify_urls": self.inbox.url,
        }
        self.environment = Environment.of(**defaults | environment)

    async def __aenter__(self):
        self.environment.data_dir.mkdir(exist_ok=True)
        (self.environment.data_dir / "tantalus.db").write_bytes(_empty_store())
        await self.start()
        await self.daemon.parts.settings.save({"notify.language": "en", "notify.timezone": "UTC"}, {})
        return self

    async def __aexit__(self, *_):
        await self.stop()

    async def stop(self):
        await self._stack.aclose()

    async def start(self):
        async with AsyncExitStack() as stack:
            self.daemon = await stack.enter_async_context(
                open_daemon(self.environment, self.variables, lambda: self.now)
            )
            addresses = await stack.enter_async_context(self.daemon.listening())
            self.http = await stack.enter_async_context(aiohttp.ClientSession())
            self._stack = stack.pop_all()
        self.url, self.grpc_address = addresses.url, addresses.grpc
        self.token = self.environment.admin_token_path.read_text()

    async def restart(self):
        await self.stop()
        await self.start()

    async def advance(self, seconds=0):
        self.now += seconds
        await self.daemon.run_due()

    async def watch(self, page=None, url=KETTLE, *, policies=None, **target):
        """Starts a watcher on one page and makes its first check. Returns the target's id."""
        self.web.serve(url, product_page() if page is None else page)
        config = {"policies": policies or {}}
        watcher = await self.call("watcher_create", name="Kettle", mode="availability", config=config)
        return (await self.call("target_add", watcher_id=watcher["id"], url=url, **target))["target"]["id"]

    async def show(self, page, url=KETTLE, *, status=200, after=40 * 60):
        """The shop changes its page; the next routine check sees it, and a minute later so does the confirming one."""
        self.web.serve(url, page, status)
        await self.advance(after)
        await self.advance(60)

    async def target(self, target_id):
        return (await self.call("target_get", target_id=target_id, history=0))["target"]

    async def events(self, status="confirmed"):
        """Oldest first."""
        page = await self.call("events_list", statuses=[status], limit=15)
        return page["events"][::-1]

    async def raised(self, status="confirmed"):
        return [event["type"] for event in await self.events(status)]
