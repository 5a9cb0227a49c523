"""Steps that the stories with a hub share."""

from tests.support.pages import IN, OUT, product_page


async def sold_out(world, **settings):
    """Watches a kettle that cannot be bought. Returns the watcher's id."""
    watcher_id = (await world.target(await world.watch(product_page(state=OUT))))["watcher_id"]
    await world.call("watcher_update", watcher_id=watcher_id, **settings)
    return watcher_id


async def restock(world):
    await world.show(product_page(state=IN))


async def set_via(world, via):
    await world.call("settings_set", values={"notify.via": via})


async def outbox(world):
    """Each message's channel, status and detail, newest first."""
    return [(each["channel"], each["status"], each["detail"]) for each in (await world.call("notify_status"))["recent"]]
