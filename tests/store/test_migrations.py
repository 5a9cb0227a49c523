import importlib
import pkgutil
import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_engine

import tantalus.store
from tantalus.domain.errors import StartupError
from tantalus.store.migrate import MIGRATIONS, migrate
from tantalus.store.schema import metadata


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


@pytest.fixture
def store(tmp_path):
    path = tmp_path / "tantalus.db"
    migrate(path)
    sql(path, "INSERT INTO marks VALUES ('kept', 'yes')")
    return path


def next_release(store, body):
    [(current,)] = sql(store, "SELECT * FROM alembic_version")
    folder = shutil.copytree(MIGRATIONS, store.parent / "migrations")
    step = f"from alembic import op\nrevision, down_revision = '9000', {current!r}\ndef upgrade():\n    {body}\n"
    (folder / "versions/9000_next.py").write_text(step)
    return folder


def test_the_migrations_build_the_tables_that_the_code_uses(store):
    for module in pkgutil.iter_modules(tantalus.store.__path__):
        importlib.import_module(f"tantalus.store.{module.name}")
    with create_engine(f"sqlite:///{store}").connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_new_store_needs_no_backup(store):
    assert not (store.parent / "backups").exists()


def test_a_migration_is_preceded_by_a_backup(store):
    migrate(store, next_release(store, "op.execute(\"UPDATE marks SET value = 'changed'\")"))
    assert sql(store, "SELECT value FROM marks") == [("changed",)]
    assert sql(store.parent / "backups/tantalus-before-9000.db", "SELECT value FROM marks") == [("yes",)]


def test_a_failed_migration_changes_nothing(store):
    with pytest.raises(ZeroDivisionError):
        migrate(store, next_release(store, "op.drop_table('marks'); 1 / 0"))
    migrate(store)
    assert sql(store, "SELECT value FROM marks") == [("yes",)]


def test_a_store_from_a_newer_release_is_refused_untouched(store):
    migrate(store, next_release(store, "pass"))
    before = store.read_bytes()
    with pytest.raises(StartupError, match="newer release"):
        migrate(store)
    assert store.read_bytes() == before


def test_a_file_that_is_no_store_is_refused(tmp_path):
    (tmp_path / "tantalus.db").write_text("shopping list: " * 100)
    with pytest.raises(StartupError, match="cannot be opened"):
        migrate(tmp_path / "tantalus.db")
