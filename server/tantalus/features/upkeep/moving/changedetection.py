"""The backup that changedetection.io makes: a zip with a folder for each watch and each group."""

import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePosixPath
from typing import IO, Any

from pydantic import Field

from tantalus.domain.config import DEFAULT_ALERTS
from tantalus.domain.errors import InvalidError, TooLargeError
from tantalus.domain.events import EventType
from tantalus.domain.export_file import MAX_TARGETS
from tantalus.domain.money import currency_code
from tantalus.domain.nesting import require_few_values
from tantalus.domain.sections import Section, validated
from tantalus.domain.text import one_line
from tantalus.features.upkeep.moving import snapshots
from tantalus.features.upkeep.moving.belongings import Belongings, Seen, Wanted
from tantalus.words import Phrase, joined, number

SETTINGS_FILES = ("changedetection.json", "url-watches.json", "watch.json", "tag.json", "restock_diff.json")
_FILES_READ = {*SETTINGS_FILES, *snapshots.INDEXES}
MAX_UNPACKED_BYTES = 100 * 2**20
MAX_HISTORY_ROWS = 200_000
_FILES_PER_WATCH = 5  # its own two, two lists of snapshots, and at most one group's
_TEMPLATE = re.compile(r"\{[{%]")
_MINUTES = {"weeks": 10_080, "days": 1440, "hours": 60, "minutes": 1, "seconds": 1 / 60}
_NOT_CARRIED_OVER = ("conditions", "browser_steps", "headers", "body", "proxy", "include_filters", "webdriver_delay")
_PRICE_ALERTS = (EventType.PRICE_DROP, EventType.PRICE_THRESHOLD_CROSSED)


class _Restock(Section):
    price_change_min: float = 0
    price_change_max: float = 0
    price_change_threshold_percent: float = 0
    in_stock_processing: str = "in_stock_only"
    follow_price_changes: bool = True


class _Shown(Section):
    """A watch's last reading. Nothing else depends on it, so whatever it holds is no reason to refuse the backup."""

    in_stock: Any = None
    price: Any = None
    currency: Any = None


class _Entry(Section):
    """A watch, a group or the application's settings, which have the same keys."""

    url: str = ""
    title: str = ""
    page_title: str = ""
    processor: str = ""
    paused: bool = False
    notification_muted: bool = False
    notification_urls: tuple[str, ...] = ()
    tags: tuple[str, ...] | dict[str, dict[str, Any]] = ()
    overrides_watch: bool = False
    time_between_check: dict[str, float | None] = Field({})
    time_between_check_use_default: bool = False  # before 0.45.23 there was no such switch, and an own interval held
    all_paused: bool = False
    all_muted: bool = False
    restock: _Shown = _Shown()
    last_checked: float = 0
    last_error: Any = None
    restock_settings: _Restock | None = None  # before the settings had a file of their own
    processor_config_restock_diff: _Restock | None = None

    @property
    def minutes(self) -> float:
        return sum(_MINUTES.get(unit, 0) * (amount or 0) for unit, amount in self.time_between_check.items())


_KEYS_READ = {"settings", "watching", "restock_diff", *_Entry.model_fields, *_NOT_CARRIED_OVER}


