"""Add sweeps."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "sweeps",
        sa.Column("watcher_id", sa.Integer(), nullable=False),
        sa.Column("next_run_ts", sa.Float(), nullable=True),
        sa.Column("last_run_ts", sa.Float(), nullable=True),
        sa.Column("last_error", sa.Text(), nullable=False),
        sa.Column("fail_count", sa.Integer(), nullable=False),
        sa.Column("failing_since", sa.Float(), nullable=True),
        sa.Column("degraded", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["watcher_id"], ["watchers.id"], name=op.f("fk_sweeps_watcher_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("watcher_id", name=op.f("pk_sweeps")),
    )
    with op.batch_alter_table("sweeps", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_sweeps_next_run_ts"), ["next_run_ts"], unique=False)
