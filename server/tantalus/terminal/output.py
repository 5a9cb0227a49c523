"""How commands speak: tables for people, JSON for scripts. Shops' text is never read as markup."""

import json
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from decimal import Decimal
from typing import Annotated, Any, TypeVar

import typer
from babel.dates import format_timedelta
from google.protobuf.timestamp_pb2 import Timestamp
from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from tantalus.domain.money import format_price
from tantalus.domain.text import one_line
from tantalus.v1.readings_pb2 import Availability

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]
Item = TypeVar("Item")
_PIPED_WIDTH = 240
_STATE_STYLES = {"in stock": "green", "local pickup": "green", "preorder": "cyan", "unknown": "yellow"}


def console(*, stderr: bool = False) -> Console:
    made = Console(stderr=stderr, markup=False, highlight=False, emoji=False)
    if not made.is_terminal:
        made.width = _PIPED_WIDTH
    return made


def say(line: str | Text, style: str = "") -> None:
    console().print(line if isinstance(line, Text) else one_line(line, 4000), style=style, soft_wrap=True)


def warn(lines: Iterable[str]) -> None:
    for line in lines:
        console(stderr=True).print(one_line(line, 4000), style="yellow", soft_wrap=True)


def print_json(value: Any) -> None:
    print(json.dumps(value), flush=True)


def print_table(headings: Iterable[str], rows: Iterable[Iterable[str | Text]]) -> None:
    columns = (
        Column(heading, overflow="fold", justify="right" if heading in ("Price", "Limit", "Lowest") else "left")
        for heading in headings
    )
    table = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for row in rows:
        table.add_row(*(cell if isinstance(cell, Text) else Text(one_line(cell)) for cell in row))
    console().print(table)


@contextmanager
def working(what: str) -> Iterator[None]:
    with console(stderr=True).status(Text(one_line(what))):
        yield


def progress(items: Iterable[Item], what: str, total: int) -> Iterable[Item]:
    from rich.progress import track

    shown = console(stderr=True)
    return track(items, what, total, console=shown, transient=True, disable=not shown.is_terminal)


def price(amount: str, currency: str) -> str:
    return format_price(Decimal(amount), currency, "en").replace("\xa0", " ") if amount else "–"


def spoken(enum: Any, number: int) -> str:
    """An enum value as words: "in stock"."""
    prefix = enum.Name(0).removesuffix("UNSPECIFIED")
    return str(enum.Name(number)).removeprefix(prefix).replace("_", " ").lower()


def state(availability: int) -> Text:
    name = spoken(Availability, availability)
    return Text(name, _STATE_STYLES.get(name, "red"))


def age(moment: Timestamp) -> str:
    if not moment.seconds:
        return "never"
    seconds = moment.seconds - time.time()
    return (
        "just now"
        if abs(seconds) < 5
        else format_timedelta(
            timedelta(seconds=seconds), threshold=1.5, add_direction=True, format="short", locale="en"
        )
    )


def local_time(moment: Timestamp) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(moment.seconds))
