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

class Metric(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    METRIC_UNSPECIFIED: _ClassVar[Metric]
    METRIC_PER_KG: _ClassVar[Metric]
    METRIC_PER_LITRE: _ClassVar[Metric]
    METRIC_PER_PIECE: _ClassVar[Metric]
    METRIC_PER_WASH: _ClassVar[Metric]
    METRIC_PER_GB: _ClassVar[Metric]
    METRIC_PER_KG_PROTEIN: _ClassVar[Metric]
    METRIC_PER_KG_ACTIVE: _ClassVar[Metric]

class ShoppingSource(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SHOPPING_SOURCE_UNSPECIFIED: _ClassVar[ShoppingSource]
    SHOPPING_SOURCE_PAGES: _ClassVar[ShoppingSource]
    SHOPPING_SOURCE_APIFY: _ClassVar[ShoppingSource]
    SHOPPING_SOURCE_CREATORS: _ClassVar[ShoppingSource]
    SHOPPING_SOURCE_NONE: _ClassVar[ShoppingSource]

class ShoppingState(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SHOPPING_STATE_UNSPECIFIED: _ClassVar[ShoppingState]
    SHOPPING_STATE_SEARCHING: _ClassVar[ShoppingState]
    SHOPPING_STATE_AWAITING_QUESTIONS: _ClassVar[ShoppingState]
    SHOPPING_STATE_READY_TO_RANK: _ClassVar[ShoppingState]
    SHOPPING_STATE_RANKING: _ClassVar[ShoppingState]
    SHOPPING_STATE_COMPLETE: _ClassVar[ShoppingState]
    SHOPPING_STATE_PARTIAL: _ClassVar[ShoppingState]
    SHOPPING_STATE_BLOCKED: _ClassVar[ShoppingState]
    SHOPPING_STATE_FAILED: _ClassVar[ShoppingState]

class SpecSource(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SPEC_SOURCE_UNSPECIFIED: _ClassVar[SpecSource]
    SPEC_SOURCE_OWNER: _ClassVar[SpecSource]
    SPEC_SOURCE_TITLE: _ClassVar[SpecSource]
    SPEC_SOURCE_DETAIL_PAGE: _ClassVar[SpecSource]
    SPEC_SOURCE_SHOP_UNIT_PRICE: _ClassVar[SpecSource]
    SPEC_SOURCE_OPEN_FOOD_FACTS: _ClassVar[SpecSource]
    SPEC_SOURCE_BRAND_TABLE: _ClassVar[SpecSource]
    SPEC_SOURCE_PACK_SHOT: _ClassVar[SpecSource]
    SPEC_SOURCE_WEB: _ClassVar[SpecSource]
    SPEC_SOURCE_DEFAULT: _ClassVar[SpecSource]
METRIC_UNSPECIFIED: Metric
METRIC_PER_KG: Metric
METRIC_PER_LITRE: Metric
METRIC_PER_PIECE: Metric
METRIC_PER_WASH: Metric
METRIC_PER_GB: Metric
METRIC_PER_KG_PROTEIN: Metric
METRIC_PER_KG_ACTIVE: Metric
SHOPPING_SOURCE_UNSPECIFIED: ShoppingSource
SHOPPING_SOURCE_PAGES: ShoppingSource
SHOPPING_SOURCE_APIFY: ShoppingSource
SHOPPING_SOURCE_CREATORS: ShoppingSource
SHOPPING_SOURCE_NONE: ShoppingSource
SHOPPING_STATE_UNSPECIFIED: ShoppingState
SHOPPING_STATE_SEARCHING: ShoppingState
SHOPPING_STATE_AWAITING_QUESTIONS: ShoppingState
SHOPPING_STATE_READY_TO_RANK: ShoppingState
SHOPPING_STATE_RANKING: ShoppingState
SHOPPING_STATE_COMPLETE: ShoppingState
SHOPPING_STATE_PARTIAL: ShoppingState
SHOPPING_STATE_BLOCKED: ShoppingState
SHOPPING_STATE_FAILED: ShoppingState
SPEC_SOURCE_UNSPECIFIED: SpecSource
SPEC_SOURCE_OWNER: SpecSource
SPEC_SOURCE_TITLE: SpecSource
SPEC_SOURCE_DETAIL_PAGE: SpecSource
SPEC_SOURCE_SHOP_UNIT_PRICE: SpecSource
SPEC_SOURCE_OPEN_FOOD_FACTS: SpecSource
SPEC_SOURCE_BRAND_TABLE: SpecSource
SPEC_SOURCE_PACK_SHOT: SpecSource
SPEC_SOURCE_WEB: SpecSource
SPEC_SOURCE_DEFAULT: SpecSource

class Spec(_message.Message):
    __slots__ = ("amount", "unit", "source", "source_label", "evidence", "origin", "assumed", "confirmed")
    AMOUNT_FIELD_NUMBER: _ClassVar[int]
    UNIT_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    SOURCE_LABEL_FIELD_NUMBER: _ClassVar[int]
    EVIDENCE_FIELD_NUMBER: _ClassVar[int]
    ORIGIN_FIELD_NUMBER: _ClassVar[int]
    ASSUMED_FIELD_NUMBER: _ClassVar[int]
    CONFIRMED_FIELD_NUMBER: _ClassVar[int]
    amount: float
    unit: str
    source: SpecSource
    source_label: str
    evidence: str
    origin: str
    assumed: bool
    confirmed: bool
    def __init__(self, amount: _Optional[float] = ..., unit: _Optional[str] = ..., source: _Optional[_Union[SpecSource, str]] = ..., source_label: _Optional[str] = ..., evidence: _Optional[str] = ..., origin: _Optional[str] = ..., assumed: _Optional[bool] = ..., confirmed: _Optional[bool] = ...) -> None: ...

class ShoppingRow(_message.Message):
    __slots__ = ("product_id", "title", "link", "image", "price", "per_unit", "characteristic", "availability", "checked_ts", "seller", "refund_tier", "shipping", "size", "concentration", "card_tier", "card_classes", "ingredient", "watched")
    PRODUCT_ID_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    LINK_FIELD_NUMBER: _ClassVar[int]
    IMAGE_FIELD_NUMBER: _ClassVar[int]
    PRICE_FIELD_NUMBER: _ClassVar[int]
    PER_UNIT_FIELD_NUMBER: _ClassVar[int]
    CHARACTERISTIC_FIELD_NUMBER: _ClassVar[int]
    AVAILABILITY_FIELD_NUMBER: _ClassVar[int]
    CHECKED_TS_FIELD_NUMBER: _ClassVar[int]
    SELLER_FIELD_NUMBER: _ClassVar[int]
    REFUND_TIER_FIELD_NUMBER: _ClassVar[int]
    SHIPPING_FIELD_NUMBER: _ClassVar[int]
    SIZE_FIELD_NUMBER: _ClassVar[int]
    CONCENTRATION_FIELD_NUMBER: _ClassVar[int]
    CARD_TIER_FIELD_NUMBER: _ClassVar[int]
    CARD_CLASSES_FIELD_NUMBER: _ClassVar[int]
    INGREDIENT_FIELD_NUMBER: _ClassVar[int]
    WATCHED_FIELD_NUMBER: _ClassVar[int]
    product_id: str
    title: str
    link: str
    image: str
    price: str
    per_unit: str
    characteristic: str
    availability: _readings_pb2.Availability
    checked_ts: _timestamp_pb2.Timestamp
    seller: str
    refund_tier: int
    shipping: str
    size: Spec
    concentration: Spec
    card_tier: str
    card_classes: _containers.RepeatedScalarFieldContainer[str]
    ingredient: str
    watched: ShoppingWatch
    def __init__(self, product_id: _Optional[str] = ..., title: _Optional[str] = ..., link: _Optional[str] = ..., image: _Optional[str] = ..., price: _Optional[str] = ..., per_unit: _Optional[str] = ..., characteristic: _Optional[str] = ..., availability: _Optional[_Union[_readings_pb2.Availability, str]] = ..., checked_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., seller: _Optional[str] = ..., refund_tier: _Optional[int] = ..., shipping: _Optional[str] = ..., size: _Optional[_Union[Spec, _Mapping]] = ..., concentration: _Optional[_Union[Spec, _Mapping]] = ..., card_tier: _Optional[str] = ..., card_classes: _Optional[_Iterable[str]] = ..., ingredient: _Optional[str] = ..., watched: _Optional[_Union[ShoppingWatch, _Mapping]] = ...) -> None: ...

class ShoppingWatch(_message.Message):
    __slots__ = ("watcher_id", "target_id", "limit", "per_unit")
    WATCHER_ID_FIELD_NUMBER: _ClassVar[int]
    TARGET_ID_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    PER_UNIT_FIELD_NUMBER: _ClassVar[int]
    watcher_id: str
    target_id: str
    limit: str
    per_unit: str
    def __init__(self, watcher_id: _Optional[str] = ..., target_id: _Optional[str] = ..., limit: _Optional[str] = ..., per_unit: _Optional[str] = ...) -> None: ...

class ShoppingLesson(_message.Message):
    __slots__ = ("product_id", "title", "is_it")
    PRODUCT_ID_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    IS_IT_FIELD_NUMBER: _ClassVar[int]
    product_id: str
    title: str
    is_it: bool
    def __init__(self, product_id: _Optional[str] = ..., title: _Optional[str] = ..., is_it: _Optional[bool] = ...) -> None: ...

class SkippedProduct(_message.Message):
    __slots__ = ("product_id", "title", "link", "reason", "explanation", "verdict", "verdict_reason", "verdict_reason_code")
    PRODUCT_ID_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    LINK_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    EXPLANATION_FIELD_NUMBER: _ClassVar[int]
    VERDICT_FIELD_NUMBER: _ClassVar[int]
    VERDICT_REASON_FIELD_NUMBER: _ClassVar[int]
    VERDICT_REASON_CODE_FIELD_NUMBER: _ClassVar[int]
    product_id: str
    title: str
    link: str
    reason: str
    explanation: str
    verdict: str
    verdict_reason: str
    verdict_reason_code: _errors_pb2.Problem
    def __init__(self, product_id: _Optional[str] = ..., title: _Optional[str] = ..., link: _Optional[str] = ..., reason: _Optional[str] = ..., explanation: _Optional[str] = ..., verdict: _Optional[str] = ..., verdict_reason: _Optional[str] = ..., verdict_reason_code: _Optional[_Union[_errors_pb2.Problem, _Mapping]] = ...) -> None: ...

class ShoppingOption(_message.Message):
    __slots__ = ("value", "label")
    VALUE_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    value: str
    label: str
    def __init__(self, value: _Optional[str] = ..., label: _Optional[str] = ...) -> None: ...

class ShoppingQuestion(_message.Message):
    __slots__ = ("id", "text", "why", "options", "answer")
    ID_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    WHY_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    ANSWER_FIELD_NUMBER: _ClassVar[int]
    id: str
    text: str
    why: str
    options: _containers.RepeatedCompositeFieldContainer[ShoppingOption]
    answer: str
    def __init__(self, id: _Optional[str] = ..., text: _Optional[str] = ..., why: _Optional[str] = ..., options: _Optional[_Iterable[_Union[ShoppingOption, _Mapping]]] = ..., answer: _Optional[str] = ...) -> None: ...

class ShoppingAssumption(_message.Message):
    __slots__ = ("product_id", "title", "subject", "text")
    PRODUCT_ID_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    SUBJECT_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    product_id: str
    title: str
    subject: str
    text: str
    def __init__(self, product_id: _Optional[str] = ..., title: _Optional[str] = ..., subject: _Optional[str] = ..., text: _Optional[str] = ...) -> None: ...

class ShoppingProgress(_message.Message):
    __slots__ = ("step", "done", "total")
    STEP_FIELD_NUMBER: _ClassVar[int]
    DONE_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    step: str
    done: int
    total: int
    def __init__(self, step: _Optional[str] = ..., done: _Optional[int] = ..., total: _Optional[int] = ...) -> None: ...

class ShoppingTask(_message.Message):
    __slots__ = ("task_id", "query", "state", "progress", "problems", "warnings", "source", "metric", "metric_label", "currency", "products_count", "pages_left", "questions", "winner_id", "reason", "suggested_limit", "top", "shortlist", "assumptions", "skipped", "skipped_count", "created_ts", "can_resume", "retry_ts", "lessons", "problem_codes", "warning_codes")
    TASK_ID_FIELD_NUMBER: _ClassVar[int]
    QUERY_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    PROGRESS_FIELD_NUMBER: _ClassVar[int]
    PROBLEMS_FIELD_NUMBER: _ClassVar[int]
    WARNINGS_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    METRIC_FIELD_NUMBER: _ClassVar[int]
    METRIC_LABEL_FIELD_NUMBER: _ClassVar[int]
    CURRENCY_FIELD_NUMBER: _ClassVar[int]
    PRODUCTS_COUNT_FIELD_NUMBER: _ClassVar[int]
    PAGES_LEFT_FIELD_NUMBER: _ClassVar[int]
    QUESTIONS_FIELD_NUMBER: _ClassVar[int]
    WINNER_ID_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    SUGGESTED_LIMIT_FIELD_NUMBER: _ClassVar[int]
    TOP_FIELD_NUMBER: _ClassVar[int]
    SHORTLIST_FIELD_NUMBER: _ClassVar[int]
    ASSUMPTIONS_FIELD_NUMBER: _ClassVar[int]
    SKIPPED_FIELD_NUMBER: _ClassVar[int]
    SKIPPED_COUNT_FIELD_NUMBER: _ClassVar[int]
    CREATED_TS_FIELD_NUMBER: _ClassVar[int]
    CAN_RESUME_FIELD_NUMBER: _ClassVar[int]
    RETRY_TS_FIELD_NUMBER: _ClassVar[int]
    LESSONS_FIELD_NUMBER: _ClassVar[int]
    PROBLEM_CODES_FIELD_NUMBER: _ClassVar[int]
    WARNING_CODES_FIELD_NUMBER: _ClassVar[int]
    task_id: str
    query: str
    state: ShoppingState
    progress: ShoppingProgress
    problems: _containers.RepeatedScalarFieldContainer[str]
    warnings: _containers.RepeatedScalarFieldContainer[str]
    source: ShoppingSource
    metric: Metric
    metric_label: str
    currency: str
    products_count: int
    pages_left: int
    questions: _containers.RepeatedCompositeFieldContainer[ShoppingQuestion]
    winner_id: str
    reason: str
    suggested_limit: str
    top: _containers.RepeatedCompositeFieldContainer[ShoppingRow]
    shortlist: _containers.RepeatedCompositeFieldContainer[ShoppingRow]
    assumptions: _containers.RepeatedCompositeFieldContainer[ShoppingAssumption]
    skipped: _containers.RepeatedCompositeFieldContainer[SkippedProduct]
    skipped_count: int
    created_ts: _timestamp_pb2.Timestamp
    can_resume: bool
    retry_ts: _timestamp_pb2.Timestamp
    lessons: _containers.RepeatedCompositeFieldContainer[ShoppingLesson]
    problem_codes: _containers.RepeatedCompositeFieldContainer[_errors_pb2.Problem]
    warning_codes: _containers.RepeatedCompositeFieldContainer[_errors_pb2.Problem]
    def __init__(self, task_id: _Optional[str] = ..., query: _Optional[str] = ..., state: _Optional[_Union[ShoppingState, str]] = ..., progress: _Optional[_Union[ShoppingProgress, _Mapping]] = ..., problems: _Optional[_Iterable[str]] = ..., warnings: _Optional[_Iterable[str]] = ..., source: _Optional[_Union[ShoppingSource, str]] = ..., metric: _Optional[_Union[Metric, str]] = ..., metric_label: _Optional[str] = ..., currency: _Optional[str] = ..., products_count: _Optional[int] = ..., pages_left: _Optional[int] = ..., questions: _Optional[_Iterable[_Union[ShoppingQuestion, _Mapping]]] = ..., winner_id: _Optional[str] = ..., reason: _Optional[str] = ..., suggested_limit: _Optional[str] = ..., top: _Optional[_Iterable[_Union[ShoppingRow, _Mapping]]] = ..., shortlist: _Optional[_Iterable[_Union[ShoppingRow, _Mapping]]] = ..., assumptions: _Optional[_Iterable[_Union[ShoppingAssumption, _Mapping]]] = ..., skipped: _Optional[_Iterable[_Union[SkippedProduct, _Mapping]]] = ..., skipped_count: _Optional[int] = ..., created_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., can_resume: _Optional[bool] = ..., retry_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., lessons: _Optional[_Iterable[_Union[ShoppingLesson, _Mapping]]] = ..., problem_codes: _Optional[_Iterable[_Union[_errors_pb2.Problem, _Mapping]]] = ..., warning_codes: _Optional[_Iterable[_Union[_errors_pb2.Problem, _Mapping]]] = ...) -> None: ...

class ShoppingHeading(_message.Message):
    __slots__ = ("task_id", "query", "created_ts")
    TASK_ID_FIELD_NUMBER: _ClassVar[int]
    QUERY_FIELD_NUMBER: _ClassVar[int]
    CREATED_TS_FIELD_NUMBER: _ClassVar[int]
    task_id: str
    query: str
    created_ts: _timestamp_pb2.Timestamp
    def __init__(self, task_id: _Optional[str] = ..., query: _Optional[str] = ..., created_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ...) -> None: ...

class StartShoppingRequest(_message.Message):
    __slots__ = ("query", "sweep", "pages", "shops", "metric", "source", "language", "background")
    QUERY_FIELD_NUMBER: _ClassVar[int]
    SWEEP_FIELD_NUMBER: _ClassVar[int]
    PAGES_FIELD_NUMBER: _ClassVar[int]
    SHOPS_FIELD_NUMBER: _ClassVar[int]
    METRIC_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    BACKGROUND_FIELD_NUMBER: _ClassVar[int]
    query: str
    sweep: _containers.RepeatedScalarFieldContainer[str]
    pages: int
    shops: _containers.RepeatedScalarFieldContainer[str]
    metric: Metric
    source: ShoppingSource
    language: str
    background: bool
    def __init__(self, query: _Optional[str] = ..., sweep: _Optional[_Iterable[str]] = ..., pages: _Optional[int] = ..., shops: _Optional[_Iterable[str]] = ..., metric: _Optional[_Union[Metric, str]] = ..., source: _Optional[_Union[ShoppingSource, str]] = ..., language: _Optional[str] = ..., background: _Optional[bool] = ...) -> None: ...

class StartShoppingResponse(_message.Message):
    __slots__ = ("task",)
    TASK_FIELD_NUMBER: _ClassVar[int]
    task: ShoppingTask
    def __init__(self, task: _Optional[_Union[ShoppingTask, _Mapping]] = ...) -> None: ...

class AnswerShoppingRequest(_message.Message):
    __slots__ = ("task_id", "question_id", "answer")
    TASK_ID_FIELD_NUMBER: _ClassVar[int]
    QUESTION_ID_FIELD_NUMBER: _ClassVar[int]
    ANSWER_FIELD_NUMBER: _ClassVar[int]
    task_id: str
    question_id: str
    answer: str
    def __init__(self, task_id: _Optional[str] = ..., question_id: _Optional[str] = ..., answer: _Optional[str] = ...) -> None: ...

class AnswerShoppingResponse(_message.Message):
    __slots__ = ("task",)
    TASK_FIELD_NUMBER: _ClassVar[int]
    task: ShoppingTask
    def __init__(self, task: _Optional[_Union[ShoppingTask, _Mapping]] = ...) -> None: ...

class RankShoppingRequest(_message.Message):
    __slots__ = ("task_id", "background")
    TASK_ID_FIELD_NUMBER: _ClassVar[int]
    BACKGROUND_FIELD_NUMBER: _ClassVar[int]
    task_id: str
    background: bool
    def __init__(self, task_id: _Optional[str] = ..., background: _Optional[bool] = ...) -> None: ...

class RankShoppingResponse(_message.Message):
    __slots__ = ("task",)
    TASK_FIELD_NUMBER: _ClassVar[int]
    task: ShoppingTask
    def __init__(self, task: _Optional[_Union[ShoppingTask, _Mapping]] = ...) -> None: ...

class InspectShoppingRequest(_message.Message):
    __slots__ = ("task_id", "product_id", "language")
    TASK_ID_FIELD_NUMBER: _ClassVar[int]
    PRODUCT_ID_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    task_id: str
    product_id: str
    language: str
    def __init__(self, task_id: _Optional[str] = ..., product_id: _Optional[str] = ..., language: _Optional[str] = ...) -> None: ...

class InspectShoppingResponse(_message.Message):
    __slots__ = ("task", "products")
    TASK_FIELD_NUMBER: _ClassVar[int]
    PRODUCTS_FIELD_NUMBER: _ClassVar[int]
    task: ShoppingTask
    products: _containers.RepeatedCompositeFieldContainer[ShoppingRow]
    def __init__(self, task: _Optional[_Union[ShoppingTask, _Mapping]] = ..., products: _Optional[_Iterable[_Union[ShoppingRow, _Mapping]]] = ...) -> None: ...

class FollowShoppingRequest(_message.Message):
    __slots__ = ("task_id", "language")
    TASK_ID_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    task_id: str
    language: str
    def __init__(self, task_id: _Optional[str] = ..., language: _Optional[str] = ...) -> None: ...

class FollowShoppingResponse(_message.Message):
    __slots__ = ("task",)
    TASK_FIELD_NUMBER: _ClassVar[int]
    task: ShoppingTask
    def __init__(self, task: _Optional[_Union[ShoppingTask, _Mapping]] = ...) -> None: ...

class SetShoppingSpecRequest(_message.Message):
    __slots__ = ("task_id", "product_id", "size", "concentration", "ingredient", "source")
    TASK_ID_FIELD_NUMBER: _ClassVar[int]
    PRODUCT_ID_FIELD_NUMBER: _ClassVar[int]
    SIZE_FIELD_NUMBER: _ClassVar[int]
    CONCENTRATION_FIELD_NUMBER: _ClassVar[int]
    INGREDIENT_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    task_id: str
    product_id: str
    size: str
    concentration: float
    ingredient: str
    source: str
    def __init__(self, task_id: _Optional[str] = ..., product_id: _Optional[str] = ..., size: _Optional[str] = ..., concentration: _Optional[float] = ..., ingredient: _Optional[str] = ..., source: _Optional[str] = ...) -> None: ...

class SetShoppingSpecResponse(_message.Message):
    __slots__ = ("task", "product")
    TASK_FIELD_NUMBER: _ClassVar[int]
    PRODUCT_FIELD_NUMBER: _ClassVar[int]
    task: ShoppingTask
    product: ShoppingRow
    def __init__(self, task: _Optional[_Union[ShoppingTask, _Mapping]] = ..., product: _Optional[_Union[ShoppingRow, _Mapping]] = ...) -> None: ...

class TeachShoppingRequest(_message.Message):
    __slots__ = ("task_id", "product_id", "is_it")
    TASK_ID_FIELD_NUMBER: _ClassVar[int]
    PRODUCT_ID_FIELD_NUMBER: _ClassVar[int]
    IS_IT_FIELD_NUMBER: _ClassVar[int]
    task_id: str
    product_id: str
    is_it: bool
    def __init__(self, task_id: _Optional[str] = ..., product_id: _Optional[str] = ..., is_it: _Optional[bool] = ...) -> None: ...

class TeachShoppingResponse(_message.Message):
    __slots__ = ("task",)
    TASK_FIELD_NUMBER: _ClassVar[int]
    task: ShoppingTask
    def __init__(self, task: _Optional[_Union[ShoppingTask, _Mapping]] = ...) -> None: ...

class WatchShoppingRequest(_message.Message):
    __slots__ = ("task_id", "product_id", "below", "present_for", "lists")
    TASK_ID_FIELD_NUMBER: _ClassVar[int]
    PRODUCT_ID_FIELD_NUMBER: _ClassVar[int]
    BELOW_FIELD_NUMBER: _ClassVar[int]
    PRESENT_FOR_FIELD_NUMBER: _ClassVar[int]
    LISTS_FIELD_NUMBER: _ClassVar[int]
    task_id: str
    product_id: str
    below: str
    present_for: _containers.RepeatedScalarFieldContainer[str]
    lists: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, task_id: _Optional[str] = ..., product_id: _Optional[str] = ..., below: _Optional[str] = ..., present_for: _Optional[_Iterable[str]] = ..., lists: _Optional[_Iterable[str]] = ...) -> None: ...

class WatchShoppingResponse(_message.Message):
    __slots__ = ("target", "below", "existing", "limit_kept")
    TARGET_FIELD_NUMBER: _ClassVar[int]
    BELOW_FIELD_NUMBER: _ClassVar[int]
    EXISTING_FIELD_NUMBER: _ClassVar[int]
    LIMIT_KEPT_FIELD_NUMBER: _ClassVar[int]
    target: _targets_pb2.Target
    below: str
    existing: bool
    limit_kept: bool
    def __init__(self, target: _Optional[_Union[_targets_pb2.Target, _Mapping]] = ..., below: _Optional[str] = ..., existing: _Optional[bool] = ..., limit_kept: _Optional[bool] = ...) -> None: ...

class ListShoppingRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ListShoppingResponse(_message.Message):
    __slots__ = ("tasks",)
    TASKS_FIELD_NUMBER: _ClassVar[int]
    tasks: _containers.RepeatedCompositeFieldContainer[ShoppingHeading]
    def __init__(self, tasks: _Optional[_Iterable[_Union[ShoppingHeading, _Mapping]]] = ...) -> None: ...

class CloseShoppingRequest(_message.Message):
    __slots__ = ("task_id",)
    TASK_ID_FIELD_NUMBER: _ClassVar[int]
    task_id: str
    def __init__(self, task_id: _Optional[str] = ...) -> None: ...

class CloseShoppingResponse(_message.Message):
    __slots__ = ("closed",)
    CLOSED_FIELD_NUMBER: _ClassVar[int]
    closed: str
    def __init__(self, closed: _Optional[str] = ...) -> None: ...
