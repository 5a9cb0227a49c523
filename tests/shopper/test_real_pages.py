"""Amazon's own pages, as they were saved."""

import gzip
import json
from decimal import Decimal

import pytest

from tantalus.features.shopper.appraisal import appraise
from tantalus.features.shopper.sources.particulars import read_particulars
from tantalus.features.shopper.sources.products import opened
from tantalus.features.shopper.values import Metric, Product
from tantalus.read.page import read_page
from tantalus.read.sizes import size_of
from tests.support.process import SHARED, needs_shared

pytestmark = needs_shared
SIZED = {
    "zyte-0094967f": {"kg": "0.283"},
    "zyte-14dc707e": {"l": "0.05"},
    "zyte-2c036dd0": {"piece": "20"},
    "zyte-95f9586d": {"l": "0.2"},
    "zyte-f09ca5f0": {"kg": "0.23"},
}


@pytest.fixture(scope="module")
def pages():
    entries = map(json.loads, (SHARED / "corpus/index.jsonl").read_text("utf-8").splitlines())
    return {
        each["id"]: (gzip.decompress((SHARED / "corpus" / each["file"]).read_bytes()), each["url"], each["expect"])
        for each in entries
        if "//www.amazon." in each["url"] and each["set"] != "blocks"
    }


def test_stock_and_size_of_every_product_page(pages):
    sizes = {}
    for name, (body, url, expected) in pages.items():
        if "availability" in expected:
            offer = read_page(body, url).offers[0]
            assert not offer.availability.buyable or "in_stock" in expected["availability"], name
            if size := size_of(offer):
                sizes[name] = {unit: f"{round(amount, 3).normalize():f}" for unit, amount in size.items()}
    assert sizes == SIZED  # and none for a laptop's disk, a graphics card's memory or a feeder's capacity


@pytest.mark.parametrize(
    ("name", "metric", "brand", "gtin", "size"),
    [
        ("zyte-0094967f", Metric.PER_KG, "365 by Whole Foods Market", "099482467999", "0.283"),
        ("zyte-95f9586d", Metric.PER_LITRE, "WELEDA", "", "0.2"),
        ("zyte-f09ca5f0", Metric.PER_KG, "Ankerkraut", "", "0.23"),
    ],
)
def test_the_details_alone_give_the_net_size(pages, name, metric, brand, gtin, size):
    body, url, _ = pages[name]
    particulars = read_particulars(body, url)
    product = opened(Product(id=name, url=url, title=""), read_page(body, url).offers[0], particulars, 0)
    untitled = Product(id=name, url=url, title="Something", clues=product.clues)
    assert (product.brand, product.gtin) == (brand, gtin)
    assert round(appraise(untitled, "something", metric).size.amount, 3) == Decimal(size)


async def test_a_real_search_page_is_swept(world, web, pages):
    web.serve("https://www.amazon.com/s", pages["amazon-com-charger"][0])
    await world.call("settings_set", values={"shopper.amazon": "amazon.com"})
    task = await world.call("shop_start", query="portable charger", sweep=["usb c"])
    assert (task["metric"], task["currency"]) == ("per_piece", "USD")
    rows = (await world.rpc("ShopperService/InspectShopping", taskId=task["task_id"]))["products"]
    assert len(rows) >= 15
    assert all(row["link"] == f"https://www.amazon.com/dp/{row['productId']}" and row["image"] for row in rows)
