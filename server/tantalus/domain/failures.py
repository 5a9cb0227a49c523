"""Why something could not be seen. It is a value, and the same one for every source."""

from collections.abc import Collection
from dataclasses import dataclass, field
from enum import StrEnum, auto


class FailureKind(StrEnum):
    BLOCKED = auto()  # the host refuses us
    RATE_LIMITED = auto()  # the host asks us to wait
    ROBOTS = auto()
    UNSAFE = auto()  # the address is not public, or the connection would not be private
    OFFLINE = auto()
    LOGIN = auto()  # the source wants a login, or refuses ours
    CHANGED = auto()  # its answers no longer have the shape that we read
    SETUP = auto()  # it is switched off, or the config names something that it does not have
    ERROR = auto()


_PASSING = (FailureKind.RATE_LIMITED, FailureKind.OFFLINE, FailureKind.ERROR)


@dataclass(frozen=True, slots=True)
class Failure:
    kind: FailureKind
    message: str  # for the owner
    status: int = 0
    retry_at: float | None = None  # the host is not asked again before then
    is_held: bool = False  # no request was sent, because the host is resting after an earlier one
    landed_at: str = field(default="", compare=False)  # where the redirects had led, if that is known

    @property
    def blocked(self) -> bool:
        return self.kind is FailureKind.BLOCKED

    @property
    def is_lasting(self) -> bool:
        """Waiting will not mend it."""
        return self.kind not in _PASSING


class FailedError(Exception):
    """Carries a Failure out of work that is too deep to return it, such as a generator or a thread."""

    def __init__(self, kind: FailureKind, message: str) -> None:
        super().__init__(kind, message)
        self.failure = Failure(kind, message)


def first_retry(failures: Collection[Failure]) -> float | None:
    """Until when trying again is pointless. None if some of them can be tried at once."""
    return min((each.retry_at or 0 for each in failures), default=0) or None
