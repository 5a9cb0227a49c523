"""Reads the stores' new mail from the family hub's gateway."""

from collections.abc import AsyncGenerator, Sequence
from dataclasses import replace

from tantalus.clients.hub import Json
from tantalus.domain.failures import FailedError
from tantalus.features.mail.batches import MAILS_PER_SCAN, Batch, ReadMail, in_worker, resumed
from tantalus.features.mail.hub_mail import PAGE_SIZE, MailGateway
from tantalus.features.mail.hub_records import deals_in_record
from tantalus.features.mail.message import BrokenMailError
from tantalus.features.mail.preferences import HUB, Preferences
from tantalus.features.mail.tables import mail_reading
from tantalus.store.database import Store
from tantalus.words import Phrase

MAX_PAGES = 6


class HubSource:
    def __init__(self, store: Store, gateway: MailGateway, preferences: Preferences, now: float) -> None:
        self._store = store
        self._gateway = gateway
        self._preferences = preferences
        self._now = now

    async def batches(self, since_ts: float) -> AsyncGenerator[Batch, None]:
        domains = self._preferences.domains
        # A hub that has forgotten our interest would answer with no mail, and no error.
        await self._gateway.register(domains, again=True)
        reached = resumed(await self._store.read(mail_reading.watermark, HUB), HUB, domains, since_ts)
        kept = 0
        for number in range(MAX_PAGES):
            try:
                page = await self._gateway.page(reached.position)
            except FailedError:
                if number:  # what came is stored, and the next scan goes on from there
                    return
                raise
            batch = await self._read(page, reached.since_ts)
            known = await self._store.read(mail_reading.known, [each.envelope.key for each in batch.mails])
            new = [each for each in batch.mails if each.envelope.key not in known]
            mails, kept = new[: MAILS_PER_SCAN - kept], kept + len(new)
            is_cut = len(mails) < len(new)
            if page:
                reached = replace(reached, position=mails[-1].position if is_cut else page[-1]["id"])
            is_last = len(page) < PAGE_SIZE and not is_cut
            yield Batch(mails, batch.skipped, reached, is_last)
            if is_last or kept >= MAILS_PER_SCAN:
                return

    async def _read(self, page: Sequence[Json], since_ts: float) -> Batch:
        batch, stores, terms = Batch(), self._preferences.stores, self._preferences.terms
        for record in page:
            try:
                if read := await in_worker(deals_in_record, record, stores, terms, since_ts, self._now):
                    batch.mails.append(ReadMail(*read, record["id"]))
            except BrokenMailError as error:
                batch.skipped.append(error.about(Phrase("mail.numbered_of_hub", number=record["id"])))
        return batch
