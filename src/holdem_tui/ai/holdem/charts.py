"""Solved play before the flop, by depth, antes and position. `ai/solve_preflop.py` writes it.

A position is the number of players still to act, so the big blind is 0 and the button is 2. The
heads-up button, which unlike a small blind acts last after the flop, opens from `HEADS_UP`.
"""

from bisect import bisect
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from holdem_tui import paths
from holdem_tui.ai.holdem.parameters import RAISING
from holdem_tui.ai.holdem.starting_hands import DEALT
from holdem_tui.ai.model.ranges import Indices, resized
from holdem_tui.poker.equity import Floats

CHARTS_FILE = paths.SHIPPED_AI / "tables" / "preflop.npz"
CHANCE_UNIT = 20

# Stacks and dead money, in big blinds.
DEPTHS = (3, 5, 7, 9, 12, 15, 20, 25, 35, 50, 100, 200)
ANTES = (0, 1)
HEADS_UP = 0
EARLIEST = 9
# Who opened, and who answered.
PAIRS = [(HEADS_UP, 0)] + [(a, b) for a in range(1, EARLIEST + 1) for b in range(a)]
# The betting so far: a limp or a raise, then re-raises.
LINES = ("", "r", "rr", "rrr", "l", "lr")
# Pots that several are in: a letter for each limper, or for a raiser and each caller.
CROWDS = ("l", "ll", "lll", "rc", "rcc")
MOST_BEHIND = 5

_DEPTH_EDGES = [(a * b) ** 0.5 for a, b in pairwise(DEPTHS)]


class Chart(NamedTuple):
    """The chance of each action for the 169 hands, and the share of all hands that take it."""

    calls: Floats
    raises: Floats
    jams: Floats
    call_share: float
    raise_share: float
    jam_share: float

    def resized(self, share: float, order: Indices) -> tuple[Floats, Floats]:
        """The raises and the jams, widened or narrowed to this share of hands between them."""
        if abs(share - self.raise_share - self.jam_share) < RAISING.near_enough * share:
            return self.raises, self.jams
        wanted = resized(self.raises + self.jams, DEALT, order, share)
        if self.jam_share > self.raise_share:
            raises = np.minimum(self.raises, wanted)
            return raises, wanted - raises
        jams = np.minimum(self.jams, wanted)
        return wanted - jams, jams


def raise_factor(raises_so_far: int, in_position: bool, depth: float) -> float:
    """A raise, as a multiple of the bet that it faces. A first raise counts as in position
    unless it comes from a blind that will act first after the flop."""
    return RAISING.factors[min(raises_so_far, 2)][in_position][depth > RAISING.deep]


def isolation(limpers: int, in_position: bool, depth: float) -> float:
    """A first raise, in big blinds."""
    return raise_factor(0, in_position, depth) + (limpers + RAISING.isolation if limpers else 0)


def crowd_chart(line: str, depth: float, antes: float, behind: int) -> Chart:
    """A crowd larger than any in `CROWDS` is taken for the largest."""
    return _chart(f"crowd_{line[:3]}", *_nearest(depth, antes), min(behind, MOST_BEHIND))


def chart(line: str, depth: float, antes: float, opener: int, answerer: int = 0) -> Chart:
    opener = min(opener, EARLIEST)
    pair = (opener, max(0, min(answerer, opener - 1)))
    return _chart(line, *_nearest(depth, antes), PAIRS.index(pair) if line else opener)


def _nearest(depth: float, antes: float) -> tuple[int, int]:
    return int(antes >= RAISING.antes), bisect(_DEPTH_EDGES, depth)


@cache
def _tables() -> dict[str, NDArray[np.uint8]]:
    with np.load(CHARTS_FILE) as file:
        return {name.removeprefix("after_"): table for name, table in file.items()}


@lru_cache(1024)
def _chart(line: str, ante: int, depth: int, row: int) -> Chart:
    chances = _tables()[line][ante, depth, row] / CHANCE_UNIT
    calls, raises, jams = chances
    call_share, raise_share, jam_share = (chances @ DEALT).tolist()
    return Chart(calls, raises, jams, call_share, raise_share, jam_share)
