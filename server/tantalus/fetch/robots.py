"""What each site's robots.txt allows (RFC 9309)."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from yarl import URL

from tantalus import worker
from tantalus.domain.clock import DAY, Clock
from tantalus.domain.failures import Failure, FailureKind
from tantalus.domain.urls import site_of
from tantalus.fetch.pacing import Pacer
from tantalus.fetch.transport import AGENT
from tantalus.fetch.values import Page
from tantalus.read.jobs import Permission, permission
from tantalus.store import hosts
from tantalus.store.database import Store
from tantalus.store.hosts import RobotsFile
from tantalus.words import Phrase

FRESH_FOR_S = DAY
MAX_BYTES = 500 * 1024
KEPT_PERMISSIONS = 20_000  # so that a routine check waits for the worker only once
_NO_RULES = Permission(True, 0)
Download = Callable[[str], Awaitable[Page | Failure]]


class Robots:
    def __init__(self, store: Store, clock: Clock, pacer: Pacer) -> None:
        self._store = store
        self._clock = clock
        self._pacer = pacer
        self._permissions: dict[tuple[int, str], Permission] = {}

    async def objection(self, url: str, download: Download) -> Failure | None:
        """Why the address may not be fetched. Call it during the site's turn, since it may download the file."""
        site, text = site_of(url), await self._text(str(URL(url, encoded=True).origin()), download)
        given = text if isinstance(text, Failure) else await self._permission(text, url)
        if isinstance(given, Failure):
            if given.kind in (FailureKind.OFFLINE, FailureKind.UNSAFE) and not given.status:
                return given  # nothing was asked, of the file or of any page
            return replace(given, message=Phrase("robots.failed", site=site, reason=given.message))
        self._pacer.note_crawl_delay(site, given.crawl_delay_s)
        return None if given.is_allowed else Failure(FailureKind.ROBOTS, Phrase("robots.closed", site=site))

    async def _permission(self, text: str, url: str) -> Permission | Failure:
        if not text:
            return _NO_RULES
        key = hash(text), url
        if (known := self._permissions.get(key)) is None:
            try:
                known = await worker.run(permission, text, url, AGENT)
            except worker.LimitError as error:
                return Failure(FailureKind.ERROR, error.reason)
            if len(self._permissions) >= KEPT_PERMISSIONS:
                self._permissions.clear()
            self._permissions[key] = known
        return known

    async def _text(self, origin: str, download: Download) -> str | Failure:
        kept = self._store.glance(hosts.robots_file, origin)
        if kept and 0 <= self._clock() - kept.fetched_ts < FRESH_FOR_S:
            return kept.text
        reply = await download(f"{origin}/robots.txt")
        if isinstance(reply, Failure):
            # Without rules we do not know what is allowed. An old copy is better than that.
            return kept.text if kept and reply.retry_at is None else reply
        text = reply.body[:MAX_BYTES].decode("utf-8-sig", errors="replace") if reply.status == 200 else ""
        await self._store.write(hosts.save_robots_file, RobotsFile(origin, self._clock(), text))
        return text
