"""The pages that discovery has proposed, and what the household said to each."""

from dataclasses import replace

from sqlalchemy import Float, Integer, Table, Text

from tantalus.domain.errors import NotFoundError
from tantalus.domain.offers import Factor
from tantalus.features.discovery.values import CandidateStatus, ProposedPage
from tantalus.store import lists, watchers
from tantalus.store.database import Tx
from tantalus.store.schema import Json, choice, key, metadata, owner, record_of, required, values_of
from tantalus.words import Phrase

table = Table(
    "candidates",
    metadata,
    key("c"),
    owner("watcher_id", watchers.table.c.id, index=True),
    required("url", Text),
    required("title", Text),
    required("snippet", Text),
    required("retailer", Text),
    required("source_level", Integer),
    required("factors", Json(tuple[Factor, ...])),
    required("score", Integer),
    required("status", choice(CandidateStatus), index=True),
    required("found_ts", Float),
    sqlite_autoincrement=True,
)


def add(tx: Tx, candidate: ProposedPage) -> ProposedPage:
    return replace(candidate, id=tx.execute(table.insert().returning(table.c.id), values_of(candidate)).scalar_one())


def get(tx: Tx, candidate_id: str) -> ProposedPage:
    row = tx.execute(table.select().where(table.c.id == candidate_id)).first()
    if row is None:
        raise NotFoundError(
            Phrase("discovery.no_candidate", id=repr(candidate_id)), hint=Phrase("discovery.no_candidate_hint")
        )
    return record_of(ProposedPage, row)


def set_status(tx: Tx, candidate_id: str, status: CandidateStatus) -> ProposedPage:
    tx.execute(table.update().where(table.c.id == candidate_id).values(status=status))
    return get(tx, candidate_id)


def decided(tx: Tx) -> list[ProposedPage]:
    query = table.select().where(table.c.status != CandidateStatus.PROPOSED).order_by(table.c.id)
    return [record_of(ProposedPage, row) for row in tx.execute(query)]


def propose_again(tx: Tx, candidate_id: str) -> ProposedPage:
    """Only one that was rejected."""
    found = get(tx, candidate_id)
    return set_status(tx, candidate_id, CandidateStatus.PROPOSED) if found.status is CandidateStatus.REJECTED else found


def page(
    tx: Tx,
    *,
    watcher_id: str = "",
    on_list: str = "",
    status: CandidateStatus | None = None,
    offset: int = 0,
    limit: int | None = None,
) -> list[ProposedPage]:
    """Best first."""
    filters = ((watcher_id, table.c.watcher_id == watcher_id), (status, table.c.status == status))
    query = table.select().where(
        lists.holds(on_list, table.c.watcher_id), *(condition for wanted, condition in filters if wanted)
    )
    rows = tx.execute(query.order_by(table.c.score.desc(), table.c.id).offset(offset).limit(limit))
    return [record_of(ProposedPage, row) for row in rows]
