"""What the language model has answered, so that it is not asked the same again."""

from sqlalchemy import Column, Integer, Table, Text, select

from tantalus.store.database import Tx
from tantalus.store.schema import metadata, required

KEPT = 5000

table = Table(
    "model_answers",
    metadata,
    Column("id", Integer, primary_key=True),
    required("question_hash", Text, unique=True),
    required("answer", Text),
)


def find(tx: Tx, question_hash: str) -> str | None:
    answer: str | None = tx.scalar(select(table.c.answer).where(table.c.question_hash == question_hash))
    return answer


def keep(tx: Tx, question_hash: str, answer: str) -> None:
    insert = table.insert().prefix_with("OR REPLACE").returning(table.c.id)
    newest = tx.execute(insert, {"question_hash": question_hash, "answer": answer}).scalar_one()
    tx.execute(table.delete().where(table.c.id <= newest - KEPT))
