"""Gathers the headers for the noise report: the mailbox's or, with no account, those of imported mail."""

import asyncio
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from tantalus.domain.clock import DAY, MINUTE, Clock
from tantalus.domain.failures import FailedError, FailureKind
from tantalus.domain.settings import CurrentSettings
from tantalus.features.mail.batches import in_worker, read_envelopes
from tantalus.features.mail.imap import Account, Headers, Mailbox
from tantalus.features.mail.message import ENVELOPE_FIELDS, BrokenMailError, unsubscribe_link
from tantalus.features.mail.noise import Tally
from tantalus.features.mail.preferences import FILES, IMAP
from tantalus.features.mail.tables import mail_envelopes
from tantalus.store.database import Store, Tx
from tantalus.words import Phrase

KEPT_S = 10 * MINUTE
MAX_MAILS = 50_000
MAX_BODIES = 50
MAX_BODY_BYTES = 2**20
_PER_SEARCH = 2500
_PER_FETCH = 250


class NoiseReader:
    def __init__(self, store: Store, settings: CurrentSettings, clock: Clock) -> None:
        self._store = store
        self._settings = settings
        self._clock = clock
        self._busy = asyncio.Lock()
        self._kept: dict[tuple[Account, int], Tally] = {}

    async def tally(self, days: int, *, refresh: bool) -> Tally:
        """Raises FailedError."""
        account, now = Account.of(self._settings()), self._clock()
        if account is None:
            return await self._store.read(_of_imports, now - days * DAY, now)
        async with self._busy:
            self._kept = {key: each for key, each in self._kept.items() if 0 <= now - each.made_ts < KEPT_S}
            if refresh or (account, days) not in self._kept:
                self._kept[account, days] = await _of_mailbox(account, now - days * DAY, now)
            return self._kept[account, days]


def _of_imports(tx: Tx, since_ts: float, now: float) -> Tally:
    if not mail_envelopes.any_kept(tx):
        raise FailedError(FailureKind.SETUP, Phrase("mail.noise_needs_account"))
    tally = Tally(FILES, now)
    for mail in mail_envelopes.sent_since(tx, since_ts):
        tally.add(mail)
    return tally


async def _of_mailbox(account: Account, since_ts: float, now: float) -> Tally:
    tally, room = Tally(IMAP, now), MAX_MAILS
    async with Mailbox.opened(account) as mailbox:
        own = account.user.lower() + ("@gmail.com" if mailbox.is_gmail and "@" not in account.user else "")
        async for found in mailbox.uids_newest_first(since_ts, _PER_SEARCH):
            uids = found[:room]
            categories = await mailbox.categories(uids)
            for first in range(0, len(uids), _PER_FETCH):
                some = uids[first : first + _PER_FETCH]
                given = await mailbox.headers(some, ENVELOPE_FIELDS)
                tally.skipped += len(some) - len(given)
                await _count(tally, given, categories, own, since_ts)
            if len(uids) < len(found):
                tally.is_capped = True
                break
            room -= len(uids)
        await _look_into_bodies(mailbox, tally)
    return tally


async def _count(
    tally: Tally, given: Sequence[Headers], categories: Mapping[int, str], own: str, since_ts: float
) -> None:
    envelopes = await read_envelopes([(headers.raw, headers.received_ts) for headers in given], tally.made_ts)
    for headers, mail in zip(given, envelopes, strict=True):
        if isinstance(mail, BrokenMailError):
            tally.skipped += 1
        elif (headers.received_ts or mail.sent_ts) >= since_ts:
            position = headers.uid if headers.size <= MAX_BODY_BYTES else 0
            tally.add(replace(mail, category=categories.get(headers.uid, ""), is_own=mail.sender == own), position)


async def _look_into_bodies(mailbox: Mailbox, tally: Tally) -> None:
    for sender, listed in tally.lists_without_way_out()[:MAX_BODIES]:
        with suppress(BrokenMailError):
            raw = await mailbox.content(listed.position) if listed.position else b""
            if raw and (link := await in_worker(unsubscribe_link, raw)):
                sender.add_way_out(listed, link)
