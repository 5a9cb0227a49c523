"""Changes a watcher's radar settings, and leaves the rest of its config alone."""

from collections.abc import Mapping
from typing import Any

from tantalus.alerts.recorder import Recorder
from tantalus.core import watchers as watcher_changes
from tantalus.domain.errors import InvalidError, Issue
from tantalus.domain.sections import validated
from tantalus.domain.watching import Watcher
from tantalus.features.radar.aggregators import aggregators
from tantalus.features.radar.board import NO_TERMS
from tantalus.features.radar.config import RadarConfig, radar_of
from tantalus.features.radar.interest import has_terms
from tantalus.store import watchers
from tantalus.store.database import Tx
from tantalus.words import Phrase


def set_up(tx: Tx, recorder: Recorder, watcher_id: str, changes: Mapping[str, Any], now: float) -> Watcher:
    """`changes` are the radar's own keys, and `terms` for the product's."""
    before, settings = watchers.get(tx, watcher_id), dict(changes)
    if before.has_no_pages:
        raise InvalidError.of(Issue("watcher_id", Phrase("radar.other_mode", mode=before.mode)))
    config = before.config.document()
    if terms := settings.pop("terms", None):
        config["product"] = config.get("product", {}) | {"terms": terms}
    if unknown := [name for name in validated(RadarConfig, settings).sources if name not in aggregators()]:
        raise InvalidError.of(
            Issue("sources", Phrase("radar.bad_source", name=unknown[0], known=", ".join(aggregators())))
        )
    config["radar"] = config.get("radar", {}) | settings
    watcher = watcher_changes.update(tx, recorder, watcher_id, {"config": config}, now)
    if radar_of(watcher.config).enabled and not has_terms(watcher.config.product):
        raise InvalidError.of(Issue("terms", NO_TERMS), hint=Phrase("radar.give_terms"))
    return watcher
