"""Opens the store and runs transactions on it, off the event loop."""

import asyncio
import math
import sqlite3
import time
from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from contextvars import copy_context
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, create_engine, event
from sqlalchemy.exc import DatabaseError
from sqlalchemy.pool import StaticPool

from tantalus.domain.errors import UnavailableError
from tantalus.domain.people import seeing_all, viewer
from tantalus.store import arrivals
from tantalus.store.migrate import migrate
from tantalus.store.visibility import Visibility
from tantalus.words import Phrase

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Tx = Connection  # a connection inside a transaction; layers above only pass it on
Steps = Generator[None, None, Result]  # work that yields wherever it may be interrupted

BUSY_TIMEOUT_S = 10
STEP_S = 0.05
_AFTER_COMMIT = "after_commit"
_MAKE_ROOM = Phrase("store.make_room")
_RESTORE = Phrase("store.restore")
_CURES = {
    sqlite3.SQLITE_FULL: _MAKE_ROOM,
    sqlite3.SQLITE_IOERR: _MAKE_ROOM,
    sqlite3.SQLITE_BUSY: _MAKE_ROOM,
    sqlite3.SQLITE_LOCKED: _MAKE_ROOM,
    sqlite3.SQLITE_READONLY: _MAKE_ROOM,
    sqlite3.SQLITE_CANTOPEN: _MAKE_ROOM,
    sqlite3.SQLITE_CORRUPT: _RESTORE,
    sqlite3.SQLITE_NOTADB: _RESTORE,
}


def after_commit(tx: Tx, callback: Callable[[], object]) -> None:
    """Calls back on the store's thread once the transaction has committed, and not at all if it fails."""
    tx.info[_AFTER_COMMIT].append(callback)


@dataclass
class _RehearsedError(Exception):
    """Undoes a rehearsal's last transaction, and carries its result out."""

    result: Any


