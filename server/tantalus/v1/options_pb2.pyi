from google.protobuf import descriptor_pb2 as _descriptor_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable
from typing import ClassVar as _ClassVar, Optional as _Optional

DESCRIPTOR: _descriptor.FileDescriptor

class Scope(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SCOPE_UNSPECIFIED: _ClassVar[Scope]
    SCOPE_READ: _ClassVar[Scope]
    SCOPE_WRITE: _ClassVar[Scope]
    SCOPE_ADMIN: _ClassVar[Scope]

class JsonShape(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    JSON_SHAPE_UNSPECIFIED: _ClassVar[JsonShape]
    JSON_SHAPE_INLINE: _ClassVar[JsonShape]
    JSON_SHAPE_AMOUNT: _ClassVar[JsonShape]
    JSON_SHAPE_DOCUMENT: _ClassVar[JsonShape]
    JSON_SHAPE_INLINE_DOCUMENT: _ClassVar[JsonShape]
    JSON_SHAPE_ISO_TIME: _ClassVar[JsonShape]
    JSON_SHAPE_OMIT_EMPTY: _ClassVar[JsonShape]
SCOPE_UNSPECIFIED: Scope
SCOPE_READ: Scope
SCOPE_WRITE: Scope
SCOPE_ADMIN: Scope
JSON_SHAPE_UNSPECIFIED: JsonShape
JSON_SHAPE_INLINE: JsonShape
JSON_SHAPE_AMOUNT: JsonShape
JSON_SHAPE_DOCUMENT: JsonShape
JSON_SHAPE_INLINE_DOCUMENT: JsonShape
JSON_SHAPE_ISO_TIME: JsonShape
JSON_SHAPE_OMIT_EMPTY: JsonShape
SCOPE_FIELD_NUMBER: _ClassVar[int]
scope: _descriptor.FieldDescriptor
TOOL_FIELD_NUMBER: _ClassVar[int]
tool: _descriptor.FieldDescriptor
SPARSE_FIELD_NUMBER: _ClassVar[int]
sparse: _descriptor.FieldDescriptor
SHAPE_FIELD_NUMBER: _ClassVar[int]
shape: _descriptor.FieldDescriptor
UPPER_CASE_FIELD_NUMBER: _ClassVar[int]
upper_case: _descriptor.FieldDescriptor
WIRE_NAME_FIELD_NUMBER: _ClassVar[int]
wire_name: _descriptor.FieldDescriptor

class Tool(_message.Message):
    __slots__ = ("name", "toolsets", "read_only", "destructive", "open_world", "third_party_text", "never_cut")
    NAME_FIELD_NUMBER: _ClassVar[int]
    TOOLSETS_FIELD_NUMBER: _ClassVar[int]
    READ_ONLY_FIELD_NUMBER: _ClassVar[int]
    DESTRUCTIVE_FIELD_NUMBER: _ClassVar[int]
    OPEN_WORLD_FIELD_NUMBER: _ClassVar[int]
    THIRD_PARTY_TEXT_FIELD_NUMBER: _ClassVar[int]
    NEVER_CUT_FIELD_NUMBER: _ClassVar[int]
    name: str
    toolsets: _containers.RepeatedScalarFieldContainer[str]
    read_only: bool
    destructive: bool
    open_world: bool
    third_party_text: bool
    never_cut: bool
    def __init__(self, name: _Optional[str] = ..., toolsets: _Optional[_Iterable[str]] = ..., read_only: _Optional[bool] = ..., destructive: _Optional[bool] = ..., open_world: _Optional[bool] = ..., third_party_text: _Optional[bool] = ..., never_cut: _Optional[bool] = ...) -> None: ...
