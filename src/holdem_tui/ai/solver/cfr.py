"""Counterfactual regret minimisation in sequence form, on every bucket of hands at once.

A street is scored by how much its betting changes the result of checking down. The first street
has the exact equities, so the buckets of later ones can misjudge only the chips bet there.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from holdem_tui.ai.solver.tree import Branch, Line, Street

Singles = NDArray[np.float32]
# What a player gains by winning this many chips, or by losing them if it is negative.
Utility = Callable[[int, float], float]

# For the tree, which leaves the rest of the program room within 1 GB.
MOST_BYTES = 900e6
# Keeps sums positive, and products out of the denormal range, where arithmetic is slow.
_TINY = np.float32(1e-15)
# Discounted CFR (Brown and Sandholm, 2019): positive regrets fade by t^a / (t^a + 1), negative ones
# by a constant, and iteration t counts t^g in the average. Predictive variants were slower here.
_REGRET_POWER = 1.5
_NEGATIVE_DISCOUNT = 0.5
_AVERAGE_POWER = 3


class Deal(NamedTuple):
    """The cards of one street. A *cell* is what both players see, and a bucket what one holds."""

    # By cell, the first player's bucket and the second's: how often the two can be dealt
    # together, and that times the first player's wins less losses at a showdown.
    meets: Singles
    wins: Singles
    # For each player. By the last street's cell and bucket: the share that goes to each bucket
    # of each cell that follows. On the first street it is the range, with one cell and one row.
    arrivals: tuple[Singles, Singles]
    # Like `wins`, for split pots. In chips a split is worth a win and a loss, so they need none.
    ties: Singles | None = None


def chips(player: int, won: float) -> float:
    return won


class Solver:
    def __init__(
        self, tree: Sequence[Sequence[Branch]], deals: Sequence[Deal], utility: Utility = chips
    ) -> None:
        self.tree, self.iterations = tree, 0
        self._players = [_Player(player, tree, deals, utility) for player in (0, 1)]
        for player in self._players:
            player.play(player.regrets)

    def iterate(self, count: int = 1) -> None:
        first, second = self._players
        for _ in range(count):
            self.iterations = t = self.iterations + 1
            kept = max(1, t - 1) ** _REGRET_POWER
            for player, rival in ((first, second), (second, first)):
                player.values(rival)
                player.learn(kept / (kept + 1), (1 - 1 / t) ** _AVERAGE_POWER)

    def strategy(self, line: Line = ()) -> Singles:
        """On the first street: a row for each option, and a column for each bucket."""
        street, player = self.tree[0][0].street, len(line) % 2
        rows = [street.rows[player][(*line, option)] for option in street.options[line]]
        chances: Singles = self._players[player].forests[0].average[rows]
        chances /= chances.sum(0)
        return chances

    def adopt(self, other: "Solver", columns: Sequence[NDArray[np.intp]]) -> None:
        """Take another's strategy. `columns` are its first-street buckets for each of ours."""
        for mine, theirs, wanted in zip(self._players, other._players, columns, strict=True):
            taken = [theirs.averages[0][:, wanted], *theirs.averages[1:]]
            for average, chances in zip(mine.averages, taken, strict=True):
                average[:] = chances

    def evaluate(self) -> "Evaluation":
        """The average strategies, and the best responses to them within the buckets."""
        with self._on_average() as pairs:
            best = [player.overall(player.values(rival, True)) for player, rival in pairs]
            values = [player.overall(player.values(rival)) for player, rival in pairs]
        return Evaluation(values, best)

    def option_values(self) -> dict[Line, Singles]:
        """At each turn of the first street: what each option is worth, played on at its best.

        Each is shaped like `strategy`, and in the units of `Evaluation`.
        """
        street, found = self.tree[0][0].street, {}
        with self._on_average() as pairs:
            for number, (player, rival) in enumerate(pairs):
                values = player.values(rival, True)
                meetings = player.forests[0].meetings(rival.forests[0])
                for line, options in street.options.items():
                    if len(line) % 2 == number:
                        rows = [street.rows[number][(*line, option)] for option in options]
                        found[line] = values[rows] / meetings[street.row(1 - number, line)]
        return found

    @contextmanager
    def _on_average(self) -> Iterator[list[tuple["_Player", "_Player"]]]:
        """Each player with its rival, both playing their average strategies for the while."""
        saved = [[(f.strategy.copy(), f.reach.copy()) for f in p.forests] for p in self._players]
        first, second = self._players
        for player in self._players:
            player.play(player.averages)
        yield [(first, second), (second, first)]
        for player, kept in zip(self._players, saved, strict=True):
            for forest, (strategy, reach) in zip(player.forests, kept, strict=True):
                forest.strategy[:], forest.reach[:] = strategy, reach


