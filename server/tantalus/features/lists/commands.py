"""The commands for named lists and wish lists."""

from typing import Annotated

import typer

from tantalus.contract.client import Client
from tantalus.contract.codec import to_json
from tantalus.terminal import output
from tantalus.terminal.lookup import Person, WhichWatcher, one_watcher
from tantalus.terminal.output import AsJson
from tantalus.v1 import lists_pb2 as pb

app = typer.Typer()
named = typer.Typer(invoke_without_command=True)
app.add_typer(named, name="lists")

Name = Annotated[str, typer.Argument(metavar="LIST", help="The list's name.")]
Several = Annotated[list[str], typer.Argument(metavar="WATCHER...", help="Ids, addresses or parts of names.")]


@named.callback()
def lists(context: typer.Context, as_json: AsJson = False) -> None:
    """Show the named lists. `tantalus list --list NAME` shows what is on one."""
    if context.invoked_subcommand is None:
        with Client.local() as client:
            _show(client.list_lists(pb.ListListsRequest()), as_json)


@named.command()
def add(name: Name, which: Several, as_json: AsJson = False) -> None:
    """Put watchers on a list, which is made if it is new."""
    with Client.local() as client:
        ids = [one_watcher(client, each) for each in which]
        _show(client.change_lists(pb.ChangeListsRequest(watcher_ids=ids, add=[name])), as_json)


@named.command()
def remove(name: Name, which: Several, as_json: AsJson = False) -> None:
    """Take watchers off a list. They are still watched."""
    with Client.local() as client:
        ids = [one_watcher(client, each) for each in which]
        _show(client.change_lists(pb.ChangeListsRequest(watcher_ids=ids, remove=[name])), as_json)


@named.command()
def rename(name: Name, new_name: Annotated[str, typer.Argument(help="Its new name.")], as_json: AsJson = False) -> None:
    """Rename a list, or join it to another."""
    with Client.local() as client:
        _show(client.rename_list(pb.RenameListRequest(name=name, new_name=new_name)), as_json)


def _show(reply: pb.ListListsResponse | pb.ChangeListsResponse | pb.RenameListResponse, as_json: bool) -> None:
    if as_json:
        output.print_json(to_json(reply))
    elif reply.lists:
        output.print_table(("List", "Watchers"), ((each.name, str(each.watchers)) for each in reply.lists))
    else:
        output.say("There are no lists. Start one with `tantalus lists add LIST WATCHER`.")


@app.command()
def wishes(as_json: AsJson = False) -> None:
    """Show what each person wishes for."""
    with Client.local() as client:
        listed = client.list_wishes(pb.ListWishesRequest())
    if as_json:
        return output.print_json(to_json(listed))
    if not listed.wishes:
        return output.say("Nobody has wished for anything. Try `tantalus wish WATCHER --person NAME`.")
    rows = (
        (each.watcher_id, each.person, each.name, output.price(each.price, each.currency), each.claimed_by)
        for each in listed.wishes
    )
    output.print_table(("Id", "Who", "Wish", "Price", "Getting it"), rows)


@app.command()
def wish(
    which: WhichWatcher,
    person: Person = "",
    undo: Annotated[bool, typer.Option("--undo", help="Take it off again.")] = False,
) -> None:
    """Put a watcher on a person's wish list, which the others see."""
    with Client.local() as client:
        client.set_wish(
            pb.SetWishRequest(watcher_id=one_watcher(client, which, person=person), person=person, withdraw=undo)
        )
    output.say("It is off the wish list." if undo else "It is on the wish list.")


@app.command()
def claim(
    which: WhichWatcher,
    person: Person = "",
    undo: Annotated[bool, typer.Option("--undo", help="Leave it to the others again.")] = False,
) -> None:
    """Say "I'll get it" of another person's wish, without their seeing."""
    with Client.local() as client:
        wished = {each.watcher_id for each in client.list_wishes(pb.ListWishesRequest()).wishes}
        request = pb.ClaimWishRequest(
            watcher_id=one_watcher(client, which, preferring=wished), person=person, withdraw=undo
        )
        present_id = client.claim_wish(request).present_id
    output.say("It is left to the others." if undo else f"It is yours to get. The present's watcher is {present_id}.")
