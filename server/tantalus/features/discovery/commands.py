"""The commands for the pages that web searches propose, and for teaching a watcher."""

from typing import Annotated

import typer

from tantalus.contract.client import Client
from tantalus.contract.codec import to_json
from tantalus.terminal import output
from tantalus.terminal.lessons import LessonArgument
from tantalus.terminal.lookup import OnList
from tantalus.terminal.output import AsJson
from tantalus.v1 import discovery_pb2

app = typer.Typer()


@app.command()
def candidates(
    search_for: Annotated[
        str, typer.Option("--search", metavar="WATCHER", help="First search the web for this watcher, by its id.")
    ] = "",
    accept: Annotated[str, typer.Option(metavar="ID", help="Start watching this page.")] = "",
    reject: Annotated[str, typer.Option(metavar="ID", help="Never propose this page again.")] = "",
    unreject: Annotated[str, typer.Option(metavar="ID", help="Propose a rejected page again.")] = "",
    set_aside: Annotated[bool, typer.Option("--set-aside", help="List the pages that are not the product.")] = False,
    on_list: OnList = "",
    as_json: AsJson = False,
) -> None:
    """Show the shop pages that web searches propose, and accept or reject them."""
    with Client.local() as client:
        with output.working("Working"):
            if search_for:
                output.warn(client.run_discovery(discovery_pb2.RunDiscoveryRequest(watcher_id=search_for)).errors)
            if accept:
                target = client.accept_candidate(discovery_pb2.AcceptCandidateRequest(candidate_id=accept)).target
                output.warn([f"Watching {target.url} as {target.id}."])
            if reject:
                client.reject_candidate(discovery_pb2.RejectCandidateRequest(candidate_id=reject))
            if unreject:
                client.reject_candidate(discovery_pb2.RejectCandidateRequest(candidate_id=unreject, undo=True))
        status = discovery_pb2.CANDIDATE_STATUS_SET_ASIDE if set_aside else discovery_pb2.CANDIDATE_STATUS_PROPOSED
        listed = client.list_candidates(
            discovery_pb2.ListCandidatesRequest(watcher_id=search_for, status=status, on_list=on_list, limit=300)
        )
    if as_json:
        return output.print_json(to_json(listed))
    if not listed.candidates:
        return output.say("No page is set aside." if set_aside else "No page is waiting for an answer.")
    rows = (
        (
            each.id,
            each.watcher_id,
            str(each.score),
            each.title[:70],
            each.url,
            each.verdict_reason * (each.verdict != "it"),
        )
        for each in listed.candidates
    )
    output.print_table(("Id", "Watcher", "Score", "Title", "Address", "Doubt"), rows)


@app.command("teach-product")
def teach_product(
    watcher_id: Annotated[str, typer.Argument(metavar="WATCHER", help="The watcher's id.")],
    title: Annotated[str, typer.Argument(help="A title that its search pages or web searches show.")],
    lesson: LessonArgument,
    as_json: AsJson = False,
) -> None:
    """Say that a title is a watcher's product or is not, or take that back. Like titles follow it."""
    with Client.local() as client:
        request = discovery_pb2.TeachProductRequest(watcher_id=watcher_id, title=title, is_it=lesson.is_it)
        taught = client.teach_product(request)
    if as_json:
        return output.print_json(to_json(taught))
    rows = [
        *(("This is it", each) for each in taught.right_titles),
        *(("Not this", each) for each in taught.wrong_titles),
    ]
    return output.print_table(("Lesson", "Title"), rows) if rows else output.say("It has no lessons.")
