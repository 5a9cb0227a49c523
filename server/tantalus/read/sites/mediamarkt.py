"""MediaMarkt, a marketplace: a seller that its markup names, other than itself, is a third party."""

from dataclasses import replace

from tantalus.domain.offers import Offer, PageKind, Reading
from tantalus.domain.text import words
from tantalus.read.general import read_general
from tantalus.read.listing import declared_tiles, listing_reading
from tantalus.read.sites import Site
from tantalus.read.survey import Survey


def _read(survey: Survey) -> Reading:
    # Tiles have generated classes and show instalments, so the markup's list is the surer source.
    if "/search" in survey.document.url and (tiles := declared_tiles(survey)):
        return listing_reading(survey.document.title, tiles)
    reading = read_general(survey)
    if reading.page_kind is not PageKind.PRODUCT:
        return reading
    return replace(
        reading, offers=tuple(map(_with_seller, reading.offers)), variants=tuple(map(_with_seller, reading.variants))
    )


def _with_seller(offer: Offer) -> Offer:
    is_own = "".join(words(offer.seller)).startswith("mediamarkt")
    return replace(offer, seller_is_retailer=is_own) if offer.seller else offer


SITE = Site(r"mediamarkt\.[a-z]{2}", _read)
