"""Keeps the exchange rates current, and asks for them only while two currencies meet."""

from dataclasses import dataclass
from datetime import UTC, datetime

from tantalus import worker
from tantalus.core import pricing
from tantalus.domain.clock import DAY, HOUR, MINUTE, Clock
from tantalus.domain.costs import EURO, Rates, no_rate
from tantalus.domain.failures import Failure
from tantalus.features.prices import ecb
from tantalus.fetch.http import HttpFetcher
from tantalus.fetch.values import Request
from tantalus.store import costs, marks
from tantalus.store.database import Store, Tx
from tantalus.words import NOTHING, Phrase, joined

RENEW_AFTER_S = 6 * HOUR  # the bank publishes once on each working day, at about 16:00 CET
RETRY_AFTER_S = 30 * MINUTE
MAX_BYTES = 256 * 1024
_NEXT_FETCH = "prices.next_fetch"


@dataclass(slots=True)
class Exchange:
    store: Store
    fetcher: HttpFetcher
    clock: Clock
    failure: str = ""  # of the last fetch

    async def renew(self, *, for_a_question: bool = False) -> None:
        """Two currencies can meet in a question too, though they meet in no watched product."""
        if await self.store.read(self._is_due, for_a_question):
            fetched = await self._fetch()
            self.failure = fetched if isinstance(fetched, str) else ""
            await self.store.write(self._keep, fetched if isinstance(fetched, Rates) else None)

    def problem(self, tx: Tx) -> Phrase:
        rates, currency = costs.rates(tx), costs.currency(tx)
        if not costs.currencies_meet(tx):
            return NOTHING
        if not pricing.is_current(rates, self.clock()):
            return joined([no_rate(rates.day), self.failure], ": ")
        is_published = currency in ("", EURO, *rates.per_euro)
        return NOTHING if is_published else Phrase("delivered.not_published", currency=currency)

    def _is_due(self, tx: Tx, for_a_question: bool) -> bool:
        wait_s = float(marks.get(tx, _NEXT_FETCH) or 0) - self.clock()
        is_resting = 0 < wait_s <= RENEW_AFTER_S  # longer is from a clock that was ahead
        return not is_resting and (for_a_question or costs.currencies_meet(tx))

    async def _fetch(self) -> Rates | str:
        page = await self.fetcher.fetch(Request(ecb.DAILY_RATES, obey_robots=False, max_bytes=MAX_BYTES))
        if isinstance(page, Failure):
            return page.message
        try:
            rates = await worker.run(ecb.read_rates, page.body)
        except worker.LimitError as error:
            return error.reason
        tomorrow = datetime.fromtimestamp(self.clock() + DAY, UTC).date()
        return rates if rates and rates.day and rates.day <= tomorrow else Phrase("delivered.rates_unreadable")

    def _keep(self, tx: Tx, fetched: Rates | None) -> None:
        """A failed fetch reckons everything again too, since the rates may have grown too old meanwhile."""
        now = self.clock()
        marks.put(tx, _NEXT_FETCH, str(now + (RENEW_AFTER_S if fetched else RETRY_AFTER_S)))
        if fetched:
            costs.set_rates(tx, fetched)
        pricing.reprice(tx, costs.converting(tx), now)
