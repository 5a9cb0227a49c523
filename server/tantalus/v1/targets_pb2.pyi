import datetime

from buf.validate import validate_pb2 as _validate_pb2
from google.protobuf import timestamp_pb2 as _timestamp_pb2
from tantalus.v1 import errors_pb2 as _errors_pb2
from tantalus.v1 import events_pb2 as _events_pb2
from tantalus.v1 import options_pb2 as _options_pb2
from tantalus.v1 import readings_pb2 as _readings_pb2
from tantalus.v1 import verdicts_pb2 as _verdicts_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class SellerPolicy(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SELLER_POLICY_UNSPECIFIED: _ClassVar[SellerPolicy]
    SELLER_POLICY_RETAIL_ONLY: _ClassVar[SellerPolicy]
    SELLER_POLICY_RETAIL_PLUS_MARKETPLACE: _ClassVar[SellerPolicy]
    SELLER_POLICY_ANY_BELOW: _ClassVar[SellerPolicy]

class Adapter(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    ADAPTER_UNSPECIFIED: _ClassVar[Adapter]
    ADAPTER_AUTO: _ClassVar[Adapter]
    ADAPTER_HTML: _ClassVar[Adapter]
    ADAPTER_NVIDIA: _ClassVar[Adapter]

class TargetStatus(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    TARGET_STATUS_UNSPECIFIED: _ClassVar[TargetStatus]
    TARGET_STATUS_ACTIVE: _ClassVar[TargetStatus]
    TARGET_STATUS_PAUSED: _ClassVar[TargetStatus]
    TARGET_STATUS_NEEDS_HUMAN: _ClassVar[TargetStatus]
    TARGET_STATUS_ERROR: _ClassVar[TargetStatus]

class Band(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    BAND_UNSPECIFIED: _ClassVar[Band]
    BAND_ALERT: _ClassVar[Band]
    BAND_REVALIDATE: _ClassVar[Band]
    BAND_LOG: _ClassVar[Band]
SELLER_POLICY_UNSPECIFIED: SellerPolicy
SELLER_POLICY_RETAIL_ONLY: SellerPolicy
SELLER_POLICY_RETAIL_PLUS_MARKETPLACE: SellerPolicy
SELLER_POLICY_ANY_BELOW: SellerPolicy
ADAPTER_UNSPECIFIED: Adapter
ADAPTER_AUTO: Adapter
ADAPTER_HTML: Adapter
ADAPTER_NVIDIA: Adapter
TARGET_STATUS_UNSPECIFIED: TargetStatus
TARGET_STATUS_ACTIVE: TargetStatus
TARGET_STATUS_PAUSED: TargetStatus
TARGET_STATUS_NEEDS_HUMAN: TargetStatus
TARGET_STATUS_ERROR: TargetStatus
BAND_UNSPECIFIED: Band
BAND_ALERT: Band
BAND_REVALIDATE: Band
BAND_LOG: Band

class Target(_message.Message):
    __slots__ = ("id", "watcher_id", "url", "host", "label", "retailer", "sku", "ean", "source_level", "msrp", "price_ceiling", "price_threshold", "seller_policy", "fetch_tier", "adapter", "interval_min", "status", "last_state", "last_price", "last_currency", "last_confidence", "last_title", "last_image", "last_check_ts", "last_error", "last_error_code", "min_price", "next_check_ts", "last_reading_ts", "last_witness", "stale", "limit", "warnings", "warning_codes", "store_ids", "product_type", "fail_count", "extra", "variant", "last_variant", "size", "unit_price", "guessed", "size_choices", "delivered")
    ID_FIELD_NUMBER: _ClassVar[int]
    WATCHER_ID_FIELD_NUMBER: _ClassVar[int]
    URL_FIELD_NUMBER: _ClassVar[int]
    HOST_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    RETAILER_FIELD_NUMBER: _ClassVar[int]
    SKU_FIELD_NUMBER: _ClassVar[int]
    EAN_FIELD_NUMBER: _ClassVar[int]
    SOURCE_LEVEL_FIELD_NUMBER: _ClassVar[int]
    MSRP_FIELD_NUMBER: _ClassVar[int]
    PRICE_CEILING_FIELD_NUMBER: _ClassVar[int]
    PRICE_THRESHOLD_FIELD_NUMBER: _ClassVar[int]
    SELLER_POLICY_FIELD_NUMBER: _ClassVar[int]
    FETCH_TIER_FIELD_NUMBER: _ClassVar[int]
    ADAPTER_FIELD_NUMBER: _ClassVar[int]
    INTERVAL_MIN_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    LAST_STATE_FIELD_NUMBER: _ClassVar[int]
    LAST_PRICE_FIELD_NUMBER: _ClassVar[int]
    LAST_CURRENCY_FIELD_NUMBER: _ClassVar[int]
    LAST_CONFIDENCE_FIELD_NUMBER: _ClassVar[int]
    LAST_TITLE_FIELD_NUMBER: _ClassVar[int]
    LAST_IMAGE_FIELD_NUMBER: _ClassVar[int]
    LAST_CHECK_TS_FIELD_NUMBER: _ClassVar[int]
    LAST_ERROR_FIELD_NUMBER: _ClassVar[int]
    LAST_ERROR_CODE_FIELD_NUMBER: _ClassVar[int]
    MIN_PRICE_FIELD_NUMBER: _ClassVar[int]
    NEXT_CHECK_TS_FIELD_NUMBER: _ClassVar[int]
    LAST_READING_TS_FIELD_NUMBER: _ClassVar[int]
    LAST_WITNESS_FIELD_NUMBER: _ClassVar[int]
    STALE_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    WARNINGS_FIELD_NUMBER: _ClassVar[int]
    WARNING_CODES_FIELD_NUMBER: _ClassVar[int]
    STORE_IDS_FIELD_NUMBER: _ClassVar[int]
    PRODUCT_TYPE_FIELD_NUMBER: _ClassVar[int]
    FAIL_COUNT_FIELD_NUMBER: _ClassVar[int]
    EXTRA_FIELD_NUMBER: _ClassVar[int]
    VARIANT_FIELD_NUMBER: _ClassVar[int]
    LAST_VARIANT_FIELD_NUMBER: _ClassVar[int]
    SIZE_FIELD_NUMBER: _ClassVar[int]
    UNIT_PRICE_FIELD_NUMBER: _ClassVar[int]
    GUESSED_FIELD_NUMBER: _ClassVar[int]
    SIZE_CHOICES_FIELD_NUMBER: _ClassVar[int]
    DELIVERED_FIELD_NUMBER: _ClassVar[int]
    id: str
    watcher_id: str
    url: str
    host: str
    label: str
    retailer: str
    sku: str
    ean: str
    source_level: int
    msrp: str
    price_ceiling: str
    price_threshold: str
    seller_policy: SellerPolicy
    fetch_tier: _readings_pb2.FetchTier
    adapter: Adapter
    interval_min: int
    status: TargetStatus
    last_state: _readings_pb2.Availability
    last_price: str
    last_currency: str
    last_confidence: int
    last_title: str
    last_image: str
    last_check_ts: _timestamp_pb2.Timestamp
    last_error: str
    last_error_code: _errors_pb2.Problem
    min_price: str
    next_check_ts: _timestamp_pb2.Timestamp
    last_reading_ts: _timestamp_pb2.Timestamp
    last_witness: str
    stale: bool
    limit: str
    warnings: _containers.RepeatedScalarFieldContainer[str]
    warning_codes: _containers.RepeatedCompositeFieldContainer[_errors_pb2.Problem]
    store_ids: _containers.RepeatedScalarFieldContainer[str]
    product_type: str
    fail_count: int
    extra: str
    variant: str
    last_variant: str
    size: str
    unit_price: UnitPrice
    guessed: _containers.RepeatedScalarFieldContainer[str]
    size_choices: _containers.RepeatedScalarFieldContainer[str]
    delivered: _verdicts_pb2.Delivered
    def __init__(self, id: _Optional[str] = ..., watcher_id: _Optional[str] = ..., url: _Optional[str] = ..., host: _Optional[str] = ..., label: _Optional[str] = ..., retailer: _Optional[str] = ..., sku: _Optional[str] = ..., ean: _Optional[str] = ..., source_level: _Optional[int] = ..., msrp: _Optional[str] = ..., price_ceiling: _Optional[str] = ..., price_threshold: _Optional[str] = ..., seller_policy: _Optional[_Union[SellerPolicy, str]] = ..., fetch_tier: _Optional[_Union[_readings_pb2.FetchTier, str]] = ..., adapter: _Optional[_Union[Adapter, str]] = ..., interval_min: _Optional[int] = ..., status: _Optional[_Union[TargetStatus, str]] = ..., last_state: _Optional[_Union[_readings_pb2.Availability, str]] = ..., last_price: _Optional[str] = ..., last_currency: _Optional[str] = ..., last_confidence: _Optional[int] = ..., last_title: _Optional[str] = ..., last_image: _Optional[str] = ..., last_check_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., last_error: _Optional[str] = ..., last_error_code: _Optional[_Union[_errors_pb2.Problem, _Mapping]] = ..., min_price: _Optional[str] = ..., next_check_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., last_reading_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., last_witness: _Optional[str] = ..., stale: _Optional[bool] = ..., limit: _Optional[str] = ..., warnings: _Optional[_Iterable[str]] = ..., warning_codes: _Optional[_Iterable[_Union[_errors_pb2.Problem, _Mapping]]] = ..., store_ids: _Optional[_Iterable[str]] = ..., product_type: _Optional[str] = ..., fail_count: _Optional[int] = ..., extra: _Optional[str] = ..., variant: _Optional[str] = ..., last_variant: _Optional[str] = ..., size: _Optional[str] = ..., unit_price: _Optional[_Union[UnitPrice, _Mapping]] = ..., guessed: _Optional[_Iterable[str]] = ..., size_choices: _Optional[_Iterable[str]] = ..., delivered: _Optional[_Union[_verdicts_pb2.Delivered, _Mapping]] = ...) -> None: ...

class UnitPrice(_message.Message):
    __slots__ = ("price", "unit", "size")
    PRICE_FIELD_NUMBER: _ClassVar[int]
    UNIT_FIELD_NUMBER: _ClassVar[int]
    SIZE_FIELD_NUMBER: _ClassVar[int]
    price: str
    unit: str
    size: float
    def __init__(self, price: _Optional[str] = ..., unit: _Optional[str] = ..., size: _Optional[float] = ...) -> None: ...

class TargetSettings(_message.Message):
    __slots__ = ("label", "retailer", "sku", "ean", "store_ids", "msrp", "price_ceiling", "price_threshold", "seller_policy", "fetch_tier", "adapter", "interval_min", "variant", "size")
    LABEL_FIELD_NUMBER: _ClassVar[int]
    RETAILER_FIELD_NUMBER: _ClassVar[int]
    SKU_FIELD_NUMBER: _ClassVar[int]
    EAN_FIELD_NUMBER: _ClassVar[int]
    STORE_IDS_FIELD_NUMBER: _ClassVar[int]
    MSRP_FIELD_NUMBER: _ClassVar[int]
    PRICE_CEILING_FIELD_NUMBER: _ClassVar[int]
    PRICE_THRESHOLD_FIELD_NUMBER: _ClassVar[int]
    SELLER_POLICY_FIELD_NUMBER: _ClassVar[int]
    FETCH_TIER_FIELD_NUMBER: _ClassVar[int]
    ADAPTER_FIELD_NUMBER: _ClassVar[int]
    INTERVAL_MIN_FIELD_NUMBER: _ClassVar[int]
    VARIANT_FIELD_NUMBER: _ClassVar[int]
    SIZE_FIELD_NUMBER: _ClassVar[int]
    label: str
    retailer: str
    sku: str
    ean: str
    store_ids: _containers.RepeatedScalarFieldContainer[str]
    msrp: str
    price_ceiling: str
    price_threshold: str
    seller_policy: SellerPolicy
    fetch_tier: _readings_pb2.FetchTier
    adapter: Adapter
    interval_min: int
    variant: str
    size: str
    def __init__(self, label: _Optional[str] = ..., retailer: _Optional[str] = ..., sku: _Optional[str] = ..., ean: _Optional[str] = ..., store_ids: _Optional[_Iterable[str]] = ..., msrp: _Optional[str] = ..., price_ceiling: _Optional[str] = ..., price_threshold: _Optional[str] = ..., seller_policy: _Optional[_Union[SellerPolicy, str]] = ..., fetch_tier: _Optional[_Union[_readings_pb2.FetchTier, str]] = ..., adapter: _Optional[_Union[Adapter, str]] = ..., interval_min: _Optional[int] = ..., variant: _Optional[str] = ..., size: _Optional[str] = ...) -> None: ...

class Correction(_message.Message):
    __slots__ = ("price", "availability")
    PRICE_FIELD_NUMBER: _ClassVar[int]
    AVAILABILITY_FIELD_NUMBER: _ClassVar[int]
    price: str
    availability: str
    def __init__(self, price: _Optional[str] = ..., availability: _Optional[str] = ...) -> None: ...

class Check(_message.Message):
    __slots__ = ("target_id", "ok", "state", "price", "currency", "confidence", "band", "factors", "method", "page_kind", "matched_offers", "events", "notes", "blocked", "error", "error_code", "queued", "retry_ts")
    TARGET_ID_FIELD_NUMBER: _ClassVar[int]
    OK_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    PRICE_FIELD_NUMBER: _ClassVar[int]
    CURRENCY_FIELD_NUMBER: _ClassVar[int]
    CONFIDENCE_FIELD_NUMBER: _ClassVar[int]
    BAND_FIELD_NUMBER: _ClassVar[int]
    FACTORS_FIELD_NUMBER: _ClassVar[int]
    METHOD_FIELD_NUMBER: _ClassVar[int]
    PAGE_KIND_FIELD_NUMBER: _ClassVar[int]
    MATCHED_OFFERS_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    NOTES_FIELD_NUMBER: _ClassVar[int]
    BLOCKED_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    ERROR_CODE_FIELD_NUMBER: _ClassVar[int]
    QUEUED_FIELD_NUMBER: _ClassVar[int]
    RETRY_TS_FIELD_NUMBER: _ClassVar[int]
    target_id: str
    ok: bool
    state: _readings_pb2.Availability
    price: str
    currency: str
    confidence: int
    band: Band
    factors: _containers.RepeatedCompositeFieldContainer[_readings_pb2.Factor]
    method: str
    page_kind: _readings_pb2.PageKind
    matched_offers: int
    events: _containers.RepeatedScalarFieldContainer[str]
    notes: _containers.RepeatedScalarFieldContainer[str]
    blocked: bool
    error: str
    error_code: _errors_pb2.Problem
    queued: bool
    retry_ts: _timestamp_pb2.Timestamp
    def __init__(self, target_id: _Optional[str] = ..., ok: _Optional[bool] = ..., state: _Optional[_Union[_readings_pb2.Availability, str]] = ..., price: _Optional[str] = ..., currency: _Optional[str] = ..., confidence: _Optional[int] = ..., band: _Optional[_Union[Band, str]] = ..., factors: _Optional[_Iterable[_Union[_readings_pb2.Factor, _Mapping]]] = ..., method: _Optional[str] = ..., page_kind: _Optional[_Union[_readings_pb2.PageKind, str]] = ..., matched_offers: _Optional[int] = ..., events: _Optional[_Iterable[str]] = ..., notes: _Optional[_Iterable[str]] = ..., blocked: _Optional[bool] = ..., error: _Optional[str] = ..., error_code: _Optional[_Union[_errors_pb2.Problem, _Mapping]] = ..., queued: _Optional[bool] = ..., retry_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ...) -> None: ...

class PricePoint(_message.Message):
    __slots__ = ("checked_at", "price", "currency", "availability")
    CHECKED_AT_FIELD_NUMBER: _ClassVar[int]
    PRICE_FIELD_NUMBER: _ClassVar[int]
    CURRENCY_FIELD_NUMBER: _ClassVar[int]
    AVAILABILITY_FIELD_NUMBER: _ClassVar[int]
    checked_at: _timestamp_pb2.Timestamp
    price: str
    currency: str
    availability: _readings_pb2.Availability
    def __init__(self, checked_at: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., price: _Optional[str] = ..., currency: _Optional[str] = ..., availability: _Optional[_Union[_readings_pb2.Availability, str]] = ...) -> None: ...

class FetchReport(_message.Message):
    __slots__ = ("ok", "url", "status", "tier", "blocked", "error", "retry_ts", "error_code")
    OK_FIELD_NUMBER: _ClassVar[int]
    URL_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    TIER_FIELD_NUMBER: _ClassVar[int]
    BLOCKED_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    RETRY_TS_FIELD_NUMBER: _ClassVar[int]
    ERROR_CODE_FIELD_NUMBER: _ClassVar[int]
    ok: bool
    url: str
    status: int
    tier: _readings_pb2.FetchTier
    blocked: bool
    error: str
    retry_ts: _timestamp_pb2.Timestamp
    error_code: _errors_pb2.Problem
    def __init__(self, ok: _Optional[bool] = ..., url: _Optional[str] = ..., status: _Optional[int] = ..., tier: _Optional[_Union[_readings_pb2.FetchTier, str]] = ..., blocked: _Optional[bool] = ..., error: _Optional[str] = ..., retry_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., error_code: _Optional[_Union[_errors_pb2.Problem, _Mapping]] = ...) -> None: ...

class AddTargetRequest(_message.Message):
    __slots__ = ("watcher_id", "url", "settings", "check_now")
    WATCHER_ID_FIELD_NUMBER: _ClassVar[int]
    URL_FIELD_NUMBER: _ClassVar[int]
    SETTINGS_FIELD_NUMBER: _ClassVar[int]
    CHECK_NOW_FIELD_NUMBER: _ClassVar[int]
    watcher_id: str
    url: str
    settings: TargetSettings
    check_now: bool
    def __init__(self, watcher_id: _Optional[str] = ..., url: _Optional[str] = ..., settings: _Optional[_Union[TargetSettings, _Mapping]] = ..., check_now: _Optional[bool] = ...) -> None: ...

class AddTargetResponse(_message.Message):
    __slots__ = ("target", "check", "existing")
    TARGET_FIELD_NUMBER: _ClassVar[int]
    CHECK_FIELD_NUMBER: _ClassVar[int]
    EXISTING_FIELD_NUMBER: _ClassVar[int]
    target: Target
    check: Check
    existing: bool
    def __init__(self, target: _Optional[_Union[Target, _Mapping]] = ..., check: _Optional[_Union[Check, _Mapping]] = ..., existing: _Optional[bool] = ...) -> None: ...

class ListTargetsRequest(_message.Message):
    __slots__ = ("watcher_id", "status", "query", "limit", "page_token", "on_list")
    WATCHER_ID_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    QUERY_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    ON_LIST_FIELD_NUMBER: _ClassVar[int]
    watcher_id: str
    status: TargetStatus
    query: str
    limit: int
    page_token: str
    on_list: str
    def __init__(self, watcher_id: _Optional[str] = ..., status: _Optional[_Union[TargetStatus, str]] = ..., query: _Optional[str] = ..., limit: _Optional[int] = ..., page_token: _Optional[str] = ..., on_list: _Optional[str] = ...) -> None: ...

class ListTargetsResponse(_message.Message):
    __slots__ = ("targets", "next_page_token")
    TARGETS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    targets: _containers.RepeatedCompositeFieldContainer[Target]
    next_page_token: str
    def __init__(self, targets: _Optional[_Iterable[_Union[Target, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class GetTargetRequest(_message.Message):
    __slots__ = ("target_id", "history")
    TARGET_ID_FIELD_NUMBER: _ClassVar[int]
    HISTORY_FIELD_NUMBER: _ClassVar[int]
    target_id: str
    history: int
    def __init__(self, target_id: _Optional[str] = ..., history: _Optional[int] = ...) -> None: ...

class GetTargetResponse(_message.Message):
    __slots__ = ("target", "observations", "price_history", "events")
    TARGET_FIELD_NUMBER: _ClassVar[int]
    OBSERVATIONS_FIELD_NUMBER: _ClassVar[int]
    PRICE_HISTORY_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    target: Target
    observations: _containers.RepeatedCompositeFieldContainer[_readings_pb2.Observation]
    price_history: _containers.RepeatedCompositeFieldContainer[PricePoint]
    events: _containers.RepeatedCompositeFieldContainer[_events_pb2.Event]
    def __init__(self, target: _Optional[_Union[Target, _Mapping]] = ..., observations: _Optional[_Iterable[_Union[_readings_pb2.Observation, _Mapping]]] = ..., price_history: _Optional[_Iterable[_Union[PricePoint, _Mapping]]] = ..., events: _Optional[_Iterable[_Union[_events_pb2.Event, _Mapping]]] = ...) -> None: ...

class UpdateTargetRequest(_message.Message):
    __slots__ = ("target_id", "url", "settings", "status", "clear")
    TARGET_ID_FIELD_NUMBER: _ClassVar[int]
    URL_FIELD_NUMBER: _ClassVar[int]
    SETTINGS_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    CLEAR_FIELD_NUMBER: _ClassVar[int]
    target_id: str
    url: str
    settings: TargetSettings
    status: TargetStatus
    clear: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, target_id: _Optional[str] = ..., url: _Optional[str] = ..., settings: _Optional[_Union[TargetSettings, _Mapping]] = ..., status: _Optional[_Union[TargetStatus, str]] = ..., clear: _Optional[_Iterable[str]] = ...) -> None: ...

class UpdateTargetResponse(_message.Message):
    __slots__ = ("target",)
    TARGET_FIELD_NUMBER: _ClassVar[int]
    target: Target
    def __init__(self, target: _Optional[_Union[Target, _Mapping]] = ...) -> None: ...

class DeleteTargetRequest(_message.Message):
    __slots__ = ("id", "confirm")
    ID_FIELD_NUMBER: _ClassVar[int]
    CONFIRM_FIELD_NUMBER: _ClassVar[int]
    id: str
    confirm: bool
    def __init__(self, id: _Optional[str] = ..., confirm: _Optional[bool] = ...) -> None: ...

class DeleteTargetResponse(_message.Message):
    __slots__ = ("deleted",)
    DELETED_FIELD_NUMBER: _ClassVar[int]
    deleted: str
    def __init__(self, deleted: _Optional[str] = ...) -> None: ...

class CheckTargetRequest(_message.Message):
    __slots__ = ("target_id",)
    TARGET_ID_FIELD_NUMBER: _ClassVar[int]
    target_id: str
    def __init__(self, target_id: _Optional[str] = ...) -> None: ...

class CheckTargetResponse(_message.Message):
    __slots__ = ("check",)
    CHECK_FIELD_NUMBER: _ClassVar[int]
    check: Check
    def __init__(self, check: _Optional[_Union[Check, _Mapping]] = ...) -> None: ...

class InspectUrlRequest(_message.Message):
    __slots__ = ("url", "tier", "sku", "show_text", "watcher_id")
    URL_FIELD_NUMBER: _ClassVar[int]
    TIER_FIELD_NUMBER: _ClassVar[int]
    SKU_FIELD_NUMBER: _ClassVar[int]
    SHOW_TEXT_FIELD_NUMBER: _ClassVar[int]
    WATCHER_ID_FIELD_NUMBER: _ClassVar[int]
    url: str
    tier: _readings_pb2.FetchTier
    sku: str
    show_text: bool
    watcher_id: str
    def __init__(self, url: _Optional[str] = ..., tier: _Optional[_Union[_readings_pb2.FetchTier, str]] = ..., sku: _Optional[str] = ..., show_text: _Optional[bool] = ..., watcher_id: _Optional[str] = ...) -> None: ...

class InspectUrlResponse(_message.Message):
    __slots__ = ("fetch", "page_kind", "title", "methods", "notes", "offers", "offer_count", "text", "variants", "carried_variant", "suggested_limit", "is_wishlist")
    FETCH_FIELD_NUMBER: _ClassVar[int]
    PAGE_KIND_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    METHODS_FIELD_NUMBER: _ClassVar[int]
    NOTES_FIELD_NUMBER: _ClassVar[int]
    OFFERS_FIELD_NUMBER: _ClassVar[int]
    OFFER_COUNT_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    VARIANTS_FIELD_NUMBER: _ClassVar[int]
    CARRIED_VARIANT_FIELD_NUMBER: _ClassVar[int]
    SUGGESTED_LIMIT_FIELD_NUMBER: _ClassVar[int]
    IS_WISHLIST_FIELD_NUMBER: _ClassVar[int]
    fetch: FetchReport
    page_kind: _readings_pb2.PageKind
    title: str
    methods: _containers.RepeatedScalarFieldContainer[str]
    notes: _containers.RepeatedScalarFieldContainer[str]
    offers: _containers.RepeatedCompositeFieldContainer[_readings_pb2.Offer]
    offer_count: int
    text: str
    variants: _containers.RepeatedCompositeFieldContainer[_readings_pb2.Offer]
    carried_variant: str
    suggested_limit: str
    is_wishlist: bool
    def __init__(self, fetch: _Optional[_Union[FetchReport, _Mapping]] = ..., page_kind: _Optional[_Union[_readings_pb2.PageKind, str]] = ..., title: _Optional[str] = ..., methods: _Optional[_Iterable[str]] = ..., notes: _Optional[_Iterable[str]] = ..., offers: _Optional[_Iterable[_Union[_readings_pb2.Offer, _Mapping]]] = ..., offer_count: _Optional[int] = ..., text: _Optional[str] = ..., variants: _Optional[_Iterable[_Union[_readings_pb2.Offer, _Mapping]]] = ..., carried_variant: _Optional[str] = ..., suggested_limit: _Optional[str] = ..., is_wishlist: _Optional[bool] = ...) -> None: ...

class ListPageCandidatesRequest(_message.Message):
    __slots__ = ("target_id",)
    TARGET_ID_FIELD_NUMBER: _ClassVar[int]
    target_id: str
    def __init__(self, target_id: _Optional[str] = ...) -> None: ...

class ListPageCandidatesResponse(_message.Message):
    __slots__ = ("candidates", "correction")
    CANDIDATES_FIELD_NUMBER: _ClassVar[int]
    CORRECTION_FIELD_NUMBER: _ClassVar[int]
    candidates: _containers.RepeatedCompositeFieldContainer[_readings_pb2.Candidate]
    correction: Correction
    def __init__(self, candidates: _Optional[_Iterable[_Union[_readings_pb2.Candidate, _Mapping]]] = ..., correction: _Optional[_Union[Correction, _Mapping]] = ...) -> None: ...

class CorrectTargetRequest(_message.Message):
    __slots__ = ("target_id", "price", "availability")
    TARGET_ID_FIELD_NUMBER: _ClassVar[int]
    PRICE_FIELD_NUMBER: _ClassVar[int]
    AVAILABILITY_FIELD_NUMBER: _ClassVar[int]
    target_id: str
    price: str
    availability: str
    def __init__(self, target_id: _Optional[str] = ..., price: _Optional[str] = ..., availability: _Optional[str] = ...) -> None: ...

class CorrectTargetResponse(_message.Message):
    __slots__ = ("target", "check", "correction")
    TARGET_FIELD_NUMBER: _ClassVar[int]
    CHECK_FIELD_NUMBER: _ClassVar[int]
    CORRECTION_FIELD_NUMBER: _ClassVar[int]
    target: Target
    check: Check
    correction: Correction
    def __init__(self, target: _Optional[_Union[Target, _Mapping]] = ..., check: _Optional[_Union[Check, _Mapping]] = ..., correction: _Optional[_Union[Correction, _Mapping]] = ...) -> None: ...

class ConfirmTargetRequest(_message.Message):
    __slots__ = ("target_id", "undo")
    TARGET_ID_FIELD_NUMBER: _ClassVar[int]
    UNDO_FIELD_NUMBER: _ClassVar[int]
    target_id: str
    undo: bool
    def __init__(self, target_id: _Optional[str] = ..., undo: _Optional[bool] = ...) -> None: ...

class ConfirmTargetResponse(_message.Message):
    __slots__ = ("target",)
    TARGET_FIELD_NUMBER: _ClassVar[int]
    target: Target
    def __init__(self, target: _Optional[_Union[Target, _Mapping]] = ...) -> None: ...
