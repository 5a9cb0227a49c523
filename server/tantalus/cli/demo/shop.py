"""A make-believe shop whose stock and prices move."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import escape
from typing import NamedTuple

from aiohttp import web

SCENE_S = 12


class Scene(NamedTuple):
    price: str
    state: str = "InStock"


@dataclass(frozen=True, slots=True)
class Product:
    shop: str
    slug: str
    name: str
    scenes: Sequence[Scene]  # played in a loop
    limit: str | None = None

    @property
    def url(self) -> str:
        return f"https://{self.shop}/p/{self.slug}"


def _held(*spans: tuple[int, Scene]) -> list[Scene]:
    return [scene for length, scene in spans for _ in range(length)]


PRODUCTS = (
    Product(
        "harbour.example",
        "kettle",
        "Copper kettle, 1.5 L",
        _held((1, Scene("39.90", "OutOfStock")), (9, Scene("39.90"))),
    ),
    Product(
        "soundbox.example",
        "headphones",
        "Studio headphones",
        _held((2, Scene("129.00")), (8, Scene("94.50"))),
        limit="99",
    ),
    Product(
        "meeple.example",
        "lighthouse",
        "Lighthouse board game",
        _held((4, Scene("54.95", "OutOfStock")), (6, Scene("54.95", "PreOrder"))),
    ),
)
_CONTROLS = {
    "InStock": "<p>In stock</p><button>Add to cart</button>",
    "OutOfStock": "<button disabled>Sold out</button>",
    "PreOrder": "<button>Pre-order now</button>",
}


def routes(elapsed_s: Callable[[], float]) -> list[web.RouteDef]:
    by_slug = {product.slug: product for product in PRODUCTS}

    async def product_page(request: web.Request) -> web.Response:
        product = by_slug.get(request.match_info["slug"])
        if product is None:
            raise web.HTTPNotFound
        scene = product.scenes[int(elapsed_s() // SCENE_S) % len(product.scenes)]
        return web.Response(text=_page(product, scene), content_type="text/html")

    return [web.get("/p/{slug}", product_page)]


def _page(product: Product, scene: Scene) -> str:
    offer = {"@type": "Offer", "price": scene.price, "priceCurrency": "EUR", "availability": scene.state}
    markup = json.dumps({"@context": "https://schema.org", "@type": "Product", "name": product.name, "offers": offer})
    name = escape(product.name)
    return (
        f"<!doctype html><html lang=en><title>{name}</title><script type=application/ld+json>{markup}</script>"
        f"<main><h1>{name}</h1><p class=price>€{scene.price}</p><form>{_CONTROLS[scene.state]}</form></main>"
    )
