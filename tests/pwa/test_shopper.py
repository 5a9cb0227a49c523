import asyncio
import os
from dataclasses import replace

import pytest
from playwright.async_api import expect

from tests.shopper.shop import POOL, SEARCH, open_amazon

pytestmark = pytest.mark.slow


async def test_from_a_few_words_to_a_watched_winner(app, world):
    amazon, may_answer = open_amazon(world.web), asyncio.Event()
    amazon.aisles["ph"][2] = replace(POOL[2], title=f"{POOL[2].title} <b>")

    async def slow_search(request):
        await may_answer.wait()
        return await amazon.search(request)

    async def check(name):
        await app.audit()
        if folder := os.environ.get("SCREENSHOTS"):
            await app.photograph(folder, f"best-buy-{name}")

    world.web.serve(f"{SEARCH}?k=ph+minus+10+kg", slow_search)
    await app.open("/best-buy")
    await app.type("What do you want to buy?", "ph minus")
    await app.tap("Find the best buy")
    await app.sees("Searching for “ph minus 10 kg”")
    may_answer.set()
    await app.sees("Solid or liquid?")
    await check("questions")
    await app.tap("Solid")
    await expect(app.control("Solid")).to_be_checked()
    await app.tap("Decide now")

    cards = app.section("The best that can be bought").get_by_role("listitem")
    await expect(cards).to_have_count(3)
    await app.sees("2 x 5 kg <b>", "€2.89", "In stock", within=cards.first)
    await expect(app.control("To the shop", cards.first)).to_have_attribute(
        "href", "https://www.amazon.es/dp/B0POOLTWIN"
    )
    await app.page.get_by_text("Left out", exact=True).tap()
    await app.sees("It cannot be bought now.", "It is an accessory or a part: “Dosificador”")
    await check("ranked")

    await app.tap("Details", cards.first)
    await app.tap("Not this")
    await app.sees("CTX pH Minus", within=cards.first)
    await app.tap("Undo")
    await app.sees("2 x 5 kg <b>", within=cards.first)

    await app.page.locator(".scatter [data-tier='refund-1'] circle").tap()
    await app.sees("From what is usual for its form · assumed")
    await app.type("Concentration", "50,5")
    await check("details")
    await app.tap("Correct it")
    await app.sees("CTX pH Minus", within=cards.first)

    await app.tap("Alert me under €4.05/kg")
    await app.sees("Already watched, under €4.05/kg")
    await check("watched")
    await app.tap("Open")
    await app.sees("€4.50/kg")
    await app.tap("Limit €4.05/kg")
    await app.type("Tell me at or under", "4")
    await check("limit")
    await app.tap("Save")
    await app.sees("Limit €4.00/kg")
    assert (await world.call("target_list"))["targets"][0]["limit"] == 20
    await app.tap("Edit")
    await expect(app.page.get_by_label("Limit per kg")).to_have_value("4")
    await app.type("Limit per kg", "3,50")
    await app.tap("Save")
    await app.sees("Limit €3.50/kg")

    world.web.serve(SEARCH + "?k=micro+sd+256gb", "No", 403)
    await app.open("/best-buy")
    await app.type("What do you want to buy?", "micro sd")
    await app.tap("Find the best buy")
    await app.sees("The shop did not let us see everything", "Stock not confirmed")
    await app.misses("The best that can be bought")
    await app.sees("The shop is left alone until")
    await expect(app.control("Try again")).to_have_count(0)
    await check("blocked")
