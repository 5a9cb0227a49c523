"""Add finds."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "finds",
        sa.Column("id", sa.Integer(), autoincrement=True, nullable=False),
        sa.Column("watcher_id", sa.Integer(), nullable=False),
        sa.Column("listing", sa.Text(), nullable=False),
        sa.Column("score", sa.Text(), nullable=False),
        sa.Column("status", sa.String(40), nullable=False),
        sa.Column("first_seen_ts", sa.Float(), nullable=False),
        sa.Column("last_seen_ts", sa.Float(), nullable=False),
        sa.Column("reference", sa.Text(), nullable=True),
        sa.Column("former_price", sa.Text(), nullable=True),
        sa.Column("announced", sa.Boolean(), nullable=False),
        sa.Column("relisted", sa.Boolean(), nullable=False),
        sa.Column("model_approves", sa.Boolean(), nullable=True),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("total", sa.Integer(), nullable=False),
        sa.Column("relevant", sa.Boolean(), nullable=False),
        sa.Column("title_words", sa.Text(), nullable=False),
        sa.Column("seller_id", sa.Text(), nullable=True),
        sa.Column("price_seen", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["watcher_id"], ["watchers.id"], name=op.f("fk_finds_watcher_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_finds")),
        sqlite_autoincrement=True,
    )
    with op.batch_alter_table("finds", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_finds_last_seen_ts"), ["last_seen_ts"], unique=False)
        batch_op.create_index(batch_op.f("ix_finds_relevant_total"), ["relevant", "total"], unique=False)
        batch_op.create_index(batch_op.f("ix_finds_url"), ["url"], unique=False)
        batch_op.create_index(batch_op.f("ix_finds_watcher_id_seller_id"), ["watcher_id", "seller_id"], unique=False)
        batch_op.create_index(
            batch_op.f("ix_finds_watcher_id_title_words"), ["watcher_id", "title_words"], unique=False
        )

    op.create_table(
        "searches",
        sa.Column("watcher_id", sa.Integer(), nullable=False),
        sa.Column("search", sa.Text(), nullable=False),
        sa.Column("read_ts", sa.Float(), nullable=False),
        sa.Column("known_ids", sa.Text(), nullable=False),
        sa.Column("has_read_all", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["watcher_id"], ["watchers.id"], name=op.f("fk_searches_watcher_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("watcher_id", "search", name=op.f("pk_searches")),
    )
    op.create_table(
        "find_names",
        sa.Column("watcher_id", sa.Integer(), nullable=False),
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("external_id", sa.Text(), nullable=False),
        sa.Column("find_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["find_id"], ["finds.id"], name=op.f("fk_find_names_find_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(
            ["watcher_id"], ["watchers.id"], name=op.f("fk_find_names_watcher_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("watcher_id", "source", "external_id", name=op.f("pk_find_names")),
    )
    with op.batch_alter_table("find_names", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_find_names_find_id"), ["find_id"], unique=False)
