"""Commands that move data in and out: export, import and call."""

import difflib
import io
import json
import zipfile
from pathlib import Path
from typing import Annotated, Any

import typer

from tantalus.contract.client import Client
from tantalus.contract.codec import from_json, to_json
from tantalus.contract.descriptors import MAX_MESSAGE_BYTES
from tantalus.contract.tools import all_tools
from tantalus.domain.errors import InvalidError, UnknownToolError
from tantalus.terminal import files, output
from tantalus.terminal.output import AsJson
from tantalus.v1 import watchers_pb2 as pb
from tantalus.v1.upkeep_pb2 import MoveInRequest

app = typer.Typer()
MAX_FILE_BYTES = MAX_MESSAGE_BYTES - 2**20


@app.command()
def export(
    file: Annotated[Path | None, typer.Argument(help="Where to write; standard output by default.")] = None,
) -> None:
    """Write all that the household has set up as JSON, without history or secrets."""
    with Client.local() as client:
        document = f"{client.export_config(pb.ExportConfigRequest()).document}\n".encode()
    if file is None or str(file) == "-":
        return typer.echo(document, nl=False)
    files.write_bytes(file, document)
    output.say(f"Wrote {file}.")


@app.command("import")
def import_(
    file: Annotated[
        Path,
        typer.Argument(help="An export, a changedetection.io backup, or a list or CSV of links; - is standard input."),
    ],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show what would happen, and change nothing.")] = False,
    as_json: AsJson = False,
) -> None:
    """Take over what a file watches, all or nothing. The first readings raise no alert."""
    content = _slimmed(file) if zipfile.is_zipfile(file) else files.read_bytes(file, MAX_FILE_BYTES)
    if not content.strip():
        raise InvalidError(f"{file} is empty")
    with Client.local() as client, output.working("Importing"):
        report = client.move_in(MoveInRequest(file=content, dry_run=dry_run))
    if as_json:
        return output.print_json(to_json(report))
    if dry_run:
        for verb, names in (("create", report.created), ("update", report.updated)):
            for name in names:
                output.say(f"Would {verb}: {name}")
    counts = f"Watchers created: {len(report.created)}. Updated: {len(report.updated)}."
    channels = f" Channels added: {', '.join(report.channels)}." * bool(report.channels)
    output.say(f"{counts}{channels}{' This was a dry run; nothing has changed.' * dry_run}")
    output.warn(report.warnings)


def _slimmed(backup: Path) -> bytes:
    """Without its copies of pages, which can take gigabytes."""
    from tantalus.features.upkeep.moving.changedetection import settings_in

    slim = io.BytesIO()
    with backup.open("rb") as whole, zipfile.ZipFile(slim, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in settings_in(whole):
            archive.writestr(name, content)
    return slim.getvalue()


@app.command()
def call(
    name: Annotated[str, typer.Argument(metavar="[TOOL]", help="Leave it out to list the tools.")] = "",
    arguments: Annotated[
        list[str] | None, typer.Argument(metavar="[ARGUMENTS]...", help="One JSON object, or KEY=VALUE pairs.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print it on one line.")] = False,
) -> None:
    """Call any tool, and print its whole result as JSON."""
    tools = all_tools()
    if not name:
        summaries = ((each, tool.describe()["description"].partition("\n")[0]) for each, tool in sorted(tools.items()))
        return output.print_table(("Tool", "What it does"), summaries)
    if name not in tools:
        near = difflib.get_close_matches(name, tools, 1)
        raise UnknownToolError(
            f"there is no tool {name!r}", hint=f"Did you mean {near[0]}?" if near else "`tantalus call` lists them."
        )
    rpc, given = tools[name].rpc, _arguments(arguments or [])
    known = tools[name].describe()["inputSchema"]["properties"]
    output.warn(f"{key} is not an argument of {name}; it was ignored." for key in given if key not in known)
    with Client.local() as client, output.working(f"Calling {name}"):
        result = to_json(getattr(client, rpc.python_name)(from_json(rpc.request, given)))
    typer.echo(json.dumps(result, indent=None if as_json else 2))


def _arguments(words: list[str]) -> dict[str, Any]:
    given: dict[str, Any] = {}
    for word in words:
        key, equals, value = word.partition("=")
        if word.lstrip().startswith("{"):
            given |= argument_value(word.lstrip())
        elif equals:
            given[key] = argument_value(value)
        else:
            raise InvalidError(f"{word!r} has no value", hint="Write arguments as KEY=VALUE, or as one JSON object.")
    return given


def argument_value(typed: str) -> Any:
    """An object or a list is JSON. Anything else is text, which the field's own type then reads."""
    try:
        return json.loads(typed) if typed.startswith(("{", "[")) else typed
    except json.JSONDecodeError as error:
        raise InvalidError(f"{typed[:60]!r} is not valid JSON: {error.msg.lower()}") from None
    except RecursionError:
        raise InvalidError(f"{typed[:60]!r} is nested too deeply") from None
