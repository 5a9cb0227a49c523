"""Wires mail deals and the noise report."""

from contextlib import AsyncExitStack
from functools import partial

from tantalus.api.dispatch import Addition
from tantalus.api.feature import Feature
from tantalus.core.parts import Parts
from tantalus.core.runner import SharedRoutine
from tantalus.core.scheduler import Job
from tantalus.domain.clock import DAY
from tantalus.features.mail import endings, recording
from tantalus.features.mail.bargains import bargains_of
from tantalus.features.mail.hub_mail import MailGateway
from tantalus.features.mail.library import LibraryFile
from tantalus.features.mail.noise_reader import NoiseReader
from tantalus.features.mail.outcome import KIND
from tantalus.features.mail.scanner import Scanner
from tantalus.features.mail.service import MailService
from tantalus.v1.system_pb2 import GetOverviewResponse, GetStatusResponse
from tantalus.words import Phrase


def attach(parts: Parts, stack: AsyncExitStack) -> Feature:
    store, settings, clock = parts.store, parts.settings, parts.clock
    gateway, library = MailGateway(parts.hub, clock), LibraryFile(parts.variables)
    scanner = Scanner(store, gateway, library, parts.runner, parts.recorder, settings, clock)
    parts.runner.add(
        SharedRoutine(
            KIND,
            lambda _: scanner.scan(),
            Phrase("mail.source"),
            title=lambda: Phrase("mail.title").in_language(parts.settings().language),
        )
    )
    parts.bargain_sources.append(bargains_of)
    parts.agenda.add_source(partial(endings.entries, settings))
    parts.outbox.latest_sources.append(partial(endings.latest_of, clock))
    service = MailService(store, parts.recorder, settings, clock, scanner, NoiseReader(store, settings, clock))
    return Feature(
        [service],
        jobs=[
            Job("mail settings", 30, scanner.follow_settings),
            Job("mail tidying", DAY, lambda: parts.store.write(recording.tidy, parts.clock()), watches=False),
        ],
        additions=[
            Addition(GetStatusResponse, service.add_to_status),
            Addition(GetOverviewResponse, service.add_warning),
        ],
    )
