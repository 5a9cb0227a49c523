from dataclasses import dataclass

from tantalus.alerts.recorder import Recorder
from tantalus.api.convert import add_warnings, build, member
from tantalus.domain.access import Token
from tantalus.domain.clock import Clock
from tantalus.domain.failures import FailedError
from tantalus.domain.people import seeing_all
from tantalus.domain.settings import CurrentSettings
from tantalus.features.mail import recording
from tantalus.features.mail.file_source import MailFile
from tantalus.features.mail.imap import Mailbox
from tantalus.features.mail.noise_reader import NoiseReader
from tantalus.features.mail.scanner import Scanner
from tantalus.features.mail.shops import BUILT_IN
from tantalus.features.mail.tables import mail_deals
from tantalus.features.mail.values import DealStatus, MailState
from tantalus.features.mail.views import deal_view, noise_view, outcome_view, status_view
from tantalus.store.database import Store
from tantalus.v1 import mail_pb2 as pb
from tantalus.v1 import system_pb2
from tantalus.words import Phrase


@dataclass(frozen=True, slots=True)
class MailService:
    store: Store
    recorder: Recorder
    settings: CurrentSettings
    clock: Clock
    scanner: Scanner
    noise: NoiseReader

    async def list_mail_deals(self, request: pb.ListMailDealsRequest, caller: Token) -> pb.ListMailDealsResponse:
        store, now = self.store, self.clock()
        chosen = member(str, pb.MailDealFilter, request.status or pb.MAIL_DEAL_FILTER_ACTIVE)
        status = None if chosen == "all" else DealStatus(chosen)
        wanted = mail_deals.Filter(now, status, request.matched_only, request.store, request.query, request.on_list)
        offset = int(request.page_token or 0)
        deals = await store.read(mail_deals.page, wanted, offset=offset, limit=request.limit or 40)
        total, end = await store.read(mail_deals.count, wanted), offset + len(deals)
        return pb.ListMailDealsResponse(
            deals=[deal_view(deal, now) for deal in deals],
            count=len(deals),
            total=total,
            mail=await self._status(),
            next_page_token=str(end) if deals and end < total else "",
        )

    async def set_mail_deal(self, request: pb.SetMailDealRequest, caller: Token) -> pb.SetMailDealResponse:
        dismissed = request.status == pb.MAIL_DEAL_CHOICE_DISMISSED
        deal = await self.store.write(recording.set_dismissed, self.recorder, request.deal_id, dismissed)
        return pb.SetMailDealResponse(deal=deal_view(deal, self.clock()))

    async def scan_mail(self, request: pb.ScanMailRequest, caller: Token) -> pb.ScanMailResponse:
        if request.rematch_only:
            with seeing_all():
                outcome = await self.scanner.match_again()
        else:
            outcome = await self.scanner.scan_now(days=request.days, rebuild=request.rebuild)
        return pb.ScanMailResponse(result=outcome_view(outcome), mail=await self._status())

    async def import_mail(self, request: pb.ImportMailRequest, caller: Token) -> pb.ImportMailResponse:
        files = [MailFile(each.name, each.content, each.cut) for each in request.mails]
        with seeing_all():  # whoever brings a mail, it is matched with everyone's presents
            outcome = await self.scanner.import_files(files, quiet=request.quiet)
        return pb.ImportMailResponse(result=outcome_view(outcome))

    async def get_noise_report(self, request: pb.GetNoiseReportRequest, caller: Token) -> pb.GetNoiseReportResponse:
        settings = self.settings()
        days = request.days or int(settings["mail.noise.days"])
        try:
            tally = await self.noise.tally(days, refresh=request.refresh)
        except FailedError as error:
            state, problem = MailState.after(error.failure), error.failure.message
            return build(pb.GetNoiseReportResponse, window_days=days, state=state, error=problem)
        return noise_view(tally, self.scanner.preferences.stores, days, request.top or 25, settings.zone)

    async def get_mail_status(self, request: pb.GetMailStatusRequest, caller: Token) -> pb.GetMailStatusResponse:
        chosen = self.scanner.preferences.stores
        stores = [
            build(pb.MailStore, each, enabled=each in chosen) for each in dict.fromkeys((*BUILT_IN.values(), *chosen))
        ]
        return pb.GetMailStatusResponse(mail=await self._status(), stores=stores)

    async def test_mail_account(self, request: pb.TestMailAccountRequest, caller: Token) -> pb.TestMailAccountResponse:
        if (account := self.scanner.preferences.account) is None:
            error = Phrase("mail.account_incomplete")
            return build(pb.TestMailAccountResponse, state=MailState.NOT_CONFIGURED, error=error)
        try:
            async with Mailbox.opened(account) as mailbox:
                found = {"folder": mailbox.folder, "mails": mailbox.size, "gmail": mailbox.is_gmail}
        except FailedError as failed:
            return build(
                pb.TestMailAccountResponse, state=MailState.after(failed.failure), error=failed.failure.message
            )
        return build(pb.TestMailAccountResponse, state=MailState.OK, **found)

    async def add_to_status(self, response: system_pb2.GetStatusResponse) -> None:
        response.mail.CopyFrom(await self._status())
        add_warnings(response, await self.scanner.warnings())

    async def add_warning(self, response: system_pb2.GetOverviewResponse) -> None:
        add_warnings(response, await self.scanner.warnings())

    async def _status(self) -> pb.MailStatus:
        scanner = self.scanner
        library, has_source = await scanner.library(), await scanner.has_source()
        return await self.store.read(status_view, scanner.preferences, library, has_source, self.clock())
