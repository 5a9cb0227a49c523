"""Keeps the broker's retained messages the same as what the store knows."""

import asyncio
import time
from typing import TYPE_CHECKING

from tantalus.domain.clock import Clock
from tantalus.domain.people import ANYONE, viewer
from tantalus.domain.settings import CurrentSettings
from tantalus.features.machines.products import product_states
from tantalus.features.machines.topics import ONLINE, Topics
from tantalus.store.database import Store, Tx

if TYPE_CHECKING:
    from tantalus.features.machines.broker import Broker, Session

REFRESH_S = 30
REST_PER_WORK = 20  # with very many products it refreshes less often, rather than take the machine


class Publisher:
    def __init__(self, store: Store, settings: CurrentSettings, clock: Clock) -> None:
        self._store = store
        self._settings = settings
        self._clock = clock
        self._broker: Broker | None = None
        self._setup: tuple[str, str, str, Topics] | None = None
        self._products: set[str] = set()
        self._refreshed_ts, self._rest_s = 0.0, 0.0

    @property
    def is_connected(self) -> bool:
        return bool(self._broker and self._broker.session)

    @property
    def product_count(self) -> int:
        return len(self._products) if self.is_connected else 0

    def problem(self) -> str:
        return self._broker.problem if self._broker else ""

    async def keep_up(self) -> None:
        await self._follow_settings()
        if not (self._broker and (session := self._broker.session)):
            return
        if not session.sent or not 0 <= self._clock() - self._refreshed_ts < self._rest_s:
            await self._refresh(self._broker, session)
        while session.found:
            if (product_id := session.found.pop()) not in self._products:
                _remove(self._broker, session, product_id)

    async def stop(self) -> None:
        broker, self._broker = self._broker, None
        if broker:
            await asyncio.to_thread(broker.close)

    async def _follow_settings(self) -> None:
        settings = self._settings()
        address, topics = settings["mqtt.url"], Topics(settings["mqtt.name"], settings["mqtt.discovery_prefix"])
        setup = (address, settings.secret("MQTT_USER"), settings.secret("MQTT_PASSWORD"), topics)
        if setup == self._setup:
            return
        if (old := self._broker) and (session := old.session) and (not address or old.topics != topics):
            for product_id in self._products:
                _remove(old, session, product_id)
        await self.stop()
        self._setup, self._products = setup, set()
        if address:
            from tantalus.features.machines.broker import Broker  # imported here, since most daemons have no broker

            self._broker = Broker(*setup)

    async def _refresh(self, broker: "Broker", session: "Session") -> None:
        started, as_before = time.monotonic(), viewer.set(ANYONE)  # the whole house reads a broker, so no present
        try:
            by_product = await self._store.read_at_length(self._messages, broker.topics)
        finally:
            viewer.reset(as_before)
        for product_id in self._products - by_product.keys():
            _remove(broker, session, product_id)
        self._products = set(by_product)
        for messages in (*by_product.values(), {broker.topics.status: ONLINE}):
            for topic, payload in messages.items():
                if session.sent.get(topic) != payload:
                    broker.retain(topic, payload)
                    session.sent[topic] = payload
            await asyncio.sleep(0)
        self._refreshed_ts, self._rest_s = self._clock(), max(REFRESH_S, REST_PER_WORK * (time.monotonic() - started))

    def _messages(self, tx: Tx, topics: Topics) -> dict[str, dict[str, str]]:
        settings = self._settings()
        return {
            product_id: topics.messages(
                product_id, state, is_fresh=is_fresh, language=settings.language, app_url=settings["app.url"]
            )
            for product_id, state, is_fresh in product_states(tx, self._clock())
        }


def _remove(broker: "Broker", session: "Session", product_id: str) -> None:
    for topic in broker.topics.all_of(product_id):
        broker.retain(topic, "")
        session.sent.pop(topic, None)
