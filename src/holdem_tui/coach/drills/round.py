"""One round of a drill: the spots made ready ahead of you, your answers, and the score."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from holdem_tui.coach.drills.plan import SPOTS, Plan
from holdem_tui.coach.drills.questions import Answer, Grade, Question, Reply, asking
from holdem_tui.coach.progress.marks import record_answer

# So many spots after the one on show get their first figures before any gets closer ones; and then
# the coach goes on for as far ahead as this.
_READY_AHEAD, _MOST_AHEAD = 2, 6
# A spot whose chart and figures disagree teaches little. It is dealt again, up to so many times.
_MOST_REDEALS = 3


class Task(NamedTuple):
    """Slow work on one spot, for any thread. Give what `run` returns to `Round.take`."""

    spot: int
    run: Callable[[], Question]


class Round:
    """Run one task at a time. Only a task for a spot that is behind you may be given up."""

    def __init__(self, plan: Plan, seed: int, size: int = SPOTS) -> None:
        self.plan, self.size = plan, size
        # Those that have been counted.
        self.answers: list[Answer] = []
        self._spots = plan.spots(seed)
        self._questions: list[Question] = []
        self._closer: dict[int, Iterator[Question]] = {}
        self._redeals: Counter[int] = Counter()
        self._reply: Reply | None = None

    @property
    def at(self) -> int:
        return len(self.answers)

    @property
    def is_over(self) -> bool:
        return self.at == self.size

    @property
    def question(self) -> Question | None:
        """None until it is dealt, and when the round is over."""
        return self._questions[self.at] if self.at < len(self._questions) else None

    @property
    def answer(self) -> Answer | None:
        """To the question on show, by its latest figures."""
        return Answer(self.question, self._reply) if self.question and self._reply else None

    @property
    def grades(self) -> Counter[Grade]:
        return Counter(answer.grade for answer in self._so_far)

    @property
    def lost(self) -> float:
        """In big blinds."""
        return sum(answer.big_blinds for answer in self._so_far)

    @property
    def _so_far(self) -> list[Answer]:
        return [*self.answers, *([answer] if (answer := self.answer) else [])]

    def reply(self, reply: Reply) -> None:
        self._reply = self._reply or reply

    def move_on(self) -> None:
        """Count the answer as it stands. It moves on even if keeping it raises `HoldemError`."""
        if answer := self.answer:
            self._closer.pop(self.at, None)
            self.answers.append(answer)
            self._reply = None
            record_answer(answer.to_keep())

    def next_task(self) -> Task | None:
        ahead, dealt = self._questions[self.at :], len(self._questions)
        unpriced = next((n for n, one in enumerate(ahead, self.at) if not one.replies), None)
        rough = next((n for n, one in enumerate(ahead, self.at) if not one.is_final), None)
        most = _MOST_AHEAD if rough is None else _READY_AHEAD
        if unpriced is None and dealt < min(self.size, self.at + 1 + most):
            return Task(dealt, partial(self._deal, dealt))
        spot = rough if unpriced is None else unpriced
        return None if spot is None else Task(spot, partial(next, self._closer[spot]))

    def take(self, task: Task, question: Question) -> None:
        is_unseen = task.spot > self.at and task.spot == len(self._questions) - 1
        may_go = (
            is_unseen and not question.posed.repeats and self._redeals[task.spot] < _MOST_REDEALS
        )
        if may_go and question.is_disputed:
            self._redeals[task.spot] += 1
            self._questions.pop()
        elif task.spot >= self.at:
            self._questions[task.spot : task.spot + 1] = [question]

    def cut_short(self) -> None:
        """End with the spots that are ready, and the figures that they have."""
        self._questions = [
            one._replace(advice=one.advice and one.advice._replace(is_final=True))
            for one in self._questions
            if one.replies
        ]
        self.size = len(self._questions)

    def _deal(self, spot: int) -> Question:
        posed = next(self._spots)
        self._closer[spot] = asking(posed)
        return Question(posed)
