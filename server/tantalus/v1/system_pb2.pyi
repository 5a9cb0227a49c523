import datetime

from buf.validate import validate_pb2 as _validate_pb2
from google.protobuf import timestamp_pb2 as _timestamp_pb2
from tantalus.v1 import discovery_pb2 as _discovery_pb2
from tantalus.v1 import errors_pb2 as _errors_pb2
from tantalus.v1 import events_pb2 as _events_pb2
from tantalus.v1 import family_pb2 as _family_pb2
from tantalus.v1 import mail_pb2 as _mail_pb2
from tantalus.v1 import news_pb2 as _news_pb2
from tantalus.v1 import options_pb2 as _options_pb2
from tantalus.v1 import radar_pb2 as _radar_pb2
from tantalus.v1 import secondhand_pb2 as _secondhand_pb2
from tantalus.v1 import targets_pb2 as _targets_pb2
from tantalus.v1 import watchers_pb2 as _watchers_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class BrowserState(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    BROWSER_STATE_UNSPECIFIED: _ClassVar[BrowserState]
    BROWSER_STATE_OFF: _ClassVar[BrowserState]
    BROWSER_STATE_MISSING: _ClassVar[BrowserState]
    BROWSER_STATE_IDLE: _ClassVar[BrowserState]
    BROWSER_STATE_RUNNING: _ClassVar[BrowserState]
BROWSER_STATE_UNSPECIFIED: BrowserState
BROWSER_STATE_OFF: BrowserState
BROWSER_STATE_MISSING: BrowserState
BROWSER_STATE_IDLE: BrowserState
BROWSER_STATE_RUNNING: BrowserState

class Counts(_message.Message):
    __slots__ = ("watchers", "targets", "problems", "unseen_events", "undelivered")
    WATCHERS_FIELD_NUMBER: _ClassVar[int]
    TARGETS_FIELD_NUMBER: _ClassVar[int]
    PROBLEMS_FIELD_NUMBER: _ClassVar[int]
    UNSEEN_EVENTS_FIELD_NUMBER: _ClassVar[int]
    UNDELIVERED_FIELD_NUMBER: _ClassVar[int]
    watchers: int
    targets: int
    problems: int
    unseen_events: int
    undelivered: int
    def __init__(self, watchers: _Optional[int] = ..., targets: _Optional[int] = ..., problems: _Optional[int] = ..., unseen_events: _Optional[int] = ..., undelivered: _Optional[int] = ...) -> None: ...

class Scheduler(_message.Message):
    __slots__ = ("enabled", "running", "paused", "queue", "current", "lanes")
    ENABLED_FIELD_NUMBER: _ClassVar[int]
    RUNNING_FIELD_NUMBER: _ClassVar[int]
    PAUSED_FIELD_NUMBER: _ClassVar[int]
    QUEUE_FIELD_NUMBER: _ClassVar[int]
    CURRENT_FIELD_NUMBER: _ClassVar[int]
    LANES_FIELD_NUMBER: _ClassVar[int]
    enabled: bool
    running: bool
    paused: bool
    queue: int
    current: _containers.RepeatedScalarFieldContainer[str]
    lanes: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, enabled: _Optional[bool] = ..., running: _Optional[bool] = ..., paused: _Optional[bool] = ..., queue: _Optional[int] = ..., current: _Optional[_Iterable[str]] = ..., lanes: _Optional[_Iterable[str]] = ...) -> None: ...

