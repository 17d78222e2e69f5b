"""The 169 starting hands: how they fare against each other, all-in or with betting to come."""

from functools import cache
from typing import NamedTuple

import numpy as np

from holdem_tui import paths
from holdem_tui.ai.holdem.parameters import POT_SHARE
from holdem_tui.ai.model.ranges import TINY, Indices, top
from holdem_tui.poker.equity import Floats
from holdem_tui.poker.ranges import HAND_OF
from holdem_tui.poker.rankings.batch import HOLDING_MASKS

COUNT = 169
EQUITIES_FILE = paths.SHIPPED_AI / "tables" / "equities.npy"
EQUITY_UNIT = 65535
CROWDS_FILE = paths.SHIPPED_AI / "tables" / "crowds.npy"
POT_SHARES_FILE = paths.SHIPPED_AI / "tables" / "pot-shares.npz"

COMBINATIONS = np.bincount(HAND_OF).astype(float)
DEALT: Floats = COMBINATIONS / COMBINATIONS.sum()
NO_HANDS: Floats = np.zeros(COUNT)

_IS_PAIR = np.eye(13).ravel()


class _PotShares(NamedTuple):
    """Fitted to the solver's flops by `ai/fit_pot_shares.py`."""

    # The stack-to-pot ratio at which half of the rest applies.
    half_depth: float
    # The share of the pot that later betting adds: for each share of an edge in equity, for acting
    # last, and for each hand's own knack of making strong hands.
    stretch: float
    position: float
    playability: Floats


@cache
def _pot_shares() -> _PotShares:
    with np.load(POT_SHARES_FILE) as file:
        half_depth, stretch, position = file["scalars"].tolist()
        return _PotShares(half_depth, stretch, position, file["playability"])


def playability() -> Floats:
    return _pot_shares().playability


@cache
def meetings() -> Floats:
    """How much likelier or rarer each hand is, given another: aces rarely meet aces."""
    examples = np.unique(HAND_OF, return_index=True)[1]
    fits = (HOLDING_MASKS[examples, None] & HOLDING_MASKS) == 0
    counts = np.array([np.bincount(HAND_OF, row) for row in fits])
    return counts / 1225 / DEALT


@cache
def equities() -> Floats:
    """The all-in equity of each row's hand against each column's."""
    table: Floats = np.load(EQUITIES_FILE) / EQUITY_UNIT
    return table


def in_a_crowd(odds: Floats, rivals: float) -> Floats:
    """Each hand's equity, from the sum of the odds against it beating each rival."""
    crowded: Floats = odds * rivals ** _crowd_powers() if rivals > 1 else odds
    return 1 / (1 + crowded)


@cache
def _crowd_powers() -> Floats:
    powers: Floats = np.load(CROWDS_FILE).astype(float)
    return powers


@cache
def wins() -> Floats:
    return equities() * meetings()


def equity_against(weights: Floats) -> Floats:
    return (wins() @ weights + TINY) / (meetings() @ weights + 2 * TINY)


@cache
def all_in_order() -> Indices:
    """The hands from best to worst, when the chips go in before the flop."""
    loose = np.argsort(-equity_against(DEALT), kind="stable")
    rivals = DEALT * top(DEALT, loose, POT_SHARE.all_in_rivals)
    return np.argsort(-equity_against(rivals), kind="stable")


@cache
def deep_order() -> Indices:
    """The hands from best to worst, with betting to come."""
    equity = equity_against(DEALT * top(DEALT, all_in_order(), POT_SHARE.deep_rivals))
    return np.argsort(-(equity + POT_SHARE.deep_playability * playability()), kind="stable")


@cache
def best_percent(percent: int) -> Floats:
    """1 for the best hands, up to this share of all that are dealt."""
    return top(DEALT, all_in_order(), percent / 100)


def best_deep(share: float) -> Floats:
    """The same, with betting to come."""
    return _best_deep(round(200 * share))


@cache
def _best_deep(half_percents: int) -> Floats:
    return top(DEALT, deep_order(), half_percents / 200)


def pot_share(
    equity: Floats, lead: Floats, position: float, stack_to_pot: float, players: int = 2
) -> Floats:
    """What a hand takes from a pot that sees a flop.

    `lead` is its playability less the other hands', and `position` runs from -1 (first) to 1.
    """
    p = _pot_shares()
    edge = p.stretch * equity + (lead + (p.position * position - p.stretch / 2)) * (2 / players)
    if players != 2:
        edge = edge + POT_SHARE.sets * (1 - 2 / players) * _IS_PAIR
    return equity + edge * (stack_to_pot / (stack_to_pot + p.half_depth))


def holding_index(cards: tuple[int, ...]) -> int:
    """Where two cards are in `HOLDINGS`."""
    low, high = sorted(cards)
    return low * (103 - low) // 2 + high - low - 1
