from tantalus.features.mail import noise_reader
from tantalus.features.mail.demo.mails import mail, promotion
from tests.mail.mails import DAY, HOUR, campaign, imported
from tests.support.imap import USER


def many(count, domain, **options):
    return [promotion(domain, **options) for _ in range(count)]


async def test_the_report_counts_each_domain_from_headers_alone(world, owner, relay):
    latest = {"List_Unsubscribe": "<mailto:new@shoes.co.uk>,\t<https://shoes.co.uk/u?t=2>, <https://other.example/>"}
    owner.receive(
        promotion("news.shoes.co.uk", at=world.now - 60, List_Unsubscribe_Post="List-Unsubscribe=One-Click", **latest),
        *many(3, "shoes.co.uk", name="offers"),
        *many(2, "hats.co.uk"),
        *many(3, "till.example"),
        *(mail("news@till.example", "Your receipt", "Paid.") for _ in range(7)),
        *many(3, "bazaar.example", name="tracking"),
        *many(5, "gog.com"),
        mail("facturacion@water.example", "Bill", "Pay."),
        mail(USER, "Sent", "Hello."),
        b"Subject: from nobody\r\n\r\nHello",
        at=world.now,
    )
    owner.receive(*many(9, "old.example", at=world.now - 30 * DAY - HOUR), at=world.now - 30 * DAY - HOUR)
    report = await world.call("mail_noise_report")
    totals = ("total", "own", "inbound", "skipped", "promotional", "promotional_share", "domains_seen", "noise_count")
    assert [report[key] for key in totals] == [26, 1, 25, 1, 17, 0.68, 6, 7]
    assert [(each["domain"], each["consumers"]) for each in report["noise"]] == [
        ("shoes.co.uk", []),
        ("bazaar.example", ["Phileas"]),
    ]
    assert [(each["domain"], each["count"], each["consumers"]) for each in report["top"] if not each["is_noise"]] == [
        ("till.example", 10, ["Ledger"]),
        ("gog.com", 5, ["Tantalus"]),
        ("hats.co.uk", 2, []),
        ("water.example", 1, ["Ledger"]),
    ]
    shoes = report["noise"][0]
    assert (shoes["share"], shoes["last_date"]) == (0.16, "2027-03-01")
    assert shoes["senders"] == ["offers@shoes.co.uk", "news@news.shoes.co.uk"]
    assert [(each["count"], each["http"], each["mailto"], each["one_click"]) for each in shoes["lists"]] == [
        (3, "https://shoes.co.uk/u?t=1", "mailto:stop@shoes.co.uk", False),
        (1, "https://shoes.co.uk/u?t=2", "mailto:new@shoes.co.uk", True),
    ]
    assert (shoes["unsubscribe"]["http"], shoes["unsubscribe"]["mails_with_header"]) == ("https://shoes.co.uk/u?t=1", 4)
    assert relay.bodies_fetched == []
    assert (await world.call("mail_noise_report", days=31, top=1))["noise"][0]["domain"] == "old.example"


async def test_a_count_is_kept_for_ten_minutes_and_a_failure_is_not(world, owner, relay):
    async def total(**arguments):
        return (await world.call("mail_noise_report", **arguments))["total"]

    relay.interfere = lambda command: "drop" if command.startswith("EXAMINE") else None
    assert (await world.call("mail_noise_report"))["state"] == "unreachable"
    relay.interfere = lambda command: None
    owner.receive(campaign(), at=world.now)
    assert await total() == 1
    owner.receive(campaign(), at=world.now)
    assert (await total(), await total(refresh=True)) == (1, 2)
    owner.receive(campaign(), at=world.now)
    world.now += 600
    assert await total() == 3


async def test_a_large_mailbox_is_read_in_slices_and_past_the_limit_the_newest_count(world, owner, relay, monkeypatch):
    monkeypatch.setattr(noise_reader, "_PER_SEARCH", 4)
    monkeypatch.setattr(noise_reader, "_PER_FETCH", 3)
    owner.receive(*many(5, "early.example"), *many(6, "late.example"), at=world.now)
    whole = await world.call("mail_noise_report")
    assert ([each["count"] for each in whole["top"]], whole["capped"]) == ([6, 5], False)
    assert [each for each in relay.commands if each.startswith("FETCH")] == ["FETCH 8 (UID)", "FETCH 4 (UID)"]
    monkeypatch.setattr(noise_reader, "MAX_MAILS", 7)
    newest = await world.call("mail_noise_report", refresh=True)
    assert ([each["count"] for each in newest["top"]], newest["capped"]) == ([6, 1], True)


async def test_without_an_account_imported_mail_is_counted_once_with_its_gmail_labels(world):
    refused = await world.call("mail_noise_report")
    assert (refused["ok"], refused["state"]) == (False, "not_configured")
    mails = many(3, "shoes.example", List_Unsubscribe=None, X_Gmail_Labels="Recibidos,Categoría Promociones")
    await imported(world, *mails, mail(USER, "Hello", "Hello.", X_Gmail_Labels="Opened,Sent"))
    await imported(world, *mails)
    report = await world.call("mail_noise_report")
    assert (report["source"], report["total"], report["own"]) == ("files", 4, 1)
    assert report["noise"][0]["categories"] == {"promotions": 3}


async def test_one_body_is_read_of_a_list_whose_headers_give_no_way_out(world, owner, relay):
    html = 'New hats. <a href="https://hats.example/bye">Unsubscribe</a>'
    owner.receive(*(mail("news@hats.example", "Hats", html=html) for _ in range(4)), at=world.now)
    [hats] = (await world.call("mail_noise_report"))["noise"]
    assert (hats["promotional"], hats["unsubscribe"]["http"]) == (4, "https://hats.example/bye")
    assert len(relay.bodies_fetched) == 1