def settings_in(backup: IO[bytes]) -> Iterator[tuple[str, bytes]]:
    """Its few small files that matter, with each watch's snapshots made into one. The rest is copies of pages."""
    try:
        with zipfile.ZipFile(backup) as archive:
            members = [each for each in archive.infolist() if each.filename.rpartition("/")[2] in _FILES_READ]
            if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
                raise TooLargeError(Phrase("import.backup_too_large", mb=MAX_UNPACKED_BYTES // 2**20))
            if len(members) > _FILES_PER_WATCH * MAX_TARGETS:
                raise TooLargeError(Phrase("import.too_many_links", most=number(MAX_TARGETS)))
            if not members:
                raise InvalidError(Phrase("import.no_backup"), hint=Phrase("import.save_as_csv"))
            for member in members:
                with archive.open(member) as file:
                    content = file.read(member.file_size)
                is_index = member.filename.endswith(snapshots.INDEXES)
                yield member.filename, snapshots.resolved(archive, member.filename, content) if is_index else content
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError, ValueError) as error:
        raise InvalidError(Phrase("import.bad_zip", cause=str(error)), hint=Phrase("import.download_again")) from None


def read_backup(backup: IO[bytes]) -> Belongings:
    files: dict[str, dict[str, Any]] = {name: {} for name in SETTINGS_FILES}
    histories: dict[str, bytes] = {}
    for name, content in settings_in(backup):
        path = PurePosixPath(name)
        if path.name in snapshots.INDEXES:
            histories[path.parent.name] = histories.get(path.parent.name, b"") + content
        else:
            files[path.name][path.parent.name] = _object_in(name, content)
    main: dict[str, Any] = next(iter((files["changedetection.json"] or files["url-watches.json"]).values()), {})
    try:
        settings, watches = main.get("settings", {}), files["watch.json"] or dict(main.get("watching", {}))
        usual = validated(_Entry, settings.get("application", {}) | settings.get("requests", {}), "settings")
    except (AttributeError, TypeError, ValueError):
        raise InvalidError(Phrase("import.odd_settings")) from None
    tags = files["tag.json"] or (usual.tags if isinstance(usual.tags, dict) else {})
    groups = {key: validated(_Entry, tag, f"group {key}") for key, tag in tags.items()}
    found, room = Belongings(), MAX_HISTORY_ROWS
    if usual.all_paused or usual.all_muted:
        found.leave_out(Phrase("import.all_paused" if usual.all_paused else "import.all_muted"))
    for key, given in watches.items():
        watch = validated(_Entry, given, f"watch {key}")
        if own := files["restock_diff.json"].get(key, {}).get("restock_diff"):
            watch = watch.model_copy(update={"processor_config_restock_diff": validated(_Restock, own, f"watch {key}")})
        history = _history(watch, histories.pop(key, b"")) if room >= 0 else ()
        if room >= 0 > room - len(history):
            found.leave_out(Phrase("import.history_cut", most=number(MAX_HISTORY_ROWS)))
        room -= len(history)
        _take(found, watch, [groups[tag] for tag in watch.tags if tag in groups], usual, history if room >= 0 else ())
    audiences = {page.notify_urls for page in found.pages}
    found.notify_urls = list(dict.fromkeys(url for page in found.pages for url in page.notify_urls))
    if len(audiences) == 1:  # then channels that are added later should carry these watches too
        found.pages = [replace(page, notify_urls=()) for page in found.pages]
    return found


def _object_in(name: str, content: bytes) -> dict[str, Any]:
    require_few_values(content)
    try:
        return {key: value for key, value in dict(json.loads(content)).items() if key in _KEYS_READ}
    except (ValueError, TypeError, RecursionError):
        raise InvalidError(
            Phrase("import.damaged", name=one_line(name, 100)), hint=Phrase("import.back_up_again")
        ) from None


def _history(watch: _Entry, lines: bytes) -> tuple[Seen, ...]:
    latest = None if watch.last_error else f"In Stock: {watch.restock.in_stock} - Price: {watch.restock.price}"
    return snapshots.history(lines, watch.last_checked, latest)


def _take(found: Belongings, watch: _Entry, groups: list[_Entry], usual: _Entry, history: tuple[Seen, ...]) -> None:
    place = Phrase("import.watch", title=repr(one_line(watch.title or watch.page_title or watch.url, 80)))
    if watch.processor != "restock_diff":
        found.leave_out(Phrase("import.text_watch", place=place))
        return
    if _TEMPLATE.search(watch.url):
        found.leave_out(Phrase("import.template", place=place))
        return
    ruling = (*(group for group in groups if group.overrides_watch), watch)
    stated = (each.processor_config_restock_diff or each.restock_settings for each in ruling)
    restock = next(filter(None, stated), _Restock())
    unused = [key for key in _NOT_CARRIED_OVER if (watch.model_extra or {}).get(key)]
    if unused := unused + ["price_change_max"] * bool(restock.price_change_max):
        names = joined((Phrase(f"import.option.{key}") for key in unused), ", ")
        found.leave_out(Phrase("import.without", place=place, options=names, keys=", ".join(unused)))
    # A muted group only withholds its own addresses. The watch still alerts through its own or the global ones.
    telling = (watch, *(group for group in groups if not group.notification_muted), usual)
    policies = _policies(restock)
    if is_silent := watch.notification_muted or policies is None:
        found.leave_out(Phrase("import.muted", place=place))
    minutes = (0 if watch.time_between_check_use_default else watch.minutes) or usual.minutes or 30
    found.add(
        Wanted(
            place=place,
            url=watch.url,
            name=watch.title,
            lists=tuple(group.title for group in groups),
            limit=restock.price_change_min if restock.price_change_min > 0 else "",
            enabled=not (watch.paused or is_silent or usual.all_paused or usual.all_muted),
            interval_min=round(min(max(minutes, 5), 10_080)),
            policies=policies or {},
            notify_urls=next(filter(None, (each.notification_urls for each in telling)), ()),
            history=history,
            currency=currency_code(str(watch.restock.currency or "")),
        )
    )


def _policies(restock: _Restock) -> dict[str, Any] | None:
    """None for a watch that alerts on nothing."""
    on_stock, on_price = restock.in_stock_processing != "off", restock.follow_price_changes
    if not (on_stock or on_price):
        return None
    kinds = [kind for kind in DEFAULT_ALERTS if (on_price if kind in _PRICE_ALERTS else on_stock)]
    policies = {
        "alert_on": None if on_stock and on_price else kinds,
        "notify_sold_out": restock.in_stock_processing == "all_changes",
        "min_drop_pct": min(max(restock.price_change_threshold_percent, 0), 100),
    }
    return {key: value for key, value in policies.items() if value}
