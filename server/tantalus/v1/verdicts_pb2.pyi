from tantalus.v1 import options_pb2 as _options_pb2
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Grade(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    GRADE_UNSPECIFIED: _ClassVar[Grade]
    GRADE_GREAT: _ClassVar[Grade]
    GRADE_GOOD: _ClassVar[Grade]
    GRADE_USUAL: _ClassVar[Grade]
    GRADE_HIGH: _ClassVar[Grade]
    GRADE_TOO_EARLY: _ClassVar[Grade]
    GRADE_NO_PRICE: _ClassVar[Grade]
GRADE_UNSPECIFIED: Grade
GRADE_GREAT: Grade
GRADE_GOOD: Grade
GRADE_USUAL: Grade
GRADE_HIGH: Grade
GRADE_TOO_EARLY: Grade
GRADE_NO_PRICE: Grade

class Delivered(_message.Message):
    __slots__ = ("total", "currency", "postage", "sum")
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    CURRENCY_FIELD_NUMBER: _ClassVar[int]
    POSTAGE_FIELD_NUMBER: _ClassVar[int]
    SUM_FIELD_NUMBER: _ClassVar[int]
    total: str
    currency: str
    postage: str
    sum: str
    def __init__(self, total: _Optional[str] = ..., currency: _Optional[str] = ..., postage: _Optional[str] = ..., sum: _Optional[str] = ...) -> None: ...

class LimitAsSet(_message.Message):
    __slots__ = ("amount", "currency")
    AMOUNT_FIELD_NUMBER: _ClassVar[int]
    CURRENCY_FIELD_NUMBER: _ClassVar[int]
    amount: str
    currency: str
    def __init__(self, amount: _Optional[str] = ..., currency: _Optional[str] = ...) -> None: ...

class PriceVerdict(_message.Message):
    __slots__ = ("grade", "sentence", "currency", "price", "usual", "lowest", "lowest_30d", "looked_days", "under_usual_pct", "delivered", "within_limit", "suggested_limit", "target_id", "shop", "url")
    GRADE_FIELD_NUMBER: _ClassVar[int]
    SENTENCE_FIELD_NUMBER: _ClassVar[int]
    CURRENCY_FIELD_NUMBER: _ClassVar[int]
    PRICE_FIELD_NUMBER: _ClassVar[int]
    USUAL_FIELD_NUMBER: _ClassVar[int]
    LOWEST_FIELD_NUMBER: _ClassVar[int]
    LOWEST_30D_FIELD_NUMBER: _ClassVar[int]
    LOOKED_DAYS_FIELD_NUMBER: _ClassVar[int]
    UNDER_USUAL_PCT_FIELD_NUMBER: _ClassVar[int]
    DELIVERED_FIELD_NUMBER: _ClassVar[int]
    WITHIN_LIMIT_FIELD_NUMBER: _ClassVar[int]
    SUGGESTED_LIMIT_FIELD_NUMBER: _ClassVar[int]
    TARGET_ID_FIELD_NUMBER: _ClassVar[int]
    SHOP_FIELD_NUMBER: _ClassVar[int]
    URL_FIELD_NUMBER: _ClassVar[int]
    grade: Grade
    sentence: str
    currency: str
    price: str
    usual: str
    lowest: str
    lowest_30d: str
    looked_days: int
    under_usual_pct: int
    delivered: Delivered
    within_limit: bool
    suggested_limit: str
    target_id: str
    shop: str
    url: str
    def __init__(self, grade: _Optional[_Union[Grade, str]] = ..., sentence: _Optional[str] = ..., currency: _Optional[str] = ..., price: _Optional[str] = ..., usual: _Optional[str] = ..., lowest: _Optional[str] = ..., lowest_30d: _Optional[str] = ..., looked_days: _Optional[int] = ..., under_usual_pct: _Optional[int] = ..., delivered: _Optional[_Union[Delivered, _Mapping]] = ..., within_limit: _Optional[bool] = ..., suggested_limit: _Optional[str] = ..., target_id: _Optional[str] = ..., shop: _Optional[str] = ..., url: _Optional[str] = ...) -> None: ...
