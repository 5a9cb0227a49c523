"""Add mail."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "mail_deals",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("mail_key", sa.Text(), nullable=False),
        sa.Column("item_key", sa.Text(), nullable=False),
        sa.Column("dedupe_key", sa.Text(), nullable=False),
        sa.Column("store_id", sa.Text(), nullable=False),
        sa.Column("store", sa.Text(), nullable=False),
        sa.Column("kind", sa.String(40), nullable=False),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("titles", sa.Text(), nullable=False),
        sa.Column("discount_pct", sa.Integer(), nullable=True),
        sa.Column("up_to", sa.Boolean(), nullable=False),
        sa.Column("price", sa.Text(), nullable=True),
        sa.Column("old_price", sa.Text(), nullable=True),
        sa.Column("currency", sa.Text(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("sent_ts", sa.Float(), nullable=False),
        sa.Column("ends_ts", sa.Float(), nullable=True),
        sa.Column("expires_ts", sa.Float(), nullable=False),
        sa.Column("wishlisted", sa.Boolean(), nullable=False),
        sa.Column("forged", sa.Boolean(), nullable=False),
        sa.Column("verdict", sa.Text(), nullable=False),
        sa.Column("dismissed", sa.Boolean(), nullable=False),
        sa.Column("quiet", sa.Boolean(), nullable=False),
        sa.Column("event_id", sa.Text(), nullable=False),
        sa.Column("matched", sa.Boolean(), nullable=False),
        sa.Column("folded", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_mail_deals")),
        sqlite_autoincrement=True,
    )
    with op.batch_alter_table("mail_deals", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_mail_deals_dedupe_key"), ["dedupe_key"], unique=False)
        batch_op.create_index(batch_op.f("ix_mail_deals_expires_ts"), ["expires_ts"], unique=False)
        batch_op.create_index(batch_op.f("ix_mail_deals_mail_key"), ["mail_key"], unique=False)

    op.create_table(
        "mail_envelopes",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("sender", sa.Text(), nullable=False),
        sa.Column("sent_ts", sa.Float(), nullable=False),
        sa.Column("category", sa.Text(), nullable=False),
        sa.Column("is_own", sa.Boolean(), nullable=False),
        sa.Column("unsubscribe_http", sa.Text(), nullable=False),
        sa.Column("unsubscribe_mailto", sa.Text(), nullable=False),
        sa.Column("one_click", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("key", name=op.f("pk_mail_envelopes")),
    )
    with op.batch_alter_table("mail_envelopes", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_mail_envelopes_sent_ts"), ["sent_ts"], unique=False)

    op.create_table(
        "mails_read",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("sent_ts", sa.Float(), nullable=False),
        sa.Column("read_again", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("key", name=op.f("pk_mails_read")),
    )
