"""Every kind of watcher alerts its owner and followers, each in their language and hours, and nobody else."""

from functools import partial

import pytest

from tantalus.domain.clock import HOUR
from tests.mail.conftest import imap_port, owner
from tests.mail.scene import connect
from tests.people.scene import Member
from tests.promises.kinds import KINDS, Mail, watching

__all__ = ["imap_port", "owner"]


class SaleMail(Mail):
    """Of what a watcher names. The list of wishes in the settings is the whole house's."""

    async def start(self):
        await connect(self.world, self.relay.settings | {"mail.deals.interval_min": "60"})
        await self.create("availability", {"product": {"terms": ["Maialix"]}})


@pytest.mark.parametrize("kind", [SaleMail if each is Mail else each for each in KINDS], ids=lambda kind: kind.__name__)
async def test_news_goes_to_its_owner_and_to_a_follower_in_her_own_words_and_hours(world, ana, luis, kind, request):
    eva, call = await Member.join(world, "Eva"), world.call
    await ana.call("person_update", person="Ana", quiet_hours="11 to 6")
    mailbox = request.getfixturevalue("owner") if kind is SaleMail else None
    world.call = partial(call, token=luis.token)
    async with watching(world, [kind], mailbox) as [started]:
        world.call = call
        await ana.call("watcher_follow", watcher_id="w1")
        luis.inbox.messages.clear()
        started.happen()
        for seconds in (4 * HOUR, 120, 15 * 60):
            await world.advance(seconds)
        [his] = luis.inbox.messages
        assert started.thing in str(his)
        is_urgent = (await world.events())[-1]["severity"] == "high"  # which no quiet hours hold
        assert len(ana.inbox.messages) == is_urgent
        await world.advance(16 * HOUR)
    [hers] = ana.inbox.messages
    assert started.thing in str(hers)
    assert hers["title"] != his["title"]
    assert eva.inbox.messages == []
