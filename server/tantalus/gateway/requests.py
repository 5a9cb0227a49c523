"""What every route needs from a request: its caller's token and its body."""

from aiohttp import web

from tantalus.api.dispatch import bearer
from tantalus.domain.errors import TooLargeError
from tantalus.gateway import cookie


def secret_of(request: web.Request) -> str:
    return bearer(request.headers.get("Authorization", "")) or cookie.secret_in(request)


async def body_of(request: web.Request) -> bytes:
    try:
        return await request.read()
    except web.HTTPRequestEntityTooLarge:
        raise TooLargeError(f"a request may hold at most {request.client_max_size // 2**20} MB") from None
