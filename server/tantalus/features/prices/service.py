from dataclasses import dataclass

from tantalus.api.convert import build, member
from tantalus.core import pricing, verdicts
from tantalus.core.people import require_self_or_admin
from tantalus.domain.access import Token
from tantalus.domain.clock import Clock
from tantalus.domain.errors import InvalidError, Issue
from tantalus.domain.money import Money
from tantalus.domain.people import seeing_all
from tantalus.domain.verdicts import Verdict
from tantalus.features.prices import terms
from tantalus.features.prices.digests import Digests
from tantalus.features.prices.exchange import Exchange
from tantalus.features.prices.timetable import Every, Timetable, Weekday, typed_time
from tantalus.store import costs, people, targets, watchers
from tantalus.store.database import Store, Tx
from tantalus.v1 import prices_pb2 as pb
from tantalus.words import Phrase


@dataclass(frozen=True, slots=True)
class PriceService:
    store: Store
    exchange: Exchange
    digests: Digests
    clock: Clock

    async def get_verdict(self, request: pb.GetVerdictRequest, caller: Token) -> pb.GetVerdictResponse:
        offered = terms.typed_price(request.price, "price")
        name, verdict = await self.store.read(self._verdict, request.id, offered)
        if offered and verdict.lacks_rate:
            with seeing_all():  # new rates reprice presents too
                await self.exchange.renew(for_a_question=True)
            name, verdict = await self.store.read(self._verdict, request.id, offered)
        return build(pb.GetVerdictResponse, name=name, verdict=verdict)

    async def get_pricing(self, request: pb.GetPricingRequest, caller: Token) -> pb.GetPricingResponse:
        return pb.GetPricingResponse(pricing=await self.store.read(self._pricing))

    async def set_currency(self, request: pb.SetCurrencyRequest, caller: Token) -> pb.SetCurrencyResponse:
        await self.store.write(terms.set_currency, request.currency)
        return pb.SetCurrencyResponse(pricing=await self._repriced(""))

    async def set_postage(self, request: pb.SetPostageRequest, caller: Token) -> pb.SetPostageResponse:
        site = await self.store.write(
            terms.set_postage, request.shop, request.amount, request.free_above, request.import_pct
        )
        return pb.SetPostageResponse(pricing=await self._repriced(site))

    async def get_digest(self, request: pb.GetDigestRequest, caller: Token) -> pb.GetDigestResponse:
        person_id = await self.store.read(people.id_of, request.person) or caller.person_id
        digest = await self.store.read_at_length(self.digests.so_far, person_id)
        times = await self.store.read(self.digests.timetable, person_id)
        return build(pb.GetDigestResponse, **_shown(times), lines=list(digest.lines()))

    async def set_digest(self, request: pb.SetDigestRequest, caller: Token) -> pb.SetDigestResponse:
        if named := await self.store.read(people.id_of, request.person):
            require_self_or_admin(caller, named)
        every = member(Every, pb.DigestEvery, request.every) if request.every else None
        weekday = member(Weekday, pb.Weekday, request.weekday) if request.weekday else None
        at = typed_time(request.at) if request.at.strip() else None
        times = await self.store.write(self.digests.choose, named or caller.person_id, every, at, weekday)
        return build(pb.SetDigestResponse, **_shown(times))

    async def _repriced(self, site: str) -> pb.Pricing:
        """Presents that the caller cannot see are repriced too."""
        with seeing_all():
            await self.store.write(terms.reprice, site, self.clock())
        return await self.store.read(self._pricing)

    def _verdict(self, tx: Tx, given: str, offered: Money | None) -> tuple[str, Verdict]:
        """With the product's name."""
        now = self.clock()
        if watch := targets.find(tx, given):
            verdict = verdicts.of_page(tx, watch, now)
        elif cheapest := verdicts.of_watchers(tx, [watchers.get(tx, given).id], now):
            [verdict] = cheapest.values()
            watch = targets.get(tx, verdict.target_id)
        else:
            raise InvalidError.of(Issue("id", Phrase("price_verdict.no_page")))
        return watch.watcher.name, pricing.verdict_elsewhere(tx, watch, offered, now) if offered else verdict

    def _pricing(self, tx: Tx) -> pb.Pricing:
        day = costs.rates(tx).day
        return build(
            pb.Pricing,
            currency=costs.currency(tx),
            rates_day=day.isoformat() if day else "",
            rates_problem=self.exchange.problem(tx),
            postage=[build(pb.Postage, each, shop=site) for site, each in costs.all_postage(tx).items()],
        )


def _shown(times: Timetable) -> dict[str, str]:
    return {"every": times.every, "at": f"{times.at:%H:%M}", "weekday": times.weekday}
