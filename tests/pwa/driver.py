"""The app in a real Chromium, as a person meets it."""

import os
import re
from importlib.resources import files

from playwright.async_api import expect

from tests.support.phone import pairing_code
from tests.support.world import eventually

_AXE = files("axe_playwright_python") / "axe.min.js"
_NARROWEST = {"width": 360, "height": 740}
_VIOLATIONS = """async only => (await axe.run(only ? {runOnly: only} : {})).violations.flatMap(
  rule => rule.nodes.map(node => `${rule.id}: ${node.html} ${node.failureSummary}`))"""
_MISFITS = """() => [
  ...(document.documentElement.scrollWidth > 360 ? ["the screen scrolls sideways"] : []),
  ...[...document.querySelectorAll("a, button, input, select, textarea, summary")]
    .filter(control => control.checkVisibility())
    .filter(control => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map(control => `smaller than 44 px: ${control.outerHTML}`),
]"""

_PICTURES_IN_SIGHT_ARE_LOADED = """[...document.images].every(image => {
    const { top, left } = image.getBoundingClientRect();
    return image.complete || !image.checkVisibility() || top > innerHeight || left > innerWidth;
})"""


def _starting(name):
    return re.compile("^" + re.escape(name).replace("/", r"\/"))  # Playwright writes it between slashes


class App:
    def __init__(self, page, world):
        self.page, self.world = page, world
        self.faults = []
        self._under_way = set()
        page.on("request", self._note_start)
        page.on("response", lambda response: self._under_way.discard(response.request))
        page.on("requestfailed", lambda request: self._under_way.discard(request))
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", self._note_refusal)
        page.on("request", self._note_outside_request)

    def _note_start(self, request):
        if request.is_navigation_request():  # which cuts the others off without a word
            self._under_way.clear()
        self._under_way.add(request)

    def _note_refusal(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _note_outside_request(self, request):
        if request.url.startswith("http") and f":{self.port}/" not in request.url:
            self.faults.append(f"asked another host for {request.url}")

    @property
    def port(self):
        return self.world.url.rpartition(":")[2]

    async def pair(self, scope="admin"):
        """Takes a cookie without the pairing screen."""
        code = await pairing_code(self.world, scope=f"SCOPE_{scope.upper()}")
        await self.page.request.post(
            f"{self.world.url}/api/pair", data={"code": code, "name": "Test phone"}, fail_on_status_code=True
        )

    async def open(self, path="/"):
        """Goes to a screen, with the device's clock set to the daemon's."""
        await self.page.clock.set_fixed_time(self.world.now)
        await self.page.goto(f"{self.world.url}/#{path}")

    def control(self, name, within=None):
        """The button, link or choice with this name. In a sheet, only the sheet's own count."""
        scope = within or self.page.locator("body:not(:has(dialog[open])), dialog[open]")
        first, *others = (
            scope.get_by_role(role, name=name) for role in ("button", "link", "radio", "checkbox", "switch")
        )
        for other in others:
            first = first.or_(other)
        return first

    def section(self, title):
        return self.page.get_by_role("region", name=title, exact=True)

    async def tap(self, name, within=None):
        """`name` is how the control's name begins, or a pattern."""
        await self.control(_starting(name) if isinstance(name, str) else name, within).tap()

    async def type(self, label, text):
        await self.page.get_by_label(label).and_(self.page.locator("input:not(.covering), textarea")).fill(text)

    async def sees(self, *texts, within=None):
        for text in texts:
            await expect((within or self.page).get_by_text(text).filter(visible=True).first).to_be_visible()

    async def misses(self, text, within=None):
        await expect((within or self.page).get_by_text(text)).to_have_count(0)

    async def comes_true(self, script):
        """Playwright's own wait_for_function needs eval, which the app's policy forbids."""
        await eventually(lambda: self.page.evaluate(script))

    async def settles(self):
        """Waits until nothing is loading, and drawing what came has asked for nothing more."""

        async def is_still():
            was_still = not self._under_way
            await self.page.evaluate("new Promise(done => setTimeout(() => requestAnimationFrame(done), 120))")
            return was_still and not self._under_way

        await eventually(is_still)

    async def photograph(self, folder, name):
        """The whole screen in both themes."""
        usual = self.page.viewport_size
        height = await self.page.evaluate("document.documentElement.scrollHeight")
        await self.page.set_viewport_size(usual | {"height": min(height, 2400)})
        await self.comes_true(_PICTURES_IN_SIGHT_ARE_LOADED)
        for theme in ("dark", "light"):
            await self.page.emulate_media(color_scheme=theme)
            await self.page.screenshot(path=f"{folder}/{name}-{theme}.png")
        await self.page.set_viewport_size(usual)

    async def looks_right(self, name):
        """Audits the screen. With SCREENSHOTS=folder, it leaves a picture there."""
        await self.audit()
        if folder := os.environ.get("SCREENSHOTS"):
            await self.photograph(folder, name)

    async def audit(self):
        """What is on show passes axe in both themes, fits 360 px and has 44 px controls."""
        page = self.page
        await expect(page.get_by_role("progressbar")).to_have_count(0)
        if not await page.evaluate("'axe' in window"):
            await page.evaluate(_AXE.read_text(encoding="utf-8"))
        usual = page.viewport_size
        await page.set_viewport_size(_NARROWEST)
        found = [*await page.evaluate(_MISFITS), *await page.evaluate(_VIOLATIONS)]
        await page.emulate_media(color_scheme="dark")
        found += await page.evaluate(_VIOLATIONS, ["color-contrast"])
        await page.emulate_media(color_scheme="light")
        await page.set_viewport_size(usual)
        assert not found, "\n".join([page.url, *found])
