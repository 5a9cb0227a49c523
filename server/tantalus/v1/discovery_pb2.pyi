import datetime

from buf.validate import validate_pb2 as _validate_pb2
from google.protobuf import timestamp_pb2 as _timestamp_pb2
from tantalus.v1 import errors_pb2 as _errors_pb2
from tantalus.v1 import options_pb2 as _options_pb2
from tantalus.v1 import readings_pb2 as _readings_pb2
from tantalus.v1 import targets_pb2 as _targets_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class CandidateStatus(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    CANDIDATE_STATUS_UNSPECIFIED: _ClassVar[CandidateStatus]
    CANDIDATE_STATUS_PROPOSED: _ClassVar[CandidateStatus]
    CANDIDATE_STATUS_ACCEPTED: _ClassVar[CandidateStatus]
    CANDIDATE_STATUS_REJECTED: _ClassVar[CandidateStatus]
    CANDIDATE_STATUS_SET_ASIDE: _ClassVar[CandidateStatus]
CANDIDATE_STATUS_UNSPECIFIED: CandidateStatus
CANDIDATE_STATUS_PROPOSED: CandidateStatus
CANDIDATE_STATUS_ACCEPTED: CandidateStatus
CANDIDATE_STATUS_REJECTED: CandidateStatus
CANDIDATE_STATUS_SET_ASIDE: CandidateStatus

class WebHit(_message.Message):
    __slots__ = ("url", "title", "snippet", "engine", "rank", "published", "site")
    URL_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    SNIPPET_FIELD_NUMBER: _ClassVar[int]
    ENGINE_FIELD_NUMBER: _ClassVar[int]
    RANK_FIELD_NUMBER: _ClassVar[int]
    PUBLISHED_FIELD_NUMBER: _ClassVar[int]
    SITE_FIELD_NUMBER: _ClassVar[int]
    url: str
    title: str
    snippet: str
    engine: str
    rank: int
    published: _timestamp_pb2.Timestamp
    site: str
    def __init__(self, url: _Optional[str] = ..., title: _Optional[str] = ..., snippet: _Optional[str] = ..., engine: _Optional[str] = ..., rank: _Optional[int] = ..., published: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., site: _Optional[str] = ...) -> None: ...

class ProposedPage(_message.Message):
    __slots__ = ("id", "watcher_id", "url", "title", "snippet", "retailer", "source_level", "score", "reason", "factors", "status", "name", "verdict", "verdict_reason", "verdict_reason_code")
    ID_FIELD_NUMBER: _ClassVar[int]
    WATCHER_ID_FIELD_NUMBER: _ClassVar[int]
    URL_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    SNIPPET_FIELD_NUMBER: _ClassVar[int]
    RETAILER_FIELD_NUMBER: _ClassVar[int]
    SOURCE_LEVEL_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    FACTORS_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    VERDICT_FIELD_NUMBER: _ClassVar[int]
    VERDICT_REASON_FIELD_NUMBER: _ClassVar[int]
    VERDICT_REASON_CODE_FIELD_NUMBER: _ClassVar[int]
    id: str
    watcher_id: str
    url: str
    title: str
    snippet: str
    retailer: str
    source_level: int
    score: int
    reason: str
    factors: _containers.RepeatedCompositeFieldContainer[_readings_pb2.Factor]
    status: CandidateStatus
    name: str
    verdict: str
    verdict_reason: str
    verdict_reason_code: _errors_pb2.Problem
    def __init__(self, id: _Optional[str] = ..., watcher_id: _Optional[str] = ..., url: _Optional[str] = ..., title: _Optional[str] = ..., snippet: _Optional[str] = ..., retailer: _Optional[str] = ..., source_level: _Optional[int] = ..., score: _Optional[int] = ..., reason: _Optional[str] = ..., factors: _Optional[_Iterable[_Union[_readings_pb2.Factor, _Mapping]]] = ..., status: _Optional[_Union[CandidateStatus, str]] = ..., name: _Optional[str] = ..., verdict: _Optional[str] = ..., verdict_reason: _Optional[str] = ..., verdict_reason_code: _Optional[_Union[_errors_pb2.Problem, _Mapping]] = ...) -> None: ...

class SearchWebRequest(_message.Message):
    __slots__ = ("query", "limit", "freshness_days", "news")
    QUERY_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    FRESHNESS_DAYS_FIELD_NUMBER: _ClassVar[int]
    NEWS_FIELD_NUMBER: _ClassVar[int]
    query: str
    limit: int
    freshness_days: int
    news: bool
    def __init__(self, query: _Optional[str] = ..., limit: _Optional[int] = ..., freshness_days: _Optional[int] = ..., news: _Optional[bool] = ...) -> None: ...

class SearchWebResponse(_message.Message):
    __slots__ = ("hits", "errors")
    HITS_FIELD_NUMBER: _ClassVar[int]
    ERRORS_FIELD_NUMBER: _ClassVar[int]
    hits: _containers.RepeatedCompositeFieldContainer[WebHit]
    errors: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, hits: _Optional[_Iterable[_Union[WebHit, _Mapping]]] = ..., errors: _Optional[_Iterable[str]] = ...) -> None: ...

