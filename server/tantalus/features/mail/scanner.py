"""Runs scans and imports, one at a time: picks the source, stores what it brings, and matches."""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing, suppress
from dataclasses import replace

from tantalus.alerts.recorder import Recorder
from tantalus.core import health
from tantalus.core.runner import Runner
from tantalus.domain.clock import DAY, Clock
from tantalus.domain.failures import FailedError, Failure, FailureKind
from tantalus.domain.settings import CurrentSettings
from tantalus.features.mail.batches import Batch
from tantalus.features.mail.file_source import MailFile, read_files
from tantalus.features.mail.hub_mail import MailGateway
from tantalus.features.mail.hub_source import HubSource
from tantalus.features.mail.imap_source import ImapSource
from tantalus.features.mail.library import Library, LibraryFile
from tantalus.features.mail.matching import Wishes
from tantalus.features.mail.outcome import KIND, Scan, Scanned, record
from tantalus.features.mail.preferences import FILES, HUB, IMAP, Preferences
from tantalus.features.mail.recording import DealRecording, Recorded
from tantalus.features.mail.tables import mail_deals, mail_envelopes, mail_reading
from tantalus.features.mail.values import Envelope
from tantalus.store import health as stored_health
from tantalus.store import people, schedule, watchers
from tantalus.store.database import Store, Tx
from tantalus.store.schedule import Slot
from tantalus.words import Phrase

NO_ACCOUNT = Phrase("mail.no_account")


