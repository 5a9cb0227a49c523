"""What reaches a lock screen, and what waits for the digest."""

from datetime import datetime, time
from zoneinfo import ZoneInfo

import pytest

from tantalus.alerts.notice import Notice
from tantalus.domain.clock import DAY, HOUR
from tantalus.domain.errors import InvalidError
from tantalus.domain.events import Event, EventData, Severity
from tantalus.features.prices.timetable import Every, Timetable, Weekday, typed_time
from tests.people.scene import Member
from tests.prices.scene import HOME, sell, told, watch_lens
from tests.support.pages import product_page
from tests.support.world import KETTLE, NOON


async def test_a_drop_through_the_limit_is_one_alert_that_opens_with_price_name_and_verdict(world):
    await watch_lens(world, "560", "5", below="480", name="Lens for Rome")
    await sell(world, HOME, "470", "5", after=10 * DAY)
    assert told(world)[0].splitlines() == [
        "€475.00 · Lens for Rome · Great price",
        "Within your limit: €470.00 at home.example (was €560.00, −16%)",
        "€470.00 + €5.00 postage = €475.00",
        "Great price: 16% under the usual €565.00.",
        "Your limit: €480.00.",
        "The lowest price we have seen.",
        HOME,
    ]
    lead, twin = await world.events()
    assert twin["part_of"] == lead["id"]
    assert (await world.rpc("AppService/GetUnread"))["count"] == 1
    assert (await world.call("tantalus_overview"))["news_count"] == 1
    await world.call("event_dismiss", event_id=lead["id"])
    assert await world.events() == []


async def test_drops_above_a_limit_wait_for_their_owners_digest_which_shows_no_present(world):
    ana, luis = await Member.join(world, "Ana", language="es"), await Member.join(world, "Luis")
    scarf, broken = "https://wool.example/p/scarf", "https://broken.example/p/pan"
    for url in (KETTLE, scarf, broken):
        world.web.serve(url, product_page("3000"))
    await luis.watch(KETTLE, name="Kettle", below="100", drops_to_digest=True)
    await luis.watch(scarf, name="Scarf", below="5000", present_for=["Ana"])
    await luis.watch(broken, name="Pan")
    await luis.call("digest_set", every="daily")
    await world.show(product_page("2798"))
    assert not any("Kettle" in title for title in luis.inbox.titles)
    await world.show("", broken, status=500)
    for _ in range(4):  # from Monday to Saturday
        await world.advance(1.25 * DAY)
    digests = [each["message"] for each in luis.inbox.messages if each["title"] == "Digest: Luis"]
    assert "What fell\n• Kettle: €2,798.00 at shop.example, was €3,000.00" in digests[0]
    assert "What fell" not in digests[1]
    assert "Cannot be seen\n• Pan: " in digests[1]
    assert world.inbox.titles.count("Digest: Tantalus") == 1
    assert "Scarf" not in str([digests, world.inbox.messages])
    assert ana.inbox.messages == []
    assert "Scarf" in str(await luis.call("digest_get"))
    assert "Scarf" not in str(await ana.call("digest_get", person="Luis"))


async def test_a_new_watcher_rings_for_every_drop_until_it_is_given_a_limit(world):
    world.web.serve(KETTLE, product_page("3.20", name="Basmati rice 2 kg"))
    await world.call("watch", url=KETTLE)
    await world.show(product_page("3.00", name="Basmati rice 2 kg"))
    assert (len(told(world)), (await world.call("digest_get"))["every"]) == (1, "off")
    await world.call("change_watch", product="rice", below="1,30 €/kg")
    await world.show(product_page("2.64", name="Basmati rice 2 kg"))
    assert (len(told(world)), (await world.call("digest_get"))["every"]) == (1, "weekly")
    await world.show(product_page("2.60", name="Basmati rice 2 kg"))
    assert world.inbox.titles[1:] == ["€2.60 · Basmati rice 2 kg · Within your limit"]


async def test_a_digest_comes_when_its_reader_chose(world):
    await watch_lens(world, "560", below="100", drops_to_digest=True)
    await world.call("digest_set", weekday="tuesday")
    assert await world.call("digest_set", at="6:30 pm") == {"every": "weekly", "at": "18:30", "weekday": "tuesday"}
    assert "18:30" in (await world.refusal("digest_set", at="teatime")).text
    await sell(world, HOME, "500")
    await world.advance(NOON + DAY + 6.4 * HOUR - world.now)  # Tuesday, 18:24
    assert world.inbox.titles == []
    await world.advance(600)
    await world.advance()
    assert world.inbox.titles == ["Digest: Tantalus"]


@pytest.mark.parametrize(
    ("timetable", "now", "turn"),
    [
        (Timetable(Every.DAILY), "2027-03-28 08:59+02", "2027-03-27 09:00+01"),
        (Timetable(Every.DAILY), "2027-03-28 09:00+02", "2027-03-28 09:00+02"),
        (Timetable(Every.WEEKLY), "2027-04-03 08:00+02", "2027-03-27 09:00+01"),
        (Timetable(Every.WEEKLY, time(0), Weekday.MONDAY), "2027-04-04 23:59+02", "2027-03-29 00:00+02"),
        (Timetable(Every.DAILY, time(2, 30)), "2027-03-28 03:31+02", "2027-03-28 03:30+02"),  # that hour is skipped
        (Timetable(Every.DAILY, time(2, 30)), "2027-10-31 02:10+01", "2027-10-31 02:30+02"),  # and here it comes twice
    ],
)
def test_a_digest_keeps_to_the_households_clock_as_summer_time_begins_and_ends(timetable, now, turn):
    now, turn = (datetime.fromisoformat(each).timestamp() for each in (now, turn))
    assert timetable.last_turn(now, ZoneInfo("Europe/Madrid")) == turn


def test_a_time_is_read_as_people_type_it():
    typed = {"7": time(7), "18.30": time(18, 30), "20h": time(20), "12 AM": time(0), "12:15 p. m.": time(12, 15)}
    assert {text: typed_time(text) for text in typed} == typed
    for text in ("24", "9:60", "13 pm", "-1"):
        with pytest.raises(InvalidError):
            typed_time(text)


def test_only_a_message_about_one_thing_has_a_picture():
    def image_of(*images):
        plain = {"type": "RESTOCK", "severity": Severity.HIGH, "status": "confirmed", "detected_at": 0}
        return Notice(
            "", "", Severity.HIGH, events=[Event(**plain, data=EventData(image=each)) for each in images]
        ).image

    picture = "https://shop.example/a.png"
    assert image_of(picture, picture) == picture
    assert image_of(picture, f"{picture}?2") == image_of("file:///a.png") == image_of(f"{picture}\nX: y") == ""
