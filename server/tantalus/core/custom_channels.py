"""Channels that the owner adds by their Apprise URL."""

import asyncio
import re

from tantalus.alerts.apprise_channels import CUSTOM_PREFIX, problem_with
from tantalus.alerts.channel import Channels
from tantalus.core.settings import SettingsKeeper
from tantalus.domain.errors import InvalidError, Issue, NotFoundError
from tantalus.domain.settings import CHANNEL_SETTINGS
from tantalus.store import people
from tantalus.store.database import Store
from tantalus.words import Phrase


async def set_channel(
    store: Store,
    settings: SettingsKeeper,
    channels: Channels,
    name: str,
    url: str,
    person: str | None = None,
    *,
    only_new: bool = False,
) -> None:
    """Adds or replaces the channel, or removes it when the URL is empty. Without `person`, its reader stays."""

    async def set_reader(name_or_id: str) -> None:
        await store.write(lambda tx: people.set_reader(tx, name, people.id_of(tx, name_or_id)))
        await channels.load_readers(store)

    existing = channels.all().get(name)
    if not re.fullmatch(r"[a-z0-9][a-z0-9-]*", name):
        raise InvalidError.of(Issue("name", Phrase("invalid.channel_name")))
    if name.startswith("env-") or (existing and not existing.removable):
        raise InvalidError.of(Issue("name", Phrase("invalid.built_in_channel", name=name)))
    if existing and only_new:
        raise InvalidError.of(Issue("name", Phrase("invalid.channel_in_use", name=name)))
    if not url:
        if existing is None:
            raise NotFoundError(Phrase("error.no_channel", name=repr(name)))
        own_settings = dict.fromkeys(f"notify.{name}.{setting}" for setting in CHANNEL_SETTINGS)
        await settings.save(own_settings, {CUSTOM_PREFIX + name: None})
        await set_reader("")
    elif problem := await asyncio.to_thread(problem_with, url):
        raise InvalidError.of(Issue("url", problem))
    else:
        if person is not None:
            await set_reader(person)
        await settings.save({}, {CUSTOM_PREFIX + name: url})
