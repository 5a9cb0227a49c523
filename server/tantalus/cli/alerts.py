"""Commands for what has happened, and for how it reaches the household."""

import sys
from typing import Annotated

import typer

from tantalus.contract.client import Client
from tantalus.contract.codec import to_json
from tantalus.domain.errors import ConfirmRequiredError, InvalidError, UnavailableError
from tantalus.domain.text import words
from tantalus.terminal import output
from tantalus.terminal.lookup import OnList
from tantalus.terminal.output import AsJson
from tantalus.v1 import events_pb2, system_pb2

app = typer.Typer()
channel_app = typer.Typer(help="Set up and test the channels that alerts arrive on.", no_args_is_help=True)
app.add_typer(channel_app, name="channel")
Name = Annotated[str, typer.Argument(metavar="NAME", help="The channel's name.")]


@app.command()
def alerts(
    everything: Annotated[bool, typer.Option("--all", help="Include what was only logged or was dismissed.")] = False,
    undelivered: Annotated[
        bool, typer.Option("--undelivered", help="Show the messages that have not arrived.")
    ] = False,
    resend: Annotated[str, typer.Option(metavar="MESSAGE", help="Try an undelivered message again now.")] = "",
    types: Annotated[
        list[str] | None, typer.Option("--type", metavar="TYPE", help="Only this type, such as price-drop.")
    ] = None,
    since: Annotated[float | None, typer.Option(metavar="HOURS", min=0.01, help="Only the last hours.")] = None,
    limit: Annotated[int, typer.Option(min=1, max=300, help="How many of the latest to show.")] = 30,
    on_list: OnList = "",
    as_json: AsJson = False,
) -> None:
    """Show the latest alerts."""
    statuses = [] if everything else [events_pb2.EVENT_STATUS_CONFIRMED, events_pb2.EVENT_STATUS_PENDING]
    with Client.local() as client:
        if resend:
            return _report(client.resend_message(events_pb2.ResendMessageRequest(message_id=resend)).result, as_json)
        if undelivered:
            return _show_messages(
                client.list_messages(events_pb2.ListMessagesRequest(undelivered_only=True, limit=limit)), as_json
            )
        listed = client.list_events(
            events_pb2.ListEventsRequest(
                statuses=statuses,
                types=_event_types(types or []),
                hours=since,
                on_list=on_list,
                limit=limit,
                one_per_alert=not (as_json or types or everything),
            )
        )
    if as_json:
        return output.print_json(to_json(listed))
    if not listed.events:
        return output.say("No alert matches." if types or since or on_list else "No alerts yet.")
    rows = (
        (
            each.id,
            output.age(each.detected_at),
            output.spoken(events_pb2.EventType, each.type) + "? (a guess)" * bool(each.data.guessed),
            each.title[:60],
            each.summary,
            _fate(each),
        )
        for each in listed.events
    )
    output.print_table(("Id", "When", "What", "Product", "Details", "Status"), rows)


def _event_types(typed: list[str]) -> list[str]:
    known = {output.spoken(events_pb2.EventType, number): name for name, number in events_pb2.EventType.items()[1:]}
    wanted = [" ".join(words(part)) for each in typed for part in each.split(",")]
    if unknown := [each for each in wanted if each not in known]:
        choices = ", ".join(name.replace(" ", "-") for name in known)
        raise InvalidError(f"{unknown[0]!r} is not a type of alert", hint=f"Choose from {choices}.")
    return [known[each] for each in wanted]


def _fate(event: events_pb2.Event) -> str:
    if event.status == events_pb2.EVENT_STATUS_CONFIRMED:
        return "sent" if event.notified else "not sent"
    if event.status == events_pb2.EVENT_STATUS_PENDING:
        return "confirming"
    return f"{output.spoken(events_pb2.EventStatus, event.status)}: {event.data.reason}"


