"""Stores deals with their alerts, and the watermark behind them, in one transaction."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import tzinfo

from tantalus.alerts.recorder import Recorder
from tantalus.domain.clock import DAY
from tantalus.domain.config import WatcherConfig
from tantalus.domain.errors import NotFoundError
from tantalus.features.mail.batches import Batch, ReadMail
from tantalus.features.mail.links import impersonal
from tantalus.features.mail.matching import Wishes
from tantalus.features.mail.tables import mail_deals, mail_envelopes, mail_reading
from tantalus.features.mail.values import Deal, DealKind, DealStatus, WishVerdict
from tantalus.features.mail.wording import FRESH_S, event_for
from tantalus.store import watchers
from tantalus.store.database import Tx
from tantalus.words import Phrase

SAME_SALE_S = 14 * DAY
KEPT_S = 400 * DAY  # past the longest history that can be asked for


@dataclass(slots=True)
class Recorded:
    counts: Counter[str] = field(default_factory=Counter)
    first_deals: dict[int, int] = field(default_factory=dict)  # a deal's id by its mail's position


@dataclass(frozen=True, slots=True)
class DealRecording:
    """For one scan or import."""

    recorder: Recorder
    wishes: Wishes
    zone: tzinfo
    now: float
    quiet: bool = False

    def store(self, tx: Tx, source: str, batch: Batch) -> Recorded:
        recorded = Recorded()
        for mail in batch.mails:
            if mail_reading.known(tx, [mail.envelope.key]):
                recorded.counts["known"] += 1
                continue
            recorded.counts.update(scanned=1, sale_mails=bool(mail.deals))
            if saved := self._store_mail(tx, mail, recorded.counts):
                recorded.first_deals[mail.position] = saved[0].id
        if batch.reached:
            mail_reading.save_watermark(tx, source, batch.reached)
        return recorded

    def match_again(self, tx: Tx) -> Counter[str]:
        """A new wish is told of any sale that is still running, however old its mail."""
        counts = Counter[str]()
        for deal in mail_deals.unexpired(tx, self.now):
            if (judged := self._judged(tx, deal, counts, may_alert=not self.quiet)) != deal:
                mail_deals.save(tx, judged)
        return counts

    def _store_mail(self, tx: Tx, mail: ReadMail, counts: Counter[str]) -> list[Deal]:
        """A mail that is read again, or that repeats a sale, renews the rows that are there."""
        was_read = mail_reading.remember(tx, mail.envelope.key, mail.envelope.sent_ts)
        earlier, saved = {each.item_key: each for each in mail_deals.of_mail(tx, mail.envelope.key)}, []
        for found in mail.deals:
            kept = earlier.pop(found.item_key, None) or mail_deals.same_sale(tx, found, SAME_SALE_S)
            if kept is None:
                deal = replace(found, quiet=self.quiet or was_read)
                counts["deals_new"] += 1
            elif kept.mail_key == found.mail_key:
                deal = _in_place_of(kept, found, quiet=kept.quiet)
            else:
                deal = _in_place_of(kept, found, quiet=self.quiet) if found.sent_ts > kept.sent_ts else kept
            is_news = not deal.quiet and self.now - deal.sent_ts <= FRESH_S
            if is_news and kept and deal.sent_ts > kept.sent_ts:  # a reminder tells what was passed over
                deal = replace(deal, told={wish: event_id for wish, event_id in deal.told.items() if event_id})
            saved.append(mail_deals.save(tx, self._judged(tx, deal, counts, may_alert=is_news)))
        mail_deals.delete(tx, [each.id for each in earlier.values()])
        return saved

    def _judged(self, tx: Tx, before: Deal, counts: Counter[str], *, may_alert: bool) -> Deal:
        verdicts, told = self.wishes.verdicts(before), dict(before.told)
        deal = replace(before, verdict=verdicts[0])
        counts["matched_new"] += bool(deal.verdict.source) and not before.verdict.source
        for verdict in (each for each in verdicts if each.source):
            if (wish := _wish(deal, verdict)) not in told:
                is_told = may_alert and deal.status(self.now) is DealStatus.ACTIVE
                told[wish] = self._tell(tx, deal, verdict) if is_told else ""
                counts["notified"] += is_told and not verdict.is_present
        shown = (told[_wish(deal, each)] for each in verdicts if each.source and not each.is_present)
        return replace(deal, told=told, event_id=deal.event_id or next(filter(None, shown), ""))

    def _tell(self, tx: Tx, deal: Deal, verdict: WishVerdict) -> str:
        watcher = watchers.find(tx, verdict.watcher_id) if verdict.watcher_id else None
        event = event_for(deal, replace(verdict, watcher_id=watcher.id if watcher else None), self.zone, self.now)
        config = watcher.config if watcher else WatcherConfig()
        [event] = self.recorder.record(tx, [event], config, group_key="mail", not_before=self.now, now=self.now)
        return event.id


def _wish(deal: Deal, verdict: WishVerdict) -> str:
    """An item is one thing, and is told once to each person, whichever of their wishes it meets."""
    return verdict.told_apart + ("" if deal.kind is DealKind.ITEM else verdict.label)


def _in_place_of(kept: Deal, found: Deal, *, quiet: bool) -> Deal:
    return replace(
        found,
        id=kept.id,
        verdict=kept.verdict,
        dismissed=kept.dismissed,
        event_id=kept.event_id,
        told=kept.told,
        quiet=quiet,
    )


def set_dismissed(tx: Tx, recorder: Recorder, deal_id: int, dismissed: bool) -> Deal:
    deal = mail_deals.get(tx, deal_id)
    for event_id in filter(None, deal.told.values()) if dismissed else ():
        with suppress(NotFoundError):  # it went with its watcher
            recorder.dismiss(tx, event_id, Phrase("mail.dismissed"))
    return mail_deals.save(tx, replace(deal, dismissed=dismissed))


def tidy(tx: Tx, now: float) -> None:
    mail_deals.mend_links(tx, impersonal)  # the first release kept more of them
    mail_deals.delete_expired_before(tx, now - KEPT_S)
    mail_reading.forget_before(tx, now - KEPT_S)
    mail_envelopes.delete_before(tx, now - KEPT_S)
