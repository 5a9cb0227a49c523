import datetime

from buf.validate import validate_pb2 as _validate_pb2
from google.protobuf import timestamp_pb2 as _timestamp_pb2
from tantalus.v1 import options_pb2 as _options_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class MailState(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    MAIL_STATE_UNSPECIFIED: _ClassVar[MailState]
    MAIL_STATE_NOT_CONFIGURED: _ClassVar[MailState]
    MAIL_STATE_WAITING: _ClassVar[MailState]
    MAIL_STATE_OK: _ClassVar[MailState]
    MAIL_STATE_LOGIN_REFUSED: _ClassVar[MailState]
    MAIL_STATE_INSECURE: _ClassVar[MailState]
    MAIL_STATE_UNREACHABLE: _ClassVar[MailState]
    MAIL_STATE_FAILED: _ClassVar[MailState]

class MailDealKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    MAIL_DEAL_KIND_UNSPECIFIED: _ClassVar[MailDealKind]
    MAIL_DEAL_KIND_ITEM: _ClassVar[MailDealKind]
    MAIL_DEAL_KIND_CAMPAIGN: _ClassVar[MailDealKind]

class MailDealStatus(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    MAIL_DEAL_STATUS_UNSPECIFIED: _ClassVar[MailDealStatus]
    MAIL_DEAL_STATUS_ACTIVE: _ClassVar[MailDealStatus]
    MAIL_DEAL_STATUS_EXPIRED: _ClassVar[MailDealStatus]
    MAIL_DEAL_STATUS_DISMISSED: _ClassVar[MailDealStatus]

class MailDealFilter(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    MAIL_DEAL_FILTER_UNSPECIFIED: _ClassVar[MailDealFilter]
    MAIL_DEAL_FILTER_ACTIVE: _ClassVar[MailDealFilter]
    MAIL_DEAL_FILTER_EXPIRED: _ClassVar[MailDealFilter]
    MAIL_DEAL_FILTER_DISMISSED: _ClassVar[MailDealFilter]
    MAIL_DEAL_FILTER_ALL: _ClassVar[MailDealFilter]

class MailDealChoice(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    MAIL_DEAL_CHOICE_UNSPECIFIED: _ClassVar[MailDealChoice]
    MAIL_DEAL_CHOICE_ACTIVE: _ClassVar[MailDealChoice]
    MAIL_DEAL_CHOICE_DISMISSED: _ClassVar[MailDealChoice]

class MailMatchSource(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    MAIL_MATCH_SOURCE_UNSPECIFIED: _ClassVar[MailMatchSource]
    MAIL_MATCH_SOURCE_LIBRARY: _ClassVar[MailMatchSource]
    MAIL_MATCH_SOURCE_WISHLIST: _ClassVar[MailMatchSource]
    MAIL_MATCH_SOURCE_STORE_WISHLIST: _ClassVar[MailMatchSource]
    MAIL_MATCH_SOURCE_WATCHER: _ClassVar[MailMatchSource]
MAIL_STATE_UNSPECIFIED: MailState
MAIL_STATE_NOT_CONFIGURED: MailState
MAIL_STATE_WAITING: MailState
MAIL_STATE_OK: MailState
MAIL_STATE_LOGIN_REFUSED: MailState
MAIL_STATE_INSECURE: MailState
MAIL_STATE_UNREACHABLE: MailState
MAIL_STATE_FAILED: MailState
MAIL_DEAL_KIND_UNSPECIFIED: MailDealKind
MAIL_DEAL_KIND_ITEM: MailDealKind
MAIL_DEAL_KIND_CAMPAIGN: MailDealKind
MAIL_DEAL_STATUS_UNSPECIFIED: MailDealStatus
MAIL_DEAL_STATUS_ACTIVE: MailDealStatus
MAIL_DEAL_STATUS_EXPIRED: MailDealStatus
MAIL_DEAL_STATUS_DISMISSED: MailDealStatus
MAIL_DEAL_FILTER_UNSPECIFIED: MailDealFilter
MAIL_DEAL_FILTER_ACTIVE: MailDealFilter
MAIL_DEAL_FILTER_EXPIRED: MailDealFilter
MAIL_DEAL_FILTER_DISMISSED: MailDealFilter
MAIL_DEAL_FILTER_ALL: MailDealFilter
MAIL_DEAL_CHOICE_UNSPECIFIED: MailDealChoice
MAIL_DEAL_CHOICE_ACTIVE: MailDealChoice
MAIL_DEAL_CHOICE_DISMISSED: MailDealChoice
MAIL_MATCH_SOURCE_UNSPECIFIED: MailMatchSource
MAIL_MATCH_SOURCE_LIBRARY: MailMatchSource
MAIL_MATCH_SOURCE_WISHLIST: MailMatchSource
MAIL_MATCH_SOURCE_STORE_WISHLIST: MailMatchSource
MAIL_MATCH_SOURCE_WATCHER: MailMatchSource

class MailDeal(_message.Message):
    __slots__ = ("id", "store_id", "store", "kind", "title", "titles", "discount_pct", "up_to", "price", "old_price", "currency", "ends_ts", "expires_ts", "url", "status", "matched", "match_source", "match_label", "match_title", "owned", "forged", "sent_ts", "event_id", "match_discount_pct", "match_up_to", "caveat")
    ID_FIELD_NUMBER: _ClassVar[int]
    STORE_ID_FIELD_NUMBER: _ClassVar[int]
    STORE_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    TITLES_FIELD_NUMBER: _ClassVar[int]
    DISCOUNT_PCT_FIELD_NUMBER: _ClassVar[int]
    UP_TO_FIELD_NUMBER: _ClassVar[int]
    PRICE_FIELD_NUMBER: _ClassVar[int]
    OLD_PRICE_FIELD_NUMBER: _ClassVar[int]
    CURRENCY_FIELD_NUMBER: _ClassVar[int]
    ENDS_TS_FIELD_NUMBER: _ClassVar[int]
    EXPIRES_TS_FIELD_NUMBER: _ClassVar[int]
    URL_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    MATCHED_FIELD_NUMBER: _ClassVar[int]
    MATCH_SOURCE_FIELD_NUMBER: _ClassVar[int]
    MATCH_LABEL_FIELD_NUMBER: _ClassVar[int]
    MATCH_TITLE_FIELD_NUMBER: _ClassVar[int]
    OWNED_FIELD_NUMBER: _ClassVar[int]
    FORGED_FIELD_NUMBER: _ClassVar[int]
    SENT_TS_FIELD_NUMBER: _ClassVar[int]
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    MATCH_DISCOUNT_PCT_FIELD_NUMBER: _ClassVar[int]
    MATCH_UP_TO_FIELD_NUMBER: _ClassVar[int]
    CAVEAT_FIELD_NUMBER: _ClassVar[int]
    id: int
    store_id: str
    store: str
    kind: MailDealKind
    title: str
    titles: _containers.RepeatedScalarFieldContainer[str]
    discount_pct: int
    up_to: bool
    price: str
    old_price: str
    currency: str
    ends_ts: _timestamp_pb2.Timestamp
    expires_ts: _timestamp_pb2.Timestamp
    url: str
    status: MailDealStatus
    matched: bool
    match_source: MailMatchSource
    match_label: str
    match_title: str
    owned: bool
    forged: bool
    sent_ts: _timestamp_pb2.Timestamp
    event_id: str
    match_discount_pct: int
    match_up_to: bool
    caveat: str
    def __init__(self, id: _Optional[int] = ..., store_id: _Optional[str] = ..., store: _Optional[str] = ..., kind: _Optional[_Union[MailDealKind, str]] = ..., title: _Optional[str] = ..., titles: _Optional[_Iterable[str]] = ..., discount_pct: _Optional[int] = ..., up_to: _Optional[bool] = ..., price: _Optional[str] = ..., old_price: _Optional[str] = ..., currency: _Optional[str] = ..., ends_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., expires_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., url: _Optional[str] = ..., status: _Optional[_Union[MailDealStatus, str]] = ..., matched: _Optional[bool] = ..., match_source: _Optional[_Union[MailMatchSource, str]] = ..., match_label: _Optional[str] = ..., match_title: _Optional[str] = ..., owned: _Optional[bool] = ..., forged: _Optional[bool] = ..., sent_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., event_id: _Optional[str] = ..., match_discount_pct: _Optional[int] = ..., match_up_to: _Optional[bool] = ..., caveat: _Optional[str] = ...) -> None: ...

class GameLibrary(_message.Message):
    __slots__ = ("path", "wanted", "owned", "problem")
    PATH_FIELD_NUMBER: _ClassVar[int]
    WANTED_FIELD_NUMBER: _ClassVar[int]
    OWNED_FIELD_NUMBER: _ClassVar[int]
    PROBLEM_FIELD_NUMBER: _ClassVar[int]
    path: str
    wanted: int
    owned: int
    problem: str
    def __init__(self, path: _Optional[str] = ..., wanted: _Optional[int] = ..., owned: _Optional[int] = ..., problem: _Optional[str] = ...) -> None: ...

class MailStatus(_message.Message):
    __slots__ = ("enabled", "source", "state", "error", "read_from", "last_scan_ts", "last_ok_ts", "next_scan_ts", "first_scan_done", "catching_up", "skipped", "hub_since_id", "active_deals", "matched_deals", "library", "wishes", "vague_wishes")
    ENABLED_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    READ_FROM_FIELD_NUMBER: _ClassVar[int]
    LAST_SCAN_TS_FIELD_NUMBER: _ClassVar[int]
    LAST_OK_TS_FIELD_NUMBER: _ClassVar[int]
    NEXT_SCAN_TS_FIELD_NUMBER: _ClassVar[int]
    FIRST_SCAN_DONE_FIELD_NUMBER: _ClassVar[int]
    CATCHING_UP_FIELD_NUMBER: _ClassVar[int]
    SKIPPED_FIELD_NUMBER: _ClassVar[int]
    HUB_SINCE_ID_FIELD_NUMBER: _ClassVar[int]
    ACTIVE_DEALS_FIELD_NUMBER: _ClassVar[int]
    MATCHED_DEALS_FIELD_NUMBER: _ClassVar[int]
    LIBRARY_FIELD_NUMBER: _ClassVar[int]
    WISHES_FIELD_NUMBER: _ClassVar[int]
    VAGUE_WISHES_FIELD_NUMBER: _ClassVar[int]
    enabled: bool
    source: str
    state: MailState
    error: str
    read_from: str
    last_scan_ts: _timestamp_pb2.Timestamp
    last_ok_ts: _timestamp_pb2.Timestamp
    next_scan_ts: _timestamp_pb2.Timestamp
    first_scan_done: bool
    catching_up: bool
    skipped: int
    hub_since_id: int
    active_deals: int
    matched_deals: int
    library: GameLibrary
    wishes: int
    vague_wishes: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, enabled: _Optional[bool] = ..., source: _Optional[str] = ..., state: _Optional[_Union[MailState, str]] = ..., error: _Optional[str] = ..., read_from: _Optional[str] = ..., last_scan_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., last_ok_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., next_scan_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., first_scan_done: _Optional[bool] = ..., catching_up: _Optional[bool] = ..., skipped: _Optional[int] = ..., hub_since_id: _Optional[int] = ..., active_deals: _Optional[int] = ..., matched_deals: _Optional[int] = ..., library: _Optional[_Union[GameLibrary, _Mapping]] = ..., wishes: _Optional[int] = ..., vague_wishes: _Optional[_Iterable[str]] = ...) -> None: ...

class MailScanResult(_message.Message):
    __slots__ = ("ok", "scanned", "sale_mails", "deals_new", "matched_new", "notified", "quiet", "errors", "skipped", "known", "more", "source")
    OK_FIELD_NUMBER: _ClassVar[int]
    SCANNED_FIELD_NUMBER: _ClassVar[int]
    SALE_MAILS_FIELD_NUMBER: _ClassVar[int]
    DEALS_NEW_FIELD_NUMBER: _ClassVar[int]
    MATCHED_NEW_FIELD_NUMBER: _ClassVar[int]
    NOTIFIED_FIELD_NUMBER: _ClassVar[int]
    QUIET_FIELD_NUMBER: _ClassVar[int]
    ERRORS_FIELD_NUMBER: _ClassVar[int]
    SKIPPED_FIELD_NUMBER: _ClassVar[int]
    KNOWN_FIELD_NUMBER: _ClassVar[int]
    MORE_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    ok: bool
    scanned: int
    sale_mails: int
    deals_new: int
    matched_new: int
    notified: int
    quiet: bool
    errors: _containers.RepeatedScalarFieldContainer[str]
    skipped: int
    known: int
    more: bool
    source: str
    def __init__(self, ok: _Optional[bool] = ..., scanned: _Optional[int] = ..., sale_mails: _Optional[int] = ..., deals_new: _Optional[int] = ..., matched_new: _Optional[int] = ..., notified: _Optional[int] = ..., quiet: _Optional[bool] = ..., errors: _Optional[_Iterable[str]] = ..., skipped: _Optional[int] = ..., known: _Optional[int] = ..., more: _Optional[bool] = ..., source: _Optional[str] = ...) -> None: ...

class MailStore(_message.Message):
    __slots__ = ("id", "name", "kind", "domains", "enabled")
    ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    DOMAINS_FIELD_NUMBER: _ClassVar[int]
    ENABLED_FIELD_NUMBER: _ClassVar[int]
    id: str
    name: str
    kind: str
    domains: _containers.RepeatedScalarFieldContainer[str]
    enabled: bool
    def __init__(self, id: _Optional[str] = ..., name: _Optional[str] = ..., kind: _Optional[str] = ..., domains: _Optional[_Iterable[str]] = ..., enabled: _Optional[bool] = ...) -> None: ...

class Unsubscribe(_message.Message):
    __slots__ = ("available", "http", "mailto", "one_click", "mails_with_header")
    AVAILABLE_FIELD_NUMBER: _ClassVar[int]
    HTTP_FIELD_NUMBER: _ClassVar[int]
    MAILTO_FIELD_NUMBER: _ClassVar[int]
    ONE_CLICK_FIELD_NUMBER: _ClassVar[int]
    MAILS_WITH_HEADER_FIELD_NUMBER: _ClassVar[int]
    available: bool
    http: str
    mailto: str
    one_click: bool
    mails_with_header: int
    def __init__(self, available: _Optional[bool] = ..., http: _Optional[str] = ..., mailto: _Optional[str] = ..., one_click: _Optional[bool] = ..., mails_with_header: _Optional[int] = ...) -> None: ...

class MailingList(_message.Message):
    __slots__ = ("name", "count", "http", "mailto", "one_click")
    NAME_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    HTTP_FIELD_NUMBER: _ClassVar[int]
    MAILTO_FIELD_NUMBER: _ClassVar[int]
    ONE_CLICK_FIELD_NUMBER: _ClassVar[int]
    name: str
    count: int
    http: str
    mailto: str
    one_click: bool
    def __init__(self, name: _Optional[str] = ..., count: _Optional[int] = ..., http: _Optional[str] = ..., mailto: _Optional[str] = ..., one_click: _Optional[bool] = ...) -> None: ...

class MailSender(_message.Message):
    __slots__ = ("domain", "count", "share", "promotional", "mostly_promotional", "categories", "unsubscribe", "last_ts", "last_date", "consumers", "read_by_a_hoard", "promotions_read", "is_noise", "senders", "lists")
    class CategoriesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    DOMAIN_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    SHARE_FIELD_NUMBER: _ClassVar[int]
    PROMOTIONAL_FIELD_NUMBER: _ClassVar[int]
    MOSTLY_PROMOTIONAL_FIELD_NUMBER: _ClassVar[int]
    CATEGORIES_FIELD_NUMBER: _ClassVar[int]
    UNSUBSCRIBE_FIELD_NUMBER: _ClassVar[int]
    LAST_TS_FIELD_NUMBER: _ClassVar[int]
    LAST_DATE_FIELD_NUMBER: _ClassVar[int]
    CONSUMERS_FIELD_NUMBER: _ClassVar[int]
    READ_BY_A_HOARD_FIELD_NUMBER: _ClassVar[int]
    PROMOTIONS_READ_FIELD_NUMBER: _ClassVar[int]
    IS_NOISE_FIELD_NUMBER: _ClassVar[int]
    SENDERS_FIELD_NUMBER: _ClassVar[int]
    LISTS_FIELD_NUMBER: _ClassVar[int]
    domain: str
    count: int
    share: float
    promotional: int
    mostly_promotional: bool
    categories: _containers.ScalarMap[str, int]
    unsubscribe: Unsubscribe
    last_ts: _timestamp_pb2.Timestamp
    last_date: str
    consumers: _containers.RepeatedScalarFieldContainer[str]
    read_by_a_hoard: bool
    promotions_read: bool
    is_noise: bool
    senders: _containers.RepeatedScalarFieldContainer[str]
    lists: _containers.RepeatedCompositeFieldContainer[MailingList]
    def __init__(self, domain: _Optional[str] = ..., count: _Optional[int] = ..., share: _Optional[float] = ..., promotional: _Optional[int] = ..., mostly_promotional: _Optional[bool] = ..., categories: _Optional[_Mapping[str, int]] = ..., unsubscribe: _Optional[_Union[Unsubscribe, _Mapping]] = ..., last_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., last_date: _Optional[str] = ..., consumers: _Optional[_Iterable[str]] = ..., read_by_a_hoard: _Optional[bool] = ..., promotions_read: _Optional[bool] = ..., is_noise: _Optional[bool] = ..., senders: _Optional[_Iterable[str]] = ..., lists: _Optional[_Iterable[_Union[MailingList, _Mapping]]] = ...) -> None: ...

class ListMailDealsRequest(_message.Message):
    __slots__ = ("status", "matched_only", "store", "query", "limit", "page_token", "on_list")
    STATUS_FIELD_NUMBER: _ClassVar[int]
    MATCHED_ONLY_FIELD_NUMBER: _ClassVar[int]
    STORE_FIELD_NUMBER: _ClassVar[int]
    QUERY_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    ON_LIST_FIELD_NUMBER: _ClassVar[int]
    status: MailDealFilter
    matched_only: bool
    store: str
    query: str
    limit: int
    page_token: str
    on_list: str
    def __init__(self, status: _Optional[_Union[MailDealFilter, str]] = ..., matched_only: _Optional[bool] = ..., store: _Optional[str] = ..., query: _Optional[str] = ..., limit: _Optional[int] = ..., page_token: _Optional[str] = ..., on_list: _Optional[str] = ...) -> None: ...

class ListMailDealsResponse(_message.Message):
    __slots__ = ("deals", "count", "total", "mail", "next_page_token")
    DEALS_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    MAIL_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    deals: _containers.RepeatedCompositeFieldContainer[MailDeal]
    count: int
    total: int
    mail: MailStatus
    next_page_token: str
    def __init__(self, deals: _Optional[_Iterable[_Union[MailDeal, _Mapping]]] = ..., count: _Optional[int] = ..., total: _Optional[int] = ..., mail: _Optional[_Union[MailStatus, _Mapping]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class SetMailDealRequest(_message.Message):
    __slots__ = ("deal_id", "status")
    DEAL_ID_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    deal_id: int
    status: MailDealChoice
    def __init__(self, deal_id: _Optional[int] = ..., status: _Optional[_Union[MailDealChoice, str]] = ...) -> None: ...

class SetMailDealResponse(_message.Message):
    __slots__ = ("deal",)
    DEAL_FIELD_NUMBER: _ClassVar[int]
    deal: MailDeal
    def __init__(self, deal: _Optional[_Union[MailDeal, _Mapping]] = ...) -> None: ...

class ScanMailRequest(_message.Message):
    __slots__ = ("days", "rematch_only", "rebuild")
    DAYS_FIELD_NUMBER: _ClassVar[int]
    REMATCH_ONLY_FIELD_NUMBER: _ClassVar[int]
    REBUILD_FIELD_NUMBER: _ClassVar[int]
    days: int
    rematch_only: bool
    rebuild: bool
    def __init__(self, days: _Optional[int] = ..., rematch_only: _Optional[bool] = ..., rebuild: _Optional[bool] = ...) -> None: ...

class ScanMailResponse(_message.Message):
    __slots__ = ("result", "mail")
    RESULT_FIELD_NUMBER: _ClassVar[int]
    MAIL_FIELD_NUMBER: _ClassVar[int]
    result: MailScanResult
    mail: MailStatus
    def __init__(self, result: _Optional[_Union[MailScanResult, _Mapping]] = ..., mail: _Optional[_Union[MailStatus, _Mapping]] = ...) -> None: ...

class GetNoiseReportRequest(_message.Message):
    __slots__ = ("days", "top", "refresh")
    DAYS_FIELD_NUMBER: _ClassVar[int]
    TOP_FIELD_NUMBER: _ClassVar[int]
    REFRESH_FIELD_NUMBER: _ClassVar[int]
    days: int
    top: int
    refresh: bool
    def __init__(self, days: _Optional[int] = ..., top: _Optional[int] = ..., refresh: _Optional[bool] = ...) -> None: ...

class GetNoiseReportResponse(_message.Message):
    __slots__ = ("ok", "state", "error", "source", "made_ts", "window_days", "total", "own", "inbound", "skipped", "capped", "promotional", "promotional_share", "domains_seen", "noise_count", "noise_domains", "noise", "top")
    OK_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    MADE_TS_FIELD_NUMBER: _ClassVar[int]
    WINDOW_DAYS_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    OWN_FIELD_NUMBER: _ClassVar[int]
    INBOUND_FIELD_NUMBER: _ClassVar[int]
    SKIPPED_FIELD_NUMBER: _ClassVar[int]
    CAPPED_FIELD_NUMBER: _ClassVar[int]
    PROMOTIONAL_FIELD_NUMBER: _ClassVar[int]
    PROMOTIONAL_SHARE_FIELD_NUMBER: _ClassVar[int]
    DOMAINS_SEEN_FIELD_NUMBER: _ClassVar[int]
    NOISE_COUNT_FIELD_NUMBER: _ClassVar[int]
    NOISE_DOMAINS_FIELD_NUMBER: _ClassVar[int]
    NOISE_FIELD_NUMBER: _ClassVar[int]
    TOP_FIELD_NUMBER: _ClassVar[int]
    ok: bool
    state: MailState
    error: str
    source: str
    made_ts: _timestamp_pb2.Timestamp
    window_days: int
    total: int
    own: int
    inbound: int
    skipped: int
    capped: bool
    promotional: int
    promotional_share: float
    domains_seen: int
    noise_count: int
    noise_domains: int
    noise: _containers.RepeatedCompositeFieldContainer[MailSender]
    top: _containers.RepeatedCompositeFieldContainer[MailSender]
    def __init__(self, ok: _Optional[bool] = ..., state: _Optional[_Union[MailState, str]] = ..., error: _Optional[str] = ..., source: _Optional[str] = ..., made_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., window_days: _Optional[int] = ..., total: _Optional[int] = ..., own: _Optional[int] = ..., inbound: _Optional[int] = ..., skipped: _Optional[int] = ..., capped: _Optional[bool] = ..., promotional: _Optional[int] = ..., promotional_share: _Optional[float] = ..., domains_seen: _Optional[int] = ..., noise_count: _Optional[int] = ..., noise_domains: _Optional[int] = ..., noise: _Optional[_Iterable[_Union[MailSender, _Mapping]]] = ..., top: _Optional[_Iterable[_Union[MailSender, _Mapping]]] = ...) -> None: ...

class SavedMail(_message.Message):
    __slots__ = ("name", "content", "cut")
    NAME_FIELD_NUMBER: _ClassVar[int]
    CONTENT_FIELD_NUMBER: _ClassVar[int]
    CUT_FIELD_NUMBER: _ClassVar[int]
    name: str
    content: bytes
    cut: bool
    def __init__(self, name: _Optional[str] = ..., content: _Optional[bytes] = ..., cut: _Optional[bool] = ...) -> None: ...

class ImportMailRequest(_message.Message):
    __slots__ = ("mails", "quiet")
    MAILS_FIELD_NUMBER: _ClassVar[int]
    QUIET_FIELD_NUMBER: _ClassVar[int]
    mails: _containers.RepeatedCompositeFieldContainer[SavedMail]
    quiet: bool
    def __init__(self, mails: _Optional[_Iterable[_Union[SavedMail, _Mapping]]] = ..., quiet: _Optional[bool] = ...) -> None: ...

class ImportMailResponse(_message.Message):
    __slots__ = ("result",)
    RESULT_FIELD_NUMBER: _ClassVar[int]
    result: MailScanResult
    def __init__(self, result: _Optional[_Union[MailScanResult, _Mapping]] = ...) -> None: ...

class GetMailStatusRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetMailStatusResponse(_message.Message):
    __slots__ = ("mail", "stores")
    MAIL_FIELD_NUMBER: _ClassVar[int]
    STORES_FIELD_NUMBER: _ClassVar[int]
    mail: MailStatus
    stores: _containers.RepeatedCompositeFieldContainer[MailStore]
    def __init__(self, mail: _Optional[_Union[MailStatus, _Mapping]] = ..., stores: _Optional[_Iterable[_Union[MailStore, _Mapping]]] = ...) -> None: ...

class TestMailAccountRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class TestMailAccountResponse(_message.Message):
    __slots__ = ("state", "error", "folder", "mails", "gmail")
    STATE_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    FOLDER_FIELD_NUMBER: _ClassVar[int]
    MAILS_FIELD_NUMBER: _ClassVar[int]
    GMAIL_FIELD_NUMBER: _ClassVar[int]
    state: MailState
    error: str
    folder: str
    mails: int
    gmail: bool
    def __init__(self, state: _Optional[_Union[MailState, str]] = ..., error: _Optional[str] = ..., folder: _Optional[str] = ..., mails: _Optional[int] = ..., gmail: _Optional[bool] = ...) -> None: ...
