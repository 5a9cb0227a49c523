from buf.validate import validate_pb2 as _validate_pb2
from tantalus.v1 import options_pb2 as _options_pb2
from tantalus.v1 import targets_pb2 as _targets_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class LivePoint(_message.Message):
    __slots__ = ("x", "y")
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    x: int
    y: int
    def __init__(self, x: _Optional[int] = ..., y: _Optional[int] = ...) -> None: ...

class LiveScroll(_message.Message):
    __slots__ = ("at", "dx", "dy")
    AT_FIELD_NUMBER: _ClassVar[int]
    DX_FIELD_NUMBER: _ClassVar[int]
    DY_FIELD_NUMBER: _ClassVar[int]
    at: LivePoint
    dx: int
    dy: int
    def __init__(self, at: _Optional[_Union[LivePoint, _Mapping]] = ..., dx: _Optional[int] = ..., dy: _Optional[int] = ...) -> None: ...

class LiveInput(_message.Message):
    __slots__ = ("tap", "press", "move", "release", "scroll", "text", "key")
    TAP_FIELD_NUMBER: _ClassVar[int]
    PRESS_FIELD_NUMBER: _ClassVar[int]
    MOVE_FIELD_NUMBER: _ClassVar[int]
    RELEASE_FIELD_NUMBER: _ClassVar[int]
    SCROLL_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    tap: LivePoint
    press: LivePoint
    move: LivePoint
    release: LivePoint
    scroll: LiveScroll
    text: str
    key: str
    def __init__(self, tap: _Optional[_Union[LivePoint, _Mapping]] = ..., press: _Optional[_Union[LivePoint, _Mapping]] = ..., move: _Optional[_Union[LivePoint, _Mapping]] = ..., release: _Optional[_Union[LivePoint, _Mapping]] = ..., scroll: _Optional[_Union[LiveScroll, _Mapping]] = ..., text: _Optional[str] = ..., key: _Optional[str] = ...) -> None: ...

class ResolveTargetRequest(_message.Message):
    __slots__ = ("target_id", "url")
    TARGET_ID_FIELD_NUMBER: _ClassVar[int]
    URL_FIELD_NUMBER: _ClassVar[int]
    target_id: str
    url: str
    def __init__(self, target_id: _Optional[str] = ..., url: _Optional[str] = ...) -> None: ...

class ResolveTargetResponse(_message.Message):
    __slots__ = ("opened", "check")
    OPENED_FIELD_NUMBER: _ClassVar[int]
    CHECK_FIELD_NUMBER: _ClassVar[int]
    opened: str
    check: _targets_pb2.Check
    def __init__(self, opened: _Optional[str] = ..., check: _Optional[_Union[_targets_pb2.Check, _Mapping]] = ...) -> None: ...

class OpenLivePageRequest(_message.Message):
    __slots__ = ("target_id", "width", "height")
    TARGET_ID_FIELD_NUMBER: _ClassVar[int]
    WIDTH_FIELD_NUMBER: _ClassVar[int]
    HEIGHT_FIELD_NUMBER: _ClassVar[int]
    target_id: str
    width: int
    height: int
    def __init__(self, target_id: _Optional[str] = ..., width: _Optional[int] = ..., height: _Optional[int] = ...) -> None: ...

class OpenLivePageResponse(_message.Message):
    __slots__ = ("page_id", "width", "height")
    PAGE_ID_FIELD_NUMBER: _ClassVar[int]
    WIDTH_FIELD_NUMBER: _ClassVar[int]
    HEIGHT_FIELD_NUMBER: _ClassVar[int]
    page_id: str
    width: int
    height: int
    def __init__(self, page_id: _Optional[str] = ..., width: _Optional[int] = ..., height: _Optional[int] = ...) -> None: ...

class StreamLivePageRequest(_message.Message):
    __slots__ = ("page_id",)
    PAGE_ID_FIELD_NUMBER: _ClassVar[int]
    page_id: str
    def __init__(self, page_id: _Optional[str] = ...) -> None: ...

class StreamLivePageResponse(_message.Message):
    __slots__ = ("jpeg", "url")
    JPEG_FIELD_NUMBER: _ClassVar[int]
    URL_FIELD_NUMBER: _ClassVar[int]
    jpeg: bytes
    url: str
    def __init__(self, jpeg: _Optional[bytes] = ..., url: _Optional[str] = ...) -> None: ...

class SendLiveInputRequest(_message.Message):
    __slots__ = ("page_id", "inputs")
    PAGE_ID_FIELD_NUMBER: _ClassVar[int]
    INPUTS_FIELD_NUMBER: _ClassVar[int]
    page_id: str
    inputs: _containers.RepeatedCompositeFieldContainer[LiveInput]
    def __init__(self, page_id: _Optional[str] = ..., inputs: _Optional[_Iterable[_Union[LiveInput, _Mapping]]] = ...) -> None: ...

class SendLiveInputResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class CloseLivePageRequest(_message.Message):
    __slots__ = ("page_id",)
    PAGE_ID_FIELD_NUMBER: _ClassVar[int]
    page_id: str
    def __init__(self, page_id: _Optional[str] = ...) -> None: ...

class CloseLivePageResponse(_message.Message):
    __slots__ = ("check",)
    CHECK_FIELD_NUMBER: _ClassVar[int]
    check: _targets_pb2.Check
    def __init__(self, check: _Optional[_Union[_targets_pb2.Check, _Mapping]] = ...) -> None: ...
