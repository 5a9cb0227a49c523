"""Any watched target with a known size has a unit price, and may be held to a limit per unit."""

import json

import pytest

from tests.support.pages import product_page

TUB, SACK = "https://shop.example/p/chlorine", "https://other.example/p/chlorine"


async def watch(world, name="Chlorine 2 x 2.5 kg", below="4 €/kg"):
    world.web.serve(TUB, product_page("22.50", name=name))
    return await world.call("watch_url", url=TUB, below=below)


@pytest.mark.parametrize("below", ["4 €/kg", "4,00 € por kilo", "€0.40 / 100 g", "4 EUR per KG"])
async def test_a_limit_per_unit_alerts_when_the_unit_price_reaches_it(world, below):
    added = await watch(world, below=below)
    assert added["target"]["unit_price"] == {"price": 4.5, "unit": "kg", "size": 5}
    assert added["target"]["limit"] == 20
    await world.show(product_page("19.50", name="Chlorine 2 x 2.5 kg"), TUB)
    assert "PRICE_THRESHOLD_CROSSED" in await world.raised()
    assert "5 kg, at €3.90/kg; you wanted €4.00/kg." in world.inbox.messages[0]["message"]


async def test_a_smaller_pack_at_a_lower_price_is_not_within_the_limit(world):
    added = await watch(world)
    await world.show(product_page("19.50", name="Chlorine 2 x 2 kg"), TUB)
    assert "PRICE_THRESHOLD_CROSSED" not in await world.raised()
    assert (await world.target(added["target"]["id"]))["limit"] == 16


async def test_one_limit_serves_shops_that_sell_other_sizes(world):
    added = await watch(world)
    world.web.serve(SACK, product_page("95.00", name="Chlorine 25 kg"))
    await world.call("target_add", watcher_id=added["watcher"]["id"], url=SACK)
    await world.advance(60)
    assert [(event["type"], event["url"]) for event in await world.events()] == [("PRICE_THRESHOLD_CROSSED", SACK)]


async def test_without_a_size_it_says_so_and_the_owner_can_give_one(world):
    target = (await watch(world, name="Chlorine"))["target"]
    assert ("unit_price" in target, target["limit"]) == (False, None)
    assert "no size in kg" in target["warnings"][0]
    assert "is not a size" in (await world.refusal("target_update", target_id=target["id"], size="big")).text
    await world.call("target_update", target_id=target["id"], size="10 kg")
    await world.show(product_page("22.50", name="Chlorine"), TUB)
    assert await world.raised() == ["PRICE_THRESHOLD_CROSSED"]
    [exported] = (await world.call("config_export"))["watchers"]
    assert exported["targets"][0]["size"] == "10 kg"
    assert exported["config"]["policies"] == {"unit_threshold": 4, "unit": "kg", "currency": "EUR"}
    assert (await world.call("config_import", data=json.dumps({"watchers": [exported]})))["updated"]
    cleared = await world.call("target_update", target_id=target["id"], clear=["size"])
    assert "unit_price" not in cleared["target"]


async def test_a_new_limit_replaces_one_of_the_other_kind(world):
    await watch(world)
    assert (await watch(world, below="15"))["target"]["limit"] == 15
    assert (await watch(world, below="2/kg"))["target"]["limit"] == 10


async def test_a_unit_that_is_not_known_is_refused(world):
    refusal = await world.refusal("watch_url", url=TUB, below="4 €/bucket")
    assert "below: 'bucket' is not a unit" in refusal.text
