"""Wires the questions to sources, and bug reports."""

from contextlib import AsyncExitStack
from functools import partial

from tantalus.api.feature import Feature
from tantalus.core.parts import Parts
from tantalus.features.diagnosis.probing import shared_probes
from tantalus.features.diagnosis.service import DiagnosisService


def attach(parts: Parts, stack: AsyncExitStack) -> Feature:
    parts.probes.append(partial(shared_probes, parts.loader, parts.web_search))
    return Feature([DiagnosisService(parts.probes, parts.store, parts.loader, parts.clock)])