class Host(_message.Message):
    __slots__ = ("host", "targets", "due", "gap_s", "overdue", "cooldown_until_ts", "cooldown_reason", "cooldown_reason_code")
    HOST_FIELD_NUMBER: _ClassVar[int]
    TARGETS_FIELD_NUMBER: _ClassVar[int]
    DUE_FIELD_NUMBER: _ClassVar[int]
    GAP_S_FIELD_NUMBER: _ClassVar[int]
    OVERDUE_FIELD_NUMBER: _ClassVar[int]
    COOLDOWN_UNTIL_TS_FIELD_NUMBER: _ClassVar[int]
    COOLDOWN_REASON_FIELD_NUMBER: _ClassVar[int]
    COOLDOWN_REASON_CODE_FIELD_NUMBER: _ClassVar[int]
    host: str
    targets: int
    due: int
    gap_s: float
    overdue: bool
    cooldown_until_ts: _timestamp_pb2.Timestamp
    cooldown_reason: str
    cooldown_reason_code: _errors_pb2.Problem
    def __init__(self, host: _Optional[str] = ..., targets: _Optional[int] = ..., due: _Optional[int] = ..., gap_s: _Optional[float] = ..., overdue: _Optional[bool] = ..., cooldown_until_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., cooldown_reason: _Optional[str] = ..., cooldown_reason_code: _Optional[_Union[_errors_pb2.Problem, _Mapping]] = ...) -> None: ...

class Run(_message.Message):
    __slots__ = ("id", "kind", "watcher_id", "target_id", "started_ts", "finished_ts", "ok", "summary", "summary_code")
    ID_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    WATCHER_ID_FIELD_NUMBER: _ClassVar[int]
    TARGET_ID_FIELD_NUMBER: _ClassVar[int]
    STARTED_TS_FIELD_NUMBER: _ClassVar[int]
    FINISHED_TS_FIELD_NUMBER: _ClassVar[int]
    OK_FIELD_NUMBER: _ClassVar[int]
    SUMMARY_FIELD_NUMBER: _ClassVar[int]
    SUMMARY_CODE_FIELD_NUMBER: _ClassVar[int]
    id: int
    kind: str
    watcher_id: str
    target_id: str
    started_ts: _timestamp_pb2.Timestamp
    finished_ts: _timestamp_pb2.Timestamp
    ok: bool
    summary: str
    summary_code: _errors_pb2.Problem
    def __init__(self, id: _Optional[int] = ..., kind: _Optional[str] = ..., watcher_id: _Optional[str] = ..., target_id: _Optional[str] = ..., started_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., finished_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., ok: _Optional[bool] = ..., summary: _Optional[str] = ..., summary_code: _Optional[_Union[_errors_pb2.Problem, _Mapping]] = ...) -> None: ...

class Channel(_message.Message):
    __slots__ = ("configured", "enabled", "detail", "min_severity", "removable", "works", "error", "error_code", "person_id", "can_be_given")
    CONFIGURED_FIELD_NUMBER: _ClassVar[int]
    ENABLED_FIELD_NUMBER: _ClassVar[int]
    DETAIL_FIELD_NUMBER: _ClassVar[int]
    MIN_SEVERITY_FIELD_NUMBER: _ClassVar[int]
    REMOVABLE_FIELD_NUMBER: _ClassVar[int]
    WORKS_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    ERROR_CODE_FIELD_NUMBER: _ClassVar[int]
    PERSON_ID_FIELD_NUMBER: _ClassVar[int]
    CAN_BE_GIVEN_FIELD_NUMBER: _ClassVar[int]
    configured: bool
    enabled: bool
    detail: str
    min_severity: _events_pb2.Severity
    removable: bool
    works: bool
    error: str
    error_code: _errors_pb2.Problem
    person_id: str
    can_be_given: bool
    def __init__(self, configured: _Optional[bool] = ..., enabled: _Optional[bool] = ..., detail: _Optional[str] = ..., min_severity: _Optional[_Union[_events_pb2.Severity, str]] = ..., removable: _Optional[bool] = ..., works: _Optional[bool] = ..., error: _Optional[str] = ..., error_code: _Optional[_Union[_errors_pb2.Problem, _Mapping]] = ..., person_id: _Optional[str] = ..., can_be_given: _Optional[bool] = ...) -> None: ...

class Secret(_message.Message):
    __slots__ = ("configured", "source", "value", "shown")
    CONFIGURED_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    SHOWN_FIELD_NUMBER: _ClassVar[int]
    configured: bool
    source: str
    value: str
    shown: str
    def __init__(self, configured: _Optional[bool] = ..., source: _Optional[str] = ..., value: _Optional[str] = ..., shown: _Optional[str] = ...) -> None: ...

