"""The app's list of watchers. A page is found through indexes, and only its own watchers are then summed up."""

from collections import defaultdict
from collections.abc import Collection
from enum import StrEnum, auto
from functools import cache

from sqlalchemy import ColumnElement, Float, Index, cast, func, literal, or_, select, text, tuple_, union_all

from tantalus.domain.clock import DAY, MINUTE
from tantalus.domain.events import Event, EventStatus, EventType
from tantalus.domain.offers import BUYABLE
from tantalus.domain.text import fold, one_line
from tantalus.domain.watching import Target, Watcher
from tantalus.features.app.tables import unread
from tantalus.store import events, health, people, targets, watchers
from tantalus.store.database import Tx
from tantalus.store.schema import record_of

DROP_IS_A_DEAL_S = 7 * DAY
_watcher, _target, _event = watchers.table.c, targets.table.c, events.table.c
_price = cast(_target.last_price, Float)
# Spelled out, because SQLite uses a partial index only for the very same words.
_WAS_WITHIN_LIMIT = "json_extract(memory, '$.under_limit_at') IS NOT NULL"
Index("ix_targets_within_limit", _target.watcher_id, sqlite_where=text(_WAS_WITHIN_LIMIT))
Index(None, _event.type, _event.detected_at, _event.watcher_id)

Condition = ColumnElement[bool]


class Order(StrEnum):
    NEWEST = auto()
    OLDEST = auto()
    NAME = auto()


def page(
    tx: Tx, *conditions: Condition, order: Order = Order.NEWEST, after: str = "", limit: int
) -> tuple[list[Watcher], str]:
    """A page, and the token of the next. The token holds its own place, so it outlives the watcher that it names."""
    last_id, _, last_name = after.partition(":")
    place = tuple_(literal(last_name), literal(last_id, _watcher.id.type))
    keys, is_later = {
        Order.NEWEST: ([_watcher.id.desc()], _watcher.id < last_id),
        Order.OLDEST: ([_watcher.id.asc()], _watcher.id > last_id),
        Order.NAME: ([_watcher.sort_name.asc(), _watcher.id.asc()], tuple_(_watcher.sort_name, _watcher.id) > place),
    }[order]
    query = watchers.table.select().where(watchers.is_kept, *conditions, *([is_later] if after else []))
    rows = tx.execute(query.order_by(*keys).limit(limit + 1)).all()
    token = f"{rows[limit - 1].id}:{rows[limit - 1].sort_name}" if len(rows) > limit else ""
    return [record_of(Watcher, row) for row in rows[:limit]], token


def those_of(tx: Tx, watcher_ids: Collection[str], condition: Condition) -> set[str]:
    return set(tx.scalars(select(_watcher.id).where(_watcher.id.in_(watcher_ids), condition)))


def _has_target(*conditions: Condition) -> Condition:
    return select(_target.id).where(_target.watcher_id == _watcher.id, *conditions).exists()


def _sells(now: float) -> Condition:
    """Buyable by a reading that Watch.is_stale would call current."""
    interval_s = func.coalesce(_target.interval_min, _watcher.interval_min) * MINUTE
    is_current = ((_target.last_reading_ts == _target.last_check_ts) | (_target.last_witness != "")) & (
        now - _target.last_reading_ts <= 2.5 * interval_s
    )
    return _target.next_check_ts.is_not(None) & _target.last_state.in_(BUYABLE) & is_current


def _recent_drop(now: float) -> Condition:
    return (_event.type == EventType.PRICE_DROP) & (_event.detected_at > now - DROP_IS_A_DEAL_S)


def is_buyable(now: float) -> Condition:
    return _has_target(_sells(now))


