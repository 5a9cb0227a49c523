"""Each catalogue's best deals, at the branch where they are best."""

from collections.abc import Iterator, Sequence
from functools import partial

from tantalus.core.bargains import MOST_OF_A_WATCHER
from tantalus.domain.bargains import Bargain, Ground
from tantalus.domain.config import Mode
from tantalus.domain.labels import with_variant
from tantalus.domain.urls import site_of
from tantalus.domain.watching import Watcher
from tantalus.features.catalogue.config import CatalogueSource
from tantalus.features.catalogue.tables import branches, catalogue_lists, shelves
from tantalus.features.catalogue.tables.catalogue_lists import Wanted
from tantalus.features.catalogue.telling import merit
from tantalus.features.catalogue.wording import Wording
from tantalus.store.database import Tx


def bargains_of(tx: Tx, running: Sequence[Watcher], now: float) -> Iterator[Bargain]:
    for watcher in (each for each in running if each.mode is Mode.CATALOGUE):
        items = catalogue_lists.deals(tx, Wanted(watcher.id), now, limit=MOST_OF_A_WATCHER)
        by_item = shelves.of_items(tx, (item.id for item in items))
        names = branches.of_source(tx, CatalogueSource.HOMEDEPOT)
        for item in items:
            shelf = max(by_item[item.id], key=partial(merit, now=now))
            yield Bargain(
                kind="store",
                ground=Ground.UNASKED,
                watcher_id=watcher.id,
                title=with_variant(item.title, item.variant),
                price=shelf.reading.best_price,
                currency=shelf.reading.currency,
                usual=shelf.usual_price,
                under_pct=shelf.discount_pct or 0,
                why=Wording(watcher, site_of(item.url), names, now).deal_with_caution(shelf),
                url=item.url,
            )
