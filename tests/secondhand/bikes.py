"""A watcher of second-hand bikes, and ads for it to find."""

from tantalus.domain.clock import DAY, HOUR
from tantalus.features.secondhand.demo.markets import Ad
from tests.support.world import NOON

LONG_AGO = NOON - 30 * DAY
ORBEA = "Bici de montaña Orbea roja talla M"


def bike(number, title=None, **fields):
    return Ad(number, title or f"Bici modelo {number}", **{"price": 100, "seller": f"u{number}"} | fields)


def old_bikes(count):
    return [bike(1000 + number, posted=LONG_AGO) for number in range(count)]


async def watch(world, name="Bikes", **config):
    """Creates a watcher and lets it make its first sweep."""
    config = {"queries": ["bici"], "settings": {"origin_location": "Madrid"}} | config
    watcher = await world.call("watcher_create", name=name, mode="secondhand", config=config)
    await world.advance()
    return watcher["id"]


async def post(world, market, *ads):
    market.ads[:0] = ads
    await world.advance(HOUR)


async def listed(world, **filters):
    return (await world.call("listings_list", **filters))["listings"]


async def last_error(world, watcher_id):
    return (await world.call("watcher_get", watcher_id=watcher_id))["last_error"]
