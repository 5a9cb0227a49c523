"""The aggregators' pages as they were last read, and how far each watcher has come with them."""

from collections.abc import Collection, Iterable, Mapping

from sqlalchemy import Boolean, Column, Float, Table, Text, func, select

from tantalus.domain.config import Mode
from tantalus.domain.watching import Watcher
from tantalus.features.radar.values import RadarState, Report, SourceKind, SourcePage
from tantalus.rules.absence import Usual
from tantalus.store import lists, people, watchers
from tantalus.store.database import Tx
from tantalus.store.schema import Json, PhraseText, choice, due_time, metadata, owner, record_of, required, values_of

pages = Table(
    "radar_pages",
    metadata,
    Column("url", Text, primary_key=True),
    required("source", Text),
    required("kind", choice(SourceKind)),
    required("subject", Text),
    required("report", Json(Report)),
    Column("read_ts", Float),
    due_time("tried_ts"),
    required("validators", Json(Mapping[str, str])),
    required("usual", Json(Usual)),
    required("problem", PhraseText),
    required("is_lasting", Boolean),
    required("is_missing", Boolean),
)
states = Table(
    "radar_states",
    metadata,
    owner("watcher_id", watchers.table.c.id, primary_key=True),
    required("interest", Text),
    required("pages", Json(tuple[str, ...])),
)
_config = watchers.table.c.config
# The plain search spares parsing every other watcher's config.
_is_on = (func.instr(_config, '"radar"') > 0) & func.json_extract(_config, "$.radar.enabled").is_(True)


def running_watchers(tx: Tx, *, on_list: str = "", only_mine: bool = False) -> list[Watcher]:
    watcher = watchers.table.c
    query = watchers.table.select().where(watcher.enabled, watcher.mode == Mode.AVAILABILITY, _is_on)
    query = query.where(lists.holds(on_list, watcher.id), *[people.concerns_caller(watcher.id)] * only_mine)
    return [record_of(Watcher, row) for row in tx.execute(query.order_by(watcher.id))]


def state_of(tx: Tx, watcher_id: str) -> RadarState:
    return next(iter(states_of(tx, [watcher_id])), RadarState(watcher_id=watcher_id))


def states_of(tx: Tx, watcher_ids: Iterable[str]) -> list[RadarState]:
    query = states.select().where(states.c.watcher_id.in_(set(watcher_ids)))
    return [record_of(RadarState, row) for row in tx.execute(query)]


def save_state(tx: Tx, state: RadarState) -> None:
    tx.execute(states.insert().prefix_with("OR REPLACE"), values_of(state))


def all_pages(tx: Tx) -> dict[str, SourcePage]:
    return {row.url: record_of(SourcePage, row) for row in tx.execute(pages.select())}


def pages_without_reports(tx: Tx) -> list[SourcePage]:
    query = select(*(column for column in pages.c if column.name != "report")).order_by(pages.c.url)
    return [SourcePage(**row) for row in tx.execute(query).mappings()]


def save_pages(tx: Tx, read: Iterable[SourcePage]) -> None:
    for page in read:
        tx.execute(pages.insert().prefix_with("OR REPLACE"), values_of(page))


def keep_pages(tx: Tx, urls: Collection[str]) -> None:
    tx.execute(pages.delete().where(pages.c.url.not_in(urls)))
