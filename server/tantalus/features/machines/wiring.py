"""Wires the webhook, the feed and the broker."""

from contextlib import AsyncExitStack

from tantalus.api.feature import Feature
from tantalus.core.parts import Parts
from tantalus.core.scheduler import Job
from tantalus.features.machines import settings, views
from tantalus.features.machines.atom import AlertFeed
from tantalus.features.machines.publisher import Publisher
from tantalus.features.machines.service import MachineService
from tantalus.features.machines.webhook import Webhook


async def attach(parts: Parts, stack: AsyncExitStack) -> Feature:
    parts.settings.define(settings.SETTINGS, settings.SECRETS)
    webhook = Webhook(parts.transport, parts.store, parts.outbox.latest_sources, views.payload, parts.clock)
    parts.channels.add_source(webhook)
    feed = AlertFeed(parts.store, parts.settings, parts.environment.url_path)
    publisher = Publisher(parts.store, parts.settings, parts.clock)
    stack.push_async_callback(publisher.stop)
    return Feature(
        services=[MachineService(parts.store, parts.access, feed, publisher)],
        routes=feed.routes(),
        jobs=[Job("mqtt", 2, publisher.keep_up, watches=False)],
        problems=[publisher.problem],
    )