class Token(_message.Message):
    __slots__ = ("id", "name", "scope", "created_ts", "last_used_ts", "person_id")
    ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    SCOPE_FIELD_NUMBER: _ClassVar[int]
    CREATED_TS_FIELD_NUMBER: _ClassVar[int]
    LAST_USED_TS_FIELD_NUMBER: _ClassVar[int]
    PERSON_ID_FIELD_NUMBER: _ClassVar[int]
    id: str
    name: str
    scope: _options_pb2.Scope
    created_ts: _timestamp_pb2.Timestamp
    last_used_ts: _timestamp_pb2.Timestamp
    person_id: str
    def __init__(self, id: _Optional[str] = ..., name: _Optional[str] = ..., scope: _Optional[_Union[_options_pb2.Scope, str]] = ..., created_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., last_used_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., person_id: _Optional[str] = ...) -> None: ...

class GetOverviewRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetOverviewResponse(_message.Message):
    __slots__ = ("last_visit_ts", "news_count", "news", "buyable_now", "needs_human", "watchers", "scheduler", "warnings", "warning_codes", "top_listings", "info", "candidates", "releases", "chains_with_stock")
    LAST_VISIT_TS_FIELD_NUMBER: _ClassVar[int]
    NEWS_COUNT_FIELD_NUMBER: _ClassVar[int]
    NEWS_FIELD_NUMBER: _ClassVar[int]
    BUYABLE_NOW_FIELD_NUMBER: _ClassVar[int]
    NEEDS_HUMAN_FIELD_NUMBER: _ClassVar[int]
    WATCHERS_FIELD_NUMBER: _ClassVar[int]
    SCHEDULER_FIELD_NUMBER: _ClassVar[int]
    WARNINGS_FIELD_NUMBER: _ClassVar[int]
    WARNING_CODES_FIELD_NUMBER: _ClassVar[int]
    TOP_LISTINGS_FIELD_NUMBER: _ClassVar[int]
    INFO_FIELD_NUMBER: _ClassVar[int]
    CANDIDATES_FIELD_NUMBER: _ClassVar[int]
    RELEASES_FIELD_NUMBER: _ClassVar[int]
    CHAINS_WITH_STOCK_FIELD_NUMBER: _ClassVar[int]
    last_visit_ts: _timestamp_pb2.Timestamp
    news_count: int
    news: _containers.RepeatedCompositeFieldContainer[_events_pb2.Event]
    buyable_now: _containers.RepeatedCompositeFieldContainer[_targets_pb2.Target]
    needs_human: _containers.RepeatedCompositeFieldContainer[_targets_pb2.Target]
    watchers: _containers.RepeatedCompositeFieldContainer[_watchers_pb2.Watcher]
    scheduler: Scheduler
    warnings: _containers.RepeatedScalarFieldContainer[str]
    warning_codes: _containers.RepeatedCompositeFieldContainer[_errors_pb2.Problem]
    top_listings: _containers.RepeatedCompositeFieldContainer[_secondhand_pb2.Find]
    info: _containers.RepeatedCompositeFieldContainer[_news_pb2.InfoItem]
    candidates: _containers.RepeatedCompositeFieldContainer[_discovery_pb2.ProposedPage]
    releases: _containers.RepeatedCompositeFieldContainer[_radar_pb2.Release]
    chains_with_stock: _containers.RepeatedCompositeFieldContainer[_radar_pb2.RadarChain]
    def __init__(self, last_visit_ts: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., news_count: _Optional[int] = ..., news: _Optional[_Iterable[_Union[_events_pb2.Event, _Mapping]]] = ..., buyable_now: _Optional[_Iterable[_Union[_targets_pb2.Target, _Mapping]]] = ..., needs_human: _Optional[_Iterable[_Union[_targets_pb2.Target, _Mapping]]] = ..., watchers: _Optional[_Iterable[_Union[_watchers_pb2.Watcher, _Mapping]]] = ..., scheduler: _Optional[_Union[Scheduler, _Mapping]] = ..., warnings: _Optional[_Iterable[str]] = ..., warning_codes: _Optional[_Iterable[_Union[_errors_pb2.Problem, _Mapping]]] = ..., top_listings: _Optional[_Iterable[_Union[_secondhand_pb2.Find, _Mapping]]] = ..., info: _Optional[_Iterable[_Union[_news_pb2.InfoItem, _Mapping]]] = ..., candidates: _Optional[_Iterable[_Union[_discovery_pb2.ProposedPage, _Mapping]]] = ..., releases: _Optional[_Iterable[_Union[_radar_pb2.Release, _Mapping]]] = ..., chains_with_stock: _Optional[_Iterable[_Union[_radar_pb2.RadarChain, _Mapping]]] = ...) -> None: ...

class GetStatusRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetStatusResponse(_message.Message):
    __slots__ = ("service", "version", "data_dir", "uptime_s", "counts", "scheduler", "channels", "offline", "warnings", "warning_codes", "notify_via", "browser", "llm", "search_engines", "mail", "radar")
    class ChannelsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: Channel
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[Channel, _Mapping]] = ...) -> None: ...
    SERVICE_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    DATA_DIR_FIELD_NUMBER: _ClassVar[int]
    UPTIME_S_FIELD_NUMBER: _ClassVar[int]
    COUNTS_FIELD_NUMBER: _ClassVar[int]
    SCHEDULER_FIELD_NUMBER: _ClassVar[int]
    CHANNELS_FIELD_NUMBER: _ClassVar[int]
    OFFLINE_FIELD_NUMBER: _ClassVar[int]
    WARNINGS_FIELD_NUMBER: _ClassVar[int]
    WARNING_CODES_FIELD_NUMBER: _ClassVar[int]
    NOTIFY_VIA_FIELD_NUMBER: _ClassVar[int]
    BROWSER_FIELD_NUMBER: _ClassVar[int]
    LLM_FIELD_NUMBER: _ClassVar[int]
    SEARCH_ENGINES_FIELD_NUMBER: _ClassVar[int]
    MAIL_FIELD_NUMBER: _ClassVar[int]
    RADAR_FIELD_NUMBER: _ClassVar[int]
    service: str
    version: str
    data_dir: str
    uptime_s: int
    counts: Counts
    scheduler: Scheduler
    channels: _containers.MessageMap[str, Channel]
    offline: bool
    warnings: _containers.RepeatedScalarFieldContainer[str]
    warning_codes: _containers.RepeatedCompositeFieldContainer[_errors_pb2.Problem]
    notify_via: _family_pb2.NotifyVia
    browser: BrowserStatus
    llm: ModelStatus
    search_engines: _containers.RepeatedScalarFieldContainer[str]
    mail: _mail_pb2.MailStatus
    radar: _radar_pb2.RadarStatus
    def __init__(self, service: _Optional[str] = ..., version: _Optional[str] = ..., data_dir: _Optional[str] = ..., uptime_s: _Optional[int] = ..., counts: _Optional[_Union[Counts, _Mapping]] = ..., scheduler: _Optional[_Union[Scheduler, _Mapping]] = ..., channels: _Optional[_Mapping[str, Channel]] = ..., offline: _Optional[bool] = ..., warnings: _Optional[_Iterable[str]] = ..., warning_codes: _Optional[_Iterable[_Union[_errors_pb2.Problem, _Mapping]]] = ..., notify_via: _Optional[_Union[_family_pb2.NotifyVia, _Mapping]] = ..., browser: _Optional[_Union[BrowserStatus, _Mapping]] = ..., llm: _Optional[_Union[ModelStatus, _Mapping]] = ..., search_engines: _Optional[_Iterable[str]] = ..., mail: _Optional[_Union[_mail_pb2.MailStatus, _Mapping]] = ..., radar: _Optional[_Union[_radar_pb2.RadarStatus, _Mapping]] = ...) -> None: ...

