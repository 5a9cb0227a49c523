import json
from datetime import UTC, datetime

import pytest

from tantalus.contract.descriptors import rpcs
from tantalus.domain.clock import DAY
from tests.mail.mails import campaign, imported, scan
from tests.people.scene import Member
from tests.promises.kinds import Discovery, HomeDepot, News, Page, Radar, SecondHand, Shopify, watching
from tests.radar.scene import wave_two
from tests.support.pages import product_page
from tests.support.process import Served, run
from tests.support.world import KETTLE

TEAPOT = "https://shop.example/p/teapot"


async def watch(world, url, name):
    world.web.serve(url, product_page("40.00", name=name))
    return (await world.call("watch_url", url=url, below=45))["watcher"]["id"]


async def test_a_list_narrows_every_view_and_travels_with_an_export(world):
    kettle, teapot = await watch(world, KETTLE, "Kettle"), await watch(world, TEAPOT, "Teapot")
    await world.advance(60)
    await world.call("lists_change", watcher_ids=[kettle], add=["Cocína", "Home"])
    changed = await world.call("lists_change", watcher_ids=[kettle, teapot], add=[" HOME "])
    assert changed["lists"] == [{"name": "Cocína", "watchers": 1}, {"name": "Home", "watchers": 2}]

    assert [each["id"] for each in (await world.call("watcher_list", on_list="cocina"))["watchers"]] == [kettle]
    for tool, key in (("target_list", "targets"), ("events_list", "events")):
        assert {each["watcher_id"] for each in (await world.call(tool, on_list="cocina"))[key]} == {kettle}
    unread = await world.rpc("AppService/GetUnread", onList="cocina")
    assert (unread["count"], len(unread["buyable"])) == (1, 1)
    assert len((await world.rpc("AppService/BrowseWatchers", onList="cocina"))["watchers"]) == 1

    exported = await world.call("config_export")
    await world.call("watcher_discard", watcher_ids=[kettle, teapot])
    assert (await world.call("lists_list"))["lists"] == []
    await world.call("config_import", data=exported)
    renamed = await world.call("list_rename", name="cocina", new_name="home")
    assert renamed["lists"] == [{"name": "Home", "watchers": 2}]


async def test_a_wish_is_claimed_and_bought_without_the_wisher_seeing(world, web):
    ana, luis, eva = [await Member.join(world, name) for name in ("Ana", "Luis", "Eva")]
    web.serve(KETTLE, product_page("60.00"))
    wish = await ana.watch(KETTLE)
    await ana.call("wish_set", watcher_id=wish)

    async def as_ana():
        return [await ana.call(tool) for tool in ("wishes_list", "watcher_list", "purchases_list", "lists_list")]

    before = await as_ana()
    present = (await luis.call("wish_claim", watcher_id=wish))["present_id"]
    await luis.call("lists_change", watcher_ids=[present], add=["Ana's birthday"])
    assert "Luis is already getting it" in (await eva.refusal("wish_claim", watcher_id=wish)).text
    bought = (await luis.call("purchase_record", watcher_id=wish))["purchase"]
    assert (bought["watcher_id"], bought["paid"]) == (present, 60)
    assert await as_ana() == before
    [seen] = (await eva.call("wishes_list"))["wishes"]
    assert (seen["person"], seen["claimed_by"], seen["bought"]) == ("Ana", "Luis", True)

    await world.show(product_page("50.00"), after=3 * 3600)
    assert ["You paid €60.00" in each["message"] for each in luis.inbox.messages] == [True]
    assert "You paid" not in json.dumps([ana.inbox.messages, world.inbox.messages])

    web.serve(TEAPOT, product_page("60.00"))
    other = await ana.watch(TEAPOT)
    await world.rpc("AppService/JoinWatchers", token=ana.token, watcherId=other, otherId=wish)
    assert [each["claimed_by"] for each in (await eva.call("wishes_list"))["wishes"]] == ["Luis"]
    await luis.call("wish_claim", watcher_id=other, withdraw=True)
    await eva.call("wish_claim", watcher_id=other)
    await ana.call("watcher_delete", id=other, confirm=True)


