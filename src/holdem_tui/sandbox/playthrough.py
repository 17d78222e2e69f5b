"""Rounds of hands in which a script makes every decision, so that no opponent has to think."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from holdem_tui.league.choices import Offer
from holdem_tui.league.field import Entrant
from holdem_tui.league.tournament.clock import game_time_for_round
from holdem_tui.league.tournament.state import Night
from holdem_tui.play.contest import Contest
from holdem_tui.play.events import Answer, Event, Question, Turn
from holdem_tui.play.session import Session
from holdem_tui.poker.events import HandEvent, HandStarted
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.sandbox.script import CALL, move_due, nearest_legal
from holdem_tui.sandbox.situation import ScriptedMove, Situation
from holdem_tui.sandbox.staging import stage, stage_killer

# For a situation that gives none, so that it goes the same way every time.
_USUAL_SEED = 1
# The name for the person's seat, where nobody is at the keyboard.
_STAND_IN = "Pat"

# Each `Turn` stands just before the event of what was then done.
Step = Event | Turn
# None stops the round there.
Decide = Callable[[Question], Answer | None]


class Playthrough:
    """`steps` are those of the latest round, and of the opening until there has been one."""

    def __init__(self, game: Contest, entrants: Sequence[Entrant]) -> None:
        self.game = game
        self._session = Session(game, entrants)
        self._session.people = {entrant.name for entrant in entrants}
        self.steps: list[Step] = []

    def play_round(self, decide: Decide) -> bool:
        """Returns whether it was played to its end. Raises `IllegalAction` for a refused answer."""
        session, state = self._session, self.game.state
        self.steps = [] if state.has_started else [*session.advance()]
        self.before_deal()
        if isinstance(state, Night) and state.tables:
            session.pass_time(game_time_for_round(self.game.rules, state))
        while True:
            self.steps += session.advance()
            if (question := session.pending) is None:
                return True
            self.steps += [question] if isinstance(question, Turn) else []
            if (answer := decide(question)) is None:
                return False
            session.answer(answer)

    def before_deal(self) -> None:
        """For what a situation does between hands."""


class StagedPlaythrough(Playthrough):
    """Raises `BadFile` if the situation cannot be played under these rules."""

    def __init__(self, situation: Situation, rules: Ruleset, you: str = _STAND_IN) -> None:
        if situation.seed is None:
            situation = situation.model_copy(update={"seed": _USUAL_SEED})
        game, entrants, self.you = stage(situation, rules, you)
        super().__init__(game, entrants)
        self._situation, self._rounds = situation, 0

    def before_deal(self) -> None:
        self._rounds += 1
        self._session.between_hands(partial(stage_killer, self._situation))

    def by_script(self, question: Question) -> Answer:
        """Where it leaves a seat to think, the seat calls at table 1, and folds elsewhere."""
        if isinstance(question, Turn):
            view = question.view
            usual = CALL if view.setup.table == 1 else ScriptedMove("check")
            return nearest_legal(move_due(self._situation, self.game.rules, view) or usual, view)
        hands = self._situation.hands[self._rounds - 1 : self._rounds]
        dealt = [s.setup for s in at_table(self.steps, 1) if isinstance(s, HandStarted)]
        declining = {setup.name(seat) for setup in dealt for one in hands for seat in one.declines}
        if isinstance(question, Offer) and (
            question.kind == "straddle" or question.player in declining
        ):
            return "no"
        return question.default


def at_table(steps: Iterable[Step], table: int) -> Iterator[Step]:
    """Without the other tables' hands."""
    is_here = False
    for step in steps:
        if isinstance(step, HandStarted):
            is_here = step.setup.table == table
        if is_here or not isinstance(step, HandEvent | Turn):
            yield step
