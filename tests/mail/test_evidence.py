"""What a mail's wording is taken for."""

import pytest

from tantalus.features.mail.demo.mails import mail
from tantalus.features.mail.domains import store_behind
from tantalus.features.mail.library import Library
from tantalus.features.mail.matching import Wishes
from tantalus.features.mail.message import BrokenMailError, read_envelope, unsubscribe_link
from tantalus.features.mail.shops import BUILT_IN
from tests.mail.mails import GOG, campaign
from tests.mail.test_reading import read
from tests.support.world import NOON

FOOTER = "\nYou are receiving this mail as a customer. Unsubscribe\nOur outlet always has 40% off."


@pytest.mark.parametrize(
    ("subject", "text", "expected"),
    [
        ("Get 60% off your order today", "Look.", (60, False)),
        ("-30% en novela con envío en 24 h", "Mira.", (30, False)),
        ("Boots", "All boots are half price.", (50, False)),
        ("Boots are FIFTY PERCENT OFF", "Look.", (50, False)),
        ("Botas", "Todas a mitad de precio.", (50, False)),
        ("Take an extra 25% on coats", "Up to 60% off.", (25, False)),
        ("Hasta un 50% + 15% extra", "Mira.", (50, True)),
        ("Todo al 40%", "Mira.", (40, False)),
        ("Boots", "Our winter clearance has begun.", (None, False)),
        ("Demo Quest 2 -60%", "Look.", (60, False)),
        ("Demo Quest 76 - 80% off", "Look.", (80, False)),
        ("20% off lamps", "Warm light for every room." + FOOTER, (20, False)),
        ("Rebajas", "Ya están aquí. Invita a un amigo y llévate un 50% de descuento.", (None, False)),
        ("New lamps", "Warm light for every room, in brass and in oak." + FOOTER, None),
        ("Llega la consola", "Llévatela hoy, hasta el 100% financiado.", None),
        ("Llega la consola", "Financia hasta el 80% en 12 meses.", None),
        ("The new chip", "It is up to 40% faster.", None),
        ("New boots", "Women | Men | Kids | Sale", None),
        ("Good choice!", "Order number 8812\nBoots, 50% off\nSubtotal: 40 €", None),
    ],
)
def test_a_sale_and_its_headline(subject, text, expected):
    assert [(each.discount_pct, each.up_to) for each in read(mail(GOG, subject, text))] == [expected] * bool(expected)


def row(title, off=""):
    return f"<tr><td><a href='https://www.gog.com/game/{len(title)}'>{title}</a></td><td>{off}</td></tr>"


@pytest.mark.parametrize(
    ("subject", "html", "expected"),
    [
        ("Winter sale", f"<table>{row('Tide Runner', '-90%')}{row('Moss Kingdom', '-10%')}</table>", (10, False)),
        ("Tide Runner -90%", "<h2>Tide Runner</h2><p>-90%</p><h2>Moss Kingdom</h2><p>-10%</p>", (10, False)),
        ("Tide Runner -90%, Moss Kingdom -10%", "<p>Look</p>", (10, False)),
        ("Deals", "<p>Save 90% on Tide Runner and 10% off Moss Kingdom.</p>", (10, False)),
        ("Tide Runner is 90% off", "<img alt='Tide Runner'><img alt='Moss Kingdom'>Look", (None, False)),
        ("Everything is 30% off", "<h2>Moss Kingdom</h2><p>A quiet adventure.</p>", (30, False)),
        ("Up to 90% off", "<a href='https://www.gog.com/game/m'>Moss Kingdom</a>", (90, True)),
        ("Winter sale", f"<table>{row('Moss Kingdom Soundtrack', '-50%')}</table>", None),
    ],
)
def test_a_wished_title_has_its_own_discount_and_no_others(subject, html, expected):
    [deal] = read(mail(GOG, subject, html=html))
    [verdict] = Wishes(Library(), ["Moss Kingdom"], []).verdicts(deal)
    assert (verdict.offer and (verdict.offer.discount_pct, verdict.offer.up_to)) == expected


def test_each_wish_in_a_campaign_has_its_verdict():
    [deal] = read(campaign("Tide Runner", "Other", "Moss Kingdom"))
    verdicts = Wishes(Library(), ["Moss Kingdom", "Tide Runner"], []).verdicts(deal)
    assert [each.title for each in verdicts] == ["Tide Runner", "Moss Kingdom"]


@pytest.mark.parametrize(
    ("sender", "headers", "store"),
    [
        ("news_at_instant-gaming_com_x7k@relay.example", {}, "igs"),
        ("alias+news=mail.gog.com@relay.example", {}, "gog"),
        ('"news@gog.com [via Relay]" <replies@relay.example>', {}, "gog"),
        ("x7k@relay.example", {"X_Original_From": GOG}, "gog"),
        ("news_at_notgog_com@relay.example", {}, None),
        ("gog.com@relay.example", {}, None),
    ],
)
def test_a_stores_mail_is_known_through_an_alias(sender, headers, store):
    found = store_behind(read_envelope(campaign(sender=sender, **headers), NOON), list(BUILT_IN.values()))
    assert (found and found.id) == store


@pytest.mark.parametrize(("first_hop", "forged"), [("dmarc=pass", False), ("dmarc=fail", True)])
def test_forwarded_mail_with_a_whole_chain_has_a_caveat_and_is_not_forged(first_hop, forged):
    results = {"Authentication_Results": "mx.example; dmarc=fail; arc=pass"}
    [deal] = read(campaign(ARC_Authentication_Results=f"i=1; first.example; {first_hop}", **results))
    assert (deal.forged, "forwarded" in deal.caveat) == (forged, not forged)


@pytest.mark.parametrize(
    "parts",
    [
        {"html": '<a href="https://a.example/x">Shop</a> <a href="https://a.example/7">Darse de baja</a>'},
        {"html": '<p>To unsubscribe, <a href="https://a.example/7">click here</a>.</p>'},
        {"text": "Shop: https://a.example/x\n\nTo opt out, visit\nhttps://a.example/7."},
    ],
)
def test_the_link_to_unsubscribe_is_found_in_the_body(parts):
    assert unsubscribe_link(mail(GOG, "News", **parts)) == "https://a.example/7"


def test_deeply_nested_parts_are_refused_before_they_are_parsed():
    parts = b"".join(b"Content-Type: multipart/mixed; boundary=b%d\n\n--b%d\n" % (n, n) for n in range(41))
    with pytest.raises(BrokenMailError, match="more than 40 parts that hold"):
        read(b"From: a@gog.com\nDate: 1 Mar 2027 11:00 +0000\n" + parts)
