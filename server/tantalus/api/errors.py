"""How each error code is told at each door."""

from typing import NamedTuple

from tantalus.api.language import code_and_values, shown
from tantalus.domain.errors import ConfirmRequiredError, TantalusError
from tantalus.v1.errors_pb2 import ErrorDetail, FieldIssue, Problem
from tantalus.words import Phrase

MAX_DETAIL_BYTES = 5000  # it travels in a gRPC trailer, which holds 8 KB of base64


class DoorStatus(NamedTuple):
    rpc: str  # the gRPC and Connect code, in lower case
    http: int  # on the hub's routes


_STATUSES = {
    "invalid": DoorStatus("invalid_argument", 400),
    "invalid_arguments": DoorStatus("invalid_argument", 400),
    "unsafe_url": DoorStatus("invalid_argument", 400),
    "confirm_required": DoorStatus("failed_precondition", 400),
    "not_configured": DoorStatus("failed_precondition", 400),
    "channel_not_configured": DoorStatus("failed_precondition", 400),
    "unauthorized": DoorStatus("unauthenticated", 401),
    "forbidden": DoorStatus("permission_denied", 403),
    "not_found": DoorStatus("not_found", 404),
    "unknown_tool": DoorStatus("unimplemented", 404),
    "unsupported": DoorStatus("unimplemented", 501),
    "deadline_exceeded": DoorStatus("deadline_exceeded", 504),
    "too_large": DoorStatus("resource_exhausted", 413),
    "unavailable": DoorStatus("unavailable", 503),
    "internal": DoorStatus("internal", 500),
}


def status_of(error: TantalusError) -> DoorStatus:
    return _STATUSES[error.code]


def detail_of(error: TantalusError) -> ErrorDetail:
    issues = [
        FieldIssue(loc=_encodable(issue.loc), msg=_encodable(issue.msg), problem=_problem(issue.msg))
        for issue in error.issues
    ]
    detail = ErrorDetail(
        code=error.code,
        message=_encodable(error.message),
        hint=_encodable(error.hint),
        issues=issues,
        problem=issues[0].problem if issues else _problem(error.message),
    )
    while detail.ByteSize() > MAX_DETAIL_BYTES and detail.issues:
        del detail.issues[-1]
    return detail


def _problem(text: str) -> Problem:
    code, values = code_and_values(text)
    return Problem(code=code, values={name: _encodable(value, 200) for name, value in values.items()})


def _encodable(text: str, length: int = 600) -> str:
    """Errors quote what callers sent, which may be long or no valid text."""
    return shown(text)[:length].encode(errors="replace").decode()


def require_confirmation(confirm: bool, loss: str) -> None:
    if not confirm:
        raise ConfirmRequiredError(Phrase("error.deletes", loss=loss), hint=Phrase("error.confirm"))
