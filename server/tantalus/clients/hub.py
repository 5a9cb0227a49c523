"""Calls the family hub. A hub that is absent, slow or refusing is a value, never an exception."""

import asyncio
import json
import logging
from collections.abc import Mapping
from typing import Any

from tantalus import worker
from tantalus.clients.hub_address import hub_address
from tantalus.domain.clock import Clock
from tantalus.domain.failures import Failure, FailureKind
from tantalus.domain.text import one_line
from tantalus.environment import Environment
from tantalus.fetch.http import retry_after_s
from tantalus.fetch.transport import Transport
from tantalus.fetch.values import Request
from tantalus.words import Phrase, joined

logger = logging.getLogger(__name__)

APP_ID = "tantalus"
HUB_CURE = Phrase("hub.cure")
REFERENCE_SCHEME = "hoard://"
PROBE_TIMEOUT_S = 1
PROBE_KEPT_S = 30
BUS_TIMEOUT_S = 3
REFERENCE_TIMEOUT_S = 5

Json = Mapping[str, Any]


def reference(kind: str, record_id: object) -> str:
    """How the family's apps name one of our records."""
    return f"{REFERENCE_SCHEME}{APP_ID}/{kind}/{record_id}"


class Hub:
    def __init__(
        self, transport: Transport, environment: Environment, variables: Mapping[str, str], clock: Clock
    ) -> None:
        self._transport = transport
        self._data_dir = environment.data_dir
        self._variables = variables
        self._clock = clock
        self._token = environment.admin_token_path.read_text("utf-8-sig", errors="replace").strip()
        self._probed_ts: float | None = None
        self._probing = asyncio.Lock()
        self._background: set[asyncio.Task[None]] = set()
        self.url = hub_address(variables, self._data_dir)  # empty when there is no hub to look for
        self.is_up = False  # at the last probe
        self.sends_events = variables.get("HOARD_EVENTS") != "0"

    async def probe(self, *, fresh: bool = False) -> bool:
        """Whether a hub answers. Our admin token goes only to an address that has said it is one."""
        async with self._probing:
            if fresh or self._probed_ts is None or not 0 <= self._clock() - self._probed_ts < PROBE_KEPT_S:
                url = hub_address(self._variables, self._data_dir)
                health = await self._exchange(Request(f"{url}/api/health"), PROBE_TIMEOUT_S) if url else {}
                self.is_up = not isinstance(health, Failure) and health.get("service") == "hoard-hub"
                self.url, self._probed_ts = url, self._clock()
        return self.is_up

    async def call(self, path: str, body: Json | None = None, *, timeout_s: float) -> Json | Failure:
        """A GET, or with a body a POST. `path` holds its query, already encoded."""
        if not await self.probe():
            return _failure(Phrase("hub.absent", url=self.url) if self.url else Phrase("hub.not_set_up"))
        headers = {"Authorization": f"Bearer {self._token}", "Content-Type": "application/json"}
        payload = None if body is None else json.dumps(body, default=float).encode()  # prices are numbers there
        reply = await self._exchange(Request(self.url + path, headers=headers, body=payload), timeout_s)
        if isinstance(reply, Failure) or reply.get("ok") is True:
            return reply
        return _failure(Phrase("hub.refused", said=one_line(str(reply.get("error")), 120)))

    def announce(self, kind: str, data: Json) -> None:
        """Puts an event on the hub's bus: in the background, and once."""
        if self.sends_events:
            self._post_later("/api/events", _bus_event(kind, data), BUS_TIMEOUT_S)

    async def announce_now(self, kind: str, data: Json) -> Json | Failure:
        if not self.sends_events:
            return Failure(FailureKind.SETUP, Phrase("hub.events_off"))
        return await self.call("/api/events", _bus_event(kind, data), timeout_s=BUS_TIMEOUT_S)

    def link(self, ours: str, label: str, relation: str, theirs: str) -> None:
        """Adds an edge to the hub's reference graph in the background, if `theirs` is a reference."""
        if theirs.startswith(REFERENCE_SCHEME):
            edge = {"from": ours, "from_label": label, "rel": relation, "to": theirs}
            self._post_later("/api/refs", edge, REFERENCE_TIMEOUT_S)

    async def flush(self) -> None:
        """Waits for the calls in the background, which their time-outs keep short."""
        await asyncio.gather(*self._background)

    def _post_later(self, path: str, body: Json, timeout_s: float) -> None:
        async def post() -> None:
            if isinstance(reply := await self.call(path, body, timeout_s=timeout_s), Failure):
                logger.debug("%s was dropped: %s", path, reply.message)

        if self.url:
            task = asyncio.create_task(post())
            self._background.add(task)
            task.add_done_callback(self._background.discard)

    async def _exchange(self, request: Request, timeout_s: float) -> Json | Failure:
        page = await self._transport.call_endpoint(request, timeout_s)
        if isinstance(page, Failure):
            return _failure(Phrase("hub.unreachable", reason=page.message))
        if page.status == 401:
            return Failure(FailureKind.LOGIN, Phrase("hub.unknown_token"), page.status)
        if page.status != 200:
            now = self._clock()
            wait_s = retry_after_s(page.headers.get("retry-after", ""), now)
            retry_at = None if wait_s is None else now + wait_s
            return Failure(FailureKind.ERROR, Phrase("hub.answered", status=page.status), page.status, retry_at)
        try:
            reply = await worker.parse_json(page.body)
        except worker.LimitError as error:
            return _failure(joined([Phrase("hub.unreadable"), error.reason], ": "))
        return reply if isinstance(reply, dict) else _failure(Phrase("hub.unreadable"))


def _failure(problem: Phrase) -> Failure:
    return Failure(FailureKind.ERROR, problem)


def _bus_event(kind: str, data: Json) -> Json:
    return {"type": kind, "source": APP_ID, "data": data}
