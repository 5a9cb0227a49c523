"""Wires the phone app."""

from contextlib import AsyncExitStack

from tantalus.api.feature import Feature
from tantalus.core import discarding
from tantalus.core.parts import Parts
from tantalus.core.scheduler import Job
from tantalus.domain.clock import MINUTE
from tantalus.features.app import bulk, pairing_route, picture_route
from tantalus.features.app.device_service import DeviceService
from tantalus.features.app.devices import Devices
from tantalus.features.app.pairing import Pairing
from tantalus.features.app.pictures import Pictures
from tantalus.features.app.push import WebPush
from tantalus.features.app.service import AppService
from tantalus.features.app.tables import products
from tantalus.gateway import app_files


async def attach(parts: Parts, stack: AsyncExitStack) -> Feature:
    devices = Devices(parts.store, parts.access, parts.clock)
    await devices.load()
    pairing = Pairing(parts.store, parts.access, devices, parts.settings, parts.environment, parts.clock)
    push = WebPush(devices, parts.store, parts.transport, parts.outbox, parts.settings, parts.clock)
    parts.channels.add_source(push.channels)
    pictures = Pictures(
        parts.environment.data_dir / "pictures", parts.fetcher, parts.store, parts.picture_owners, parts.clock
    )
    stack.push_async_callback(pictures.stop)
    parts.picture_owners.append(products.has_picture)
    changes = bulk.Bulk(parts.recorder, parts.runner.vet, parts.clock)
    return Feature(
        services=[
            AppService(parts.store, changes, parts.channels, parts.settings, parts.clock),
            DeviceService(devices, pairing, push),
        ],
        routes=[*app_files.routes(), *pairing_route.routes(pairing), *picture_route.routes(pictures, parts.access)],
        jobs=[
            Job("discards", MINUTE, lambda: parts.store.write(discarding.delete_expired, parts.clock()), watches=False),
            Job("devices", MINUTE, devices.tidy, watches=False),
        ],
    )
