"""The cookies of one fetch. They go back exactly as they were set, which aiohttp's own jar does not promise."""

from collections.abc import Iterable
from email.message import Message
from http.cookiejar import CookieJar, DefaultCookiePolicy
from types import SimpleNamespace
from typing import Any
from urllib.request import Request


class Cookies:
    def __init__(self) -> None:
        self._jar = CookieJar(DefaultCookiePolicy(strict_ns_domain=DefaultCookiePolicy.DomainStrictNonDomain))

    def take(self, url: str, set_cookies: Iterable[str]) -> None:
        headers = Message()
        for value in set_cookies:
            headers["Set-Cookie"] = value.encode(errors="replace").decode()
        reply: Any = SimpleNamespace(info=lambda: headers)
        self._jar.extract_cookies(reply, Request(url))

    def header_for(self, url: str) -> str:
        if not len(self._jar):
            return ""
        self._jar.add_cookie_header(request := Request(url))
        return request.get_header("Cookie", "")
