"""Price changes, told to a real daemon on an injected clock."""

import pytest

from tantalus.domain.clock import DAY, HOUR
from tests.support.pages import OUT, product_page
from tests.support.world import KETTLE


async def play(world, prices, **target):
    target_id = await world.watch(product_page(prices[0]), **target)
    await world.advance(60)
    for price in prices[1:]:
        await world.show(product_page(price))
    return target_id


async def drops(world):
    return [(event["old_price"], event["price"]) for event in await world.events() if event["type"] == "PRICE_DROP"]


@pytest.mark.parametrize(
    ("prices", "expected"),
    [
        pytest.param(["100", "95"], [(100, 95)], id="exactly the least drop"),
        pytest.param(["100", "95.01"], [], id="a cent short of it"),
        pytest.param(["100", "98", "96", "94"], [(100, 94)], id="a slow slide"),
        pytest.param(["100", "90", "89", "80"], [(100, 90), (90, 80)], id="a second drop"),
        pytest.param(["100", "130", "100"], [], id="raised and cut again"),
        pytest.param(["100", "90", "100", "90"], [(100, 90)], id="the same sale twice in a day"),
    ],
)
async def test_a_drop_is_measured_from_the_reference_price(world, prices, expected):
    await play(world, prices)
    assert await drops(world) == expected
    assert len(world.inbox.messages) == len(expected)


@pytest.mark.parametrize(("held_s", "expected"), [(DAY - HOUR, []), (DAY, [(130, 100)])])
async def test_a_higher_price_becomes_the_reference_after_a_day(world, held_s, expected):
    await play(world, ["100", "101", "130"])
    await world.advance(held_s)
    await world.show(product_page("100"))
    assert await drops(world) == expected


async def test_the_price_of_what_cannot_be_bought_never_alerts(world):
    await play(world, ["100"], price_threshold=70)
    await world.show(product_page("60", OUT))
    assert world.inbox.messages == []


async def test_a_restock_at_a_lower_price_within_the_limit_is_one_message(world):
    await play(world, ["100"], price_threshold=85)
    await world.show(product_page("100", OUT))
    await world.show(product_page("80"))
    assert sorted(await world.raised()) == ["PRICE_DROP", "PRICE_THRESHOLD_CROSSED", "RESTOCK"]
    [message] = world.inbox.messages
    assert message["title"] == "€80.00 · Kettle · Back in stock"
    assert message["message"].splitlines() == [
        "€80.00 at shop.example (was €100.00, −20%)",
        "Your limit: €85.00.",
        "The lowest price we have seen.",
        KETTLE,
    ]


@pytest.mark.parametrize(
    ("prices", "crossings"),
    [(["50", "50"], 1), (["51", "50", "49.50"], 1), (["50", "51", "50"], 2), (["50.01"], 0)],
)
async def test_the_limit_alerts_on_each_way_in(world, prices, crossings):
    await play(world, prices, price_threshold="50 €")
    assert await world.raised() == ["PRICE_THRESHOLD_CROSSED"] * crossings


async def test_a_lowered_limit_is_crossed_afresh(world):
    target_id = await play(world, ["50"], price_threshold=60)
    await world.call("target_update", target_id=target_id, price_threshold=49)
    await world.show(product_page("49"))
    assert await world.raised() == ["PRICE_THRESHOLD_CROSSED"] * 2


@pytest.mark.parametrize(("second_look", "expected"), [("49.30", [(100, 49.3)]), ("100", [])])
async def test_a_fall_of_over_half_is_confirmed_first(world, second_look, expected):
    await play(world, ["100"])
    world.web.serve(KETTLE, product_page("49"))
    await world.advance(HOUR)
    assert world.inbox.messages == []
    await world.show(product_page(second_look), after=60)
    assert await drops(world) == expected


async def test_an_ordinary_drop_is_sent_without_a_second_check(world):
    await play(world, ["100"])
    world.web.serve(KETTLE, product_page("50"))
    await world.advance(HOUR)
    assert world.inbox.titles == ["€50.00 · Kettle · Price drop"]


async def test_a_change_of_currency_is_a_new_baseline_and_without_a_rate_the_limit_lapses(world):
    target_id = await play(world, ["100"], price_threshold=90)
    await world.show(product_page("80", currency="GBP"))
    target = await world.target(target_id)
    assert (world.inbox.messages, target["limit"], target["min_price"]) == ([], None, 80)
    assert "90.00 EUR no longer applies" in target["warnings"][0]

    await world.show(product_page("70", currency="GBP"))
    assert (await world.raised(), await drops(world)) == (["PRICE_DROP"], [(80, 70)])

    await world.call("target_update", target_id=target_id, price_threshold=75)
    await world.show(product_page("70", currency="GBP"))
    assert (await world.raised())[-1] == "PRICE_THRESHOLD_CROSSED"


async def test_a_limit_typed_in_another_currency_is_not_compared_without_a_rate(world):
    target_id = await play(world, ["100"], price_threshold="450 zł")
    assert world.inbox.messages == []
    assert "PLN" in (await world.target(target_id))["warnings"][0]


@pytest.mark.parametrize(
    "ceiling",
    [{"price_ceiling": 60}, {"msrp": 40}, {"policies": {"price_ceiling": 60}}, {"policies": {"msrp": 40}}],
)
@pytest.mark.parametrize("bad_price", ["60.01", None])
async def test_a_restock_over_the_ceiling_or_unpriced_waits_for_a_fair_price(world, ceiling, bad_price):
    await world.watch(product_page("40", OUT), **ceiling)
    await world.show(product_page(bad_price))
    await world.show(product_page(bad_price))
    assert (await world.raised("logged"), world.inbox.messages) == (["RESTOCK"], [])

    await world.show(product_page("60"))
    assert await world.raised() == ["RESTOCK"]


async def test_an_alert_says_how_the_price_compares_with_the_last_30_days_and_ever(world):
    await play(world, ["70", "100"])
    await world.advance(31 * DAY)
    await world.show(product_page("90"))
    await world.show(product_page("120"))
    await world.advance(DAY)
    await world.show(product_page("95"))
    lines = [line for message in world.inbox.messages for line in message["message"].splitlines()]
    assert [line for line in lines if line.startswith("Lowest")] == [
        "Lowest in 30 days; lowest ever: €70.00.",
        "Lowest in 30 days: €90.00; ever: €70.00.",
    ]


async def test_history_gains_a_row_only_when_the_reading_changes(world):
    target_id = await play(world, ["100", "100", "99.99", "99.99"])
    found = await world.call("target_get", target_id=target_id)
    assert [point["price"] for point in found["price_history"]] == [100, 99.99]
    assert found["target"]["last_reading_ts"] == world.now - 60
