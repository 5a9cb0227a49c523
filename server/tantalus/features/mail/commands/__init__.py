"""Commands for mail deals and the noise report."""

import sys
from collections.abc import Iterable, Iterator
from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated

import typer

from tantalus.contract.client import Client
from tantalus.contract.codec import from_json, to_json
from tantalus.domain.errors import InvalidError, UnavailableError
from tantalus.features.mail.commands import reports
from tantalus.features.mail.commands.mail_files import mails_in
from tantalus.terminal import output
from tantalus.terminal.lookup import OnList
from tantalus.terminal.output import AsJson
from tantalus.v1 import mail_pb2 as pb
from tantalus.v1 import system_pb2

app = typer.Typer()
mail = typer.Typer(help="Deals from the stores' mail, and who fills the mailbox.", no_args_is_help=True)
app.add_typer(mail, name="mail")

_BATCH_MAILS = 200
_BATCH_BYTES = 4 * 2**20
_SUMMED = ("scanned", "sale_mails", "deals_new", "matched_new", "notified", "skipped", "known")
_MAX_ERRORS = 20
Days = Annotated[int | None, typer.Option(min=1, max=365, help="How far back to look.")]


class Shown(StrEnum):
    ACTIVE = auto()
    EXPIRED = auto()
    DISMISSED = auto()
    ALL = auto()


class Security(StrEnum):
    TLS = auto()
    STARTTLS = auto()
    NONE = auto()


@mail.command()
def deals(
    words: Annotated[list[str] | None, typer.Argument(help="Only deals with these words.")] = None,
    status: Annotated[Shown, typer.Option(help="Which deals.")] = Shown.ACTIVE,
    wanted: Annotated[bool, typer.Option("--wanted", help="Only those that match a wishlist or a watcher.")] = False,
    store: Annotated[str, typer.Option(help="Only this store's.")] = "",
    limit: Annotated[int, typer.Option(min=1, max=300, help="How many to show.")] = 40,
    on_list: OnList = "",
    as_json: AsJson = False,
) -> None:
    """Show the deals, those that you want first."""
    asked = {"status": status, "matched_only": wanted, "store": store, "query": " ".join(words or []), "limit": limit}
    with Client.local() as client:
        listed = client.list_mail_deals(from_json(pb.ListMailDealsRequest, asked | {"on_list": on_list}))
    if as_json:
        return output.print_json(to_json(listed))
    reports.print_deals(listed)


@mail.command()
def dismiss(
    deal_id: Annotated[int, typer.Argument(metavar="ID", min=1, max=2**31 - 1)],
    undo: Annotated[bool, typer.Option("--undo", help="Bring it back.")] = False,
) -> None:
    """Dismiss a deal."""
    choice = pb.MAIL_DEAL_CHOICE_ACTIVE if undo else pb.MAIL_DEAL_CHOICE_DISMISSED
    with Client.local() as client:
        deal = client.set_mail_deal(pb.SetMailDealRequest(deal_id=deal_id, status=choice)).deal
    output.say(f"{deal.title} is {output.spoken(pb.MailDealStatus, deal.status)}.")


@mail.command()
def scan(
    days: Days = None,
    rebuild: Annotated[bool, typer.Option("--rebuild", help="Read the known mail again.")] = False,
    as_json: AsJson = False,
) -> None:
    """Read the stores' new mail now."""
    with Client.local() as client, output.working("Reading mail"):
        scanned = client.scan_mail(pb.ScanMailRequest(days=days, rebuild=rebuild))
    if not scanned.result.ok:
        raise UnavailableError(scanned.result.errors[0], hint=reports.cure(scanned.mail.state))
    if as_json:
        return output.print_json(to_json(scanned))
    reports.print_result(scanned.result)


@mail.command("import")
def import_files(
    paths: Annotated[list[Path], typer.Argument(help=".eml files, mbox files or folders; - is standard input.")],
    as_json: AsJson = False,
) -> None:
    """Read mail from files. It needs no account."""
    total, mails = pb.MailScanResult(ok=True, source="files"), 0
    with Client.local() as client, output.working("Reading mail"):
        for batch in _batches(mails_in(paths)):
            result = client.import_mail(pb.ImportMailRequest(mails=batch, quiet=total.quiet)).result
            total.quiet, mails = result.quiet, mails + len(batch)
            total.errors.extend(result.errors[: _MAX_ERRORS - len(total.errors)])
            for name in _SUMMED:
                setattr(total, name, getattr(total, name) + getattr(result, name))
    if total.skipped == mails:
        raise InvalidError(f"no mail could be read: {'; '.join(total.errors)}")
    if as_json:
        return output.print_json({"mails": mails} | to_json(total))
    output.say(f"Mails in the files: {mails}. From stores and read before: {total.known}.")
    reports.print_result(total)


