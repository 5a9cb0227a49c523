"""How a scan went, and what that means for the next."""

from collections import Counter
from dataclasses import dataclass, field, replace

from tantalus.core import runner
from tantalus.domain.clock import MINUTE
from tantalus.domain.failures import Failure, FailureKind
from tantalus.domain.health import WHOLE
from tantalus.features.mail.tables import mail_reading
from tantalus.features.mail.values import MailState, ScanState
from tantalus.store.database import Tx
from tantalus.words import Phrase, literal

KIND = "mail"
RETRY_S = 15 * MINUTE
MAX_REASONS = 10
# Waiting mends neither. A refused password is also not tried more often, since that gets accounts locked.
_LASTING = (FailureKind.LOGIN, FailureKind.UNSAFE)


@dataclass(slots=True)
class Scan:
    """Of one scan or import."""

    quiet: bool = False
    source: str = ""
    counts: Counter[str] = field(default_factory=Counter)
    reasons: list[str] = field(default_factory=list)  # for the first few skipped mails
    more: bool = False
    failure: Failure | None = None

    def skip(self, reasons: list[str]) -> None:
        self.counts["skipped"] += len(reasons)
        self.reasons = [*self.reasons, *reasons][:MAX_REASONS]

    @property
    def summary(self) -> str:
        counts = {name: self.counts[name] for name in ("scanned", "deals_new", "matched_new", "skipped")}
        return self.failure.message if self.failure else Phrase("mail.summary", **counts)


@dataclass(frozen=True, slots=True, kw_only=True)
class Scanned(runner.Outcome):
    scan: Scan


def wait_after(state: ScanState, interval_s: float) -> float:
    if state.error:
        return interval_s if state.state is MailState.LOGIN_REFUSED else RETRY_S
    return MINUTE if state.catching_up else interval_s


def record(tx: Tx, scan: Scan, interval_s: float, now: float) -> Scanned:
    before = mail_reading.state(tx)
    state = replace(_after(before, scan, now), last_scan_ts=now, skipped=before.skipped + scan.counts["skipped"])
    mail_reading.save_state(tx, state)
    failures = {WHOLE: _for_health(scan.failure, before)} if scan.failure else {}
    return Scanned(scan.summary, failures=failures, next_in_s=wait_after(state, interval_s), scan=scan)


def _for_health(failure: Failure, before: ScanState) -> Failure:
    """A password that never worked is being typed, and its owner is looking at the answer."""
    is_lasting = failure.kind in _LASTING and before.last_ok_ts is not None
    return failure if is_lasting else replace(failure, kind=FailureKind.ERROR)


def _after(before: ScanState, scan: Scan, now: float) -> ScanState:
    if scan.failure:
        return replace(before, state=MailState.after(scan.failure), error=literal(scan.failure.message))
    return ScanState(
        state=MailState.OK,
        read_from=scan.source,
        last_ok_ts=now,
        catching_up=scan.more,
        first_scan_done=before.first_scan_done or not scan.more,
        first_import_done=before.first_import_done,
    )
