"""The command for the bin."""

from typing import Annotated

import typer

from tantalus.contract.client import Client
from tantalus.contract.codec import to_json
from tantalus.domain.errors import InvalidError, NotFoundError
from tantalus.domain.text import fold
from tantalus.terminal import output
from tantalus.terminal.lookup import pages
from tantalus.terminal.output import AsJson
from tantalus.v1 import app_pb2 as pb

app = typer.Typer()
_AT_ONCE = 300


@app.command("bin")
def bin_(
    restore: Annotated[
        list[str] | None, typer.Option(metavar="WATCHER", help="Bring this one back: its id or part of its name.")
    ] = None,
    restore_all: Annotated[bool, typer.Option("--restore-all", help="Bring everything back.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show the deleted watchers, which wait 30 days, and bring some back."""
    with Client.local() as client:
        waiting = _discarded(client)
        chosen = waiting if restore_all else [_one_of(waiting, which) for which in restore or ()]
        for start in range(0, len(chosen), _AT_ONCE):
            ids = [each.id for each in chosen[start : start + _AT_ONCE]]
            client.restore_watchers(pb.RestoreWatchersRequest(watcher_ids=ids))
        waiting = _discarded(client) if chosen else waiting
    if as_json:
        output.print_json({"restored": [each.id for each in chosen], "watchers": list(map(to_json, waiting))})
    elif chosen:
        output.say(f"Restored {chosen[0].name if len(chosen) == 1 else f'{len(chosen)} watchers'}")
    elif waiting:
        rows = ((each.id, each.name, output.local_time(each.delete_ts)) for each in waiting)
        output.print_table(("Id", "Watcher", "Goes for good"), rows)
    else:
        output.say("The bin is empty.")


def _discarded(client: Client) -> list[pb.DiscardedWatcher]:
    listed = pages(client.list_discarded, pb.ListDiscardedRequest(limit=_AT_ONCE))
    return [watcher for page in listed for watcher in page.watchers]


def _one_of(waiting: list[pb.DiscardedWatcher], which: str) -> pb.DiscardedWatcher:
    exact = [each for each in waiting if fold(which) in (each.id, fold(each.name))]
    found = exact or [each for each in waiting if fold(which) in fold(each.name)]
    if not found:
        raise NotFoundError(f"nothing in the bin matches {which!r}", hint="`tantalus bin` shows the ids.")
    if len(found) > 1:
        raise InvalidError(f"{which!r} matches {len(found)} watchers in the bin", hint="`tantalus bin` shows the ids.")
    return found[0]
