"""Finds and reads packs: those that come with Tantalus, and the owner's, which replace any of the same name."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml

from tantalus.domain.errors import InvalidError, Issue
from tantalus.domain.sections import validated
from tantalus.features.secondhand.pack import Pack

BUILT_IN = Path(__file__).with_name("packs")
MAX_BYTES = 200_000
_SUFFIXES = (".yaml", ".yml")
_NOTHING = ("", "~", "null")


class Shelf:
    """Looks at the files each time, so that a change needs no restart."""

    def __init__(self, data_dir: Path) -> None:
        self.folder = data_dir / "packs"

    def files(self) -> dict[str, Path]:
        return _files_in(BUILT_IN) | _files_in(self.folder)

    def file_of(self, pack_id: str, where: str = "pack") -> Path:
        files = self.files()
        if pack_id not in files:
            raise InvalidError.of(Issue(where, f"there is no pack {pack_id!r}; choose one of {', '.join(files)}"))
        return files[pack_id]

    def get(self, pack_id: str, where: str = "pack") -> Pack:
        return self.read(self.file_of(pack_id, where))

    def all(self) -> tuple[list[Pack], list[str]]:
        """The packs that can be used, and what is wrong with the others."""
        packs, problems = [], []
        for path in self.files().values():
            try:
                packs.append(self.read(path))
            except InvalidError as error:
                problems.append(error.message)
        return packs, problems

    def read(self, path: Path) -> Pack:
        document = self._with_base(path, ())
        try:
            pack = validated(Pack, document | {"id": path.stem.lower()})
        except InvalidError as error:
            raise _wrong(path, error.message.removeprefix(": ")) from None
        if unknown := list(pack.unknown_keys()):
            raise _wrong(path, f"{', '.join(unknown[:10])}: not a known key")
        return pack

    def _with_base(self, path: Path, heirs: Sequence[Path]) -> dict[str, Any]:
        if path in heirs:
            raise _wrong(path, "based_on leads back to this pack")
        document = dict(_document(path))
        if not (base_id := str(document.pop("based_on", "")).lower()):
            return document
        # A pack of the owner's may amend the one that it replaces.
        files = self.files() | (_files_in(BUILT_IN) if base_id == path.stem.lower() else {})
        if base_id not in files:
            raise _wrong(path, f"based_on: there is no pack {base_id!r}")
        base = self._with_base(files[base_id], [*heirs, path])
        return _merged({key: value for key, value in base.items() if key not in ("name_es", "name_en")}, document)


def _files_in(folder: Path) -> dict[str, Path]:
    paths = sorted(folder.glob("[!.]*"))
    return {path.stem.lower(): path for path in paths if path.suffix.lower() in _SUFFIXES}


def _merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    return base | {
        key: _merged(base[key], value) if isinstance(value, dict) and isinstance(base.get(key), dict) else value
        for key, value in changes.items()
    }


def _document(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise _wrong(path, f"is larger than {MAX_BYTES // 1000} kB")
        document = _parsed(content)
    except OSError as error:
        raise _wrong(path, f"cannot be read: {error.strerror}") from None
    except yaml.MarkedYAMLError as error:
        raise _wrong(
            path, f"line {error.problem_mark.line + 1 if error.problem_mark else 1}: {error.problem}"
        ) from None
    except yaml.YAMLError:
        raise _wrong(path, "is not UTF-8 text; save it again with the encoding UTF-8") from None
    except RecursionError:
        raise _wrong(path, "is nested too deeply") from None
    if not isinstance(document, dict):
        raise _wrong(path, "must hold keys and values, such as `signals:`")
    return document


@lru_cache(maxsize=16)
def _parsed(content: bytes) -> object:
    return yaml.load(content, _TextLoader)


class _TextLoader(yaml.BaseLoader):
    """Leaves every value as text, so that the words "no" and "on" stay words."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping, seen = super().construct_mapping(node, deep), set()
        for key, _ in node.value:
            if key.value in seen:
                raise yaml.MarkedYAMLError(problem=f"{key.value} is given twice", problem_mark=key.start_mark)
            seen.add(key.value)
        return {key: value for key, value in mapping.items() if value not in _NOTHING}


def _wrong(path: Path, problem: str) -> InvalidError:
    return InvalidError(f"the pack {path.name}: {problem}")
