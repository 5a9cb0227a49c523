"""A maker's feed and a gossip blog, and a search that finds more shops for a product."""

from collections.abc import Sequence
from email.utils import formatdate
from functools import partial
from html import escape
from typing import NamedTuple

from aiohttp import web

from tantalus.cli.demo import pictures, shop
from tantalus.cli.demo.shop import Product, Shelf
from tantalus.cli.demo.stage import Stage
from tantalus.domain.clock import DAY, HOUR
from tantalus.v1.discovery_pb2 import RunDiscoveryRequest
from tantalus.v1.watchers_pb2 import CreateWatcherRequest, RunWatcherRequest, UpdateWatcherRequest


class Story(NamedTuple):
    since: float
    title: str
    text: str


MAKER, BLOG = "https://aurora.example/news.xml", "https://gadgetwire.example/feed.xml"
FEEDS = {
    MAKER: (
        Story(-20 * DAY, "A first look at the Aurora 2 e-reader", "A warmer light, and a month between charges."),
        Story(-7 * HOUR, "Aurora 2 pre-orders are open", "It is available to pre-order now for €179, in two colours."),
    ),
    BLOG: (
        Story(-12 * DAY, "Five e-readers for the beach", "The first Aurora is still our pick."),
        Story(-6 * DAY, "Rumour: Aurora 2 could cost €229", "A leaked list says that a pre-order may open soon."),
        Story(-2 * DAY, "Aurora 2 cover expected at €35", "Shops have it estimated to be available after the launch."),
    ),
}
READER = Product("Aurora e-reader", "aurora", pictures.reader, {"voltio.example": [Shelf(-9 * DAY, "139.00")]}, "120")
ELSEWHERE = Product(
    READER.name,
    "aurora-e-reader",
    pictures.reader,
    {"harbour.example": [Shelf(0, "134.90")], "libris.example": [Shelf(0, "129.00")]},
)


async def set_up(stage: Stage) -> None:
    await _follow_the_news(stage)
    await _look_for_shops(stage)


async def _follow_the_news(stage: Stage) -> None:
    for url, stories in FEEDS.items():
        stage.serve(url, partial(_feed, stage, stories))
    config = {
        "sources": [{"kind": "feed", "value": url} for url in FEEDS],
        "info": {"must_terms": ["aurora 2"], "official_domains": ["aurora.example"]},
    }
    created = await stage.call(CreateWatcherRequest, name="Aurora 2 news", mode="information", config=config)
    for story in (story for stories in FEEDS.values() for story in stories):
        stage.at(story.since, partial(stage.call, RunWatcherRequest, watcher_id=created.detail.watcher.id))


async def _feed(stage: Stage, stories: Sequence[Story], request: web.Request) -> web.Response:
    items = "".join(
        f"<item><title>{escape(story.title)}</title><link>https://{request.host}/story/{number}</link>"
        f"<description>{escape(story.text)}</description>"
        f"<pubDate>{formatdate(stage.clock() - stage.moment + story.since, usegmt=True)}</pubDate></item>"
        for number, story in enumerate(stories)
        if story.since <= stage.moment
    )
    feed = f'<?xml version="1.0"?><rss version="2.0"><channel><title>{request.host}</title>{items}</channel></rss>'
    return web.Response(text=feed, content_type="application/rss+xml")


async def _look_for_shops(stage: Stage) -> None:
    watcher_id = await shop.watch(stage, READER)
    shop.put_on_sale(stage, ELSEWHERE)
    stage.serve("https://html.duckduckgo.com/html/", _search_results)
    config = {
        "policies": {"price_threshold": READER.limit},
        "product": {"terms": ["aurora", "e-reader"]},
        "discovery": {"retailers": list(ELSEWHERE.shops)},
    }
    await stage.call(UpdateWatcherRequest, watcher_id=watcher_id, config=config)
    stage.at(-DAY, partial(stage.call, RunDiscoveryRequest, watcher_id=watcher_id))


async def _search_results(request: web.Request) -> web.Response:
    results = "".join(
        f'<div class="result"><a class="result__a" href="{ELSEWHERE.url(host)}">{ELSEWHERE.name} | {host}</a>'
        f'<a class="result__snippet">In stock for €{shelves[0].price}. Free returns.</a></div>'
        for host, shelves in ELSEWHERE.shops.items()
    )
    return web.Response(text=results, content_type="text/html")
