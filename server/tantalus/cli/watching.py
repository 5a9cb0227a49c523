"""The everyday commands: list, check, history, correct, resolve, pause, resume and remove."""

import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal
from itertools import islice
from typing import Annotated

import typer
from rich.text import Text

from tantalus.contract.client import Client
from tantalus.contract.codec import to_json
from tantalus.domain.errors import ConfirmRequiredError
from tantalus.domain.labels import SEARCH_PAGE_LEVEL, with_variant
from tantalus.domain.text import one_line
from tantalus.domain.units import Unit, format_unit_price
from tantalus.terminal import output
from tantalus.terminal.lookup import (
    OnList,
    Which,
    all_targets,
    name_of,
    one_target,
    pages,
    people_names,
    shop_of,
    whose,
)
from tantalus.terminal.output import AsJson
from tantalus.v1 import app_pb2, browser_pb2, presets_pb2, readings_pb2, verdicts_pb2, watchers_pb2
from tantalus.v1 import targets_pb2 as pb

app = typer.Typer()
_PARALLEL_CHECKS = 8
_GRADED = (verdicts_pb2.GRADE_GREAT, verdicts_pb2.GRADE_GOOD, verdicts_pb2.GRADE_USUAL, verdicts_pb2.GRADE_HIGH)
_FIRST_STEPS = "Nothing is watched yet. Try `tantalus add URL`, or see `tantalus presets`."


@app.command("list")
def list_(
    text: Annotated[str, typer.Argument(help="Only those whose name or address holds this.")] = "",
    on_list: OnList = "",
    as_json: AsJson = False,
) -> None:
    """Show what is watched, with its last price and stock."""
    with Client.local() as client:
        targets = list(all_targets(client, query=text, on_list=on_list))
        if as_json:
            return output.print_json({"targets": [to_json(target) for target in targets]})
        presets = client.list_presets(presets_pb2.ListPresetsRequest()).presets
        watchers, names = list(_summaries(client, text, on_list)), people_names(client)
    unstarted = {each.watcher_id for each in presets if not each.enabled and not text}
    targets = [each for each in targets if each.watcher_id not in unstarted or each.HasField("last_check_ts")]
    searching = [each.watcher.name for each in watchers if each.watcher.enabled and not each.watcher.targets]
    if not (targets or searching):
        return output.say("Nothing matches." if text or on_list else _FIRST_STEPS)
    grades = {each.verdict.target_id: each.verdict.grade for each in watchers if each.verdict.grade in _GRADED}
    if targets:
        owners = {each.watcher.id: whose(each.watcher, names) for each in watchers}
        rows = (_row(each, grades.get(each.id)) + [owners.get(each.watcher_id, "")] * bool(names) for each in targets)
        output.print_table(("Id", "Product", "Shop", "Price", "Limit", "Stock", "Read", *["Whose"] * bool(names)), rows)
    if searching:
        output.say(f"Watchers without pages: {', '.join(searching)}.")
    output.warn(f"{each.id}: {note}" for each in targets for note in (each.last_error, *each.warnings) if note)


def _summaries(client: Client, text: str, on_list: str) -> Iterator[app_pb2.WatcherSummary]:
    request = app_pb2.BrowseWatchersRequest(query=text, on_list=on_list, limit=300)
    return (summary for page in pages(client.browse_watchers, request) for summary in page.watchers)


def unit_price_of(target: pb.Target) -> str:
    price, unit = target.unit_price.price, target.unit_price.unit
    return format_unit_price(Decimal(price), target.last_currency, Unit(unit), "en") if price else ""


def _row(target: pb.Target, grade: int | None) -> list[str | Text]:
    remark = " (paused)" if target.status == pb.TARGET_STATUS_PAUSED else " (old)" if target.stale else ""
    total, currency = target.delivered.total, target.delivered.currency
    adds_up = total and (currency != target.last_currency or Decimal(total) != Decimal(target.last_price))
    notes = (
        unit_price_of(target),
        f"{output.price(total, currency)} in all" if adds_up else "",
        output.spoken(verdicts_pb2.Grade, grade) if grade else "",
    )
    return [
        target.id,
        with_variant(name_of(target)[:70], target.last_variant),
        shop_of(target),
        output.price(target.last_price, target.last_currency) + "".join(f" ({each})" for each in notes if each),
        output.price(target.limit, target.last_currency),
        "a list" if target.source_level == SEARCH_PAGE_LEVEL else output.state(target.last_state),
        Text(output.age(target.last_reading_ts) + remark, "yellow" if remark else ""),
    ]


