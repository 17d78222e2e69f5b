"""Short stacks: the push/fold equilibrium of the real stacks and prizes at this table."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from holdem_tui.ai.holdem import starting_hands as hands
from holdem_tui.ai.holdem.parameters import PUSH_FOLD
from holdem_tui.ai.holdem.pricing import call_value
from holdem_tui.ai.holdem.starting_hands import COUNT, DEALT, meetings, wins
from holdem_tui.ai.model.ranges import TINY, clipped, normalised, resized, shifted
from holdem_tui.ai.model.spot import Spot
from holdem_tui.ai.model.stakes import Outcomes, outcomes
from holdem_tui.ai.model.traits import Traits
from holdem_tui.poker.equity import Floats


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
    weights: Floats,
    otherwise: Floats | float,
    callers: Sequence[Caller],
    iterations: int = PUSH_FOLD.iterations,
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
        step = PUSH_FOLD.memory / (done + PUSH_FOLD.memory)
        jamming = weights * jams + TINY * DEALT
        calls += step * ((beats @ jamming > bars * (meets @ jamming)) - calls)
        calling = ranges * calls
        called = calling @ meets
        changes = called * if_lost + calling @ beats.T * swing
        changes[1:] *= (1 - called[:-1] / masses[:-1]).cumprod(0)
        gains = steals[-1] + changes.sum(0) - otherwise
        jams += step * ((gains > 0) - jams)
    jams, calls = (clipped((1 + 2 * PUSH_FOLD.rare) * x - PUSH_FOLD.rare) for x in (jams, calls))
    return Equilibrium(jams, calls, gains)


def solved_jams(spot: Spot, ranges: Mapping[int, Floats], traits: Traits) -> Floats:
    callers = list(callers_of(spot, ranges, traits.bounty_weight).values())
    jams = solve(ranges[spot.seat], without_jamming(spot, ranges), callers).jams
    return _biased(jams, traits.jamming)


def callers_of(
    spot: Spot, ranges: Mapping[int, Floats], bounty_weight: float = 1
) -> dict[int, Caller]:
    """Those who may call a jam from this spot, by seat, in the order that they answer it."""
    seat, stacks, callers = spot.seat, spot.table.stacks, {}
    # Someone who is all-in already is no threat beside a caller with chips.
    for rival in sorted(spot.rivals, key=lambda rival: (not stacks[rival], rival < seat, rival)):
        total = spot.at_stake_with(rival)
        mine = outcomes(spot, seat, rival, total, bounty_weight)
        theirs = outcomes(spot, rival, seat, total)
        callers[rival] = Caller(ranges[rival], theirs, mine, not stacks[rival])
    return callers


def without_jamming(spot: Spot, ranges: Mapping[int, Floats]) -> Floats | float:
    """What each hand is worth if it folds, or sees a flop where that is an option."""
    ends = outcomes(spot, spot.seat, spot.villain, spot.bet, 0)
    if spot.to_call and not spot.raises:
        return ends.folds
    share, pot = call_value(spot, ranges)
    chip = (ends.steals - ends.folds) / spot.pot
    return ends.folds + chip * np.maximum(share * pot - spot.to_call, 0)


def _biased(chances: Floats, log_odds: float) -> Floats:
    if not log_odds:
        return chances
    return resized(chances, DEALT, hands.all_in_order(), shifted(float(chances @ DEALT), log_odds))