class RunDiscoveryRequest(_message.Message):
    __slots__ = ("watcher_id",)
    WATCHER_ID_FIELD_NUMBER: _ClassVar[int]
    watcher_id: str
    def __init__(self, watcher_id: _Optional[str] = ...) -> None: ...

class RunDiscoveryResponse(_message.Message):
    __slots__ = ("candidates", "errors", "proposed")
    CANDIDATES_FIELD_NUMBER: _ClassVar[int]
    ERRORS_FIELD_NUMBER: _ClassVar[int]
    PROPOSED_FIELD_NUMBER: _ClassVar[int]
    candidates: int
    errors: _containers.RepeatedScalarFieldContainer[str]
    proposed: _containers.RepeatedCompositeFieldContainer[ProposedPage]
    def __init__(self, candidates: _Optional[int] = ..., errors: _Optional[_Iterable[str]] = ..., proposed: _Optional[_Iterable[_Union[ProposedPage, _Mapping]]] = ...) -> None: ...

class ListCandidatesRequest(_message.Message):
    __slots__ = ("watcher_id", "status", "limit", "page_token", "on_list")
    WATCHER_ID_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    ON_LIST_FIELD_NUMBER: _ClassVar[int]
    watcher_id: str
    status: CandidateStatus
    limit: int
    page_token: str
    on_list: str
    def __init__(self, watcher_id: _Optional[str] = ..., status: _Optional[_Union[CandidateStatus, str]] = ..., limit: _Optional[int] = ..., page_token: _Optional[str] = ..., on_list: _Optional[str] = ...) -> None: ...

class ListCandidatesResponse(_message.Message):
    __slots__ = ("candidates", "next_page_token")
    CANDIDATES_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    candidates: _containers.RepeatedCompositeFieldContainer[ProposedPage]
    next_page_token: str
    def __init__(self, candidates: _Optional[_Iterable[_Union[ProposedPage, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class AcceptCandidateRequest(_message.Message):
    __slots__ = ("candidate_id", "label", "msrp", "price_threshold", "check_now")
    CANDIDATE_ID_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    MSRP_FIELD_NUMBER: _ClassVar[int]
    PRICE_THRESHOLD_FIELD_NUMBER: _ClassVar[int]
    CHECK_NOW_FIELD_NUMBER: _ClassVar[int]
    candidate_id: str
    label: str
    msrp: str
    price_threshold: str
    check_now: bool
    def __init__(self, candidate_id: _Optional[str] = ..., label: _Optional[str] = ..., msrp: _Optional[str] = ..., price_threshold: _Optional[str] = ..., check_now: _Optional[bool] = ...) -> None: ...

class AcceptCandidateResponse(_message.Message):
    __slots__ = ("target", "check")
    TARGET_FIELD_NUMBER: _ClassVar[int]
    CHECK_FIELD_NUMBER: _ClassVar[int]
    target: _targets_pb2.Target
    check: _targets_pb2.Check
    def __init__(self, target: _Optional[_Union[_targets_pb2.Target, _Mapping]] = ..., check: _Optional[_Union[_targets_pb2.Check, _Mapping]] = ...) -> None: ...

class RejectCandidateRequest(_message.Message):
    __slots__ = ("candidate_id", "undo")
    CANDIDATE_ID_FIELD_NUMBER: _ClassVar[int]
    UNDO_FIELD_NUMBER: _ClassVar[int]
    candidate_id: str
    undo: bool
    def __init__(self, candidate_id: _Optional[str] = ..., undo: _Optional[bool] = ...) -> None: ...

class RejectCandidateResponse(_message.Message):
    __slots__ = ("candidate",)
    CANDIDATE_FIELD_NUMBER: _ClassVar[int]
    candidate: ProposedPage
    def __init__(self, candidate: _Optional[_Union[ProposedPage, _Mapping]] = ...) -> None: ...

class TeachProductRequest(_message.Message):
    __slots__ = ("watcher_id", "title", "is_it")
    WATCHER_ID_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    IS_IT_FIELD_NUMBER: _ClassVar[int]
    watcher_id: str
    title: str
    is_it: bool
    def __init__(self, watcher_id: _Optional[str] = ..., title: _Optional[str] = ..., is_it: _Optional[bool] = ...) -> None: ...

class TeachProductResponse(_message.Message):
    __slots__ = ("right_titles", "wrong_titles")
    RIGHT_TITLES_FIELD_NUMBER: _ClassVar[int]
    WRONG_TITLES_FIELD_NUMBER: _ClassVar[int]
    right_titles: _containers.RepeatedScalarFieldContainer[str]
    wrong_titles: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, right_titles: _Optional[_Iterable[str]] = ..., wrong_titles: _Optional[_Iterable[str]] = ...) -> None: ...
