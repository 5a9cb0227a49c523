from tantalus.v1 import options_pb2 as _options_pb2
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Optional as _Optional

DESCRIPTOR: _descriptor.FileDescriptor

class CatalogueConfig(_message.Message):
    __slots__ = ("drop_pct", "big_drop_pct", "slide_pct", "special_buy_pct", "new_special_buy_pct", "deep_discount_pct", "error_pct", "error_step_pct", "notify_restock", "max_requests", "max_messages", "keep_days")
    DROP_PCT_FIELD_NUMBER: _ClassVar[int]
    BIG_DROP_PCT_FIELD_NUMBER: _ClassVar[int]
    SLIDE_PCT_FIELD_NUMBER: _ClassVar[int]
    SPECIAL_BUY_PCT_FIELD_NUMBER: _ClassVar[int]
    NEW_SPECIAL_BUY_PCT_FIELD_NUMBER: _ClassVar[int]
    DEEP_DISCOUNT_PCT_FIELD_NUMBER: _ClassVar[int]
    ERROR_PCT_FIELD_NUMBER: _ClassVar[int]
    ERROR_STEP_PCT_FIELD_NUMBER: _ClassVar[int]
    NOTIFY_RESTOCK_FIELD_NUMBER: _ClassVar[int]
    MAX_REQUESTS_FIELD_NUMBER: _ClassVar[int]
    MAX_MESSAGES_FIELD_NUMBER: _ClassVar[int]
    KEEP_DAYS_FIELD_NUMBER: _ClassVar[int]
    drop_pct: float
    big_drop_pct: float
    slide_pct: float
    special_buy_pct: float
    new_special_buy_pct: float
    deep_discount_pct: float
    error_pct: float
    error_step_pct: float
    notify_restock: bool
    max_requests: int
    max_messages: int
    keep_days: int
    def __init__(self, drop_pct: _Optional[float] = ..., big_drop_pct: _Optional[float] = ..., slide_pct: _Optional[float] = ..., special_buy_pct: _Optional[float] = ..., new_special_buy_pct: _Optional[float] = ..., deep_discount_pct: _Optional[float] = ..., error_pct: _Optional[float] = ..., error_step_pct: _Optional[float] = ..., notify_restock: _Optional[bool] = ..., max_requests: _Optional[int] = ..., max_messages: _Optional[int] = ..., keep_days: _Optional[int] = ...) -> None: ...
