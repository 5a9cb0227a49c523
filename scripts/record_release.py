"""Records what this version offers to programs, for later versions to be held to. Run it when a release is made.

It writes tests/contract/released/: the protos for `buf breaking`, and a line for each other thing that is offered.
"""

import asyncio
import inspect
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import typer
from google.protobuf import descriptor_pb2

import tantalus.client
from tantalus.cli.main import app as commands
from tantalus.contract.result_schema import result_schema
from tantalus.contract.tools import all_tools
from tantalus.daemon import open_daemon
from tantalus.environment import Environment
from tantalus_bridge.main import app as bridge

ROOT = Path(__file__).parent.parent
RELEASED = ROOT / "tests/contract/released"
REQUIRED = "requires "  # the one kind of line that breaks callers by being added


async def offered() -> set[str]:
    shells = {"tantalus": commands, "tantalus-mcp": bridge}
    return {
        *_tools(),
        *(line for name, app in shells.items() for line in _commands(name, typer.main.get_command(app))),
        *_client(),
        *_addresses(),
        *await _of_a_daemon(),
    }


def _tools() -> Iterator[str]:
    for name, tool in all_tools().items():
        yield f"tool {name}"
        yield from (f"tool {name} in {toolset}" for toolset in tool.options.toolsets)
        yield from (f"tool {name} gives {key}" for key in result_schema(tool.rpc.response.DESCRIPTOR, 1)["properties"])
        schema = tool.describe()["inputSchema"]
        yield from (f"tool {name} takes {key}" for key in schema["properties"])
        yield from (f"tool {name} {REQUIRED}{key}" for key in schema.get("required", ()))


def _commands(path: str, command: Any) -> Iterator[str]:
    yield f"command {path}"
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for each in command.params:
        names = [f"argument {arguments.index(each) + 1}"] if each in arguments else [*each.opts, *each.secondary_opts]
        yield from (f"command {path} takes {name}" for name in names)
        if each.required:
            yield f"command {path} {REQUIRED}{names[0]}"
    for name in command.list_commands(None) if hasattr(command, "commands") else ():
        yield from _commands(f"{path} {name}", command.get_command(None, name))


def _client() -> Iterator[str]:
    yield from (f"client {name}" for name in tantalus.client.__all__)
    for name, method in inspect.getmembers(tantalus.client.Client, inspect.isroutine):
        if name == "__init__" or not name.startswith("_"):
            parameters = [each for each in inspect.signature(method).parameters if each != "self"]
            yield from (f"client Client.{name} takes {each}" for each in parameters or ["nothing"])


def _addresses() -> Iterator[str]:
    for file in (ROOT / "pwa/src").rglob("feature.ts*"):
        yield from (f"address {path}" for path in re.findall(r'\bpath: "(/[^"]*)"', file.read_text("utf-8")))


async def _of_a_daemon() -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        environment = Environment(data_dir=Path(folder), offline=True, browser=False)
        async with open_daemon(environment, {}) as daemon:
            settings = daemon.parts.settings()
            return [
                *(f"route {route.method} {route.path}" for route in daemon.routes()),
                *(f"setting {name}" for name in settings.definitions),
                *(f"variable TANTALUS_{name.upper()}" for name in (*Environment.readers, *settings.secret_definitions)),
            ]


def _image() -> bytes:
    """As `make generate` left it, without the comments."""
    image = descriptor_pb2.FileDescriptorSet.FromString((ROOT / "build/contract.binpb").read_bytes())
    for file in image.file:
        file.ClearField("source_code_info")
    return image.SerializeToString()


def main() -> None:
    (RELEASED / "contract.binpb").write_bytes(_image())
    (RELEASED / "offered.txt").write_text("".join(f"{line}\n" for line in sorted(asyncio.run(offered()))), "utf-8")


if __name__ == "__main__":
    main()
