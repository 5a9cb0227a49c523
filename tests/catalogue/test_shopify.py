"""A whole Shopify shop, or one of its collections."""

import gzip
import json

import pytest

from tantalus.domain.clock import DAY, HOUR
from tantalus.features.catalogue.demo.shopify import home_page, product, serve_shop
from tantalus.features.catalogue.sources.shopify import section_of
from tantalus.fetch.browser import fetcher
from tests.catalogue.scene import next_run, status, titles, walks
from tests.ladder.shops import has_passed, is_browser, only_for
from tests.support.process import SHARED, needs_shared
from tests.support.world import Inbox

SHOP = "https://mugs.example"


def open_shop(world, products, at=SHOP, currency="EUR"):
    serve_shop(world.web, SHOP, lambda: products, at, currency)


async def watch(world, url=SHOP, **config):
    await world.call(
        "watcher_create", name="Mugs", mode="catalogue", config={"source": "Shopify", "url": url, **config}
    )
    return await next_run(world, 0)


async def test_a_shop_raises_new_products_restocks_and_drops_each_product_once(world):
    mug = product(1, "Mug", ("Small", "19.90", False), ("Large", "24.90", False), ("Huge", "29.90", False))
    jug, products = product(2, "Jug"), [product(number, f"Plate {number}") for number in range(10, 310)]
    products += [mug, jug]
    open_shop(world, products)
    [(_, summary)] = await watch(world)
    assert summary.startswith("Products at mugs.example: 302. Deals: 0.")
    assert await next_run(world, 4 * 86_400) == []

    mug["variants"][0]["available"] = mug["variants"][1]["available"] = True
    jug["variants"][0]["price"] = "18.00"
    products[0]["variants"][0]["available"] = False
    products.append(product(3, "Teapot", ("Red", "45.00", True), ("Blue", "45.00", False)))
    assert await next_run(world) == [
        ("€18.00 · Jug · Price drop", f"€18.00 at mugs.example (was €20.00, −10%)\n{SHOP}/products/p2"),
        (
            "€19.90 · Mug · Back in stock",
            f"€19.90 at mugs.example\nSmall: €19.90, in stock\nLarge: €24.90, in stock\n{SHOP}/products/p1?variant=100",
        ),
        (
            "€45.00 · Teapot · New product",
            f"€45.00 at mugs.example\nRed: €45.00, in stock\nBlue: €45.00, sold out\n{SHOP}/products/p3?variant=300",
        ),
    ]
    await world.restart()
    mug["variants"].append({"id": 199, "title": "Tiny", "price": "9.00", "available": True})
    assert await next_run(world) == []


async def test_another_currency_is_not_a_drop_and_an_unknown_one_is_reported(world):
    jug = product(2, "Jug")
    open_shop(world, [jug])
    await watch(world)
    jug["variants"][0]["price"] = "15.00"
    open_shop(world, [jug], currency="GBP")
    assert await titles(world) == []
    jug["variants"][0]["price"] = "12.00"
    world.web.serve(f"{SHOP}/", "<p>Hello")
    assert [await titles(world, 4 * HOUR) for _ in range(3)] == [[], [], ["Cannot be watched: Mugs"]]
    open_shop(world, [jug], currency="GBP")
    text = dict(await next_run(world))["£12.00 · Jug · Price drop"]
    assert text.startswith("£12.00 at mugs.example (was £15.00")


@pytest.mark.parametrize(("whole", "shown"), [(400, 250), (255, 250), (20, 10)])
async def test_a_list_that_is_short_for_days_sells_nothing_out_and_restocks_nothing(world, whole, shown):
    everything = [product(number, f"Plate {number}") for number in range(whole)]
    open_shop(world, everything)
    await watch(world, policies={"notify_sold_out": True})
    open_shop(world, everything[:shown])
    assert [await titles(world, 3 * HOUR) for _ in range(3)] == [[]] * 3
    if whole > 20:  # ten products that stay away for a day have really gone
        assert [await titles(world, DAY) for _ in range(2)] == [[]] * 2
    open_shop(world, everything)
    assert await titles(world) == []


async def test_old_products_that_the_first_walk_was_not_given_are_not_new(world):
    old = [product(number, f"Plate {number}") | {"published_at": "2024-03-01T09:00:00Z"} for number in range(30)]
    open_shop(world, old[:10])
    await watch(world)
    open_shop(world, [product(99, "Teapot") | {"published_at": "2027-03-01T15:00:00Z"}, *old])
    assert await titles(world) == ["€20.00 · Teapot · New product"]


@pytest.mark.parametrize("watchers", [1, 2])
async def test_an_item_that_flaps_is_told_twice_and_then_when_the_hold_ends(world, watchers):
    mug = product(1, "Mug", ("Default Title", "20.00", False))
    open_shop(world, [mug])
    for _ in range(watchers):
        await watch(world)
    sent = []
    for mug["variants"][0]["available"] in (True, False) * 4 + (True,):
        sent += await titles(world, 1.5 * HOUR)
    assert sent == ["€20.00 · Mug · Back in stock"] * 2
    assert (await world.call("catalogue_item_get", item_id="i1"))["item"]["shelves"][0]["flaps"]
    await world.restart()
    assert [await titles(world, DAY) for _ in range(2)] == [["€20.00 · Mug · Back in stock"], []]
    for mug["variants"][0]["available"] in (False, True):
        sent = await titles(world, DAY)
    assert sent == ["€20.00 · Mug · Back in stock"]


