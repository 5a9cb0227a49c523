import sqlite3
from contextlib import closing

from tantalus.store.migrate import migrate
from tests.store.save_released import RELEASED
from tests.store.test_released_stores import rows, unpacked


def test_a_rebuilt_table_keeps_its_partial_index_and_hands_out_no_id_twice(tmp_path):
    path = unpacked(RELEASED / "0001.db.gz", tmp_path / "store.db")
    with closing(sqlite3.connect(path)) as store, store:
        store.execute("UPDATE sqlite_sequence SET seq = 900 WHERE name = 'targets'")
    migrate(path)
    assert list(map(tuple, rows(path, "SELECT seq FROM sqlite_sequence WHERE name = 'targets'"))) == [(900,)]
    [(index,)] = rows(path, "SELECT sql FROM sqlite_master WHERE name = 'ix_targets_within_limit'")
    assert "under_limit_at" in index
