"""What import-linter cannot hold: shared code has no branch for one shop or one feature."""

import ast
import re

from tantalus.contract.descriptors import wire_names
from tantalus.domain.shop_apis import ADAPTERS
from tantalus.v1.targets_pb2 import Adapter
from tests.words.source import SERVER

SHARED = ("alerts", "api", "core", "domain", "fetch", "gateway", "rules", "store", "text", "worker")
NAMED = re.compile(r"nvidia|amazon|home_?depot|shopify|wallapop|vinted|ebay|secondhand|radar|shopper", re.IGNORECASE)
# The public list of modes, and a key that the import format has.
ALLOWED = {"domain/config.py: SECONDHAND", "domain/export_file.py: radar_baseline_done"}


def names_and_texts(source):
    tree = ast.parse(source)
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if node not in docstrings:
            yield from (value for _, value in ast.iter_fields(node) if isinstance(value, str))


def test_shared_code_names_no_shop_and_no_feature():
    files = (file for package in SHARED for file in (SERVER / package).rglob("*.py") if "migrations" not in file.parts)
    sources = {file.relative_to(SERVER).as_posix(): file.read_text("utf-8") for file in files}
    named = {
        f"{path}: {text}"
        for path, source in sources.items()
        if NAMED.search(source)
        for text in filter(NAMED.search, names_and_texts(source))
    }
    assert named == ALLOWED


def test_each_adapter_of_shops_toml_can_be_sent():
    assert set(ADAPTERS) <= set(wire_names(Adapter.DESCRIPTOR).values())
