"""Which listings of a search are news, whatever the source leaves out; and which of their prices are told."""

import random
from dataclasses import replace
from datetime import UTC, datetime
from decimal import Decimal
from pathlib import Path

import pytest

from tantalus.domain.clock import DAY, HOUR
from tantalus.features.secondhand import paging
from tantalus.features.secondhand.bookmarks import carried_over, search_key
from tantalus.features.secondhand.config import Preferences
from tantalus.features.secondhand.listing import Listing
from tantalus.features.secondhand.noticing import SeenListing, notice
from tantalus.features.secondhand.pack_files import PackFiles
from tantalus.features.secondhand.scoring import scorer_for
from tantalus.features.secondhand.sources.values import Query, Results

START = 1_800_000_000
PAGE = 40
dated_or_not = pytest.mark.parametrize("dated", [True, False], ids=["dated", "undated"])


class Search:
    """Swept each hour. Its listings are numbers: from 1000 up they are a month old, and a lower one is just posted."""

    def __init__(self, dated, query=Query("bici")):  # noqa: B008
        self.dated, self.query, self.now, self.marks, self.posted, self.told = dated, query, START, [], {}, set()

    def listing(self, number):
        posted = self.posted.setdefault(number, START - 30 * DAY if number >= 1000 else self.now - 60)
        date = datetime.fromtimestamp(posted, UTC).isoformat() if self.dated else None
        return Listing(source="s", external_id=str(number), url="", title="", posted_date=date, date_reliable=True)

    async def show(self, numbers, after=HOUR):
        """Returns the news."""
        self.now += after
        listings, key = [self.listing(number) for number in numbers], search_key("s", self.query)

        async def fetch(token):
            start = int(token or 0)
            shown = tuple(listings[start : start + PAGE])
            more = str(start + PAGE) if shown else None
            ids = tuple(each.external_id for each in shown)
            return Results(listings=shown, url="", fetched_ts=self.now, cards=len(shown), ids=ids, next_page=more)

        before = carried_over(self.marks, [key]).get(key)
        self.reading = await paging.read(fetch, paging.Paging(before, PAGE, self.now, self.query.max_price is not None))
        self.marks = [self.reading.bookmark("w1", key)]
        return sorted(map(int, self.reading.news))


OLD = list(range(1000, 1300))


@dated_or_not
@pytest.mark.parametrize("first", [[], OLD[:1], OLD[:13], OLD[:60:2]], ids=["empty", "one", "short", "half"])
async def test_a_poor_first_answer_makes_no_old_listing_new(dated, first):
    search = Search(dated)
    await search.show(first)
    news = await search.show(OLD)
    # Without dates, what fills the gaps among the first three known looks like a new listing under a bumped one.
    assert news == ([1001, 1003] if first == OLD[:60:2] and not dated else [])
    assert await search.show([1, *OLD]) == [1]


@dated_or_not
@pytest.mark.parametrize("poor", [[], OLD[:20]], ids=["empty", "short"])
async def test_nor_does_a_poor_answer_later_when_old_listings_then_move_up(dated, poor):
    search = Search(dated, Query("bici", max_price=Decimal(50)))
    for numbers in (OLD, OLD, poor, OLD, *(OLD[:5] + OLD[5 + sold :] for sold in range(2, 30, 2))):
        assert await search.show(numbers, after=6 * HOUR) == []


@dated_or_not
async def test_the_first_listing_of_a_search_that_had_none_is_news(dated):
    search = Search(dated)
    await search.show([])
    assert (await search.show([1]), search.reading.has_gone_blank) == ([1], False)


async def test_a_listing_that_a_short_answer_left_out_is_news_when_it_shows():
    search = Search(dated=True)
    await search.show(OLD)
    search.listing(1)
    assert [await search.show(numbers) for numbers in ([], [2, *OLD], [2, 1, *OLD])] == [[], [2], [1]]


@dated_or_not
async def test_an_old_listing_that_falls_under_the_limit_of_a_steady_search_is_news(dated):
    search = Search(dated, Query("bici", max_price=Decimal(50)))
    for _ in range(3):
        await search.show(OLD, after=DAY)
    assert await search.show([*OLD[:9], 5000, *OLD[9:]]) == [5000]


@dated_or_not
@pytest.mark.parametrize("edit", [{"max_price": Decimal(80)}, {"radius_km": 50}])
async def test_an_edit_keeps_what_was_posted_since_the_last_sweep_and_adds_no_old_listing(dated, edit):
    search = Search(dated, Query("bici", max_price=Decimal(50)))
    await search.show(OLD[::2])
    search.query = replace(search.query, **edit)
    assert await search.show([1, *OLD]) == [1]


@pytest.mark.parametrize("seed", range(20))
async def test_a_dated_source_that_answers_at_random_yields_each_new_listing_and_no_other(seed):
    draw, search, truth, news = random.Random(seed), Search(dated=True), OLD[:], set()
    for hour in range(60):
        if hour and draw.random() < 0.4:
            truth.insert(0, hour)
            search.listing(hour)
        truth.remove(draw.choice([each for each in truth[:60] if each >= 1000]))
        news.update(await search.show(draw.choice([truth, truth, [], truth[:13], truth[::2]])))
    news.update(await search.show(truth))
    assert news == {each for each in truth if each < 1000}


GENERIC = PackFiles(Path("no such folder")).get("generic")
BIKE = Listing(source="s", external_id="1", url="", title="Bici", price=Decimal(100), currency="EUR")


def told(changes, **settings):
    """The hours, counted from the first sighting, at which a listing that changes each hour is news."""
    scorer, find, hours = scorer_for(GENERIC, Preferences(**settings), queries=["bici"]), None, []
    for hour, change in enumerate([{}, *changes]):
        noticed = notice(scorer, "w1", find, SeenListing(replace(BIKE, **change)), START + hour * HOUR)
        find = noticed.find
        hours += [hour] if noticed.news else []
    return hours


def test_a_price_that_creeps_down_is_told_twice_and_then_daily_but_a_real_cut_at_once():
    creeping = [{"price": 100 - Decimal("0.05") * min(step, 10)} for step in range(1, 40)]
    assert told([*creeping, {"price": Decimal(80)}]) == [1, 2, 26, 40]


def test_another_currency_in_between_loses_no_drop_and_makes_none():
    dollars = {"price": Decimal(115), "currency": "USD"}
    assert told([dollars, {}, dollars, {"price": Decimal(60)}]) == [4]


def test_a_card_without_its_price_does_not_come_under_the_limit():
    assert told([{"price": None, "currency": None}, {}, {"price": Decimal(45)}], price_ceiling=50) == [3]
