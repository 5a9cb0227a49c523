"""Features that are neither imported nor wired until they are used.

One wakes when its RPC is called, when the runner needs its routine, or when the store holds anything of it. Until then
it has nothing to tidy, show or tell. Its config, settings and tables are loaded all the same.
"""

import asyncio
import pkgutil
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from importlib import import_module
from importlib.util import find_spec

from google.protobuf.message import Message

from tantalus.api.dispatch import Addition
from tantalus.api.feature import Feature
from tantalus.core.parts import Parts
from tantalus.core.scheduler import Job
from tantalus.domain.settings import Definition
from tantalus.store import usage
from tantalus.store.database import Tx
from tantalus.v1.system_pb2 import GetOverviewResponse, GetStatusResponse
from tantalus.v1.watchers_pb2 import GetWatcherResponse

REVIEW_EVERY_S = 30
_SHARED_RESPONSES = (GetOverviewResponse, GetStatusResponse, GetWatcherResponse)


@dataclass(frozen=True, slots=True)
class Dormant:
    """Its `wiring.attach` is a plain function, since any thread may wake it, and it can add no route."""

    name: str  # its folder, and the kind of its routine
    services: Sequence[str]
    settings: Mapping[str, Definition] = field(default_factory=dict)
    secrets: Mapping[str, Definition] = field(default_factory=dict)
    is_set_up: Callable[[Parts], bool] = lambda _: False  # where it can have work before it has stored anything
    status: GetStatusResponse | None = None  # what it would add, unused
    needs: Sequence[str] = ()  # the features that wake with it
    tables: list[str] = field(init=False, default_factory=list)

    def __post_init__(self) -> None:
        self.tables.extend(_load_what_is_stored(self.name))


class Waker:
    def __init__(self, features: Sequence[Dormant], parts: Parts, stack: AsyncExitStack) -> None:
        self._asleep = {each.name: each for each in features}
        self._parts = parts
        self._stack = stack
        self._waking = threading.RLock()
        self.on_waking: list[Callable[[Feature], object]] = []
        for each in features:
            parts.settings.define(each.settings, each.secrets)

    def feature(self) -> Feature:
        return Feature(
            jobs=[Job("waking", REVIEW_EVERY_S, self.wake_those_in_use, watches=False)],
            additions=[Addition(kind, self._stand_in) for kind in _SHARED_RESPONSES],
        )

    def wake(self, name: str) -> None:
        if name not in self._asleep:  # without waiting for another's import
            return
        with self._waking:
            if dormant := self._asleep.get(name):
                for other in dormant.needs:
                    self.wake(other)
                feature = import_module(f"tantalus.features.{name}.wiring").attach(self._parts, self._stack)
                assert not feature.routes
                for listener in self.on_waking:
                    listener(feature)
                del self._asleep[name]

    async def wake_service(self, service: str) -> None:
        for each in list(self._asleep.values()):
            if service in each.services:
                await asyncio.to_thread(self.wake, each.name)

    async def wake_those_in_use(self) -> None:
        for name in await self._parts.store.read(self._in_use):
            await asyncio.to_thread(self.wake, name)

    def _in_use(self, tx: Tx) -> list[str]:
        return [
            name
            for name, each in list(self._asleep.items())
            if usage.holds_any(tx, name, each.tables) or each.is_set_up(self._parts)
        ]

    async def _stand_in(self, response: Message) -> None:
        """Comes before their own additions, so one that wakes here still fills this response."""
        await self.wake_those_in_use()
        for each in list(self._asleep.values()):
            if each.status and isinstance(response, GetStatusResponse):
                response.MergeFrom(each.status)


def _load_what_is_stored(name: str) -> list[str]:
    """Its config keys and tables make themselves known as they are imported. Returns the tables' names."""
    config, tables = (find_spec(f"tantalus.features.{name}.{part}") for part in ("config", "tables"))
    if config:
        import_module(config.name)
    found = pkgutil.iter_modules(tables.submodule_search_locations, f"{tables.name}.") if tables else ()
    return [table for module in found for table in usage.tables_in(import_module(module.name))]
