from dataclasses import replace

from sqlalchemy import Column, Float, Table, Text

from tantalus.domain.access import Scope, Token
from tantalus.domain.errors import NotFoundError
from tantalus.store import people
from tantalus.store.database import Tx
from tantalus.store.schema import choice, key, metadata, owner, record_of, required, values_of
from tantalus.words import Phrase

table = Table(
    "tokens",
    metadata,
    key("k"),
    required("name", Text),
    required("digest", Text, unique=True),
    required("scope", choice(Scope)),
    required("created_ts", Float),
    Column("last_used_ts", Float),
    owner("person_id", people.table.c.id, nullable=True),
    sqlite_autoincrement=True,
)


def add(tx: Tx, token: Token, digest: str) -> Token:
    added = tx.execute(table.insert().returning(table.c.id), values_of(token) | {"digest": digest})
    return replace(token, id=added.scalar_one())


def by_digest(tx: Tx) -> dict[str, Token]:
    return {row.digest: record_of(Token, row) for row in tx.execute(table.select().order_by(table.c.id))}


def mark_used(tx: Tx, token_id: str, now: float) -> None:
    tx.execute(table.update().where(table.c.id == token_id).values(last_used_ts=now))


def delete(tx: Tx, token_id: str) -> None:
    if not tx.execute(table.delete().where(table.c.id == token_id)).rowcount:
        raise NotFoundError(Phrase("missing.token", id=repr(token_id)), hint=Phrase("missing.list_tokens"))


def assign(tx: Tx, token_id: str, person_id: str | None) -> None:
    if not tx.execute(table.update().where(table.c.id == token_id).values(person_id=person_id)).rowcount:
        raise NotFoundError(Phrase("missing.token", id=repr(token_id)), hint=Phrase("missing.list_tokens"))


def set_scope(tx: Tx, token_id: str, scope: Scope) -> Token:
    row = tx.execute(table.update().where(table.c.id == token_id).values(scope=scope).returning(table)).first()
    if row is None:
        raise NotFoundError(Phrase("missing.token", id=repr(token_id)), hint=Phrase("missing.list_tokens"))
    return record_of(Token, row)
