"""The HTTP tier: a request, through pacing, robots.txt and redirects, to a page or a failure."""

import re
from dataclasses import replace
from email.utils import mktime_tz, parsedate_tz

from tantalus import worker
from tantalus.domain.clock import MINUTE, Clock
from tantalus.domain.failures import Failure, FailureKind
from tantalus.domain.offers import Tier
from tantalus.domain.urls import as_sent, is_plainly_local, site_of
from tantalus.fetch.cookies import Cookies
from tantalus.fetch.pacing import BLOCK_COOLDOWN_S, Pacer
from tantalus.fetch.robots import Robots
from tantalus.fetch.sites import KnownSites
from tantalus.fetch.transport import Transport
from tantalus.fetch.values import Page, Request
from tantalus.read.jobs import refresh_target
from tantalus.words import Phrase

MAX_REDIRECTS = 8
RATE_LIMIT_COOLDOWN_S = 15 * MINUTE
REDIRECTS_INWARD = Failure(FailureKind.UNSAFE, Phrase("fetch.redirects_inward"))
_REDIRECTS = frozenset({301, 302, 303, 307, 308})
_READABLE_REFUSALS = frozenset({401, 403, 405, 503})
_TOO_MANY_REDIRECTS = Failure(FailureKind.ERROR, Phrase("fetch.redirects_for_ever", limit=MAX_REDIRECTS))
_MAY_REFRESH = re.compile(rb"""equiv\s{0,9}=\s{0,9}["']?refresh""")
_REFRESH_WITHIN_BYTES = 32 * 1024
_VALIDATORS = ("etag", "last-modified")
_LIMITS_BY_ADDRESS = b"local_rate_limited"  # this comes with a Retry-After, after which it comes again


class HttpFetcher:
    def __init__(self, transport: Transport, pacer: Pacer, robots: Robots, sites: KnownSites, clock: Clock) -> None:
        self._transport = transport
        self._pacer = pacer
        self._robots = robots
        self._sites = sites
        self._clock = clock
        self._waited_for: set[str] = set()  # sites that named a wait before they had ever served us

    async def fetch(self, request: Request) -> Page | Failure:
        """A Page has a 2xx status, or 304 in answer to a conditional request."""
        cookies = Cookies()  # some shops set one and redirect to see it; none outlives the fetch
        hops, was_refreshed = 0, False
        while True:
            site = site_of(request.url)
            if held := self._pacer.held(site):
                return replace(held, landed_at=request.url)
            async with self._pacer.turn(site, request.priority, request.gap_s):
                # A page's redirects within its site are one visit, and share its turn.
                while site_of(request.url) == site:
                    reply = await self._request(request, cookies)
                    step = reply if isinstance(reply, Failure) else await _next_step(request, reply)
                    if isinstance(step, Page):
                        step = await self.answer_to(request, _without_validators(step) if was_refreshed else step)
                    if not isinstance(step, Request):
                        return replace(step, landed_at=request.url) if isinstance(step, Failure) else step
                    request, hops, was_refreshed = step, hops + 1, was_refreshed or reply.status < 300
                    if hops > MAX_REDIRECTS:
                        return _TOO_MANY_REDIRECTS

    async def _request(self, request: Request, cookies: Cookies) -> Page | Failure:
        objection = await self.objection(request.url, obey_robots=request.obey_robots)
        return objection or await self._transport.exchange(request, cookies)

    async def objection(self, url: str, *, obey_robots: bool) -> Failure | None:
        """Why the address may not be asked for now. Call it during the site's turn."""
        objection = self._pacer.held(site_of(url))  # the request before ours may have been refused
        if not objection and obey_robots:
            objection = await self._robots.objection(url, self.download_robots_file)
        return objection

    async def download_robots_file(self, url: str) -> Page | Failure:
        """A missing or forbidden file is a Page, and means that there are no rules."""
        request, cookies = Request(url), Cookies()
        for _ in range(MAX_REDIRECTS):
            reply = await self._transport.exchange(request, cookies)
            step = _redirected(request, reply) if isinstance(reply, Page) else reply
            if isinstance(step, Page) and (step.status == 429 or step.status >= 500):
                return await self.answer_to(Request(url), replace(step, url=url))
            if not isinstance(step, Request):
                return step
            request = step
        return Page(url, 404, b"")

    async def answer_to(self, request: Request, page: Page) -> Page | Failure:
        asks_to_wait = page.status == 503 and "retry-after" in page.headers
        if request.returns_refusals and page.status in _READABLE_REFUSALS and not asks_to_wait:
            return page
        # An engine or an API has a quota, which a first request can find spent.
        if page.status == 429 and request.obey_robots and (never_welcome := await self._never_welcome(page)):
            return never_welcome
        return await self.judged(page)

    async def judged(self, page: Page) -> Page | Failure:
        """What the status means. A refusal cools the site down."""
        site, status = site_of(page.url), page.status
        if status < 300 or page.not_modified:
            await self._sites.note_served(site)
            return page
        wait_s = self._asked_wait_s(page)
        if status in (401, 403):
            return await self.refused(page, Phrase("refusal.automated", site=site, status=status))
        if status == 429 or (status == 503 and wait_s is not None):
            reason = Phrase("refusal.wait", site=site, status=status)
            seconds = RATE_LIMIT_COOLDOWN_S if wait_s is None else wait_s
            return await self._pacer.cool_down(site, reason, seconds=seconds, blocked=False, status=status)
        if status in (404, 410):
            return Failure(FailureKind.ERROR, Phrase("fetch.gone", site=site, status=status), status)
        return Failure(FailureKind.ERROR, Phrase("fetch.error", site=site, status=status), status)

    async def refused(self, page: Page, reason: str, seconds: float = BLOCK_COOLDOWN_S) -> Failure:
        """Rests the site, unless it was plain HTTP that was refused and the browser reads the site."""
        site = site_of(page.url)
        if page.tier is Tier.HTTP and self._sites.browser_reads(site):
            return Failure(FailureKind.BLOCKED, reason, page.status)
        return await self._pacer.cool_down(site, reason, seconds=seconds, status=page.status)

    async def _never_welcome(self, page: Page) -> Failure | None:
        """A 429 from a site that has never served us is not about our pace. A wait that it names is believed once."""
        site, wait_s = site_of(page.url), self._asked_wait_s(page)
        if self._sites.has_served(site):
            return None
        if wait_s is not None and site not in self._waited_for and _LIMITS_BY_ADDRESS not in page.body:
            self._waited_for.add(site)
            return None
        reason, seconds = Phrase("refusal.from_the_start", site=site), max(wait_s or 0, BLOCK_COOLDOWN_S)
        return replace(await self._pacer.cool_down(site, reason, seconds=seconds), status=page.status)

    def _asked_wait_s(self, page: Page) -> float | None:
        return retry_after_s(page.headers.get("retry-after", ""), self._clock())


