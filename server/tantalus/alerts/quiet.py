"""Quiet hours."""

from datetime import datetime, timedelta

from tantalus.domain.settings import Settings


def quiet_until(settings: Settings, now: float) -> float | None:
    """When the quiet hours that hold now end, if any do."""
    if settings.quiet_hours is None:
        return None
    start, end = settings.quiet_hours
    local = datetime.fromtimestamp(now, settings.zone)
    is_quiet = start <= local.time() < end if start <= end else local.time() >= start or local.time() < end
    if not is_quiet:
        return None
    day = local.date() + timedelta(days=local.time() >= end)
    # In the hour that repeats when clocks go back, the end can seem to lie behind us.
    return max(datetime.combine(day, end, settings.zone).timestamp(), now + 1)
