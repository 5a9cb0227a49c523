"""Brings a store up to this release, with a backup before each step."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL, create_engine
from sqlalchemy.pool import NullPool

from tantalus.domain.errors import StartupError

MIGRATIONS = Path(__file__).with_name("migrations")


def known_revisions(migrations: Path = MIGRATIONS) -> list[str]:
    """Migrations are files named NNNN_what.py, whose number is their revision."""
    return sorted(file.name[:4] for file in (migrations / "versions").glob("[0-9][0-9][0-9][0-9]_*.py"))


def is_current(path: Path) -> bool:
    return path.exists() and _revision_of(path) == known_revisions()[-1]


def migrate(path: Path, migrations: Path = MIGRATIONS) -> None:
    known = known_revisions(migrations)
    current = _revision_of(path)
    if current and current not in known:
        raise StartupError(
            f"the store {path} was written by a newer release of Tantalus (format {current}, and this one knows "
            f"up to {known[-1]})",
            hint=f"Upgrade Tantalus, or put back a backup from {path.parent / 'backups'}.",
        )
    for revision in known[known.index(current) + 1 if current else 0 :]:
        if current:
            back_up(path, path.parent / "backups" / f"{path.stem}-before-{revision}.db")
        _upgrade(path, migrations, revision)


def back_up(path: Path, copy: Path) -> None:
    copy.parent.mkdir(mode=0o700, exist_ok=True)
    with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(copy)) as destination:
        source.backup(destination)


def _revision_of(path: Path) -> str:
    try:
        with closing(sqlite3.connect(path)) as connection:
            if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'").fetchone():
                return ""
            return str(connection.execute("SELECT version_num FROM alembic_version").fetchone()[0])
    except sqlite3.DatabaseError as error:
        raise StartupError(
            f"the store {path} cannot be opened: {error}",
            hint="Put back a backup with `tantalus restore`, or move the file away to start afresh.",
        ) from error


def _upgrade(path: Path, migrations: Path, revision: str) -> None:
    # Imported here: most starts have nothing to migrate, and Alembic would stay in memory for good.
    from alembic import command
    from alembic.config import Config

    # Foreign keys stay off, or rebuilding a table would delete the rows that refer to it.
    url = URL.create("sqlite", database=str(path))
    with create_engine(url, poolclass=NullPool, connect_args={"isolation_level": None}).begin() as connection:
        connection.exec_driver_sql("BEGIN IMMEDIATE")  # the driver would leave DDL outside the transaction
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(migrations).replace("%", "%%"))
        command.upgrade(config, revision)
