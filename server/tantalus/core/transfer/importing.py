"""Takes an export file in, as one write in steps.

New watchers are added a few at a time, unseen. All that changes what was here before waits for the last transaction.
"""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from tantalus.alerts.recorder import Recorder
from tantalus.core import targets as target_changes
from tantalus.core import watchers as watcher_changes
from tantalus.core.transfer import audiences
from tantalus.core.transfer.parts import Arrival, Part
from tantalus.domain.config import checked_config
from tantalus.domain.errors import InvalidError, Issue
from tantalus.domain.export_file import CORRECTED, TARGET_SETTINGS, Exported
from tantalus.domain.labels import SEARCH_PAGE_LEVEL
from tantalus.domain.offers import Correction
from tantalus.domain.people import viewer
from tantalus.domain.text import fold, one_line
from tantalus.domain.urls import site_of
from tantalus.domain.watching import Start, Watcher
from tantalus.read.jobs import locator_problem
from tantalus.store import corrections, lists, people, watchers
from tantalus.store.database import Steps, Tx
from tantalus.words import Phrase


@dataclass(frozen=True, slots=True)
class ImportReport:
    created: list[str] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    names: dict[str, str] = field(default_factory=dict)  # by id, but for the presents that the caller must not see


def create(tx: Tx, entry: Exported, now: float, start: Start) -> Watcher:
    """One entry and its pages, as a new watcher."""
    watcher = watcher_changes.create(tx, entry.settings | {"mode": entry.mode}, [], now)
    deque(_add_targets(tx, watcher, entry, now, start, is_new=True), maxlen=0)
    return watcher


class Importer:
    def __init__(self, arrival: Arrival, recorder: Recorder) -> None:
        self._arrival, self._tx, self._recorder = arrival, arrival.tx, recorder
        self._report = ImportReport(warnings=arrival.warnings)
        self._namesakes: dict[str, deque[Watcher]] = {}
        self._changed: list[tuple[str, Exported]] = []
        self._corrections: dict[str, Correction] = {}

    def run(self, entries: Iterable[Exported], parts: Sequence[tuple[Part[Any], Any]]) -> Steps[ImportReport]:
        """Raises at the first mistake."""
        for part, value in parts:
            if part.prepare:
                part.prepare(self._arrival, value)
        for entry in entries:
            yield from self._take(entry)
            yield
        for watcher_id, entry in self._changed:
            self._update(watcher_id, entry)
        for site, correction in self._corrections.items():
            if corrections.of_site(self._tx, site) == Correction():  # this installation's own stays
                corrections.save(self._tx, site, correction)
        for part, value in parts:
            part.take(self._arrival, value)
        return self._report

    def _take(self, entry: Exported) -> Steps[None]:
        tx, arrival, report = self._tx, self._arrival, self._report
        config = checked_config(entry.settings["config"], f"{entry.where}.config")
        report.warnings.extend(watcher_changes.config_warnings(config, entry.mode, f"{entry.where}.config"))
        report.warnings.extend(
            Phrase("import.key_left_out", path=path, key=path.partition(".")[2]) for path in entry.left_out
        )
        for index, given in enumerate(entry.targets):
            self._note(given, f"{entry.where}.targets[{index}]")
            yield
        if watcher := self._known(entry):
            if (yield from self._differs(watcher, entry, config.document())):
                self._changed.append((watcher.id, entry))
            report.updated.append(watcher.id)
        else:
            watcher = watcher_changes.create(tx, entry.settings | {"mode": entry.mode}, [], arrival.now)
            if arrival.cast and arrival.is_admin:  # a file that lists its people says whose each watcher is
                people.set_owner(tx, watcher.id, None)
            self._file(watcher.id, entry)
            yield from _add_targets(tx, watcher, entry, arrival.now, Start.SILENT, is_new=True)
            report.created.append(watcher.id)
        if entry.file_ref is not None:
            arrival.watcher_ids[entry.file_ref] = watcher.id
        caller = viewer.get()
        if (
            entry.people.present_for is None
            or caller.sees_all
            or people.audience(tx, watcher.id).may_know(caller.person_id)
        ):
            report.names[watcher.id] = watcher.name

    def _known(self, entry: Exported) -> Watcher | None:
        """Two watchers may share a name; each entry updates one of them."""
        name = entry.settings["name"]
        if name not in self._namesakes:
            self._namesakes[name] = deque(watchers.named(self._tx, name))
        known = next((each for each in self._namesakes[name] if audiences.may_update(self._tx, each.id, entry)), None)
        if known and known.mode != entry.mode:
            raise InvalidError.of(Issue(f"{entry.where}.name", Phrase("import.name_taken", mode=known.mode)))
        if known:
            self._namesakes[name].remove(known)
        return known

    def _differs(self, known: Watcher, entry: Exported, config: dict[str, Any]) -> Steps[bool]:
        """Asked beforehand, so that a file that is imported again leaves the last transaction nothing to do."""
        tx, stored = self._tx, {name: getattr(known, name) for name in entry.settings}
        if stored | {"config": known.config.document()} != entry.settings | {"config": config}:
            return True
        for given in entry.targets:
            if not target_changes.followed(tx, known.id, given["url"], given):
                return True
            yield
        is_listed = not entry.lists or set(entry.lists) <= set(lists.of_watchers(tx, [known.id]).get(known.id, ()))
        return not (is_listed and audiences.are_as_named(tx, known.id, entry.people))

    def _update(self, watcher_id: str, entry: Exported) -> None:
        now = self._arrival.now
        watcher = watcher_changes.update(self._tx, self._recorder, watcher_id, entry.settings, now)
        self._file(watcher_id, entry)
        deque(_add_targets(self._tx, watcher, entry, now, Start.SILENT, is_new=False), maxlen=0)

    def _file(self, watcher_id: str, entry: Exported) -> None:
        lists.put(self._tx, [watcher_id], entry.lists)
        audiences.apply(self._arrival, watcher_id, entry)

    def _note(self, given: dict[str, Any], place: str) -> None:
        """A page's unknown keys, and its shop's correction."""
        self._report.warnings.extend(watcher_changes.unknown_key_warning(f"{place}.{key}") for key in given["extra"])
        locators = {subject: given[key] for key, subject in CORRECTED.items() if given[key]}
        for subject, locator in locators.items():
            if problem := locator_problem(locator):
                raise InvalidError.of(Issue(f"{place}.corrected_{subject}", problem))
        if locators:
            self._corrections.setdefault(site_of(given["url"]), Correction(**locators))


def _add_targets(tx: Tx, watcher: Watcher, entry: Exported, now: float, start: Start, *, is_new: bool) -> Steps[None]:
    """Two forms of one link in the file both come in, since each can have its own limit."""
    added: set[tuple[str, str]] = set()
    for given in entry.targets:
        url, key = given["url"], (given["url"], fold(one_line(given["variant"])))
        known = None if is_new else target_changes.followed(tx, watcher.id, url, given)
        if key not in added and (known is None or (known.url, fold(known.variant)) in added):
            target_changes.add(tx, watcher, url, _target_settings(given), now, start=start)
            added.add(key)
        yield


def _target_settings(given: dict[str, Any]) -> dict[str, Any]:
    return {name: given[name] for name in (*TARGET_SETTINGS, "extra")} | {
        # Tantalus's Hoard gave unknown shops a level at which nothing could ever alert.
        "source_level": SEARCH_PAGE_LEVEL if given["source_level"] == SEARCH_PAGE_LEVEL else 1,
        "limit_currency": given["currency"],
    }
