"""What every kind of watcher has found, as one answer and in one shape of alert."""

import re

from tantalus.domain.clock import DAY, HOUR
from tantalus.features.secondhand.demo.markets import Wallapop
from tests.catalogue.test_shopify import open_shop, product
from tests.catalogue.test_shopify import watch as watch_shop
from tests.mail.mails import OTRO, QUEST, imported, wishlist
from tests.secondhand.bikes import LONG_AGO, bike, post
from tests.secondhand.bikes import watch as watch_ads
from tests.support.pages import product_page


async def test_finds_store_deals_and_mail_deals_rank_with_products_and_alert_alike(world, web):
    market = Wallapop(web, [bike(100 + each, price=200, posted=LONG_AGO) for each in range(12)])
    cups = [product(number, f"Cup {number}") for number in range(1, 4)]
    open_shop(world, cups)
    await watch_shop(world, policies={"alert_on": ["PRICE_DROP", "DEEP_DISCOUNT"]})
    bikes = await watch_ads(world, "Bike for Leo")
    await world.watch(product_page("40.00"), price_threshold=50)
    await imported(world, wishlist(OTRO, at=world.now - HOUR))
    for cup, price in zip(cups, ("6.00", "8.00", "10.00"), strict=True):
        cup["variants"][0]["price"] = price
    await post(world, market, bike(1, price=120), bike(2, price=170), bike(3, price=195))
    await world.advance(9 * HOUR)

    first = await world.call("what_to_buy", limit=4)
    rest = await world.call("what_to_buy", page_token=first["next_page_token"])
    assert [(row.get("kind"), row["name"]) for row in first["products"] + rest["products"]] == [
        ("secondhand", "Bici modelo 1"),
        (None, "Kettle"),
        ("mail", "Otro Juego"),
        ("store", "Cup 1"),
        ("secondhand", "Bici modelo 2"),
        ("store", "Cup 2"),
        ("store", "Cup 3"),
    ]
    assert first["products"][0]["why"] == "40% under the going rate: €120.00 at es.wallapop.com"
    assert "Cup 1: €6.00 at mugs.example" in str(await world.call("digest_get"))

    await post(world, market, bike(4, "Bici Orbea roja", price=140))
    alert = world.inbox.messages[-1]
    assert alert["title"] == "€140.00 · Bike for Leo · 30% under the going rate"
    assert alert["message"].splitlines()[:2] == ["30% under the going rate: €140.00 at Wallapop", "Bici Orbea roja"]

    await imported(world, wishlist(QUEST, at=world.now))
    await world.advance()
    assert re.fullmatch(r"€[\d.]+ · Demo Quest · Deal by mail", world.inbox.titles[-1])

    twins = [each for each in await world.events() if each["title"] == "Cup 1"]
    assert [each.get("part_of") for each in twins] == [None, twins[0]["id"]]
    await world.call("event_dismiss", event_id=twins[1]["id"])
    assert "Cup 1" not in str(await world.events())

    await world.call("change_watch", product=bikes, paused=True)
    world.now += 30 * DAY
    assert (await world.call("what_to_buy"))["products"] == []
