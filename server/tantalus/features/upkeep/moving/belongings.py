"""What a file from elsewhere asks for, whatever its format."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, NamedTuple

from tantalus.domain.errors import TooLargeError
from tantalus.domain.export_file import MAX_TARGETS
from tantalus.domain.offers import Availability
from tantalus.words import Phrase, number


class Seen(NamedTuple):
    """What a page showed from that moment on."""

    ts: float
    state: Availability
    price: Decimal | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Wanted:
    """One page. Those that share a name and their settings become one watcher."""

    place: Phrase  # where the file has it
    url: str
    name: str = ""
    limit: str | float = ""
    variant: str = ""
    notes: str = ""
    lists: tuple[str, ...] = ()
    enabled: bool = True
    interval_min: int = 30
    policies: dict[str, Any] = field(default_factory=dict)
    notify_urls: tuple[str, ...] = ()  # the only channels that it uses; empty for all
    history: tuple[Seen, ...] = ()  # oldest first
    currency: str = ""  # of its history


@dataclass(slots=True)
class Belongings:
    pages: list[Wanted] = field(default_factory=list)
    notify_urls: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)

    def add(self, page: Wanted) -> None:
        self.pages.append(page)
        if len(self.pages) > MAX_TARGETS:
            raise TooLargeError(
                Phrase("import.too_many_links", most=number(MAX_TARGETS)), hint=Phrase("import.in_parts")
            )

    def leave_out(self, why: Phrase) -> None:
        self.left_out.append(why)
        if len(self.left_out) > 2 * MAX_TARGETS:
            raise TooLargeError(Phrase("import.too_much_else", first=self.left_out[0]), hint=Phrase("import.in_parts"))
