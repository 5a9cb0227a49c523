"""A purchase under the usual price, still within its return period, and a watcher that rests."""

from functools import partial

from tantalus.demo import pictures, shop
from tantalus.demo.shop import Product, Shelf
from tantalus.demo.stage import Stage
from tantalus.domain.clock import DAY, HOUR
from tantalus.v1.bought_pb2 import RecordPurchaseRequest, SnoozeWatcherRequest

WATCH = Product(
    "Field watch, olive",
    "field-watch",
    pictures.watch,
    {"summit.example": [Shelf(-52 * DAY, "149.00"), Shelf(-31 * DAY, "145.00"), Shelf(-6 * DAY, "119.00")]},
)
RESTING = Product("Stovetop whistler", "whistler", pictures.kettle, {"harbour.example": [Shelf(-18 * DAY, "34.00")]})


async def set_up(stage: Stage) -> None:
    watcher_id = await shop.watch(stage, WATCH)
    stage.at(-6 * DAY + HOUR, partial(stage.call, RecordPurchaseRequest, watcher_id=watcher_id, return_days=30))
    stage.at(-4 * DAY, partial(stage.call, SnoozeWatcherRequest, watcher_id=await shop.watch(stage, RESTING), days=30))
