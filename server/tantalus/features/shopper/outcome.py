"""Where a task stands. It is complete only if nothing that could change the winner went unseen."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from tantalus.features.shopper.questions import Question, questions_for
from tantalus.features.shopper.ranking import MAX_PAGES, Doubt, Ranking, doubts, rank
from tantalus.features.shopper.values import Stage, Task, is_refusal
from tantalus.features.shopper.work import Progress
from tantalus.words import Phrase, literal


class State(StrEnum):
    SEARCHING = auto()
    AWAITING_QUESTIONS = auto()
    READY_TO_RANK = auto()
    RANKING = auto()
    COMPLETE = auto()
    PARTIAL = auto()
    BLOCKED = auto()
    FAILED = auto()


@dataclass(frozen=True, slots=True)
class Standing:
    task: Task
    state: State
    progress: Progress | None
    ranking: Ranking
    questions: Sequence[Question]
    doubts: Sequence[Doubt]
    retry_ts: float | None = None  # until then, ranking again would ask no shop

    @property
    def is_decided(self) -> bool:
        return self.task.stage is Stage.RANKED and self.progress is None and bool(self.ranking.verified)

    @property
    def can_resume(self) -> bool:
        task = self.task
        has_work_left = not all(search.done for search in task.searches) or _was_interrupted(task, self.progress)
        return self.progress is None and (has_work_left or (bool(task.troubles) and task.pages_opened < MAX_PAGES))

    @property
    def failures(self) -> list[Phrase]:
        task = self.task
        troubles = (*(search.trouble for search in task.searches), *task.troubles) if self.progress is None else ()
        return list(dict.fromkeys(literal(trouble.message) for trouble in troubles if trouble))

    @property
    def gaps(self) -> list[Phrase]:
        """What the ranking has not seen."""
        gaps = [Phrase("shopper.interrupted")] * _was_interrupted(self.task, self.progress)
        if self.task.stage is Stage.RANKED and (unchecked := self.ranking.cheaper_unverified):
            gaps.append(Phrase("shopper.unchecked", count=len(unchecked)))
        return gaps


def outcome_of(task: Task, progress: Progress | None) -> Standing:
    """`progress` is that of the work under way, if there is any."""
    ranking = rank(task)
    questions = [] if task.stage is Stage.SEARCHING else questions_for(task, ranking.field)
    in_doubt = doubts(ranking) if task.stage is Stage.RANKED else []
    return Standing(task, _state(task, progress, ranking, questions), progress, ranking, questions, in_doubt)


def _was_interrupted(task: Task, progress: Progress | None) -> bool:
    return progress is None and task.stage in (Stage.SEARCHING, Stage.RANKING)


def _state(task: Task, progress: Progress | None, ranking: Ranking, questions: Sequence[Question]) -> State:
    if progress:
        return State.SEARCHING if task.stage is Stage.SEARCHING else State.RANKING
    troubles = list(filter(None, (*(search.trouble for search in task.searches), *task.troubles)))
    if any(map(is_refusal, troubles)):
        return State.BLOCKED
    if _was_interrupted(task, progress) or (troubles and not task.products):
        return State.FAILED
    if task.stage is Stage.RANKED or not task.products:
        return State.PARTIAL if troubles or ranking.cheaper_unverified else State.COMPLETE
    return State.READY_TO_RANK if all(each.answer for each in questions) else State.AWAITING_QUESTIONS
