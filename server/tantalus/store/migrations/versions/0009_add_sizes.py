"""Add sizes."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    with op.batch_alter_table("targets", schema=None) as batch_op:
        batch_op.add_column(sa.Column("size", sa.Text(), server_default="", nullable=False))
        batch_op.add_column(sa.Column("last_size", sa.Text(), server_default="{}", nullable=False))
