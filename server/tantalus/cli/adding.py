"""The command add."""

import shlex
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from tantalus.cli.confirming import ask_about
from tantalus.cli.watching import outcome_of, unit_price_of
from tantalus.contract.client import CallError, Client
from tantalus.contract.codec import to_json
from tantalus.domain.errors import InvalidError
from tantalus.domain.labels import MAX_LIST_NAME_LENGTH, SEARCH_PAGE_LEVEL
from tantalus.domain.links import looks_like_a_wishlist
from tantalus.domain.text import one_line
from tantalus.terminal import output
from tantalus.terminal.lookup import one_watcher
from tantalus.terminal.output import AsJson
from tantalus.v1 import app_pb2, lists_pb2, prices_pb2, system_pb2, targets_pb2, verdicts_pb2
from tantalus.v1 import watchers_pb2 as pb

app = typer.Typer()
_LIMITS = ("price_threshold", "unit_threshold", "below_usual_pct", "new_low")
_OF_A_SEARCH = "Its products are followed, and a new one alerts. The watcher's product terms narrow them."
_OF_A_WISHLIST = "Each item is watched as a product of its own, for as long as it is on the wishlist."


@app.command()
def add(
    urls: Annotated[list[str], typer.Argument(metavar="URL...", help="The pages, one product each.")],
    below: Annotated[
        str | None,
        typer.Option(
            metavar="PRICE", help='Ring at or under this, delivered: "49,90 €", "4 €/kg", 15% under the usual, or low.'
        ),
    ] = None,
    all_drops: Annotated[
        bool, typer.Option("--all-drops", help="Once it has a limit, ring for other drops too, not only in the digest.")
    ] = False,
    variant: Annotated[str, typer.Option(help='The size or colour to follow, such as "Blue / M", or "any".')] = "",
    name: Annotated[str, typer.Option(help="What to call it; the product's name by default.")] = "",
    every: Annotated[
        int | None, typer.Option(metavar="MINUTES", min=5, max=10080, help="How often to check; 30 by default.")
    ] = None,
    to: Annotated[str, typer.Option(metavar="WATCHER", help="Add the pages as more shops of this product.")] = "",
    lists: Annotated[list[str] | None, typer.Option("--list", metavar="NAME", help="Put it on this list.")] = None,
    person: Annotated[str, typer.Option(metavar="NAME", help="Whose it is, and so who is alerted.")] = "",
    present_for: Annotated[
        list[str] | None, typer.Option("--for", metavar="NAME", help="A present, hidden from this person.")
    ] = None,
    wish: Annotated[bool, typer.Option("--wish", help="Put it on the wish list of --person.")] = False,
    join: Annotated[
        bool | None, typer.Option(help="Join the shops that sell one product. By default, it asks.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Watch product pages for restocks and price drops. Exits with 1 if a link was refused."""
    if to and (name or present_for or (person and not wish)):
        raise InvalidError("with --to, the product keeps its name and its people", hint="Leave those options out.")
    if name and len(urls) > 1:
        raise InvalidError("--name is for one link", hint="Add the first with --name, and the others with --to.")
    if wish and not person:
        raise InvalidError("--wish needs to know whose wish it is", hint="Add --person NAME.")
    if not all(0 < len(each.strip()) <= len(each) <= MAX_LIST_NAME_LENGTH for each in lists or ()):
        raise InvalidError(f"a list's name must have 1 to {MAX_LIST_NAME_LENGTH} characters")
    wanted = pb.WatchUrlRequest(
        below=below,
        name=name,
        interval_min=every,
        variant=variant,
        person=person,
        present_for=present_for,
        drops_to_digest=not all_drops,
    )
    added = []
    with Client.local() as client:
        watcher_id = to and _watcher(client, one_watcher(client, to)).id
        for wanted.url in urls:
            try:
                added.append(_add_one(client, wanted, watcher_id, lists or (), wish=wish))
            except CallError as error:
                if len(urls) == 1:
                    raise
                output.warn([f"{one_line(wanted.url, 100)}: {error.detail.message}"])
            else:
                if not as_json:
                    _show(added[-1], is_alone=len(urls) == 1, verdict=_verdict(client, added[-1]))
        if join or (join is None and not as_json):
            _join_twins(client, added, is_agreed=bool(join), is_quiet=as_json)
        warnings = client.get_status(system_pb2.GetStatusRequest()).warnings
    if as_json:
        output.print_json(to_json(added[0]) if len(urls) == 1 else {"added": list(map(to_json, added))})
    else:
        output.warn(warnings)
    raise typer.Exit(len(added) < len(urls))


def _watcher(client: Client, watcher_id: str) -> pb.Watcher:
    return client.get_watcher(pb.GetWatcherRequest(watcher_id=watcher_id)).detail.watcher


def _add_one(
    client: Client, wanted: pb.WatchUrlRequest, to_id: str, lists: Sequence[str], *, wish: bool
) -> pb.WatchUrlResponse:
    with output.working("Reading the page"):
        added = _add_shop(client, wanted, to_id) if to_id else client.watch_url(wanted)
    if lists:
        client.change_lists(lists_pb2.ChangeListsRequest(watcher_ids=[added.watcher.id], add=lists))
        added.watcher.CopyFrom(_watcher(client, added.watcher.id))
    if wish:
        client.set_wish(lists_pb2.SetWishRequest(watcher_id=added.watcher.id, person=wanted.person))
    return added


def _add_shop(client: Client, wanted: pb.WatchUrlRequest, watcher_id: str) -> pb.WatchUrlResponse:
    settings = targets_pb2.TargetSettings(
        price_threshold=wanted.below or None, interval_min=wanted.interval_min or None, variant=wanted.variant or None
    )
    shop = client.add_target(targets_pb2.AddTargetRequest(watcher_id=watcher_id, url=wanted.url, settings=settings))
    watcher = _watcher(client, watcher_id)
    return pb.WatchUrlResponse(watcher=watcher, target=shop.target, check=shop.check, existing=shop.existing)


def _verdict(client: Client, added: pb.WatchUrlResponse) -> verdicts_pb2.PriceVerdict:
    return client.get_verdict(prices_pb2.GetVerdictRequest(id=added.target.id)).verdict


def _show_limit(added: pb.WatchUrlResponse, verdict: verdicts_pb2.PriceVerdict) -> None:
    target, policies = added.target, added.watcher.config.policies
    if target.HasField("delivered"):
        output.say(f"Delivered: {target.delivered.sum}")
    if not target.price_threshold and (policies.below_usual_pct or policies.new_low):
        share = f"{policies.below_usual_pct:g}% under the usual price"
        output.say(f"Limit: {share if policies.below_usual_pct else 'a new low'}")
    elif not target.price_threshold and policies.price_threshold and policies.currency:
        output.say(f"Limit: {output.price(policies.price_threshold, policies.currency)}")
    elif target.limit:
        output.say(f"Limit: {output.price(target.limit, target.last_currency or policies.currency)}, before postage")
    elif verdict.suggested_limit and not (policies.price_threshold or policies.unit_threshold):
        suggested = f"{verdict.suggested_limit}{verdict.currency}"
        again = f"--variant {shlex.quote(target.variant)} and " * bool(target.variant)
        output.say(
            f"To hear only of a good price, add it again with {again}--below {suggested}, --below 15% or --below low."
        )
    if policies.drops_to_digest and (target.limit or any(getattr(policies, key) for key in _LIMITS)):
        output.say("Drops that stay above it are left to `tantalus digest`.")


def _show(added: pb.WatchUrlResponse, *, is_alone: bool, verdict: verdicts_pb2.PriceVerdict) -> None:
    target = added.target
    output.say(f"{'Already watching' if added.existing else 'Watching'} {added.watcher.name} ({target.id})", "bold")
    if added.resumed:
        output.say("It was paused, and is running again.")
    elif target.status == targets_pb2.TARGET_STATUS_PAUSED:
        output.say("It is paused, so it is not checked until you resume it.", "yellow")
    output.say(outcome_of(added.check))
    if target.HasField("unit_price"):
        output.say(f"That is {unit_price_of(target)}.")
    if target.last_variant and not target.variant:
        output.say(f"It follows {target.last_variant}. For another, add it with --variant NAME or --variant any.")
    if target.source_level == SEARCH_PAGE_LEVEL:
        output.say(_OF_A_WISHLIST if looks_like_a_wishlist(target.url) else _OF_A_SEARCH)
    _show_limit(added, verdict)
    output.warn(target.warnings)
    if choices := " or ".join(target.size_choices):
        output.say(f"It may hold {choices}. Say which with `tantalus size {target.id} SIZE`.")
    ask_about(target)
    if not is_alone:
        output.say("")


def _join_twins(client: Client, added: Sequence[pb.WatchUrlResponse], *, is_agreed: bool, is_quiet: bool) -> None:
    """One question for them all. The oldest watcher of each product stays."""
    groups = _twins(client, added)
    for group in () if is_quiet else groups:
        output.say("One product, by barcode or name: " + ", ".join(f"{each.name[:50]} ({each.id})" for each in group))
    if groups and not is_agreed:
        if not sys.stdin.isatty():
            return output.say("To compare their shops as one product, run this again with --join.")
        if not typer.confirm("Join them, to compare their shops?", err=True):
            return
    for kept, *others in groups:
        for other in others:
            try:
                client.join_watchers(app_pb2.JoinWatchersRequest(watcher_id=kept.id, other_id=other.id))
            except CallError as error:
                output.warn([f"{other.id} was not joined: {error.detail.message}"])
                continue
            for each in (each for each in added if each.watcher.id in (kept.id, other.id)):
                each.watcher.CopyFrom(_watcher(client, kept.id))
                each.target.watcher_id = kept.id
            if not is_quiet:
                output.say(f"Joined {other.id} to {kept.name} ({kept.id})")


def _twins(client: Client, added: Sequence[pb.WatchUrlResponse]) -> list[list[pb.Watcher]]:
    groups, grouped = [], set[str]()
    for watcher_id in dict.fromkeys(each.watcher.id for each in added):
        if watcher_id not in grouped:
            product = client.get_product(app_pb2.GetProductRequest(watcher_id=watcher_id))
            group = [each for each in (product.summary.watcher, *product.twins) if each.id not in grouped]
            if len(group) > 1:
                groups.append(sorted(group, key=lambda each: (len(each.id), each.id)))
                grouped |= {each.id for each in group}
    return groups
