import datetime

from buf.validate import validate_pb2 as _validate_pb2
from google.protobuf import timestamp_pb2 as _timestamp_pb2
from tantalus.v1 import catalogue_config_pb2 as _catalogue_config_pb2
from tantalus.v1 import discovery_pb2 as _discovery_pb2
from tantalus.v1 import errors_pb2 as _errors_pb2
from tantalus.v1 import events_pb2 as _events_pb2
from tantalus.v1 import news_pb2 as _news_pb2
from tantalus.v1 import news_config_pb2 as _news_config_pb2
from tantalus.v1 import options_pb2 as _options_pb2
from tantalus.v1 import radar_config_pb2 as _radar_config_pb2
from tantalus.v1 import secondhand_config_pb2 as _secondhand_config_pb2
from tantalus.v1 import targets_pb2 as _targets_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class WatcherMode(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    WATCHER_MODE_UNSPECIFIED: _ClassVar[WatcherMode]
    WATCHER_MODE_AVAILABILITY: _ClassVar[WatcherMode]
    WATCHER_MODE_SECONDHAND: _ClassVar[WatcherMode]
    WATCHER_MODE_INFORMATION: _ClassVar[WatcherMode]
    WATCHER_MODE_CATALOGUE: _ClassVar[WatcherMode]

class WatcherStatus(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    WATCHER_STATUS_UNSPECIFIED: _ClassVar[WatcherStatus]
    WATCHER_STATUS_ACTIVE: _ClassVar[WatcherStatus]
    WATCHER_STATUS_PAUSED: _ClassVar[WatcherStatus]
    WATCHER_STATUS_BOUGHT: _ClassVar[WatcherStatus]
WATCHER_MODE_UNSPECIFIED: WatcherMode
WATCHER_MODE_AVAILABILITY: WatcherMode
WATCHER_MODE_SECONDHAND: WatcherMode
WATCHER_MODE_INFORMATION: WatcherMode
WATCHER_MODE_CATALOGUE: WatcherMode
WATCHER_STATUS_UNSPECIFIED: WatcherStatus
WATCHER_STATUS_ACTIVE: WatcherStatus
WATCHER_STATUS_PAUSED: WatcherStatus
WATCHER_STATUS_BOUGHT: WatcherStatus

class ProductConfig(_message.Message):
    __slots__ = ("terms", "must", "exclude", "auto_track_new_skus", "max_targets", "right_titles", "wrong_titles")
    TERMS_FIELD_NUMBER: _ClassVar[int]
    MUST_FIELD_NUMBER: _ClassVar[int]
    EXCLUDE_FIELD_NUMBER: _ClassVar[int]
    AUTO_TRACK_NEW_SKUS_FIELD_NUMBER: _ClassVar[int]
    MAX_TARGETS_FIELD_NUMBER: _ClassVar[int]
    RIGHT_TITLES_FIELD_NUMBER: _ClassVar[int]
    WRONG_TITLES_FIELD_NUMBER: _ClassVar[int]
    terms: _containers.RepeatedScalarFieldContainer[str]
    must: _containers.RepeatedScalarFieldContainer[str]
    exclude: _containers.RepeatedScalarFieldContainer[str]
    auto_track_new_skus: bool
    max_targets: int
    right_titles: _containers.RepeatedScalarFieldContainer[str]
    wrong_titles: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, terms: _Optional[_Iterable[str]] = ..., must: _Optional[_Iterable[str]] = ..., exclude: _Optional[_Iterable[str]] = ..., auto_track_new_skus: _Optional[bool] = ..., max_targets: _Optional[int] = ..., right_titles: _Optional[_Iterable[str]] = ..., wrong_titles: _Optional[_Iterable[str]] = ...) -> None: ...

class Policies(_message.Message):
    __slots__ = ("seller", "alert_on", "require_confidence", "revalidate_seconds", "cooldown_minutes", "min_drop_pct", "scalper_multiplier", "notify_sold_out", "alert_new_sku", "price_threshold", "price_ceiling", "msrp", "currency", "unit_threshold", "unit", "delivered", "below_usual_pct", "new_low", "drops_to_digest")
    SELLER_FIELD_NUMBER: _ClassVar[int]
    ALERT_ON_FIELD_NUMBER: _ClassVar[int]
    REQUIRE_CONFIDENCE_FIELD_NUMBER: _ClassVar[int]
    REVALIDATE_SECONDS_FIELD_NUMBER: _ClassVar[int]
    COOLDOWN_MINUTES_FIELD_NUMBER: _ClassVar[int]
    MIN_DROP_PCT_FIELD_NUMBER: _ClassVar[int]
    SCALPER_MULTIPLIER_FIELD_NUMBER: _ClassVar[int]
    NOTIFY_SOLD_OUT_FIELD_NUMBER: _ClassVar[int]
    ALERT_NEW_SKU_FIELD_NUMBER: _ClassVar[int]
    PRICE_THRESHOLD_FIELD_NUMBER: _ClassVar[int]
    PRICE_CEILING_FIELD_NUMBER: _ClassVar[int]
    MSRP_FIELD_NUMBER: _ClassVar[int]
    CURRENCY_FIELD_NUMBER: _ClassVar[int]
    UNIT_THRESHOLD_FIELD_NUMBER: _ClassVar[int]
    UNIT_FIELD_NUMBER: _ClassVar[int]
    DELIVERED_FIELD_NUMBER: _ClassVar[int]
    BELOW_USUAL_PCT_FIELD_NUMBER: _ClassVar[int]
    NEW_LOW_FIELD_NUMBER: _ClassVar[int]
    DROPS_TO_DIGEST_FIELD_NUMBER: _ClassVar[int]
    seller: _targets_pb2.SellerPolicy
    alert_on: _containers.RepeatedScalarFieldContainer[_events_pb2.EventType]
    require_confidence: float
    revalidate_seconds: int
    cooldown_minutes: float
    min_drop_pct: float
    scalper_multiplier: float
    notify_sold_out: bool
    alert_new_sku: bool
    price_threshold: str
    price_ceiling: str
    msrp: str
    currency: str
    unit_threshold: str
    unit: str
    delivered: bool
    below_usual_pct: float
    new_low: bool
    drops_to_digest: bool
    def __init__(self, seller: _Optional[_Union[_targets_pb2.SellerPolicy, str]] = ..., alert_on: _Optional[_Iterable[_Union[_events_pb2.EventType, str]]] = ..., require_confidence: _Optional[float] = ..., revalidate_seconds: _Optional[int] = ..., cooldown_minutes: _Optional[float] = ..., min_drop_pct: _Optional[float] = ..., scalper_multiplier: _Optional[float] = ..., notify_sold_out: _Optional[bool] = ..., alert_new_sku: _Optional[bool] = ..., price_threshold: _Optional[str] = ..., price_ceiling: _Optional[str] = ..., msrp: _Optional[str] = ..., currency: _Optional[str] = ..., unit_threshold: _Optional[str] = ..., unit: _Optional[str] = ..., delivered: _Optional[bool] = ..., below_usual_pct: _Optional[float] = ..., new_low: _Optional[bool] = ..., drops_to_digest: _Optional[bool] = ...) -> None: ...

class Purchase(_message.Message):
    __slots__ = ("purchase_ref", "ts")
    PURCHASE_REF_FIELD_NUMBER: _ClassVar[int]
    TS_FIELD_NUMBER: _ClassVar[int]
    purchase_ref: str
    ts: _timestamp_pb2.Timestamp
    def __init__(self, purchase_ref: _Optional[str] = ..., ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ...) -> None: ...

class WatcherConfig(_message.Message):
    __slots__ = ("unknown_keys", "product", "policies", "channels", "budget_category", "source_ref", "status", "bought", "pack", "sources", "queries", "limit_per_query", "alert_min_score", "settings", "radar", "info_sources", "info", "discovery", "source", "url", "stores", "brands", "product_lines", "catalogue")
    class UnknownKeysEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    UNKNOWN_KEYS_FIELD_NUMBER: _ClassVar[int]
    PRODUCT_FIELD_NUMBER: _ClassVar[int]
    POLICIES_FIELD_NUMBER: _ClassVar[int]
    CHANNELS_FIELD_NUMBER: _ClassVar[int]
    BUDGET_CATEGORY_FIELD_NUMBER: _ClassVar[int]
    SOURCE_REF_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    BOUGHT_FIELD_NUMBER: _ClassVar[int]
    PACK_FIELD_NUMBER: _ClassVar[int]
    SOURCES_FIELD_NUMBER: _ClassVar[int]
    QUERIES_FIELD_NUMBER: _ClassVar[int]
    LIMIT_PER_QUERY_FIELD_NUMBER: _ClassVar[int]
    ALERT_MIN_SCORE_FIELD_NUMBER: _ClassVar[int]
    SETTINGS_FIELD_NUMBER: _ClassVar[int]
    RADAR_FIELD_NUMBER: _ClassVar[int]
    INFO_SOURCES_FIELD_NUMBER: _ClassVar[int]
    INFO_FIELD_NUMBER: _ClassVar[int]
    DISCOVERY_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    URL_FIELD_NUMBER: _ClassVar[int]
    STORES_FIELD_NUMBER: _ClassVar[int]
    BRANDS_FIELD_NUMBER: _ClassVar[int]
    PRODUCT_LINES_FIELD_NUMBER: _ClassVar[int]
    CATALOGUE_FIELD_NUMBER: _ClassVar[int]
    unknown_keys: _containers.ScalarMap[str, str]
    product: ProductConfig
    policies: Policies
    channels: _containers.RepeatedScalarFieldContainer[str]
    budget_category: str
    source_ref: str
    status: str
    bought: Purchase
    pack: str
    sources: _containers.RepeatedScalarFieldContainer[str]
    queries: _containers.RepeatedScalarFieldContainer[str]
    limit_per_query: int
    alert_min_score: float
    settings: _secondhand_config_pb2.SecondhandSettings
    radar: _radar_config_pb2.RadarConfig
    info_sources: _containers.RepeatedCompositeFieldContainer[_news_config_pb2.InfoSource]
    info: _news_config_pb2.InfoConfig
    discovery: _news_config_pb2.DiscoveryConfig
    source: str
    url: str
    stores: _containers.RepeatedScalarFieldContainer[str]
    brands: _containers.RepeatedScalarFieldContainer[str]
    product_lines: _containers.RepeatedScalarFieldContainer[str]
    catalogue: _catalogue_config_pb2.CatalogueConfig
    def __init__(self, unknown_keys: _Optional[_Mapping[str, str]] = ..., product: _Optional[_Union[ProductConfig, _Mapping]] = ..., policies: _Optional[_Union[Policies, _Mapping]] = ..., channels: _Optional[_Iterable[str]] = ..., budget_category: _Optional[str] = ..., source_ref: _Optional[str] = ..., status: _Optional[str] = ..., bought: _Optional[_Union[Purchase, _Mapping]] = ..., pack: _Optional[str] = ..., sources: _Optional[_Iterable[str]] = ..., queries: _Optional[_Iterable[str]] = ..., limit_per_query: _Optional[int] = ..., alert_min_score: _Optional[float] = ..., settings: _Optional[_Union[_secondhand_config_pb2.SecondhandSettings, _Mapping]] = ..., radar: _Optional[_Union[_radar_config_pb2.RadarConfig, _Mapping]] = ..., info_sources: _Optional[_Iterable[_Union[_news_config_pb2.InfoSource, _Mapping]]] = ..., info: _Optional[_Union[_news_config_pb2.InfoConfig, _Mapping]] = ..., discovery: _Optional[_Union[_news_config_pb2.DiscoveryConfig, _Mapping]] = ..., source: _Optional[str] = ..., url: _Optional[str] = ..., stores: _Optional[_Iterable[str]] = ..., brands: _Optional[_Iterable[str]] = ..., product_lines: _Optional[_Iterable[str]] = ..., catalogue: _Optional[_Union[_catalogue_config_pb2.CatalogueConfig, _Mapping]] = ...) -> None: ...

class Watcher(_message.Message):
    __slots__ = ("id", "name", "mode", "enabled", "config", "interval_min", "discovery_interval_h", "notes", "last_run_ts", "next_run_ts", "last_error", "last_error_code", "status", "budget_category", "targets", "owner_id", "follower_ids", "present_for", "is_present", "lists", "snoozed_until_ts", "wishlist")
    ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    MODE_FIELD_NUMBER: _ClassVar[int]
    ENABLED_FIELD_NUMBER: _ClassVar[int]
    CONFIG_FIELD_NUMBER: _ClassVar[int]
    INTERVAL_MIN_FIELD_NUMBER: _ClassVar[int]
    DISCOVERY_INTERVAL_H_FIELD_NUMBER: _ClassVar[int]
    NOTES_FIELD_NUMBER: _ClassVar[int]
    LAST_RUN_TS_FIELD_NUMBER: _ClassVar[int]
    NEXT_RUN_TS_FIELD_NUMBER: _ClassVar[int]
    LAST_ERROR_FIELD_NUMBER: _ClassVar[int]
    LAST_ERROR_CODE_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    BUDGET_CATEGORY_FIELD_NUMBER: _ClassVar[int]
    TARGETS_FIELD_NUMBER: _ClassVar[int]
    OWNER_ID_FIELD_NUMBER: _ClassVar[int]
    FOLLOWER_IDS_FIELD_NUMBER: _ClassVar[int]
    PRESENT_FOR_FIELD_NUMBER: _ClassVar[int]
    IS_PRESENT_FIELD_NUMBER: _ClassVar[int]
    LISTS_FIELD_NUMBER: _ClassVar[int]
    SNOOZED_UNTIL_TS_FIELD_NUMBER: _ClassVar[int]
    WISHLIST_FIELD_NUMBER: _ClassVar[int]
    id: str
    name: str
    mode: WatcherMode
    enabled: bool
    config: WatcherConfig
    interval_min: int
    discovery_interval_h: int
    notes: str
    last_run_ts: _timestamp_pb2.Timestamp
    next_run_ts: _timestamp_pb2.Timestamp
    last_error: str
    last_error_code: _errors_pb2.Problem
    status: WatcherStatus
    budget_category: str
    targets: int
    owner_id: str
    follower_ids: _containers.RepeatedScalarFieldContainer[str]
    present_for: _containers.RepeatedScalarFieldContainer[str]
    is_present: bool
    lists: _containers.RepeatedScalarFieldContainer[str]
    snoozed_until_ts: _timestamp_pb2.Timestamp
    wishlist: str
    def __init__(self, id: _Optional[str] = ..., name: _Optional[str] = ..., mode: _Optional[_Union[WatcherMode, str]] = ..., enabled: _Optional[bool] = ..., config: _Optional[_Union[WatcherConfig, _Mapping]] = ..., interval_min: _Optional[int] = ..., discovery_interval_h: _Optional[int] = ..., notes: _Optional[str] = ..., last_run_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., next_run_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., last_error: _Optional[str] = ..., last_error_code: _Optional[_Union[_errors_pb2.Problem, _Mapping]] = ..., status: _Optional[_Union[WatcherStatus, str]] = ..., budget_category: _Optional[str] = ..., targets: _Optional[int] = ..., owner_id: _Optional[str] = ..., follower_ids: _Optional[_Iterable[str]] = ..., present_for: _Optional[_Iterable[str]] = ..., is_present: _Optional[bool] = ..., lists: _Optional[_Iterable[str]] = ..., snoozed_until_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., wishlist: _Optional[str] = ...) -> None: ...

class WatcherDetail(_message.Message):
    __slots__ = ("watcher", "targets", "recent_events", "warnings", "warning_codes", "candidates", "info_sources")
    WATCHER_FIELD_NUMBER: _ClassVar[int]
    TARGETS_FIELD_NUMBER: _ClassVar[int]
    RECENT_EVENTS_FIELD_NUMBER: _ClassVar[int]
    WARNINGS_FIELD_NUMBER: _ClassVar[int]
    WARNING_CODES_FIELD_NUMBER: _ClassVar[int]
    CANDIDATES_FIELD_NUMBER: _ClassVar[int]
    INFO_SOURCES_FIELD_NUMBER: _ClassVar[int]
    watcher: Watcher
    targets: _containers.RepeatedCompositeFieldContainer[_targets_pb2.Target]
    recent_events: _containers.RepeatedCompositeFieldContainer[_events_pb2.Event]
    warnings: _containers.RepeatedScalarFieldContainer[str]
    warning_codes: _containers.RepeatedCompositeFieldContainer[_errors_pb2.Problem]
    candidates: _containers.RepeatedCompositeFieldContainer[_discovery_pb2.ProposedPage]
    info_sources: _containers.RepeatedCompositeFieldContainer[_news_pb2.InfoSourceState]
    def __init__(self, watcher: _Optional[_Union[Watcher, _Mapping]] = ..., targets: _Optional[_Iterable[_Union[_targets_pb2.Target, _Mapping]]] = ..., recent_events: _Optional[_Iterable[_Union[_events_pb2.Event, _Mapping]]] = ..., warnings: _Optional[_Iterable[str]] = ..., warning_codes: _Optional[_Iterable[_Union[_errors_pb2.Problem, _Mapping]]] = ..., candidates: _Optional[_Iterable[_Union[_discovery_pb2.ProposedPage, _Mapping]]] = ..., info_sources: _Optional[_Iterable[_Union[_news_pb2.InfoSourceState, _Mapping]]] = ...) -> None: ...

class WatchUrlRequest(_message.Message):
    __slots__ = ("url", "below", "drops_to_digest", "name", "interval_min", "variant", "person", "present_for", "lists")
    URL_FIELD_NUMBER: _ClassVar[int]
    BELOW_FIELD_NUMBER: _ClassVar[int]
    DROPS_TO_DIGEST_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    INTERVAL_MIN_FIELD_NUMBER: _ClassVar[int]
    VARIANT_FIELD_NUMBER: _ClassVar[int]
    PERSON_FIELD_NUMBER: _ClassVar[int]
    PRESENT_FOR_FIELD_NUMBER: _ClassVar[int]
    LISTS_FIELD_NUMBER: _ClassVar[int]
    url: str
    below: str
    drops_to_digest: bool
    name: str
    interval_min: int
    variant: str
    person: str
    present_for: _containers.RepeatedScalarFieldContainer[str]
    lists: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, url: _Optional[str] = ..., below: _Optional[str] = ..., drops_to_digest: _Optional[bool] = ..., name: _Optional[str] = ..., interval_min: _Optional[int] = ..., variant: _Optional[str] = ..., person: _Optional[str] = ..., present_for: _Optional[_Iterable[str]] = ..., lists: _Optional[_Iterable[str]] = ...) -> None: ...

