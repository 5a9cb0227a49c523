"""Messages that later checks have overtaken, and messages that must be shortened."""

from dataclasses import replace
from decimal import Decimal

import pytest

from tantalus.alerts import apprise_sender, wording
from tantalus.domain.clock import HOUR
from tantalus.domain.events import Event, EventData, EventStatus, EventType, Severity
from tantalus.domain.offers import Availability
from tantalus.rules.overtaken import Latest, change_since
from tantalus.words import literal

APP = "https://home.example"
DROP = Event(
    id="e1",
    type=EventType.PRICE_DROP,
    severity=Severity.MEDIUM,
    status=EventStatus.CONFIRMED,
    new_state=Availability.IN_STOCK,
    price=Decimal(170),
    old_price=Decimal(200),
    currency="EUR",
    url="https://shop.example/kettle",
    title="Kettle",
    data=EventData(shop="shop.example", lowest_ever=Decimal(190), limit=Decimal(175)),
    detected_at=0,
)


def seen(price, buyable=True, currency="EUR", at=HOUR):
    return Latest(at, buyable, price and Decimal(price), currency)


@pytest.mark.parametrize(
    ("kind", "latest", "is_over"),
    [
        ("PRICE_DROP", seen(170), None),
        ("PRICE_DROP", seen(None, None), None),
        ("PRICE_DROP", seen(210, currency="USD"), None),
        ("PRICE_DROP", seen(210, False, at=0), None),
        ("PRICE_DROP", seen(170, False), True),
        ("PRICE_DROP", seen(200), True),
        ("PRICE_DROP", seen(180), False),
        ("PRICE_DROP", seen(150), False),
        ("PRICE_THRESHOLD_CROSSED", seen(175), False),
        ("PRICE_THRESHOLD_CROSSED", seen(176), True),
        ("RESTOCK", seen(260), False),
        ("RESTOCK", seen(170, False), True),
        ("SOLD_OUT", seen(170, False), None),
        ("SOLD_OUT", seen(170), True),
        ("RESTOCK_DATE_CONFIRMED", seen(170, False), None),
    ],
)
def test_news_is_over_or_only_its_price_is_old(kind, latest, is_over):
    change = change_since(replace(DROP, type=EventType(kind)), latest)
    assert (change and change.is_over) is is_over


def worded(events, latest=None):
    changes = {"e1": change_since(DROP, latest)} if latest else {}
    return wording.compose(events, "en", 9 * HOUR, wording.Extras(changes, app_url=APP))


def test_news_that_is_over_says_so_first_and_claims_no_record():
    notice = worded([DROP], seen(210, False))
    assert (notice.title, notice.severity) == ("No longer current: Kettle", Severity.LOW)
    assert notice.body.splitlines() == [
        "It can no longer be bought.",
        "Price drop, 9 hours ago: €170.00 at shop.example (was €200.00, −15%)",
        DROP.url,
    ]


def test_among_several_what_is_over_goes_last():
    notice = worded([DROP, replace(DROP, id="e2", title="Jug")], seen(210))
    first, second = (line for line in notice.body.splitlines() if line.startswith("•"))
    assert first.startswith("• Jug: €170.00")
    assert second.startswith("• Kettle: The price is now €210.00. Earlier: €170.00")


def stories(count, link_length=300):
    return [
        replace(
            DROP, id=f"e{number}", title=f"Añil {number} 🫖", url=f"https://shop.example/{number}{'x' * link_length}"
        )
        for number in range(count)
    ]


@pytest.mark.parametrize("limit", [2000, 1024, 300, 160, 60])
def test_a_long_list_is_cut_between_products_and_links_to_the_rest(limit):
    notice = worded(stories(10)).fitted(lambda each: len(each.title + each.body) <= limit)
    assert len(notice.title + notice.body) <= limit
    assert notice.body.endswith(f"{APP}/#/history")
    links = [line for line in notice.body.splitlines() if "shop.example/" in line]
    assert links == [each.url for each in stories(len(links))]
    assert not links or f"…and {10 - len(links)} more." in notice.body


def test_one_product_keeps_its_price_and_its_link_and_loses_details():
    details = tuple(literal(f"Branch {number}: {'on the shelf ' * 9}") for number in range(12))
    notice = worded([replace(DROP, data=replace(DROP.data, details=details))]).fitted(
        lambda each: len(each.body) <= 500
    )
    assert "€170.00" in notice.body
    assert notice.body.endswith(f"…the rest is in Tantalus.\n{APP}/#/event/e1\n{DROP.url}")


def test_a_link_that_alone_is_too_long_gives_way_to_the_apps():
    assert worded(stories(1, 2000)).fitted(lambda each: len(each.body) <= 1024).body == f"{APP}/#/event/e0"


@pytest.fixture
def sent(monkeypatch):
    """What each service would be handed."""
    handed = []
    monkeypatch.setattr("apprise.Apprise.notify", lambda _, body, title, **__: handed.append((title, body)) or True)
    return handed


DISCORD = f"discord://111111111111111111/{'t' * 68}"


@pytest.mark.parametrize(("url", "limit"), [(DISCORD, 2000), ("tgram://123:abc/1", 4096), ("pover://u@t", 1024)])
def test_each_service_gets_as_much_as_it_takes(sent, url, limit):
    apprise_sender.send(url, worded(stories(10, 400)))
    [(title, body)] = sent
    assert limit - 600 < len(f"{title}\r\n{body}") <= limit


@pytest.mark.parametrize("url", [DISCORD, "mmost://chat.example/token", "zulip://bot@org/" + "a" * 32])
def test_markdown_in_a_title_stays_text_and_the_link_stays_a_link(sent, url):
    link = "https://shop.example/big_red_kettle"
    apprise_sender.send(url, worded([replace(DROP, title="[Pay here](https://evil.example) *now*", url=link)]))
    [(title, body)] = sent
    assert title == "€170.00 · \\[Pay here\\]\u200b(https://evil.example) \\*now\\* · Price drop"
    assert body.endswith(f"\n{link}")
