"""The route that Prometheus scrapes, with any token."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from aiohttp import web

from tantalus.core.status import Status

if TYPE_CHECKING:
    from prometheus_client import Metric


@dataclass(frozen=True, slots=True)
class _Collected:
    metrics: "list[Metric]"

    def collect(self) -> "Iterator[Metric]":
        return iter(self.metrics)


def routes(status: Status) -> list[web.RouteDef]:
    async def metrics(request: web.Request) -> web.Response:
        # Imported here, since most households have no Prometheus.
        from prometheus_client import CONTENT_TYPE_LATEST, PROCESS_COLLECTOR, generate_latest
        from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily

        counts, hosts, pulse = await status.counts(), await status.hosts(), await status.pulse()
        gauges = (
            ("watchers", "Watchers, paused ones included.", counts.watchers),
            ("targets", "Pages that are followed.", counts.targets),
            ("targets_unreadable", "Running targets whose last check gave no state.", counts.problems),
            ("targets_due", "Targets whose check is due.", (await status.scheduler()).queue),
            ("hosts_cooling_down", "Sites that refused us.", sum(bool(host.cooldown_reason) for host in hosts)),
            ("hosts_overdue", "Sites whose checks are late.", sum(host.overdue for host in hosts)),
            ("messages_undelivered", "Messages that no channel has accepted yet.", counts.undelivered),
            ("warnings", "Problems that `tantalus status` names.", len(await status.warnings())),
            ("last_run_timestamp_seconds", "When the latest check or sweep ended.", pulse.last_run_ts),
        )
        collected: list[Metric] = [GaugeMetricFamily(f"tantalus_{name}", text, value) for name, text, value in gauges]
        collected.append(CounterMetricFamily("tantalus_runs", "Checks and sweeps made.", pulse.runs))
        body = generate_latest(_Collected([*collected, *PROCESS_COLLECTOR.collect()]))
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    return [web.get("/metrics", metrics)]
