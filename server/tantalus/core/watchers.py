"""Creating and changing watchers. Each function is one step of a transaction."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from tantalus.alerts.recorder import Recorder
from tantalus.core import health
from tantalus.core import targets as target_changes
from tantalus.domain.config import LIMIT_KEYS, Mode, Policies, WatcherConfig, checked_config
from tantalus.domain.errors import InvalidError, Issue, field_name
from tantalus.domain.links import shared_link
from tantalus.domain.patching import patched
from tantalus.domain.people import viewer
from tantalus.domain.sections import PRICE_KEYS, validated
from tantalus.domain.text import fold, one_line
from tantalus.domain.watching import Watch, Watcher, placeholder_name
from tantalus.rules.variants import ANY, follows
from tantalus.store import costs, messages, people, schedule, target_keys, targets, watchers
from tantalus.store import health as stored_health
from tantalus.store.database import Tx
from tantalus.store.schedule import Slot
from tantalus.words import Phrase

Changes = Mapping[str, Any]  # Watcher's own field names, and budget_category; the config as a JSON object
_OLD_LIMIT = (*LIMIT_KEYS, "currency", "unit", "delivered")


def create(tx: Tx, settings: Changes, urls: Sequence[str], now: float) -> Watcher:
    addresses = [shared_link(url, f"targets[{index}]") for index, url in enumerate(urls)]
    watcher = _with_settings(Watcher(name="", created_ts=now), settings)
    for keys in watcher.config.of_mode(watcher.mode):
        if keys.default_interval_min and "interval_min" not in settings:
            watcher = replace(watcher, interval_min=keys.default_interval_min)
    watcher = watchers.add(tx, watcher)
    _schedule(tx, watcher, now)
    for address in addresses:
        if not target_changes.followed(tx, watcher.id, address):
            target_changes.add(
                tx, watcher, target_changes.address_for(tx, watcher.id, address), {}, now, is_hand_picked=True
            )
    return watcher


def update(tx: Tx, recorder: Recorder, watcher_id: str, settings: Changes, now: float) -> Watcher:
    before = watchers.get(tx, watcher_id)
    watcher = _with_settings(before, settings)
    watchers.save(tx, watcher)
    if replace(watcher, name=before.name, notes=before.notes) != before:
        _schedule(tx, watcher, now)
    limits_changed = _limits(watcher) != _limits(before)
    for watch in targets.of_watcher(tx, watcher_id):
        target = watch.target
        if limits_changed and not any(getattr(target, name) for name in PRICE_KEYS):
            # A new limit is meant in today's currency.
            target = replace(
                target, limit_currency=target.last_currency, costs=replace(target.costs, limit_currency="")
            )
        target_changes.rescheduled(tx, recorder, Watch(watcher, target), Watch(before, target), now)
    return watcher


def patch(tx: Tx, recorder: Recorder, watcher_id: str, settings: Changes, clear: Sequence[str], now: float) -> Watcher:
    """As `update`, but the config is laid over the one that is stored."""
    config = patched(watchers.get(tx, watcher_id).config, settings.get("config", {}), clear)
    return update(tx, recorder, watcher_id, {**settings, "config": config.document()}, now)


def delete(tx: Tx, watcher_id: str) -> None:
    if people.audience(tx, watcher_id).is_present:  # without its events, nothing would hide its sent messages
        messages.delete_only_about(tx, watcher_id)
    watchers.delete(tx, watcher_id)
    messages.delete_empty(tx)


def watch_url(
    tx: Tx,
    recorder: Recorder,
    url: str,
    below: str | None,
    variant: str,
    settings: Changes,
    now: float,
    *,
    drops_to_digest: bool = False,
    reads_next: bool = False,
) -> tuple[Watch, bool]:
    """A running watch on the page, and whether there already was one. Another variant is another watch.

    A link alone means the variant that its page shows. With `reads_next`, the caller will find out which that is, so a
    watch that was told to follow some variant is not taken for it.
    """
    address = shared_link(url)
    if below is not None:
        _check_price(below, "below")
    watches = target_keys.callers_at_link(tx, address)
    if variant:
        watches = [each for each in watches if follows(each.target, variant)]
    elif reads_next:
        watches = [each for each in watches if fold(each.target.variant) in ("", ANY)]
    if known := next(iter(watches), None):
        if link := target_changes.better_link(known.target, address):
            known = target_changes.update(tx, recorder, known.target.id, {}, url=link, now=now)
        return watch_again(tx, recorder, known, below, settings, now), True
    address = target_changes.address_for(tx, "", address)
    config = _with_limit(tx, WatcherConfig(), below)
    if drops_to_digest and not viewer.get().giving_to:  # a digest leaves presents out
        config.setdefault("policies", {})["drops_to_digest"] = True  # it waits for a limit, which may come later
    watcher = create(tx, {"name": placeholder_name(address), "config": config, **settings}, [], now)
    return Watch(
        watcher, target_changes.add(tx, watcher, address, {"variant": variant}, now, is_hand_picked=True)
    ), False


def watch_again(tx: Tx, recorder: Recorder, known: Watch, below: str | None, settings: Changes, now: float) -> Watch:
    config = _with_limit(tx, known.watcher.config, below)
    if recipients := viewer.get().giving_to:
        people.hide_from(tx, known.watcher.id, {*recipients, *people.audience(tx, known.watcher.id).present_for})
    update(tx, recorder, known.watcher.id, {"config": config, "enabled": True, **settings}, now)
    clear = [] if below is None else ["price_threshold"]
    return target_changes.update(tx, recorder, known.target.id, {}, paused=False, clear=clear, now=now)


def _with_limit(tx: Tx, config: WatcherConfig, below: str | None) -> dict[str, Any]:
    document = config.document()
    if below is not None:
        policies = {name: value for name, value in document.get("policies", {}).items() if name not in _OLD_LIMIT}
        typed = validated(Policies, {"price_threshold": below})
        if typed.price_threshold:
            currency = typed.currency or costs.currency(tx)
            policies |= {"delivered": True, "currency": currency or None}
        document["policies"] = policies | {"price_threshold": below}
    return document


def config_warnings(config: WatcherConfig, mode: Mode, where: str = "config") -> list[str]:
    warnings: list[str] = [unknown_key_warning(f"{where}.{key}") for key in config.unknown_keys()]
    for key, its_mode in config.keys_of_other_modes(mode):
        path = f"{where}.{key}"
        warnings.append(Phrase("config.other_mode", path=path, field=field_name(path), its_mode=its_mode, mode=mode))
    return warnings


def unknown_key_warning(path: str) -> Phrase:
    return Phrase("config.unknown_key", path=path, key=path.rpartition(".")[2])


def _schedule(tx: Tx, watcher: Watcher, now: float) -> None:
    """Gives a new or edited watcher a slot for each feature that works for it."""
    for keys in watcher.config.of_mode(watcher.mode):
        interval_s, slot = keys.interval_s(watcher), schedule.find(tx, keys.feature, watcher.id)
        if slot and (interval_s is None or not watcher.enabled):
            health.pause(tx, stored_health.of_runs(tx, keys.feature, watcher.id))
        if interval_s is not None:
            last_run_ts = slot.last_run_ts if slot else None
            due = now if keys.runs_after_edits or last_run_ts is None else min(last_run_ts, now) + interval_s
            schedule.save(tx, Slot(keys.feature, watcher.id, due, last_run_ts))
        elif slot:
            schedule.delete(tx, keys.feature, watcher.id)


def _check_price(typed: str, field: str) -> None:
    try:
        validated(Policies, {"price_threshold": typed})
    except InvalidError as error:
        raise InvalidError.of(Issue(field, error.issues[0].msg)) from None


def _limits(watcher: Watcher) -> list[object]:
    return [getattr(watcher.config.policies, name) for name in (*PRICE_KEYS, "unit_threshold")]


def _with_settings(watcher: Watcher, settings: Changes) -> Watcher:
    changes = dict(settings)
    config = changes.pop("config", watcher.config.document())
    if "budget_category" in changes:
        config = {**config, "budget_category": changes.pop("budget_category") or None}
    if changes.get("enabled", watcher.enabled):
        config = {key: value for key, value in config.items() if key not in ("status", "bought")}
    name = one_line(changes.pop("name", watcher.name), 200)
    if not name:
        raise InvalidError.of(Issue("name", Phrase("invalid.blank")))
    return replace(watcher, name=name, config=checked_config(config, "config"), **changes)
