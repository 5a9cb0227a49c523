"""Time is epoch seconds everywhere, and comes from a clock that tests replace."""

from collections.abc import Callable

Clock = Callable[[], float]

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
