"""Scans of a real IMAP server."""

import ipaddress
import json
import re
import ssl
from datetime import UTC, datetime, timedelta

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tantalus.features.mail import imap, imap_source
from tantalus.features.mail.demo.mails import mail, promotion
from tests.mail.mails import DAY, GOG, HOUR, OTRO, QUEST, STEAM, campaign, configure, deals, scan, titles, wishlist
from tests.mail.scene import connect
from tests.support.imap import ALL_MAIL, PASSWORD, Relay, pymap

READING = re.compile(
    r"CAPABILITY|ID .*|LOGIN .*|LIST .*|EXAMINE .*|UID SEARCH .*|UID FETCH [\d,]+ \((?P<items>.*)\)|LOGOUT"
)
HARMLESS_ITEM = re.compile(r"RFC822\.SIZE|INTERNALDATE|BODY\.PEEK\[[^\]]*\]| ")


def games(count, first=0):
    return [
        wishlist((f"Game {chr(65 + n % 26)}{n}", 500 + n, 30, "10,00€", "7,00€")) for n in range(first, first + count)
    ]


async def status(world):
    return (await world.call("tantalus_status"))["mail"]


async def test_nothing_in_the_mailbox_changes_and_nothing_in_a_mail_is_fetched(world, owner, relay):
    owner.receive(wishlist(QUEST, OTRO), promotion("shoes.example"), at=world.now)
    owner.receive(campaign("Otro Juego"), at=world.now, flags=["\\Seen", "\\Flagged"])
    owner.receive(campaign(subject="Old deals"), at=world.now, flags=["\\Deleted"])
    before = owner.flags()
    assert [b"\\Seen" in flags for flags in before.values()] == [False, False, True, False]

    assert (await scan(world))["deals_new"] == 4
    await scan(world, rebuild=True)
    assert (await world.call("mail_noise_report"))["total"] == 4
    assert (await world.rpc("MailService/TestMailAccount"))["mails"] == 4
    await world.call("mail_deal_set", deal_id=1, status="dismissed")

    assert owner.flags() == before
    assert len(relay.bodies_fetched) == 6
    for command in relay.commands:
        found = READING.fullmatch(command)
        assert found, command
        assert not HARMLESS_ITEM.sub("", found["items"] or ""), command
    assert world.web.visits == []


async def test_the_first_scan_is_quiet_and_later_mail_alerts_once(world, owner, relay):
    owner.receive(wishlist(QUEST), at=world.now)
    await world.advance()
    assert await titles(world, matched_only=True) == ["Demo Quest"]
    assert (await status(world))["state"] == "ok"

    owner.receive(wishlist(OTRO, at=world.now), at=world.now)
    await world.advance(2 * HOUR)
    assert world.inbox.messages == []
    await world.advance(HOUR)
    [message] = world.inbox.messages
    assert message["title"] == "€12.49 · Otro Juego · Deal by mail"
    assert message["message"].splitlines() == [
        "€12.49 at Steam (was €24.99, −50%)",
        "It is on your Steam wishlist.",
        "Ends Mon 8 Mar, 18:00.",
        "https://store.steampowered.com/app/100002/Otro_Juego/",
    ]
    [event] = await world.events()
    assert (event["type"], event["severity"], event["confidence"]) == ("MAIL_DEAL", "high", 85)

    await world.restart()
    owner.receive(wishlist(OTRO, at=world.now), at=world.now)  # a reminder
    await world.advance(3 * HOUR)
    await scan(world, rebuild=True)
    await world.advance()
    assert (len(world.inbox.messages), len(await deals(world))) == (1, 2)


async def test_a_second_scan_asks_only_about_new_mail(world, owner, relay):
    owner.receive(*games(3), promotion("shoes.example"), at=world.now)
    await scan(world)
    relay.commands.clear()
    assert (await scan(world))["scanned"] == 0
    assert not [each for each in relay.commands if each.startswith("UID")]

    owner.receive(wishlist(QUEST), promotion("shoes.example"), at=world.now)
    *_, store_uid, other_uid = owner.flags()
    assert (await scan(world))["scanned"] == 1
    assert [each.split()[2] for each in relay.commands if "FETCH" in each] == [
        f"{store_uid},{other_uid}",
        str(store_uid),
    ]


