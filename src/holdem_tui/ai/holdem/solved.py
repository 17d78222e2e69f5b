"""Sound play by the solver: a street of two players, solved from its start."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from holdem_tui.ai.holdem.board import board_of
from holdem_tui.ai.holdem.parameters import SOLVING
from holdem_tui.ai.holdem.policy import FIRST_RAISE_ROW, FOLD_ROW, SoundPlay
from holdem_tui.ai.holdem.sizes import sizes_at
from holdem_tui.ai.model.interruption import stop_if_interrupted
from holdem_tui.ai.model.ranges import normalised
from holdem_tui.ai.model.spot import Spot
from holdem_tui.ai.model.stakes import worth_of_winning
from holdem_tui.ai.solver.buckets import Abstraction
from holdem_tui.ai.solver.cfr import Utility, chips
from holdem_tui.ai.solver.postflop import Solution, Subgame
from holdem_tui.ai.solver.tree import FOLD, Line, Node, Wagers
from holdem_tui.poker.equity import Floats

# Coarse enough for any two cards, 100 big blinds deep, to be solved in about a second.
COARSE = Abstraction(river_buckets=14, turn_buckets=16, rivers=12, river_cells=1, pooled_buckets=10)


def is_solvable(spot: Spot) -> bool:
    """Whether the street began with two players, and has not been raised past all reason."""
    is_heads_up = len(spot.rivals) == 1 and all(acted.do != "fold" for acted in spot.decisions)
    return bool(spot.board) and is_heads_up and len(spot.decisions) <= SOLVING.longest_line


class SolvedStreet:
    """One street's ranges, the first player's first. It is solved again for each unusual wager."""

    def __init__(self, spot: Spot, ranges: Sequence[Floats]) -> None:
        pot = spot.table.pot - sum(spot.table.bets.values())
        held = np.array([weights / weights.max() + SOLVING.any_hand for weights in ranges])
        self._sizes, self._start = sizes_at(spot), Node(0, pot, spot.most, ())
        self._game = Subgame(spot.board, pot, spot.most, held, self._sizes, _utility(spot, pot))
        self._plays: dict[Wagers, dict[Line, SoundPlay]] = {}

    def sound_play(self, spot: Spot, then: int = 0) -> SoundPlay:
        """`then` is a total that must be among the options."""
        game = self.subgame(spot, then)
        if (sizes := game.wagers) not in self._plays:
            solution = Solution(game, COARSE)
            for _ in range(SOLVING.iterations[spot.round]):
                stop_if_interrupted()
                solution.solver.iterate()
            self._plays[sizes] = sound_play(solution)
        return self._plays[sizes][line_to(spot)]

    def subgame(self, spot: Spot, then: int = 0) -> Subgame:
        """The street, with a tree that has the real betting in it."""
        sizes = self._sizes.along(self._start, (*line_to(spot), min(then, spot.most)))
        return self._game._replace(wagers=sizes)


def line_to(spot: Spot) -> Line:
    return tuple([min(acted.to, spot.most) for acted in spot.decisions])


def _utility(spot: Spot, pot: int) -> Utility:
    """Prizes, scaled so that the pot is worth as much as in chips; or chips, if that is near."""
    if spot.setup.prizes is None:
        return chips
    seats = spot.table.live
    worths = [worth_of_winning(spot, seat, rival) for seat, rival in (seats, seats[::-1])]
    scales = [(worth(pot / 2) - worth(-pot / 2)) / pot for worth in worths]
    if min(scales) <= 0:
        return chips

    @cache
    def utility(player: int, won: float) -> float:
        return (worths[player](won) - worths[player](0)) / scales[player]

    stake = pot / 2 + spot.most
    factors = [-utility(player, -stake) / utility(player, stake) for player in (0, 1)]
    return chips if max([abs(factor - 1) for factor in factors]) < SOLVING.nearly_chips else utility


def sound_play(solution: Solution) -> dict[Line, SoundPlay]:
    """At each turn of the first street."""
    game, plays = solution.game, {}
    examples = board_of(game.board).examples
    # How often a hand of each kind takes each line.
    taken: dict[Line, Floats] = {(): np.ones(len(examples))}
    for line, values in sorted(solution.solver.option_values().items()):
        player, options = len(line) % 2, solution.options(line)
        columns = solution.columns[player][examples]
        folded = game.utility(player, -game.pot / 2 - Node(0, game.pot, game.stack, line).wagered)
        gains = values[:, columns].astype(float) - folded
        # An average strategy says little of a hand that never comes this way.
        arrives = taken[line[:-1]] if len(line) > 1 else taken[()]
        replies = np.exp((gains - gains.max(0)) / (SOLVING.indifference * game.pot))
        chances = arrives * solution.solver.strategy(line)[:, columns]
        taken.update({(*line, to): row for to, row in zip(options, chances, strict=True)})
        chances = chances + np.maximum(SOLVING.seldom - arrives, 0) * replies / replies.sum(0)
        chances /= chances.sum(0)
        if options[0] != FOLD:
            options = [FOLD, *options]
            chances, gains = (np.insert(rows, FOLD_ROW, 0, axis=0) for rows in (chances, gains))
        sizes, theirs = options[FIRST_RAISE_ROW:], normalised(solution.reach(1 - player, line))
        folds = [float(solution.strategy((*line, total))[FOLD_ROW] @ theirs) for total in sizes]
        plays[line] = SoundPlay(chances, gains, tuple(sizes), tuple(folds))
    return plays
