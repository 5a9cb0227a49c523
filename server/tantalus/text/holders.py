"""Titles whose figures say what a thing holds or fits, and not how much of it is sold."""

import re

from tantalus.domain.units import Unit
from tantalus.text.wordings import as_written


def _any_of(key: str) -> re.Pattern[str]:
    return re.compile(rf"\b{as_written('holder', key)}(?:e?s)?\b")


_ACCESSORY, _REFILL = _any_of("accessory"), _any_of("refill")
# An accessory that comes with the product, or that the product is for.
_BUNDLED_BEFORE = re.compile(rf"(?:[+&]|\b{as_written('holder', 'bundled_before')})\s*(?:\w+ ){{0,2}}$")
_BUNDLED_AFTER = re.compile(rf"(?: \w+)? {as_written('holder', 'bundled_after')}\b")
_HOLDERS = {
    Unit.LITRE: _any_of("of_litres"),
    Unit.KG: _any_of("of_kilos"),
    Unit.GB: re.compile(rf"(?!{as_written('holder', 'storage')}){_any_of('of_gigabytes').pattern}"),
}
# What food comes in. A cup or a bucket is that only after a name, and with its size.
_PACKAGING = re.compile(
    rf"\b{as_written('holder', 'packaging')}\b"
    rf"|(?<=.{{12}} ){as_written('holder', 'packaging_if_sized')}(?=(?: {as_written('quantity', 'of')})? \d)"
)
_STORAGE = re.compile(rf"{as_written('holder', 'storage')}|\b{as_written('holder', 'storage_alone')}\b|\bddr\d")


def accessory_in(title: str) -> str:
    """The word that makes a folded title an accessory's: "lector", but not "con adaptador SD"."""
    for found in _ACCESSORY.finditer(title):
        before = title[max(0, found.start() - 40) : found.start()]
        if not _BUNDLED_BEFORE.search(before) and not _BUNDLED_AFTER.match(title, found.end()):
            return found[0]
    return ""


def is_storage(title: str) -> bool:
    """Whether gigabytes are what a folded title sells. A phone or a laptop names itself before its disk."""
    storage, device = _STORAGE.search(title), _HOLDERS[Unit.GB].search(title)
    if storage is None or device is None:
        return storage is not None
    return storage.start() < device.start() and not re.search(r"\bram\b.*\bssd\b|\bssd\b.*\bram\b", title)


def is_sold_by(unit: Unit, title: str) -> bool:
    """Whether a figure in this unit can be the size of what a folded title sells."""
    if unit in (Unit.PIECE, Unit.WASH):
        return True
    title = title if unit is Unit.GB else _PACKAGING.sub(" ", title)
    if accessory_in(title):
        return False
    if unit is Unit.GB:
        return is_storage(title)
    holder = _HOLDERS[unit].search(title)
    if holder is None or _REFILL.search(title):
        return True
    return bool(_BUNDLED_BEFORE.search(title[max(0, holder.start() - 40) : holder.start()]))
