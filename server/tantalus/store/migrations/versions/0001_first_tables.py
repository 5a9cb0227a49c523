"""First tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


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
        "cooldowns",
        sa.Column("site", sa.Text(), nullable=False),
        sa.Column("until_ts", sa.Float(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("blocked", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("site", name=op.f("pk_cooldowns")),
    )
    op.create_table(
        "corrections",
        sa.Column("site", sa.Text(), nullable=False),
        sa.Column("price", sa.Text(), nullable=False),
        sa.Column("availability", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("site", name=op.f("pk_corrections")),
    )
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
    op.create_table(
        "marks",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("value", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("name", name=op.f("pk_marks")),
    )
    op.create_table(
        "messages",
        sa.Column("id", sa.Integer(), autoincrement=True, nullable=False),
        sa.Column("channel", sa.Text(), nullable=False),
        sa.Column("group_key", sa.Text(), nullable=False),
        sa.Column("status", sa.String(40), nullable=False),
        sa.Column("in_flight", sa.Boolean(), nullable=False),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("detail", sa.Text(), nullable=False),
        sa.Column("created_ts", sa.Float(), nullable=False),
        sa.Column("not_before_ts", sa.Float(), nullable=False),
        sa.Column("sent_ts", sa.Float(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_messages")),
        sqlite_autoincrement=True,
    )
    with op.batch_alter_table("messages", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_messages_group_key"), ["group_key"], unique=False)
        batch_op.create_index(batch_op.f("ix_messages_status_not_before_ts"), ["status", "not_before_ts"], unique=False)

    op.create_table(
        "model_answers",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("question_hash", sa.Text(), nullable=False),
        sa.Column("answer", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_model_answers")),
        sa.UniqueConstraint("question_hash", name=op.f("uq_model_answers_question_hash")),
    )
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
        "robots",
        sa.Column("origin", sa.Text(), nullable=False),
        sa.Column("fetched_ts", sa.Float(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("origin", name=op.f("pk_robots")),
    )
    op.create_table(
        "secrets",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("value", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("name", name=op.f("pk_secrets")),
    )
    op.create_table(
        "settings",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("value", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("name", name=op.f("pk_settings")),
    )
    op.create_table(
        "shopping_tasks",
        sa.Column("id", sa.Integer(), autoincrement=True, nullable=False),
        sa.Column("created_ts", sa.Float(), nullable=False),
        sa.Column("query", sa.Text(), nullable=False),
        sa.Column("document", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_shopping_tasks")),
        sqlite_autoincrement=True,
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
        "tokens",
        sa.Column("id", sa.Integer(), autoincrement=True, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("scope", sa.String(40), nullable=False),
        sa.Column("created_ts", sa.Float(), nullable=False),
        sa.Column("last_used_ts", sa.Float(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_tokens")),
        sa.UniqueConstraint("digest", name=op.f("uq_tokens_digest")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "visits",
        sa.Column("token_id", sa.Text(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("visit_ts", sa.Float(), nullable=True),
        sa.PrimaryKeyConstraint("token_id", name=op.f("pk_visits")),
    )
    op.create_table(
        "watchers",
        sa.Column("id", sa.Integer(), autoincrement=True, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("mode", sa.String(40), nullable=False),
        sa.Column("enabled", sa.Boolean(), nullable=False),
        sa.Column("config", sa.Text(), nullable=False),
        sa.Column("interval_min", sa.Integer(), nullable=False),
        sa.Column("discovery_interval_h", sa.Integer(), nullable=False),
        sa.Column("notes", sa.Text(), nullable=False),
        sa.Column("created_ts", sa.Float(), nullable=False),
        sa.Column("sort_name", sa.Text(), server_default="", nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_watchers")),
        sqlite_autoincrement=True,
    )
    with op.batch_alter_table("watchers", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_watchers_name"), ["name"], unique=False)
        batch_op.create_index(batch_op.f("ix_watchers_sort_name"), ["sort_name"], unique=False)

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

    op.create_table(
        "targets",
        sa.Column("id", sa.Integer(), autoincrement=True, nullable=False),
        sa.Column("watcher_id", sa.Integer(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("site", sa.Text(), nullable=False),
        sa.Column("created_ts", sa.Float(), nullable=False),
        sa.Column("label", sa.Text(), nullable=False),
        sa.Column("retailer", sa.Text(), nullable=False),
        sa.Column("sku", sa.Text(), nullable=False),
        sa.Column("ean", sa.Text(), nullable=False),
        sa.Column("variant", sa.Text(), server_default="", nullable=False),
        sa.Column("size", sa.Text(), server_default="", nullable=False),
        sa.Column("product_type", sa.Text(), nullable=False),
        sa.Column("store_ids", sa.Text(), nullable=False),
        sa.Column("source_level", sa.Integer(), nullable=False),
        sa.Column("msrp", sa.Text(), nullable=True),
        sa.Column("price_ceiling", sa.Text(), nullable=True),
        sa.Column("price_threshold", sa.Text(), nullable=True),
        sa.Column("limit_currency", sa.Text(), nullable=False),
        sa.Column("seller_policy", sa.String(40), nullable=True),
        sa.Column("fetch_tier", sa.String(40), nullable=False),
        sa.Column("adapter", sa.String(40), nullable=False),
        sa.Column("interval_min", sa.Integer(), nullable=True),
        sa.Column("extra", sa.Text(), nullable=False),
        sa.Column("paused", sa.Boolean(), nullable=False),
        sa.Column("last_state", sa.String(40), nullable=False),
        sa.Column("last_price", sa.Text(), nullable=True),
        sa.Column("last_currency", sa.Text(), nullable=False),
        sa.Column("last_confidence", sa.Integer(), nullable=False),
        sa.Column("last_title", sa.Text(), nullable=False),
        sa.Column("last_image", sa.Text(), nullable=False),
        sa.Column("last_variant", sa.Text(), server_default="", nullable=False),
        sa.Column("last_size", sa.Text(), server_default="{}", nullable=False),
        sa.Column("last_warning", sa.Text(), server_default="", nullable=False),
        sa.Column("last_reading_ts", sa.Float(), nullable=True),
        sa.Column("min_price", sa.Text(), nullable=True),
        sa.Column("memory", sa.Text(), nullable=False),
        sa.Column("last_check_ts", sa.Float(), nullable=True),
        sa.Column("last_error", sa.Text(), nullable=False),
        sa.Column("blocked", sa.Boolean(), nullable=False),
        sa.Column("fail_count", sa.Integer(), nullable=False),
        sa.Column("unreadable_since", sa.Float(), nullable=True),
        sa.Column("degraded", sa.Boolean(), nullable=False),
        sa.Column("confirming", sa.Boolean(), nullable=False),
        sa.Column("next_check_ts", sa.Float(), nullable=True),
        sa.ForeignKeyConstraint(
            ["watcher_id"], ["watchers.id"], name=op.f("fk_targets_watcher_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_targets")),
        sa.UniqueConstraint("watcher_id", "url", name=op.f("uq_targets_watcher_id_url")),
        sqlite_autoincrement=True,
    )
    with op.batch_alter_table("targets", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_targets_next_check_ts_site"), ["next_check_ts", "site"], unique=False)
        batch_op.create_index(
            batch_op.f("ix_targets_site_confirming_next_check_ts"),
            ["site", "confirming", "next_check_ts"],
            unique=False,
        )
        batch_op.create_index(batch_op.f("ix_targets_unreadable_since"), ["unreadable_since"], unique=False)
        batch_op.create_index(batch_op.f("ix_targets_url"), ["url"], unique=False)
        batch_op.create_index(
            "ix_targets_within_limit",
            ["watcher_id"],
            unique=False,
            sqlite_where=sa.text("json_extract(memory, '$.under_limit_at') IS NOT NULL"),
        )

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
        "watcher_visits",
        sa.Column("watcher_id", sa.Integer(), nullable=False),
        sa.Column("token_id", sa.Text(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["watcher_id"], ["watchers.id"], name=op.f("fk_watcher_visits_watcher_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("watcher_id", "token_id", name=op.f("pk_watcher_visits")),
    )
    op.create_table(
        "events",
        sa.Column("id", sa.Integer(), autoincrement=True, nullable=False),
        sa.Column("watcher_id", sa.Integer(), nullable=True),
        sa.Column("target_id", sa.Integer(), nullable=True),
        sa.Column("type", sa.String(40), nullable=False),
        sa.Column("severity", sa.String(40), nullable=False),
        sa.Column("status", sa.String(40), nullable=False),
        sa.Column("old_state", sa.String(40), nullable=True),
        sa.Column("new_state", sa.String(40), nullable=True),
        sa.Column("price", sa.Text(), nullable=True),
        sa.Column("old_price", sa.Text(), nullable=True),
        sa.Column("currency", sa.Text(), nullable=False),
        sa.Column("confidence", sa.Integer(), nullable=False),
        sa.Column("dedupe_key", sa.Text(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("data", sa.Text(), nullable=False),
        sa.Column("detected_at", sa.Float(), nullable=False),
        sa.Column("confirm_at", sa.Float(), nullable=True),
        sa.Column("seen", sa.Boolean(), nullable=False),
        sa.Column("notified", sa.Boolean(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["target_id"], ["targets.id"], name=op.f("fk_events_target_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["watcher_id"], ["watchers.id"], name=op.f("fk_events_watcher_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_events")),
        sqlite_autoincrement=True,
    )
    with op.batch_alter_table("events", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_events_dedupe_key"), ["dedupe_key"], unique=False)
        batch_op.create_index(batch_op.f("ix_events_revision"), ["revision"], unique=False)
        batch_op.create_index(batch_op.f("ix_events_seen_status"), ["seen", "status"], unique=False)
        batch_op.create_index(batch_op.f("ix_events_target_id"), ["target_id"], unique=False)
        batch_op.create_index(
            batch_op.f("ix_events_type_detected_at_watcher_id"), ["type", "detected_at", "watcher_id"], unique=False
        )
        batch_op.create_index(batch_op.f("ix_events_watcher_id"), ["watcher_id"], unique=False)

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

    op.create_table(
        "observations",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("target_id", sa.Integer(), nullable=False),
        sa.Column("checked_at", sa.Float(), nullable=False),
        sa.Column("availability", sa.String(40), nullable=False),
        sa.Column("price", sa.Text(), nullable=True),
        sa.Column("currency", sa.Text(), nullable=False),
        sa.Column("offer", sa.Text(), nullable=False),
        sa.Column("tier", sa.String(40), nullable=False),
        sa.Column("http_status", sa.Integer(), nullable=False),
        sa.Column("confidence", sa.Integer(), nullable=False),
        sa.Column("factors", sa.Text(), nullable=False),
        sa.Column("gtin", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["target_id"], ["targets.id"], name=op.f("fk_observations_target_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_observations")),
    )
    with op.batch_alter_table("observations", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_observations_gtin"), ["gtin"], unique=False)
        batch_op.create_index(batch_op.f("ix_observations_target_id"), ["target_id"], unique=False)

    op.create_table(
        "readings",
        sa.Column("target_id", sa.Integer(), nullable=False),
        sa.Column("recipe", sa.Text(), nullable=False),
        sa.Column("body_hash", sa.Text(), nullable=False),
        sa.Column("etag", sa.Text(), nullable=False),
        sa.Column("last_modified", sa.Text(), nullable=False),
        sa.Column("reading", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["target_id"], ["targets.id"], name=op.f("fk_readings_target_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("target_id", name=op.f("pk_readings")),
    )
    op.create_table(
        "runs",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("watcher_id", sa.Integer(), nullable=True),
        sa.Column("target_id", sa.Integer(), nullable=True),
        sa.Column("started_ts", sa.Float(), nullable=False),
        sa.Column("finished_ts", sa.Float(), nullable=False),
        sa.Column("ok", sa.Boolean(), nullable=False),
        sa.Column("summary", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["target_id"], ["targets.id"], name=op.f("fk_runs_target_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["watcher_id"], ["watchers.id"], name=op.f("fk_runs_watcher_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_runs")),
        sqlite_autoincrement=True,
    )
    with op.batch_alter_table("runs", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_runs_target_id"), ["target_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_runs_watcher_id"), ["watcher_id"], unique=False)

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

    op.create_table(
        "tiles",
        sa.Column("target_id", sa.Integer(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("followed", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["target_id"], ["targets.id"], name=op.f("fk_tiles_target_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("target_id", "key", name=op.f("pk_tiles")),
    )
    op.create_table(
        "message_events",
        sa.Column("message_id", sa.Integer(), nullable=False),
        sa.Column("event_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["event_id"], ["events.id"], name=op.f("fk_message_events_event_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["message_id"], ["messages.id"], name=op.f("fk_message_events_message_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("message_id", "event_id", name=op.f("pk_message_events")),
    )
    with op.batch_alter_table("message_events", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_message_events_event_id"), ["event_id"], unique=False)
