"""Add variants corrections and tiles."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "corrections",
        sa.Column("site", sa.Text(), nullable=False),
        sa.Column("price", sa.Text(), nullable=False),
        sa.Column("availability", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("site", name=op.f("pk_corrections")),
    )
    op.create_table(
        "model_answers",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("question_hash", sa.Text(), nullable=False),
        sa.Column("answer", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_model_answers")),
        sa.UniqueConstraint("question_hash", name=op.f("uq_model_answers_question_hash")),
    )
    op.create_table(
        "site_tiers",
        sa.Column("site", sa.Text(), nullable=False),
        sa.Column("is_list", sa.Boolean(), nullable=False),
        sa.Column("tier", sa.String(40), nullable=False),
        sa.Column("learned_ts", sa.Float(), nullable=False),
        sa.PrimaryKeyConstraint("site", "is_list", name=op.f("pk_site_tiers")),
    )
    op.create_table(
        "tiles",
        sa.Column("target_id", sa.Integer(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("followed", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["target_id"], ["targets.id"], name=op.f("fk_tiles_target_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("target_id", "key", name=op.f("pk_tiles")),
    )
    with op.batch_alter_table("targets", schema=None) as batch_op:
        batch_op.add_column(sa.Column("variant", sa.Text(), server_default="", nullable=False))
        batch_op.add_column(sa.Column("last_variant", sa.Text(), server_default="", nullable=False))
        batch_op.add_column(sa.Column("last_warning", sa.Text(), server_default="", nullable=False))
