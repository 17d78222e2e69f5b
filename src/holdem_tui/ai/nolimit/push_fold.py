"""The equilibrium of an all-in before the flop: who jams, and who calls."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from holdem_tui.ai.nolimit.starting_hands import COUNT, DEALT, meetings, wins
from holdem_tui.ai.nolimit.weights import TINY, Floats, normalised, within
from holdem_tui.ai.nolimit.worth import Outcomes


class Caller(NamedTuple):
    """Someone who may call: the hands they may hold, and what a showdown means to each side."""

    weights: Floats
    theirs: Outcomes
    jammers: Outcomes
    must_call: bool = False


class Equilibrium(NamedTuple):
    jams: Floats
    # A row for each caller.
    calls: Floats
    # What jamming gains over not jamming, for each hand.
    gains: Floats


def solve(
    weights: Floats, otherwise: Floats | float, callers: Sequence[Caller], iterations: int = 24
) -> Equilibrium:
    """Fictitious play, with later replies counting for more. The first call ends the betting.

    `weights` is the jammer's range, and `otherwise` what each hand is worth if it does not jam.
    """
    meets, beats = meetings(), wins()
    ranges = np.array([normalised(caller.weights) for caller in callers])
    masses = ranges @ meets + TINY
    folds, _, won, lost = np.array([caller.theirs for caller in callers], float).T[:, :, None]
    bars = (folds - lost) / np.maximum(won - lost, TINY)
    bars[[caller.must_call for caller in callers]] = -1
    _, steals, won, lost = np.array([caller.jammers for caller in callers], float).T[:, :, None]
    # How much better or worse than a steal it is to be called.
    if_lost, swing = (lost - steals[-1]) / masses, (won - lost) / masses
    jams, calls = np.ones(COUNT), np.zeros(ranges.shape)
    for done in range(iterations):
        step = 3 / (done + 3)
        jamming = weights * jams + TINY * DEALT
        calls += step * ((beats @ jamming > bars * (meets @ jamming)) - calls)
        calling = ranges * calls
        called = calling @ meets
        changes = called * if_lost + calling @ beats.T * swing
        changes[1:] *= (1 - called[:-1] / masses[:-1]).cumprod(0)
        gains = steals[-1] + changes.sum(0) - otherwise
        jams += step * ((gains > 0) - jams)
    # The first few replies are far off, and must not live on as rare, absurd jams.
    return Equilibrium(within(1.2 * jams - 0.1), within(1.2 * calls - 0.1), gains)


def heads_up(depth: float, iterations: int = 400) -> Equilibrium:
    """The small blind jams or folds, with this many big blinds each, no antes and no prizes."""
    blind = Caller(DEALT, Outcomes(-1, 0.5, depth, -depth), Outcomes(-0.5, 1, depth, -depth))
    return solve(DEALT, -0.5, [blind], iterations)
