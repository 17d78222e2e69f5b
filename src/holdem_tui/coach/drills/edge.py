"""Cards near the edge of a range, where hands that are much alike are played differently.

It goes by the all-in equilibrium where that is the question, and otherwise by `expert`'s strategy,
which is quick. The coach alone says what is right.
"""

import numpy as np

from holdem_tui.ai.holdem.likelihood import by_holding
from holdem_tui.ai.holdem.reading import read
from holdem_tui.ai.holdem.strategy import NoLimitHoldem, RangeStrategy, range_strategy
from holdem_tui.ai.mixed_games.strategy import Assessment
from holdem_tui.ai.model.ranges import TINY, normalised
from holdem_tui.ai.model.traits import SOUND
from holdem_tui.coach.advice import equilibrium
from holdem_tui.coach.drills.catalogue import Drill
from holdem_tui.coach.drills.tables import Dice
from holdem_tui.coach.options import AGGRESSION
from holdem_tui.coach.paused import PausedHand
from holdem_tui.poker.equity import Floats
from holdem_tui.poker.ranges import HAND_OF, without_cards
from holdem_tui.poker.rankings import HIGH
from holdem_tui.poker.rankings.batch import HOLDINGS
from holdem_tui.poker.view import View

# The share of spots whose cards are drawn from the whole range, obvious or not.
_ANY_HAND = 0.15
# In the other games, the chance that an obvious spot is kept.
_OBVIOUS_KEPT = 0.05
# Neighbours: this share of a range either side, by strength; or so many grades of a mixed game.
_NEAR_SHARE, _NEAR_GRADES = 0.06, 12


def near_the_edge(paused: PausedHand, drill: Drill, dice: Dice) -> PausedHand | None:
    """With other cards, in no-limit hold'em. Elsewhere the spot is kept or dropped, by chance."""
    view = paused.view
    if NoLimitHoldem().plays(view):
        solved = equilibrium(view) if drill.asks == "shove or fold" else None
        strategy = (solved and solved.strategy) or range_strategy(view, SOUND)
        weights = holding_weights(view, strategy).cumsum()
        index = int(np.searchsorted(weights, dice.between() * weights[-1], "right"))
        return paused.holding(HOLDINGS[index].tolist()[::-1])
    hand = Assessment(view, SOUND)
    near = hand.by_grade[:, max(0, hand.grade - _NEAR_GRADES) : hand.grade + _NEAR_GRADES + 1]
    return paused if dice.between() < _OBVIOUS_KEPT + 2 * _doubt(near.mean(axis=1)) else None


def holding_weights(view: View, strategy: RangeStrategy) -> Floats:
    """How likely each holding is to be asked about: by the seat's range, and by its neighbours."""
    held = without_cards(by_holding(read(view).ranges[view.seat]), (*view.board, *view.exposed))
    mix = np.zeros((3, len(HOLDINGS)))
    for action, chances in zip(strategy.actions, strategy.chances, strict=True):
        mix[AGGRESSION[action.kind]] += chances
    edge = held * _doubt(_by_strength(mix, held, view) if view.board else _on_the_grid(mix))
    weights: Floats = _ANY_HAND * normalised(held) + (1 - _ANY_HAND) * edge / (edge.sum() + TINY)
    return weights


def _doubt(mix: Floats) -> Floats:
    """How often a hand and its neighbours do other than the commonest of fold, call and raise."""
    doubt: Floats = np.maximum(1 - mix.max(axis=0), 0)
    return doubt


def _on_the_grid(mix: Floats) -> Floats:
    """The mean over each starting hand and those of its kind that are one rank away."""
    examples = np.unique(HAND_OF, return_index=True)[1]
    rows, columns = np.divmod(np.arange(len(examples)), 13)
    apart = np.maximum(abs(rows[:, None] - rows), abs(columns[:, None] - columns))
    kinds = np.sign(rows - columns)
    near = (apart <= 1) & (kinds[:, None] == kinds)
    means: Floats = mix[:, examples] @ near / near.sum(axis=0)
    return means[:, HAND_OF]


def _by_strength(mix: Floats, held: Floats, view: View) -> Floats:
    """The mean over the holdings of the range that make about as good a hand."""
    live = np.flatnonzero(held)
    order = live[np.argsort(HIGH.values(HOLDINGS[live], np.array(view.board)), kind="stable")]
    shares = held[order] / held.sum() + TINY
    place = shares.cumsum() - shares / 2
    first, last = np.searchsorted(place, (place - _NEAR_SHARE, place + _NEAR_SHARE))
    sums = np.pad((mix[:, order] * shares).cumsum(axis=1), ((0, 0), (1, 0)))
    means, near = mix.copy(), sums[:, last] - sums[:, first]
    means[:, order] = near / near.sum(axis=0)
    return means