async def test_only_the_stores_own_domains_are_read_and_a_new_one_is_read_from_the_start(world, owner, relay):
    senders = [GOG, "sale@notgog.com", "gog.com@evil.example", '"news@gog.com" <a@evil.example>', "a@mail.toys.example"]
    owner.receive(*(campaign(subject=f"Deals {n}", sender=each) for n, each in enumerate(senders)), at=world.now)
    await world.advance()
    assert await titles(world) == ["Deals 0"]
    await configure(world, deals__domains="https://www.Toys.example/shop")
    await world.advance(30)
    assert await titles(world) == ["Deals 0", "Deals 4"]
    assert len(relay.bodies_fetched) == 2


async def test_a_longer_history_reaches_older_mail(world, owner, relay):
    owner.receive(campaign(at=world.now - 50 * DAY), at=world.now - 50 * DAY)
    assert (await scan(world))["scanned"] == 0
    assert (await scan(world, days=60))["scanned"] == 1


async def test_a_changed_uidvalidity_loses_and_repeats_nothing(world, owner, relay):
    known = [promotion("shoes.example"), promotion("shoes.example"), wishlist(QUEST)]
    owner.client.create_folder("Shops")
    owner.receive(*known, at=world.now, folder="Shops")
    await configure(world, imap__folder="Shops")
    await scan(world)
    validity = owner.client.folder_status("Shops")[b"UIDVALIDITY"]

    owner.client.delete_folder("Shops")
    owner.client.create_folder("Shops")
    owner.receive(wishlist(OTRO), known[2], at=world.now, folder="Shops")  # the new mail is below the old watermark
    assert owner.client.folder_status("Shops")[b"UIDVALIDITY"] != validity
    result = await scan(world)
    assert (result["scanned"], result["notified"], len(relay.bodies_fetched)) == (1, 1, 2)


async def test_a_dropped_connection_keeps_what_was_stored_and_the_next_scan_takes_the_rest(world, owner, relay):
    await scan(world)
    owner.receive(*games(30), at=world.now)
    relay.interfere = lambda command: "drop" if len(relay.bodies_fetched) == 28 else None
    result = await scan(world)
    assert (result["ok"], result["scanned"]) == (False, 25)
    found = await world.call("tantalus_status")
    assert found["mail"]["state"] == "unreachable"
    assert f"The mailbox cannot be read: the connection to 127.0.0.1:{relay.port} was dropped." in found["warnings"]

    relay.interfere = lambda command: None
    await world.advance(15 * 60)
    assert (await status(world))["state"] == "ok"
    assert (await world.call("mail_deals", limit=1))["total"] == 30
    assert (await world.call("tantalus_status"))["counts"]["unseen_events"] == 30


async def test_the_watermark_stays_when_the_deals_cannot_be_stored(world, owner, relay, monkeypatch):
    await scan(world)
    owner.receive(wishlist(QUEST), at=world.now)
    with monkeypatch.context() as broken:
        broken.setattr("tantalus.store.messages.attach", lambda *_: 1 / 0)
        assert not (await scan(world))["ok"]
    assert await deals(world) == []
    assert (await scan(world))["notified"] == 1


async def test_a_backlog_is_read_in_turns_and_stays_quiet_to_its_end(world, owner, relay, monkeypatch):
    monkeypatch.setattr(imap_source, "MAILS_PER_SCAN", 25)
    owner.receive(*games(27), at=world.now)
    await world.advance()
    assert [(await status(world))[key] for key in ("active_deals", "catching_up", "first_scan_done")] == [
        25,
        True,
        False,
    ]
    await world.advance(60)
    assert [(await status(world))[key] for key in ("active_deals", "catching_up", "first_scan_done")] == [
        27,
        False,
        True,
    ]
    assert world.inbox.messages == []


