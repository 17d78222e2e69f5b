"""What the policy gives for one spot: the frequency of each action, for every holding."""

from typing import NamedTuple

from holdem_tui.ai.model.ranges import Indices
from holdem_tui.poker.equity import Floats

FOLD_ROW, CALL_ROW, FIRST_RAISE_ROW = 0, 1, 2


class Policy(NamedTuple):
    """Holdings that play alike share a column."""

    # A row for folding, one for checking or calling, and one for each of `sizes`.
    chances: Floats
    sizes: tuple[int, ...]
    # For each of the 1,326 holdings.
    columns: Indices


class SoundPlay(NamedTuple):
    """Equilibrium play after the flop, solved or estimated. A column is one of a board's kinds."""

    # With the rows of a `Policy`.
    chances: Floats
    # What each action gains over folding, in chips.
    gains: Floats
    sizes: tuple[int, ...]
    # For each size: how often everyone folds to it.
    folds: tuple[float, ...]
