"""How scans have been going: when the next is due, and when to say that the mailbox cannot be read."""

from collections import Counter
from dataclasses import dataclass, field, replace

from tantalus.alerts.recorder import Recorder
from tantalus.core.health import DEGRADED_AFTER_CHECKS, DEGRADED_AFTER_S
from tantalus.domain.clock import MINUTE
from tantalus.domain.config import WatcherConfig
from tantalus.domain.mail import MailboxError, MailState, ScanState
from tantalus.domain.watching import Run
from tantalus.features.mail.wording import health_event
from tantalus.store import mail_reading, runs
from tantalus.store.database import Tx

RETRY_S = 15 * MINUTE
MAX_REASONS = 10
# Waiting mends neither. A refused password is also not tried more often, since that gets accounts locked.
_LASTING = (MailState.LOGIN_REFUSED, MailState.INSECURE)


@dataclass(slots=True)
class Outcome:
    """Of one scan or import."""

    quiet: bool = False
    source: str = ""
    counts: Counter[str] = field(default_factory=Counter)
    reasons: list[str] = field(default_factory=list)  # for the first few skipped mails
    more: bool = False
    failure: MailboxError | None = None

    def skip(self, reasons: list[str]) -> None:
        self.counts["skipped"] += len(reasons)
        self.reasons = [*self.reasons, *reasons][:MAX_REASONS]

    @property
    def summary(self) -> str:
        read = "{scanned} mails read: {deals_new} new deals, {matched_new} wanted, {skipped} skipped"
        return str(self.failure) if self.failure else read.format_map(self.counts)


def next_scan_ts(state: ScanState, interval_s: float, now: float) -> float:
    if state.last_scan_ts is None or state.last_scan_ts > now:  # the clock was set back
        return 0
    if state.failures:
        return state.last_scan_ts + (interval_s if state.state is MailState.LOGIN_REFUSED else RETRY_S)
    return state.last_scan_ts + (MINUTE if state.catching_up else interval_s)


def record(tx: Tx, recorder: Recorder, outcome: Outcome, language: str, started: float, now: float) -> None:
    before = mail_reading.state(tx)
    state = replace(_after(before, outcome, now), last_scan_ts=now, skipped=before.skipped + outcome.counts["skipped"])
    mail_reading.save_state(tx, state)
    ok = outcome.failure is None
    runs.add(tx, Run(kind="mail", started_ts=started, finished_ts=now, ok=ok, summary=outcome.summary))
    if state.degraded != before.degraded:
        event = health_event(state, language, now)
        recorder.record(tx, [event], WatcherConfig(), group_key="mail health", not_before=now, now=now)


def _after(before: ScanState, outcome: Outcome, now: float) -> ScanState:
    if outcome.failure is None:
        return ScanState(
            state=MailState.OK,
            read_from=outcome.source,
            last_ok_ts=now,
            catching_up=outcome.more,
            first_scan_done=before.first_scan_done or not outcome.more,
            first_import_done=before.first_import_done,
        )
    since, failures, cause = before.failing_since or now, before.failures + 1, outcome.failure.state
    is_overdue = failures >= DEGRADED_AFTER_CHECKS and now - since >= DEGRADED_AFTER_S
    # A password that never worked is being typed, and its owner is looking at the answer.
    degraded = before.degraded or is_overdue or (cause in _LASTING and before.last_ok_ts is not None)
    error = str(outcome.failure)
    return replace(before, state=cause, error=error, failures=failures, failing_since=since, degraded=degraded)
