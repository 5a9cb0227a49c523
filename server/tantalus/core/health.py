"""Honest silence: says when a target has been unable to see for hours, and when it sees again."""

from dataclasses import replace

from tantalus.alerts.recorder import Recorder
from tantalus.domain.clock import DAY, HOUR, MINUTE
from tantalus.domain.events import Event, EventData, EventStatus, EventType, Severity
from tantalus.domain.watching import Watch
from tantalus.rules.decide import dedupe_key
from tantalus.store import events, targets
from tantalus.store.database import Tx

DEGRADED_AFTER_S = 6 * HOUR
DEGRADED_AFTER_CHECKS = 3
# Targets that began to fail this close together are taken for one outage, and share a message.
OUTAGE_SPREAD_S = 2 * HOUR
RECOVERY_GATHER_S = 10 * MINUTE
_BATCH = 2000


def report_degraded(tx: Tx, recorder: Recorder, now: float) -> None:
    _drop_backoff_before_the_verdict(tx, now)
    due = targets.newly_unreadable(
        tx, since_before=now - DEGRADED_AFTER_S, failures=DEGRADED_AFTER_CHECKS, limit=_BATCH
    )
    if not due:
        return
    for watch in due:
        targets.save(tx, replace(watch.target, degraded=True))
    began = min(watch.target.unreadable_since or now for watch in due)
    straggler = targets.latest_failing_start(tx, before=began + OUTAGE_SPREAD_S)
    # The sweep that takes the straggler runs up to a minute after it is due.
    not_before = max(now, straggler + DEGRADED_AFTER_S) + 2 * MINUTE if straggler else now
    for watch in due:
        event = _event(watch, EventType.HEALTH_DEGRADED, Severity.MEDIUM, EventStatus.CONFIRMED, now)
        recorder.record(tx, [event], watch.watcher.config, group_key="degraded", not_before=not_before, now=now)


def _drop_backoff_before_the_verdict(tx: Tx, now: float) -> None:
    """Backoff must not put off the checks that it takes to say that a target cannot see."""
    for watch in targets.newly_unreadable(tx, since_before=now - DEGRADED_AFTER_S / 2, failures=1, limit=_BATCH):
        target = watch.target
        if target.fail_count < DEGRADED_AFTER_CHECKS and not target.blocked and target.last_check_ts:
            targets.postpone(tx, target.id, min(target.next_check_ts or now, target.last_check_ts + watch.interval_s))


def report_recovered(tx: Tx, recorder: Recorder, watch: Watch, now: float) -> list[Event]:
    """Call it once the target is saved as readable. The other degraded targets are tried now, to join the message."""
    others = targets.hasten_degraded(tx, checked_before=now - RECOVERY_GATHER_S, now=now)
    event = _event(watch, EventType.HEALTH_RECOVERED, Severity.MEDIUM, EventStatus.CONFIRMED, now)
    not_before = now + RECOVERY_GATHER_S if others else now
    return recorder.record(tx, [event], watch.watcher.config, group_key="recovered", not_before=not_before, now=now)


def report_blocked(tx: Tx, recorder: Recorder, watch: Watch, now: float) -> list[Event]:
    event = _event(watch, EventType.NEEDS_HUMAN, Severity.LOW, EventStatus.LOGGED, now)
    if events.raised_since(tx, event.dedupe_key, now - DAY):
        return []
    return recorder.record(tx, [event], watch.watcher.config, group_key="blocked", not_before=now, now=now)


def _event(watch: Watch, kind: EventType, severity: Severity, status: EventStatus, now: float) -> Event:
    target = watch.target
    return Event(
        watcher_id=target.watcher_id,
        target_id=target.id,
        type=kind,
        severity=severity,
        status=status,
        dedupe_key=dedupe_key(target.id, kind, None, None),
        url=target.url,
        title=watch.title,
        data=EventData(shop=target.shop, image=target.last_image, reason=target.last_error),
        detected_at=now,
    )
