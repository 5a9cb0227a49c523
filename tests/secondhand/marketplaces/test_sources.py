"""Each built-in source, through the daemon and its fetcher, against its stand-in."""

import gzip
import json
from dataclasses import replace
from decimal import Decimal

import pytest

from tantalus.features.secondhand.demo.markets import Ad, Wallapop
from tantalus.features.secondhand.listing import Place
from tantalus.features.secondhand.market_views import reason_of, status_of
from tantalus.features.secondhand.sources.values import Query, Sort
from tantalus.features.secondhand.wiring import marketplaces_of
from tantalus.fetch.values import Priority
from tests.support.markets import Allegro, AllegroLokalnie, Loombard, Olx, Vinted
from tests.support.process import SHARED, needs_shared

MARKETS = [Wallapop, Olx, Allegro, AllegroLokalnie, Vinted, Loombard]
BIKE = Ad(1, 'Rower "Kross", <b>28</b> & kask', 1299.5, "Mało\nużywany", "Bielsko-Biała", 49.8, 19.0)


@pytest.fixture
def markets(world):
    return marketplaces_of(world.daemon.parts)


async def sweep(markets, key, page=None, **limits):
    return await markets.search(key, Query("rower", **limits), page, Priority.ROUTINE)


@pytest.mark.parametrize("kind", MARKETS)
async def test_a_source_reads_pages_and_tells_emptiness_from_a_new_layout_and_from_a_block(world, markets, kind):
    market = kind(world.web, [BIKE, *(Ad(number, f"Rower {number}") for number in range(2, 6))])
    market.page_size = 2
    for market.embeds in (False, True):
        pages = [await sweep(markets, market.key)]
        while pages[-1].next_page:
            pages.append(await sweep(markets, market.key, pages[-1].next_page))
        found = [listing for page in pages for listing in page.listings]
        assert [(each.title, each.url) for each in found] == [(ad.title, market.url_of(ad)) for ad in market.ads]
        assert (found[0].price, found[0].currency, found[0].image) == (Decimal("1299.5"), market.currency, BIKE.image)
        assert len({each.external_id for each in found}) == 5
        assert not any(page.unrecognised or page.cut_short for page in pages)

    own = (await world.call("fetch_listing", url=found[0].url))["listing"]
    assert (own["title"], own["price"], own["currency"]) == (BIKE.title, 1299.5, market.currency)
    assert own["snippet"] == "Mało używany"
    assert own["id"] == found[0].external_id or kind is Olx  # whose address holds another code

    market.ads = []
    empty = await sweep(markets, market.key)
    assert (empty.listings, empty.unrecognised, empty.next_page) == ((), False, None)
    market.fault = "layout"
    assert (await sweep(markets, market.key)).unrecognised

    for market.fault, status, reason in [
        ("500", "error", "http_500"),
        ("401", "login-required", "http_401"),
        ("403", "blocked", "http_403"),
        ("429", "blocked", "http_429"),
        ("challenge", "blocked", "challenge_page"),
    ]:
        refusal, asked = await sweep(markets, market.key), len(market.searches)
        assert (status_of(refusal), reason_of(refusal)) == (status, reason)
        if status == "blocked":
            world.now += 3599
            assert (reason_of(await sweep(markets, market.key)), len(market.searches)) == ("cooling_down", asked)
            world.now += 1


async def test_each_source_is_asked_in_its_own_words(world, markets):
    query = Query("Rower & 28/29", Sort.PRICE_ASC, Place(40.4168, -3.7038), 19.5, Decimal("5.5"), Decimal("99.5"))
    for kind in MARKETS:
        await markets.search(kind(world.web).key, query)
    assert [visit.path for visit in world.web.visits] == [
        "/api/v3/search?keywords=Rower%20%26%2028%2F29&source=search_box&order_by=price_low_to_high"
        "&min_sale_price=5&max_sale_price=100&latitude=40.4168&longitude=-3.7038&distance_in_km=20",
        "/oferty/q-rower-%26-28%2F29/?search%5Border%5D=filter_float_price%3Aasc"
        "&search%5Bfilter_float_price%3Afrom%5D=5&search%5Bfilter_float_price%3Ato%5D=100",
        "/listing?string=Rower+%26+28%2F29&order=p&price_from=5&price_to=100",
        "/oferty/q/Rower%20%26%2028%2F29?sort=price-asc&price_from=5&price_to=100",
        "/catalog?search_text=Rower%20%26%2028%2F29&order=price_low_to_high&price_from=5&price_to=100",
        "/categories?searchQuery=Rower+%26+28%2F29&sort=p&price%5Bfrom%5D=5&price%5Bto%5D=100",
    ]
    assert all(visit.headers["User-Agent"].startswith("Tantalus/") for visit in world.web.visits)


async def test_wallapop_is_always_given_a_place_and_for_the_newest_a_period(world, markets):
    market = Wallapop(world.web)
    await sweep(markets, "wallapop")
    asked = market.searches[0]
    assert (asked["time_filter"], asked["latitude"], "distance_in_km" in asked) == ("lastMonth", "40.4168", False)


async def test_wallapops_newer_address_takes_over_once_the_older_is_gone(world, markets):
    answer = {"data": {"section": {"items": [Wallapop(world.web).item(BIKE)]}}}
    world.web.serve("https://api.wallapop.com/api/v3/search", "", 404)
    world.web.serve("https://api.wallapop.com/api/v3/search/section", json.dumps(answer))
    for _ in range(2):
        assert [each.title for each in (await sweep(markets, "wallapop")).listings] == [BIKE.title]
    assert [visit.path.partition("?")[0].rpartition("/")[2] for visit in world.web.visits] == [
        "search",
        "section",
        "section",
    ]


