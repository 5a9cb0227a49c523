"""One product at shops in euros, pounds and dollars."""

import pytest
from playwright.async_api import expect

from tantalus.domain.clock import DAY
from tests.prices.scene import AMERICAN, BRITISH, HOME, add_shop, lens, publish_rates, sell, told
from tests.support.world import eventually


@pytest.mark.slow
async def test_three_currencies_rank_chart_and_alert_by_the_delivered_price(app, world):
    async def is_chosen():
        digest = await world.call("digest_get")
        return (digest["weekday"], digest["at"]) == ("friday", "18:30")

    publish_rates(world)
    world.web.serve(HOME, lens(HOME, "475", "39.90"))
    await app.open(f"/add?text={HOME}")
    await app.sees("€427", "15% under the usual price", "A new low")
    await app.type("Tell me at or under", "480")
    await app.tap("Watch it")
    await app.sees("€475.00 + €39.90 postage = €514.90", "Too early to tell")
    await add_shop(world, "w1", BRITISH, "465", "22")
    american = await add_shop(world, "w1", AMERICAN, "470")
    await app.open(f"/shop/{american}")
    await app.tap("Postage and import charges")
    await app.type("Postage (USD)", "30")
    await app.type("Import charges (%)", "21")
    await app.tap("Save")
    await app.sees("$470.00 + $30.00 postage + 21% import ≈ €550.00")
    world.inbox.messages.clear()  # its price had met the limit while its postage was unknown

    world.now += 10 * DAY
    publish_rates(world)
    await world.advance()
    await sell(world, BRITISH, "385", "22")
    [message] = told(world)
    assert message.startswith("≈ €478.82 · Vista 35 mm lens · Good price\n")
    await app.open(f"/event/{(await world.events())[-1]['id']}")
    await app.sees("€480.00", "€514.90")  # the limit as it was set, and the lowest of all the shops
    await app.open("/product/w1")
    await app.sees("Good price: 7% under the usual €514.90.", "£385.00 + £22.00 postage ≈ €478.82")
    await expect(app.section("Shops").get_by_role("listitem")).to_contain_text(["€478.82", "€514.90", "€550.00"])
    await expect(app.page.get_by_role("img", name="between €478.82 and €514.90")).to_be_visible()
    await app.page.get_by_role("combobox").first.select_option(label="All shops together")
    await expect(app.page.get_by_role("img", name="between €478.82 and €572.94")).to_be_visible()
    await app.audit()

    await app.tap("Limit")
    await app.tap("A new low")
    await app.tap("Save")
    await expect(app.control("A new low")).to_have_role("button")
    await app.open("/settings/prices")
    await app.sees("European Central Bank", "Worth buying now", "30.00 · 21% import")
    await app.page.get_by_label("Day").select_option(label="Friday")
    await app.page.get_by_label("Time").select_option(label="18:30")
    await eventually(is_chosen)
    await app.audit()
