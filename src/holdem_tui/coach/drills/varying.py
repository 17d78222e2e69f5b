"""A missed spot in other suits and cards, so that it is the idea that is learned."""

from collections.abc import Iterator

from holdem_tui.ai.model.tendencies import NO_READS
from holdem_tui.ai.model.traits import SOUND
from holdem_tui.ai.opponent import strategy_for
from holdem_tui.coach.drills.tables import Dice
from holdem_tui.coach.paused import PausedHand
from holdem_tui.poker.cards import DECK, SPADES, SUITS, Card, rank_of
from holdem_tui.poker.rankings.high import category_of
from holdem_tui.poker.view import View

_TRIES = 6


def varied(paused: PausedHand, dice: Dice) -> PausedHand:
    """The suits change places, and a rank of yours moves by one if the hand then plays alike."""
    for cards in dice.shuffled(list(_neighbours(paused.view)))[:_TRIES]:
        other = paused.holding(cards)
        if other and _likeness(other.view) == _likeness(paused.view):
            paused = other
            break
    # Where a spade wins half the pot, spades stay spades.
    has_spade_half = any(half.name == "spade" for half in paused.view.game.halves)
    free = [suit for suit in range(len(SUITS)) if not (has_spade_half and suit == SPADES)]
    for _ in range(_TRIES):
        turned = paused.in_suits(
            {SPADES: SPADES, **dict(zip(free, dice.shuffled(free), strict=True))}
        )
        if turned and turned.view.cards != paused.view.cards:
            return turned
    return paused


def _neighbours(view: View) -> Iterator[tuple[Card, ...]]:
    """Every card of one rank moves together, to a rank that you neither hold nor see."""
    up = {card for cards in view.up_cards.values() for card in cards}
    seen = {*up, *view.board, *view.exposed, *view.early_board}
    taken = {rank_of(card) for card in (*view.cards, *view.board)}
    fixed = {rank_of(card) for card in (*view.board, *up.intersection(view.cards))}
    for rank in sorted({rank_of(card) for card in view.cards} - fixed):
        for step in (-1, 1):
            cards = tuple(card + len(SUITS) * step * (rank_of(card) == rank) for card in view.cards)
            moved = set(cards) - set(view.cards)
            if rank + step not in taken and moved <= set(DECK) - seen:
                yield cards


def _likeness(view: View) -> tuple[object, ...]:
    """What `expert` mostly does, and the kind of hand that is made."""
    choices = strategy_for(view).choices(view, SOUND, NO_READS, 0)
    usual = max(choices, key=lambda choice: choice[1])[0].kind
    if len(view.cards) + len(view.board) < 5:
        return (usual,)
    high, *others = view.game.halves
    value = high.value(view.cards, view.board)
    has_other = [bool(half.value(view.cards, view.board)) for half in others]
    return usual, high.is_low or category_of(value), *has_other
