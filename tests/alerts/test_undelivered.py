"""What a channel's last answer shows, and what the owner can do with the messages that it did not take."""

import pytest

from tests.people.scene import Member
from tests.support.pages import product_page
from tests.support.process import Served
from tests.support.world import KETTLE, Inbox


async def added(world, name, *, is_up=True, **more):
    inbox = Inbox(world.web, name)
    inbox.is_up = is_up
    await world.call("channel_set", name=name, url=inbox.url, **more)
    return inbox


async def standing(world, name):
    channel = (await world.call("notify_status"))["channels"][name]
    return channel.get("works", False), "HTTP 503" in channel.get("error", "")


async def test_a_channel_is_known_to_work_or_fail_only_at_the_address_that_was_tried(world):
    tablet = await added(world, "tablet", is_up=False)
    assert await standing(world, "tablet") == (False, False)
    await world.call("notify_test", channel="tablet")
    await world.restart()
    assert await standing(world, "tablet") == (False, True)
    [warning] = (await world.call("tantalus_status"))["warnings"]
    assert "tablet failed" in warning

    mended = Inbox(world.web, "mended")
    assert "already" in (await world.refusal("channel_set", name="tablet", url=mended.url, only_new=True)).text
    assert await standing(world, "tablet") == (False, True)
    await world.call("channel_set", name="tablet", url=mended.url)
    assert await standing(world, "tablet") == (False, False)
    await world.watch(product_page("100"))
    await world.show(product_page("80"))
    assert (await standing(world, "tablet"), len(mended.messages), tablet.messages) == ((True, False), 1, [])


async def test_alerts_and_watchers_move_to_another_channel_and_nothing_arrives_twice(world):
    await added(world, "old", is_up=False)
    watcher_id = (await world.target(await world.watch(product_page("100"))))["watcher_id"]
    await world.call("watcher_update", watcher_id=watcher_id, config={"channels": ["old"]})
    await world.show(product_page("80"))
    new = await added(world, "new")
    assert (await world.call("notify_status"))["undelivered"] == {"old": 1}
    assert "new, env-json" in (await world.refusal("channel_move_alerts", channel="old", to="slack")).text
    assert (await world.refusal("channel_move_alerts", channel="odl", to="new")).status == 404

    moved = await world.call("channel_move_alerts", channel="old", to="new")
    await world.advance()
    assert (moved, len(new.messages)) == ({"moved": 1, "left": 0}, 1)
    await world.show(product_page("60"))
    await world.call("channel_move_alerts", channel="old", to="env-json")
    await world.call("channel_move_alerts", channel="old", to="new", with_watchers=True)
    await world.show(product_page("40"))
    assert (len(new.messages), len(world.inbox.messages)) == (2, 3)
    assert "undelivered" not in await world.call("notify_status")


async def test_a_present_is_neither_moved_into_sight_nor_discarded_unseen(world):
    ana, luis = await Member.join(world, "Ana"), await Member.join(world, "Luis")
    luis.inbox.is_up = False
    world.web.serve(KETTLE, product_page("10.00"))
    await luis.watch(KETTLE, below="20", present_for=["Ana"])
    for seconds in (60, 60):
        await world.advance(seconds)
    for shared in ("ana", "env-json"):
        assert await luis.call("channel_move_alerts", channel="luis", to=shared) == {"moved": 0, "left": 1}
    assert "error" not in (await ana.call("notify_status"))["channels"]["luis"]
    assert await ana.call("channel_discard_alerts", channel="luis", confirm=True) == {"discarded": 0}
    assert (await luis.refusal("channel_discard_alerts", channel="luis")).code == "confirm_required"
    assert await luis.call("channel_discard_alerts", channel="luis", confirm=True) == {"discarded": 1}
    luis.inbox.is_up = True
    await world.advance(600)
    assert luis.inbox.messages == ana.inbox.messages == world.inbox.messages == []
    assert (await luis.call("events_list"))["events"]


@pytest.mark.slow
async def test_from_the_terminal(tmp_path, web):
    broken = Inbox(web, "broken")
    broken.is_up = False
    async with Served(tmp_path, web) as daemon:
        await daemon.call("channel_set", name="tablet", url=Inbox(web, "tablet").url)
        assert "Replaced the URL of tablet" in (await daemon.run("channel", "add", "tablet", broken.url)).out
        assert "Failing" in (await daemon.run("status")).out
        assert "moved to env-json: 0" in (await daemon.run("channel", "move", "tablet", "env-json")).out
        assert "--yes" in (await daemon.run("channel", "discard", "tablet")).err
        assert "discarded: 0" in (await daemon.run("channel", "discard", "tablet", "--yes")).out
        token = await daemon.new_token("write")
        assert "now has read scope" in (await daemon.run("token", "scope", "k1", "read")).out
        assert (await daemon.refusal("watch_url", token=token, url=KETTLE)).status == 403
