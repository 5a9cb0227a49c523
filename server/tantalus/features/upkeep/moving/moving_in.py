"""Takes over a file from elsewhere, all or nothing. No first reading of what it brings raises an alert."""

import asyncio
import itertools
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from tantalus.alerts.apprise_channels import CUSTOM_PREFIX, problem_with
from tantalus.core import targets as target_changes
from tantalus.core import watchers as watcher_changes
from tantalus.core.settings import SettingsKeeper
from tantalus.core.transfer import Transfer, read_file
from tantalus.domain.access import Scope, Token
from tantalus.domain.clock import Clock
from tantalus.domain.errors import InvalidError
from tantalus.domain.export_file import ExportFile
from tantalus.domain.links import shared_link
from tantalus.domain.offers import Observation, Offer, Tier
from tantalus.domain.text import fold, one_line
from tantalus.domain.watching import MAX_NAME_LENGTH, Start, Watcher, placeholder_name
from tantalus.features.upkeep.moving import reading
from tantalus.features.upkeep.moving.belongings import Belongings, Wanted
from tantalus.store import discards, lists, observations, settings, target_keys
from tantalus.store.database import Steps, Store, Tx
from tantalus.words import Phrase


@dataclass(frozen=True, slots=True)
class Report:
    created: list[str] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)
    channels: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Mover:
    store: Store
    transfer: Transfer
    settings: SettingsKeeper
    clock: Clock

    async def move_in(self, file: bytes, caller: Token, *, dry_run: bool) -> Report:
        found = await read_file(reading.read_file, file)
        if isinstance(found, ExportFile):
            done = await self.transfer.import_(found, caller, dry_run=dry_run)
            created, updated = (
                [done.names[each] for each in ids if each in done.names] for ids in (done.created, done.updated)
            )
            return Report(created, updated, warnings=done.warnings)
        usable = await asyncio.to_thread(_with_usable_channels, found)
        if usable.notify_urls:
            caller.require(Scope.ADMIN, Phrase("import.channels"))
        report = await self.store.write_in_steps(lambda tx: _take(tx, usable, self.clock()), rehearse=dry_run)
        await self.settings.load()
        return report


def _with_usable_channels(found: Belongings) -> Belongings:
    """changedetection.io has schemes and templates of its own."""
    unusable = [url for url in found.notify_urls if "{{" in url or problem_with(url)]
    found.left_out += [Phrase("import.no_channel", scheme=one_line(url.partition(":")[0], 12)) for url in unusable]
    return replace(found, notify_urls=[url for url in found.notify_urls if url not in unusable])


def _take(tx: Tx, found: Belongings, now: float) -> Steps[Report]:
    report = Report(warnings=list(found.left_out))
    channels, made = _name_channels(tx, found.notify_urls, report), dict[str, Watcher]()
    to_list: defaultdict[str, list[str]] = defaultdict(list)  # the ids of watchers that were here, by list
    for page in found.pages:
        yield
        try:
            url = shared_link(page.url)
        except InvalidError as error:
            report.warnings.append(Phrase("import.page_left_out", place=page.place, problem=error.issues[0].msg))
            continue
        alike = (
            each for each in target_keys.callers_at_link(tx, url) if fold(each.target.variant) == fold(page.variant)
        )
        if watched := [each.watcher.id for each in alike if not discards.holds(tx, each.watcher.id)]:
            for name in filter(one_line, page.lists):
                to_list[name].append(watched[0])
            report.warnings.append(Phrase("import.watched_already", place=page.place))
            continue
        try:
            _add_page(tx, replace(page, url=url), made, channels, now)
        except InvalidError as error:
            problem = Phrase("import.at", place=page.place, problem=error.issues[0].msg)
            raise InvalidError(problem, hint=Phrase("import.nothing_imported")) from None
    for name, watcher_ids in to_list.items():
        lists.put(tx, watcher_ids, [name])
    settings.save(tx, {}, {CUSTOM_PREFIX + name: url for url, name in channels.items() if name in report.channels})
    report.created.extend(watcher.name for watcher in made.values())
    return report


def _add_page(tx: Tx, page: Wanted, made: dict[str, Watcher], channels: Mapping[str, str], now: float) -> None:
    name = one_line(page.name, MAX_NAME_LENGTH)
    key = repr((fold(name) or page.url, page.variant, page.limit, page.enabled, page.policies, page.notify_urls))
    if key not in made:
        config = {
            "policies": page.policies | {"price_threshold": page.limit},
            "channels": [channels[url] for url in page.notify_urls if url in channels] or None,
        }
        own = {"enabled": page.enabled, "interval_min": page.interval_min, "notes": page.notes[:2000]}
        made[key] = watcher_changes.create(
            tx, own | {"name": name or placeholder_name(page.url), "config": config}, [], now
        )
    lists.put(tx, [made[key].id], filter(one_line, page.lists))
    target = target_changes.add(tx, made[key], page.url, {"variant": page.variant}, now, start=Start.SILENT)
    witness = Phrase("import.seen_by_changedetection")
    observations.add_all(
        tx,
        (
            Observation(target.id, row.ts, Offer(row.state, row.price, page.currency), Tier.HTTP, 200, 0, (), witness)
            for row in page.history
            if row.ts < now
        ),
    )


def _name_channels(tx: Tx, urls: Iterable[str], report: Report) -> dict[str, str]:
    """The channel's name for each URL, whether it is new or was there."""
    _, secrets = settings.load(tx)
    names = {url: name.removeprefix(CUSTOM_PREFIX) for name, url in secrets.items() if name.startswith(CUSTOM_PREFIX)}
    free = (name for number in itertools.count(1) if (name := f"imported-{number}") not in names.values())
    for url in urls:
        if url not in names:
            names[url] = next(free)
            report.channels.append(names[url])
    return names
