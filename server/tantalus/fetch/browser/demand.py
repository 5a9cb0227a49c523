"""Which hosts the open pages have asked for. Chromium calls others by itself, whatever its flags say."""

import asyncio
from contextlib import suppress

from playwright.async_api import CDPSession, Page

from tantalus.domain.urls import host_of

ANNOUNCED_WITHIN_S = 5  # the news of a request can arrive after its connection
# Chromium asks this one about its own sign-ins, so a page's sign-in button must not open the way.
_NEVER = frozenset({"accounts.google.com"})


class Demand:
    def __init__(self) -> None:
        self._hosts: dict[Page, set[str]] = {}
        self._changed = asyncio.Event()

    def follow(self, page: Page) -> None:
        self._hosts[page] = set()
        page.on("request", lambda request: self._note(page, request.url))
        page.on("close", self._forget)

    async def follow_sockets(self, page: Page, session: CDPSession) -> None:
        """Playwright tells of a WebSocket only once it is connected."""
        session.on("Network.webSocketCreated", lambda socket: self._note(page, socket["url"]))
        await session.send("Network.enable", {"maxTotalBufferSize": 0})

    async def includes(self, host: str) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(ANNOUNCED_WITHIN_S):
                while host not in _NEVER and not self._has(host):
                    await self._changed.wait()
        return host not in _NEVER and self._has(host)

    def _has(self, host: str) -> bool:
        return any(host in hosts for hosts in self._hosts.values())

    def _note(self, page: Page, url: str) -> None:
        with suppress(KeyError, ValueError):  # the page has closed, or the address has no usable host
            self._hosts[page].add(host_of(url))
        self._changed.set()
        self._changed = asyncio.Event()

    def _forget(self, page: Page) -> None:
        self._hosts.pop(page, None)
