"""Add catalogues."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "branches",
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("store_id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("address", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("source", "store_id", name=op.f("pk_branches")),
    )
    op.create_table(
        "catalogue_items",
        sa.Column("id", sa.Integer(), autoincrement=True, nullable=False),
        sa.Column("watcher_id", sa.Integer(), nullable=False),
        sa.Column("sku", sa.Text(), nullable=False),
        sa.Column("product", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("variant", sa.Text(), nullable=False),
        sa.Column("brand", sa.Text(), nullable=False),
        sa.Column("model", sa.Text(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("image", sa.Text(), nullable=False),
        sa.Column("is_kit", sa.Boolean(), nullable=False),
        sa.Column("search_text", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["watcher_id"], ["watchers.id"], name=op.f("fk_catalogue_items_watcher_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_catalogue_items")),
        sqlite_autoincrement=True,
    )
    with op.batch_alter_table("catalogue_items", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_catalogue_items_watcher_id_product"), ["watcher_id", "product"], unique=False
        )
        batch_op.create_index(
            batch_op.f("ix_catalogue_items_watcher_id_search_text"), ["watcher_id", "search_text"], unique=False
        )
        batch_op.create_index(batch_op.f("ix_catalogue_items_watcher_id_sku"), ["watcher_id", "sku"], unique=True)

    op.create_table(
        "walks",
        sa.Column("id", sa.Integer(), autoincrement=True, nullable=False),
        sa.Column("watcher_id", sa.Integer(), nullable=False),
        sa.Column("store_id", sa.Text(), nullable=False),
        sa.Column("section", sa.Text(), nullable=False),
        sa.Column("product_lines", sa.Text(), nullable=False),
        sa.Column("is_first", sa.Boolean(), nullable=False),
        sa.Column("summarised", sa.Boolean(), nullable=False),
        sa.Column("cursor", sa.Text(), nullable=False),
        sa.Column("pages", sa.Integer(), nullable=False),
        sa.Column("total", sa.Integer(), nullable=True),
        sa.Column("gap", sa.Text(), nullable=False),
        sa.Column("problem", sa.Text(), nullable=False),
        sa.Column("started_ts", sa.Float(), nullable=False),
        sa.Column("read_ts", sa.Float(), nullable=True),
        sa.Column("ended_ts", sa.Float(), nullable=True),
        sa.ForeignKeyConstraint(["watcher_id"], ["watchers.id"], name=op.f("fk_walks_watcher_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_walks")),
        sqlite_autoincrement=True,
    )
    with op.batch_alter_table("walks", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_walks_watcher_id_store_id_section"), ["watcher_id", "store_id", "section"], unique=False
        )

    op.create_table(
        "shelf_history",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("item_id", sa.Integer(), nullable=False),
        sa.Column("store_id", sa.Text(), nullable=False),
        sa.Column("at", sa.Float(), nullable=False),
        sa.Column("reading", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["item_id"], ["catalogue_items.id"], name=op.f("fk_shelf_history_item_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_shelf_history")),
        sqlite_autoincrement=True,
    )
    with op.batch_alter_table("shelf_history", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_shelf_history_item_id_store_id"), ["item_id", "store_id"], unique=False)

    op.create_table(
        "shelves",
        sa.Column("item_id", sa.Integer(), nullable=False),
        sa.Column("store_id", sa.Text(), nullable=False),
        sa.Column("watcher_id", sa.Integer(), nullable=False),
        sa.Column("section", sa.Text(), nullable=False),
        sa.Column("reading", sa.Text(), nullable=False),
        sa.Column("memory", sa.Text(), nullable=False),
        sa.Column("news", sa.Text(), nullable=True),
        sa.Column("usual_price", sa.Text(), nullable=True),
        sa.Column("discount_pct", sa.Integer(), nullable=True),
        sa.Column("walk_id", sa.Text(), nullable=False),
        sa.Column("misses", sa.Integer(), nullable=False),
        sa.Column("first_seen_ts", sa.Float(), nullable=False),
        sa.Column("seen_ts", sa.Float(), nullable=False),
        sa.ForeignKeyConstraint(
            ["item_id"], ["catalogue_items.id"], name=op.f("fk_shelves_item_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("item_id", "store_id", name=op.f("pk_shelves")),
    )
    with op.batch_alter_table("shelves", schema=None) as batch_op:
        batch_op.create_index(
            "ix_shelves_deals",
            ["watcher_id", "discount_pct"],
            unique=False,
            sqlite_where=sa.text("discount_pct IS NOT NULL"),
        )
        batch_op.create_index("ix_shelves_news", ["watcher_id"], unique=False, sqlite_where=sa.text("news IS NOT NULL"))
        batch_op.create_index(
            batch_op.f("ix_shelves_watcher_id_store_id_section"), ["watcher_id", "store_id", "section"], unique=False
        )
