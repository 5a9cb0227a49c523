"""Pages that stand in for the one that was asked for."""

import re
from collections.abc import Mapping

from tantalus.domain.offers import Obstacle
from tantalus.domain.text import fold

_SIGNS = (
    (Obstacle.QUEUE, re.compile(r"queue-it|waiting room|sala de espera|you are now in line")),
    (
        Obstacle.CHALLENGE,
        re.compile(r"cf-chl|challenges\.cloudflare|cf-error-details|captcha|bm-verify|gokuprops|access denied"),
    ),
    (Obstacle.MAINTENANCE, re.compile(r"maintenance|mantenimiento")),
    (Obstacle.LOGIN, re.compile(r"type=.?password")),
)


def obstacle_of(source: str, text: str, status: int, headers: Mapping[str, str]) -> Obstacle | None:
    """For a page that shows no product."""
    if "cf-mitigated" in headers or "x-amzn-waf-action" in headers:
        return Obstacle.CHALLENGE
    if len(text) < 1500:
        folded = fold(source[:60_000])
        if found := next((obstacle for obstacle, sign in _SIGNS if sign.search(folded)), None):
            return found
    if status == 401:
        return Obstacle.LOGIN
    return Obstacle.SCRIPT_SHELL if len(text) < 200 and "<script" in source else None