class BrowserStatus(_message.Message):
    __slots__ = ("state", "problem", "problem_code")
    STATE_FIELD_NUMBER: _ClassVar[int]
    PROBLEM_FIELD_NUMBER: _ClassVar[int]
    PROBLEM_CODE_FIELD_NUMBER: _ClassVar[int]
    state: BrowserState
    problem: str
    problem_code: _errors_pb2.Problem
    def __init__(self, state: _Optional[_Union[BrowserState, str]] = ..., problem: _Optional[str] = ..., problem_code: _Optional[_Union[_errors_pb2.Problem, _Mapping]] = ...) -> None: ...

class ModelStatus(_message.Message):
    __slots__ = ("enabled", "model", "last_error", "last_error_code")
    ENABLED_FIELD_NUMBER: _ClassVar[int]
    MODEL_FIELD_NUMBER: _ClassVar[int]
    LAST_ERROR_FIELD_NUMBER: _ClassVar[int]
    LAST_ERROR_CODE_FIELD_NUMBER: _ClassVar[int]
    enabled: bool
    model: str
    last_error: str
    last_error_code: _errors_pb2.Problem
    def __init__(self, enabled: _Optional[bool] = ..., model: _Optional[str] = ..., last_error: _Optional[str] = ..., last_error_code: _Optional[_Union[_errors_pb2.Problem, _Mapping]] = ...) -> None: ...

class GetSchedulerStatusRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetSchedulerStatusResponse(_message.Message):
    __slots__ = ("scheduler", "hosts")
    SCHEDULER_FIELD_NUMBER: _ClassVar[int]
    HOSTS_FIELD_NUMBER: _ClassVar[int]
    scheduler: Scheduler
    hosts: _containers.RepeatedCompositeFieldContainer[Host]
    def __init__(self, scheduler: _Optional[_Union[Scheduler, _Mapping]] = ..., hosts: _Optional[_Iterable[_Union[Host, _Mapping]]] = ...) -> None: ...

class ListRunsRequest(_message.Message):
    __slots__ = ("watcher_id", "limit", "page_token")
    WATCHER_ID_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    watcher_id: str
    limit: int
    page_token: str
    def __init__(self, watcher_id: _Optional[str] = ..., limit: _Optional[int] = ..., page_token: _Optional[str] = ...) -> None: ...

class ListRunsResponse(_message.Message):
    __slots__ = ("runs", "next_page_token")
    RUNS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    runs: _containers.RepeatedCompositeFieldContainer[Run]
    next_page_token: str
    def __init__(self, runs: _Optional[_Iterable[_Union[Run, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class GetNotifyStatusRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetNotifyStatusResponse(_message.Message):
    __slots__ = ("channels", "secrets", "settings", "recent", "via", "undelivered")
    class ChannelsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: Channel
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[Channel, _Mapping]] = ...) -> None: ...
    class SecretsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: Secret
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[Secret, _Mapping]] = ...) -> None: ...
    class SettingsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    class UndeliveredEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    CHANNELS_FIELD_NUMBER: _ClassVar[int]
    SECRETS_FIELD_NUMBER: _ClassVar[int]
    SETTINGS_FIELD_NUMBER: _ClassVar[int]
    RECENT_FIELD_NUMBER: _ClassVar[int]
    VIA_FIELD_NUMBER: _ClassVar[int]
    UNDELIVERED_FIELD_NUMBER: _ClassVar[int]
    channels: _containers.MessageMap[str, Channel]
    secrets: _containers.MessageMap[str, Secret]
    settings: _containers.ScalarMap[str, str]
    recent: _containers.RepeatedCompositeFieldContainer[_events_pb2.OutboxMessage]
    via: _family_pb2.NotifyVia
    undelivered: _containers.ScalarMap[str, int]
    def __init__(self, channels: _Optional[_Mapping[str, Channel]] = ..., secrets: _Optional[_Mapping[str, Secret]] = ..., settings: _Optional[_Mapping[str, str]] = ..., recent: _Optional[_Iterable[_Union[_events_pb2.OutboxMessage, _Mapping]]] = ..., via: _Optional[_Union[_family_pb2.NotifyVia, _Mapping]] = ..., undelivered: _Optional[_Mapping[str, int]] = ...) -> None: ...

