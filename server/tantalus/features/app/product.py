"""What a product's history says about today's prices."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

from tantalus.domain.clock import DAY
from tantalus.domain.offers import PriceRow
from tantalus.domain.watching import Target, Watcher
from tantalus.features.app.tables import products
from tantalus.match import telling_words, wish_for
from tantalus.rules.products import delivered_then
from tantalus.store import observations, people
from tantalus.store.database import Tx

MONTH_S = 30 * DAY
MAX_TWINS = 10
MAX_NAMESAKES = 100  # pages judged for each of its own


@dataclass(frozen=True, slots=True)
class Discount:
    list_price: Decimal | None = None
    price_before_discount: Decimal | None = None  # only when the discount is false


def discount_at(tx: Tx, target: Target, now: float) -> Discount:
    latest = observations.latest(tx, target.id, 1)
    if not latest or target.last_price is None or (latest[0].offer.list_price or 0) <= target.last_price:
        return Discount()
    # A discount that has run for the whole month is the usual price.
    before = max(products.discount_start(tx, latest[0]), now - MONTH_S + 1)
    lowest = observations.lowest_price(tx, target.id, target.last_currency, since=now - MONTH_S, before=before)
    return Discount(latest[0].offer.list_price, lowest if lowest and lowest <= target.last_price else None)


def lowest_since(tx: Tx, shops: Iterable[Target], currency: str, since: float) -> Decimal | None:
    """A shop that was last read before the period says nothing about it."""
    read = (shop for shop in shops if (shop.last_reading_ts or 0) >= since)
    lows = (observations.lowest_price(tx, shop.id, currency, since=since, before=float("inf")) for shop in read)
    return min(filter(None, lows), default=None)


def charted(tx: Tx, shop: Target, *, since: float, limit: int, delivered: bool) -> list[PriceRow]:
    rows, currency = products.points(tx, shop.id, since=since, limit=limit), shop.costs.currency or shop.last_currency
    totals = (delivered_then(shop, row, currency) if delivered else None for row in rows)
    return [
        row._replace(price=total, currency=currency) if total else row for row, total in zip(rows, totals, strict=True)
    ]


def joinable_twins(tx: Tx, watcher: Watcher) -> list[Watcher]:
    """What was bought is left out: joining would set it running again, and end its return period."""
    if watcher.config.status:
        return []
    twins = products.twins(tx, watcher.id, _namesakes(tx, watcher), limit=MAX_TWINS)
    audiences = people.audiences(tx, (each.id for each in (watcher, *twins)))
    twins = [twin for twin in twins if not twin.config.status and audiences[twin.id].can_join(audiences[watcher.id])]
    return [twin for twin in twins if not products.share_a_page(tx, [watcher.id, twin.id])]


def _namesakes(tx: Tx, watcher: Watcher) -> set[str]:
    """The watchers with a page whose title names this one's product. Two different barcodes overrule the titles."""
    found = set()
    for own in products.named_pages(tx, watcher_id=watcher.id, limit=MAX_TWINS):
        wish, opening = wish_for(own.title, watcher.config.product, is_product=True), telling_words(own.title)[:8]
        for page in products.named_pages(tx, words=opening, limit=MAX_NAMESAKES):
            if page.watcher_id != watcher.id and not (own.gtin and page.gtin) and wish.judge(page.title).is_it:
                found.add(page.watcher_id)
    return found
