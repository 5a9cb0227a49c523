"""A copy of the package gains Basque as two word files, and no code."""

import os
import shutil
import subprocess
import sys

import pytest
from playwright.async_api import expect

from tests.pwa.chromium import chromium
from tests.support.phone import pairing_code
from tests.support.process import Served
from tests.support.world import KETTLE, eventually
from tests.words.source import ROOT, SERVER

pytestmark = pytest.mark.slow

SAID = """
[event]
restock = "Berriro salgai"

[field]
name = "Izena"

[invalid]
blank = "ezin da hutsik egon"

[noscript]
needed = "Tantalusek JavaScript behar du."

[app.settings]
title = "Ezarpenak"
"""
READ = """
[numbers]
decimal = ","
group = "."

[stock]
buy = "saskira gehitu"
sold_out = "agortuta"
"""


def page(control):
    return f"<html lang=eu><main><h1>Teontzia</h1><p class=price>1.249,50 €</p><form>{control}</form>"


@pytest.fixture
def package(tmp_path):
    copy = shutil.copytree(SERVER, tmp_path / "copy/server/tantalus", ignore=shutil.ignore_patterns("static"))
    (copy / "words/eu.toml").write_text(SAID, "utf-8")
    (copy / "text/languages/eu.toml").write_text(READ, "utf-8")
    return copy


def build_app(package):
    """The steps of `make app` that words take part in."""
    project = package.parent.parent
    for folder in ("pwa", "scripts"):
        shutil.copytree(ROOT / folder, project / folder)
    shutil.copy(ROOT / "package.json", project)
    (project / "node_modules").symlink_to(ROOT / "node_modules")
    variables = os.environ | {"PYTHONPATH": str(package.parent)}
    for command in (
        [sys.executable, "scripts/app_words.py"],
        ["node_modules/.bin/vite", "build", "pwa", "--minify=false"],
    ):
        subprocess.run(command, cwd=project, env=variables, check=True)


async def test_the_app_speaks_it_on_a_device_that_asks_for_it_and_offers_it_to_others(package, tmp_path, web):
    build_app(package)
    assert '<p lang="eu">Tantalusek JavaScript behar du.</p>' in (package / "gateway/static/index.html").read_text()
    async with (
        Served(tmp_path, web, PYTHONPATH=str(package.parent)) as daemon,
        chromium(tmp_path / "phone", locale="eu-ES") as phone,
    ):
        screen = phone.pages[0]
        await screen.request.post(f"{daemon.url}/api/pair", data={"code": await pairing_code(daemon), "name": "Phone"})
        await screen.goto(f"{daemon.url}/#/settings")
        await expect(screen.get_by_role("heading", name="Ezarpenak")).to_be_visible()
        await expect(
            screen.get_by_role("heading", name="This device")
        ).to_be_visible()  # what it lacks is said in English

        await screen.get_by_role("radio", name="English").check()
        await expect(screen.get_by_role("heading", name="Settings")).to_be_visible()
        await screen.get_by_role("radio", name="Euskara").check()
        await expect(screen.get_by_role("heading", name="Ezarpenak")).to_be_visible()


async def test_two_word_files_make_it_read_shops_and_speak_to_people(package, tmp_path, web):
    web.serve(KETTLE, page("<p>Agortuta</p>"))
    async with Served(tmp_path, web, PYTHONPATH=str(package.parent)) as daemon:
        await daemon.call("settings_set", values={"notify.language": "eu"})
        added = await daemon.call("watch_url", url=KETTLE)
        assert (added["check"]["state"], added["check"]["price"]) == ("OUT_OF_STOCK", 1249.5)

        at_once = {"policies": {"revalidate_seconds": 0, "require_confidence": 0}}
        await daemon.call("watcher_patch", watcher_id=added["watcher"]["id"], config=at_once)
        web.serve(KETTLE, page("<button>Saskira gehitu</button>"))
        await daemon.call("target_check", target_id=added["target"]["id"])
        [alert] = await eventually(lambda: daemon.inbox.messages)
        assert alert["title"].startswith("Berriro salgai")
        assert "1.249,50\xa0€" in alert["message"]

        headers = {"Authorization": f"Bearer {daemon.token}", "Tantalus-Language": "eu"}
        blank = {"watcherId": added["watcher"]["id"], "name": " "}
        async with daemon.http.post(
            f"{daemon.url}/tantalus.v1.WatcherService/PatchWatcher", json=blank, headers=headers
        ) as reply:
            assert (await reply.json())["message"] == "Izena: ezin da hutsik egon"
        assert (await daemon.call("packs_list", language="eu"))["packs"]
