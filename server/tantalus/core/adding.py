"""Adds a link for someone who waits for the answer, which may be that the product is watched already."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from tantalus.alerts.recorder import Recorder
from tantalus.core import targets as target_changes
from tantalus.core import twins
from tantalus.core import watchers as watcher_changes
from tantalus.core.checker import Checker
from tantalus.core.recording import Check
from tantalus.core.targets import Changes
from tantalus.domain.clock import Clock
from tantalus.domain.errors import InvalidError, Issue
from tantalus.domain.links import shared_link
from tantalus.domain.watching import TargetStatus, Watch
from tantalus.store import discards, target_keys, targets
from tantalus.store.database import Store, Tx


@dataclass(frozen=True, slots=True)
class Added:
    watch: Watch
    check: Check | None
    existing: bool
    resumed: bool = False


@dataclass(frozen=True, slots=True)
class Adder:
    store: Store
    checker: Checker
    recorder: Recorder
    clock: Clock

    async def watch_url(
        self, url: str, below: str | None, variant: str, settings: Changes, *, drops_to_digest: bool = False
    ) -> Added:
        """With a watcher of its own."""
        at_link: list[Watch] = []
        in_the_bin, paused = set[str](), set[str]()

        def note_standing(tx: Tx, watches: Sequence[Watch]) -> None:
            in_the_bin.update(each.target.id for each in watches if discards.holds(tx, each.watcher.id))
            paused.update(each.target.id for each in watches if each.target.status is TargetStatus.PAUSED)

        def watch_it(tx: Tx) -> tuple[Watch, bool]:
            at_link.extend(target_keys.callers_at_link(tx, shared_link(url)))
            note_standing(tx, at_link)
            return watcher_changes.watch_url(
                tx,
                self.recorder,
                url,
                below,
                variant,
                settings,
                self.clock(),
                drops_to_digest=drops_to_digest,
                reads_next=True,
            )

        watch, existing = await self.store.write(watch_it)
        [check] = await self.checker.check_now([watch.target])
        if check.ambiguous and not existing:
            await self.store.write(watcher_changes.delete, watch.watcher.id)
            raise InvalidError.of(Issue("variant", check.error))

        def give_way(tx: Tx) -> Watch | None:
            # A page that cannot be read has not shown another variant than the one that is watched.
            unrefuted = None if variant or check.ok else next(iter(at_link), None)
            if twin := twins.of(tx, watch.target.id, within_watcher=False) or unrefuted:
                note_standing(tx, [twin])
                watcher_changes.delete(tx, watch.watcher.id)
                return watcher_changes.watch_again(tx, self.recorder, twin, below, settings, self.clock())
            return None

        added = await self._settled(Added(watch, check, existing), give_way, within_watcher=False)
        if added.watch.target.id in in_the_bin:
            return replace(added, existing=False)
        return replace(added, resumed=added.watch.target.id in paused)

    async def add_target(self, watcher_id: str, url: str, settings: Changes, *, check_now: bool) -> Added:
        def add(tx: Tx) -> tuple[Watch, bool]:
            existing = target_changes.followed(tx, watcher_id, shared_link(url), settings) is not None
            return target_changes.add_or_update(tx, self.recorder, watcher_id, url, settings, self.clock()), existing

        watch, existing = await self.store.write(add)
        if not check_now:
            return Added(watch, None, existing)
        [check] = await self.checker.check_now([watch.target])

        def give_way(tx: Tx) -> Watch | None:
            if twin := twins.of(tx, watch.target.id, within_watcher=True):
                target_changes.delete(tx, watch.target.id)
                # The twin follows this variant under another name, and would start afresh if it were given this one.
                kept = {name: value for name, value in settings.items() if name != "variant"}
                return target_changes.update(tx, self.recorder, twin.target.id, kept, now=self.clock())
            return None

        return await self._settled(Added(watch, check, existing), give_way, within_watcher=True)

    async def _settled(self, added: Added, give_way: Callable[[Tx], Watch | None], *, within_watcher: bool) -> Added:
        if not added.existing:
            doubted = await self.store.read(twins.in_doubt, added.watch.target.id, within_watcher=within_watcher)
            await self.checker.check_now(doubted)
            if twin := await self.store.write(give_way):
                [check] = await self.checker.check_now([twin.target])
                added = Added(twin, check, existing=True)
        return replace(added, watch=await self.store.read(targets.get, added.watch.target.id))
