from dataclasses import dataclass

from tantalus.alerts.recorder import Recorder
from tantalus.api.convert import build
from tantalus.api.views import target_view
from tantalus.core import verdicts
from tantalus.domain.access import Token
from tantalus.domain.clock import Clock
from tantalus.features.extension import typed_prices
from tantalus.features.extension.visits import Visit, VisitReading, Visits
from tantalus.rules.policy import limits_for
from tantalus.rules.verdict import judge
from tantalus.store.database import Store
from tantalus.v1 import extension_pb2 as pb


@dataclass(frozen=True, slots=True)
class ExtensionService:
    visits: Visits
    store: Store
    recorder: Recorder
    clock: Clock

    async def is_page_watched(self, request: pb.IsPageWatchedRequest, caller: Token) -> pb.IsPageWatchedResponse:
        return pb.IsPageWatchedResponse(watched=await self.visits.is_watched(request.url))

    async def read_visit(self, request: pb.ReadVisitRequest, caller: Token) -> pb.ReadVisitResponse:
        return pb.ReadVisitResponse(reading=await self._view(await self.visits.read(_visit(request.visit, caller))))

    async def watch_visit(self, request: pb.WatchVisitRequest, caller: Token) -> pb.WatchVisitResponse:
        below = request.below if request.HasField("below") else None
        return pb.WatchVisitResponse(
            reading=await self._view(await self.visits.watch(_visit(request.visit, caller), below))
        )

    async def type_price(self, request: pb.TypePriceRequest, caller: Token) -> pb.TypePriceResponse:
        typed, now = typed_prices.Typed(request.price, request.sold_out, caller.name), self.clock()
        watch = await self.store.write(typed_prices.record, self.recorder, request.target_id, typed, now)
        return pb.TypePriceResponse(target=target_view(watch, now))

    async def _view(self, read: VisitReading) -> pb.VisitReading:
        now = self.clock()
        verdict = limit = None
        if read.watches:
            first = read.watches[0]
            verdict = await self.store.read(verdicts.of_page, first, now)
            limit = limits_for(first, first.target.last_currency).as_set
        elif read.offer:  # without history it only suggests a limit
            verdict = judge(read.offer.price, read.offer.currency, (), now)
        targets = [target_view(watch, now) for watch in read.watches]
        return build(pb.VisitReading, read, targets=targets, verdict=verdict, limit_as_set=limit)


def _visit(visit: pb.Visit, caller: Token) -> Visit:
    return Visit(visit.url, visit.html, visit.age_s, caller.name)
