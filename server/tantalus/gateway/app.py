"""The aiohttp application: its routes, and what stands before all of them."""

from collections.abc import Iterable

from aiohttp import web
from aiohttp.typedefs import Handler

from tantalus.api import language
from tantalus.api.dispatch import PUBLIC
from tantalus.contract.descriptors import MAX_MESSAGE_BYTES
from tantalus.core.access import Access
from tantalus.domain.errors import ForbiddenError, NotFoundError, TantalusError
from tantalus.domain.people import ANYONE, is_hubs_call, viewer
from tantalus.gateway import agent, connect, cookie, extensions
from tantalus.gateway.guard import HostGuard
from tantalus.gateway.requests import secret_of
from tantalus.words import Phrase

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; worker-src 'self'; img-src 'self' data: blob:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": _POLICY,
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=(), payment=()",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def build_app(routes: Iterable[web.RouteDef], guard: HostGuard, access: Access) -> web.Application:
    @web.middleware
    async def gate(request: web.Request, handler: Handler) -> web.StreamResponse:
        language.answer_in(request.headers.get(language.HEADER, ""))
        viewer.set(ANYONE)  # until a token says who it is, as a public route's caller never does
        is_hubs_call.set(request.path in (agent.CALL_PATH, agent.AGENDA_PATH))
        try:
            is_extension = extensions.is_caller(request)
            if objection := guard.objection(request.method, request.headers, is_extension=is_extension):
                raise ForbiddenError(objection)
            if is_extension and request.method == "OPTIONS":
                return extensions.preflight()
            resource = request.match_info.route.resource
            if resource is None and connect.is_call(request):
                return connect.unrouted_response(request)
            if resource is None:
                raise NotFoundError(Phrase("error.no_route", method=request.method, path=request.path[:100]))
            if f"{request.method.replace('HEAD', 'GET')} {resource.canonical}" not in PUBLIC:
                await access.identify(secret_of(request))  # before a stranger's body is read
            return await handler(request)
        except TantalusError as error:
            if connect.is_call(request):
                return connect.error_response(error, request)
            return agent.error_response(error, request.path)

    app = web.Application(middlewares=[gate, cookie.renewal], client_max_size=MAX_MESSAGE_BYTES)
    app.add_routes(routes)
    app.on_response_prepare.extend([_add_headers, extensions.share_reply])
    return app


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
