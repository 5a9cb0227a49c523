"""Wires the family hub."""

from contextlib import AsyncExitStack

from tantalus.api.dispatch import Addition
from tantalus.api.feature import Feature
from tantalus.core.parts import Parts
from tantalus.core.scheduler import Job
from tantalus.features.family.budgets import Budgets
from tantalus.features.family.bus import Bus
from tantalus.features.family.notifier import Notifier
from tantalus.features.family.routes import AgendaRoutes
from tantalus.features.family.service import FamilyService
from tantalus.features.family.settings import SETTINGS
from tantalus.v1 import system_pb2


async def attach(parts: Parts, stack: AsyncExitStack) -> Feature:
    parts.settings.define(SETTINGS)
    notifier = Notifier(parts.hub, parts.store, parts.settings, parts.clock)
    bus = Bus(parts.hub, parts.store, parts.settings)
    budgets = Budgets(parts.hub, parts.store, parts.clock)
    await notifier.load()
    await bus.publish_news()
    stack.push_async_callback(bus.publish_news)
    parts.channels.add_source(notifier.channels)
    parts.channels.add_source(bus.channels)
    parts.outbox.remarks.append(budgets.lines)
    parts.outbox.on_sending_again.append(bus.publish)
    service = FamilyService(
        parts.store,
        parts.access,
        parts.hub,
        notifier,
        parts.agenda,
        parts.recorder,
        parts.settings,
        parts.environment.url_path,
        parts.clock,
    )
    return Feature(
        services=[service],
        routes=AgendaRoutes(parts.agenda, parts.store, parts.clock).routes(),
        jobs=[
            Job("hub", 10, notifier.look_for_hub, watches=False),
            Job("budgets", 10, budgets.refresh, watches=False),
            Job("bus", 1, bus.publish_news, watches=False),
        ],
        additions=[
            Addition(system_pb2.GetStatusResponse, service.add_to_status),
            Addition(system_pb2.GetNotifyStatusResponse, service.add_to_notify_status),
        ],
    )
