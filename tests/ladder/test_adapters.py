"""NVIDIA's API as a target, and the choice of reader."""

import json

import pytest

from tests.support.pages import product_page
from tests.support.world import KETTLE

SPARK = "nvidia-api:search?term=DGX%20Spark&locale=de-de"
API = "https://api.nvidia.partners/edge/product/search"


def listed(title, status, price="€4,100.00"):
    link = f"https://partner.example/{title.replace(' ', '-')}"
    retailer = {"retailerName": "https://partner.example/", "directPurchaseLink": link, "isAvailable": True}
    return {"productTitle": title, "productPrice": price, "prdStatus": status, "retailers": [retailer]}


def answer(*products, suggested=()):
    return json.dumps({"searchedProducts": {"productDetails": products, "suggestedProductDetails": suggested}})


async def watch_spark(world, body):
    world.web.serve(API, body, headers={"Content-Type": "application/json"})
    return await world.call("watch_url", url=SPARK)


async def test_the_searched_product_alerts_with_its_shops_link_and_a_look_alike_does_not(world):
    other = listed("GeForce RTX 5070", "buy_now", "€599.00")
    added = await watch_spark(world, answer(other, listed("NVIDIA DGX Spark", "out_of_stock")))
    assert (added["check"]["state"], added["check"]["price"]) == ("OUT_OF_STOCK", 4100)
    assert world.web.visits_to(API)[0].path.endswith("locale=de-de&search=DGX+Spark")
    await world.show(answer(other, listed("NVIDIA DGX Spark", "buy_now")), API)
    [event] = await world.events()
    assert (event["type"], event["url"]) == ("RESTOCK", "https://partner.example/NVIDIA-DGX-Spark")


async def test_suggestions_are_no_reading(world):
    added = await watch_spark(world, answer(suggested=[listed("NVIDIA DGX Spark", "buy_now")]))
    assert added["check"]["error"] == "NVIDIA lists no product that matches"


@pytest.mark.parametrize("url", ["nvidia-api:", "nvidia-api:search?term=", "nvidia-api:search?term=a&locale=../x"])
async def test_a_malformed_nvidia_address_shows_the_right_form(world, url):
    assert "nvidia-api:search?term=" in (await world.refusal("watch_url", url=url)).text


@pytest.mark.parametrize(("url", "adapter"), [(KETTLE, "nvidia"), (SPARK, "html")])
async def test_an_adapter_that_cannot_read_the_address_is_refused(world, url, adapter):
    target_id = await world.watch(url="https://shop.example/p/pan")
    for tool, which in (("target_add", {"watcher_id": "w1"}), ("target_update", {"target_id": target_id})):
        assert (await world.refusal(tool, url=url, adapter=adapter, **which)).body["issues"][0]["loc"] == "adapter"


async def test_html_leaves_out_the_shops_own_reader(world):
    box = "<section class=product-quick-actions><div class=buy--type>PRÓXIMAMENTE</div></section>"
    url, page = "https://www.game.es/kettle-1", product_page(state="OutOfStock").replace("</main>", f"{box}</main>")
    target_id = await world.watch(page, url)
    own = await world.call("target_check", target_id=target_id)
    await world.call("target_update", target_id=target_id, adapter="html")
    general = await world.call("target_check", target_id=target_id)
    assert (own["method"] == "game", general["method"] == "game", general["ok"]) == (True, False, True)
