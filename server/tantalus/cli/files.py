"""Reads the files that people name on the command line."""

import sys
from pathlib import Path

from w3lib.encoding import html_to_unicode

from tantalus.domain.errors import InvalidError, TooLargeError


def read_bytes(path: Path, limit: int) -> bytes:
    """The path "-" is standard input."""
    try:
        with sys.stdin.buffer if str(path) == "-" else path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise InvalidError(f"{path} cannot be read: {error.strerror}") from None
    if len(content) > limit:
        raise TooLargeError(f"{path} is larger than {limit // 2**20} MB")
    return content


def read_text(path: Path, limit: int) -> str:
    """UTF-8, or whatever its byte order mark says."""
    content = read_bytes(path, limit)
    text = html_to_unicode("text/plain; charset=utf-8", content)[1]
    if "\x00" in text or text.count("\ufffd") > content.count("\ufffd".encode()):
        raise InvalidError(f"{path} is not UTF-8 text", hint="Save it again with the encoding UTF-8.")
    return text
