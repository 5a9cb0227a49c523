"""Sample arguments for each tool. A new tool needs one line here.

Each call gets a new daemon with one watcher, whose one target has just had a restock and a price under its limit.
"$watcher", "$target" and "$event" stand for their ids.
"""

from tests.marketplaces import scene as marketplaces
from tests.news import scene as news
from tests.secondhand import scene as secondhand
from tests.stores import scene as stores
from tests.support.world import KETTLE

TEAPOT = "https://shop.example/p/teapot"

SAMPLES = {
    "agenda_list": {"first_day": "2027-03-01"},
    "candidate_accept": {"candidate_id": "$candidate", "msrp": 50},
    "candidate_reject": {"candidate_id": "$candidate"},
    "candidates_list": {},
    "catalogue_deals": {},
    "catalogue_discover": {"watcher_id": "$catalogue", "brands": ["Milwaukee"]},
    "catalogue_item_get": {"item_id": "$catalogue_item"},
    "catalogue_items": {"query": "drill"},
    "catalogue_notify": {"replay": True},
    "catalogue_prune": {"dry_run": True},
    "catalogue_snapshot": {"watcher_id": "$catalogue"},
    "catalogue_status": {},
    "channel_set": {"name": "tablet", "url": "json://127.0.0.1:1/tablet"},
    "config_export": {},
    "config_import": {"data": {"watchers": [{"name": "Teapot", "mode": "availability", "targets": [{"url": TEAPOT}]}]}},
    "discovery_run": {"watcher_id": "$watcher"},
    "event_dismiss": {"event_id": "$event"},
    "event_notify": {"event_id": "$event"},
    "events_list": {"types": ["RESTOCK"]},
    "events_mark_seen": {},
    "fetch_listing": {"url": "$listing_url"},
    "health": {"probe": False},
    "info_item_set": {"item_id": "$item", "status": "seen"},
    "info_items_list": {},
    "inspect_url": {"url": KETTLE, "show_text": True},
    "list_sources": {},
    "listing_set": {"listing_id": "$find", "status": "saved"},
    "listings_list": {},
    "notify_status": {},
    "notify_test": {"channel": "tablet"},
    "packs_list": {},
    "presets_install": {"ids": ["dgx-spark-es"]},
    "presets_list": {},
    "runs_list": {},
    "scheduler_status": {},
    "search_marketplace": {"site": "olx", "query": "rower"},
    "secondhand_facebook_login": {},
    "secondhand_search": {"query": "bici"},
    "secret_set": {"name": "NTFY_TOPIC", "value": "a-private-topic"},
    "settings_set": {"values": {"notify.language": "es"}},
    "store_search": {"zip_code": "30301", "radius_miles": 5},
    "tantalus_overview": {},
    "tantalus_status": {},
    "target_add": {"watcher_id": "$watcher", "url": TEAPOT, "msrp": 20},
    "target_candidates": {"target_id": "$target"},
    "target_check": {"target_id": "$target"},
    "target_correct": {"target_id": "$target", "price": "css:.price"},
    "target_delete": {"id": "$target", "confirm": True},
    "target_get": {"target_id": "$target"},
    "target_list": {},
    "target_resolve": {"target_id": "$target"},
    "target_update": {"target_id": "$target", "label": "Mine", "clear": ["price_threshold"]},
    "telegram_find_chat_id": {},
    "watch_url": {"url": TEAPOT, "below": "19,90 €"},
    "watcher_add": {"title": "Glass teapot", "url": TEAPOT, "budget": 20, "source_ref": "hoard://gifts/idea/1"},
    "watcher_create": {"name": "Teapot", "mode": "availability", "targets": [TEAPOT], "config": {"mood": "calm"}},
    "watcher_delete": {"id": "$watcher", "confirm": True},
    "watcher_get": {"watcher_id": "$watcher"},
    "watcher_list": {},
    "watcher_mark_bought": {"watcher_id": "$watcher", "purchase_ref": "hoard://hub/purchase/7"},
    "watcher_rescore": {"watcher_id": "$bikes"},
    "watcher_run": {"watcher_id": "$watcher"},
    "watcher_update": {"watcher_id": "$watcher", "enabled": False},
    "watchers_match_purchase": {"title": "Copper kettle", "url": KETTLE},
    "web_search": {"query": "kettle"},
}
# What a tool needs besides: a function of the world and those ids, which returns more of them.
SCENES = {
    "candidate_accept": news.with_a_candidate,
    "candidate_reject": news.with_a_candidate,
    "candidates_list": news.with_a_candidate,
    **{name: stores.with_a_clearance for name in SAMPLES if name.startswith("catalogue_")},
    "discovery_run": news.with_engines,
    "fetch_listing": marketplaces.with_a_bike,
    "info_item_set": news.with_news,
    "info_items_list": news.with_news,
    "listing_set": secondhand.with_a_find,
    "listings_list": secondhand.with_a_find,
    "search_marketplace": marketplaces.with_a_bike,
    "secondhand_search": secondhand.with_a_market,
    "watcher_rescore": secondhand.with_a_find,
    "store_search": stores.with_a_depot,
    "web_search": news.with_engines,
}
