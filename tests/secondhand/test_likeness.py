"""When two listings are one item, and when their prices compare."""

from dataclasses import replace
from decimal import Decimal

import pytest

from tantalus.features.secondhand.comparables import Comparables
from tantalus.features.secondhand.listing import Listing
from tantalus.features.secondhand.relisting import is_same_item
from tantalus.features.secondhand.values import Comparison, PriceSeen

LONG = "Bici de montaña Orbea roja talla M"
FIRST = Listing(
    source="wallapop",
    external_id="1",
    url="https://es.wallapop.com/item/1",
    title="Lote libros",
    price=Decimal(10),
    currency="EUR",
    location="Getafe",
    seller_id="u1",
)
NOBODY = {"seller_id": None}


@pytest.mark.parametrize(
    ("both", "second", "is_same"),
    [
        ({}, {"title": "LOTE LIBROS!!"}, True),
        ({}, {"seller_id": "u2"}, False),
        ({}, {"source": "olx"}, False),
        ({}, {"price": Decimal(5)}, False),
        ({"description": "Novela negra"}, {"description": "Cuentos infantiles"}, False),
        ({"title": LONG}, {"price": Decimal(5), "title": f"{LONG} hoy"}, True),
        ({"title": LONG}, {"title": LONG.replace("roja", "rosa")}, False),
        ({"title": LONG}, {"title": LONG.replace("talla M", "talla L")}, False),
        ({"title": "Naruto tomo 1"}, {"title": "Naruto tomo 1 2"}, False),
        (NOBODY, {}, False),
        (NOBODY | {"title": LONG}, {"location": "Getafe, Madrid"}, True),
        (NOBODY | {"title": LONG}, {"location": "Pinto"}, False),
        (NOBODY | {"title": LONG, "location": None}, {}, False),
    ],
)
def test_a_relisting_is_told_from_a_lookalike(both, second, is_same):
    first = replace(FIRST, **both)
    assert is_same_item(first, replace(first, external_id="2", url=f"{first.url}2", **second)) == is_same


def seen(prices, title="iPhone 13 128GB", currency="EUR"):
    return [PriceSeen("wallapop", f"{title}{currency}{price}", title, Decimal(price), currency) for price in prices]


PHONE = replace(FIRST, title="Vendo iPhone 13 de 128GB azul", price=Decimal(240))


def test_a_price_is_set_against_the_median_of_like_listings():
    unlike = [*seen([1], "iPhone 12 128GB"), *seen([2], currency="PLN"), *seen([3], "Redmi 13 128GB")]
    compared = Comparables([*seen([280, 290, 300, 310, 9000]), *unlike]).compare(PHONE)
    assert compared == Comparison(median=Decimal(300), count=5, percent=-20)


def test_four_are_not_enough_however_often_they_were_seen_and_a_listing_is_not_its_own_comparable():
    itself = PriceSeen("wallapop", "1", PHONE.title, PHONE.price, "EUR")
    assert Comparables([*seen([280, 290, 300, 310]) * 2, itself]).compare(PHONE) is None


@pytest.mark.parametrize(("prices", "rate"), [([280, 290, 300, 310, 400], 300), ([80, 120, 300, 310, 900], None)])
def test_unlike_titles_of_one_search_give_a_rate_only_if_their_prices_are_close(prices, rate):
    others = [
        PriceSeen("wallapop", str(price), f"iPhone 13 {price}", Decimal(price), "EUR", "iphone") for price in prices
    ]
    compared = Comparables(others).compare(PHONE, "iphone")
    assert (compared and compared.median) == rate
    assert Comparables(others).compare(PHONE, "another search") is None
    assert Comparables(others).cheap_end(PHONE, "iphone") == prices[1]
