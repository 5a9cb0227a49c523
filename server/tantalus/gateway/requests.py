"""What every route needs from a request: its caller's token and its body."""

from aiohttp import web

from tantalus.api.dispatch import bearer
from tantalus.domain.errors import InvalidArgumentsError, TooLargeError
from tantalus.gateway import cookie
from tantalus.words import Phrase


def secret_of(request: web.Request) -> str:
    return bearer(request.headers.get("Authorization", "")) or cookie.secret_in(request)


async def body_of(request: web.Request) -> bytes:
    try:
        return await request.read()
    except web.HTTPRequestEntityTooLarge:
        raise TooLargeError(Phrase("error.request_too_large", mb=request.client_max_size // 2**20)) from None
    except web.RequestPayloadError:
        raise InvalidArgumentsError(Phrase("error.not_decompressed")) from None