async def test_a_broken_huge_or_withheld_mail_is_counted_and_the_scan_goes_on(world, owner, relay):
    huge = mail(STEAM, "Huge deals", ("y" * 70 + "\n") * 75_000)
    torn = b"From: a@gog.com\r\nSubject: Deals\r\nContent-Type: multipart/mixed; boundary=gone\r\n\r\n\xff\xfe"
    owner.receive(huge, torn, campaign(subject="Withheld deals"), wishlist(QUEST), at=world.now)
    too_large, _, withheld, _ = owner.flags()
    relay.interfere = lambda command: (
        "NO damaged" if "FETCH" in command and str(withheld) in command.split()[2] else None
    )
    result = await scan(world)
    assert (result["ok"], result["scanned"], result["skipped"]) == (True, 1, 3)
    assert f"mail {too_large} from Steam is larger than 5 MB" in result["errors"]
    assert too_large not in relay.bodies_fetched
    assert await titles(world) == ["Demo Quest"]
    assert (await scan(world))["skipped"] == 0
    assert (await status(world))["skipped"] == 3

    relay.interfere = lambda command: None
    assert (await scan(world))["deals_new"] == 1
    relay.commands.clear()
    await scan(world)
    assert not [each for each in relay.commands if each.startswith("UID")]


async def test_a_busy_server_makes_the_scan_wait_and_skips_nothing(world, owner, relay):
    owner.receive(wishlist(QUEST), at=world.now)
    relay.interfere = lambda command: "NO [UNAVAILABLE] later" if "BODY.PEEK[]" in command else None
    assert not (await scan(world))["ok"]
    relay.interfere = lambda command: None
    assert (await scan(world))["deals_new"] == 1


async def test_a_password_that_stops_working_is_told_once_and_loses_nothing(world, owner, relay):
    await world.advance()
    owner.receive(wishlist(QUEST), at=world.now)
    await world.call("secret_set", name="IMAP_PASSWORD", value="contraseña revocada")
    await world.advance(30)
    found = await status(world)
    assert (found["state"], found["last_ok_ts"]) == ("login_refused", world.now - 30)
    assert (await world.rpc("MailService/TestMailAccount"))["state"] == "MAIL_STATE_LOGIN_REFUSED"
    relay.commands.clear()
    await world.advance(HOUR)
    assert relay.commands == []
    await world.advance(2 * HOUR)
    assert world.inbox.titles == ["Cannot be watched: Mail deals"]
    assert "refused the user name or password" in world.inbox.messages[0]["message"]

    await world.call("secret_set", name="IMAP_PASSWORD", value=PASSWORD)
    await world.advance(30)
    assert sorted(world.inbox.titles[1:]) == ["Being watched again: Mail deals", "€11.99 · Demo Quest · Deal by mail"]


async def test_a_server_that_stays_away_for_hours_is_told(world, owner, relay):
    relay.interfere = lambda command: "drop" if command.startswith("LOGIN") else None
    for _ in range(3):
        await world.advance(2 * HOUR)
    assert ((await status(world))["state"], world.inbox.titles) == ("unreachable", [])
    await world.advance(2 * HOUR)
    assert world.inbox.titles == ["Cannot be watched: Mail deals"]


async def test_the_password_is_write_only_and_does_not_follow_a_changed_server(world, relay):
    await scan(world)
    replies = [await world.call(tool) for tool in ("notify_status", "tantalus_status", "config_export", "mail_deals")]
    assert PASSWORD not in json.dumps(replies)
    writer = await world.new_token("write")
    assert (await world.refusal("settings_set", token=writer, values={"mail.imap.port": "1"})).code == "forbidden"
    assert (await configure(world, imap__host="localhost"))["cleared_secrets"] == ["IMAP_PASSWORD"]
    assert (await scan(world))["errors"] == ["no mail account is set up"]


async def test_gmail_is_read_in_all_mail_with_one_search_and_its_categories(world, owner, relay, monkeypatch):
    monkeypatch.setattr(imap, "_ALL_LOOKED_AT", 2)
    relay.is_gmail = True
    owner.client.create_folder(ALL_MAIL)
    owner.receive(wishlist(QUEST), promotion("friend.example", List_Unsubscribe=None), at=world.now, folder=ALL_MAIL)
    tabbed = [promotion("shoes.example", List_Unsubscribe=None) for _ in range(3)]
    owner.receive(*tabbed, at=world.now, folder=ALL_MAIL, flags=["\\Flagged"])
    owner.receive(*(promotion("bank.example") for _ in range(3)), at=world.now, folder=ALL_MAIL, flags=["\\Draft"])
    assert (await scan(world))["deals_new"] == 1
    [search] = [each for each in relay.commands if "from:" in each]
    assert 'X-GM-RAW "from:(agapea.com OR bibliostock.com OR ' in search

    report = await world.call("mail_noise_report")
    assert [each["domain"] for each in report["noise"]] == ["shoes.example"]
    by_domain = {each["domain"]: (each["categories"], each["promotional"]) for each in report["top"]}
    assert (by_domain["shoes.example"], by_domain["bank.example"]) == (({"promotions": 3}, 3), ({"updates": 3}, 0))