class Evaluation(NamedTuple):
    """For each player, in utility. With chips, that is from half of the starting pot."""

    values: list[float]
    best_responses: list[float]

    @property
    def exploitability(self) -> float:
        """What a best response gains, averaged over the two players."""
        return max(0, (sum(self.best_responses) - sum(self.values)) / 2)


def bytes_needed(tree: Sequence[Sequence[Branch]], columns: Sequence[int]) -> int:
    """`columns` is the number of buckets, in all cells, on each street."""
    # Floats kept for each sequence and bucket, and for each pair of sequences in a street.
    per_bucket, per_pair = 12, 4
    return 4 * sum(
        len(rows) * (per_bucket * width + per_pair * len(rows))
        for branches, width in zip(tree, columns, strict=False)
        for branch in branches
        for rows in branch.street.rows
    )


class _Step(NamedTuple):
    """A player's sequences of one length, in streets of one shape."""

    strategy: Singles
    reach: Singles
    values: Singles
    # The same streets' shorter sequences, and which of those each row follows.
    earlier_reach: Singles
    earlier_values: Singles
    parents: NDArray[np.intp]
    to_parents: Singles
    # The first row of each decision.
    starts: NDArray[np.intp]


class _Batch:
    """One player's side of the streets that have one shape, stacked along a first axis."""

    def __init__(self, forest: "_Forest", streets: Sequence[Street], first_row: int) -> None:
        player, street = forest.player, streets[0]
        lines = list(street.rows[player])
        self.rows = slice(first_row, first_row + len(streets) * len(lines))
        self.shape = (len(streets), len(lines), -1)
        decisions = {line: number for number, line in enumerate(street.options, 1)}
        decision = np.array([0] + [decisions[line[:-1]] for line in lines[1:]])
        self.siblings = (decision[:, None] == decision).astype(np.float32)
        strategy, reach, values = map(self.part, (forest.strategy, forest.reach, forest.values))
        self.steps, start = [], 1
        for _, same_length in groupby(lines[1:], len):
            parents = np.array([street.row(player, line[:-1]) for line in same_length])
            now, earlier = np.s_[:, start : start + len(parents)], np.s_[:, :start]
            starts = np.flatnonzero(decision[now[1]] != decision[start - 1 : now[1].stop - 1])
            to_parents = (np.arange(start)[:, None] == parents).astype(np.float32)
            views = strategy[now], reach[now], values[now], reach[earlier], values[earlier]
            self.steps.append(_Step(*views, parents, to_parents, starts))
            start += len(parents)

    def part(self, array: Singles) -> Singles:
        return array[self.rows].reshape(self.shape)


