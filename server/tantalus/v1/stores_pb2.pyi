import datetime

from buf.validate import validate_pb2 as _validate_pb2
from google.protobuf import timestamp_pb2 as _timestamp_pb2
from tantalus.v1 import errors_pb2 as _errors_pb2
from tantalus.v1 import events_pb2 as _events_pb2
from tantalus.v1 import options_pb2 as _options_pb2
from tantalus.v1 import watchers_pb2 as _watchers_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class WalkStatus(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    WALK_STATUS_UNSPECIFIED: _ClassVar[WalkStatus]
    WALK_STATUS_COMPLETE: _ClassVar[WalkStatus]
    WALK_STATUS_TRUNCATED: _ClassVar[WalkStatus]
    WALK_STATUS_NOT_TRIED: _ClassVar[WalkStatus]
WALK_STATUS_UNSPECIFIED: WalkStatus
WALK_STATUS_COMPLETE: WalkStatus
WALK_STATUS_TRUNCATED: WalkStatus
WALK_STATUS_NOT_TRIED: WalkStatus

class Branch(_message.Message):
    __slots__ = ("store_id", "name", "address", "distance_miles")
    STORE_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    ADDRESS_FIELD_NUMBER: _ClassVar[int]
    DISTANCE_MILES_FIELD_NUMBER: _ClassVar[int]
    store_id: str
    name: str
    address: str
    distance_miles: float
    def __init__(self, store_id: _Optional[str] = ..., name: _Optional[str] = ..., address: _Optional[str] = ..., distance_miles: _Optional[float] = ...) -> None: ...

class ShelfReading(_message.Message):
    __slots__ = ("price", "list_price", "clearance_price", "currency", "promotion", "in_stock", "quantity", "unlisted")
    PRICE_FIELD_NUMBER: _ClassVar[int]
    LIST_PRICE_FIELD_NUMBER: _ClassVar[int]
    CLEARANCE_PRICE_FIELD_NUMBER: _ClassVar[int]
    CURRENCY_FIELD_NUMBER: _ClassVar[int]
    PROMOTION_FIELD_NUMBER: _ClassVar[int]
    IN_STOCK_FIELD_NUMBER: _ClassVar[int]
    QUANTITY_FIELD_NUMBER: _ClassVar[int]
    UNLISTED_FIELD_NUMBER: _ClassVar[int]
    price: str
    list_price: str
    clearance_price: str
    currency: str
    promotion: str
    in_stock: bool
    quantity: int
    unlisted: bool
    def __init__(self, price: _Optional[str] = ..., list_price: _Optional[str] = ..., clearance_price: _Optional[str] = ..., currency: _Optional[str] = ..., promotion: _Optional[str] = ..., in_stock: _Optional[bool] = ..., quantity: _Optional[int] = ..., unlisted: _Optional[bool] = ...) -> None: ...

class Shelf(_message.Message):
    __slots__ = ("store_id", "store_name", "reading", "best_price", "usual_price", "discount_pct", "lead", "unproven", "stale", "seen_ts", "flaps")
    STORE_ID_FIELD_NUMBER: _ClassVar[int]
    STORE_NAME_FIELD_NUMBER: _ClassVar[int]
    READING_FIELD_NUMBER: _ClassVar[int]
    BEST_PRICE_FIELD_NUMBER: _ClassVar[int]
    USUAL_PRICE_FIELD_NUMBER: _ClassVar[int]
    DISCOUNT_PCT_FIELD_NUMBER: _ClassVar[int]
    LEAD_FIELD_NUMBER: _ClassVar[int]
    UNPROVEN_FIELD_NUMBER: _ClassVar[int]
    STALE_FIELD_NUMBER: _ClassVar[int]
    SEEN_TS_FIELD_NUMBER: _ClassVar[int]
    FLAPS_FIELD_NUMBER: _ClassVar[int]
    store_id: str
    store_name: str
    reading: ShelfReading
    best_price: str
    usual_price: str
    discount_pct: int
    lead: bool
    unproven: bool
    stale: bool
    seen_ts: _timestamp_pb2.Timestamp
    flaps: bool
    def __init__(self, store_id: _Optional[str] = ..., store_name: _Optional[str] = ..., reading: _Optional[_Union[ShelfReading, _Mapping]] = ..., best_price: _Optional[str] = ..., usual_price: _Optional[str] = ..., discount_pct: _Optional[int] = ..., lead: _Optional[bool] = ..., unproven: _Optional[bool] = ..., stale: _Optional[bool] = ..., seen_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., flaps: _Optional[bool] = ...) -> None: ...

class CatalogueItem(_message.Message):
    __slots__ = ("id", "watcher_id", "sku", "title", "variant", "brand", "model", "url", "image", "shelves")
    ID_FIELD_NUMBER: _ClassVar[int]
    WATCHER_ID_FIELD_NUMBER: _ClassVar[int]
    SKU_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    VARIANT_FIELD_NUMBER: _ClassVar[int]
    BRAND_FIELD_NUMBER: _ClassVar[int]
    MODEL_FIELD_NUMBER: _ClassVar[int]
    URL_FIELD_NUMBER: _ClassVar[int]
    IMAGE_FIELD_NUMBER: _ClassVar[int]
    SHELVES_FIELD_NUMBER: _ClassVar[int]
    id: str
    watcher_id: str
    sku: str
    title: str
    variant: str
    brand: str
    model: str
    url: str
    image: str
    shelves: _containers.RepeatedCompositeFieldContainer[Shelf]
    def __init__(self, id: _Optional[str] = ..., watcher_id: _Optional[str] = ..., sku: _Optional[str] = ..., title: _Optional[str] = ..., variant: _Optional[str] = ..., brand: _Optional[str] = ..., model: _Optional[str] = ..., url: _Optional[str] = ..., image: _Optional[str] = ..., shelves: _Optional[_Iterable[_Union[Shelf, _Mapping]]] = ...) -> None: ...

class ShelfChange(_message.Message):
    __slots__ = ("store_id", "at", "reading")
    STORE_ID_FIELD_NUMBER: _ClassVar[int]
    AT_FIELD_NUMBER: _ClassVar[int]
    READING_FIELD_NUMBER: _ClassVar[int]
    store_id: str
    at: _timestamp_pb2.Timestamp
    reading: ShelfReading
    def __init__(self, store_id: _Optional[str] = ..., at: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., reading: _Optional[_Union[ShelfReading, _Mapping]] = ...) -> None: ...

class Walk(_message.Message):
    __slots__ = ("section", "status", "is_first", "pages", "total", "detail", "detail_code", "started_ts", "ended_ts")
    SECTION_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    IS_FIRST_FIELD_NUMBER: _ClassVar[int]
    PAGES_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    DETAIL_FIELD_NUMBER: _ClassVar[int]
    DETAIL_CODE_FIELD_NUMBER: _ClassVar[int]
    STARTED_TS_FIELD_NUMBER: _ClassVar[int]
    ENDED_TS_FIELD_NUMBER: _ClassVar[int]
    section: str
    status: WalkStatus
    is_first: bool
    pages: int
    total: int
    detail: str
    detail_code: _errors_pb2.Problem
    started_ts: _timestamp_pb2.Timestamp
    ended_ts: _timestamp_pb2.Timestamp
    def __init__(self, section: _Optional[str] = ..., status: _Optional[_Union[WalkStatus, str]] = ..., is_first: _Optional[bool] = ..., pages: _Optional[int] = ..., total: _Optional[int] = ..., detail: _Optional[str] = ..., detail_code: _Optional[_Union[_errors_pb2.Problem, _Mapping]] = ..., started_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., ended_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ...) -> None: ...

class StoreSummary(_message.Message):
    __slots__ = ("branch", "items", "in_stock", "deals", "clearance", "last_read_ts", "walks")
    BRANCH_FIELD_NUMBER: _ClassVar[int]
    ITEMS_FIELD_NUMBER: _ClassVar[int]
    IN_STOCK_FIELD_NUMBER: _ClassVar[int]
    DEALS_FIELD_NUMBER: _ClassVar[int]
    CLEARANCE_FIELD_NUMBER: _ClassVar[int]
    LAST_READ_TS_FIELD_NUMBER: _ClassVar[int]
    WALKS_FIELD_NUMBER: _ClassVar[int]
    branch: Branch
    items: int
    in_stock: int
    deals: int
    clearance: int
    last_read_ts: _timestamp_pb2.Timestamp
    walks: _containers.RepeatedCompositeFieldContainer[Walk]
    def __init__(self, branch: _Optional[_Union[Branch, _Mapping]] = ..., items: _Optional[int] = ..., in_stock: _Optional[int] = ..., deals: _Optional[int] = ..., clearance: _Optional[int] = ..., last_read_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., walks: _Optional[_Iterable[_Union[Walk, _Mapping]]] = ...) -> None: ...

class Catalogue(_message.Message):
    __slots__ = ("watcher", "shop", "stores", "last_run", "cooldown_until_ts")
    WATCHER_FIELD_NUMBER: _ClassVar[int]
    SHOP_FIELD_NUMBER: _ClassVar[int]
    STORES_FIELD_NUMBER: _ClassVar[int]
    LAST_RUN_FIELD_NUMBER: _ClassVar[int]
    COOLDOWN_UNTIL_TS_FIELD_NUMBER: _ClassVar[int]
    watcher: _watchers_pb2.Watcher
    shop: str
    stores: _containers.RepeatedCompositeFieldContainer[StoreSummary]
    last_run: str
    cooldown_until_ts: _timestamp_pb2.Timestamp
    def __init__(self, watcher: _Optional[_Union[_watchers_pb2.Watcher, _Mapping]] = ..., shop: _Optional[str] = ..., stores: _Optional[_Iterable[_Union[StoreSummary, _Mapping]]] = ..., last_run: _Optional[str] = ..., cooldown_until_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ...) -> None: ...

class SearchStoresRequest(_message.Message):
    __slots__ = ("zip_code", "radius_miles", "limit")
    ZIP_CODE_FIELD_NUMBER: _ClassVar[int]
    RADIUS_MILES_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    zip_code: str
    radius_miles: float
    limit: int
    def __init__(self, zip_code: _Optional[str] = ..., radius_miles: _Optional[float] = ..., limit: _Optional[int] = ...) -> None: ...

class SearchStoresResponse(_message.Message):
    __slots__ = ("stores",)
    STORES_FIELD_NUMBER: _ClassVar[int]
    stores: _containers.RepeatedCompositeFieldContainer[Branch]
    def __init__(self, stores: _Optional[_Iterable[_Union[Branch, _Mapping]]] = ...) -> None: ...

class ListDealsRequest(_message.Message):
    __slots__ = ("watcher_id", "store_id", "query", "clearance_only", "min_discount_pct", "limit", "page_token", "on_list")
    WATCHER_ID_FIELD_NUMBER: _ClassVar[int]
    STORE_ID_FIELD_NUMBER: _ClassVar[int]
    QUERY_FIELD_NUMBER: _ClassVar[int]
    CLEARANCE_ONLY_FIELD_NUMBER: _ClassVar[int]
    MIN_DISCOUNT_PCT_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    ON_LIST_FIELD_NUMBER: _ClassVar[int]
    watcher_id: str
    store_id: str
    query: str
    clearance_only: bool
    min_discount_pct: int
    limit: int
    page_token: str
    on_list: str
    def __init__(self, watcher_id: _Optional[str] = ..., store_id: _Optional[str] = ..., query: _Optional[str] = ..., clearance_only: _Optional[bool] = ..., min_discount_pct: _Optional[int] = ..., limit: _Optional[int] = ..., page_token: _Optional[str] = ..., on_list: _Optional[str] = ...) -> None: ...

class ListDealsResponse(_message.Message):
    __slots__ = ("deals", "next_page_token")
    DEALS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    deals: _containers.RepeatedCompositeFieldContainer[CatalogueItem]
    next_page_token: str
    def __init__(self, deals: _Optional[_Iterable[_Union[CatalogueItem, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class ListCatalogueItemsRequest(_message.Message):
    __slots__ = ("watcher_id", "store_id", "query", "in_stock_only", "limit", "page_token", "on_list")
    WATCHER_ID_FIELD_NUMBER: _ClassVar[int]
    STORE_ID_FIELD_NUMBER: _ClassVar[int]
    QUERY_FIELD_NUMBER: _ClassVar[int]
    IN_STOCK_ONLY_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    ON_LIST_FIELD_NUMBER: _ClassVar[int]
    watcher_id: str
    store_id: str
    query: str
    in_stock_only: bool
    limit: int
    page_token: str
    on_list: str
    def __init__(self, watcher_id: _Optional[str] = ..., store_id: _Optional[str] = ..., query: _Optional[str] = ..., in_stock_only: _Optional[bool] = ..., limit: _Optional[int] = ..., page_token: _Optional[str] = ..., on_list: _Optional[str] = ...) -> None: ...

class ListCatalogueItemsResponse(_message.Message):
    __slots__ = ("items", "next_page_token")
    ITEMS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    items: _containers.RepeatedCompositeFieldContainer[CatalogueItem]
    next_page_token: str
    def __init__(self, items: _Optional[_Iterable[_Union[CatalogueItem, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class GetCatalogueItemRequest(_message.Message):
    __slots__ = ("item_id", "history")
    ITEM_ID_FIELD_NUMBER: _ClassVar[int]
    HISTORY_FIELD_NUMBER: _ClassVar[int]
    item_id: str
    history: int
    def __init__(self, item_id: _Optional[str] = ..., history: _Optional[int] = ...) -> None: ...

class GetCatalogueItemResponse(_message.Message):
    __slots__ = ("item", "history")
    ITEM_FIELD_NUMBER: _ClassVar[int]
    HISTORY_FIELD_NUMBER: _ClassVar[int]
    item: CatalogueItem
    history: _containers.RepeatedCompositeFieldContainer[ShelfChange]
    def __init__(self, item: _Optional[_Union[CatalogueItem, _Mapping]] = ..., history: _Optional[_Iterable[_Union[ShelfChange, _Mapping]]] = ...) -> None: ...

class ListCataloguesRequest(_message.Message):
    __slots__ = ("watcher_id", "on_list")
    WATCHER_ID_FIELD_NUMBER: _ClassVar[int]
    ON_LIST_FIELD_NUMBER: _ClassVar[int]
    watcher_id: str
    on_list: str
    def __init__(self, watcher_id: _Optional[str] = ..., on_list: _Optional[str] = ...) -> None: ...

class ListCataloguesResponse(_message.Message):
    __slots__ = ("catalogues",)
    CATALOGUES_FIELD_NUMBER: _ClassVar[int]
    catalogues: _containers.RepeatedCompositeFieldContainer[Catalogue]
    def __init__(self, catalogues: _Optional[_Iterable[_Union[Catalogue, _Mapping]]] = ...) -> None: ...

class DiscoverCatalogueRequest(_message.Message):
    __slots__ = ("watcher_id", "brands", "store_ids", "max_requests")
    WATCHER_ID_FIELD_NUMBER: _ClassVar[int]
    BRANDS_FIELD_NUMBER: _ClassVar[int]
    STORE_IDS_FIELD_NUMBER: _ClassVar[int]
    MAX_REQUESTS_FIELD_NUMBER: _ClassVar[int]
    watcher_id: str
    brands: _containers.RepeatedScalarFieldContainer[str]
    store_ids: _containers.RepeatedScalarFieldContainer[str]
    max_requests: int
    def __init__(self, watcher_id: _Optional[str] = ..., brands: _Optional[_Iterable[str]] = ..., store_ids: _Optional[_Iterable[str]] = ..., max_requests: _Optional[int] = ...) -> None: ...

class DiscoverCatalogueResponse(_message.Message):
    __slots__ = ("result", "queued")
    RESULT_FIELD_NUMBER: _ClassVar[int]
    QUEUED_FIELD_NUMBER: _ClassVar[int]
    result: _watchers_pb2.Sweep
    queued: bool
    def __init__(self, result: _Optional[_Union[_watchers_pb2.Sweep, _Mapping]] = ..., queued: _Optional[bool] = ...) -> None: ...

class SnapshotCatalogueRequest(_message.Message):
    __slots__ = ("watcher_id", "store_ids", "limit")
    WATCHER_ID_FIELD_NUMBER: _ClassVar[int]
    STORE_IDS_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    watcher_id: str
    store_ids: _containers.RepeatedScalarFieldContainer[str]
    limit: int
    def __init__(self, watcher_id: _Optional[str] = ..., store_ids: _Optional[_Iterable[str]] = ..., limit: _Optional[int] = ...) -> None: ...

class SnapshotCatalogueResponse(_message.Message):
    __slots__ = ("result", "queued")
    RESULT_FIELD_NUMBER: _ClassVar[int]
    QUEUED_FIELD_NUMBER: _ClassVar[int]
    result: _watchers_pb2.Sweep
    queued: bool
    def __init__(self, result: _Optional[_Union[_watchers_pb2.Sweep, _Mapping]] = ..., queued: _Optional[bool] = ...) -> None: ...

class NotifyCatalogueRequest(_message.Message):
    __slots__ = ("watcher_id", "hours", "replay", "dry_run")
    WATCHER_ID_FIELD_NUMBER: _ClassVar[int]
    HOURS_FIELD_NUMBER: _ClassVar[int]
    REPLAY_FIELD_NUMBER: _ClassVar[int]
    DRY_RUN_FIELD_NUMBER: _ClassVar[int]
    watcher_id: str
    hours: float
    replay: bool
    dry_run: bool
    def __init__(self, watcher_id: _Optional[str] = ..., hours: _Optional[float] = ..., replay: _Optional[bool] = ..., dry_run: _Optional[bool] = ...) -> None: ...

class CatalogueMessage(_message.Message):
    __slots__ = ("title", "body", "channels", "results")
    TITLE_FIELD_NUMBER: _ClassVar[int]
    BODY_FIELD_NUMBER: _ClassVar[int]
    CHANNELS_FIELD_NUMBER: _ClassVar[int]
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    title: str
    body: str
    channels: _containers.RepeatedScalarFieldContainer[str]
    results: _containers.RepeatedCompositeFieldContainer[_events_pb2.SendResult]
    def __init__(self, title: _Optional[str] = ..., body: _Optional[str] = ..., channels: _Optional[_Iterable[str]] = ..., results: _Optional[_Iterable[_Union[_events_pb2.SendResult, _Mapping]]] = ...) -> None: ...

class NotifyCatalogueResponse(_message.Message):
    __slots__ = ("messages",)
    MESSAGES_FIELD_NUMBER: _ClassVar[int]
    messages: _containers.RepeatedCompositeFieldContainer[CatalogueMessage]
    def __init__(self, messages: _Optional[_Iterable[_Union[CatalogueMessage, _Mapping]]] = ...) -> None: ...

class PruneCatalogueRequest(_message.Message):
    __slots__ = ("watcher_id", "days", "dry_run", "confirm")
    WATCHER_ID_FIELD_NUMBER: _ClassVar[int]
    DAYS_FIELD_NUMBER: _ClassVar[int]
    DRY_RUN_FIELD_NUMBER: _ClassVar[int]
    CONFIRM_FIELD_NUMBER: _ClassVar[int]
    watcher_id: str
    days: int
    dry_run: bool
    confirm: bool
    def __init__(self, watcher_id: _Optional[str] = ..., days: _Optional[int] = ..., dry_run: _Optional[bool] = ..., confirm: _Optional[bool] = ...) -> None: ...

class PruneCatalogueResponse(_message.Message):
    __slots__ = ("history", "shelves")
    HISTORY_FIELD_NUMBER: _ClassVar[int]
    SHELVES_FIELD_NUMBER: _ClassVar[int]
    history: int
    shelves: int
    def __init__(self, history: _Optional[int] = ..., shelves: _Optional[int] = ...) -> None: ...