def is_deal(now: float) -> Condition:
    # The rules' memory knows about currencies; the limit is compared too, as it may have been lowered since.
    limit = func.coalesce(_target.price_threshold, func.json_extract(_watcher.config, "$.policies.price_threshold"))
    is_per_unit = func.json_extract(_watcher.config, "$.policies.unit_threshold").is_not(None)
    is_delivered_within = func.json_extract(_target.costs, "$.is_within_limit")
    within_limit = (func.coalesce(is_delivered_within, (_price <= cast(limit, Float)) | is_per_unit) == 1) & text(
        _WAS_WITHIN_LIMIT
    )
    drop = select(_event.id).where(
        _event.target_id == _target.id,
        func.likely(_recent_drop(now)),  # or SQLite would walk every recent drop for each target
        _event.status == EventStatus.CONFIRMED,
        _event.currency == _target.last_currency,
        cast(_event.price, Float) >= _price,
    )
    return _has_target(_sells(now), within_limit | drop.exists())


def only_deals(now: float) -> Condition:
    within_limit = select(_target.watcher_id).where(text(_WAS_WITHIN_LIMIT))
    return _watcher.id.in_(union_all(within_limit, select(_event.watcher_id).where(_recent_drop(now)))) & is_deal(now)


def is_mine() -> Condition:
    return people.concerns_caller(_watcher.id)


def has_problem() -> Condition:
    return _watcher.enabled & _watcher.id.in_(health.failing_watchers)


def has_unread(token_id: str) -> Condition:
    return _watcher.id.in_(unread.watchers_with_unread(token_id))


def matching(query: str) -> list[Condition]:
    conditions: list[Condition] = []
    for word in set(one_line(query).split()):
        pattern = "*" + "".join(map(_glob_for, word)) + "*"
        columns = (_target.url, _target.label, _target.last_title, _target.retailer)
        in_target = or_(*(column.bool_op("GLOB")(pattern) for column in columns))
        conditions.append(_watcher.name.bool_op("GLOB")(pattern) | _has_target(in_target))
    return conditions


def _glob_for(character: str) -> str:
    """SQLite's LIKE knows neither accents nor any case but ASCII's."""
    alike = _letters_by_folded_form().get(fold(character)) or (character if character in "*?[" else "")
    return f"[{alike}]" if alike else character


@cache
def _letters_by_folded_form() -> dict[str, str]:
    letters: defaultdict[str, str] = defaultdict(str)
    for letter in filter(str.isalpha, map(chr, range(0x530))):  # Latin, Greek and Cyrillic
        letters[fold(letter)] += letter
    return letters


def ranked_targets(tx: Tx, watcher_ids: Collection[str], now: float, *, each: int) -> list[Target]:
    """Each watcher's best. By delivered price; those without a rate follow, each currency apart."""
    total = cast(func.json_extract(_target.costs, "$.total"), Float)
    facts = (
        select(
            _target.id,
            _target.watcher_id,
            func.coalesce(_sells(now), False).label("sells"),
            _target.paused,
            _price.label("price"),
            total.label("total"),
            func.min(_target.id).over(partition_by=(_target.watcher_id, _target.last_currency)).label("currency"),
        )
        .join(watchers.table)
        .where(_target.watcher_id.in_(watcher_ids))
        .subquery()
    )
    by_total = (facts.c.total.is_(None), facts.c.total)
    by_standing = (facts.c.sells.desc(), facts.c.paused, facts.c.price.is_(None))
    order = (*by_standing, *by_total, facts.c.currency, facts.c.price, facts.c.id)
    place = func.row_number().over(partition_by=facts.c.watcher_id, order_by=order)
    ranks = select(facts.c.id, place.label("place")).subquery()
    query = targets.table.select().join(ranks, ranks.c.id == _target.id).where(ranks.c.place <= each)
    return [record_of(Target, row) for row in tx.execute(query.order_by(ranks.c.place))]


def latest_alerts(tx: Tx, watcher_ids: Collection[str]) -> dict[str, Event]:
    own = select(_event.id).where(
        _event.watcher_id == _watcher.id, _event.status == EventStatus.CONFIRMED, events.leads
    )
    latest = own.order_by(_event.id.desc()).limit(1).correlate(watchers.table).scalar_subquery()
    ids = select(latest).select_from(watchers.table).where(_watcher.id.in_(watcher_ids))
    return {
        row.watcher_id: record_of(Event, row) for row in tx.execute(events.table.select().where(_event.id.in_(ids)))
    }
