"""The running sales that give a wished thing a price or a discount of its own."""

from collections.abc import Iterator, Sequence

from tantalus import words
from tantalus.domain.bargains import Bargain, Ground
from tantalus.domain.watching import Watcher
from tantalus.features.mail.tables import mail_deals
from tantalus.features.mail.wording import offer_of, summary_of
from tantalus.store.database import Tx

MOST = 100


def bargains_of(tx: Tx, running: Sequence[Watcher], now: float) -> Iterator[Bargain]:
    wishing = {None, *(each.id for each in running)}
    for deal in mail_deals.page(tx, mail_deals.Filter(now, matched_only=True), offset=0, limit=MOST):
        offer = offer_of(deal, deal.verdict)
        percent = 0 if offer.up_to else offer.discount_pct or 0
        if deal.verdict.watcher_id in wishing and not deal.caveat and (percent or offer.price):
            price = words.price(offer.price, offer.currency) if offer.price else words.NOTHING
            yield Bargain(
                kind="mail",
                ground=Ground.CLAIMED,
                watcher_id=deal.verdict.watcher_id,
                title=deal.verdict.title,
                price=offer.price,
                currency=offer.currency,
                usual=offer.old_price,
                under_pct=percent,
                why=words.joined([price, summary_of(deal, offer)], " · "),
                url=offer.url or deal.url,
            )
