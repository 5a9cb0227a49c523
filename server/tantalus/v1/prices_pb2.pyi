from buf.validate import validate_pb2 as _validate_pb2
from tantalus.v1 import options_pb2 as _options_pb2
from tantalus.v1 import verdicts_pb2 as _verdicts_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class DigestEvery(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    DIGEST_EVERY_UNSPECIFIED: _ClassVar[DigestEvery]
    DIGEST_EVERY_OFF: _ClassVar[DigestEvery]
    DIGEST_EVERY_DAILY: _ClassVar[DigestEvery]
    DIGEST_EVERY_WEEKLY: _ClassVar[DigestEvery]

class Weekday(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    WEEKDAY_UNSPECIFIED: _ClassVar[Weekday]
    WEEKDAY_MONDAY: _ClassVar[Weekday]
    WEEKDAY_TUESDAY: _ClassVar[Weekday]
    WEEKDAY_WEDNESDAY: _ClassVar[Weekday]
    WEEKDAY_THURSDAY: _ClassVar[Weekday]
    WEEKDAY_FRIDAY: _ClassVar[Weekday]
    WEEKDAY_SATURDAY: _ClassVar[Weekday]
    WEEKDAY_SUNDAY: _ClassVar[Weekday]
DIGEST_EVERY_UNSPECIFIED: DigestEvery
DIGEST_EVERY_OFF: DigestEvery
DIGEST_EVERY_DAILY: DigestEvery
DIGEST_EVERY_WEEKLY: DigestEvery
WEEKDAY_UNSPECIFIED: Weekday
WEEKDAY_MONDAY: Weekday
WEEKDAY_TUESDAY: Weekday
WEEKDAY_WEDNESDAY: Weekday
WEEKDAY_THURSDAY: Weekday
WEEKDAY_FRIDAY: Weekday
WEEKDAY_SATURDAY: Weekday
WEEKDAY_SUNDAY: Weekday

class Postage(_message.Message):
    __slots__ = ("shop", "amount", "free_above", "import_pct", "currency")
    SHOP_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_FIELD_NUMBER: _ClassVar[int]
    FREE_ABOVE_FIELD_NUMBER: _ClassVar[int]
    IMPORT_PCT_FIELD_NUMBER: _ClassVar[int]
    CURRENCY_FIELD_NUMBER: _ClassVar[int]
    shop: str
    amount: str
    free_above: str
    import_pct: float
    currency: str
    def __init__(self, shop: _Optional[str] = ..., amount: _Optional[str] = ..., free_above: _Optional[str] = ..., import_pct: _Optional[float] = ..., currency: _Optional[str] = ...) -> None: ...

class Pricing(_message.Message):
    __slots__ = ("currency", "rates_day", "rates_problem", "postage")
    CURRENCY_FIELD_NUMBER: _ClassVar[int]
    RATES_DAY_FIELD_NUMBER: _ClassVar[int]
    RATES_PROBLEM_FIELD_NUMBER: _ClassVar[int]
    POSTAGE_FIELD_NUMBER: _ClassVar[int]
    currency: str
    rates_day: str
    rates_problem: str
    postage: _containers.RepeatedCompositeFieldContainer[Postage]
    def __init__(self, currency: _Optional[str] = ..., rates_day: _Optional[str] = ..., rates_problem: _Optional[str] = ..., postage: _Optional[_Iterable[_Union[Postage, _Mapping]]] = ...) -> None: ...

class GetVerdictRequest(_message.Message):
    __slots__ = ("id", "price")
    ID_FIELD_NUMBER: _ClassVar[int]
    PRICE_FIELD_NUMBER: _ClassVar[int]
    id: str
    price: str
    def __init__(self, id: _Optional[str] = ..., price: _Optional[str] = ...) -> None: ...

class GetVerdictResponse(_message.Message):
    __slots__ = ("name", "verdict")
    NAME_FIELD_NUMBER: _ClassVar[int]
    VERDICT_FIELD_NUMBER: _ClassVar[int]
    name: str
    verdict: _verdicts_pb2.PriceVerdict
    def __init__(self, name: _Optional[str] = ..., verdict: _Optional[_Union[_verdicts_pb2.PriceVerdict, _Mapping]] = ...) -> None: ...

class GetPricingRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetPricingResponse(_message.Message):
    __slots__ = ("pricing",)
    PRICING_FIELD_NUMBER: _ClassVar[int]
    pricing: Pricing
    def __init__(self, pricing: _Optional[_Union[Pricing, _Mapping]] = ...) -> None: ...

class SetCurrencyRequest(_message.Message):
    __slots__ = ("currency",)
    CURRENCY_FIELD_NUMBER: _ClassVar[int]
    currency: str
    def __init__(self, currency: _Optional[str] = ...) -> None: ...

class SetCurrencyResponse(_message.Message):
    __slots__ = ("pricing",)
    PRICING_FIELD_NUMBER: _ClassVar[int]
    pricing: Pricing
    def __init__(self, pricing: _Optional[_Union[Pricing, _Mapping]] = ...) -> None: ...

class SetPostageRequest(_message.Message):
    __slots__ = ("shop", "amount", "free_above", "import_pct")
    SHOP_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_FIELD_NUMBER: _ClassVar[int]
    FREE_ABOVE_FIELD_NUMBER: _ClassVar[int]
    IMPORT_PCT_FIELD_NUMBER: _ClassVar[int]
    shop: str
    amount: str
    free_above: str
    import_pct: float
    def __init__(self, shop: _Optional[str] = ..., amount: _Optional[str] = ..., free_above: _Optional[str] = ..., import_pct: _Optional[float] = ...) -> None: ...

class SetPostageResponse(_message.Message):
    __slots__ = ("pricing",)
    PRICING_FIELD_NUMBER: _ClassVar[int]
    pricing: Pricing
    def __init__(self, pricing: _Optional[_Union[Pricing, _Mapping]] = ...) -> None: ...

class GetDigestRequest(_message.Message):
    __slots__ = ("person",)
    PERSON_FIELD_NUMBER: _ClassVar[int]
    person: str
    def __init__(self, person: _Optional[str] = ...) -> None: ...

class GetDigestResponse(_message.Message):
    __slots__ = ("every", "lines", "at", "weekday")
    EVERY_FIELD_NUMBER: _ClassVar[int]
    LINES_FIELD_NUMBER: _ClassVar[int]
    AT_FIELD_NUMBER: _ClassVar[int]
    WEEKDAY_FIELD_NUMBER: _ClassVar[int]
    every: DigestEvery
    lines: _containers.RepeatedScalarFieldContainer[str]
    at: str
    weekday: Weekday
    def __init__(self, every: _Optional[_Union[DigestEvery, str]] = ..., lines: _Optional[_Iterable[str]] = ..., at: _Optional[str] = ..., weekday: _Optional[_Union[Weekday, str]] = ...) -> None: ...

class SetDigestRequest(_message.Message):
    __slots__ = ("person", "every", "at", "weekday")
    PERSON_FIELD_NUMBER: _ClassVar[int]
    EVERY_FIELD_NUMBER: _ClassVar[int]
    AT_FIELD_NUMBER: _ClassVar[int]
    WEEKDAY_FIELD_NUMBER: _ClassVar[int]
    person: str
    every: DigestEvery
    at: str
    weekday: Weekday
    def __init__(self, person: _Optional[str] = ..., every: _Optional[_Union[DigestEvery, str]] = ..., at: _Optional[str] = ..., weekday: _Optional[_Union[Weekday, str]] = ...) -> None: ...

class SetDigestResponse(_message.Message):
    __slots__ = ("every", "at", "weekday")
    EVERY_FIELD_NUMBER: _ClassVar[int]
    AT_FIELD_NUMBER: _ClassVar[int]
    WEEKDAY_FIELD_NUMBER: _ClassVar[int]
    every: DigestEvery
    at: str
    weekday: Weekday
    def __init__(self, every: _Optional[_Union[DigestEvery, str]] = ..., at: _Optional[str] = ..., weekday: _Optional[_Union[Weekday, str]] = ...) -> None: ...
