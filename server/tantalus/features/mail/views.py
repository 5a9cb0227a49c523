"""Deals, scans and the noise report as messages."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, tzinfo

from tantalus.api.convert import build
from tantalus.features.mail.library import Library
from tantalus.features.mail.noise import Sender, Tally
from tantalus.features.mail.outcome import KIND, Scan
from tantalus.features.mail.preferences import HUB, Preferences
from tantalus.features.mail.shops import MailStore
from tantalus.features.mail.tables import mail_deals, mail_reading
from tantalus.features.mail.values import Deal, MailState
from tantalus.features.mail.wording import offer_of
from tantalus.match.works import is_telling, plain, title_of
from tantalus.store import health, schedule
from tantalus.store.database import Tx
from tantalus.v1 import mail_pb2 as pb

_COUNTS = ("scanned", "sale_mails", "deals_new", "matched_new", "notified", "skipped", "known")
_TOP_ADDRESSES = 3


def deal_view(deal: Deal, now: float) -> pb.MailDeal:
    verdict = deal.verdict
    return build(
        pb.MailDeal,
        deal,
        status=deal.status(now),
        matched=bool(verdict.source),
        match_source=verdict.source,
        match_label=verdict.label,
        match_title=verdict.title,
        owned=verdict.owned,
        match_discount_pct=offer_of(deal, verdict).discount_pct if verdict.source else None,
        match_up_to=bool(verdict.source) and offer_of(deal, verdict).up_to,
    )


def outcome_view(outcome: Scan) -> pb.MailScanResult:
    return build(
        pb.MailScanResult,
        ok=outcome.failure is None,
        quiet=outcome.quiet,
        more=outcome.more,
        source=outcome.source,
        errors=[outcome.failure.message, *outcome.reasons] if outcome.failure else outcome.reasons,
        **{name: outcome.counts[name] for name in _COUNTS},
    )


def status_view(tx: Tx, preferences: Preferences, library: Library, has_source: bool, now: float) -> pb.MailStatus:
    state, slot = mail_reading.state(tx), schedule.find(tx, KIND)
    if (problem := health.get(tx, KIND).problem) and problem != state.error:  # the scan itself broke down
        state = replace(state, state=MailState.FAILED, error=problem)
    is_scheduled = has_source and preferences.enabled
    return build(
        pb.MailStatus,
        state,
        enabled=preferences.enabled,
        source=preferences.source,
        state=state.state if has_source else MailState.NOT_CONFIGURED,
        error=state.error if has_source else "",
        next_scan_ts=max(now, slot.next_run_ts if slot else now) if is_scheduled else None,
        hub_since_id=mail_reading.watermark(tx, HUB).position,
        active_deals=mail_deals.count(tx, mail_deals.Filter(now)),
        matched_deals=mail_deals.count(tx, mail_deals.Filter(now, matched_only=True)),
        library=build(pb.GameLibrary, library, wanted=len(library.wanted), owned=len(library.owned)),
        wishes=len(preferences.wishlist),
        vague_wishes=[each for each in preferences.wishlist if not is_telling(plain(title_of(each)))],
    )


def noise_view(
    tally: Tally, stores: Sequence[MailStore], days: int, top: int, zone: tzinfo
) -> pb.GetNoiseReportResponse:
    inbound, promotional, noise = tally.inbound, tally.promotional, tally.noise(stores)
    return build(
        pb.GetNoiseReportResponse,
        ok=True,
        state=MailState.OK,
        source=tally.source,
        made_ts=tally.made_ts,
        window_days=days,
        total=inbound + tally.own,
        own=tally.own,
        inbound=inbound,
        skipped=tally.skipped,
        capped=tally.is_capped,
        promotional=promotional,
        promotional_share=_share(promotional, inbound),
        domains_seen=len(tally.senders),
        noise_count=sum(each.promotional for each in noise),
        noise_domains=len(noise),
        noise=[_sender_view(each, stores, inbound, zone) for each in noise[:top]],
        top=[_sender_view(each, stores, inbound, zone) for each in tally.busiest()[:top]],
    )


def _sender_view(sender: Sender, stores: Sequence[MailStore], inbound: int, zone: tzinfo) -> pb.MailSender:
    consumers, unsubscribe = sender.read_by(stores), pb.Unsubscribe(mails_with_header=sender.with_unsubscribe)
    lists = [
        pb.MailingList(
            name=name,
            count=each.count,
            http=way.unsubscribe_http,
            mailto=way.unsubscribe_mailto,
            one_click=way.one_click,
        )
        for name, each, way in sender.ways_out()
    ]
    if lists:
        unsubscribe.available, unsubscribe.one_click = True, lists[0].one_click
        unsubscribe.http, unsubscribe.mailto = lists[0].http, lists[0].mailto
    return build(
        pb.MailSender,
        sender,
        share=_share(sender.count, inbound),
        mostly_promotional=2 * sender.promotional >= sender.count,
        unsubscribe=unsubscribe,
        lists=lists,
        last_date=datetime.fromtimestamp(sender.last_ts, zone).date(),
        consumers=consumers,
        read_by_a_hoard=bool(consumers),
        promotions_read=sender.is_store(stores),
        is_noise=sender.is_noise(stores),
        senders=[address for address, _ in sender.addresses.most_common(_TOP_ADDRESSES)],
    )


def _share(part: int, whole: int) -> float:
    return round(part / whole, 3) if whole else 0
