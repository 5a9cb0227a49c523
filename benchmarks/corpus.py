"""Labelled saved pages, which are kept outside the project."""

import argparse
import gzip
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

DEFAULT_INDEX = Path(__file__).parents[2] / "shared/corpus/index.jsonl"


@dataclass(frozen=True)
class Saved:
    name: str
    group: str
    url: str
    body: bytes
    expected: dict[str, Any]


def add_index_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("index", nargs="?", type=Path, default=DEFAULT_INDEX, help="the corpus's index.jsonl")


def saved_pages(index: Path) -> list[Saved]:
    if not index.is_file():
        raise SystemExit(f"There is no corpus index at {index}.")
    pages = []
    for entry in map(json.loads, index.read_bytes().splitlines()):
        file = index.parent / entry["file"]
        body = gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes()
        pages.append(Saved(entry["id"], entry["set"], entry["url"], body, entry["expect"]))
    return pages
