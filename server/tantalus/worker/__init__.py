"""Parses what others wrote in another process, with a deadline and a memory cap."""

from tantalus.worker.json_text import parse_json
from tantalus.worker.limits import LimitError, Limits
from tantalus.worker.pool import is_backed_up, run, run_blocking, stop_idle

__all__ = ["LimitError", "Limits", "is_backed_up", "parse_json", "run", "run_blocking", "stop_idle"]
