"""A lens in euros, pounds and dollars, which is cheapest where its sticker is not."""

from functools import partial

from aiohttp import web

from tantalus.demo import pictures
from tantalus.demo.shop import check
from tantalus.demo.stage import Stage
from tantalus.domain.clock import DAY, HOUR
from tantalus.features.prices.demo.abroad import posted_page, rates_file
from tantalus.features.prices.ecb import DAILY_RATES
from tantalus.features.prices.exchange import Exchange
from tantalus.v1.prices_pb2 import SetPostageRequest
from tantalus.v1.watchers_pb2 import CreateWatcherRequest

NAME = "Vista 35 mm lens"
SALE_FROM_S = -4 * DAY
CHECKED_AT_S = (-50 * DAY, SALE_FROM_S + HOUR)
PICTURE = "https://pictures.example/lens.png"
SHOPS = {  # currency, postage, the usual price and that of the sale
    "https://objetivos.example/p/vista-35": ("EUR", "39.90", "519.00", "475.00"),
    "https://lensbarn.example/p/vista-35": ("GBP", "22.00", "465.00", "385.00"),
    "https://glassdepot.example/p/vista-35": ("USD", None, "499.00", "459.00"),
}


async def set_up(stage: Stage) -> None:
    stage.serve(DAILY_RATES, partial(_rates, stage))
    stage.serve_picture(PICTURE, pictures.lens)
    parts = stage.daemon.parts
    exchange = Exchange(parts.store, parts.fetcher, parts.clock)
    for moment in CHECKED_AT_S:  # no job runs in the demo's past, and without rates the lens could not be watched
        stage.at(moment, partial(exchange.renew, for_a_question=True))
    policies = {"price_threshold": "470 €", "delivered": True, "drops_to_digest": True}
    for url in SHOPS:
        stage.serve(url, partial(_page, stage, url))
        for moment in CHECKED_AT_S:
            stage.at(moment, partial(check, stage, url))
    await stage.call(
        CreateWatcherRequest, name=NAME, mode="availability", config={"policies": policies}, targets=list(SHOPS)
    )
    await stage.call(SetPostageRequest, shop="glassdepot.example", amount="35", import_pct=21)


async def _rates(stage: Stage, request: web.Request) -> web.Response:
    return web.Response(text=rates_file(stage.clock(), GBP="0.85", USD="1.10"), content_type="text/xml")


async def _page(stage: Stage, url: str, request: web.Request) -> web.Response:
    currency, postage, usual, sale = SHOPS[url]
    page = posted_page(NAME, sale if stage.moment >= SALE_FROM_S else usual, currency, postage, PICTURE)
    return web.Response(text=page, content_type="text/html")
