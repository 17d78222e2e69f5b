"""Arithmetic on ranges: arrays with a weight, or a chance, for every hand."""

from math import exp

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]

TINY = 1e-12


def within(values: Floats, least: float = 0.0, most: float = 1.0) -> Floats:
    """`np.clip`, which costs four times as much on arrays this small."""
    return np.minimum(np.maximum(values, least), most)


def above(values: Floats, bar: float, blur: float) -> Floats:
    """1 over the bar and 0 under it, mixing within `blur` of it."""
    return within((values - (bar - blur)) * (0.5 / blur))


def normalised(weights: Floats) -> Floats:
    return weights / (float(weights.sum()) + TINY)


def first(weights: Floats, order: Indices, mass: float) -> Floats:
    """The share of each hand that is taken, when they are taken in order up to this much weight."""
    ranked = weights[order] + TINY
    taken = np.empty(len(weights))
    taken[order] = within((mass - ranked.cumsum()) / ranked + 1)
    return taken


def resized(chances: Floats, weights: Floats, order: Indices, mass: float) -> Floats:
    """Chances that select this much weight: the best hands are added, or the worst dropped."""
    now = float(chances @ weights)
    if mass <= now:
        return chances * first(chances * weights, order, mass)
    rest = 1 - chances
    return chances + rest * first(rest * weights, order, mass - now)


def shifted(share: float, log_odds: float) -> float:
    raised = share * exp(log_odds)
    return raised / (raised + max(0, 1 - share) + TINY)


def leaning(frequency: float, lean: float) -> float:
    """A frequency moved toward always, at a lean of 1, or never, at -1."""
    return frequency + lean * (1 - frequency if lean > 0 else frequency)
