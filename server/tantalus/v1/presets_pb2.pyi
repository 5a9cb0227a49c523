from buf.validate import validate_pb2 as _validate_pb2
from tantalus.v1 import options_pb2 as _options_pb2
from tantalus.v1 import watchers_pb2 as _watchers_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Preset(_message.Message):
    __slots__ = ("id", "name", "mode", "notes", "targets", "enabled", "installed", "watcher_id")
    ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    MODE_FIELD_NUMBER: _ClassVar[int]
    NOTES_FIELD_NUMBER: _ClassVar[int]
    TARGETS_FIELD_NUMBER: _ClassVar[int]
    ENABLED_FIELD_NUMBER: _ClassVar[int]
    INSTALLED_FIELD_NUMBER: _ClassVar[int]
    WATCHER_ID_FIELD_NUMBER: _ClassVar[int]
    id: str
    name: str
    mode: _watchers_pb2.WatcherMode
    notes: str
    targets: int
    enabled: bool
    installed: bool
    watcher_id: str
    def __init__(self, id: _Optional[str] = ..., name: _Optional[str] = ..., mode: _Optional[_Union[_watchers_pb2.WatcherMode, str]] = ..., notes: _Optional[str] = ..., targets: _Optional[int] = ..., enabled: _Optional[bool] = ..., installed: _Optional[bool] = ..., watcher_id: _Optional[str] = ...) -> None: ...

class InstalledPreset(_message.Message):
    __slots__ = ("id", "name")
    ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    id: str
    name: str
    def __init__(self, id: _Optional[str] = ..., name: _Optional[str] = ...) -> None: ...

class ListPresetsRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ListPresetsResponse(_message.Message):
    __slots__ = ("presets",)
    PRESETS_FIELD_NUMBER: _ClassVar[int]
    presets: _containers.RepeatedCompositeFieldContainer[Preset]
    def __init__(self, presets: _Optional[_Iterable[_Union[Preset, _Mapping]]] = ...) -> None: ...

class InstallPresetsRequest(_message.Message):
    __slots__ = ("ids", "start")
    IDS_FIELD_NUMBER: _ClassVar[int]
    START_FIELD_NUMBER: _ClassVar[int]
    ids: _containers.RepeatedScalarFieldContainer[str]
    start: bool
    def __init__(self, ids: _Optional[_Iterable[str]] = ..., start: _Optional[bool] = ...) -> None: ...

class InstallPresetsResponse(_message.Message):
    __slots__ = ("created",)
    CREATED_FIELD_NUMBER: _ClassVar[int]
    created: _containers.RepeatedCompositeFieldContainer[InstalledPreset]
    def __init__(self, created: _Optional[_Iterable[_Union[InstalledPreset, _Mapping]]] = ...) -> None: ...
