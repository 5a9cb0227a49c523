from datetime import date

import icalendar
import pytest

from tantalus.core.agenda import Entry
from tests.support.pages import PRE, product_page
from tests.support.world import KETTLE

DAY = date(2027, 3, 5)


def preorder(name="Copper kettle"):
    return product_page(state=PRE, name=name).replace(
        '"priceCurrency"', f'"availabilityStarts": "{DAY}", "priceCurrency"'
    )


async def get(world, url, token=""):
    async with world.http.get(url, headers={"Authorization": f"Bearer {token}"} if token else {}) as reply:
        return reply.status, await (reply.json() if reply.content_type == "application/json" else reply.read())


async def agenda(world, query=""):
    return (await get(world, f"{world.url}/api/family/agenda?{query}", world.token))[1]


async def test_a_stated_date_is_on_the_agenda_while_its_target_runs_and_says_when_it_is_old(world):
    target_id = await world.watch(preorder())
    item = {"id": f"tantalus:release:{target_id}", "title": "Copper kettle", "start": "2027-03-05", "all_day": True}
    item |= {
        "kind": "release",
        "priority": "normal",
        "url": KETTLE,
        "detail": "On pre-order at shop.example",
        "sphere": "",
    }
    asked = {"from": "2027-02-22", "to": "2027-04-30", "sphere": "home"}
    assert await agenda(world, "sphere=home") == {"ok": True, "items": [item], **asked}
    assert (await agenda(world, "from=2027-03-06"))["items"] == []
    await world.show("Down", status=500)
    assert (await world.call("agenda_list"))["entries"][0]["detail"].endswith("(last read on March 1, 2027)")
    await world.call("target_update", target_id=target_id, status="paused")
    assert (await agenda(world))["items"] == []


async def test_odd_ranges_are_mended_for_the_hub_and_refused_for_a_tool(world):
    spans = {
        "from=soon&to=2027-02-30": ("2027-02-22", "2027-04-30"),
        "from=2027-05-01&to=2027-04-01": ("2027-04-01", "2027-05-01"),
        "from=2027-01-01&to=9999-12-31": ("2027-01-01", "2028-02-05"),
        "from=9999-12-31&to=9999-12-31": ("9999-12-31", "9999-12-31"),
    }
    for query, span in spans.items():
        reply = await agenda(world, query)
        assert (reply["from"], reply["to"]) == span
    assert (await world.refusal("agenda_list", last_day="soon")).body["issues"][0]["loc"] == "last_day"


async def test_a_features_entry_replaces_a_targets_and_the_list_is_bounded(world):
    await world.watch(preorder())
    release = Entry(id="r1", title="COPPER KETTLE", day=DAY, urgent=True)
    later = [Entry(id=f"r{number}", title="Wave", day=date(2027, 4, 1)) for number in range(2, 600)]
    world.daemon.parts.agenda.add_source(lambda *_: [*later, release])
    items = (await agenda(world))["items"]
    assert [(each["id"], each["priority"]) for each in items[:2]] == [
        ("tantalus:release:r1", "high"),
        ("tantalus:release:r2", "normal"),
    ]
    assert len(items) == 500


async def test_the_hub_gets_its_own_form_of_a_refusal_and_of_a_failure(world):
    status, refusal = await get(world, f"{world.url}/api/family/agenda")
    assert (status, refusal["ok"], refusal["items"]) == (401, False, [])
    world.daemon.parts.agenda.add_source(lambda *_: 1 / 0)
    failure = {"ok": False, "error": "the agenda could not be read", "items": []}
    assert await get(world, f"{world.url}/api/family/agenda", world.token) == (200, failure)


async def new_link(world):
    return (await world.rpc("FamilyService/CreateCalendarLink"))["url"]


@pytest.mark.parametrize("name", ["Tetera, ñ; <b>é</b> \\ " + "long " * 20 + "end", "x\r\nEND:VEVENT\r\nBEGIN:VEVENT"])
async def test_the_feed_holds_a_shops_text_as_text(world, name):
    await world.watch(preorder(), label=name)
    [event] = icalendar.Calendar.from_ical((await get(world, await new_link(world)))[1]).events
    assert (event.summary, event.start, event.end, event.url) == (" ".join(name.split()), DAY, date(2027, 3, 6), KETTLE)


async def test_only_the_latest_link_opens_the_feed_and_it_opens_nothing_else(world):
    assert (await get(world, f"{world.url}/calendar/{world.token}.ics"))[0] == 404
    former, link = await new_link(world), await new_link(world)
    key = link.rpartition("/")[2].removesuffix(".ics")
    assert [(await get(world, each))[0] for each in (former, link)] == [404, 200]
    assert (await world.refusal("watcher_list", token=key)).status == 401
    assert not any(key.encode() in path.read_bytes() for path in world.environment.data_dir.glob("tantalus.db*"))
    await world.restart()
    link = f"{world.url}/calendar/{key}.ics"
    assert (await get(world, link))[0] == 200
    await world.rpc("FamilyService/RevokeCalendarLink")
    assert (await get(world, link))[0] == 404
