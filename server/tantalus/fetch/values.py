"""What is asked of a host, and what comes back. A refusal is a value, not an exception."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property

from tantalus.domain.failures import Failure, FailureKind
from tantalus.domain.offers import Tier
from tantalus.read import noise
from tantalus.words import Phrase, number

MAX_BODY_BYTES = 12 * 2**20


class Priority(IntEnum):
    """Who goes first at one host."""

    PERSON = 0
    CONFIRMATION = 1
    ROUTINE = 2


@dataclass(frozen=True, slots=True)
class Request:
    url: str
    priority: Priority = Priority.ROUTINE
    headers: Mapping[str, str] = field(default_factory=dict)
    body: bytes | None = None  # makes it a POST
    obey_robots: bool = True  # off only for sources that are governed by their own pacing
    gap_s: float | None = None  # that pacing
    max_bytes: int = MAX_BODY_BYTES  # after decompression
    returns_refusals: bool = False  # the caller reads a 401, 403, 405 or 503 page, and cools the host down itself


@dataclass(frozen=True)
class Page:
    url: str  # after redirects
    status: int
    body: bytes = field(repr=False)
    headers: Mapping[str, str] = field(default_factory=dict)  # names in lower case
    tier: Tier = Tier.HTTP

    @property
    def content_type(self) -> str:
        return self.headers.get("content-type", "")

    @property
    def not_modified(self) -> bool:
        return self.status == 304

    @cached_property
    def digest(self) -> str:
        return self._with_its_origin(self.body)

    @cached_property
    def steady_digest(self) -> str:
        """Stays the same while only the page's tokens and timestamps change."""
        return self._with_its_origin(noise.steady_digest(self.body).encode())

    def _with_its_origin(self, content: bytes) -> str:
        digest = hashlib.sha256(f"{self.status} {self.url}\n".encode(errors="replace"))
        digest.update(content)
        return digest.hexdigest()[:32]


def too_large(limit: int, status: int) -> Failure:
    return Failure(FailureKind.ERROR, Phrase("fetch.too_large", mb=number(limit / 2**20)), status)
