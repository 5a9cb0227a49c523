"""What a visit or a typed price does to a target, through the RPCs."""

from base64 import b64encode

import pytest

from tests.ladder.shops import shirt_page
from tests.read.pages import json_ld, page, product
from tests.support.pages import IN, OUT, product_page
from tests.support.world import KETTLE, ToolError

HOUR = 3600


async def visit(world, html, url=KETTLE, *, rpc="ReadVisit", age_s=0, **more):
    sent = {"url": url, "html": b64encode(html.encode()).decode(), "ageS": age_s}
    return (await world.rpc(f"ExtensionService/{rpc}", visit=sent, **more))["reading"]


async def type_price(world, target_id, price, **more):
    return (await world.rpc("ExtensionService/TypePrice", targetId=target_id, price=price, **more))["target"]


@pytest.fixture
async def blocked(world):
    """A target that the daemon has never been let in to."""
    world.web.serve(KETTLE, "Access denied", 403)
    return (await world.call("watch_url", url=KETTLE, below="30"))["target"]["id"]


async def test_visits_alert_and_age_and_leave_the_target_unwatched(world, blocked):
    before = await world.target(blocked)
    for html in (product_page(), product_page(state=OUT), product_page()):
        world.now += HOUR
        assert (await visit(world, html))["recorded"]
    after = await world.target(blocked)
    for name in ("status", "last_error", "last_check_ts", "next_check_ts", "fail_count"):
        assert after[name] == before[name]
    assert (after["last_witness"], after["stale"]) == ("Seen in the browser of The token file.", False)
    [restock] = [event for event in await world.events() if event["type"] != "NEEDS_HUMAN"]
    assert (restock["type"], restock["data"]["details"]) == ("RESTOCK", [after["last_witness"]])

    for _ in range(8):
        await world.advance(HOUR)
    assert (await world.target(blocked))["stale"]
    assert "HEALTH_DEGRADED" in await world.raised()


async def test_where_the_daemon_can_look_it_checks_a_visit_before_alerting(world):
    target_id = await world.watch(product_page(state=OUT))
    await visit(world, product_page())
    assert await world.raised("pending") == ["RESTOCK"]
    await world.advance(61)
    assert await world.raised() == []
    assert "last_witness" not in await world.target(target_id)


@pytest.mark.parametrize(
    ("html", "age_s", "code"),
    [(product_page("20.00"), 601, "extension.old_page"), (page("<p>Your orders</p>"), 0, "extension.no_product")],
)
async def test_an_old_tab_or_a_page_without_the_product_changes_nothing(world, html, age_s, code):
    target_id = await world.watch()
    before = await world.target(target_id)
    assert (await visit(world, html, age_s=age_s))["problemCode"]["code"] == code
    assert await world.target(target_id) == before


async def test_another_product_that_claims_the_same_canonical_address_is_not_recorded(world):
    def shown(name, price):
        return page(head=f'<link rel=canonical href="{KETTLE}">' + json_ld(product(price, name=name)), name=name)

    target_id = await world.watch(shown("Kettle", "40.00"))
    assert "recorded" not in await visit(world, shown("Kettle lid", "9.00"), KETTLE + "-lid")
    assert (await visit(world, shown("Kettle", "39.00"), "https://shop.example/sale/kettle"))["recorded"]
    assert (await world.target(target_id))["last_price"] == 39


async def test_watching_twice_is_one_watch_with_the_later_limit(world):
    await visit(world, product_page(), rpc="WatchVisit", below="35")
    await visit(world, product_page(), KETTLE + "/#reviews", rpc="WatchVisit", below="32,50")
    assert [each["limit"] for each in (await world.call("target_list"))["targets"]] == [32.5]


async def test_a_typed_price_alerts_and_a_slip_of_the_finger_does_not(world, blocked):
    for typed, named in (("49,90", "currency"), ("cheap", "cheap")):
        with pytest.raises(ToolError, match=named):
            await type_price(world, blocked, typed)
    assert (await type_price(world, blocked, "49,90 €"))["lastPrice"] == "49.90"
    for typed in ("4,99", "49,90"):
        world.now += 120
        await type_price(world, blocked, typed)
    assert set(await world.raised()) <= {"NEEDS_HUMAN"}

    world.now += HOUR
    target = await type_price(world, blocked, "29")
    assert (target["lastCurrency"], target["status"]) == ("EUR", "TARGET_STATUS_NEEDS_HUMAN")
    await world.advance()
    assert "Typed in on The token file" in world.inbox.messages[-1]["message"]


async def test_a_shared_sign_is_the_shops_own_currency(world):
    target_id = await world.watch(product_page(currency="CAD"))
    assert (await type_price(world, target_id, "$38"))["lastCurrency"] == "CAD"


async def test_the_size_on_the_screen_is_watched_beside_one_that_was_never_read(world):
    shirt = "https://shop.example/p/shirt"
    world.web.serve(shirt, "Access denied", 403)
    await world.call("watch_url", url=shirt, variant="M", below=35)
    small = shirt_page((1, "S", "45.00", IN), (2, "M", "45.00", IN), selected=1)
    await visit(world, small, shirt, rpc="WatchVisit", below="20")
    targets = (await world.call("target_list"))["targets"]
    assert [(each["last_variant"], each["limit"]) for each in targets] == [("M", 35), ("S", 20)]
