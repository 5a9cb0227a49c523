"""The stream of events as they are raised or change status."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, suppress

from tantalus.domain.events import Event
from tantalus.store import events
from tantalus.store.database import Store, Tx, after_commit

HEARTBEAT_S = 20
_BATCH = 20
_LONGEST_TURN_S = 0.1


class EventFeed:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._loop = asyncio.get_running_loop()
        self._changed = asyncio.Event()
        self._closed = False
        self._turn = asyncio.Lock()

    def announce_on_commit(self, tx: Tx) -> None:
        after_commit(tx, lambda: self._loop.call_soon_threadsafe(self._announce))

    def close(self) -> None:
        self._closed = True
        self._announce()

    def _announce(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    async def follow(self, cursor: int | None) -> AsyncIterator[tuple[Event | None, int]]:
        """Yields each event after the cursor with its own cursor, and None as a heartbeat. None starts from now."""
        latest = await self._store.read(events.latest_revision)
        position = latest if cursor is None else min(cursor, latest)  # a restored store is behind its clients
        yield None, position
        while not self._closed:
            changed = self._changed  # taken before the read, so that a commit during it is not slept through
            async with self._in_turn():
                batch = await self._store.read(events.changed_after, position, _BATCH)
                for event in batch:
                    position = event.revision
                    yield event, position
            if len(batch) < _BATCH:
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), HEARTBEAT_S)
                if not changed.is_set():
                    yield None, position

    @asynccontextmanager
    async def _in_turn(self) -> AsyncIterator[None]:
        """Streams send a few events each in turn, or many that are behind would fill the event loop between them.

        A turn also ends by itself, so that a client that has stopped reading holds up no other.
        """
        await self._turn.acquire()
        with ExitStack() as turn:
            turn.callback(self._turn.release)
            turn.callback(self._loop.call_later(_LONGEST_TURN_S, turn.close).cancel)
            yield
