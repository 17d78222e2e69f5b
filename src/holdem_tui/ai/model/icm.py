"""What a stack is worth in prizes, by the Independent Chip Model (Malmuth and Harville).

The model is a race: each player has a clock that rings at a random time, sooner for more chips, and
they finish in the order that the clocks ring. A player's worth is then one integral over time.
`icm` takes it to nine digits in a field of any size. `Duel` is for an opponent in the middle of a
hand, and takes fewer steps: it is right to about six digits up to 300 players, and three at 1,000.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import exp, expm1
from statistics import fmean

import numpy as np

from holdem_tui.poker.equity import Floats

# The integral starts when the chance that any clock has rung is this small.
_FIRST_RING = 1e-6
_FIRST_RING_IN_A_DUEL = 0.002
# A stack's clock has rung by this time over its chips, but for a chance of 1 in 10^13.
_LAST_RING = 30


class Duel:
    """The worth of two stacks that may trade chips, while all the others stay as they are."""

    def __init__(
        self, prizes: tuple[float, ...], total: int, away: tuple[int, ...], near: Sequence[int]
    ) -> None:
        """There is a prize for every player. `away` is best kept the same for a whole hand."""
        times, step, expected = _field(prizes, total, away)
        if_ahead, if_behind = _counting(expected, times, near)
        self._prizes, self._others_out = prizes, (*away, *near).count(0)
        self._minus_times = -times
        # `_integral`, with all that does not depend on the two stacks taken out.
        self._terms = (np.array((if_behind, if_ahead - if_behind, times**0)) * (step * times)).T
        self._too_soon = step * float(times[0]) / expm1(step)
        self._last = float(times[-1]), float(if_ahead[-1]), float(if_behind[-1])

    def worths(self, stacks: Sequence[float], both: float) -> list[float]:
        """What one player is worth with each of these stacks, when the two have `both` in all."""
        silent = np.exp(np.array((*stacks, both), float)[:, None] * self._minus_times)
        *sums, (_, lead, _) = (silent @ self._terms).tolist()
        (time, if_ahead, if_behind), values = self._last, []
        for mine, (behind, _, rings) in zip(stacks, sums, strict=True):
            if mine <= 0:
                values.append(fmean(self._prizes[-1 - self._others_out - (both <= mine) :]))
                continue
            late = if_behind + exp((mine - both) * time) * (if_ahead - if_behind)
            early = self._too_soon * (self._prizes[0] - late)
            values.append(late + mine * (early + behind + lead - rings * late))
        return values

    def worth(self, mine: float, theirs: float) -> float:
        return self.worths((mine,), mine + theirs)[0]


def worths(
    prizes: tuple[float, ...], away: tuple[int, ...], mine: Floats, others: Floats
) -> Floats:
    """One player's worth after each of many ways that a hand can end, as closely as a `Duel`.

    `mine` has a stack for each ending, none of them empty, and `others` a row of stacks.
    """
    times, step, field = _field(prizes, round(mine[0] + others[0].sum()) + sum(away), away)
    expected = field[:, None]
    for silent in np.exp(others.T[:, :, None] * -times):
        expected = expected[1:] + silent * (expected[:-1] - expected[1:])
    ends = zip(mine, expected[0], strict=True)
    return np.array([_integral(stack, prize, prizes[0], times, step) for stack, prize in ends])


def icm(stacks: Sequence[int], prizes: Sequence[float]) -> list[float]:
    """What each stack is worth. The values add up to the prizes, of which a player can win one.

    Players with no chips share the last places.

    >>> [round(value, 3) for value in icm([29_990, 5, 5], [50, 30, 20])]
    [49.993, 25.003, 25.003]
    """
    ladder = (*prizes, *[0] * len(stacks))[: len(stacks)]
    live = [stack for stack in stacks if stack]
    values = iter(_values(live, ladder[: len(live)]) if live else ())
    return [next(values) if stack else fmean(ladder[len(live) :]) for stack in stacks]


def _values(stacks: Sequence[int], ladder: Sequence[float]) -> Iterator[float]:
    # The more players, the more sharply the time fixes the place.
    step = min(0.25, 0.9 / len(stacks) ** 0.5)
    times = _times(_FIRST_RING / sum(stacks), _LAST_RING / min(stacks), step)
    expected = np.array(ladder, float)[:, None] + 0 * times
    for stack, prize in zip(stacks, _leaving_each_out(expected, times, stacks), strict=True):
        yield _integral(stack, prize, ladder[0], times, step)


def _leaving_each_out(expected: Floats, times: Floats, stacks: Sequence[int]) -> Iterator[Floats]:
    """For each stack, the prize to expect at each time. Each half counts the other only once."""
    if len(stacks) == 1:
        yield expected[0]
        return
    left, right = stacks[: len(stacks) // 2], stacks[len(stacks) // 2 :]
    yield from _leaving_each_out(_counting(expected, times, right), times, left)
    yield from _leaving_each_out(_counting(expected, times, left), times, right)


def _times(first: float, last: float, step: float) -> Floats:
    times: Floats = np.exp(np.arange(np.log(first), np.log(last) + step, step))
    return times


def _integral(stack: float, prize: Floats, first_prize: float, times: Floats, step: float) -> float:
    """A stack's worth, from the prize that it can expect if its clock rings at each time."""
    rate = stack * times
    rings = step * rate * np.exp(-rate)
    too_soon = step * rate[0] / np.expm1(step)
    too_late = 1 - too_soon - rings.sum()
    return float(too_soon * first_prize + rings @ prize + too_late * prize[-1])


@lru_cache(8)
def _field(
    prizes: tuple[float, ...], total: int, away: tuple[int, ...]
) -> tuple[Floats, float, Floats]:
    """The times, their step in log time, and the prize to expect at each time.

    A row of the last is for how many of the players not yet counted have rung by then.
    """
    step = min(0.45, max(0.2, 1.8 / len(prizes) ** 0.5))
    # Either stack in the duel may come down to one chip.
    times = _times(_FIRST_RING_IN_A_DUEL / total, _LAST_RING, step)
    return times, step, _counting(np.array(prizes, float)[:, None] + 0 * times, times, away)


def _counting(expected: Floats, times: Floats, stacks: Sequence[int]) -> Floats:
    for silent in np.exp(np.array(stacks, float)[:, None] * -times):
        if_rung = expected[1:]
        expected = expected[:-1] - if_rung
        expected *= silent
        expected += if_rung
    return expected
