"""Solving hold'em from the start of a flop, a turn or a river."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from holdem_tui.ai.solver.buckets import Abstraction, Cards, cards_of
from holdem_tui.ai.solver.cfr import MOST_BYTES, Solver, Utility, bytes_needed, chips
from holdem_tui.ai.solver.tree import Line, Node, Wagers, grow, too_large
from holdem_tui.poker.cards import Card
from holdem_tui.poker.equity import Floats
from holdem_tui.poker.ranges import count_pairs, unblocked, without_cards

FINE = Abstraction()
# Percent of the pot, at which a solve stops; and the iterations at which it stops anyway.
GOOD_ENOUGH = 0.5
MOST_ITERATIONS = 2_000
# Iterations between measurements, each of which costs about three.
_FIRST_LOOK, _SHORTEST_WAIT, _LONGEST_WAIT = 16, 4, 50


class Subgame(NamedTuple):
    board: tuple[Card, ...]
    pot: int
    # What each player has behind.
    stack: int
    # A row for the first to act and one for the second, with a weight for each of `HOLDINGS`.
    ranges: Floats
    wagers: Wagers
    utility: Utility = chips


class Result(NamedTuple):
    # The chips that the first player expects of the pot.
    value: float
    # What a best response gains, averaged over the players, in percent of the pot's worth.
    exploitability: float
    # What each player expects, in utility.
    utilities: list[float]
    # If not, the response could tell hands apart no better than the buckets do.
    is_exact: bool = False


def pot_shares(bets: Sequence[float], raises: Sequence[float]) -> Wagers:
    """Sizes as shares of the pot after calling, on every street, until someone is all-in."""

    def wagers(node: Node) -> Iterator[int]:
        for share in raises if node.bet else bets:
            wanted = round(share * (node.pot + 2 * node.bet))
            yield node.bet + max(wanted, node.bet - node.wagered, 1)

    return wagers


class Solution:
    """A subgame being solved. Raises `HoldemError` if it is too large, or cannot be dealt.

    >>> from holdem_tui.poker.cards import parse_cards
    >>> ranges = np.ones((2, 1326))
    >>> game = Subgame(parse_cards("Kh9d4c2s7h"), 100, 50, ranges, pot_shares([1], []))
    >>> solution = Solution(game)
    >>> *_, exploitability = solution.converge()
    >>> solution.options(), round(solution.result().value)
    ([0, 50], 47)
    """

    def __init__(self, game: Subgame, detail: Abstraction = FINE) -> None:
        self.game, self._detail = game, detail
        self._is_zero_sum = game.utility is chips
        self.ranges = without_cards(game.ranges, game.board)
        count_pairs(*self.ranges)
        # A holding that the rival always blocks would learn nothing, and mislead its later buckets.
        self.ranges *= [unblocked(np.sign(rival)) > 0 for rival in self.ranges[::-1]]
        tree = grow(game.pot, game.stack, 6 - len(game.board), game.wagers)
        # A result may need a second copy: on the river to be exact, and with prizes to count chips.
        copies = 1 + (len(game.board) == 5) + (not self._is_zero_sum)
        if copies * bytes_needed(tree, detail.columns(game.board, self.ranges)) > MOST_BYTES:
            raise too_large()
        self._deals, self.columns = self._cards(by_kind=True)
        self.solver = Solver(tree, self._deals, game.utility)

    def converge(self, target: float = GOOD_ENOUGH) -> Iterator[float]:
        """Iterate until the exploitability is under the target, and yield it now and then."""
        due = _FIRST_LOOK
        while True:
            self.solver.iterate(due)
            yield (gap := self._percent(self.solver.evaluate().exploitability))
            if gap <= target or self.solver.iterations >= MOST_ITERATIONS:
                return
            # It falls about as the square of the iterations.
            wanted = self.solver.iterations * ((gap / target) ** 0.5 - 1)
            due = min(_LONGEST_WAIT, max(_SHORTEST_WAIT, round(wanted)))

    def result(self) -> Result:
        """As it stands. The best response sees every card on a river, and on a narrow turn."""
        solver, to_come = self.solver, 5 - len(self.game.board)
        is_exact = not to_come or (to_come == 1 and self._detail.is_narrow(self.ranges))
        if not to_come:
            deals, holdings = self._cards(by_kind=False)
            solver = Solver(solver.tree, deals, self.game.utility)
            pairs = zip(self.columns, holdings, strict=True)
            solver.adopt(self.solver, [kinds[held >= 0] for kinds, held in pairs])
        evaluation = solver.evaluate()
        first, second = evaluation.best_responses
        # In a zero-sum game the true value lies between the two best responses.
        won = (
            (first - second) / 2
            if self._is_zero_sum
            else self.solver_for(chips).evaluate().values[0]
        )
        gap = self._percent(evaluation.exploitability)
        value = self.game.pot / 2 + won
        return Result(value, gap, evaluation.values, is_exact)

    def equity(self) -> float:
        """The first player's share at a showdown."""
        deal = self._deals[0]
        first, second = (held[0, 0] for held in deal.arrivals)
        return float(1 + (first @ deal.wins[0] @ second) / (first @ deal.meets[0] @ second)) / 2

    def options(self, line: Line = ()) -> list[int]:
        """The totals open to the player to act after this line, with `FOLD` for a fold."""
        return self.solver.tree[0][0].street.options[line]

    def strategy(self, line: Line = ()) -> Floats:
        """A row for each option and a column for each of `HOLDINGS`.

        A holding of a kind that is not in the player's range has zeros.
        """
        columns = self.columns[len(line) % 2]
        chances: Floats = self.solver.strategy(line).astype(float)[:, columns] * (columns >= 0)
        return chances

    def reach(self, player: int, line: Line) -> Floats:
        """The player's range after this line."""
        weights: Floats = self.ranges[player]
        for at in range(player, len(line), 2):
            weights = weights * self.strategy(line[:at])[self.options(line[:at]).index(line[at])]
        return weights

    def likelihoods(self, line: Line = ()) -> Floats:
        """How often the player to act gets here with each holding, the rival's cards counted."""
        player = len(line) % 2
        return self.reach(player, line) * unblocked(self.reach(1 - player, line))

    def solver_for(self, utility: Utility) -> Solver:
        """The same strategies, scored another way."""
        solver = Solver(self.solver.tree, self._deals, utility)
        solver.adopt(self.solver, [np.arange(kinds.max() + 1) for kinds in self.columns])
        return solver

    def _cards(self, *, by_kind: bool) -> Cards:
        board, with_ties = self.game.board, not self._is_zero_sum
        return cards_of(board, self.ranges, self._detail, by_kind=by_kind, with_ties=with_ties)

    def _percent(self, gain: float) -> float:
        half, utility = self.game.pot / 2, self.game.utility
        worth = sum(utility(player, half) - utility(player, -half) for player in (0, 1)) / 2
        return 100 * gain / worth if worth else 0
