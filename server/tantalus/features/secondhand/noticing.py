"""Decides what one sighting of a listing means: a new find, a price drop, or nothing."""

from dataclasses import dataclass, replace
from decimal import Decimal

from tantalus.domain.events import EventType
from tantalus.domain.money import Money
from tantalus.features.secondhand.listing import Listing
from tantalus.features.secondhand.scoring import Scorer
from tantalus.features.secondhand.values import Find, FindStatus, asking_price
from tantalus.rules import damping

_LEAST_DROP = Decimal("0.01")


@dataclass(frozen=True, slots=True)
class SeenListing:
    listing: Listing
    new_since: float | None = None  # when its search was last read, if it was not there then
    model_approves: bool | None = None
    is_sample: bool = True  # it was shown by a search with no highest price
    status: FindStatus = FindStatus.NEW  # what the household did with it when another watcher found it


@dataclass(frozen=True, slots=True)
class Noticed:
    find: Find
    news: EventType | None = None
    old_price: Decimal | None = None


def notice(scorer: Scorer, watcher_id: str, known: Find | None, seen: SeenListing, now: float) -> Noticed:
    if known is None:
        find = Find(
            watcher_id=watcher_id,
            listing=seen.listing,
            score=scorer.score(seen.listing, now, seen.model_approves),
            status=seen.status,
            first_seen_ts=now,
            last_seen_ts=now,
            reference=asking_price(seen.listing),
            model_approves=seen.model_approves,
            is_sample=seen.is_sample,
        )
        return _told(find, EventType.NEW_LISTING, now) if _is_wanted(find) and seen.new_since else Noticed(find)

    find = _updated(scorer, known, seen, now)
    price, reference = asking_price(find.listing), find.reference
    if _is_wanted(find):
        if price is not None and reference is not None and reference - price > _LEAST_DROP:
            # A drop that is held keeps its mark, and so is still owed at the next sweep.
            is_held = damping.held_until(find.tellings, EventType.LISTING_PRICE_DROP, _money(find), now)
            return Noticed(find) if is_held and price else _told(find, EventType.LISTING_PRICE_DROP, now, reference)
        if not known.announced and _has_become_news(scorer, known, seen):
            return _told(find, EventType.NEW_LISTING, now)
    # A price that was told stays the mark, so that a rise and a fall back are not news.
    keeps_its_mark = reference is not None and (known.announced or find.score.relevant or price is None)
    return Noticed(find if keeps_its_mark else replace(find, reference=price))


def _updated(scorer: Scorer, known: Find, seen: SeenListing, now: float) -> Find:
    listing = _completed(seen.listing, known.listing)
    opinion = known.model_approves if seen.model_approves is None else seen.model_approves
    is_relisted = listing.external_id != known.listing.external_id
    find = replace(
        known,
        listing=listing,
        score=scorer.score(listing, known.first_seen_ts, opinion),
        status=FindStatus.NEW if known.status is FindStatus.GONE and is_relisted else known.status,
        last_seen_ts=now,
        former_price=_former_price(known, listing),
        relisted=known.relisted or is_relisted,
        model_approves=opinion,
        is_sample=known.is_sample or seen.is_sample,
    )
    if _same_currency(known.listing, listing):
        return find
    marks = dict(known.other_references)
    if known.reference is not None:
        marks[known.listing.currency or listing.currency or ""] = known.reference
    return replace(find, reference=marks.pop(listing.currency or "", None), other_references=marks)


def _completed(listing: Listing, before: Listing) -> Listing:
    """A card that lacks what it had says nothing new: without its price or its place, anything would fit."""
    if listing.external_id != before.external_id:
        return listing
    if listing.price is None and {"free", "exchange"}.isdisjoint(listing.flags):
        listing = replace(listing, price=before.price, currency=before.currency)
    if not (listing.place or listing.location):
        listing = replace(listing, place=before.place, location=before.location)
    return replace(listing, description=listing.description or before.description)


def _is_wanted(find: Find) -> bool:
    return find.score.relevant and find.status not in (FindStatus.DISMISSED, FindStatus.GONE)


def _former_price(known: Find, listing: Listing) -> Decimal | None:
    before, price = asking_price(known.listing), asking_price(listing)
    if before is None or price is None or price > before or not _same_currency(known.listing, listing):
        return None
    return before if price < before else known.former_price


def _has_become_news(scorer: Scorer, known: Find, seen: SeenListing) -> bool:
    # Another of the watcher's searches may have stored it in its quiet first reading.
    is_same_ad = known.listing.external_id == seen.listing.external_id
    if is_same_ad and seen.new_since is not None and known.first_seen_ts >= seen.new_since:
        return True
    if not _same_currency(known.listing, seen.listing) and known.listing.currency:
        return False
    # By today's rules, so that it is the listing that changed (no longer reserved, say) and not the settings.
    return not scorer.score(known.listing, known.first_seen_ts, known.model_approves).relevant


def _same_currency(one: Listing, other: Listing) -> bool:
    return one.currency == other.currency or other.currency is None  # what is free may have none


def _money(find: Find) -> Money | None:
    price = asking_price(find.listing)
    return Money(price, find.listing.currency or "") if price else None


def _told(find: Find, news: EventType, now: float, old_price: Decimal | None = None) -> Noticed:
    """A listing's first alert counts as a telling of its price too."""
    told = replace(
        find,
        status=FindStatus.NEW if find.status is FindStatus.SEEN else find.status,
        announced=True,
        reference=asking_price(find.listing),
        tellings=damping.after_telling(find.tellings, EventType.LISTING_PRICE_DROP, _money(find), now),
    )
    return Noticed(told, news, old_price)
