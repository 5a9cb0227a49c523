"""Add the radar."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "radar_pages",
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("kind", sa.String(40), nullable=False),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("report", sa.Text(), nullable=False),
        sa.Column("read_ts", sa.Float(), nullable=True),
        sa.Column("tried_ts", sa.Float(), nullable=True),
        sa.Column("validators", sa.Text(), nullable=False),
        sa.Column("problem", sa.Text(), nullable=False),
        sa.Column("is_lasting", sa.Boolean(), nullable=False),
        sa.Column("is_missing", sa.Boolean(), nullable=False),
        sa.Column("failures", sa.Integer(), nullable=False),
        sa.Column("failing_since", sa.Float(), nullable=True),
        sa.PrimaryKeyConstraint("url", name=op.f("pk_radar_pages")),
    )
    op.create_table(
        "radar_offers",
        sa.Column("id", sa.Integer(), autoincrement=True, nullable=False),
        sa.Column("watcher_id", sa.Integer(), nullable=False),
        sa.Column("row", sa.Text(), nullable=False),
        sa.Column("claims", sa.Text(), nullable=False),
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("last_change_ts", sa.Float(), nullable=False),
        sa.Column("fresh_until", sa.Float(), nullable=False),
        sa.Column("objection", sa.String(40), nullable=False),
        sa.Column("reference", sa.Text(), nullable=True),
        sa.Column("news_ts", sa.Float(), nullable=True),
        sa.Column("old_price", sa.Text(), nullable=True),
        sa.Column("withheld", sa.Text(), nullable=False),
        sa.Column("told_ts", sa.Float(), nullable=True),
        sa.Column("checked_ts", sa.Float(), nullable=True),
        sa.Column("denied", sa.Boolean(), nullable=False),
        sa.Column("followed", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["watcher_id"], ["watchers.id"], name=op.f("fk_radar_offers_watcher_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_radar_offers")),
        sqlite_autoincrement=True,
    )
    with op.batch_alter_table("radar_offers", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_radar_offers_watcher_id"), ["watcher_id"], unique=False)

    op.create_table(
        "radar_states",
        sa.Column("watcher_id", sa.Integer(), nullable=False),
        sa.Column("settings", sa.Text(), nullable=False),
        sa.Column("interest", sa.Text(), nullable=False),
        sa.Column("pages", sa.Text(), nullable=False),
        sa.Column("blind", sa.Text(), nullable=False),
        sa.Column("last_run_ts", sa.Float(), nullable=True),
        sa.Column("next_run_ts", sa.Float(), nullable=True),
        sa.ForeignKeyConstraint(
            ["watcher_id"], ["watchers.id"], name=op.f("fk_radar_states_watcher_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("watcher_id", name=op.f("pk_radar_states")),
    )
    op.create_table(
        "releases",
        sa.Column("id", sa.Integer(), autoincrement=True, nullable=False),
        sa.Column("watcher_id", sa.Integer(), nullable=False),
        sa.Column("entry", sa.Text(), nullable=False),
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("keys", sa.Text(), nullable=False),
        sa.Column("product_keys", sa.Text(), nullable=False),
        sa.Column("image", sa.Text(), nullable=False),
        sa.Column("is_listed", sa.Boolean(), nullable=False),
        sa.Column("read_ts", sa.Float(), nullable=False),
        sa.Column("alerted", sa.Text(), nullable=False),
        sa.Column("previous_date", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["watcher_id"], ["watchers.id"], name=op.f("fk_releases_watcher_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_releases")),
        sqlite_autoincrement=True,
    )
    with op.batch_alter_table("releases", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_releases_watcher_id"), ["watcher_id"], unique=False)
