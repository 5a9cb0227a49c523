"""Short rows."""

from collections.abc import Sequence
from dataclasses import replace

from tantalus.alerts import wording
from tantalus.api.convert import build, member
from tantalus.core import products
from tantalus.core.products import Product
from tantalus.domain.bargains import Bargain
from tantalus.domain.config import Policies
from tantalus.domain.events import Event
from tantalus.domain.text import one_line
from tantalus.domain.verdicts import Grade
from tantalus.domain.watching import Watcher
from tantalus.rules.overtaken import Change
from tantalus.store.database import Tx
from tantalus.v1 import everyday_pb2 as pb
from tantalus.v1 import verdicts_pb2
from tantalus.v1.prices_pb2 import GetVerdictResponse
from tantalus.v1.secondhand_pb2 import SecondhandResult
from tantalus.v1.shopper_pb2 import ShoppingTask
from tantalus.words import DEFAULT_LANGUAGE, Phrase, joined

_TITLE_LENGTH = 100


def watcher_rows(tx: Tx, listed: Sequence[Watcher], now: float) -> list[pb.ProductRow]:
    """The best to buy first, and last those without a product page."""
    rows = {each.watcher.id: product_row(each) for each in products.of_watchers(tx, listed, now)}
    others = (
        pb.ProductRow(id=each.id, name=each.name, state=_idleness(each) or "searching")
        for each in listed
        if each.id not in rows
    )
    return [*rows.values(), *others]


def offered_row(watcher_id: str, reply: GetVerdictResponse) -> pb.ProductRow:
    verdict = reply.verdict
    grade = member(Grade, verdicts_pb2.Grade, verdict.grade)
    return pb.ProductRow(
        id=watcher_id,
        name=reply.name,
        price=verdict.price,
        currency=verdict.currency,
        verdict="" if grade is Grade.NO_PRICE else grade,
        why=joined([verdict.delivered.sum, verdict.sentence], ". "),
        usual="" if grade is Grade.TOO_EARLY else verdict.usual,
        lowest=verdict.lowest,
        within_limit=verdict.within_limit,
    )


def worth_buying_row(worth: Product | Bargain) -> pb.ProductRow:
    if isinstance(worth, Product):
        return product_row(worth)
    return build(
        pb.ProductRow,
        id=worth.watcher_id,
        name=one_line(worth.title, _TITLE_LENGTH),
        kind=worth.kind,
        price=worth.price,
        currency=worth.currency,
        why=worth.why,
        usual=worth.usual,
        url=worth.url,
    )


def product_row(product: Product) -> pb.ProductRow:
    watcher, verdict = product.watcher, product.verdict
    trouble = "cannot_see" if not product.is_seen else "" if product.in_stock else "sold_out"
    why = joined([verdict.sum, verdict.sentence], ". ")
    return build(
        pb.ProductRow,
        id=watcher.id,
        name=watcher.name,
        state=_idleness(watcher) or trouble,
        price=verdict.price,
        currency=verdict.currency,
        verdict="" if verdict.grade is Grade.NO_PRICE else verdict.grade,
        why=(Phrase("guess.entry", summary=why) if product.is_guess else why) if verdict.delivered else "",
        usual=None if verdict.grade is Grade.TOO_EARLY else verdict.usual,
        lowest=verdict.lowest,
        within_limit=verdict.within_limit,
        limit=_limit(watcher.config.policies),
        url=verdict.url,
    )


def _limit(policies: Policies) -> str:
    fixed = policies.price_threshold and f"{policies.price_threshold.normalize():f} {policies.currency}"
    per_unit = (
        policies.unit_threshold and f"{policies.unit_threshold.normalize():f} {policies.currency}/{policies.unit}"
    )
    return " or ".join(each.strip() for each in (fixed, per_unit, policies.relative_limit) if each)


def _idleness(watcher: Watcher) -> str:
    return "" if watcher.enabled else watcher.config.status or "paused"


def happening(event: Event, change: Change | None) -> pb.Happening:
    named = replace(event, title=event.data.name) if event.target_id and event.data.name else event
    verdict = None if event.data.guessed else event.data.verdict
    return build(
        pb.Happening,
        at=int(event.told_at),
        id=event.watcher_id,
        what=wording.headline(named, DEFAULT_LANGUAGE),
        detail=joined([wording.summary(event, DEFAULT_LANGUAGE), verdict.sentence if verdict else ""], ". "),
        since=change.sentence if change else "",
        url=event.url,
    )


def used_row(result: SecondhandResult) -> pb.UsedRow:
    listing = result.listing
    return pb.UsedRow(
        title=one_line(listing.title, _TITLE_LENGTH),
        price=listing.price,
        currency=listing.currency,
        going_rate=listing.comparison.median,
        where=result.location,
        why=one_line(listing.reason, 160),
        url=listing.url,
    )


def best_buy(task: ShoppingTask) -> pb.FindBestBuyResponse:
    return pb.FindBestBuyResponse(
        task_id=task.task_id,
        top=[
            pb.BuyRow(
                title=one_line(row.title, _TITLE_LENGTH),
                price=row.price,
                per_unit=row.per_unit,
                basis=row.characteristic,
                url=row.link,
            )
            for row in task.top
        ],
        metric=task.metric_label,
        currency=task.currency,
        reason=task.reason if task.winner_id else "",
        questions=[
            pb.BuyQuestion(id=each.id, text=each.text, options=[option.label for option in each.options])
            for each in task.questions
            if not each.answer
        ],
        caveats=[*task.problems, *task.warnings, *(each.text for each in task.assumptions)],
    )