def _show_messages(listed: events_pb2.ListMessagesResponse, as_json: bool) -> None:
    if as_json:
        return output.print_json(to_json(listed))
    if not listed.messages:
        return output.say("Every message has been delivered.")
    rows = (
        (
            each.id,
            output.age(each.created_ts),
            each.channel,
            each.title,
            output.spoken(events_pb2.MessageStatus, each.status),
            each.detail,
        )
        for each in listed.messages
    )
    output.print_table(("Id", "Queued", "Channel", "Message", "Status", "Why"), rows)


def _report(result: events_pb2.SendResult, as_json: bool) -> None:
    if as_json:
        output.print_json(to_json(result))
    elif result.ok:
        output.say(f"Not sent: {result.skipped}." if result.skipped else f"Sent on {result.channel}.")
    if not result.ok:
        raise UnavailableError(f"{result.channel} did not take it: {result.error}")


@channel_app.command("add")
def add_channel(
    name: Name,
    url: Annotated[str, typer.Argument(metavar="URL", help="An Apprise URL, such as ntfys://ntfy.sh/my-topic.")],
    person: Annotated[str | None, typer.Option(metavar="NAME", help="Who alone reads it.")] = None,
    as_json: AsJson = False,
) -> None:
    """Add a channel or mend its URL, and send a test message on it."""
    with Client.local() as client:
        known = client.get_notify_status(system_pb2.GetNotifyStatusRequest()).channels
        replaces = name in known and known[name].removable
        if replaces and sys.stdin.isatty() and sys.stdout.isatty():
            typer.confirm(f"There is a channel {name} already. Replace its URL?", abort=True, err=True)
        client.set_channel(system_pb2.SetChannelRequest(name=name, url=url, person=person))
    if not as_json:
        output.say(f"Replaced the URL of {name}." if replaces else f"Added {name}.")
    try_channel(name, as_json)


@channel_app.command("test")
def try_channel(name: Name, as_json: AsJson = False) -> None:
    """Send a test message."""
    with Client.local() as client, output.working("Sending"):
        tested = client.test_channel(system_pb2.TestChannelRequest(channel=name))
    _report(tested.result, as_json)


@channel_app.command("remove")
def remove_channel(name: Name) -> None:
    """Remove a channel that was added. What waits for it goes to the other channels; `move` chooses one."""
    with Client.local() as client:
        client.set_channel(system_pb2.SetChannelRequest(name=name))
        waiting = client.get_notify_status(system_pb2.GetNotifyStatusRequest()).undelivered.get(name)
    output.say(f"Removed {name}.")
    if waiting:
        cures = f"`tantalus channel move {name} OTHER` moves them, and `tantalus channel discard {name}` drops them"
        output.warn([f"Undelivered messages: {waiting}. {cures}."])


@channel_app.command("move")
def move_messages(
    name: Name,
    to: Annotated[str, typer.Argument(metavar="OTHER", help="The channel that takes them.")],
    watchers: Annotated[
        bool, typer.Option("--watchers", help="Watchers limited to NAME use OTHER from now on.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Give a channel's undelivered alerts to another."""
    with Client.local() as client:
        done = client.move_messages(system_pb2.MoveMessagesRequest(channel=name, to=to, with_watchers=watchers))
    if as_json:
        return output.print_json(to_json(done))
    output.say(f"Messages moved to {to}: {done.moved}.")
    if done.left:
        output.warn([f"Left on {name}, since they are about a present that {to} must not carry: {done.left}."])


@channel_app.command("discard")
def discard_messages(name: Name, yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask.")] = False) -> None:
    """Stop trying to deliver what waits for a channel. The alerts stay in the history."""
    if not yes and not sys.stdin.isatty():
        raise ConfirmRequiredError(f"what waits for {name} would never be sent", hint="Add --yes to go ahead.")
    if not yes:
        typer.confirm(f"Never send what waits for {name}?", abort=True, err=True)
    with Client.local() as client:
        done = client.discard_messages(system_pb2.DiscardMessagesRequest(channel=name, confirm=True))
    output.say(f"Messages discarded: {done.discarded}.")
