"""Imagining the cards that a seat cannot see, and putting a hand back together around them."""

from collections.abc import Iterable, Sequence

import numpy as np

from holdem_tui.ai.mixed_games.ranges import drawn
from holdem_tui.ai.model.spot import Spot
from holdem_tui.history.record import action_of
from holdem_tui.poker.actions import DECISIONS, Action
from holdem_tui.poker.cards import Card
from holdem_tui.poker.equity import Floats
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.rankings.batch import CARD_MASKS, masks
from holdem_tui.poker.rankings.lookup import Ints
from holdem_tui.poker.setup import Staging
from holdem_tui.poker.view import View

# A hand that clashes with those dealt before it is drawn again, up to this many times.
_TRIES = 40


def seen_by(view: View) -> list[Card]:
    up_cards = [card for cards in view.up_cards.values() for card in cards]
    return sorted({*view.cards, *view.board, *view.early_board, *view.exposed, *up_cards})


def rivals_in(view: View) -> tuple[int, ...]:
    """Those whom an equity is against: all who have chosen to play, or else all who still may."""
    spot = Spot(view, view.seat)
    chose = {acted.seat for acted in view.actions if acted.do in DECISIONS}
    playing = [seat for seat in spot.rivals if seat in chose or view.round > 1]
    all_in = [seat for seat in spot.rivals if seat not in playing and not view.stacks[seat]]
    return tuple(playing + all_in if playing else spot.rivals)


def deal(
    view: View,
    ranges: Sequence[tuple[Ints, Floats]],
    count: int,
    spare: int,
    rng: np.random.Generator,
) -> tuple[Ints, Ints]:
    """Up to `count` deals. A range is the masks of its hands' hidden cards, and their weights.

    Gives each range's hand in each deal, and for each deal a row of cards from the deck.
    """
    seen = masks(np.array(seen_by(view)))
    taken, hands = np.full(count, seen), np.zeros((len(ranges), count), np.intp)
    is_dealt = np.ones(count, bool)
    for picks, (hidden, weights) in zip(hands, ranges, strict=True):
        possible = (weights + 1e-15) * (hidden & seen == 0)
        clashing = np.arange(count)
        for _ in range(_TRIES):
            picks[clashing] = drawn(possible, rng.random(len(clashing)))
            clashing = clashing[hidden[picks[clashing]] & taken[clashing] != 0]
            if not len(clashing):
                break
        is_dealt[clashing] = False
        taken |= hidden[picks]
    is_taken = taken[is_dealt, None] & CARD_MASKS != 0
    return hands[:, is_dealt], (rng.random(is_taken.shape) + is_taken).argsort(axis=1)[:, :spare]


def replayed(view: View, staging: Staging) -> Hand:
    """The hand as it stands, with these cards."""
    hand = Hand(view.setup, staging)
    for action in _decisions(view):
        hand.apply(action)
    return hand


def _decisions(view: View) -> Iterable[Action]:
    return (action_of(acted) for acted in view.actions if acted.do in DECISIONS)
