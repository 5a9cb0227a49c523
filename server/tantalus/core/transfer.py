"""Watchers and targets to an export file, and from one."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from tantalus import worker
from tantalus.alerts.recorder import Recorder
from tantalus.core import people_transfer
from tantalus.core import targets as target_changes
from tantalus.core import watchers as watcher_changes
from tantalus.domain.config import checked_config
from tantalus.domain.errors import InvalidError, Issue, TooLargeError
from tantalus.domain.export_file import FORMAT, Exported, TargetEntry
from tantalus.domain.labels import SEARCH_PAGE_LEVEL
from tantalus.domain.offers import Correction
from tantalus.domain.sections import PRICE_KEYS
from tantalus.domain.watching import Start, Target, Watcher
from tantalus.read.jobs import locator_problem
from tantalus.store import corrections, lists, people, targets, watchers
from tantalus.store.database import Tx
from tantalus.words import Phrase
from tantalus.worker import LimitError, Limits

File = TypeVar("File", str, bytes)
Found = TypeVar("Found")

READING_LIMITS = Limits(seconds=30, mib=180)
_CORRECTED = {"corrected_price": "price", "corrected_availability": "availability"}
_NOT_ITS_OWN = ("currency", *_CORRECTED)


@dataclass(frozen=True, slots=True)
class ImportReport:
    created: list[str] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def export(tx: Tx) -> str:
    on_lists = lists.of_watchers(tx)
    audiences, names = people.audiences(tx), {each.id: each.name for each in people.everyone(tx)}
    entries = [
        {
            name: getattr(watcher, name)
            for name in ("name", "mode", "enabled", "interval_min", "discovery_interval_h", "notes")
        }
        | ({"lists": on_lists[watcher.id]} if watcher.id in on_lists else {})
        | people_transfer.exported(audiences[watcher.id], names)
        | {"config": watcher.config.document()}
        | {"targets": [_exported(tx, watch.target) for watch in targets.of_watcher(tx, watcher.id)]}
        for watcher in watchers.page(tx)
    ]
    return json.dumps({"tantalus": FORMAT, "watchers": entries}, ensure_ascii=False, indent=2, default=float)


def _exported(tx: Tx, target: Target) -> dict[str, Any]:
    entry = {name: getattr(target, name) for name in TargetEntry.model_fields if name not in _NOT_ITS_OWN}
    correction = corrections.of_site(tx, target.site)
    entry |= {key: getattr(correction, subject) for key, subject in _CORRECTED.items()}
    entry["currency"] = target.limit_currency if any(entry[name] for name in PRICE_KEYS) else ""
    entry["variant"] = target.variant or target.memory.variant_name  # or another would be followed after an import
    return {"url": target.url, **target.extra} | {name: value for name, value in entry.items() if value}


async def read(reader: Callable[[File], Found], file: File) -> Found:
    """Reads a file to import in the worker."""
    try:
        return await worker.run(reader, file, limits=READING_LIMITS)
    except LimitError as error:
        raise TooLargeError(Phrase("import.too_costly", reason=error.reason), hint=Phrase("import.in_parts")) from None


def import_(
    tx: Tx, recorder: Recorder, entries: Iterable[Exported], now: float, *, start: Start = Start.SILENT
) -> ImportReport:
    """Raises at the first mistake, which undoes the whole transaction."""
    report, taken = ImportReport(), set[str]()
    for entry in entries:
        config = checked_config(entry.settings["config"], f"{entry.where}.config")
        settings: dict[str, Any] = {**entry.settings, "config": config.document()}
        report.warnings.extend(watcher_changes.config_warnings(config, entry.mode, f"{entry.where}.config"))
        report.warnings.extend(
            Phrase("import.key_left_out", path=path, key=path.partition(".")[2]) for path in entry.left_out
        )
        # Two watchers may share a name; each entry updates one of them.
        namesakes = (each for each in watchers.named(tx, settings["name"]) if each.id not in taken)
        known = next((each for each in namesakes if people_transfer.may_update(tx, each.id, entry)), None)
        if known and known.mode != entry.mode:
            raise InvalidError.of(Issue(f"{entry.where}.name", Phrase("import.name_taken", mode=known.mode)))
        if known:
            watcher = watcher_changes.update(tx, recorder, known.id, settings, now)
        else:
            watcher = watcher_changes.create(tx, settings | {"mode": entry.mode}, [], now)
        (report.updated if known else report.created).append(watcher.id)
        taken.add(watcher.id)
        lists.put(tx, [watcher.id], entry.lists)
        report.warnings.extend(people_transfer.apply(tx, watcher.id, entry))
        _import_targets(tx, watcher, entry, report, now, start)
    return report


def _import_targets(tx: Tx, watcher: Watcher, entry: Exported, report: ImportReport, now: float, start: Start) -> None:
    added: set[str] = set()
    for index, given in enumerate(entry.targets):
        place = f"{entry.where}.targets[{index}]"
        report.warnings.extend(watcher_changes.unknown_key_warning(f"{place}.{key}") for key in given["extra"])
        known = target_changes.followed(tx, watcher.id, given["url"], given)
        # Two forms of one link in the file both come in, since each can have its own limit.
        if known is None or (known.id in added and known.url != given["url"]):
            target = target_changes.add(tx, watcher, given["url"], _target_settings(given), now, start=start)
            added.add(target.id)
            _correct(tx, target.site, given, place)


def _correct(tx: Tx, site: str, given: dict[str, Any], place: str) -> None:
    """A correction that this installation has for the shop stays."""
    locators = {subject: given[key] for key, subject in _CORRECTED.items() if given[key]}
    for subject, locator in locators.items():
        if problem := locator_problem(locator):
            raise InvalidError.of(Issue(f"{place}.corrected_{subject}", problem))
    if locators and corrections.of_site(tx, site) == Correction():
        corrections.save(tx, site, Correction(**locators))


def _target_settings(given: dict[str, Any]) -> dict[str, Any]:
    settings = {name: value for name, value in given.items() if name not in ("url", *_NOT_ITS_OWN)}
    return settings | {
        # Tantalus's Hoard gave unknown shops a level at which nothing could ever alert.
        "source_level": SEARCH_PAGE_LEVEL if given["source_level"] == SEARCH_PAGE_LEVEL else 1,
        "limit_currency": given["currency"],
    }
