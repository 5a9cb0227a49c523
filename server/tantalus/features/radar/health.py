"""Tells a watcher when an aggregator cannot be read, and when it can again."""

from collections.abc import Sequence
from dataclasses import replace

from tantalus.alerts.recorder import Recorder
from tantalus.core.health import DEGRADED_AFTER_CHECKS, DEGRADED_AFTER_S
from tantalus.domain.events import Event, EventData, EventStatus, EventType, Severity
from tantalus.domain.radar import RadarState, SourcePage
from tantalus.domain.watching import Watcher
from tantalus.features.radar.aggregators import aggregators
from tantalus.rules.decide import dedupe_key
from tantalus.store.database import Tx


def report(
    tx: Tx, recorder: Recorder, watcher: Watcher, state: RadarState, pages: Sequence[SourcePage], now: float
) -> RadarState:
    """One message for each outage, and another if a kind of page that was well joins it hours later."""
    blind: list[str] = []
    for source in aggregators():
        own = [page for page in pages if page.source == source]
        failing = [page for page in own if page.problem]
        told = [each for each in state.blind if each.startswith(f"{source} ")]
        untold = [page for page in failing if _is_blind(page, now) and _kind(page) not in told]
        if untold:
            _tell(tx, recorder, watcher, EventType.HEALTH_DEGRADED, source, untold[0].problem, now)
        elif told and own and not failing:
            _tell(tx, recorder, watcher, EventType.HEALTH_RECOVERED, source, "", now)
        blind += [*told, *(_kind(page) for page in failing if untold)] if failing else []
    return replace(state, blind=tuple(dict.fromkeys(blind)))


def _kind(page: SourcePage) -> str:
    return f"{page.source} {page.kind}"


def _is_blind(page: SourcePage, now: float) -> bool:
    is_overdue = page.failures >= DEGRADED_AFTER_CHECKS and now - (page.failing_since or now) >= DEGRADED_AFTER_S
    return page.is_lasting or is_overdue


def _tell(tx: Tx, recorder: Recorder, watcher: Watcher, kind: EventType, source: str, reason: str, now: float) -> None:
    event = Event(
        watcher_id=watcher.id,
        type=kind,
        severity=Severity.MEDIUM,
        status=EventStatus.CONFIRMED,
        dedupe_key=dedupe_key(f"{watcher.id} {source}", kind, None, None),
        title=f"Radar ({source})",
        data=EventData(shop=source, reason=reason),
        detected_at=now,
    )
    recorder.record(tx, [event], watcher.config, group_key=f"radar {kind}", not_before=now, now=now)
