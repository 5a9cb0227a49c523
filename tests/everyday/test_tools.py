"""The everyday toolset, through the official MCP client."""

import json
from dataclasses import replace
from decimal import Decimal

from tantalus.domain.clock import DAY
from tantalus.store import observations, target_keys, targets, watchers
from tests.bridge.assistant import in_process
from tests.people.scene import Member
from tests.shopper import shop
from tests.support.pages import product_page
from tests.support.world import KETTLE

TODAY = {17: 93, 150: 120, 280: 70}  # by product; all have cost 100 for a month


def assistant_of(world):
    return in_process(world.environment.data_dir, toolset="everyday")


def copy_product(tx, target_id, count, now):
    """As if each had been watched for a month, which would take the test too long."""
    model, [seen] = targets.get(tx, target_id), observations.latest(tx, target_id, 1)
    for number in range(1, count + 1):
        watcher, price = (
            watchers.add(tx, replace(model.watcher, id="", name=f"Lamp {number}")),
            Decimal(TODAY.get(number, 100)),
        )
        page = replace(model.target, id="", watcher_id=watcher.id, url=f"{KETTLE}-{number}", last_price=price)
        first = replace(seen, target_id=targets.add(tx, page).id, checked_at=now - 30 * DAY)
        observations.add(tx, first)
        observations.add(tx, replace(first, checked_at=now - 60, offer=replace(seen.offer, price=price)))
    target_keys.fill_in(tx)


async def test_with_300_products_each_question_takes_one_short_call(world):
    await world.daemon.parts.store.write(copy_product, await world.watch(product_page("100.00")), 299, world.now)
    async with assistant_of(world) as assistant:
        tools = (await assistant.tools()).values()
        listing = json.dumps(
            [each.model_dump(by_alias=True, exclude_none=True) for each in tools], separators=(",", ":")
        )
        assert len(listing) < 15_000  # under 4,000 tokens, as docs/assistants.md counts them

        worth = await assistant.call("what_to_buy")
        rows = [(row["name"], row["price"], row["usual"], row["verdict"]) for row in worth["products"]]
        assert rows == [("Lamp 280", 70, 100, "great"), ("Lamp 17", 93, 100, "good")]
        assert (worth["watched"], worth["cannot_see"]) == (300, 0)
        assert len(json.dumps(worth)) < 1000

        for asked, verdict in [
            ({"product": "LAMP 150"}, "high"),
            ({"product": "lamp 15"}, "usual"),
            ({"product": f"{KETTLE}-280?utm_source=mail"}, "great"),
            ({"product": "lamp 150", "price": "79,90 €"}, "great"),
            ({"product": "kettle"}, "too_early"),
        ]:
            assert [row["verdict"] for row in (await assistant.call("is_good_price", **asked))["products"]] == [verdict]

        first = await assistant.call("what_is_watched", limit=1)
        second = await assistant.call("what_is_watched", limit=1, page_token=first["next_page_token"])
        assert first["products"] + second["products"] == worth["products"]
        assert "299 watches" in (await assistant.refusal("bought", product="lamp"))["error"]

        overview = await world.call("tantalus_overview")
        assert [each["last_price"] for each in overview["buyable_now"][:2]] == [70, 93]

        world.now += DAY
        blind = await assistant.call("what_to_buy")
        assert (blind["products"], blind["cannot_see"]) == ([], 300)


async def test_a_watch_is_made_changed_told_of_and_bought_by_its_name(world, web):
    other = "https://other.example/p/kettle"
    web.serve(KETTLE, product_page("60.00"))
    web.serve(other, product_page("58.00"))

    async def stored():
        [watcher] = (await world.call("watcher_list"))["watchers"]
        return watcher["name"], watcher["enabled"], watcher["config"]["policies"]

    async with assistant_of(world) as assistant:
        made = await assistant.call("watch", url=KETTLE, below="15%", name="Té kettle")
        assert (await assistant.call("watch", url=other, product="te"))["product"]["url"] == other
        await world.call("watcher_patch", watcher_id=made["product"]["id"], config={"policies": {"min_drop_pct": 9}})
        assert made["product"]["limit"] == "15%"
        assert (await assistant.call("change_watch", product="kettle", below="50 €"))["product"]["limit"] == "50 EUR"
        name, enabled, policies = await stored()
        assert (policies["price_threshold"], policies["min_drop_pct"], policies.get("below_usual_pct")) == (50, 9, None)
        assert (await assistant.call("change_watch", product="kettle", paused=True))["product"]["state"] == "paused"
        assert await stored() == (name, not enabled, policies)
        await assistant.call("change_watch", product="kettle", paused=False)

        await world.show(product_page("45.00"))
        await world.show(product_page("61.00"))
        [alert] = (await assistant.call("what_happened"))["alerts"]
        assert "45" in alert["what"] + alert["detail"]
        assert "Té kettle" in alert["what"]
        assert "61" in alert["since"]

        await assistant.call("change_watch", product="kettle", below="none")
        assert "price_threshold" not in (await stored())[2]
        assert (await assistant.call("bought", product="kettle"))["paid"] == 58
        assert (await assistant.refusal("is_good_price", product="piano"))["code"] == "not_found"


async def test_a_present_is_not_found_by_whom_it_is_for(world, web):
    ana, luis = await Member.join(world, "Ana"), await Member.join(world, "Luis")
    web.serve(KETTLE, product_page("20.00"))
    await ana.call("watch", url=KETTLE, below=30, present_for=["Luis"])
    assert ((await ana.call("what_to_buy"))["total"], (await luis.call("what_to_buy"))["watched"]) == (1, 0)
    assert (await luis.refusal("is_good_price", product=KETTLE)).code == "not_found"


async def test_the_best_buy_and_a_secondhand_watch_take_one_call_each(world):
    await shop.with_a_shop(world, {})
    best = await world.call("best_buy", query="ph minus piscina")
    assert best["reason"]
    question = best["questions"][0]
    again = await world.call(
        "best_buy", query="ph", task_id=best["task_id"], answers={question["id"]: question["options"][0]}
    )
    assert question not in again.get("questions", [])

    made = await world.call("watch_secondhand", query="bici", max_price=150)
    await world.call("change_watch", product="bici", below=120)
    assert (await world.call("watcher_get", watcher_id=made["id"]))["config"]["settings"]["price_ceiling"] == 120
