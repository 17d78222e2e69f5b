"""A spot as a question with a key for each answer, and what an answer is worth."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from holdem_tui.coach.advice import advising, equilibrium
from holdem_tui.coach.drills import lows
from holdem_tui.coach.drills.charts import Chart, chart, is_shove
from holdem_tui.coach.drills.plan import Posed
from holdem_tui.coach.options import Advice, Option
from holdem_tui.coach.progress.marks import Answered, mark_of
from holdem_tui.coach.words import move_text
from holdem_tui.poker.actions import RAISES, Action
from holdem_tui.poker.view import View

# Close is another move than the best, whose cost is inside its margin.
Grade = Literal["right", "close", "mistake"]
# A move that a solution makes this often is as right as its favourite.
_MIXED_IN = 0.2


class Reply(NamedTuple):
    """One of a question's answers."""

    # The first is shown. The others are those that the table takes for the same move.
    keys: str
    label: str
    # None in a question on reading a low.
    action: Action | None = None


class Question(NamedTuple):
    posed: Posed
    # Empty until the coach has its first figures.
    replies: tuple[Reply, ...] = ()
    # None until then, and in a question on reading a low.
    advice: Advice | None = None
    chart: Chart | None = None

    @property
    def view(self) -> View:
        return self.posed.paused.view

    @property
    def is_final(self) -> bool:
        return self.advice.is_final if self.advice else bool(self.replies)

    @property
    def is_disputed(self) -> bool:
        """Whether what the chart does with your cards is a mistake by the figures."""
        usual = self.advice and self.chart and self.advice.option(self.chart.usual)
        return bool(usual and usual.is_mistake)

    def reply_to(self, key: str) -> Reply | None:
        return next((reply for reply in self.replies if key in list(reply.keys)), None)


class Answer(NamedTuple):
    question: Question
    reply: Reply

    @property
    def option(self) -> Option | None:
        advice, action = self.question.advice, self.reply.action
        return advice.option(action) if advice and action else None

    @property
    def grade(self) -> Grade:
        advice, option = self.question.advice, self.option
        if advice is None or option is None:
            return "right" if self.reply.label == lows.reading(self.question.view) else "mistake"
        if option.is_mistake:
            return "mistake"
        is_best = option.action == advice.best or (option.frequency or 0) >= _MIXED_IN
        return "right" if is_best else "close"

    @property
    def cost(self) -> float:
        """In the hand's chips or cents. A cost inside its margin counts for nothing."""
        return option.cost if (option := self.option) and option.is_mistake else 0

    @property
    def big_blinds(self) -> float:
        return self.cost / self.question.view.big_blind

    def to_keep(self) -> Answered:
        (paused, drill, ruleset, repeats), advice = self.question.posed, self.question.advice
        action, is_right = self.reply.action, self.grade != "mistake"
        mark = mark_of(paused.view, action, advice.best, self.cost) if advice and action else None
        return Answered(drill.name, ruleset, paused, is_right, mark, repeats)


def asking(posed: Posed) -> Iterator[Question]:
    """The same question, with ever closer figures."""
    view, asks = posed.paused.view, posed.drill.asks
    if asks == "low":
        readings = enumerate(lows.readings(view), 1)
        yield Question(posed, tuple(Reply(str(number), low) for number, low in readings))
        return
    at_once = equilibrium(view) if asks == "shove or fold" else None
    for advice in [at_once] if at_once else advising(view):
        replies = _replies(view, [option.action for option in advice.options])
        yield Question(posed, replies, advice, chart(view, advice))


def _replies(view: View, actions: list[Action]) -> tuple[Reply, ...]:
    """The table's own keys; and where there are several sizes, a number for each."""
    wagers = [action for action in actions if action.kind in RAISES]
    sized = wagers[:-1] if wagers and is_shove(wagers[-1], view) else wagers

    def keys(action: Action) -> str:
        if action in sized:
            return "rb" if len(sized) == 1 else str(sized.index(action) + 1)
        if action in wagers:
            return "a" if sized else "arb"
        is_all_in = action.amount == view.bets[view.seat] + view.stacks[view.seat]
        return {"fold": "f", "check": "kc"}.get(action.kind, "ca" if is_all_in else "c")

    return tuple(Reply(keys(action), move_text(action, view), action) for action in actions)
