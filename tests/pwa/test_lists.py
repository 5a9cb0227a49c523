import json
import os

import pytest
from playwright.async_api import expect

from tantalus.features.lists.demo.wishlist import wishlist_page
from tests.people.scene import Member
from tests.pwa.test_installed import _IS_CONTROLLED
from tests.support.pages import product_page
from tests.support.phone import Phone, PushService
from tests.support.world import KETTLE, eventually

pytestmark = pytest.mark.slow


async def look(app, name):
    await app.settles()
    await app.audit()
    if folder := os.environ.get("SCREENSHOTS"):
        await app.photograph(folder, name)


async def test_a_product_is_listed_snoozed_bought_deleted_and_restored(app, world):
    await world.watch(product_page("60.00"))
    await world.call("watcher_create", name="Teapot", mode="availability")
    await app.open("/product/w1")
    await app.tap("Put on a list")
    await app.type("New list", "Kitchen")
    await app.tap("Save")
    await app.tap("Snooze")
    await app.tap("Until a date")
    await app.type("Resumes on", "2027-03-20")
    await app.tap("Save")
    await app.sees("Snoozed until")
    await app.tap("Bought")
    await app.type("Price paid", "55,50")
    await look(app, "bought-sheet")
    await app.tap("Save")
    await app.sees("Bought for €55.50", "you hear of a clear drop")
    await look(app, "bought-product")

    await app.open("/lists")
    await app.tap("Kitchen")
    await app.sees("Kettle")
    await app.misses("Teapot")
    await look(app, "watching-a-list")
    await app.open("/bought")
    await app.sees("€55.50")
    await app.open("/product/w1")
    await app.tap("Delete")
    await app.sees("Deleted")
    await app.open("/bin")
    await look(app, "bin")
    await app.tap("Restore all")
    await app.sees("The bin is empty")


async def test_shops_with_one_barcode_are_joined_by_one_question(app, world, web):
    for shop in ("one", "two", "three"):
        web.serve(url := f"https://{shop}.example/p/kettle", product_page(facts={"gtin13": "2000000000015"}))
        await world.call("watch_url", url=url)
    await app.open("/product/w1")
    await app.tap("Join them")
    await app.tap("Join them")
    await app.sees("two.example", "three.example")
    assert [each["targets"] for each in (await world.call("watcher_list"))["watchers"]] == [3]


async def test_a_wish_is_claimed(stranger, world, web):
    app, ana, _ = stranger, await Member.join(world, "Ana"), await Member.join(world, "Luis")
    web.serve(KETTLE, product_page("60.00"))
    await ana.call("wish_set", watcher_id=await ana.watch(KETTLE))
    link = await world.rpc("DeviceService/CreatePairingLink", person="Luis")
    pairing = {"code": link["url"].rpartition("code=")[2], "name": "Phone"}
    await app.page.request.post(f"{world.url}/api/pair", data=pairing, fail_on_status_code=True)
    await app.open("/lists")
    await app.sees("Ana's wish list")
    await look(app, "wish-lists")
    await app.tap("Copper kettle")
    await app.tap("I'll get it")
    await app.sees("You are getting it")
    await look(app, "claimed")
    await app.page.get_by_role("checkbox", name="Ana").tap()
    await app.sees("Let Ana see it?")
    await app.tap("Cancel")
    await expect(app.page.get_by_role("checkbox", name="Ana")).to_be_checked()


async def test_a_wishlist_is_added_to_a_new_list_and_shows_its_items(app, world, web):
    url = "https://shop.example/wishlist/view/K3Y"
    web.serve(url, wishlist_page("Wedding", [("Copper kettle", KETTLE, "60,00")]))
    web.serve(KETTLE, product_page("60.00"))
    await app.open("/add")
    await app.type("Link", url)
    await app.sees("This is a wishlist")
    await app.tap("Put it on a new list")
    await app.type("New list", "June")
    await look(app, "adding-a-wishlist")
    await app.tap("Watch it")
    await app.sees("Wedding", "Copper kettle", "June")
    await world.advance(60)
    await app.page.reload()
    await app.sees("€60.00")
    await app.misses("Price history")
    await look(app, "wishlist")

    await app.open("/lists")
    await app.tap("June")
    await app.sees("Copper kettle")
    await look(app, "watching-a-wishlist")
    for path in ("/radar", "/deals", "/candidates"):
        await app.open(path)
        await app.sees("Nothing here is on this list")
    await app.open("/deals/new")
    await expect(app.page.get_by_role("checkbox", name="June")).to_be_checked()


async def test_the_button_on_a_push_records_the_purchase(app, world):
    service = PushService(world.web)
    await (await Phone.paired(world)).rpc("DeviceService/SubscribePush", **service.subscription)
    await world.watch(product_page("60.00"))
    await world.show(product_page("40.00"))
    await app.page.context.grant_permissions(["notifications"])
    await app.open()
    await app.comes_true(_IS_CONTROLLED)
    [worker], [push] = app.page.context.service_workers, service.pushes
    await worker.evaluate(
        """async text => {
      const click = new Event("notificationclick");
      const notification = {data: JSON.parse(text), close() {}};
      dispatchEvent(Object.assign(click, {notification, action: "bought", waitUntil() {}}));
    }""",
        json.dumps(push),
    )

    async def paid():
        return [each["paid"] for each in (await world.call("purchases_list"))["purchases"]]

    assert await eventually(paid) == [40]


async def test_explore_leads_with_what_suits_the_country(app, world):
    for country, path in (("US", "#/deals"), ("ES", "#/radar")):
        await world.call("settings_set", values={"market.country": country})
        await app.open("/explore")
        await app.page.reload()
        await app.comes_true(f"document.querySelector('main a')?.hash === '{path}'")
