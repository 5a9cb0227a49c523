"""Failures, put so that an assistant knows what to do next."""

from tantalus.contract.client import CallError
from tantalus.contract.codec import Json, to_json
from tantalus.v1.errors_pb2 import ErrorDetail

_CORRECT_IT = "Nothing was changed. Correct the arguments and call again."
_NEXT_STEPS = {
    "invalid": _CORRECT_IT,
    "invalid_arguments": _CORRECT_IT,
    "not_found": "Take ids from a list tool, such as watcher_list or target_list, and call again.",
    "unimplemented": "The daemon is older than this bridge. Ask the user to restart or upgrade it.",
}
_TELL_THE_USER = "Tell the user; the same call would fail again."


def failure(code: str, message: str, hint: str) -> CallError:
    return CallError(ErrorDetail(code=code, message=message, hint=hint))


def envelope(error: CallError) -> Json:
    """In the shape of the errors of /api/agent/call, and always with a hint."""
    detail = to_json(error.detail)
    detail["hint"] = detail["hint"] or _NEXT_STEPS.get(detail["code"], _TELL_THE_USER)
    return {"error": detail.pop("message")} | {key: value for key, value in detail.items() if value}
