"""What is left of the household's budgets in Ledger. It is fetched ahead, so an alert only reads a dictionary."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from pydantic import BaseModel, Field

from tantalus import words, worker
from tantalus.clients.hub import Hub
from tantalus.domain.clock import MINUTE, Clock
from tantalus.domain.events import Event
from tantalus.domain.failures import Failure
from tantalus.domain.money import MAX_PRICE, currency_code
from tantalus.domain.text import fold, one_line
from tantalus.features.family.tables import budgets
from tantalus.store import watchers
from tantalus.store.database import Store, Tx
from tantalus.words import Phrase

ASK_EVERY_S = 10 * MINUTE
TRUSTED_FOR_S = 15 * MINUTE
LEDGER_TIMEOUT_S = 2.5
HUB_TIMEOUT_S = 3.5
_AT_ONCE = 20


class _Category(BaseModel):
    category: str
    left: Decimal | None = Field(None, gt=-MAX_PRICE, lt=MAX_PRICE)
    currency: str | None = None


class _Status(BaseModel):
    categories: list[_Category]
    currency: str | None = None


@dataclass(frozen=True, slots=True)
class Balance:
    category: str
    left: Decimal
    currency: str

    def line(self, language: str) -> str:
        code = "budget.left" if self.left >= 0 else "budget.overspent"
        amount = words.price(abs(self.left), self.currency)
        return Phrase(code, amount=amount, category=self.category).in_language(language)


async def read_balance(result: Any, category: str) -> Balance | None:
    """Ledger's answer is an object, JSON text, or MCP content that holds that text."""
    try:
        if isinstance(result, dict) and "content" in result:
            result = result["content"][0]["text"]
        status = _Status.model_validate(await worker.parse_json(result) if isinstance(result, str) else result)
    except (ValueError, LookupError, TypeError, worker.LimitError):
        return None
    for each in status.categories:
        if _key(each.category) == _key(category) and each.left is not None:
            currency = currency_code(each.currency or status.currency or "EUR")
            return Balance(one_line(each.category, 80), each.left, currency)
    return None


class Budgets:
    def __init__(self, hub: Hub, store: Store, clock: Clock) -> None:
        self._hub = hub
        self._store = store
        self._clock = clock
        self._answers: dict[str, tuple[float, Balance | None]] = {}

    async def refresh(self) -> None:
        if self._hub.is_up:
            wanted = {_key(name): name for name in await self._store.read(budgets.categories)}
            due = [name for key, name in wanted.items() if self._age(key) >= ASK_EVERY_S]
            await asyncio.gather(*map(self._ask, due[:_AT_ONCE]))

    def lines(self, tx: Tx, events: Sequence[Event], language: str) -> list[str]:
        """A line for each budget that would pay for one of these events."""
        if not self._answers:
            return []
        priced = watchers.by_ids(tx, (event.watcher_id for event in events if event.watcher_id and event.price))
        keys = sorted({_key(watcher.config.budget_category) for watcher in priced.values()})
        balances = (self._answers[key][1] for key in keys if self._age(key) < TRUSTED_FOR_S)
        return [balance.line(language) for balance in balances if balance]

    def _age(self, key: str) -> float:
        return abs(self._clock() - self._answers[key][0]) if key in self._answers else float("inf")

    async def _ask(self, category: str) -> None:
        call = {"tool": "budget_status", "arguments": {"category": category}, "timeout_s": LEDGER_TIMEOUT_S}
        reply = await self._hub.call("/api/apps/ledger/call", call, timeout_s=HUB_TIMEOUT_S)
        balance = None if isinstance(reply, Failure) else await read_balance(reply.get("result"), category)
        self._answers[_key(category)] = (self._clock(), balance)


def _key(category: str) -> str:
    return fold(category).strip()
