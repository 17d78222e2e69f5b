"""Imagining the cards that a seat cannot see, and putting a hand back together around them."""

import itertools
from collections import Counter
from collections.abc import Sequence

import numpy as np

from holdem_tui.ai.mixed_games.ranges import drawn
from holdem_tui.ai.model.spot import Spot
from holdem_tui.history.record import action_of
from holdem_tui.poker.actions import DECISIONS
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
    out = (*view.exposed, *view.discards, *view.game.removed)
    return sorted({*view.cards, *view.board, *view.early_board, *up_cards, *out})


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
    """The hand as it stands, with these cards. A discard is of the last down cards held."""
    hand, made = Hand(view.setup, staging), Counter[int]()

    def through_discards() -> None:
        while hand.to_act is not None and hand.legal.is_discard:
            taken = view.drawn[hand.to_act][made[hand.to_act]]
            made[hand.to_act] += 1
            hand.discard(hand.view().down_cards[::-1][:taken])

    through_discards()
    for acted in view.actions:
        if acted.do in DECISIONS:
            hand.apply(action_of(acted))
            through_discards()
    return hand


def as_dealt(view: View, seat: int, held: Sequence[Card | None]) -> tuple[Card | None, ...]:
    """For `replayed` in a game with discards: the cards to stage, so that a seat holds these."""
    game, drawn = view.game, iter(view.drawn.get(seat, ()))
    folds = (acted.round for acted in view.actions if (acted.seat, acted.do) == (seat, "fold"))
    # Each card is known by its place in the order dealt.
    places, down, up = itertools.count(), list[int](), list[int]()
    for street in game.streets[: next(folds, view.round)]:
        gone = next(drawn) if street.has_discards else 0
        down = down[: len(down) - gone]
        down += itertools.islice(places, gone * bool(street.draw) + street.down)
        up += itertools.islice(places, street.up)
    at = dict(zip(down, held, strict=False)) | dict(
        zip(up, view.up_cards.get(seat, ()), strict=True)
    )
    discards = iter(view.discards if seat == view.seat else ())
    return tuple(
        at.get(place) if place in down + up else next(discards, None)
        for place in range(next(places))
    )
