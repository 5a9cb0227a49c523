"""Cuts a run's work into transactions that are short enough for other writes to go between them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

Variant = TypeVar("Variant")

VARIANTS_IN_A_STEP = 40


def in_steps(products: Iterable[Sequence[Variant]]) -> Iterator[list[Variant]]:
    """A product's variants stay together, since they are one piece of news."""
    step: list[Variant] = []
    for variants in products:
        step += variants
        if len(step) >= VARIANTS_IN_A_STEP:
            yield step
            step = []
    if step:
        yield step
