import codecs

import pytest

from tantalus.domain.errors import InvalidError
from tantalus.features.mail.commands.mail_files import mails_in
from tantalus.features.mail.demo.mails import mail, promotion
from tests.mail.mails import OTRO, QUEST, campaign, mbox, wishlist
from tests.support.imap import PASSWORD, USER
from tests.support.process import run


def contents(*paths):
    return [each.content.replace(b"\r\n", b"\n").strip() for each in mails_in(paths)]


def test_an_mbox_gives_the_same_mails_however_it_was_saved(tmp_path):
    mails = [mail("a@gog.com", "Deals", "Hello\n\nFrom your wishlist"), campaign()]
    expected, clean = [each.replace(b"\r\n", b"\n").strip() for each in mails], mbox(*mails)
    for saved in (
        clean,
        clean.replace(b"\n", b"\r\n"),
        codecs.BOM_UTF8 + b"\n" + clean,
        clean.replace(b">From", b"From"),
    ):
        (tmp_path / "Inbox").write_bytes(saved)
        assert contents(tmp_path / "Inbox") == expected


def test_what_is_no_mail_file_is_named(tmp_path):
    (tmp_path / "mail.txt").write_text(campaign().decode(), "utf-16")
    (tmp_path / "Inbox").write_bytes(mbox(campaign()).replace(b"\n", b"\r"))
    for path, cause in [
        ("Inbox", "CR alone"),
        ("mail.txt", "is not a mail file"),
        ("gone.eml", "does not exist"),
        ("", "holds no .eml"),
    ]:
        with pytest.raises(InvalidError, match=cause):
            contents(tmp_path / path)


async def test_files_are_imported_listed_and_reported_on(world, tmp_path):
    saved = tmp_path / "saved"
    saved.mkdir()
    huge = mail("a@gog.com", "Huge deals", ("y" * 70 + "\n") * 75_000)
    noise = (promotion("shoes.example") for _ in range(200))
    (saved / "All.mbox").write_bytes(mbox(huge, b"nonsense\n", *noise, wishlist(QUEST, OTRO)))
    (saved / "Sale.EML").write_bytes(campaign("Turbo Rally", subject="[red]Deals[/red] \x1b[2J"))

    ran = await run("mail", "import", saved, folder=tmp_path)
    assert "New deals: 3. Wanted: 2. Alerts: none, since this is the first time." in ran.out
    assert "All.mbox: mail 1 is larger than 5 MB" in ran.err
    assert "All.mbox: mail 2 has no From header" in ran.err
    wished = (await run("mail", "wish", "Turbo Rally", "Papers, Please", folder=tmp_path)).out
    assert wished.startswith("Turbo Rally\nPapers, Please\nOn sale now: Turbo Rally, ")
    listed = (await run("mail", "deals", "--wanted", folder=tmp_path)).out
    for shown in ("€11.99", "Steam wishlist", "[red]Deals[/red] [2J", "your list: Turbo Rally"):
        assert shown in listed
    report = (await run("mail", "noise", folder=tmp_path)).out
    assert "shoes.example: https://shoes.example/u?t=1 or mailto:stop@shoes.example" in report
    assert [event["title"] for event in await world.events()] == ["Turbo Rally"]


async def test_an_account_is_set_up_tested_and_scanned(world, owner, tmp_path):
    owner.receive(wishlist(QUEST), at=world.now)
    account = ("mail", "account", "127.0.0.1", USER, "--port", owner.port, "--security", "none")
    refused = await run(*account, folder=tmp_path, stdin="wrong\n")
    assert (refused.code, "refused the user name or password" in refused.err) == (1, True)
    assert "Mails in INBOX: 1." in (await run(*account, folder=tmp_path, stdin=f"{PASSWORD}\n")).out
    assert (await run("mail", "scan", "--json", folder=tmp_path)).json["result"]["deals_new"] == 1
