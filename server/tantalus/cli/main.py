"""The `tantalus` command."""

import gc
import io
import os
import sys
from collections.abc import Iterator
from importlib import import_module
from types import ModuleType
from typing import Annotated, Any, NoReturn

import typer
from typer.core import TyperGroup

from tantalus import __version__

# Without this, gRPC prints its own account of errors that the commands already explain.
os.environ.setdefault("GRPC_VERBOSITY", "NONE")

from tantalus import features
from tantalus.contract.client import CallError
from tantalus.contract.codec import ArgumentError
from tantalus.domain.errors import TantalusError
from tantalus.domain.text import one_line
from tantalus.environment import BadEnvironmentError
from tantalus.terminal import output

_PLAIN: dict[str, Any] = {"add_completion": False, "pretty_exceptions_enable": False, "rich_markup_mode": None}
# The modules of this package that have commands, the most used first.
_OWN = (
    "watching",
    "adding",
    "running",
    "system",
    "alerts",
    "editing",
    "confirming",
    "discarding",
    "inspecting",
    "matching",
    "transfer",
    "doctor",
)


class _Shell(TyperGroup):
    """Imports modules of commands only until it has the one that is called."""

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        modules = _modules()
        while cmd_name not in self.commands and (module := next(modules, None)):
            self._load(module)
        return super().get_command(ctx, cmd_name)

    def list_commands(self, ctx: Any) -> list[str]:
        for module in _modules():
            self._load(module)
        return super().list_commands(ctx)

    def _load(self, module: ModuleType) -> None:
        holder = typer.Typer(**_PLAIN)
        holder.add_typer(module.app)
        self.commands.update(typer.main.get_group(holder).commands)


def _modules() -> Iterator[ModuleType]:
    yield from (import_module(f"tantalus.cli.{name}") for name in _OWN)
    yield from features.modules_named("commands")


app = typer.Typer(cls=_Shell, no_args_is_help=True, **_PLAIN)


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
    finally:
        gc.freeze()  # or the interpreter would search all modules for garbage on its way out


def _fail(message: str, hint: str = "") -> NoReturn:
    output.console(stderr=True).print(f"Error: {one_line(message, 4000)}", style="red", soft_wrap=True)
    output.warn(filter(None, [hint]))
    sys.exit(1)