class Store:
    """One thread writes and another reads, so that a long write keeps no list waiting."""

    def __init__(self, path: Path, *, is_new: bool = False) -> None:
        self.is_new = is_new or not path.exists()
        migrate(path)
        with closing(sqlite3.connect(path)) as connection:  # before there are two connections to race for it
            connection.execute("PRAGMA journal_mode=WAL")
        self._writer = _Connection(path, "BEGIN IMMEDIATE")
        self._reader = _Connection(path, "BEGIN")
        self._glancer = _Connection(path, "BEGIN")
        self._long_reader = _Connection(path, "BEGIN")
        self._stepping = asyncio.Lock()
        if self.glance(arrivals.are_waiting):  # the daemon stopped in the middle of a write in steps
            self._writer.transact(lambda tx: arrivals.turn_away(tx, math.inf), sees_arrivals=True)

    def glance(
        self, query: Callable[Concatenate[Tx, Arguments], Result], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        """Reads on the event loop. Only for a few rows by index, which cost less than the trip to a thread."""
        return self._glancer.transact(lambda tx: query(tx, *args, **kwargs))

    async def read(
        self, query: Callable[Concatenate[Tx, Arguments], Result], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        """Runs `query` on one consistent view of the store."""
        return await self._reader.run(lambda tx: query(tx, *args, **kwargs))

    async def read_at_length(
        self, query: Callable[Concatenate[Tx, Arguments], Result], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        """As `read`, for work that grows with the household. Such reads wait for each other, and no list for them."""
        return await self._long_reader.run(lambda tx: query(tx, *args, **kwargs))

    async def write(
        self, change: Callable[Concatenate[Tx, Arguments], Result], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        """Runs `change` as one transaction: all of it, or none if it raises."""
        return await self._writer.run(lambda tx: change(tx, *args, **kwargs))

    async def write_in_steps(self, job: Callable[[Tx], Steps[Result]], *, rehearse: bool = False) -> Result:
        """Runs a long job, all or nothing, and lets other writes go between its steps. A rehearsal is undone.

        Up to its last `yield`, the job may only add watchers, people and rows that hang from those. What comes after
        it is one transaction, which may change anything, and which also admits what was added.
        """
        steps: Steps[Result] | None = None

        def advance(tx: Tx) -> list[Result]:
            nonlocal steps
            steps, before, deadline = steps or job(tx), arrivals.newest_ids(tx), time.monotonic() + STEP_S
            try:
                next(steps)
                while time.monotonic() < deadline:
                    next(steps)
            except StopIteration as end:
                if rehearse:
                    raise _RehearsedError(end.value) from None
                arrivals.admit(tx)
                return [end.value]
            arrivals.note_after(tx, before)
            return []

        async with self._stepping:
            await self._turn_arrivals_away()
            try:
                while not (finished := await self._writer.run(advance, sees_arrivals=True)):
                    pass
            except Exception as error:
                with suppress(UnavailableError):  # they stay hidden, until the next job or start removes them
                    await self._turn_arrivals_away()
                if not isinstance(error, _RehearsedError):
                    raise
                finished = [error.result]
            return finished[0]

    async def _turn_arrivals_away(self) -> None:
        with seeing_all():
            while await self.read(arrivals.are_waiting):
                await self._writer.run(lambda tx: arrivals.turn_away(tx, STEP_S), sees_arrivals=True)

    async def answers(self) -> None:
        """Returns once both threads have got through what waited for them."""
        await asyncio.gather(self.read(lambda _: None), self.write(lambda _: None))

    async def give_memory_back(self) -> None:
        """Each connection keeps 2 MiB of pages, which the system has too."""

        def shrink(tx: Tx) -> None:
            tx.exec_driver_sql("PRAGMA shrink_memory")

        self.glance(shrink)
        await asyncio.gather(self.read(shrink), self.read_at_length(shrink), self.write(shrink))

    @property
    def problem(self) -> str:
        """Why the store last failed, until a change has gone through. Damage is not forgotten."""
        damage = (each.problem for each in (self._reader, self._long_reader, self._glancer) if each.is_damaged)
        return self._writer.problem or next(damage, "")

    def close(self) -> None:
        self._glancer.close()
        self._reader.close()
        self._long_reader.close()
        self._writer.close()


class _Connection:
    def __init__(self, path: Path, begin: str) -> None:
        self._begin = begin
        self._driver = sqlite3.connect(path, BUSY_TIMEOUT_S, isolation_level=None, check_same_thread=False)
        # FULL, because an alert that was queued must outlive a power cut.
        self._driver.executescript("PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON")
        # Parameters are hidden because errors are logged, and they can be secrets.
        engine = create_engine("sqlite://", creator=lambda: self._driver, poolclass=StaticPool, hide_parameters=True)
        self._visibility = Visibility(self._driver)
        event.listen(engine, "before_cursor_execute", self._visibility.rewritten, retval=True)
        self._tx = engine.connect()
        self._thread = ThreadPoolExecutor(1, "store")
        self.problem = ""
        self.is_damaged = False

    async def run(self, work: Callable[[Tx], Result], sees_arrivals: bool = False) -> Result:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, copy_context().run, self.transact, work, sees_arrivals)

    def transact(self, work: Callable[[Tx], Result], sees_arrivals: bool = False) -> Result:
        callbacks: list[Callable[[], object]] = []
        self._tx.info[_AFTER_COMMIT] = callbacks
        try:
            with self._tx.begin():
                self._visibility.begin(self._begin, viewer.get(), sees_arrivals=sees_arrivals)
                changes = self._driver.total_changes
                result = work(self._tx)
        except (DatabaseError, sqlite3.DatabaseError) as error:
            self._driver.rollback()  # a commit that failed may have left its transaction open
            cause = error.orig if isinstance(error, DatabaseError) else error
            hint = _CURES.get(getattr(cause, "sqlite_errorcode", 0) & 0xFF)
            if hint is None:  # any other error, such as wrong SQL, is a fault of ours
                raise
            self.problem = Phrase("status.store", cause=str(cause), cure=hint)
            self.is_damaged = hint is _RESTORE
            raise UnavailableError(Phrase("store.unusable", cause=str(cause)), hint=hint) from error
        if self._driver.total_changes > changes:
            self.problem = ""
        for callback in callbacks:
            callback()
        return result

    def close(self) -> None:
        self._thread.shutdown()
        self._tx.close()
        self._driver.close()
