"""Wires the shopper."""

from contextlib import AsyncExitStack
from functools import partial

from tantalus.api.feature import Feature
from tantalus.core.page_loader import PageLoader
from tantalus.core.parts import Parts
from tantalus.core.probes import Probe, ProbeKind, ask_for_products
from tantalus.core.scheduler import Job
from tantalus.features.shopper.research import Researcher
from tantalus.features.shopper.service import ShopperService
from tantalus.features.shopper.shopper import TIDY_EVERY_S, Shopper
from tantalus.features.shopper.sources.apify import Apify
from tantalus.features.shopper.sources.creators import Creators
from tantalus.features.shopper.sources.pages import Pages, search_url
from tantalus.features.shopper.tables import shopping_tasks
from tantalus.features.shopper.work import Sources


def attach(parts: Parts, stack: AsyncExitStack) -> Feature:
    sources = Sources(
        Pages(parts.loader, parts.ladder, parts.pacer, parts.clock),
        Apify(parts.transport, parts.settings, parts.clock),
        Creators(parts.transport, parts.pacer, parts.settings, parts.clock),
        Researcher(parts.fetcher, parts.model, parts.web_search, parts.settings),
        parts.pacer,
    )
    shopper = Shopper(parts.store, sources, parts.clock)
    stack.push_async_callback(shopper.stop)
    parts.picture_owners.append(shopping_tasks.has_picture)
    parts.probes.append(lambda: [_probe(parts.loader, parts.settings()["shopper.amazon"])])
    service = ShopperService(shopper, parts.store, parts.recorder, parts.checker, parts.settings, parts.clock)
    return Feature([service], jobs=[Job("shopping tidying", TIDY_EVERY_S, shopper.tidy, watches=False)])


def _probe(loader: PageLoader, amazon: str) -> Probe:
    return Probe(amazon, ProbeKind.SHOP, partial(ask_for_products, loader, search_url(amazon, "usb")))
