"""What an export does with each column of the store. A new table or column needs its place here."""

import sqlite3
from contextlib import closing
from decimal import Decimal

from tantalus.domain.sections import PRICE_KEYS

# For each table that an export carries: the columns that come through, those that do not, and the rows that count.
# What does not is an id, a time of making, a copy made for searching, or something that the next look learns again.
CARRIED = {
    "watchers": ("id name mode enabled config interval_min discovery_interval_h notes sort_name", "created_ts"),
    "targets": (
        "id watcher_id url site label retailer sku ean variant size product_type store_ids source_level msrp "
        "price_ceiling price_threshold seller_policy fetch_tier adapter interval_min extra paused",
        # A limit's currency goes with the limit. Without one, it is that of the first reading.
        "limit_currency created_ts last_state last_price last_currency last_confidence last_title last_image "
        "last_variant last_size last_warning last_seller guessed last_reading_ts last_witness min_price costs memory "
        "last_check_ts last_error blocked fail_count confirming next_check_ts",
    ),
    "people": ("id name language quiet_hours", "created_ts"),
    "followers": ("watcher_id person_id is_owner", ""),
    "presents": ("watcher_id person_id", ""),
    "channel_readers": ("channel person_id", ""),
    "list_entries": ("watcher_id key name", ""),
    "wishes": ("watcher_id person_id first_id", ""),
    "claims": ("present_id wish_id", ""),
    "wishlist_items": ("target_id key watcher_id list_name is_ours is_gone", "missing_since"),
    "tiles": ("target_id key followed", "", "followed"),
    "purchases": ("watcher_id bought_ts paid usual dropped_to currency return_days", "id seen_at next_check_ts"),
    "snoozes": ("watcher_id until_ts", ""),
    "corrections": ("site price availability", "", "site IN (SELECT site FROM targets)"),
    "confirmations": ("site subjects places", "", "site IN (SELECT site FROM targets)"),
    "postage": ("site terms", "", "site IN (SELECT site FROM targets)"),
    "settings": ("name value", "", "name != 'app.url'"),
    "marks": ("name value", "", "name = 'prices.currency' OR name GLOB 'digest.[eaw]*' OR name GLOB 'preset.*'"),
    "candidates": (
        "watcher_id url title retailer source_level status found_ts",
        "id snippet factors score",
        "status != 'proposed'",
    ),
    "finds": (
        "watcher_id listing status first_seen_ts last_seen_ts reference announced lesson url title_words seller_id",
        "id score former_price relisted model_approves is_sample tellings other_references total relevant rank verdict "
        "price_seen",
        "status IN ('saved', 'dismissed') OR lesson IS NOT NULL",
    ),
}
LEFT_OUT = {
    "secrets": "secrets tokens devices",
    "what is deleted, or not imported yet": "discards arrivals",
    "history, which a backup keeps": "observations events messages message_events runs shelf_history shopping_tasks",
    "who has seen what": "visits watcher_visits",
    "the state of running work": "schedule health cooldowns resting_channels searches walks info_sources radar_states",
    "learnt again by looking": "readings target_keys find_names robots served_sites site_rates site_tiers "
    "model_answers branches catalogue_items shelves info_items radar_offers radar_pages releases",
    "read again from the mailbox": "mail_deals mail_envelopes mails_read",
}
_IDS = {"watcher_id": "w", "first_id": "w", "present_id": "w", "wish_id": "w", "target_id": "t", "person_id": "p"}
_OWN_IDS = {"watchers": "w", "targets": "t", "people": "p"}


def carried_rows(path):
    """By table, with each id replaced by something that an import keeps."""
    with closing(sqlite3.connect(path)) as store:
        names = {
            "w": dict(store.execute("SELECT id, row_number() OVER (ORDER BY id) FROM watchers")),
            "p": dict(store.execute("SELECT id, name FROM people")),
        }
        pages = store.execute("SELECT id, watcher_id, url, variant FROM targets")
        names["t"] = {target_id: (names["w"][watcher_id], *page) for target_id, watcher_id, *page in pages}
        found = {}
        for table, (columns, _, *condition) in CARRIED.items():
            kinds = _IDS | {"id": _OWN_IDS.get(table)}
            rows = store.execute(f"SELECT {', '.join(columns.split())} FROM {table} WHERE {(*condition, 1)[0]}")
            found[table] = [
                {
                    key: names[kinds[key]].get(value) if key in kinds else value
                    for key, value in zip(columns.split(), row, strict=True)
                }
                for row in rows
            ]
    for page in found["targets"]:  # 55 and 55.0 are one price
        page.update({key: Decimal(page[key]) for key in PRICE_KEYS if page[key]})
    found["marks"] = list(filter(None, (_mark(names, **row) for row in found["marks"])))
    return {table: sorted(rows, key=repr) for table, rows in found.items()}


def _mark(names, name, value):
    """None for one that is about a watcher or a person that is gone."""
    what, _, whose = name.rpartition(".")
    if what == "preset":
        return (watcher := names["w"].get(int(value[1:]))) and (name, watcher)
    if what.startswith("digest") and whose != "house":
        return (person := names["p"].get(int(whose[1:]))) and (what, person, value)
    return name, value
