"""Wires mail deals and the noise report."""

from contextlib import AsyncExitStack

from tantalus.api.dispatch import Addition
from tantalus.api.mail import MailService
from tantalus.core.parts import Parts
from tantalus.core.scheduler import Job
from tantalus.daemon.feature import Feature
from tantalus.domain.clock import DAY
from tantalus.features.mail import recording
from tantalus.features.mail.noise_reader import NoiseReader
from tantalus.features.mail.scanner import Scanner
from tantalus.v1.system_pb2 import GetOverviewResponse, GetStatusResponse


async def attach(parts: Parts, stack: AsyncExitStack) -> Feature:
    scanner = Scanner(parts)
    service = MailService(parts, scanner, NoiseReader(parts.store, parts.settings, parts.clock))
    return Feature(
        [service],
        jobs=[
            Job("mail", 30, scanner.run_due),
            Job("mail tidying", DAY, lambda: parts.store.write(recording.tidy, parts.clock()), watches=False),
        ],
        additions=[
            Addition(GetStatusResponse, service.add_to_status),
            Addition(GetOverviewResponse, service.add_warning),
        ],
    )
