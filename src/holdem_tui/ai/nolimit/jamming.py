"""Short stacks: the push/fold equilibrium of the real stacks and prizes at this table."""

from collections.abc import Mapping

import numpy as np

from holdem_tui.ai.nolimit import push_fold, worth
from holdem_tui.ai.nolimit import starting_hands as hands
from holdem_tui.ai.nolimit.pricing import call_value
from holdem_tui.ai.nolimit.spot import Spot
from holdem_tui.ai.nolimit.starting_hands import DEALT
from holdem_tui.ai.nolimit.weights import Floats, resized, shifted
from holdem_tui.ai.traits import Traits

# In big blinds: at or under this, a raise is all-in.
SHORT = 12


def solved_jams(spot: Spot, ranges: Mapping[int, Floats], traits: Traits) -> Floats:
    seat, callers = spot.seat, []
    for rival in sorted(spot.rivals, key=lambda rival: (rival < seat, rival)):
        total = spot.at_stake_with(rival)
        mine = worth.outcomes(spot, seat, rival, total, traits.bounty_weight)
        theirs = worth.outcomes(spot, rival, seat, total)
        callers.append(push_fold.Caller(ranges[rival], theirs, mine, not spot.table.stacks[rival]))
    # Someone who is all-in already is no threat beside a caller with chips.
    callers.sort(key=lambda caller: caller.must_call)
    ends = worth.outcomes(spot, seat, spot.villain, spot.bet, 0)
    otherwise: Floats | float = ends.folds
    if spot.raises or not spot.to_call:
        share, pot = call_value(spot, ranges)
        chip = (ends.steals - ends.folds) / spot.pot
        otherwise = ends.folds + chip * np.maximum(share * pot - spot.to_call, 0)
    jams = push_fold.solve(ranges[seat], otherwise, callers).jams
    return _biased(jams, traits.jamming)


def _biased(chances: Floats, log_odds: float) -> Floats:
    if not log_odds:
        return chances
    return resized(chances, DEALT, hands.all_in_order(), shifted(float(chances @ DEALT), log_odds))
