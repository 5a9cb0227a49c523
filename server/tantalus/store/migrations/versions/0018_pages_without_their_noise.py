"""Pages without their noise."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    op.add_column("readings", sa.Column("steady_hash", sa.Text(), nullable=False, server_default=""))