class _Forest:
    """One player's side of every branch of one street: a row a sequence, a column a bucket."""

    def __init__(
        self, player: int, branches: Sequence[Branch], deal: Deal, utility: Utility, scale: float
    ) -> None:
        self.player, self.arrivals = player, deal.arrivals[player]
        ties = [] if deal.ties is None else [deal.ties]
        kernels = np.array((deal.meets, -deal.wins if player else deal.wins, *ties))
        kernels *= np.float32(scale)
        self._kernels = kernels if player else np.ascontiguousarray(kernels.swapaxes(2, 3))
        cells, buckets = len(deal.meets), deal.meets.shape[1 + player]
        counts = [sum(len(branch.street.rows[p]) for branch in branches) for p in (0, 1)]
        arrays = np.full((6, counts[player], cells * buckets), _TINY)
        self.regrets, self.average, self.strategy, self.reach, self.values, self._spare = arrays
        met = np.empty((counts[1 - player], len(kernels), cells, buckets), np.float32)
        self._met = met.transpose(1, 2, 0, 3)
        by_shape = defaultdict(list)
        for number, branch in enumerate(branches):
            by_shape[tuple(map(len, branch.street.options.values()))].append(number)
        self.batches: list[_Batch] = []
        self._scoring, self._summing = [], []
        self.roots = np.empty(len(branches), np.intp)
        row = rival_row = 0
        for numbers in by_shape.values():
            streets = [branches[number].street for number in numbers]
            self.batches.append(batch := _Batch(self, streets, row))
            self.roots[numbers] = range(row, batch.rows.stop, batch.shape[1])
            payoffs = _payoffs(player, streets, utility, len(kernels))
            rival_rows = len(streets) * len(streets[0].rows[1 - player])
            theirs = met[rival_row : rival_row + rival_rows].reshape(
                len(streets), -1, cells * buckets
            )
            self._scoring.append((payoffs, theirs, batch.part(self.values)))
            self._summing.append(
                (batch.siblings, batch.part(self.strategy), batch.part(self._spare))
            )
            row, rival_row = batch.rows.stop, rival_row + rival_rows

    def play(self, weights: Singles, arriving: Singles) -> None:
        """Act in proportion to these weights, and work out the range on every line."""
        np.maximum(weights, _TINY, out=self.strategy)
        self.strategy /= self._sums()
        self.reach[self.roots] = arriving
        for batch in self.batches:
            for strategy, reach, _, earlier, _, parents, _, _ in batch.steps:
                np.multiply(strategy, earlier.take(parents, 1), out=reach)
                reach += _TINY

    def score(self, rival: "_Forest") -> None:
        """What each sequence gets from the ends that it reaches with no further action."""
        _, cells, rows, _ = self._met.shape
        theirs = rival.reach.reshape(rows, cells, -1).swapaxes(0, 1)
        np.matmul(theirs, self._kernels, out=self._met)
        for payoffs, met, values in self._scoring:
            np.matmul(payoffs, met, out=values)

    def meetings(self, rival: "_Forest") -> Singles:
        """On the first street: how much of each rival sequence's range each bucket can meet."""
        met: Singles = rival.reach @ self._kernels[0, 0]
        return met

    def back_up(self, is_best_response: bool) -> None:
        for batch in self.batches:
            for strategy, _, values, _, earlier, _, to_parents, starts in reversed(batch.steps):
                if is_best_response:
                    earlier += to_parents[:, starts] @ np.maximum.reduceat(values, starts, 1)
                else:
                    earlier += to_parents @ (strategy * values)

    def learn(self, discount: float) -> None:
        """Add the regrets of the last values."""
        self.strategy *= self.values
        self.values -= self._sums()
        np.multiply(self.regrets, _NEGATIVE_DISCOUNT, out=self._spare)
        self.regrets *= discount
        np.maximum(self.regrets, self._spare, out=self.regrets)
        self.regrets += self.values

    def _sums(self) -> Singles:
        """For each row, `strategy` summed over the options of its decision."""
        for siblings, strategy, sums in self._summing:
            np.matmul(siblings, strategy, out=sums)
        summed: Singles = self._spare
        return summed


