"""A store that any release saved opens, whole, in this one."""

import gzip
import sqlite3
from collections import Counter
from contextlib import closing

import pytest
from sqlalchemy import create_engine

from tantalus.contract.tools import all_tools
from tantalus.domain.clock import DAY
from tantalus.store.migrate import migrate
from tantalus.store.schema import metadata
from tests.store.save_released import RELEASED
from tests.support.pages import product_page
from tests.support.world import KETTLE

# What a migration took elsewhere. A test of that migration shows where each went.
MOVED = {
    *("sweeps.*", "discoveries.*", "targets.unreadable_since", "targets.degraded"),
    *("radar_pages.failures", "radar_pages.failing_since"),
    *("radar_states.settings", "radar_states.blind", "radar_states.last_run_ts", "radar_states.next_run_ts"),
}
each_release = pytest.mark.parametrize("saved", sorted(RELEASED.glob("*.db.gz")), ids=lambda path: path.name[:4])


def unpacked(saved, path):
    path.write_bytes(gzip.decompress(saved.read_bytes()))
    return path


def columns_by_table(path):
    query = """SELECT m.name, group_concat(c.name) FROM sqlite_master m, pragma_table_info(m.name) c
        WHERE m.type = 'table' AND m.name != 'alembic_version' GROUP BY m.name"""
    return {table: set(columns.split(",")) for table, columns in rows(path, query)}


def rows(path, query):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(query).fetchall()


@each_release
def test_every_table_has_rows_and_each_is_kept_and_understood(saved, tmp_path):
    before, after = unpacked(saved, tmp_path / "before.db"), unpacked(saved, tmp_path / "after.db")
    migrate(after)
    kept = columns_by_table(after)
    for table, all_columns in columns_by_table(before).items():
        gone = {f"{table}.{column}" for column in all_columns - kept.get(table, set())}
        assert gone <= MOVED or f"{table}.*" in MOVED
        if table not in kept:
            continue
        columns = ", ".join(f'"{column}"' for column in sorted(all_columns & kept[table]))
        had, has = (Counter(rows(path, f"SELECT {columns} FROM {table}")) for path in (before, after))
        assert had or table == "arrivals", table  # that one has rows only in the middle of an import
        assert not had - has, table
    with create_engine(f"sqlite:///{after}").connect() as connection:
        for table in metadata.sorted_tables:  # decodes every value, the JSON ones included
            assert len(connection.execute(table.select()).all()) == len(rows(after, f"SELECT 1 FROM {table.name}"))


@each_release
async def test_the_daemon_shows_it_and_watches_on(saved, world):
    await world.stop()
    store = unpacked(saved, world.environment.store_path)
    [(world.now, kettle)] = rows(store, f"SELECT last_check_ts, 't' || id FROM targets WHERE url = '{KETTLE}'")
    await world.restart()
    for name, tool in all_tools().items():
        if tool.options.read_only and not (tool.options.open_world or tool.describe()["inputSchema"].get("required")):
            assert await world.call(name), name
    assert (await world.target(kettle))["last_price"] == 25

    world.web.serve(KETTLE, product_page("19.00").replace("</h1>", "</h1><p class=member-price>19.00 €</p>"))
    await world.advance(DAY)
    await world.advance(60)
    assert [each for each in world.inbox.messages if KETTLE in each["message"] and "€19.00" in each["message"]]
