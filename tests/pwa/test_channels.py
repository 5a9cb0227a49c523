import os
import re

import pytest
from playwright.async_api import expect

from tests.app.test_revoking import backed_up, restore
from tests.support.pages import product_page
from tests.support.phone import Phone, pairing_code
from tests.support.world import Inbox

pytestmark = pytest.mark.slow


async def look(app, name):
    await app.audit()
    if folder := os.environ.get("SCREENSHOTS"):
        await app.photograph(folder, name)


async def test_a_failing_channel_says_why_and_is_mended_or_replaced(app, world):
    mended, spare, broken = Inbox(world.web, "mended"), Inbox(world.web, "spare"), Inbox(world.web, "broken").url
    world.web.serve(f"{world.web.url}/broken", "", 500)
    await world.call("settings_set", values={"notify.env-json.enabled": "0"})
    for name in ("hall", "kitchen", "shed"):
        await world.call("channel_set", name=name, url=broken)
    await world.watch(product_page("100"))
    await world.show(product_page("80"))

    await app.open("/settings/alerts")
    await app.sees("Failing", "HTTP 500", within=app.control(re.compile("^kitchen")))
    await app.tap("Another service")
    await app.type("Name", "Kitchen")
    await app.type("Apprise URL", spare.url)
    await app.tap("Save")
    await app.sees("There is a channel named kitchen already")
    await app.type("Name", "spare")
    await app.tap("Save")
    await app.sees("Send a test")
    await app.open("/settings/alerts")
    await app.sees("Not tested yet", within=app.control(re.compile("^spare")))
    await look(app, "channels")

    await app.tap("kitchen")
    await app.sees("The last try failed", "1 alert has not been delivered")
    await look(app, "failing-channel")
    await app.type("New address", mended.url)
    await app.tap("Save")
    await app.misses("The last try failed")
    await world.advance()
    assert (len(mended.messages), spare.messages) == (1, [])

    await app.tap("Back")
    await app.tap("hall")
    await app.tap("Remove this channel")
    await app.tap("Move them to spare")
    await look(app, "removing-channel")
    await app.tap("Delete")
    await app.sees("1 alert moved", "Channels")
    await world.call("channel_set", name="shed", url="")
    await app.page.reload()
    await app.tap("Move or discard")
    await app.tap("Discard them")
    await app.tap("Go ahead")
    await app.sees("1 alert discarded")
    await world.advance(600)
    assert (len(mended.messages), len(spare.messages)) == (1, 1)
    assert "undelivered" not in await world.call("notify_status")


async def test_nothing_saved_is_erased_without_a_question(app, world):
    async def has_password():
        return (await world.call("notify_status"))["secrets"]["SMTP_PASSWORD"]["configured"]

    async def saved():
        await app.tap(re.compile("^Save$"))
        await expect(app.page.locator("form .spinner")).to_have_count(0)

    await app.open("/settings/alerts/email")
    account = {"Server": "mail.example", "User": "ana", "Password": "hunter22", "Send to": "home@mail.example"}
    for label, text in account.items():
        await app.type(label, text)
    await saved()
    await app.type("Port", "587")
    await saved()
    await app.page.reload()
    for label, text in (account | {"Port": "587", "Password": ""}).items():
        await expect(app.page.get_by_label(label, exact=True)).to_have_value(text)
    await app.type("Port", "2525")
    await saved()
    await app.sees("Type it again")
    await look(app, "new-port")
    assert (await world.call("notify_status"))["channels"]["email"]["enabled"]
    await app.tap("Save, and erase")
    await app.sees("Something is still missing")
    await app.type("Password", "hunter23")
    await saved()
    await app.tap("Forget what is saved")
    await app.sees("This erases: Server, Port, User, Password, Send to")
    await app.tap("Cancel")
    assert await has_password()
    await app.tap("Forget what is saved")
    await app.tap("Forget")
    await app.misses("Forget what is saved")
    assert not await has_password()

    await app.open("/settings/family")
    await app.tap("Make a link")
    link = await app.page.locator("code").inner_text()
    await app.page.reload()
    for answer, status in (("Cancel", 200), ("Replace", 404)):
        await app.tap("Replace the link")
        await app.tap(answer)
        await expect(app.page.locator("dialog")).to_have_count(0)
        async with world.http.get(link) as reply:
            assert reply.status == status

    await world.call("settings_set", values={"llm.url": f"{world.web.url}/v1", "llm.model": "small"})
    world.web.serve(f"{world.web.url}/v1/chat/completions", '{"error": "out of memory"}', 500)
    await world.watch("<title>Diary</title><p>The kettle is yours, if you send me 49.99 crowns in an envelope.")
    await app.open("/settings/connections")
    await app.sees("out of memory")

    [watcher] = (await world.call("watcher_list"))["watchers"]
    await world.rpc("ListService/ChangeLists", watcherIds=[watcher["id"]], add=["Gifts", "Kitchen"])
    await app.open("/lists")
    await app.tap("Rename")
    await app.type("New name", "kitchen")
    await app.tap("Save")
    await app.sees("There is a list named Kitchen already")
    await app.tap("Join")
    await app.misses("Gifts")


async def test_rights_are_changed_and_what_is_revoked_stays_out(app, world):
    tablet = await Phone.paired(world, "Tablet", scope="SCOPE_ADMIN")
    code, backup = await pairing_code(tablet), await backed_up(world)
    await app.open("/settings/devices")
    await app.sees("Tablet")
    await look(app, "devices")
    await app.tap("Rights of Tablet")
    await app.tap("View")
    await look(app, "rights")
    await app.tap("Save")
    await expect(app.page.locator("dialog")).to_have_count(0)
    assert (await tablet.device())["scope"] == "SCOPE_READ"
    await app.tap("Revoke Tablet")
    await app.tap("Revoke")
    await app.misses("Tablet")

    await world.rpc("DeviceService/RevokeDevice", id="k1")
    await app.open(f"/pair?code={code}")
    await app.tap("Pair")
    await app.sees("has been used or has expired")
    world.environment.port = int(app.port)  # the cookie is named after it
    await restore(world, backup, lambda _: None)
    await app.open("/watching")
    await app.page.reload()
    await expect(app.control(re.compile("^Pair"))).to_be_visible()
    assert await world.rpc("DeviceService/ListDevices") == {}
