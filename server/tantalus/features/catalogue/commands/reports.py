"""Commands that show what catalogue watchers know."""

from typing import Annotated

import typer

from tantalus.contract.client import Client
from tantalus.contract.codec import to_json
from tantalus.domain.errors import InvalidError, NotFoundError
from tantalus.domain.text import fold
from tantalus.terminal import output
from tantalus.terminal.lookup import OnList
from tantalus.terminal.output import AsJson
from tantalus.v1 import stores_pb2 as pb

WhichWatcher = Annotated[str, typer.Option("--watcher", metavar="WATCHER", help="Its id, or part of its name.")]
AtStore = Annotated[str, typer.Option("--store", metavar="NUMBER", help="Only at this store.")]
Words = Annotated[str, typer.Argument(help="Words of the name, brand or model.")]
Limit = Annotated[int, typer.Option(min=1, max=300, help="How many to show.")]


def catalogues(client: Client, which: str, *, running_only: bool = False) -> list[pb.Catalogue]:
    """The one that is named, or all."""
    every = list(client.list_catalogues(pb.ListCataloguesRequest()).catalogues)
    if not every:
        raise NotFoundError("no catalogue is watched", hint="Start with `tantalus stores watch`.")
    if not which:
        return [each for each in every if each.watcher.enabled or not running_only]
    exact = [each for each in every if fold(which) in (each.watcher.id, fold(each.watcher.name))]
    found = exact or [each for each in every if fold(which) in fold(each.watcher.name)]
    if len(found) != 1:
        choices = ", ".join(f"{each.watcher.id} ({each.watcher.name[:40]})" for each in (found or every)[:8])
        raise InvalidError(f"{which!r} matches {len(found)} catalogue watchers", hint=f"Choose from {choices}.")
    return found


def deals(
    words: Words = "",
    watcher: WhichWatcher = "",
    store: AtStore = "",
    clearance: Annotated[bool, typer.Option("--clearance", help="Only in-store clearance.")] = False,
    limit: Limit = 30,
    on_list: OnList = "",
    as_json: AsJson = False,
) -> None:
    """Show the deals, deepest discount first."""
    request = pb.ListDealsRequest(query=words, store_id=store, clearance_only=clearance, on_list=on_list, limit=limit)
    with Client.local() as client:
        request.watcher_id = catalogues(client, watcher)[0].watcher.id if watcher else ""
        listed = client.list_deals(request)
    if as_json:
        return output.print_json(to_json(listed))
    if not listed.deals:
        return output.say("No deals right now.")
    rows = (
        (
            item.id,
            f"{best.discount_pct}%",
            output.price(best.best_price, best.reading.currency),
            output.price(best.usual_price, best.reading.currency),
            "clearance" if best.lead else "online, unproven" if best.unproven else "online",
            _name(item),
            ", ".join(_stock_at(shelf) for shelf in item.shelves if shelf.best_price == best.best_price),
        )
        for item in listed.deals
        for best in item.shelves[:1]
    )
    output.print_table(("Id", "Off", "Price", "Usually", "Deal", "Product", "Stock"), rows)
    if any(item.shelves[0].lead for item in listed.deals):
        output.say("A clearance is a lead: check before you go.", "dim")


def products(
    words: Words = "",
    watcher: WhichWatcher = "",
    store: AtStore = "",
    limit: Limit = 30,
    on_list: OnList = "",
    as_json: AsJson = False,
) -> None:
    """Search the products that have been found."""
    request = pb.ListCatalogueItemsRequest(query=words, store_id=store, on_list=on_list, limit=limit)
    with Client.local() as client:
        request.watcher_id = catalogues(client, watcher)[0].watcher.id if watcher else ""
        listed = client.list_catalogue_items(request)
    if as_json:
        return output.print_json(to_json(listed))
    if not listed.items:
        return output.say("No product matches.")
    rows = (
        (
            item.id,
            _name(item),
            item.model,
            output.price(best.best_price, best.reading.currency),
            ", ".join(map(_stock_at, item.shelves)),
            output.age(best.seen_ts),
        )
        for item in listed.items
        for best in item.shelves[:1]
    )
    output.print_table(("Id", "Product", "Model", "Price", "Stock", "Read"), rows)


def history(
    item: Annotated[str, typer.Argument(metavar="ID", help="From `stores deals` or `stores products`.")],
    as_json: AsJson = False,
) -> None:
    """Show a product's changes of price and stock at each store."""
    with Client.local() as client:
        found = client.get_catalogue_item(pb.GetCatalogueItemRequest(item_id=item.lower(), history=5000))
    if as_json:
        return output.print_json(to_json(found))
    output.say(_name(found.item), "bold")
    output.say(found.item.url)
    rows = (
        (
            output.local_time(change.at),
            change.store_id,
            output.price(change.reading.price, change.reading.currency),
            output.price(change.reading.clearance_price, change.reading.currency),
            change.reading.promotion,
            _stock(change.reading),
        )
        for change in found.history
    )
    output.print_table(("When", "Store", "Price", "Clearance", "Promotion", "Stock"), rows)


def health(watcher: WhichWatcher = "", as_json: AsJson = False) -> None:
    """Show each catalogue's last run and how far its walks got. Exits with 1 if one cannot see."""
    with Client.local() as client:
        chosen = catalogues(client, watcher)
    if as_json:
        output.print_json(to_json(pb.ListCataloguesResponse(catalogues=chosen)))
    for each in () if as_json else chosen:
        _show_health(each)
    raise typer.Exit(any(each.watcher.enabled and each.watcher.last_error for each in chosen))


def _show_health(catalogue: pb.Catalogue) -> None:
    watcher = catalogue.watcher
    state = "cannot see" if watcher.last_error else "healthy" if catalogue.last_run else "not run yet"
    output.say(f"{watcher.name} ({watcher.id}): {state if watcher.enabled else 'paused'}", "bold")
    if watcher.last_error:
        output.say(watcher.last_error, "yellow")
    if catalogue.HasField("cooldown_until_ts"):
        output.say(f"{catalogue.shop} is left alone until {output.local_time(catalogue.cooldown_until_ts)}.")
    if catalogue.last_run:
        output.say(f"Last run. {catalogue.last_run}.")
    if watcher.enabled and watcher.HasField("next_run_ts"):
        output.say(f"Next run: {output.local_time(watcher.next_run_ts)}.")
    rows = (
        (
            f"{store.branch.store_id} {store.branch.name}".strip() or catalogue.shop,
            *map(str, (store.items, store.in_stock, store.deals)),
            output.age(store.last_read_ts),
            walk.section,
            output.spoken(pb.WalkStatus, walk.status),
            str(walk.pages),
            walk.detail or ("resumes at the next run" if walk.pages and not walk.HasField("ended_ts") else ""),
        )
        for store in catalogue.stores
        for walk in store.walks
    )
    output.print_table(("Store", "Items", "In stock", "Deals", "Read", "Walk of", "Status", "Pages", "Note"), rows)


def _name(item: pb.CatalogueItem) -> str:
    return f"{item.title[:70]} ({item.variant})" if item.variant else item.title[:70]


def _stock(reading: pb.ShelfReading) -> str:
    if reading.unlisted or not reading.HasField("in_stock"):
        return "not listed" if reading.unlisted else "unknown"
    return str(reading.quantity or "in stock") if reading.in_stock else "none"


def _stock_at(shelf: pb.Shelf) -> str:
    return (
        f"{_stock(shelf.reading)} at {shelf.store_name or shelf.store_id}" if shelf.store_id else _stock(shelf.reading)
    )
