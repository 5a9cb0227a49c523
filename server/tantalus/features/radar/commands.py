"""Commands for the stock radar and its releases."""

from typing import Annotated

import typer

from tantalus.contract.client import Client
from tantalus.contract.codec import to_json
from tantalus.terminal import output
from tantalus.terminal.lookup import OnList
from tantalus.terminal.output import AsJson
from tantalus.v1 import radar_pb2 as pb
from tantalus.v1.readings_pb2 import Availability

app = typer.Typer()
OFF = 'The radar is off. Turn it on with: tantalus radar --on WATCHER --terms "pokemon, 30, aniversario"'


@app.command()
def radar(
    on: Annotated[str, typer.Option(metavar="WATCHER", help="Turn the radar on for this watcher, by its id.")] = "",
    off: Annotated[str, typer.Option(metavar="WATCHER", help="Turn it off for this watcher.")] = "",
    terms: Annotated[str, typer.Option(help="With --on: the words to look for, with commas between.")] = "",
    run: Annotated[bool, typer.Option("--run", help="Read the aggregators first.")] = False,
    store: Annotated[str, typer.Option(metavar="SHOP", help="Only this shop, with what it has sold out of.")] = "",
    limit: Annotated[int, typer.Option(min=1, max=500, help="How many offers to show.")] = 30,
    on_list: OnList = "",
    as_json: AsJson = False,
) -> None:
    """Show the trading-card stock that aggregators report for the watchers."""
    if terms and not on:
        raise typer.BadParameter("needs --on", param_hint="--terms")
    with Client.local() as client:
        if on:
            words = [term.strip() for term in terms.split(",") if term.strip()]
            client.set_up_radar(pb.SetUpRadarRequest(watcher_id=on, enabled=True, terms=words))
        if off:
            client.set_up_radar(pb.SetUpRadarRequest(watcher_id=off, enabled=False))
        if run:
            with output.working("Reading the aggregators"):
                client.run_radar(pb.RunRadarRequest())
        status = client.get_radar_status(pb.GetRadarStatusRequest(on_list=on_list))
        asked = pb.ListRadarOffersRequest(store=store, buyable=None if store else True, on_list=on_list, limit=limit)
        listed = client.list_radar_offers(asked)
    if as_json:
        return output.print_json(to_json(status) | to_json(listed))
    output.warn(status.radar.warnings)
    if not status.radar.watchers:
        return output.say("Nothing on that list has the radar on." if on_list else OFF)
    if not status.radar.HasField("last_run_ts"):
        return output.say("The radar's first cycle has not ended yet. Wait for it with: tantalus radar --run")
    if listed.offers:
        rows = (
            (
                each.store,
                output.state(each.state),
                output.price(each.price, each.currency),
                each.title[:60],
                _note(each),
            )
            for each in listed.offers
        )
        output.print_table(("Shop", "State", "Price", "Product", "Note"), rows)
    counts = f"{status.radar.buyable} of {status.radar.offers} offers can be bought"
    output.say(f"{counts}. Last cycle: {output.age(status.radar.last_run_ts)}.")


def _note(offer: pb.RadarOffer) -> str:
    if offer.stale or offer.denied:
        return "old reading" if offer.stale else "says the shop's page"
    return f"silent: {output.spoken(pb.RadarObjection, offer.objection)}" if offer.objection else offer.lang


@app.command()
def releases(
    days: Annotated[int, typer.Option(min=0, max=365, help="How far to look ahead.")] = 120,
    on_list: OnList = "",
    as_json: AsJson = False,
) -> None:
    """Show the coming trading-card releases, and where to buy them."""
    with Client.local() as client:
        listed = client.list_releases(pb.ListReleasesRequest(upcoming_days=days, on_list=on_list))
        status = client.get_radar_status(pb.GetRadarStatusRequest()).radar
    if as_json:
        return output.print_json(to_json(listed))
    output.warn(status.warnings)
    if not listed.releases:
        return output.say(f"No release is known for the next {days} days." if status.watchers else OFF)
    for release in listed.releases:
        output.say(f"{release.date}  {release.title} ({_when(release)})", "bold")
        if release.where.stale:
            output.say(f"{release.source} has not been readable for hours, so the stock is not known.")
        for shop in (*release.where.chains, *release.where.shops):
            state = "by invitation" if shop.by_invitation else output.spoken(Availability, shop.state)
            output.say(f"• {shop.store}: {state}, {output.price(shop.price, shop.currency)}  {shop.url}".rstrip())


def _when(release: pb.Release) -> str:
    if not release.HasField("days"):
        return "no day yet"
    far = f"in {release.days} days" if release.days > 0 else f"{-release.days} days ago"
    when = {-1: "yesterday", 0: "today", 1: "tomorrow"}.get(release.days, far)
    return f"{when}, to be confirmed" if release.tentative else when
