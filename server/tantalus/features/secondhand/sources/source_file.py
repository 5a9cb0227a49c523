"""Reads a sources.yaml or a pack, and reports each mistake with its line and option."""

import re
from collections.abc import Hashable, Mapping, Sequence
from typing import Any, TypeVar

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from tantalus.domain.errors import InvalidError, Issue, TooLargeError
from tantalus.domain.sections import complaint
from tantalus.features.secondhand.sources.definition import Options, UnknownOptionError
from tantalus.words import Phrase, joined, number

MAX_FILE_BYTES = 2**18
_MOST_VALUES = 200_000
AnyOptions = TypeVar("AnyOptions", bound=Options)
OptionPath = Sequence[str | int]

_KEPT_TAGS = ("tag:yaml.org,2002:null", "tag:yaml.org,2002:merge")
_STRAYS = {"\t": "own_file.tab", "\xa0": "own_file.no_break_space", "```": "own_file.code_fence"}
_PLAIN_WORDS = {
    "missing": "rule.missing",
    "model_type": "own_file.options",
    "dict_type": "own_file.options",
    "tuple_type": "own_file.list",
    "string_type": "own_file.text",
    "bool_parsing": "own_file.switch",
    "float_parsing": "own_file.number",
    "int_parsing": "own_file.whole_number",
    "zoneinfo_str": "own_file.zone",
}


class FileMistakeError(InvalidError):
    """In a file of the owner's. People need its line and option too, unlike the path of a request's field."""

    @classmethod
    def of(cls, *issues: Issue, hint: str = "") -> "FileMistakeError":
        shown = issues[:10]
        return cls(joined(joined(issue, ": ") for issue in shown), hint=hint, issues=shown)


class _Loader(yaml.SafeLoader):
    """Leaves each scalar as text for its option to judge, so that a source called `no` is not False."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        first: [(tag, pattern) for tag, pattern in resolvers if tag in _KEPT_TAGS]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        """YAML would let the second of two equal names win silently."""
        node = super().compose_mapping_node(anchor)
        seen: set[Hashable] = set()
        for name in (name for name, _ in node.value if isinstance(name, yaml.ScalarNode)):
            if name.value in seen:
                problem = Phrase("own_file.twice", name=name.value)
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=name.start_mark)
            seen.add(name.value)
        return node


def _size_of(node: yaml.Node, known: dict[int, int]) -> int:
    """With its aliases spelled out. A few lines of them can stand for millions of values."""
    if id(node) not in known:
        inner = [each for pair in node.value for each in pair] if isinstance(node, yaml.MappingNode) else node.value
        known[id(node)] = 1 + (0 if isinstance(inner, str) else sum(_size_of(each, known) for each in inner))
    return known[id(node)]


def _unseen_cause(mark: yaml.Mark | None) -> str | None:
    """What editors and pasting leave behind, and YAML's own words do not name."""
    if mark is None or mark.buffer is None:
        return None
    nearby = "\n".join(mark.buffer.splitlines()[max(0, mark.line - 1) : mark.line + 1])
    return next((Phrase(cause) for stray, cause in _STRAYS.items() if stray in nearby), None)


class YamlFile:
    """The values in a file, and where they stand."""

    def __init__(self, content: bytes, name: str) -> None:
        self._name = name
        if len(content) > MAX_FILE_BYTES:
            raise TooLargeError(Phrase("own_file.too_large", file=name, kb=MAX_FILE_BYTES // 1024))
        try:
            loader = _Loader(content)
            self._root = loader.get_single_node()
            if self._root and _size_of(self._root, {}) > _MOST_VALUES:
                raise TooLargeError(Phrase("own_file.aliases", file=name, most=number(_MOST_VALUES)))
            self.values: Any = (loader.construct_document(self._root) if self._root else None) or {}
        except yaml.MarkedYAMLError as error:
            mark = error.problem_mark
            place = Phrase("own_file.column", file=name, line=mark.line + 1, column=mark.column + 1) if mark else name
            said = error.problem or ""
            problem = _unseen_cause(mark) or (
                said if isinstance(said, Phrase) else Phrase("own_file.syntax", said=said)
            )
            raise FileMistakeError.of(Issue(place, problem), hint=Phrase("own_file.syntax_hint")) from None
        except yaml.YAMLError:
            raise FileMistakeError(
                Phrase("own_file.not_utf_8", file=name), hint=Phrase("own_file.save_again")
            ) from None
        except (RecursionError, ValueError):
            raise FileMistakeError(Phrase("own_file.nested", file=name)) from None

    def checked(self, kind: type[AnyOptions], values: Any, at: OptionPath = ()) -> AnyOptions:
        """Raises FileMistakeError."""
        try:
            return kind.model_validate(values)
        except ValidationError as error:
            raise FileMistakeError.of(*(self._issue_from(problem, at) for problem in error.errors())) from None

    def issue(self, path: OptionPath, problem: str) -> Issue:
        line = Phrase("own_file.line", file=self._name, line=self._line_of(path))
        return Issue(joined([line, ".".join(map(str, path))], ", "), problem)

    def _issue_from(self, problem: ErrorDetails, at: OptionPath) -> Issue:
        path, context = [*at, *(step for step in problem["loc"] if step != "[key]")], problem.get("ctx", {})
        if isinstance(unknown := context.get("error"), UnknownOptionError):
            path.append(unknown.name)
        if expected := context.get("expected"):
            choices = ", ".join(re.findall(r"'(\w+)'", expected))
            return self.issue(path, Phrase("own_file.choice", expected=expected, choices=choices))
        plain = _PLAIN_WORDS.get(problem["type"])
        return self.issue(path, Phrase(plain) if plain else complaint(problem))

    def _line_of(self, path: OptionPath) -> int:
        """For an option that is missing, the line of the nearest one around it."""
        node, line = self._root, 0
        for step in path:
            children: Mapping[str | int, tuple[yaml.Node, yaml.Node]] = {}
            if isinstance(node, yaml.MappingNode):
                children = {str(name.value): (name, value) for name, value in node.value}
            elif isinstance(node, yaml.SequenceNode):
                children = {index: (item, item) for index, item in enumerate(node.value)}
            if step not in children:
                break
            start, node = children[step]
            line = start.start_mark.line
        return line + 1


def values_in(content: bytes, name: str) -> Any:
    return YamlFile(content, name).values
