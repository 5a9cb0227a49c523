"""Lets go of what is old, a stretch of rows at a time. Each target's latest row of history always stays whole."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import ColumnElement, Table, Text, func, select, type_coerce

from tantalus.store import events, observations
from tantalus.store.database import Tx

ROWS_AT_ONCE = 1000
_history, _alerts = observations.table, events.table


class Rule(NamedTuple):
    setting: str  # that gives its days
    table: Table
    forget: Callable[[Tx, ColumnElement[bool], float], None]


def apply(tx: Tx, rule: Rule, before: float, after_id: int) -> int | None:
    """To the rows that follow `after_id`. Returns where to go on, or None after the last."""
    ids = type_coerce(rule.table.c.id, _history.c.id.type)
    stretch = select(ids.label("id")).where(ids > after_id).order_by(ids).limit(ROWS_AT_ONCE).subquery()
    last_id: int | None = tx.scalar(select(func.max(stretch.c.id)))
    if last_id is not None:
        rule.forget(tx, ids.between(after_id + 1, last_id), before)
    return last_id


def _superseded_before(moment: float) -> ColumnElement[bool]:
    """A row that was still in force at that moment is part of the time after it."""
    row, later = _history.c, _history.alias().c
    successors = select(later.id).where(later.target_id == row.target_id, later.id > row.id, later.checked_at < moment)
    return (row.checked_at < moment) & successors.exists()


def _forget_readings_evidence(tx: Tx, rows: ColumnElement[bool], before: float) -> None:
    """The snippets and points go. Prices, states and times stay."""
    has_points = type_coerce(_history.c.factors, Text) != "[]"
    bare = {"offer": func.json_remove(_history.c.offer, "$.evidence"), "factors": ()}
    tx.execute(_history.update().where(rows, has_points, _superseded_before(before)).values(bare))


def _forget_alerts_evidence(tx: Tx, rows: ColumnElement[bool], before: float) -> None:
    bare_data = func.json_remove(_alerts.c.data, "$.evidence", "$.factors")
    has_evidence = func.json_type(_alerts.c.data, "$.evidence").is_not(None)
    tx.execute(_alerts.update().where(rows, _alerts.c.detected_at < before, has_evidence).values(data=bare_data))


def _forget_history(tx: Tx, rows: ColumnElement[bool], before: float) -> None:
    tx.execute(_history.delete().where(rows, _superseded_before(before)))


RULES = (
    Rule("retention.history_days", _history, _forget_history),
    Rule("retention.evidence_days", _history, _forget_readings_evidence),
    Rule("retention.evidence_days", _alerts, _forget_alerts_evidence),
)
