import json
from datetime import UTC, datetime
from decimal import Decimal

import pytest

from tantalus.alerts.wording import compose
from tantalus.domain.clock import DAY, HOUR
from tantalus.domain.errors import InvalidError
from tantalus.domain.events import Event, EventStatus, EventType, Severity
from tantalus.features.app.push import payload_of
from tantalus.features.bought.snoozing import start_of
from tests.support.pages import OUT, product_page
from tests.support.world import KETTLE, NOON


async def test_after_a_purchase_only_a_clear_drop_within_the_period_is_told(world):
    await world.watch(product_page("100.00"), price_threshold=98)
    await world.call("purchase_record", watcher_id="w1")
    for page in (product_page("100.00", OUT), product_page("97.00"), product_page("80.00", OUT)):
        await world.show(page, after=3 * HOUR)
    world.web.serve(KETTLE, product_page("9.70"))  # for one look only
    await world.advance(3 * HOUR)
    await world.show(product_page("97.00"), after=60)
    assert world.inbox.messages == []

    await world.restart()
    for price in ("90.00", "89.00"):
        await world.show(product_page(price), after=3 * HOUR)
    [told] = world.inbox.messages
    assert "€90.00" in told["message"]
    assert "You paid €100.00" in told["message"]

    asked = len(world.web.visits)
    await world.show(product_page("50.00"), after=14 * DAY)
    assert len(world.web.visits) == asked
    [item] = (await world.call("purchases_list"))["purchases"]
    assert (item["paid"], item["dropped_to"], item["watched_until_ts"]) == (100, 90, None)


async def test_what_was_paid_stands_beside_the_usual_price_and_postage_counts(world):
    await world.watch(product_page("100.00"))
    await world.call("postage_set", shop="shop.example", amount=10)
    await world.show(product_page("100.00"), after=20 * DAY)
    await world.show(product_page("80.00"))
    await world.call("purchase_record", watcher_id="w1")
    assert (await world.call("purchases_list"))["totals"] == [{"currency": "EUR", "paid": 90, "usual": 110}]
    world.inbox.messages.clear()
    await world.show(product_page("79.00"), after=3 * HOUR)
    assert world.inbox.messages == []


async def test_a_shop_that_cannot_be_read_in_the_return_period_is_told(world):
    await world.watch()
    await world.call("purchase_record", watcher_id="w1")
    for _ in range(5):
        await world.show("broken", status=500, after=3 * HOUR)
    assert await world.raised() == ["HEALTH_DEGRADED"]


async def test_a_purchase_is_corrected_kept_after_resuming_and_undone(world):
    await world.watch(product_page("100.00"))
    await world.call("watcher_mark_bought", watcher_id="w1", purchase_ref="hoard://hub/purchase/7")
    assert [each["paid"] for each in (await world.call("purchases_list"))["purchases"]] == [None]
    assert "paid" in (await world.refusal("purchase_record", watcher_id="w1", paid="cheap")).text
    for paid in (95, "94,50 €"):
        await world.call("purchase_record", watcher_id="w1", paid=paid)
    watcher = await world.call("watcher_get", watcher_id="w1")
    assert (watcher["status"], watcher["config"]["bought"]["purchase_ref"]) == ("bought", "hoard://hub/purchase/7")

    await world.call("watcher_patch", watcher_id="w1", enabled=True)
    await world.advance(HOUR)
    await world.call("purchase_record", watcher_id="w1")
    assert [each["paid"] for each in (await world.call("purchases_list"))["purchases"]] == [100, 94.5]
    await world.call("purchase_undo", watcher_id="w1")
    assert [each["paid"] for each in (await world.call("purchases_list"))["purchases"]] == [94.5]


async def test_a_snoozed_watcher_wakes_on_its_day_and_tells_what_is_true_then(world):
    await world.watch(product_page("100.00"))
    await world.call("watcher_snooze", watcher_id="w1", until="5 March")
    await world.restart()
    await world.show(product_page("80.00"), after=3 * DAY)
    assert world.inbox.messages == []
    await world.show(product_page("80.00"), after=12 * HOUR)
    assert await world.raised() == ["PRICE_DROP"]
    assert "snoozed_until_ts" not in await world.call("watcher_get", watcher_id="w1")


async def test_the_end_of_a_snooze_wakes_nothing_that_was_bought_or_deleted(world):
    for name in ("Bought", "Deleted"):
        watcher = await world.call("watcher_create", name=name, mode="availability")
        await world.call("watcher_snooze", watcher_id=watcher["id"])
    await world.call("watcher_mark_bought", watcher_id="w1", purchase_ref="hoard://hub/purchase/7")
    await world.call("watcher_discard", watcher_ids=["w2"])
    await world.advance(8 * DAY)
    assert [each["status"] for each in (await world.call("watcher_list"))["watchers"]] == ["bought"]


@pytest.mark.parametrize("typed", ["2027-11-05", "5 November", "5 de noviembre de 2027", "Nov 5"])
def test_a_day_is_read_as_people_write_it(typed):
    assert start_of(typed, NOON, UTC) == datetime(2027, 11, 5, tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    ("typed", "cause"), [("05/11/2027", "two days"), ("2027-03-01", "after today"), ("soon", "not a date")]
)
def test_another_day_is_refused_with_its_cause(typed, cause):
    with pytest.raises(InvalidError, match=cause):
        start_of(typed, NOON, UTC)


def test_a_push_offers_bought_and_snooze_in_its_readers_language():
    drop = Event(
        id="e1",
        watcher_id="w1",
        target_id="t1",
        type=EventType.PRICE_DROP,
        severity=Severity.MEDIUM,
        status=EventStatus.CONFIRMED,
        price=Decimal(1299),
        currency="EUR",
        detected_at=NOON,
    )
    actions = json.loads(payload_of(compose([drop], "es", NOON)))["actions"]
    assert [(each["title"], each["request"]) for each in actions] == [
        ("Comprado", {"watcherId": "w1", "paid": "1299.00 EUR"}),
        ("Posponer una semana", {"watcherId": "w1"}),
    ]


async def test_what_was_bought_is_offered_no_join(world, web):
    for shop in ("one", "two"):
        web.serve(url := f"https://{shop}.example/p/kettle", product_page(facts={"gtin13": "2000000000015"}))
        await world.call("watch_url", url=url)

    async def twins():
        return ["twins" in await world.rpc("AppService/GetProduct", watcherId=each) for each in ("w1", "w2")]

    assert await twins() == [True, True]
    await world.call("purchase_record", watcher_id="w1")
    assert await twins() == [False, False]
