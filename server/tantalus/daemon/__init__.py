"""Builds the daemon's parts and wires them together. Nothing else does."""

import asyncio
import os
import time
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from itertools import chain
from typing import Any

from aiohttp import web
from google.protobuf.message import Message

from tantalus import worker
from tantalus.api.dispatch import Dispatcher
from tantalus.api.feature import Feature
from tantalus.api.grpc_server import build_server
from tantalus.contract.descriptors import rpcs
from tantalus.core import health
from tantalus.core.clock_watch import ClockWatch
from tantalus.core.parts import Parts
from tantalus.core.scheduler import Job, Scheduler
from tantalus.core.status import Status
from tantalus.daemon import wiring
from tantalus.daemon.dormant import Waker
from tantalus.daemon.features import DORMANT, FEATURES
from tantalus.daemon.parts import build_parts
from tantalus.domain.clock import HOUR, MINUTE, Clock
from tantalus.domain.errors import StartupError
from tantalus.environment import Environment
from tantalus.fetch.guard import stay_on_this_machine
from tantalus.gateway import connect, metrics
from tantalus.gateway.agent import AgentRoutes
from tantalus.gateway.app import build_app
from tantalus.gateway.guard import HostGuard
from tantalus.store import runs
from tantalus.store.folder import claim_folder

TICK_S = 0.5
KEPT_RUNS = 2000


@dataclass(frozen=True, slots=True)
class Addresses:
    url: str
    grpc: str


@dataclass(frozen=True, slots=True)
class Daemon:
    parts: Parts
    scheduler: Scheduler
    status: Status
    dispatcher: Dispatcher
    features: Sequence[Feature]  # a dormant one joins as it wakes
    jobs: Sequence[Job]  # those that are no feature's

    async def run_due(self) -> None:
        """Does all that is due at this moment and waits for it, in place of the scheduler."""
        await self.parts.runner.lanes.flush()
        for job in chain((job for feature in self.features for job in feature.jobs), self.jobs):
            await self.scheduler.run(job)
        await self.parts.runner.finish()
        await self.parts.outbox.flush()

    async def call_as_owner(self, request: Message) -> Any:
        """Calls the RPC that takes this kind of request, and returns its response."""
        rpc = next(rpc for rpc in rpcs() if isinstance(request, rpc.request))
        secret = self.parts.environment.admin_token_path.read_text("utf-8-sig", errors="replace").strip()
        return await self.dispatcher.call(rpc, request, secret)

    @asynccontextmanager
    async def listening(self) -> AsyncIterator[Addresses]:
        environment = self.parts.environment
        async with AsyncExitStack() as stack:
            port, grpc_port = await self._open_http(stack), await self._open_grpc(stack)
            stack.callback(self.parts.feed.close)  # open streams would keep the listeners from closing
            addresses = Addresses(f"http://{environment.local_address(port)}", environment.local_address(grpc_port))
            environment.url_path.write_text(addresses.url)
            self.parts.outbox.own_address = addresses.url
            environment.grpc_address_path.write_text(addresses.grpc)
            yield addresses

    def routes(self) -> list[web.RouteDef]:
        agent = AgentRoutes(self.dispatcher, self.status, self.parts.environment, self.parts.hub)
        routes = [*connect.routes(self.dispatcher), *agent.routes(), *metrics.routes(self.status)]
        return routes + [route for feature in self.features for route in feature.routes]

    async def _open_http(self, stack: AsyncExitStack) -> int:
        environment = self.parts.environment
        gateway = build_app(self.routes(), HostGuard([*environment.allowed_hosts, environment.host]), self.parts.access)
        runner = web.AppRunner(gateway, handler_cancellation=True, access_log=None, shutdown_timeout=1)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        try:
            await web.TCPSite(runner, environment.host, environment.port).start()
        except OSError as error:
            reason = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
            raise _cannot_listen(environment.host, environment.port, "TANTALUS_PORT", reason or "") from None
        return int(runner.addresses[0][1])

    async def _open_grpc(self, stack: AsyncExitStack) -> int:
        host, port = self.parts.environment.host, self.parts.environment.grpc_port
        server = await build_server(self.dispatcher)
        try:
            bound = server.add_insecure_port(f"[{host}]:{port}" if ":" in host else f"{host}:{port}")
        except RuntimeError:
            raise _cannot_listen(host, port, "TANTALUS_GRPC_PORT", "the port is taken or not allowed") from None
        await server.start()
        stack.push_async_callback(server.stop, 1)
        return bound


@asynccontextmanager
async def open_daemon(
    environment: Environment, variables: Mapping[str, str], clock: Clock = time.time
) -> AsyncIterator[Daemon]:
    """A daemon that holds its data folder. It neither listens nor runs its scheduler until it is told to."""
    if environment.offline:
        stay_on_this_machine()
    async with AsyncExitStack() as stack:
        stack.callback(claim_folder(environment).release)
        parts = await build_parts(stack, environment, variables, clock)
        lanes = parts.runner.lanes
        waker = Waker(DORMANT, parts, await stack.enter_async_context(AsyncExitStack()))
        features = [*[await attach(parts, stack) for attach in FEATURES], waker.feature()]
        jobs, problems = _jobs(parts), list[Callable[[], str]]()
        scheduler = Scheduler(enabled=environment.scheduler, is_paused=lambda: lanes.paused)
        status = Status(parts.store, scheduler, lanes, parts.checker, parts.pacer, parts.channels, clock, problems)
        features.append(wiring.system(parts, status))
        dispatcher = Dispatcher(parts.access, parts.hub, waker.wake_service)

        def take_on(feature: Feature) -> None:
            scheduler.add(feature.jobs)
            dispatcher.add(feature.services, feature.facades, feature.additions)
            problems.extend(feature.problems)

        for feature in features:
            take_on(feature)
        scheduler.add(jobs)
        waker.on_waking += [take_on, features.append]
        parts.runner.wake = waker.wake
        for stop in (parts.checker.stop, parts.runner.stop, dispatcher.stop, scheduler.stop):
            stack.push_async_callback(stop)
        await waker.wake_those_in_use()
        yield Daemon(parts, scheduler, status, dispatcher, features, jobs)


def _jobs(parts: Parts) -> list[Job]:
    store = parts.store
    return [
        Job("clock", 10, ClockWatch(store, parts.pacer, parts.clock).look, watches=False),
        Job("runner", TICK_S, parts.runner.dispatch),
        Job("idle worker", 5, lambda: asyncio.to_thread(worker.stop_idle), watches=False),
        Job("idle store", 15, store.give_memory_back, watches=False),
        Job("health", MINUTE, lambda: store.write(health.review, parts.recorder, parts.clock())),
        Job("tidying", HOUR, lambda: store.write(runs.keep_latest, KEPT_RUNS), watches=False),
        Job("delivery", TICK_S, parts.outbox.dispatch, watches=False),
    ]


def _cannot_listen(host: str, port: int, variable: str, reason: str) -> StartupError:
    return StartupError(f"cannot listen on {host}:{port}: {reason.lower()}", hint=f"Set {variable} to a free port.")
