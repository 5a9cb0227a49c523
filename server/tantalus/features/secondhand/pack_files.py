"""Finds and reads packs: those that come with Tantalus, and the owner's, which replace any of the same name."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from tantalus import worker
from tantalus.domain.errors import InvalidError, Issue, TooLargeError
from tantalus.domain.sections import validated
from tantalus.features.secondhand.pack import Pack
from tantalus.features.secondhand.sources.source_file import MAX_FILE_BYTES, FileMistakeError, values_in
from tantalus.words import Phrase, joined

BUILT_IN = Path(__file__).with_name("packs")
_SUFFIXES = (".yaml", ".yml")


class PackFiles:
    """Looks at the files each time, so that a change needs no restart. It waits for the worker."""

    def __init__(self, data_dir: Path) -> None:
        self.folder = data_dir / "packs"

    def files(self) -> dict[str, Path]:
        return _files_in(BUILT_IN) | _files_in(self.folder)

    def file_of(self, pack_id: str, where: str = "pack") -> Path:
        files = self.files()
        if pack_id not in files:
            raise InvalidError.of(Issue(where, Phrase("finds.no_such_pack", pack=pack_id, known=", ".join(files))))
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
            raise _wrong(path, FileMistakeError.of(*error.issues).message) from None
        if unknown := list(pack.unknown_keys()):
            raise _wrong(path, Phrase("own_file.pack.unknown", keys=", ".join(unknown[:10])))
        return pack

    def _with_base(self, path: Path, heirs: Sequence[Path]) -> dict[str, Any]:
        if path in heirs:
            raise _wrong(path, Phrase("own_file.pack.circle"))
        document = dict(_document(path))
        if not (base_id := str(document.pop("based_on", None) or "").lower()):
            return document
        # A pack of the owner's may amend the one that it replaces.
        files = self.files() | (_files_in(BUILT_IN) if base_id == path.stem.lower() else {})
        if base_id not in files:
            raise _wrong(path, Phrase("own_file.pack.no_base", base=repr(base_id)))
        base = self._with_base(files[base_id], [*heirs, path])
        return _merged({key: value for key, value in base.items() if key not in ("name_es", "name_en")}, document)


def _files_in(folder: Path) -> dict[str, Path]:
    paths = sorted(folder.glob("[!.]*"))
    return {path.stem.lower(): path for path in paths if path.suffix.lower() in _SUFFIXES}


def _merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    return base | {
        key: _merged(base[key], value) if isinstance(value, dict) and isinstance(base.get(key), dict) else value
        for key, value in changes.items()
        if value is not None
    }


def _document(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            document = _parsed(file.read(MAX_FILE_BYTES + 1), path)
    except OSError as error:
        raise _wrong(path, Phrase("own_file.pack.unreadable", said=error.strerror or "")) from None
    except worker.LimitError as error:
        raise _wrong(path, error.reason) from None
    except (InvalidError, TooLargeError) as error:
        raise FileMistakeError(error.message, hint=error.hint, issues=error.issues) from None
    if not (document and isinstance(document, dict)):
        raise _wrong(path, Phrase("own_file.pack.empty"))
    return document


@lru_cache(maxsize=16)
def _parsed(content: bytes, path: Path) -> object:
    name = Phrase("own_file.pack.name", file=path.name)
    return values_in(content, name) if path.parent == BUILT_IN else worker.run_blocking(values_in, content, name)


def _wrong(path: Path, problem: str) -> InvalidError:
    return FileMistakeError(joined([Phrase("own_file.pack.name", file=path.name), problem], ": "))
