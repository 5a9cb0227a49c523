"""The command that shows what information watchers found."""

from typing import Annotated

import typer

from tantalus.contract.client import Client
from tantalus.contract.codec import to_json
from tantalus.terminal import output
from tantalus.terminal.lookup import OnList
from tantalus.terminal.output import AsJson
from tantalus.v1 import news_pb2

app = typer.Typer()


@app.command()
def news(
    everything: Annotated[bool, typer.Option("--all", help="Include repeats and what is not material.")] = False,
    limit: Annotated[int, typer.Option(min=1, max=300, help="How many of the latest to show.")] = 30,
    on_list: OnList = "",
    as_json: AsJson = False,
) -> None:
    """Show what the information watchers found."""
    with Client.local() as client:
        listed = client.list_info_items(
            news_pb2.ListInfoItemsRequest(material_only=not everything, on_list=on_list, limit=limit)
        )
    if as_json:
        return output.print_json(to_json(listed))
    if not listed.items:
        return output.say("No news yet.")
    rows = (
        (output.age(each.published_ts), output.spoken(news_pb2.Verdict, each.verdict), each.title[:80], each.url)
        for each in listed.items
    )
    output.print_table(("When", "Verdict", "Title", "Address"), rows)