class WatchUrlResponse(_message.Message):
    __slots__ = ("watcher", "target", "check", "existing", "resumed")
    WATCHER_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    CHECK_FIELD_NUMBER: _ClassVar[int]
    EXISTING_FIELD_NUMBER: _ClassVar[int]
    RESUMED_FIELD_NUMBER: _ClassVar[int]
    watcher: Watcher
    target: _targets_pb2.Target
    check: _targets_pb2.Check
    existing: bool
    resumed: bool
    def __init__(self, watcher: _Optional[_Union[Watcher, _Mapping]] = ..., target: _Optional[_Union[_targets_pb2.Target, _Mapping]] = ..., check: _Optional[_Union[_targets_pb2.Check, _Mapping]] = ..., existing: _Optional[bool] = ..., resumed: _Optional[bool] = ...) -> None: ...

class ListWatchersRequest(_message.Message):
    __slots__ = ("limit", "page_token", "on_list")
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    ON_LIST_FIELD_NUMBER: _ClassVar[int]
    limit: int
    page_token: str
    on_list: str
    def __init__(self, limit: _Optional[int] = ..., page_token: _Optional[str] = ..., on_list: _Optional[str] = ...) -> None: ...

class ListWatchersResponse(_message.Message):
    __slots__ = ("watchers", "next_page_token")
    WATCHERS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    watchers: _containers.RepeatedCompositeFieldContainer[Watcher]
    next_page_token: str
    def __init__(self, watchers: _Optional[_Iterable[_Union[Watcher, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class GetWatcherRequest(_message.Message):
    __slots__ = ("watcher_id",)
    WATCHER_ID_FIELD_NUMBER: _ClassVar[int]
    watcher_id: str
    def __init__(self, watcher_id: _Optional[str] = ...) -> None: ...

class GetWatcherResponse(_message.Message):
    __slots__ = ("detail",)
    DETAIL_FIELD_NUMBER: _ClassVar[int]
    detail: WatcherDetail
    def __init__(self, detail: _Optional[_Union[WatcherDetail, _Mapping]] = ...) -> None: ...

class CreateWatcherRequest(_message.Message):
    __slots__ = ("name", "mode", "config", "interval_min", "discovery_interval_h", "enabled", "notes", "targets", "budget_category", "person", "present_for", "lists")
    NAME_FIELD_NUMBER: _ClassVar[int]
    MODE_FIELD_NUMBER: _ClassVar[int]
    CONFIG_FIELD_NUMBER: _ClassVar[int]
    INTERVAL_MIN_FIELD_NUMBER: _ClassVar[int]
    DISCOVERY_INTERVAL_H_FIELD_NUMBER: _ClassVar[int]
    ENABLED_FIELD_NUMBER: _ClassVar[int]
    NOTES_FIELD_NUMBER: _ClassVar[int]
    TARGETS_FIELD_NUMBER: _ClassVar[int]
    BUDGET_CATEGORY_FIELD_NUMBER: _ClassVar[int]
    PERSON_FIELD_NUMBER: _ClassVar[int]
    PRESENT_FOR_FIELD_NUMBER: _ClassVar[int]
    LISTS_FIELD_NUMBER: _ClassVar[int]
    name: str
    mode: WatcherMode
    config: WatcherConfig
    interval_min: int
    discovery_interval_h: int
    enabled: bool
    notes: str
    targets: _containers.RepeatedScalarFieldContainer[str]
    budget_category: str
    person: str
    present_for: _containers.RepeatedScalarFieldContainer[str]
    lists: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, name: _Optional[str] = ..., mode: _Optional[_Union[WatcherMode, str]] = ..., config: _Optional[_Union[WatcherConfig, _Mapping]] = ..., interval_min: _Optional[int] = ..., discovery_interval_h: _Optional[int] = ..., enabled: _Optional[bool] = ..., notes: _Optional[str] = ..., targets: _Optional[_Iterable[str]] = ..., budget_category: _Optional[str] = ..., person: _Optional[str] = ..., present_for: _Optional[_Iterable[str]] = ..., lists: _Optional[_Iterable[str]] = ...) -> None: ...

class CreateWatcherResponse(_message.Message):
    __slots__ = ("detail",)
    DETAIL_FIELD_NUMBER: _ClassVar[int]
    detail: WatcherDetail
    def __init__(self, detail: _Optional[_Union[WatcherDetail, _Mapping]] = ...) -> None: ...

class UpdateWatcherRequest(_message.Message):
    __slots__ = ("watcher_id", "name", "config", "interval_min", "discovery_interval_h", "enabled", "notes", "budget_category")
    WATCHER_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    CONFIG_FIELD_NUMBER: _ClassVar[int]
    INTERVAL_MIN_FIELD_NUMBER: _ClassVar[int]
    DISCOVERY_INTERVAL_H_FIELD_NUMBER: _ClassVar[int]
    ENABLED_FIELD_NUMBER: _ClassVar[int]
    NOTES_FIELD_NUMBER: _ClassVar[int]
    BUDGET_CATEGORY_FIELD_NUMBER: _ClassVar[int]
    watcher_id: str
    name: str
    config: WatcherConfig
    interval_min: int
    discovery_interval_h: int
    enabled: bool
    notes: str
    budget_category: str
    def __init__(self, watcher_id: _Optional[str] = ..., name: _Optional[str] = ..., config: _Optional[_Union[WatcherConfig, _Mapping]] = ..., interval_min: _Optional[int] = ..., discovery_interval_h: _Optional[int] = ..., enabled: _Optional[bool] = ..., notes: _Optional[str] = ..., budget_category: _Optional[str] = ...) -> None: ...

class UpdateWatcherResponse(_message.Message):
    __slots__ = ("detail",)
    DETAIL_FIELD_NUMBER: _ClassVar[int]
    detail: WatcherDetail
    def __init__(self, detail: _Optional[_Union[WatcherDetail, _Mapping]] = ...) -> None: ...

class PatchWatcherRequest(_message.Message):
    __slots__ = ("watcher_id", "name", "config", "interval_min", "discovery_interval_h", "enabled", "notes", "clear")
    WATCHER_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    CONFIG_FIELD_NUMBER: _ClassVar[int]
    INTERVAL_MIN_FIELD_NUMBER: _ClassVar[int]
    DISCOVERY_INTERVAL_H_FIELD_NUMBER: _ClassVar[int]
    ENABLED_FIELD_NUMBER: _ClassVar[int]
    NOTES_FIELD_NUMBER: _ClassVar[int]
    CLEAR_FIELD_NUMBER: _ClassVar[int]
    watcher_id: str
    name: str
    config: WatcherConfig
    interval_min: int
    discovery_interval_h: int
    enabled: bool
    notes: str
    clear: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, watcher_id: _Optional[str] = ..., name: _Optional[str] = ..., config: _Optional[_Union[WatcherConfig, _Mapping]] = ..., interval_min: _Optional[int] = ..., discovery_interval_h: _Optional[int] = ..., enabled: _Optional[bool] = ..., notes: _Optional[str] = ..., clear: _Optional[_Iterable[str]] = ...) -> None: ...

class PatchWatcherResponse(_message.Message):
    __slots__ = ("detail",)
    DETAIL_FIELD_NUMBER: _ClassVar[int]
    detail: WatcherDetail
    def __init__(self, detail: _Optional[_Union[WatcherDetail, _Mapping]] = ...) -> None: ...

class DeleteWatcherRequest(_message.Message):
    __slots__ = ("id", "confirm")
    ID_FIELD_NUMBER: _ClassVar[int]
    CONFIRM_FIELD_NUMBER: _ClassVar[int]
    id: str
    confirm: bool
    def __init__(self, id: _Optional[str] = ..., confirm: _Optional[bool] = ...) -> None: ...

class DeleteWatcherResponse(_message.Message):
    __slots__ = ("deleted",)
    DELETED_FIELD_NUMBER: _ClassVar[int]
    deleted: str
    def __init__(self, deleted: _Optional[str] = ...) -> None: ...

class RunWatcherRequest(_message.Message):
    __slots__ = ("watcher_id",)
    WATCHER_ID_FIELD_NUMBER: _ClassVar[int]
    watcher_id: str
    def __init__(self, watcher_id: _Optional[str] = ...) -> None: ...

class RunWatcherResponse(_message.Message):
    __slots__ = ("watcher", "checked", "queued", "result")
    WATCHER_FIELD_NUMBER: _ClassVar[int]
    CHECKED_FIELD_NUMBER: _ClassVar[int]
    QUEUED_FIELD_NUMBER: _ClassVar[int]
    RESULT_FIELD_NUMBER: _ClassVar[int]
    watcher: str
    checked: _containers.RepeatedCompositeFieldContainer[_targets_pb2.Check]
    queued: bool
    result: Sweep
    def __init__(self, watcher: _Optional[str] = ..., checked: _Optional[_Iterable[_Union[_targets_pb2.Check, _Mapping]]] = ..., queued: _Optional[bool] = ..., result: _Optional[_Union[Sweep, _Mapping]] = ...) -> None: ...

class Sweep(_message.Message):
    __slots__ = ("ok", "summary", "counts", "problem", "retry_ts", "problem_code")
    class CountsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    OK_FIELD_NUMBER: _ClassVar[int]
    SUMMARY_FIELD_NUMBER: _ClassVar[int]
    COUNTS_FIELD_NUMBER: _ClassVar[int]
    PROBLEM_FIELD_NUMBER: _ClassVar[int]
    RETRY_TS_FIELD_NUMBER: _ClassVar[int]
    PROBLEM_CODE_FIELD_NUMBER: _ClassVar[int]
    ok: bool
    summary: str
    counts: _containers.ScalarMap[str, int]
    problem: str
    retry_ts: _timestamp_pb2.Timestamp
    problem_code: _errors_pb2.Problem
    def __init__(self, ok: _Optional[bool] = ..., summary: _Optional[str] = ..., counts: _Optional[_Mapping[str, int]] = ..., problem: _Optional[str] = ..., retry_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., problem_code: _Optional[_Union[_errors_pb2.Problem, _Mapping]] = ...) -> None: ...

class ExportConfigRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ExportConfigResponse(_message.Message):
    __slots__ = ("document",)
    DOCUMENT_FIELD_NUMBER: _ClassVar[int]
    document: str
    def __init__(self, document: _Optional[str] = ...) -> None: ...

class ImportConfigRequest(_message.Message):
    __slots__ = ("data",)
    DATA_FIELD_NUMBER: _ClassVar[int]
    data: str
    def __init__(self, data: _Optional[str] = ...) -> None: ...

class ImportConfigResponse(_message.Message):
    __slots__ = ("created", "updated", "warnings", "warning_codes")
    CREATED_FIELD_NUMBER: _ClassVar[int]
    UPDATED_FIELD_NUMBER: _ClassVar[int]
    WARNINGS_FIELD_NUMBER: _ClassVar[int]
    WARNING_CODES_FIELD_NUMBER: _ClassVar[int]
    created: _containers.RepeatedScalarFieldContainer[str]
    updated: _containers.RepeatedScalarFieldContainer[str]
    warnings: _containers.RepeatedScalarFieldContainer[str]
    warning_codes: _containers.RepeatedCompositeFieldContainer[_errors_pb2.Problem]
    def __init__(self, created: _Optional[_Iterable[str]] = ..., updated: _Optional[_Iterable[str]] = ..., warnings: _Optional[_Iterable[str]] = ..., warning_codes: _Optional[_Iterable[_Union[_errors_pb2.Problem, _Mapping]]] = ...) -> None: ...
