"""Whether each marketplace answers, from the last visit or from a light one."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass
from enum import StrEnum, auto

from tantalus.domain.clock import MINUTE, Clock
from tantalus.features.secondhand.sources.definition import Source
from tantalus.features.secondhand.sources.values import Refusal, Results, Status
from tantalus.features.secondhand.sources.visits import Visitor
from tantalus.features.secondhand.sources.walls import is_challenge
from tantalus.fetch.values import Priority

PROBE_REUSED_S = 10 * MINUTE
LONGEST_CHALLENGE = 1500  # characters of visible text; a home page has more, and may load the same scripts


class State(StrEnum):
    REACHABLE = auto()
    BLOCKED = auto()
    LOGIN_REQUIRED = "login-required"
    DISABLED = auto()
    UNREACHABLE = auto()
    UNKNOWN = auto()


@dataclass(frozen=True, slots=True)
class Standing:
    state: State
    reason: str | None = None
    message: str = ""
    checked_ts: float | None = None
    retry_at: float | None = None


class Health:
    def __init__(self, visitor: Visitor, clock: Clock) -> None:
        self._visitor = visitor
        self._clock = clock
        self._last: dict[str, Standing] = {}
        self._probing: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    def note(self, source: Source, answer: Results | Refusal | None) -> None:
        now = self._clock()
        if isinstance(answer, Refusal):
            standing = Standing(_state_of(answer), answer.reason, answer.message, now, answer.retry_at)
        elif answer and answer.unrecognised:
            standing = Standing(State.REACHABLE, "layout_changed", "its last page of results could not be read", now)
        else:
            standing = Standing(State.REACHABLE, checked_ts=now)
        self._last[source.key] = standing

    def forget(self, source: Source) -> None:
        self._last.pop(source.key, None)

    async def of(self, source: Source, *, probe: bool) -> Standing:
        if probe:
            async with self._probing[source.key]:
                known = self._known(source)
                is_recent = known.checked_ts is not None and 0 <= self._clock() - known.checked_ts < PROBE_REUSED_S
                if known.state not in (State.BLOCKED, State.DISABLED) and not is_recent:
                    self.note(source, await self._probe(source))
        return self._known(source)

    def _known(self, source: Source) -> Standing:
        last = self._last.get(source.key, Standing(State.UNKNOWN))
        objection = self._visitor.objection(source, source.search.url if source.search else source.base_url)
        if objection and not (last.retry_at and last.retry_at == objection.retry_at):
            return Standing(_state_of(objection), objection.reason, objection.message, retry_at=objection.retry_at)
        # A block that has run out says nothing about now.
        return Standing(State.UNKNOWN) if last.state is State.BLOCKED and not objection else last

    async def _probe(self, source: Source) -> Refusal | None:
        url = source.health_url or source.base_url
        document = await self._visitor.visit(source, url, Priority.PERSON)
        if isinstance(document, Refusal):
            return document
        is_walled = len(document.text) < LONGEST_CHALLENGE and is_challenge(document, source)
        return await self._visitor.challenged(source, url) if is_walled else None


def _state_of(refusal: Refusal) -> State:
    return State.UNREACHABLE if refusal.status is Status.ERROR else State(refusal.status)
