"""The commands bought and snooze."""

from typing import Annotated

import typer

from tantalus.contract.client import Client
from tantalus.contract.codec import to_json
from tantalus.domain.errors import InvalidError
from tantalus.terminal import output
from tantalus.terminal.lookup import OnList, Person, WhichWatcher, one_watcher, pages
from tantalus.terminal.output import AsJson
from tantalus.v1 import bought_pb2 as pb

app = typer.Typer()


@app.command()
def bought(
    which: Annotated[str, typer.Argument(metavar="[WATCHER]", help="Its id, address or part of its name.")] = "",
    paid: Annotated[str | None, typer.Option(metavar="PRICE", help="Today's best price by default.")] = None,
    return_days: Annotated[
        int | None, typer.Option(metavar="DAYS", min=0, max=366, help="How long it can be returned; 14 by default.")
    ] = None,
    person: Person = "",
    undo: Annotated[bool, typer.Option("--undo", help="Forget the purchase, and watch it again.")] = False,
    on_list: OnList = "",
    as_json: AsJson = False,
) -> None:
    """Say that something was bought, which ends its alerts. Without a watcher, show what was bought."""
    if not which and (paid or undo or return_days is not None):
        raise InvalidError("say what was bought", hint="For example: tantalus bought kettle --paid 49.90")
    with Client.local() as client:
        if not which:
            return _show(client, on_list, as_json)
        watcher_id = one_watcher(client, which, person=person)
        if undo:
            undone = client.undo_purchase(pb.UndoPurchaseRequest(watcher_id=watcher_id))
            return output.print_json(to_json(undone)) if as_json else output.say("It is watched again.")
        request = pb.RecordPurchaseRequest(watcher_id=watcher_id, paid=paid, return_days=return_days, person=person)
        recorded = client.record_purchase(request)
    if as_json:
        return output.print_json(to_json(recorded))
    item = recorded.purchase
    output.say(f"Bought {item.name}" + f" for {output.price(item.paid, item.currency)}" * bool(item.paid), "bold")
    if item.HasField("watched_until_ts"):
        output.say(f"Until {output.local_time(item.watched_until_ts)}, a clear drop is told. Nothing else is.")
    elif not item.paid:
        output.say("No shop has a current price. Say what it cost with --paid.")


def _show(client: Client, on_list: str, as_json: bool) -> None:
    listed, *later = pages(client.list_purchases, pb.ListPurchasesRequest(on_list=on_list, limit=300))
    listed.purchases.extend(purchase for page in later for purchase in page.purchases)
    listed.next_page_token = ""
    if as_json:
        return output.print_json(to_json(listed))
    if not listed.purchases:
        return output.say("Nothing has been bought yet.")
    rows = (
        (
            each.watcher_id,
            each.name,
            output.local_time(each.bought_ts),
            *(output.price(amount, each.currency) for amount in (each.paid, each.usual, each.dropped_to)),
        )
        for each in listed.purchases
    )
    output.print_table(("Id", "Product", "Bought", "Paid", "Usual", "Dropped to"), rows)
    for total in listed.totals:
        paid, usual = (output.price(amount, total.currency) for amount in (total.paid, total.usual))
        output.say(f"{paid} paid for what usually costs {usual}.")


@app.command()
def snooze(
    which: WhichWatcher,
    until: Annotated[str, typer.Option(metavar="DATE", help='The day it resumes: 2027-11-20 or "20 November".')] = "",
    days: Annotated[int | None, typer.Option(min=1, max=3660, help="For how many days; 7 by default.")] = None,
    person: Person = "",
    as_json: AsJson = False,
) -> None:
    """Rest a watcher until a date. `tantalus resume` wakes it sooner."""
    with Client.local() as client:
        request = pb.SnoozeWatcherRequest(watcher_id=one_watcher(client, which, person=person), until=until, days=days)
        snoozed = client.snooze_watcher(request)
    if as_json:
        return output.print_json(to_json(snoozed))
    output.say(f"It rests until {output.local_time(snoozed.until_ts)}.")
