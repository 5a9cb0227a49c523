"""Purchases and snoozes in an export."""

from pydantic import Field

from tantalus.core.transfer.parts import Amount, Arrival, Departure, Moment, Part, Records
from tantalus.domain.sections import Currency, Section
from tantalus.store import purchases, snoozes, watchers
from tantalus.store.purchases import Purchase

_AS_STORED = ("bought_ts", "paid", "usual", "currency", "return_days", "dropped_to")


class _Purchase(Section):
    watcher: int
    bought_ts: Moment
    paid: Amount | None = None
    usual: Amount | None = None
    currency: Currency = ""
    return_days: int = Field(0, ge=0, le=3650)
    dropped_to: Amount | None = None
    watches_for_drops: bool = False


def _purchases(departure: Departure) -> list[_Purchase]:
    return [
        _Purchase(
            watcher=ref,
            watches_for_drops=each.next_check_ts is not None,
            **{name: getattr(each, name) for name in _AS_STORED},
        )
        for each in purchases.every(departure.tx)
        if (ref := departure.ref(each.watcher_id))
    ]


def _take_purchases(arrival: Arrival, given: list[_Purchase]) -> None:
    known = {(each.watcher_id, each.bought_ts) for each in purchases.every(arrival.tx)}
    for each in given:
        if (watcher_id := arrival.watcher_ids.get(each.watcher)) and (watcher_id, each.bought_ts) not in known:
            own = {name: getattr(each, name) for name in _AS_STORED}
            due = arrival.now if each.watches_for_drops and each.paid else None
            purchases.save(arrival.tx, Purchase(watcher_id=watcher_id, next_check_ts=due, **own))


class _Snooze(Section):
    watcher: int
    until_ts: Moment


def _snoozes(departure: Departure) -> list[_Snooze]:
    stored = snoozes.every(departure.tx).items()
    return [_Snooze(watcher=ref, until_ts=until) for each, until in stored if (ref := departure.ref(each))]


def _take_snoozes(arrival: Arrival, given: list[_Snooze]) -> None:
    for each in given:
        watcher = watchers.find(arrival.tx, arrival.watcher_ids.get(each.watcher, ""))
        if watcher and not (watcher.enabled or watcher.config.status):
            snoozes.put(arrival.tx, watcher.id, each.until_ts)


PARTS = (
    Part("purchases", Records[_Purchase], _purchases, _take_purchases),
    Part("snoozes", Records[_Snooze], _snoozes, _take_snoozes),
)
