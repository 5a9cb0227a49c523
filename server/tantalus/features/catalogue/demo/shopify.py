"""A stand-in for a Shopify shop, in the demo and in the tests."""

from collections.abc import Callable, Sequence
from typing import Any

from aiohttp import web

from tantalus.demo.stand_in import StandIn

Product = dict[str, Any]
Variant = tuple[str, str, bool]  # its name, its price, and whether it is in stock


def product(number: int, title: str, *variants: Variant, vendor: str = "Acme", image: str = "") -> Product:
    listed = [
        {"id": number * 100 + place, "title": name, "price": price, "available": available}
        for place, (name, price, available) in enumerate(variants or [("Default Title", "20.00", True)])
    ]
    about = {"id": number, "title": title, "handle": f"p{number}", "vendor": vendor}
    return about | {"variants": listed, "images": [{"src": image}] if image else []}


def home_page(currency: str = "EUR") -> str:
    return f'<script>Shopify.currency = {{"active":"{currency}","rate":"1.0"}};</script>'


def page_of(products: Sequence[Product], request: web.Request) -> web.Response:
    size, number = int(request.query["limit"]), int(request.query["page"])
    return web.json_response({"products": products[(number - 1) * size : number * size]})


def serve_shop(
    stand_in: StandIn, url: str, products: Callable[[], Sequence[Product]], section: str = "", currency: str = "EUR"
) -> None:
    """With `section`, the address of a collection, only that is listed."""
    stand_in.serve(f"{url}/", home_page(currency))
    stand_in.serve(f"{section or url}/products.json", lambda request: page_of(products(), request))