async def _next_step(request: Request, reply: Page) -> Request | Page | Failure:
    """The next request if the reply redirects or refreshes to another address, or else the reply."""
    header = reply.headers.get("refresh", "")
    may_refresh = reply.status == 200 and "html" in (reply.content_type or "html")
    if not (may_refresh and (header or _MAY_REFRESH.search(reply.body[:_REFRESH_WITHIN_BYTES].lower()))):
        return _redirected(request, reply)
    try:
        target = await worker.run(refresh_target, reply.body, reply.url, reply.content_type, header)
    except worker.LimitError:  # whoever reads the page says so
        return reply
    step = _led_to(request, target, reply.status) if target else None
    if not isinstance(step, Request):  # such as a link into a phone's app
        return reply
    return (
        step if step.url.partition("#")[0] != request.url.partition("#")[0] or "set-cookie" in reply.headers else reply
    )


def _redirected(request: Request, reply: Page) -> Request | Page | Failure:
    if reply.status not in _REDIRECTS or "location" not in reply.headers:
        return reply
    return _led_to(request, reply.headers["location"], reply.status) or replace(REDIRECTS_INWARD, status=reply.status)


def _led_to(request: Request, reference: str, status: int) -> Request | None:
    try:
        url = as_sent(reference, request.url).with_user(None)
    except ValueError:
        return None
    if url.scheme not in ("http", "https") or not url.raw_host or is_plainly_local(url.raw_host):
        return None
    same_site = site_of(str(url)) == site_of(request.url)
    fragment = "" if url.raw_fragment else request.url.partition("#")[2]  # it can name the size
    return replace(
        request,
        url=f"{url}#{fragment}" if fragment else str(url),
        headers=request.headers if same_site else {},  # they can hold a key
        body=request.body if same_site and status in (307, 308) else None,
    )


def _without_validators(page: Page) -> Page:
    """They would be sent to the page that refreshes, which never changes, and which would say so."""
    return replace(page, headers={name: value for name, value in page.headers.items() if name not in _VALIDATORS})


def retry_after_s(header: str, now: float) -> float | None:
    if header.strip().isdecimal():
        return float(header)
    date = parsedate_tz(header)
    return max(0.0, mktime_tz(date) - now) if date and date[0] <= 9999 else None
