from buf.validate import validate_pb2 as _validate_pb2
from tantalus.v1 import errors_pb2 as _errors_pb2
from tantalus.v1 import options_pb2 as _options_pb2
from tantalus.v1 import readings_pb2 as _readings_pb2
from tantalus.v1 import targets_pb2 as _targets_pb2
from tantalus.v1 import verdicts_pb2 as _verdicts_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Visit(_message.Message):
    __slots__ = ("url", "html", "age_s")
    URL_FIELD_NUMBER: _ClassVar[int]
    HTML_FIELD_NUMBER: _ClassVar[int]
    AGE_S_FIELD_NUMBER: _ClassVar[int]
    url: str
    html: bytes
    age_s: int
    def __init__(self, url: _Optional[str] = ..., html: _Optional[bytes] = ..., age_s: _Optional[int] = ...) -> None: ...

class VisitReading(_message.Message):
    __slots__ = ("offer", "targets", "recorded", "problem", "problem_code", "verdict", "limit_as_set")
    OFFER_FIELD_NUMBER: _ClassVar[int]
    TARGETS_FIELD_NUMBER: _ClassVar[int]
    RECORDED_FIELD_NUMBER: _ClassVar[int]
    PROBLEM_FIELD_NUMBER: _ClassVar[int]
    PROBLEM_CODE_FIELD_NUMBER: _ClassVar[int]
    VERDICT_FIELD_NUMBER: _ClassVar[int]
    LIMIT_AS_SET_FIELD_NUMBER: _ClassVar[int]
    offer: _readings_pb2.Offer
    targets: _containers.RepeatedCompositeFieldContainer[_targets_pb2.Target]
    recorded: bool
    problem: str
    problem_code: _errors_pb2.Problem
    verdict: _verdicts_pb2.PriceVerdict
    limit_as_set: _verdicts_pb2.LimitAsSet
    def __init__(self, offer: _Optional[_Union[_readings_pb2.Offer, _Mapping]] = ..., targets: _Optional[_Iterable[_Union[_targets_pb2.Target, _Mapping]]] = ..., recorded: _Optional[bool] = ..., problem: _Optional[str] = ..., problem_code: _Optional[_Union[_errors_pb2.Problem, _Mapping]] = ..., verdict: _Optional[_Union[_verdicts_pb2.PriceVerdict, _Mapping]] = ..., limit_as_set: _Optional[_Union[_verdicts_pb2.LimitAsSet, _Mapping]] = ...) -> None: ...

class IsPageWatchedRequest(_message.Message):
    __slots__ = ("url",)
    URL_FIELD_NUMBER: _ClassVar[int]
    url: str
    def __init__(self, url: _Optional[str] = ...) -> None: ...

class IsPageWatchedResponse(_message.Message):
    __slots__ = ("watched",)
    WATCHED_FIELD_NUMBER: _ClassVar[int]
    watched: bool
    def __init__(self, watched: _Optional[bool] = ...) -> None: ...

class ReadVisitRequest(_message.Message):
    __slots__ = ("visit",)
    VISIT_FIELD_NUMBER: _ClassVar[int]
    visit: Visit
    def __init__(self, visit: _Optional[_Union[Visit, _Mapping]] = ...) -> None: ...

class ReadVisitResponse(_message.Message):
    __slots__ = ("reading",)
    READING_FIELD_NUMBER: _ClassVar[int]
    reading: VisitReading
    def __init__(self, reading: _Optional[_Union[VisitReading, _Mapping]] = ...) -> None: ...

class WatchVisitRequest(_message.Message):
    __slots__ = ("visit", "below")
    VISIT_FIELD_NUMBER: _ClassVar[int]
    BELOW_FIELD_NUMBER: _ClassVar[int]
    visit: Visit
    below: str
    def __init__(self, visit: _Optional[_Union[Visit, _Mapping]] = ..., below: _Optional[str] = ...) -> None: ...

class WatchVisitResponse(_message.Message):
    __slots__ = ("reading",)
    READING_FIELD_NUMBER: _ClassVar[int]
    reading: VisitReading
    def __init__(self, reading: _Optional[_Union[VisitReading, _Mapping]] = ...) -> None: ...

class TypePriceRequest(_message.Message):
    __slots__ = ("target_id", "price", "sold_out")
    TARGET_ID_FIELD_NUMBER: _ClassVar[int]
    PRICE_FIELD_NUMBER: _ClassVar[int]
    SOLD_OUT_FIELD_NUMBER: _ClassVar[int]
    target_id: str
    price: str
    sold_out: bool
    def __init__(self, target_id: _Optional[str] = ..., price: _Optional[str] = ..., sold_out: _Optional[bool] = ...) -> None: ...

class TypePriceResponse(_message.Message):
    __slots__ = ("target",)
    TARGET_FIELD_NUMBER: _ClassVar[int]
    target: _targets_pb2.Target
    def __init__(self, target: _Optional[_Union[_targets_pb2.Target, _Mapping]] = ...) -> None: ...
