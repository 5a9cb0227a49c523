"""What keeps messages from arriving, for the status."""

from collections.abc import Iterator

from tantalus.alerts import standing
from tantalus.alerts.channel import Channels
from tantalus.alerts.delivery import GIVE_UP_AFTER_S
from tantalus.store import messages, people, watchers
from tantalus.store.database import Tx
from tantalus.words import Phrase


def delivery_warnings(tx: Tx, channels: Channels, now: float) -> list[Phrase]:
    """Those that need the owner's hand. An outage, which waiting may cure, is counted apart."""
    refusals = [
        Phrase("channel.refuses", name=message.channel, reason=message.detail)
        for message in messages.last_refused(tx, since=now - 2 * GIVE_UP_AFTER_S)
        if not channels.is_gone(message.channel)
    ]
    of_watchers = channels.warnings(watchers.with_own_channels(tx))
    return [*refusals, *_failing_unnoticed(tx, channels), *of_watchers, *_people_not_told(tx, channels)]


def _failing_unnoticed(tx: Tx, channels: Channels) -> Iterator[Phrase]:
    """After a failed test, or once the messages that failed were moved or discarded, no message shows the failure."""
    noticed = {message.channel for message in messages.last_failed(tx)}
    others = [each for each in channels.enabled() if each.name not in noticed and not each.stands_in]
    for name, found in standing.of_channels(tx, others).items():
        if found.error:
            yield Phrase("channel.failed_last", name=name, reason=found.error)


def _people_not_told(tx: Tx, channels: Channels) -> Iterator[Phrase]:
    """Those without a channel of their own, where the house's cannot stand in for one."""
    reached = {channel.person_id for channel in channels.enabled()}
    for person in people.everyone(tx) if reached else ():
        if person.id not in reached and people.owns_any(tx, person.id, only_presents=None in reached):
            yield Phrase("people.presents_not_told" if None in reached else "people.not_told", name=person.name)
