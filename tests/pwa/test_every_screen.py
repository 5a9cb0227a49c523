"""Follows the demo's links to every screen. With SCREENSHOTS=folder, it leaves a picture of each there."""

import os
import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.pwa.chromium import chromium
from tests.pwa.driver import App
from tests.pwa.leaks import TEXTS, leaks_in
from tests.support.demo import running_demo

pytestmark = pytest.mark.slow

SCREENS = Path(__file__).parents[2] / "pwa/src/screens"
PATHS = [path for file in SCREENS.glob("*/feature.ts") for path in re.findall(r'path: "(.+?)"', file.read_text())]
# The resolving test audits this one, since it needs the daemon's own browser.
ELSEWHERE = {"/resolve/:id"}
LINKS = """() => [...document.querySelectorAll('a[href^="#/"]')].map(link => link.hash.slice(1))"""


def screen_of(address):
    path = address.partition("?")[0]
    return path if path in PATHS else next(each for each in PATHS if re.fullmatch(each.replace(":id", "[^/]+"), path))


@pytest.mark.parametrize(
    ("text", "language", "other"),
    [
        ("Kettle · The page could not be read", "es", "en"),
        ("Sin conexión", "en", "es"),
        ("Revisa config.policies.min_drop_pct", "es", "en"),
        ("Price · json-ld", "en", "es"),
    ],
)
def test_a_leak_is_noticed(text, language, other):
    assert list(leaks_in([text, "shop.example · 40 €"], language, other)) == [text]


@pytest.mark.timeout(600)
async def test_every_screen_of_the_demo_is_reached_accessible_and_in_one_language(tmp_path, capsys, monkeypatch):
    async with running_demo(capsys, monkeypatch) as demo, chromium(tmp_path / "phone") as context:
        app, page = App(context.pages[0], demo), context.pages[0]
        await page.goto(f"{demo.url}/#/pair?code={demo.code}")
        await app.tap("Pair")
        await app.tap("Luis")
        await app.sees("Since your last visit")
        listed = await (
            await page.request.post(f"{demo.url}/tantalus.v1.AppService/BrowseWatchers", data={"limit": 100})
        ).json()
        shown = [row["watcher"] for row in reversed(listed["watchers"]) if row["watcher"].get("enabled")]
        of_each_mode = {watcher["mode"]: f"/product/{watcher['id']}" for watcher in shown}

        waiting, reached = ["/", *of_each_mode.values()], {"/", "/product/:id"}
        leaks = {}
        for number, address in enumerate(waiting):
            await page.goto(f"{demo.url}/#{address}")
            await expect(page.get_by_role("heading", level=1)).to_be_visible()
            await app.settles()
            await app.misses(re.compile("That did not work|This is no longer here"))
            await app.audit()
            leaks |= dict.fromkeys(leaks_in(await page.evaluate(TEXTS), "en", "es"), f"en {address}")
            if folder := os.environ.get("SCREENSHOTS"):
                await app.photograph(folder, f"{number:02}{re.sub(r'[^a-z]+', '-', screen_of(address))}")
            for link in await page.evaluate(LINKS):
                if (screen := screen_of(link)) not in reached | ELSEWHERE:
                    reached.add(screen)
                    waiting.append(link)

        # The demo's household writes in English, and its names and notes are its own to change.
        written = {row["watcher"].get(key) for row in listed["watchers"] for key in ("name", "notes")} - {None}
        households_own = re.compile("|".join(map(re.escape, sorted(written, key=len, reverse=True))))
        await page.goto(f"{demo.url}/#/settings")
        await app.tap("Español")
        await app.sees("Ajustes")
        for address in waiting:
            await page.goto(f"{demo.url}/#{address}")
            await app.settles()
            texts = [households_own.sub("", text) for text in await page.evaluate(TEXTS)]
            leaks |= dict.fromkeys(leaks_in(texts, "es", "en"), f"es {address}")

    assert not leaks, "\n".join(f"{where}: {text}" for text, where in leaks.items())
    assert set(PATHS) - reached == ELSEWHERE
    assert app.faults == []
