"""The deals that were read from mail."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Boolean, Column, ColumnElement, Float, Integer, Table, Text, cast, func, select

from tantalus.domain.errors import NotFoundError
from tantalus.domain.events import EventType
from tantalus.domain.text import fold
from tantalus.features.mail.values import Deal, DealKind, DealStatus, Mention, WishVerdict
from tantalus.store import events, lists
from tantalus.store.database import Tx
from tantalus.store.schema import HIDDEN_IF, Amount, Json, PhraseText, choice, metadata, record_of, required, values_of
from tantalus.words import Phrase

table = Table(
    "mail_deals",
    metadata,
    Column("id", Integer, primary_key=True),
    required("mail_key", Text, index=True),
    required("item_key", Text),
    required("dedupe_key", Text, index=True),
    required("store_id", Text),
    required("store", Text),
    required("kind", choice(DealKind)),
    required("subject", Text),
    required("title", Text),
    required("titles", Json(tuple[str, ...])),
    Column("discount_pct", Integer),
    required("up_to", Boolean),
    Column("price", Amount),
    Column("old_price", Amount),
    required("currency", Text),
    required("url", Text),
    required("sent_ts", Float),
    Column("ends_ts", Float),
    required("expires_ts", Float, index=True),
    required("wishlisted", Boolean),
    required("forged", Boolean),
    required("verdict", Json(WishVerdict)),
    required("dismissed", Boolean),
    required("quiet", Boolean),
    required("event_id", Text),
    required("matched", Boolean),
    required("folded", Text),
    required("mentions", Json(tuple[Mention, ...]), server_default="[]"),
    required("caveat", PhraseText, server_default=""),
    required("told", Json(dict[str, str]), server_default="{}"),
    # For a watcher that was matched before it became a present.
    info={HIDDEN_IF: "CAST(substr(json_extract({row}.verdict, '$.watcher_id'), 2) AS INTEGER) IN temp.hidden"},
    sqlite_autoincrement=True,
)


@dataclass(frozen=True, slots=True)
class Filter:
    now: float
    status: DealStatus | None = DealStatus.ACTIVE
    matched_only: bool = False
    store: str = ""  # an id or a name
    query: str = ""
    on_list: str = ""

    def conditions(self) -> list[ColumnElement[bool]]:
        by_status = {
            DealStatus.ACTIVE: ~table.c.dismissed & (table.c.expires_ts > self.now),
            DealStatus.EXPIRED: ~table.c.dismissed & (table.c.expires_ts <= self.now),
            DealStatus.DISMISSED: table.c.dismissed,
        }
        store = self.store.strip().lower()
        return [
            *([by_status[self.status]] if self.status else []),
            *([table.c.matched] if self.matched_only else []),
            *([(table.c.store_id == store) | (func.lower(table.c.store) == store)] if store else []),
            *([_matched_on(self.on_list)] if self.on_list else []),
            *(func.instr(table.c.folded, word) > 0 for word in fold(self.query).split()),
        ]


def _matched_on(list_name: str) -> ColumnElement[bool]:
    """A deal keeps only its first match. The others, and any present, are known by the alerts that they raised."""
    first = _number_in(func.json_extract(table.c.verdict, "$.watcher_id"))
    told = func.json_each(table.c.told).table_valued("value")
    alerts = select(told).join(events.table, events.table.c.id == _number_in(told.c.value))
    return lists.holds(list_name, first) | alerts.where(lists.holds(list_name, events.table.c.watcher_id)).exists()


def _number_in(public_id: ColumnElement[str]) -> ColumnElement[Any]:
    return cast(func.substr(public_id, 2), Integer)


def save(tx: Tx, deal: Deal) -> Deal:
    derived = {"matched": bool(deal.verdict.source), "folded": fold("\n".join((deal.title, *deal.titles, deal.store)))}
    if not deal.id:
        return replace(
            deal, id=tx.execute(table.insert().returning(table.c.id), values_of(deal) | derived).scalar_one()
        )
    tx.execute(table.update().where(table.c.id == deal.id), values_of(deal) | derived)
    return deal


def _where(tx: Tx, *conditions: ColumnElement[bool]) -> list[Deal]:
    return [record_of(Deal, row) for row in tx.execute(table.select().where(*conditions).order_by(table.c.id))]


def get(tx: Tx, deal_id: int) -> Deal:
    for deal in _where(tx, table.c.id == deal_id):
        return deal
    raise NotFoundError(Phrase("mail.no_deal", id=deal_id), hint=Phrase("mail.no_deal_hint"))


def of_mail(tx: Tx, mail_key: str) -> list[Deal]:
    return _where(tx, table.c.mail_key == mail_key)


def same_sale(tx: Tx, deal: Deal, within_s: float) -> Deal | None:
    near = table.c.sent_ts.between(deal.sent_ts - within_s, deal.sent_ts + within_s)
    return next(iter(_where(tx, table.c.dedupe_key == deal.dedupe_key, near)), None)


def unexpired(tx: Tx, now: float) -> list[Deal]:
    return _where(tx, table.c.expires_ts > now)


def wanted_ending(tx: Tx, from_ts: float, until_ts: float) -> list[Deal]:
    return _where(tx, table.c.matched, ~table.c.dismissed, table.c.ends_ts.between(from_ts, until_ts))


def told_by(tx: Tx, event_id: str) -> Deal | None:
    is_among_told = func.instr(table.c.told, f'"{event_id}"', type_=Integer) > 0
    return next(iter(_where(tx, (table.c.event_id == event_id) | is_among_told)), None)


def page(tx: Tx, wanted: Filter, *, offset: int, limit: int) -> list[Deal]:
    """Matches first, then the newest mail."""
    order = (table.c.matched.desc(), table.c.sent_ts.desc(), table.c.id)
    query = table.select().where(*wanted.conditions()).order_by(*order).offset(offset).limit(limit)
    return [record_of(Deal, row) for row in tx.execute(query)]


def count(tx: Tx, wanted: Filter) -> int:
    return tx.execute(select(func.count()).select_from(table).where(*wanted.conditions())).scalar_one()


def mend_links(tx: Tx, mended: Callable[[str], str]) -> None:
    """Those of the deals, and of their alerts."""
    for held, rows in ((table, table.c.id > 0), (events.table, events.table.c.type == EventType.MAIL_DEAL)):
        for row in tx.execute(select(held.c.id, held.c.url).where(rows)).all():
            if (url := mended(row.url)) != row.url:
                tx.execute(held.update().where(held.c.id == row.id).values(url=url))


def delete(tx: Tx, ids: Collection[int]) -> None:
    if ids:
        tx.execute(table.delete().where(table.c.id.in_(ids)))


def delete_expired_before(tx: Tx, moment: float) -> None:
    tx.execute(table.delete().where(table.c.expires_ts < moment))
