"""Stand-ins for marketplaces, in the demo and in the tests. Each serves its ads in its own markup, a page at a time."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape

from aiohttp import web

from tantalus.demo.stand_in import NOON, StandIn

CHALLENGE = '<html><title>Wait</title><h1>One moment</h1><iframe src="https://geo.captcha-delivery.com/c"></iframe>'
REDESIGNED = '<html><body><main class="new"><p>Rower 950 zł</p></main></body></html>'


@dataclass
class Ad:
    id: int
    title: str
    price: float | None = 10  # 0 is given away; None is for exchange
    description: str = ""
    city: str = "Getafe"
    latitude: float | None = 40.3057
    longitude: float | None = -3.7327
    seller: str = "7"
    condition: str = "Używany"
    posted: float = NOON - 600
    reserved: bool = False
    shipping: bool = False
    negotiable: bool = False
    auction: bool = False
    promoted: bool = False
    padding: bool = False  # shown although nothing matched
    sold: bool = False

    @property
    def zloty(self) -> str:
        return f"{self.price:,.2f}".replace(",", "\xa0").replace(".", ",").removesuffix(",00")

    @property
    def image(self) -> str:
        return f"https://img.example/{self.id}.jpg"


def page(body: str, title: str = "Marketplace") -> str:
    return f'<html><head><title>{escape(title)}</title></head><body><a href="/">Home</a>{body}</body></html>'


def in_script(value: object) -> str:
    return json.dumps(value).replace("<", "\\u003c")


def html(text: str, status: int = 200) -> web.Response:
    return web.Response(text=text, status=status, content_type="text/html")


class Market(ABC):
    key = origin = search_path = ""
    search_host = ""  # where it is not the origin
    page_param = "page"
    currency = "PLN"

    def __init__(self, stand_in: StandIn, ads: Iterable[Ad] = ()) -> None:
        self.ads = list(ads)  # newest first
        self.page_size = 40
        self.fault: str | None = None  # an HTTP status, "challenge" or "layout"
        self.embeds = True  # or else only cards are served
        self.searches: list[dict[str, str]] = []
        stand_in.serve_under((self.search_host or self.origin) + self.search_path, self._search)
        stand_in.serve_under(self.origin + "/", self._other_page)

    @abstractmethod
    def path_of(self, ad: Ad) -> str: ...

    @abstractmethod
    def results(self, ads: Sequence[Ad], number: int, last: int) -> web.Response: ...

    @abstractmethod
    def own_page(self, ad: Ad) -> str: ...

    def url_of(self, ad: Ad) -> str:
        return self.origin + self.path_of(ad)

    def found_by(self, request: web.Request) -> Sequence[Ad]:
        return self.ads

    def _search(self, request: web.Request) -> web.Response:
        self.searches.append({"path": request.path, **request.query})
        if (refusal := self._refusal(request)) is not None:
            return refusal
        number, found = int(request.query.get(self.page_param, 1)), self.found_by(request)
        shown = found[(number - 1) * self.page_size : number * self.page_size]
        return self.results(shown, number, -(-len(found) // self.page_size))

    def _other_page(self, request: web.Request) -> web.Response:
        if (refusal := self._refusal(request)) is not None:
            return refusal
        ad = next((each for each in self.ads if self.path_of(each) == request.path), None)
        if ad is None:
            return html(page("Welcome"), 200 if request.path == "/" else 404)
        return html(page(self.own_page(ad)))

    def _refusal(self, request: web.Request) -> web.Response | None:
        if self.fault in ("challenge", "layout"):
            return html(CHALLENGE if self.fault == "challenge" else REDESIGNED)
        return html("No", int(self.fault)) if self.fault else None


class Wallapop(Market):
    key, origin, search_path = "wallapop", "https://es.wallapop.com", "/api/v3/search"
    search_host, page_param, currency = "https://api.wallapop.com", "next_page", "EUR"

    def __init__(self, stand_in: StandIn, ads: Iterable[Ad] = ()) -> None:
        super().__init__(stand_in, ads)
        stand_in.serve(f"{self.search_host}/api/v3/categories", self._categories)

    def path_of(self, ad: Ad) -> str:
        return f"/item/ad-{ad.id}"

    def _categories(self, request: web.Request) -> web.Response:
        refusal = self._refusal(request)
        return web.json_response({"categories": []}) if refusal is None else refusal

    def _refusal(self, request: web.Request) -> web.Response | None:
        if request.host.startswith("api.") and request.headers.get("X-DeviceOS") != "0":
            return html("Request blocked", 403)
        return super()._refusal(request)

    def results(self, ads: Sequence[Ad], number: int, last: int) -> web.Response:
        """The token is there on the last page too."""
        section = {"type": "organic_search_results", "payload": {"items": [self.item(ad) for ad in ads]}}
        return web.json_response({"data": {"section": section}, "meta": {"next_page": f"00{number + 1}"}})

    def own_page(self, ad: Ad) -> str:
        item = {
            "id": str(ad.id),
            "title": {"original": ad.title},
            "description": {"original": ad.description},
            "price": {"cash": {"amount": ad.price, "currency": "EUR"}},
            "location": {"city": ad.city},
        }
        data = in_script({"props": {"pageProps": {"item": item}}})
        return f'<script id="__NEXT_DATA__" type="application/json">{data}</script>'

    def item(self, ad: Ad) -> dict[str, object]:
        return {
            "id": str(ad.id),
            "user_id": ad.seller,
            "title": ad.title,
            "description": ad.description,
            "price": {"amount": ad.price, "currency": "EUR"},
            "images": [{"urls": {"small": ad.image, "medium": ad.image}}],
            "reserved": {"flag": ad.reserved},
            "location": {"latitude": ad.latitude, "longitude": ad.longitude, "city": ad.city, "region2": "Madrid"},
            "shipping": {"item_is_shippable": True, "user_allows_shipping": ad.shipping},
            "bump": {"type": "zone" if ad.promoted else "none"},
            "web_slug": f"ad-{ad.id}",
            "created_at": int(ad.posted * 1000),
            "modified_at": int(NOON * 1000),
        }