class TestChannelRequest(_message.Message):
    __slots__ = ("channel", "via")
    CHANNEL_FIELD_NUMBER: _ClassVar[int]
    VIA_FIELD_NUMBER: _ClassVar[int]
    channel: str
    via: str
    def __init__(self, channel: _Optional[str] = ..., via: _Optional[str] = ...) -> None: ...

class TestChannelResponse(_message.Message):
    __slots__ = ("result",)
    RESULT_FIELD_NUMBER: _ClassVar[int]
    result: _events_pb2.SendResult
    def __init__(self, result: _Optional[_Union[_events_pb2.SendResult, _Mapping]] = ...) -> None: ...

class SetChannelRequest(_message.Message):
    __slots__ = ("name", "url", "only_new", "person")
    NAME_FIELD_NUMBER: _ClassVar[int]
    URL_FIELD_NUMBER: _ClassVar[int]
    ONLY_NEW_FIELD_NUMBER: _ClassVar[int]
    PERSON_FIELD_NUMBER: _ClassVar[int]
    name: str
    url: str
    only_new: bool
    person: str
    def __init__(self, name: _Optional[str] = ..., url: _Optional[str] = ..., only_new: _Optional[bool] = ..., person: _Optional[str] = ...) -> None: ...

class SetChannelResponse(_message.Message):
    __slots__ = ("channels",)
    class ChannelsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: Channel
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[Channel, _Mapping]] = ...) -> None: ...
    CHANNELS_FIELD_NUMBER: _ClassVar[int]
    channels: _containers.MessageMap[str, Channel]
    def __init__(self, channels: _Optional[_Mapping[str, Channel]] = ...) -> None: ...

class MoveMessagesRequest(_message.Message):
    __slots__ = ("channel", "to", "with_watchers")
    CHANNEL_FIELD_NUMBER: _ClassVar[int]
    TO_FIELD_NUMBER: _ClassVar[int]
    WITH_WATCHERS_FIELD_NUMBER: _ClassVar[int]
    channel: str
    to: str
    with_watchers: bool
    def __init__(self, channel: _Optional[str] = ..., to: _Optional[str] = ..., with_watchers: _Optional[bool] = ...) -> None: ...

class MoveMessagesResponse(_message.Message):
    __slots__ = ("moved", "left")
    MOVED_FIELD_NUMBER: _ClassVar[int]
    LEFT_FIELD_NUMBER: _ClassVar[int]
    moved: int
    left: int
    def __init__(self, moved: _Optional[int] = ..., left: _Optional[int] = ...) -> None: ...

class DiscardMessagesRequest(_message.Message):
    __slots__ = ("channel", "confirm")
    CHANNEL_FIELD_NUMBER: _ClassVar[int]
    CONFIRM_FIELD_NUMBER: _ClassVar[int]
    channel: str
    confirm: bool
    def __init__(self, channel: _Optional[str] = ..., confirm: _Optional[bool] = ...) -> None: ...

class DiscardMessagesResponse(_message.Message):
    __slots__ = ("discarded",)
    DISCARDED_FIELD_NUMBER: _ClassVar[int]
    discarded: int
    def __init__(self, discarded: _Optional[int] = ...) -> None: ...

class FindTelegramChatRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class FindTelegramChatResponse(_message.Message):
    __slots__ = ("ok", "chat_id", "name", "error", "error_code")
    OK_FIELD_NUMBER: _ClassVar[int]
    CHAT_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    ERROR_CODE_FIELD_NUMBER: _ClassVar[int]
    ok: bool
    chat_id: str
    name: str
    error: str
    error_code: _errors_pb2.Problem
    def __init__(self, ok: _Optional[bool] = ..., chat_id: _Optional[str] = ..., name: _Optional[str] = ..., error: _Optional[str] = ..., error_code: _Optional[_Union[_errors_pb2.Problem, _Mapping]] = ...) -> None: ...

