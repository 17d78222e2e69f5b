"""What the policy gives for one spot: the frequency of each action, for every holding."""

from typing import NamedTuple

import numpy as np

from holdem_tui.ai.model.ranges import Indices
from holdem_tui.ai.model.spot import Spot
from holdem_tui.poker.equity import Floats, Share
from holdem_tui.poker.ranges import HAND_OF

FOLD_ROW, CALL_ROW, FIRST_RAISE_ROW = 0, 1, 2


class Policy(NamedTuple):
    """Holdings that play alike share a column."""

    # A row for folding, one for checking or calling, and one for each of `sizes`.
    chances: Floats
    sizes: tuple[int, ...]
    # For each of the 1,326 holdings.
    columns: Indices


class PreflopPlay(NamedTuple):
    """For each of the 169 hands. `calls` is the chance of calling for one that does not raise."""

    calls: Floats
    raises: Floats
    jams: Floats
    size: int

    def policy(self, spot: Spot) -> Policy:
        rows = _rows(self.calls, self.raises, self.jams, spot)
        return Policy(np.array(rows), (self.size, spot.jam), HAND_OF)

    def one_hand(self, spot: Spot, hand: int) -> list[float]:
        """One column of the policy."""
        return _rows(self.calls.item(hand), self.raises.item(hand), self.jams.item(hand), spot)


def _rows(calls: Share, raises: Share, jams: Share, spot: Spot) -> list[Share]:
    rest = 1 - raises - jams
    rest *= rest > 0
    calls = rest * calls if spot.to_call else rest
    return [rest - calls, calls, raises, jams]


class SoundPlay(NamedTuple):
    """Equilibrium play after the flop, solved or estimated. A column is one of a board's kinds."""

    # With the rows of a `Policy`.
    chances: Floats
    # What each action gains over folding, in chips.
    gains: Floats
    sizes: tuple[int, ...]
    # For each size: how often everyone folds to it.
    folds: tuple[float, ...]
