"""Reads an export file, in the format that Tantalus's Hoard also writes. It runs in the worker."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from tantalus.domain.config import Mode, SellerPolicy
from tantalus.domain.errors import InvalidError, Issue
from tantalus.domain.nesting import require_few_values, require_shallow, require_small_config, too_deep
from tantalus.domain.offers import Tier
from tantalus.domain.sections import Lower, Priced, Section, Words, validated
from tantalus.domain.shop_apis import AUTO_ADAPTER, known_adapter
from tantalus.domain.text import one_line
from tantalus.domain.urls import page_url
from tantalus.words import Phrase, number

FORMAT = 1
MAX_TARGETS = 20_000
_RUN_STATE_KEYS = ("radar_baseline_done",)
ListNames = Annotated[Words, AfterValidator(lambda names: tuple(filter(one_line, names)))]
Interval = Annotated[int, Field(ge=5, le=10_080)]
PersonName = Annotated[str, Field(max_length=60)]


class TargetEntry(Priced):
    url: str
    label: str = Field("", max_length=200)
    retailer: str = Field("", max_length=80)
    sku: str = Field("", max_length=80)
    ean: str = Field("", max_length=20)
    variant: str = Field("", max_length=200)
    size: str = Field("", max_length=80)
    product_type: str = Field("", max_length=200)
    store_ids: Words = ()
    source_level: int = 1
    seller_policy: Annotated[SellerPolicy, Lower] | None = None
    fetch_tier: Annotated[Tier, Lower] = Tier.AUTO
    adapter: Annotated[str, Lower, AfterValidator(known_adapter)] = AUTO_ADAPTER
    interval_min: Interval | None = None
    paused: bool = False
    # Where its shop's price and stock really are.
    corrected_price: str = Field("", max_length=300)
    corrected_availability: str = Field("", max_length=300)


CORRECTED = {"corrected_price": "price", "corrected_availability": "availability"}
# The keys that are a Target's fields of the same name.
TARGET_SETTINGS = tuple(name for name in TargetEntry.model_fields if name not in ("url", "currency", *CORRECTED))


class WatcherEntry(Section):
    name: str = Field("", max_length=200)
    id: str = ""
    mode: Annotated[str, Lower]
    enabled: bool = True
    interval_min: Interval = 30
    discovery_interval_h: int = Field(24, ge=0, le=720)
    notes: str = Field("", max_length=2000)
    lists: ListNames = ()
    config: dict[str, Any] | None = None
    targets: tuple[dict[str, Any] | str, ...] = ()
    owner: PersonName = ""
    followers: tuple[PersonName, ...] = Field((), max_length=50)
    present_for: tuple[PersonName, ...] | None = Field(None, max_length=50)
    file_ref: int | None = None  # what the records under `household` call it


@dataclass(frozen=True, slots=True)
class PeopleNamed:
    owner: str = ""
    followers: tuple[str, ...] = ()
    present_for: tuple[str, ...] | None = None  # empty for a present whose recipient was removed


@dataclass(frozen=True, slots=True, kw_only=True)
class Exported:
    """One watcher of the file. Its config is checked by the daemon, which knows the features' keys."""

    where: str
    mode: Mode
    settings: dict[str, Any]  # Watcher's own field names
    targets: list[dict[str, Any]]  # TargetEntry's field names, and `extra` for the unknown keys
    lists: tuple[str, ...] = ()
    left_out: list[str]  # the paths of unknown keys
    people: PeopleNamed = PeopleNamed()
    file_ref: int | None = None


@dataclass(frozen=True, slots=True)
class ExportFile:
    watchers: list[Exported]
    household: dict[str, Any] = field(default_factory=dict)  # checked by the daemon, which knows the features' parts


def read_export(text: str) -> ExportFile:
    """Raises InvalidError at the first mistake."""
    document = _document(text)
    entries, household = document["watchers"], document.get("household") or {}
    if not isinstance(household, dict):
        raise _wrong("household", Phrase("rule.model_type"))
    require_shallow(household, "household")
    for index, given in enumerate(entries):  # in place, so that a large file is not held twice
        entries[index] = _watcher(given, f"watchers[{index}]")
    return ExportFile(entries, household)


def _document(text: str) -> dict[str, Any]:
    require_few_values(text)
    try:
        document = json.loads(text.removeprefix("\ufeff"))
    except json.JSONDecodeError as error:
        problem = Phrase("import.not_json", cause=error.msg.lower(), line=error.lineno, column=error.colno)
        raise _wrong("data", problem) from None
    except RecursionError:
        raise too_deep("data") from None
    except ValueError:
        raise _wrong("data", Phrase("import.long_number")) from None
    if not isinstance(document, dict) or not isinstance(document.get("watchers"), list):
        raise _wrong("data", Phrase("import.no_export"))
    if "truncated" in document:
        raise _wrong("data.truncated", Phrase("import.cut_short"))
    if str(document.get("tantalus", FORMAT)) not in (str(FORMAT), f"{FORMAT}.0"):
        raise _wrong("data.tantalus", Phrase("import.newer", format=FORMAT))
    listed: list[Any] = document["watchers"]
    sizes = (
        len(each["targets"]) for each in listed if isinstance(each, dict) and isinstance(each.get("targets"), list)
    )
    if max(len(listed), sum(sizes)) > MAX_TARGETS:
        raise _wrong("data", Phrase("import.too_many_entries", most=number(MAX_TARGETS)))
    return document


def _watcher(given: Any, where: str) -> Exported:
    entry = validated(WatcherEntry, given, where)
    if entry.mode not in tuple(Mode):
        raise _wrong(f"{where}.mode", Phrase("invalid.choice", choices=", ".join(Mode)))
    name = one_line(entry.name or entry.id, 200)
    if not name:
        raise _wrong(f"{where}.name", Phrase("rule.missing"))
    leftovers = entry.model_extra or {}
    config = leftovers if entry.config is None else entry.config
    require_shallow(config, f"{where}.config")
    require_small_config(len(json.dumps(config)), f"{where}.config")
    settings = {key: getattr(entry, key) for key in ("enabled", "interval_min", "discovery_interval_h", "notes")}
    settings |= {"name": name, "config": {key: value for key, value in config.items() if key not in _RUN_STATE_KEYS}}
    return Exported(
        where=where,
        mode=Mode(entry.mode),
        people=PeopleNamed(entry.owner, entry.followers, entry.present_for),
        settings=settings,
        lists=entry.lists,
        file_ref=entry.file_ref,
        targets=list(_targets(entry, where)),
        left_out=[] if entry.config is None else [f"{where}.{key}" for key in leftovers],
    )


def _targets(entry: WatcherEntry, where: str) -> Iterator[dict[str, Any]]:
    for index, given in enumerate(entry.targets):
        place = f"{where}.targets[{index}]"
        require_shallow(given, place)
        require_small_config(len(json.dumps(given)), place)
        target = validated(TargetEntry, {"url": given} if isinstance(given, str) else given, place)
        known = {name: getattr(target, name) for name in TargetEntry.model_fields}
        yield known | {"url": page_url(target.url, f"{place}.url"), "extra": target.model_extra or {}}


def _wrong(where: str, problem: Phrase) -> InvalidError:
    return InvalidError.of(Issue(where, problem))
