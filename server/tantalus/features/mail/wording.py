"""A wanted deal as an event."""

from collections.abc import Iterator
from datetime import datetime, tzinfo

from tantalus.domain.clock import DAY
from tantalus.domain.events import Event, EventData, EventStatus, EventType, Severity
from tantalus.features.mail.values import Deal, DealKind, MatchSource, Mention, WishVerdict
from tantalus.words import Phrase, day, moment

CONFIDENCE = 85  # the store's word, which nothing has checked
DOUBTFUL_CONFIDENCE = 60
HIGH_FROM_PCT = 50
FRESH_S = 3 * DAY


def event_for(deal: Deal, verdict: WishVerdict, zone: tzinfo, now: float) -> Event:
    offer = offer_of(deal, verdict)
    is_deep = not offer.up_to and (offer.discount_pct or 0) >= HIGH_FROM_PCT and not deal.caveat
    return Event(
        watcher_id=verdict.watcher_id,
        type=EventType.MAIL_DEAL,
        severity=Severity.HIGH if is_deep else Severity.MEDIUM,
        status=EventStatus.CONFIRMED,
        price=offer.price,
        old_price=offer.old_price,
        currency=offer.currency,
        confidence=DOUBTFUL_CONFIDENCE if deal.caveat else CONFIDENCE,
        dedupe_key=deal.dedupe_key if deal.kind is DealKind.ITEM else f"{deal.dedupe_key}:{verdict.label}",
        url=offer.url or deal.url,
        title=verdict.title,
        data=EventData(
            shop=deal.store,
            name="" if verdict.source is MatchSource.STORE_WISHLIST else verdict.label,
            summary=None if offer.old_price or (offer.price and not verdict.offer) else summary_of(deal, offer),
            details=tuple(filter(None, _details(deal, verdict, zone, now))),
        ),
        detected_at=now,
    )


def offer_of(deal: Deal, verdict: WishVerdict) -> Mention:
    """What the mail offers on the wanted thing itself."""
    whole = Mention(deal.title, True, deal.discount_pct, deal.up_to, deal.price, deal.old_price, deal.currency)
    return verdict.offer or whole


def summary_of(deal: Deal, offer: Mention) -> Phrase:
    if offer.discount_pct is None:
        return Phrase("mail.on_sale", shop=deal.store)
    if offer.up_to:
        return Phrase("mail.up_to", percent=offer.discount_pct, shop=deal.store)
    return Phrase("mail.off", percent=offer.discount_pct, shop=deal.store)


def _details(deal: Deal, verdict: WishVerdict, zone: tzinfo, now: float) -> Iterator[Phrase]:
    yield Phrase(f"mail.because.{verdict.source}", label=verdict.label)
    if verdict.title != deal.title:
        yield Phrase("mail.in_campaign", subject=deal.title)
    if verdict.offer and verdict.offer.discount_pct is None and deal.discount_pct:
        yield Phrase("mail.caveat.no_figure")
    if deal.ends_ts:
        yield Phrase("mail.ends", when=moment(datetime.fromtimestamp(deal.ends_ts, zone)))
    elif now - deal.sent_ts > FRESH_S:
        yield Phrase("mail.caveat.no_end", day=day(datetime.fromtimestamp(deal.sent_ts, zone).date(), "MMMd"))
    yield deal.caveat
