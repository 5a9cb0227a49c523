"""Add the app."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "visits",
        sa.Column("token_id", sa.Text(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("visit_ts", sa.Float(), nullable=True),
        sa.PrimaryKeyConstraint("token_id", name=op.f("pk_visits")),
    )
    op.create_table(
        "devices",
        sa.Column("token_id", sa.Integer(), nullable=False),
        sa.Column("subscription", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["token_id"], ["tokens.id"], name=op.f("fk_devices_token_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("token_id", name=op.f("pk_devices")),
    )
    op.create_table(
        "discards",
        sa.Column("watcher_id", sa.Integer(), nullable=False),
        sa.Column("was_enabled", sa.Boolean(), nullable=False),
        sa.Column("delete_ts", sa.Float(), nullable=False),
        sa.ForeignKeyConstraint(
            ["watcher_id"], ["watchers.id"], name=op.f("fk_discards_watcher_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("watcher_id", name=op.f("pk_discards")),
    )
    op.create_table(
        "watcher_visits",
        sa.Column("watcher_id", sa.Integer(), nullable=False),
        sa.Column("token_id", sa.Text(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["watcher_id"], ["watchers.id"], name=op.f("fk_watcher_visits_watcher_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("watcher_id", "token_id", name=op.f("pk_watcher_visits")),
    )
    with op.batch_alter_table("events", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_events_type_detected_at_watcher_id"), ["type", "detected_at", "watcher_id"], unique=False
        )

    with op.batch_alter_table("observations", schema=None) as batch_op:
        batch_op.add_column(sa.Column("gtin", sa.Text(), nullable=True))
        batch_op.create_index(batch_op.f("ix_observations_gtin"), ["gtin"], unique=False)

    with op.batch_alter_table("targets", schema=None) as batch_op:
        batch_op.create_index(
            "ix_targets_within_limit",
            ["watcher_id"],
            unique=False,
            sqlite_where=sa.text("json_extract(memory, '$.under_limit_at') IS NOT NULL"),
        )

    with op.batch_alter_table("watchers", schema=None) as batch_op:
        batch_op.add_column(sa.Column("sort_name", sa.Text(), server_default="", nullable=False))
        batch_op.create_index(batch_op.f("ix_watchers_sort_name"), ["sort_name"], unique=False)

    op.execute("UPDATE watchers SET sort_name = substr(lower(name), 1, 120)")
    op.execute("UPDATE observations SET gtin = nullif(ltrim(json_extract(offer, '$.ean'), '0'), '')")