def _batches(mails: Iterable[pb.SavedMail]) -> Iterator[list[pb.SavedMail]]:
    batch, size = [], 0
    for each in mails:
        batch.append(each)
        size += each.ByteSize()
        if len(batch) == _BATCH_MAILS or size >= _BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


@mail.command()
def noise(
    days: Days = None,
    top: Annotated[int, typer.Option(min=1, max=60, help="How many senders in each list.")] = 25,
    as_json: AsJson = False,
) -> None:
    """Show who fills the mailbox, and how to leave them."""
    with Client.local() as client, output.working("Counting mail"):
        report = client.get_noise_report(pb.GetNoiseReportRequest(days=days, top=top))
    if not report.ok:
        raise UnavailableError(report.error, hint=reports.cure(report.state))
    if as_json:
        return output.print_json(to_json(report))
    reports.print_noise(report)


@mail.command()
def wish(
    titles: Annotated[list[str] | None, typer.Argument(help="Each in quotes.")] = None,
    remove: Annotated[bool, typer.Option("--remove", help="Take them off the list.")] = False,
) -> None:
    """Show your own list of wanted games and books, or add to it."""
    name = "mail.deals.wishlist"
    with Client.local() as client:
        listed = client.get_notify_status(system_pb2.GetNotifyStatusRequest()).settings[name].splitlines()
        if titles:
            named = {title.strip().casefold() for title in titles}
            if remove and (unknown := named - {each.casefold() for each in listed}):
                raise InvalidError(f"{min(unknown)!r} is not on the list")
            kept = [each for each in listed if each.casefold() not in named]
            values = {name: "\n".join(kept if remove else [*kept, *titles])}
            listed = client.set_settings(system_pb2.SetSettingsRequest(values=values)).settings[name].splitlines()
            client.scan_mail(pb.ScanMailRequest(rematch_only=True))
        for line in listed or ["The list is empty."]:
            output.say(line)
        if titles and not remove:
            reports.print_running(client.list_mail_deals(pb.ListMailDealsRequest(matched_only=True, limit=300)), named)


@mail.command()
def account(
    host: Annotated[str, typer.Argument(help="The IMAP server, such as imap.gmail.com.")] = "",
    user: Annotated[str, typer.Argument(help="Usually the mail address.")] = "",
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="993 with tls, otherwise 143.")] = None,
    security: Annotated[Security, typer.Option(help="none is only for this machine.")] = Security.TLS,
    folder: Annotated[str, typer.Option(help="Gmail's All Mail by default, or else INBOX.")] = "",
) -> None:
    """Set up the mailbox and test it; with no arguments, only test it. The app password is asked for, or piped in."""
    if host and not user:
        raise InvalidError("the user name is missing", hint=reports.cure(pb.MAIL_STATE_NOT_CONFIGURED))
    with Client.local() as client:
        if host:
            given = {"host": host, "user": user, "port": str(port or ""), "security": security, "folder": folder}
            _save_account(client, {f"mail.imap.{name}": value for name, value in given.items()})
        with output.working("Signing in"):
            tested = client.test_mail_account(pb.TestMailAccountRequest())
    if tested.error:
        raise UnavailableError(tested.error, hint=reports.cure(tested.state))
    output.say(f"Signed in. Mails in {tested.folder}: {tested.mails}. They are only ever read.")


def _save_account(client: Client, values: dict[str, str]) -> None:
    secrets = client.get_notify_status(system_pb2.GetNotifyStatusRequest()).secrets
    password = ""
    if secrets["IMAP_PASSWORD"].source != "env":
        password = typer.prompt("App password", hide_input=True) if sys.stdin.isatty() else sys.stdin.readline().strip()
        if not password:
            raise InvalidError("no password was given", hint="Run this in a terminal, or pipe the password in.")
    client.set_settings(system_pb2.SetSettingsRequest(values=values))
    if password:
        client.set_secret(system_pb2.SetSecretRequest(name="IMAP_PASSWORD", value=password))


@mail.command("status")
def show_status(as_json: AsJson = False) -> None:
    """Show how mail is being read, and from which stores."""
    with Client.local() as client:
        found = client.get_mail_status(pb.GetMailStatusRequest())
    if as_json:
        return output.print_json(to_json(found))
    reports.print_status(found)
