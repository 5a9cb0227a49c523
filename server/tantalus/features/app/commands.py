"""Commands for pairing phones."""

import io
from collections.abc import Awaitable, Callable
from typing import Annotated, Any

import typer
from google.protobuf.message import Message

from tantalus.contract.client import Client
from tantalus.contract.codec import from_json, to_json
from tantalus.domain.access import Scope
from tantalus.terminal import output
from tantalus.terminal.output import AsJson
from tantalus.v1 import app_pb2 as pb
from tantalus.v1 import options_pb2, system_pb2

app = typer.Typer()
devices_app = typer.Typer(help="List and unpair phones and browsers, and change what they may do.")
app.add_typer(devices_app, name="devices")


@app.command()
def pair(
    scope: Annotated[
        Scope | None,
        typer.Option(case_sensitive=False, help="What it may do: admin for the first device, write for later ones."),
    ] = None,
    person: Annotated[str, typer.Option(metavar="NAME", help="Whose device it is. Without it, the app asks.")] = "",
    as_json: AsJson = False,
) -> None:
    """Show a link and a QR code that sign one phone or browser in to the app."""
    with Client.local() as client:
        wanted = {"person": person} | ({"scope": scope} if scope else {})
        link = client.create_pairing_link(from_json(pb.CreatePairingLinkRequest, wanted))
    if as_json:
        return output.print_json(to_json(link))
    _print_qr_code(link.url)
    _print_link(link)
    if link.local_only:
        output.warn(["This address works only on this machine. For a phone, set app.url; docs/phone.md says how."])


def _print_qr_code(url: str) -> None:
    import segno  # here, since the daemon imports this module too

    console = output.console()
    if console.encoding.startswith("utf"):
        drawing = io.StringIO()
        segno.make_qr(url).terminal(drawing, compact=True)
        # Its blocks are the light modules, and some cameras cannot read a light theme's negative of it.
        console.print(drawing.getvalue(), style="bright_white on black", soft_wrap=True)


def _print_link(link: pb.CreatePairingLinkResponse) -> None:
    output.say(f"Open this link to sign in. It works once, until {output.local_time(link.expires_ts)}.")
    output.say(link.url, "bold")


async def invite_first_device(call: Callable[[Message], Awaitable[Any]]) -> None:
    """Prints a sign-in link while no device is paired."""
    if not (await call(pb.ListDevicesRequest())).devices:
        _print_link(await call(pb.CreatePairingLinkRequest()))


@devices_app.callback(invoke_without_command=True)
def list_devices(context: typer.Context, as_json: AsJson = False) -> None:
    if context.invoked_subcommand:
        return
    with Client.local() as client:
        listed = client.list_devices(pb.ListDevicesRequest())
    if as_json:
        return output.print_json(to_json(listed))
    if not listed.devices:
        return output.say("No device is paired yet. Try `tantalus pair`.")
    rows = (
        (
            each.id,
            each.name,
            output.spoken(options_pb2.Scope, each.scope),
            each.push_channel or "off",
            output.age(each.last_used_ts),
        )
        for each in listed.devices
    )
    output.print_table(("Id", "Name", "Scope", "Push", "Last used"), rows)


@devices_app.command("scope")
def set_scope(
    device_id: Annotated[str, typer.Argument(metavar="ID", help="As `tantalus devices` shows it.")],
    scope: Annotated[Scope, typer.Argument(case_sensitive=False, help="What it may do from now on.")],
) -> None:
    """Change what a device may do."""
    with Client.local() as client:
        wanted = from_json(system_pb2.SetTokenScopeRequest, {"id": device_id, "scope": scope})
        output.say(f"{client.set_token_scope(wanted).token.name} now has {scope} scope.")


@devices_app.command("revoke")
def revoke_device(
    device_id: Annotated[str, typer.Argument(metavar="ID", help="As `tantalus devices` shows it.")],
) -> None:
    """Unpair a device at once."""
    with Client.local() as client:
        client.revoke_device(pb.RevokeDeviceRequest(id=device_id))
    output.say(f"Unpaired {device_id}.")
