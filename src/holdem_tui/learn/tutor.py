"""The guide who speaks while a lesson is played."""

from collections.abc import Iterable, Mapping, Sequence

from holdem_tui.history.narration.line import Line
from holdem_tui.history.narration.words import symbols, with_article
from holdem_tui.learn.lessons import Cue, Stage
from holdem_tui.learn.reasons.sizes import smallest_wager
from holdem_tui.learn.tasks.asking import tasks_before
from holdem_tui.learn.tasks.examiner import Examiner
from holdem_tui.learn.tasks.night import smallest_raise
from holdem_tui.learn.tasks.task import Task
from holdem_tui.learn.why import explain
from holdem_tui.poker.actions import Action
from holdem_tui.poker.cards import card_symbol
from holdem_tui.poker.events import HandStarted, PotWon
from holdem_tui.poker.setup import Setup
from holdem_tui.poker.view import View
from holdem_tui.sandbox.sandbox import session_of
from holdem_tui.sandbox.situation_file import load_situation
from holdem_tui.text import amount, listed

_ANY_TURN = "You have {holding}. {keys}"


class Tutor:
    """One scene being played. Show it the log as it grows, and each of the learner's turns."""

    def __init__(self, stage: Stage, you: str = "You") -> None:
        self.stage = stage
        self.situation = load_situation(stage.path)
        self.session = session_of(self.situation, you)
        self.unsaid = list(stage.cues)
        self.unasked = list(stage.asks)
        self._hands = 0
        self._examiner = Examiner(self.session.rules, self.session.person)

    @property
    def has_dealt_all(self) -> bool:
        return self._hands >= len(self.situation.hands)

    @property
    def was_missed(self) -> bool:
        """Whether the learner's play kept the scene's point from coming up."""
        return any(cue.is_point for cue in self.unsaid)

    @property
    def closing(self) -> str:
        return self.stage.missed if self.was_missed else self.stage.closing

    def tasks_before(self, ahead: Sequence[object]) -> list[Task]:
        """What to ask before the first of these events is shown. Give it every event."""
        tasks = self._wanted(tasks_before(self._examiner, ahead)) if self.unasked else []
        self._examiner.take(ahead[0])
        return tasks

    def tasks_on_turn(self, view: View) -> list[Task]:
        return self._wanted([smallest_raise(view)] if view.legal and view.legal.min_raise else [])

    def _wanted(self, tasks: Iterable[Task]) -> list[Task]:
        wanted = []
        for task in tasks:
            if task.skill in self.unasked:
                self.unasked.remove(task.skill)
                wanted.append(task)
        return wanted

    def move_for(self, view: View) -> Action | None:
        """The learner's move, in a scene whose point is not their play."""
        if self.stage.your_moves is None or view.legal is None:
            return None
        is_folding = self.stage.your_moves == "fold"
        return view.legal.check_or_fold() if is_folding else view.legal.check_or_call()

    def on_event(self, event: object, lines: Sequence[Line]) -> list[str]:
        """What to say about an event. `lines` is the log, which ends with the event's own."""
        said = []
        if isinstance(event, HandStarted):
            said += [self.situation.about] * (not self._hands)
            self._hands += 1
        for index, line in enumerate(lines):
            if line.event is event and (cue := self._due(line)):
                why = explain(lines, index, self.session.person, self.session.rules)
                words = _blinds(line.setup) | {"line": line.text(card_symbol)}
                said.append(cue.say.format(why=" ".join(why.paragraphs), **words))
        return said

    def on_turn(self, view: View) -> str:
        assert view.legal is not None
        facts = {"is_free": not view.legal.to_call, "may_raise": view.legal.min_raise is not None}
        cue = self._take("turn", view.round, "", facts)
        return (cue.say if cue else _ANY_TURN).format(**_turn_words(view))

    def _due(self, line: Line) -> Cue | None:
        event, you = line.event, self.session.person
        facts = dict(getattr(event, "_asdict", dict)())
        facts["is_mine"] = facts.get("killer") == you
        if isinstance(event, PotWon) and line.setup:
            facts["is_mine"] = any(line.setup.name(seat) == you for seat in event.shares)
            facts["is_showdown"] = bool(event.value)
        return self._take(type(event).__name__, line.round, line.topic, facts)

    def _take(
        self, on: str, round_number: int, topic: str, facts: Mapping[str, object]
    ) -> Cue | None:
        for cue in self.unsaid:
            if (
                cue.on == on
                and cue.hand in (None, self._hands)
                and cue.round in (None, round_number)
                and cue.topic in (None, topic)
                and all(facts[name] == value for name, value in cue.where.items())
            ):
                self.unsaid.remove(cue)
                return cue
        return None


def _blinds(setup: Setup | None) -> dict[str, str]:
    if setup is None or setup.blinds is None:
        return {}
    small, big = (amount(blind, cash=setup.cash) for blind in setup.blinds)
    return {"small_blind": small, "big_blind": big}


def _turn_words(view: View) -> dict[str, str]:
    legal = view.legal
    assert legal is not None
    sums = {"pot": view.pot, "to_call": legal.to_call}
    sums |= {"min_raise": legal.min_raise or 0, "max_raise": legal.max_raise or 0}
    words = {name: amount(value, cash=view.setup.cash) for name, value in sums.items()}
    keys = [f"c to call {words['to_call']}", "f to fold"] if legal.to_call else ["k to check"]
    if legal.min_raise is not None:
        keys.append("b to bet" if legal.unopened else "r to raise")
        words["smallest"] = smallest_wager(view, view.setup.name(view.seat))
    made = [half.describe(half.value(view.cards, view.board)) for half in view.game.halves]
    is_unformed = view.game.board_size and not view.board and len(view.cards) > 2
    return words | {
        "cards": symbols(view.cards),
        "holding": symbols(view.cards) if is_unformed else ", and ".join(map(with_article, made)),
        "keys": f"Press {listed(keys, 'or')}.",
    }
