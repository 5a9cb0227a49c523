from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import (
    Boolean,
    Column,
    ColumnElement,
    Float,
    Index,
    Integer,
    Select,
    String,
    Table,
    Text,
    UniqueConstraint,
    bindparam,
    case,
    func,
    or_,
    select,
)

from tantalus.domain.config import SellerPolicy
from tantalus.domain.costs import Costs
from tantalus.domain.errors import NotFoundError
from tantalus.domain.offers import BUYABLE, Availability, Tier
from tantalus.domain.units import Size
from tantalus.domain.watching import Memory, Target, TargetStatus, Watch
from tantalus.store import lists, watchers
from tantalus.store.database import Tx
from tantalus.store.schema import (
    Amount,
    Json,
    PhraseText,
    choice,
    due_time,
    key,
    metadata,
    owner,
    record_of,
    required,
    select_where,
    values_of,
)
from tantalus.words import Phrase

table = Table(
    "targets",
    metadata,
    key("t"),
    owner("watcher_id", watchers.table.c.id),
    required("url", Text, index=True),
    required("site", Text),
    required("created_ts", Float),
    required("label", Text),
    required("retailer", Text),
    required("sku", Text),
    required("ean", Text),
    required("variant", Text, server_default=""),
    required("size", Text, server_default=""),
    required("product_type", Text),
    required("store_ids", Json(tuple[str, ...])),
    required("source_level", Integer),
    Column("msrp", Amount),
    Column("price_ceiling", Amount),
    Column("price_threshold", Amount),
    required("limit_currency", Text),
    Column("seller_policy", choice(SellerPolicy)),
    required("fetch_tier", choice(Tier)),
    required("adapter", String(40)),
    Column("interval_min", Integer),
    required("extra", Json(dict[str, Any])),
    required("paused", Boolean),
    required("last_state", choice(Availability)),
    Column("last_price", Amount),
    required("last_currency", Text),
    required("last_confidence", Integer),
    required("last_title", Text),
    required("last_image", Text),
    required("last_variant", Text, server_default=""),
    required("last_size", Json(Size), server_default="{}"),
    required("last_warning", PhraseText, server_default=""),
    required("last_seller", Text, server_default=""),
    required("guessed", Json(tuple[str, ...]), server_default="[]"),
    Column("last_reading_ts", Float),
    required("last_witness", PhraseText, server_default=""),
    Column("min_price", Amount),
    required("costs", Json(Costs), server_default="{}"),
    required("memory", Json(Memory)),
    Column("last_check_ts", Float),
    required("last_error", PhraseText),
    required("blocked", Boolean),
    required("fail_count", Integer),
    required("confirming", Boolean),
    due_time("next_check_ts"),
    UniqueConstraint("watcher_id", "url", "variant"),
    Index(None, "next_check_ts", "site"),
    Index(None, "site", "confirming", "next_check_ts"),
    sqlite_autoincrement=True,
)
_running = table.c.next_check_ts.is_not(None)
_interval_s = func.coalesce(table.c.interval_min, watchers.table.c.interval_min) * 60
_with_id = select_where(table, "id")
_others_at = select_where(table, "url").where(table.c.id != bindparam("id")).order_by(table.c.id)
_next_due = (
    select_where(table, "site", "confirming")
    .where(table.c.next_check_ts <= bindparam("now"))
    .order_by(table.c.next_check_ts)
    .limit(1)
    .with_only_columns(table.c.id, table.c.url)
)
_first_priced = (
    select_where(table, "watcher_id")
    .where((table.c.limit_currency != "") | (table.c.id == bindparam("id")))
    .order_by(table.c.id)
    .limit(1)
    .with_only_columns(table.c.id, table.c.limit_currency, table.c.costs)
)
_insert = table.insert().returning(table.c.id)
_update = table.update().where(table.c.id == bindparam("target_id"))
_HAS_STATUS = {
    TargetStatus.PAUSED: ~_running,
    TargetStatus.NEEDS_HUMAN: _running & table.c.blocked,
    TargetStatus.ERROR: _running & ~table.c.blocked & (table.c.last_error != ""),
    TargetStatus.ACTIVE: _running & ~table.c.blocked & (table.c.last_error == ""),
}


