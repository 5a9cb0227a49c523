import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from tantalus import __version__, worker
from tantalus.api.convert import build
from tantalus.api.views import inspection_view
from tantalus.contract.codec import Json, to_json
from tantalus.core.page_loader import Inspection, LoadedPage, PageLoader
from tantalus.core.probes import ProbeSource
from tantalus.domain.access import Token
from tantalus.domain.clock import Clock
from tantalus.domain.offers import Correction
from tantalus.domain.watching import Target
from tantalus.features.diagnosis import probing, report_file
from tantalus.read.recipe import Response
from tantalus.store import corrections, targets
from tantalus.store.database import Store
from tantalus.v1 import diagnosis_pb2 as pb
from tantalus.worker import Limits

MAX_REPORTED_OFFERS = 100
_PACKING = Limits(seconds=60)  # each pattern goes over the whole page


@dataclass(frozen=True, slots=True)
class DiagnosisService:
    probes: Sequence[ProbeSource]
    store: Store
    loader: PageLoader
    clock: Clock

    async def probe_sources(self, request: pb.ProbeSourcesRequest, caller: Token) -> pb.ProbeSourcesResponse:
        # On a thread, since a source may read a file of the household's.
        probes = await asyncio.to_thread(lambda: [probe for source in self.probes for probe in source()])
        probed = await probing.ask_all(probes)
        return build(pb.ProbeSourcesResponse, sources=probed)

    async def report_target(self, request: pb.ReportTargetRequest, caller: Token) -> pb.ReportTargetResponse:
        target = (await self.store.read(targets.get, request.target_id)).target
        correction = await self.store.read(corrections.of_site, target.site)
        loaded, failure = await self.loader.capture(target, correction)
        now, page = datetime.fromtimestamp(self.clock(), UTC), loaded.page if loaded else None
        facts = {
            "version": __version__,
            "made": now.isoformat(timespec="seconds"),
            "target": _about(target, correction),
            "problem": str(failure.message) if failure else "",
            "reading": _reading(target.url, loaded) if loaded else None,
        }
        response = Response(page.body, page.url, page.status, dict(page.headers)) if page else None
        return build(
            pb.ReportTargetResponse,
            file=await worker.run(report_file.pack, facts, response, limits=_PACKING),
            file_name=f"tantalus-{target.site}-{now:%Y%m%d-%H%M%S}.zip",
            has_page=page is not None,
            problem=failure.message if failure else "",
        )


def _reading(url: str, loaded: LoadedPage) -> Json:
    return to_json(inspection_view(url, Inspection(loaded), MAX_REPORTED_OFFERS))


def _about(target: Target, correction: Correction) -> Json:
    """What decides the reading, and what was last made of it. The household's limits, labels and notes stay home."""
    return {
        **{name: str(getattr(target, name)) for name in ("url", "sku", "ean", "adapter", "fetch_tier", "last_error")},
        "variant": target.variant or target.memory.variant_name,
        "correction": {"price": correction.price, "availability": correction.availability},
        "last_state": str(target.last_state),
        "last_price": f"{target.last_price} {target.last_currency}" if target.last_price else "",
    }
