from tantalus.v1 import options_pb2 as _options_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable
from typing import ClassVar as _ClassVar, Optional as _Optional

DESCRIPTOR: _descriptor.FileDescriptor

class RadarConfig(_message.Message):
    __slots__ = ("enabled", "sources", "chains", "languages", "alert_other_shops", "price_multiplier", "max_products", "release_days_before", "track_chain_products")
    ENABLED_FIELD_NUMBER: _ClassVar[int]
    SOURCES_FIELD_NUMBER: _ClassVar[int]
    CHAINS_FIELD_NUMBER: _ClassVar[int]
    LANGUAGES_FIELD_NUMBER: _ClassVar[int]
    ALERT_OTHER_SHOPS_FIELD_NUMBER: _ClassVar[int]
    PRICE_MULTIPLIER_FIELD_NUMBER: _ClassVar[int]
    MAX_PRODUCTS_FIELD_NUMBER: _ClassVar[int]
    RELEASE_DAYS_BEFORE_FIELD_NUMBER: _ClassVar[int]
    TRACK_CHAIN_PRODUCTS_FIELD_NUMBER: _ClassVar[int]
    enabled: bool
    sources: _containers.RepeatedScalarFieldContainer[str]
    chains: _containers.RepeatedScalarFieldContainer[str]
    languages: _containers.RepeatedScalarFieldContainer[str]
    alert_other_shops: bool
    price_multiplier: float
    max_products: int
    release_days_before: int
    track_chain_products: bool
    def __init__(self, enabled: _Optional[bool] = ..., sources: _Optional[_Iterable[str]] = ..., chains: _Optional[_Iterable[str]] = ..., languages: _Optional[_Iterable[str]] = ..., alert_other_shops: _Optional[bool] = ..., price_multiplier: _Optional[float] = ..., max_products: _Optional[int] = ..., release_days_before: _Optional[int] = ..., track_chain_products: _Optional[bool] = ...) -> None: ...
