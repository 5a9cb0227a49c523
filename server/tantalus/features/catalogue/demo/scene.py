"""A make-believe brand of tools at three stores, whose clearance deepens, and a small Shopify shop."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from aiohttp import web

from tantalus.demo import pictures
from tantalus.demo.drawing import Drawing
from tantalus.demo.stage import Stage
from tantalus.domain.clock import DAY, HOUR
from tantalus.features.catalogue.demo import shopify, tool_pictures
from tantalus.features.catalogue.demo.depot import Depot, Product
from tantalus.features.catalogue.sources import homedepot_api
from tantalus.v1.watchers_pb2 import CreateWatcherRequest, RunWatcherRequest

BRAND = "Ironleaf"
STORES = ("2619", "8425", "6986")
BOUTIQUE = "https://fernhouse.example"
PICTURES = "https://pictures.example/stores"
RUNS = tuple(days * DAY for days in (-27, -21, -15, -9, -5, -2, -1))


class Change(NamedTuple):
    since: float
    price: str
    clearance: Mapping[str, str] = {}
    promotion: str | None = None


class Ware(NamedTuple):
    title: str
    picture: Drawing
    changes: Sequence[Change]


def _always(price: str, *later: Change) -> list[Change]:
    return [Change(-60 * DAY, price), *later]


TOOLS = (
    Ware(
        "18V Brushless Hammer Drill",
        tool_pictures.drill,
        _always(
            "199",
            Change(-16 * DAY, "199", {"2619": "149"}),
            Change(-6 * DAY, "199", {"2619": "100", "8425": "149"}),
            Change(-30 * HOUR, "199", {"2619": "50", "8425": "100"}),
        ),
    ),
    Ware("18V 7-1/4 in. Circular Saw", tool_pictures.saw, _always("249", Change(-3 * DAY, "149", {}, "Special Buys"))),
    Ware("18V 5.0 Ah Battery, 2-Pack", tool_pictures.battery, _always("179", Change(-10 * DAY, "129"))),
    Ware("12V LED Flood Light", tool_pictures.work_light, _always("79", Change(-40 * DAY, "79", {"6986": "35"}))),
    Ware("22 in. Rolling Tool Box", tool_pictures.toolbox, _always("139", Change(-6 * DAY, "119"))),
    Ware("12V Compact Drill/Driver", tool_pictures.drill, _always("99")),
    Ware("12V 2.0 Ah Battery", tool_pictures.battery, _always("49.97")),
)
HOMEWARE = (
    Ware("Brass desk lamp", pictures.lamp, _always("89.00", Change(-3 * DAY, "62.00"))),
    Ware("Waxed canvas backpack", pictures.backpack, _always("120.00")),
    Ware("Leather-strap watch", pictures.watch, [Change(-6 * DAY, "165.00")]),
)


async def set_up(stage: Stage) -> None:
    for ware in (*TOOLS, *HOMEWARE):
        stage.serve_picture(_picture(ware), ware.picture)
    stage.serve(homedepot_api.API + homedepot_api.PATH, partial(_graphql, stage))
    shopify.serve_shop(stage.web, BOUTIQUE, partial(_homeware, stage))
    configs = {
        "Fernhouse": {"source": "shopify", "url": BOUTIQUE},
        f"{BRAND} tools": {"source": "homedepot", "brands": [BRAND], "stores": list(STORES)},
    }
    for name, config in configs.items():
        created = await stage.call(CreateWatcherRequest, name=name, mode="catalogue", config=config)
        for moment in RUNS:
            stage.at(moment, partial(stage.call, RunWatcherRequest, watcher_id=created.detail.watcher.id))


def _picture(ware: Ware) -> str:
    return f"{PICTURES}/{ware.picture.__name__}.png"


def _on_sale(stage: Stage, wares: Sequence[Ware]) -> list[tuple[int, Ware, Change]]:
    past = ([change for change in ware.changes if change.since <= stage.moment] for ware in wares)
    return [(number, ware, own[-1]) for number, (ware, own) in enumerate(zip(wares, past, strict=True), 1) if own]


async def _graphql(stage: Stage, request: web.Request) -> web.StreamResponse:
    depot = Depot(None, [_tool(*each) for each in _on_sale(stage, TOOLS)])
    depot.zip_codes = None
    return await depot.answer(request)


def _tool(number: int, ware: Ware, change: Change) -> Product:
    clearance = {store: float(price) for store, price in change.clearance.items()}
    usual = {store: number * int(store) % 11 for store in STORES}
    return Product(
        f"90000000{number}",
        ware.title,
        float(change.price),
        BRAND,
        model=f"IL{2700 + 11 * number}-20",
        promotion=change.promotion,
        clearance=clearance,
        quantity=usual | {store: 1 + int(price) // 25 for store, price in clearance.items()},
        image=_picture(ware),
    )


def _homeware(stage: Stage) -> list[shopify.Product]:
    return [
        shopify.product(
            number, ware.title, ("Default Title", change.price, True), vendor="Fernhouse", image=_picture(ware)
        )
        for number, ware, change in _on_sale(stage, HOMEWARE)
    ]
