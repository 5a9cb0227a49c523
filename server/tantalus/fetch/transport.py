"""One HTTP exchange, within limits on address, time and size."""

import asyncio
import io
from collections.abc import Callable

import aiohttp
from urllib3 import HTTPResponse
from urllib3.exceptions import DecodeError
from yarl import URL

from tantalus import __version__
from tantalus.domain.failures import Failure, FailureKind
from tantalus.domain.urls import escaped
from tantalus.fetch.cookies import Cookies
from tantalus.fetch.egress import PROXY_UNREACHABLE, Egress, looks_private, not_public, offline, proxy_refused
from tantalus.fetch.guard import PrivateAddressError, is_loopback, public_socket
from tantalus.fetch.values import Page, Request, too_large
from tantalus.words import Phrase
from tantalus.words.books import DEFAULT_LANGUAGE

AGENT = "Tantalus"
HEADERS = {
    "User-Agent": f"{AGENT}/{__version__} (self-hosted household price watcher)",
    "Accept": "text/html,application/xhtml+xml,application/json;q=0.9,*/*;q=0.8",
}
TIMEOUT_S = 30.0
# Shops' security policies outgrow aiohttp's 8 KB, and their cookies its 128 headers.
_MAX_HEADER_BYTES = 64 * 1024
_MAX_HEADERS = 500


class Transport:
    def __init__(
        self, egress: Egress, language: Callable[[], str] = lambda: DEFAULT_LANGUAGE, *, timeout_s: float = TIMEOUT_S
    ) -> None:
        self.egress = egress
        self._language = language
        self._timeout_s = timeout_s
        self._guarded = _session(aiohttp.TCPConnector(limit=0, socket_factory=public_socket))
        self._unguarded = _session(aiohttp.TCPConnector(limit=0, resolver=aiohttp.ThreadedResolver()))

    async def close(self) -> None:
        await self._guarded.close()
        await self._unguarded.close()

    async def exchange(self, request: Request, cookies: Cookies | None = None) -> Page | Failure:
        """For addresses that come from users' or sites' text. Any HTTP status is a Page; no redirect is followed."""
        return await self._route(request, self._guarded, cookies, self._timeout_s)

    async def call_endpoint(self, request: Request, timeout_s: float) -> Page | Failure:
        """For endpoints that the owner configured, which may be on the home network."""
        return await self._route(request, self._unguarded, None, timeout_s)

    async def _route(
        self, request: Request, session: aiohttp.ClientSession, cookies: Cookies | None, timeout_s: float
    ) -> Page | Failure:
        url = URL(request.url, encoded=True).with_fragment(None)
        host, headers = url.raw_host or "", {"Accept-Language": f"{self._language()},*;q=0.5", **request.headers}
        if cookies and (kept := cookies.header_for(str(url))):
            headers["Cookie"] = kept
        is_local_endpoint = session is self._unguarded and is_loopback(host)
        destination, proxy = url, None
        if not is_local_endpoint and (stand_in := self.egress.stand_in_for(host)):
            destination = URL(f"{stand_in.origin()}{url.raw_path_qs}", encoded=True)
            session, headers["Host"] = self._unguarded, url.host_port_subcomponent or host
        elif not is_local_endpoint and self.egress.offline:
            return offline(host)
        elif session is self._guarded and self.egress.proxy:
            session, proxy = self._unguarded, self.egress.proxy
        method = "GET" if request.body is None else "POST"
        try:
            async with asyncio.timeout(timeout_s):
                if proxy and await looks_private(host):
                    return not_public(host)
                async with session.request(
                    method, destination, headers=headers, data=request.body, allow_redirects=False, proxy=proxy
                ) as reply:
                    if proxy and reply.status == 407:
                        return proxy_refused(host, reply.status)
                    if cookies and (given := reply.headers.getall("Set-Cookie", ())):
                        cookies.take(str(url), given)
                    return await _page_from(reply, request)
        except TimeoutError:
            return Failure(FailureKind.ERROR, Phrase("fetch.too_slow", host=host, seconds=f"{timeout_s:g}"))
        except (aiohttp.ClientError, OSError, ValueError, DecodeError) as error:
            return _failure_from(error, host, by_proxy=proxy is not None)


def _session(connector: aiohttp.TCPConnector) -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        connector=connector,
        headers=HEADERS,
        cookie_jar=aiohttp.DummyCookieJar(),
        timeout=aiohttp.ClientTimeout(),
        auto_decompress=False,
        max_line_size=_MAX_HEADER_BYTES,
        max_field_size=_MAX_HEADER_BYTES,
        max_headers=_MAX_HEADERS,
    )


async def _page_from(reply: aiohttp.ClientResponse, request: Request) -> Page | Failure:
    chunks = []
    async for chunk in reply.content.iter_any():
        chunks.append(chunk)
        if reply.content.total_bytes > request.max_bytes:
            return too_large(request.max_bytes, reply.status)
    body = b"".join(chunks)
    if body and (encoding := reply.headers.get("Content-Encoding")):
        body = await asyncio.to_thread(_unpacked, body, encoding, request.max_bytes)
        if len(body) > request.max_bytes:
            return too_large(request.max_bytes, reply.status)
    headers = {name.lower(): value.encode(errors="replace").decode() for name, value in reply.headers.items()}
    if "set-cookie" in headers:  # all of them, so that a bug report can take each out of the page
        headers["set-cookie"] = ", ".join(reply.headers.getall("Set-Cookie")).encode(errors="replace").decode()
    if "location" in headers:
        headers["location"] = escaped(reply.headers["Location"])
    return Page(request.url, reply.status, body, headers)


def _unpacked(body: bytes, encoding: str, limit: int) -> bytes:
    """By urllib3, which like a browser ignores what follows the stream. It stops just past the limit."""
    unpacked = bytearray()
    for chunk in HTTPResponse(io.BytesIO(body), {"Content-Encoding": encoding}, preload_content=False).stream(2**15):
        unpacked += chunk
        if len(unpacked) > limit:
            break
    return bytes(unpacked)


def _failure_from(error: Exception, host: str, *, by_proxy: bool) -> Failure:
    """Never quotes the library's text: that can hold the address, and an endpoint's address can hold a secret."""
    if isinstance(error.__cause__, PrivateAddressError):
        return not_public(host)
    match error:
        case aiohttp.ClientHttpProxyError():
            return proxy_refused(host, error.status)
        case aiohttp.ClientSSLError():
            problem = Phrase("fetch.untrusted", host=host)
        case aiohttp.ClientConnectorError() if by_proxy:
            return PROXY_UNREACHABLE
        case aiohttp.ClientConnectorDNSError():
            problem = Phrase("fetch.no_such_name", host=host)
        case aiohttp.ClientConnectorError():
            problem = Phrase("fetch.unreachable", host=host)
        case aiohttp.InvalidURL():
            problem = Phrase("fetch.bad_address", host=host)
        case _:
            problem = Phrase("fetch.broken", host=host)
    return Failure(FailureKind.ERROR, problem)
