"""Two players after the flop: solve the street, and read each option's value off the solution."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from holdem_tui.ai.holdem.parameters import FLOP, RIVER, SOLVING, TURN
from holdem_tui.ai.holdem.reading import read
from holdem_tui.ai.holdem.solved import COARSE, is_solvable, line_to
from holdem_tui.ai.holdem.starting_hands import holding_index
from holdem_tui.ai.holdem.strategy import RangeStrategy
from holdem_tui.ai.model.interruption import stop_if_interrupted
from holdem_tui.ai.model.ranges import normalised
from holdem_tui.ai.model.spot import Spot
from holdem_tui.ai.solver import tree
from holdem_tui.ai.solver.postflop import Solution
from holdem_tui.coach.valuation.figures import Figures
from holdem_tui.coach.valuation.worth import MEASURES, VALUE, Worth
from holdem_tui.poker.actions import FOLD, RAISES, Action
from holdem_tui.poker.equity import Floats
from holdem_tui.poker.ranges import holding, showdown, without_cards
from holdem_tui.poker.view import View

# The solve is looked at after these multiples of the iterations that `master` gives it.
LOOKS = (0.25, 0.5, 1.25, 3)
# As a share of the pot after a call: what buckets and a few sizes may misjudge a difference by.
_COARSENESS = {FLOP: 0.04, TURN: 0.03, RIVER: 0.02}
# A solution says little of a line that less than this share of the rival's range takes.
_SELDOM = 0.005


def can_solve(view: View) -> bool:
    spot = Spot(view, view.seat)
    is_plain = not (view.early_board or view.setup.boards > 1 or spot.villain in view.setup.absent)
    return is_plain and is_solvable(spot)


def solving(view: View, worth: Worth, also: Action | None) -> Iterator[tuple[Figures, bool]]:
    """Ever closer figures, each with whether it is the last. None, if the line is off the tree."""
    street = _Street(view, worth, also)
    before = None
    for look in LOOKS:
        while street.solution.solver.iterations < look * SOLVING.iterations[view.round]:
            stop_if_interrupted()
            street.solution.solver.iterate()
        if before is None and street.is_seldom_reached():
            return
        figures = street.figures()
        if before is not None:
            moved = figures.values[:, VALUE] - before.values[:, VALUE]
            margins = figures.margins + abs(moved[:, None] - moved)
            yield figures._replace(margins=margins), look == LOOKS[-1]
        before = figures


class _Street:
    def __init__(self, view: View, worth: Worth, also: Action | None) -> None:
        self._view, self._worth = view, worth
        self._spot = spot = Spot(view, view.seat)
        self._wager = also if also and also.kind in RAISES else None
        then = self._wager.amount if self._wager else 0
        self.solution = Solution(read(view).street(spot).subgame(spot, then), COARSE)
        self._line = line_to(spot)
        self._player, self._holding = len(self._line) % 2, holding_index(view.cards)
        self._measured = cache(self._after_winning)

    def is_seldom_reached(self) -> bool:
        rival, solution = 1 - self._player, self.solution
        return bool(
            solution.reach(rival, self._line).sum() < _SELDOM * solution.ranges[rival].sum()
        )

    def figures(self) -> Figures:
        view, spot, solution, line = self._view, self._spot, self.solution, self._line
        totals, chances = solution.options(line), solution.strategy(line)
        theirs = solution.reach(1 - self._player, line)
        possible = normalised(without_cards(theirs, view.cards))
        wins, ties, _ = showdown(view.board, holding(view.cards), theirs)
        folded = self._measured(-solution.game.pot / 2 - spot.wagered)
        values = self._values() - folded
        if spot.to_call and (spot.is_last_round or not spot.may_raise):
            # With no betting to come, the solver's kinds of hand need not stand in for these cards.
            ends = self._worth.of(self._worth.duel(view.seat, spot.villain, view.put_in))
            values[1] = np.array([wins, ties, 1 - wins - ties]) @ ends - folded
        takes_it = [
            solution.strategy((*line, total))[0] @ possible if total > spot.bet else 0
            for total in totals
        ]
        rows = [at for at, total in enumerate(totals) if total != tree.FOLD]
        actions = (FOLD, *(self._action(totals[at]) for at in rows))
        chances = np.vstack([chances[0] * bool(spot.to_call), chances[rows]])
        margin = _COARSENESS[view.round] * (spot.pot + spot.to_call)
        return Figures(
            actions,
            tuple("solved" for _ in actions),
            np.vstack([0 * folded, values[rows]]),
            margin * (1 - np.eye(len(actions))),
            chances[:, self._holding],
            np.array([0, *(takes_it[at] for at in rows)]),
            wins + ties / 2,
            (spot.villain,),
            {view.seat: solution.reach(self._player, line), spot.villain: theirs},
            RangeStrategy(actions, chances),
        )

    def _values(self) -> Floats:
        """By the tree's option and by measure."""
        values = np.zeros((len(self.solution.options(self._line)), len(MEASURES)))
        column, even = self.solution.columns[self._player][self._holding], self._measured(0)
        for measure in self._worth.measures:
            stop_if_interrupted()

            def utility(player: int, won: float, measure: int = measure) -> float:
                is_mine = player == self._player
                return float(self._measured(won)[measure] - even[measure]) if is_mine else won

            found = self.solution.solver_for(utility).option_values()[self._line]
            values[:, measure] = found[:, column] + even[measure]
        return values

    def _after_winning(self, won: float) -> Floats:
        """Each measure, if the seat takes so many chips over half of the street's first pot."""
        view, half = self._view, self.solution.game.pot / 2
        stacks: dict[int, float] = dict(view.stacks)
        for seat, gain in ((view.seat, won), (self._spot.villain, -won)):
            stacks[seat] += view.bets[seat] + half + gain
        measures: Floats = self._worth.of(self._worth.row(stacks)[None])[0]
        return measures

    def _action(self, total: int) -> Action:
        legal, spot = self._view.legal, self._spot
        assert legal is not None
        if total <= spot.bet:
            return legal.check_or_call()
        if self._wager and min(self._wager.amount, spot.most) == total:
            return self._wager
        return legal.raise_near(spot.jam if total >= spot.most else total, self._view.chip)