async def test_two_watchers_of_a_shop_tell_each_channel_once(world):
    jug, tablet = product(1, "Jug"), Inbox(world.web, "tablet")
    await world.call("channel_set", name="tablet", url=tablet.url)
    open_shop(world, [jug])
    await watch(world, channels=["env-json"])
    await watch(world)
    for jug["variants"][0]["price"] in ("15.00", "10.00"):
        tablet.messages.clear()
        assert len(await titles(world)) == len(tablet.titles) == 1


async def test_a_held_drop_says_what_a_later_walk_found(world):
    jug, mug = product(1, "Jug"), product(2, "Mug")
    open_shop(world, [jug, mug])
    await watch(world)
    await world.call("settings_set", values={"notify.quiet_hours": "13:00-20:00"})
    jug["variants"][0]["price"] = mug["variants"][0]["price"] = "15.00"
    assert await titles(world, 2 * HOUR) == []
    jug["variants"][0]["available"] = False
    assert await titles(world, 2 * HOUR) == []
    assert await titles(world, 5 * HOUR) == ["No longer current: Jug", "€15.00 · Mug · Price drop"]


async def test_a_collection_is_read_for_its_vendors_and_lines(world):
    products = [product(1, "Stone mug"), product(2, "Stone mug", vendor="Other"), product(3, "Plate")]
    open_shop(world, products, at=f"{SHOP}/collections/sale")
    await watch(world, "mugs.example/collections/sale?sort_by=price", brands="acme", product_lines=["mug"])
    assert [each["url"] for each in (await world.call("catalogue_items"))["items"]] == [f"{SHOP}/products/p1"]


@pytest.mark.parametrize(
    ("typed", "section"),
    [
        ("Mugs.example", ""),
        ("https://mugs.example/products.json?limit=5", ""),
        ("https://mugs.example/products/jug", ""),
        ("https://mugs.example/es/", "/es"),
        ("https://mugs.example/en-gb/collections/sale/products/jug#top", "/en-gb/collections/sale"),
        ("https://mugs.example/collections/sale.json", "/collections/sale"),
    ],
)
def test_any_address_of_the_shop_will_do(typed, section):
    assert section_of(typed) == SHOP + section


@pytest.mark.parametrize(
    ("path", "body", "code", "words"),
    [
        ("products.json", "Not found", 404, "has no Shopify catalogue"),
        ("products.json", "<html>A headless shop", 200, "has no Shopify catalogue"),
        ("products.json", '{"products": [{"id": 1, "variants": [{"id": 2, "price": "1"}]}]}', 200, "no longer gives"),
        ("robots.txt", "User-agent: *\nDisallow: /products.json", 200, "robots.txt"),
    ],
)
async def test_a_shop_that_cannot_be_read_says_why_at_once(world, path, body, code, words):
    open_shop(world, [product(1, "Mug")])
    world.web.serve(f"{SHOP}/{path}", body, code)
    [(title, text)] = await watch(world)
    assert title == "Cannot be watched: Mugs"
    assert words in text


@needs_shared
@pytest.mark.parametrize(("name", "variants", "available"), [("elsewedy", 9, 8), ("nilkamal", 6, 3)])
async def test_real_catalogues_are_read(world, name, variants, available):
    index = map(json.loads, (SHARED / "corpus/index.jsonl").read_text("utf-8").splitlines())
    entry = next(each for each in index if each["id"] == f"shopify-products-{name}")
    body = gzip.decompress((SHARED / "corpus" / entry["file"]).read_bytes())
    world.web.serve(entry["url"], body)
    [(_, summary)] = await watch(world, entry["url"])
    [store], expected = (await status(world))["stores"], entry["expect"]
    assert f": {expected['count']}. Deals" in summary
    assert (store["items"], store["in_stock"], await walks(world)) == (variants, available, ["complete"])
    first = (await world.call("catalogue_item_get", item_id="i1"))["item"]
    assert (first["title"], first["shelves"][0]["price"]) == (expected["first_title"], float(expected["first_price"]))
    assert first["image"].startswith("https://cdn.shopify.com/")
    world.web.serve(
        entry["url"],
        body.replace(b'"available":false', b'"available":true').replace(b'"available": false', b'"available": true'),
    )
    assert {title.rpartition(" · ")[2] for title in await titles(world)} == {"Back in stock"}


async def test_a_shop_that_asks_for_its_script_is_walked_in_the_browser(browsing, monkeypatch):
    monkeypatch.setattr(fetcher, "READY_WITHIN_S", 60)
    open_shop(browsing, [product(1, "Mug")])
    asking = "<h1>Checking your browser</h1><script>document.cookie = 'pass=owl; path=/'; location.reload()</script>"
    browsing.web.serve(f"{SHOP}/", only_for(has_passed, home_page(), asking, 200))
    [(_, summary)] = await watch(browsing)
    assert summary.startswith("Products at mugs.example: 1.")
    assert all(map(is_browser, browsing.web.visits_to(f"{SHOP}/products.json")))


async def test_a_sale_that_takes_many_steps_is_told_as_one_with_the_best_first(world, monkeypatch):
    monkeypatch.setattr("tantalus.features.catalogue.steps.VARIANTS_IN_A_STEP", 3)
    monkeypatch.setattr("tantalus.store.messages.MOST_LOADED", 12)
    products = [product(number, f"Mug {number}", ("S", "100", True), ("L", "100", True)) for number in range(1, 31)]
    open_shop(world, products)
    await watch(world, catalogue={"max_messages": 3})
    for each in products:
        for variant in each["variants"]:
            variant["price"] = str(90 - each["id"])
    *own, (title, body) = await next_run(world)
    assert [f"Mug {number}" in said for number, (said, _) in zip((30, 29, 28), own, strict=True)] == [True] * 3
    assert ("27" in title, body.startswith("• Mug 27:"), "17 more" in body) == (True, True, True)
    assert await next_run(world) == []
