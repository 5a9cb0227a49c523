"""Every kind of watcher, each with a source of its own that can tell the truth or misbehave."""

from contextlib import AsyncExitStack, asynccontextmanager
from itertools import count

from aiohttp import web

from tantalus.demo import engines
from tantalus.domain.clock import DAY
from tantalus.features.catalogue.demo import depot, shopify
from tantalus.features.mail.demo.mails import mail
from tantalus.features.mail.imap import Mailbox
from tantalus.features.radar.demo.aggregators import IN_STOCK, SOLD_OUT
from tantalus.features.secondhand.demo import markets
from tantalus.fetch.transport import Transport
from tests.ladder.shops import search_page, slug
from tests.mail.mails import GOG, campaign
from tests.mail.scene import connect
from tests.radar import scene as radar
from tests.support.imap import Relay
from tests.support.pages import IN, OUT, product_page

DOWN, EMPTY, SHORT, FIELD, STALE = "down", "empty", "short", "a field changes or goes", "one stale node"
OLD = "Oldie"  # in the name of all that was there before the watcher, and is never news


class Kind:
    """`is_true` says whether its news holds now. A kind whose news cannot be undone finds a new thing each time."""

    name = ""  # of the watcher, or whatever else its health messages name
    faults = (DOWN,)
    is_reversible = True
    asks_through = (Transport, "exchange")

    def __init__(self, world):
        self.world, self.fault, self.is_true = world, None, False
        self.found = []  # newest first, each with its time
        self._requests = count()

    @property
    def thing(self):
        """What the alert for its latest news names."""
        return self.name if self.is_reversible else self.found[0][0]

    def happen(self):
        self.is_true = True
        if not self.is_reversible:
            number = len(self.found)
            self.found.insert(0, (f"{self.name[:3]}{'aeiou'[number % 5]}{'lmnrs'[number // 5]}ix", self.world.now))

    def end(self):
        self.is_true = False

    def shown(self, entries):
        return [] if self.fault == EMPTY else entries[: len(entries) // 3] if self.fault == SHORT else entries

    def serve(self, url, answer, content_type="text/html"):
        def handle(request):
            if self.fault == DOWN:
                return web.Response(status=503)
            body = answer(request)
            return web.Response(text=body, content_type=content_type) if isinstance(body, str) else body

        self.world.web.serve(url, handle)

    async def create(self, mode, config, **fields):
        fields |= {"name": self.name, "mode": mode, "config": config, "interval_min": 60}
        return (await self.world.call("watcher_create", **fields))["id"]


class Page(Kind):
    name, faults = "Copper kettle", (DOWN, FIELD, STALE)

    async def start(self):
        self.serve("https://shop.example/p/kettle", self._page)
        watcher_id = await self.create("availability", {})
        await self.world.call("target_add", watcher_id=watcher_id, url="https://shop.example/p/kettle")

    def _page(self, _):
        is_stale = self.fault == STALE and next(self._requests) % 2
        price, currency = ("46.00", "USD") if self.fault == FIELD else ("40.00", "EUR")
        return product_page(price, IN if self.is_true and not is_stale else OUT, currency=currency)


class SearchPage(Kind):
    name, faults, is_reversible = "Lamps", (DOWN, EMPTY, SHORT), False
    url = "https://lamps.example/search?q=lamp"

    async def start(self):
        self.serve(self.url, lambda _: search_page(*self.shown(self._titles())))
        config = {"product": {"terms": ["lamp"]}, "auto_track_new_skus": False, "policies": {"alert_on": ["NEW_SKU"]}}
        await self.world.call("target_add", watcher_id=await self.create("availability", config), url=self.url)

    def _titles(self):
        titles = [f"{name} lamp" for name, _ in self.found] + [f"{OLD} {letter}{letter} lamp" for letter in "abcdefghi"]
        for title in titles:
            self.world.web.serve(f"https://lamps.example/p/{slug(title)}", product_page("30.00", name=title))
        return titles


class Shopify(Kind):
    name, faults = "Stoneware", (DOWN, EMPTY, SHORT, FIELD)

    async def start(self):
        shop = "https://mugs.example"
        self.serve(f"{shop}/", lambda _: "" if self.fault == FIELD else shopify.home_page())
        self.serve(f"{shop}/products.json", self._products)
        await self.create("catalogue", {"source": "shopify", "url": shop})

    def _products(self, request):
        products = [shopify.product(number, f"{OLD} plate {number}") for number in range(10, 22)]
        products.append(shopify.product(1, "Stoneware mug", ("Default Title", "20.00", self.is_true)))
        return shopify.page_of(self.shown(products), request)


class HomeDepot(Kind):
    name, faults, is_reversible = "Tools", (DOWN, EMPTY, FIELD), False

    async def start(self):
        old = [depot.Product(str(300 + number), f"{OLD} bit {number}", clearance={"2619": 99.0}) for number in range(6)]
        self.depot = depot.Depot(None, old + depot.filler(15))
        self.depot.fault = self._spoil
        self.serve(depot.API, self.depot.answer)
        await self.create("catalogue", {"source": "homedepot", "stores": ["2619"], "brands": ["Milwaukee"]})

    def happen(self):
        super().happen()
        product = self.depot.products[-len(self.found)]
        product.title, product.clearance = f"{self.thing} drill", {"2619": 99.0}

    def _spoil(self, variables, answer):
        for product in depot.products_of(answer) if self.fault == FIELD else ():
            product["pricing"]["clearance"] = None
        if self.fault == EMPTY:
            answer["data"]["searchModel"] |= {"products": [], "searchReport": {"totalProducts": 0}}


class SecondHand(Kind):
    name, faults, is_reversible = "Bikes", (DOWN, EMPTY, SHORT), False

    async def start(self):
        self.market, self._long_ago = markets.Wallapop(self.world.web), self.world.now - 30 * DAY
        self.serve(self.market.search_host + self.market.search_path, self._results)
        await self.create("secondhand", {"queries": ["bici"], "settings": {"origin_location": "Madrid"}})

    def _results(self, request):
        names = [*self.found, *((f"{OLD}{letter}", self._long_ago) for letter in "abcdefghi")]
        self.market.ads = [
            markets.Ad(len(names) - place, f"Bici {name}", 100, seller=name, posted=posted)
            for place, (name, posted) in enumerate(names)
        ]
        return self.market.results([] if "next_page" in request.query else self.shown(self.market.ads), 1, 1)


class Radar(Kind):
    name, faults = "Aniversario", (DOWN, SHORT)

    async def start(self):
        self.scene, self.offer = radar.Scene(self.world), radar.etb("Carrefour")
        self.others = [radar.tin(f"{OLD} {letter}", state=IN_STOCK) for letter in "abcdef"]
        for site in ("stocktcg.net", "stocktcg.es"):
            self.world.web.serve_under(f"https://{site}/", self._answer)
        await self.scene.start(name=self.name, interval_min=60)

    def _answer(self, request):
        self.offer.state = IN_STOCK if self.is_true else SOLD_OUT
        self.scene.market.stock[:] = self.shown([self.offer, *self.others])
        return web.Response(status=503) if self.fault == DOWN else self.scene._answer(request)


class News(Kind):
    name, faults, is_reversible = "Gadgets", (DOWN, EMPTY, SHORT), False

    async def start(self):
        self.serve("https://maker.example/feed", self._feed, "application/xml")
        self._long_ago = self.world.now - DAY
        await self.create("information", {"sources": [{"kind": "feed", "value": "https://maker.example/feed"}]})

    def _feed(self, _):
        names = [*self.found, *((f"{OLD}{letter}", self._long_ago) for letter in "abcdefghi")]
        stories = [engines.Story(f"https://maker.example/{name}", f"{name} is available", at=at) for name, at in names]
        return engines.rss(*self.shown(stories))


class Mail(Kind):
    name, faults, is_reversible, asks_through = "Mail deals", (DOWN, EMPTY), False, (Mailbox, "_run")

    async def start(self):
        self.relay.interfere = self._interfere
        self.owner.receive(campaign(f"{OLD} Quest", at=self.world.now), at=self.world.now)
        wishes = [f"Mai{vowel}{letter}ix" for vowel in "aeiou" for letter in "lmnrs"]
        settings = {"mail.deals.wishlist": "\n".join([*wishes, f"{OLD} Quest"]), "mail.deals.interval_min": "60"}
        await connect(self.world, self.relay.settings | settings)

    def happen(self):
        super().happen()
        text = f"<img alt='{self.thing}'><p>Sale number {len(self.found)}</p>"
        self.owner.receive(
            mail(GOG, f"-40% on day {self.thing[::-1]}", html=text, at=self.world.now), at=self.world.now
        )

    def _interfere(self, command):
        return "drop" if self.fault == DOWN else "OK done" if self.fault == EMPTY and "SEARCH" in command else None


class Discovery(Kind):
    name, faults, is_reversible = "Teapots", (DOWN, EMPTY), False

    async def start(self):
        self.serve(engines.DUCKDUCKGO, self._hits)
        self.serve(engines.BING, lambda _: engines.bing())
        config = {"product": {"terms": ["teapot"]}, "discovery": {"queries": ["teapot"]}}
        await self.create("availability", config, discovery_interval_h=1)

    def _hits(self, _):
        hits = [engines.Story(f"https://www.game.es/p/{name}", f"{name} teapot") for name, _ in self.found]
        return engines.duckduckgo(*self.shown(hits))


KINDS = (Page, SearchPage, Shopify, HomeDepot, SecondHand, Radar, News, Mail, Discovery)


@asynccontextmanager
async def watching(world, kinds, owner=None):
    """Each has made its first run, and the inbox is empty. Mail needs the `owner` of a mailbox."""
    async with AsyncExitStack() as stack:
        started = [kind(world) for kind in kinds]
        for each in started:
            if isinstance(each, Mail):
                each.owner, each.relay = owner, await stack.enter_async_context(Relay(owner.port))
            await each.start()
        for _ in range(2):
            await world.advance(60)
        world.inbox.messages.clear()
        yield started
