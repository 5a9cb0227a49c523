"""The one rule for what a caller sees: no row of a present that is hidden from them, nor any row that hangs from one.

No query has to remember it. While something is hidden, each SELECT is given common table expressions that take the
tables' own names and leave those rows out, and triggers make an UPDATE or DELETE pass over them. What hangs from a
watcher is read off the foreign keys, so a new table is covered as soon as it has one. The watchers of an
unfinished import are hidden in the same way, from all but that import.
"""

import re
import sqlite3
from functools import cached_property
from typing import Any

from tantalus.domain.people import Viewer
from tantalus.store import arrivals
from tantalus.store.schema import HIDDEN_IF, metadata

_ROOT = "watchers"
_PRESENTS = "SELECT watcher_id FROM presents WHERE (:person IS NULL OR person_id = :person)"
_OPENING = re.compile(r"\s*(?:(WITH(?: RECURSIVE)?) |(?=\(*SELECT\b))")


class Visibility:
    """Of one connection. It costs nothing until a caller has something hidden from them."""

    def __init__(self, driver: sqlite3.Connection) -> None:
        self._driver = driver
        self._is_ready = self._is_hiding = False

    def begin(self, statement: str, viewer: Viewer, *, sees_arrivals: bool) -> None:
        """Begins a transaction. What is hidden is decided inside it, so that it holds for all that it reads."""
        if self._is_hiding:
            self._driver.execute("DELETE FROM temp.hidden")
            self._is_hiding = False
        self._driver.execute(statement)
        queries = [] if sees_arrivals else [arrivals.WATCHER_IDS]
        if not viewer.sees_all:
            queries.append(f"{_PRESENTS} AND watcher_id NOT IN ({arrivals.WATCHER_IDS})")
        hidden, person = (
            " UNION ALL ".join(queries),
            {"person": viewer.person_id and viewer.person_id.removeprefix("p")},
        )
        if not (hidden and self._driver.execute(f"{hidden} LIMIT 1", person).fetchall()):
            return
        if not self._is_ready:  # outside the transaction, which might be undone
            self._driver.rollback()
            self._prepare()
            self._driver.execute(statement)
        self._driver.execute(f"INSERT OR IGNORE INTO temp.hidden {hidden}", person)
        self._is_hiding = True

    def rewritten(self, _tx: object, _cursor: object, statement: str, parameters: Any, *_: object) -> tuple[str, Any]:
        opening = _OPENING.match(statement) if self._is_hiding else None
        named = self._hidden_if.keys() & set(re.findall(r"\w+", statement)) if opening else ()
        if not (opening and named):
            return statement, parameters
        shadows = ", ".join(
            f"{name} AS NOT MATERIALIZED (SELECT * FROM main.{name} AS it WHERE ({self._hidden_if[name]}) IS NOT 1)"
            for name in sorted(named)
        )
        return f"{opening[1] or 'WITH'} {shadows}{',' * bool(opening[1])} {statement[opening.end() :]}", parameters

    def _prepare(self) -> None:
        self._driver.execute("CREATE TEMP TABLE IF NOT EXISTS hidden (id INTEGER PRIMARY KEY)")
        for name, condition in self._hidden_if.items():
            is_hidden = f"EXISTS (SELECT 1 FROM temp.hidden) AND ({re.sub(r'(?<![a-z_])it[.]', 'OLD.', condition)})"
            for change in ("UPDATE", "DELETE"):
                self._driver.execute(
                    f"CREATE TEMP TRIGGER IF NOT EXISTS hide_{change}_{name} BEFORE {change} ON main.{name} "
                    f"WHEN {is_hidden} BEGIN SELECT RAISE(IGNORE); END"
                )
        self._is_ready = True

    @cached_property
    def _hidden_if(self) -> dict[str, str]:
        """For each table that can hold a trace, when its row `it` is one."""
        names = self._driver.execute("SELECT name FROM main.sqlite_master WHERE type = 'table'").fetchall()
        return {name: condition for (name,) in names if (condition := self._condition(name, "it"))}

    def _condition(self, table: str, row: str) -> str:
        if table == _ROOT:
            return f"{row}.id IN temp.hidden"
        keys = self._driver.execute('SELECT "table", "from", "to" FROM pragma_foreign_key_list(?)', [table]).fetchall()
        tests = []
        for parent, column, key in keys:
            if parent == _ROOT:
                tests.append(f"{row}.{column} IN temp.hidden")
            elif parent != table and (inherited := self._condition(parent, f"{row}_up")):
                tests.append(
                    f"EXISTS (SELECT 1 FROM main.{parent} AS {row}_up WHERE {row}_up.{key} = {row}.{column} "
                    f"AND ({inherited}))"
                )
        own = metadata.tables[table].info.get(HIDDEN_IF, "") if table in metadata.tables else ""
        return " OR ".join([*tests, *[own.format(row=row)] * bool(own)])
