"""The `tantalus-mcp` command."""

import logging
import os
import socket
from typing import Annotated, NoReturn

import anyio
import typer
import uvicorn

from tantalus.contract.client import CallError
from tantalus.contract.location import BadEnvironmentError, Location
from tantalus_bridge.daemon import Daemon
from tantalus_bridge.http_door import bracketed, build_app
from tantalus_bridge.own_token import OwnToken
from tantalus_bridge.relay import Relay
from tantalus_bridge.selection import ALL, Scope, select, toolsets
from tantalus_bridge.server import build_server, serve_stdio

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
logger = logging.getLogger("tantalus_bridge")


@app.command()
def _bridge(
    toolset: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help=f"Offer only these tools; may be repeated. One of {', '.join(toolsets())}."),
    ] = None,
    read_only: Annotated[bool, typer.Option("--read-only", help="Offer only tools that change nothing.")] = False,
    scope: Annotated[
        Scope | None, typer.Option(help="What the daemon allows over stdio: write, or read with --read-only.")
    ] = None,
    http: Annotated[bool, typer.Option("--http", help="Serve streamable HTTP at /mcp instead of stdio.")] = False,
    host: Annotated[str, typer.Option(help="The address that --http listens on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port that --http listens on.")] = 5199,
) -> None:
    """Offer the tools of Tantalus to an assistant, over MCP."""
    logging.basicConfig(format="%(message)s")
    logger.setLevel(logging.INFO)
    wanted = [name.strip() for names in toolset or [ALL] for name in names.split(",")]
    if unknown := [name for name in wanted if name not in toolsets()]:
        _fail(f"there is no toolset {unknown[0]!r}; choose from {', '.join(toolsets())}")
    if http and scope:
        _fail("--scope is for stdio; over HTTP each caller's token has its own")
    try:
        daemon = Daemon(Location.load())
    except BadEnvironmentError as error:
        _fail(str(error))
    if http:
        _serve_http(Relay(daemon, select(wanted, read_only=read_only)), host, port)
    else:
        scope = scope or (Scope.READ if read_only else Scope.WRITE)
        _serve_stdio(Relay(daemon, select(wanted, read_only=read_only, scope=scope)), scope)


def _serve_stdio(relay: Relay, scope: Scope) -> None:
    location = relay.daemon.location
    if location.token_path is None:
        _fail(f"set TANTALUS_TOKEN_FILE to a file with a token for the daemon at {location.url}")
    token = OwnToken(location, location.token_path, scope)
    _wake(relay.daemon)
    anyio.run(serve_stdio, build_server(relay, lambda _: token))


def _serve_http(relay: Relay, host: str, port: int) -> None:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else str(error)
        _fail(f"cannot listen on {host}:{port}: {reason.lower()}; choose another --host or --port")
    _wake(relay.daemon)
    logger.info("MCP is at http://%s:%d/mcp", bracketed(host), listener.getsockname()[1])
    config = uvicorn.Config(build_app(relay, host), log_level="warning", ws="none", timeout_graceful_shutdown=2)
    uvicorn.Server(config).run([listener])


def _wake(daemon: Daemon) -> None:
    """The bridge serves even without a daemon, so that the assistant can say what is wrong."""
    try:
        daemon.ensure_up()
    except CallError as error:
        logger.warning("Warning: %s", error)


def _fail(message: str) -> NoReturn:
    typer.echo(f"Error: {message}", err=True)
    raise typer.Exit(1)


def main() -> None:
    app(prog_name="tantalus-mcp")
