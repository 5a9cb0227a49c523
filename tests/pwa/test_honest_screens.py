"""The app says that something worked only when it did, and shows green only when it knows."""

import signal
import time

import pytest
from playwright.async_api import expect

from tests.pwa.chromium import chromium
from tests.pwa.driver import App
from tests.support.pages import product_page
from tests.support.process import Served
from tests.support.world import KETTLE

pytestmark = pytest.mark.slow

GONE = "https://other.example/p/gone"
_GREEN = """() => [...document.querySelectorAll("[data-tone]")].filter(
  each => getComputedStyle(each).getPropertyValue("--tone") === getComputedStyle(each).getPropertyValue("--good")
).length"""
_SPILLED = """() => [...document.querySelectorAll(".choice, .hero, .row, .button")]
  .filter(each => each.scrollWidth > each.clientWidth + 1).map(each => each.textContent)"""


@pytest.mark.timeout(300)
async def test_a_frozen_or_stopped_daemon_is_told_and_what_was_typed_stays(tmp_path, web):
    web.serve(KETTLE, product_page())
    async with Served(tmp_path, web) as daemon, chromium(tmp_path / "phone") as context:
        daemon.now, app = time.time(), App(context.pages[0], daemon)
        product = (await daemon.call("watch_url", url=KETTLE))["watcher"]["id"]
        await app.pair()
        await app.open(f"/product/{product}")
        await app.tap("Edit")
        await app.type("Name", "The good kettle")
        daemon.process.send_signal(signal.SIGSTOP)
        await app.tap("Save")
        await app.sees("Tantalus did not answer")
        await expect(app.page.get_by_label("Name", exact=True)).to_have_value("The good kettle")
        await app.looks_right("frozen")
        daemon.process.send_signal(signal.SIGCONT)
        await app.tap("Save")
        await app.sees("Saved", "The good kettle", "In stock")
        assert await app.page.evaluate(_GREEN)

        await app.open("/settings/status")
        await app.sees("Tantalus is checking")
        await daemon.stop()
        await app.sees("Tantalus is not answering")
        await app.misses("Tantalus is checking")
        await app.looks_right("stopped")
        await app.page.go_back()
        await app.sees("Offline", "In stock")
        assert not await app.page.evaluate(_GREEN)
    assert app.faults == []


async def test_what_is_paused_unread_or_held_back_says_so(app, world):
    world.web.serve(KETTLE, product_page())
    world.web.serve(GONE, "Not found", 404)
    await app.open("/add")
    await app.type("Link to a product", f"{KETTLE} {GONE}")
    await app.tap("Watch all 2")
    kettle, gone = (app.section("2 links").get_by_role("listitem").nth(at) for at in (0, 1))
    await app.sees("Watching", within=kettle)
    await app.sees("Not read", "404", within=gone)
    await app.looks_right("many")
    await app.tap("Remove the")
    await app.sees("Deleted")
    [target] = (await world.call("target_list"))["targets"]

    await world.call("target_update", target_id=target["id"], status="paused")
    for screen in ("/watching", f"/product/{target['watcher_id']}"):
        await app.open(screen)
        await app.sees("Paused")
        await app.misses("In stock")
    await app.sees("Its only shop is paused")
    await app.looks_right("paused")
    await app.page.goto(f"{world.url}/?url={KETTLE}")
    await app.tap("Watch it")
    await app.sees("It was paused, and is watched again", "In stock")
    await app.tap("Set a limit")
    await app.control("Pause").click(trial=True)  # the sheet does not cover what the toast offers
    await app.looks_right("toast-over-sheet")
    await app.tap("Close")

    world.web.serve(KETTLE, "Slow down", 429, {"Retry-After": "1800"})
    await app.tap("Check now")
    await app.sees("left alone until 1 Mar, 12:30")
    await app.open(f"/add?text={KETTLE}")
    await app.sees("left alone until 1 Mar, 12:30", within=app.page.locator("form"))
    await expect(app.control("Try again")).to_have_count(0)
    await app.looks_right("held")
    world.web.serve(KETTLE, product_page())
    world.now += 1801
    await app.page.clock.set_fixed_time(world.now)
    await app.page.get_by_role("button", name="Try again").tap(timeout=60_000)  # the screen's times move twice a minute
    await app.sees("€40.00")


async def test_a_long_list_keeps_its_place_and_survives_another_devices_deletion(app, world):
    things = [{"name": f"Thing {number:03}", "mode": "availability"} for number in range(150)]
    ids = (await world.call("config_import", data={"watchers": things}))["created"]
    await app.open("/watching")
    for number in (110, 70, 40):
        row = app.control(f"Thing {number:03}")
        await row.evaluate("row => row.scrollIntoView({block: 'center'})")
    await app.settles()
    place = (await row.bounding_box())["y"]
    await row.tap()
    await app.sees("Add a shop")
    await app.page.go_back()
    await expect(row).to_be_in_viewport()
    await app.settles()
    assert (await row.bounding_box())["y"] == pytest.approx(place, abs=2)

    await app.tap("Select")
    for number in (39, 40, 41, 42):
        await app.tap(f"Thing {number:03}")
    await world.rpc("AppService/DiscardWatchers", watcherIds=[ids[40]])
    await world.call("watcher_delete", id=ids[42], confirm=True)
    await app.tap("Pause")
    await app.sees("2 paused")
    await app.misses("selected")


async def test_an_error_comes_into_view_and_large_text_leaves_the_tabs_on_one_line(app, world):
    target = await world.target(await world.watch())
    await app.open(f"/product/{target['watcher_id']}/edit")
    await app.type("Price limit", "cheap")
    await app.page.get_by_text("Alert rules").tap()
    await app.type("Notes", "For the kitchen")
    await app.tap("Save")
    await expect(app.page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    await expect(app.page.get_by_label("Price limit")).to_be_focused()

    await app.type("Price limit", "30")
    await app.type("Never alert above", "dear")
    await app.page.get_by_text("Alert rules").tap()
    await app.tap("Save")
    await expect(app.page.get_by_label("Never alert above")).to_be_in_viewport()

    await app.page.set_viewport_size({"width": 320, "height": 640})
    await app.page.evaluate("document.documentElement.style.fontSize = '200%'")
    labels = await app.page.locator("nav > .tab").evaluate_all(
        """tabs => tabs.map(tab => {
          const label = new Range();
          label.selectNode(tab.lastChild);
          return [label.getClientRects().length, label.getBoundingClientRect().right <= innerWidth];
        })"""
    )
    assert labels == [[1, True]] * 5

    await app.page.evaluate("document.documentElement.style.fontSize = '150%'")
    for screen in ("/", "/watching", f"/product/{target['watcher_id']}", "/finds"):
        await app.open(screen)
        await app.settles()
        assert await app.page.evaluate(_SPILLED) == []
