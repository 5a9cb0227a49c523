"""Which listings alert, and what their alerts say."""

import json

import pytest
from aiohttp import web as http

from tantalus.domain.clock import DAY, HOUR
from tantalus.features.secondhand.demo.markets import Ad
from tests.secondhand.bikes import LONG_AGO, ORBEA, bike, listed, post, watch
from tests.support.markets import Olx
from tests.support.world import NOON, Inbox


async def test_the_first_sweep_is_quiet_and_a_later_listing_alerts_once_with_its_reasons(world, market):
    await watch(world)
    assert ([each["title"] for each in await listed(world)], world.inbox.titles) == (["Bici modelo 1000"], [])
    await post(world, market, bike(2, ORBEA, posted=NOON), bike(3, "Casco"))
    await world.restart()
    await world.advance(HOUR)
    assert world.inbox.titles == ["€100.00 · Bikes · New listing"]
    assert world.inbox.messages[0]["message"].splitlines() == [
        "€100.00 at Wallapop",
        ORBEA,
        "In Getafe, 12.5 km away.",
        "Has your words (bici); The title says so; Just posted when found; Within your radius.",
        "https://es.wallapop.com/item/ad-2",
    ]
    [event] = await world.events()
    assert (event["severity"], event["confidence"]) == ("high", 78)


async def test_distance_is_checked_where_the_source_ignores_it(world, web):
    olx = Olx(web)
    await watch(world, sources=["olx"], queries=["rower"], settings={"origin_location": "Warszawa"})
    nowhere = {"latitude": None, "longitude": None}
    await post(world, olx, Ad(1, "Rower 1", city="Kraków", **nowhere), Ad(2, "Rower 2", city="Piaseczno", **nowhere))
    assert [each["message"].splitlines()[1] for each in world.inbox.messages] == ["Rower 2"]


async def test_an_alert_gives_no_distance_between_a_town_and_itself(world, market):
    await watch(world)
    await post(world, market, bike(2, city="Madrid", latitude=None, longitude=None))
    assert world.inbox.messages[0]["message"].splitlines()[2] == "In Madrid."


async def test_a_drop_alerts_and_a_rise_and_return_does_not(world, market):
    await watch(world)
    for price, former in ((80, 100), (80, 100), (95, None), (80, 95), (79.99, 80)):
        market.ads[0].price = price
        await world.advance(HOUR)
        assert (await listed(world))[0]["former_price"] == former
    assert world.inbox.titles == ["€80.00 · Bikes · Listing reduced"]
    assert world.inbox.messages[0]["message"].startswith("€80.00 at Wallapop (was €100.00, −20%)")


async def test_a_listing_is_scored_again_when_it_becomes_a_bargain(world, market):
    await watch(world, settings={"msrp": 60})
    assert await listed(world) == []
    market.ads[0].price = 45
    await world.advance(HOUR)
    assert await world.raised() == ["LISTING_PRICE_DROP"]
    assert [each["score"] for each in await listed(world)] == [17]


async def test_a_listing_that_is_no_longer_reserved_is_news_once(world, market):
    await watch(world)
    await post(world, market, bike(2, reserved=True, posted=LONG_AGO))
    for reserved, alerts in ((True, 0), (False, 1), (True, 1), (False, 1)):
        market.ads[0].reserved = reserved
        await world.advance(HOUR)
        assert len(world.inbox.titles) == alerts


async def test_a_dismissed_listing_stays_silent_when_it_drops_or_is_posted_again(world, market):
    market.ads = [bike(1, ORBEA)]
    await watch(world)
    await world.call("listing_set", listing_id=(await listed(world))[0]["id"], status="dismissed")
    market.ads = [bike(2, ORBEA, seller="u1", price=50)]
    await world.advance(HOUR)
    assert (world.inbox.titles, await listed(world)) == ([], [])
    assert [each["price"] for each in await listed(world, statuses=["dismissed"])] == [50]


async def test_a_relisted_item_is_one_find_and_alerts_only_when_cheaper(world, market):
    market.ads = [bike(1, ORBEA)]
    await watch(world)
    market.ads = [bike(2, ORBEA, seller="u1")]
    await world.advance(HOUR)
    [find] = await listed(world)
    assert (find["relisted"], find["url"], await world.raised()) == (True, market.url_of(market.ads[0]), [])
    market.ads = [bike(4, ORBEA), bike(3, ORBEA, seller="u1", price=70)]
    await world.advance(HOUR)
    assert sorted(await world.raised()) == ["LISTING_PRICE_DROP", "NEW_LISTING"]


