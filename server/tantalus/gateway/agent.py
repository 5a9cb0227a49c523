"""The routes that the family hub calls: health, the tool list and tool calls."""

import json
from dataclasses import asdict, dataclass

from aiohttp import web

from tantalus import __version__
from tantalus.api.dispatch import Dispatcher
from tantalus.api.errors import detail_of, status_of
from tantalus.api.system import SERVICE_NAME
from tantalus.clients.hub import APP_ID, Hub
from tantalus.contract import codec
from tantalus.contract.tools import all_tools, instructions
from tantalus.core.status import Status
from tantalus.domain.errors import InvalidArgumentsError, Issue, TantalusError, UnavailableError, UnknownToolError
from tantalus.domain.nesting import require_few_values, too_deep
from tantalus.domain.text import one_line
from tantalus.environment import Environment
from tantalus.gateway.requests import body_of, secret_of
from tantalus.words import Phrase

FAMILY_PROTOCOL = "0.7.0"
CALL_PATH = "/api/agent/call"
AGENDA_PATH = "/api/family/agenda"


def error_response(error: TantalusError, path: str) -> web.Response:
    detail = codec.to_json(detail_of(error))
    envelope = {"error": detail.pop("message")} | {key: value for key, value in detail.items() if value}
    if path == AGENDA_PATH:
        envelope |= {"ok": False, "items": []}
    return web.json_response(envelope, status=status_of(error).http)


@dataclass(frozen=True, slots=True)
class AgentRoutes:
    dispatcher: Dispatcher
    status: Status
    environment: Environment
    hub: Hub

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/health", self._health),
            web.get("/api/agent/tools", self._tools),
            web.post(CALL_PATH, self._call),
        ]

    async def _health(self, request: web.Request) -> web.Response:
        try:
            counts = asdict(await self.status.counts())
        except UnavailableError:
            counts = {}
        return web.json_response(
            {
                "service": SERVICE_NAME,
                "version": __version__,
                "dataDirConfigured": "data_dir" in self.environment.given,
                "offline": self.environment.offline,
                "counts": counts,
                "scheduler": self.environment.scheduler,
                "hoard_link": {
                    "version": __version__,
                    "family": FAMILY_PROTOCOL,
                    "events": self.hub.sends_events,
                    "app": APP_ID,
                    "hub": self.hub.url,
                },
            }
        )

    async def _tools(self, request: web.Request) -> web.Response:
        tools = [tool.describe() for tool in all_tools().values()]
        return web.json_response({"instructions": instructions(all_tools()), "app": APP_ID, "tools": tools})

    async def _call(self, request: web.Request) -> web.Response:
        name, arguments, caller = _parse_call(await body_of(request))
        tool = all_tools().get(name)
        if tool is None:
            raise UnknownToolError(Phrase("error.no_tool", name=repr(name[:80])), hint=Phrase("error.see_the_tools"))
        await self.dispatcher.admit(tool.rpc, secret_of(request))
        try:
            message = codec.from_json(tool.rpc.request, arguments)
        except codec.ArgumentError as error:
            raise InvalidArgumentsError.of(Issue(error.loc, Phrase("rule.broken", english=error.msg))) from None
        result = tool.present(await self.dispatcher.call_as_tool(tool.rpc, message, secret_of(request), caller))
        if smaller := tool.smaller_page(message, result):
            result = tool.present(await self.dispatcher.call(tool.rpc, smaller, secret_of(request)), in_place_of=result)
        return web.json_response(result)


def _parse_call(body: bytes) -> tuple[str, codec.Json, str]:
    require_few_values(body)
    try:
        call = json.loads(body)
    except RecursionError:
        raise InvalidArgumentsError.of(*too_deep("body").issues) from None
    except ValueError:
        call = None
    if not isinstance(call, dict):
        raise InvalidArgumentsError.of(Issue("body", Phrase("invalid.call")))
    name, arguments = call.get("name") or call.get("tool"), call.get("arguments") or {}
    if not isinstance(name, str):
        raise InvalidArgumentsError.of(Issue("name", Phrase("invalid.tool_name")))
    if not isinstance(arguments, dict):
        raise InvalidArgumentsError.of(Issue("arguments", Phrase("rule.model_type")))
    return name, arguments, one_line(str(call.get("caller") or ""), 80)
