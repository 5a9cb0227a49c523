"""`tantalus inspect`: what the reader makes of a page, with no daemon."""

import asyncio
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.text import Text

from tantalus.contract.codec import to_json
from tantalus.domain.errors import InvalidError, TantalusError
from tantalus.domain.links import shared_link
from tantalus.domain.text import decoded
from tantalus.environment import Environment
from tantalus.terminal import files, output
from tantalus.terminal.output import AsJson
from tantalus.v1 import readings_pb2
from tantalus.v1.targets_pb2 import FetchReport, InspectUrlResponse

if TYPE_CHECKING:
    from tantalus.daemon import Daemon

app = typer.Typer()
_SAVED_PAGE_SUFFIXES = (".html", ".htm", ".json", ".txt")
_LISTED_OFFERS = 30


@app.command()
def inspect(
    page: Annotated[str, typer.Argument(metavar="[URL|FILE]", help="A page's address, or a saved page.")] = "",
    url: Annotated[str, typer.Option(help="The address that a saved page came from.")] = "",
    batch: Annotated[
        Path | None, typer.Option(metavar="LIST", help="A file with a PATH<TAB>URL line for each saved page.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show a page's price and stock with the evidence for them. Needs no daemon."""
    if bool(page) == bool(batch):
        raise InvalidError("give either a page or --batch LIST")
    if batch:
        return _inspect_batch(batch, as_json)
    is_file = "://" not in page and (page == "-" or Path(page).exists() or _looks_like_a_path(page))
    if is_file:
        reading = _read_file(Path(page), url)
    else:
        with output.working("Reading the page"):
            reading = asyncio.run(_read_address(shared_link(page)))
    _show(reading, as_json)
    raise typer.Exit(not reading.fetch.ok)


def _looks_like_a_path(text: str) -> bool:
    first, slash, _ = text.partition("/")
    return "." not in first.strip(".") or (not slash and text.lower().endswith(_SAVED_PAGE_SUFFIXES))


def _inspect_batch(batch: Path, as_json: bool) -> None:
    lines = [line for line in decoded(files.read_bytes(batch, 16 * 2**20)).splitlines() if line.strip()]
    for line in lines if output.console().is_terminal else output.progress(lines, "Reading", len(lines)):
        path, _, url = line.partition("\t")
        try:
            reading = _read_file(Path(path.strip()), url.strip())
        except TantalusError as error:  # one line of output for each line of input, whatever happens
            reading = InspectUrlResponse(
                fetch=FetchReport(url=url, error=error.message), page_kind=readings_pb2.PAGE_KIND_OTHER
            )
        _show(reading, as_json)


def _read_file(path: Path, url: str) -> InspectUrlResponse:
    # Imported here and below, so that the other commands start quickly.
    from tantalus.api.views import inspection_view
    from tantalus.core.page_loader import Inspection, LoadedPage
    from tantalus.fetch.values import MAX_BODY_BYTES, Page
    from tantalus.read.page import read_page

    body = files.read_bytes(path, MAX_BODY_BYTES)
    return inspection_view(url, Inspection(LoadedPage(Page(url, 0, body), read_page(body, url))), None)


async def _read_address(url: str) -> InspectUrlResponse:
    from tantalus.api.views import inspection_view

    async with throwaway_daemon() as daemon:
        return inspection_view(url, await daemon.parts.loader.inspect(url), None)


@asynccontextmanager
async def throwaway_daemon() -> AsyncIterator["Daemon"]:
    """On an empty store, with no listeners, scheduler or channels."""
    from tantalus.daemon import open_daemon

    with tempfile.TemporaryDirectory() as folder:
        environment = replace(Environment.load(), data_dir=Path(folder), notify_urls="")
        async with open_daemon(environment, {}) as daemon:
            yield daemon


def _show(reading: InspectUrlResponse, as_json: bool) -> None:
    if as_json:
        return output.print_json(to_json(reading))
    if not reading.fetch.ok:
        return output.say(f"Not read: {reading.fetch.error}", "red")
    offers = list(reading.offers)
    if reading.page_kind == readings_pb2.PAGE_KIND_PRODUCT and offers:
        _show_main(offers.pop(0))
    else:
        output.say(
            f"{reading.title or 'This page'} ({output.spoken(readings_pb2.PageKind, reading.page_kind)})", "bold"
        )
    if offers:
        output.say("")
        rows = (
            (each.title[:70], output.price(each.price, each.currency), output.state(each.availability))
            for each in offers[:_LISTED_OFFERS]
        )
        output.print_table((f"Offers on the page: {reading.offer_count}", "Price", "Stock"), rows)
    output.warn(reading.notes)


def _show_main(offer: readings_pb2.Offer) -> None:
    output.say(offer.title or "Untitled product", "bold")
    output.say(
        Text.assemble(
            f"{output.price(offer.price, offer.currency)}, " if offer.price else "No price, ",
            output.state(offer.availability),
        )
    )
    if offer.guessed:
        doubted = " and ".join(each.replace("availability", "stock") for each in offer.guessed)
        output.say(f"Please check: a guess at the {doubted}.", "yellow")
    states_something = offer.price or offer.availability > readings_pb2.AVAILABILITY_UNKNOWN
    details = {
        "Reading": "sure" if offer.sure and states_something else "",
        "Size": ", ".join(f"{amount:g} {unit}" for unit, amount in sorted(offer.sizes.items())),
        "Seller": offer.seller,
        "SKU": offer.sku,
        "GTIN": offer.ean,
        "Release": offer.preorder_date,
        "Restock": offer.restock_date,
    }
    for name, value in details.items():
        if value:
            output.say(f"{name}: {value}")
    output.say("")
    output.print_table(
        ("Evidence of", "Found in", "The page says"),
        ((each.subject, each.method, each.snippet) for each in offer.evidence),
    )