@app.command()
def check(
    which: Annotated[
        str, typer.Argument(metavar="[TARGET]", help="Its id, address or part of its name; all by default.")
    ] = "",
    as_json: AsJson = False,
) -> None:
    """Check now. Exits with 1 if a page could not be read."""
    with Client.local() as client, ThreadPoolExecutor(_PARALLEL_CHECKS) as pool:
        running = (target for target in all_targets(client) if target.status != pb.TARGET_STATUS_PAUSED)
        targets = [one_target(client, which)] if which else list(running)
        replies = pool.map(client.check_target, (pb.CheckTargetRequest(target_id=target.id) for target in targets))
        checks = [reply.check for reply in output.progress(replies, "Checking", len(targets))]
    if as_json:
        output.print_json({"checked": [to_json(each) for each in checks]})
    elif targets:
        rows = (
            (target.id, name_of(target)[:70], outcome_of(each)) for target, each in zip(targets, checks, strict=True)
        )
        output.print_table(("Id", "Product", "Result"), rows)
    else:
        output.say("There is nothing to check.")
    raise typer.Exit(any(each.error for each in checks))


def outcome_of(result: pb.Check) -> Text:
    if result.queued:
        return Text("The check goes on in the background.")
    wait = f" The shop is left alone until {output.local_time(result.retry_ts)}." if result.HasField("retry_ts") else ""
    if result.blocked:
        cure = f"To answer the shop yourself, use the app or `tantalus resolve {result.target_id}`."
        return Text(f"Not read: {result.error}.{wait} {cure}", "red")
    if not result.ok:
        return Text(f"Not read: {result.error}{wait and '.'}{wait}", "red")
    if result.page_kind == readings_pb2.PAGE_KIND_LISTING and not result.confidence:
        return Text(f"A list with {result.matched_offers} matching products")
    return Text.assemble(
        f"{output.price(result.price, result.currency)}, " if result.price else "No price, ", output.state(result.state)
    )


@app.command()
def history(
    which: Which,
    limit: Annotated[int, typer.Option(min=1, max=500, help="How many of the latest changes to show.")] = 50,
    as_json: AsJson = False,
) -> None:
    """Show how a product's price and stock have changed."""
    with Client.local() as client:
        found = client.get_target(pb.GetTargetRequest(target_id=one_target(client, which).id, history=limit))
    if as_json:
        return output.print_json(to_json(found))
    target = found.target
    output.say(f"{name_of(target)} at {shop_of(target)}", "bold")
    rows = (
        (
            output.local_time(point.checked_at),
            output.price(point.price, point.currency),
            output.state(point.availability),
        )
        for point in found.price_history
    )
    output.print_table(("Since", "Price", "Stock"), rows)
    lowest = output.price(target.min_price, target.last_currency)
    output.say(f"Lowest: {lowest}. Last read: {output.age(target.last_reading_ts)}. {target.last_witness}".strip())


@app.command()
def correct(
    which: Which,
    price: Annotated[str | None, typer.Option(metavar="LOCATOR", help="Where the price is, or css:SELECTOR.")] = None,
    stock: Annotated[str | None, typer.Option(metavar="LOCATOR", help="Where the stock is, or css:SELECTOR.")] = None,
    undo: Annotated[bool, typer.Option("--undo", help="Let the reader decide again.")] = False,
    as_json: AsJson = False,
) -> None:
    """Say where a shop's price or stock really is. Without options, lists what the page offers to choose from."""
    if undo:
        price, stock = price or "", stock or ""
    with Client.local() as client:
        target = one_target(client, which)
        if price is None and stock is None:
            with output.working("Reading the page"):
                found = client.list_page_candidates(pb.ListPageCandidatesRequest(target_id=target.id))
            return output.print_json(to_json(found)) if as_json else _show_candidates(found, target.id)
        with output.working("Reading the page"):
            done = client.correct_target(pb.CorrectTargetRequest(target_id=target.id, price=price, availability=stock))
    if as_json:
        return output.print_json(to_json(done))
    output.say(f"This holds for all pages of {shop_of(target)}. {name_of(target)} now reads:", "bold")
    output.say(outcome_of(done.check))
    output.warn(done.target.warnings)


