"""What is selected and typed is what is watched, and nothing else changes."""

import pytest
from playwright.async_api import expect

from tests.ladder.shops import shirt_page
from tests.support.pages import IN

pytestmark = pytest.mark.slow

SHIRT, OTHER, THIRD = (f"https://{shop}.example/p/shirt" for shop in ("shop", "other", "third"))


def sizes(*names):
    return shirt_page(*((number, name, "45.00", IN) for number, name in enumerate(names, 1)), selected=1)


async def followed(world):
    return [(each["last_variant"], each["limit"]) for each in (await world.call("target_list"))["targets"]]


async def test_a_second_size_joins_the_first_and_a_new_shop_starts_on_it(app, world):
    world.web.serve(SHIRT, sizes("41", "42", "43"))
    world.web.serve(OTHER, sizes("EU 40", "EU 42", "EU 42.5"))
    world.web.serve(THIRD, sizes("38", "39"))
    product = (await world.call("watch_url", url=SHIRT, variant="42"))["watcher"]["id"]
    await app.open(f"/product/{product}")

    async def add_a_shop(url):
        await app.tap("Add a shop")
        await app.type("Link to a product", url)

    await add_a_shop(OTHER)
    await expect(app.control("EU 42 In stock")).to_be_checked()
    await app.tap("Watch it")

    await add_a_shop(THIRD)
    await app.sees("This shop does not list “42”")
    await expect(app.control("Watch it")).to_be_disabled()
    await app.looks_right("size-missing")
    await app.type("Link to a product", SHIRT)
    await app.tap("43")
    await app.tap("Watch it")
    await expect(app.page.get_by_role("heading", name="Linen shirt", exact=True)).to_be_visible()
    await app.looks_right("two-sizes")
    assert await followed(world) == [("42", None), ("EU 42", None), ("43", None)]


async def test_the_size_left_selected_gets_its_own_limit_and_edit_replaces_a_lone_shops(app, world):
    world.web.serve(SHIRT, sizes("S", "M"))
    medium = await world.call("watch_url", url=SHIRT, variant="M", below=35)
    await app.open("/add")
    await app.type("Link to a product", SHIRT)
    await expect(app.control("S In stock")).to_be_checked()
    await app.type("Tell me at or under", "20")
    await app.tap("Watch it")
    await app.sees("Linen shirt (S)", "Limit €20")
    assert await followed(world) == [("M", 35), ("S", 20)]

    await world.call("target_update", target_id=medium["target"]["id"], price_threshold=30)
    await app.open(f"/product/{medium['watcher']['id']}")
    await app.sees("its only shop has a limit of its own")
    await app.tap("Edit")
    await expect(app.page.get_by_label("Price limit")).to_have_value("30")
    await app.type("Price limit", "49,90")
    await app.tap("Save")
    await app.sees("Limit €49.90")
    assert await followed(world) == [("M", 49.9), ("S", 20)]
    await app.tap("Edit")
    await expect(app.page.get_by_label("Price limit")).to_have_value("49.90")
