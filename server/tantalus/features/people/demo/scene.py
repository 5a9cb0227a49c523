"""Two people with a watcher each. His is a present that she must not see."""

from tantalus.demo import pictures, shop
from tantalus.demo.shop import Product, Shelf
from tantalus.demo.stage import Stage
from tantalus.domain.clock import DAY
from tantalus.v1 import people_pb2 as pb

PRESENT = Product(
    "Tidepool board game",
    "tidepool",
    pictures.board_game,
    {"ludo.example": [Shelf(-12 * DAY, "54.00"), Shelf(-DAY, "42.00")]},
    limit="45",
)
HERS = Product(
    "Pocket e-reader", "pocket-reader", pictures.reader, {"tinta.example": [Shelf(-9 * DAY, "139.00")]}, "120"
)


async def set_up(stage: Stage) -> None:
    for name in ("Ana", "Luis"):
        await stage.call(pb.AddPersonRequest, name=name)
    hers, present = await shop.watch(stage, HERS), await shop.watch(stage, PRESENT)
    await stage.call(pb.SetWatcherOwnerRequest, watcher_id=hers, person="Ana")
    await stage.call(pb.SetWatcherOwnerRequest, watcher_id=present, person="Luis")
    await stage.call(pb.SetPresentRequest, watcher_id=present, present_for=["Ana"])
    stage.hints.append("Sign in as Luis to see his present for Ana, and as Ana to find no trace of it.")
