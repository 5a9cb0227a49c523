"""What the first page of each list costs at 10,000 targets, as a ratio to their cost at 1,000.

Two daemons run in this process and are asked in turn. Each watcher has one target and two alerts, sent and read.
One in ten is a deal, one in twenty cannot be read, and one in twenty has an unread alert.
"""

import asyncio
import random
import statistics
import tempfile
import time
from contextlib import AsyncExitStack
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

from google.protobuf.message import Message as Request

from tantalus.core import watchers
from tantalus.core.access import FILE_TOKEN_ID
from tantalus.daemon import Daemon, open_daemon
from tantalus.domain.events import Event, EventStatus, EventType, Message, MessageStatus, Severity
from tantalus.domain.offers import Availability
from tantalus.domain.watching import Memory, Run, Target
from tantalus.environment import Environment
from tantalus.features.app.tables import unread
from tantalus.store import events, messages, runs, targets
from tantalus.store.database import Tx
from tantalus.v1.app_pb2 import BrowseWatchersRequest, GetUnreadRequest
from tantalus.v1.events_pb2 import ListEventsRequest, ListMessagesRequest
from tantalus.v1.system_pb2 import GetOverviewRequest, ListRunsRequest
from tantalus.v1.targets_pb2 import ListTargetsRequest
from tantalus.v1.watchers_pb2 import ListWatchersRequest

SIZES = (1000, 10_000)
ROUNDS = 41
NOW = 1_800_000_000.0
NOUNS = ("kettle", "lamp", "camera", "backpack", "shirt", "headphones", "watch", "grinder")
REQUESTS: dict[str, Request] = {
    "Newest": BrowseWatchersRequest(),
    "By name": BrowseWatchersRequest(order="WATCHER_ORDER_NAME"),
    "Unread": BrowseWatchersRequest(filter="WATCHER_FILTER_UNREAD"),
    "Deals": BrowseWatchersRequest(filter="WATCHER_FILTER_DEALS"),
    "Deals by name": BrowseWatchersRequest(filter="WATCHER_FILTER_DEALS", order="WATCHER_ORDER_NAME"),
    "Problems": BrowseWatchersRequest(filter="WATCHER_FILTER_PROBLEMS"),
    "Search, common word": BrowseWatchersRequest(query="kettle"),
    "Search, no match": BrowseWatchersRequest(query="zeppelin"),
    "What's new": GetUnreadRequest(),
    "`watcher_list`": ListWatchersRequest(),
    "`target_list`": ListTargetsRequest(),
    "`events_list`": ListEventsRequest(),
    "`runs_list`": ListRunsRequest(),
    "Messages": ListMessagesRequest(),
    "`tantalus_overview`": GetOverviewRequest(),
}


def fill(tx: Tx, size: int) -> None:
    chance = random.Random(size)
    watched = [add_target(tx, number, f"{chance.random():.6f} {chance.choice(NOUNS)}") for number in range(size)]
    for target in watched * 2:
        add_alert(tx, target)
        run = Run(kind="check", started_ts=NOW, finished_ts=NOW, ok=True, summary="IN_STOCK 40 EUR")
        runs.add(tx, replace(run, watcher_id=target.watcher_id, target_id=target.id))
    unread.mark_all(tx, FILE_TOKEN_ID, events.latest_revision(tx), NOW)
    for target in watched[::20]:
        add_alert(tx, target)


def add_target(tx: Tx, number: int, name: str) -> Target:
    is_deal, is_unreadable, price = number % 10 == 0, number % 20 == 1, Decimal(40)
    settings = {"name": name, "config": {"policies": {"price_threshold": 45 if is_deal else 35}}}
    watcher = watchers.create(tx, settings, [f"https://shop{number % 100}.example/products/{number}"], NOW)
    target = replace(
        targets.of_watcher(tx, watcher.id)[0].target,
        last_state=Availability.IN_STOCK,
        last_price=price,
        last_currency="EUR",
        last_title=name,
        last_reading_ts=NOW - 600 * is_unreadable,
        last_check_ts=NOW,
        memory=Memory(under_limit_at=price if is_deal else None),
    )
    targets.save(tx, target)
    return target


def add_alert(tx: Tx, target: Target) -> None:
    alert = Event(type=EventType.RESTOCK, severity=Severity.HIGH, status=EventStatus.CONFIRMED, detected_at=NOW)
    alert = events.save(tx, replace(alert, watcher_id=target.watcher_id, target_id=target.id, title=target.last_title))
    sent = Message(channel="phone", group_key=alert.id, created_ts=NOW, not_before_ts=NOW, status=MessageStatus.SENT)
    messages.attach(tx, messages.save(tx, sent).id, alert.id)


async def cost_ms(daemon: Daemon, request: Request) -> float:
    started = time.process_time()
    await daemon.call_as_owner(request)
    return 1000 * (time.process_time() - started)


async def main() -> None:
    async with AsyncExitStack() as stack:
        daemons = []
        for size in SIZES:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            environment = Environment(data_dir=folder, offline=True, browser=False)
            daemons.append(await stack.enter_async_context(open_daemon(environment, {}, lambda: NOW)))
            await daemons[-1].parts.store.write(fill, size)
        print("| First page | CPU ms at 1,000 | at 10,000 | Ratio |\n|---|--:|--:|--:|")
        for name, request in REQUESTS.items():
            rounds = [[await cost_ms(daemon, request) for daemon in daemons] for _ in range(ROUNDS)]
            small, large = map(statistics.median, zip(*rounds, strict=True))
            print(f"| {name} | {small:.1f} | {large:.1f} | {large / small:.2f} |")


if __name__ == "__main__":
    asyncio.run(main())
