"""What the marketplace tools find when tests/contract calls them."""

from tantalus.features.secondhand.demo.markets import Ad
from tests.support.markets import Olx

BIKE = Ad(1, "Rower górski", 950, "Mało używany")


async def with_a_bike(world, ids):
    return {"listing_url": Olx(world.web, [BIKE]).url_of(BIKE)}
