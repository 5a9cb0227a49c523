"""From a ZIP code to a clearance, its history at each store, and the stores' sums."""

import os

import pytest
from playwright.async_api import expect

from tantalus.domain.clock import DAY
from tantalus.features.catalogue.demo.depot import Depot, Product, filler
from tests.catalogue.scene import next_run, status

pytestmark = pytest.mark.slow


async def looks_right(app, name):
    await app.audit()
    if folder := os.environ.get("SCREENSHOTS"):
        await app.photograph(folder, f"deals-{name}")


async def test_a_brand_is_watched_at_two_stores_and_its_deals_are_browsed(app, world):
    drill, saw = Product("1", "M18 <b>Drill</b>"), Product("2", "M18 Saw", 300.0)
    depot = Depot(world.web, [drill, saw, *filler(30)])
    await app.open("/deals")
    await app.tap("Get started")
    await app.type("Brands", "Milwaukee")
    await app.tap("Save")
    await app.sees("Give the numbers of 1 to 12 stores.")
    await app.tap("Pick stores by ZIP code")
    await app.type("ZIP code", "30301")
    await app.tap("Find stores")
    await app.tap("Midtown")
    await app.tap("Riverside")
    await looks_right(app, "picker")
    await app.tap("Done")
    await app.page.get_by_text("Which news").tap()
    await app.tap("Back in stock")
    await looks_right(app, "form")
    await app.tap("Save")
    await app.sees("The first look is still under way", "No deals right now")
    config = (await status(world))["watcher"]["config"]
    assert (config["stores"], config["policies"]["alert_on"][-1]) == (["2619", "8425"], "RESTOCK")

    await world.advance()
    drill.clearance, drill.quantity, saw.price = {"2619": 50.0, "8425": 100.0}, {"2619": 4, "8425": 1}, 180.0
    await next_run(world, 4 * DAY)
    await app.open("/deals")
    rows = app.page.locator(".paged .row")
    await expect(rows).to_contain_text(["−75% · Clearance lead", "−40%"])
    await app.misses("Also at", within=rows.first)  # the drill costs twice as much there
    await app.sees("Also at", within=rows.nth(1))
    await looks_right(app, "list")
    await app.page.get_by_label("Store", exact=True).select_option(label="Riverside")
    await app.page.get_by_label("Kind").select_option(label="Clearance")
    await expect(rows).to_contain_text(["Riverside · 1 on the shelf"])
    await expect(rows).to_have_count(1)

    await app.tap("Products")
    await app.type("Search by name", "m18 drill")
    await expect(rows).to_have_count(1)
    await rows.tap()
    await app.sees("Milwaukee M18 <b>Drill</b>", "Check before you go")
    await app.sees("$50.00", "$199.00", within=app.section("History"))
    await app.tap("Riverside", app.section("History"))
    await expect(app.page.get_by_role("img", name="Chart")).to_have_accessible_name(
        "Chart of the price, between US$100.00 and US$199.00"
    )
    await looks_right(app, "item")

    depot.fault = lambda variables, answer: variables["startIndex"] and answer.update(errors=[{"message": "Busy"}])
    await next_run(world)
    await app.open("/product/w1")
    await app.tap("Stores")
    midtown = app.page.get_by_role("article", name="Midtown")
    await app.sees("32", "Incomplete", "1 page read · Home Depot answered with an error: Busy", within=midtown)
    await looks_right(app, "stores")

    await app.tap("Edit")
    await app.type("Store numbers", "2619")
    await app.tap("Save")
    await app.sees("Saved")
    assert (await status(world))["watcher"]["config"] == config | {"stores": ["2619"]}

    lead = next(event for event in await world.events() if event["type"] == "IN_STORE_CLEARANCE")
    await app.open(f"/event/{lead['id']}")
    await app.sees("Clearance lead", within=app.section("How it stands now"))
    await looks_right(app, "event")
