"""Two people on two phones, each with Web Push, in a house that also has a channel that everyone reads."""

import re

import pytest
from playwright.async_api import expect

from tests.pwa.chromium import chromium
from tests.pwa.driver import App
from tests.support.pages import product_page
from tests.support.phone import PushService, pairing_code
from tests.support.world import KETTLE

LAMP = "https://lamps.example/p/lamp"
SCARF = "https://wool.example/p/scarf"


@pytest.fixture
async def second_phone(world, tmp_path):
    async with chromium(tmp_path / "second") as context:
        app = App(context.pages[0], world)
        yield app
    assert app.faults == []


async def subscribed(app, name):
    """As the browser does once notifications are allowed, but at a push service of our own."""
    service, url = PushService(app.world.web, name), f"{app.world.url}/tantalus.v1.DeviceService/SubscribePush"
    await app.page.request.post(url, data=service.subscription, fail_on_status_code=True)
    return service.pushes


async def add(app, url, limit, present_for=None):
    await app.open("/add")
    await app.type("Link", url)
    await app.type("Tell me at or under", limit)
    if present_for:
        await app.tap(present_for)
    await app.tap("Watch it")
    await expect(app.section("People")).to_be_visible()


@pytest.mark.slow
@pytest.mark.timeout(400)
async def test_two_people_share_a_product_keep_presents_secret_and_buy_a_wish(app, second_phone, world):
    luis, ana = app, second_phone
    world.web.serve(KETTLE, product_page("100.00"))
    world.web.serve(SCARF, product_page("60.00", name="Wool scarf"))
    world.web.serve(LAMP, product_page("80.00", name="Desk lamp"))

    await luis.open("/settings/people")
    for row, name in (("Add yourself", "Luis"), ("Add a person", "Ana")):
        await luis.tap(row)
        await luis.type("Name", name)
        await luis.tap("Save")
        await expect(luis.page.get_by_role("link", name=name)).to_be_visible()
    await luis.audit()
    await ana.open(f"/pair?code={await pairing_code(world)}")
    await ana.tap("Pair")
    await ana.sees("Who is this?")
    await ana.audit()
    await ana.tap("Ana")
    await ana.sees("Everyone's")
    await ana.open("/settings/people/p2")
    await ana.page.get_by_label("Language of alerts").select_option(label="Español")
    await ana.tap("Save")
    await ana.sees("Saved")
    his, hers, everyones = await subscribed(luis, "his"), await subscribed(ana, "hers"), world.inbox.messages

    def arrived():
        texts = [[" ".join(map(str, each.values())) for each in inbox] for inbox in (his, hers, everyones)]
        for inbox in (his, hers, everyones):
            inbox.clear()
        return texts

    # One page, two limits.
    await add(luis, KETTLE, "98")
    await add(ana, KETTLE, "96")
    await world.show(product_page("97.50"))
    assert list(map(len, arrived())) == [1, 0, 1]
    await ana.open("/")
    await ana.sees("You are up to date")
    await ana.tap("Everyone's")
    await ana.sees("Copper kettle", within=ana.section("Since your last visit"))
    await world.show(product_page("80.00"))
    [to_him], [to_her], _ = arrived()
    assert ("€80.00" in to_him, "80,00" in to_her) == (True, True)

    # A present.
    await add(luis, SCARF, "50", present_for="Ana")
    await luis.audit()
    await world.show(product_page("45.00", name="Wool scarf"), SCARF)
    assert list(map(len, arrived())) == [1, 0, 0]
    await luis.open("/watching")
    await luis.sees("Present for Ana")
    for path in ("/", "/history", "/watching"):
        await ana.open(path)
        await ana.sees("Copper kettle")
        await ana.settles()
        await ana.misses("scarf")

    # Her wish, which he claims and buys. She goes on as before, and only he is told of a drop that he could reclaim.
    await add(ana, LAMP, "70")
    await ana.tap("On my wish list")
    await expect(ana.page.get_by_role("switch", name="On my wish list")).to_be_checked()
    wish = ana.page.url.partition("#")[2]
    await luis.open(wish)
    await luis.tap("I'll get it")
    await expect(luis.page.get_by_role("checkbox", name="Ana")).to_be_checked()
    await luis.tap("Bought")
    await luis.tap("Save")
    await luis.sees("Bought for €80")
    await world.show(product_page("60.00", name="Desk lamp"), LAMP, after=4 * 3600)
    [to_him], [to_her], [to_the_house] = arrived()
    assert ("60,00" in to_her, "paid" in to_him, "paid" in to_the_house) == (True, True, False)
    await ana.page.reload()
    await ana.sees("On my wish list")
    await ana.settles()
    await ana.misses(re.compile("getting it|Bought for|Luis (is|has)"))
    await ana.open("/watching")
    await ana.tap("Everyone's")
    await expect(ana.page.get_by_role("link").filter(has_text="Luis")).to_have_count(1)
    await expect(ana.page.get_by_role("link").filter(has_text="Desk lamp")).to_have_count(1)

    # She follows his kettle.
    await ana.page.get_by_role("link").filter(has_text="Luis").tap()
    await ana.tap("Alert me too")
    await ana.sees("Also alerts Ana.")
    await ana.audit()