async def test_a_listing_that_two_watchers_find_makes_one_message_on_each_channel(world, market, web):
    tablet = Inbox(web, "tablet")
    await world.call("channel_set", name="tablet", url=tablet.url)
    await watch(world, "First", channels=["hub"])
    await world.call("watcher_update", watcher_id=await watch(world, "Second"), interval_min=120)
    await world.call("watcher_update", watcher_id=await watch(world, "Third"), interval_min=120)
    await world.advance()
    await post(world, market, bike(2))
    assert (len(world.inbox.titles), len(tablet.titles)) == (1, 0)
    await world.advance(2 * HOUR)
    assert (len(world.inbox.titles), len(tablet.titles)) == (1, 1)
    assert (await world.raised(), await world.raised("logged")) == (["NEW_LISTING"] * 2, ["NEW_LISTING"])


async def test_an_alerts_reasons_are_in_the_households_language(world, market):
    await world.call("settings_set", values={"notify.language": "es"})
    await watch(world)
    await post(world, market, bike(2))
    [event] = await world.events()
    assert event["data"]["factors"][0]["label"] == "Tiene lo que buscas (bici)"


async def test_an_alert_leads_with_the_bargain_once_enough_like_listings_were_seen(world, market):
    market.ads = [bike(number, ORBEA, price=200 + 10 * number) for number in range(5)]
    await watch(world)
    assert {each["comparison"] for each in await listed(world)} == {None}
    await post(world, market, bike(9, ORBEA, price=110))
    assert world.inbox.messages[0]["message"].splitlines()[:4:3] == [
        "50% under the going rate: €110.00 at Wallapop",
        "The going rate is €220.00, by 5 like listings.",
    ]
    assert (await listed(world, order="recent"))[0]["comparison"] == {"median": 220, "count": 5, "percent": -50}


@pytest.mark.parametrize(
    ("answer", "alerts"),
    [
        ({"relevant": False, "confidence": 0.6}, 1),
        ({"relevant": False, "confidence": 0.5}, 2),
        ({"relevant": "no"}, 2),
        (None, 2),
    ],
)
async def test_the_model_is_asked_only_about_borderline_news_and_heeded_only_when_sure(
    world, market, web, answer, alerts
):
    questions = []

    async def complete(request):
        questions.append((await request.json())["messages"][1]["content"])
        return http.json_response(
            {"choices": [{"message": {"content": json.dumps(answer)}}]}, status=200 if answer else 500
        )

    web.serve(f"{web.url}/v1/chat/completions", complete)
    await world.call("settings_set", values={"llm.url": f"{web.url}/v1", "llm.model": "small"})
    await watch(world)
    market.ads[:0] = bike(2, "Bici vieja", posted=NOON), bike(3, posted=NOON + DAY), bike(4, "Casco")
    await world.advance(DAY + HOUR)
    assert [question.splitlines()[1] for question in questions] == ["Bici vieja"]
    assert len(await world.events()) == alerts


async def test_the_going_rate_is_that_of_the_whole_market_and_only_bargains_alert_if_asked(world, market):
    whole = market.results

    def within_limit(ads, *page):
        return whole([ad for ad in ads if ad.price <= float(market.searches[-1].get("max_sale_price", 999))], *page)

    market.results = within_limit
    market.ads = [bike(number, ORBEA, price=280 + 10 * number, posted=LONG_AGO) for number in range(5)]
    await watch(world, settings={"price_ceiling": 270, "min_under_rate_pct": 20})
    await post(world, market, bike(8, ORBEA, price=260))
    [aside, *_] = await listed(world, set_aside_only=True)
    assert (aside["set_aside"], world.inbox.titles) == ("Less than 20% under the going rate", [])
    market.ads[-1].price = 200
    await world.advance(HOUR)
    assert world.inbox.messages[0]["message"].startswith("31% under the going rate: €200.00 at Wallapop (was €320.00)")


async def test_an_alert_that_waited_says_so_if_its_listing_has_been_reserved(world, market):
    await world.call("settings_set", values={"notify.timezone": "UTC", "notify.quiet_hours": "12:00-18:00"})
    await watch(world, alert_min_score=10)
    await post(world, market, bike(2))
    market.ads[0].reserved = True
    for _ in range(2):
        await world.advance(3 * HOUR)
    assert "It has since been reserved." in world.inbox.messages[0]["message"]
