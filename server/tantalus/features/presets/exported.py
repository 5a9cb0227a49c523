"""Which watchers of an export are ready-made ones, whatever they are called now."""

from tantalus.core.transfer.parts import Arrival, Departure, Part
from tantalus.features.presets import installing


def _export(departure: Departure) -> dict[str, int]:
    installed = installing.installed_as(departure.tx).items()
    return {preset_id: ref for preset_id, watcher in installed if watcher and (ref := departure.ref(watcher.id))}


def _take(arrival: Arrival, given: dict[str, int]) -> None:
    for preset_id, own in installing.installed_as(arrival.tx).items():
        if own is None and (watcher_id := arrival.watcher_ids.get(given.get(preset_id))):
            installing.remember(arrival.tx, preset_id, watcher_id)


PARTS = (Part("presets", dict[str, int], _export, _take),)
