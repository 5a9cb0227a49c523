"""Add news and candidates."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "candidates",
        sa.Column("id", sa.Integer(), autoincrement=True, nullable=False),
        sa.Column("watcher_id", sa.Integer(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("snippet", sa.Text(), nullable=False),
        sa.Column("retailer", sa.Text(), nullable=False),
        sa.Column("source_level", sa.Integer(), nullable=False),
        sa.Column("factors", sa.Text(), nullable=False),
        sa.Column("score", sa.Integer(), nullable=False),
        sa.Column("status", sa.String(40), nullable=False),
        sa.Column("found_ts", sa.Float(), nullable=False),
        sa.ForeignKeyConstraint(
            ["watcher_id"], ["watchers.id"], name=op.f("fk_candidates_watcher_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_candidates")),
        sqlite_autoincrement=True,
    )
    with op.batch_alter_table("candidates", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_candidates_status"), ["status"], unique=False)
        batch_op.create_index(batch_op.f("ix_candidates_watcher_id"), ["watcher_id"], unique=False)

    op.create_table(
        "discoveries",
        sa.Column("watcher_id", sa.Integer(), nullable=False),
        sa.Column("last_run_ts", sa.Float(), nullable=False),
        sa.Column("problem", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["watcher_id"], ["watchers.id"], name=op.f("fk_discoveries_watcher_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("watcher_id", name=op.f("pk_discoveries")),
    )
    op.create_table(
        "info_items",
        sa.Column("id", sa.Integer(), autoincrement=True, nullable=False),
        sa.Column("watcher_id", sa.Integer(), nullable=False),
        sa.Column("identity", sa.Text(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("site", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("snippet", sa.Text(), nullable=False),
        sa.Column("added", sa.Text(), nullable=False),
        sa.Column("removed", sa.Text(), nullable=False),
        sa.Column("gist", sa.Text(), nullable=False),
        sa.Column("verdict", sa.String(40), nullable=False),
        sa.Column("material", sa.Boolean(), nullable=False),
        sa.Column("factors", sa.Text(), nullable=False),
        sa.Column("same_story_as", sa.Text(), nullable=False),
        sa.Column("status", sa.String(40), nullable=False),
        sa.Column("published_ts", sa.Float(), nullable=False),
        sa.Column("found_ts", sa.Float(), nullable=False),
        sa.ForeignKeyConstraint(
            ["watcher_id"], ["watchers.id"], name=op.f("fk_info_items_watcher_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_info_items")),
        sqlite_autoincrement=True,
    )
    with op.batch_alter_table("info_items", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_info_items_watcher_id_identity"), ["watcher_id", "identity"], unique=False)
        batch_op.create_index(
            batch_op.f("ix_info_items_watcher_id_published_ts"), ["watcher_id", "published_ts"], unique=False
        )

    op.create_table(
        "info_sources",
        sa.Column("watcher_id", sa.Integer(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("memory", sa.Text(), nullable=False),
        sa.Column("last_read_ts", sa.Float(), nullable=True),
        sa.Column("last_error", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["watcher_id"], ["watchers.id"], name=op.f("fk_info_sources_watcher_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("watcher_id", "key", name=op.f("pk_info_sources")),
    )