async def test_wallapop_reads_flags_as_objects_and_needs_both_shipping_fields(world, markets):
    market = Wallapop(world.web, [BIKE, Ad(2, "Libros", 0, reserved=True, shipping=True), Ad(3, "Mesa", promoted=True)])
    bike, books, table = (await sweep(markets, "wallapop")).listings
    assert (bike.flags, bike.shipping, bike.place, bike.seller_id) == ((), False, Place(49.8, 19.0), "7")
    assert (bike.posted_date, bike.date_reliable) == ("2027-03-01T11:50:00+00:00", True)
    assert (books.flags, books.shipping, books.price, books.currency) == (("reserved", "free"), True, None, None)
    assert table.flags == ("promoted",)

    free = await sweep(markets, "wallapop", max_price=Decimal(0))
    assert (market.searches[-1]["max_sale_price"], free.listings, free.ids) == ("0", (books,), ("1", "2"))


@pytest.mark.parametrize("embeds", [True, False])
async def test_olx_leaves_out_paid_repeats_and_padding(world, markets, embeds):
    ads = [Ad(2, "Oddam", 0), BIKE, Ad(3, "Zamiana", None), Ad(4, "Replika", 950, negotiable=True)]
    market = Olx(world.web, [replace(BIKE, promoted=True), Ad(9, "Stary", promoted=True), *ads])
    market.embeds = embeds
    listings = (await sweep(markets, "olx")).listings
    assert [(each.external_id, each.price, each.flags) for each in listings] == [
        ("9", 10, ("promoted",)),
        ("2", None, ("free",)),
        ("1", Decimal("1299.5"), ()),
        ("3", None, ("exchange",)),
        ("4", 950, ("negotiable", "replica")),
    ]
    assert (listings[2].location, listings[2].posted_date) == ("Bielsko-Biała", "2027-03-01T12:50:00+01:00")

    market.ads = [Ad(5, "Sofa", padding=True)]
    padded = await sweep(markets, "olx")
    assert (padded.listings, padded.cards, padded.unrecognised, padded.next_page) == ((), 1, False, None)


@needs_shared
async def test_the_real_olx_page_reads_the_same_from_its_state_and_from_its_cards(world, markets):
    body = gzip.decompress((SHARED / "corpus/listings/olx-pl-flats.html.gz").read_bytes())
    world.web.serve("https://www.olx.pl/oferty/q-rower/", body)
    results = await sweep(markets, "olx")
    first = results.listings[0]
    assert (len(results.listings), len(results.ids), bool(results.next_page)) == (51, 39, True)
    assert (first.title, first.price, first.currency) == ("Studio | Od zaraz | Pets Friendly | Woronicza", 2750, "PLN")
    assert (first.location, first.place, first.seller_id) == ("Warszawa, Ochota", Place(52.2, 21.0), None)
    assert (first.posted_date, first.date_reliable) == ("2025-05-07T11:47:34+02:00", True)

    world.web.serve("https://www.olx.pl/oferty/q-rower/", body.replace(b"__PRERENDERED_STATE__", b"renamed"))
    cards = (await sweep(markets, "olx")).listings

    def facts(listings):
        return [(each.external_id, each.price, each.location, "negotiable" in each.flags) for each in listings]

    assert facts(cards) == facts(results.listings)
    assert (cards[3].posted_date, cards[13].posted_date) == ("2026-02-01", None)  # the second was refreshed


async def test_allegro_gives_a_paid_offer_its_own_address(world, markets):
    Allegro(world.web, [replace(BIKE, promoted=True)])
    [listing] = (await sweep(markets, "allegro")).listings
    assert (listing.url, listing.flags) == ("https://allegro.pl/oferta/10000000001", ("promoted",))


async def test_allegro_lokalnie_flags_auctions(world, markets):
    ads = [BIKE, Ad(2, "Rower", auction=True), Ad(3, "Rower", negotiable=True), Ad(4, "Rower", promoted=True)]
    AllegroLokalnie(world.web, ads)
    listings = (await sweep(markets, "allegro-lokalnie")).listings
    assert [each.flags for each in listings] == [(), ("auction",), ("negotiable",), ("promoted",)]
    assert (listings[0].location, listings[0].posted_date) == ("Bielsko-Biała", None)


async def test_vinted_is_searched_in_any_country_and_its_age_is_no_exact_date(world):
    ads = [Ad(1, "$5 note", 4, condition=""), Ad(2, "Coat", 12.5, condition="Very good")]
    market = Vinted(world.web, ads, origin="https://www.vinted.co.uk", currency="GBP")
    note, coat = (await world.call("search_marketplace", site="Vinted-UK", query="coat"))["listings"]
    assert (note["title"], note["condition"]) == ("$5 note", None)
    assert (coat["site"], coat["price"], coat["currency"], coat["condition"]) == ("vinted-uk", 12.5, "GBP", "Very good")
    own = (await world.call("fetch_listing", url=market.url_of(ads[1])))["listing"]
    assert (own["condition"], own["posted_date"], own["date_reliable"]) == ("Very good", "2027-02-27", False)


async def test_a_site_that_repeats_its_last_page_or_ends_with_404_has_ended(world, markets):
    market = Loombard(world.web, [BIKE])
    first = await sweep(markets, "loombard")
    assert (first.listings[0].location, first.listings[0].condition) == ("Bielsko-Biała", "Używany")
    market.fault = "404"
    assert (await sweep(markets, "loombard", first.next_page)).next_page is None
    market.fault = "challenge"
    assert reason_of(await sweep(markets, "loombard", first.next_page)) == "challenge_page"
    world.now += 3600
    market.fault, market.page_param = None, "ignored"
    assert (await sweep(markets, "loombard", first.next_page)).next_page is None
