"""Pictures on disk. When they outgrow their room, those that were shown longest ago go."""

import hashlib
import os
from pathlib import Path

MAX_BYTES = 100 * 2**20
_KEPT_SHARE = 0.8  # so that a full folder is not listed again for each new picture


class PictureFolder:
    """For one thread at a time."""

    def __init__(self, path: Path, max_bytes: int = MAX_BYTES) -> None:
        self._path = path
        self._max_bytes = max_bytes
        self._size: int | None = None

    def find(self, url: str) -> bytes | None:
        try:
            os.utime(self._file(url))
            return self._file(url).read_bytes()
        except FileNotFoundError:
            return None

    def keep(self, url: str, picture: bytes) -> None:
        self._path.mkdir(exist_ok=True)
        unfinished = self._path / "unfinished"
        unfinished.write_bytes(picture)
        unfinished.replace(self._file(url))
        if self._size is None or self._size + len(picture) > self._max_bytes:
            self._size = self._make_room()
        else:
            self._size += len(picture)

    def _make_room(self) -> int:
        files = {file: file.stat() for file in self._path.glob("*.webp")}
        size = sum(facts.st_size for facts in files.values())
        for file in sorted(files, key=lambda file: files[file].st_mtime_ns):
            if size <= self._max_bytes * _KEPT_SHARE:
                break
            file.unlink()
            size -= files[file].st_size
        return size

    def _file(self, url: str) -> Path:
        return self._path / f"{hashlib.sha256(url.encode()).hexdigest()[:32]}.webp"