@pytest.mark.slow
async def test_the_commands_add_join_list_buy_and_restore(tmp_path, web):
    shops = [f"https://{name}.example/p/kettle" for name in ("one", "two", "three")]
    for url in shops:
        web.serve(url, product_page("40.00", facts={"gtin13": "2000000000015"}))
    web.serve(TEAPOT, product_page("25.00", name="Teapot"))
    async with Served(tmp_path, web) as daemon:
        added = await daemon.run("add", *shops[:2], "no link", TEAPOT, "--list", "Kitchen", "--join")
        assert "Joined w2" in added.out, added.err
        assert "no link" in added.err
        assert (await daemon.run("add", shops[2], "--to", "w1", "--json")).json["watcher"]["targets"] == 3
        assert (await daemon.run("lists", "--json")).json["lists"] == [{"name": "Kitchen", "watchers": 2}]
        assert "for €38.00" in (await daemon.run("bought", "w1", "--paid", "38")).out
        await daemon.run("remove", "teapot", "--yes")
        assert (await daemon.run("bin", "--restore", "tea")).out == "Restored Teapot\n"
        assert "rests until" in (await daemon.run("snooze", "teapot", "--days", "3")).out


@pytest.mark.slow
async def test_a_name_that_two_people_watch_means_the_persons_own_in_commands(world, web, tmp_path):
    ana, luis = [await Member.join(world, name) for name in ("Ana", "Luis")]
    web.serve(KETTLE, product_page("60.00"))
    await ana.watch(KETTLE)

    async def said(*command):
        done = await run(*command, folder=tmp_path)
        return done.out + done.err

    await said("wish", "kettle", "--person", "Ana")
    assert "w2" in await said("claim", "kettle", "--person", "Luis")
    assert "Luis for Ana" in await said("snooze", "kettle")
    assert "Whose" in await said("list")
    assert "Bought" in await said("bought", KETTLE, "--person", "luis")
    assert "watched again" in await said("bought", "kettle", "--undo", "--person", "luis")
    await luis.call("bought", product="kettle")
    assert "left to the others" in await said("claim", "kettle", "--person", "Luis", "--undo")


async def test_every_call_that_takes_a_list_shows_only_what_is_on_it(world):
    await watch(world, TEAPOT, "Teapot")
    async with watching(world, [Page, SecondHand, News, Shopify, HomeDepot, Radar, Discovery]) as kinds:
        for kind in kinds:
            kind.happen()
        kinds[-2].scene.market.launches.append(wave_two(f"{datetime.fromtimestamp(world.now + 9 * DAY, UTC):%F}"))
        await imported(world, campaign("Moss Kingdom"))
        config = {"product": {"terms": ["moss", "kingdom"]}}
        await world.call("watcher_create", name="Game", mode="availability", config=config)
        await scan(world, rematch_only=True)
        for seconds in (9 * 3600, 120):
            await world.advance(seconds)
    await world.call("purchase_record", watcher_id="w1")
    everything = [each["id"] for each in (await world.call("watcher_list"))["watchers"]]
    await world.call("lists_change", watcher_ids=everything, add=["All"])

    async def rows(rpc, name):
        reply = await world.daemon.dispatcher.call(rpc, rpc.request(on_list=name), world.token)
        return {
            field.name: len(value)
            for field, value in reply.ListFields()
            if field.is_repeated and field.message_type and field.name != "warning_codes"
        }

    for rpc in (each for each in rpcs() if "on_list" in each.request.DESCRIPTOR.fields_by_name):
        assert (await rows(rpc, "all"), await rows(rpc, "Another")) == (await rows(rpc, ""), {}), rpc.name
        assert await rows(rpc, "all") or rpc.name == "ListWorthBuying", rpc.name


async def test_a_watcher_is_added_to_its_lists_and_only_its_own_trouble_needs_you(world, web):
    ana, luis = [await Member.join(world, name) for name in ("Ana", "Luis")]
    web.serve(KETTLE, "Gone", 404)
    assert (await ana.call("watch_url", url=KETTLE, lists=["Kitchen", " "]))["watcher"]["lists"] == ["Kitchen"]
    await luis.call("watcher_create", name="Bike", mode="availability", lists=["Garage"])
    for _ in range(4):
        await world.advance(DAY)

    async def needs(**asked):
        return len((await world.rpc("AppService/GetUnread", token=luis.token, **asked)).get("needsHuman", ()))

    assert [await needs(onList="kitchen"), await needs(onList="garage"), await needs(onlyMine=True)] == [1, 0, 0]


@pytest.mark.slow
async def test_the_commands_show_a_verdict_one_row_for_an_alert_and_what_has_no_pages(world, tmp_path):
    async with watching(world, [SecondHand]):
        await world.watch(product_page("100"), policies={"price_threshold": 80})
        for _ in range(9):
            await world.advance(DAY)
        await world.show(product_page("70"))
        listed = (await run("list", folder=tmp_path)).out
        assert ("(great)" in listed, "Watchers without pages: Bikes." in listed) == (True, True)
        assert (await run("alerts", folder=tmp_path)).out.count("€70.00") == 1
