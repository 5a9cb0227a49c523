"""The seam through which all but the watchers themselves gets into an export, and out of one.

A feature lists its parts as `PARTS` in its exported.py. Each is one key of the file's `household`.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Annotated, Any, Generic, TypeVar

from pydantic import AfterValidator, Field

from tantalus.alerts.channel import Channel
from tantalus.domain.access import Scope, Token
from tantalus.domain.sections import Section, typed_address
from tantalus.domain.settings import Settings
from tantalus.domain.urls import site_of
from tantalus.store import people
from tantalus.store.database import Tx
from tantalus.words import Phrase

Value = TypeVar("Value")
Record = TypeVar("Record", bound=Section)

Records = Annotated[list[Record], Field(fail_fast=True)]
Moment = Annotated[float, Field(ge=0, le=2**32)]
Amount = Annotated[Decimal, Field(ge=0, lt=10**10, decimal_places=10)]
Line = Annotated[str, Field(max_length=2000)]
Address = Annotated[str, AfterValidator(typed_address)]
Site = Annotated[Address, AfterValidator(site_of)]


@dataclass(frozen=True, slots=True)
class Departure:
    """An export in the making. Its transaction shows only what the caller may see."""

    tx: Tx
    is_admin: bool
    settings: Settings
    channels: Mapping[str, Channel]
    names: Mapping[str, str]  # of the people, by id
    watcher_ids: Collection[str]  # of those that are in the file
    refs: dict[str, int] = field(default_factory=dict)

    def ref(self, watcher_id: str | None) -> int | None:
        """What the file calls a watcher, or None if it is not in it. The gaps between ids would betray presents."""
        if watcher_id is None or watcher_id not in self.watcher_ids:
            return None
        return self.refs.setdefault(watcher_id, len(self.refs) + 1)


@dataclass(frozen=True, slots=True)
class Arrival:
    """An import in progress."""

    tx: Tx
    now: float
    caller: Token
    settings: Settings
    is_move: bool  # nothing was watched here yet, so the file's choices replace those that this installation has
    warnings: list[str] = field(default_factory=list)
    watcher_ids: dict[int | None, str] = field(default_factory=dict)  # by ref
    cast: set[str] = field(default_factory=set)  # the ids of the people that the file lists
    newcomers: set[str] = field(default_factory=set)  # those of them that it added
    strangers: set[str] = field(default_factory=set)  # those who were here, and whom it does not list

    @property
    def is_admin(self) -> bool:
        return self.caller.scope.covers(Scope.ADMIN)

    def person_id(self, name: str) -> str | None:
        person = people.answering_to(self.tx, name)
        return person.id if person else None

    def acting_for(self, name: str) -> str | None:
        """The person's id, if they are here and the caller may make their choices. If not, that is reported."""
        person_id = self.person_id(name)
        if person_id and (self.is_admin or person_id == self.caller.person_id):
            return person_id
        self.warn_once(Phrase("import.of_another", name=name))
        return None

    def replaces(self, own: object, given: object, what: str) -> bool:
        """Whether the file's choice is taken. An empty `own` means that this installation has made none."""
        if not given or given == own:
            return False
        if own and not self.is_move:
            self.warn_once(Phrase("import.own_stays", what=what))
        return self.is_move or not own

    def warn_once(self, warning: Phrase) -> None:
        if warning not in self.warnings:
            self.warnings.append(warning)


@dataclass(frozen=True, slots=True)
class Part(Generic[Value]):
    key: str
    shape: Any  # the type of its value, which is checked before anything is imported
    export: Callable[[Departure], Value]  # an empty value is left out of the file
    # After the watchers, in the import's last transaction. Taking the same value twice must add nothing.
    take: Callable[[Arrival, Value], None]
    prepare: Callable[[Arrival, Value], None] | None = None  # before the watchers; it may only add people
