"""Sees that a request keeps the plain rules of its proto file: lengths, ranges and choices.

protovalidate has the last word, but holds 15 MiB once it is imported. So it is asked only about a request that does not
pass here, because it breaks a rule or has one that is not listed below.
"""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from google.protobuf.descriptor import Descriptor, FieldDescriptor
from google.protobuf.message import Message

from buf.validate import validate_pb2
from tantalus.contract.descriptors import map_value, option, rules_of

_KINDS = ("string", "bytes", "int32", "int64", "double", "enum", "repeated", "map")
# Each takes the value, the rule's own value and the field.
_RULES: Mapping[str, Callable[[Any, Any, Any], bool]] = {
    "len": lambda value, length, _: len(value) == length,
    **dict.fromkeys(("min_len", "min_items", "min_pairs"), lambda value, least, _: len(value) >= least),
    **dict.fromkeys(("max_len", "max_items", "max_pairs"), lambda value, most, _: len(value) <= most),
    "gt": lambda value, bound, _: value > bound,
    "gte": lambda value, bound, _: value >= bound,
    "lte": lambda value, bound, _: value <= bound,
    "in": lambda value, choices, _: value in choices,
    "not_in": lambda value, choices, _: value not in choices,
    "defined_only": lambda value, _, field: value in field.enum_type.values_by_number,
    # Python's $ would let a final line break pass.
    "pattern": lambda value, pattern, _: "\n" not in value and bool(re.search(pattern, value, re.ASCII)),
    "items": lambda values, rules, field: all(_keeps(each, rules, field) for each in values),
    "values": lambda pairs, rules, field: all(_keeps(each, rules, map_value(field)) for each in pairs.values()),
}


def passes(message: Message) -> bool:
    descriptor: Any = message.DESCRIPTOR
    given = dict(message.ListFields())
    if option(descriptor, validate_pb2.message).ListFields():
        return False
    if any(
        option(each, validate_pb2.oneof).required and not message.WhichOneof(each.name) for each in descriptor.oneofs
    ):
        return False
    for field, rules in _ruled(descriptor):
        if field not in given and rules.required:
            return False
        if (field in given or not field.has_presence) and not _keeps(getattr(message, field.name), rules, field):
            return False
    return all(passes(each) for field, value in given.items() for each in _messages_in(field, value))


def _keeps(value: Any, rules: Any, field: Any) -> bool:
    return all(
        kind.name == "required"
        or (
            kind.name in _KINDS
            and all(_keeps_one(value, rule.name, limit, field) for rule, limit in group.ListFields())
        )
        for kind, group in rules.ListFields()
    )


def _keeps_one(value: Any, rule: str, limit: Any, field: Any) -> bool:
    return rule in _RULES and _RULES[rule](value, limit, field)


def _messages_in(field: Any, value: Any) -> Any:
    if entry := map_value(field):
        return value.values() if entry.message_type else ()
    if field.message_type:
        return value if field.is_repeated else (value,)
    return ()


@cache
def _ruled(descriptor: Descriptor) -> list[tuple[FieldDescriptor, validate_pb2.FieldRules]]:
    return [(field, rules_of(field)) for field in descriptor.fields if rules_of(field).ListFields()]
