"""What the second-hand tools find when tests/contract calls them."""

from tantalus.features.secondhand.demo.markets import Ad, Wallapop


async def with_a_market(world, ids):
    Wallapop(world.web, [Ad(1, "Bici Orbea", 120)])
    return {}


async def with_a_find(world, ids):
    await with_a_market(world, ids)
    config = {"queries": ["bici"], "settings": {"origin_location": "Madrid"}}
    watcher = await world.call("watcher_create", name="Bikes", mode="secondhand", config=config)
    await world.advance()
    return {"bikes": watcher["id"], "find": (await world.call("listings_list"))["listings"][0]["id"]}
