import datetime

from buf.validate import validate_pb2 as _validate_pb2
from google.protobuf import timestamp_pb2 as _timestamp_pb2
from tantalus.v1 import errors_pb2 as _errors_pb2
from tantalus.v1 import options_pb2 as _options_pb2
from tantalus.v1 import radar_config_pb2 as _radar_config_pb2
from tantalus.v1 import readings_pb2 as _readings_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class RadarObjection(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    RADAR_OBJECTION_UNSPECIFIED: _ClassVar[RadarObjection]
    RADAR_OBJECTION_OTHER_SHOPS_OFF: _ClassVar[RadarObjection]
    RADAR_OBJECTION_VARIANT: _ClassVar[RadarObjection]
    RADAR_OBJECTION_LANGUAGE: _ClassVar[RadarObjection]
    RADAR_OBJECTION_NO_LANGUAGE: _ClassVar[RadarObjection]
    RADAR_OBJECTION_CURRENCY: _ClassVar[RadarObjection]
    RADAR_OBJECTION_NO_PRICE: _ClassVar[RadarObjection]
    RADAR_OBJECTION_NO_REFERENCE: _ClassVar[RadarObjection]
    RADAR_OBJECTION_TOO_DEAR: _ClassVar[RadarObjection]
    RADAR_OBJECTION_TOO_CHEAP: _ClassVar[RadarObjection]
    RADAR_OBJECTION_OVER_CEILING: _ClassVar[RadarObjection]

class ReleaseStage(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    RELEASE_STAGE_UNSPECIFIED: _ClassVar[ReleaseStage]
    RELEASE_STAGE_ANNOUNCED: _ClassVar[ReleaseStage]
    RELEASE_STAGE_MOVED: _ClassVar[ReleaseStage]
    RELEASE_STAGE_SOON: _ClassVar[ReleaseStage]
    RELEASE_STAGE_TODAY: _ClassVar[ReleaseStage]
RADAR_OBJECTION_UNSPECIFIED: RadarObjection
RADAR_OBJECTION_OTHER_SHOPS_OFF: RadarObjection
RADAR_OBJECTION_VARIANT: RadarObjection
RADAR_OBJECTION_LANGUAGE: RadarObjection
RADAR_OBJECTION_NO_LANGUAGE: RadarObjection
RADAR_OBJECTION_CURRENCY: RadarObjection
RADAR_OBJECTION_NO_PRICE: RadarObjection
RADAR_OBJECTION_NO_REFERENCE: RadarObjection
RADAR_OBJECTION_TOO_DEAR: RadarObjection
RADAR_OBJECTION_TOO_CHEAP: RadarObjection
RADAR_OBJECTION_OVER_CEILING: RadarObjection
RELEASE_STAGE_UNSPECIFIED: ReleaseStage
RELEASE_STAGE_ANNOUNCED: ReleaseStage
RELEASE_STAGE_MOVED: ReleaseStage
RELEASE_STAGE_SOON: ReleaseStage
RELEASE_STAGE_TODAY: ReleaseStage

class RadarStatus(_message.Message):
    __slots__ = ("watchers", "last_run_ts", "next_run_ts", "offers", "buyable", "sources", "running", "warnings", "warning_codes")
    WATCHERS_FIELD_NUMBER: _ClassVar[int]
    LAST_RUN_TS_FIELD_NUMBER: _ClassVar[int]
    NEXT_RUN_TS_FIELD_NUMBER: _ClassVar[int]
    OFFERS_FIELD_NUMBER: _ClassVar[int]
    BUYABLE_FIELD_NUMBER: _ClassVar[int]
    SOURCES_FIELD_NUMBER: _ClassVar[int]
    RUNNING_FIELD_NUMBER: _ClassVar[int]
    WARNINGS_FIELD_NUMBER: _ClassVar[int]
    WARNING_CODES_FIELD_NUMBER: _ClassVar[int]
    watchers: int
    last_run_ts: _timestamp_pb2.Timestamp
    next_run_ts: _timestamp_pb2.Timestamp
    offers: int
    buyable: int
    sources: _containers.RepeatedCompositeFieldContainer[RadarSource]
    running: bool
    warnings: _containers.RepeatedScalarFieldContainer[str]
    warning_codes: _containers.RepeatedCompositeFieldContainer[_errors_pb2.Problem]
    def __init__(self, watchers: _Optional[int] = ..., last_run_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., next_run_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., offers: _Optional[int] = ..., buyable: _Optional[int] = ..., sources: _Optional[_Iterable[_Union[RadarSource, _Mapping]]] = ..., running: _Optional[bool] = ..., warnings: _Optional[_Iterable[str]] = ..., warning_codes: _Optional[_Iterable[_Union[_errors_pb2.Problem, _Mapping]]] = ...) -> None: ...

class RadarWatcher(_message.Message):
    __slots__ = ("id", "name")
    ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    id: str
    name: str
    def __init__(self, id: _Optional[str] = ..., name: _Optional[str] = ...) -> None: ...

class RadarSource(_message.Message):
    __slots__ = ("name", "read_ts", "problem", "problem_code")
    NAME_FIELD_NUMBER: _ClassVar[int]
    READ_TS_FIELD_NUMBER: _ClassVar[int]
    PROBLEM_FIELD_NUMBER: _ClassVar[int]
    PROBLEM_CODE_FIELD_NUMBER: _ClassVar[int]
    name: str
    read_ts: _timestamp_pb2.Timestamp
    problem: str
    problem_code: _errors_pb2.Problem
    def __init__(self, name: _Optional[str] = ..., read_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., problem: _Optional[str] = ..., problem_code: _Optional[_Union[_errors_pb2.Problem, _Mapping]] = ...) -> None: ...

class RadarChain(_message.Message):
    __slots__ = ("store", "slug", "buyable", "soldout", "read_ts", "stale", "problem", "problem_code")
    STORE_FIELD_NUMBER: _ClassVar[int]
    SLUG_FIELD_NUMBER: _ClassVar[int]
    BUYABLE_FIELD_NUMBER: _ClassVar[int]
    SOLDOUT_FIELD_NUMBER: _ClassVar[int]
    READ_TS_FIELD_NUMBER: _ClassVar[int]
    STALE_FIELD_NUMBER: _ClassVar[int]
    PROBLEM_FIELD_NUMBER: _ClassVar[int]
    PROBLEM_CODE_FIELD_NUMBER: _ClassVar[int]
    store: str
    slug: str
    buyable: int
    soldout: int
    read_ts: _timestamp_pb2.Timestamp
    stale: bool
    problem: str
    problem_code: _errors_pb2.Problem
    def __init__(self, store: _Optional[str] = ..., slug: _Optional[str] = ..., buyable: _Optional[int] = ..., soldout: _Optional[int] = ..., read_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., stale: _Optional[bool] = ..., problem: _Optional[str] = ..., problem_code: _Optional[_Union[_errors_pb2.Problem, _Mapping]] = ...) -> None: ...

class RadarOffer(_message.Message):
    __slots__ = ("id", "watcher_id", "store", "store_slug", "chain", "title", "url", "state", "price", "currency", "lang", "fmt", "set_name", "product_key", "source", "last_change_ts", "image", "stale", "denied", "by_invitation", "objection", "reference_price", "flaps")
    ID_FIELD_NUMBER: _ClassVar[int]
    WATCHER_ID_FIELD_NUMBER: _ClassVar[int]
    STORE_FIELD_NUMBER: _ClassVar[int]
    STORE_SLUG_FIELD_NUMBER: _ClassVar[int]
    CHAIN_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    URL_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    PRICE_FIELD_NUMBER: _ClassVar[int]
    CURRENCY_FIELD_NUMBER: _ClassVar[int]
    LANG_FIELD_NUMBER: _ClassVar[int]
    FMT_FIELD_NUMBER: _ClassVar[int]
    SET_NAME_FIELD_NUMBER: _ClassVar[int]
    PRODUCT_KEY_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    LAST_CHANGE_TS_FIELD_NUMBER: _ClassVar[int]
    IMAGE_FIELD_NUMBER: _ClassVar[int]
    STALE_FIELD_NUMBER: _ClassVar[int]
    DENIED_FIELD_NUMBER: _ClassVar[int]
    BY_INVITATION_FIELD_NUMBER: _ClassVar[int]
    OBJECTION_FIELD_NUMBER: _ClassVar[int]
    REFERENCE_PRICE_FIELD_NUMBER: _ClassVar[int]
    FLAPS_FIELD_NUMBER: _ClassVar[int]
    id: str
    watcher_id: str
    store: str
    store_slug: str
    chain: bool
    title: str
    url: str
    state: _readings_pb2.Availability
    price: str
    currency: str
    lang: str
    fmt: str
    set_name: str
    product_key: str
    source: str
    last_change_ts: _timestamp_pb2.Timestamp
    image: str
    stale: bool
    denied: bool
    by_invitation: bool
    objection: RadarObjection
    reference_price: str
    flaps: bool
    def __init__(self, id: _Optional[str] = ..., watcher_id: _Optional[str] = ..., store: _Optional[str] = ..., store_slug: _Optional[str] = ..., chain: _Optional[bool] = ..., title: _Optional[str] = ..., url: _Optional[str] = ..., state: _Optional[_Union[_readings_pb2.Availability, str]] = ..., price: _Optional[str] = ..., currency: _Optional[str] = ..., lang: _Optional[str] = ..., fmt: _Optional[str] = ..., set_name: _Optional[str] = ..., product_key: _Optional[str] = ..., source: _Optional[str] = ..., last_change_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., image: _Optional[str] = ..., stale: _Optional[bool] = ..., denied: _Optional[bool] = ..., by_invitation: _Optional[bool] = ..., objection: _Optional[_Union[RadarObjection, str]] = ..., reference_price: _Optional[str] = ..., flaps: _Optional[bool] = ...) -> None: ...

class ReleaseShop(_message.Message):
    __slots__ = ("store", "store_slug", "state", "price", "currency", "title", "url", "by_invitation")
    STORE_FIELD_NUMBER: _ClassVar[int]
    STORE_SLUG_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    PRICE_FIELD_NUMBER: _ClassVar[int]
    CURRENCY_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    URL_FIELD_NUMBER: _ClassVar[int]
    BY_INVITATION_FIELD_NUMBER: _ClassVar[int]
    store: str
    store_slug: str
    state: _readings_pb2.Availability
    price: str
    currency: str
    title: str
    url: str
    by_invitation: bool
    def __init__(self, store: _Optional[str] = ..., store_slug: _Optional[str] = ..., state: _Optional[_Union[_readings_pb2.Availability, str]] = ..., price: _Optional[str] = ..., currency: _Optional[str] = ..., title: _Optional[str] = ..., url: _Optional[str] = ..., by_invitation: _Optional[bool] = ...) -> None: ...

class ReleaseWhere(_message.Message):
    __slots__ = ("chains", "shops", "passed_over", "stale")
    CHAINS_FIELD_NUMBER: _ClassVar[int]
    SHOPS_FIELD_NUMBER: _ClassVar[int]
    PASSED_OVER_FIELD_NUMBER: _ClassVar[int]
    STALE_FIELD_NUMBER: _ClassVar[int]
    chains: _containers.RepeatedCompositeFieldContainer[ReleaseShop]
    shops: _containers.RepeatedCompositeFieldContainer[ReleaseShop]
    passed_over: int
    stale: bool
    def __init__(self, chains: _Optional[_Iterable[_Union[ReleaseShop, _Mapping]]] = ..., shops: _Optional[_Iterable[_Union[ReleaseShop, _Mapping]]] = ..., passed_over: _Optional[int] = ..., stale: _Optional[bool] = ...) -> None: ...

class Release(_message.Message):
    __slots__ = ("id", "watcher_id", "title", "date", "days", "tentative", "previous_date", "kind", "url", "source", "products", "image", "stores_total", "stores_buyable", "stores_soldout", "where", "alerted")
    ID_FIELD_NUMBER: _ClassVar[int]
    WATCHER_ID_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    DATE_FIELD_NUMBER: _ClassVar[int]
    DAYS_FIELD_NUMBER: _ClassVar[int]
    TENTATIVE_FIELD_NUMBER: _ClassVar[int]
    PREVIOUS_DATE_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    URL_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    PRODUCTS_FIELD_NUMBER: _ClassVar[int]
    IMAGE_FIELD_NUMBER: _ClassVar[int]
    STORES_TOTAL_FIELD_NUMBER: _ClassVar[int]
    STORES_BUYABLE_FIELD_NUMBER: _ClassVar[int]
    STORES_SOLDOUT_FIELD_NUMBER: _ClassVar[int]
    WHERE_FIELD_NUMBER: _ClassVar[int]
    ALERTED_FIELD_NUMBER: _ClassVar[int]
    id: str
    watcher_id: str
    title: str
    date: str
    days: int
    tentative: bool
    previous_date: str
    kind: str
    url: str
    source: str
    products: _containers.RepeatedScalarFieldContainer[str]
    image: str
    stores_total: int
    stores_buyable: int
    stores_soldout: int
    where: ReleaseWhere
    alerted: _containers.RepeatedScalarFieldContainer[ReleaseStage]
    def __init__(self, id: _Optional[str] = ..., watcher_id: _Optional[str] = ..., title: _Optional[str] = ..., date: _Optional[str] = ..., days: _Optional[int] = ..., tentative: _Optional[bool] = ..., previous_date: _Optional[str] = ..., kind: _Optional[str] = ..., url: _Optional[str] = ..., source: _Optional[str] = ..., products: _Optional[_Iterable[str]] = ..., image: _Optional[str] = ..., stores_total: _Optional[int] = ..., stores_buyable: _Optional[int] = ..., stores_soldout: _Optional[int] = ..., where: _Optional[_Union[ReleaseWhere, _Mapping]] = ..., alerted: _Optional[_Iterable[_Union[ReleaseStage, str]]] = ...) -> None: ...

class RadarCycle(_message.Message):
    __slots__ = ("watchers", "errors", "fetched")
    WATCHERS_FIELD_NUMBER: _ClassVar[int]
    ERRORS_FIELD_NUMBER: _ClassVar[int]
    FETCHED_FIELD_NUMBER: _ClassVar[int]
    watchers: int
    errors: _containers.RepeatedScalarFieldContainer[str]
    fetched: int
    def __init__(self, watchers: _Optional[int] = ..., errors: _Optional[_Iterable[str]] = ..., fetched: _Optional[int] = ...) -> None: ...

class GetRadarStatusRequest(_message.Message):
    __slots__ = ("watcher_id", "on_list", "only_mine")
    WATCHER_ID_FIELD_NUMBER: _ClassVar[int]
    ON_LIST_FIELD_NUMBER: _ClassVar[int]
    ONLY_MINE_FIELD_NUMBER: _ClassVar[int]
    watcher_id: str
    on_list: str
    only_mine: bool
    def __init__(self, watcher_id: _Optional[str] = ..., on_list: _Optional[str] = ..., only_mine: _Optional[bool] = ...) -> None: ...

class GetRadarStatusResponse(_message.Message):
    __slots__ = ("radar", "chains", "watchers")
    RADAR_FIELD_NUMBER: _ClassVar[int]
    CHAINS_FIELD_NUMBER: _ClassVar[int]
    WATCHERS_FIELD_NUMBER: _ClassVar[int]
    radar: RadarStatus
    chains: _containers.RepeatedCompositeFieldContainer[RadarChain]
    watchers: _containers.RepeatedCompositeFieldContainer[RadarWatcher]
    def __init__(self, radar: _Optional[_Union[RadarStatus, _Mapping]] = ..., chains: _Optional[_Iterable[_Union[RadarChain, _Mapping]]] = ..., watchers: _Optional[_Iterable[_Union[RadarWatcher, _Mapping]]] = ...) -> None: ...

class RunRadarRequest(_message.Message):
    __slots__ = ("watcher_id",)
    WATCHER_ID_FIELD_NUMBER: _ClassVar[int]
    watcher_id: str
    def __init__(self, watcher_id: _Optional[str] = ...) -> None: ...

class RunRadarResponse(_message.Message):
    __slots__ = ("result", "radar", "queued")
    RESULT_FIELD_NUMBER: _ClassVar[int]
    RADAR_FIELD_NUMBER: _ClassVar[int]
    QUEUED_FIELD_NUMBER: _ClassVar[int]
    result: RadarCycle
    radar: RadarStatus
    queued: bool
    def __init__(self, result: _Optional[_Union[RadarCycle, _Mapping]] = ..., radar: _Optional[_Union[RadarStatus, _Mapping]] = ..., queued: _Optional[bool] = ...) -> None: ...

class ListReleasesRequest(_message.Message):
    __slots__ = ("watcher_id", "upcoming_days", "past_days", "on_list", "only_mine")
    WATCHER_ID_FIELD_NUMBER: _ClassVar[int]
    UPCOMING_DAYS_FIELD_NUMBER: _ClassVar[int]
    PAST_DAYS_FIELD_NUMBER: _ClassVar[int]
    ON_LIST_FIELD_NUMBER: _ClassVar[int]
    ONLY_MINE_FIELD_NUMBER: _ClassVar[int]
    watcher_id: str
    upcoming_days: int
    past_days: int
    on_list: str
    only_mine: bool
    def __init__(self, watcher_id: _Optional[str] = ..., upcoming_days: _Optional[int] = ..., past_days: _Optional[int] = ..., on_list: _Optional[str] = ..., only_mine: _Optional[bool] = ...) -> None: ...

class ListReleasesResponse(_message.Message):
    __slots__ = ("count", "releases")
    COUNT_FIELD_NUMBER: _ClassVar[int]
    RELEASES_FIELD_NUMBER: _ClassVar[int]
    count: int
    releases: _containers.RepeatedCompositeFieldContainer[Release]
    def __init__(self, count: _Optional[int] = ..., releases: _Optional[_Iterable[_Union[Release, _Mapping]]] = ...) -> None: ...

class ListRadarOffersRequest(_message.Message):
    __slots__ = ("watcher_id", "store", "buyable", "chains_only", "product_key", "limit", "page_token", "on_list")
    WATCHER_ID_FIELD_NUMBER: _ClassVar[int]
    STORE_FIELD_NUMBER: _ClassVar[int]
    BUYABLE_FIELD_NUMBER: _ClassVar[int]
    CHAINS_ONLY_FIELD_NUMBER: _ClassVar[int]
    PRODUCT_KEY_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    ON_LIST_FIELD_NUMBER: _ClassVar[int]
    watcher_id: str
    store: str
    buyable: bool
    chains_only: bool
    product_key: str
    limit: int
    page_token: str
    on_list: str
    def __init__(self, watcher_id: _Optional[str] = ..., store: _Optional[str] = ..., buyable: _Optional[bool] = ..., chains_only: _Optional[bool] = ..., product_key: _Optional[str] = ..., limit: _Optional[int] = ..., page_token: _Optional[str] = ..., on_list: _Optional[str] = ...) -> None: ...

class ListRadarOffersResponse(_message.Message):
    __slots__ = ("count", "offers", "next_page_token")
    COUNT_FIELD_NUMBER: _ClassVar[int]
    OFFERS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    count: int
    offers: _containers.RepeatedCompositeFieldContainer[RadarOffer]
    next_page_token: str
    def __init__(self, count: _Optional[int] = ..., offers: _Optional[_Iterable[_Union[RadarOffer, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class SetUpRadarRequest(_message.Message):
    __slots__ = ("watcher_id", "enabled", "sources", "chains", "languages", "alert_other_shops", "price_multiplier", "release_days_before", "track_chain_products", "terms")
    WATCHER_ID_FIELD_NUMBER: _ClassVar[int]
    ENABLED_FIELD_NUMBER: _ClassVar[int]
    SOURCES_FIELD_NUMBER: _ClassVar[int]
    CHAINS_FIELD_NUMBER: _ClassVar[int]
    LANGUAGES_FIELD_NUMBER: _ClassVar[int]
    ALERT_OTHER_SHOPS_FIELD_NUMBER: _ClassVar[int]
    PRICE_MULTIPLIER_FIELD_NUMBER: _ClassVar[int]
    RELEASE_DAYS_BEFORE_FIELD_NUMBER: _ClassVar[int]
    TRACK_CHAIN_PRODUCTS_FIELD_NUMBER: _ClassVar[int]
    TERMS_FIELD_NUMBER: _ClassVar[int]
    watcher_id: str
    enabled: bool
    sources: _containers.RepeatedScalarFieldContainer[str]
    chains: _containers.RepeatedScalarFieldContainer[str]
    languages: _containers.RepeatedScalarFieldContainer[str]
    alert_other_shops: bool
    price_multiplier: float
    release_days_before: int
    track_chain_products: bool
    terms: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, watcher_id: _Optional[str] = ..., enabled: _Optional[bool] = ..., sources: _Optional[_Iterable[str]] = ..., chains: _Optional[_Iterable[str]] = ..., languages: _Optional[_Iterable[str]] = ..., alert_other_shops: _Optional[bool] = ..., price_multiplier: _Optional[float] = ..., release_days_before: _Optional[int] = ..., track_chain_products: _Optional[bool] = ..., terms: _Optional[_Iterable[str]] = ...) -> None: ...

class SetUpRadarResponse(_message.Message):
    __slots__ = ("watcher", "radar")
    WATCHER_FIELD_NUMBER: _ClassVar[int]
    RADAR_FIELD_NUMBER: _ClassVar[int]
    watcher: str
    radar: _radar_config_pb2.RadarConfig
    def __init__(self, watcher: _Optional[str] = ..., radar: _Optional[_Union[_radar_config_pb2.RadarConfig, _Mapping]] = ...) -> None: ...
