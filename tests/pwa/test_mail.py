"""From no mailbox to a dismissed deal and an unsubscribe address."""

import re

import pytest
from playwright.async_api import expect

from tantalus.features.mail.demo.mails import promotion
from tests.mail.mails import OTRO, QUEST, campaign, wishlist
from tests.support.imap import PASSWORD, USER, Owner, pymap

pytestmark = pytest.mark.slow

MARKUP = "<img src=x onerror=alert(1)> deals"


async def test_a_mailbox_is_connected_and_its_deals_and_noise_are_shown(app, world):
    with pymap() as port:
        owner = Owner(port)
        noise = [promotion("shoes.example") for _ in range(8)] + [promotion("hats.example") for _ in range(4)]
        owner.receive(wishlist(QUEST, OTRO), campaign("Papers, Please", subject=MARKUP), *noise, at=world.now)
        owner.client.logout()

        await app.open("/mail")
        await app.tap("Connect a mailbox")
        await app.type("Mail address", "home@gmail.com")
        await expect(app.page.get_by_label("IMAP server")).to_have_value("imap.gmail.com")
        for label, text in {"Mail address": USER, "IMAP server": "127.0.0.1", re.compile("^Port"): str(port)}.items():
            await app.type(label, text)
        await app.type("App password", "wrong")
        await app.tap("None")
        await app.tap("Save and test")
        await app.sees("The user name or password is wrong")
        await app.type("App password", PASSWORD)
        await app.tap("Save and test")
        await app.sees("INBOX: 14 mails")
        await app.audit()

        await app.tap("See the deals")
        await app.tap("Read new mail now")
        await app.sees("Demo Quest", "€11.99", "On your Steam wishlist", MARKUP)
        await app.tap("Wishlist and stores")
        await app.type("Games and books", "Papers, Please")
        await app.type("Other stores", "toys")
        await app.tap("Fnac")
        await app.tap("Save")
        await app.sees("not a domain")
        await app.audit()
        await app.type("Other stores", "toys.example")
        await app.tap("Save")
        await app.sees("Saved")
        stores = (await world.rpc("MailService/GetMailStatus"))["stores"]
        assert [(each["id"], "enabled" in each) for each in stores[-2:]] == [("fnac", False), ("toys.example", True)]

        await app.tap("Back")
        await app.sees("On your list · Papers, Please")
        await app.audit()
        await app.tap("On your Steam wishlist Demo Quest")
        link = "https://store.steampowered.com/app/100001/Demo_Quest/"
        await expect(app.control("Open store.steampowered.com")).to_have_attribute("href", link)
        await app.tap("Dismiss")
        await app.misses("Demo Quest")
        await app.tap("Undo")
        await app.sees("Demo Quest")

        await app.tap("Noise")
        candidates = app.section("Worth leaving")
        await app.sees("shoes.example", "8 promotions", within=candidates)
        shoes, hats = [await bar.bounding_box() for bar in await candidates.locator(".mail-bar").all()]
        assert round(shoes["width"] / hats["width"], 1) == 2
        await app.audit()
        await app.tap("shoes.example")
        await app.sees("https://shoes.example/u?t=1", "mailto:stop@shoes.example")
        await expect(app.page.get_by_role("dialog").get_by_role("link")).to_have_count(0)
