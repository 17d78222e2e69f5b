"""What a stack is worth in prizes, by the Independent Chip Model (Malmuth and Harville).

The model is a race: each player has a clock that rings at a random time, sooner for more chips, and
they finish in the order that the clocks ring. A player's worth is then one integral over time, so
it takes a fraction of a millisecond whether three players are left or three hundred.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from holdem_tui.cards.equity import Floats

# With more players than this away from the table, all but the shortest count as one crowd.
_MOST_SINGLY = 24
_SHORTEST = 6


class Duel:
    """The worth of two stacks that may trade chips, while all the others stay as they are."""

    def __init__(
        self, prizes: tuple[float, ...], total: int, away: tuple[int, ...], near: Sequence[int]
    ) -> None:
        """There is a prize for every player. `away` is best kept the same for a whole hand."""
        self._times, self._step, expected = _field(prizes, total, away)
        self._if_ahead, self._if_behind = _counting(expected, self._times, near)
        self._first, self._last = prizes[0], prizes[-1]
        # Anyone else with no chips is all-in, and may be out first.
        self._if_out = prizes[-1 - sum(not stack for stack in near) // 2]

    def worth(self, mine: float, theirs: float) -> float:
        if mine <= 0:
            return self._if_out
        rate = mine * self._times
        rings = self._step * rate * np.exp(-rate)
        is_ahead = np.exp(-theirs * self._times)
        prize = self._if_behind + is_ahead * (self._if_ahead - self._if_behind)
        too_soon = self._step * rate[0] / np.expm1(self._step)
        too_late = 1 - too_soon - rings.sum()
        return float(too_soon * self._first + rings @ prize + too_late * prize[-1])


def icm(stacks: Sequence[int], prizes: Sequence[float]) -> list[float]:
    """What each of two or more stacks is worth."""
    padded = (*prizes, *[0] * len(stacks))[: len(stacks)]
    values = []
    for index, stack in enumerate(stacks):
        rival, *rest = (*stacks[:index], *stacks[index + 1 :])
        values.append(Duel(padded, sum(stacks), tuple(rest), ()).worth(stack, rival))
    return values


@lru_cache(8)
def _field(
    prizes: tuple[float, ...], total: int, away: tuple[int, ...]
) -> tuple[Floats, float, Floats]:
    """The times, their step in log time, and the prize to expect at each time.

    A row of the last is for how many of the players not yet counted have rung by then.
    """
    step = min(0.45, max(0.2, 1.8 / len(prizes) ** 0.5))
    times = np.exp(np.arange(np.log(0.002), np.log(2000 * len(prizes)), step)) / total
    ladder = np.array(prizes, float)
    if len(away) <= _MOST_SINGLY:
        return times, step, _counting(ladder[:, None] + 0 * times, times, away)
    stacks = sorted(away)
    crowd = np.array(stacks[_SHORTEST:])
    size = len(crowd)
    silent = np.clip(np.exp(-crowd[:, None] * times).mean(0), 1e-12, 1 - 1e-12)
    rung = np.arange(size + 1)[:, None]
    ways = np.append(0, np.log((size - rung[:-1]) / rung[1:]).cumsum())[:, None]
    chances = np.exp(ways + rung * np.log1p(-silent) + (size - rung) * np.log(silent))
    expected = sliding_window_view(ladder, size + 1) @ chances
    return times, step, _counting(expected, times, stacks[:_SHORTEST])


def _counting(expected: Floats, times: Floats, stacks: Sequence[int]) -> Floats:
    for silent in np.exp(np.multiply.outer(np.array(stacks, float), -times)):
        expected = expected[1:] + silent * (expected[:-1] - expected[1:])
    return expected