@app.command()
def size(
    which: Which,
    amount: Annotated[str, typer.Argument(metavar="SIZE", help='Such as "330 g" or "6 x 33 cl"; "" to read the page.')],
    as_json: AsJson = False,
) -> None:
    """Say how much one purchase holds, where the page is ambiguous or misread."""
    with Client.local() as client:
        request = pb.UpdateTargetRequest(target_id=one_target(client, which).id, settings={"size": amount})
        updated = client.update_target(request)
    _report("Set the size of", updated, as_json)
    if not as_json and updated.target.HasField("unit_price"):
        output.say(f"That is {unit_price_of(updated.target)}.")


def _show_candidates(found: pb.ListPageCandidatesResponse, target_id: str) -> None:
    rows = (
        [
            "now" if each.chosen else "",
            output.price(each.price, each.currency) if each.subject == "price" else output.state(each.availability),
            each.text[:60],
            Text(one_line(each.locator, 500)),
        ]
        for each in found.candidates
    )
    output.print_table(("Used", "Reads as", "The page says", "Locator"), rows)
    output.say(f"Choose with `tantalus correct {target_id} --price LOCATOR` or `--stock LOCATOR`.")


@app.command()
def resolve(which: Which, as_json: AsJson = False) -> None:
    """Open a blocked page in a window on the daemon's screen, to answer its CAPTCHA or login yourself."""
    with Client.local() as client:
        request = browser_pb2.ResolveTargetRequest(target_id=one_target(client, which).id)
        with output.working("Waiting for you in the browser's window"):
            resolved = client.resolve_target(request)
    if as_json:
        output.print_json(to_json(resolved))
    else:
        output.say(outcome_of(resolved.check))
    raise typer.Exit(bool(resolved.check.error))


@app.command()
def pause(which: Which, as_json: AsJson = False) -> None:
    """Stop checking a product, and keep its history."""
    with Client.local() as client:
        request = pb.UpdateTargetRequest(target_id=one_target(client, which).id, status=pb.TARGET_STATUS_PAUSED)
        _report("Paused", client.update_target(request), as_json)


@app.command()
def resume(which: Which, as_json: AsJson = False) -> None:
    """Check a paused product again. Its watcher is resumed too."""
    with Client.local() as client:
        target = one_target(client, which)
        client.patch_watcher(watchers_pb2.PatchWatcherRequest(watcher_id=target.watcher_id, enabled=True))
        _report(
            "Resumed",
            client.update_target(pb.UpdateTargetRequest(target_id=target.id, status=pb.TARGET_STATUS_ACTIVE)),
            as_json,
        )


def _report(done: str, updated: pb.UpdateTargetResponse, as_json: bool) -> None:
    if as_json:
        output.print_json(to_json(updated))
    else:
        output.say(f"{done} {name_of(updated.target)} ({updated.target.id})")


@app.command()
def remove(
    which: Which,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
    as_json: AsJson = False,
) -> None:
    """Delete a product, which waits 30 days in the bin. One shop of several is deleted for good, with its history."""
    with Client.local() as client:
        target = one_target(client, which)
        is_whole = len(list(islice(all_targets(client, watcher_id=target.watcher_id), 2))) < 2
        if not yes and not sys.stdin.isatty():
            raise ConfirmRequiredError(f"this deletes {target.id} with its history", hint="Add --yes to go ahead.")
        if not yes:
            typer.confirm(f"Delete {name_of(target)} with its history?", abort=True, err=True)
        if is_whole:
            client.discard_watchers(app_pb2.DiscardWatchersRequest(watcher_ids=[target.watcher_id]))
        else:
            client.delete_target(pb.DeleteTargetRequest(id=target.id, confirm=True))
    if as_json:
        return output.print_json(to_json(pb.DeleteTargetResponse(deleted=target.id)))
    output.say(f"Removed {name_of(target)} ({target.id})")
    if is_whole:
        output.say(f"For 30 days, `tantalus bin --restore {target.watcher_id}` brings it back.")
