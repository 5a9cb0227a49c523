"""Holds a request to the rules in its proto file."""

from typing import Any

from google.protobuf.message import Message

from tantalus.api import plain_rules
from tantalus.contract.descriptors import map_value, rules_of
from tantalus.domain.errors import InvalidArgumentsError, Issue
from tantalus.words import Phrase

# The phrase for each rule, by its id without the field's type. Its values are the field's own rules, by name.
_CODES = {
    "required": "rule.required",
    "gte": "rule.gte",
    "gt": "rule.gt",
    "lte": "rule.lte",
    "gte_lte": "rule.gte_lte",
    "gt_lte": "rule.gt_lte",
    "min_len": "rule.min_len",
    "max_len": "rule.max_len",
    "min_items": "rule.required",
    "max_items": "rule.max_items",
    "in": "rule.enum",
    "defined_only": "rule.enum",
}


def validate(request: Message) -> None:
    if plain_rules.passes(request):
        return
    import protovalidate

    if violations := protovalidate.collect_violations(request):
        raise InvalidArgumentsError.of(*(_issue(request, each.proto) for each in violations[:10]))


def _issue(request: Message, violation: Any) -> Issue:
    path = [element.field_name for element in violation.field.elements]
    code, limits = _CODES.get(violation.rule_id.rpartition(".")[2], "rule.broken"), _limits(request, path, violation)
    if code == "rule.min_len" and limits["min_len"] == "1":
        code = "rule.required"
    return Issue(".".join(path), Phrase(code, english=violation.message, **limits))


def _limits(request: Message, path: list[str], violation: Any) -> dict[str, str]:
    """The numbers in the group of rules that was broken."""
    message: Any = request.DESCRIPTOR
    for name in path:
        field = message.fields_by_name[name]
        message = (map_value(field) or field).message_type
    rules: Any = rules_of(field)
    for element in violation.rule.elements[:-1]:
        rules = getattr(rules, element.field_name)
    return {rule.name: f"{value:.12g}" for rule, value in rules.ListFields() if type(value) in (int, float)}