class SetSettingsRequest(_message.Message):
    __slots__ = ("values", "secrets", "keep_secrets")
    class ValuesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    class SecretsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    VALUES_FIELD_NUMBER: _ClassVar[int]
    SECRETS_FIELD_NUMBER: _ClassVar[int]
    KEEP_SECRETS_FIELD_NUMBER: _ClassVar[int]
    values: _containers.ScalarMap[str, str]
    secrets: _containers.ScalarMap[str, str]
    keep_secrets: bool
    def __init__(self, values: _Optional[_Mapping[str, str]] = ..., secrets: _Optional[_Mapping[str, str]] = ..., keep_secrets: _Optional[bool] = ...) -> None: ...

class SetSettingsResponse(_message.Message):
    __slots__ = ("settings", "cleared_secrets")
    class SettingsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    SETTINGS_FIELD_NUMBER: _ClassVar[int]
    CLEARED_SECRETS_FIELD_NUMBER: _ClassVar[int]
    settings: _containers.ScalarMap[str, str]
    cleared_secrets: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, settings: _Optional[_Mapping[str, str]] = ..., cleared_secrets: _Optional[_Iterable[str]] = ...) -> None: ...

class SetSecretRequest(_message.Message):
    __slots__ = ("name", "value")
    NAME_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    name: str
    value: str
    def __init__(self, name: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...

class SetSecretResponse(_message.Message):
    __slots__ = ("secrets",)
    class SecretsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: Secret
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[Secret, _Mapping]] = ...) -> None: ...
    SECRETS_FIELD_NUMBER: _ClassVar[int]
    secrets: _containers.MessageMap[str, Secret]
    def __init__(self, secrets: _Optional[_Mapping[str, Secret]] = ...) -> None: ...

class CreateTokenRequest(_message.Message):
    __slots__ = ("name", "scope", "person")
    NAME_FIELD_NUMBER: _ClassVar[int]
    SCOPE_FIELD_NUMBER: _ClassVar[int]
    PERSON_FIELD_NUMBER: _ClassVar[int]
    name: str
    scope: _options_pb2.Scope
    person: str
    def __init__(self, name: _Optional[str] = ..., scope: _Optional[_Union[_options_pb2.Scope, str]] = ..., person: _Optional[str] = ...) -> None: ...

class CreateTokenResponse(_message.Message):
    __slots__ = ("token", "secret")
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    SECRET_FIELD_NUMBER: _ClassVar[int]
    token: Token
    secret: str
    def __init__(self, token: _Optional[_Union[Token, _Mapping]] = ..., secret: _Optional[str] = ...) -> None: ...

class ListTokensRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ListTokensResponse(_message.Message):
    __slots__ = ("tokens",)
    TOKENS_FIELD_NUMBER: _ClassVar[int]
    tokens: _containers.RepeatedCompositeFieldContainer[Token]
    def __init__(self, tokens: _Optional[_Iterable[_Union[Token, _Mapping]]] = ...) -> None: ...

class SetTokenScopeRequest(_message.Message):
    __slots__ = ("id", "scope")
    ID_FIELD_NUMBER: _ClassVar[int]
    SCOPE_FIELD_NUMBER: _ClassVar[int]
    id: str
    scope: _options_pb2.Scope
    def __init__(self, id: _Optional[str] = ..., scope: _Optional[_Union[_options_pb2.Scope, str]] = ...) -> None: ...

class SetTokenScopeResponse(_message.Message):
    __slots__ = ("token",)
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    token: Token
    def __init__(self, token: _Optional[_Union[Token, _Mapping]] = ...) -> None: ...

class RevokeTokenRequest(_message.Message):
    __slots__ = ("id",)
    ID_FIELD_NUMBER: _ClassVar[int]
    id: str
    def __init__(self, id: _Optional[str] = ...) -> None: ...

class RevokeTokenResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...
