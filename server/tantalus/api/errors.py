"""How each error code is told at each door."""

from typing import NamedTuple

from tantalus.domain.errors import ConfirmRequiredError, TantalusError
from tantalus.v1.errors_pb2 import ErrorDetail, FieldIssue


class Status(NamedTuple):
    rpc: str  # the gRPC and Connect code, in lower case
    http: int  # on the hub's routes


_STATUSES = {
    "invalid": Status("invalid_argument", 400),
    "invalid_arguments": Status("invalid_argument", 400),
    "unsafe_url": Status("invalid_argument", 400),
    "confirm_required": Status("failed_precondition", 400),
    "not_configured": Status("failed_precondition", 400),
    "channel_not_configured": Status("failed_precondition", 400),
    "unauthorized": Status("unauthenticated", 401),
    "forbidden": Status("permission_denied", 403),
    "not_found": Status("not_found", 404),
    "unknown_tool": Status("unimplemented", 404),
    "too_large": Status("resource_exhausted", 413),
    "unavailable": Status("unavailable", 503),
    "internal": Status("internal", 500),
}


def status_of(error: TantalusError) -> Status:
    return _STATUSES[error.code]


def detail_of(error: TantalusError) -> ErrorDetail:
    issues = [FieldIssue(loc=_encodable(issue.loc), msg=_encodable(issue.msg)) for issue in error.issues]
    return ErrorDetail(code=error.code, message=_encodable(error.message), hint=error.hint, issues=issues)


def _encodable(text: str) -> str:
    """Errors quote what callers sent, and travel in gRPC trailers, which are small."""
    return text[:600].encode(errors="replace").decode()


def require_confirmation(confirm: bool, loss: str) -> None:
    if not confirm:
        raise ConfirmRequiredError(f"this deletes {loss}", hint="Ask the user, then call again with confirm=true.")
