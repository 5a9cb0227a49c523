from tantalus.v1 import options_pb2 as _options_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable
from typing import ClassVar as _ClassVar, Optional as _Optional

DESCRIPTOR: _descriptor.FileDescriptor

class InfoSource(_message.Message):
    __slots__ = ("kind", "value", "label", "source_level")
    KIND_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    SOURCE_LEVEL_FIELD_NUMBER: _ClassVar[int]
    kind: str
    value: str
    label: str
    source_level: int
    def __init__(self, kind: _Optional[str] = ..., value: _Optional[str] = ..., label: _Optional[str] = ..., source_level: _Optional[int] = ...) -> None: ...

class InfoConfig(_message.Message):
    __slots__ = ("must_terms", "boost_terms", "exclude_terms", "official_domains", "freshness_days", "material_threshold", "engines")
    MUST_TERMS_FIELD_NUMBER: _ClassVar[int]
    BOOST_TERMS_FIELD_NUMBER: _ClassVar[int]
    EXCLUDE_TERMS_FIELD_NUMBER: _ClassVar[int]
    OFFICIAL_DOMAINS_FIELD_NUMBER: _ClassVar[int]
    FRESHNESS_DAYS_FIELD_NUMBER: _ClassVar[int]
    MATERIAL_THRESHOLD_FIELD_NUMBER: _ClassVar[int]
    ENGINES_FIELD_NUMBER: _ClassVar[int]
    must_terms: _containers.RepeatedScalarFieldContainer[str]
    boost_terms: _containers.RepeatedScalarFieldContainer[str]
    exclude_terms: _containers.RepeatedScalarFieldContainer[str]
    official_domains: _containers.RepeatedScalarFieldContainer[str]
    freshness_days: int
    material_threshold: int
    engines: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, must_terms: _Optional[_Iterable[str]] = ..., boost_terms: _Optional[_Iterable[str]] = ..., exclude_terms: _Optional[_Iterable[str]] = ..., official_domains: _Optional[_Iterable[str]] = ..., freshness_days: _Optional[int] = ..., material_threshold: _Optional[int] = ..., engines: _Optional[_Iterable[str]] = ...) -> None: ...

class DiscoveryConfig(_message.Message):
    __slots__ = ("enabled", "queries", "terms", "retailers", "include", "exclude", "limit_per_query", "freshness_days", "min_score", "max_candidates", "auto_accept")
    ENABLED_FIELD_NUMBER: _ClassVar[int]
    QUERIES_FIELD_NUMBER: _ClassVar[int]
    TERMS_FIELD_NUMBER: _ClassVar[int]
    RETAILERS_FIELD_NUMBER: _ClassVar[int]
    INCLUDE_FIELD_NUMBER: _ClassVar[int]
    EXCLUDE_FIELD_NUMBER: _ClassVar[int]
    LIMIT_PER_QUERY_FIELD_NUMBER: _ClassVar[int]
    FRESHNESS_DAYS_FIELD_NUMBER: _ClassVar[int]
    MIN_SCORE_FIELD_NUMBER: _ClassVar[int]
    MAX_CANDIDATES_FIELD_NUMBER: _ClassVar[int]
    AUTO_ACCEPT_FIELD_NUMBER: _ClassVar[int]
    enabled: bool
    queries: _containers.RepeatedScalarFieldContainer[str]
    terms: _containers.RepeatedScalarFieldContainer[str]
    retailers: _containers.RepeatedScalarFieldContainer[str]
    include: _containers.RepeatedScalarFieldContainer[str]
    exclude: _containers.RepeatedScalarFieldContainer[str]
    limit_per_query: int
    freshness_days: int
    min_score: int
    max_candidates: int
    auto_accept: bool
    def __init__(self, enabled: _Optional[bool] = ..., queries: _Optional[_Iterable[str]] = ..., terms: _Optional[_Iterable[str]] = ..., retailers: _Optional[_Iterable[str]] = ..., include: _Optional[_Iterable[str]] = ..., exclude: _Optional[_Iterable[str]] = ..., limit_per_query: _Optional[int] = ..., freshness_days: _Optional[int] = ..., min_score: _Optional[int] = ..., max_candidates: _Optional[int] = ..., auto_accept: _Optional[bool] = ...) -> None: ...