class _Player:
    def __init__(
        self, player: int, tree: Sequence[Sequence[Branch]], deals: Sequence[Deal], utility: Utility
    ) -> None:
        self.forests: list[_Forest] = []
        # For each later street, the rows of the street before from which its branches go on.
        self._links: list[NDArray[np.intp]] = []
        ranges = [np.ones((1, 1, 1), np.float32)] * 2
        for number, (branches, deal) in enumerate(zip(tree, deals, strict=False)):
            ranges = [
                (held @ arrivals).reshape(len(deal.meets), 1, -1)
                for held, arrivals in zip(ranges, deal.arrivals, strict=True)
            ]
            # The cells of a street are equally likely, and add up to certainty.
            pairs = float((ranges[0] @ deal.meets * ranges[1]).sum())
            if number:
                before, roots = tree[number - 1], self.forests[-1].roots
                rows = [roots[at] + before[at].street.row(player, line) for _, at, line in branches]
                self._links.append(np.array(rows))
            self.forests.append(_Forest(player, branches, deal, utility, 1 / pairs))
        self.regrets = [forest.regrets for forest in self.forests]
        self.averages = [forest.average for forest in self.forests]
        self._range = self.forests[0].arrivals[0, 0]

    def play(self, weights: Sequence[Singles]) -> None:
        self.forests[0].play(weights[0], self._range)
        for number, link in enumerate(self._links, 1):
            forest = self.forests[number]
            forest.play(
                weights[number], _through(self.forests[number - 1].reach[link], forest.arrivals)
            )

    def values(self, rival: "_Player", is_best_response: bool = False) -> Singles:
        """The counterfactual values of the first street."""
        for number in reversed(range(len(self.forests))):
            forest = self.forests[number]
            forest.score(rival.forests[number])
            if number < len(self._links):
                later = self.forests[number + 1]
                onward = _through(later.values[later.roots], later.arrivals.swapaxes(1, 2))
                forest.values[self._links[number]] += onward
            forest.back_up(is_best_response)
        values: Singles = self.forests[0].values
        return values

    def learn(self, discount: float, fading: float) -> None:
        for forest in self.forests:
            forest.learn(discount)
        self.play(self.regrets)
        for forest in self.forests:
            forest.average *= fading
            forest.average += forest.reach

    def overall(self, values: Singles) -> float:
        return float(values[0] @ self._range)


def _through(rows: Singles, matrices: Singles) -> Singles:
    """Each row's cells, each times its own matrix."""
    by_cell = rows.reshape(len(rows), len(matrices), -1).swapaxes(0, 1)
    return (by_cell @ matrices).swapaxes(0, 1).reshape(len(rows), -1)


def _payoffs(player: int, streets: Sequence[Street], utility: Utility, terms: int) -> Singles:
    """By street and the player's sequence: what a rival sequence's meets, wins and ties pay."""
    street = streets[0]
    mine, theirs = ([street.row(p, end.line) for end in street.ends] for p in (player, 1 - player))
    rows = len(street.rows[player]), len(street.rows[1 - player])
    payoffs = np.zeros((len(streets), *rows, terms), np.float32)
    for number, street in enumerate(streets):
        half = street.pot / 2
        outcomes = []
        for _, paid, folder in street.ends:
            if folder is None:
                outcomes.append(_showdown(player, half + paid, utility))
            else:
                won = (half + paid) * (-1 if folder == player else 1)
                outcomes.append((utility(player, won), 0, 0))
        # A later street starts from what the one before has counted already.
        counted = _showdown(player, half, utility) if street.number else 0
        payoffs[number, mine, theirs] = np.subtract(outcomes, counted)[:, :terms]
    return payoffs.reshape(*payoffs.shape[:2], -1)


def _showdown(player: int, stake: float, utility: Utility) -> tuple[float, float, float]:
    won, lost = utility(player, stake), utility(player, -stake)
    return (won + lost) / 2, (won - lost) / 2, utility(player, 0) - (won + lost) / 2