class Scanner:
    def __init__(
        self,
        store: Store,
        gateway: MailGateway,
        library: LibraryFile,
        runner: Runner,
        recorder: Recorder,
        settings: CurrentSettings,
        clock: Clock,
    ) -> None:
        self._store = store
        self._gateway = gateway
        self._library = library
        self._runner = runner
        self._recorder = recorder
        self._settings = settings
        self._clock = clock
        self._newest_watcher: str | None = None
        self._busy = asyncio.Lock()
        self._scanned_with = self._matched_with = self.preferences

    @property
    def preferences(self) -> Preferences:
        return Preferences.of(self._settings())

    async def library(self) -> Library:
        return await asyncio.to_thread(self._library.read, self.preferences.library_path)

    async def has_source(self) -> bool:
        """Whether the household expects mail to be read. A hub that has served it is missed when it goes."""
        preferences = self.preferences
        if preferences.source != "auto":
            return preferences.source == HUB or preferences.account is not None
        if preferences.account or (await self._store.read(mail_reading.state)).read_from == HUB:
            return True
        return await self._gateway.is_usable()

    async def warnings(self) -> list[str]:
        problem = (await self._store.read(stored_health.get, KIND)).problem
        is_missed = problem and self.preferences.enabled and await self.has_source()
        return [Phrase("mail.warning", problem=problem)] if is_missed else []

    async def follow_settings(self) -> None:
        """Keeps the scans' slot, the matches and the hub's list of senders in step with the settings."""
        preferences = self.preferences
        if self._busy.locked():
            return
        is_wanted = preferences.enabled and await self.has_source()
        await self._schedule(preferences, is_wanted)
        if not preferences.enabled:
            return
        known, self._newest_watcher = self._newest_watcher, await self._store.read(watchers.newest_id)
        has_new_wish = preferences != self._matched_with or known not in (None, self._newest_watcher)
        if has_new_wish and await self._store.read(mail_deals.count, mail_deals.Filter(self._clock())) > 0:
            await self.match_again()
        if preferences.source != IMAP and await self._gateway.is_usable():
            with suppress(FailedError):  # the next scan says why
                await self._gateway.register(preferences.domains)

    async def _schedule(self, preferences: Preferences, is_wanted: bool) -> None:
        slot, now = await self._store.read(schedule.find, KIND), self._clock()
        if slot is None:
            if is_wanted:
                await self._store.write(schedule.save, Slot(KIND, None, now))
        elif not is_wanted:
            await self._store.write(_stop_scanning)
        else:
            is_wider = preferences.reach != self._scanned_with.reach
            due = now if is_wider else (slot.last_run_ts or now) + preferences.interval_s
            if due < slot.next_run_ts:
                await self._store.write(schedule.save, replace(slot, next_run_ts=due))

    async def scan_now(self, *, days: int, rebuild: bool) -> Scan:
        if not await self.has_source():
            return Scan(failure=Failure(FailureKind.SETUP, NO_ACCOUNT))
        await self._schedule(self.preferences, self.preferences.enabled)
        ran = await self._runner.start(KIND, work=lambda: self.scan(days=days, rebuild=rebuild))
        return ran.scan if isinstance(ran, Scanned) else Scan(failure=Failure(FailureKind.ERROR, ran.problem))

    async def scan(self, *, days: int = 0, rebuild: bool = False) -> Scanned:
        async with self._busy:
            preferences = self._scanned_with = self.preferences
            since_ts = self._clock() - (days or preferences.history_days) * DAY
            if rebuild:
                await self._store.write(mail_reading.read_all_again, (HUB, IMAP))
            outcome = Scan(quiet=not (await self._store.read(mail_reading.state)).first_scan_done)
            recording = await self._recording(outcome.quiet)
            try:
                await self._read(preferences, since_ts, recording, outcome)
            except FailedError as error:
                outcome.failure = error.failure
            outcome.counts += await self._store.write(recording.match_again)
            return await self._store.write(record, outcome, preferences.interval_s, self._clock())

    async def match_again(self) -> Scan:
        async with self._busy:
            recording = await self._recording(quiet=False)
            return Scan(counts=await self._store.write(recording.match_again))

    async def import_files(self, files: Sequence[MailFile], *, quiet: bool) -> Scan:
        """The first import is as quiet as the first scan."""
        async with self._busy:
            is_first = not (await self._store.read(mail_reading.state)).first_import_done
            outcome = Scan(quiet=quiet or is_first, source=FILES)
            recording = await self._recording(outcome.quiet)
            batch, envelopes = await read_files(files, self.preferences, recording.now)
            outcome.counts += (await self._store.write(_store_import, recording, batch, envelopes)).counts
            outcome.skip(batch.skipped)
            return outcome

    async def _recording(self, quiet: bool) -> DealRecording:
        preferences, library = self.preferences, await self.library()
        self._matched_with = preferences
        wanted, audiences = await self._store.read(lambda tx: (watchers.page(tx), people.audiences(tx)))
        wishes = await asyncio.to_thread(Wishes, library, preferences.wishlist, wanted, audiences)
        return DealRecording(self._recorder, wishes, preferences.terms.zone, self._clock(), quiet)

    async def _read(self, preferences: Preferences, since_ts: float, recording: DealRecording, outcome: Scan) -> None:
        account = None if preferences.source == HUB else preferences.account
        if preferences.source != IMAP:
            try:
                if problem := await self._gateway.problem():
                    raise FailedError(FailureKind.ERROR, problem)
                hub = HubSource(self._store, self._gateway, preferences, recording.now)
                return await self._take(HUB, hub.batches(since_ts), recording, outcome)
            except FailedError:
                if account is None:
                    raise
        if account:
            imap = ImapSource(self._store, account, preferences, recording.now)
            await self._take(IMAP, imap.batches(since_ts), recording, outcome)
        return None

    async def _take(
        self, source: str, batches: AsyncGenerator[Batch, None], recording: DealRecording, outcome: Scan
    ) -> None:
        outcome.source = source
        async with aclosing(batches):
            async for batch in batches:
                recorded = await self._store.write(recording.store, source, batch)
                outcome.counts += recorded.counts
                outcome.skip(batch.skipped)
                outcome.more = not batch.is_last
                for position, deal_id in recorded.first_deals.items() if source == HUB else ():
                    await self._gateway.claim(position, deal_id)


def _store_import(tx: Tx, recording: DealRecording, batch: Batch, envelopes: Sequence[Envelope]) -> Recorded:
    mail_envelopes.add(tx, envelopes)
    if envelopes:
        mail_reading.save_state(tx, replace(mail_reading.state(tx), first_import_done=True))
    return recording.store(tx, FILES, batch)


def _stop_scanning(tx: Tx) -> None:
    schedule.delete(tx, KIND)
    health.pause(tx, stored_health.of_runs(tx, KIND, None))