@dataclass(frozen=True, slots=True)
class Tally:
    """A watcher's targets, summed up."""

    targets: int = 0
    last_run_ts: float | None = None
    next_run_ts: float | None = None
    last_error: str = ""


@dataclass(frozen=True, slots=True)
class Due:
    target_id: str
    url: str


@dataclass(frozen=True, slots=True)
class SiteLoad:
    site: str
    targets: int
    due: int
    checks_per_s: float
    earliest_ts: float


def add(tx: Tx, target: Target) -> Target:
    return replace(target, id=tx.execute(_insert, _columns(target)).scalar_one())


def save(tx: Tx, target: Target) -> None:
    tx.execute(_update, _columns(target) | {"target_id": target.id})


def save_changes(tx: Tx, stored: Target, target: Target) -> None:
    """Leaves alone what is as this transaction read it, and with that most of the indexes."""
    changed = {name: value for name, value in values_of(target).items() if value is not getattr(stored, name)}
    tx.execute(_update, changed | {"target_id": target.id})


def _columns(target: Target) -> dict[str, Any]:
    return values_of(target) | {"site": target.site}


def _watches(tx: Tx, query: Select[Any]) -> list[Watch]:
    found = [record_of(Target, row) for row in tx.execute(query)]
    owners = watchers.by_ids(tx, (target.watcher_id for target in found)) if found else {}
    return [Watch(owners[target.watcher_id], target) for target in found]


def where(tx: Tx, *conditions: ColumnElement[bool], limit: int | None = None) -> list[Watch]:
    return _watches(tx, table.select().where(*conditions).order_by(table.c.id).limit(limit))


def find(tx: Tx, target_id: str) -> Watch | None:
    row = tx.execute(_with_id, {"id": target_id}).first()
    return Watch(watchers.get(tx, row.watcher_id), record_of(Target, row)) if row else None


def get(tx: Tx, target_id: str) -> Watch:
    watch = find(tx, target_id)
    if watch is None:
        raise NotFoundError(Phrase("missing.target", id=repr(target_id)), hint=Phrase("missing.list_targets"))
    return watch


def at_url(tx: Tx, url: str) -> list[Watch]:
    return where(tx, table.c.url == url)


def others_at(tx: Tx, target: Target) -> list[Target]:
    """Those that share its address."""
    return [record_of(Target, row) for row in tx.execute(_others_at, {"url": target.url, "id": target.id})]


def if_due(tx: Tx, due: Due, now: float) -> Target | None:
    row = tx.execute(_with_id, {"id": due.target_id}).first()
    is_due = row and row.url == due.url and row.next_check_ts is not None and row.next_check_ts <= now
    return record_of(Target, row) if row and is_due else None


def of_watcher(tx: Tx, watcher_id: str, *, limit: int | None = None) -> list[Watch]:
    return where(tx, table.c.watcher_id == watcher_id, limit=limit)


def of_watchers(tx: Tx, watcher_ids: Collection[str]) -> list[Watch]:
    return where(tx, table.c.watcher_id.in_(watcher_ids))


def first_currency(tx: Tx, target: Target) -> str:
    """What a limit that names no currency means at its watcher's first shop. Empty if this is that shop."""
    first = tx.execute(_first_priced, {"watcher_id": target.watcher_id, "id": target.id}).first()
    return "" if first is None or first.id == target.id else str(first.costs.limit_currency or first.limit_currency)


def page(
    tx: Tx,
    *,
    watcher_id: str = "",
    status: TargetStatus | None = None,
    text: str = "",
    on_list: str = "",
    after: str = "",
    limit: int,
) -> list[Watch]:
    conditions = [table.c.id > after, watchers.keeps(table.c.watcher_id), lists.holds(on_list, table.c.watcher_id)]
    if watcher_id:
        conditions.append(table.c.watcher_id == watchers.get(tx, watcher_id).id)
    if status:
        conditions.append(_HAS_STATUS[status])
    if text:
        named = select(watchers.table.c.id).where(watchers.table.c.name.icontains(text, autoescape=True))
        own = (column.icontains(text, autoescape=True) for column in (table.c.url, table.c.label, table.c.last_title))
        conditions.append(or_(*own, table.c.watcher_id.in_(named)))
    return where(tx, *conditions, limit=limit)


