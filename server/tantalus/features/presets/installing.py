"""Lists and installs the ready-made watchers. Each function is one step of a transaction."""

import json
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

from tantalus.alerts.recorder import Recorder
from tantalus.core import watchers as changes
from tantalus.core.transfer import importing
from tantalus.domain.config import Mode
from tantalus.domain.errors import InvalidError, Issue
from tantalus.domain.export_file import read_export
from tantalus.domain.watching import Start, Watcher
from tantalus.store import marks, watchers
from tantalus.store.database import Tx
from tantalus.words import Phrase, languages

_ENTRIES: dict[str, dict[str, Any]] = tomllib.loads((files(__package__) / "presets.toml").read_text(encoding="utf-8"))


@dataclass(frozen=True, slots=True)
class Preset:
    id: str
    name: str
    mode: Mode
    notes: str
    targets: int
    watcher: Watcher | None


@dataclass(frozen=True, slots=True)
class Wording:
    """Programs know a preset by one name, so only the app's own language changes it."""

    household: str
    app: str = ""

    def of(self, preset_id: str) -> dict[str, str]:
        name = _name(preset_id).in_language(self.app) if self.app else _ENTRIES[preset_id]["name"]
        return {"name": name, "notes": Phrase(f"preset.notes.{preset_id}").in_language(self.app or self.household)}


def listed(tx: Tx, wording: Wording) -> list[Preset]:
    return [
        Preset(
            id=preset_id,
            mode=Mode(entry["mode"]),
            targets=len(entry.get("targets", ())),
            watcher=_watcher_of(tx, preset_id),
            **wording.of(preset_id),
        )
        for preset_id, entry in _ENTRIES.items()
    ]


def install(
    tx: Tx, recorder: Recorder, ids: Sequence[str], wording: Wording, now: float, *, start: bool = False
) -> list[Watcher]:
    """The watchers that were made. No ids means all."""
    if unknown := [each for each in ids if each not in _ENTRIES]:
        raise InvalidError.of(Issue("ids", Phrase("preset.unknown", id=repr(unknown[0][:80]), ids=", ".join(_ENTRIES))))
    created = []
    for preset_id in ids or _ENTRIES:
        watcher = _watcher_of(tx, preset_id)
        if watcher is None:
            created.append(watcher := _create(tx, preset_id, wording, now))
        if start:
            changes.update(tx, recorder, watcher.id, {"enabled": True}, now)
    return created


def reword(tx: Tx, recorder: Recorder, language: str, now: float) -> None:
    """Puts the installed presets into the household's new language, but for the words that someone has changed."""
    for preset_id in _ENTRIES:
        if watcher := _watcher_of(tx, preset_id):
            ours = {text for each in languages() for text in Wording(each).of(preset_id).values()}
            worded = Wording(language, language).of(preset_id)
            untouched = {key: text for key, text in worded.items() if getattr(watcher, key) in ours}
            changes.update(tx, recorder, watcher.id, untouched, now)


def _create(tx: Tx, preset_id: str, wording: Wording, now: float) -> Watcher:
    document = json.dumps({"watchers": [_ENTRIES[preset_id] | wording.of(preset_id) | {"enabled": False}]})
    watcher = importing.create(tx, read_export(document).watchers[0], now, Start.QUIET)
    remember(tx, preset_id, watcher.id)
    return watcher


def remember(tx: Tx, preset_id: str, watcher_id: str) -> None:
    marks.put(tx, f"preset.{preset_id}", watcher_id)


def installed_as(tx: Tx) -> dict[str, Watcher | None]:
    """Each preset with the watcher that was installed for it, if that is still there."""
    return {each: watchers.find(tx, marks.get(tx, f"preset.{each}") or "") for each in _ENTRIES}


def _name(preset_id: str) -> Phrase:
    return Phrase(f"preset.name.{preset_id}")


def _watcher_of(tx: Tx, preset_id: str) -> Watcher | None:
    """The one that was installed, whatever it is called now, or else one of the same name in any language."""
    installed = watchers.find(tx, marks.get(tx, f"preset.{preset_id}") or "")
    names = (_ENTRIES[preset_id]["name"], *map(_name(preset_id).in_language, languages()))
    return installed or next((each for name in names for each in watchers.named(tx, name)), None)
