"""The contract's RPCs, options and comments, as the generated modules hold them."""

import importlib
import pkgutil
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from google.protobuf import descriptor_pb2, message_factory
from google.protobuf.descriptor import EnumDescriptor, FieldDescriptor, MethodDescriptor
from google.protobuf.message import Message

import tantalus.v1
from buf.validate import validate_pb2
from tantalus.v1 import options_pb2

TIMESTAMP = "google.protobuf.Timestamp"
ERROR_TRAILER = "tantalus-error-bin"
MAX_MESSAGE_BYTES = 16 * 2**20
# Where descriptor.proto keeps things, as source_code_info paths spell it.
_KINDS = {4: ("message_type", "field"), 5: ("enum_type", "value"), 6: ("service", "method")}
_MEMBERS = 2


@dataclass(frozen=True, slots=True)
class Rpc:
    service: str  # "tantalus.v1.WatcherService"
    name: str  # "ListWatchers"
    request: type[Message]
    response: type[Message]
    streams: bool
    scope: str  # "read", "write" or "admin"
    tool: options_pb2.Tool | None

    @property
    def path(self) -> str:
        return f"/{self.service}/{self.name}"

    @property
    def python_name(self) -> str:
        return re.sub(r"(?<!^)(?=[A-Z])", "_", self.name).lower()


def option(descriptor: Any, extension: Any) -> Any:
    return descriptor.GetOptions().Extensions[extension]


@cache
def proto_files() -> list[Any]:
    names = sorted(module.name for module in pkgutil.iter_modules(tantalus.v1.__path__) if module.name.endswith("_pb2"))
    return [importlib.import_module(f"tantalus.v1.{name}").DESCRIPTOR for name in names]


@cache
def rpcs() -> tuple[Rpc, ...]:
    services = [service for file in proto_files() for service in file.services_by_name.values()]
    return tuple(_rpc(method) for service in services for method in service.methods)


def _rpc(method: MethodDescriptor) -> Rpc:
    tool = option(method, options_pb2.tool)
    return Rpc(
        service=method.containing_service.full_name,
        name=method.name,
        request=message_factory.GetMessageClass(method.input_type),
        response=message_factory.GetMessageClass(method.output_type),
        streams=method.server_streaming,
        scope=wire_names(options_pb2.Scope.DESCRIPTOR).get(option(method, options_pb2.scope), "admin"),
        tool=tool if tool.name else None,
    )


@cache
def wire_names(enum: EnumDescriptor) -> Mapping[int, str]:
    """Each value's spelling in tool JSON. The zero value means "not given", and has none."""
    prefix = enum.values_by_number[0].name.removesuffix("UNSPECIFIED")
    case = str.upper if option(enum, options_pb2.upper_case) else str.lower
    return {
        value.number: option(value, options_pb2.wire_name) or case(value.name.removeprefix(prefix))
        for value in enum.values
        if value.number
    }


@cache
def enum_numbers(enum: EnumDescriptor) -> Mapping[str, int]:
    """By spelling in lower case."""
    return {name.lower(): number for number, name in wire_names(enum).items()}


@cache
def shape_of(field: FieldDescriptor) -> int:
    return int(option(field, options_pb2.shape))


def rules_of(field: FieldDescriptor) -> validate_pb2.FieldRules:
    rules: validate_pb2.FieldRules = option(field, validate_pb2.field)
    return rules


def map_value(field: FieldDescriptor) -> FieldDescriptor | None:
    """The field that describes a map's values, or None if this is no map."""
    entry = field.message_type
    return entry.fields_by_name["value"] if entry and entry.GetOptions().map_entry else None


@cache
def comments() -> Mapping[str, str]:
    """By the full name of a service, RPC, message, field or enum, and by that of a value's enum plus its own."""
    shipped = descriptor_pb2.FileDescriptorSet.FromString((files(tantalus.v1) / "comments.binpb").read_bytes())
    by_name = {file.name: file for file in proto_files()}
    found = {}
    for file in shipped.file:
        source = descriptor_pb2.FileDescriptorProto.FromString(by_name[file.name].serialized_pb)
        for location in file.source_code_info.location:
            if name := _name_at(source, list(location.path)):
                found[f"{source.package}.{name}"] = "\n".join(map(str.strip, location.leading_comments.splitlines()))
    return found


def _name_at(file: descriptor_pb2.FileDescriptorProto, path: list[int]) -> str:
    if path[0] not in _KINDS or len(path) not in (2, 4):
        return ""
    kind, members = _KINDS[path[0]]
    parent = getattr(file, kind)[path[1]]
    if len(path) == 2:
        return str(parent.name)
    return f"{parent.name}.{getattr(parent, members)[path[3]].name}" if path[2] == _MEMBERS else ""
