"""The `tantalus` command."""

import io
import os
import sys
from typing import Annotated, NoReturn

import typer

from tantalus import __version__

# Without this, gRPC prints its own account of errors that the commands already explain.
os.environ.setdefault("GRPC_VERBOSITY", "NONE")

from tantalus.cli import (
    alerts,
    backups,
    doctor,
    family,
    finds,
    inspecting,
    mail,
    market,
    news,
    output,
    pairing,
    presets,
    radar,
    running,
    shop,
    stores,
    system,
    transfer,
    watching,
)
from tantalus.contract.client import CallError
from tantalus.contract.codec import ArgumentError
from tantalus.domain.errors import TantalusError
from tantalus.domain.text import one_line
from tantalus.environment import BadEnvironmentError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for commands in (
    running,
    watching,
    inspecting,
    market,
    finds,
    radar,
    news,
    mail,
    stores,
    shop,
    presets,
    alerts,
    pairing,
    system,
    transfer,
    backups,
    doctor,
    family,
):
    app.add_typer(commands.app)


def _print_version(wanted: bool) -> None:
    if wanted:
        output.say(__version__)
        raise typer.Exit


@app.callback()
def _tantalus(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the release.")
    ] = False,
) -> None:
    """Tells a household when something they want can be bought at a fair price."""


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a pipe on Windows has a code page that lacks most shops' letters
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        app(prog_name="tantalus")
    except CallError as error:
        _fail(error.detail.message, error.detail.hint)
    except TantalusError as error:
        _fail(error.message, error.hint)
    except (ArgumentError, BadEnvironmentError) as error:
        _fail(str(error))


def _fail(message: str, hint: str = "") -> NoReturn:
    output.console(stderr=True).print(f"Error: {one_line(message, 4000)}", style="red", soft_wrap=True)
    output.warn(filter(None, [hint]))
    sys.exit(1)
