"""What follows from a shop's wishlist page: a named product for each item, on a list of the wishlist's name.

An item has left once two whole readings in a row lack it, or after a day if the page has lost many at once. Its watcher
then goes to the bin, and comes back with the item. One that the household watched already, or has bought, stays.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace

from tantalus.alerts.recorder import Recorder
from tantalus.core import discarding, searches
from tantalus.core import targets as target_changes
from tantalus.core import watchers as changes
from tantalus.domain.labels import MAX_LIST_NAME_LENGTH
from tantalus.domain.links import link_key
from tantalus.domain.offers import Offer, Reading
from tantalus.domain.text import one_line
from tantalus.domain.watching import MAX_NAME_LENGTH, Start, Watch, placeholder_name
from tantalus.rules import absence
from tantalus.store import discards, lists, people, target_keys, watchers, wishes, wishlist_items
from tantalus.store.database import Tx
from tantalus.store.wishlist_items import Item
from tantalus.words import Phrase


def with_items(tx: Tx, watcher_ids: Iterable[str]) -> set[str]:
    """To put a wishlist page on a list is to put its items there."""
    ids = set(watcher_ids)
    return ids | watchers.by_ids(tx, [item for each in ids for item in wishlist_items.watchers_from(tx, each)]).keys()


@contextmanager
def items_following(tx: Tx, watcher_id: str) -> Iterator[None]:
    """Around a change of a watcher's people. The items that its page made follow, unless they were given others."""
    before = people.audience(tx, watcher_id)
    yield
    for item_id in watchers.by_ids(tx, wishlist_items.made_by(tx, watcher_id)):
        if people.audience(tx, item_id) == before:
            people.copy_audience(tx, watcher_id, item_id)


@dataclass(frozen=True, slots=True)
class Wishlist:
    tx: Tx
    recorder: Recorder
    page: Watch
    now: float

    def follow(self, reading: Reading, landed_at: str) -> searches.Comparison:
        tx, target = self.tx, self.page.target
        known = wishlist_items.of_page(tx, target.id)
        landed = replace(self.page, target=replace(target, url=landed_at))
        addressed = ((searches.address_of(landed, tile), tile) for tile in reading.offers)
        shown = {link_key(url): replace(tile, url=url) for url, tile in addressed if url}
        name = self._list_name(known, reading)
        for key, tile in shown.items():
            item = known.get(key)
            if item is None:
                wishlist_items.save(tx, self._add(key, tile, name))
            elif item.missing_since is not None:
                wishlist_items.save(tx, self._bring_back(item, tile))
        if reading.next_page:
            return searches.Comparison(len(shown), warning=Phrase("wishlist.partly_read", count=len(shown)))
        present = [item for item in known.values() if not item.is_gone]
        weighed = absence.weigh({absence.ENTRIES: absence.Count(len(present))}, len(shown), self.now)
        for item in (each for each in present if each.key not in shown):
            if item.missing_since is None:
                wishlist_items.save(tx, replace(item, missing_since=self.now))
            elif not weighed.is_short or self.now - item.missing_since >= absence.BELIEVED_AFTER_S:
                wishlist_items.save(tx, self._drop(item))
        return searches.Comparison(len(shown), warning=weighed.problem)

    def _list_name(self, known: Mapping[str, Item], reading: Reading) -> str:
        """The first name stands, so that a title that changes does not split the list."""
        title = one_line(reading.title, MAX_LIST_NAME_LENGTH) or self.page.target.site
        return next((item.list_name for item in known.values()), title)

    def _add(self, key: str, tile: Offer, list_name: str) -> Item:
        tx, audience = self.tx, people.audience(self.tx, self.page.watcher.id)
        holders = (each.watcher.id for each in target_keys.at_link(tx, tile.url))
        kept = (each for each in holders if watchers.find(tx, each) and people.audience(tx, each).can_join(audience))
        watched = next(kept, None)
        watcher_id = watched or self._watch(tile)
        lists.put(tx, [watcher_id], [list_name, *lists.of_watchers(tx, [self.page.watcher.id])[self.page.watcher.id]])
        if wisher := wishes.wisher_of(tx, self.page.watcher.id):
            wishes.add(tx, watcher_id, wisher)
        return Item(
            target_id=self.page.target.id, key=key, watcher_id=watcher_id, list_name=list_name, is_ours=not watched
        )

    def _watch(self, tile: Offer) -> str:
        """With the rules and the people of the page's own watcher."""
        tx, parent = self.tx, self.page.watcher
        url = target_changes.address_for(tx, "", tile.url)
        config = {key: value for key, value in parent.config.document().items() if key in ("policies", "channels")}
        name = one_line(tile.title, MAX_NAME_LENGTH) or placeholder_name(url)
        watcher = changes.create(
            tx, {"name": name, "config": config, "interval_min": parent.interval_min}, [], self.now
        )
        people.copy_audience(tx, parent.id, watcher.id)
        start = Start.SILENT if self.page.target.memory.start is Start.SILENT else Start.QUIET
        seen = {"last_title": tile.title, "last_image": tile.image}
        target_changes.add(tx, watcher, url, seen, self.now, start=start, is_hand_picked=True)
        return watcher.id

    def _drop(self, item: Item) -> Item:
        watcher = watchers.find(self.tx, item.watcher_id)
        is_binned = bool(item.is_ours and watcher and not watcher.config.status)
        if is_binned:
            discarding.discard(self.tx, self.recorder, item.watcher_id, self.now)
        elif watcher and not item.is_ours:
            lists.take_off(self.tx, [watcher.id], [item.list_name])
        return replace(item, is_gone=True, is_ours=is_binned)

    def _bring_back(self, item: Item, tile: Offer) -> Item:
        if item.is_gone and item.is_ours and discards.holds(self.tx, item.watcher_id):
            discarding.restore(self.tx, self.recorder, item.watcher_id, self.now)
        elif item.is_gone:
            return self._add(item.key, tile, item.list_name)
        return replace(item, missing_since=None, is_gone=False)
