"""Tells a file's kind from its bytes, and reads it. It runs in the worker."""

import io
import re

from tantalus.domain.errors import InvalidError
from tantalus.domain.export_file import ExportFile, read_export
from tantalus.domain.text import decoded
from tantalus.features.upkeep.moving.belongings import Belongings
from tantalus.features.upkeep.moving.changedetection import read_backup
from tantalus.features.upkeep.moving.link_list import read_links
from tantalus.words import Phrase

_ZIP_START = b"PK\x03\x04"
_EXPORT_KEY = re.compile(r'"watchers"\s*:')


def read_file(file: bytes) -> Belongings | ExportFile:
    if file.startswith(_ZIP_START):
        found = read_backup(io.BytesIO(file))
    elif (text := decoded(file)).lstrip().startswith(("{", "[")):
        return read_export(text)
    elif _EXPORT_KEY.search(text):
        raise InvalidError(Phrase("import.text_before"), hint=Phrase("import.begin_with_brace"))
    else:
        found = read_links(text)
    if not found.pages:
        raise InvalidError(Phrase("import.nothing"), hint=next(iter(found.left_out), Phrase("import.kinds")))
    return found