def with_a_buyable_one(tx: Tx) -> list[Watch]:
    """All pages of each watcher that has one where it can be bought."""
    owners = select(table.c.watcher_id).where(_HAS_STATUS[TargetStatus.ACTIVE], table.c.last_state.in_(BUYABLE))
    return where(tx, table.c.watcher_id.in_(owners.correlate(None)))


def running_in(tx: Tx, states: Collection[Availability]) -> list[Watch]:
    return where(tx, _running, table.c.last_state.in_(list(states)))


def hasten_site(tx: Tx, site: str, now: float, *, blocked: bool) -> None:
    """Makes due the site's running targets that are blocked, or those that are not."""
    waiting = (table.c.site == site) & (table.c.blocked == blocked) & (table.c.next_check_ts > now)
    tx.execute(table.update().where(waiting).values(next_check_ts=now))


def hasten_guesses(tx: Tx, site: str, now: float) -> None:
    is_guess = func.json_array_length(table.c.guessed) > 0
    waiting = (table.c.site == site) & is_guess & ~table.c.blocked & (table.c.next_check_ts > now)
    tx.execute(table.update().where(waiting).values(next_check_ts=now))


def due_sites(tx: Tx, now: float, *, excluding: Collection[str], limit: int) -> list[str]:
    query = select(table.c.site).where(table.c.next_check_ts <= now, table.c.site.not_in(excluding))
    return list(dict.fromkeys(tx.scalars(query.order_by(table.c.next_check_ts).limit(limit))))


def next_due(tx: Tx, site: str, now: float, *, with_routine: bool = True) -> Due | None:
    """Confirmations come before routine checks, and of each the one that has waited longest."""
    for confirming in (True, False) if with_routine else (True,):
        if row := tx.execute(_next_due, {"site": site, "confirming": confirming, "now": now}).first():
            return Due(*row)
    return None


def postpone(tx: Tx, target_id: str, until: float) -> None:
    tx.execute(table.update().where(table.c.id == target_id, _running).values(next_check_ts=until))


def _count(tx: Tx, *conditions: ColumnElement[bool]) -> int:
    return tx.execute(select(func.count()).select_from(table).where(*conditions)).scalar_one()


def count(tx: Tx) -> int:
    return _count(tx) - _count(tx, table.c.watcher_id.in_(select(watchers.discards.c.watcher_id)))


def count_due(tx: Tx, now: float) -> int:
    return _count(tx, table.c.next_check_ts <= now)


def tallies(tx: Tx, watcher_ids: Iterable[str]) -> dict[str, Tally]:
    query = select(
        table.c.watcher_id,
        func.count(),
        func.max(table.c.last_check_ts),
        func.min(table.c.next_check_ts),
        func.max(table.c.last_error),
    )
    rows = tx.execute(query.where(table.c.watcher_id.in_(set(watcher_ids))).group_by(table.c.watcher_id))
    return {row[0]: Tally(*row[1:]) for row in rows}


def site_loads(tx: Tx, now: float, *conditions: ColumnElement[bool], site: str = "") -> list[SiteLoad]:
    query = select(
        table.c.site,
        func.count(),
        func.sum(case((table.c.next_check_ts <= now, 1), else_=0)),
        func.sum(1.0 / _interval_s),
        func.min(table.c.next_check_ts),
    )
    query = query.where(*conditions)
    if site:
        query = query.where(table.c.site == site)
    return [SiteLoad(*row) for row in tx.execute(query.join(watchers.table).where(_running).group_by(table.c.site))]


def delete(tx: Tx, target_id: str) -> None:
    tx.execute(table.delete().where(table.c.id == get(tx, target_id).target.id))


def known_among(tx: Tx, ids: Collection[str], sites: Collection[str]) -> set[str]:
    """Those of these ids and sites that a target has."""
    asked = ((table.c.id, ids), (table.c.site, sites))
    return {each for column, given in asked for each in tx.scalars(select(column).where(column.in_(given)).distinct())}


def picture_of(tx: Tx, watcher_id: str) -> str:
    query = select(table.c.last_image).where(table.c.watcher_id == watcher_id, table.c.last_image != "")
    return tx.scalar(query.order_by(table.c.id).limit(1)) or ""
