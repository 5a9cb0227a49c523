"""The commands verdict, currency, postage and digest."""

from typing import Annotated

import typer

from tantalus.contract.client import Client
from tantalus.contract.codec import from_json, to_json
from tantalus.features.prices.timetable import Every, Weekday
from tantalus.terminal import output
from tantalus.terminal.lookup import one_watcher
from tantalus.terminal.output import AsJson
from tantalus.v1 import prices_pb2 as pb

app = typer.Typer()


@app.command()
def verdict(
    which: Annotated[str, typer.Argument(metavar="WATCHER", help="Its id or part of its name, or one of its pages.")],
    price: Annotated[str | None, typer.Argument(help='One seen elsewhere, to judge instead: "£385".')] = None,
    as_json: AsJson = False,
) -> None:
    """Say whether a product's price is a good one."""
    with Client.local() as client:
        reply = client.get_verdict(pb.GetVerdictRequest(id=one_watcher(client, which), price=price))
    if as_json:
        return output.print_json(to_json(reply))
    found = reply.verdict
    output.say(reply.name, "bold")
    if found.delivered.sum:
        output.say(f"At {found.shop}: {found.delivered.sum}" if found.shop else found.delivered.sum)
    output.say(found.sentence)
    output.say(f"Lowest: {output.price(found.lowest, found.currency)}. Days seen on sale: {found.looked_days}.")


@app.command()
def currency(
    code: Annotated[str | None, typer.Argument(help='Such as EUR, or "" for each product\'s own.')] = None,
    as_json: AsJson = False,
) -> None:
    """Show or set the currency in which the household compares prices."""
    with Client.local() as client:
        if code is not None:
            client.set_currency(pb.SetCurrencyRequest(currency=code))
        reply = client.get_pricing(pb.GetPricingRequest())
    if as_json:
        return output.print_json(to_json(reply))
    pricing = reply.pricing
    output.say(f"Prices are compared in {pricing.currency or 'the currency of each product'}.")
    if pricing.rates_day:
        output.say(f"The exchange rates are those of {pricing.rates_day}.")
    output.warn(filter(None, [pricing.rates_problem]))


@app.command()
def postage(
    shop: Annotated[str, typer.Argument(help="Its site, or any of its pages. Without it, lists what is set.")] = "",
    amount: Annotated[str | None, typer.Argument(help='For one order: 4.90, "4,90 €", or 0.')] = None,
    free_above: Annotated[str | None, typer.Option(metavar="PRICE", help="Postage is free from this price on.")] = None,
    import_pct: Annotated[
        float, typer.Option("--import", metavar="PERCENT", min=0, max=500, help="Added to price and postage.")
    ] = 0,
    clear: Annotated[bool, typer.Option("--clear", help="Go by the shop's pages again.")] = False,
    as_json: AsJson = False,
) -> None:
    """Say what a shop charges on top of its prices, in place of what was said before."""
    is_given = bool(amount or free_above or import_pct)
    if (is_given and clear) or ((is_given or clear) and not shop):
        raise typer.BadParameter("name a shop, and give either its charges or --clear")
    with Client.local() as client:
        if is_given or clear:
            client.set_postage(
                pb.SetPostageRequest(shop=shop, amount=amount, free_above=free_above, import_pct=import_pct)
            )
        reply = client.get_pricing(pb.GetPricingRequest())
    if as_json:
        return output.print_json(to_json(reply))
    if not reply.pricing.postage:
        return output.say("No postage is set, so it is taken from the shops' pages.")
    rows = (
        (
            each.shop,
            output.price(each.amount, each.currency),
            output.price(each.free_above, each.currency),
            f"{each.import_pct:g}%",
        )
        for each in reply.pricing.postage
    )
    output.print_table(("Shop", "Postage", "Free from", "Import"), rows)


@app.command()
def digest(
    every: Annotated[Every | None, typer.Argument(help="How often to send it.")] = None,
    at: Annotated[str, typer.Option(metavar="TIME", help="Such as 18:30, in the household's time zone.")] = "",
    on: Annotated[Weekday | None, typer.Option(case_sensitive=False, help="The day of a weekly one.")] = None,
    person: Annotated[str, typer.Option(metavar="NAME", help="Whose it is; the house's by default.")] = "",
    as_json: AsJson = False,
) -> None:
    """Show what the next digest holds so far, or choose how often and when it comes."""
    with Client.local() as client:
        if every or at or on:
            chosen = {"person": person, "every": every or (on and Every.WEEKLY), "at": at, "weekday": on}
            client.set_digest(from_json(pb.SetDigestRequest, chosen))
        reply = client.get_digest(pb.GetDigestRequest(person=person))
    if as_json:
        return output.print_json(to_json(reply))
    day = f" on {output.spoken(pb.Weekday, reply.weekday).title()}s" if reply.every == pb.DIGEST_EVERY_WEEKLY else ""
    when = "" if reply.every == pb.DIGEST_EVERY_OFF else f",{day} at {reply.at}"
    output.say(f"The digest is {output.spoken(pb.DigestEvery, reply.every)}{when}.", "bold")
    for line in reply.lines or ["There is nothing to tell so far."]:
        output.say(line)