@pytest.fixture
def certificate(tmp_path):
    """Self-signed, for 127.0.0.1 only; the file also holds its key."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "mail")])
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(1), now + timedelta(1))
    address = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    signed, pem = builder.add_extension(address, False).sign(key, hashes.SHA256()), serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    (tmp_path / "mail.pem").write_bytes(signed.public_bytes(pem) + private)
    return str(tmp_path / "mail.pem")


async def signing_in(world, settings, **changes):
    await connect(world, settings | {f"mail.imap.{name}": str(value) for name, value in changes.items()})
    reply = await world.rpc("MailService/TestMailAccount")
    return f"{reply['state'].removeprefix('MAIL_STATE_')} {reply.get('error', '')}"


async def test_the_password_goes_only_to_a_server_with_a_trusted_certificate(world, owner, certificate, monkeypatch):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate)
    async with Relay(owner.port, context) as secure:
        assert re.match("INSECURE .* not trusted: self.signed", await signing_in(world, secure.settings))
        monkeypatch.setenv("SSL_CERT_FILE", certificate)
        assert re.match("INSECURE .* Hostname mismatch", await signing_in(world, secure.settings, host="localhost"))
        assert secure.commands == []
        assert await signing_in(world, secure.settings) == "OK "


async def test_starttls_is_verified_too(world, relay, certificate, monkeypatch):
    with pymap("--cert", certificate, "--key", certificate) as port:
        assert "not trusted" in await signing_in(world, relay.settings, port=port, security="starttls")
        monkeypatch.setenv("SSL_CERT_FILE", certificate)
        assert await signing_in(world, relay.settings, port=port, security="starttls") == "OK "


async def test_each_mistake_in_the_account_is_named(world, relay):
    assert "does not offer STARTTLS" in await signing_in(world, relay.settings, security="starttls")
    assert not [each for each in relay.commands if "LOGIN" in each]
    assert "does not speak TLS" in await signing_in(world, relay.settings, security="tls", port=relay.server_port)
    assert "has no folder 'Shops'" in await signing_in(world, relay.settings, folder="Shops")
    assert "not sent to imap.mail.example in clear" in await signing_in(world, relay.settings, host="imap.mail.example")
    async with Relay(relay.server_port) as closed:
        pass
    assert re.match("UNREACHABLE .* cannot be reached", await signing_in(world, closed.settings))


async def test_with_scans_off_only_a_person_starts_one(world, owner, relay):
    owner.receive(wishlist(QUEST), at=world.now)
    await configure(world, deals__enabled=0, source="faustus")
    await world.advance(DAY)
    found = await status(world)
    assert (relay.commands, found["next_scan_ts"], found["source"]) == ([], None, "imap")
    assert (await scan(world))["deals_new"] == 1


async def test_scans_go_on_after_the_clock_is_set_back(world, owner, relay):
    world.now += 365 * DAY
    await world.advance()
    world.now -= 365 * DAY
    owner.receive(wishlist(QUEST), at=world.now)
    await world.advance(60)
    assert (await status(world))["last_scan_ts"] == world.now
    assert len(await deals(world)) == 1


async def test_a_search_that_says_ok_and_finds_nothing_loses_no_mail(world, owner, relay):
    await scan(world)
    owner.receive(wishlist(QUEST), at=world.now)
    relay.interfere = lambda command: "OK done" if command.startswith("UID SEARCH") else None
    assert (await scan(world))["notified"] == 1


@pytest.mark.parametrize(
    ("command", "answer", "cause"),
    [
        ("EXAMINE", "NO say who you are", "refuses to open INBOX: select failed: say who you are"),
        ("LOGIN", "NO Basic authentication is disabled", "takes only OAuth"),
    ],
)
async def test_a_refusal_is_given_its_real_cause(world, owner, relay, command, answer, cause):
    relay.interfere = lambda sent: answer if sent.startswith(command) else None
    assert cause in (await scan(world))["errors"][0]
