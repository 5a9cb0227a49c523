"""Whether each channel works, as far as its last message or test showed."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass

from tantalus.alerts.channel import Channel
from tantalus.alerts.delivery import Delivery
from tantalus.domain.people import viewer
from tantalus.store import marks, messages
from tantalus.store.database import Tx
from tantalus.words import NOTHING, Phrase


@dataclass(frozen=True, slots=True)
class Standing:
    """With neither, nothing is known."""

    works: bool = False
    error: Phrase = NOTHING


def note(tx: Tx, channel: Channel, delivery: Delivery) -> None:
    """A message that the far end holds back is no failure of the channel."""
    error = NOTHING if delivery.ok or delivery.held else delivery.error or Phrase("channel.not_accepted")
    marks.put(tx, _mark_of(channel), json.dumps({"address": _digest(channel), "error": error.stored()}))


def of_channels(tx: Tx, channels: Iterable[Channel]) -> dict[str, Standing]:
    """Another person's channel may last have carried a present, so only the messages in sight speak for it."""
    reader, standings = viewer.get(), {}
    failed = {message.channel: message.detail for message in messages.last_failed(tx)}
    for channel in channels:
        is_in_sight = reader.sees_all or channel.person_id in (None, reader.person_id)
        if channel.send is None:
            standings[channel.name] = Standing()
        elif is_in_sight and (noted := marks.get(tx, _mark_of(channel))):
            standings[channel.name] = _as_noted(channel, json.loads(noted))
        else:
            standings[channel.name] = Standing(error=failed.get(channel.name, NOTHING))
    return standings


def _as_noted(channel: Channel, noted: dict[str, object]) -> Standing:
    error = Phrase.restored(noted["error"])
    return Standing(not error, error) if noted["address"] == _digest(channel) else Standing()


def _mark_of(channel: Channel) -> str:
    return f"channel.last_answer.{channel.name}"


def _digest(channel: Channel) -> str:
    return hashlib.sha256(channel.address.encode(errors="replace")).hexdigest()[:8]
