"""What your whole range does in a spot, with the place of your own hand in it."""

from typing import NamedTuple

import numpy as np

from holdem_tui.ai.holdem.likelihood import by_holding
from holdem_tui.ai.holdem.reading import read
from holdem_tui.ai.holdem.starting_hands import holding_index
from holdem_tui.ai.holdem.strategy import NoLimitHoldem, RangeStrategy, range_strategy
from holdem_tui.ai.mixed_games import reading
from holdem_tui.ai.mixed_games.ranges import HANDS, Range
from holdem_tui.ai.mixed_games.starting_hands import LEVELS, level_of, starting_hands
from holdem_tui.ai.mixed_games.strategy import Assessment
from holdem_tui.ai.model.ranges import TINY, normalised
from holdem_tui.ai.model.spot import Spot
from holdem_tui.ai.model.traits import SOUND
from holdem_tui.coach.options import Advice
from holdem_tui.coach.strategy_grid import by_starting_hand
from holdem_tui.coach.words import is_shove_or_fold
from holdem_tui.poker.actions import RAISES, Action
from holdem_tui.poker.cards import Card
from holdem_tui.poker.equity import Floats
from holdem_tui.poker.games import HOLDEM
from holdem_tui.poker.holdings import index_of
from holdem_tui.poker.ranges import HAND_OF, without_cards
from holdem_tui.poker.rankings.batch import HOLDINGS
from holdem_tui.poker.view import View

_BANDS = 10
_SOUND = "Sound play"


class Band(NamedTuple):
    """A tenth of a range, by strength."""

    # Your own cards, in your own band.
    example: tuple[Card, ...]
    mix: Floats
    is_yours: bool


class Chart(NamedTuple):
    """A mix is how often each of `actions` is taken."""

    source: str
    actions: tuple[Action, ...]
    whole: Floats
    yours: Floats
    # On the grid: the mix of each starting hand in the range, and which is yours.
    hands: dict[int, Floats]
    your_hand: int | None = None
    # Where there is no grid, the strongest first.
    bands: tuple[Band, ...] = ()

    @property
    def usual(self) -> Action:
        """What it does most with your cards."""
        return self.actions[int(self.yours.argmax())]


def is_shove(action: Action, view: View) -> bool:
    """Whether it is a wager, with no fixed limit, that leaves one side nothing to bet."""
    is_all = action.kind in RAISES and action.amount >= Spot(view, view.seat).most
    return is_all and not view.setup.limits.largest


def chart(view: View, advice: Advice) -> Chart:
    """From the solution behind the advice; where there is none, from sound play."""
    if not NoLimitHoldem().plays(view):
        return _by_grade(view)
    held = advice.ranges.get(view.seat)
    held = by_holding(read(view).ranges[view.seat]) if held is None else held
    if advice.strategy is None:
        return _on_the_grid(view, _SOUND, range_strategy(view, SOUND), held)
    source = "As solved" if advice.method == "solved" else "At equilibrium"
    return _on_the_grid(view, source, advice.strategy, held)


def calling_shares(view: View, advice: Advice) -> dict[int, float]:
    """Of a shove or a fold: how much of all hands each rival calls the shove with."""
    if not is_shove_or_fold(advice):
        return {}
    return {seat: float(advice.ranges[seat].sum()) for seat in advice.price.against}


def _merged(actions: tuple[Action, ...], chances: Floats) -> RangeStrategy:
    """Each action once. Where checking is free, the first two are both a check."""
    distinct = tuple(dict.fromkeys(actions))
    sums = np.array([[one == other for other in actions] for one in distinct], float)
    return RangeStrategy(distinct, sums @ chances)


def _on_the_grid(view: View, source: str, strategy: RangeStrategy, held: Floats) -> Chart:
    actions, mixes = _merged(*strategy)
    held, own = normalised(without_cards(held, view.board)), holding_index(view.cards)
    # Your hand is shown even where the range has next to none of it.
    hands = {**by_starting_hand(mixes, held), int(HAND_OF[own]): mixes[:, own]}
    return Chart(source, actions, mixes @ held, mixes[:, own], hands, int(HAND_OF[own]))


def _by_grade(view: View) -> Chart:
    hand = Assessment(view, SOUND)
    moves = hand.legal.check_or_fold(), hand.legal.check_or_call(), hand.usual_wager
    if view.game.is_holdem and view.round == 1:
        grades = starting_hands(HOLDEM).levels[index_of(HOLDINGS)]
        likelihood = hand.reading.likelihoods.get(view.seat)
        weights = np.ones(len(grades)) if likelihood is None else likelihood[grades]
        return _on_the_grid(view, _SOUND, RangeStrategy(moves, hand.by_grade[:, grades]), weights)
    held = reading.dealt(hand.reading, hand.spot).ranges[view.seat]
    if view.round == 1:
        held = Range(held.cards[:HANDS], held.hidden[:HANDS], held.weights[:HANDS])
        grades = np.array([level_of(view.game, tuple(cards)) for cards in held.cards.tolist()])
    else:
        shares = reading.expectations(hand.reading, hand.spot)[0]
        grades = np.minimum(shares * LEVELS, LEVELS - 1).astype(int)
    order = np.argsort(-grades, kind="stable")
    weights = normalised(held.weights)[order]
    actions, mixes = _merged(moves, hand.by_grade[:, grades[order]])
    above = weights.cumsum() - weights / 2
    own = min(int(weights[grades[order] > hand.grade].sum() * _BANDS), _BANDS - 1)
    bands = []
    for band in range(_BANDS):
        middle = int(np.argmin(abs(above - (band + 0.5) / _BANDS)))
        inside = weights * ((above * _BANDS).astype(int) == band)
        inside[middle] += TINY
        example = view.cards if band == own else tuple(held.cards[order[middle]].tolist())
        bands.append(Band(example, mixes @ inside / inside.sum(), band == own))
    yours = _merged(moves, hand.chances).chances
    return Chart(_SOUND, actions, mixes @ weights, yours, {}, bands=tuple(bands))
