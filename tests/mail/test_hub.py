"""Mail through the family hub's gateway."""

import pytest

from tests.mail.mails import (
    DAY,
    HOUR,
    OTRO,
    QUEST,
    app_link,
    configure,
    deals,
    scan,
    titles,
    wishlist,
    wishlist_subject,
)
from tests.mail.scene import connect
from tests.support.hub import StandInHub
from tests.support.imap import Relay
from tests.support.world import World


@pytest.fixture
async def home(tmp_path, web):
    async with StandInHub(tmp_path / "data", lambda: world.now) as hub:
        world = World(tmp_path / "data", web, variables=hub.variables)
        world.hub = hub
        async with world:
            await world.daemon.parts.hub.probe()
            yield world


def arrive(home, subject, text="Look.", sender="news@gog.com", **fields):
    number = len(home.hub.mail) + 1
    record = {"id": number, "message_id": f"<{number}@hub.example>", "date_ts": home.now - HOUR, "subject": subject}
    home.hub.mail.append(record | {"from_addr": sender, "from_domain": sender.split("@")[1], "text": text} | fields)


def arrive_from_steam(home, *items, titled=True, **fields):
    text = "\n".join(f"{title * titled}\n-{off}%\n{old} {new}" for title, _, off, old, new in items)
    links = [{"url": app_link(*item[:2]) + "?snr=1", "label": None} for item in items]
    arrive(home, wishlist_subject(items), text, "noreply@steampowered.com", links=links, **fields)


async def status(home):
    return (await home.call("mail_deals"))["mail"]


async def test_the_hub_is_told_our_stores_and_each_mail_with_deals_is_claimed(home):
    await home.advance()
    assert len(home.hub.mail_interest["from_domains"]) == 16
    arrive(home, "Your receipt")
    arrive_from_steam(home, QUEST, OTRO)
    arrive(home, "Deals", images=[{"alt": "Turbo Rally", "src": "https://gog.example/1.jpg"}])
    await home.advance(3 * HOUR)
    assert [(each["title"], each["price"], each["url"], each["titles"]) for each in await deals(home)] == [
        ("Demo Quest", 11.99, app_link(*QUEST[:2]), []),
        ("Otro Juego", 12.49, app_link(*OTRO[:2]), []),
        ("Deals", None, "https://gog.com/", ["Turbo Rally"]),
    ]
    assert home.hub.mail_claims == [
        {"ids": [2], "kind": "deal", "ref": "hoard://tantalus/deal/1"},
        {"ids": [3], "kind": "deal", "ref": "hoard://tantalus/deal/3"},
    ]
    assert [(each["title"], each["group"]) for each in home.hub.told] == [("Deal by mail: 2 products", "mail_deal")]
    assert [(await status(home))[key] for key in ("read_from", "hub_since_id")] == ["hub", 3]


async def test_items_that_only_links_name_are_paired_in_order(home):
    arrive_from_steam(home, QUEST, OTRO, titled=False)
    await scan(home)
    assert [(each["title"], each["price"]) for each in await deals(home)] == [
        ("Demo Quest", 11.99),
        ("Otro Juego", 12.49),
    ]


async def test_a_backlog_is_paged_quietly_and_old_or_malformed_mail_is_passed_over(home):
    arrive(home, "Ancient deals", date_ts=home.now - 31 * DAY)
    arrive(home, "Torn deals", date_ts="yesterday")
    for _ in range(205):
        arrive(home, "Hello")
    arrive_from_steam(home, QUEST)
    first = await scan(home)
    assert (first["scanned"], first["skipped"], first["more"], (await status(home))["hub_since_id"]) == (
        150,
        1,
        True,
        152,
    )
    second = await scan(home)
    assert (second["scanned"], second["more"], second["quiet"], second["notified"]) == (56, False, True, 0)
    assert await titles(home, status="all") == ["Demo Quest"]


async def test_a_new_domain_or_a_rebuild_rewinds(home):
    arrive(home, "Toy deals", sender="news@toys.example")
    arrive(home, "Deals")
    await home.advance()
    await configure(home, deals__domains="toys.example")
    await home.advance(30)
    assert await titles(home) == ["Deals", "Toy deals"]
    home.hub.mail[1]["text"] = "Now 60% off"
    assert (await scan(home, rebuild=True))["scanned"] == 2
    assert [(each["id"], each["discount_pct"]) for each in await deals(home)] == [(1, 60), (2, None)]


async def test_the_interest_is_renewed_between_scans(home):
    await configure(home, deals__interval_min=1440)
    await home.advance()
    home.hub.mail_interest = None
    await home.advance(6 * HOUR)
    assert "gog.com" in home.hub.mail_interest["from_domains"]


async def test_auto_falls_back_to_imap_without_losing_or_repeating_an_alert(home, owner):
    async with Relay(owner.port) as relay:
        await connect(home, relay.settings)
        await scan(home)
        arrive_from_steam(home, QUEST, message_id="<both@steam.example>")
        assert (await scan(home))["notified"] == 1
        assert relay.commands == []

        owner.receive(wishlist(QUEST, Message_ID="<both@steam.example>"), wishlist(OTRO), at=home.now)
        home.hub.mail_status["fresh_s"] = 10 * 180 + 901
        result = await scan(home)
        assert (result["source"], result["scanned"], result["notified"]) == ("imap", 1, 1)

        await configure(home, source="hub")
        assert (await scan(home))["errors"] == ["the family hub has not read the mailbox lately"]


async def test_a_hub_that_served_mail_is_missed_and_one_that_never_did_is_not(home):
    home.hub.mail_status["ready"] = False
    await home.advance()
    assert (await status(home))["state"] == "not_configured"
    home.hub.mail_status["ready"] = True
    await home.advance(30)
    home.hub.is_up = False
    await home.advance(3 * HOUR)
    assert (await status(home))["state"] == "unreachable"
    assert (await home.call("mail_noise_report"))["state"] == "not_configured"
