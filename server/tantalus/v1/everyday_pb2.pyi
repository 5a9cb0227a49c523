import datetime

from buf.validate import validate_pb2 as _validate_pb2
from google.protobuf import timestamp_pb2 as _timestamp_pb2
from tantalus.v1 import options_pb2 as _options_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ProductRow(_message.Message):
    __slots__ = ("id", "name", "state", "price", "currency", "verdict", "why", "usual", "lowest", "within_limit", "url", "kind", "limit")
    ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    PRICE_FIELD_NUMBER: _ClassVar[int]
    CURRENCY_FIELD_NUMBER: _ClassVar[int]
    VERDICT_FIELD_NUMBER: _ClassVar[int]
    WHY_FIELD_NUMBER: _ClassVar[int]
    USUAL_FIELD_NUMBER: _ClassVar[int]
    LOWEST_FIELD_NUMBER: _ClassVar[int]
    WITHIN_LIMIT_FIELD_NUMBER: _ClassVar[int]
    URL_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    id: str
    name: str
    state: str
    price: str
    currency: str
    verdict: str
    why: str
    usual: str
    lowest: str
    within_limit: bool
    url: str
    kind: str
    limit: str
    def __init__(self, id: _Optional[str] = ..., name: _Optional[str] = ..., state: _Optional[str] = ..., price: _Optional[str] = ..., currency: _Optional[str] = ..., verdict: _Optional[str] = ..., why: _Optional[str] = ..., usual: _Optional[str] = ..., lowest: _Optional[str] = ..., within_limit: _Optional[bool] = ..., url: _Optional[str] = ..., kind: _Optional[str] = ..., limit: _Optional[str] = ...) -> None: ...

class Happening(_message.Message):
    __slots__ = ("at", "id", "what", "detail", "since", "url")
    AT_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    WHAT_FIELD_NUMBER: _ClassVar[int]
    DETAIL_FIELD_NUMBER: _ClassVar[int]
    SINCE_FIELD_NUMBER: _ClassVar[int]
    URL_FIELD_NUMBER: _ClassVar[int]
    at: _timestamp_pb2.Timestamp
    id: str
    what: str
    detail: str
    since: str
    url: str
    def __init__(self, at: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., id: _Optional[str] = ..., what: _Optional[str] = ..., detail: _Optional[str] = ..., since: _Optional[str] = ..., url: _Optional[str] = ...) -> None: ...

class UsedRow(_message.Message):
    __slots__ = ("title", "price", "currency", "going_rate", "where", "why", "url")
    TITLE_FIELD_NUMBER: _ClassVar[int]
    PRICE_FIELD_NUMBER: _ClassVar[int]
    CURRENCY_FIELD_NUMBER: _ClassVar[int]
    GOING_RATE_FIELD_NUMBER: _ClassVar[int]
    WHERE_FIELD_NUMBER: _ClassVar[int]
    WHY_FIELD_NUMBER: _ClassVar[int]
    URL_FIELD_NUMBER: _ClassVar[int]
    title: str
    price: str
    currency: str
    going_rate: str
    where: str
    why: str
    url: str
    def __init__(self, title: _Optional[str] = ..., price: _Optional[str] = ..., currency: _Optional[str] = ..., going_rate: _Optional[str] = ..., where: _Optional[str] = ..., why: _Optional[str] = ..., url: _Optional[str] = ...) -> None: ...

class BuyRow(_message.Message):
    __slots__ = ("title", "price", "per_unit", "basis", "url")
    TITLE_FIELD_NUMBER: _ClassVar[int]
    PRICE_FIELD_NUMBER: _ClassVar[int]
    PER_UNIT_FIELD_NUMBER: _ClassVar[int]
    BASIS_FIELD_NUMBER: _ClassVar[int]
    URL_FIELD_NUMBER: _ClassVar[int]
    title: str
    price: str
    per_unit: str
    basis: str
    url: str
    def __init__(self, title: _Optional[str] = ..., price: _Optional[str] = ..., per_unit: _Optional[str] = ..., basis: _Optional[str] = ..., url: _Optional[str] = ...) -> None: ...

class BuyQuestion(_message.Message):
    __slots__ = ("id", "text", "options")
    ID_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    id: str
    text: str
    options: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, id: _Optional[str] = ..., text: _Optional[str] = ..., options: _Optional[_Iterable[str]] = ...) -> None: ...

class ListWorthBuyingRequest(_message.Message):
    __slots__ = ("limit", "page_token", "on_list")
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    ON_LIST_FIELD_NUMBER: _ClassVar[int]
    limit: int
    page_token: str
    on_list: str
    def __init__(self, limit: _Optional[int] = ..., page_token: _Optional[str] = ..., on_list: _Optional[str] = ...) -> None: ...

