"""Writes the export file."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_json

from tantalus.alerts.channel import Channel
from tantalus.core.transfer import audiences
from tantalus.core.transfer.parts import Departure, Part
from tantalus.domain.access import Scope, Token
from tantalus.domain.export_file import CORRECTED, FORMAT, TARGET_SETTINGS
from tantalus.domain.offers import Correction
from tantalus.domain.sections import PRICE_KEYS
from tantalus.domain.settings import Settings
from tantalus.domain.watching import Target
from tantalus.store import corrections, lists, people, targets, watchers
from tantalus.store.database import Tx

_WATCHER_SETTINGS = ("name", "mode", "enabled", "interval_min", "discovery_interval_h", "notes")
_READ_AT_ONCE = 200


def export(
    tx: Tx, parts: Sequence[Part[Any]], caller: Token, settings: Settings, channels: Mapping[str, Channel]
) -> str:
    names = {each.id: each.name for each in people.everyone(tx)}
    entries = _entries(tx, names)
    departure = Departure(tx, caller.scope.covers(Scope.ADMIN), settings, channels, names, entries.keys())
    household = {
        part.key: TypeAdapter(part.shape).dump_python(value, mode="json", exclude_defaults=True)
        for part in parts
        if (value := part.export(departure))
    }
    for watcher_id, ref in departure.refs.items():
        entries[watcher_id]["file_ref"] = ref
    document = {"tantalus": FORMAT, "watchers": list(entries.values())} | (
        {"household": household} if household else {}
    )
    return to_json(document, indent=2).decode()  # the json module indents in Python, which starves the other threads


def _entries(tx: Tx, names: Mapping[str, str]) -> dict[str, dict[str, Any]]:
    """By the watcher's id."""
    on_lists, for_whom = lists.of_watchers(tx), people.audiences(tx)
    correction_at = cache(partial(corrections.of_site, tx))
    entries: dict[str, dict[str, Any]] = {}
    while some := watchers.page(tx, after=next(reversed(entries), ""), limit=_READ_AT_ONCE):
        pages = defaultdict(list)
        for watch in targets.of_watchers(tx, [each.id for each in some]):
            pages[watch.watcher.id].append(_target_entry(watch.target, correction_at))
        for watcher in some:
            entries[watcher.id] = (
                {name: getattr(watcher, name) for name in _WATCHER_SETTINGS}
                | ({"lists": on_lists[watcher.id]} if watcher.id in on_lists else {})
                | audiences.exported(for_whom[watcher.id], names)
                | {"config": watcher.config.document(), "targets": pages[watcher.id]}
            )
    return entries


def _target_entry(target: Target, correction_at: Callable[[str], Correction]) -> dict[str, Any]:
    entry = {name: getattr(target, name) for name in TARGET_SETTINGS}
    correction = correction_at(target.site)
    entry |= {key: getattr(correction, subject) for key, subject in CORRECTED.items()}
    entry |= {name: float(entry[name]) for name in PRICE_KEYS if entry[name]}
    entry["currency"] = target.limit_currency if any(entry[name] for name in PRICE_KEYS) else ""
    entry["variant"] = target.followed_variant  # or another would be followed after an import
    return {"url": target.url, **target.extra} | {name: value for name, value in entry.items() if value}
