"""Named lists, a shop's wishlist with a claimed wish, and a deleted watcher."""

from functools import partial

from aiohttp import web

from tantalus.demo import pictures, shop
from tantalus.demo.shop import Product, Shelf
from tantalus.demo.stage import Stage
from tantalus.domain.clock import DAY
from tantalus.features.lists.demo.wishlist import wishlist_page
from tantalus.v1.app_pb2 import DiscardWatchersRequest
from tantalus.v1.lists_pb2 import ChangeListsRequest, ClaimWishRequest, ListWishesRequest, SetWishRequest
from tantalus.v1.watchers_pb2 import ListWatchersRequest, WatchUrlRequest

LISTS = {"Home": ("lamp", "espresso", "kettle"), "Holidays": ("backpack", "shirt")}
GIFT_SHOP = "bazar.example"
WISHLIST = f"https://{GIFT_SHOP}/wishlist/view/ANA"
WISHED = (
    Product("Instant camera", "instant-camera", pictures.camera, {GIFT_SHOP: [Shelf(-4 * DAY, "89.00")]}),
    Product("Travel headphones", "travel-headphones", pictures.headphones, {GIFT_SHOP: [Shelf(-4 * DAY, "64.00")]}),
)
DELETED = Product("Picnic rucksack", "picnic", pictures.backpack, {"summit.example": [Shelf(-20 * DAY, "39.00")]})


async def set_up(stage: Stage) -> None:
    stage.at(-DAY, partial(_sort_into_lists, stage))
    for product in WISHED:
        shop.put_on_sale(stage, product)
    stage.serve(WISHLIST, _wishlist)
    stage.at(-3 * DAY, partial(_wish_and_claim, stage))
    stage.at(-2 * DAY, partial(stage.call, DiscardWatchersRequest, watcher_ids=[await shop.watch(stage, DELETED)]))
    stage.hints.append("Under Watching, Lists has Ana's wishes. Only Luis sees that he is getting one of them.")


async def _sort_into_lists(stage: Stage) -> None:
    watchers = (await stage.call(ListWatchersRequest)).watchers
    for name, things in LISTS.items():
        if ids := [each.id for each in watchers if any(thing in each.name.lower() for thing in things)]:
            await stage.call(ChangeListsRequest, watcher_ids=ids, add=[name])


async def _wishlist(request: web.Request) -> web.Response:
    items = [(each.name, each.url(GIFT_SHOP), each.shops[GIFT_SHOP][0].price) for each in WISHED]
    return web.Response(text=wishlist_page("Ana's birthday", items), content_type="text/html")


async def _wish_and_claim(stage: Stage) -> None:
    page = await stage.call(WatchUrlRequest, url=WISHLIST, person="Ana")
    await stage.call(SetWishRequest, watcher_id=page.watcher.id, person="Ana")
    wish = (await stage.call(ListWishesRequest)).wishes[0]
    await stage.call(ClaimWishRequest, watcher_id=wish.watcher_id, person="Luis")
