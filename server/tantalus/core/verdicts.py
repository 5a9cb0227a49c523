"""The verdict on watched products, from what the store holds."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from tantalus.domain.costs import Delivered
from tantalus.domain.offers import PriceRow
from tantalus.domain.verdicts import Verdict
from tantalus.domain.watching import Watch
from tantalus.rules import products
from tantalus.rules.policy import limits_for
from tantalus.rules.verdict import judge
from tantalus.store import observations, targets
from tantalus.store.database import Tx

Histories = Mapping[str, Sequence[PriceRow]]  # by target


def of_watchers(tx: Tx, watcher_ids: Collection[str], now: float) -> dict[str, Verdict]:
    """On each one's cheapest offer, in three queries however many they are. One without a product page has none."""
    return of_pages(tx, targets.of_watchers(tx, watcher_ids), now)


def of_pages(tx: Tx, all_pages: Iterable[Watch], now: float) -> dict[str, Verdict]:
    """As `of_watchers`, given all the pages of each."""
    pages: dict[str, list[Watch]] = {}
    for page in all_pages:
        pages.setdefault(page.watcher.id, []).append(page)
    histories, verdicts = observations.price_rows(tx, pages.keys()), {}
    for watcher_id, own in pages.items():
        if shops := [page for page in own if not page.target.memory.is_list]:
            best = products.cheapest(shops, now)
            verdicts[watcher_id] = _on_last_reading(best, own, histories, products.currency_of(shops), now)
    return verdicts


def of_page(tx: Tx, watch: Watch, now: float) -> Verdict:
    """On this shop's offer, be it the cheapest or not."""
    pages, histories = targets.of_watcher(tx, watch.watcher.id), observations.price_rows(tx, [watch.watcher.id])
    return _on_last_reading(watch, pages, histories, products.currency_of([watch]), now)


def on_offer(
    watch: Watch, offer: Delivered | None, shops: Sequence[Watch], histories: Histories, currency: str, now: float
) -> Verdict:
    spans = (
        span for shop in shops for span in products.spans_of(shop, histories.get(shop.target.id, ()), currency, now)
    )
    target, verdict = watch.target, judge(offer.total if offer else None, currency, spans, now)
    is_within = offer is not None and limits_for(watch, offer.price_currency).admits(offer.price)
    return replace(
        verdict, delivered=offer, within_limit=is_within, target_id=target.id, shop=target.shop, url=target.url
    )


def _on_last_reading(watch: Watch, pages: Sequence[Watch], histories: Histories, currency: str, now: float) -> Verdict:
    offer = products.last_delivered(watch.target, currency) if products.sells(watch, now) else None
    return on_offer(watch, offer, products.shops_of(watch, pages), histories, currency, now)
