"""An installation to an export file, and from one."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import create_model

from tantalus import worker
from tantalus.alerts.channel import Channels
from tantalus.alerts.recorder import Recorder
from tantalus.core.settings import SettingsKeeper
from tantalus.core.transfer import exporting, shared_parts
from tantalus.core.transfer.importing import Importer, ImportReport
from tantalus.core.transfer.parts import Arrival, Part
from tantalus.domain.access import Token
from tantalus.domain.clock import Clock
from tantalus.domain.errors import TooLargeError
from tantalus.domain.export_file import ExportFile
from tantalus.domain.sections import Section, validated
from tantalus.store import watchers
from tantalus.store.database import Steps, Store, Tx
from tantalus.words import Phrase
from tantalus.worker import LimitError, Limits

File = TypeVar("File", str, bytes)
Found = TypeVar("Found")

READING_LIMITS = Limits(seconds=30, mib=180)


async def read_file(reader: Callable[[File], Found], file: File) -> Found:
    """Reads a file to import in the worker."""
    try:
        return await worker.run(reader, file, limits=READING_LIMITS)
    except LimitError as error:
        raise TooLargeError(Phrase("import.too_costly", reason=error.reason), hint=Phrase("import.in_parts")) from None


@dataclass(frozen=True, slots=True)
class Transfer:
    store: Store
    recorder: Recorder
    settings: SettingsKeeper
    channels: Channels
    features_parts: Callable[[], Sequence[Part[Any]]]
    clock: Clock

    async def export(self, caller: Token) -> str:
        settings, channels = self.settings(), self.channels.all()
        return await self.store.read_at_length(
            lambda tx: exporting.export(tx, self._parts(), caller, settings, channels)
        )

    async def import_(self, file: ExportFile, caller: Token, *, dry_run: bool = False) -> ImportReport:
        """All or nothing."""
        given, warnings = await asyncio.to_thread(self._checked, file.household)

        def job(tx: Tx) -> Steps[ImportReport]:
            arrival = Arrival(tx, self.clock(), caller, self.settings(), not watchers.count(tx), warnings)
            return Importer(arrival, self.recorder).run(file.watchers, given)

        report = await self.store.write_in_steps(job, rehearse=dry_run)
        await self.settings.load()
        await self.channels.load_readers(self.store)
        return report

    def _parts(self) -> list[Part[Any]]:
        return [*shared_parts.PARTS, *self.features_parts()]

    def _checked(self, household: dict[str, Any]) -> tuple[list[tuple[Part[Any], Any]], list[str]]:
        """Each part that the file has with its value, and warnings of the keys that are no part's."""
        parts = [part for part in self._parts() if household.get(part.key)] if household else []
        shapes: dict[str, Any] = {part.key: (part.shape, ...) for part in parts}
        checked = validated(create_model("Household", __base__=Section, **shapes), household, "household")
        unknown = (key for key, value in (checked.model_extra or {}).items() if value)
        warnings: list[str] = [Phrase("import.key_left_out", path=f"household.{key}", key=key) for key in unknown]
        return [(part, getattr(checked, part.key)) for part in parts], warnings
