"""A shop that asks us to wait has not failed any one page: its pages keep their turns, and the shop is the subject."""

from dataclasses import replace

from tantalus.alerts.recorder import Recorder
from tantalus.core import health
from tantalus.domain.clock import HOUR
from tantalus.domain.events import Event, EventData, EventStatus, EventType, Severity
from tantalus.domain.failures import Failure
from tantalus.domain.health import WHOLE, Label, Subject, subject_key
from tantalus.domain.watching import Watch
from tantalus.rules.decide import dedupe_key
from tantalus.store import events, hosts, people, targets
from tantalus.store import health as stored_health
from tantalus.store.database import Tx
from tantalus.words import Phrase, duration, literal

NOTICEABLY_SLOWER = 1.25


def note_refusal(tx: Tx, recorder: Recorder, watch: Watch, failure: Failure, now: float) -> list[Event]:
    """The page is blamed too only if the shop has answered since its last refusal."""
    shop = _shop_of(watch)
    subjects = [shop] if stored_health.get(tx, shop.key).faults else [shop, Subject.of(watch)]
    raised = [event for each in subjects for event in health.note(tx, recorder, each, {WHOLE: failure}, now)]
    return raised + _tell_pace(tx, recorder, watch, now)


def note_answer(tx: Tx, recorder: Recorder, watch: Watch, now: float) -> list[Event]:
    return health.note(tx, recorder, _shop_of(watch), {}, now)


def _shop_of(watch: Watch) -> Subject:
    """It belongs to the page that was refused last, so that it goes when that is paused or deleted."""
    site = watch.target.site
    label = Label(title=site, source=literal(site), url=watch.target.url)
    return replace(Subject.of(watch), key=subject_key("shop", site), label=label)


def _tell_pace(tx: Tx, recorder: Recorder, watch: Watch, now: float) -> list[Event]:
    """Once, and again only when the number of pages is of another order."""
    site = watch.target.site
    rate = hosts.site_rate(tx, site)
    load = next(iter(targets.site_loads(tx, now, site=site)), None) if rate and now - rate.learned_ts < HOUR else None
    if not rate or not load or load.checks_per_s * HOUR < rate.per_hour * NOTICEABLY_SLOWER:
        return []
    # Naming a present's shop to the house could give it away, and so could a count that is one too high.
    present_id = watch.watcher.id if people.audience(tx, watch.watcher.id).is_present else None
    known = people.is_no_present(targets.table.c.watcher_id, unless=present_id)
    count = sum(each.targets for each in targets.site_loads(tx, now, known, site=site))
    key = dedupe_key(f"{site} {count.bit_length()}{present_id or ''}", EventType.CHECKS_SLOWED, None, None)
    if events.raised_since(tx, key, 0):
        return []
    every = duration(load.targets / rate.per_hour * HOUR)
    summary = Phrase("pace.slowed", shop=site, rate=round(rate.best_per_hour), count=count, every=every)
    event = Event(
        watcher_id=present_id,
        type=EventType.CHECKS_SLOWED,
        severity=Severity.MEDIUM,
        status=EventStatus.CONFIRMED,
        dedupe_key=key,
        title=site,
        data=EventData(shop=site, summary=summary),
        detected_at=now,
    )
    return recorder.record(tx, [event], watch.watcher.config, group_key=f"slowed {site}", not_before=now, now=now)
