"""The errors that callers see. Each has a stable code and says what can be done."""

import re
from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple, Self

from tantalus.words import Phrase, is_known, joined


class Issue(NamedTuple):
    loc: str
    msg: str

    @property
    def sentence(self) -> Phrase:
        """Programs read the field's path before what is wrong with it. People read its name."""
        if name := field_name(self.loc):
            return Phrase("error.at_field", path=self.loc, field=name, problem=self.msg)
        return Phrase("error.at_path", path=self.loc, problem=self.msg)


def field_name(path: str) -> Phrase:
    """What people call the field at a path such as "watchers[3].config.policies.msrp". Empty if they have no name."""
    keys = reversed(re.split(r"[.\[\]]+", path.lower()))
    name = next((Phrase(f"field.{key}") for key in keys if is_known(f"field.{key}")), "")
    entry = re.match(r"watchers\[(\d+)\]", path)
    return joined([Phrase("error.entry", number=int(entry[1]) + 1) if entry else "", name], ", ")


class TantalusError(Exception):
    code: ClassVar[str] = "internal"

    def __init__(self, message: str, *, hint: str = "", issues: Sequence[Issue] = ()) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint
        self.issues = tuple(issues)

    @classmethod
    def of(cls, *issues: Issue, hint: str = "") -> Self:
        shown = issues[:10]
        return cls(joined(issue.sentence for issue in shown), hint=hint, issues=shown)

    def __reduce__(self) -> tuple[Any, ...]:
        """So that it crosses from the worker whole, whatever a subclass's constructor takes."""
        return _blank, (type(self), *self.args), self.__dict__


def _blank(kind: type[TantalusError], *arguments: object) -> TantalusError:
    return Exception.__new__(kind, *arguments)


class InvalidError(TantalusError):
    """A value was understood and cannot be used. Nothing was changed."""

    code = "invalid"


class InvalidArgumentsError(InvalidError):
    """A request breaks the contract's types or limits."""

    code = "invalid_arguments"


class UnsafeUrlError(InvalidError):
    """An address points into the household's own network."""

    code = "unsafe_url"


class ConfirmRequiredError(TantalusError):
    code = "confirm_required"


class NotConfiguredError(TantalusError):
    code = "not_configured"


class ChannelNotConfiguredError(NotConfiguredError):
    code = "channel_not_configured"


class UnauthorizedError(TantalusError):
    code = "unauthorized"


class ForbiddenError(TantalusError):
    """The token is good and its scope is too small."""

    code = "forbidden"


class NotFoundError(TantalusError):
    code = "not_found"


class UnavailableError(TantalusError):
    """Something that the call needs, such as the store, cannot be used right now."""

    code = "unavailable"


class StartupError(TantalusError):
    """The daemon cannot start: its folder is in use, its store is too new or a port is taken."""


class UnknownToolError(TantalusError):
    code = "unknown_tool"


class UnsupportedError(TantalusError):
    """A call names an RPC, or uses a part of its protocol, that the daemon does not have."""

    code = "unsupported"


class DeadlineError(TantalusError):
    code = "deadline_exceeded"


class TooLargeError(TantalusError):
    code = "too_large"
