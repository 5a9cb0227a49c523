"""Walks every RPC that a read token may call, so that a new one cannot give an account or a token away."""

import re

from tantalus.features.mail.tables import mail_deals
from tantalus.store import events
from tests.mail.mails import GOG, campaign, configure, imported, mail
from tests.people.test_no_trace import walk

SIGNED_IN = "https://www.gog.com/promo/spring?page=2&lt=canary&uid=canary"
# Any other setting that takes free text must be private.
FOR_EVERYONE = {
    "app.url",
    "llm.model",
    "mqtt.name",
    "mqtt.discovery_prefix",
    "mail.deals.wishlist",
    "mail.deals.domains",
    "mail.deals.gamerhoard_file",
}
SPELLINGS = ("canary", "http://canary.example", "1:canary", "https://hooks.slack.com/canary", "canary" * 4)


def canaries(definitions):
    """A value that each takes, where it takes free text."""
    found = {}
    for name, definition in definitions.items():
        for spelling in SPELLINGS[::-1]:
            try:
                found[name] = definition.normalise(spelling)
            except ValueError:
                continue
    return {name: value for name, value in found.items() if name not in FOR_EVERYONE}


async def test_no_account_secret_or_token_in_a_link(world):
    await configure(world, deals__wishlist="Moss Kingdom")
    await imported(world, campaign("Tide Runner", subject="Sea games: up to -50%"))
    html = f'<p>Up to -75% on Moss Kingdom</p><a href="{SIGNED_IN}"><img alt="Moss Kingdom"></a>'
    await imported(world, mail(GOG, "Weekend deals: up to -75%", html=html))
    await world.advance(60)
    known = world.daemon.parts.settings()
    secrets, values = canaries(known.secret_definitions), canaries(known.definitions)
    await world.call("settings_set", values=values, secrets=secrets)
    await world.call("channel_set", name="tablet", url="json://canary:canary@127.0.0.1:1/canary")
    await world.call("notify_test", channel="tablet")

    for scope in ("read", "write"):
        seen = str(await walk(world, ["e1"], await world.new_token(scope), reading=True))
        assert re.findall(r".{0,80}canary", seen) == []
        assert "gog.com/promo/spring?page=2" in seen
    status = await world.call("notify_status")
    shown = {name for name, secret in status["secrets"].items() if "canary" in str(secret)}
    assert status["settings"]["mail.imap.user"] == "canary"
    assert "SMTP_TO" in shown
    assert [name for name in shown if re.search("PASSWORD|TOKEN|KEY|SECRET|TOPIC|WEBHOOK", name)] == []

    def as_the_first_release_kept_them(tx):
        for table in (mail_deals.table, events.table):
            assert tx.execute(table.update().values(url=SIGNED_IN)).rowcount

    await world.call("settings_set", values=dict.fromkeys(values, ""), secrets=dict.fromkeys(secrets, ""))
    await world.daemon.parts.store.write(as_the_first_release_kept_them)
    await world.advance()
    assert "canary" not in str([await world.call("mail_deals"), await world.events()])
