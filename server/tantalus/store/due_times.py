"""Every time at which something is waiting to happen, for when the clock turns out to have been ahead."""

from sqlalchemy import func, select

from tantalus.domain.events import EventStatus
from tantalus.store import discoveries, events, messages, radar, sweeps, targets
from tantalus.store.database import Tx


def latest_work_ts(tx: Tx) -> float:
    """The last moment at which the clock is known to have stood."""
    checked = select(func.max(targets.table.c.last_check_ts)).where(targets.table.c.next_check_ts.is_not(None))
    swept = select(func.max(sweeps.table.c.last_run_ts))
    cycled = select(func.max(radar.states.c.last_run_ts))
    return float(max(tx.scalar(query) or 0 for query in (checked, swept, cycled)))


def bring_forward(tx: Tx, now: float) -> None:
    """History keeps its times, since it may be the present clock that is wrong."""
    for column in (
        targets.table.c.next_check_ts,
        targets.table.c.unreadable_since,
        sweeps.table.c.next_run_ts,
        sweeps.table.c.failing_since,
        discoveries.table.c.last_run_ts,
        radar.states.c.next_run_ts,
        radar.pages.c.tried_ts,
        radar.pages.c.failing_since,
        messages.table.c.not_before_ts,
    ):
        tx.execute(column.table.update().where(column > now).values({column: now}))
    pending = (events.table.c.status == EventStatus.PENDING) & (events.table.c.confirm_at > now)
    tx.execute(events.table.update().where(pending).values(confirm_at=now))