class ListWorthBuyingResponse(_message.Message):
    __slots__ = ("products", "total", "watched", "cannot_see", "next_page_token")
    PRODUCTS_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    WATCHED_FIELD_NUMBER: _ClassVar[int]
    CANNOT_SEE_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    products: _containers.RepeatedCompositeFieldContainer[ProductRow]
    total: int
    watched: int
    cannot_see: int
    next_page_token: str
    def __init__(self, products: _Optional[_Iterable[_Union[ProductRow, _Mapping]]] = ..., total: _Optional[int] = ..., watched: _Optional[int] = ..., cannot_see: _Optional[int] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class JudgePriceRequest(_message.Message):
    __slots__ = ("product", "price")
    PRODUCT_FIELD_NUMBER: _ClassVar[int]
    PRICE_FIELD_NUMBER: _ClassVar[int]
    product: str
    price: str
    def __init__(self, product: _Optional[str] = ..., price: _Optional[str] = ...) -> None: ...

class JudgePriceResponse(_message.Message):
    __slots__ = ("products",)
    PRODUCTS_FIELD_NUMBER: _ClassVar[int]
    products: _containers.RepeatedCompositeFieldContainer[ProductRow]
    def __init__(self, products: _Optional[_Iterable[_Union[ProductRow, _Mapping]]] = ...) -> None: ...

class ListHappeningsRequest(_message.Message):
    __slots__ = ("days", "product", "limit", "page_token", "on_list")
    DAYS_FIELD_NUMBER: _ClassVar[int]
    PRODUCT_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    ON_LIST_FIELD_NUMBER: _ClassVar[int]
    days: int
    product: str
    limit: int
    page_token: str
    on_list: str
    def __init__(self, days: _Optional[int] = ..., product: _Optional[str] = ..., limit: _Optional[int] = ..., page_token: _Optional[str] = ..., on_list: _Optional[str] = ...) -> None: ...

class ListHappeningsResponse(_message.Message):
    __slots__ = ("alerts", "next_page_token")
    ALERTS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    alerts: _containers.RepeatedCompositeFieldContainer[Happening]
    next_page_token: str
    def __init__(self, alerts: _Optional[_Iterable[_Union[Happening, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class ListWatchedRequest(_message.Message):
    __slots__ = ("query", "limit", "page_token", "on_list")
    QUERY_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    ON_LIST_FIELD_NUMBER: _ClassVar[int]
    query: str
    limit: int
    page_token: str
    on_list: str
    def __init__(self, query: _Optional[str] = ..., limit: _Optional[int] = ..., page_token: _Optional[str] = ..., on_list: _Optional[str] = ...) -> None: ...

class ListWatchedResponse(_message.Message):
    __slots__ = ("products", "total", "next_page_token")
    PRODUCTS_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    products: _containers.RepeatedCompositeFieldContainer[ProductRow]
    total: int
    next_page_token: str
    def __init__(self, products: _Optional[_Iterable[_Union[ProductRow, _Mapping]]] = ..., total: _Optional[int] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class WatchProductRequest(_message.Message):
    __slots__ = ("url", "below", "name", "variant", "product", "present_for")
    URL_FIELD_NUMBER: _ClassVar[int]
    BELOW_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    VARIANT_FIELD_NUMBER: _ClassVar[int]
    PRODUCT_FIELD_NUMBER: _ClassVar[int]
    PRESENT_FOR_FIELD_NUMBER: _ClassVar[int]
    url: str
    below: str
    name: str
    variant: str
    product: str
    present_for: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, url: _Optional[str] = ..., below: _Optional[str] = ..., name: _Optional[str] = ..., variant: _Optional[str] = ..., product: _Optional[str] = ..., present_for: _Optional[_Iterable[str]] = ...) -> None: ...

class WatchProductResponse(_message.Message):
    __slots__ = ("product", "existing", "problem", "resumed")
    PRODUCT_FIELD_NUMBER: _ClassVar[int]
    EXISTING_FIELD_NUMBER: _ClassVar[int]
    PROBLEM_FIELD_NUMBER: _ClassVar[int]
    RESUMED_FIELD_NUMBER: _ClassVar[int]
    product: ProductRow
    existing: bool
    problem: str
    resumed: bool
    def __init__(self, product: _Optional[_Union[ProductRow, _Mapping]] = ..., existing: _Optional[bool] = ..., problem: _Optional[str] = ..., resumed: _Optional[bool] = ...) -> None: ...

class ChangeWatchRequest(_message.Message):
    __slots__ = ("product", "below", "name", "paused")
    PRODUCT_FIELD_NUMBER: _ClassVar[int]
    BELOW_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    PAUSED_FIELD_NUMBER: _ClassVar[int]
    product: str
    below: str
    name: str
    paused: bool
    def __init__(self, product: _Optional[str] = ..., below: _Optional[str] = ..., name: _Optional[str] = ..., paused: _Optional[bool] = ...) -> None: ...

class ChangeWatchResponse(_message.Message):
    __slots__ = ("product",)
    PRODUCT_FIELD_NUMBER: _ClassVar[int]
    product: ProductRow
    def __init__(self, product: _Optional[_Union[ProductRow, _Mapping]] = ...) -> None: ...

class NoteBoughtRequest(_message.Message):
    __slots__ = ("product", "paid")
    PRODUCT_FIELD_NUMBER: _ClassVar[int]
    PAID_FIELD_NUMBER: _ClassVar[int]
    product: str
    paid: str
    def __init__(self, product: _Optional[str] = ..., paid: _Optional[str] = ...) -> None: ...

class NoteBoughtResponse(_message.Message):
    __slots__ = ("name", "paid", "usual", "currency")
    NAME_FIELD_NUMBER: _ClassVar[int]
    PAID_FIELD_NUMBER: _ClassVar[int]
    USUAL_FIELD_NUMBER: _ClassVar[int]
    CURRENCY_FIELD_NUMBER: _ClassVar[int]
    name: str
    paid: str
    usual: str
    currency: str
    def __init__(self, name: _Optional[str] = ..., paid: _Optional[str] = ..., usual: _Optional[str] = ..., currency: _Optional[str] = ...) -> None: ...

class FindUsedRequest(_message.Message):
    __slots__ = ("query", "max_price", "near", "limit", "page_token")
    QUERY_FIELD_NUMBER: _ClassVar[int]
    MAX_PRICE_FIELD_NUMBER: _ClassVar[int]
    NEAR_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    query: str
    max_price: str
    near: str
    limit: int
    page_token: str
    def __init__(self, query: _Optional[str] = ..., max_price: _Optional[str] = ..., near: _Optional[str] = ..., limit: _Optional[int] = ..., page_token: _Optional[str] = ...) -> None: ...

class FindUsedResponse(_message.Message):
    __slots__ = ("listings", "near", "problem", "next_page_token")
    LISTINGS_FIELD_NUMBER: _ClassVar[int]
    NEAR_FIELD_NUMBER: _ClassVar[int]
    PROBLEM_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    listings: _containers.RepeatedCompositeFieldContainer[UsedRow]
    near: str
    problem: str
    next_page_token: str
    def __init__(self, listings: _Optional[_Iterable[_Union[UsedRow, _Mapping]]] = ..., near: _Optional[str] = ..., problem: _Optional[str] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class WatchUsedRequest(_message.Message):
    __slots__ = ("query", "max_price", "near", "present_for")
    QUERY_FIELD_NUMBER: _ClassVar[int]
    MAX_PRICE_FIELD_NUMBER: _ClassVar[int]
    NEAR_FIELD_NUMBER: _ClassVar[int]
    PRESENT_FOR_FIELD_NUMBER: _ClassVar[int]
    query: str
    max_price: str
    near: str
    present_for: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, query: _Optional[str] = ..., max_price: _Optional[str] = ..., near: _Optional[str] = ..., present_for: _Optional[_Iterable[str]] = ...) -> None: ...

class WatchUsedResponse(_message.Message):
    __slots__ = ("id", "warnings")
    ID_FIELD_NUMBER: _ClassVar[int]
    WARNINGS_FIELD_NUMBER: _ClassVar[int]
    id: str
    warnings: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, id: _Optional[str] = ..., warnings: _Optional[_Iterable[str]] = ...) -> None: ...

class FindBestBuyRequest(_message.Message):
    __slots__ = ("query", "task_id", "answers")
    class AnswersEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    QUERY_FIELD_NUMBER: _ClassVar[int]
    TASK_ID_FIELD_NUMBER: _ClassVar[int]
    ANSWERS_FIELD_NUMBER: _ClassVar[int]
    query: str
    task_id: str
    answers: _containers.ScalarMap[str, str]
    def __init__(self, query: _Optional[str] = ..., task_id: _Optional[str] = ..., answers: _Optional[_Mapping[str, str]] = ...) -> None: ...

class FindBestBuyResponse(_message.Message):
    __slots__ = ("task_id", "top", "metric", "currency", "reason", "questions", "caveats")
    TASK_ID_FIELD_NUMBER: _ClassVar[int]
    TOP_FIELD_NUMBER: _ClassVar[int]
    METRIC_FIELD_NUMBER: _ClassVar[int]
    CURRENCY_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    QUESTIONS_FIELD_NUMBER: _ClassVar[int]
    CAVEATS_FIELD_NUMBER: _ClassVar[int]
    task_id: str
    top: _containers.RepeatedCompositeFieldContainer[BuyRow]
    metric: str
    currency: str
    reason: str
    questions: _containers.RepeatedCompositeFieldContainer[BuyQuestion]
    caveats: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, task_id: _Optional[str] = ..., top: _Optional[_Iterable[_Union[BuyRow, _Mapping]]] = ..., metric: _Optional[str] = ..., currency: _Optional[str] = ..., reason: _Optional[str] = ..., questions: _Optional[_Iterable[_Union[BuyQuestion, _Mapping]]] = ..., caveats: _Optional[_Iterable[str]] = ...) -> None: ...
