"""Finds what the features put into an export: the `PARTS` of each one's exported.py."""

from importlib import import_module
from importlib.resources import files
from typing import Any

from tantalus.core.transfer.parts import Part


def exported_parts() -> list[Part[Any]]:
    names = sorted(each.name for each in files("tantalus.features").iterdir() if (each / "exported.py").is_file())
    return [part for name in names for part in import_module(f"tantalus.features.{name}.exported").PARTS]
