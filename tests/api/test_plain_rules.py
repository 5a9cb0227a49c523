"""The quick check agrees with protovalidate, on values at and around every limit in the contract."""

import math
import random

import protovalidate
from google.protobuf.descriptor import FieldDescriptor

from tantalus.api.plain_rules import passes
from tantalus.contract.descriptors import map_value, rpcs, rules_of


def numbers_in(rules):
    for field, value in rules.ListFields():
        if field.message_type and not field.is_repeated:
            yield from numbers_in(value)
        elif type(value) in (int, float):
            yield from (value - 1, value, value + 1)


def scalar(field, near, chance):
    size = min(max(int(near), 0), 300_000)
    return {
        FieldDescriptor.TYPE_STRING: chance.choice(["é" * size, "1" * size, "12\n", "es", "a"]),
        FieldDescriptor.TYPE_BYTES: b"x" * size,
        FieldDescriptor.TYPE_BOOL: True,
        FieldDescriptor.TYPE_DOUBLE: chance.choice([near, near, math.nan]),
        FieldDescriptor.TYPE_ENUM: chance.choice([0, 1, 1, 2, 99]),
    }.get(field.type, min(int(near), 2**31 - 1) if field.type == FieldDescriptor.TYPE_INT32 else size)


def fill(message, chance, depth=0):
    for field in message.DESCRIPTOR.fields:
        if chance.random() < 0.5 or depth > 2:
            continue
        near = chance.choice([1, *numbers_in(rules_of(field))])
        held, inner = getattr(message, field.name), map_value(field) or field
        for place in range(chance.choice([1, min(max(int(near), 0), 101)]) if field.is_repeated else 1):
            if inner.message_type:
                part = held[str(place)] if map_value(field) else held.add() if field.is_repeated else held
                fill(part, chance, depth + 1 + 2 * bool(place))
            elif map_value(field):
                held[str(place)] = scalar(inner, near, chance)
            elif field.is_repeated:
                held.append(scalar(field, near, chance))
            else:
                setattr(message, field.name, scalar(field, near, chance))
    return message


def test_it_passes_what_protovalidate_passes_and_nothing_else():
    chance, verdicts = random.Random(1), []
    for rpc in rpcs():
        for _ in range(25):
            request = fill(rpc.request(), chance)
            verdicts.append(passes(request))
            assert verdicts[-1] == (not protovalidate.collect_violations(request)), str(request)[:500]
    assert 0.2 < sum(verdicts) / len(verdicts) < 0.8
