"""Limits, rankings and verdicts by what would really be paid, told to a real daemon."""

import pytest

from tantalus.domain.clock import DAY, HOUR
from tantalus.features.prices.ecb import DAILY_RATES
from tests.prices.scene import AMERICAN, BRITISH, HOME, add_shop, lens, publish_rates, sell, told, watch_lens

LIMIT = "PRICE_THRESHOLD_CROSSED"


async def test_postage_counts_against_a_new_limit_and_no_rates_are_asked_for(world):
    asked = []
    world.web.serve(DAILY_RATES, asked.append)
    await watch_lens(world, "475", "39.90", below="480")
    assert told(world) == []
    await world.call("postage_set", shop="home.example", free_above="400 €")
    await world.advance(1)
    await world.advance(60)
    [message] = told(world)
    assert "€475.00, postage free" in message
    assert asked == []


async def test_a_limit_that_was_stored_means_the_sticker_price_until_it_is_changed(world):
    await world.watch(lens(HOME, "475", "39.90"), HOME, policies={"price_threshold": 480})
    await world.advance(60)
    assert "€475.00 + €39.90 postage = €514.90" in told(world)[0]
    await world.call("watcher_patch", watcher_id="w1", config={"policies": {"price_threshold": 490}})
    assert not (await world.call("price_verdict", id="w1"))["verdict"].get("within_limit")


async def test_a_limit_holds_in_other_currencies_and_the_rate_alone_tells_nothing_again(world):
    publish_rates(world)
    watcher = await watch_lens(world, "500", "0", below="480")
    await add_shop(world, watcher, AMERICAN, "470", "70")  # under 480 as a number, and 490.91 € delivered
    await add_shop(world, watcher, BRITISH, "385", "22")
    [message] = told(world)
    assert "£385.00 + £22.00 postage ≈ €478.82\nYour limit: €480.00." in message
    shops = (await world.rpc("AppService/GetProduct", watcher_id=watcher))["shops"]
    assert [shop["target"]["url"] for shop in shops] == [BRITISH, AMERICAN, HOME]
    for pound in ("0.80", "0.80", "0.95", "0.95"):
        publish_rates(world, pound)
        await world.advance(7 * HOUR)
        await world.advance(60)
    assert await world.raised() == [LIMIT]


async def test_a_missing_or_old_rate_is_said_and_never_guessed(world):
    watcher = await watch_lens(world, "500", below="480")
    british = await add_shop(world, watcher, BRITISH, "300")
    assert "there is no exchange rate" in (await world.target(british))["warnings"][0]
    assert await world.raised() == []
    world.web.serve(BRITISH, lens(BRITISH, "450"))
    publish_rates(world)
    await world.advance(HOUR)
    await world.advance(8 * DAY)
    await sell(world, BRITISH, "300")
    assert "March 1, 2027 is too old" in (await world.target(british))["warnings"][0]
    assert "too old" in (await world.call("pricing_get"))["pricing"]["rates_problem"]
    assert LIMIT not in await world.raised()


async def test_the_verdict_and_the_lowest_price_are_of_all_the_shops(world):
    watcher = await watch_lens(world, "560")
    other = "https://other.example/p/lens"
    world.web.serve(other, lens(HOME, "475"))
    await world.call("target_add", watcher_id=watcher, url=other)
    await world.show(lens(HOME, "600"), other)
    assert (await world.call("price_verdict", id=watcher))["verdict"]["grade"] == "too_early"
    await sell(world, HOME, "499", after=10 * DAY)
    [message] = told(world)
    assert "ever: €475.00" in message
    verdict = (await world.call("price_verdict", id=watcher))["verdict"]
    assert [verdict[key] for key in ("grade", "usual", "lowest", "looked_days")] == ["good", 560, 475, 10]


async def test_a_limit_can_be_a_share_under_the_usual_price(world):
    await world.call("digest_set", every="off")
    await watch_lens(world, "100", below="15%", drops_to_digest=True)
    await sell(world, HOME, "90", after=10 * DAY)
    assert told(world) == []
    await sell(world, HOME, "85")
    [message] = told(world)
    assert "Your limit: 15% under the usual price, which is €85.00." in message


async def test_a_limit_can_be_a_new_low(world):
    await world.call("digest_set", every="off")
    await watch_lens(world, "100", below="low", drops_to_digest=True)
    for price in ("99", "120", "99", "98"):
        await sell(world, HOME, price, after=2 * DAY)
    assert [event["price"] for event in await world.events() if event["type"] == LIMIT] == [99, 98]
    assert len(told(world)) == 2


async def test_the_households_currency_is_that_of_verdicts_and_of_new_limits(world):
    publish_rates(world)
    assert (await world.refusal("currency_set", currency="doubloons")).status == 400
    await world.call("currency_set", currency="€")
    world.web.serve(BRITISH, lens(BRITISH, "425", "0"))
    added = await world.call("watch_url", url=BRITISH, below="480")
    await world.advance(60)
    verdict = (await world.call("price_verdict", id=added["target"]["id"]))["verdict"]
    assert (verdict["price"], verdict["currency"], verdict.get("within_limit", False)) == (500, "EUR", False)
    assert "no rate for CLP" in (await world.call("currency_set", currency="CLP"))["pricing"]["rates_problem"]
    assert (await world.call("what_to_buy"))["cannot_see"] == 1


async def test_a_price_seen_elsewhere_is_converted_and_bears_no_watched_shops_postage(world):
    publish_rates(world)
    await watch_lens(world, "520", "39.90", below="480")
    [row] = (await world.call("is_good_price", product="lens", price="£400"))["products"]
    assert (row["price"], row["currency"], row["within_limit"]) == (470.59, "EUR", True)
    assert row["why"].startswith("£400.00 ≈ €470.59, postage unknown")
    [row] = (await world.call("is_good_price", product="lens", price="400000 ARS"))["products"]
    assert "there is no exchange rate" in row["why"]
    assert row.keys().isdisjoint({"price", "verdict", "within_limit"})


@pytest.mark.parametrize(
    "limit",
    [
        {"policies": {"price_threshold": 460, "currency": "EUR"}},
        {"price_threshold": "460 €"},
        {"policies": {"unit_threshold": "230 €/kg"}, "size": "2 kg"},
    ],
)
async def test_a_sticker_limit_is_converted_but_takes_no_postage_and_rings_once(world, limit):
    publish_rates(world)
    await world.watch(lens(BRITISH, "400", "22"), BRITISH, **limit)
    await world.advance(60)
    await sell(world, BRITISH, "390", "22")  # 458.82 €
    for pound in ("0.80", "0.80", "0.95", "0.95"):
        publish_rates(world, pound)
        await world.advance(7 * HOUR)
        await world.advance(60)
    [message] = told(world)
    assert "Your limit: €460.00." in message
