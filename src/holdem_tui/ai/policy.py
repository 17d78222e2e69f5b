"""The one policy: from what is public, the chance of each action for every holding."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from holdem_tui.ai.profile import Profile
from holdem_tui.cards.batch import HOLDINGS, holding_values
from holdem_tui.engine.actions import Action
from holdem_tui.engine.view import View


class Strategy(NamedTuple):
    actions: tuple[Action, ...]
    # A row for each action and a column for each of `HOLDINGS`; the columns add up to 1.
    chances: NDArray[np.float64]


def is_no_limit_holdem(view: View) -> bool:
    return view.setup.game == "holdem" and view.setup.limits.betting == "no-limit"


def holding_index(cards: tuple[int, ...]) -> int:
    low, high = sorted(cards[:2])
    return low * (103 - low) // 2 + high - low - 1


def strategy(view: View, profile: Profile) -> Strategy:
    legal = view.legal
    assert legal is not None
    low, high = HOLDINGS.T >> 2
    score = 2 * high + low + 20 * (low == high)
    if view.board:
        score = holding_values(np.array(view.board))
    rank = np.searchsorted(np.sort(score), score) / len(score)
    price = legal.to_call / (view.pot + legal.to_call)
    raises = rank > 0.85 + 0.3 * price
    calls = ~raises & (rank > 0.3 + price)
    wager = legal.raise_near(legal.call + 0.7 * (view.pot + legal.to_call), view.setup.chip)
    actions = (legal.check_or_fold(), legal.check_or_call(), wager)
    return Strategy(actions, np.array([~raises & ~calls, calls, raises], float))
