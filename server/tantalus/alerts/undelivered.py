"""What the owner can do with the messages that wait for a channel: give them to another, or give them up."""

from dataclasses import dataclass, replace

from tantalus.alerts import passing_on
from tantalus.alerts.channel import Channels
from tantalus.domain.errors import InvalidError, Issue, NotFoundError
from tantalus.store import messages, watchers
from tantalus.store.database import Tx
from tantalus.words import Phrase


@dataclass(frozen=True, slots=True)
class Move:
    moved: int
    left: int


def move(tx: Tx, channels: Channels, name: str, to: str, now: float, *, with_watchers: bool) -> Move:
    """A message that is in flight moves too, and so may arrive twice: its try may never end."""
    waiting, limited = messages.undelivered_on(tx, name), watchers.naming_channel(tx, name)
    if not (waiting or limited):
        _require_known(channels, name)
    others = {each.name: each for each in channels.enabled() if each.name != name}
    if to not in others:
        cure = Phrase("channel.unknown", names=", ".join(others)) if others else Phrase("channel.no_other_on")
        raise InvalidError.of(Issue("to", cure))
    left = 0
    for message in waiting:
        passing_on.to_chosen(tx, others[to], message, now)
        if messages.outlines_of(tx, message.id, 1):
            left += 1
        else:
            messages.delete(tx, message.id)
    for watcher in limited if with_watchers else ():
        named = tuple(dict.fromkeys(to if each == name else each for each in watcher.config.channels))
        watchers.save(tx, replace(watcher, config=watcher.config.model_copy(update={"channels": named})))
    return Move(len(waiting) - left, left)


def discard(tx: Tx, channels: Channels, name: str) -> int:
    if not (discarded := messages.delete_undelivered(tx, name)):
        _require_known(channels, name)
    return discarded


def _require_known(channels: Channels, name: str) -> None:
    if name not in channels.all():
        raise NotFoundError(Phrase("error.no_channel", name=repr(name)))
