"""How the players are taken to play a hold'em hand out: soundly, or as they have been seen to."""

import numpy as np

from holdem_tui.ai.holdem.baseline import lean_to_fold, size_faced
from holdem_tui.ai.holdem.board import board_of
from holdem_tui.ai.holdem.likelihood import by_holding
from holdem_tui.ai.holdem.reading import read
from holdem_tui.ai.holdem.starting_hands import deep_order
from holdem_tui.ai.holdem.strategy import RangeStrategy, range_strategy
from holdem_tui.ai.model.ranges import TINY, leaning, normalised, resized
from holdem_tui.ai.model.spot import Spot
from holdem_tui.ai.model.tendencies import Reads, Tendencies
from holdem_tui.ai.model.traits import SOUND
from holdem_tui.poker.actions import FOLD, RAISES, Action
from holdem_tui.poker.equity import Floats
from holdem_tui.poker.ranges import HAND_OF
from holdem_tui.poker.view import View


def absent_move(view: View) -> Action | None:
    """What the dealer does for a player who is away."""
    if view.legal is None or view.seat not in view.setup.absent:
        return None
    return view.legal.check_or_fold() if view.seat in view.setup.blinded_off else FOLD


def holdem_ranges(view: View, reads: Reads) -> dict[int, Floats]:
    """Each seat's weight on each of `HOLDINGS`."""
    ranges = read(view).adapted(reads, view.round)
    return {seat: by_holding(weights) for seat, weights in ranges.items()}


def holdem_play(view: View, reads: Reads) -> RangeStrategy:
    """For the seat to act. A read widens or narrows what it does, from the best hands down."""
    if move := absent_move(view):
        return RangeStrategy((move,), np.ones((1, len(HAND_OF))))
    sound = range_strategy(view, SOUND)
    if view.seat not in reads:
        return sound
    weights = normalised(holdem_ranges(view, reads)[view.seat])
    if view.board:
        board = board_of(view.board)
        order = np.argsort(np.argsort(board.order)[board.columns])
    else:
        order = np.argsort(np.argsort(deep_order())[HAND_OF])

    def leaned(chances: Floats, lean: float) -> Floats:
        return resized(chances, weights, order, leaning(float(chances @ weights), lean))

    to_stay, to_wager = _leans(Spot(view, view.seat), reads[view.seat])
    is_fold = np.array([action.kind == "fold" for action in sound.actions])
    is_wager = np.array([action.kind in RAISES for action in sound.actions])
    stays = leaned(sound.chances[~is_fold].sum(axis=0), to_stay if is_fold.any() else 0)
    sizes = sound.chances[is_wager]
    sizes = sizes + 1e-6 * (sizes @ weights)[:, None] + TINY
    wagers = np.minimum(stays, leaned(sound.chances[is_wager].sum(axis=0), to_wager))
    chances = np.zeros(sound.chances.shape)
    chances[is_fold] = 1 - stays
    chances[is_wager] = wagers * sizes / (sizes.sum(axis=0) + TINY**2)
    chances[~is_fold & ~is_wager] = np.maximum(1 - chances.sum(axis=0), 0)
    return RangeStrategy(sound.actions, chances)


def _leans(spot: Spot, leans: Tendencies) -> tuple[float, float]:
    """To stay in, and to wager."""
    if spot.board:
        stays = -lean_to_fold(leans, spot, spot.seat, size_faced(spot))
        return stays, leans.raises if spot.to_call else leans.bets
    if not spot.raises:
        return leans.enters, leans.opens
    is_open = spot.is_first_turn and len(spot.raises) == 1
    return -(leans.folds_to_open if is_open else leans.folds_to_reraise), leans.reraises
