"""The figures for each option, and the running averages that playouts give."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from holdem_tui.ai.holdem.strategy import RangeStrategy
from holdem_tui.coach.options import Method
from holdem_tui.coach.valuation.worth import VALUE
from holdem_tui.poker.actions import Action
from holdem_tui.poker.equity import Z_95, Floats

# Student's 95% point is about this much above the normal one, over the degrees of freedom.
_STUDENT = 2.6


class Figures(NamedTuple):
    # The first is always a fold.
    actions: tuple[Action, ...]
    methods: tuple[Method, ...]
    # By action and measure: the gain over folding.
    values: Floats
    # For each two actions: the 95% margin of the difference in value.
    margins: Floats
    # For each action: how often sound play takes it with these cards, and how often it wins the
    # pot in this round.
    usual: Floats
    takes_it: Floats
    # The share of the pot at a showdown with these seats.
    equity: float
    against: tuple[int, ...]
    ranges: Mapping[int, Floats] = {}
    strategy: RangeStrategy | None = None


class Trial(NamedTuple):
    """One playing out of every action, on the same cards."""

    # By action and measure.
    worths: Floats
    # For each action: how kind the cards were, on a scale whose true average is 0.
    luck: Floats
    takes_it: Floats


def averaged(trials: Sequence[Trial], doubt: float = 0) -> tuple[Floats, Floats, Floats]:
    """The `values`, `margins` and `takes_it` of three or more trials.

    What luck explains is taken out by regression. `doubt` is the standard error of its average.
    """
    worths, luck, takes_it = (np.array(part) for part in zip(*trials, strict=True))
    count, spread = len(trials), luck - luck.mean(axis=0)
    squares = (spread**2).sum(axis=0) + 1e-12
    slopes = np.einsum("ta,tam->am", spread, worths - worths.mean(axis=0)) / squares[:, None]
    worths = worths - luck[:, :, None] * slopes
    values, slope = worths[:, :, VALUE], slopes[:, VALUE]
    variances = (values[:, :, None] - values[:, None]).var(axis=0) / (count - 2)
    errors = np.sqrt(variances + (doubt * (slope[:, None] - slope)) ** 2)
    means = worths.mean(axis=0)
    return means - means[0], (Z_95 + _STUDENT / (count - 2)) * errors, takes_it.mean(axis=0)
