"""Follows the demo's links on a device that may only look, and taps all that it is offered."""

import os

import pytest
from playwright.async_api import expect

from tests.pwa.chromium import chromium
from tests.pwa.driver import App
from tests.pwa.test_every_screen import LINKS, PATHS, screen_of
from tests.support.demo import running_demo

pytestmark = pytest.mark.slow

CLOSED = "This device may look, but not change anything"
# What is left to type in or choose from only narrows a list or changes this device.
_FORMS = """() => [...document.querySelectorAll("main :disabled, main form :is(input, textarea, select, button)")]
  .filter(control => control.checkVisibility())
  .map(control => control.outerHTML)"""
_TAP_ALL = """async address => {
  for (const control of document.querySelectorAll("main :is(button, select, input.covering)")) {
    if (!control.isConnected || location.hash !== `#${address}` || control.ariaLabel === "Back") continue;
    control.matches("select") ? control.dispatchEvent(new Event("change")) : control.click();
    await new Promise(done => setTimeout(done, 30));
  }
}"""


@pytest.mark.timeout(600)
async def test_no_screen_offers_what_the_daemon_would_refuse(tmp_path, capsys, monkeypatch):
    async with running_demo(capsys, monkeypatch) as demo, chromium(tmp_path / "phone") as context:
        app, page, faults = App(context.pages[0], demo), context.pages[0], []
        await page.goto(f"{demo.url}/#/pair?code={demo.code}")
        await app.tap("Pair")
        await app.tap("Luis")
        await app.sees("Since your last visit")

        async def rpc(method, **fields):
            return await (await page.request.post(f"{demo.url}/tantalus.v1.{method}", data=fields)).json()

        own = (await rpc("DeviceService/GetDevice"))["device"]["id"]
        await rpc("SystemService/SetTokenScope", id=own, scope="SCOPE_READ")
        await page.goto(f"{demo.url}/#/add")
        await page.reload()
        await app.sees(CLOSED)
        page.on("response", lambda reply: reply.status == 403 and faults.append(f"{page.url}: {reply.url}"))

        listed = (await rpc("AppService/BrowseWatchers", limit=100))["watchers"]
        of_each_mode = {row["watcher"]["mode"]: f"/product/{row['watcher']['id']}" for row in reversed(listed)}
        waiting, reached = ["/", *of_each_mode.values()], {"/", "/product/:id"}
        for number, address in enumerate(waiting):
            await page.goto(f"{demo.url}/#{address}")
            await expect(page.get_by_role("heading", level=1)).to_be_visible()
            await app.settles()
            await app.misses(CLOSED)
            if folder := os.environ.get("SCREENSHOTS"):
                await page.screenshot(path=f"{folder}/read-only-{number:02}.png", full_page=True)
            for link in await page.evaluate(LINKS):
                if (screen := screen_of(link)) not in reached:
                    reached.add(screen)
                    waiting.append(link)
            faults += [f"{address}: {control}" for control in await page.evaluate(_FORMS)]
            if address != "/settings":  # where it would change its language, and sign out
                await page.evaluate(_TAP_ALL, address)
                await app.settles()
                faults += [f"{address}, after taps: {control}" for control in await page.evaluate(_FORMS)]

    assert not faults, "\n".join(faults)
    assert len(PATHS) / 3 < len(reached) < len(PATHS)
    assert app.faults == []
