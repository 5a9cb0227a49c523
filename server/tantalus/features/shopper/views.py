"""A shopping task as its messages."""

from collections.abc import Mapping, Sequence

from tantalus.api.convert import build
from tantalus.api.language import callers_language
from tantalus.domain.text import one_line
from tantalus.features.shopper.appraisal import Appraisal, Figure
from tantalus.features.shopper.cards import TIERS
from tantalus.features.shopper.outcome import Standing, State
from tantalus.features.shopper.questions import Question
from tantalus.features.shopper.ranking import MAX_PAGES, TOP
from tantalus.features.shopper.sifting import Skip
from tantalus.features.shopper.values import Rung, Source, Stage
from tantalus.features.shopper.watching import Watched, suggested_limit
from tantalus.features.shopper.wording import Wording
from tantalus.v1 import shopper_pb2 as pb
from tantalus.words import Phrase

SHORTLIST = 5
TELLING_SKIPS = 12


class TaskViews:
    """A task has a language of its own. What other parts say of a failure is in the caller's, as everywhere."""

    def __init__(self, outcome: Standing, watched: Mapping[str, Watched | None], language: str = "") -> None:
        self._outcome = outcome
        self._watched = watched
        self._language = language or callers_language(outcome.task.language)
        self._wording = Wording(outcome.ranking.field.metric, outcome.ranking.field.currency)

    def task(self, skipped: Sequence[tuple[Appraisal, Skip]] | None = None) -> pb.ShoppingTask:
        outcome, said = self._outcome, self._said
        task, ranking, progress = outcome.task, outcome.ranking, outcome.progress
        is_ranked = task.stage is Stage.RANKED and progress is None
        winner = ranking.verified[0].appraisal if outcome.is_decided else None
        has_shortlist = is_ranked or outcome.state in (State.BLOCKED, State.FAILED)
        if skipped is None:
            skipped = ranking.skipped[: TELLING_SKIPS * is_ranked]
        terms = [Phrase("shopper.creators.terms")] * (task.source is Source.CREATORS)
        reason = winner and self._wording.reason(ranking, is_thin=outcome.state is not State.COMPLETE)
        titles = {product.id: product.title for product in task.products}
        return build(
            pb.ShoppingTask,
            task_id=task.id,
            query=task.query,
            state=outcome.state,
            progress=progress and build(pb.ShoppingProgress, progress, step=said(progress.step)),
            problems=[*outcome.failures, *map(said, outcome.gaps)],
            problem_codes=[*outcome.failures, *outcome.gaps],
            warnings=[*map(said, terms), *task.notes],
            warning_codes=[*terms, *task.notes],
            source=task.source,
            metric=ranking.field.metric,
            metric_label=said(ranking.field.metric.label),
            currency=ranking.field.currency,
            products_count=len(task.products),
            pages_left=MAX_PAGES - task.pages_opened,
            questions=map(self._question, outcome.questions),
            winner_id=winner and winner.product.id,
            reason=reason and said(reason),
            suggested_limit=winner and suggested_limit(winner),
            top=[self.row(each.appraisal) for each in ranking.verified[: TOP * is_ranked]],
            shortlist=[self.row(each.appraisal) for each in ranking.cheaper_unverified[: SHORTLIST * has_shortlist]],
            assumptions=[
                pb.ShoppingAssumption(
                    product_id=doubt.appraisal.product.id,
                    title=doubt.appraisal.product.title,
                    subject=doubt.subject,
                    text=said(self._wording.doubt(doubt)),
                )
                for doubt in outcome.doubts
            ],
            skipped=[self._skipped(*pair) for pair in skipped],
            skipped_count=len(ranking.skipped),
            created_ts=task.created_ts,
            can_resume=outcome.can_resume,
            retry_ts=outcome.retry_ts,
            lessons=[
                pb.ShoppingLesson(product_id=each, title=one_line(titles[each], 100), is_it=is_it)
                for each, is_it in task.lessons.items()
            ],
        )

    def row(self, appraisal: Appraisal) -> pb.ShoppingRow:
        size, strength, card, value = appraisal.size, appraisal.strength, appraisal.card, appraisal.value
        watched = self._watched.get(appraisal.product.id)
        return build(
            pb.ShoppingRow,
            appraisal.product,
            product_id=appraisal.product.id,
            link=appraisal.product.url,
            per_unit=value and round(value, 4),
            characteristic=self._said(self._wording.characteristic(appraisal)),
            ingredient=self._said(self._wording.ingredient(appraisal)),
            watched=watched and _watch(watched),
            refund_tier=appraisal.refund_tier,
            size=size and self._spec(size, size.unit),
            concentration=strength and self._spec(strength, "%"),
            card_tier=card and TIERS[card.tier],
            card_classes=card and card.classes,
        )

    def _spec(self, figure: Figure, unit: str) -> pb.Spec:
        return build(
            pb.Spec,
            figure,
            amount=float(round(figure.amount, 4)),
            unit=unit,
            source=figure.rung,
            source_label=self._said(figure.rung.label),
            assumed=figure.span is not None or figure.rung is Rung.DEFAULT,
        )

    def _question(self, question: Question) -> pb.ShoppingQuestion:
        return pb.ShoppingQuestion(
            id=question.topic.id,
            text=self._said(question.topic.text),
            why=self._said(question.topic.why),
            options=[
                pb.ShoppingOption(value=each, label=self._said(question.label(each))) for each in question.options
            ],
            answer=question.answer,
        )

    def _skipped(self, appraisal: Appraisal, reason: Skip) -> pb.SkippedProduct:
        product = appraisal.product
        verdict = self._outcome.ranking.field.verdicts[product.id]
        why = verdict.reason if reason in (Skip.UNSURE, Skip.ACCESSORY, Skip.OFF_TOPIC) else None
        return build(
            pb.SkippedProduct,
            product_id=product.id,
            title=one_line(product.title, 100),
            link=product.url,
            reason=reason,
            explanation=self._said(reason.explanation),
            verdict=why and verdict.kind,
            verdict_reason=why and self._said(why),
            verdict_reason_code=why,
        )

    def _said(self, phrase: Phrase) -> str:
        return phrase.in_language(self._language)


def _watch(watched: Watched) -> pb.ShoppingWatch:
    watcher, target = watched.watch.watcher, watched.watch.target
    return build(pb.ShoppingWatch, watched, watcher_id=watcher.id, target_id=target.id)
